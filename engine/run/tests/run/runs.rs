use arena_run::{Replay, Run};

use super::*;

fn text(run: &Run<Maze>) -> String {
    Replay::of(run).text().unwrap()
}

proptest! {
    #![proptest_config(seeded())]

    /// A replay's text holds the script, the trail, the outcome and the state's hash.
    #[test]
    fn a_rewound_run_is_one_that_stopped_there(
        goes in vec((scripts(), 0..300_u32), 1..4),
    ) {
        let (mut run, mut plain) = (Run::<Maze>::new(EXIT), Vec::new());
        for (script, back_to) in goes {
            script.buttons().for_each(|held| _ = run.tick(held));
            plain.extend(script.buttons().map(|held| (1, held)));
            run.rewind_to(back_to);
            plain.truncate(back_to as usize);
            let stopped = Run::of_script(EXIT, &script_of(plain.clone()));
            prop_assert_eq!(text(&run), text(&stopped));
            prop_assert_eq!(run.trail(), stopped.trail());
            prop_assert!(run.events().is_empty());
        }
    }

    #[test]
    fn a_trail_is_the_plain_list_of_spots(script in scripts()) {
        let mut run = Run::<Maze>::new(EXIT);
        let mut spots = vec![run.state().hero()];
        for held in script.buttons() {
            if !run.is_over() {
                run.tick(held);
                spots.push(run.state().hero());
            }
        }
        for ticks in 0..=spots.len() {
            prop_assert_eq!(run.trail().after(ticks as u32), spots.get(ticks).copied());
        }
        for area in 0..4 {
            let first = spots.iter().position(|spot| spot.area == area);
            prop_assert_eq!(run.trail().arrival(area), first.map(|ticks| ticks as u32));
        }
    }
}

#[test]
fn a_tick_gives_its_own_events_and_none_is_played_after_the_end() {
    let mut run = Run::<Maze>::of_script(EXIT, &"88 right".parse().unwrap());
    let both = Buttons::from([Button::Right, Button::Action]);
    assert_eq!([(); 3].map(|()| run.tick(both).to_vec()), [vec![1], vec![2], vec![]]);
    assert_eq!(run.ticks(), 90);
}
