//! What the pointer does on the canvas.

use std::collections::BTreeSet;

use arena_screen::{Cx, Desk};
use arena_tiles::Cell;
use egui::{CursorIcon, Event, PointerButton, Popup, Pos2, Response};

use super::handles::Handle;
use super::stuff::Stuff;
use super::{BRUSHES, Bench, Selection, Tool};
use crate::Work;
use crate::edit::{self, Area};

/// What the held button is doing.
pub enum Drag {
    /// Painting, strewing or erasing, once in each cell.
    Stroke {
        last: Cell,
        done: BTreeSet<Cell>,
    },
    /// Marking out a rectangle, a ramp, a size or a selection, which comes about on release.
    Span {
        from: Cell,
    },
    /// Moving the selection, which is held so far from its own cell.
    Carry {
        grip: Cell,
    },
    Handle(Handle),
}

impl Drag {
    pub fn scrolls(&self) -> bool {
        !matches!(self, Self::Stroke { .. })
    }
}

/// The next click, in any section, says what an element leads to or works.
#[derive(Clone, Copy)]
pub struct Errand {
    /// Its section, and its index there.
    pub from: (usize, usize),
    /// The argument that names an entrance, or none for the channel.
    pub link: Option<&'static str>,
    /// Whether a link gets a twin at its far end, which leads back.
    pub has_way_back: bool,
}

impl Bench {
    pub(super) fn answer_pointer(&mut self, board: &Response, cx: &mut Cx, desk: &mut Desk<Work>) {
        let is_free = board.contains_pointer() && !Popup::is_any_open(&board.ctx);
        let (events, pointer, is_down) = board.ctx.input(|input| {
            (input.events.clone(), input.pointer.latest_pos(), input.pointer.primary_down())
        });
        // A quick stroke may begin, bend and end within one frame.
        for event in events {
            match event {
                Event::PointerMoved(point) => self.drag_to(point, desk),
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                    if !pressed {
                        self.release(pos, desk);
                    } else if is_free && board.rect.contains(pos) {
                        self.press(pos, cx, desk);
                    }
                }
                _ => {}
            }
        }
        self.drag.take_if(|_| !is_down);
        // The view may have moved under a still pointer.
        pointer.into_iter().for_each(|point| self.drag_to(point, desk));
        let pointer = pointer.filter(|_| is_free || self.drag.is_some());
        self.hover = pointer.map(|point| self.viewport.cell_at(point));
        let handle = pointer.and_then(|point| self.handle_at(point, desk.value().stage()));
        if let Some(icon) = handle.map(Handle::cursor).or(pointer.and_then(|_| self.cursor())) {
            board.ctx.set_cursor_icon(icon);
        }
    }

    fn cursor(&self) -> Option<CursorIcon> {
        match (self.tool, &self.drag) {
            (_, Some(Drag::Carry { .. })) => Some(CursorIcon::Grabbing),
            _ if self.errand.is_some() => Some(CursorIcon::Crosshair),
            (Tool::Hand, _) => Some(CursorIcon::Grab),
            _ => None,
        }
    }

    fn press(&mut self, point: Pos2, cx: &mut Cx, desk: &mut Desk<Work>) {
        let cell = self.viewport.cell_at(point);
        if let Some(handle) = self.handle_at(point, desk.value().stage()) {
            self.drag = Some(Drag::Handle(handle));
            return;
        }
        if self.tool == Tool::Hand && self.errand.is_none() {
            return;
        }
        let is_spanning = matches!(self.tool, Tool::Rectangle | Tool::Select);
        if !self.section(desk).size().contains(cell) && !is_spanning {
            return;
        }
        if let Some(errand) = self.errand {
            return self.run_errand(errand, cell, cx, desk);
        }
        self.card = None;
        let selection = self.selection.take();
        match self.tool {
            Tool::Brush | Tool::Rectangle | Tool::Fill => self.put_down(cell, desk),
            Tool::Erase => self.drag = Some(Drag::Stroke { last: cell, done: BTreeSet::new() }),
            Tool::Pick => self.pick(cell, desk),
            Tool::Select => match (selection, self.thing_at(desk, cell)) {
                (Some(Selection::Area(area)), _) if area.contains(cell) => {
                    self.carry(Selection::Area(area), area.first, cell);
                }
                (_, Some(thing)) => {
                    self.carry(Selection::Thing(thing), thing.cell(self.section(desk)), cell);
                }
                (_, None) => self.drag = Some(Drag::Span { from: cell }),
            },
            Tool::Try => self.play_test(Some(cell), cx, desk),
            Tool::Hand => {}
        }
        self.drag_to(point, desk);
    }

    pub(super) fn carry(&mut self, selection: Selection, own: Cell, held: Cell) {
        self.selection = Some(selection);
        self.drag = Some(Drag::Carry { grip: held.offset(-own.x, -own.y) });
    }

    fn drag_to(&mut self, point: Pos2, desk: &mut Desk<Work>) {
        let (cell, size) = (self.viewport.cell_at(point), self.section(desk).size());
        let side = if matches!(self.stuff, Stuff::Paint(_)) || self.tool == Tool::Erase {
            BRUSHES[self.brush]
        } else {
            1
        };
        match (&mut self.drag, self.selection) {
            (Some(Drag::Stroke { last, done }), _) => {
                let way = edit::line(std::mem::replace(last, cell), cell);
                let cells = way.flat_map(|it| size.cells_in(Area::round(it, side).rect()));
                let fresh = Vec::from_iter(cells.filter(|cell| done.insert(*cell)));
                self.apply(fresh, desk);
            }
            (Some(Drag::Carry { grip }), Some(Selection::Thing(thing))) => {
                let to = size.clamp(cell.offset(-grip.x, -grip.y));
                if thing.cell(self.section(desk)) != to {
                    thing.move_to(self.change_section(desk), to);
                }
            }
            (&mut Some(Drag::Handle(handle)), _) => self.drag_handle(handle, point, desk),
            _ => {}
        }
    }

    fn release(&mut self, point: Pos2, desk: &mut Desk<Work>) {
        self.drag_to(point, desk);
        let cell = self.viewport.cell_at(point);
        match (self.drag.take(), self.selection) {
            (Some(Drag::Span { from }), _) => self.finish_span(from, cell, desk),
            (Some(Drag::Carry { grip }), Some(Selection::Area(area))) => {
                let to = area.moved_to(cell.offset(-grip.x, -grip.y));
                if to.kept_in(self.section(desk).size()) != area {
                    let area = edit::shift_area(self.change_section(desk), area, to.first);
                    self.selection = Some(Selection::Area(area));
                }
            }
            (Some(Drag::Handle(handle)), _) => self.drop_handle(handle, point, desk),
            _ => {}
        }
    }
}
