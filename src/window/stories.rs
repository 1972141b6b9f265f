//! The whole program, by clicks from the main menu.

use std::net::Ipv4Addr;
use std::path::Path;

use arena_driver::Driver;
use arena_hex::Hex;
use arena_platformer_menus::{Attempt, progress::Place};
use arena_screen::{Language, translation_gaps};
use arena_tactics_bots::{Bot, Difficulty};
use arena_tactics_files::{Roster, Shelf, parse_map};
use arena_tactics_mapper::MapBuilder;
use arena_tactics_rules::{Action, Side, Using};
use arena_tactics_screens::{Battle, Online, QuitWarning, RoomScene};
use tempfile::{TempDir, tempdir};

use super::menu::MainMenu;
use super::{MESSAGES, Start, config};

/// A home that hosts on any free port.
fn home() -> TempDir {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("online.toml"), "format = 'arena-online/1'\nport = 0").unwrap();
    home
}

fn start(language: Language, home: &Path) -> Driver {
    let online = Online::listening_on(Ipv4Addr::LOCALHOST, home);
    Driver::speaking(language, config(home), MainMenu::new(online, Start::Menu))
}

fn open_a_room(host: &mut Driver) {
    host.press("Play online");
    host.fill("Your name", "Ana");
    host.press("Open a room");
    host.until_it_shows("Your team");
}

fn battle(player: &Driver) -> Option<&Battle> {
    player.try_scene::<RoomScene>()?.battle()
}

/// Plays a side's walks and plain attacks as a bot advises, and says whether the match goes on.
fn play_a_turn(player: &mut Driver, side: Side) -> bool {
    let is_over = |player: &Driver| battle(player).is_some_and(|it| it.view().outcome().is_some());
    let mut adviser = Bot::new(Difficulty::Normal, side, 1.into());
    loop {
        player.until(|it| is_over(it) || battle(it).and_then(Battle::commander).is_some());
        if is_over(player) {
            return false;
        }
        let view = battle(player).unwrap().view().clone();
        let is_a_blow = |it: &Action| matches!(it, Action::Use { using: Using::Weapon, .. });
        let blow = view.legal_actions().into_iter().find(is_a_blow);
        let (unit, hex) = match blow.unwrap_or_else(|| adviser.choose(&view)) {
            Action::Walk { unit, to } | Action::Use { unit, using: Using::Weapon, aim: to } => {
                (unit, to)
            }
            _ => break,
        };
        player.press(&view.unit(unit).unwrap().name);
        player.click_at(battle(player).unwrap().point_of(hex));
        player.until(|it| *battle(it).unwrap().view() != view);
    }
    player.press("End turn");
    if player.shows("End turn?") {
        player.press("Yes");
    }
    true
}

fn forge_a_weapon_build_a_hero_and_draw_a_map(ana: &mut Driver) {
    ana.press("Forge");
    ana.fill("Name", "Língua de Sogra");
    ana.press_all(&["Axes", "Damage −", "Damage −", "Save", "Back"]);

    ana.press_all(&["Heroes", "New hero", "Warrior"]);
    ana.fill("Name", "Iracema");
    ana.press_all(&["Vitality −", "Língua de Sogra", "Save", "Back", "Back"]);

    ana.press("Maps");
    ana.fill("Name", "Duck Pond");
    ana.press("Shallows");
    ana.click_at(ana.scene::<MapBuilder>().point_of(Hex::from_cell(10, 3)));
    ana.press_all(&["Save", "Back"]);
}

#[test]
fn a_hero_a_weapon_and_a_map_are_made_taken_to_a_friend_and_the_experience_is_spent() {
    let homes = [home(), home()];
    let [mut ana, mut joao] = homes.each_ref().map(|home| start(Language::English, home.path()));
    forge_a_weapon_build_a_hero_and_draw_a_map(&mut ana);

    open_a_room(&mut ana);
    ana.pick("Map", "Duck Pond (yours)");
    ana.pick("Cap", "Teams of 80 points (1 hero)");
    joao.press("Play online");
    joao.choose("Join");
    joao.fill("Your name", "João");
    joao.fill("Link", &ana.copy("Copy link"));
    joao.press("Join the room");
    ana.until(|ana| ana.shows("Teams of 80 points (1 hero)") && ana.offers("Ready"));
    joao.until(|joao| {
        joao.shows("Teams of 80 points (1 hero)") && joao.offers("Ana's veterans and forged items")
    });
    joao.press("Ana's veterans and forged items");
    assert!(joao.shows("Língua de Sogra"));
    joao.press_all(&["Close", "Keep this map"]);
    let [drawn, kept] =
        homes.each_ref().map(|it| Shelf::Maps.read(it.path(), parse_map).0.remove(0).value);
    assert!(drawn == kept && kept.terrain(Hex::from_cell(10, 3)).unwrap().as_str() == "shallows");

    let mut players = [ana, joao];
    for label in ["Ready", "Begin battle"] {
        for player in &mut players {
            player.until(|player| player.offers(label));
            player.press(label);
        }
    }
    let view = battle(&players[0]).unwrap().view();
    let (hero, weapon) = (&view.units()[0], view.units()[0].worn.weapon.unwrap());
    assert_eq!(
        (&*hero.name, view.content().items[&weapon].name.as_deref()),
        ("Iracema", Some("Língua de Sogra"))
    );
    assert!((0..200).any(|turn| !play_a_turn(&mut players[turn % 2], Side::ALL[turn % 2])));

    let [mut ana, _joao] = players;
    ana.until(|ana| ana.shows("the dice were as promised") && ana.shows("Level up"));
    ana.press_all(&["Main menu", "Heroes", "Edit and level up", "Level up", "Second wind", "Save"]);
    let [grown] = Roster::load(homes[0].path()).members.try_into().unwrap();
    assert_eq!((u8::from(grown.level()), grown.hero.character.talents.len()), (2, 1));
    assert_eq!(grown.hero.receipts[0].map, "Duck Pond");
}

