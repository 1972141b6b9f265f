//! What is offered in a pause, and at the end.

use arena_run::{Replay, Rules};
use arena_screen::{Cx, OptionsScene, widgets};
use egui::Ui;

use super::{Phase, Play};
use crate::{Screen, Watch, clock_face};

#[derive(Clone, Copy)]
enum Answer {
    Resume,
    Restart,
    Options,
    Watch,
    Leave,
}

impl<S: Screen> Play<S> {
    pub(super) fn pause_menu(&mut self, ui: &Ui, cx: &mut Cx) {
        let answers = [
            (Answer::Resume, "run-resume"),
            (Answer::Restart, "run-restart"),
            (Answer::Options, "options"),
            (Answer::Leave, "run-leave"),
        ];
        let answers = answers.map(|(answer, id)| (answer, cx.text.get(id)));
        let (title, time) = (cx.text.get("run-paused"), self.time(cx));
        let shown = widgets::question(ui, cx, &title, &time, answers);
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
        let message = format!("{}\n{note}", self.time(cx));
        let shown = widgets::question(ui, cx, &title, message.trim_end(), answers);
        self.obey(shown.inner, cx);
    }

    fn time(&self, cx: &Cx) -> String {
        cx.text.with("run-time", &[("time", clock_face(self.run().ticks()).into())])
    }

    fn obey(&mut self, answer: Option<Answer>, cx: &mut Cx) {
        let Some(answer) = answer else { return };
        match answer {
            Answer::Resume => {
                self.reel.settle();
                self.phase = if self.run().ticks() == 0 { Phase::Ready } else { Phase::Running };
            }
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
