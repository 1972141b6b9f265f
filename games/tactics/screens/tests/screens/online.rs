//! Several screens in one room, over real sockets on loopback.

use std::net::Ipv4Addr;
use std::path::Path;

use arena_documents::{Overwrite, write_new};
use arena_driver::Driver;
use arena_screen::{Cx, Scene};
use arena_tactics_bots::{Bot, Difficulty};
use arena_tactics_files::{Hero, Member, Receipt, Recording, Roster, Shelf, Trust, save_map};
use arena_tactics_rooms::{Link, draft};
use arena_tactics_screens::{Battle, Online, OnlinePage};
use egui::Key;
use tempfile::{TempDir, tempdir};

use crate::battle::{end_turn, order};
use crate::player::{AtTheBoard, BLUE, RED, files, meadow, open};

/// Stands in for the main menu.
struct Front(Online, bool);

impl Scene for Front {
    fn enter(&mut self, cx: &mut Cx) {
        if !std::mem::replace(&mut self.1, true) {
            self.0.resume(cx);
        }
        cx.push(OnlinePage::new(self.0.clone(), None, cx.home()));
    }

    fn show(&mut self, _: &mut egui::Ui, _: &mut Cx) {}
}

/// A home that hosts on any free port, and has a map small enough to be clear of the panels.
fn home() -> TempDir {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("online.toml"), "format = 'arena-online/1'\nport = 0").unwrap();
    std::fs::create_dir(home.path().join("maps")).unwrap();
    let game = meadow(8, [arena_tactics_files::Player::Human; 2]);
    save_map(&home.path().join("maps/tiny.toml"), &game.recording().setup().map, Overwrite::Refuse)
        .unwrap();
    home
}

fn start(home: &Path) -> Driver {
    open(home, Front(Online::listening_on(Ipv4Addr::LOCALHOST, home), false))
}

/// Opens a room on the small map, and gives its invitation.
fn host(home: &Path) -> (Driver, String) {
    let mut host = start(home);
    host.fill("Your name", "Ana");
    host.press("Open a room");
    host.until_it_shows("Your team");
    host.pick("Map", "Meadow (yours)");
    host.until_it_shows("Meadow");
    let link = host.copy("Copy link");
    assert!(host.shows("works only on this computer"));
    (host, link)
}

/// With no name, the one that the home remembers stands.
fn join(home: &Path, name: &str, link: &str) -> Driver {
    let mut guest = start(home);
    guest.choose("Join");
    if !name.is_empty() {
        guest.fill("Your name", name);
    }
    guest.fill("Link", link);
    guest.press("Join the room");
    guest
}

fn commands(driver: &Driver) -> bool {
    driver.shown_battle().and_then(Battle::commander).is_some()
}

fn get_ready(player: &mut Driver) {
    player.until(|player| player.offers("Ready"));
    player.press("Ready");
}

/// Ana and João, with Ana to play the first turn, and the room's invitation.
fn battle(homes: &[TempDir; 2]) -> ([Driver; 2], String) {
    let (host, link) = host(homes[0].path());
    let mut players = [host, join(homes[1].path(), "João", &link)];
    for player in &mut players {
        get_ready(player);
    }
    for player in &mut players {
        player.until(commands);
        player.press("Begin battle");
    }
    players[0].until(commands);
    (players, link)
}

#[test]
fn two_screens_play_through_the_lobby_to_the_result_and_a_rematch() {
    let homes = [home(), home()];
    let (mut players, _) = battle(&homes);
    let mut advisers = [BLUE, RED].map(|side| Bot::new(Difficulty::Normal, side, 1.into()));
    let is_over = |driver: &Driver| driver.view().outcome().is_some();
    let mut playing = 0;
    loop {
        let player = &mut players[playing];
        player.until(|player| commands(player) || is_over(player));
        if is_over(player) {
            break;
        }
        let advice = advisers[playing].choose(player.view());
        if !order(player, advice) {
            end_turn(player);
            playing = 1 - playing;
        }
    }
    for player in &mut players {
        player.until_it_shows("the dice were as promised");
    }
    let showing = |word| players.each_ref().map(|player| player.shows_exactly(word));
    let ([won, other_won], lost) = (showing("Victory"), showing("Defeat"));
    assert!(won != other_won && lost == [other_won, won]);

    players.iter_mut().for_each(|player| player.press("Rematch"));
    players.iter_mut().for_each(|player| player.until_it_shows("Your team"));
    drop(players);
    let [one, other] =
        homes.each_ref().map(|home| Recording::load(&files(home.path(), "replays")[0]).unwrap());
    assert!(one == other && one.steps().len() > 20);
}