#[test]
fn two_clicks_start_a_battle_and_one_goes_on_with_it() {
    let home = home();
    let clicks = [
        (Language::English, ["Quick battle", "Begin battle"].as_slice()),
        (Language::Portuguese, &["Continuar"]),
    ];
    for (language, labels) in clicks {
        let mut player = start(language, home.path());
        player.press_all(labels);
        let battle: &Battle = player.scene();
        assert!(battle.commander().is_some());
        assert_eq!(battle.view().turn().round, 1);
    }
}

#[test]
fn closing_the_window_warns_only_a_host_with_a_room_open() {
    let home = home();
    let mut host = start(Language::English, home.path());
    assert!(host.0.state_mut().may_close());
    open_a_room(&mut host);
    assert!(!host.0.state_mut().may_close());
    host.until(|host| host.try_scene::<QuitWarning>().is_some());
    host.press("No");
    host.until_it_shows("Your team");
}

#[test]
fn a_file_that_is_dropped_on_the_menu_opens_in_its_builder() {
    let home = home();
    let mut player = start(Language::English, home.path());
    player.drop_file(&home.path().join("online.toml"));
    assert!(player.shows("has no builder"));
    player.drop_file(Path::new("games/tactics/files/maps/old-keep.toml"));
    assert_eq!(player.scene::<MapBuilder>().map().unwrap().name, "Old Keep");
}

#[test]
fn portuguese_has_all_that_english_has() {
    assert_eq!(translation_gaps(&MESSAGES), [""; 0]);
}

#[test]
fn ladders_is_two_clicks_away_in_a_menu_that_fits() {
    let home = home();
    arena_documents::write_new(&Shelf::Matches.folder(home.path()), "unfinished", "").unwrap();
    let mut player = start(Language::English, home.path());
    assert!(player.offers("Continue"));
    assert!(player.buttons_fit());
    player.press_all(&["Ladders", "Arcade"]);
    let game = player.scene::<arena_kit::Play<arena_ladders_screens::Cabinet>>();
    assert_eq!(game.run().setup().mode, arena_ladders_rules::Mode::Arcade);
}

#[test]
fn windfall_starts_from_a_menu_that_fits_in_both_languages() {
    for (language, play, skip) in
        [(Language::English, "Play", "Skip"), (Language::Portuguese, "Jogar", "Pular")]
    {
        let home = home();
        arena_documents::write_new(&Shelf::Matches.folder(home.path()), "unfinished", "").unwrap();
        let mut player = start(language, home.path());
        assert!(player.buttons_fit());
        player.press_all(&["Windfall", play, skip]);
        assert_eq!(player.scene::<Attempt>().run().setup().level, *Place::default().level());
    }
}

#[test]
fn a_stage_that_is_dropped_on_the_menu_is_received_and_played() {
    let home = home();
    let mut player = start(Language::English, home.path());
    player.drop_file(Path::new("games/platformer/files/stages/caves-1.toml"));
    assert!(home.path().join("windfall/received").is_dir());
    player.press("Play");
    assert_eq!(player.scene::<Attempt>().run().setup().level, *Place::after(4).level());
}

#[test]
fn the_builder_of_a_stage_or_of_a_square_tiled_map_is_the_stage_editor() {
    let home = home();
    let map = home.path().join("ledge.tmx");
    let layer = r#"<layer id="1" name="a" width="2" height="2"><data encoding="csv">0,0,1,1</data></layer>"#;
    let tiles = r#"<tileset firstgid="1" name="a" tilewidth="8" tileheight="8" tilecount="1" columns="1"/>"#;
    let head = r#"<map version="1.10" orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">"#;
    std::fs::write(&map, format!("{head}{tiles}{layer}</map>")).unwrap();
    for (file, name) in
        [(Path::new("games/platformer/files/starter.toml"), "My stage"), (&map, "ledge")]
    {
        let mut player = start(Language::English, home.path());
        super::Blueprint::of(file).unwrap().open(player.cx());
        player.0.run();
        assert_eq!(
            player.scene::<arena_platformer_editor::Editor>().work().unwrap().stage().name,
            name
        );
        assert_eq!(player.shows("There was no start"), name == "ledge");
    }
}
