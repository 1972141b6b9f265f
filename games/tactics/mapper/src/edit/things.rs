//! Placing, moving and removing what stands on the ground.

use std::collections::BTreeSet;

use arena_hex::Hex;
use arena_tactics_rules::{Id, Loot, Map, Monster, Script, Trigger, When};

use super::{Symmetry, Ware, ware::drop_unused};

/// When monsters and loot appear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wave {
    /// They are there from the start.
    #[default]
    Opening,
    /// They come with the trigger of this index.
    Trigger(usize),
}

/// Something that has been placed, by its index in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Thing {
    Start(usize),
    Hill,
    /// A trigger. Only one with a zone has a hex.
    Trigger(usize),
    Loot(Wave, usize),
    Monster(Wave, usize),
}

/// A script has as many of something as it may: this many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full(pub usize);

impl Wave {
    /// Its monsters and its loot.
    pub fn of(self, script: &Script) -> (&[Monster], &[Loot]) {
        match self {
            Self::Opening => (&script.monsters, &script.loot),
            Self::Trigger(index) => {
                script.triggers.get(index).map_or((&[], &[]), |it| (&it.monsters, &it.loot))
            }
        }
    }

    fn lists(self, script: &mut Script) -> Option<(&mut Vec<Monster>, &mut Vec<Loot>)> {
        match self {
            Self::Opening => Some((&mut script.monsters, &mut script.loot)),
            Self::Trigger(index) => {
                script.triggers.get_mut(index).map(|it| (&mut it.monsters, &mut it.loot))
            }
        }
    }
}

impl Thing {
    /// Where it is, if it is on the map.
    pub fn hex(self, map: &Map) -> Option<Hex> {
        things(map).into_iter().find(|(thing, _)| *thing == self).map(|(_, hex)| hex)
    }

    /// The wave that it is part of.
    pub fn wave(self) -> Wave {
        match self {
            Self::Start(_) | Self::Hill => Wave::Opening,
            Self::Trigger(index) => Wave::Trigger(index),
            Self::Loot(wave, _) | Self::Monster(wave, _) => wave,
        }
    }

    /// The monster that it is, if it is one.
    pub fn monster_mut(self, script: &mut Script) -> Option<&mut Monster> {
        let Self::Monster(wave, index) = self else { return None };
        wave.lists(script)?.0.get_mut(index)
    }

    fn loot_mut(self, script: &mut Script) -> Option<&mut Loot> {
        let Self::Loot(wave, index) = self else { return None };
        wave.lists(script)?.1.get_mut(index)
    }

    /// Puts it on another hex of the map. Of all things, only a start takes its twins along.
    pub fn move_to(self, map: &mut Map, to: Hex, symmetry: Symmetry) -> Option<()> {
        map.terrain(to)?;
        match self {
            Self::Start(index) => place_start(map, index, to, symmetry),
            Self::Hill => map.hill = Some(to),
            Self::Trigger(index) => {
                let When::Zone { hex, .. } = &mut map.script.triggers.get_mut(index)?.when else {
                    return None;
                };
                *hex = to;
            }
            Self::Loot(..) => self.loot_mut(&mut map.script)?.hex = to,
            Self::Monster(..) => self.monster_mut(&mut map.script)?.hex = to,
        }
        Some(())
    }

    /// Changes the item that it is, or that it drops.
    pub fn set_ware(self, script: &mut Script, ware: Option<&Ware>) {
        let id = ware.map(|ware| ware.stock(script));
        if let Some(monster) = self.monster_mut(script) {
            monster.drops = id;
        } else if let Some((loot, id)) = self.loot_mut(script).zip(id) {
            loot.item = id;
        }
        drop_unused(script);
    }

    /// Takes it off the map. A trigger takes all that it brings.
    pub fn remove(self, map: &mut Map) {
        fn take<T>(list: Option<&mut Vec<T>>, index: usize) {
            list.filter(|list| index < list.len()).map(|list| list.remove(index));
        }
        let script = &mut map.script;
        match self {
            Self::Start(index) => take(Some(&mut map.starts), index),
            Self::Hill => map.hill = None,
            Self::Trigger(index) => take(Some(&mut script.triggers), index),
            Self::Loot(wave, index) => take(wave.lists(script).map(|lists| lists.1), index),
            Self::Monster(wave, index) => take(wave.lists(script).map(|lists| lists.0), index),
        }
        drop_unused(script);
    }
}

