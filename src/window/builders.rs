//! Which builder opens a file.

use std::path::{Path, PathBuf};

use arena_documents::{Editable, Error, Source};
use arena_platformer_editor::{Editor, Work};
use arena_platformer_files::{Parcel, import_whole, is_foreign, refuse_foreign};
use arena_screen::Cx;
use arena_tactics_files::{Campaign, Hero, import_map, parse_item, parse_map};
use arena_tactics_forge::Forge;
use arena_tactics_heroes::CharacterBuilder;
use arena_tactics_mapper::{CampaignBuilder, MapBuilder};

/// A file that a builder can read.
pub struct Blueprint {
    path: PathBuf,
    open: fn(PathBuf, &mut Cx),
}

impl Blueprint {
    /// Reads the file, so that one that is wrong is refused before any builder opens.
    pub fn of(path: &Path) -> Result<Self, Error> {
        let with = |open| Self { path: path.to_owned(), open };
        let map = with(|path, cx| cx.push(MapBuilder::open(path)));
        let stage = with(|path, cx| cx.push(Editor::open(path)));
        let is_a =
            |extension| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension));
        // Of Tiled's maps, those with square cells are stages. Super Bombinhas uses no extension.
        let may_be_foreign = is_a("tmx") || path.extension().is_none();
        if may_be_foreign && Source::read(path).is_ok_and(|source| is_foreign(&source)) {
            return import_whole(path).map(|_| stage);
        }
        if is_a("map") || is_a("tmx") {
            return import_map(path).map(|_| map);
        }
        let source = Source::read(path)?;
        refuse_foreign(&source)?;
        match source.kind()?.as_str() {
            Parcel::KIND => Work::parse(&source).map(|_| stage),
            "map" => parse_map(&source).map(|_| map),
            "item" => parse_item(&source).map(|_| with(|path, cx| cx.push(Forge::open(path)))),
            Hero::KIND => {
                Hero::parse(&source).map(|_| with(|path, cx| cx.push(CharacterBuilder::open(path))))
            }
            Campaign::KIND => Campaign::parse(&source)
                .map(|_| with(|path, cx| cx.push(CampaignBuilder::open(path)))),
            other => Err(source.error(format!(
                "an arena-{other} file has no builder; characters, items, maps, campaigns and stages do"
            ))),
        }
    }

    pub fn open(self, cx: &mut Cx) {
        (self.open)(self.path, cx);
    }
}
