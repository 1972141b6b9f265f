//! `arena render`.

use std::path::PathBuf;

use arena_tactics_art::{Marker, SIDE_COLOURS, render_png};
use arena_tactics_files::find_map;
use arena_tactics_rules::{Id, Map};
use serde_json::json;

use super::Failure;
use super::output::{Answer, Destination};

const WHITE: [u8; 3] = [255; 3];

#[derive(clap::Args)]
pub struct Arguments {
    /// A map file, or the name of a built-in map
    map: PathBuf,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(Arguments { map, destination }: &Arguments) -> Result<Answer, Failure> {
    if destination.output.extension().is_some_and(|it| !it.eq_ignore_ascii_case("png")) {
        let name = destination.output.display();
        return Err(format!("{name}: the picture is a PNG, so its name should end in .png").into());
    }
    let map = find_map(map)?;
    let png = render_png(map.size(), |hex| map.terrain(hex).map(Id::as_str), &markers(&map))?;
    destination.write(&png)?;
    let text = format!("Wrote {}", destination.output.display());
    Ok(Answer { text, json: json!({ "name": map.name, "bytes": png.len() }) })
}

/// Each start in its side's colour, and the hill's flag. Starts past the last side are white.
fn markers(map: &Map) -> Vec<Marker> {
    let tints = SIDE_COLOURS.into_iter().chain(std::iter::repeat(WHITE));
    let starts = map.starts.iter().zip(tints);
    let starts = starts.map(|(&hex, tint)| Marker { hex, sprite: "prop/start", tint });
    let hill = map.hill.map(|hex| Marker { hex, sprite: "prop/hill-flag", tint: WHITE });
    starts.chain(hill).collect()
}
