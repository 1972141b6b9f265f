//! How each foe moves, hurts and is beaten.

use crate::*;

/// Drops the hero on an actor.
fn stomp(trial: &mut Trial, kind: &str) {
    let rect = trial.actor(kind).rect();
    trial.put(Point::new(rect.centre().x, rect.y - 4));
    trial.game.hero.body.velocity.y = 8_i16.into();
    trial.play("3");
}

#[test]
fn a_stomp_beats_some_foes_and_is_a_mistake_on_others() {
    let soft =
        ["beetle", "bee", "bat", "wisp", "spitter", "archer", "seeker"].map(|it| (it, (0, 3)));
    let spiny = ["toad", "snapper", "hornet", "urchin", "nettle", "warden"].map(|it| (it, (1, 2)));
    for (kind, outcome) in soft.into_iter().chain(spiny).chain([("guard", (1, 3))]) {
        let mut trial = street("0.......x", &format!("x = '{kind}'"));
        trial.play("2");
        stomp(&mut trial, kind);
        assert_eq!((trial.count(kind), trial.health()), outcome, "{kind}");
    }
}

#[test]
fn each_foe_hurts_a_hero_who_stands_in_its_way() {
    for kind in ["beetle", "guard", "toad", "bee", "wisp", "seeker", "spitter", "warden"] {
        let mut trial = street("0.x", &format!("x = '{kind}'"));
        trial.until("", |game| game.hero.health == 2);
    }
    for (rows, kind) in [("...x|.|.|0|####", "bat"), ("0|=|x", "hornet")] {
        Trial::of_rows(rows, &format!("x = '{kind}'")).until("", |game| game.hero.health == 2);
    }
    street("0.......x", "x = 'archer'").until("", |game| game.hero.health == 2);
    let mut trial = Trial::of_rows("0|.|x|#", "x = 'snapper'");
    for _ in 0..60 {
        trial.put(Point::new(16, 40));
        trial.game.hero.body.velocity.y = 0_i16.into();
        trial.play("1");
    }
    assert_eq!(trial.health(), 2);
}

#[test]
fn a_beetle_turns_at_walls_and_ledges_and_crosses_ramps_unless_it_is_bold() {
    let rows = r"0|#...../#\.x.#|...##########|.";
    let mut trial = Trial::of_rows(rows, "x = 'beetle'");
    let columns = (0..900).map(|_| {
        trial.play("1");
        trial.actor("beetle").rect().centre().cell().x
    });
    assert_eq!(std::collections::BTreeSet::from_iter(columns), (3..12).collect());
    let mut trial = Trial::of_rows(rows, "x = { kind = 'beetle', bold = true }");
    trial.until("", |game| game.actors.is_empty());
}

#[test]
fn a_nettle_loses_its_leaves_first_and_a_warden_its_shields() {
    let mut trial = street("0.......x", "x = 'nettle'");
    for kind in ["leaf", "leaf", "nettle"] {
        stomp(&mut trial, kind);
    }
    assert_eq!((trial.game.actors.len(), trial.health()), (0, 3));

    let mut trial = Trial::of_rows(&under(3, "0.......x|##"), "x = { kind = 'warden', range = 1 }");
    trial.game.memory.inventory.seeds = 30;
    trial.play(&"1 action, 22,".repeat(30));
    trial.play("60");
    assert_eq!(trial.game.actors, []);
}

#[test]
fn only_what_is_near_is_awake_and_what_is_beaten_stays_beaten() {
    let row = format!("0....s{}", ".........u".repeat(20));
    let rows = format!("{row}|.|{}", "#".repeat(210));
    let mut trial = Trial::of_rows(&rows, "s = 'spitter', u = 'scenery'");
    trial.play("1 action, 60");
    assert_eq!(trial.count("spitter"), 0);
    for column in [50, 100, 200, 0] {
        trial.walk_to(column);
        assert!((2..=5).contains(&trial.game.actors.len()), "{:?}", trial.game.actors.len());
    }
    assert_eq!(trial.count("spitter"), 0);
}

#[test]
fn a_foe_that_an_hourglass_has_stopped_takes_a_second_blow() {
    let mut trial = street("0.......x", "x = 'guard'");
    trial.game.stillness = 300;
    for _ in 0..2 {
        stomp(&mut trial, "guard");
        trial.play("30");
    }
    assert_eq!(trial.count("guard"), 0);
}
