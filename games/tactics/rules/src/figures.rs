//! The numbers that follow from a character and what they carry.

use serde::{Deserialize, Serialize};

use crate::{Bonus, Character, Content, Id, Item, ItemKind, Skill, Worn, count};

/// A unit's combat figures before statuses. Whoever sees the unit knows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Figures {
    /// The most health.
    pub health: u8,
    /// The most mana.
    pub mana: u8,
    /// The action points of a turn.
    pub points: u8,
    /// What the load takes off action points and dodging. Both have it taken off already.
    pub burden: u8,
    /// The radius of sight to the front.
    pub sight: u8,
    /// What it adds to the terrain's concealment.
    pub stealth: i8,
    /// The skill with the weapon in hand.
    pub accuracy: u8,
    /// The skill with spells.
    pub magic: u8,
    /// The skill at throwing tools.
    pub throwing: u8,
    /// What it adds to the weapon's damage.
    pub might: i8,
    /// What it adds to the weapon's damage against a target with no defence.
    pub ambush: u8,
    /// What is taken off each hit.
    pub armour: u8,
    /// The roll that gets out of the way of anything.
    pub dodge: u8,
    /// The roll that turns a blow aside, with a weapon for close combat.
    pub parry: Option<u8>,
    /// The roll that stops anything but a blast, with a shield.
    pub block: Option<u8>,
    /// Whether it carries the relic.
    pub has_relic: bool,
}

/// What an attribute adds: one for every two above 10.
fn edge(attribute: u8) -> i32 {
    (i32::from(attribute) - 10).div_euclid(2)
}

fn signed(value: i32) -> i8 {
    value.clamp(i8::MIN.into(), i8::MAX.into()) as i8
}

impl Character {
    /// Their figures with the equipment that they come with.
    pub fn figures(&self, content: &Content) -> Figures {
        if self.items.is_empty() {
            return Figures::of(self, self.worn, &self.pack, content);
        }
        Figures::of(self, self.worn, &self.pack, &content.with_items(&self.items))
    }
}

impl Figures {
    /// The figures of `character` with this equipment, which need not be what they came with.
    pub fn of(character: &Character, worn: Worn, pack: &[Id], content: &Content) -> Self {
        let body = character.attributes;
        let level = |skill| i32::from(character.skill(skill));
        let gear = Gear::new(worn, pack, content);
        let class = content.class(character.class).map(|class| &class.bonus);
        let plus = |field: fn(&Bonus) -> i8| -> i32 {
            gear.bonuses.iter().copied().chain(class).map(|bonus| i32::from(field(bonus))).sum()
        };
        let skill = |skill| {
            let attribute = match skill {
                Skill::Axes | Skill::Maces | Skill::Polearms | Skill::Shield => body.strength,
                Skill::Blades | Skill::Bows | Skill::Thrown | Skill::Stealth => body.agility,
                Skill::Magic => body.mind,
            };
            10 + level(skill) + edge(attribute) + plus(|bonus| bonus.accuracy)
        };
        let defence = |training: i32| count(6 + training + plus(|bonus| bonus.defence));

        let weapon = content.weapon(worn.weapon);
        let parries = worn.weapon.is_some() && !weapon.is_missile();
        let strength = match edge(body.strength) {
            _ if weapon.is_missile() => 0,
            edge if weapon.points < content.combat.heft => edge.min(0),
            edge => edge,
        };
        let burden = ((gear.weight - i32::from(body.strength) + 2) / 3).max(0);
        Self {
            health: count(2 * i32::from(body.vitality) + plus(|bonus| bonus.health)).max(1),
            mana: count((i32::from(body.mind) - 10).max(0) + plus(|bonus| bonus.mana)),
            points: count(10 + edge(body.vitality) - burden + plus(|bonus| bonus.points)),
            burden: count(burden),
            sight: count(6 + edge(body.mind).max(0) / 2 + plus(|bonus| bonus.sight)),
            stealth: signed((level(Skill::Stealth) + 1) / 2 + plus(|bonus| bonus.stealth)),
            accuracy: count(skill(weapon.group)),
            magic: count(skill(Skill::Magic) + plus(|bonus| bonus.magic)),
            throwing: count(skill(Skill::Thrown)),
            might: signed(strength + plus(|bonus| bonus.damage)),
            ambush: count(plus(|bonus| bonus.ambush)),
            armour: count(plus(|bonus| bonus.armour)),
            dodge: defence(edge(body.agility) - burden),
            parry: parries.then(|| defence((level(weapon.group) + 1) / 2)),
            block: gear.block.map(|block| defence(i32::from(block) + level(Skill::Shield) / 2)),
            has_relic: pack.iter().any(|item| content.is_relic(*item)),
        }
    }
}

/// What a unit's equipment comes to.
struct Gear<'a> {
    weight: i32,
    bonuses: Vec<&'a Bonus>,
    block: Option<u8>,
}

impl<'a> Gear<'a> {
    fn new(worn: Worn, pack: &[Id], content: &'a Content) -> Self {
        let item = |id: Id| content.items.get(&id);
        let carried = worn.items().chain(pack.iter().copied()).filter_map(item);
        // With both hands on the weapon, the shield hangs on the back.
        let shield = worn.shield.filter(|_| !content.weapon(worn.weapon).two_handed);
        // A second of the same trinket adds only weight.
        let kinds = pack.iter().enumerate().filter(|(index, id)| !pack[..*index].contains(id));
        let trinkets = kinds.filter_map(|(_, id)| item(*id)).filter(|item| !item.is_wearable());
        let in_use = Worn { shield, ..worn }.items().filter_map(item).chain(trinkets);
        Self {
            weight: carried.map(|item| i32::from(item.weight)).sum(),
            bonuses: in_use.map(|item| &item.bonus).collect(),
            block: match shield.and_then(item) {
                Some(Item { kind: ItemKind::Shield(block), .. }) => Some(*block),
                _ => None,
            },
        }
    }
}
