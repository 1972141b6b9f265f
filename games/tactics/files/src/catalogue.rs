//! The maps that come with the game, and finding one by name.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use arena_documents::{Error, Source, nearest};
use arena_system::fs;
use arena_tactics_rules::{Id, Map};

use crate::legend::id;
use crate::{error_about, parse_map};

const FILES: [(&str, &str); 12] = [
    ("greenford", include_str!("../maps/greenford.toml")),
    ("old-keep", include_str!("../maps/old-keep.toml")),
    ("mirewood", include_str!("../maps/mirewood.toml")),
    ("crossroads", include_str!("../maps/crossroads.toml")),
    ("duelling-ring", include_str!("../maps/duelling-ring.toml")),
    ("raven-gorge", include_str!("../maps/raven-gorge.toml")),
    ("smugglers-cove", include_str!("../maps/smugglers-cove.toml")),
    ("beacon-hill", include_str!("../maps/beacon-hill.toml")),
    ("sunken-temple", include_str!("../maps/sunken-temple.toml")),
    ("three-crowns", include_str!("../maps/three-crowns.toml")),
    ("four-bridges", include_str!("../maps/four-bridges.toml")),
    ("fallen-city", include_str!("../maps/fallen-city.toml")),
];

/// The skirmish maps. The first is a newcomer's first battle.
pub fn built_in_maps() -> &'static [(Id, Arc<Map>)] {
    static MAPS: LazyLock<[(Id, Arc<Map>); FILES.len()]> = LazyLock::new(|| {
        FILES.map(|(name, text)| {
            let map = parse_map(&Source::new(name, text)).expect("the built-in maps are tested");
            (id(name), map.into())
        })
    });
    &*MAPS
}

/// The map in a file, or else the built-in map of that name, in any letter case.
pub fn find_map(name_or_path: &Path) -> Result<Arc<Map>, Error> {
    parse_map(&find_source(name_or_path)?).map(Arc::new)
}

/// The text of a file, or else that of the built-in map of that name.
pub fn find_source(name_or_path: &Path) -> Result<Source, Error> {
    let wanted = name_or_path.to_string_lossy();
    let as_id = wanted.trim().replace([' ', '_'], "-");
    let built_in = FILES.iter().find(|(name, _)| name.eq_ignore_ascii_case(&as_id));
    if let Some((name, text)) = built_in.filter(|_| !fs::is_file(name_or_path)) {
        return Ok(Source::new(*name, *text));
    }
    let could_be_a_name = Id::new(&as_id).is_ok();
    Source::read(name_or_path).map_err(|error| {
        if error.is_not_found() && could_be_a_name { unknown(&wanted) } else { error }
    })
}

fn unknown(wanted: &str) -> Error {
    let names = FILES.map(|(name, _)| name);
    let help = match nearest(wanted, names) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("the built-in maps are {}", names.join(", ")),
    };
    error_about(wanted, format!("there is no such file or built-in map; {help}"))
}
