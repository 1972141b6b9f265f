//! A map's script in play: its monsters arriving and waking, and its triggers.

use arena_hex::{Direction, Hex};

use super::Referee;
use crate::{
    Alliance, Audience, Ending, Event, Loot, Monster, Script, Trigger, Unit, UnitId, Viewer, When,
};

/// How far from its hex a monster appears if there is no room nearer.
const ELBOW_ROOM: u8 = 6;
/// How near a lurking monster an enemy may be seen without waking it.
const WAKING_DISTANCE: u32 = 7;

impl Referee<'_> {
    fn script(&self) -> &Script {
        &self.game.level().map().script
    }

    /// Sets off the first trigger that is due, and says whether one was.
    pub(super) fn spring(&mut self) -> bool {
        if self.game.ledger.has_mustered && self.unsprung().next().is_none() {
            return false;
        }
        let level = self.game.level().clone();
        let script = &level.map().script;
        // Nothing can be won or said once every team has fallen.
        if self.truth().units().iter().all(|unit| level.is_monster(unit.id)) {
            return false;
        }
        if !self.truth().turn().is_deployment() && !self.game.ledger.has_mustered {
            self.game.ledger.has_mustered = true;
            self.muster(0, &script.monsters);
        }
        let due = self.unsprung().find_map(|(index, it)| Some((index, self.culprit(it.when)?)));
        let Some((index, culprit)) = due.or_else(|| Some((self.last_resort()?, None))) else {
            return false;
        };
        let trigger = &script.triggers[index];
        self.speak(index, culprit);
        let earlier: usize = script.triggers[..index].iter().map(|it| it.monsters.len()).sum();
        self.muster(script.monsters.len() + earlier, &trigger.monsters);
        self.scatter(&trigger.loot);
        if trigger.wins {
            self.end(culprit.or_else(|| self.leader()), Ending::Quest);
        }
        true
    }

    /// Says what there is to say of the players' winning.
    pub(super) fn celebrate(&mut self) {
        let due = self.unsprung().filter(|(_, trigger)| trigger.when == When::Won);
        for index in due.map(|(index, _)| index).collect::<Vec<_>>() {
            self.speak(index, None);
        }
    }

    pub(super) fn scatter(&mut self, loot: &[Loot]) {
        loot.iter().for_each(|loot| self.repile(loot.hex, |items| items.push(loot.item)));
    }

    /// Whether a unit has come into a zone whose trigger is still to be set off.
    pub(super) fn is_in_a_zone(&self, id: UnitId) -> bool {
        let holds = |unit, when| self.is_intruder(unit, when);
        self.unit(id).is_some_and(|unit| self.unsprung().any(|(_, it)| holds(unit, it.when)))
    }

    /// Whether the monsters' side stays in the match with nobody on the field.
    pub(super) fn is_more_to_come(&self) -> bool {
        !self.game.ledger.has_mustered || self.has_a_goal() || self.next_wave().is_some()
    }

    /// Whether a monster stays put this turn. Once it stirs, it never lurks again.
    pub(super) fn goes_on_lurking(&mut self, id: UnitId) -> bool {
        let is_undisturbed = |unit: &Unit| {
            let mut enemies = self.view_of(id).enemies_of(id.side());
            unit.health == unit.figures.health
                && enemies.all(|enemy| enemy.hex.distance(unit.hex) > WAKING_DISTANCE)
        };
        if self.game.ledger.lurking.contains(&id) && !self.unit(id).is_some_and(is_undisturbed) {
            self.game.ledger.lurking.remove(&id);
        }
        self.game.ledger.lurking.contains(&id)
    }

    fn unsprung(&self) -> impl Iterator<Item = (usize, &Trigger)> {
        let triggers = self.script().triggers.iter().enumerate();
        triggers.filter(|(index, _)| !self.game.ledger.sprung.contains(index))
    }

    fn has_a_goal(&self) -> bool {
        self.unsprung().any(|(_, trigger)| trigger.wins && trigger.when != When::Won)
    }

    /// `Some` if the moment has come, with the alliance that brought it on if one did.
    fn culprit(&self, when: When) -> Option<Option<Alliance>> {
        let truth = self.truth();
        let has_come = match when {
            When::Zone { .. } => {
                let intruder = truth.units().iter().find(|unit| self.is_intruder(unit, when))?;
                return Some(Some(self.alliance_of(intruder.id)));
            }
            When::Round(round) => truth.turn().round >= round,
            When::Cleared => self.is_cleared(),
            When::LeadersFall => {
                let ids = UnitId::of(self.game.level().monsters()?);
                let mut leaders = ids.zip(self.script().all_monsters()).filter(|(_, it)| it.leader);
                leaders.all(|(id, _)| truth.fallen().any(|fallen| fallen.unit.id == id))
            }
            When::Won => false,
        };
        has_come.then_some(None)
    }

    /// With the field cleared and no other goal, the next monsters come at once. Otherwise the
    /// players would be left to wait for a round, or to search for a zone.
    fn last_resort(&self) -> Option<usize> {
        let is_idle = self.game.level().is_quest() && self.is_cleared() && !self.has_a_goal();
        self.next_wave().filter(|_| is_idle)
    }

    /// The first trigger that has monsters still to bring.
    fn next_wave(&self) -> Option<usize> {
        let brings_monsters = |it: &Trigger| !it.monsters.is_empty() && it.when != When::Won;
        self.unsprung().find(|(_, trigger)| brings_monsters(trigger)).map(|(index, _)| index)
    }

    fn is_cleared(&self) -> bool {
        let is_gone = |side| self.truth().units_of(side).next().is_none();
        self.game.ledger.has_mustered && self.game.level().monsters().is_some_and(is_gone)
    }

    fn is_intruder(&self, unit: &Unit, when: When) -> bool {
        let When::Zone { hex, radius } = when else { return false };
        !self.truth().turn().is_deployment()
            && !self.game.level().is_monster(unit.id)
            && unit.hex.distance(hex) <= radius.into()
    }

    /// What one alliance set off, only it hears.
    fn speak(&mut self, trigger: usize, culprit: Option<Alliance>) {
        self.taught = true;
        self.game.ledger.sprung.insert(trigger);
        let own = |alliance| Audience::from(Viewer::Omniscient) | alliance;
        self.tell(culprit.map_or(Audience::EVERYONE, own), Event::Sprung(trigger));
    }

    /// Brings on monsters, the first of which is number `first` in the script.
    fn muster(&mut self, first: usize, monsters: &[Monster]) -> Option<()> {
        let side = self.game.level().monsters().filter(|it| !self.truth().is_defeated(*it))?;
        for (id, monster) in UnitId::of(side).skip(first).zip(monsters) {
            self.summon(id, monster);
        }
        Some(())
    }

    fn summon(&mut self, id: UnitId, monster: &Monster) -> Option<()> {
        let (truth, level) = (self.truth(), self.game.level());
        let is_in_a_home = |hex: &Hex| level.sides().any(|side| level.zone(side).contains(hex));
        // A unit may still be placed anywhere in its zone.
        let is_reserved = |hex: &Hex| truth.turn().is_deployment() && is_in_a_home(hex);
        let room =
            monster.hex.area(ELBOW_ROOM).find(|hex| truth.is_free(*hex) && !is_reserved(hex));
        let hex = room.unwrap_or(monster.hex);
        let start = *level.map().starts.first()?;
        let facing = monster.facing.unwrap_or(Direction::toward(hex, start));
        let character = self.game.setup.character(id)?;
        let mut unit = Unit::new(id, &character, (hex, facing), level.content());
        // One that arrives in its own side's turn must not strike before anyone could answer.
        unit.stock.iter_mut().for_each(|stock| stock.points = 0);
        self.game.ledger.lurking.extend(monster.lurks.then_some(id));
        self.confide(id, Event::Appeared(unit.into()));
        if room.is_none() {
            // It counts as fallen, or a quest to fell it could never be won.
            self.confide(id, Event::Fell(id));
        }
        self.disclose();
        Some(())
    }
}
