//! Doors, edges, checkpoints, lives, and the flaws that keep a stage from being played.

use arena_tiles::Cell;

use crate::*;

#[test]
fn each_edge_can_lead_to_the_next_section() {
    let exits = [
        ("right", "0.|##", "40 right"),
        ("left", ".0|##", "40 left"),
        ("down", "0", "40"),
        ("up", "0|#", "40 jump"),
    ];
    for (edge, rows, steps) in exits {
        let first = format!("exit = '{edge}'");
        let mut trial =
            Trial::new(sections(&[(&first, rows), ("arrival = 2", "1..2....|########")], ""));
        let script: Script = steps.parse().unwrap();
        let held = script.after(0).unwrap();
        (0..60).for_each(|_| {
            if trial.game.section == 0 {
                trial.tick(held)
            }
        });
        assert_eq!((trial.game.section, trial.hero().feet()), (1, Point::new(112, 32)), "{edge}");
    }
}

#[test]
fn an_edge_that_is_no_exit_is_a_wall_or_a_pit() {
    let mut trial = Trial::of_rows("0...|##", "");
    assert_eq!(trial.play("30 left")[29].x, 0);
    trial.until("right", Game::is_dead);
    trial.play("600");
    assert!(trial.game.is_dead() && trial.game.outcome().is_none());
}

#[test]
fn a_locked_door_takes_the_key_of_its_colour_and_then_stays_open() {
    let legend = "d = { kind = 'door', to = 1, lock = 'red' }, b = 'door', g = 'key', \
                  r = { kind = 'key', colour = 'red' }";
    let mut trial = Trial::new(sections(&[("", "0gdr.|#####"), ("", "1b.|###")], legend));
    let enter = |trial: &mut Trial, column| {
        trial.walk_to(column);
        trial.play("1 up, 20");
        trial.game.section
    };
    assert_eq!(enter(&mut trial, 2), 0);
    trial.walk_to(3);
    assert_eq!([2, 1, 2].map(|column| enter(&mut trial, column)), [1, 0, 1]);
    assert_eq!(trial.game.memory.inventory.keys, [1, 0, 0, 0, 0, 0]);
}

#[test]
fn a_whirl_on_an_entrance_does_not_send_the_hero_straight_back() {
    let mut stage = stage("0w...1..|########", "w = { kind = 'whirl', to = 1 }");
    stage.sections[0].elements.push(Element::new(Kind::named("whirl").unwrap(), Cell::new(5, 0)));
    let mut trial = Trial::new(stage);
    trial.play("10 right, 100");
    assert_eq!((trial.hero().centre().cell().x, trial.times(Event::Departed)), (5, 1));
}

#[test]
fn a_death_goes_back_to_the_checkpoint_and_keeps_the_treasures() {
    let legend = "k = 'key', c = 'checkpoint', o = 'dewdrop', b = 'blossom'";
    let mut trial = Trial::of_rows("0kckob......|######", legend);
    trial.until("right", Game::is_dead);
    trial.play("30, 1 jump");
    let game = &trial.game;
    assert_eq!((trial.hero().centre().cell().x, game.memory.inventory.keys[0]), (2, 1));
    assert_eq!(game.tally, Tally { dewdrops: 1, deaths: 1 });
    assert!(game.found.has(trial.setup.level.blossoms()[0]));
    assert_eq!(["key", "dewdrop", "blossom"].map(|kind| trial.count(kind)), [1, 0, 0]);
}

#[test]
fn lives_come_from_sprouts_and_dewdrops_and_the_last_ends_the_run() {
    let rows = format!("0s{}......|{}", "o".repeat(20), "#".repeat(22));
    let level = Level::new(stage(&rows, "s = 'sprout', o = { kind = 'dewdrop', size = 'large' }"));
    let mut trial = Trial::of(Setup::classic(level.unwrap(), 1));
    let lives = [0; 3].map(|_| {
        trial.until("right", Game::is_dead);
        trial.play("30, 1 jump");
        trial.game.lives
    });
    assert_eq!((lives, trial.game.outcome()), ([2, 1, 0].map(Some), Some("lost")));
}

#[test]
fn a_goal_wins_a_sign_is_read_and_false_walls_are_secrets() {
    let secret = "secret = '..##.#'";
    let legend = "s = { kind = 'sign', text = 'Hello' }, g = 'goal'";
    let mut trial = Trial::new(sections(&[(secret, "0s......g|#########")], legend));
    assert_eq!(trial.game.sign(&trial.setup.level).map(|it| it.args.text("text")), Some("Hello"));
    trial.until("right", |game| game.outcome() == Some("won"));
    assert_eq!((trial.times(Event::FoundSecret), trial.setup.level.secrets()), (2, 2));
    assert_eq!(trial.game.sign(&trial.setup.level), None);
}

#[test]
fn a_door_to_nowhere_or_a_bad_argument_is_refused_with_its_place() {
    let refusal = |kind, name, value: i32| {
        let mut stage = stage("0...|####", "");
        let element = Element::new(Kind::named(kind).unwrap(), Cell::new(3, 0)).with(name, value);
        stage.sections[0].elements.push(element);
        Level::new(stage).unwrap_err().to_string().replace("section 0, cell 3,0: ", "@")
    };
    assert_eq!(
        refusal("door", "to", 9),
        "@this door leads to entrance 9, which the stage does not have"
    );
    assert_eq!(
        refusal("lift", "speed", 0),
        "@the `speed` of this lift must be a whole number from 1 to 16"
    );
    assert_eq!(refusal("lift", "sped", 1), "@`lift` has no argument `sped`; did you mean `speed`?");
}
