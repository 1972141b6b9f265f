//! Playing a battle.

use arena_driver::Driver;
use arena_hex::{Direction, Hex};
use arena_tactics_bots::{Bot, Difficulty};
use arena_tactics_files::{Player, RecordedMatch, Recording};
use arena_tactics_rules::{Action, Aim, Setup, Unit, Using, Viewer, ready_teams};
use arena_tactics_screens::{Battle, Replay, latest_save};
use egui::Key;

use crate::player::{AtTheBoard, BLUE, RED, fight, files, meadow, open};

const AGAINST_A_BOT: [Player; 2] = [Player::Human, Player::Bot(Difficulty::Random)];

fn first_unit(driver: &Driver) -> Unit {
    driver.view().units_of(BLUE).next().unwrap().clone()
}

pub fn end_turn(driver: &mut Driver) {
    driver.press("End turn");
    if driver.shows("End turn?") {
        driver.press("Yes");
    }
}

/// Gives an order by mouse. Says whether the mouse can give it.
pub fn order(driver: &mut Driver, action: Action) -> bool {
    let view = driver.view().clone();
    let Some(unit) = action.unit().and_then(|unit| view.unit(unit)) else { return false };
    driver.press(&unit.name);
    match action {
        Action::Walk { to, .. } => driver.click(to),
        Action::Guard { .. } => driver.press("Guard"),
        Action::Turn { facing, .. }
            if view.level().map().size().contains(unit.hex.step(facing)) =>
        {
            driver.press("Turn");
            driver.click(unit.hex.step(facing));
        }
        Action::Use { using, aim, .. } => {
            let id = match using {
                Using::Weapon => format!("item-{}", unit.worn.weapon.unwrap()),
                Using::Ability(id) => format!("ability-{id}"),
                Using::Item(id) => format!("item-{id}"),
            };
            let label = driver.cx().text.get(&id);
            driver.press(&label);
            if view.content().ability(using).unwrap().aim != Aim::User {
                driver.click(aim);
            }
        }
        _ => return false,
    }
    true
}

#[test]
fn a_match_is_played_to_its_result_by_clicks_and_watched_again() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = fight(home.path(), meadow(8, AGAINST_A_BOT));
    driver.press("Begin battle");
    let mut adviser = Bot::new(Difficulty::Normal, BLUE, 1.into());
    let mut given = Vec::new();
    while driver.view().outcome().is_none() {
        let advice = adviser.choose(driver.view());
        if order(&mut driver, advice) { given.push(advice) } else { end_turn(&mut driver) }
    }
    assert!(driver.shows("Victory") && driver.shows("Blue wins"));

    driver.press("Watch the replay");
    assert_eq!(driver.scene::<Replay>().view().outcome().unwrap().winner.map(u8::from), Some(1));

    drop(driver);
    assert_eq!(files(home.path(), "matches"), [] as [std::path::PathBuf; 0]);
    let record = Recording::load(&files(home.path(), "replays")[0]).unwrap();
    let played = record.steps().iter().map(|step| step.action);
    let own: Vec<_> = played.filter(|it| it.unit().is_some_and(|it| it.side() == BLUE)).collect();
    assert_eq!(own, given);
    assert_eq!(record.rerun(), Ok(()));
}

#[test]
fn pointing_at_an_enemy_explains_the_odds_and_one_click_walks_up_and_attacks() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = fight(home.path(), meadow(5, [Player::Human; 2]));
    driver.press_all(&["I am ready", "Begin battle", "I am ready", "Begin battle", "I am ready"]);
    let (warrior, view) = (first_unit(&driver), driver.view().clone());
    let far = view.enemies_of(BLUE).filter(|enemy| enemy.hex.distance(warrior.hex) > 1);
    let mut plans =
        far.filter_map(|it| Some((it, view.approach(&warrior, Using::Weapon, it.hex)?)));
    let (enemy, plan) = plans.find(|(_, plan)| plan.route.provokes.is_empty()).unwrap();

    driver.point_at_hex(enemy.hex);
    assert!(driver.shows(&format!("To hurt {}", enemy.name)));
    assert!(driver.shows_exactly(&format!("{}%", plan.preview.strikes[0].odds().hit.percent())));

    // Choosing the next unit on the way must not call the attack off.
    driver.press_on(enemy.hex);
    driver.key(Key::Tab);
    assert_eq!(Some(&first_unit(&driver).hex), plan.route.steps.last());
    driver.point_at_hex(warrior.hex);
    assert!(driver.shows(&format!("{} attacks {}", warrior.name, enemy.name)));
}

#[test]
fn the_curtain_hides_the_board_between_people() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = fight(home.path(), meadow(30, [Player::Human; 2]));
    for (side, name) in [(BLUE, "Blue"), (RED, "Red")] {
        assert!(driver.shows(&format!("{name}'s turn")) && !driver.shows("Battlefield"));
        driver.press("I am ready");
        assert!(driver.shows("Battlefield"));
        assert!(driver.view().units().iter().all(|unit| unit.id.side() == side));
        driver.press("Begin battle");
    }
}

