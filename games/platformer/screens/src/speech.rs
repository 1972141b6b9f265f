//! Words with keys in them, as on a sign or in a prompt.

use arena_kit::{Control, Cx, keys};
use arena_screen::palette::{INK, WHITE, rgb};
use arena_screen::{theme, widgets};
use egui::{Align2, Area, Color32, Frame, Id, Order, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};

const KEYS: [(&str, Control); 9] = [
    ("{left}", keys::LEFT),
    ("{right}", keys::RIGHT),
    ("{up}", keys::UP),
    ("{down}", keys::DOWN),
    ("{jump}", keys::JUMP),
    ("{action}", keys::ACTION),
    ("{swap}", keys::SWAP),
    ("{item}", keys::ITEM),
    ("{rewind}", keys::REWIND),
];

/// Darker than a key cap.
const PAPER: Color32 = rgb(0xf0dfb4);
/// In points.
const WIDEST: f32 = 460.0;
const TAIL: f32 = 11.0;

/// The words before the first key, that key, and the rest. Other braces are plain text.
fn split_at_key(text: &str) -> Option<(&str, Control, &str)> {
    text.match_indices('{').find_map(|(start, _)| {
        let (before, rest) = text.split_at(start);
        let is_next =
            |name: &str| rest.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name));
        let (name, control) = KEYS.into_iter().find(|(name, _)| is_next(name))?;
        Some((before, control, &rest[name.len()..]))
    })
}

/// Writes text in which `{jump}` and the like are the keys that the player has bound.
fn keyed_text(ui: &mut Ui, cx: &Cx, mut text: &str, size: f32, colour: Color32) {
    ui.spacing_mut().item_spacing = vec2(0.0, 2.0);
    ui.spacing_mut().interact_size.y = size * 1.35;
    ui.horizontal_wrapped(|ui| {
        while let Some((before, control, rest)) = split_at_key(text) {
            ui.label(theme::strong(before, size, colour));
            widgets::key_cap(ui, cx, control);
            text = rest;
        }
        ui.label(theme::strong(text, size, colour));
    });
}

/// Shows text in a bubble whose tail points down at `tip`, within what `ui` covers.
pub fn bubble(ui: &Ui, cx: &Cx, tip: Pos2, text: &str, opacity: f32) {
    let outline = Stroke::new(2.5, INK);
    let frame =
        Frame::new().fill(PAPER).stroke(outline).corner_radius(13).inner_margin(vec2(13.0, 7.0));
    floating(ui, text, Align2::CENTER_BOTTOM, tip - vec2(0.0, TAIL), opacity, |ui| {
        let body = frame.show(ui, |ui| keyed_text(ui, cx, text, 18.0, INK)).response.rect;
        let x = tip.x.min(body.right() - 24.0).max(body.left() + 24.0);
        let y = body.bottom() - outline.width;
        let tail = [pos2(x + TAIL, y), pos2(x, y + TAIL), pos2(x - TAIL, y)];
        let mut painter = ui.painter().clone();
        painter.set_clip_rect(Rect::EVERYTHING);
        let patch = tail.iter().map(|corner| *corner - vec2(0.0, 1.0)).collect();
        painter.add(Shape::convex_polygon(patch, PAPER, Stroke::NONE));
        painter.add(Shape::line(tail.iter().map(|it| *it + vec2(0.0, 1.0)).collect(), outline));
    });
}

/// Shows text on a dark plate with its middle at `centre`.
pub fn prompt(ui: &Ui, cx: &Cx, centre: Pos2, text: &str, opacity: f32) {
    let frame = widgets::panel().fill(INK.gamma_multiply(0.9)).inner_margin(vec2(12.0, 6.0));
    floating(ui, text, Align2::CENTER_CENTER, centre, opacity, |ui| {
        frame.show(ui, |ui| keyed_text(ui, cx, text, 18.0, WHITE));
    });
}

/// An area remembers its size, so each text has its own.
fn floating(
    ui: &Ui,
    text: &str,
    pivot: Align2,
    place: Pos2,
    opacity: f32,
    contents: impl FnOnce(&mut Ui),
) {
    let area = Area::new(Id::unique(("speech", text))).order(Order::Background).fade_in(false);
    let area = area.interactable(false).constrain_to(ui.max_rect().shrink(6.0));
    area.pivot(pivot).fixed_pos(place).show(ui.ctx(), |ui| {
        ui.set_opacity(opacity);
        ui.set_max_width(WIDEST);
        contents(ui);
    });
}
