//! The whole profile in one file, and characters who arrive from elsewhere.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use arena_documents::{Overwrite, Source};
use arena_tactics_files::{Arrival, Hero, KeyFate, Merger, Profile, Receipt, Roster, Seal, Shelf};
use arena_tactics_rules::Rank;
use tempfile::{TempDir, tempdir};

use crate::{edited, fixture, fixture_text};

fn import(text: &str, home: &TempDir) -> Merger {
    Source::new("profile", text).parse::<Profile>().unwrap().merge_into(home.path())
}

/// Every file under a folder, with what it holds.
fn tree(path: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| tree(&entry.unwrap().path())).collect(),
        Err(_) => [(path.to_owned(), fs::read(path).unwrap())].into(),
    }
}

fn enrol(home: &TempDir, hero: &Hero) -> Arrival {
    Roster::enrol(home.path(), &Source::new("hero", hero.text().unwrap())).unwrap()
}

fn paid(mut hero: Hero, game: &str) -> Hero {
    let (character, result) = (hero.character.id.unwrap().to_string(), "draw".to_owned());
    let receipt =
        Receipt { character, game: game.to_owned(), amount: 15, result, ..Receipt::default() };
    hero.receipts.push(Seal::from([1; 32]).endorse(receipt));
    hero
}

fn only_hero(home: &TempDir) -> Hero {
    let [member] = Roster::load(home.path()).members.try_into().unwrap();
    member.hero
}

#[test]
fn a_profile_makes_the_round_trip_and_importing_it_again_changes_nothing() {
    let [first, second] = [(); 2].map(|()| tempdir().unwrap());
    let text = fixture_text("profile-1.toml");
    let merger = import(&text, &first);
    assert!(merger.faults.is_empty(), "{merger:?}");
    assert_eq!(
        (&merger.characters[..], merger.key),
        (&[Arrival::Joined][..], Some(KeyFate::Adopted))
    );
    assert_eq!((merger.shelved.len(), merger.teams, merger.trusted), (4, 1, 1));
    assert!(only_hero(&first).receipts.iter().any(|it| it.game.starts_with("b2b2")));

    let (profile, left_out) = Profile::gather(first.path());
    let file = second.path().join("profile.toml");
    profile.save(&file, Overwrite::Refuse).unwrap();
    assert!(profile.save(&file, Overwrite::Refuse).unwrap_err().already_exists());
    let exported = fs::read_to_string(&file).unwrap();
    assert!(left_out.is_empty() && exported.contains("\nname = \"Pedra da Sorte\"\n"));
    import(&exported, &second);
    assert!(Profile::gather(second.path()).0 == profile);

    let before = tree(first.path());
    for again in [&text, &exported, &exported.replace('\n', "\r\n")] {
        assert!(import(again, &first).is_idle());
    }
    assert_eq!(tree(first.path()), before);
}

#[test]
fn what_is_here_stays_and_what_differs_comes_in_beside_it() {
    let (home, text) = (tempdir().unwrap(), fixture_text("profile-1.toml"));
    import(&text, &home);
    let before = tree(home.path());
    let other =
        edited(&edited(&text, "health = 2", "health = 3"), "secret = \"07", "secret = \"08");
    let merger = import(&other, &home);
    assert_eq!((merger.shelved, merger.key), (vec![(Shelf::Items, 1)], Some(KeyFate::KeptBeside)));
    let after = tree(home.path());
    assert!(before.iter().all(|(path, bytes)| after[path] == *bytes));
    assert_eq!(after.len(), before.len() + 2);
    assert!(import(&other, &home).is_idle());
}

#[test]
fn a_name_is_no_path_and_a_broken_part_does_not_stop_the_rest() {
    let home = tempdir().unwrap();
    let text = edited(&fixture_text("profile-1.toml"), "Pedra da Sorte", "../../key");
    let merger = import(&edited(&text, "arena-map/1", "arena-map/9"), &home);
    assert!(Shelf::Items.folder(home.path()).join("key-1.toml").exists());
    let [fault] = merger.faults.try_into().unwrap();
    assert!(fault.to_string().starts_with("maps, number 1"), "{fault}");
    assert_eq!(merger.shelved.len(), 3);
}

#[test]
fn receipts_for_an_absent_character_travel_with_the_profile() {
    let [first, second] = [(); 2].map(|()| tempdir().unwrap());
    let hero = Hero::load(&fixture("veteran-1.toml")).unwrap();
    let richer = paid(hero.clone(), "elsewhere");
    Roster::pay(first.path(), &richer.receipts).unwrap();
    Profile::gather(first.path()).0.merge_into(second.path());
    assert_eq!(enrol(&second, &hero), Arrival::Joined);
    assert_eq!(only_hero(&second).receipts, richer.receipts);
}

#[test]
fn a_hero_played_on_two_computers_gains_the_receipts_and_levels_of_both() {
    let (home, hero) = (tempdir().unwrap(), Hero::load(&fixture("veteran-1.toml")).unwrap());
    let (here, mut there) = (paid(hero.clone(), "here"), paid(hero.clone(), "there"));
    there.level_up();
    there.character.attributes.mind += 1;
    let arrivals = [&here, &there, &there, &here].map(|hero| enrol(&home, hero));
    assert_eq!(arrivals, [Arrival::Joined, Arrival::Merged, Arrival::Known, Arrival::Known]);
    let merged = only_hero(&home);
    assert_eq!(merged.audit().experience(), hero.audit().experience() + 30);
    assert!(Rank::all().all(|level| merged.at_level(level) == there.at_level(level)));

    there.character.attributes.mind -= 1;
    assert_eq!([(); 2].map(|()| enrol(&home, &there)), [Arrival::SetAside, Arrival::Known]);
    assert_eq!(only_hero(&home), merged);
    let [aside] = Vec::from_iter(tree(&Roster::aside(home.path())).into_keys()).try_into().unwrap();
    assert_eq!(Hero::load(&aside).unwrap().character, there.character);
}

#[test]
fn a_character_written_by_hand_joins_once() {
    let home = tempdir().unwrap();
    let source = Source::read(&fixture("character-1.toml")).unwrap();
    let arrivals = [(); 2].map(|()| Roster::enrol(home.path(), &source).unwrap());
    assert_eq!(arrivals, [Arrival::Joined, Arrival::Known]);
    assert!(only_hero(&home).character.id.is_some());
}

#[cfg(unix)]
#[test]
fn a_profile_that_replaces_a_file_which_anyone_could_read_is_private() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempdir().unwrap();
    let path = folder.path().join("backup.toml");
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o644)).unwrap();
    Profile::default().save(&path, Overwrite::Allow).unwrap();
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o600);
    assert!(arena_documents::load::<Profile>(&path).is_ok());
}
