//! Play-tests and the solver, and the proof and the trail that come of them.

use std::time::Duration;

use arena_kit::{Replay, Run, Script, Watch, clock_face};
use arena_platformer_files::Proof;
use arena_platformer_rules::{Game, Level, Setup};
use arena_platformer_screens::View;
use arena_platformer_solver::{Aim, Job};
use arena_screen::palette::{GOLD, LIME, ORANGE, RED, WHITE};
use arena_screen::widgets::{self, Button, Meter};
use arena_screen::{Cx, Desk, forms, say, theme};
use arena_tiles::Cell;
use egui::{Color32, Label, Ui};

use super::trace::Trace;
use super::{Bench, Card};
use crate::Work;
use crate::trial::{Played, Trial};

/// How long the solver is given.
const PATIENCE: Duration = Duration::from_secs(120);
/// How often it is asked how it stands.
const GLANCE: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Prover {
    pub trace: Option<Trace>,
    played: Played,
    aim: Aim,
    /// With the [edits](Work::edits) of the stage that it is about.
    search: Option<(u64, Search)>,
}

enum Search {
    Running(Job),
    NotFound { percent: u8, nearest: Box<Replay<Game>> },
}

impl Bench {
    /// The stage ready to play. If it has a flaw, the list of problems opens instead.
    fn level(&mut self, cx: &mut Cx, desk: &Desk<Work>) -> Option<Level> {
        let level = Level::new(desk.value().stage().clone()).ok();
        if level.is_none() {
            self.refuse(cx);
        }
        level
    }

    fn refuse(&mut self, cx: &mut Cx) {
        cx.sound.play("refuse");
        self.card = Some(Card::Problems);
    }

    /// Plays from a cell of the section that is shown, or else from the start.
    pub fn play_test(&mut self, from: Option<Cell>, cx: &mut Cx, desk: &Desk<Work>) {
        let start = from.map(|cell| (self.shown, self.section(desk).size().clamp(cell)));
        if let Some(level) = self.level(cx, desk) {
            self.errand = None;
            cx.push(Trial::new(Setup { start, ..Setup::casual(level) }, &self.prover.played));
        }
    }

    /// Takes in the play-test that has just ended, if one has.
    pub fn come_back(&mut self, cx: &mut Cx, desk: &mut Desk<Work>) {
        let Some(Replay { setup, script, outcome, .. }) = self.prover.played.take() else { return };
        let trace = Trace::of(&setup, &script, ORANGE);
        // What needs mending is probably where the maker stopped.
        let (section, cell) = trace.end;
        if outcome.is_none()
            && (section != self.shown || !self.viewport.room.contains(self.point_of(cell)))
        {
            self.go_to(section, Some(cell));
        }
        self.prover.trace = Some(trace);
        match (outcome.is_some(), setup.start) {
            (true, None) => self.prove(&setup.level, &script, cx, desk),
            (true, Some(_)) if desk.value().proof().is_none() => {
                cx.notify(say!(cx, "windfall-edit-won-part"));
            }
            _ => {}
        }
    }

    fn prove(&mut self, level: &Level, script: &Script, cx: &mut Cx, desk: &mut Desk<Work>) {
        match Proof::new(level, script) {
            Some(proof) => {
                desk.annotate(|work| work.prove(proof));
                self.prover.search = None;
                self.card = Some(Card::Proof);
            }
            None => cx.notify(say!(cx, "windfall-edit-won-slowly")),
        }
    }

    pub fn solve(&mut self, cx: &mut Cx, desk: &Desk<Work>) {
        if !desk.value().stage().has_end() {
            self.refuse(cx);
        } else if let Some(level) = self.level(cx, desk) {
            let job = Job::start(Setup::casual(level), self.prover.aim, PATIENCE);
            self.prover.search = Some((desk.value().edits(), Search::Running(job)));
            (self.card, self.errand) = (Some(Card::Proof), None);
        }
    }

    /// How far the solver has got, if it is at work.
    pub fn solving(&self) -> Option<u8> {
        let Some((_, Search::Running(job))) = &self.prover.search else { return None };
        Some(job.progress().percent)
    }

