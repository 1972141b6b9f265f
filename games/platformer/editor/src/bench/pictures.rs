//! The game's own pictures, for the canvas and for buttons.

use arena_platformer_art::{Canvas, Figure, Viewer, area, draw_distance};
use arena_platformer_rules::{Cover, Element, Scenery, Section, Theme};
use arena_platformer_screens::Brush;
use arena_screen::{Batch, Camera, Cx};
use arena_tiles::{Cell, Ramp, Size, Tile};
use egui::{Color32, Painter, Rect, Vec2};

use super::stuff::Stuff;
use crate::edit::{Paint, Thing};

/// Draws what is in `view` of a section's layers, and the elements among `things`.
pub fn draw_section(section: &Section, things: &[Thing], view: Rect, canvas: &mut dyn Canvas) {
    let elements = things.iter().filter_map(|it| it.element(section));
    arena_platformer_art::draw_section(section, elements, view, Viewer::Maker, canvas);
}

pub fn draw_element(element: &Element, view: Rect, canvas: &mut dyn Canvas) {
    Figure::at_rest(element).for_each(|figure| figure.draw(view, canvas));
}

/// Draws so that `world` just fits in `face`.
fn fitted(painter: &Painter, cx: &Cx, face: Rect, world: Rect, draw: impl FnOnce(&mut dyn Canvas)) {
    let mut camera = Camera::new(Rect::EVERYTHING, 0.01..=1.5);
    camera.frame(face, 0.0);
    camera.fit(world);
    let mut batch = Batch::new(painter, &cx.atlas).through(&camera);
    draw(&mut Brush(&mut batch));
    batch.paint();
}

pub fn paint_element(painter: &Painter, cx: &Cx, face: Rect, element: &Element) {
    let figures = || Figure::at_rest(element);
    let inked = figures().map(|figure| {
        let sprite = cx.atlas.view_box(figure.sprite()).unwrap_or(Rect::ZERO);
        let extent = sprite.size().max(figure.rect.size());
        let own =
            Rect::from_center_size(figure.rect.center_bottom() + sprite.center().to_vec2(), extent);
        figure.pivot.map_or(own, |pivot| own.union(Rect::from_pos(pivot))).union(figure.rect)
    });
    let world = inked.fold(Rect::NOTHING, Rect::union);
    fitted(painter, cx, face, world, |canvas| draw_element(element, world, canvas));
}

pub fn paint_stuff(painter: &Painter, cx: &Cx, face: Rect, stuff: &Stuff, theme: Theme) {
    let icon = |name| cx.atlas.paint(painter, name, face, Color32::WHITE);
    match stuff {
        Stuff::Element(element) => paint_element(painter, cx, face, element),
        Stuff::Start => icon("windfall-edit/start"),
        Stuff::Entrance => icon("windfall-edit/entrance"),
        Stuff::Clip(_) => icon("windfall-edit/paste"),
        Stuff::Paint(paint) if *paint == paint.blank() => icon("windfall-edit/air"),
        Stuff::Paint(_) | Stuff::Ramp(_) => paint_sample(painter, cx, face, stuff, theme),
    }
}

/// One cell of a tile or a ramp, as a theme has it.
pub fn paint_sample(painter: &Painter, cx: &Cx, face: Rect, stuff: &Stuff, theme: Theme) {
    const SIZE: Size = Size::new(3, 3).expect("it is small");
    let (mut sample, at) = (Section { theme, ..Section::new(SIZE) }, Cell::new(1, 1));
    match *stuff {
        Stuff::Ramp(rise) => sample.ramps.push(Ramp { at, width: 1, height: 1, rise }),
        Stuff::Paint(paint) => paint.put(&mut sample, at),
        _ => {}
    }
    let is_rooted = [&sample.back, &sample.front].iter().any(|it| it.get(at) == Scenery::Plant);
    if is_rooted || !sample.ramps.is_empty() {
        (0..3).for_each(|x| Paint::Ground(Tile::Wall).put(&mut sample, Cell::new(x, 2)));
    }
    let world = area(at.rect()).expand(5.0);
    fitted(painter, cx, face, world, |canvas| draw_section(&sample, &[], world, canvas));
    if sample.secret.get(at) == Cover::FalseWall {
        let font = arena_screen::theme::bold(face.height() * 0.55);
        painter.text(face.center(), egui::Align2::CENTER_CENTER, "?", font, Color32::WHITE);
    }
}

pub fn paint_distance(painter: &Painter, cx: &Cx, face: Rect, theme: Theme) {
    let world = Rect::from_min_size(egui::Pos2::ZERO, Vec2::splat(450.0));
    let shown = world.shrink(40.0);
    fitted(painter, cx, face, shown, |canvas| draw_distance(theme, world, 0.0, 0, canvas));
}
