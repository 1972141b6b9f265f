use std::sync::mpsc;
use std::time::{Duration, Instant};

use kira::{
    Frame,
    backend::{Backend, Renderer},
};

use super::player::Player;
use super::{
    mix::{CEILING, loudest_moment, peak},
    pattern::Pattern,
    *,
};

const BATTLE: &str = include_str!("../../../../games/tactics/screens/sounds/battle.toml");
const SAMPLE: &str = "format = 'arena-sounds/1'
[voices.plain]
attack = 0.01
[effects.beep]
step = 0.2
parts = [{ voice = 'plain', notes = 'A4' }]
[tunes.first]
step = 1
parts = [{ voice = 'plain', notes = 'A3 E4 | C4 .' }, { voice = 'plain', notes = 'A2' }]
[tunes.second]
step = 2
parts = [{ voice = 'plain', notes = 'D5' }]
";

fn with(text: &str) -> Sound {
    let mut sound = Sound::silent();
    sound.add_recipes(text).expect("valid recipes");
    sound
}

#[test]
fn every_recipe_is_audible_and_neither_clips_nor_clicks() {
    for (name, clip) in &with(BATTLE).clips {
        let frames = &clip.samples().frames;
        assert!(frames.iter().all(|frame| (frame.left + frame.right).is_finite()), "{name}");
        assert!(peak(frames) <= CEILING + 1e-4, "{name} clips");
        assert!(loudest_moment(frames) > 0.01, "{name} is too quiet");
        let (first, last) = (frames[0], frames[frames.len() - 1]);
        if clip.recipe().kind == Kind::Effect {
            assert!(peak(&[first, last]) < 0.001, "{name} clicks");
        } else {
            // A break would bend the wave more sharply than the music just before it does.
            let bend = |w: &[Frame]| peak(&[w[0] - w[1] * 2.0 + w[2]]);
            let ending = &frames[frames.len() - 1000..];
            let usual = ending.windows(3).map(bend).fold(0.0, f32::max);
            assert!(bend(&[ending[998], last, first]) <= usual * 1.5, "{name} has a seam");
            assert!((45..=90).contains(&clip.samples().duration().as_secs()), "{name}");
        }
    }
}

#[test]
fn a_pattern_has_chords_holds_and_rests() {
    let pattern = Pattern::try_from("A4 . | c#4+Bb5 - |".to_owned()).expect("a valid pattern");
    let notes: Vec<_> = pattern.notes.iter().map(|n| (n.pitch, n.start, n.steps)).collect();
    assert_eq!((notes, pattern.steps), (vec![(0, 0, 1), (-8, 2, 2), (13, 2, 2)], 4));
}

#[test]
fn a_note_has_its_pitch() {
    let frames = with(SAMPLE).clips["beep"].samples().frames.clone();
    let fifth_of_a_second = frames[..RATE as usize / 5].windows(2);
    let cycles = fifth_of_a_second.filter(|pair| pair[0].left > 0.0 && pair[1].left <= 0.0);
    assert_eq!(cycles.count(), 440 / 5);
}

#[test]
fn a_bad_recipe_is_an_error_and_adds_nothing() {
    for (good, bad, complaint) in [
        ("'A4'", "'H4'", "line 6: `effects.beep.parts.notes`: `H4` is not a note"),
        ("'A4'", "'é4'", "is not a note"),
        ("'A4'", "'A4+'", "is not a note"),
        ("'A4'", "'. -'", "no note to hold"),
        ("'A4'", "''", "no notes"),
        ("'A4'", &format!("'{}'", "A4 ".repeat(2001)), "at most 2000"),
        ("'A4'", "'A4', stretch = 0", "`stretch` is 0"),
        ("'A4'", "'A4', gain = inf", "`gain` is inf"),
        ("'A2'", "'A2 . .'", "cannot repeat"),
        ("C4 .", "C4", "bar 2 has 1 steps"),
        ("step = 0.2", "step = nan", "`step` is NaN"),
        ("step = 0.2", "stop = 0.2", "did you mean `step`"),
        ("'D5'", "'D5 -', stretch = 64", "length in seconds is 256"),
        ("attack = 0.01", "attack = 0", "voice `plain`: `attack`"),
        ("voices.plain", "voices.other", "no voice `plain`"),
        ("[{ voice = 'plain', notes = 'A4' }]", "[]", "number of parts"),
        ("tunes.second", "tunes.beep", "share a name"),
    ] {
        let mut sound = Sound::silent();
        let error = sound.add_recipes(&SAMPLE.replace(good, bad)).expect_err(bad).to_string();
        assert!(error.contains(complaint), "{error}");
        assert!(!sound.has("beep") && sound.has("click"));
    }
}

#[test]
fn recipes_at_the_limits_stay_in_range() {
    for wave in ["metal", "noise"] {
        for part in ["'B8', slide = 48", "'C0', slide = -48", "'A4', gain = 20"] {
            let text = SAMPLE.replace("'A4'", part).replace("step = 0.2", "loudness = -10");
            let text = text.replace("attack = 0.01", &format!("wave = '{wave}'\ndecay = 0.01"));
            let frames = with(&text).clips["beep"].samples().frames.clone();
            assert!(frames.iter().all(|frame| frame.left.abs() <= CEILING + 1e-4), "{text}");
        }
    }
}

