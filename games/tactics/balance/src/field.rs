//! The content under test, and the ordinary teams that everything is measured against.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use arena_sim::Dice;
use arena_tactics_rules::{Cap, Character, Content, Id, Rank, Team, ready_teams};

use crate::Fallible;

/// The members of an ordinary team.
pub const USUAL_SIZE: usize = Team::USUAL_SIZE;
/// The caps that matches are played at. The second brings in every talent.
pub const CAPS: [Cap; 2] = [Cap::Recruit, Cap::Veteran];

/// The content, and the ready-made heroes as they are built under it.
pub struct Field {
    pub content: Arc<Content>,
    pub teams: BTreeMap<Id, Team>,
    pub heroes: Pool,
}

/// The builds that teams are drawn from, at each of the [`CAPS`].
#[derive(Clone)]
pub struct Pool([Vec<Character>; CAPS.len()]);

impl Field {
    pub fn built_in() -> Fallible<Self> {
        Self::new(Content::built_in().clone(), ready_teams().clone())
    }

    /// Reads a folder like `games/tactics/rules/content`.
    pub fn read(folder: &Path) -> Fallible<Self> {
        let file = |name: &str| {
            let path = folder.join(name).with_extension("toml");
            fs::read_to_string(&path).map_err(|why| format!("{}: {why}", path.display()))
        };
        let names = [
            "opening",
            "combat",
            "terrains",
            "statuses",
            "abilities",
            "classes",
            "items",
            "monsters",
        ];
        let parts = names.map(file).into_iter().collect::<Result<Vec<_>, _>>()?;
        Self::new(toml::from_str(&parts.join("\n"))?, toml::from_str(&file("teams")?)?)
    }

    pub fn new(content: Arc<Content>, teams: BTreeMap<Id, Team>) -> Fallible<Self> {
        content.check()?;
        for (id, team) in &teams {
            team.check(&content, Team::STANDARD_CAP).map_err(|why| format!("{id}: {why}"))?;
        }
        let heroes = Pool(CAPS.map(|cap| {
            let ready = teams.values().flat_map(|team| &team.members);
            ready.map(|hero| grown(hero, usual_level(cap), &content)).collect()
        }));
        Ok(Self { content, teams, heroes })
    }

    /// Every path, with its class.
    pub fn paths(&self) -> impl Iterator<Item = (Id, Id)> {
        let classes = self.content.classes.iter();
        classes.flat_map(|(id, class)| class.paths.keys().map(|path| (*id, *path)))
    }
}

impl Pool {
    /// What `change` makes of each build, without those that it makes nothing of.
    pub fn rebuilt(&self, change: impl Fn(&Character, Cap) -> Option<Character>) -> Self {
        Self(CAPS.map(|cap| self.at(cap).iter().filter_map(|hero| change(hero, cap)).collect()))
    }

    /// Some of its builds.
    pub fn only(&self, is_kept: impl Fn(&Character) -> bool) -> Self {
        self.rebuilt(|hero, _| is_kept(hero).then(|| hero.clone()))
    }

    pub fn at(&self, cap: Cap) -> &[Character] {
        CAPS.iter().position(|it| *it == cap).map_or(&[], |index| &self.0[index])
    }

    /// Whether a team can be drawn at every cap.
    pub fn is_stocked(&self) -> bool {
        self.0.iter().all(|builds| !builds.is_empty())
    }

    /// A team in which each member is as likely to be of one path as of another.
    pub fn draw(&self, size: usize, cap: Cap, dice: &mut Dice) -> Team {
        let mut paths = BTreeMap::<_, Vec<_>>::new();
        self.at(cap).iter().for_each(|it| paths.entry((it.class, it.path)).or_default().push(it));
        let paths: Vec<_> = paths.into_values().collect();
        let member = |_| dice.pick(&paths).and_then(|builds| dice.pick(builds)).copied().cloned();
        Team { name: "Drawn".into(), members: (0..size).filter_map(member).collect() }
    }
}

/// The level at which an ordinary team fills a cap.
fn usual_level(cap: Cap) -> Rank {
    let fits = |level: &Rank| level.points() * USUAL_SIZE as u32 <= cap.points();
    Rank::all().rfind(fits).unwrap_or_default()
}

/// A hero as the builder would suggest them at a level, with every talent that it allows.
pub fn grown(hero: &Character, level: Rank, content: &Content) -> Character {
    let talents = content.talents(hero.class, hero.path).map(|talent| talent.ability).collect();
    Character { talents, ..hero.clone() }.trimmed_to(level, content).completed(content)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_field_has_every_path_and_fills_each_cap() -> Fallible<()> {
        let field = Field::built_in()?;
        for cap in CAPS {
            let heroes = field.heroes.at(cap);
            assert!(field.paths().all(|(_, path)| heroes.iter().any(|it| it.path == Some(path))));
            for hero in heroes {
                let unspent = cap.points() / 4 - hero.cost(&field.content);
                assert!(unspent <= 3, "{} leaves {unspent} at {cap:?}", hero.name);
            }
        }
        Ok(())
    }
}
