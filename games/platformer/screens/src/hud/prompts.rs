//! What signs say, and what the player is asked at a door and after a death.

use arena_kit::Cx;
use arena_platformer_art::area;
use arena_platformer_rules::{Actor, KEY_COLOURS, Phase};
use egui::emath::RectTransform;
use egui::{Ui, vec2};

use crate::picture::Shot;
use crate::{speech, translated};

pub fn speak(ui: &Ui, cx: &Cx, shot: &Shot) {
    let (game, to_screen) = (shot.game, RectTransform::from_to(shot.view, ui.max_rect()));
    if let Some(door) = game.door() {
        let above = area(door.rect()).center_top() - vec2(0.0, 20.0);
        speech::prompt(ui, cx, to_screen * above, &door_words(cx, shot, door), 1.0);
    } else if let Some((sign, opacity)) = shot.track.fades.sign() {
        let text = translated(cx, sign.args.text("text"), sign.args.text("portuguese"));
        let tip = area(sign.actor().rect()).center_top() - vec2(0.0, 8.0);
        // A hero who jumps up behind the words shows through them.
        let hidden = egui::remap_clamp(tip.y - shot.feet.y, -20.0..=10.0, 0.0..=0.5);
        let clearness =
            1.0 - egui::remap_clamp((tip.x - shot.feet.x).abs(), 120.0..=170.0, hidden..=0.0);
        if !text.trim().is_empty() {
            speech::bubble(ui, cx, to_screen * tip, text, opacity * clearness);
        }
    }
    if let (Phase::Dead { ticks }, true) = (game.phase, game.may_respawn()) {
        let is_low = shot.feet.y > shot.view.center().y;
        let place = shot.view.center() + vec2(0.0, if is_low { -70.0 } else { 110.0 });
        let id = if game.lives.is_none() {
            "windfall-play-go-on-or-rewind"
        } else {
            "windfall-play-go-on"
        };
        let opacity = egui::remap_clamp(ticks.into(), 18.0..=28.0, 0.0..=1.0);
        speech::prompt(ui, cx, to_screen * place, &keyed(cx, id), opacity);
    }
}

fn door_words(cx: &Cx, shot: &Shot, door: &Actor) -> String {
    match door.key_colour().map(|it| (KEY_COLOURS[it], shot.game.memory.inventory.keys[it])) {
        None => keyed(cx, "windfall-play-enter"),
        Some((colour, 0)) => cx.text.with("windfall-play-locked", &[("colour", colour.into())]),
        Some(_) => keyed(cx, "windfall-play-unlock"),
    }
}

/// A message whose keys are written as a sign writes them.
fn keyed(cx: &Cx, id: &str) -> String {
    cx.text.with(
        id,
        &[("up", "{up}".into()), ("jump", "{jump}".into()), ("rewind", "{rewind}".into())],
    )
}
