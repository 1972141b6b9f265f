//! The `arena-campaign` format: battles in a row, each with its whole map.

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use arena_documents::{Document, Error, Source};
use arena_tactics_rules::{Cap, Character, Content, Map, Prose, is_fit_name};
use serde::{Deserialize, Serialize};

use crate::map::MapFile;

/// Battles for one band to fight in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Campaign {
    /// What players call it.
    pub name: String,
    /// What it is about.
    pub about: Prose,
    /// Its battles.
    pub chapters: Vec<Chapter>,
}

/// One battle of a campaign.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// Its heading; left empty, the map's name.
    pub title: Prose,
    /// What leads up to it.
    pub story: Prose,
    /// The most points that the band may cost.
    pub cap: u32,
    /// Where it is fought. It has monsters.
    pub map: Arc<Map>,
}

/// The campaign that comes with the game.
pub fn built_in_campaign() -> &'static Campaign {
    static CAMPAIGN: LazyLock<Campaign> = LazyLock::new(|| {
        let text = include_str!("../campaigns/borrowed-ember.toml");
        Campaign::parse(&Source::new("borrowed-ember", text)).expect("the campaign is tested")
    });
    &CAMPAIGN
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CampaignFile {
    name: String,
    #[serde(default, skip_serializing_if = "Prose::is_empty")]
    about: Prose,
    #[serde(default)]
    battles: Vec<ChapterFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ChapterFile {
    cap: u32,
    #[serde(default, skip_serializing_if = "Prose::is_empty")]
    title: Prose,
    #[serde(default, skip_serializing_if = "Prose::is_empty")]
    story: Prose,
    map: MapFile,
}

impl Document for CampaignFile {
    const KIND: &'static str = Campaign::KIND;
    const VERSION: u32 = 1;
}

impl Campaign {
    /// The kind of its file.
    pub const KIND: &str = "campaign";
    /// How many battles it may have.
    pub const LENGTHS: RangeInclusive<usize> = 1..=50;
    /// What a battle's cap may be.
    pub const CAPS: RangeInclusive<u32> = Character::POINTS..=Cap::Open.points();

    /// Reads the text of a campaign file.
    pub fn parse(source: &Source) -> Result<Self, Error> {
        let campaign = Self::read(source, |index, map| {
            map.into_map(source, &format!("battles.{index}.map."), Content::built_in())
        })?;
        campaign.check(source).map(|()| campaign)
    }

    /// Reads work in progress. Only the terrain of its maps is checked.
    pub fn parse_unchecked(source: &Source) -> Result<Self, Error> {
        Self::read(source, |_, map| map.into_unchecked_map(source))
    }

    /// The text of its file. A campaign that could not be loaded again is refused.
    pub fn text(&self) -> Result<String, Error> {
        self.check(&Source::new(&self.name, ""))?;
        self.write(MapFile::of)
    }

    /// The text of work in progress, however unfinished.
    pub fn unchecked_text(&self) -> Result<String, Error> {
        self.write(MapFile::unchecked)
    }

    fn read(
        source: &Source,
        read_map: impl Fn(usize, MapFile) -> Result<Map, Error>,
    ) -> Result<Self, Error> {
        let CampaignFile { name, about, battles } = source.parse()?;
        let chapters = battles.into_iter().enumerate().map(|(index, battle)| {
            let ChapterFile { cap, title, story, map } = battle;
            Ok(Chapter { title, story, cap, map: read_map(index, map)?.into() })
        });
        Ok(Self { name, about, chapters: chapters.collect::<Result<_, Error>>()? })
    }

    fn write(&self, write_map: fn(&Map) -> Result<MapFile, Error>) -> Result<String, Error> {
        let battles = self.chapters.iter().cloned().map(|Chapter { title, story, cap, map }| {
            Ok(ChapterFile { cap, title, story, map: write_map(&map)? })
        });
        let battles = battles.collect::<Result<_, Error>>()?;
        let (name, about) = (self.name.clone(), self.about.clone());
        arena_documents::to_text(&CampaignFile { name, about, battles })
    }

    fn check(&self, source: &Source) -> Result<(), Error> {
        let ensure = |holds: bool, field: &str, cause: &str| {
            if holds { Ok(()) } else { Err(source.error_in(field, cause)) }
        };
        let too_long = format!("a text has at most {} printable characters", Prose::MOST);
        let length = format!("a campaign has 1 to {} battles", Self::LENGTHS.end());
        let caps = format!("a cap is from {} to {}", Self::CAPS.start(), Self::CAPS.end());
        ensure(is_fit_name(&self.name), "name", "a name has 1 to 64 printable characters")?;
        ensure(self.about.is_fit(), "about", &too_long)?;
        ensure(Self::LENGTHS.contains(&self.chapters.len()), "battles", &length)?;
        self.chapters.iter().enumerate().try_for_each(|(index, chapter)| {
            let field = |key| format!("battles.{index}.{key}");
            ensure(chapter.title.is_fit(), &field("title"), &too_long)?;
            ensure(chapter.story.is_fit(), &field("story"), &too_long)?;
            ensure(Self::CAPS.contains(&chapter.cap), &field("cap"), &caps)?;
            ensure(
                chapter.map.script.has_monsters(),
                &field("map"),
                "a campaign's map needs monsters",
            )
        })
    }
}
