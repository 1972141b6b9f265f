//! Crashes, damaged files and bands that cannot fight.

use std::fs;

use arena_tactics_files::{Journey, Pick, RecordedMatch, Roster, Shelf, built_in_campaign};
use arena_tactics_rules::Action;

use crate::player::{arriving, files, home, journey, setting_out, view};

#[test]
fn a_crash_between_a_victory_and_the_saving_of_the_journey_loses_nothing() {
    for was_paid in [false, true] {
        let home = home();
        let home = home.path();
        setting_out(home).press_all(&["Fight", "Begin battle"]);
        let save = journey(home).save_path(home).unwrap();
        let mut game = RecordedMatch::load(&save).unwrap();
        while game.game().outcome().is_none() {
            game.act(game.game().turn().side, &Action::End).unwrap();
        }
        fs::write(&save, game.text().unwrap()).unwrap();
        if was_paid {
            let receipts = Roster::seal(home).unwrap().receipts(game.recording(), Journey::SIDE, 1);
            Roster::pay(home, &receipts).unwrap();
        }

        let mut player = arriving(home);
        player.press("Continue");
        assert!(player.shows("Victory: The Meadow") && player.shows("Old Faithful"));
        assert_eq!((journey(home).won(), journey(home).spoils().len()), (1, 2));
        let earned = Roster::load(home).members.into_iter().map(|it| it.audit.experience());
        assert_eq!(Vec::from_iter(earned), [20; 4]);
        assert!(!save.exists());
    }
}

#[test]
fn a_recruit_takes_the_place_of_a_hero_who_was_retired() {
    let home = home();
    drop(setting_out(home.path()));
    let roster = Roster::load(home.path());
    let mage = roster.members.iter().find(|it| *it.hero.character.class == *"mage").unwrap();
    fs::remove_file(&mage.path).unwrap();

    let mut player = arriving(home.path());
    player.press("Continue");
    assert!(player.shows("no longer in your roster"));
    player.press_all(&["Mend the band", "Take this band", "Fight"]);
    assert_eq!(view(&player).units()[2].class.as_str(), "mage");
}

#[test]
fn a_band_over_the_cap_leaves_someone_behind() {
    let home = home();
    drop(setting_out(home.path()));
    let path = &files(Shelf::Journeys, home.path())[0];
    Journey::change(path, |it| it.band.picks.push(Pick::Ready("Nix".into()))).unwrap();

    let mut player = arriving(home.path());
    player.press("Continue");
    assert!(player.shows("this battle allows 320"));
    player.press_all(&[
        "Mend the band",
        "Choose heroes",
        "Leave Iara out",
        "Done",
        "Take this band",
    ]);
    player.press("Fight");
    let names = Vec::from_iter(view(&player).units_of(Journey::SIDE).map(|it| &*it.name));
    assert_eq!(names, ["Bento", "Cosme", "Marta", "Nix"]);
    assert_eq!(Roster::load(home.path()).members.len(), 5, "Nix has joined, and can grow");
}

#[test]
fn unreadable_files_are_listed_with_their_cause_and_left_alone() {
    let home = tempfile::tempdir().unwrap();
    let damaged = "format = 'arena-journey/1'\nwun = 3\n";
    let path =
        arena_documents::write_new(&Shelf::Journeys.folder(home.path()), "The Wayfarers", damaged);
    let path = path.unwrap();
    let mut player = arriving(home.path());
    assert!(player.shows("line 2: unknown field `wun`"));

    player.drop_file(&path);
    assert!(player.shows("an arena-campaign file is needed"));
    let set_out = format!("Set out on {}", built_in_campaign().name);
    player.press_all(&["Close", &set_out, "Begin"]);
    assert!(player.shows("Fight"));
    assert_eq!(fs::read_to_string(path).unwrap(), damaged);
}
