//! The weights and the budget of the hard bot.

use arena_tactics_rules::{Mode, Side, View};
use serde::Deserialize;

use crate::judge::{Worth, share};

/// How the hard bot weighs things, and how long it thinks. A worth of 100 is one point of health.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Doctrine {
    /// The nodes of a turn. Once they are spent, it finishes the turn as `normal` would.
    pub nodes: u32,
    /// How many guesses it makes at where the hidden enemies are.
    pub guesses: u8,
    /// How many of a unit's goes it keeps, for each target and each degree of caution.
    pub breadth: u8,
    /// The worth of a unit's being able to act, on top of its health.
    pub life: Worth,
    /// The percentage for which that counts in one of the side's own.
    pub loyalty: i32,
    /// The worth of the square root of a unit's health, which makes wounds count as they add up.
    pub vigour: Worth,
    /// The percentage for which a unit's firepower scales those two.
    pub firepower: i32,
    /// The percentage of the enemy's reply that counts against the harm done now.
    pub caution: i32,
    /// The percentage that each round without an attack adds to its boldness.
    pub impatience: i32,
    /// The percentage of an attack that counts when the enemy must first find its victim.
    pub unseen: i32,
    /// The percentage of an attack that counts when a friend is in its way.
    pub screened: i32,
    /// The percentage that counts of attacks beyond those that fell a unit. They go to another.
    pub overkill: i32,
    /// The percentage of an enemy's attacks that counts on each friend whom one could catch too.
    pub splash: i32,
    /// The percentage that counts of a guard's attack on an enemy that is expected to come.
    pub guard: i32,
    /// The percentage of that which counts if the enemy could not yet attack when it came.
    pub lure: i32,
    /// The percentage that counts of the attacks of an enemy that is only guessed at.
    pub phantom: i32,
    /// The percentage that counts of attacks on a hidden enemy that a walk may find.
    pub scouting: i32,
    /// The percentage that counts of the attack of an enemy on guard, who may fire at another.
    pub fired_on: i32,
    /// The percentage that counts of a hex's worth, on the way to a fight hand to hand.
    pub close_pull: i32,
    /// The same, to a fight from afar.
    pub far_pull: i32,
    /// The same, to the relic on the ground.
    pub relic_pull: i32,
    /// The same, after an enemy who carries it.
    pub chase_pull: i32,
    /// The same, to a hill that wins.
    pub hill_pull: i32,
    /// The same, to anywhere else.
    pub march_pull: i32,
    /// The percentage that counts of the attacks that a unit is placed to make next turn.
    pub poise: i32,
    /// The percentage that counts of statuses and pushes.
    pub effects: i32,
    /// The same, of conjured terrain.
    pub shelter: i32,
    /// The worth of a point of mana.
    pub mana: Worth,
    /// The worth of a tool.
    pub tool: Worth,
    /// The worth of lighting up a hidden enemy.
    pub reveal: Worth,
    /// The worth of bringing a hidden enemy into sight by walking, while friends can still act.
    pub spotting: Worth,
    /// What it costs for each hex by which two friends end out of touch.
    pub cohesion: Worth,
    /// The percentage that counts of the cover and concealment of a hex, whoever is near.
    pub ground: i32,
    /// The percentage that counts of holding the hill.
    pub hill: i32,
    /// The percentage that each of a rival's marks adds to the pull of a hill that wins.
    pub alarm: i32,
    /// The worth of picking up the relic.
    pub relic: Worth,
    /// The percentage that the relic's bearer counts for.
    pub bearer: i32,
    /// The percentage that is added to those two when the relic is one turn from home.
    /// It falls with the square of the turns.
    pub urgency: i32,
    /// The worth of standing in the way of an enemy who carries the relic.
    pub barring: Worth,
    /// The worth of each action point by which that enemy is slowed.
    pub hobbling: Worth,
}

impl Default for Doctrine {
    fn default() -> Self {
        Self {
            nodes: 1_600_000,
            guesses: 24,
            breadth: 10,
            life: 900,
            loyalty: 130,
            vigour: 430,
            firepower: 60,
            caution: 58,
            impatience: 60,
            unseen: 65,
            screened: 75,
            overkill: 70,
            splash: 38,
            guard: 45,
            scouting: 70,
            fired_on: 90,
            close_pull: 125,
            far_pull: 85,
            relic_pull: 130,
            chase_pull: 250,
            hill_pull: 70,
            march_pull: 120,
            poise: 18,
            effects: 120,
            mana: 40,
            tool: 150,
            reveal: 600,
            spotting: 125,
            cohesion: 8,
            ground: 130,
            hill: 160,
            alarm: 30,
            relic: 300,
            bearer: 300,
            urgency: 150,
            barring: 200,
            hobbling: 250,
            lure: 20,
            phantom: 100,
            shelter: 30,
        }
    }
}

impl Doctrine {
    /// The same for a side that has not attacked for some rounds, or that is losing the hill.
    pub(super) fn emboldened(self, view: &View, side: Side, idle_rounds: u16) -> Self {
        let level = view.level();
        let rivals = level.alliances().filter(|it| *it != level.alliance(side));
        let marks = rivals.map(|it| view.marks(it)).max().filter(|_| level.mode() == Mode::Hill);
        let alarm = self.alarm * i32::from(marks.unwrap_or(0));
        let boldness = 100 + self.impatience * i32::from(idle_rounds);
        Self {
            caution: 100 * self.caution / boldness.max(1),
            guard: 100 * self.guard / (boldness + alarm).max(1),
            hill_pull: share(self.hill_pull, 100 + alarm),
            ..self
        }
    }
}
