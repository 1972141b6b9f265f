//! `arena render`.

use std::path::PathBuf;

use arena_platformer_files::{Bundle, Parcel};
use arena_tactics_art::{Marker, SIDE_COLOURS, render_png, sprites};
use arena_tactics_files::parse_map;
use arena_tactics_rules::{Id, Map};
use serde_json::json;

use super::Failure;
use super::output::{Answer, Destination, spare};

const WHITE: [u8; 3] = [255; 3];

#[derive(clap::Args)]
pub struct Arguments {
    /// A map or a stage: a file, or a built-in name
    file: PathBuf,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(Arguments { file, destination }: &Arguments) -> Result<Answer, Failure> {
    if destination.output.extension().is_some_and(|it| !it.eq_ignore_ascii_case("png")) {
        let name = destination.output.display();
        return Err(format!("{name}: the picture is a PNG, so its name should end in .png").into());
    }
    spare([file], &destination.output)?;
    let source = super::find::source(file)?;
    let (name, png) = match source.kind().as_deref() {
        Ok(Parcel::KIND) => {
            let parcel = Parcel::parse(&source)?;
            (parcel.stage().name.clone(), arena_platformer_art::render_png(parcel.stage())?)
        }
        Ok(Bundle::KIND) => {
            return Err(source.error("this is a world; draw one stage at a time").into());
        }
        _ => {
            let map = parse_map(&source)?;
            let terrain = |hex| map.terrain(hex).map(Id::as_str);
            (map.name.clone(), render_png(map.size(), terrain, &markers(&map))?)
        }
    };
    destination.write(&png)?;
    let text = format!("Wrote {}", destination.output.display());
    Ok(Answer { text, json: json!({ "name": name, "bytes": png.len() }) })
}

/// Each start in its side's colour, the hill's flag, and the loot and monsters that are there
/// from the first round. Starts past the last side are white.
fn markers(map: &Map) -> Vec<Marker> {
    let tints = SIDE_COLOURS.into_iter().chain(std::iter::repeat(WHITE));
    let starts = map.starts.iter().zip(tints);
    let starts = starts.map(|(&hex, tint)| Marker { hex, sprite: "prop/start", tint });
    let hill = map.hill.map(|hex| Marker { hex, sprite: "prop/hill-flag", tint: WHITE });
    let loot =
        map.script.loot.iter().map(|it| Marker { hex: it.hex, sprite: "prop/loot", tint: WHITE });
    let monsters = map.script.monsters.iter().filter_map(|monster| {
        let (sprite, _) =
            sprites().find(|(name, _)| name.strip_prefix("monster/") == Some(&monster.kind))?;
        Some(Marker { hex: monster.hex, sprite, tint: WHITE })
    });
    let mut markers = Vec::from_iter(starts.chain(hill).chain(loot).chain(monsters));
    // What stands lower is nearer, and is drawn in front.
    markers.sort_by_key(|marker| marker.hex.y());
    markers
}
