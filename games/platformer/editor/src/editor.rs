//! The scene in which a stage is made.

use std::path::PathBuf;

use arena_documents::Draft;
use arena_platformer_files::starter;
use arena_screen::widgets::{Button, lend_keyboard};
use arena_screen::{Backdrop, Control, Cx, Desk, DeskEvent, Scene, menu, say};
use arena_tiles::Cell;
use egui::{Pos2, Ui};

use crate::bench::{Bench, Card};
use crate::{Problem, Work, foreign, keys};

/// The stage editor. By default it starts on a small stage that can be won.
#[derive(Default)]
pub struct Editor {
    /// Set up on entering, when the player's home is known.
    desk: Option<Desk<Work>>,
    wanted: Option<PathBuf>,
    copied: Option<Work>,
    bench: Box<Bench>,
    /// The music of the section, while that can be chosen.
    tune: Option<String>,
}

/// A button of the editor's own on the desk's toolbar.
#[derive(Clone, Copy, PartialEq)]
enum Command {
    Play,
    Solve,
    Details,
    New,
}

impl Editor {
    /// Starts on the file of a stage, to which it saves; or on an import of an orthogonal map of
    /// Tiled or a section of Super Bombinhas.
    pub fn open(path: impl Into<PathBuf>) -> Self {
        Self { wanted: Some(path.into()), ..Self::default() }
    }

    /// Starts on a copy of a stage, which is saved to a file of its own.
    pub fn copy_of(work: impl Into<Work>) -> Self {
        Self {
            copied: Some(work.into()).filter(|it| !it.stage().sections.is_empty()),
            ..Self::default()
        }
    }

    /// The stage and its proof as they stand, once the editor is on screen.
    pub fn work(&self) -> Option<&Work> {
        self.desk.as_ref().map(Desk::value)
    }

    /// The index of the section that is on the canvas.
    pub fn section(&self) -> usize {
        self.bench.shown()
    }

    /// Where the middle of one of its cells is on the screen.
    pub fn point_of(&self, cell: Cell) -> Pos2 {
        self.bench.point_of(cell)
    }
}

fn fresh(cx: &Cx) -> Work {
    starter(&say!(cx, "windfall-edit-new-stage")).into()
}

/// Shows the buttons from right to left, and gives the one that is asked for.
fn buttons(ui: &mut Ui, cx: &mut Cx, flaw: Option<String>, solving: Option<u8>) -> Option<Command> {
    let solve = match solving {
        Some(percent) => format!("{percent} %"),
        None => say!(cx, &keys::SOLVE.message()),
    };
    let mut asked = None;
    let mut button = |cx: &mut Cx, command, icon, label: String, id: &str, key: Option<Control>| {
        let is_trial = matches!(command, Command::Play | Command::Solve);
        let button = Button::new(label).small().icon(format!("windfall-edit/{icon}"));
        // Solve keeps its width while it counts.
        let button = button.width(if command == Command::Solve { 124.0 } else { 0.0 });
        let button = button.disabled_because(flaw.clone().filter(|_| is_trial));
        let name = key.map(|key| cx.key_name(key)).unwrap_or_default();
        let about = say!(cx, &format!("{id}.about"), key = name, here = cx.key_name(keys::TRY));
        let is_struck = key.is_some_and(|key| cx.controls.pressed(key));
        if button.show(ui, cx).on_hover_text(about).clicked() || is_struck {
            asked = Some(command);
        }
    };
    let (play, details, new) = (&keys::PLAY.message(), "windfall-edit-stage", "windfall-edit-new");
    button(cx, Command::Play, "play", say!(cx, play), play, Some(keys::PLAY));
    button(cx, Command::Solve, "solve", solve, &keys::SOLVE.message(), Some(keys::SOLVE));
    button(cx, Command::Details, "stage", say!(cx, details), details, None);
    button(cx, Command::New, "new", say!(cx, new), new, None);
    asked
}

impl Scene for Editor {
    fn enter(&mut self, cx: &mut Cx) {
        let desk = self.desk.get_or_insert_with(|| {
            let work = self.copied.take().unwrap_or_else(|| fresh(cx));
            self.bench.start_afresh(work.stage());
            Desk::new(Draft::new(cx.home(), work))
                .checked_by(|work, text| Problem::obstacle(work.stage(), text))
                .importer(&foreign::EXTENSIONS, foreign::import)
                .without_back_key()
        });
        if let Some(path) = self.wanted.take() {
            match Draft::open(cx.home(), &path) {
                Ok(draft) => desk.replace(draft, cx),
                Err(_) => desk.open(&path, cx),
            }
        }
        self.bench.come_back(cx, desk);
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (Some(desk), bench) = (&mut self.desk, &mut self.bench) else { return };
        let (flaw, mut asked) = (desk.flaw(&cx.text), None);
        let shown = desk.show(ui, cx, |ui, cx, _| asked = buttons(ui, cx, flaw, bench.solving()));
        for event in shown.events {
            match event {
                DeskEvent::Replaced => {
                    bench.start_afresh(desk.value().stage());
                    bench.card = desk.flaw(&cx.text).map(|_| Card::Problems);
                }
                DeskEvent::Travelled => bench.follow_undo(desk.value()),
                // The card says what the file lacks, and how to get it.
                DeskEvent::Exported if desk.value().proof().is_none() => {
                    bench.card = Some(Card::Proof)
                }
                DeskEvent::Saved(_) | DeskEvent::Exported => {}
            }
        }
        bench.show(ui, cx, shown.body, desk);
        let tune = desk.value().stage().sections[bench.shown()].tune;
        self.tune = (bench.card == Some(Card::Section)).then(|| format!("windfall-{tune}"));
        match asked {
            Some(Command::Play) => bench.play_test(None, cx, desk),
            Some(Command::Solve) if bench.solving().is_some() => bench.toggle(Card::Proof),
            Some(Command::Solve) => bench.solve(cx, desk),
            Some(Command::Details) => bench.toggle(Card::Stage),
            Some(Command::New) => desk.replace(Draft::new(cx.home(), fresh(cx)), cx),
            None if cx.controls.pressed(menu::BACK) && !bench.back_out() => desk.leave(cx),
            None if cx.controls.pressed(keys::BUTTONS) => lend_keyboard(ui.ctx()),
            None => {}
        }
    }

    fn tick(&mut self, cx: &mut Cx) {
        self.bench.tick(cx);
    }

    fn is_animating(&self) -> bool {
        self.bench.is_animating()
    }

    fn may_close(&mut self, cx: &mut Cx) -> bool {
        self.desk.as_mut().is_none_or(|desk| desk.may_close(cx))
    }

    fn tune(&self) -> Option<&str> {
        self.tune.as_deref()
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Hidden
    }

    fn is_menu(&self) -> bool {
        false
    }

    fn least_room(&self) -> egui::Vec2 {
        arena_screen::LAYOUT_SIZE
    }
}