    /// An edit ends a search, whose answer would be about another stage.
    pub(super) fn mind_solver(&mut self, ui: &Ui, cx: &mut Cx, desk: &mut Desk<Work>) {
        let edits = desk.value().edits();
        if let Some((_, Search::Running(_))) = self.prover.search.take_if(|it| it.0 != edits) {
            cx.notify(say!(cx, "windfall-edit-search-dropped"));
        }
        let Some((_, Search::Running(job))) = &mut self.prover.search else { return };
        ui.ctx().request_repaint_after(job.advance().min(GLANCE));
        let progress = job.progress();
        let is_ready = progress.is_done && self.drag.is_none();
        let Some((_, Search::Running(job))) = self.prover.search.take_if(|_| is_ready) else {
            return;
        };
        let finding = job.finish();
        let Replay { setup, script, .. } = &finding.replay;
        let trace = Trace::of(setup, script, if finding.is_solved { GOLD } else { RED });
        let (section, cell) = self.prover.trace.insert(trace).end;
        if finding.is_solved {
            self.viewport.fit();
            self.prove(&setup.level, script, cx, desk);
        } else {
            self.go_to(section, Some(cell));
            let (percent, nearest) = (progress.percent, finding.replay.into());
            self.prover.search = Some((edits, Search::NotFound { percent, nearest }));
            self.card = Some(Card::Proof);
        }
    }

    pub(super) fn show_proof(&mut self, ui: &mut Ui, cx: &mut Cx, desk: &mut Desk<Work>) {
        let watch = |ui: &mut Ui, cx: &mut Cx| {
            let button = forms::wide(ui, say!(cx, "windfall-edit-watch"), "windfall-edit/play");
            button.primary().show(ui, cx).clicked()
        };
        match (&self.prover.search, desk.value().proof()) {
            (Some((_, Search::Running(job))), _) => return show_progress(ui, cx, job),
            (Some((_, Search::NotFound { percent, nearest })), _) => {
                let about = say!(cx, "windfall-edit-not-found.about", percent = *percent);
                verdict(ui, cx, "warning", say!(cx, "windfall-edit-not-found"), ORANGE, about);
                if watch(ui, cx) {
                    cx.push(Watch::new(View::default(), (**nearest).clone()));
                }
            }
            (None, Some(proof)) => {
                let heading = say!(cx, "windfall-edit-winnable", time = clock_face(proof.ticks()));
                verdict(ui, cx, "proof", heading, LIME, say!(cx, "windfall-edit-winnable.about"));
                if watch(ui, cx)
                    && let Some(level) = self.level(cx, desk)
                {
                    let run = Run::of_script(Setup::casual(level), proof.script());
                    cx.push(Watch::new(View::default(), Replay::of(&run)));
                }
            }
            (None, None) => {
                let about = say!(cx, "windfall-edit-unproven.about");
                verdict(ui, cx, "solve", say!(cx, "windfall-edit-unproven"), WHITE, about);
            }
        }
        ui.separator();
        ui.checkbox(&mut self.prover.aim.collect, say!(cx, "windfall-edit-aim.collect"));
        ui.checkbox(&mut self.prover.aim.unhurt, say!(cx, "windfall-edit-aim.unhurt"));
        let flaw = self.survey.problems.first().filter(|it| it.is_flaw());
        let solve = forms::wide(ui, say!(cx, "windfall-edit-search"), "windfall-edit/solve");
        if solve.disabled_because(flaw.map(|it| it.advice(&cx.text))).show(ui, cx).clicked() {
            self.solve(cx, desk);
        }
        if self.prover.trace.is_some() {
            let wipe = forms::wide(ui, say!(cx, "windfall-edit-wipe"), "windfall-edit/erase");
            self.prover.trace.take_if(|_| wipe.show(ui, cx).clicked());
        }
    }
}

fn verdict(ui: &mut Ui, cx: &Cx, icon: &str, heading: String, colour: Color32, about: String) {
    ui.horizontal(|ui| {
        widgets::icon(ui, cx, &format!("windfall-edit/{icon}"), 40.0);
        ui.add(Label::new(theme::strong(heading, 17.0, colour)).wrap());
    });
    ui.label(forms::small(about));
}

fn show_progress(ui: &mut Ui, cx: &mut Cx, job: &Job) {
    let progress = job.progress();
    let about = say!(cx, "windfall-edit-searching.about", thousands = progress.nodes / 1000);
    let doing =
        if progress.is_solved { "windfall-edit-shortening" } else { "windfall-edit-searching" };
    verdict(ui, cx, "solve", say!(cx, doing), GOLD, about);
    Meter::new(say!(cx, "windfall-edit-searching"), progress.percent.into(), 100.0).show(ui);
    let cancel = Button::new(say!(cx, "desk-cancel")).small().width(ui.available_width());
    if cancel.show(ui, cx).clicked() {
        job.cancel();
    }
}
