//! Where a figure's feet are drawn, which is not quite where its box is.

use arena_platformer_art::place;
use arena_platformer_rules::{Actor, Game, Level};
use arena_tiles::{Block, Body, Direction, Rect, Space, Terrain};
use egui::{Pos2, vec2};

/// The middle of the hero's soles, to a fraction of a pixel.
pub fn hero_feet(game: &Game, level: &Level) -> Pos2 {
    let (body, terrain, blocks) = (&game.hero.body, level.terrain(game.section), blocks(game));
    // What is owed towards a wall comes and goes with each tick, and would be seen as a tremble.
    let leans = Space::new(terrain, &blocks)
        .blocks(body.rect, Direction::sideways(body.owed().x.to_bits()));
    feet(body, terrain) - vec2(if leans { body.owed().x.to_num() } else { 0.0 }, 0.0)
}

/// The middle of the bottom of a body that walks.
pub fn feet(body: &Body, terrain: &Terrain) -> Pos2 {
    let owed = vec2(body.owed().x.to_num(), body.owed().y.to_num());
    place(body.rect.feet()) + owed + vec2(0.0, gap_on_slope(body, terrain).unwrap_or(0) as f32)
}

/// A box rests on its uphill corner, which leaves its middle in the air.
fn gap_on_slope(body: &Body, terrain: &Terrain) -> Option<i32> {
    let rect = body.rect;
    let mut ramps = terrain.ramps_in(rect.beside(Direction::Down, 1));
    let ramp =
        ramps.find(|it| body.is_grounded && it.surface_under(rect) == Some(rect.bottom()))?;
    let most = rect.width / 2 * i32::from(ramp.height) / i32::from(ramp.width) + 3;
    let gap = Space::new(terrain, &[]).room(plumb(rect), Direction::Down, most);
    (gap < most).then_some(gap)
}

/// How far the middle of a box is above a floor or a platform, up to `most`.
pub fn height(rect: Rect, game: &Game, level: &Level, most: i32) -> f32 {
    let blocks = blocks(game);
    Space::new(level.terrain(game.section), &blocks).room(plumb(rect), Direction::Down, most) as f32
}

fn blocks(game: &Game) -> Vec<Block> {
    game.actors.iter().filter_map(Actor::block).collect()
}

fn plumb(rect: Rect) -> Rect {
    Rect::standing(rect.feet(), 1, 1)
}
