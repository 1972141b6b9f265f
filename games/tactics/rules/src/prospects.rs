//! What a build does in a fight, found by putting it on a field.

use std::sync::Arc;

use arena_hex::{Direction, Hex, Size};

use crate::{
    Alliance, Attributes, Chance, Character, Content, Figures, Id, Layout, Level, Map, Means, Mode,
    Odds, Side, Skill, Unit, UnitId, Using, View, Viewer, Worn,
};

/// How far away a foe stands from someone who shoots or casts.
const SHOOTING_DISTANCE: u8 = 3;

/// How a build fares on open ground, face to face with a standard foe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospects {
    /// Their figures.
    pub figures: Figures,
    /// Attacking with what is in hand.
    pub weapon: Offence,
    /// Attacking with their first harmful spell, if they have one.
    pub spell: Option<Offence>,
    /// That the lightly armed foe's blow does them no harm.
    pub avoid: Chance,
    /// The hexes that they walk in a turn.
    pub walk: u8,
    /// How far they see to the front.
    pub sight: u8,
}

/// What one way of attacking comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offence {
    /// What is attacked with.
    pub using: Using,
    /// Against a swordsman in leather.
    pub light: Odds,
    /// Against one in plate, with a shield.
    pub heavy: Odds,
    /// How many a turn's action points pay for.
    pub each_turn: u8,
    /// How far it reaches.
    pub range: u8,
}

impl Character {
    /// Their prospects, if the content has open ground to try them on.
    pub fn prospects(&self, content: &Content) -> Option<Prospects> {
        let view = &proving_ground(content.with_items(&self.items))?;
        let content = view.content();
        let unit = &stand(self, 0, content)?;
        let is_spell = |using: &Using| {
            let attack = content.ability(*using).and_then(|ability| ability.attack);
            attack.is_some_and(|attack| attack.with == Means::Magic)
        };
        let spell = unit.abilities(content).map(Using::Ability).find(is_spell);
        let foe = stand(&light_foe()?, 1, content)?;
        let hit = view.strike(&foe, content.ability(Using::Weapon)?, unit)?.odds().hit;
        let routes = view.routes_within(unit, unit.full_points(content));
        let walk = routes.goals().map(|hex| hex.distance(unit.hex)).max().unwrap_or(0);
        Some(Prospects {
            figures: unit.figures,
            weapon: offence(view, unit, Using::Weapon)?,
            spell: spell.and_then(|spell| offence(view, unit, spell)),
            avoid: Chance { ways: hit.of - hit.ways, of: hit.of },
            walk: walk.try_into().ok()?,
            sight: view.sight_radius(unit),
        })
    }
}

fn offence(view: &View, unit: &Unit, using: Using) -> Option<Offence> {
    let (content, terms) = (view.content(), view.terms(unit, using).ok()?);
    let against = |foe: Character| {
        let foe = stand(&foe, terms.range.clamp(1, SHOOTING_DISTANCE), content)?;
        Some(view.strike(unit, terms.ability, &foe)?.odds())
    };
    Some(Offence {
        using,
        light: against(light_foe()?)?,
        heavy: against(heavy_foe()?)?,
        each_turn: unit.full_points(content) / terms.points,
        range: terms.range,
    })
}

/// An empty meadow, longer than anyone walks in a turn.
fn proving_ground(content: Content) -> Option<View> {
    let map = Map::filled("Meadow", Size::new(24, 9).ok()?, Id::new("open").ok()?);
    let (causeway, zones, hill) = Default::default();
    let layout = Layout { causeway, zones, hill, last_round: 1 };
    let level =
        Level::from_parts(content.into(), &map, Mode::Skirmish, Alliance::ALL.into(), layout);
    Some(View::new(Arc::new(level.ok()?), Viewer::Omniscient))
}

/// The one who is tried stands at no distance, and foes stand along a line and face them.
fn stand(character: &Character, distance: u8, content: &Content) -> Option<Unit> {
    let onward = Direction::ALL[0];
    let hex = (0..distance).fold(Hex::from_cell(4, 4), |hex, _| hex.step(onward));
    let (side, facing) = if distance == 0 { (0, onward) } else { (1, onward.opposite()) };
    Some(Unit::new(UnitId::of(Side::ALL[side]).next()?, character, (hex, facing), content))
}

fn light_foe() -> Option<Character> {
    let [weapon, armour] = ["short-sword", "leather-armour"].map(|name| Id::new(name).ok());
    Some(Character {
        attributes: Attributes { strength: 12, agility: 12, mind: 10, vitality: 12 },
        skills: [(Skill::Blades, 2)].into(),
        worn: Worn { weapon, armour, shield: None },
        ..Character::new("Foe", Id::new("foe").ok()?)
    })
}

fn heavy_foe() -> Option<Character> {
    let [armour, shield] = ["plate-armour", "kite-shield"].map(|name| Id::new(name).ok());
    let light = light_foe()?;
    Some(Character { worn: Worn { armour, shield, ..light.worn }, ..light })
}
