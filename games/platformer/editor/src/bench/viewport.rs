//! The part of a section that is on the canvas.

use std::collections::BTreeMap;

use arena_platformer_art::{area, place};
use arena_platformer_rules::Section;
use arena_screen::{Camera, Cx, say};
use arena_tiles::{CELL, Cell, Point};
use egui::{PointerButton, Pos2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::keys;

/// With more cells in view, flat colours take the place of sprites.
const MOST_DETAILED: f32 = 2_500.0;
const NEAREST: f32 = 3.0;
/// Any section can be zoomed out to this, however small.
const FAR: f32 = 0.5;
/// The points left round a section that is fitted, for the handles on its edges.
const MARGIN: f32 = 34.0;
/// Points a tick.
const PAN_SPEED: f32 = 14.0;
const ZOOM_PER_TICK: f32 = 1.03;

pub struct Viewport {
    pub camera: Camera,
    /// Where the canvas is on the screen.
    pub room: Rect,
    /// The points on its right that a card lies over.
    pub covered: f32,
    pointer: Option<Pos2>,
    /// Where the other sections were left.
    others: BTreeMap<usize, Camera>,
    is_placed: bool,
    wish: Option<Wish>,
}

enum Wish {
    Whole,
    Cell(Cell),
}

impl Default for Viewport {
    fn default() -> Self {
        let camera = Camera::new(Rect::EVERYTHING, 0.0001..=NEAREST);
        let (pointer, others, is_placed, wish) = Default::default();
        Self { camera, room: Rect::ZERO, covered: 0.0, pointer, others, is_placed, wish }
    }
}

impl Viewport {
    pub fn point_of(&self, cell: Cell) -> Pos2 {
        self.camera.to_screen(place(cell.rect().centre()))
    }

    pub fn rect_of(&self, rect: arena_tiles::Rect) -> Rect {
        let Rect { min, max } = area(rect);
        Rect { min: self.camera.to_screen(min), max: self.camera.to_screen(max) }
    }

    pub fn cell_at(&self, point: Pos2) -> Cell {
        pixel(self.camera.to_world(point)).cell()
    }

    /// The pixels in view.
    pub fn visible(&self) -> arena_tiles::Rect {
        let Rect { min, max } = self.camera.visible();
        let (corner, size) = (pixel(min), pixel(max) - pixel(min));
        arena_tiles::Rect::new(corner.x, corner.y, size.x + 1, size.y + 1)
    }

    /// Whether the view is near enough for sprites.
    pub fn is_detailed(&self, section: &Section) -> bool {
        let seen = self.camera.visible().intersect(area(section.size().rect()));
        seen.area() <= MOST_DETAILED * (CELL * CELL) as f32
    }

    pub fn is_moving(&self) -> bool {
        self.camera.is_moving() || self.wish.is_some()
    }

    /// Shows the whole section from the next frame.
    pub fn fit(&mut self) {
        self.wish = Some(Wish::Whole);
    }

    /// Brings a cell to the middle, near enough to be worked on.
    pub fn seek(&mut self, cell: Cell) {
        self.wish = Some(Wish::Cell(cell));
    }

    /// Goes from one section to another, as that was left.
    pub fn turn(&mut self, from: usize, to: usize) {
        self.others.insert(from, self.camera.clone());
        self.is_placed = self.others.remove(&to).map(|camera| self.camera = camera).is_some();
    }

    /// A drag that leaves the canvas pulls the view along.
    pub fn tick(&mut self, cx: &Cx, is_dragging: bool) {
        self.camera.tick();
        let held = |key| f32::from(cx.controls.held(key));
        let way = vec2(held(keys::RIGHT) - held(keys::LEFT), held(keys::DOWN) - held(keys::UP));
        let pointer = self.pointer.filter(|_| is_dragging);
        let beyond = pointer.map_or(Vec2::ZERO, |it| it - self.room.shrink(8.0).clamp(it));
        let pull = (beyond / 24.0).clamp(-Vec2::ONE, Vec2::ONE) * 0.6;
        self.camera.pan(-(way + pull) * PAN_SPEED);
        let zoom = ZOOM_PER_TICK.powf(held(keys::NEARER) - held(keys::FURTHER));
        self.camera.zoom_about(self.room.center(), zoom);
    }

    /// Puts the view in `room`, and lets the wheel and the other buttons of the mouse steer it.
    pub fn frame(
        &mut self,
        ui: &Ui,
        cx: &Cx,
        room: Rect,
        section: &Section,
        grabs: bool,
    ) -> Response {
        (self.room, self.pointer) = (room, ui.input(|input| input.pointer.latest_pos()));
        self.camera.frame(room, cx.tick_fraction());
        let board = ui.interact(room, ui.scope_id().with("canvas"), Sense::CLICK | Sense::DRAG);
        board.widget_info(|| {
            WidgetInfo::labeled(Role::Image, true, say!(cx, "windfall-edit-canvas"))
        });
        if grabs || !board.dragged_by(PointerButton::Primary) {
            self.camera.pan(board.drag_delta());
        }
        if board.hovered() {
            self.camera.pan(ui.input(|input| vec2(input.smooth_scroll_delta.x, 0.0)));
        }
        self.camera.zoom_by_wheel(&board);

        let world = area(section.size().rect());
        let fitting = self.clear().size() / world.size();
        if !std::mem::replace(&mut self.is_placed, true) {
            self.zoom_to(fitting.y.clamp(0.75, 1.25));
            let way_in = section.entrances.iter().find(|it| it.number == section.way_in());
            self.look_within(world, way_in.map_or(world.min, |it| place(it.at.corner())));
        }
        match self.wish.take() {
            Some(Wish::Whole) => {
                self.zoom_to(fitting.min_elem());
                self.look_within(world, world.center());
            }
            Some(Wish::Cell(cell)) => {
                self.zoom_to(self.camera.zoom().max(0.75));
                self.look_within(world, place(cell.rect().centre()));
            }
            None => {}
        }
        let camera = &mut self.camera;
        // Far enough for all of it to show beside a card, whether or not one is open.
        let least = ((room.size() / world.size()).min_elem() / 2.0).min(FAR) / camera.zoom();
        camera.zoom_about(board.hover_pos().unwrap_or(room.center()), least.max(1.0));
        let limits = world.with_max_x(world.right() + room.width() / 4.0 / camera.zoom());
        camera.pan((camera.centre() - limits.clamp(camera.centre())) * camera.zoom());
        board
    }

    fn clear(&self) -> Rect {
        self.room.with_max_x(self.room.right() - self.covered).shrink(MARGIN)
    }

    fn zoom_to(&mut self, zoom: f32) {
        self.camera.zoom_about(self.room.center(), zoom / self.camera.zoom());
    }

    /// Looks as near to a point as wastes no room past the edges.
    pub fn look_within(&mut self, world: Rect, point: Pos2) {
        let zoom = self.camera.zoom();
        let slack = (world.size() - self.clear().size() / zoom).max(Vec2::ZERO);
        let middle = Rect::from_center_size(world.center(), slack).clamp(point);
        self.camera.look_at(middle + (self.room.center() - self.clear().center()) / zoom);
    }
}

fn pixel(point: Pos2) -> Point {
    // Far enough for any section, and far from overflow.
    let whole = |it: f32| it.clamp(-1e7, 1e7).floor() as i32;
    Point::new(whole(point.x), whole(point.y))
}
