//! The canvas, tools and panels with which a stage is edited.

mod bars;
mod cards;
mod deeds;
mod element_form;
mod hand;
mod handles;
mod index;
mod markings;
mod overview;
mod palette;
mod pictures;
mod preview;
mod proving;
mod selection;
mod settings;
mod signs;
mod stuff;
mod trace;
mod viewport;

use std::collections::BTreeMap;

use arena_documents::Revision;
use arena_platformer_rules::{Section, Stage};
use arena_screen::{Cx, Desk};
use arena_tiles::Cell;
use egui::{Pos2, Rect, Ui};

pub use cards::Card;
pub use stuff::Tool;

use crate::edit::{Area, Clip, Thing};
use crate::jumps::Jump;
use crate::{Problem, Work, keys};
use hand::{Drag, Errand};
use stuff::{Shelf, Stuff};
use {index::Index, overview::Overview, proving::Prover, viewport::Viewport};

/// The sides of the square brush, in cells.
const BRUSHES: [i32; 4] = [1, 2, 3, 5];

/// All that the editor knows besides the stage. None of it is undone.
#[derive(Default)]
pub struct Bench {
    /// The index of the section on the canvas.
    shown: usize,
    /// The section whose tab was last brought into view.
    scrolled_to: Option<usize>,
    /// The [edits](Work::edits) of the stage as last shown, and the section that each was made in.
    edits: u64,
    edited_in: BTreeMap<u64, usize>,
    viewport: Viewport,
    tool: Tool,
    stuff: Stuff,
    shelf: Shelf,
    /// An index into [`BRUSHES`].
    brush: usize,
    hides_grid: bool,
    shows_jumps: bool,
    hover: Option<Cell>,
    drag: Option<Drag>,
    errand: Option<Errand>,
    selection: Option<Selection>,
    clipboard: Option<Clip>,
    pub card: Option<Card>,
    prover: Prover,
    survey: Survey,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Selection {
    Thing(Thing),
    Area(Area),
}

/// What is worked out from the stage, and kept so that a frame need not look at all of it.
#[derive(Default)]
struct Survey {
    revision: Option<Revision>,
    problems: Vec<Problem>,
    overview: Overview,
    index: Option<Index>,
    jumps: Option<(Cell, Vec<Jump>)>,
}

impl Survey {
    fn index(&mut self, stage: &Stage, shown: usize) -> &Index {
        self.index.get_or_insert_with(|| Index::new(stage, shown))
    }
}

impl Bench {
    /// Forgets all about the stage that was on the desk.
    pub fn start_afresh(&mut self, stage: &Stage) {
        let start = stage.entrances().min_by_key(|(_, entrance)| entrance.number);
        let (shown, clipboard) = (start.map_or(0, |it| it.0), self.clipboard.take());
        *self = Self { shown, clipboard, hides_grid: self.hides_grid, ..Self::default() };
    }

    /// Shows the section of the edit that has just been undone or redone.
    pub fn follow_undo(&mut self, work: &Work) {
        let edit = (self.edits != work.edits()).then(|| self.edits.max(work.edits()));
        if let Some(&section) = edit.and_then(|edit| self.edited_in.get(&edit)) {
            self.turn_to(section);
        }
        self.let_go(work.stage());
    }

    /// Drops whatever points into the stage, which has changed under the bench.
    fn let_go(&mut self, stage: &Stage) {
        (self.drag, self.errand, self.selection) = (None, None, None);
        self.turn_to(self.shown.min(stage.sections.len() - 1));
    }

    /// Ends the innermost thing that is going on, and returns whether there was one.
    pub fn back_out(&mut self) -> bool {
        let is_pasting = matches!(self.stuff, Stuff::Clip(_)) && self.tool.places();
        if is_pasting {
            (self.stuff, self.tool) = (Stuff::default(), Tool::Select);
        }
        is_pasting
            || self.drag.take().is_some()
            || self.errand.take().is_some()
            || self.card.take().is_some()
            || self.selection.take().is_some()
    }

