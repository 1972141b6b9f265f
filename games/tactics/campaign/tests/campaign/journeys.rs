//! Journeys that go well.

use arena_tactics_files::{Journey, Roster, Shelf, built_in_campaign};
use arena_tactics_heroes::CharacterBuilder;
use arena_tactics_rules::{Content, Rank};
use arena_tactics_screens::latest_save;
use egui::Key;

use crate::player::{SHORT, WIN, arriving, files, home, journey, setting_out, view};

#[test]
fn a_newcomer_is_in_the_first_battle_two_clicks_after_campaign() {
    let home = tempfile::tempdir().unwrap();
    let mut player = arriving(home.path());
    assert!(Roster::load(home.path()).members.is_empty(), "nobody joins before Begin");
    player.press_all(&["Begin", "Fight"]);

    assert_eq!(view(&player).level().map().name, built_in_campaign().chapters[0].map.name);
    let band = Vec::from_iter(view(&player).units_of(Journey::SIDE).map(|it| it.class.as_str()));
    assert_eq!(band, ["warrior", "archer", "mage", "cleric"]);
    assert_eq!(Roster::load(home.path()).members.len(), 4);
}

#[test]
fn the_keyboard_starts_on_begin() {
    let home = tempfile::tempdir().unwrap();
    let mut player = arriving(home.path());
    player.key(Key::Enter);
    player.key(Key::Enter);
    assert!(player.offers("Fight"));
}

#[test]
fn the_keyboard_goes_on_from_a_name_that_is_being_typed() {
    let home = tempfile::tempdir().unwrap();
    let mut player = arriving(home.path());
    player.fill("Warrior's name", "Rui");
    for key in [Key::Tab, Key::Tab, Key::Enter] {
        player.key(key);
    }
    assert!(player.offers("Begin"));
}

#[test]
fn a_band_wins_grows_takes_its_loot_along_and_comes_to_the_end() {
    let home = home();
    let mut player = setting_out(home.path());
    std::fs::remove_dir_all(Shelf::Campaigns.folder(home.path())).unwrap();
    player.press("Fight");
    player.press_all(&WIN);
    assert!(player.shows("Victory: The Meadow") && player.shows("+20 XP"));

    let cost = || {
        let setup = journey(home.path()).setup(1, &Roster::load(home.path()), 0.into()).unwrap();
        setup.seats[0].team.members[0].cost(Content::built_in())
    };
    let unaided = cost();
    player.press("Give Old Faithful to Bento");
    assert!(cost() < unaided, "the sword is free, and his own is left behind");
    assert!(!player.shows("Second wind"));
    player.press("Level up and share out for me");
    assert!(player.shows("Second wind"), "it says what the level bought");
    player.press("Onward");
    let roster = Roster::load(home.path());
    assert_eq!(Vec::from_iter(roster.members.iter().map(|it| u8::from(it.level()))), [2; 4]);
    assert!(roster.members.iter().all(|it| it.hero.character.spoils.is_empty()));
    assert!(player.shows("The Far Meadow"));

    player.press_all(&["Change band", "Choose heroes"]);
    assert!(player.shows("Leave Bento out") && !player.shows("Field Bento a level"));
    player.press_all(&["Done", "Back", "Fight"]);
    let (view, warrior) = (view(&player), &view(&player).units()[0]);
    let sword = &view.content().items[&warrior.worn.weapon.unwrap()];
    assert_eq!(sword.name.as_deref(), Some("Old Faithful"));
    player.press_all(&WIN);
    player.key(Key::Escape);
    assert!(player.shows("A Short Walk: the end"));

    player.press_all(&["Back to the map", "Battle 1", "Fight again"]);
    player.press_all(&WIN);
    assert_eq!((journey(home.path()).won(), journey(home.path()).spoils().len()), (2, 2));
}

#[test]
fn a_battle_left_midway_goes_on_after_a_restart() {
    let home = home();
    let mut player = setting_out(home.path());
    player.press_all(&["Fight", "Begin battle"]);
    let left = view(&player).clone();
    player.press_all(&["Menu", "Back to the campaign"]);
    assert!(player.shows("Retreat"));
    drop(player);
    assert_eq!(latest_save(home.path()), None);

    let mut player = arriving(home.path());
    assert!(!player.shows("cannot be read"));
    player.press_all(&["Continue", "Continue"]);
    assert_eq!(view(&player), &left);

    let save = journey(home.path()).save_path(home.path()).unwrap();
    player.press_all(&["Menu", "Back to the campaign", "Retreat", "Yes"]);
    assert!(!save.exists());
    player.press("Fight");
    assert!(view(&player).turn().is_deployment());
}

