//! Measures forged items that try to be unfair, and prints the table of `docs/equipment.md`.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;

use arena_tactics_bots::{Duels, Matchup, Score};
use arena_tactics_files::find_map;
use arena_tactics_rules::{Character, Content, Item, ItemKind, Rank, Setup, ready_teams};
use clap::Parser;

type Fallible<T> = Result<T, Box<dyn Error>>;

#[derive(Parser)]
struct Options {
    /// A table of items by name, such as `attempts.toml` beside this program's source.
    items: PathBuf,
    /// The duels of each item.
    #[arg(long, default_value_t = 200)]
    duels: u32,
    /// The matches of each item with each of the ready teams.
    #[arg(long, default_value_t = 24)]
    matches: u32,
    /// How many of a tool each member of a team carries.
    #[arg(long, default_value_t = Character::PACK_SIZE / 2)]
    copies: usize,
}

fn main() -> Fallible<()> {
    let options = Options::parse();
    let items: BTreeMap<String, Item> = toml::from_str(&std::fs::read_to_string(&options.items)?)?;
    println!("| Item | Price | Rival | Duels won | Team matches won |\n|---|---|---|---|---|");
    for (name, item) in items {
        let item = Item { name: Some(name.clone()), ..item };
        match item.check(Content::built_in()) {
            Ok(()) => println!("| {name} | {} |", assay(&item, &options)?),
            Err(why) => println!("| {name} | Refused: {why} | | | |"),
        }
    }
    Ok(())
}

fn assay(item: &Item, options: &Options) -> Fallible<String> {
    let rival = *Matchup::rivals(item).first().ok_or("nothing built in is of its kind")?;
    let duels = play(Matchup::new(item, rival, 1.into())?.setup, options.duels)?;
    let mut matches = Vec::new();
    for (seed, team) in (1..).zip(ready_teams().values()) {
        let mut forgers = team.clone();
        forgers.members = team.members.iter().map(|it| refit(it, item, options.copies)).collect();
        if forgers != *team {
            let map = find_map("greenford".as_ref())?;
            let setup = Setup::free_for_all(map, [forgers, team.clone()], seed.into());
            matches.push(play(setup, options.matches)?);
        }
    }
    let price = item.cost(Content::built_in());
    Ok(format!("{price} | {rival} | {} | {}", share(&[duels]), share(&matches)))
}

/// The hero with the item in place of their like, if it suits them, and still within 80 points.
fn refit(hero: &Character, item: &Item, copies: usize) -> Character {
    let content = Content::built_in();
    let (mut hero, mut item) = (hero.clone(), item.clone());
    let (old, is_mage) = (content.weapon(hero.worn.weapon), hero.class.as_str() == "mage");
    let suits = match &mut item.kind {
        ItemKind::Weapon(new) => {
            // Groups of one reach differ only in the skill that they take.
            new.group = if new.range == 1 { old.group } else { new.group };
            new.group == old.group
                && new.is_missile() == old.is_missile()
                && is_mage == (item.bonus.magic > 0)
        }
        ItemKind::Shield(_) => !old.two_handed,
        ItemKind::Armour => item.weight + 2 < hero.attributes.strength,
        _ => true,
    };
    if !suits {
        return hero;
    }
    let id = hero.adopt(&item);
    match hero.worn.place(&item.kind) {
        Some(place) => *place = Some(id),
        None => hero.pack = vec![id; copies],
    }
    hero.trimmed_to(Rank::FIRST, content)
}

fn play(setup: Setup, count: u32) -> Fallible<Score> {
    let mut duels = Duels::new(setup, count)?;
    duels.advance(u32::MAX);
    Ok(duels.score())
}

/// The wins among the matches that had a winner.
fn share(scores: &[Score]) -> String {
    let wins: u32 = scores.iter().map(|it| it.wins).sum();
    let decided: u32 = scores.iter().map(|it| it.wins + it.losses).sum();
    format!("{}% of {decided}", (100 * wins + decided / 2) / decided.max(1))
}
