//! What the commands say of the platformer's stages and worlds.

use arena_platformer_files::{Bundle, Concern, Parcel, is_marker, warnings};
use arena_platformer_rules::Section;
use arena_sim::TICKS_PER_SECOND;
use arena_tiles::Tile;
use serde::Serialize;
use serde_json::json;

use super::output::{Answer, complain, counted, joined};

/// What a section holds.
#[derive(Serialize)]
struct Counts {
    width: i32,
    height: i32,
    solid: usize,
    one_way: usize,
    ramps: usize,
    entrances: usize,
    elements: usize,
    unmapped: usize,
}

impl Counts {
    fn of(section: &Section) -> Self {
        let tiles = |tile| section.ground.values().iter().filter(|it| **it == tile).count();
        Self {
            width: section.size().width(),
            height: section.size().height(),
            solid: tiles(Tile::Wall),
            one_way: tiles(Tile::OneWay),
            ramps: section.ramps.len(),
            entrances: section.entrances.len(),
            elements: section.elements.len(),
            unmapped: section.elements.iter().filter(|it| is_marker(it)).count(),
        }
    }

    fn line(&self, index: usize) -> String {
        let Self { width, height, solid, one_way, ramps, entrances, elements, .. } = self;
        let parts = [(ramps, "ramp"), (entrances, "entrance"), (elements, "element")];
        let parts = joined(parts.map(|(count, noun)| counted(count, noun)), ", ");
        format!("  section {index}: {width} x {height}, {solid} solid, {one_way} one-way, {parts}")
    }
}

/// Describes a stage, and prints `notes` and its own warnings as those of `file`. None makes it
/// invalid. Where there are notes, they have told of the markers already.
pub fn describe_stage(file: &str, parcel: &Parcel, mut notes: Vec<String>) -> Answer {
    let (stage, is_import) = (parcel.stage(), !notes.is_empty());
    let own = warnings(stage).into_iter();
    let own = own.filter(|it| !(is_import && matches!(it.concern, Concern::Markers(_))));
    notes.extend(own.map(|warning| warning.to_string()));
    if parcel.has_lost_proof() {
        notes.push(
            "its proof does not count: the stage, the proof or the rules have changed".into(),
        );
    }
    notes.iter().for_each(|note| complain("warning", format!("{file}: {note}")));

    let sections = Vec::from_iter(stage.sections.iter().map(Counts::of));
    let by = if stage.author.is_empty() { String::new() } else { format!(" by {}", stage.author) };
    let mut lines =
        vec![format!("{}{by}: a stage of {}", stage.name, counted(sections.len(), "section"))];
    lines.extend(sections.iter().enumerate().map(|(index, counts)| counts.line(index)));
    let ticks = parcel.proof().map(|proof| proof.ticks());
    let seconds = ticks.map(|ticks| f64::from(ticks) / f64::from(TICKS_PER_SECOND));
    lines.extend(seconds.map(|seconds| format!("  Its proof wins in {seconds:.2} seconds.")));
    let json = json!({
        "kind": Parcel::KIND,
        "name": stage.name,
        "author": stage.author,
        "heroes": stage.heroes,
        "sections": sections,
        "proof": ticks.map(|ticks| json!({ "ticks": ticks })),
        "warnings": notes,
    });
    Answer { text: lines.join("\n"), json }
}

pub fn describe_world(file: &str, Bundle { name, stages }: &Bundle) -> Answer {
    let stages = stages.iter().map(|parcel| {
        describe_stage(&format!("{file}: {}", parcel.stage().name), parcel, Vec::new())
    });
    let (texts, stages): (Vec<_>, Vec<_>) = stages.map(|it| (it.text, it.json)).unzip();
    let text =
        format!("{name}: a world of {}\n{}", counted(stages.len(), "stage"), texts.join("\n"));
    Answer { text, json: json!({ "kind": Bundle::KIND, "name": name, "stages": stages }) }
}
