//! `arena sight`.

use std::path::PathBuf;

use arena_hex::{Board, FieldOfView, Hex, MAX_RADIUS, Passage, WALL, obstruction, trace};
use arena_tactics_files::{find_map, terrain_at};
use clap::ArgGroup;
use serde_json::json;

use super::Failure;
use super::output::{Answer, joined, pairs};

#[derive(clap::Args)]
#[command(group = ArgGroup::new("question").required(true))]
#[command(override_usage = "arena sight [OPTIONS] <MAP> <X,Y> <--radius <R>|--to <X,Y>>")]
pub struct Arguments {
    /// A map file, or the name of a built-in map
    map: PathBuf,
    /// The hex to look from
    #[arg(value_name = "X,Y", allow_hyphen_values = true)]
    from: Hex,
    /// List the hexes seen within this radius, from 0 to 30
    #[arg(long, value_name = "R", group = "question")]
    #[arg(value_parser = clap::value_parser!(u8).range(..=i64::from(MAX_RADIUS)))]
    radius: Option<u8>,
    /// Trace the line to this hex
    #[arg(long, value_name = "X,Y", group = "question", allow_hyphen_values = true)]
    to: Option<Hex>,
}

pub fn run(&Arguments { map: ref file, from, radius, to }: &Arguments) -> Result<Answer, Failure> {
    let map = find_map(file)?;
    let size = map.size();
    if let Some(hex) = [from].into_iter().chain(to).find(|hex| !size.contains(*hex)) {
        let (file, width, height) = (file.display(), size.width(), size.height());
        return Err(format!("{file}: {hex} is off the map, which is {width} x {height}").into());
    }
    let blocking = Board::from_fn(size, |hex| terrain_at(&map, hex).map_or(WALL, |it| it.blocking));
    Ok(match to {
        Some(to) => line(&blocking, from, to),
        None => field(&blocking, from, radius.unwrap_or(MAX_RADIUS)),
    })
}

fn field(blocking: &Board<u8>, from: Hex, radius: u8) -> Answer {
    let mut sight = FieldOfView::default();
    sight.look(from, radius, |hex| blocking.blocking(hex));
    let seen = sight.visible().map(|(hex, _)| hex);
    let visible: Vec<Hex> = seen.filter(|hex| blocking.size().contains(*hex)).collect();
    let text = format!("visible ({}): {}", visible.len(), joined(&visible, " "));
    Answer { text, json: json!({ "visible": pairs(&visible) }) }
}

fn line(blocking: &Board<u8>, from: Hex, to: Hex) -> Answer {
    let (mut crossed, mut edges) = (Vec::new(), Vec::new());
    for passage in trace(from, to) {
        match passage {
            Passage::Crossed(hex) => crossed.push(hex),
            Passage::Edge(one, other) => edges.push([one, other]),
        }
    }
    let distance = from.distance(to);
    let obstruction = obstruction(from, to, |hex| blocking.blocking(hex));
    let sides = joined(edges.iter().map(|pair| joined(pair, "|")), " ");
    let text = format!(
        "distance: {distance}\nobstruction: {obstruction}\ncrossed: {}\nedges: {}",
        joined(&crossed, " "),
        if edges.is_empty() { "none" } else { &sides },
    );
    let json = json!({
        "distance": distance,
        "obstruction": obstruction,
        "crossed": pairs(&crossed),
        "edges": Vec::from_iter(edges.iter().map(|edge| pairs(edge))),
    });
    Answer { text, json }
}
