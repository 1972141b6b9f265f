//! The state of the whole match: whose turn it is, the score and the minimap.

use arena_screen::palette::{GOLD, INK, WHITE};
use arena_screen::theme::strong;
use arena_screen::{Cx, theme, widgets};
use arena_tactics_rules::{MARKS_TO_WIN, Mode, View};
use egui::text::LayoutJob;
use egui::{Align2, Color32, Margin, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::{COLUMN, frame, ink_of, pin, small};
use crate::board::{self, Banner, centre, side_colour};
use crate::theatre::Theatre;
use crate::words;

const MINIMAP: Vec2 = vec2(COLUMN - 11.0, 124.0);
/// The height of the minimap's panel.
pub const MINIMAP_HEIGHT: f32 = MINIMAP.y + 11.0;
/// The height of the bar at the top, with a gap under it.
pub const BAR: f32 = 54.0;
/// The longest line of an objective, and what a score beside it takes from that.
const OBJECTIVE: f32 = 380.0;
const SCORE: f32 = 110.0;
const FOGGED: Color32 = Color32::from_gray(120);

/// The bar at the top of the screen. The objective is in it, so as to hide no more of the board.
pub fn turn_bar(ui: &Ui, cx: &Cx, view: &View) {
    let (level, objective) = (view.level(), words::objective(cx, view.level()));
    let explain = |ui: &mut Ui| {
        ui.set_max_width(340.0);
        if let Some(objective) = &objective {
            ui.label(strong(objective, 16.0, GOLD));
        }
        if objective.is_none() || level.mode() != Mode::Skirmish {
            ui.label(strong(words::variant(cx, "mode", level.mode()), 16.0, GOLD));
            ui.label(words::mode(cx, level.mode()));
        }
        let limit = if level.is_quest() { say!(cx, "quest-limit") } else { words::round_limit(cx) };
        ui.label(small(limit).size(14.0));
    };
    pin(ui, "turn", Align2::CENTER_TOP, Vec2::ZERO, |ui| {
        let bar = frame().inner_margin(Margin::symmetric(14, 6)).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.set_min_height(28.0);
                turn(ui, cx, view);
                ui.separator();
                match &objective {
                    Some(objective) => charge(ui, cx, view, objective),
                    None => goal(ui, cx, view),
                }
                score(ui, cx, view);
            });
        });
        bar.response.on_hover_ui(explain);
    });
}

/// An objective, cut short after two lines.
fn charge(ui: &mut Ui, cx: &Cx, view: &View, objective: &str) {
    widgets::icon(ui, cx, "icon/goal", 24.0);
    let width = if has_marks(view) { OBJECTIVE - SCORE } else { OBJECTIVE };
    let mut job = LayoutJob::simple(objective.to_owned(), theme::bold(13.0), GOLD, width);
    job.wrap.max_rows = 2;
    let text = ui.painter().layout_job(job);
    ui.add(egui::Label::new(text).show_tooltip_when_elided(false));
}

fn turn(ui: &mut Ui, cx: &Cx, view: &View) {
    let turn = view.turn();
    let banner = Banner::of(view.level(), turn.side);
    super::emblem(ui, cx, banner, 26.0);
    let title = match view.outcome() {
        Some(_) => say!(cx, "battle-over"),
        None if turn.is_deployment() && banner != Banner::Monsters => {
            words::deployment(cx, view.level(), banner)
        }
        None => words::turn(cx, view.level(), banner),
    };
    ui.label(strong(title, 17.0, ink_of(banner)));
    if !turn.is_deployment() {
        ui.label(small(words::round(cx, view.level(), turn.round)).size(15.0));
    }
}

fn has_marks(view: &View) -> bool {
    let level = view.level();
    level.mode() == Mode::Hill || level.alliances().any(|alliance| view.marks(alliance) > 0)
}

