//! The roster page, by clicks.

use std::fs;

use arena_tactics_files::{Pick, Roster, Seal, Shelf};
use arena_tactics_heroes::RosterPage;
use tempfile::tempdir;

use crate::{knight, on_the_desk, open, receipt, shelve};

#[test]
fn the_first_hero_is_made_from_the_empty_page() {
    let home = tempdir().unwrap();
    let mut window = open(home.path(), RosterPage::default());
    window.press("New hero");
    window.fill("Name", "Iara");
    window.press_all(&["Save", "Back", "Iara", "Edit"]);
    assert_eq!(on_the_desk(&window), Roster::load(home.path()).members[0].hero);
}

#[test]
fn the_history_names_each_signer_and_says_why_a_receipt_is_void() {
    let (home, mut hero) = (tempdir().unwrap(), knight("Ana"));
    let own = Roster::seal(home.path()).unwrap().endorse(receipt(&hero, "own", 12));
    hero.receipts = vec![own.clone(), receipt(&hero, "away", 23), own, receipt(&hero, "bent", 1)];
    hero.receipts[3].amount = 999;
    shelve(home.path(), &hero);
    fs::write(Shelf::Characters.folder(home.path()).join("torn.toml"), "name = ").unwrap();

    let window = open(home.path(), RosterPage::default());
    let away = format!("+23 XP\n{}", Seal::from([7; 32]).signer().short());
    for told in [
        "Victory · Old Keep",
        "Damage 31",
        "+12 XP\nSelf-signed",
        &away,
        "has paid this hero already",
        "changed since it was signed",
        "2 battles, 2 won",
        "Level up!",
        "torn.toml",
    ] {
        assert!(window.shows(told), "{told}");
    }
}

#[test]
fn a_duplicate_is_a_newcomer_and_a_retired_hero_can_come_back() {
    let (home, mut hero) = (tempdir().unwrap(), knight("Ana"));
    hero.receipts.push(receipt(&hero, "first", 20));
    hero.level_up();
    shelve(home.path(), &hero);
    let heroes = || Vec::from_iter(Roster::load(home.path()).members.into_iter().map(|it| it.hero));
    let mut window = open(home.path(), RosterPage::default());
    window.press_all(&["Retire", "No"]);
    assert_eq!(heroes(), [hero.clone()]);
    window.press_all(&["Retire", "Yes"]);
    assert_eq!(heroes(), []);

    window.drop_file(&Roster::aside(home.path()).join("ana-1.toml"));
    assert!(window.shows("New heroes: 1"));
    window.press_all(&["Close", "Duplicate"]);
    let [first, twin] = heroes().try_into().unwrap();
    assert_eq!(first, hero);
    assert_ne!(twin.character.id, hero.character.id);
    assert_eq!((u8::from(twin.character.level), twin.receipts), (1, Vec::new()));
}

#[test]
fn a_dropped_hero_who_is_here_is_merged_and_rubbish_is_refused() {
    let (home, elsewhere, mut hero) = (tempdir().unwrap(), tempdir().unwrap(), knight("Ana"));
    shelve(home.path(), &hero);
    hero.receipts.push(receipt(&hero, "away", 20));
    let file = shelve(elsewhere.path(), &hero);
    let mut window = open(home.path(), RosterPage::default());
    for told in ["gained battles or levels: 1", "here already"] {
        window.drop_file(&file);
        assert!(window.shows(told), "{told}");
    }
    fs::write(&file, "format = 'arena-map/1'").unwrap();
    window.drop_file(&file);
    assert!(window.shows("Not imported"));
    let [member] = Roster::load(home.path()).members.try_into().unwrap();
    assert_eq!(member.hero, hero);
}

#[test]
fn a_team_is_made_renamed_and_deleted() {
    let (home, hero) = (tempdir().unwrap(), knight("Ana"));
    shelve(home.path(), &hero);
    let mut window = open(home.path(), RosterPage::default());
    window.choose("Teams");
    window.press("New team");
    window.toggle("Odete");
    window.fill("Team name", "Os \"Bons\"");
    let [team] = Roster::load(home.path()).lineups.try_into().unwrap();
    assert_eq!((&*team.name, &team.picks[1]), ("Os \"Bons\"", &Pick::Ready("Odete".to_owned())));
    assert!(matches!(team.picks[0], Pick::Own { id, .. } if Some(id) == hero.character.id));
    window.press_all(&["Delete team", "Yes"]);
    assert_eq!(Roster::load(home.path()).lineups, []);
}

#[test]
fn a_profile_is_exported_and_imported_on_another_computer() {
    let ([home, other], hero) = ([(); 2].map(|()| tempdir().unwrap()), knight("Ana"));
    shelve(home.path(), &hero);
    let signer = Roster::seal(home.path()).unwrap().signer();
    let file = home.path().join("backup.toml");
    let mut window = open(home.path(), RosterPage::default());
    window.press("Export profile");
    assert!(window.shows("Keep it private"));
    window.press("Choose where");
    window.fill("File name or path", file.to_str().unwrap());
    window.press_all(&["Save here", "Close"]);

    let mut window = open(other.path(), RosterPage::default());
    window.press("Import");
    window.fill("File name or path", file.to_str().unwrap());
    window.press("Open");
    assert!(window.shows("New heroes: 1") && window.shows("key now signs"));
    window.press_all(&["Close", "Ana"]);
    assert_eq!(Roster::seal(other.path()).unwrap().signer(), signer);
}
