//! The road across a world, and what stands on it.

use arena_kit::palette::{BARK, GOLD, GRASS, INK, SAND, STONE, TAN, WHITE};
use arena_kit::{Canvas, Sprite};
use arena_screen::Ease;
use egui::{Color32, Pos2, lerp, pos2, vec2};

use crate::progress::{Adventure, Place};
use crate::{paint, words};

/// Where the road comes in, its four stages, and where it leaves.
const ACROSS: [f32; 6] = [-60.0, 210.0, 490.0, 780.0, 1060.0, 1340.0];
/// How far down each of those is, in each world's picture.
const DOWN: [[f32; 6]; 4] = [
    [470.0, 450.0, 340.0, 450.0, 360.0, 400.0],
    [330.0, 330.0, 460.0, 350.0, 440.0, 420.0],
    [500.0, 490.0, 420.0, 450.0, 310.0, 330.0],
    [400.0, 360.0, 470.0, 450.0, 350.0, 350.0],
];
const BOSSES: [&str; 4] = ["boar", "moth", "yeti", "baron"];
const PAVING_A_STRETCH: usize = 14;

/// The point so many stages along a world's road, from -1 where it comes in to 4 where it leaves.
pub fn point(world: usize, along: f32) -> Pos2 {
    let stretch = ((along + 1.0) as usize).min(ACROSS.len() - 2);
    let part = along + 1.0 - stretch as f32;
    let down = DOWN[world][stretch]..=DOWN[world][stretch + 1];
    pos2(lerp(ACROSS[stretch]..=ACROSS[stretch + 1], part), lerp(down, Ease::InOut.at(part)))
}

pub fn node(place: Place) -> Pos2 {
    point(place.world(), place.step() as f32)
}

/// Draws the world that the hero is in, without them.
pub fn draw(canvas: &mut Canvas, adventure: &Adventure, time: f32) {
    let here = adventure.at();
    canvas.sprite(&words::map(here), Sprite::at(Pos2::ZERO));
    pave(canvas, adventure);
    for place in here.neighbours() {
        let (at, is_open) = (node(place), adventure.is_open(place));
        let tint = match (adventure.has_passed(place), is_open) {
            (true, _) => GRASS.lerp_to_gamma(WHITE, 0.4),
            (false, true) => GOLD,
            (false, false) => STONE.lerp_to_gamma(WHITE, 0.3),
        };
        if place.step() == Place::IN_A_WORLD - 1 {
            boss(canvas, adventure, place, time);
        }
        canvas.sprite("windfall-menus/node", Sprite::at(at).tint(tint));
        if adventure.has_passed(place) {
            canvas.sprite("windfall-menus/flag", Sprite::at(at + vec2(30.0, -4.0)));
        } else if !is_open {
            canvas.sprite("windfall-menus/lock", Sprite::at(at - vec2(0.0, 14.0)));
        }
    }
}

/// A track as far as the hero may go, and dots beyond.
fn pave(canvas: &mut Canvas, adventure: &Adventure) {
    let here = adventure.at();
    let beyond = here.first_of_world().moved(Place::IN_A_WORLD as isize);
    let stops = Vec::from_iter(here.neighbours().chain(beyond));
    let stones = |stretches: usize| {
        let along = |stone: usize| stone as f32 / PAVING_A_STRETCH as f32 - 1.0;
        (0..=stretches * PAVING_A_STRETCH).map(move |stone| point(here.world(), along(stone)))
    };
    let open = Vec::from_iter(stones(stops.iter().filter(|it| adventure.is_open(**it)).count()));
    for dot in stones(stops.len()).skip(open.len()) {
        canvas.circle(dot, 6.0, INK.gamma_multiply(0.5));
        canvas.circle(dot, 4.0, WHITE.gamma_multiply(0.8));
    }
    for (width, colour) in [(24.0, BARK), (20.0, TAN), (14.0, SAND)] {
        canvas.line(&open, width, colour);
    }
}

/// The boss who waits at a world's end, or the fruit that has been won from them.
fn boss(canvas: &mut Canvas, adventure: &Adventure, place: Place, time: f32) {
    let sprite = Sprite::at(node(place) + vec2(118.0, -8.0));
    if adventure.has_passed(place) {
        paint::animate(
            canvas,
            &format!("windfall/fruit-{}-idle", place.theme()),
            time,
            sprite.scale(2.2),
        );
    } else {
        let tint = if adventure.is_open(place) { Color32::WHITE } else { INK.gamma_multiply(0.8) };
        let name = format!("windfall/{}-idle", BOSSES[place.world()]);
        paint::animate(canvas, &name, time, sprite.scale(1.3).mirror(true).tint(tint));
    }
}
