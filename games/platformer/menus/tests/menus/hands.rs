//! Playing stages by their keys.

use arena_driver::Driver;
use arena_kit::{Button, Buttons, Run, Script, keys};
use arena_platformer_files::WORLDS;
use arena_platformer_menus::progress::Place;
use arena_platformer_menus::{Attempt, Results};
use arena_platformer_rules::{Game, Setup};

/// The most ticks that one frame makes up.
const LONGEST_FRAME: usize = 6;

/// The stored win of a stage.
pub fn win(place: Place) -> Script {
    let id = WORLDS[place.world()].stages[place.step()];
    let file = format!("{}/../files/replays/{id}.txt", env!("CARGO_MANIFEST_DIR"));
    let script = std::fs::read_to_string(file).unwrap().parse().unwrap();
    Run::<Game>::of_script(Setup::casual(place.level().clone()), &script).script().clone()
}

pub fn run(player: &Driver) -> &Run<Game> {
    player.scene::<Attempt>().run()
}

/// Works the keys tick by tick, and then lets go of them.
pub fn perform(player: &mut Driver, script: &Script) {
    let work = |player: &mut Driver, buttons: Buttons, pressed| {
        for button in buttons.iter() {
            let key = player.cx().controls.keys(keys::of(button))[0];
            player.set(key, pressed);
        }
    };
    let (mut before, mut ticks) = (Buttons::NONE, Vec::from_iter(script.buttons()));
    // Only a press starts the clock, and Down alone does nothing else.
    if ticks[0] == Buttons::NONE {
        ticks[0] = [Button::Down].into();
    }
    // A game that is waiting to start is asleep, and makes up nothing.
    let (first, rest) = ticks.split_at(1);
    let frames = rest.chunk_by(|a, b| a == b).flat_map(|steady| steady.chunks(LONGEST_FRAME));
    for frame in [first].into_iter().chain(frames) {
        work(player, before.pressed_since(frame[0]), false);
        work(player, frame[0].pressed_since(before), true);
        player.frame(frame.len() as f64 / 60.0);
        before = frame[0];
    }
    work(player, before, false);
}

/// Plays a winning script, and waits for the results.
pub fn finish(player: &mut Driver, script: &Script) {
    perform(player, script);
    assert!(run(player).is_over(), "{}", run(player).setup().level.stage().name);
    player.until(|it| it.try_scene::<Results>().is_some());
}

/// A stage that is not the first of its world, and the buttons that lose all of five lives in it,
/// cut after each death.
pub fn five_deaths() -> (Place, Vec<Script>) {
    let attempt = |place: Place, way: Button| {
        let mut run = Run::<Game>::new(Setup::classic(place.level().clone(), 5));
        let life = |_| {
            let (mut script, deaths) = (Script::default(), run.state().tally.deaths);
            while run.state().tally.deaths == deaths {
                (script.ticks() < 900 && !run.is_over()).then_some(())?;
                let held = [if run.state().may_respawn() { Button::Jump } else { way }].into();
                script.push(1, held);
                run.tick(held);
            }
            Some(script)
        };
        Some((place, (0..5).map(life).collect::<Option<_>>()?))
    };
    let mut places = Place::all().filter(|place| place.step() > 0);
    places.find_map(|it| attempt(it, Button::Right).or(attempt(it, Button::Left))).unwrap()
}
