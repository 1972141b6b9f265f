//! The course of a match: its opening, its turns and its end.

use std::collections::BTreeSet;

use arena_hex::{Direction, Hex};

use super::Referee;
use crate::{
    Alliance, Ending, Event, MARKS_TO_WIN, Mode, Outcome, POINTS_PER_MARK, Service, Side, Stance,
    Turn, Unit, UnitId,
};

/// The mana that a unit regains each turn.
const MANA_PER_TURN: u8 = 1;
/// A match that ends before this round with nobody hurt earns no experience.
const SHORTEST_MATCH: u16 = 3;

impl Referee<'_> {
    /// Stands each team in its zone, facing the hill, the toughest nearest to it.
    pub fn open(&mut self) {
        let (setup, level) = (self.game.setup.clone(), self.game.level().clone());
        let size = level.map().size();
        let middle = Hex::from_cell(size.width() as i32 / 2, size.height() as i32 / 2);
        let centre = level.hill().first().copied().unwrap_or(middle);
        for (side, seat) in setup.sides() {
            let mut places = level.zone(side).to_vec();
            places.truncate(seat.team.members.len());
            places.sort_by_key(|hex| hex.distance(centre));
            let mut units: Vec<Unit> = (UnitId::of(side).zip(&seat.team.members))
                .map(|(id, it)| Unit::new(id, it, (centre, Direction::Up), level.content()))
                .map(|unit| {
                    let figures = setup.crowded(unit.id, unit.figures);
                    Unit { figures, health: figures.health, ..unit }
                })
                .collect();
            units.sort_by_key(|unit| std::cmp::Reverse((unit.figures.armour, unit.health)));
            for (unit, hex) in units.into_iter().zip(places) {
                let unit = Unit { hex, facing: Direction::toward(hex, centre), ..unit };
                self.confide(unit.id, Event::Appeared(unit.into()));
            }
        }
        if level.mode() == Mode::Relic {
            self.repile(centre, |items| items.extend(setup.content.relic()));
        }
        self.scatter(&level.map().script.loot);
        self.announce(Event::TurnBegan(Turn::FIRST));
        self.settle();
    }

    pub(super) fn pass_turn(&mut self) -> Option<()> {
        let (truth, level) = (self.truth(), self.game.level());
        let plays = |turn: &Turn| {
            let has_nothing_to_place = turn.is_deployment() && level.monsters() == Some(turn.side);
            level.sides().any(|it| it == turn.side)
                && !truth.is_defeated(turn.side)
                && !has_nothing_to_place
        };
        let next = truth.turn().following().find(plays);
        match next.filter(|turn| turn.round <= level.layout().last_round) {
            Some(turn) => self.begin(turn),
            None if level.is_quest() => self.end(self.horde(), Ending::Points),
            None => self.end(self.leader(), Ending::Points),
        }
        Some(())
    }

    pub(super) fn resign(&mut self, side: Side) -> Option<()> {
        UnitId::of(side).for_each(|unit| _ = self.fell(unit));
        self.announce(Event::Defeated(side));
        Some(())
    }

    /// Ends the match if it is decided, and passes on the turn of a side that has nobody left.
    pub(super) fn settle(&mut self) {
        while self.truth().outcome().is_none() {
            if self.spring() {
                continue;
            }
            for side in self.game.level().sides() {
                if !self.truth().is_defeated(side) && !self.is_standing(side) {
                    self.announce(Event::Defeated(side));
                }
            }
            if let Some((winner, ending)) = self.decision() {
                self.end(winner, ending);
            } else if self.truth().is_defeated(self.truth().turn().side) {
                self.pass_turn();
            } else {
                break;
            }
        }
    }

    fn is_standing(&self, side: Side) -> bool {
        let is_awaited = self.game.level().monsters() == Some(side) && self.is_more_to_come();
        is_awaited || self.truth().units_of(side).next().is_some()
    }

    /// The monsters' alliance.
    fn horde(&self) -> Option<Alliance> {
        self.game.level().monsters().map(|side| self.game.level().alliance(side))
    }

    fn begin(&mut self, turn: Turn) {
        let new_round = turn.round != self.truth().turn().round;
        let ledger = &mut self.game.ledger;
        if new_round {
            ledger.strikes.clear();
        }
        ledger.rewinds.clear();
        ledger.exposed.retain(|(unit, _)| unit.side() != turn.side);
        self.announce(Event::TurnBegan(turn));
        if turn.is_deployment() {
            return;
        }
        let standing = self.truth().units_of(turn.side).map(|unit| unit.id);
        // A monster that fell as it lurked is struck off that list too.
        let lurking = self.game.ledger.lurking.iter().copied().filter(|it| it.side() == turn.side);
        let due: BTreeSet<UnitId> = standing.chain(lurking).collect();
        due.into_iter().for_each(|unit| _ = self.refresh(unit));
        self.score(turn);
        self.look_afresh();
    }

    fn refresh(&mut self, id: UnitId) -> Option<()> {
        let lurks = self.goes_on_lurking(id);
        let (unit, content) = (self.unit(id)?, self.truth().content());
        let moves_first =
            self.truth().turn() == Turn::FIRST.after(1) && !self.game.level().is_quest();
        let handicap = if lurks {
            u8::MAX
        } else if moves_first {
            content.opening.handicap
        } else {
            0
        };
        let (points, most_mana) =
            (unit.full_points(content).saturating_sub(handicap), unit.figures.mana);
        let drains = unit.conditions(content).map(|(status, it)| (status, it.drain));
        let drains: Vec<_> = drains.filter(|(_, drain)| *drain > 0).collect();
        self.restock(id, |stock| {
            stock.points = points;
            stock.mana = stock.mana.saturating_add(MANA_PER_TURN).min(most_mana);
        });
        self.stand(id, Stance::Ready);
        drains.into_iter().try_for_each(|(status, drain)| self.hurt(id, drain, Some(status)))
    }

    /// A side that starts its turn on the hill, with no enemy on it, earns its alliance a mark.
    fn score(&mut self, turn: Turn) {
        let (truth, level) = (self.truth(), self.game.level());
        let on_hill = |unit: &Unit| level.hill().contains(&unit.hex);
        let holds =
            truth.units_of(turn.side).any(on_hill) && !truth.enemies_of(turn.side).any(on_hill);
        if holds && level.monsters() != Some(turn.side) {
            let alliance = level.alliance(turn.side);
            self.announce(Event::Scored {
                alliance,
                marks: truth.marks(alliance).saturating_add(1),
            });
        }
    }

    fn decision(&self) -> Option<(Option<Alliance>, Ending)> {
        let (truth, level) = (self.truth(), self.game.level());
        // Between rival teams, monsters are only a hazard.
        let rivals = if level.is_quest() { level.sides().count() } else { level.seats().count() };
        let standing = Side::ALL.into_iter().take(rivals).filter(|side| !truth.is_defeated(*side));
        let standing = standing.map(|side| level.alliance(side));
        let has_an_errand = level.is_quest() && level.mode() != Mode::Skirmish;
        let first = standing.clone().next();
        let is_on_an_errand = has_an_errand && standing.clone().any(|it| Some(it) != self.horde());
        if !is_on_an_errand && standing.clone().all(|it| Some(it) == first) {
            return Some((first, Ending::LastStanding));
        }
        let at_home =
            |it: &&Unit| it.figures.has_relic && level.zone(it.id.side()).contains(&it.hex);
        match level.mode() {
            Mode::Skirmish => None,
            Mode::Hill => (level.alliances().find(|it| truth.marks(*it) >= MARKS_TO_WIN))
                .map(|holder| (Some(holder), Ending::Hill)),
            Mode::Relic => (truth.units().iter().find(at_home))
                .map(|bearer| (Some(self.alliance_of(bearer.id)), Ending::Relic)),
        }
    }

    fn points(&self, alliance: Alliance) -> u16 {
        let truth = self.truth();
        let everyone = truth.units().iter().chain(truth.fallen().map(|fallen| &*fallen.unit));
        let own = |unit: &&Unit| self.alliance_of(unit.id) == alliance;
        let full: u32 = everyone.filter(own).map(|unit| u32::from(unit.figures.health)).sum();
        let left: u32 = truth.units().iter().filter(own).map(|unit| u32::from(unit.health)).sum();
        let health = (100 * left).checked_div(full).unwrap_or(0).min(100) as u16;
        health + POINTS_PER_MARK * u16::from(truth.marks(alliance))
    }

    /// The standing alliance of teams with more points than any other.
    pub(super) fn leader(&self) -> Option<Alliance> {
        let alliances = || self.truth().units().iter().map(|unit| self.alliance_of(unit.id));
        let standing = || alliances().filter(|it| Some(*it) != self.horde());
        let best = standing().max_by_key(|alliance| self.points(*alliance))?;
        standing().all(|it| it == best || self.points(it) < self.points(best)).then_some(best)
    }

    pub(super) fn end(&mut self, winner: Option<Alliance>, ending: Ending) {
        if winner.is_some() && winner != self.horde() {
            self.celebrate();
        }
        let has_bled = self.game.ledger.deeds.values().any(|deeds| deeds.damage > 0);
        let was_fought = has_bled || self.truth().turn().round >= SHORTEST_MATCH;
        let services = self.game.setup.characters().map(|(unit, character)| {
            let deeds = self.game.ledger.deeds.get(&unit).copied().unwrap_or_default();
            let has_won = winner == Some(self.alliance_of(unit));
            Service {
                unit,
                name: character.name.clone(),
                class: character.class,
                colours: character.colours,
                worn: character.worn,
                damage: deeds.damage,
                healing: deeds.healing,
                felled: deeds.felled,
                survived: self.unit(unit).is_some(),
                experience: if was_fought { deeds.experience(has_won) } else { 0 },
            }
        });
        let (points, services) = (Alliance::ALL.map(|it| self.points(it)), services.collect());
        self.announce(Event::Ended(Outcome { winner, ending, points, services }));
    }
}
