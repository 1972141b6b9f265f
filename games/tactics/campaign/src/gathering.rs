//! A band that is being put together, from the roster and from recruits who are not yet in it.

use std::path::{Path, PathBuf};

use arena_documents::{Error, write_new};
use arena_tactics_files::{Audit, Hero, Journey, Lineup, Member, Pick, Roster, Shelf};
use arena_tactics_rules::{Character, Cloth, Colours, Content, Hair, Id, Rank, Skin};

/// The class and path of each of a ready band, and the names that they may go by.
const READY: [(&str, &str, [&str; 3], Colours); 4] = [
    ("warrior", "knight", ["Bento", "Osric", "Rurik"], dressed(Skin::Fair, Hair::Red, Cloth::Wine)),
    ("archer", "ranger", ["Iara", "Wren", "Lia"], dressed(Skin::Tan, Hair::Black, Cloth::Green)),
    (
        "mage",
        "pyromancer",
        ["Cosme", "Tobias", "Alaric"],
        dressed(Skin::Dark, Hair::White, Cloth::Violet),
    ),
    (
        "cleric",
        "healer",
        ["Marta", "Hilda", "Inês"],
        dressed(Skin::Brown, Hair::Brown, Cloth::Sand),
    ),
];

const fn dressed(skin: Skin, hair: Hair, cloth: Cloth) -> Colours {
    Colours { skin, hair, cloth }
}

/// The player's roster with some recruits, who are told from its members by having no file.
pub struct Gathering {
    pub roster: Roster,
}

pub fn is_recruit(member: &Member) -> bool {
    member.path.as_os_str().is_empty()
}

/// The hero that a pick names, if they are one of the player's own.
pub fn id_of(pick: &Pick) -> Option<Id> {
    match pick {
        Pick::Own { id, .. } => Some(*id),
        Pick::Ready(_) => None,
    }
}

impl Gathering {
    pub fn new(home: &Path) -> Self {
        Self { roster: Roster::load(home) }
    }

    /// Reads the roster again, and keeps the recruits.
    pub fn reload(&mut self, home: &Path) {
        let old = std::mem::replace(&mut self.roster, Roster::load(home));
        self.roster.members.extend(old.members.into_iter().filter(is_recruit));
    }

    /// One of each ready class: a hero who has neither fought nor set out, or else a recruit.
    pub fn ready_band(&mut self, home: &Path) -> Result<Vec<Pick>, Error> {
        let journeys = Shelf::Journeys.read(home, Journey::parse).0;
        let away: Vec<_> = journeys.iter().flat_map(|it| &it.value.band.picks).map(id_of).collect();
        let place = |index: usize| {
            let heroes = self.roster.members.iter().map(|member| &member.hero);
            let mut idle = heroes.filter(|it| it.receipts.is_empty()).map(|it| &it.character);
            let own = idle.find(|it| *it.class == *READY[index].0 && !away.contains(&it.id));
            match own.and_then(|it| it.id) {
                Some(id) => Ok(Pick::Own { id, level: Rank::TOP }),
                None => self.recruit(self.newcomer(index)),
            }
        };
        (0..READY.len()).map(place).collect()
    }

    /// Makes a recruit of each ready-made hero in a band, so that they can grow, and puts one of a
    /// class that the band lacks in place of each hero who has left the roster.
    pub fn complete(&mut self, band: &mut Lineup) -> Result<(), Error> {
        for place in 0..band.picks.len() {
            let character = match self.roster.character(&band.picks[place]) {
                Some(character) if character.id.is_some() => continue,
                Some(ready_made) => ready_made,
                None => {
                    let present = self.roster.team(band).members;
                    let lacks = |class: &str| present.iter().all(|it| *it.class != *class);
                    self.newcomer(READY.iter().position(|it| lacks(it.0)).unwrap_or(0))
                }
            };
            band.picks[place] = self.recruit(character)?;
        }
        Ok(())
    }

    pub fn member_mut(&mut self, id: Id) -> Option<&mut Member> {
        self.roster.members.iter_mut().find(|member| member.hero.character.id == Some(id))
    }

    /// Gives a hero a file in the roster, unless they have one, and says where it is.
    pub fn enlist(&mut self, id: Id, home: &Path) -> Result<PathBuf, Error> {
        let member = self.member_mut(id).ok_or_else(|| Error::invalid("there is no such hero"))?;
        if is_recruit(member) {
            let (folder, hero) = (Shelf::Characters.folder(home), &mut member.hero);
            hero.character.name = hero.character.name.trim().to_owned();
            member.path = write_new(&folder, &hero.character.name, &hero.text()?)?;
        }
        Ok(member.path.clone())
    }

    fn newcomer(&self, index: usize) -> Character {
        let (class, path, names, colours) = READY[index];
        let id = |name| Id::new(name).expect("it is a plain name");
        let is_free =
            |name: &&str| self.roster.members.iter().all(|it| it.hero.character.name != *name);
        let name = names.into_iter().find(is_free).unwrap_or(names[0]).to_owned();
        let build =
            Character::suggested(id(class), Some(id(path)), Rank::FIRST, Content::built_in());
        Character { name, colours, ..build }
    }

    fn recruit(&mut self, character: Character) -> Result<Pick, Error> {
        let hero = Hero::new(character)?;
        let id = hero.character.id.expect("a new hero has an id");
        self.roster.members.push(Member { path: PathBuf::new(), hero, audit: Audit::default() });
        Ok(Pick::Own { id, level: Rank::TOP })
    }
}
