//! `arena import`.

use std::path::{Path, PathBuf};

use arena_documents::Source;
use arena_platformer_files::{import, is_foreign, sections_beside};
use arena_tactics_files::{Import, import_map, map_text};
use serde_json::json;

use super::Failure;
use super::output::{Answer, Destination, about_map, complain, counted, spare};
use super::stages::describe_stage;

#[derive(clap::Args)]
pub struct Arguments {
    /// A Wesnoth .map file, a Tiled .tmx file, or the section files of a Super Bombinhas stage
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(Arguments { files, destination }: &Arguments) -> Result<Answer, Failure> {
    spare(files, &destination.output)?;
    // A pipe could not be read a second time.
    let is_stage =
        |file: &Path| file.is_file() && Source::read(file).is_ok_and(|it| is_foreign(&it));
    match files.as_slice() {
        [file] if !is_stage(file) => to_map(file, destination),
        _ => to_stage(files, destination),
    }
}

fn to_stage(files: &[PathBuf], destination: &Destination) -> Result<Answer, Failure> {
    let imported = import(files)?;
    destination.write(imported.parcel.to_text()?)?;
    if let [file] = files
        && let all @ [_, _, ..] = sections_beside(file).as_slice()
    {
        let (file, count) = (file.display(), all.len());
        complain("note", format!("{file} is one of {count} sections; name them all to join them"));
    }
    let output = destination.output.display().to_string();
    let notes = imported.notes.iter().map(ToString::to_string).collect();
    let Answer { text, json } = describe_stage(&output, &imported.parcel, notes);
    Ok(Answer { text: format!("Wrote {output}: {text}"), json })
}

fn to_map(file: &Path, destination: &Destination) -> Result<Answer, Failure> {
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