#[test]
fn the_match_goes_on_when_the_host_starts_again() {
    let homes = [home(), home()];
    let ([mut host, mut guest], _) = battle(&homes);
    host.press("Guard");
    host.until(commands);
    let before = host.view().clone();
    drop(host);
    guest.until_it_shows("Reconnecting");

    let mut host = start(homes[0].path());
    host.until_it_shows("Your turn · round 1");
    host.press("Open");
    host.until(commands);
    assert_eq!(*host.view(), before);
    end_turn(&mut host);
    guest.until(|guest| commands(guest) && !guest.shows("Reconnecting"));

    drop((host, guest));
    start(homes[1].path()).until_it_shows("The host is offline");
}

#[test]
fn the_keyboard_starts_on_the_invitation() {
    let home = home();
    let mut host = start(home.path());
    host.fill("Your name", "Ana");
    host.press("Open a room");
    host.until_it_shows("Your team");
    host.key(Key::Tab);
    host.key(Key::Enter);
    assert!(host.shows("works only on this computer"));
}

#[test]
fn a_seat_is_watched_and_moved_by_its_links_and_chat_is_announced() {
    let (homes, others) = ([home(), home()], [home(), home()]);
    let ([mut host, mut guest], _) = battle(&homes);
    guest.press("Chat and players");
    guest.fill("Say something", "olá { $name } <b>");
    guest.key(Key::Enter);
    host.until_it_shows("João: olá { $name } <b>");
    guest.press("Links");
    let [watch, seat] =
        ["Copy a spectator's link", "Copy the link to your seat"].map(|it| guest.copy(it));

    let mut spectator = join(others[0].path(), "Bia", &watch);
    spectator.until(|it| it.shown_battle().is_some_and(|battle| battle.view() == guest.view()));
    assert_eq!(files(others[0].path(), "seats").len(), 0);

    let mut laptop = join(others[1].path(), "João", &seat);
    guest.until_it_shows("another device");
    end_turn(&mut host);
    laptop.until(commands);
    assert!(!commands(&spectator));
}

#[test]
fn a_seat_follows_the_host_to_a_new_address_on_the_players_word() {
    let homes = [home(), home()];
    let ([mut host, guest], link) = battle(&homes);
    drop(guest);
    end_turn(&mut host);
    host.until_it_shows("João is away");

    let mut guest = start(homes[1].path());
    guest.choose("Join");
    guest.fill("Link", &link.replace("127.0.0.1", "localhost"));
    guest.press("Join the room");
    assert!(guest.shows("this link leads to http://localhost"));
    guest.press("Go back to my seat");
    guest.until(commands);
    assert_eq!(guest.view().turn().side, RED);
}

#[test]
fn the_host_lets_a_bot_play_for_someone_who_is_away() {
    let homes = [home(), home()];
    let ([mut host, guest], _) = battle(&homes);
    drop(guest);
    end_turn(&mut host);
    host.press("Chat and players");
    host.until_it_shows("Let a bot play");
    host.key(Key::Escape);
    host.key(Key::B);
    host.press_by_keys("Let a bot play");
    host.until(|host| host.view().turn().round == 2);
}

#[test]
fn a_link_that_does_not_work_says_why_and_leaves_no_seat() {
    let homes = [home(), home()];
    let (mut host, link) = host(homes[0].path());
    let wrong = Link { key: "0".repeat(32).parse().unwrap(), ..link.parse().unwrap() };
    let mut guest = join(homes[1].path(), "João", &wrong.to_string());
    guest.until_it_shows("That link does not open this room");
    guest.press("Back");
    guest.fill("Link", &format!("{wrong}0"));
    assert!(guest.shows("cut short"));

    host.press("Close the room");
    host.press("Yes");
    host.until_it_shows("Open a room");
    drop(host);
    let mut guest = join(homes[1].path(), "", &link);
    guest.until_it_shows("Ask the host to start Arena");
    guest.press("Back");
    assert!(homes.iter().all(|home| files(home.path(), "seats").is_empty()));
}

