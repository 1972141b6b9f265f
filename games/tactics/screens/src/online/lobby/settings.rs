//! The map, the mode, the cap and the timer, which only the host may change.

use std::sync::Arc;

use arena_screen::Cx;
use arena_tactics_files::Signer;
use arena_tactics_rooms::{Lobby, Request};
use arena_tactics_rules::{Cap, Character, Map, Mode};
use egui::{Ui, vec2};
use strum::IntoEnumIterator;

use crate::hud;
use crate::pages::MapPicker;
use crate::words;

/// For short matches: one, two or three heroes, some with room for a veteran.
const SMALL_CAPS: [u32; 5] = [80, 115, 160, 200, 240];
const HOUR: u32 = 3600;
const TIMERS: [u32; 8] = [60, 120, 300, 900, HOUR, 24 * HOUR, 72 * HOUR, 168 * HOUR];

/// Gives the requests that would make the changes. A strict room of the host's counts `keys`.
pub fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    maps: &mut MapPicker,
    lobby: &Lobby,
    map: &Arc<Map>,
    keys: Vec<Signer>,
) -> Vec<Request> {
    let (is_host, width) = (lobby.you().is_some_and(|you| you.host), ui.available_width());
    let mut settings = lobby.settings.clone();
    let mut is_strict = settings.trusted.is_some();
    super::title(ui, say!(cx, "setup-map"));
    let chosen = for_host(ui, cx, is_host, |ui, cx| maps.show_list(ui, cx, map, width));
    maps.show_preview(
        ui,
        cx,
        map,
        settings.seats.len(),
        vec2(width, (ui.ctx().content_rect().height() - 540.0).clamp(70.0, width * 0.56)),
    );
    for_host(ui, cx, is_host, |ui, cx| {
        let name = |mode| words::variant(cx, "mode", mode);
        let about = words::mode(cx, settings.mode);
        let modes = ui.scope(|ui| {
            hud::pick(ui, say!(cx, "setup-mode"), width, &mut settings.mode, Mode::iter(), name)
        });
        modes.response.on_hover_text(&about).on_disabled_hover_text(about);
        let caps = SMALL_CAPS.into_iter().chain(Cap::iter().map(Cap::points));
        let name = |cap: u32| match Cap::iter().find(|named| named.points() == cap) {
            Some(named) => {
                say!(cx, "lobby-cap-named", name = words::variant(cx, "cap", named), cap = cap)
            }
            None => say!(cx, "lobby-cap-of", cap = cap, heroes = cap / Character::POINTS),
        };
        hud::pick(ui, say!(cx, "lobby-cap"), width, &mut settings.cap, caps, name);
        let name = |timer: Option<u32>| match timer {
            Some(seconds) => say!(cx, "lobby-timer-of", time = words::duration(cx, seconds.into())),
            None => say!(cx, "lobby-no-timer"),
        };
        let timers = [None].into_iter().chain(TIMERS.map(Some));
        hud::pick(ui, say!(cx, "lobby-timer"), width, &mut settings.timer, timers, name);
        ui.checkbox(&mut is_strict, say!(cx, "lobby-strict"))
            .on_hover_text(say!(cx, "lobby-strict.about"));
    });
    if is_host {
        settings.trusted = is_strict.then_some(keys);
    }

    let settings = (settings != lobby.settings).then_some(Request::Settings(settings));
    settings.into_iter().chain(chosen.map(Request::Map)).collect()
}

/// Widgets that are greyed, and say why, for anyone but the host.
pub fn for_host<R>(
    ui: &mut Ui,
    cx: &mut Cx,
    is_host: bool,
    show: impl FnOnce(&mut Ui, &mut Cx) -> R,
) -> R {
    let shown = ui.add_enabled_ui(is_host, |ui| show(ui, cx));
    shown.response.on_disabled_hover_text(say!(cx, "fault-not-host"));
    shown.inner
}
