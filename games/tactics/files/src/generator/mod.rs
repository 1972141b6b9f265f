//! Maps from a seed.
//!
//! Everything is painted on a [`Canvas`] that repeats each stroke for every team, so a map is fair
//! by its symmetry. Nature comes first, then the middle, then roads and buildings.

mod canvas;
mod mood;
mod nature;
mod settlement;
mod symmetry;

use arena_hex::Size;
use arena_sim::Seed;
use arena_tactics_rules::Map;

use canvas::Canvas;
use mood::MOODS;
use symmetry::Symmetry;

/// Why no map can be generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum GenerateError {
    #[error("a map is generated for 2, 3 or 4 teams, not {0}")]
    Teams(usize),
    #[error("a generated map for {teams} teams is at least {least} x {least} hexes")]
    TooSmall { teams: usize, least: usize },
}

/// A symmetric map with a start for each team and a hill, all of whose ground is joined on foot.
/// The same seed, size and teams give the same map on every machine.
///
/// Each side is at least 9 hexes, or 11 for three teams.
pub fn generate(name: &str, seed: u64, size: Size, teams: usize) -> Result<Map, GenerateError> {
    let symmetry = Symmetry::for_teams(teams).ok_or(GenerateError::Teams(teams))?;
    let least = symmetry.least_side();
    if size.width().min(size.height()) < least {
        return Err(GenerateError::TooSmall { teams, least });
    }
    let mut canvas = Canvas::new(size, symmetry, Seed::from(seed).derive(&"map").dice());
    let mood = &MOODS[(seed % MOODS.len() as u64) as usize];
    let sites = canvas.choose_sites();

    canvas.raise_land(mood);
    canvas.grow_woods(mood);
    if let Some(river) = mood.river {
        canvas.run_river(river, sites.divide);
    }
    canvas.build_middle(mood);
    canvas.make_camp(sites.starts[0]);
    canvas.lay_roads(mood, &sites);
    canvas.settle(mood, &sites);
    canvas.cover_middle();
    if symmetry == Symmetry::Thirds {
        canvas.flood_margin();
    }
    canvas.fill_pockets();
    Ok(canvas.into_map(name, sites.starts))
}