/// Gives a home a hero of the second level, on that home's own word.
fn self_made_veteran(home: &Path) {
    let mut hero = Hero::new(draft(0, 80).members.remove(0)).unwrap();
    let (character, [game, result]) =
        (hero.character.id.unwrap().to_string(), ["a", "draw"].map(Into::into));
    let receipt = Receipt { character, game, amount: 10, result, ..Receipt::default() };
    hero.collect(&[Roster::seal(home).unwrap().endorse(receipt)]);
    hero.level_up();
    write_new(&Shelf::Characters.folder(home), "hero", &hero.text().unwrap()).unwrap();
}

#[test]
fn a_self_signed_veteran_is_marked_and_counts_in_a_strict_room_only_once_trusted() {
    const SEAL: &str = "João's veterans and forged items";
    let homes = [home(), home()];
    self_made_veteran(homes[1].path());
    let (mut host, link) = host(homes[0].path());
    let mut guest = join(homes[1].path(), "João", &link);
    guest.until(|guest| guest.offers("Ready"));
    host.until(|host| host.offers(SEAL));
    host.press(SEAL);
    assert!(host.shows("Zeferino, level 2") && host.shows("Self-signed"));
    host.press("Close");

    host.toggle("Trusted keys only");
    guest.until(|it| it.shows("comes at level 1 until the host trusts") && it.offers("Ready"));
    host.until(|host| host.offers(SEAL));
    host.press(SEAL);
    host.until_it_shows("does not count here");
    host.press("Trust");
    guest.until(|it| !it.shows("comes at level") && it.offers("Ready"));
    host.until_it_shows("Zeferino, level 2");
    let key = Roster::seal(homes[1].path()).unwrap().signer();
    assert_eq!(Trust::load(homes[0].path()).unwrap().keys, [key]);
}

#[test]
fn a_level_is_taken_in_the_lobby_and_fielded_when_the_cap_has_room() {
    let home = home();
    self_made_veteran(home.path());
    let [Member { path, mut hero, .. }] = Roster::load(home.path()).members.try_into().unwrap();
    hero.character = hero.earlier.remove(0);
    std::fs::write(path, hero.text().unwrap()).unwrap();
    let (mut host, _) = host(home.path());
    host.pick("Cap", "Teams of 80 points (1 hero)");
    host.until_it_shows("/ 80");
    host.press("Level up Zeferino");
    assert!(host.shows("Zeferino comes at level 1."));
    host.pick("Cap", "Teams of 115 points (1 hero)");
    host.until(|host| host.offers("Ana's veterans and forged items") && !host.shows("comes at"));
}

#[test]
fn a_guest_is_sent_away_only_on_the_hosts_word() {
    const KICK: &str = "Send João away. The invitation changes too.";
    let homes = [home(), home()];
    let (mut host, link) = host(homes[0].path());
    let mut guest = join(homes[1].path(), "João", &link);
    host.until(|host| host.offers(KICK));
    host.press_all(&[KICK, "No"]);
    guest.until(|guest| guest.offers("Ready"));
    host.press_all(&[KICK, "Yes"]);
    guest.until(|guest| !guest.shows("Your team"));
}

#[test]
fn someone_who_leaves_before_the_result_holds_up_no_rematch_and_collects_later() {
    let homes = [home(), home()];
    self_made_veteran(homes[1].path());
    let ([mut host, guest], _) = battle(&homes);
    drop(guest);
    host.press("Menu");
    host.press("Resign");
    host.press("Yes");
    host.until_it_shows("João is away");
    host.press("Rematch");
    host.until(|host| host.offers("Go on without them"));
    host.press("Go on without them");
    host.until_it_shows("Your team");

    let mut guest = start(homes[1].path());
    guest.until_it_shows("Open it to collect");
    guest.press("Open");
    guest.until_it_shows("have been given the experience");
    assert_eq!(Roster::load(homes[1].path()).members[0].audit.signers.len(), 2);
}
