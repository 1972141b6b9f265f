//! `arena import`.

use std::path::PathBuf;

use arena_tactics_files::{Import, import_map, map_text};
use serde_json::json;

use super::Failure;
use super::output::{Answer, Destination, about_map, complain, counted};

#[derive(clap::Args)]
pub struct Arguments {
    /// A Wesnoth .map file, or a hexagonal Tiled .tmx file
    file: PathBuf,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(Arguments { file, destination }: &Arguments) -> Result<Answer, Failure> {
    let Import { map, warnings } = import_map(file)?;
    destination.write(map_text(&map)?)?;
    for warning in &warnings {
        complain("warning", format!("{}: {warning}", file.display()));
    }
    let (width, height) = (map.size().width(), map.size().height());
    let text = format!(
        "Wrote {}: {}, {width} x {height} hexes, {}",
        destination.output.display(),
        map.name,
        counted(map.starts.len(), "start"),
    );
    let json = about_map(
        &map,
        json!({ "warnings": Vec::from_iter(warnings.iter().map(ToString::to_string)) }),
    );
    Ok(Answer { text, json })
}
