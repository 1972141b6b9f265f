//! What comes with the game.

use std::path::Path;

use arena_platformer_files::{
    Parcel, Proof, WORLDS, built_in_stage, built_in_stages, find_stage, starter, warnings,
};

use crate::parse;

#[test]
fn every_built_in_stage_is_sound_and_can_be_copied() {
    assert_eq!(built_in_stages().count(), 4 * WORLDS.len());
    for (id, level) in built_in_stages() {
        assert_eq!(warnings(level.stage()), [], "{id}");
        assert!(!level.stage().portuguese.is_empty(), "{id}");
        let copy = Parcel::from(level.clone()).to_text().unwrap();
        assert!(parse(&copy).unwrap().level() == level, "{id}");
    }
}

#[test]
fn a_stage_is_found_by_its_name_or_the_nearest_is_offered() {
    let find = |name| find_stage(Path::new(name)).map_err(|error| error.to_string());
    assert!(find("Caves 2").unwrap().level() == built_in_stage("caves-2").unwrap());
    assert!(find("cavse-2").unwrap_err().ends_with("did you mean `caves-2`?"));
    assert_eq!(find("caves.toml").unwrap_err(), "caves.toml: there is no such file");
}

#[test]
fn the_starter_is_sound_and_can_be_won() {
    let parcel = Parcel::new(starter("Mine")).unwrap();
    assert_eq!((parcel.stage().name.as_str(), warnings(parcel.stage())), ("Mine", vec![]));
    let hops = "20 right jump\n10 right\n".repeat(40).parse().unwrap();
    assert!(Proof::new(parcel.level(), &hops).is_some());
}
