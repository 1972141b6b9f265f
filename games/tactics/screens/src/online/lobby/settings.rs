//! The map, the mode, the cap and the timer, which only the host may change.

use std::sync::Arc;

use arena_screen::Cx;
use arena_tactics_rooms::{Lobby, Request, Settings};
use arena_tactics_rules::{Character, Map, Mode};
use egui::{Ui, vec2};
use strum::IntoEnumIterator;

use crate::hud::{self, small};
use crate::pages::MapPicker;
use crate::words;

const HOUR: u32 = 3600;
const TIMERS: [u32; 8] = [60, 120, 300, 900, HOUR, 24 * HOUR, 72 * HOUR, 168 * HOUR];

/// Gives the requests that would make the changes.
pub fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    maps: &mut MapPicker,
    lobby: &Lobby,
    map: &Arc<Map>,
) -> Vec<Request> {
    let (is_host, width) = (lobby.you().is_some_and(|you| you.host), ui.available_width());
    let mut settings = lobby.settings.clone();
    super::title(ui, say!(cx, "setup-map"));
    let chosen = for_host(ui, cx, is_host, |ui, cx| maps.show_list(ui, cx, map, width));
    maps.show_preview(ui, cx, map, settings.seats.len(), vec2(width, width * 0.56));
    for_host(ui, cx, is_host, |ui, cx| {
        let name = |mode| words::variant(cx, "mode", mode);
        hud::pick(ui, say!(cx, "setup-mode"), width, &mut settings.mode, Mode::iter(), name);
        let caps = Settings::CAPS.step_by(Character::POINTS as usize);
        let name = |cap: u32| say!(cx, "lobby-cap-of", cap = cap, heroes = cap / Character::POINTS);
        hud::pick(ui, say!(cx, "lobby-cap"), width, &mut settings.cap, caps, name);
        let name = |timer: Option<u32>| match timer {
            Some(seconds) => say!(cx, "lobby-timer-of", time = words::duration(cx, seconds.into())),
            None => say!(cx, "lobby-no-timer"),
        };
        let timers = [None].into_iter().chain(TIMERS.map(Some));
        hud::pick(ui, say!(cx, "lobby-timer"), width, &mut settings.timer, timers, name);
    });
    ui.label(small(words::mode(cx, settings.mode)));

    if let Some(map) = &chosen {
        super::seats::resize(&mut settings, lobby.settings.seats.len().min(map.starts.len()));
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
