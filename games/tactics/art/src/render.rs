//! A picture of a whole map, made with no display.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::{error, fmt};

use arena_hex::{Hex, Size};
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg;

use crate::geometry::PITCH;
use crate::{CANVAS, Layer, Piece, conjured, map_colour, pieces, sprites};

/// About the most pixels along a side of the picture.
const LONGEST_SIDE: f32 = 4096.;
/// Pixels per unit on a small map, where a hex is 96 pixels wide.
const FULL_SCALE: f32 = 0.75;
/// Markers shrink no further than this, so that they can be found on a huge map.
const SMALLEST_MARKER_SCALE: f32 = 0.3;
/// Below this, where a hex is about a dozen pixels wide, sprites are only noise and flat colours read better.
const SMALLEST_SPRITE_SCALE: f32 = 0.1;
/// The room around the outermost centres, in units.
const MARGIN: f32 = 112.;
const UNTINTED: [u8; 3] = [255; 3];

/// A board sprite drawn over the props.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marker {
    /// Where it stands.
    pub hex: Hex,
    /// The sprite's name.
    pub sprite: &'static str,
    /// The colour that the sprite is multiplied by.
    pub tint: [u8; 3],
}

/// Why a map could not be drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RenderError(String);

impl fmt::Display for RenderError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "cannot draw the map: {}", self.0)
    }
}

impl error::Error for RenderError {}

/// The map as a PNG file, scaled down if its longer side would pass about 4096 pixels. A map too large for
/// its sprites to be made out is drawn in each terrain's [`map_colour`].
pub fn render_png<'a>(
    size: Size,
    terrain: impl Fn(Hex) -> Option<&'a str>,
    markers: &[Marker],
) -> Result<Vec<u8>, RenderError> {
    let terrain = |hex| size.contains(hex).then(|| terrain(hex)).flatten();
    let mut picture = Picture::new(size)?;
    for hex in size.hexes() {
        if let Some(id) = terrain(hex) {
            picture.undercoat(hex, map_colour(id));
        }
    }
    if picture.scale[1] >= SMALLEST_SPRITE_SCALE {
        draw_terrain(&mut picture, size, terrain)?;
    }
    let mut stamps = Stamps::new(picture.scale.map(|scale| scale.max(SMALLEST_MARKER_SCALE)));
    for marker in markers.iter().filter(|marker| size.contains(marker.hex)) {
        picture.stamp(
            marker.hex,
            stamps.get(Piece { sprite: marker.sprite, sixths: 0 })?,
            marker.tint,
        );
    }
    picture.pixmap.encode_png().map_err(|error| RenderError(error.to_string()))
}

fn draw_terrain<'a>(
    picture: &mut Picture,
    size: Size,
    terrain: impl Fn(Hex) -> Option<&'a str>,
) -> Result<(), RenderError> {
    let mut stamps = Stamps::new(picture.scale);
    let mut of_hex = Vec::new();
    for layer in Layer::ALL {
        for hex in top_to_bottom(size) {
            pieces(layer, hex, &terrain, |piece| of_hex.push(piece));
            if layer == Layer::Props {
                of_hex.extend(
                    terrain(hex).and_then(conjured).map(|sprite| Piece { sprite, sixths: 0 }),
                );
            }
            for piece in of_hex.drain(..) {
                picture.stamp(hex, stamps.get(piece)?, UNTINTED);
            }
        }
    }
    Ok(())
}

fn top_to_bottom(size: Size) -> impl Iterator<Item = Hex> {
    let line = move |y: i32| {
        (y % 2..size.width() as i32).step_by(2).map(move |x| Hex::from_cell(x, y / 2))
    };
    (0..2 * size.height() as i32).flat_map(line)
}

fn blank(width: f32, height: f32) -> Result<Pixmap, RenderError> {
    Pixmap::new(width as u32, height as u32)
        .ok_or_else(|| RenderError(format!("no room for {width} x {height} pixels")))
}

/// The opaque picture being drawn. Centres fall on whole pixels, so that one raster of a sprite fits every hex.
struct Picture {
    pixmap: Pixmap,
    /// Pixels per unit, across and down.
    scale: [f32; 2],
    /// Pixels per step of x and of y.
    pitch: [i32; 2],
    margin: i32,
}

