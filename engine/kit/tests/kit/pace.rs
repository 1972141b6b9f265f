use super::*;

/// At 30 Hz the first frame plays one tick and the others two, so keys can change after odd ticks.
const SCRIPT: &str = "11 right\n20 right jump\n6 left\n2 up action\n30\n14 down left\n400 right";

#[test]
fn a_script_ends_in_the_same_state_at_30_60_and_144_hertz() {
    let (script, expected) = (SCRIPT.parse::<Script>().unwrap(), run_of(SCRIPT));
    for hertz in [30, 60, 144] {
        let (mut player, _home) = start(play());
        let mut frames = 0;
        while !player.run().is_over() {
            let held = script.after(player.run().ticks()).unwrap();
            for button in Buttons::ALL.iter() {
                let key = player.cx().controls.keys(keys::of(button))[0];
                player.set(key, held.has(button));
            }
            player.frame(1.0 / f64::from(hertz));
            frames += 1;
        }
        assert_eq!(player.run().script(), expected.script(), "at {hertz} Hz");
        assert_eq!(player.run().hash(), expected.hash(), "at {hertz} Hz");
        let due = expected.ticks() * hertz / TICKS_PER_SECOND;
        assert!(due.abs_diff(frames) <= 3, "{frames} frames at {hertz} Hz");
    }
}

#[test]
fn a_stall_of_two_seconds_causes_no_burst_of_speed() {
    let (mut player, _home) = start(play());
    player.hold(Key::ArrowRight, 10);
    player.frame(2.0);
    assert_eq!(player.run().ticks(), 10 + 6, "a tenth of a second at most is made up");
    player.frames(30);
    assert_eq!(player.run().ticks(), 10 + 6 + 30);
}

#[test]
fn motion_is_even_between_ticks() {
    let (mut player, _home) = start(play());
    player.set(Key::ArrowRight, true);
    player.frames(5);
    let places = [(); 20].map(|()| {
        player.frame(1.0 / 144.0);
        player.scene::<Play<Witness>>().screen().seen.get().x
    });
    assert!(places.windows(2).all(|it| (it[1] - it[0] - 60.0 / 144.0).abs() < 0.01), "{places:?}");
}

#[test]
fn a_tap_between_two_ticks_counts() {
    let (mut player, _home) = start(play());
    player.hold(Key::D, 3);
    player.hold(Key::Z, 0);
    player.frame(0.001);
    player.frames(2);
    assert_eq!(player.run().script().to_string(), "3 right\n1 jump\n1\n");
    assert_eq!(player.scene::<Play<Witness>>().screen().jumps, 1);
}
