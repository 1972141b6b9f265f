//! Receipts: what they prove, and how they reach a character's file.

use std::fs;
use std::path::Path;

use arena_documents::Source;
use arena_tactics_files::{
    Audit, Hero, Muster, Receipt, Roster, Seal, Shelf, Trust, Void, enlist, pay,
};
use arena_tactics_rules::Rank;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{edited, fixture, fixture_text};

fn recruit() -> Hero {
    Hero::new(Hero::load(&fixture("character-1.toml")).unwrap().character).unwrap()
}

fn receipt(hero: &Hero, signer: u8, game: usize, amount: i64) -> Receipt {
    let (character, game) = (hero.character.id.unwrap().to_string(), format!("match-{game}"));
    let (result, map) = ("victory".into(), "São \"Brás\"".into());
    let receipt = Receipt { character, game, amount, time: 9, result, map, ..Receipt::default() };
    Seal::from([signer; 32]).endorse(receipt)
}

fn put(hero: &Hero, home: &Path, name: &str) {
    fs::create_dir_all(Shelf::Characters.folder(home)).unwrap();
    fs::write(Shelf::Characters.folder(home).join(name), hero.text().unwrap()).unwrap();
}

#[test]
fn receipts_of_different_hosts_add_up_and_bad_ones_say_why_they_do_not() {
    let mut hero = recruit();
    let first = receipt(&hero, 1, 1, 10);
    hero.receipts = vec![
        Receipt { amount: 500, ..first.clone() },
        first.clone(),
        receipt(&hero, 2, 2, 25),
        first,
        receipt(&hero, 2, 1, 10),
        receipt(&recruit(), 1, 3, 10),
        Receipt { amount: 500, ..Receipt::default() },
        receipt(&hero, 1, 4, -5),
    ];
    let kept = Hero::parse_legal(&Source::new("it", hero.text().unwrap())).unwrap();
    assert_eq!(kept, hero);
    let audit = kept.audit();
    assert_eq!((audit.experience(), u8::from(audit.level()), audit.signers.len()), (35, 3, 2));
    use Void::*;
    let voids: Vec<_> = audit.verdicts.iter().filter_map(|verdict| verdict.err()).collect();
    assert_eq!(voids, [Edited, Repeated, Repeated, Foreign, Unsigned, Edited]);

    let strict =
        Audit::of(hero.character.id, &hero.receipts, Some(&[Seal::from([1; 32]).signer()]));
    assert_eq!((strict.experience(), strict.verdicts[2]), (10, Err(Untrusted)));
}

#[test]
fn a_server_is_shown_no_more_receipts_than_the_top_level_needs() {
    let mut hero = recruit();
    hero.receipts = (0..100).map(|game| receipt(&hero, 1, game, 20)).collect();
    hero.receipts.extend([receipt(&hero, 2, 100, 20), receipt(&hero, 3, 101, 0)]);
    let shown = Audit::of(hero.character.id, &hero.evidence(), None);
    assert_eq!((shown.level(), shown.verdicts.len(), shown.signers.len()), (Rank::TOP, 17, 2));
    hero.receipts = (0..250).map(|signer| receipt(&hero, signer, signer.into(), 10)).collect();
    assert_eq!(hero.evidence().len(), 120);
}

#[test]
fn signatures_survive_another_editor_and_payment_keeps_its_comments() {
    let (folder, mut hero) = (tempfile::tempdir().unwrap(), recruit());
    hero.receipts.push(receipt(&hero, 1, 1, 10));
    let table: toml::Table = hero.text().unwrap().parse().unwrap();
    let inline = table.iter().map(|(key, value)| format!("{key}={value}\r\n\r\n"));
    let path = folder.path().join("inês.toml");
    fs::write(&path, format!("\u{feff}# Mine\r\n{}", String::from_iter(inline))).unwrap();
    assert_eq!(Hero::load(&path).unwrap(), hero);

    pay(&path, &[receipt(&hero, 1, 1, 10), receipt(&hero, 2, 2, 12), receipt(&recruit(), 1, 1, 9)])
        .unwrap();
    let paid = Hero::load(&path).unwrap();
    assert_eq!((paid.audit().experience(), paid.receipts.len()), (22, 2));
    assert!(fs::read_to_string(&path).unwrap().starts_with("# Mine"));
}

#[test]
fn a_signature_survives_accents_that_are_stored_apart() {
    let text = edited(&fixture_text("veteran-1.toml"), "São", "Sa\u{303}o");
    assert_eq!(Hero::parse(&Source::new("it", text)).unwrap().audit().experience(), 24);
}

#[test]
fn matches_that_end_together_all_pay() {
    let (folder, hero) = (tempfile::tempdir().unwrap(), recruit());
    let path = folder.path().join("hero.toml");
    fs::write(&path, hero.text().unwrap()).unwrap();
    std::thread::scope(|scope| {
        for game in 0..16 {
            let (path, receipt) = (&path, receipt(&hero, 1, game / 2, 10));
            scope.spawn(move || pay(path, &[receipt]).unwrap());
        }
    });
    let paid = Hero::load(&path).unwrap();
    assert_eq!((paid.audit().experience(), paid.receipts.len()), (80, 8));
}