impl Picture {
    fn new(size: Size) -> Result<Self, RenderError> {
        let steps = [size.width() as f32 - 1., 2. * size.height() as f32 - 1.];
        let fitting =
            (LONGEST_SIDE / (steps[0] * PITCH[0]).max(steps[1] * PITCH[1])).min(FULL_SCALE);
        let down = (fitting * PITCH[1]).floor();
        let across = (down * PITCH[0] / PITCH[1]).round().min((fitting * PITCH[0]).floor());
        let scale = [across / PITCH[0], down / PITCH[1]];
        let margin = (MARGIN * scale[1].max(SMALLEST_MARKER_SCALE)).ceil();
        let mut pixmap = blank(steps[0] * across + 2. * margin, steps[1] * down + 2. * margin)?;
        pixmap.fill(Color::from_rgba8(0x1f, 0x1a, 0x2b, 0xff));
        Ok(Self { pixmap, scale, pitch: [across as i32, down as i32], margin: margin as i32 })
    }

    /// Paints flat colour under a hex: when hexes are a few pixels wide, the background would show between them.
    fn undercoat(&mut self, hex: Hex, [red, green, blue]: [u8; 3]) {
        let [across, down] = self.pitch;
        if self.scale[1] < SMALLEST_MARKER_SCALE {
            for y in -down..down {
                for x in -across / 2..across - across / 2 {
                    self.blend(hex, Dot { x, y, colour: [red, green, blue, 255] }, UNTINTED);
                }
            }
        }
    }

    fn stamp(&mut self, hex: Hex, dots: &[Dot], tint: [u8; 3]) {
        dots.iter().for_each(|&dot| self.blend(hex, dot, tint));
    }

    // Pixmap::draw_pixmap cannot tint, and sets up a pipeline on each of what may be millions of calls.
    fn blend(&mut self, hex: Hex, dot: Dot, tint: [u8; 3]) {
        let x = self.margin + hex.x() * self.pitch[0] + dot.x;
        let y = self.margin + hex.y() * self.pitch[1] + dot.y;
        let (width, height) = (self.pixmap.width() as i32, self.pixmap.height() as i32);
        if (0..width).contains(&x) && (0..height).contains(&y) {
            let pixel = &mut self.pixmap.data_mut()[4 * (y * width + x) as usize..][..3];
            let showing = u32::from(255 - dot.colour[3]);
            for ((below, above), tint) in pixel.iter_mut().zip(dot.colour).zip(tint) {
                *below = ((u32::from(above) * u32::from(tint) + u32::from(*below) * showing + 127)
                    / 255) as u8;
            }
        }
    }
}

/// One visible pixel of a sprite, placed from the hex's centre, with premultiplied alpha.
#[derive(Clone, Copy)]
struct Dot {
    x: i32,
    y: i32,
    colour: [u8; 4],
}

/// Pieces at one scale, each rasterised when it is first needed.
struct Stamps {
    scale: [f32; 2],
    made: HashMap<Piece, Vec<Dot>>,
}

impl Stamps {
    fn new(scale: [f32; 2]) -> Self {
        Self { scale, made: HashMap::new() }
    }

    fn get(&mut self, piece: Piece) -> Result<&[Dot], RenderError> {
        Ok(match self.made.entry(piece) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(rasterise(piece, self.scale)?),
        })
    }
}

fn rasterise(Piece { sprite, sixths }: Piece, scale: [f32; 2]) -> Result<Vec<Dot>, RenderError> {
    let (_, svg) = sprites()
        .find(|(name, _)| *name == sprite)
        .ok_or_else(|| RenderError(format!("there is no sprite {sprite}")))?;
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())
        .map_err(|error| RenderError(format!("sprite {sprite}: {error}")))?;
    let [left, top, ..] = CANVAS;
    let reach = (-top * scale[0].max(scale[1])).ceil();
    let mut pixmap = blank(2. * reach, 2. * reach)?;
    let placing = Transform::from_translate(left, top)
        .post_rotate(60. * f32::from(sixths))
        .post_scale(scale[0], scale[1])
        .post_translate(reach, reach);
    resvg::render(&tree, placing, &mut pixmap.as_mut());
    let reach = reach as i32;
    let places = (-reach..reach).flat_map(|y| (-reach..reach).map(move |x| (x, y)));
    let dots =
        places.zip(pixmap.data().as_chunks().0).map(|((x, y), &colour)| Dot { x, y, colour });
    Ok(dots.filter(|dot| dot.colour[3] > 0).collect())
}