#[test]
fn a_defeat_pays_experience_and_can_be_tried_again() {
    let home = home();
    let [path] = files(Shelf::Campaigns, home.path()).try_into().unwrap();
    std::fs::write(path, SHORT.replace("round = 3", "round = 4")).unwrap();
    let mut player = setting_out(home.path());
    player.press_all(&["Fight", "Begin battle", "End turn", "End turn"]);
    player.press_all(&["Menu", "Resign", "Yes", "Continue"]);
    assert!(player.shows("Beaten back: The Meadow"));
    assert!(player.shows("allows 20 more points") && player.shows("of 340 points"));
    assert!(Roster::load(home.path()).members.iter().all(|it| it.audit.level() > Rank::FIRST));
    player.press_all(&["I will do it myself", "Fight", "Begin battle"]);
    player.press_all(&["End turn", "End turn", "End turn", "Continue"]);
    assert_eq!(journey(home.path()).won(), 1);
}

#[test]
fn recruits_can_be_renamed_and_rebuilt_before_the_start() {
    let home = home();
    let mut player = arriving(home.path());
    player.press("Set out on A Short Walk");
    player.fill("Warrior's name", " ");
    assert!(!player.offers("Begin"));
    player.fill("Warrior's name", "../Zé");
    player.press("Rebuild");
    assert_eq!(player.scene::<CharacterBuilder>().hero().unwrap().character.name, "Marta");
    player.press_all(&["Back", "Begin"]);

    let roster = Roster::load(home.path());
    assert_eq!(roster.members.len(), 4);
    assert_eq!(roster.team(&journey(home.path()).band).members[0].name, "../Zé");
}

#[test]
fn a_dropped_campaign_is_a_second_journey_with_a_band_of_its_own() {
    let home = home();
    drop(setting_out(home.path()));
    let gift = home.path().join("gift.toml");
    std::fs::write(&gift, SHORT.replace("A Short Walk", "A Gift")).unwrap();
    let mut player = arriving(home.path());
    player.drop_file(&gift);
    player.press("Begin");
    assert!(player.shows("A Gift") && player.shows("Osric"));
    assert_eq!(files(Shelf::Journeys, home.path()).len(), 2);
    assert_eq!(Roster::load(home.path()).members.len(), 8);
}

#[test]
fn deleting_a_journey_asks_and_leaves_its_heroes() {
    let home = home();
    let mut player = setting_out(home.path());
    player.press_all(&[
        "Fight",
        "Begin battle",
        "Menu",
        "Back to the campaign",
        "Back",
        "Delete",
        "No",
    ]);
    let save = journey(home.path()).save_path(home.path()).unwrap();
    assert!(save.exists());
    player.press_all(&["Delete", "Yes"]);
    assert!(files(Shelf::Journeys, home.path()).is_empty() && !save.exists());
    assert_eq!(Roster::load(home.path()).members.len(), 4);
}

#[test]
fn all_the_first_battles_loot_suits_the_ready_band() {
    let home = tempfile::tempdir().unwrap();
    arriving(home.path()).press("Begin");
    let (start, roster) = (journey(home.path()), Roster::load(home.path()));
    for item in built_in_campaign().chapters[0].map.script.all_loot() {
        let text = format!("{}\n[[spoils]]\nbattle = 0\nitem = '{item}'", start.text().unwrap());
        let won = Journey::parse(&arena_documents::Source::new("won", text)).unwrap();
        assert_eq!(won.advice(&won.companions(&roster, won.cap(1))).len(), 1, "{item}");
    }
}

#[test]
fn enter_alone_sees_to_all_that_a_victory_brings() {
    let home = home();
    let mut player = setting_out(home.path());
    player.press("Fight");
    player.press_all(&WIN);
    // A first press may only show where the keyboard is.
    for _ in 0..3 {
        if player.shows("Victory") {
            player.key(Key::Enter);
        }
    }
    assert!(!player.shows("Victory"));
    assert!(player.shows("Level 2") && !player.shows("Level up"));
    assert!(journey(home.path()).spoils().iter().any(|it| it.bearer.is_some()));
}
