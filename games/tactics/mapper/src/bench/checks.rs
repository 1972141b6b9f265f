//! What is wrong with the map, worked out on another thread.

use arena_hex::Hex;
use arena_screen::palette::{LIME, ORANGE};
use arena_screen::{Cx, widgets};
use arena_system::thread::{self, JoinHandle};
use arena_tactics_files::{Finding, Survey};
use arena_tactics_rules::Map;
use arena_tactics_screens::hud::small;
use arena_tactics_screens::{say, words};
use egui::{Align2, Color32, CursorIcon, Label, Rect, Response, Sense, Ui};

use super::{Bench, panel, thing_forms::ware_name};
use crate::edit::{Thing, Ware};
use crate::{Obstacle, Trial, forms};

const TALLEST: f32 = 120.0;

#[derive(Default)]
pub struct Checks {
    /// The places of the finding that was last clicked.
    pub pointed_at: Vec<Hex>,
    report: Option<Report>,
    running: Option<JoinHandle<Report>>,
    is_stale: bool,
}

struct Report {
    obstacle: Option<Obstacle>,
    survey: Survey,
}

impl Checks {
    /// Notes that the map has changed.
    pub fn expire(&mut self) {
        self.is_stale = true;
        self.pointed_at.clear();
    }

    /// Where a match would put the hill.
    pub fn hill(&self) -> Option<Hex> {
        self.report.as_ref()?.survey.hill
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// Takes in a finished report, and starts the next. States that come meanwhile are skipped.
    pub fn advance(&mut self, map: &Map, trial: Trial) {
        if let Some(finished) = self.running.take_if(|it| it.is_finished()) {
            self.report = finished.join().ok();
        }
        if self.running.is_none() && std::mem::take(&mut self.is_stale) {
            let map = map.clone();
            let check = move || Report { obstacle: trial.obstacle(&map), survey: Survey::of(&map) };
            self.running = Some(thread::spawn(check));
        }
    }
}

impl Bench {
    /// Gives the panel's place.
    pub(super) fn show_checks(&mut self, ui: &Ui, cx: &mut Cx, map: &Map) -> Rect {
        panel(ui, "checks", Align2::RIGHT_BOTTOM, 0.0, |ui| {
            let Some(report) = self.checks.report.take() else {
                return drop(note(ui, cx, "icon/hint", say!(cx, "mapper-checking"), LIME));
            };
            forms::scrolling(ui, "checks", TALLEST, |ui| self.show_report(ui, cx, map, &report));
            self.checks.report = Some(report);
        })
    }

    fn show_report(&mut self, ui: &mut Ui, cx: &Cx, map: &Map, report: &Report) {
        if let Some(obstacle) = &report.obstacle {
            let colour = ui.visuals().error_fg_color;
            if note(ui, cx, "icon/lock", obstacle.advice(&cx.text), colour).clicked() {
                obstacle.thing().into_iter().for_each(|thing| self.point_out(thing, map));
            }
        } else if report.survey.findings.is_empty() {
            let marches = &report.survey.marches;
            let id = match marches.len() {
                2.. => "mapper-fair",
                _ if map.script.has_monsters() => "mapper-quest",
                _ => "mapper-sound",
            };
            note(ui, cx, "icon/check", say!(cx, id, marches = costs(marches)), LIME);
        }
        for finding in &report.survey.findings {
            let Some(text) = describe(cx, map, finding) else { continue };
            if note(ui, cx, "icon/warning", text, ORANGE).clicked() {
                self.checks.pointed_at = finding.hexes();
                self.checks.pointed_at.iter().take(1).for_each(|hex| self.canvas.show_hex(*hex));
            }
        }
    }

    fn point_out(&mut self, thing: Thing, map: &Map) {
        self.select(thing);
        thing.hex(map).into_iter().for_each(|hex| self.canvas.show_hex(hex));
    }
}

fn note(ui: &mut Ui, cx: &Cx, icon: &str, text: String, colour: Color32) -> Response {
    let shown = ui.horizontal_top(|ui| {
        widgets::icon(ui, cx, icon, 20.0);
        ui.add(Label::new(small(text).size(14.0).color(colour)).wrap().sense(Sense::click()))
    });
    shown.inner.on_hover_cursor(CursorIcon::PointingHand)
}

/// Nothing, if an [`Obstacle`] says the same.
fn describe(cx: &Cx, map: &Map, finding: &Finding) -> Option<String> {
    let number = |start: &Hex| map.starts.iter().position(|it| it == start).unwrap_or(0) + 1;
    let subject = match finding {
        Finding::TooFewStarts { .. } | Finding::Script(_) => return None,
        Finding::SharedStart(start)
        | Finding::BlockedStart(start)
        | Finding::NoRoom { start, .. }
        | Finding::Apart { start, .. } => number(start).to_string(),
        Finding::UnreachableHill(hex) | Finding::UnreachableGoal(hex) => hex.to_string(),
        Finding::Unfair { marches, .. } => costs(marches),
        Finding::UnreachableMonster { kind, .. } => words::face(cx, *kind),
        Finding::UnreachableLoot { item, .. } => ware_name(cx, &Ware::of(&map.script, *item)),
    };
    Some(say!(cx, &format!("mapper-finding-{}", <&str>::from(finding)), subject = subject))
}

fn costs(marches: &[(Hex, u32)]) -> String {
    Vec::from_iter(marches.iter().map(|(_, cost)| cost.to_string())).join("\u{a0}/\u{a0}")
}
