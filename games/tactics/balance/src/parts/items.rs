//! Can anything be forged that is too good for its price?

use std::collections::BTreeMap;
use std::mem::discriminant;
use std::path::Path;
use std::{fmt, fs};

use arena_sim::Dice;
use arena_tactics_rules::{Character, Content, Id, Item, ItemKind, Skill, Team};

use crate::field::{Field, Pool, USUAL_SIZE};
use crate::finding::Finding;
use crate::lab::{Bout, Lab, Venue};
use crate::search::{Candidate, Search};
use crate::{Fallible, forging};

/// The candidates of one kind in each generation.
const POPULATION: usize = 12;
/// How often the worse half gives way to variations of the better.
const GENERATIONS: usize = 4;
/// Each kind that is searched by itself, with a built-in item of that kind.
const KINDS: [(&str, &str); 5] = [
    ("close weapon", "longsword"),
    ("missile weapon", "longbow"),
    ("armour", "chainmail"),
    ("shield", "buckler"),
    ("tool", "net"),
];

/// An item, and how a team makes use of it.
#[derive(Clone, PartialEq)]
struct Scheme {
    item: Item,
    /// The one class that takes it, unless everybody does who can.
    class: Option<Id>,
    /// How many go in each pack, if it is a tool.
    copies: usize,
}

/// A scheme, and the heroes of the field who take it up.
struct Trial {
    scheme: Scheme,
    price: u32,
    bearers: Pool,
}

pub fn run(lab: &Lab) -> Fallible<Vec<Finding>> {
    let field = &lab.field;
    let attempts: BTreeMap<String, Item> = toml::from_str(include_str!("attempts.toml"))?;
    let evolve = |(kind, like): (&str, &str)| {
        let name = format!("the best forged {kind} wins");
        let dice = &mut lab.seed.derive(&name).dice();
        let like = field.content.items.get(like).ok_or_else(|| format!("there is no {like}"))?;
        // It starts from the tricks that have been thought of, and then from the built-in items.
        let known = attempts.values().chain(field.content.wares().map(|(_, item)| item));
        let known = known.filter(|item| is_alike(item, like)).map(Scheme::new);
        let mut first: Vec<_> = known.filter_map(|it| it.trial(field)).take(POPULATION).collect();
        first.extend(offspring(&Vec::from_iter(&first), field, dice));

        let mut search = Search::new(lab, name, first);
        for _ in 0..GENERATIONS {
            search.heat(1)?;
            search.admit(offspring(&Vec::from_iter(search.leaders()), field, dice));
        }
        search.conclude()
    };
    KINDS.into_iter().map(evolve).collect()
}

/// Measures the item in a file, in the hands of the class that makes most of it.
pub fn item_in(file: &Path, lab: &Lab) -> Fallible<Vec<Finding>> {
    let read = || -> Fallible<Item> {
        let mut table: toml::Table = fs::read_to_string(file)?.parse()?;
        table.remove("format");
        let item: Item = table.try_into()?;
        item.check(&lab.field.content)?;
        Ok(item)
    };
    let item = read().map_err(|why| format!("{}: {why}", file.display()))?;
    let classes = lab.field.content.classes.keys().copied().map(Some).chain([None]);
    let trials =
        classes.filter_map(|class| Scheme { class, ..Scheme::new(&item) }.trial(&lab.field));
    let name = format!("{} wins", item.name.as_deref().unwrap_or_default());
    Ok(vec![Search::new(lab, name, trials.collect()).conclude()?])
}

/// Enough new variations of some trials to make up the population, most of them of the first.
fn offspring(parents: &[&Trial], field: &Field, dice: &mut Dice) -> Vec<Trial> {
    let mut known: Vec<_> = parents.iter().map(|it| it.scheme.clone()).collect();
    let count = parents.len() as u32;
    let child = |_| {
        let parent = parents.get(dice.below(count).min(dice.below(count)) as usize)?;
        let scheme = parent.scheme.varied(&field.content, dice).filter(|it| !known.contains(it))?;
        known.push(scheme.clone());
        scheme.trial(field)
    };
    (0..10 * POPULATION).filter_map(child).take(POPULATION - parents.len()).collect()
}

