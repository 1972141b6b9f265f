//! Pictures of a whole stage, made with no display.

mod notes;
mod picture;

use std::{error, fmt};

use arena_platformer_rules::{Section, Stage};
use egui::{Color32, ColorImage, Pos2, Rect, Vec2, pos2, vec2};

use crate::canvas::rgb;
use crate::{Canvas, SIDE, Viewer, area, draw_backdrop, draw_section, draw_sketch, place};
pub use picture::Picture;

/// The most pixels along a side of a stage's picture.
const LONGEST_SIDE: f32 = 8192.0;
/// The most pixels in it.
const MOST_PIXELS: f32 = 10_000_000.0;
/// With fewer pixels than this to a cell, sprites are only noise and flat colours read better.
const SMALLEST_CELL: f32 = 6.0;
/// The room for a ruler, above each section and to its left.
const RULER: f32 = 2.0 * SIDE;
/// The height of the part of a section that a thumbnail shows.
const GLIMPSE: f32 = 14.0 * SIDE;
const INK: Color32 = rgb(0x1f1a2b);

/// Why a picture could not be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RenderError(String);

impl fmt::Display for RenderError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "cannot draw the stage: {}", self.0)
    }
}

impl error::Error for RenderError {}

/// A stage as a PNG file: its sections one above another, with rulers, numbered entrances and the
/// paths of lifts, and with its secrets half faded. It is scaled down to at most 8192 pixels a side
/// and ten million in all.
pub fn render_png(stage: &Stage) -> Result<Vec<u8>, RenderError> {
    let bounds = |section: &Section| area(section.size().rect());
    let sizes = || stage.sections.iter().map(|section| bounds(section).size() + Vec2::splat(RULER));
    let size = vec2(sizes().map(|it| it.x).fold(RULER, f32::max), sizes().map(|it| it.y).sum());
    let size = size.max(Vec2::splat(RULER));
    let whole = Rect::from_min_size(Pos2::ZERO, size);
    let mut picture = Picture::new(whole, fitting_scale(size))?;
    picture.fill(whole, INK);
    let mut corner = pos2(RULER, RULER);
    for section in &stage.sections {
        notes::draw_rulers(section, corner, picture.scale(), &mut picture);
        picture.inset(bounds(section), corner, |picture| {
            draw_whole(section, bounds(section), Viewer::Maker, picture);
            notes::draw_notes(section, picture.scale(), picture);
        })?;
        corner.y += bounds(section).height() + RULER;
    }
    picture.to_png()
}

/// What the player sees as a stage starts, in so many pixels across and down, for a list.
pub fn thumbnail(stage: &Stage, size: [u16; 2]) -> ColorImage {
    let start = stage.entrances().min_by_key(|(_, entrance)| entrance.number);
    let (index, focus) =
        start.map_or((0, Pos2::ZERO), |(index, it)| (index, place(it.at.corner())));
    let glimpse = |section: &Section| {
        let (bounds, pixels) = (area(section.size().rect()), Vec2::from(size.map(f32::from)));
        let scale = (pixels / bounds.size()).max_elem().max(pixels.y / GLIMPSE);
        let span = pixels / scale;
        let corner = (focus - span * vec2(0.3, 0.6)).min(bounds.max - span).max(Pos2::ZERO);
        let view = Rect::from_min_size(corner, span);
        let mut picture = Picture::new(view, scale).ok()?;
        draw_whole(section, view, Viewer::Player, &mut picture);
        Some(picture.to_image())
    };
    let section = stage.sections.get(index).filter(|_| !size.contains(&0));
    section.and_then(glimpse).unwrap_or_else(|| ColorImage::filled(size.map(usize::from), INK))
}

/// A whole, even number of pixels to a cell, while there are enough for sprites.
fn fitting_scale(size: Vec2) -> f32 {
    let most =
        (LONGEST_SIDE / size.max_elem()).min((MOST_PIXELS / size.x / size.y).sqrt()).min(1.0);
    if most * SIDE < SMALLEST_CELL { most } else { (most * SIDE / 2.0).floor() * 2.0 / SIDE }
}

fn draw_whole(section: &Section, view: Rect, viewer: Viewer, picture: &mut Picture) {
    draw_backdrop(section, view, 0, picture);
    if picture.scale() * SIDE < SMALLEST_CELL {
        return draw_sketch(section, view, picture);
    }
    draw_section(section, &section.elements, view, viewer, picture);
}
