//! A fair fight between a forged item and a built-in one.

use std::collections::BTreeMap;
use std::mem::discriminant;
use std::sync::LazyLock;

use arena_hex::{Hex, Size};
use arena_sim::Seed;
use arena_tactics_rules::{
    Bonus, Cap, Character, Content, Id, Item, ItemKind, Map, Rank, Setup, SetupError, Skill, Team,
};

const COLUMNS: i32 = 13;
const ROWS: i32 = 7;
/// The terrain of half the yard. The other half is its reflection.
const COVER: [(i32, i32, &str); 4] =
    [(4, 1, "forest"), (4, 5, "bush"), (6, 0, "rough"), (6, 6, "rough")];

/// The suggested build of each path.
static HEROES: LazyLock<BTreeMap<Id, Character>> = LazyLock::new(|| {
    let content = Content::built_in();
    let paths =
        content.classes.iter().flat_map(|(id, class)| class.paths.keys().map(|it| (*id, *it)));
    let hero =
        |(class, path)| (path, Character::suggested(class, Some(path), Rank::FIRST, content));
    paths.map(hero).collect()
});

/// The same heroes twice in a small yard: first with a forged item, then with its rival.
#[derive(Clone, Debug)]
pub struct Matchup {
    /// The match, for [`Duels`](super::Duels).
    pub setup: Setup,
    /// The two teams, before either is given more health.
    pub teams: [Team; 2],
    /// The health that the item's bearers get for its lower price or, below 0, the rival's.
    pub extra_health: i8,
}

impl Matchup {
    /// The built-in items of its kind and weapon group, the nearest in price first.
    pub fn rivals(item: &Item) -> Vec<Id> {
        let content = Content::built_in();
        let sort = |it: &Item| (discriminant(&it.kind), group(it));
        let mut rivals: Vec<_> = content.wares().filter(|(_, it)| sort(it) == sort(item)).collect();
        let price = item.cost(content);
        rivals.sort_by_key(|(id, it)| (it.cost(content).abs_diff(price), Some(*id) != item.look));
        rivals.into_iter().map(|(id, _)| id).collect()
    }

    /// One hero who suits the item or, as a tool may help friends or hit a crowd, three.
    pub fn bearers(item: &Item) -> Vec<Character> {
        let paths: &[&str] = match &item.kind {
            ItemKind::Tool(_) => &["knight", "ranger", "pyromancer"],
            ItemKind::Weapon(weapon) if weapon.is_missile() => &["ranger"],
            _ if item.bonus.magic > 0 || item.bonus.mana > 0 => &["pyromancer"],
            _ if item.bonus.ambush > 0 || item.bonus.stealth > 0 => &["assassin"],
            _ => &["knight"],
        };
        paths.iter().filter_map(|path| Some(armed(HEROES.get(*path)?.clone(), item))).collect()
    }

    /// Whoever has the cheaper item spends the difference on health, at its price in the forge.
    pub fn new(item: &Item, rival: Id, seed: Seed) -> Result<Self, SetupError> {
        let mut content = Content::clone(Content::built_in());
        let own = Self::bearers(item);
        let rival_kind = content.items.get(&rival).map_or(&item.kind, |it| &it.kind);
        let mut teams =
            [own.clone(), own].map(|members| Team { name: "Duellists".into(), members });
        teams[1].members.iter_mut().for_each(|hero| equip(hero, rival, rival_kind));

        let rival_price = content.items.get(&rival).map_or(0, |it| it.cost(&content));
        let health = health_for(item.cost(&content).abs_diff(rival_price), &content);
        let is_cheaper = item.cost(&content) < rival_price;
        let mut fielded = teams.clone();
        for hero in &mut fielded[usize::from(!is_cheaper)].members {
            toughen(hero, health, &mut content);
        }
        let setup = Setup::free_for_all(yard(), fielded, seed);
        let setup = Setup { content: content.into(), cap: Cap::Open.points(), ..setup };
        setup.check()?;
        Ok(Self { setup, teams, extra_health: if is_cheaper { health } else { -health } })
    }
}

/// A small field with a little cover, the same from both ends.
fn yard() -> Map {
    let terrain = |name| Id::new(name).expect("the name is plain");
    let size = Size::new(COLUMNS as usize, ROWS as usize).expect("the yard is small");
    let mut map = Map::filled("Yard", size, terrain("open"));
    map.starts = [0, COLUMNS - 1].map(|column| Hex::from_cell(column, ROWS / 2)).into();
    for (column, row, name) in COVER {
        map.set(Hex::from_cell(column, row), terrain(name));
        map.set(Hex::from_cell(COLUMNS - 1 - column, row), terrain(name));
    }
    map
}

fn group(item: &Item) -> Option<Skill> {
    if let ItemKind::Weapon(weapon) = &item.kind { Some(weapon.group) } else { None }
}

/// The hero with the item and nothing else in the pack, trained in it as in their old weapon.
fn armed(mut hero: Character, item: &Item) -> Character {
    let content = Content::built_in();
    let old = content.weapon(hero.worn.weapon);
    if let Some(group) = group(item) {
        let training = hero.skills.remove(&old.group);
        hero.skills.extend(training.map(|level| (group, level)));
    } else if matches!(item.kind, ItemKind::Shield(_)) && old.two_handed {
        // Only the mage comes here with no hand free.
        hero.worn.weapon = Id::new("wand").ok();
    }
    hero.pack.clear();
    let id = hero.adopt(item);
    equip(&mut hero, id, &item.kind);
    // The top level has points to spare for the item, and gives nothing else.
    Character { level: Rank::TOP, ..hero }
}

fn equip(hero: &mut Character, id: Id, kind: &ItemKind) {
    match hero.worn.place(kind) {
        Some(place) => *place = Some(id),
        None => hero.pack = vec![id],
    }
}

/// The most health that `points` buy.
fn health_for(points: u32, content: &Content) -> i8 {
    let price = |health| {
        let bonus = Bonus { health, ..Bonus::default() };
        let kind = ItemKind::Trinket;
        Item { name: None, look: None, natural: false, weight: 0, bonus, kind }.cost(content)
    };
    (1..=i8::MAX).take_while(|health| price(*health) <= points).last().unwrap_or(0)
}

/// Moves a hero to a copy of their class that has more health, which takes no place in the pack.
fn toughen(hero: &mut Character, health: i8, content: &mut Content) -> Option<()> {
    let mut class = content.classes.get(&hero.class)?.clone();
    class.bonus.health = class.bonus.health.saturating_add(health);
    hero.class = Id::new(&format!("tough-{}", hero.class)).ok()?;
    content.classes.insert(hero.class, class);
    Some(())
}
