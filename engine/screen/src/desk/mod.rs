//! The toolbar and dialogs that every builder shares.

mod filing;
mod gesture;
mod prompts;
mod toolbar;

use std::{mem, path::PathBuf};

use arena_documents::{Draft, Editable, Recovered, Revision};
use egui::{Rect, Ui};

pub use filing::Imported;

use crate::{Cx, Language, Text, files::file_name};
use {filing::Importer, gesture::Gesture, prompts::Prompt, toolbar::Command};

/// The toolbar and dialogs of a builder, round its [`Draft`]: Back, Undo, Redo, Open, Export and
/// Save, their keys, dropped files, recovery after a crash, and asking before work is lost.
///
/// The scene just changes the value. The desk makes one step of each click, drag or run of typing.
///
/// ```
/// use arena_documents::{Draft, Editable};
/// use arena_screen::{Cx, Desk, Scene, widgets::Button};
///
/// struct Builder<T>(Desk<T>);
///
/// impl<T: Editable + Default + AsMut<String>> Scene for Builder<T> {
///     fn show(&mut self, ui: &mut egui::Ui, cx: &mut Cx) {
///         let mut wants_new = false;
///         let shown = self.0.show(ui, cx, |ui, cx, _draft| {
///             wants_new = Button::new("New").small().show(ui, cx).clicked();
///         });
///         if wants_new {
///             self.0.replace(Draft::new(cx.home(), T::default()), cx);
///         }
///         let mut body = ui.new_child(egui::UiBuilder::new().max_rect(shown.body));
///         body.text_edit_singleline(self.0.edit().as_mut());
///     }
///
///     fn may_close(&mut self, cx: &mut Cx) -> bool {
///         self.0.may_close(cx)
///     }
/// }
/// ```
pub struct Desk<T> {
    draft: Draft<T>,
    importers: Vec<Importer<T>>,
    referrals: Vec<(&'static str, filing::Refer)>,
    check: Box<Check<T>>,
    verdict: Option<((Revision, Language), Option<String>)>,
    has_back_key: bool,
    is_nested: bool,
    gesture: Gesture,
    /// The last is the one on show.
    prompts: Vec<Prompt<T>>,
    recovered: Vec<Recovered<T>>,
    has_looked_for_drafts: bool,
    has_warned_of_autosave: bool,
    events: Vec<DeskEvent>,
}

type Check<T> = dyn Fn(&T, &Text) -> Option<String>;

/// What came of showing a [`Desk`].
pub struct DeskShown {
    /// The room under the toolbar.
    pub body: Rect,
    /// What has happened since it was last shown.
    pub events: Vec<DeskEvent>,
}

/// Something that a builder may want to follow up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeskEvent {
    /// Another thing is on the desk: opened, imported, recovered or new.
    Replaced,
    /// Undo or Redo has changed the value.
    Travelled,
    /// The thing has been saved to this file.
    Saved(PathBuf),
    /// A copy of it has been exported.
    Exported,
}

/// Something that takes the draft off the desk.
enum Errand<T> {
    Leave,
    Quit,
    /// The file is read when the errand runs, as it may have just been saved to.
    Open(PathBuf),
    Import(Imported<T>),
    Replace(Box<Draft<T>>),
}

impl<T: Editable> Desk<T> {
    /// A desk with `draft` on it. When first shown, it offers any work that can be [`Recovered`].
    pub fn new(draft: Draft<T>) -> Self {
        Self {
            draft,
            importers: Vec::new(),
            referrals: Vec::new(),
            check: Box::new(|value, _| value.to_text().err().map(|error| error.to_string())),
            verdict: None,
            has_back_key: true,
            is_nested: false,
            gesture: Gesture::default(),
            prompts: Vec::new(),
            recovered: Vec::new(),
            has_looked_for_drafts: false,
            has_warned_of_autosave: false,
            events: Vec::new(),
        }
    }

    /// Sets what says, in the player's language, why the thing cannot be saved yet. It runs once
    /// a step. By default the reason is the error of [`Editable::to_text`].
    #[must_use]
    pub fn checked_by(self, check: impl Fn(&T, &Text) -> Option<String> + 'static) -> Self {
        Self { check: Box::new(check), verdict: None, ..self }
    }

    /// Leaves the [back control](crate::menu::BACK) to the scene, which may [`leave`](Self::leave).
    #[must_use]
    pub fn without_back_key(self) -> Self {
        Self { has_back_key: false, ..self }
    }

    /// Says whether the scene is on an inner page. Back then ends that, and does not leave.
    pub fn set_nested(&mut self, is_nested: bool) {
        self.is_nested = is_nested;
    }

    /// Whether the scene is still on an [inner page](Self::set_nested).
    pub fn is_nested(&self) -> bool {
        self.is_nested
    }

    /// The thing as it stands.
    pub fn value(&self) -> &T {
        self.draft.value()
    }

    /// The thing, to change. Each call leads to a comparison, so ask for a large one only to
    /// change it.
    pub fn edit(&mut self) -> &mut T {
        self.draft.edit()
    }