/// All that has a hex. Of two on one hex, the later is on top.
pub fn things(map: &Map) -> Vec<(Thing, Hex)> {
    let script = &map.script;
    let zones = script.triggers.iter().enumerate().filter_map(|(index, it)| match it.when {
        When::Zone { hex, .. } => Some((Thing::Trigger(index), hex)),
        _ => None,
    });
    let mut all: Vec<_> = zones.chain(map.hill.map(|hex| (Thing::Hill, hex))).collect();
    all.extend(map.starts.iter().enumerate().map(|(index, hex)| (Thing::Start(index), *hex)));
    for wave in (0..script.triggers.len()).map(Wave::Trigger).chain([Wave::Opening]) {
        let (monsters, loot) = wave.of(script);
        all.extend(loot.iter().enumerate().map(|(index, it)| (Thing::Loot(wave, index), it.hex)));
        let monsters = monsters.iter().enumerate();
        all.extend(monsters.map(|(index, it)| (Thing::Monster(wave, index), it.hex)));
    }
    all
}

/// Moves or adds the start of a side, and those of its twins. Nothing changes if two would meet.
pub fn place_start(map: &mut Map, side: usize, hex: Hex, symmetry: Symmetry) {
    let mut places: Vec<_> = map.starts.iter().copied().map(Some).collect();
    for (number, image) in symmetry.numbered_images(map.size(), hex) {
        let twin = side ^ number;
        places.resize(places.len().max(twin + 1), None);
        places[twin] = Some(image);
    }
    let starts: Vec<_> = places.into_iter().flatten().collect();
    if BTreeSet::from_iter(&starts).len() == starts.len() {
        map.starts = starts;
    }
}

/// A monster with nothing special about it.
pub fn monster(kind: Id, hex: Hex) -> Monster {
    Monster { kind, hex, facing: None, lurks: false, leader: false, drops: None }
}

/// Adds a monster to a wave, unless that has one on its hex.
pub fn add_monster(
    script: &mut Script,
    wave: Wave,
    monster: Monster,
    drops: Option<&Ware>,
) -> Result<(), Full> {
    ensure_room(script.all_monsters().count(), Script::MOST_MONSTERS)?;
    let is_free = |list: &&mut Vec<Monster>| list.iter().all(|it| it.hex != monster.hex);
    if let Some(monsters) = wave.lists(script).map(|lists| lists.0).filter(is_free) {
        monsters.push(monster);
        Thing::Monster(wave, monsters.len() - 1).set_ware(script, drops);
    }
    Ok(())
}

/// Adds an item to a wave.
pub fn add_loot(script: &mut Script, wave: Wave, ware: &Ware, hex: Hex) -> Result<(), Full> {
    ensure_room(wave.of(script).1.len(), Script::MOST)?;
    let item = ware.stock(script);
    if let Some((_, loot)) = wave.lists(script) {
        loot.push(Loot { item, hex });
    }
    drop_unused(script);
    Ok(())
}

/// Adds a trigger that does nothing yet, and returns its index.
pub fn add_trigger(script: &mut Script, when: When) -> Result<usize, Full> {
    ensure_room(script.triggers.len(), Script::MOST)?;
    script.triggers.push(Trigger::new(when));
    Ok(script.triggers.len() - 1)
}

/// Removes what is on some hexes and their twins. Triggers stay, as they hold more than shows.
pub fn erase(map: &mut Map, hexes: impl IntoIterator<Item = Hex>, symmetry: Symmetry) {
    let size = map.size();
    let hexes: BTreeSet<_> = hexes.into_iter().flat_map(|hex| symmetry.images(size, hex)).collect();
    // From the end, so that the indices of the rest hold.
    for (thing, hex) in things(map).into_iter().rev() {
        if hexes.contains(&hex) && !matches!(thing, Thing::Trigger(_)) {
            thing.remove(map);
        }
    }
}

fn ensure_room(count: usize, most: usize) -> Result<(), Full> {
    (count < most).then_some(()).ok_or(Full(most))
}
