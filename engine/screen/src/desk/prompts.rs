//! What the desk asks the user.

use arena_documents::{Draft, Editable, SaveError};
use egui::Ui;

use super::{Desk, Errand, name_of};
use crate::{Cx, FileAnswer, FileDialog, files::file_name, widgets};

pub(super) enum Prompt<T> {
    /// The errand would lose unsaved work.
    Unsaved(Errand<T>),
    /// The file has changed on disk. The errand waits for the save.
    Conflict(Option<Errand<T>>),
    /// The file holds the thing under another name. The errand waits for the save.
    Renamed {
        former: String,
        errand: Option<Errand<T>>,
    },
    Open(FileDialog),
    Export(FileDialog),
    Report {
        title: &'static str,
        message: String,
    },
}

#[derive(Clone, Copy)]
enum Answer {
    Keep,
    Drop,
    Cancel,
}

impl<T: Editable> Desk<T> {
    pub(super) fn prompt(&mut self, ui: &Ui, cx: &mut Cx) {
        match self.prompts.pop() {
            Some(Prompt::Unsaved(errand)) => self.ask_to_save(ui, cx, errand),
            Some(Prompt::Conflict(errand)) => self.ask_about_conflict(ui, cx, errand),
            Some(Prompt::Renamed { former, errand }) => self.ask_about_name(ui, cx, former, errand),
            Some(Prompt::Open(mut dialog)) => match dialog.show(ui, cx) {
                Some(FileAnswer::Chosen { path, .. }) => self.open(&path, cx),
                Some(FileAnswer::Cancelled) => {}
                None => self.prompts.push(Prompt::Open(dialog)),
            },
            Some(Prompt::Export(mut dialog)) => match dialog.show(ui, cx) {
                Some(FileAnswer::Chosen { path, overwrite }) => self.export(&path, overwrite, cx),
                Some(FileAnswer::Cancelled) => {}
                None => self.prompts.push(Prompt::Export(dialog)),
            },
            Some(Prompt::Report { title, message }) => {
                if ask(ui, cx, title, &message, &[(Answer::Cancel, "desk-close")]).is_none() {
                    self.report(title, message);
                }
            }
            None => self.offer_recovery(ui, cx),
        }
    }

    pub(super) fn report(&mut self, title: &'static str, message: impl ToString) {
        self.prompts.push(Prompt::Report { title, message: message.to_string() });
    }

    fn ask_to_save(&mut self, ui: &Ui, cx: &mut Cx, errand: Errand<T>) {
        let name = ("name", name_of(self.draft.value(), &cx.text).into());
        let (message, keep) = match self.flaw(&cx.text) {
            None => (cx.text.with("desk-save-question", &[name]), "desk-save-changes"),
            Some(flaw) => {
                let arguments = [name, ("reason", flaw.into())];
                (cx.text.with("desk-unfinished-question", &arguments), "desk-keep-draft")
            }
        };
        let answers =
            [(Answer::Keep, keep), (Answer::Drop, "desk-discard"), (Answer::Cancel, "desk-cancel")];
        match ask(ui, cx, "desk-save-title", &message, &answers) {
            Some(Answer::Keep) if self.flaw(&cx.text).is_some() => self.set_draft_by(errand, cx),
            Some(Answer::Keep) => self.save_before(Some(errand), cx),
            Some(Answer::Drop) => {
                self.draft.discard();
                self.run(errand, cx);
            }
            Some(Answer::Cancel) => {}
            None => self.prompts.push(Prompt::Unsaved(errand)),
        }
    }

    /// Leaves unfinished work in its autosave, to be offered next time.
    fn set_draft_by(&mut self, errand: Errand<T>, cx: &mut Cx) {
        match self.draft.autosave_now() {
            Ok(()) => self.run(errand, cx),
            Err(fault) => self.report("desk-not-saved", cx.text.fault(&fault)),
        }
    }

    fn ask_about_conflict(&mut self, ui: &Ui, cx: &mut Cx, errand: Option<Errand<T>>) {
        let file = self.draft.path().map(file_name).unwrap_or_default();
        let message = cx.text.with("desk-conflict-question", &[("file", file.into())]);
        let answers = [
            (Answer::Keep, "desk-save-copy"),
            (Answer::Drop, "files-replace"),
            (Answer::Cancel, "desk-cancel"),
        ];
        let save = match ask(ui, cx, "desk-conflict-title", &message, &answers) {
            Some(Answer::Keep) => Draft::save_copy,
            Some(Answer::Drop) => Draft::save_over,
            Some(Answer::Cancel) => return,
            None => return self.prompts.push(Prompt::Conflict(errand)),
        };
        let saved = save(&mut self.draft).map_err(SaveError::Failed);
        self.after_saving(saved, errand, cx);
    }

    fn ask_about_name(&mut self, ui: &Ui, cx: &mut Cx, former: String, errand: Option<Errand<T>>) {
        let name = name_of(self.draft.value(), &cx.text);
        let arguments = [("former", former.clone().into()), ("name", name.into())];
        let message = cx.text.with("desk-rename-question", &arguments);
        let answers = [
            (Answer::Keep, "desk-keep-both"),
            (Answer::Drop, "desk-rename"),
            (Answer::Cancel, "desk-cancel"),
        ];
        let saved = match ask(ui, cx, "desk-rename-title", &message, &answers) {
            Some(Answer::Keep) => self.draft.save_copy().map_err(SaveError::Failed),
            Some(Answer::Drop) => self.draft.save(),
            Some(Answer::Cancel) => return,
            None => return self.prompts.push(Prompt::Renamed { former, errand }),
        };
        self.after_saving(saved, errand, cx);
    }

    fn offer_recovery(&mut self, ui: &Ui, cx: &mut Cx) {
        let Some(work) = self.recovered.first() else { return };
        let minutes = work.written().elapsed().unwrap_or_default().as_secs() / 60;
        let age = match minutes {
            0..60 => cx.text.with("desk-minutes-ago", &[("count", minutes.into())]),
            60..1440 => cx.text.with("desk-hours-ago", &[("count", (minutes / 60).into())]),
            _ => cx.text.with("desk-days-ago", &[("count", (minutes / 1440).into())]),
        };
        let arguments = [
            ("name", name_of(work.value(), &cx.text).into()),
            ("age", age.into()),
            ("others", (self.recovered.len() - 1).into()),
        ];
        let message = cx.text.with("desk-recover-question", &arguments);
        let answers = [
            (Answer::Keep, "desk-recover"),
            (Answer::Drop, "desk-discard"),
            (Answer::Cancel, "desk-later"),
        ];
        let Some(answer) = ask(ui, cx, "desk-recover-title", &message, &answers) else { return };
        let work = self.recovered.remove(0);
        match answer {
            Answer::Keep => {
                self.recovered.clear();
                self.replace(work.resume(), cx);
            }
            Answer::Drop => work.discard(),
            Answer::Cancel => {}
        }
    }
}

fn ask(
    ui: &Ui,
    cx: &mut Cx,
    title: &str,
    message: &str,
    answers: &[(Answer, &str)],
) -> Option<Answer> {
    let answers: Vec<_> = answers.iter().map(|&(answer, id)| (answer, cx.text.get(id))).collect();
    let shown = widgets::question(ui, cx, &cx.text.get(title), message, answers);
    shown.inner.or(shown.back.then_some(Answer::Cancel))
}
