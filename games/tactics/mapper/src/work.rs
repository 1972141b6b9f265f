//! Maps and campaigns as things that a desk can undo, autosave and save.

use std::sync::Arc;

use arena_documents::{Changes, Editable, Error, Patch, Source, Undoable};
use arena_hex::Hex;
use arena_tactics_files::{
    Campaign, Chapter, map_text, parse_map, parse_unchecked_map, unchecked_map_text,
};
use arena_tactics_rules::Map;

/// A map in the making.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapWork(pub Map);

/// A campaign in the making.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CampaignWork(pub Campaign);

impl Undoable for MapWork {
    fn patch_to(&self, target: &Self) -> Patch<Self> {
        let patch = map_patch(&self.0, &target.0);
        Box::new(|work| patch(&mut work.0))
    }
}

impl Undoable for CampaignWork {
    fn patch_to(&self, target: &Self) -> Patch<Self> {
        let (old, mut target) = (&self.0.chapters, target.0.clone());
        let chapters = std::mem::take(&mut target.chapters).into_iter().enumerate();
        let patches: Vec<_> = chapters.map(|(index, it)| chapter_patch(old, index, it)).collect();
        Box::new(move |work| {
            let chapters = patches.into_iter().map(|patch| patch(&work.0.chapters)).collect();
            work.0 = Campaign { chapters, ..target };
        })
    }
}

/// Makes one chapter from those that there were.
type ChapterPatch = Box<dyn FnOnce(&[Chapter]) -> Chapter>;

fn chapter_patch(old: &[Chapter], index: usize, target: Chapter) -> ChapterPatch {
    let Chapter { title, story, cap, map } = target;
    let twin = old.iter().position(|it| Arc::ptr_eq(&it.map, &map));
    let base = twin.or((index < old.len()).then_some(index));
    let Some(base) = base else { return Box::new(move |_| Chapter { title, story, cap, map }) };
    let patch = twin.is_none().then(|| map_patch(&old[base].map, &map));
    Box::new(move |old| {
        let mut map = old[base].map.clone();
        patch.into_iter().for_each(|patch| patch(Arc::make_mut(&mut map)));
        Chapter { title, story, cap, map }
    })
}

/// It holds only the hexes that differ, unless the size does.
fn map_patch(from: &Map, to: &Map) -> Patch<Map> {
    if from.size() != to.size() {
        let to = to.clone();
        return Box::new(|map| *map = to);
    }
    let (legend, width) = (to.legend().to_vec(), to.size().width());
    let terrain = Changes::between(&from.places_in(&legend), &to.places_in(&legend));
    let places = (to.name.clone(), to.starts.clone(), to.hill);
    let script = (from.script != to.script).then(|| to.script.clone());
    Box::new(move |map| {
        for (index, place) in terrain.into_items().filter_map(|(index, it)| Some((index, it?))) {
            let hex = Hex::from_cell((index % width) as i32, (index / width) as i32);
            map.set(hex, legend[usize::from(place)]);
        }
        (map.name, map.starts, map.hill) = places;
        if let Some(script) = script {
            map.script = script;
        }
    })
}

impl Editable for MapWork {
    const KIND: &'static str = "map";
    const FOLDER: &'static str = "maps";

    fn name(&self) -> String {
        self.0.name.clone()
    }

    fn to_text(&self) -> Result<String, Error> {
        map_text(&self.0)
    }

    fn parse(source: &Source) -> Result<Self, Error> {
        parse_map(source).map(Self)
    }

    fn to_draft_text(&self) -> Result<String, Error> {
        unchecked_map_text(&self.0)
    }

    fn parse_draft(source: &Source) -> Result<Self, Error> {
        parse_unchecked_map(source).map(Self)
    }
}

impl Editable for CampaignWork {
    const KIND: &'static str = Campaign::KIND;
    const FOLDER: &'static str = "campaigns";

    fn name(&self) -> String {
        self.0.name.clone()
    }

    fn to_text(&self) -> Result<String, Error> {
        self.0.text()
    }

    fn parse(source: &Source) -> Result<Self, Error> {
        Campaign::parse(source).map(Self)
    }

    fn to_draft_text(&self) -> Result<String, Error> {
        self.0.unchecked_text()
    }

    fn parse_draft(source: &Source) -> Result<Self, Error> {
        Campaign::parse_unchecked(source).map(Self)
    }
}
