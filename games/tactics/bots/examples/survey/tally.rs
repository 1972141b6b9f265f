//! Averages over matches.

use std::collections::BTreeMap;
use std::ops::Add;

use arena_tactics_rules::{
    Content, Ending, Event, Id, Match, Occasion, Report, Side, Using, Viewer,
};

/// A sum and a count for each name in each group.
#[derive(Default)]
pub struct Tally(BTreeMap<(&'static str, String), (u64, u64)>);

impl Add for Tally {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        for ((group, name), (sum, count)) in other.0 {
            self.note(group, &name, sum, count);
        }
        self
    }
}

impl Tally {
    fn note(&mut self, group: &'static str, name: &str, sum: u64, count: u64) {
        let entry = self.0.entry((group, name.to_owned())).or_default();
        *entry = (entry.0 + sum, entry.1 + count);
    }

    fn percent(&mut self, group: &'static str, name: &str, happened: bool) {
        self.note(group, name, 100 * u64::from(happened), 1);
    }

    /// Counts what came of one action of `side`.
    pub fn action(&mut self, game: &Match, side: Side, reports: &[Report]) {
        self.note("play", "actions a turn", 1, (game.turn().side != side).into());
        let met = game.view(side).enemies_of(side).next().is_some();
        if met && !self.0.contains_key(&("result", "contact".to_owned())) {
            self.note("result", "contact", game.turn().round.into(), 1);
        }
        for event in reports.iter().filter_map(|it| it.for_viewer(Viewer::Omniscient)) {
            self.event(event);
        }
    }

    fn event(&mut self, event: &Event) {
        match event {
            Event::Struck(blow) => {
                let hit = blow.verdict.damage().is_some();
                let name = if blow.defence.is_some() { "defended hit %" } else { "ambush hit %" };
                self.percent("play", name, hit);
                self.note("hits taken", &blow.target.to_string(), hit.into(), 0);
                let friendly = blow.attacker.side() == blow.target.side();
                self.percent("play", "friendly fire %", friendly);
            }
            Event::Fell(unit) => {
                let hits = self.0.remove(&("hits taken", unit.to_string())).unwrap_or_default();
                self.note("play", "hits to fall", hits.0, 1);
            }
            Event::Used { using: Using::Ability(id) | Using::Item(id), .. } => {
                self.note("uses", id, 1, 0);
            }
            Event::Used { occasion: Occasion::Guard, .. } => self.note("uses", "guard", 1, 0),
            Event::Used { occasion: Occasion::Parting, .. } => self.note("uses", "parting", 1, 0),
            Event::Handled { handling, .. } => self.note("uses", &format!("{handling:?}"), 1, 0),
            _ => {}
        }
    }

    /// Counts the end of a match in which the counted bot had this seat.
    pub fn result(&mut self, game: &Match, seat: usize, teams: [Id; 2]) {
        let Some(outcome) = game.outcome() else { return };
        let winner = outcome.winner.map(|it| it.index());
        self.percent("result", "wins %", winner == Some(seat));
        self.percent("result", "draws %", winner.is_none());
        self.percent("result", "first seat %", winner == Some(0));
        self.percent("result", "wiped out %", outcome.ending == Ending::LastStanding);
        self.percent("result", "on points %", outcome.ending == Ending::Points);
        self.note("result", "rounds", game.turn().round.into(), 1);
        for (seat, team) in teams.iter().enumerate().filter(|_| teams[0] != teams[1]) {
            self.percent("team wins %", team, winner == Some(seat));
        }
        for service in &outcome.services {
            let deeds = u64::from(service.damage) + u64::from(service.healing);
            self.note("damage and healing", &service.class, deeds, 1);
            self.note("by character", &service.name, deeds, 1);
            self.percent("survives %", &service.class, service.survived);
        }
    }

    /// Prints who won, and how soon, on one line.
    pub fn print_results(&self, title: &str) {
        println!("{title:20}{}", self.line("result"));
    }

    /// Prints one group on one line.
    pub fn print_group(&self, group: &str) {
        println!("{group}: {}", self.line(group));
    }

    /// Prints how the fighting went, and the uses of everything in all the matches together.
    pub fn print_details(mut self, content: &Content) {
        content.abilities.keys().for_each(|id| self.note("uses", id, 0, 0));
        let groups = ["team wins %", "play", "damage and healing", "by character", "survives %"];
        groups.into_iter().chain(["uses"]).for_each(|group| self.print_group(group));
    }

    fn line(&self, group: &str) -> String {
        let entries = self.0.iter().filter(|((it, _), _)| *it == group);
        let figures =
            entries.map(|((_, name), (sum, count))| match (10 * sum).checked_div(*count) {
                Some(tenths) => format!("{name} {}.{}", tenths / 10, tenths % 10),
                None => format!("{name} {sum}"),
            });
        figures.collect::<Vec<_>>().join(", ")
    }
}