#[test]
fn a_battle_that_is_cut_off_goes_on_from_its_last_action() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = fight(home.path(), meadow(8, AGAINST_A_BOT));
    assert_eq!(latest_save(home.path()), None);
    driver.press("Begin battle");
    driver.press("Guard");
    let before = driver.view().clone();
    drop(driver);

    let battle = Battle::resume(&latest_save(home.path()).unwrap(), home.path()).unwrap();
    let driver = open(home.path(), battle);
    assert_eq!(*driver.view(), before);
    assert_eq!(driver.scene::<Battle>().commander(), Some(BLUE));
}

#[test]
fn a_save_that_fails_is_reported_and_not_left_without_asking() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("matches"), "in the way of the folder").unwrap();
    let mut driver = fight(home.path(), meadow(8, AGAINST_A_BOT));
    driver.press("Begin battle");
    driver.press("Menu");
    assert!(driver.shows("could not be saved") && !driver.shows("saved after every action"));
    driver.press("Main menu");
    driver.press("No");

    std::fs::remove_file(home.path().join("matches")).unwrap();
    driver.press("Guard");
    driver.press("Menu");
    assert!(driver.shows("saved after every action"));
}

#[test]
fn the_keyboard_alone_guards_undoes_walks_and_turns() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = fight(home.path(), meadow(30, AGAINST_A_BOT));
    driver.key(Key::T);
    let before = first_unit(&driver);
    driver.key(Key::G);
    assert_eq!(first_unit(&driver).points(), 0);
    driver.key(Key::Z);
    assert_eq!(first_unit(&driver), before);

    for key in [Key::ArrowRight, Key::ArrowRight, Key::Space] {
        driver.key(key);
    }
    assert_eq!(first_unit(&driver).hex, Hex::from_cell(before.hex.x() + 2, before.hex.row()));
    for key in [Key::F, Key::ArrowUp, Key::Space] {
        driver.key(key);
    }
    assert_eq!(first_unit(&driver).facing, Direction::Up);
}

#[test]
fn a_mouse_that_lies_idle_gives_the_keyboard_no_order() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = fight(home.path(), meadow(30, AGAINST_A_BOT));
    driver.key(Key::T);
    let (before, hex) = (driver.view().clone(), first_unit(&driver).hex);
    let ahead =
        |cells| driver.scene::<Battle>().point_of(Hex::from_cell(hex.x() + cells, hex.row()));
    [ahead(2), ahead(3)].into_iter().for_each(|point| driver.point_at(point));
    for key in [Key::ArrowUp, Key::Tab, Key::Enter] {
        driver.key(key);
    }
    assert_eq!(driver.view().units(), before.units());
}

#[test]
fn the_keyboard_is_told_what_it_aims_and_drops_nothing_by_a_second_press() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = fight(home.path(), meadow(30, AGAINST_A_BOT));
    driver.key(Key::T);
    assert!(!driver.shows("Damage"));
    driver.key(Key::Num1);
    assert!(driver.shows("Damage"));

    let before = first_unit(&driver);
    driver.key(Key::I);
    assert!(driver.offers("Drop"));
    driver.key(Key::Enter);
    assert!(!driver.offers("Drop") && first_unit(&driver) == before);
}

#[test]
fn an_item_is_dropped_and_picked_up_in_the_pack() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = fight(home.path(), meadow(30, AGAINST_A_BOT));
    driver.press("Begin battle");
    let carries_one = |unit: &&Unit| unit.pack().len() == 1;
    let unit = driver.view().units_of(BLUE).find(carries_one).unwrap().clone();
    driver.press_all(&[&*unit.name, "Pack", "Drop"]);
    assert_eq!(driver.view().pile(unit.hex), unit.pack());
    driver.press("Pick up (2)");
    assert_eq!(driver.view().unit(unit.id).unwrap().pack(), unit.pack());
}

#[test]
fn a_replay_steps_both_ways_through_anyones_eyes() {
    let mut game = meadow(30, AGAINST_A_BOT);
    for (side, action) in [(BLUE, "end"), (RED, "end"), (BLUE, "turn a1 4"), (BLUE, "resign a")] {
        game.act(side, &action.parse().unwrap()).unwrap();
    }
    let home = tempfile::tempdir().unwrap();
    let mut driver = open(home.path(), Replay::new(game.recording().clone()));
    let view = |driver: &Driver| driver.scene::<Replay>().view().clone();
    assert_eq!(view(&driver), game.recording().final_view(Viewer::Omniscient));

    driver.press("Step back");
    assert_eq!(view(&driver).units()[0].facing, Direction::DownLeft);
    driver.press("Step back");
    assert_ne!(view(&driver).units()[0].facing, Direction::DownLeft);
    driver.choose("Red");
    assert!(view(&driver).units().iter().all(|unit| unit.id.side() == RED));
    // Red never saw the turn, so one step goes past it.
    driver.press("Step forward");
    assert!(view(&driver).outcome().is_some());
}

