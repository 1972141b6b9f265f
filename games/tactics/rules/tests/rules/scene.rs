//! Small set pieces on an open field.
//!
//! Every unit has 20 health, 10 action points, 10 mana, sight 6, accuracy 12 and dodge 8, whatever
//! the game's own formulas are. A step costs 1. Most scenes stand in column 4, where the next hex
//! down (direction 3) has y greater by 2. The zones and the hill are far to the right.

use std::sync::{Arc, LazyLock};

use arena_hex::{Hex, Size};
use arena_tactics_rules::{
    Action, Alliance, Bonus, Character, Content, Figures, ItemKind, Layout, Map, Match, Mode, Seat,
    Setup, Team, UnitId, Verdict, Worn,
};

use crate::battle::{Battle, hex, hexes, id};

pub static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let mut content: Content = toml::from_str(include_str!("content.toml")).unwrap();
    let bare = Figures::of(&adept(), Worn::default(), &[], &content);
    let class = content.classes.get_mut("adept").unwrap();
    class.abilities = content.abilities.keys().copied().collect();
    let up_to = |wanted: i8, figure: u8| wanted - figure as i8;
    class.bonus = Bonus {
        health: up_to(20, bare.health),
        points: up_to(10, bare.points),
        mana: up_to(10, bare.mana),
        sight: up_to(6, bare.sight),
        accuracy: up_to(12, bare.accuracy),
        defence: up_to(8, bare.dodge),
        damage: -bare.might,
        stealth: -bare.stealth,
        ..Bonus::default()
    };
    content.into()
});

pub fn adept() -> Character {
    Character::new("Ada", id("adept"))
}

/// An adept who wears what they can of these items, and carries the rest.
pub fn adept_with<'a>(items: impl IntoIterator<Item = &'a str>) -> Character {
    let mut character = adept();
    for item in items.into_iter().map(id) {
        let place = match CONTENT.items[&item].kind {
            ItemKind::Weapon(_) => Some(&mut character.worn.weapon),
            ItemKind::Armour => Some(&mut character.worn.armour),
            ItemKind::Shield(_) => Some(&mut character.worn.shield),
            _ => None,
        };
        match place {
            Some(place @ None) => *place = Some(item),
            _ => character.pack.push(item),
        }
    }
    character
}

#[derive(Clone)]
pub struct Scene {
    pub setup: Setup,
    deployment: Vec<[Action; 2]>,
}

impl Scene {
    /// Units are parted by semicolons, and each is `ID HEX FACING ITEM...`.
    pub fn of(units: &str) -> Self {
        let mut map = Map::filled("Field", Size::new(31, 21).unwrap(), id("open"));
        (map.starts, map.hill) = (hexes("28,4 28,36 28,14 28,26"), Some(hex("20,20")));
        let setup = Setup::free_for_all(map, [], 0.into());
        let mut setup = Setup { content: CONTENT.clone(), cap: u32::MAX, ..setup };
        let mut deployment = Vec::new();
        for line in units.split(';') {
            let words: Vec<&str> = line.split_whitespace().collect();
            let unit: UnitId = words[0].parse().unwrap();
            let side = unit.side().index();
            if side == setup.seats.len() {
                let team = Team { name: "Adepts".into(), members: Vec::new() };
                setup.seats.push(Seat { alliance: Alliance::ALL[side], team });
            }
            setup.seats[side].team.members.push(adept_with(words[3..].iter().copied()));
            let turn = format!("turn {unit} {}", words[2]).parse().unwrap();
            deployment.push([Action::Place { unit, to: hex(words[1]) }, turn]);
        }
        Self { setup, deployment }
    }

    pub fn with(mut self, terrain: &str, places: &str) -> Self {
        let map = Arc::make_mut(&mut self.setup.map);
        hexes(places).into_iter().for_each(|place| map.set(place, id(terrain)));
        self
    }

    /// Gives the map a script, written as in its file.
    pub fn script(mut self, script: &str) -> Self {
        Arc::make_mut(&mut self.setup.map).script = toml::from_str(script).unwrap();
        self
    }

    pub fn mode(mut self, mode: Mode) -> Self {
        self.setup.mode = mode;
        self
    }

    /// Makes side c an ally of side a.
    pub fn allied(mut self) -> Self {
        self.setup.seats[2].alliance = self.setup.seats[0].alliance;
        self
    }

    /// The match at side a's first turn.
    pub fn begin(&self) -> Battle {
        let mut battle = Battle::new(self.setup.clone());
        let layout = battle.game.level().layout().clone();
        // While they deploy, the whole field is every side's zone.
        let field: Vec<Hex> = self.setup.map.size().hexes().collect();
        self.lay_out(&mut battle, Layout { zones: vec![field; 4], ..layout.clone() });
        for (side, _) in self.setup.sides() {
            for &action in self.deployment.as_flattened() {
                if action.unit().unwrap().side() == side && battle.view().check(&action).is_ok() {
                    battle.act(action);
                }
            }
            battle.act(Action::End);
        }
        self.lay_out(&mut battle, layout);
        battle
    }

    /// The match after `script`, with a seed that makes every attack in it a plain hit.
    pub fn hitting(&self, script: &str) -> Battle {
        self.rolling(script, |verdict| matches!(verdict, Verdict::Hit(_)))
    }

    /// The match after `script`, with a seed that gives every attack in it a wanted verdict.
    pub fn rolling(&self, script: &str, wanted: fn(Verdict) -> bool) -> Battle {
        let start = self.begin();
        let play = |seed: u64| {
            let (mut battle, mut reports) = (start.clone(), Vec::new());
            let scene =
                Self { setup: Setup { seed: seed.into(), ..self.setup.clone() }, ..self.clone() };
            scene.lay_out(&mut battle, start.game.level().layout().clone());
            for line in script.split(';') {
                battle.play(line).blows().all(|blow| wanted(blow.verdict)).then_some(())?;
                reports.append(&mut battle.reports);
            }
            Some(Battle { reports, ..battle })
        };
        (0..2000).find_map(play).expect("some seed rolls that")
    }

    fn lay_out(&self, battle: &mut Battle, layout: Layout) {
        battle.game = Match::resume(self.setup.clone(), layout, battle.game.snapshot()).unwrap();
    }
}
