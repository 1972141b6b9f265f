//! The four fights.

use std::collections::BTreeSet;

use crate::*;

const BOSSES: [&str; 4] = ["boar", "moth", "yeti", "baron"];

fn arena(boss: &str) -> Trial {
    let row = |inside: &str| format!("#{inside:.<23}#|");
    let (air, ground) =
        if boss == "moth" { ("...........B", "0") } else { ("", "0.................B") };
    let rows = [row("").repeat(4), row(air), row("").repeat(6), row(ground)].concat();
    let roof = "#".repeat(25);
    Trial::of_rows(&format!("{roof}|{rows}{roof}"), &format!("B = '{boss}'"))
}

/// Waits, unharmed, for the boss to be dazed, and gives what it threw and the poses that it began.
fn outlast(trial: &mut Trial) -> (BTreeSet<&'static str>, usize) {
    let (mut thrown, mut poses) = (BTreeSet::new(), 0);
    for _ in 0..2000 {
        trial.game.hero.sheltered = 2;
        trial.play("1");
        thrown.extend(trial.game.actors.iter().map(|actor| actor.kind.name));
        let boss = trial.game.boss().expect("a boss");
        poses += usize::from(boss.timer == 1);
        if boss.pose == Pose::Hurt && boss.body.is_grounded {
            return (thrown, poses);
        }
    }
    panic!("the boss is never dazed")
}

#[test]
fn each_boss_has_three_phases_and_falls_to_six_stomps() {
    for name in BOSSES {
        let mut trial = arena(name);
        let mut rounds = Vec::new();
        for health in (0..Actor::BOSS_HEALTH).rev() {
            rounds.push(outlast(&mut trial));
            let rect = trial.actor(name).rect();
            trial.put(Point::new(rect.centre().x, rect.y - 2));
            trial.game.hero.sheltered = 20;
            trial.play("9");
            assert_eq!(trial.actor(name).health, health, "{name}");
        }
        assert!(rounds[1] != rounds[3] && rounds[3] != rounds[5], "{name}: {rounds:?}");
        trial.game.hero.sheltered = 200;
        trial.until("", |game| game.phase == Phase::Won);
    }
}

#[test]
fn a_boss_that_is_not_dazed_takes_no_harm_and_each_can_kill() {
    for name in BOSSES {
        let mut trial = arena(name);
        let rect = trial.actor(name).rect();
        let mut shooter = trial.clone();
        shooter.put(Point::new(rect.x - 30, rect.bottom() - 10));
        shooter.play("1 action, 20");
        assert_eq!(shooter.actor(name).health, Actor::BOSS_HEALTH);
        trial.until("", Game::is_dead);
    }
}

#[test]
fn nothing_hurts_the_hero_while_a_beaten_boss_falls() {
    let mut trial = street("0.u......B", "u = 'urchin', B = 'boar'");
    let boss = trial.game.actors.last_mut().expect("a boss");
    (boss.pose, boss.health, boss.reeling) = (Pose::Hurt, 0, u8::MAX);
    trial.game.hero.health = 1;
    trial.play("30 right, 90");
    assert_eq!(trial.game.phase, Phase::Won);
}