#[test]
fn impatient_taps_neither_lift_the_curtain_nor_give_an_order() {
    let home = tempfile::tempdir().unwrap();
    let tap_through = |driver: &mut Driver| {
        driver.0.key_press(Key::T);
        for _ in 0..60 {
            driver.0.step();
            driver.0.key_press(Key::Space);
        }
        driver.0.run();
    };
    let mut driver = fight(home.path(), meadow(30, [Player::Human; 2]));
    driver.press("I am ready");
    tap_through(&mut driver);
    assert!(driver.shows("I am ready"));

    let mut driver = fight(home.path(), meadow(30, AGAINST_A_BOT));
    driver.press("Begin battle");
    let before = first_unit(&driver);
    driver.point_at_hex(before.hex + Direction::DownRight.offset().times(2));
    tap_through(&mut driver);
    assert_eq!((driver.view().turn().round, first_unit(&driver).hex), (2, before.hex));
}

/// Every frame is compared whole, so this covers the board, minimap, log and camera alike.
#[test]
fn what_is_done_in_the_fog_changes_nothing_on_the_other_sides_screen() {
    let frames_after = |hidden: &dyn Fn(&mut Driver)| {
        let home = tempfile::tempdir().unwrap();
        let mut driver = fight(home.path(), meadow(40, [Player::Human; 2]));
        driver.press_all(&[
            "I am ready",
            "Begin battle",
            "I am ready",
            "Begin battle",
            "I am ready",
        ]);
        hidden(&mut driver);
        end_turn(&mut driver);
        // Fading goes by the time of day, which rounds differently in the two runs.
        driver.0.ctx.all_styles_mut(|style| style.animation_time = 0.0);
        driver.0.event(egui::Event::PointerGone);
        driver.0.run();
        driver.0.key_press(Key::Enter);
        let frame = |_| {
            driver.0.step();
            driver.outline()
        };
        let frames: Vec<_> = (0..30).map(frame).collect();
        assert!(driver.shows("Round 1 · Red"));
        frames
    };
    let idle = frames_after(&|_| {});
    let busy = frames_after(&|driver| {
        let warrior = first_unit(driver);
        driver.press("Rally");
        driver.click(Hex::from_cell(warrior.hex.x() + 3, warrior.hex.row()));
        assert_ne!(first_unit(driver).hex, warrior.hex);
    });
    assert!(idle.first() != idle.last());
    assert_eq!(idle.iter().zip(&busy).position(|(idle, busy)| idle != busy), None);
}

#[test]
fn a_bots_win_is_a_defeat_however_many_people_lost() {
    let home = tempfile::tempdir().unwrap();
    let map = arena_tactics_files::find_map("crossroads".as_ref()).unwrap();
    let setup = Setup::free_for_all(map, ready_teams().values().take(3).cloned(), 1.into());
    let players = vec![Player::Human, Player::Human, AGAINST_A_BOT[1]];
    let mut driver = fight(home.path(), RecordedMatch::start(setup, players).unwrap());
    for button in ["I am ready", "Menu", "Resign", "Yes"].repeat(2) {
        driver.press(button);
    }
    assert!(driver.shows("Gold wins") && !driver.shows("Victory"));
}

#[test]
fn the_keys_reach_the_buttons_and_one_press_too_many_resigns_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = fight(home.path(), meadow(8, AGAINST_A_BOT));
    for key in [Key::B, Key::Enter, Key::ArrowDown, Key::ArrowDown, Key::ArrowDown, Key::Enter] {
        driver.key(key);
    }
    assert!(driver.shows("Resign?"));
    driver.key(Key::Enter);
    assert!(!driver.shows("Resign?") && !driver.view().is_defeated(BLUE));
}

#[test]
fn one_who_is_out_is_told_that_the_bots_play_on() {
    let home = tempfile::tempdir().unwrap();
    let map = arena_tactics_files::find_map("crossroads".as_ref()).unwrap();
    let setup = Setup::free_for_all(map, ready_teams().values().take(3).cloned(), 1.into());
    let [human, bot] = [Player::Human, Player::Bot(Difficulty::Normal)];
    let mut game = RecordedMatch::start(setup, vec![human, bot, bot]).unwrap();
    game.act(BLUE, &Action::Resign(BLUE)).unwrap();
    let mut driver = fight(home.path(), game);
    driver.until_it_shows("Defeat");
    assert!(driver.shows("You are out"));
}

#[test]
fn the_curtain_falls_before_the_next_persons_turn_is_announced() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = fight(home.path(), meadow(30, [Player::Human; 2]));
    driver.press_all(&["I am ready", "Begin battle", "I am ready", "Begin battle", "I am ready"]);
    driver.0.key_press(Key::T);
    while driver.shows("Battlefield") {
        assert!(!driver.shows("Red's turn"));
        driver.0.step();
    }
    assert!(driver.shows("Red's turn"));
}

#[test]
fn a_click_far_away_marches_toward_it() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = fight(home.path(), meadow(30, AGAINST_A_BOT));
    driver.press("Begin battle");
    let before = first_unit(&driver);
    let goal = Hex::from_cell(before.hex.x() + 9, 2);
    driver.click(goal);
    assert_eq!(first_unit(&driver).hex.distance(goal), 9 - u32::from(before.points() / 2));
}
