//! "My stages": the stages, worlds and runs that the player has made or been sent.
//!
//! | Part | Job |
//! |---|---|
//! | `store`, `item`, `receive` | The folders, what their files hold, and taking in more |
//! | `gallery`, `task` | Reading only what is in view, in the background |
//! | `grid`, `card`, `details`, `binder`, `dialog` | The parts of the page |

mod binder;
mod card;
mod details;
mod dialog;
mod gallery;
mod grid;
mod item;
mod receive;
mod store;
mod task;

use std::mem;
use std::path::{Path, PathBuf};

use arena_documents::move_into;
use arena_kit::palette::GOLD;
use arena_kit::{Cx, Scene};
use arena_platformer_editor::Editor;
use arena_screen::widgets::{Button, Choice};
use arena_screen::{Backdrop, LAYOUT_SIZE, icons, menu};
use arena_system::time::SystemTime;
use egui::{Rect, Ui, Vec2, vec2};

use crate::{paint, words};
use binder::{Binder, Ending};
use card::Mark;
use details::{Details, Wish};
use dialog::{Answer, Dialog};
use gallery::Gallery;
use grid::Grid;
use receive::Receipt;
use store::{Rack, Spot, Store};
use task::Task;

const PAGE: Vec2 = vec2(1240.0, 700.0);
const HEADER_HEIGHT: f32 = 72.0;
const RACK_WIDTH: f32 = 858.0;
const PADDING: f32 = 15.0;

/// The page of the player's own stages, those received, and the game's.
#[derive(Default)]
pub struct MyStages {
    grid: Grid,
    gallery: Gallery,
    binder: Option<Binder>,
    dialog: Option<Dialog>,
    /// The files that wait to be received.
    inbox: Vec<PathBuf>,
    receiving: Task<Vec<Receipt>>,
    /// What has been received while a question waits for its answer.
    unreported: Vec<Receipt>,
    /// The player's newest file when the page was last on top, to tell what the editor has saved.
    latest: Option<(SystemTime, PathBuf)>,
    /// Whether the keyboard is to go to the selected card's first button.
    wants_focus: bool,
    has_opened: bool,
}

impl MyStages {
    /// One that takes in these files at once.
    pub fn receiving(files: Vec<PathBuf>) -> Self {
        Self { inbox: files, ..Self::default() }
    }

    /// Whether a file says that it is a stage, a world or a run, of Windfall or to be imported.
    pub fn wants(file: &Path) -> bool {
        receive::is_wanted(file)
    }

    fn turn_to(&mut self, path: &Path, cx: &Cx) {
        let store = Store::of(cx.home());
        self.grid = Grid::of(&store, store.rack_of(path), Some(&Spot::File(path.to_owned())));
        (self.latest, self.wants_focus) = (store.latest(), self.binder.is_none());
    }

    fn receive(&mut self, cx: &mut Cx) {
        self.inbox.append(&mut cx.dropped_files);
        self.unreported.extend(self.receiving.take().into_iter().flatten());
        let is_free = matches!(self.dialog, None | Some(Dialog::Import(_) | Dialog::Report(_)));
        if is_free && !self.unreported.is_empty() {
            let receipts = mem::take(&mut self.unreported);
            self.report(receipts, cx);
        }
        if !self.inbox.is_empty() && !self.receiving.is_busy() {
            let (store, files) = (Store::of(cx.home()), mem::take(&mut self.inbox));
            self.receiving = Task::of(move || receive::receive(&store, &files));
        }
    }

    /// One file with nothing to explain needs no dialog.
    fn report(&mut self, mut receipts: Vec<Receipt>, cx: &mut Cx) {
        for receipt in &receipts {
            if let Receipt::Kept(kept) = receipt {
                self.turn_to(&kept.path, cx);
            }
        }
        if let Some(Dialog::Report(unread)) = self.dialog.take() {
            receipts.splice(..0, unread);
        }
        match &receipts[..] {
            [only @ Receipt::Kept(kept)] if kept.notes.is_empty() => {
                self.grid.news = Some(dialog::headline(cx, only))
            }
            _ => self.dialog = Some(Dialog::Report(receipts)),
        }
    }

    fn show_rack(&mut self, ui: &mut Ui, cx: &mut Cx, room: Rect) {
        let (bar, cards) = room.split_top_bottom_at_y(room.top() + 38.0);
        let (binder, cards) = (&self.binder, cards.with_min_y(cards.top() + 12.0));
        let mark = |spot: &Spot, is_selected| match binder {
            Some(binder) => binder.place_of(spot).map_or(Mark::None, Mark::Picked),
            None if is_selected => Mark::Selected,
            None => Mark::None,
        };
        if let Some(spot) = self.grid.show(ui, cx, cards, &self.gallery, mark) {
            match (&mut self.binder, self.gallery.get(&spot)) {
                (Some(binder), Some(Ok(exhibit))) => binder.toggle(&spot, &exhibit.item, cx),
                (Some(_), Some(Err(unfit))) => cx.notify(&unfit.cause),
                (binder, _) => self.wants_focus = binder.is_none(),
            }
            self.grid.select(spot);
        }
        self.show_tabs(&mut paint::row(ui, bar), cx);
        if self.binder.is_none() {
            let label = cx.text.get("windfall-shelf-make-world");
            let button = Button::new(label).small().icon("windfall-menus/flag");
            let button = button.show(&mut paint::row_from_right(ui, bar), cx);
            if button.on_hover_text(cx.text.get("windfall-shelf-about-worlds")).clicked() {
                self.binder = Some(Binder::default());
            }
        }
    }