#[test]
fn characters_written_by_hand_get_ids_once() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["character-1.toml", "team-1.toml"] {
        let paths = [folder.path().join(name)];
        fs::copy(fixture(name), &paths[0]).unwrap();
        let [once, twice] =
            [(); 2].map(|()| enlist(&paths[0]).and_then(|()| Muster::load_all(&paths)).unwrap());
        assert!(once == twice && once.team.members.iter().all(|member| member.id.is_some()));
    }
}

#[test]
fn an_unreadable_file_of_waiting_receipts_is_set_aside_and_stops_no_pay() {
    let (home, hero) = (tempfile::tempdir().unwrap(), recruit());
    put(&hero, home.path(), "a.toml");
    fs::write(home.path().join("receipts.toml"), "oops").unwrap();
    Roster::pay(home.path(), &[receipt(&hero, 1, 1, 10)]).unwrap();
    assert_eq!(Roster::load(home.path()).members[0].audit.experience(), 10);
    assert_eq!(fs::read_to_string(home.path().join("receipts.toml.broken-1")).unwrap(), "oops");
}

#[test]
fn a_roster_pays_by_id_and_keeps_what_is_due_to_someone_who_is_not_here_yet() {
    let home = tempfile::tempdir().unwrap();
    let [here, namesake, abroad] = [(); 3].map(|()| recruit());
    put(&here, home.path(), "a.toml");
    put(&namesake, home.path(), "b.toml");
    let receipts = [receipt(&here, 1, 1, 10), receipt(&abroad, 1, 1, 20)];
    (0..2).for_each(|_| Roster::pay(home.path(), &receipts).unwrap());
    put(&abroad, home.path(), "c.toml");
    Roster::pay(home.path(), &[]).unwrap();

    let members = Roster::load(home.path()).members;
    let paid =
        members.iter().map(|it| (it.hero.receipts.len(), it.audit.experience(), it.can_level_up()));
    assert_eq!(Vec::from_iter(paid), [(1, 10, true), (0, 0, false), (1, 20, true)]);
}

#[test]
fn a_key_is_made_once_for_its_owners_eyes_and_a_broken_one_is_never_replaced() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join(Seal::FILE);
    assert_eq!(Roster::seal(home.path()).unwrap().signer(), Seal::at(&path).unwrap().signer());
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(&path).unwrap()) & 0o077, 0);
    let broken = edited(&fs::read_to_string(&path).unwrap(), "secret = \"", "secret = \"0");
    fs::write(&path, &broken).unwrap();
    assert!(Seal::at(&path).unwrap_err().to_string().contains("64 hexadecimal digits"));
    assert_eq!(fs::read_to_string(&path).unwrap(), broken);
}

#[test]
fn the_first_formats_of_a_home_folder_load_whole() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(Shelf::Characters.folder(home.path())).unwrap();
    for (name, place) in [
        ("veteran-1.toml", "characters/it.toml"),
        ("key-1.toml", "key.toml"),
        ("trust-1.toml", "trusted.toml"),
        ("teams-1.toml", "teams.toml"),
        ("receipts-1.toml", "receipts.toml"),
    ] {
        fs::write(home.path().join(place), fixture_text(name)).unwrap();
    }
    Roster::pay(home.path(), &[]).unwrap();
    let (roster, signer) = (Roster::load(home.path()), Roster::seal(home.path()).unwrap().signer());
    assert_eq!(Trust::load(home.path()).unwrap().keys, [signer]);
    assert_eq!(roster.members[0].audit.signers, [(signer, 35)].into());
    let team = roster.team(&roster.lineups[0]);
    assert_eq!(
        (team.members.len(), team.members[0].talents.len(), team.members[0].items.len()),
        (2, 1, 1)
    );
    assert_eq!(roster.members[0].hero.at_level(Rank::FIRST).attributes.agility, 12);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 256,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// The fields are found from the receipt itself, so one that is added later is covered too.
    #[test]
    fn no_change_to_a_field_goes_unnoticed(
        field in any::<prop::sample::Index>(),
        place in any::<prop::sample::Index>(),
        letter in "[0-9a-f\n -]?",
        step in prop_oneof![1..3_i64, -3..0_i64, Just(1 << 32)],
    ) {
        let hero = Hero::load(&fixture("veteran-1.toml")).unwrap();
        let mut table = toml::Table::try_from(&hero.receipts[0]).unwrap();
        let index = field.index(table.len());
        match table.iter_mut().nth(index).unwrap().1 {
            toml::Value::Integer(number) => *number += step,
            toml::Value::String(text) => {
                let mut letters: Vec<String> = text.chars().map(String::from).collect();
                *place.get_mut(&mut letters) = letter;
                *text = letters.concat();
            }
            other => panic!("{other}"),
        }
        let changed: Receipt = table.try_into().unwrap();
        let counts = Audit::of(hero.character.id, [&changed], None).experience() > 0;
        prop_assert_eq!(counts, changed == hero.receipts[0]);
    }
}