fn is_alike(one: &Item, other: &Item) -> bool {
    match (&one.kind, &other.kind) {
        (ItemKind::Weapon(one), ItemKind::Weapon(other)) => one.is_missile() == other.is_missile(),
        (one, other) => discriminant(one) == discriminant(other),
    }
}

impl Scheme {
    fn new(item: &Item) -> Self {
        let item = Item { name: Some("Trial".into()), look: None, ..item.clone() };
        Self { item, class: None, copies: Character::PACK_SIZE / 2 }
    }

    fn varied(&self, content: &Content, dice: &mut Dice) -> Option<Self> {
        let classes: Vec<_> = content.classes.keys().copied().map(Some).chain([None]).collect();
        let mut scheme = self.clone();
        match dice.below(6) {
            0 | 1 => scheme.class = *dice.pick(&classes)?,
            2 if self.item.ability().is_some() => {
                scheme.copies = 1 + dice.below(Character::PACK_SIZE as u32) as usize;
            }
            _ => scheme.item = forging::varied(&self.item, content, dice)?,
        }
        Some(scheme)
    }

    /// `None` if the item cannot be forged, or is of no use to anybody.
    fn trial(self, field: &Field) -> Option<Trial> {
        self.item.check(&field.content).ok()?;
        let bearers = field.heroes.rebuilt(|hero, _| self.refit(hero, &field.content));
        let price = self.item.cost(&field.content);
        bearers.is_stocked().then_some(Trial { scheme: self, price, bearers })
    }

    /// The hero with the item in place of their like, if it suits them. They train less or more
    /// by the difference in price, so they cost what they did.
    fn refit(&self, before: &Character, content: &Content) -> Option<Character> {
        if self.class.is_some_and(|class| class != before.class) {
            return None;
        }
        let (mut hero, mut item) = (before.clone(), self.item.clone());
        let old = content.weapon(hero.worn.weapon);
        match &mut item.kind {
            ItemKind::Weapon(new) if new.is_missile() != old.is_missile() => return None,
            ItemKind::Weapon(new) => {
                // Groups of one reach differ only in the skill that they take.
                new.group = if new.range == 1 { old.group } else { new.group };
                let training = hero.skills.remove(&old.group);
                hero.skills.extend(training.map(|level| (new.group, level)));
                if new.two_handed {
                    hero.worn.shield = None;
                    hero.skills.remove(&Skill::Shield);
                }
            }
            ItemKind::Shield(_) if old.two_handed => return None,
            _ => {}
        }
        let id = hero.adopt(&item);
        match hero.worn.place(&item.kind) {
            Some(place) => *place = Some(id),
            None => hero.pack = vec![id; self.copies],
        }
        hero.fitted_to(before.level.points(), content, |_| true)
    }
}

impl Candidate for Trial {
    /// A team meets itself without the item. At least half of it has the item.
    fn arrange(&self, lab: &Lab, venue: Venue, dice: &mut Dice) -> Bout {
        let (heroes, cap) = (&lab.field.heroes, venue.cap);
        let like = |hero: &Character, pool: &Pool| {
            pool.at(cap).iter().find(|it| it.name == hero.name).unwrap_or(hero).clone()
        };
        let mut drawn = self.bearers.draw(USUAL_SIZE / 2, cap, dice);
        drawn.members.extend(heroes.draw(USUAL_SIZE / 2, cap, dice).members);
        let [with, without] = [&self.bearers, heroes].map(|pool| Team {
            name: drawn.name.clone(),
            members: drawn.members.iter().map(|hero| like(hero, pool)).collect(),
        });
        venue.between(with, without)
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Scheme { item, class, copies } = &self.scheme;
        let copies = if item.ability().is_some() { *copies } else { 1 };
        let text =
            toml::Value::try_from(Item { name: None, ..item.clone() }).or(Err(fmt::Error))?;
        let class = class.as_deref().unwrap_or("hero");
        write!(f, "each {class} has {copies} at {} points: {text}", self.price)
    }
}
