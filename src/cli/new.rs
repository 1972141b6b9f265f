//! `arena new`.

use arena_hex::Size;
use arena_platformer_files::{Parcel, starter};
use arena_tactics_files::{Hero, generate, item_text, map_text};
use arena_tactics_rules::{Attributes, Character, Content, Id, Item, Rank, is_fit_name};
use serde_json::json;

use super::Failure;
use super::output::{Answer, Destination, about_map, counted};
use super::simulate::choose;
use super::stages::describe_stage;

/// The points that a new character leaves for whoever edits the file.
const SPARE_POINTS: u32 = 7;

#[derive(clap::Subcommand)]
pub enum Kind {
    /// Generate a map
    Map {
        #[command(flatten)]
        file: NewFile,
        /// The same seed, size and teams give the same map
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
        /// Columns and rows, from 9x9 (11x11 for three teams) to 1024x1024
        #[arg(long, value_name = "WxH", default_value = "25x17", value_parser = sides)]
        size: (usize, usize),
        /// How many teams it has starts for: 2, 3 or 4
        #[arg(long, value_name = "N", default_value_t = 2)]
        teams: usize,
    },
    /// Build a first-level character, with a few points left to spend
    Character {
        #[command(flatten)]
        file: NewFile,
        /// Their class; `arena list` names them
        #[arg(long, default_value = "warrior", value_parser = class)]
        class: Id,
    },
    /// Forge a copy of a built-in item
    Item {
        #[command(flatten)]
        file: NewFile,
        /// The weapon, armour, shield or tool to copy; `arena list` names them
        #[arg(long, value_name = "BUILT-IN", default_value = "short-sword", value_parser = pattern)]
        from: Item,
    },
    /// Write a small stage of the platformer, which can be won as it is
    Stage {
        #[command(flatten)]
        file: NewFile,
    },
}

#[derive(clap::Args)]
pub struct NewFile {
    /// What it is called in the game
    name: String,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(kind: Kind) -> Result<Answer, Failure> {
    let content = Content::built_in();
    match kind {
        Kind::Map { file, seed, size: (width, height), teams } => {
            let map = generate(file.name()?, seed, Size::new(width, height)?, teams)?;
            let text = format!(
                "a map of {width} x {height} hexes for {}, seed {seed}",
                counted(teams, "team")
            );
            let json = about_map(&map, json!({ "seed": seed }));
            file.write(map_text(&map)?, Answer { text, json })
        }
        Kind::Character { file, class } => {
            let recruit = recruit(file.name()?, class, content);
            let (cost, pool) = (recruit.cost(content), recruit.level.points());
            let text = format!("{class}, with {cost} of {pool} points spent");
            let json =
                json!({ "kind": "character", "name": recruit.name, "class": class, "cost": cost });
            file.write(Hero::new(recruit)?.text()?, Answer { text, json })
        }
        Kind::Item { file, from } => {
            let item = Item { name: Some(file.name()?.to_owned()), ..from };
            let cost = item.cost(content);
            let text = format!("an item that costs {}", counted(cost, "point"));
            let json = json!({ "kind": "item", "name": item.name, "cost": cost });
            file.write(item_text(&item)?, Answer { text, json })
        }
        Kind::Stage { file } => {
            let parcel = Parcel::new(starter(file.name()?))?;
            let Answer { json, .. } = describe_stage(file.name()?, &parcel, Vec::new());
            file.write(parcel.to_text()?, Answer { text: "a stage".to_owned(), json })
        }
    }
}

impl NewFile {
    fn name(&self) -> Result<&str, String> {
        let most = Character::MAX_NAME;
        Some(self.name.trim())
            .filter(|name| is_fit_name(name))
            .ok_or_else(|| format!("a name is one line of 1 to {most} printable characters"))
    }

    fn write(&self, contents: String, Answer { text, json }: Answer) -> Result<Answer, Failure> {
        self.destination.write(contents)?;
        let text = format!("Wrote {}: {}, {text}", self.destination.output.display(), self.name()?);
        Ok(Answer { text, json })
    }
}

/// The suggested build, less the dearest steps of its attributes.
fn recruit(name: &str, class: Id, content: &Content) -> Character {
    let mut recruit = Character::suggested(class, None, Rank::FIRST, content);
    name.clone_into(&mut recruit.name);
    while recruit.cost(content) + SPARE_POINTS > recruit.level.points() {
        match recruit.attributes.all_mut().into_iter().max() {
            Some(highest) if *highest > *Attributes::RANGE.start() => *highest -= 1,
            _ => break,
        }
    }
    recruit
}

fn sides(text: &str) -> Result<(usize, usize), &'static str> {
    let number = |side: &str| side.trim().parse().ok();
    let sides = text.split_once(['x', 'X', '×']);
    sides
        .and_then(|(width, height)| number(width).zip(number(height)))
        .ok_or("a size is columns and rows, as in 25x17")
}

fn class(word: &str) -> Result<Id, String> {
    choose("class", word, Content::built_in().classes.keys().map(|id| (id.to_string(), *id)))
}

/// A built-in item as the forge would make it.
fn pattern(word: &str) -> Result<Item, String> {
    let content = Content::built_in();
    let (id, item) = choose("item", word, content.wares().map(|it| (it.0.to_string(), it)))?;
    let copy = Item { name: Some(id.to_string()), look: Some(id), ..item.clone() };
    copy.check(content).map(|()| copy).map_err(|why| format!("it cannot be forged: {why}"))
}