    /// Changes the thing in no step of its own. See [`Draft::annotate`].
    pub fn annotate(&mut self, note: impl FnOnce(&mut T)) {
        self.draft.annotate(note);
    }

    /// The draft, for its file and its [revision](Draft::revision).
    pub fn draft(&self) -> &Draft<T> {
        &self.draft
    }

    /// Why the thing, as of its last finished step, cannot be saved.
    pub fn flaw(&mut self, text: &Text) -> Option<String> {
        let key = (self.draft.revision(), text.language());
        self.verdict.take_if(|verdict| verdict.0 != key);
        let check = || (key, (self.check)(self.draft.history().settled(), text));
        self.verdict.get_or_insert_with(check).1.clone()
    }

    /// Puts another draft on the desk, asking first about unsaved work.
    pub fn replace(&mut self, draft: Draft<T>, cx: &mut Cx) {
        self.request(Errand::Replace(Box::new(draft)), cx);
    }

    /// Pops the scene, asking first about unsaved work.
    pub fn leave(&mut self, cx: &mut Cx) {
        self.request(Errand::Leave, cx);
    }

    /// The answer to [`Scene::may_close`](crate::Scene::may_close). With unsaved work it drops
    /// any scenes that cover the builder, asks, and then quits.
    pub fn may_close(&mut self, cx: &mut Cx) -> bool {
        if self.draft.is_unsaved() {
            self.prompts.clear();
            self.request(Errand::Quit, cx);
            cx.objector_needs_top = true;
        }
        !self.draft.is_unsaved()
    }

    /// Draws the toolbar along the top of `ui`, and any dialog. Call it every frame, before the
    /// frame's edits. `own_buttons` are laid out from right to left.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        own_buttons: impl FnOnce(&mut Ui, &mut Cx, &mut Draft<T>),
    ) -> DeskShown {
        if self.gesture.is_over(ui.ctx()) {
            self.draft.finish_step();
        }
        self.mind_autosaves(cx);
        self.take_dropped_file(cx);
        let screen = ui.max_rect();
        let (bar, body) = screen.split_top_bottom_at_y(screen.top() + toolbar::HEIGHT);
        let by_key = self.shortcut(ui.ctx(), cx);
        let command = self.toolbar(ui, cx, bar, own_buttons).or(by_key);
        // A dialog opens a frame later, or the key that opened it would close it.
        self.prompt(ui, cx);
        if let Some(command) = command {
            self.obey(command, cx);
            ui.ctx().request_repaint();
        }
        if let Some(copy) = self.draft.take_old_copy() {
            cx.notify(cx.text.with("desk-old-copy", &[("file", file_name(&copy).into())]));
        }
        DeskShown { body, events: mem::take(&mut self.events) }
    }

    fn mind_autosaves(&mut self, cx: &mut Cx) {
        if !mem::replace(&mut self.has_looked_for_drafts, true) {
            let faults;
            (self.recovered, faults) = Recovered::find(cx.home());
            faults.into_iter().for_each(|fault| self.report("desk-not-recovered", fault));
        }
        if let Some(fault) = self.draft.take_autosave_fault()
            && !mem::replace(&mut self.has_warned_of_autosave, true)
        {
            cx.notify(cx.text.with("desk-no-autosave", &[("cause", fault.to_string().into())]));
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Cx) {
        match command {
            Command::Back if self.is_nested => self.is_nested = false,
            Command::Back => self.leave(cx),
            Command::Undo => self.events.extend(self.draft.undo().then_some(DeskEvent::Travelled)),
            Command::Redo => self.events.extend(self.draft.redo().then_some(DeskEvent::Travelled)),
            Command::Save => self.save(cx),
            Command::Open => self.browse(cx),
            Command::Export => self.prompts.push(Prompt::Export(self.export_dialog(&cx.text))),
        }
    }

    fn request(&mut self, errand: Errand<T>, cx: &mut Cx) {
        self.draft.finish_step();
        if self.draft.is_unsaved() {
            self.prompts.push(Prompt::Unsaved(errand));
        } else {
            self.run(errand, cx);
        }
    }

    fn run(&mut self, errand: Errand<T>, cx: &mut Cx) {
        self.draft = match errand {
            Errand::Leave => return cx.pop(),
            Errand::Quit => return cx.quit(),
            Errand::Open(path) => match Draft::open(cx.home(), &path) {
                Ok(draft) => draft,
                Err(error) => return self.report("desk-not-opened", cx.text.fault(&error)),
            },
            Errand::Import(Imported { value, warnings }) => {
                if !warnings.is_empty() {
                    self.report("desk-import-warnings", warnings.join("\n\n"));
                }
                Draft::unsaved(cx.home(), value)
            }
            Errand::Replace(draft) => *draft,
        };
        self.events.push(DeskEvent::Replaced);
    }
}

fn name_of(value: &impl Editable, text: &Text) -> String {
    let name = value.name();
    if name.trim().is_empty() { text.get("desk-untitled") } else { name }
}
