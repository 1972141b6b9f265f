//! What keeps a map from being saved or played.

use std::collections::BTreeSet;
use std::sync::Arc;

use arena_hex::Hex;
use arena_screen::Text;
use arena_tactics_files::terrain_at;
use arena_tactics_rules::{Content, Flaw, Layout, Map, ScriptError, Side, UnitId, is_fit_name};

use crate::Trial;
use crate::edit::Thing;

/// Why a map can be neither saved nor played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// It has no name, or one that cannot be shown.
    Name,
    /// It has too few starts.
    Starts,
    /// No team fits round the start of this index.
    NoRoom(usize),
    /// Its script has a fault.
    Script(Flaw),
    /// It is a battle of a campaign, and has nobody to fight.
    NoMonsters,
}

impl Obstacle {
    /// The first obstacle of a map, if it has one.
    pub fn of(map: &Map) -> Option<Self> {
        if !is_fit_name(&map.name) {
            return Some(Self::Name);
        }
        if map.seats().is_empty() {
            return Some(Self::Starts);
        }
        let flaw = map.script.check(map.size(), Content::built_in()).err();
        flaw.map(Self::Script).or_else(|| crowded_start(map).map(Self::NoRoom))
    }

    /// The same, for a battle of a campaign.
    pub fn of_battle(map: &Map) -> Option<Self> {
        if map.script.has_monsters() { Self::of(map) } else { Some(Self::NoMonsters) }
    }

    /// What is at fault, if it is one thing.
    pub fn thing(&self) -> Option<Thing> {
        match self {
            Self::NoRoom(start) => Some(Thing::Start(*start)),
            Self::Script(flaw) => {
                let index = flaw.field.strip_prefix("triggers.")?.split('.').next()?;
                index.parse().ok().map(Thing::Trigger)
            }
            Self::Name | Self::Starts | Self::NoMonsters => None,
        }
    }

    /// What to do about it, in the player's language.
    pub fn advice(&self, text: &Text) -> String {
        let number = match self.thing() {
            Some(Thing::Start(index) | Thing::Trigger(index)) => index + 1,
            _ => 0,
        };
        let id = match self {
            Self::Name => "mapper-needs-name",
            Self::Starts => "mapper-needs-starts",
            Self::NoRoom(_) => "mapper-needs-room",
            Self::NoMonsters => "mapper-needs-monsters",
            Self::Script(Flaw { cause: ScriptError::NoLeader, .. }) => "mapper-needs-leader",
            Self::Script(Flaw { cause: ScriptError::TooMany(most), .. }) => {
                return text.with("mapper-needs-fewer-items", &[("most", (*most).into())]);
            }
            // No tool makes these.
            Self::Script(flaw) => return format!("{}: {flaw}", flaw.field),
        };
        text.with(id, &[("number", number.into())])
    }
}

/// Laying a match out searches the whole map, so it is tried only if some start is hemmed in.
fn crowded_start(map: &Map) -> Option<usize> {
    let suspect = map.starts.iter().take(*map.seats().end()).position(|it| !is_roomy(map, *it))?;
    let map = Arc::new(map.clone());
    let fails = |sides| {
        let trial = Trial { sides: Some(sides), ..Trial::default() };
        Layout::new(&trial.setup(map.clone(), 0.into())).is_err()
    };
    map.seats().any(fails).then_some(suspect)
}

/// Whether the ground that is joined to a hex would hold every team of a match at once.
fn is_roomy(map: &Map, start: Hex) -> bool {
    let enough = UnitId::PER_SIDE * Side::ALL.len();
    let (mut found, mut waiting) = (BTreeSet::new(), vec![start]);
    while let Some(hex) = waiting.pop().filter(|_| found.len() < enough) {
        if terrain_at(map, hex).is_some_and(|it| it.cost.is_some()) && found.insert(hex) {
            waiting.extend(hex.neighbours());
        }
    }
    found.len() >= enough
}