/// A device that plays when it is asked to.
struct Tape(Option<Renderer>);

impl Backend for Tape {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

/// A player on a [`Tape`], with a clock that moves only while it is listened to.
struct Rig {
    sound: Sound,
    inbox: mpsc::Receiver<Order>,
    player: Player<Tape>,
    now: Instant,
}

impl Rig {
    fn new() -> Self {
        let (orders, inbox) = mpsc::channel();
        let sound = Sound { speaker: Some(Speaker(orders)), ..with(SAMPLE) };
        for tune in ["first", "second"] {
            sound.clips[tune].samples();
        }
        Self { sound, inbox, player: Player::new(), now: Instant::now() }
    }

    /// Acts, and returns the next `seconds` of sound: nothing if the device is closed.
    fn hear(&mut self, seconds: u32, act: impl FnOnce(&mut Sound)) -> Vec<Frame> {
        act(&mut self.sound);
        for order in self.inbox.try_iter() {
            self.player.obey(order, self.now);
        }
        self.player.update(self.now);
        self.now += Duration::from_secs(seconds.into());
        let Some(Tape(Some(renderer))) = self.player.device() else { return Vec::new() };
        let mut samples = vec![0.0; (seconds * RATE * 2) as usize];
        renderer.on_start_processing();
        renderer.process(&mut samples, 2);
        samples.chunks(2).map(|pair| Frame::new(pair[0], pair[1])).collect()
    }
}

#[test]
fn asking_for_the_playing_tune_changes_nothing() {
    let (mut asked, mut left) = (Rig::new(), Rig::new());
    for rig in [&mut asked, &mut left] {
        rig.hear(3, |sound| sound.play_tune("first"));
    }
    let heard = asked.hear(3, |sound| {
        sound.add_recipes(SAMPLE).expect("valid recipes");
        sound.play_tune("first");
    });
    assert!(peak(&heard[2 * RATE as usize..]) > 0.02, "the tune loops");
    assert!(heard == left.hear(3, |_| {}));
}

#[test]
fn another_tune_takes_over_without_a_gap() {
    let (mut changed, mut direct) = (Rig::new(), Rig::new());
    changed.hear(2, |sound| sound.play_tune("first"));
    let fade = changed.hear(2, |sound| sound.play_tune("second"));
    assert!(fade.chunks(RATE as usize / 10).all(|moment| peak(moment) > 0.03));
    direct.hear(2, |sound| sound.play_tune("second"));
    assert!(changed.hear(1, |_| {}) == direct.hear(1, |_| {}));
}

#[test]
fn only_the_last_two_tunes_stay_in_memory() {
    let mut sound = with(SAMPLE);
    let held = ["first", "second"].map(|tune| Arc::downgrade(&sound.clips[tune].samples().frames));
    let mut play = |tunes: &[&str]| {
        tunes.iter().for_each(|tune| sound.play_tune(tune));
        held.each_ref().map(|samples| samples.strong_count() > 0)
    };
    assert_eq!(play(&["first", "second", "first", "first"]), [true, true]);
    assert_eq!(play(&["menu"]), [true, false]);
    assert_eq!(play(&["second"]), [false, false]);
}

#[test]
fn each_volume_governs_its_own_sounds() {
    let beep = |music, effects| {
        peak(&Rig::new().hear(1, |sound| {
            sound.set_volumes(music, effects);
            sound.play("beep");
        }))
    };
    assert!((beep(1.0, 0.5) / beep(1.0, 1.0) - 0.25).abs() < 0.01);
    assert_eq!(beep(0.0, 7.0), beep(1.0, 1.0));
    assert_eq!([beep(1.0, 0.0), beep(1.0, -1.0), beep(1.0, f32::NAN)], [0.0; 3]);
}

#[test]
fn copies_of_an_effect_do_not_pile_up() {
    let crowd = Rig::new().hear(1, |sound| (0..9).for_each(|_| sound.play("beep")));
    assert!(crowd == Rig::new().hear(1, |sound| sound.play("beep")));
}

#[test]
fn the_device_is_open_only_while_there_is_something_to_hear() {
    let mut rig = Rig::new();
    assert!(rig.hear(1, |sound| sound.play("unknown")).is_empty());
    rig.hear(1, |sound| sound.play_tune("first"));
    rig.hear(11, |sound| sound.set_volumes(0.0, 1.0));
    assert!(rig.hear(1, |_| {}).is_empty());
    assert!(peak(&rig.hear(1, |sound| sound.set_volumes(1.0, 0.0))) > 0.02);
}

#[test]
fn the_example_in_the_manual_is_valid() {
    let manual = include_str!("../../../../docs/sound.md");
    let example = manual.split("```").find_map(|block| block.strip_prefix("toml"));
    let sound = with(example.expect("an example"));
    assert!(sound.has("treasure") && sound.has("camp"));
}
