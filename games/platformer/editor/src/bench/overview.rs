//! A whole section in flat colours, for the strip under the canvas and for a view from far away.

use std::ops::Range;

use arena_platformer_art::{Canvas, Stamp, area, draw_sketch};
use arena_platformer_rules::{Group, Section};
use arena_screen::palette::{GOLD, LIME, ORANGE, RED, SAND, VIOLET, WATER, WHITE};
use arena_tiles::{CELL, Size};
use egui::{Color32, ColorImage, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2, vec2};

use crate::edit::Area;

/// The longest side of a texture that every graphics card takes.
const LONGEST: i32 = 2048;

/// A pixel is a cell, or several in a very long section.
#[derive(Default)]
pub struct Overview(Option<TextureHandle>);

impl Overview {
    /// Paints it with the section in `place`.
    pub fn paint(&mut self, painter: &Painter, section: &Section, place: Rect) {
        let texture = self.0.get_or_insert_with(|| {
            let mut pixels = Pixels::of_tiles(section, area(section.size().rect()));
            pixels.add_things(section);
            painter.ctx().load_texture("section", pixels.image(), TextureOptions::NEAREST)
        });
        let used =
            area(section.size().rect()).size() / pitch(section.size()) / texture.resolution_vec2();
        painter.image(texture.id(), place, Rect::from_min_size(Pos2::ZERO, used), Color32::WHITE);
    }

    /// Takes in the tiles of an area, at a cost that follows the area alone.
    pub fn touch(&mut self, section: &Section, cells: Area) {
        // The cells beneath may have gained or lost their turf.
        let part = area(cells.rect().grown(0, CELL)).intersect(area(section.size().rect()));
        if let Some(texture) = self.0.as_mut().filter(|_| part.is_positive()) {
            let pixels = Pixels::of_tiles(section, part);
            texture.set_partial(pixels.first, pixels.image(), TextureOptions::NEAREST);
        }
    }
}

/// The size, in the section, of a pixel.
fn pitch(size: Size) -> Vec2 {
    Vec2::from([size.width(), size.height()].map(|it| ((it - 1) / LONGEST + 1) as f32))
        * CELL as f32
}

/// A part of the picture.
struct Pixels {
    pitch: Vec2,
    first: [usize; 2],
    size: [usize; 2],
    colours: Vec<Color32>,
}

impl Pixels {
    fn of_tiles(section: &Section, part: Rect) -> Self {
        let pitch = pitch(section.size());
        let (min, max) =
            ((part.min.to_vec2() / pitch).floor(), (part.max.to_vec2() / pitch).ceil());
        let [first, size] = [min, max - min].map(|it| [it.x as usize, it.y as usize]);
        let colours = vec![Color32::TRANSPARENT; size[0] * size[1]];
        let mut pixels = Self { pitch, first, size, colours };
        let covered = Rect::from_min_max((min * pitch).to_pos2(), (max * pitch).to_pos2());
        draw_sketch(section, covered, &mut pixels);
        pixels
    }

    fn add_things(&mut self, section: &Section) {
        for element in &section.elements {
            let colour = match element.kind.group {
                Group::Pickup => GOLD,
                Group::Way if element.kind.name == "scenery" => continue,
                Group::Way => WHITE,
                Group::Platform => SAND,
                Group::Zone => WATER.gamma_multiply(0.7),
                Group::Hazard => ORANGE,
                Group::Foe => RED,
                Group::Boss => VIOLET,
            };
            self.fill(area(element.actor().rect().union(element.at.rect())), colour);
        }
        section.entrances.iter().for_each(|it| self.fill(area(it.at.rect()), LIME));
    }

    /// The columns and rows, counted in this part, whose middles are in a box.
    fn within(&self, rect: Rect) -> [Range<usize>; 2] {
        [0, 1].map(|axis| {
            let whole = |at: f32| (at / self.pitch[axis]).round() as usize;
            let own = |at| whole(at).saturating_sub(self.first[axis]).min(self.size[axis]);
            own(rect.min[axis])..own(rect.max[axis].max(rect.min[axis]))
        })
    }

    fn image(self) -> ColorImage {
        ColorImage::new(self.size, self.colours)
    }
}

impl Canvas for Pixels {
    fn stamp(&mut self, _: Stamp) {}

    fn patch(&mut self, corners: &[Pos2], colour: Color32) {
        let [columns, rows] = self.within(Rect::from_points(corners));
        let sides = || corners.iter().zip(corners.iter().cycle().skip(1));
        for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
            let pixel = vec2((self.first[0] + x) as f32, (self.first[1] + y) as f32);
            let middle = ((pixel + Vec2::splat(0.5)) * self.pitch).to_pos2();
            let turns = || sides().map(|(&from, &to)| (to - from).rot90().dot(middle - from));
            if turns().all(|turn| turn <= 0.0) || turns().all(|turn| turn >= 0.0) {
                self.colours[y * self.size[0] + x] = colour;
            }
        }
    }

    fn fill(&mut self, rect: Rect, colour: Color32) {
        let [columns, rows] = self.within(rect);
        rows.for_each(|y| self.colours[y * self.size[0]..][columns.clone()].fill(colour));
    }
}
