//! The stages that come with the game, and finding one by name.

use std::path::Path;
use std::sync::OnceLock;

use arena_documents::{Error, Source, nearest};
use arena_platformer_rules::{Level, Stage, Theme};
use arena_system::fs;
use include_dir::{Dir, include_dir};

use crate::{Parcel, parse_draft};

static STAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/stages");

/// A part of the story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct World {
    /// Its look.
    pub theme: Theme,
    /// The ids of its stages, in order. The last has its boss.
    pub stages: [&'static str; 4],
}

/// In the order in which they are played.
pub const WORLDS: [World; 4] = [
    World { theme: Theme::Meadow, stages: ["meadow-1", "meadow-2", "meadow-3", "meadow-4"] },
    World { theme: Theme::Caves, stages: ["caves-1", "caves-2", "caves-3", "caves-4"] },
    World { theme: Theme::Peaks, stages: ["peaks-1", "peaks-2", "peaks-3", "peaks-4"] },
    World { theme: Theme::Foundry, stages: ["foundry-1", "foundry-2", "foundry-3", "foundry-4"] },
];

/// The ids of the built-in stages, in the order in which they are played.
pub fn stage_ids() -> impl Iterator<Item = &'static str> + Clone {
    WORLDS.into_iter().flat_map(|world| world.stages)
}

/// Each built-in stage after its id, in order. One is parsed when it is first reached.
pub fn built_in_stages() -> impl Iterator<Item = (&'static str, &'static Level)> {
    stage_ids().filter_map(|id| Some((id, built_in_stage(id)?)))
}

/// The built-in stage that has exactly this id.
pub fn built_in_stage(id: &str) -> Option<&'static Level> {
    static LEVELS: [OnceLock<Level>; 16] = [const { OnceLock::new() }; 16];
    let (level, _) = LEVELS.iter().zip(stage_ids()).find(|(_, it)| *it == id)?;
    Some(level.get_or_init(|| {
        let parcel = built_in_source(id).map(|source| Parcel::parse(&source));
        parcel.expect("each has a file").expect("the built-in stages are tested").level().clone()
    }))
}

/// The text of the built-in stage that a name means, in any letter case.
pub fn built_in_source(name: &str) -> Option<Source> {
    let name = name.trim().replace([' ', '_'], "-");
    let id = stage_ids().find(|id| id.eq_ignore_ascii_case(&name))?;
    Some(Source::new(id, STAGES.get_file(format!("{id}.toml"))?.contents_utf8()?))
}

/// The stage in a file, or else the built-in stage of that name.
pub fn find_stage(name_or_path: &Path) -> Result<Parcel, Error> {
    let name = name_or_path.to_string_lossy();
    if let Some(source) = built_in_source(&name).filter(|_| !fs::is_file(name_or_path)) {
        return Parcel::parse(&source);
    }
    Parcel::load(name_or_path).map_err(|error| {
        if !error.is_not_found() || name.contains(['.', '/', '\\']) {
            return error;
        }
        let help = match nearest(&name, stage_ids()) {
            Some(id) => format!("did you mean `{id}`?"),
            None => "`arena list` names the stages".to_owned(),
        };
        Source::new(name, "").error(format!("there is no such file or built-in stage; {help}"))
    })
}

/// A small stage that can be won, to start from.
pub fn starter(name: &str) -> Stage {
    let stage = parse_draft(&Source::new("starter", include_str!("../starter.toml")));
    Stage { name: name.to_owned(), ..stage.expect("the starter is tested") }
}