    pub fn point_of(&self, cell: Cell) -> Pos2 {
        self.viewport.point_of(cell)
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn tick(&mut self, cx: &Cx) {
        self.viewport.tick(cx, self.drag.as_ref().is_some_and(Drag::scrolls));
    }

    pub fn is_animating(&self) -> bool {
        self.viewport.is_moving() || self.drag.is_some()
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, room: Rect, desk: &mut Desk<Work>) {
        let (left, rest) = room.split_left_right_at_x(room.left() + palette::WIDTH);
        let (top, rest) = rest.split_top_bottom_at_y(rest.top() + bars::TOP);
        let (canvas, bottom) = rest.split_top_bottom_at_y(rest.bottom() - bars::BOTTOM);
        if self.survey.revision != Some(desk.draft().revision()) {
            let (revision, problems) =
                (desk.draft().revision(), Problem::all(desk.value().stage()));
            self.survey = Survey { revision: Some(revision), problems, ..Survey::default() };
        }
        let (edits, shown) = (desk.value().edits(), self.shown);
        self.mind_solver(ui, cx, desk);
        self.answer_keys(ui, cx, desk);
        let section = self.section(desk);
        self.viewport.covered = if self.card.is_some() { cards::COVERS } else { 0.0 };
        let board = self.viewport.frame(ui, cx, canvas, section, self.tool == Tool::Hand);
        self.answer_pointer(&board, cx, desk);
        self.draw(&ui.painter_at(canvas), cx, desk.value().stage());
        self.show_palette(ui, cx, left, self.section(desk).theme);
        self.show_tools(ui, cx, top);
        self.show_footer(ui, cx, bottom, desk);
        self.show_card(ui, cx, canvas, desk);
        self.edits = desk.value().edits();
        if self.edits != edits {
            self.edited_in.insert(self.edits, shown);
        }
    }

    fn answer_keys(&mut self, ui: &Ui, cx: &mut Cx, desk: &mut Desk<Work>) {
        let is_covered = ui.memory(|memory| memory.top_modal_layer().is_some());
        if self.drag.is_some() || is_covered || ui.ctx().text_edit_focused() {
            return;
        }
        for tool in Tool::ALL.into_iter().filter(|tool| *tool != Tool::Try) {
            if cx.controls.pressed(keys::of(tool)) {
                self.take_up(tool);
            }
        }
        if cx.controls.pressed(keys::TRY) {
            let middle = self.viewport.cell_at(self.viewport.room.center());
            self.play_test(Some(self.hover.unwrap_or(middle)), cx, desk);
        }
        self.answer_clipboard_keys(ui.ctx(), cx, desk);
    }

    fn take_up(&mut self, tool: Tool) {
        (self.tool, self.errand) = (tool, None);
        if tool == Tool::Fill && !matches!(self.stuff, Stuff::Paint(_)) {
            self.hold(Stuff::default());
        }
    }

    /// Takes stuff in hand, with a tool that can put it down.
    fn hold(&mut self, stuff: Stuff) {
        if !self.tool.places() || !matches!(stuff, Stuff::Paint(_)) {
            self.tool = Tool::Brush;
        }
        self.shelf = Shelf::holding(&stuff).unwrap_or(self.shelf);
        (self.stuff, self.errand, self.selection) = (stuff, None, None);
    }

    /// Puts a section on the canvas. An errand carries on there.
    fn turn_to(&mut self, section: usize) {
        if section != self.shown {
            self.viewport.turn(self.shown, section);
            (self.shown, self.drag, self.selection) = (section, None, None);
        }
        self.survey.revision = None;
        (self.survey.index, self.survey.overview) = Default::default();
    }

    fn go_to(&mut self, section: usize, cell: Option<Cell>) {
        self.turn_to(section);
        cell.into_iter().for_each(|cell| self.viewport.seek(cell));
    }

    fn section<'a>(&self, desk: &'a Desk<Work>) -> &'a Section {
        &desk.value().stage().sections[self.shown]
    }

    /// The stage, to change in any way. Ask only when something will really change.
    fn change<'a>(&mut self, desk: &'a mut Desk<Work>) -> &'a mut Stage {
        (self.survey.index, self.survey.jumps) = (None, None);
        desk.edit().change()
    }

    fn change_section<'a>(&mut self, desk: &'a mut Desk<Work>) -> &'a mut Section {
        let shown = self.shown;
        &mut self.change(desk).sections[shown]
    }

    fn thing_at(&mut self, desk: &Desk<Work>, cell: Cell) -> Option<Thing> {
        let section = self.section(desk);
        self.survey.index(desk.value().stage(), self.shown).thing_at(section, cell)
    }

    fn selected_thing(&self) -> Option<Thing> {
        if let Some(Selection::Thing(thing)) = self.selection { Some(thing) } else { None }
    }
}