fn goal(ui: &mut Ui, cx: &Cx, view: &View) {
    let (level, mode) = (view.level(), view.level().mode());
    widgets::icon(ui, cx, &format!("ui/mode-{}", <&str>::from(mode)), 28.0);
    if !has_marks(view) || level.sides().count() == 2 && ui.ctx().content_rect().width() > 1200.0 {
        ui.label(small(words::variant(cx, "goal", mode)).size(15.0));
    }
}

fn score(ui: &mut Ui, cx: &Cx, view: &View) {
    let (level, mode) = (view.level(), view.level().mode());
    if !has_marks(view) {
        return;
    }
    ui.separator();
    widgets::icon(ui, cx, "icon/hill", 22.0);
    for alliance in level.alliances() {
        for side in level.sides().filter(|side| level.alliance(*side) == alliance) {
            super::emblem(ui, cx, Banner::of(level, side), 18.0);
        }
        let target = if mode == Mode::Hill { format!("/{MARKS_TO_WIN}") } else { String::new() };
        ui.label(strong(format!("{}{target}", view.marks(alliance)), 15.0, WHITE));
    }
}

/// The minimap in the top right corner. Pressing on it moves the camera.
pub fn minimap(ui: &Ui, cx: &Cx, theatre: &mut Theatre) {
    pin(ui, "minimap", Align2::RIGHT_TOP, Vec2::ZERO, |ui| {
        frame().fill(INK).inner_margin(4).show(ui, |ui| {
            let (room, response) = ui.allocate_exact_size(MINIMAP, Sense::CLICK | Sense::DRAG);
            response.widget_info(|| WidgetInfo::labeled(Role::Image, true, say!(cx, "minimap")));
            let (painter, level) = (ui.painter_at(room), theatre.view().level().clone());
            let tint = if theatre.fog.visible().is_some() { FOGGED } else { Color32::WHITE };
            let to_map = theatre.minimap.paint(&painter, level.map(), room, tint);
            let cell =
                |hex| to_map.transform_rect(Rect::from_center_size(centre(hex), vec2(98.0, 114.0)));
            for hex in theatre.fog.visible().into_iter().flatten() {
                let colour = level.map().terrain(*hex).map_or(INK, |it| board::minimap::colour(it));
                painter.rect_filled(cell(*hex), 0, colour);
            }
            if let Some(hill) = level.hill().first() {
                painter.circle_stroke(
                    to_map * centre(*hill),
                    (1.5 * cell(*hill).width()).max(4.0),
                    (1.5, GOLD),
                );
            }
            for (hex, _) in board::goals(theatre.view().unsprung()) {
                let place = Rect::from_center_size(to_map * centre(hex), Vec2::splat(18.0));
                cx.atlas.paint(&painter, "icon/goal", place, Color32::WHITE);
            }
            for ghost in theatre.view().sightings().map(|sighting| &sighting.unit) {
                painter.circle_stroke(
                    to_map * centre(ghost.hex),
                    2.8,
                    (1.5, side_colour(Banner::of(&level, ghost.id.side()))),
                );
            }
            for unit in theatre.view().units() {
                painter.circle(
                    to_map * centre(unit.hex),
                    3.8,
                    side_colour(Banner::of(&level, unit.id.side())),
                    (1.2, INK),
                );
            }
            let seen = to_map.transform_rect(theatre.camera.visible()).intersect(room);
            painter.rect_stroke(seen, 2, (1.0, WHITE), StrokeKind::Inside);
            if let Some(at) = response.interact_pointer_pos() {
                theatre.camera.look_at(to_map.inverse() * at);
            }
        });
    });
}

/// The log, under the minimap, unless it is empty.
pub fn log_panel(ui: &Ui, cx: &Cx, theatre: &Theatre) {
    if theatre.history().is_empty() {
        return;
    }
    let height = ui.max_rect().height() * 0.3;
    pin(ui, "log", Align2::RIGHT_TOP, vec2(0.0, MINIMAP_HEIGHT + super::GAP), |ui| {
        frame().show(ui, |ui| {
            ui.set_width(COLUMN - 21.0);
            super::log::show(ui, cx, theatre, height);
        });
    });
}