    fn show_tabs(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let racks = [
            (Rack::Own, "windfall-shelf-own"),
            (Rack::Received, "windfall-shelf-received"),
            (Rack::BuiltIn, "windfall-shelf-built-in"),
        ];
        let (mut rack, racks) = (self.grid.rack(), racks.map(|(it, id)| (it, cx.text.get(id))));
        if Choice::new(&mut rack, racks).width(549.0).show(ui, cx).changed() {
            self.grid = Grid::of(&Store::of(cx.home()), rack, None);
        }
    }

    fn show_side(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(binder) = &mut self.binder {
            match binder.show(ui, cx) {
                Some(Ending::Saved(path)) => {
                    self.binder = None;
                    self.turn_to(&path, cx);
                }
                Some(Ending::Cancelled) => self.go_back(cx),
                None => {}
            }
        } else if let Some(spot) = self.grid.selected() {
            let Some(loaded) = self.gallery.get(spot) else { return };
            let takes_focus = self.dialog.is_none() && mem::take(&mut self.wants_focus);
            match (Details { rack: self.grid.rack(), spot, loaded, takes_focus }).show(ui, cx) {
                Some(Wish::Ask(dialog)) => self.dialog = Some(dialog),
                Some(Wish::Bind(binder)) => self.binder = Some(binder),
                None => {}
            }
        }
    }

    fn show_header(&mut self, ui: &mut Ui, cx: &mut Cx, room: Rect) {
        paint::caption(ui, room.center(), &cx.text.get("windfall-shelf"), 38.0, GOLD);
        let right = &mut paint::row_from_right(ui, room);
        let new = Button::new(cx.text.get("windfall-shelf-new")).icon("windfall-edit/plus");
        let new = if self.grid.selected().is_none() { new.primary() } else { new };
        if new.show(right, cx).clicked() {
            cx.push(Editor::default());
        }
        let import = Button::new(cx.text.get("windfall-shelf-import")).icon(icons::OPEN);
        if import.show(right, cx).clicked() {
            self.dialog = Some(Dialog::import(cx));
        }
        let back = Button::new(cx.text.get("back")).show(&mut paint::row(ui, room), cx);
        if back.clicked() || (self.dialog.is_none() && cx.controls.pressed(menu::BACK)) {
            self.go_back(cx);
        }
    }

    fn go_back(&mut self, cx: &mut Cx) {
        match &self.binder {
            Some(binder) if binder.is_empty() => self.binder = None,
            Some(_) => self.dialog = Some(Dialog::Abandon { quits: false }),
            None => cx.pop(),
        }
    }

    fn obey(&mut self, answer: Answer, cx: &mut Cx) {
        self.dialog = None;
        match answer {
            Answer::Nothing => {}
            Answer::Receive(path) => self.inbox.push(path),
            Answer::Abandon => self.binder = None,
            Answer::Delete(path) => {
                let store = Store::of(cx.home());
                if let Err(fault) = move_into(&store.trash_for(&path), &path) {
                    return words::complain(cx, "windfall-shelf-undeleted", &fault);
                }
                self.gallery.forget(&Spot::File(path));
                self.grid = Grid::of(&store, self.grid.rack(), self.grid.neighbour());
                self.latest = store.latest();
            }
        }
    }
}

/// Paints a panel, and gives the room inside it.
fn plaque(ui: &Ui, rect: Rect) -> Rect {
    ui.painter().add(paint::plaque().inner_margin(0).paint(rect));
    rect.shrink(PADDING)
}

impl Scene for MyStages {
    fn enter(&mut self, cx: &mut Cx) {
        let store = Store::of(cx.home());
        match store.latest().filter(|latest| Some(latest) != self.latest.as_ref()) {
            Some((_, saved)) => self.turn_to(&saved, cx),
            None => self.grid = Grid::of(&store, self.grid.rack(), self.grid.selected()),
        }
        // Someone who has made nothing has come for what they were sent.
        if !mem::replace(&mut self.has_opened, true)
            && self.latest.is_none()
            && let Some(Spot::File(newest)) = store.list(Rack::Received).first()
        {
            self.turn_to(newest, cx);
        }
        self.gallery.doubt();
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        paint::backdrop(ui, cx, "windfall-menus/hill", 0.3);
        let page = Rect::from_center_size(ui.max_rect().center() - vec2(0.0, 4.0), PAGE);
        let (header, body) = page.split_top_bottom_at_y(page.top() + HEADER_HEIGHT);
        let (rack, side) = body.split_left_right_at_x(body.left() + RACK_WIDTH);
        // A dialog that opens in this frame must not be closed by the same press.
        let was_asking = self.dialog.is_some();
        let has_side = self.binder.is_some() || self.grid.selected().is_some();
        let rack = plaque(ui, if has_side { rack } else { body });
        self.show_rack(ui, cx, rack);
        if has_side {
            let side = plaque(ui, side.with_min_x(side.left() + 12.0));
            self.show_side(&mut paint::column(ui, side), cx);
        }
        self.show_header(ui, cx, header);
        match &mut self.dialog {
            Some(dialog) if was_asking => {
                dialog.show(ui, cx).into_iter().for_each(|it| self.obey(it, cx))
            }
            Some(_) => ui.ctx().request_repaint(),
            None => {}
        }
        self.receive(cx);
        self.gallery.work(&self.grid.wanted(), cx.home(), ui.ctx());
    }

    fn is_animating(&self) -> bool {
        self.gallery.is_busy() || self.receiving.is_busy()
    }

    fn may_close(&mut self, _: &mut Cx) -> bool {
        let is_idle = self.binder.as_ref().is_none_or(Binder::is_empty);
        if !is_idle {
            self.dialog = Some(Dialog::Abandon { quits: true });
        }
        is_idle
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Hidden
    }

    fn least_room(&self) -> Vec2 {
        LAYOUT_SIZE
    }
}
