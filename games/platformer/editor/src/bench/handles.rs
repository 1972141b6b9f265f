//! The knobs that are dragged: a section's edges, and the size and path of what is selected.

use arena_platformer_art::area;
use arena_platformer_rules::{Element, Section, Stage};
use arena_screen::Desk;
use arena_tiles::{CELL, Cell, Direction};
use egui::{CursorIcon, Pos2, Vec2, vec2};

use super::Bench;
use super::hand::Drag;

use crate::Work;
use crate::edit::{self, Area, Thing};

/// In points.
pub const RADIUS: f32 = 10.0;
/// How far outside a section its handles are, in points.
const CLEARANCE: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handle {
    /// The bottom right of the selected element or ramp.
    Corner,
    /// A point of the selected element's path.
    Stop(usize),
    /// Becomes one more stop when it is dragged.
    NewStop(usize),
    Edge(Direction),
}

impl Handle {
    pub fn cursor(self) -> CursorIcon {
        match self {
            Self::Corner => CursorIcon::ResizeNwSe,
            Self::Stop(_) | Self::NewStop(_) => CursorIcon::Move,
            Self::Edge(Direction::Left | Direction::Right) => CursorIcon::ResizeHorizontal,
            Self::Edge(Direction::Up | Direction::Down) => CursorIcon::ResizeVertical,
        }
    }
}

pub fn unit(side: Direction) -> Vec2 {
    vec2(side.step().x as f32, side.step().y as f32)
}

impl Bench {
    /// Each handle, and where it is on the screen.
    pub(super) fn handles(&self, section: &Section) -> Vec<(Handle, Pos2)> {
        let bounds = self.viewport.rect_of(section.size().rect());
        let middle = bounds.intersect(self.viewport.room).center();
        let ring = bounds.expand(CLEARANCE);
        let edge = |side| (Handle::Edge(side), ring.clamp(middle + unit(side) * 1e7));
        let mut handles = Vec::from(Direction::ALL.map(edge));
        let Some(thing) = self.selected_thing() else { return handles };
        let element = thing.element(section);
        let is_sized = element.is_some_and(|it| edit::is_sized(it.kind));
        if is_sized || matches!(thing, Thing::Ramp(_)) {
            handles.push((Handle::Corner, self.viewport.rect_of(thing.rect(section)).max));
        }
        if let Some(stops) = element.and_then(|it| self.stops(it)) {
            let places = stops.iter().skip(1).enumerate();
            handles.extend(places.map(|(stop, &at)| (Handle::Stop(stop), at)));
            let next = stops.last().map(|&last| last + vec2(2.4, -2.4) * RADIUS);
            handles.extend(next.map(|at| (Handle::NewStop(stops.len() - 1), at)));
        }
        handles
    }

    /// Where on the screen the middle of an element starts, and then stops, if it has a path.
    pub(super) fn stops(&self, element: &Element) -> Option<Vec<Pos2>> {
        let (rect, (_, path)) = (element.actor().rect(), edit::path_of(element)?);
        let points = [Cell::default()].into_iter().chain(path.iter().copied());
        Some(points.map(|it| self.viewport.rect_of(rect.shifted(it.corner())).center()).collect())
    }

    pub(super) fn handle_at(&self, point: Pos2, stage: &Stage) -> Option<Handle> {
        if let Some(Drag::Handle(handle)) = self.drag {
            return Some(handle);
        }
        let mut handles = self.handles(&stage.sections[self.shown]).into_iter().rev();
        let found = handles.find(|(_, at)| at.distance(point) <= RADIUS + 3.0);
        found.map(|it| it.0).filter(|_| self.drag.is_none() && self.errand.is_none())
    }

    pub(super) fn drag_handle(&mut self, handle: Handle, point: Pos2, desk: &mut Desk<Work>) {
        let (section, world) = (self.section(desk), self.viewport.camera.to_world(point));
        let Some(thing) = self.selected_thing() else { return };
        let first = thing.cell(section);
        let cells = |way: Vec2| (way / CELL as f32).round();
        let span = cells(world - area(first.rect()).max).max(Vec2::ZERO);
        let last = section.size().clamp(first.offset(span.x as i32, span.y as i32));
        match (thing, handle) {
            (Thing::Ramp(index), Handle::Corner) => {
                let ramp = edit::ramp_between(first, last, section.ramps[index].rise);
                if ramp != section.ramps[index] {
                    self.change_section(desk).ramps[index] = ramp;
                }
            }
            (Thing::Element(index), Handle::Corner) => {
                let mut element = section.elements[index].clone();
                edit::stretch(&mut element, Area::between(first, last));
                if element.actor().rect() != thing.rect(section) {
                    self.rewrite(index, element, desk);
                }
            }
            (Thing::Element(index), Handle::Stop(stop) | Handle::NewStop(stop)) => {
                let mut element = section.elements[index].clone();
                let way = cells(world - area(thing.rect(section)).center());
                let cell = section.size().clamp(first.offset(way.x as i32, way.y as i32));
                edit::move_stop(&mut element, stop, cell);
                self.rewrite(index, element, desk);
            }
            _ => {}
        }
    }

    /// Replaces an element, if it differs. The next that is put down is then like it.
    pub(super) fn rewrite(&mut self, index: usize, element: Element, desk: &mut Desk<Work>) {
        if self.section(desk).elements[index] != element {
            self.stuff.take_after(&element);
            self.change_section(desk).elements[index] = element;
        }
    }

    /// The cells that an edge has been dragged outwards, or inwards while one is left.
    pub(super) fn growth(&self, side: Direction, point: Pos2, section: &Section) -> i32 {
        let bounds = self.viewport.rect_of(section.size().rect()).expand(CLEARANCE);
        let outwards = (point - bounds.clamp(bounds.center() + unit(side) * 1e7)).dot(unit(side));
        let (size, way) = (section.size(), side.step());
        let length = size.width() * way.x.abs() + size.height() * way.y.abs();
        let cells = outwards / self.viewport.camera.zoom() / CELL as f32;
        (cells.round().min(1e6) as i32).max(1 - length)
    }

    pub(super) fn drop_handle(&mut self, handle: Handle, point: Pos2, desk: &mut Desk<Work>) {
        if let Handle::Edge(side) = handle {
            self.resize(side, self.growth(side, point, self.section(desk)), desk);
        }
    }

    /// What stays in the section stays still on the screen.
    pub(super) fn resize(&mut self, side: Direction, cells: i32, desk: &mut Desk<Work>) {
        let shown = self.shown;
        if cells == 0 || edit::resized(desk.value().stage(), shown, side, cells).is_none() {
            return;
        }
        let shift = edit::resize(self.change(desk), shown, side, cells).unwrap_or_default();
        let camera = &mut self.viewport.camera;
        camera.look_at(camera.centre() + area(shift.rect()).min.to_vec2());
        (self.selection, self.errand) = (None, None);
        self.prover.trace.take_if(|_| shift != Cell::default());
        self.turn_to(shown);
    }
}
