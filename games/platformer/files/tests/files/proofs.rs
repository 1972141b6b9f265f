//! Proofs, and worlds.

use arena_documents::Source;
use arena_platformer_files::{Bundle, Parcel, Proof};
use arena_platformer_rules::{Game, Setup, Stage};
use arena_run::{Replay, RerunError, Rules, Run};
use arena_tiles::Cell;

use crate::{STAGE, edited, parse};

const WALK: &str = "format = 'arena-stage/1'
name = 'Walk'
[[sections]]
legend = { G = 'goal', o = 'dewdrop' }
grid = '''
0..o...G
########
'''";

fn proof(parcel: &Parcel, script: &str) -> Option<Proof> {
    Proof::new(parcel.level(), &script.parse().unwrap())
}

fn proved() -> Parcel {
    let parcel = parse(WALK).unwrap();
    parcel.clone().with_proof(proof(&parcel, "600 right").unwrap())
}

fn parse_world(text: &str) -> Result<Bundle, String> {
    Bundle::parse(&Source::new("world.toml", text)).map_err(|error| error.to_string())
}

#[test]
fn a_proof_travels_with_its_stage_and_does_not_repeat_it() {
    let text = proved().to_text().unwrap();
    let parcel = parse(&text).unwrap();
    assert_eq!((&parcel, text.matches("########").count()), (&proved(), 1));
    let ticks = parcel.proof().unwrap().ticks();
    assert!(ticks < 600 && text.contains(&format!("ticks = {ticks}\n")), "{text}");
    assert!(parcel.ghost().unwrap().after(ticks).unwrap().x > 6 * 32);
}

#[test]
fn only_a_win_from_the_start_is_a_proof() {
    let parcel = parse(WALK).unwrap();
    assert_eq!(proof(&parcel, "600 left"), None);
    let near = Setup { start: Some((0, Cell::new(6, 0))), ..Setup::casual(parcel.level().clone()) };
    let run = Run::<Game>::of_script(near, &"600 right".parse().unwrap());
    assert_eq!((run.state().outcome(), Proof::of(&run)), (Some("won"), None));
}

#[test]
fn any_edit_of_the_stage_or_the_input_drops_the_proof() {
    let text = proved().to_text().unwrap();
    for (from, to) in
        [("0..o.", "0.o.."), ("meadow", "caves"), ("right", "left"), ("right", "rihgt")]
    {
        let parcel = parse(&edited(&text, from, to)).unwrap();
        assert_eq!(
            (parcel.proof(), parcel.ghost(), parcel.has_lost_proof()),
            (None, None, true),
            "{to}"
        );
        assert!(!parcel.to_text().unwrap().contains("[proof]"));
    }
    let other = parse(&edited(WALK, "0..o.", "0.o..")).unwrap();
    assert_eq!(other.with_proof(proved().proof().cloned()).proof(), None);
}

#[test]
fn new_names_and_a_new_author_keep_the_proof() {
    let names = "name = 'Stroll'\nportuguese = 'Passeio'\nauthor = 'Pip'";
    let text = edited(&proved().to_text().unwrap(), "name = \"Walk\"", names);
    assert_eq!(parse(&text).unwrap().proof(), proved().proof());
}

#[test]
fn another_layout_of_the_same_stage_keeps_the_proof() {
    let text = edited(&proved().to_text().unwrap(), "0..o...G", "\n0  x   G");
    assert_eq!(parse(&edited(&text, "o = ", "# A drop.\nx = ")).unwrap(), proved());
}

#[test]
fn the_ghost_outlasts_rules_under_which_the_input_does_not_win() {
    let rules = format!("rules = {}", Game::VERSION);
    let text = edited(&proved().to_text().unwrap(), &rules, "rules = 0");
    assert_eq!(parse(&text).unwrap(), proved());
    let parcel = parse(&edited(&text, "right", "left")).unwrap();
    assert_eq!((parcel.proof(), parcel.ghost()), (None, proved().ghost()));
    assert_eq!(parse(&parcel.to_text().unwrap()).unwrap(), parcel);
}

#[test]
fn a_world_of_version_1_loads_with_its_proof() {
    let Bundle { name, stages } = parse_world(include_str!("fixtures/world-1.toml")).unwrap();
    assert_eq!((name.as_str(), &stages[1].stage().name), ("Two Walks", &"Stroll".to_owned()));
    assert_eq!((stages[0].proof().is_some(), stages[1].proof()), (true, None));
}

#[test]
fn a_world_saved_and_loaded_is_the_same_and_its_mistakes_are_placed() {
    let world = Bundle { name: "Both".into(), stages: vec![proved(), parse(STAGE).unwrap()] };
    let text = world.to_text().unwrap();
    assert_eq!(parse_world(&text), Ok(world.clone()));
    let line = 1 + text.lines().position(|line| line.starts_with("0.//")).unwrap();
    let message = parse_world(&edited(&text, "0.//", "0z//")).unwrap_err();
    assert!(message.contains(&format!("line {line}: section 0, cell 1,2: `z`")), "{message}");
    for stages in [vec![], vec![proved(); Bundle::MOST_STAGES + 1]] {
        let message = Bundle { stages, ..world.clone() }.to_text().unwrap_err().to_string();
        assert_eq!(message, "a world has from 1 to 32 stages");
    }
}

#[test]
fn a_world_of_vast_stages_is_refused_before_any_is_made() {
    let stage = "[[stages]]\nname = 'Big'\nsections = [{ grid = '0', size = [2000, 2000] }]\n";
    let message =
        parse_world(&format!("format = 'arena-world/1'\nname = ''\n{}", stage.repeat(32)));
    assert!(message.unwrap_err().contains("cells in all"));
}

#[test]
fn a_world_has_no_more_parts_than_a_stage_may() {
    let grid = format!("0{}", "o".repeat(Stage::MOST_PARTS / 2 + 1));
    let stage = format!("name = ''\nsections = [{{ grid = '{grid}', legend.o = 'dewdrop' }}]\n");
    let world = format!("format = 'arena-world/1'\nname = ''\n[[stages]]\n{stage}");
    let mut bundle = parse_world(&world).unwrap();
    bundle.stages.push(bundle.stages[0].clone());
    let read = parse_world(&format!("{world}[[stages]]\n{stage}")).err();
    for refusal in [read, bundle.to_text().err().map(|error| error.to_string())] {
        assert!(refusal.unwrap().contains("50000 each of elements, ramps and entrances in all"));
    }
}

#[test]
fn a_long_wait_in_a_crowd_is_no_proof() {
    let crowd = format!("{}\n", "o".repeat(30)).repeat(20);
    let text = edited(WALK, "########\n", &format!("########\n{crowd}"));
    let parcel = parse(&text).unwrap();
    assert!(proof(&parcel, "600\n600 right").is_some());
    assert!(proof(&parcel, "20000\n600 right").is_none());
}

#[test]
fn a_crowd_of_platforms_is_too_much_work_far_sooner() {
    let crowd = format!("{}\n", "o".repeat(30)).repeat(20);
    let text = edited(WALK, "########\n", &format!("########\n{crowd}"));
    let troubles = ["dewdrop", "sinker"].map(|kind| {
        let level = parse(&edited(&text, "dewdrop", kind)).unwrap().level().clone();
        let unplayed = Replay::of(&Run::<Game>::new(Setup::casual(level)));
        Replay { script: "5000".parse().unwrap(), ..unplayed }.rerun().err()
    });
    assert_eq!(troubles, [RerunError::Diverged, RerunError::TooMuchWork].map(Some));
}
