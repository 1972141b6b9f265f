//! The search over whole turns. From each of several openings, one unit at a time changes its go
//! for the one that makes the team's turn best, until none can better it.

use std::cmp::Reverse;

use arena_tactics_rules::{Action, View};

use super::forecast;
use super::goes::{Choices, Go};
use super::situation::Situation;
use super::sortie::light_radius;
use crate::judge::{Worth, fighting_range};
use crate::plan::Timing;

/// The pairs of a unit and an enemy that are forecast in a node.
const PAIRS_PER_NODE: usize = 24;

/// The chance, in percent, of finding an enemy at which a walk comes before any deed.
const WORTH_A_LOOK: i32 = 15;

/// A search in progress. It tries every go of one unit at a time.
#[derive(Clone, Debug)]
pub struct Search {
    team: Vec<Choices>,
    /// The turns that are still to be started from.
    openings: Vec<Vec<usize>>,
    /// The go of each unit in the turn that is being bettered.
    picked: Vec<usize>,
    /// The unit to try next, and how many in a row have had nothing better.
    next: usize,
    settled: usize,
    best: (Worth, Vec<usize>),
}

impl Search {
    /// Opens with each unit's own best go, with all on each target, and with none attacking.
    pub fn new(situation: &Situation, team: Vec<Choices>) -> Self {
        let targets = (situation.own..situation.bodies.len()).map(Some).chain([None]);
        let on = |target| {
            let first =
                |it: &Choices| it.goes.iter().position(|go| it.sorties[go.sortie].target == target);
            team.iter().map(|choices| first(choices).unwrap_or(0)).collect()
        };
        let picked = vec![0; team.len()];
        let mut openings: Vec<Vec<usize>> = targets.map(on).filter(|it| *it != picked).collect();
        openings.sort();
        openings.dedup();
        Self { team, openings, best: (Worth::MIN, picked.clone()), picked, next: 0, settled: 0 }
    }

    /// Does the next piece of work and returns its nodes, unless there is none left.
    pub fn work(&mut self, situation: &Situation) -> Option<u32> {
        if self.settled >= self.team.len() {
            (self.picked, self.settled) = (self.openings.pop()?, 0);
        }
        let (unit, held) = (self.next, self.picked[self.next]);
        let goes = self.team[unit].goes.len();
        let (worth, _, Reverse(pick)) = (0..goes)
            .map(|pick| {
                self.picked[unit] = pick;
                (forecast::worth(situation, &self.team, &self.picked), pick == held, Reverse(pick))
            })
            .max()?;
        self.picked[unit] = pick;
        self.settled = if pick == held { self.settled + 1 } else { 1 };
        self.next = (unit + 1) % self.team.len();
        if worth > self.best.0 {
            self.best = (worth, self.picked.clone());
        }
        let pairs = situation.own * situation.worlds.iter().map(|it| it.len() + 2).sum::<usize>();
        Some(1 + (goes * pairs / PAIRS_PER_NODE) as u32)
    }

    /// The actions of the best turn up to the first whose result may change the plan.
    /// Looking comes first and deeds next, so that where the units end is chosen when the dice are known.
    pub fn orders(&self, situation: &Situation) -> Vec<Action> {
        let turn = || self.team.iter().zip(&self.best.1).map(|(it, pick)| (it, it.goes[*pick]));
        let range = |choices: &Choices| {
            situation.view.unit(choices.unit).map(|unit| fighting_range(&situation.view, unit))
        };
        let deeds = |(choices, go): &(&Choices, Go)| choices.sorties[go.sortie].actions.clone();
        let lights = |(choices, go): &(&Choices, Go)| {
            let actions = choices.sorties[go.sortie].actions.iter().map(|(_, action)| *action);
            actions.filter(|_| go.way.is_none()).find(|action| is_light(&situation.view, *action))
        };
        if let Some(light) = turn().find_map(|it| lights(&it)) {
            return vec![light];
        }
        let scouts = turn().filter(|it| deeds(it).is_empty());
        let scouts = scouts.filter_map(|(it, go)| Some((it.posts[go.post].spotting(), go.way?)));
        if let Some((_, walk)) = scouts.max().filter(|(percent, _)| *percent >= WORTH_A_LOOK) {
            return vec![walk];
        }
        let focus = self.focus(situation);
        let first = turn().filter(|it| !deeds(it).is_empty()).min_by_key(|it| {
            let timing = deeds(it).first().map_or(Timing::Last, |(timing, _)| *timing);
            let is_aside = it.0.sorties[it.1.sortie].target.is_some_and(|it| Some(it) != focus);
            (timing, is_aside, it.1.way.is_some(), Reverse(range(it.0)))
        });
        if let Some(first) = first {
            let actions: Vec<Action> =
                deeds(&first).into_iter().map(|(_, action)| action).collect();
            let looks = actions.iter().take_while(|it| matches!(it, Action::Turn { .. })).count();
            return first.1.way.into_iter().chain(actions.into_iter().take(looks + 1)).collect();
        }
        // Those who fight hand to hand lead, and draw the fire of any guard.
        let mut walkers: Vec<_> = turn().collect();
        walkers.sort_by_key(|(choices, _)| range(choices));
        let walks: Vec<Action> = walkers.iter().filter_map(|(_, go)| go.way).collect();
        if !walks.is_empty() {
            return walks;
        }
        let turns = turn().filter(|(_, go)| go.end.turns);
        let turns = turns.map(|(it, go)| Action::Turn { unit: it.unit, facing: go.end.facing });
        let guards =
            turn().filter(|(_, go)| go.end.guards).map(|(it, _)| Action::Guard { unit: it.unit });
        turns.chain(guards).chain([Action::End]).collect()
    }

    /// The enemy that the best turn comes nearest to felling. It is attacked first, so that those
    /// who are meant for others can still make up for a miss.
    fn focus(&self, situation: &Situation) -> Option<usize> {
        let sorties = self.team.iter().zip(&self.best.1);
        let harms = sorties.flat_map(|(it, pick)| &it.sorties[it.goes[*pick].sortie].harms);
        let left = |foe: &usize| {
            let done = harms.clone().filter(|(body, _)| body == foe).map(|(_, harm)| harm.mean);
            situation.bodies[*foe].1.health - done.sum::<i32>()
        };
        let foes = harms.clone().map(|(body, _)| *body).filter(|body| *body >= situation.own);
        foes.min_by_key(left)
    }
}

fn is_light(view: &View, action: Action) -> bool {
    let Action::Use { using, .. } = action else { return false };
    view.content().ability(using).and_then(light_radius).is_some()
}
