//! What is offered in a pause, and at the end.

use arena_run::{Replay, Rules};
use arena_screen::{Cx, OptionsScene, widgets};
use egui::Ui;

use super::{Phase, Play};
use crate::{Screen, Watch, clock_face};

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Resume,
    Save,
    Restart,
    Options,
    Watch,
    Leave,
}

impl<S: Screen> Play<S> {
    pub(super) fn pause_menu(&mut self, ui: &Ui, cx: &mut Cx, note: &str) {
        let answers = [
            (Answer::Resume, "run-resume"),
            (Answer::Save, "run-save"),
            (Answer::Restart, "run-restart"),
            (Answer::Options, "options"),
            (Answer::Leave, "run-leave"),
        ];
        let mut answers = Vec::from(answers.map(|(answer, id)| (answer, cx.text.get(id))));
        answers.retain(|(answer, _)| *answer != Answer::Save || self.may_save());
        let (title, message) = (cx.text.get("run-paused"), self.time_and(note, cx));
        let shown = widgets::question(ui, cx, &title, &message, answers);
        self.obey(shown.inner.or(shown.back.then_some(Answer::Resume)), cx);
    }

    pub(super) fn last_menu(&mut self, ui: &Ui, cx: &mut Cx, note: &str) {
        let answers = [
            (Answer::Restart, "run-again"),
            (Answer::Watch, "run-watch"),
            (Answer::Leave, "run-leave"),
        ];
        let answers = answers.map(|(answer, id)| (answer, cx.text.get(id)));
        let outcome = self.run().state().outcome().map(|word| format!("run-outcome-{word}"));
        let title =
            cx.text.get(outcome.as_deref().filter(|id| cx.text.has(id)).unwrap_or("run-over"));
        let message = self.time_and(note, cx);
        let shown = widgets::question(ui, cx, &title, &message, answers);
        self.obey(shown.inner, cx);
    }

    fn time_and(&self, note: &str, cx: &Cx) -> String {
        let time = cx.text.with("run-time", &[("time", clock_face(self.run().ticks()).into())]);
        format!("{time}\n{note}").trim_end().to_owned()
    }

    fn obey(&mut self, answer: Option<Answer>, cx: &mut Cx) {
        let Some(answer) = answer else { return };
        match answer {
            Answer::Resume => {
                self.reel.settle();
                self.phase = if self.run().ticks() == 0 { Phase::Ready } else { Phase::Running };
            }
            Answer::Save => self.phase = Phase::Paused(self.save(cx)),
            Answer::Restart => self.abandon(cx),
            Answer::Options => cx.push(OptionsScene::default()),
            Answer::Watch => cx.push(Watch::new(self.screen().clone(), Replay::of(self.run()))),
            Answer::Leave => {
                self.abandon(cx);
                cx.pop();
            }
        }
    }
}
