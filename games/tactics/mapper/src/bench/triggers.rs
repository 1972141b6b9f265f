//! The list of triggers, and the form of one.

use std::mem::discriminant;

use arena_screen::widgets::{Button, IconButton};
use arena_screen::{Cx, icons};
use arena_tactics_rules::{Map, Script, Trigger, When};
use arena_tactics_screens::hud::{self, small};
use arena_tactics_screens::{board, say, words};
use egui::{Color32, Ui, Vec2};

use super::{Bench, Tool, dialogue, refuse};
use crate::edit::{self, Thing, Wave};
use crate::forms;

impl Bench {
    pub(super) fn show_triggers(&mut self, ui: &mut Ui, cx: &mut Cx, map: &mut Map) {
        match self.wave {
            Wave::Trigger(index) if index < map.script.triggers.len() => {
                self.show_trigger(ui, cx, map, index);
            }
            _ => self.show_list(ui, cx, map),
        }
    }

    fn show_list(&mut self, ui: &mut Ui, cx: &mut Cx, map: &mut Map) {
        if map.script.triggers.is_empty() {
            ui.label(small(say!(cx, "mapper-no-triggers")));
        }
        for (index, trigger) in map.script.triggers.iter().enumerate() {
            let words = [heading(cx, index, trigger), summary(cx, trigger)];
            let row = forms::row(ui, words, false, Vec2::splat(30.0), |painter, place| {
                cx.atlas.paint(painter, icon(trigger.when), place, Color32::WHITE);
            });
            if row.clicked() {
                (self.wave, self.selected) = (Wave::Trigger(index), None);
                let own = edit::things(map).into_iter().find(|it| it.0.wave() == self.wave);
                own.into_iter().for_each(|(_, hex)| self.canvas.show_hex(hex));
            }
        }
        if forms::wide(ui, say!(cx, "mapper-add-trigger"), "icon/plus").show(ui, cx).clicked() {
            match edit::add_trigger(&mut map.script, When::Round(1)) {
                Ok(index) => (self.wave, self.selected) = (Wave::Trigger(index), None),
                Err(full) => refuse(cx, full),
            }
        }
    }

    fn show_trigger(&mut self, ui: &mut Ui, cx: &mut Cx, map: &mut Map, index: usize) {
        let middle = board::nearest_on(map.size(), board::hex_at(self.canvas.camera.centre()));
        let header = ui.horizontal(|ui| {
            let back = IconButton::new(icons::BACK, say!(cx, "mapper-all-triggers")).size(38.0);
            if back.show(ui, cx).clicked() {
                (self.wave, self.selected) = (Wave::Opening, None);
            }
            ui.add_space(ui.available_width() - 3.0 * 44.0 + 6.0);
            forms::arrange(ui, cx, &mut map.script.triggers, index)
        });
        match header.inner {
            Some(Some(place)) => return (self.wave, self.selected) = (Wave::Trigger(place), None),
            Some(None) => return self.remove(Thing::Trigger(index), map),
            None => {}
        }
        let trigger = &mut map.script.triggers[index];
        when_form(ui, cx, &mut trigger.when, When::Zone { hex: middle, radius: 1 });
        ui.checkbox(&mut trigger.wins, say!(cx, "mapper-wins"));

        forms::caption(ui, say!(cx, "mapper-arrivals"));
        ui.horizontal(|ui| {
            let width = (ui.available_width() - 6.0) / 2.0;
            for (tool, id, count) in [
                (Tool::Monster, "mapper-place-monsters", trigger.monsters.len()),
                (Tool::Loot, "mapper-place-loot", trigger.loot.len()),
            ] {
                let button = Button::new(count.to_string()).icon(tool.icon()).small().width(width);
                if button
                    .show(ui, cx)
                    .accessible_name(say!(cx, id))
                    .on_hover_text(say!(cx, id))
                    .clicked()
                {
                    self.take_up(tool);
                }
            }
        });
        forms::caption(ui, say!(cx, "mapper-dialogue"));
        self.line = dialogue::show_lines(ui, cx, &mut trigger.lines, None).or(self.line);
    }
}

fn when_form(ui: &mut Ui, cx: &mut Cx, when: &mut When, zone: When) {
    let label = say!(cx, "mapper-when");
    forms::caption(ui, label.clone());
    let current = *when;
    let kinds = [When::Round(1), zone, When::Cleared, When::LeadersFall, When::Won];
    let kinds =
        kinds.map(|it| if discriminant(&it) == discriminant(&current) { current } else { it });
    let name = |when| words::variant(cx, "mapper-when", when);
    hud::pick(ui, label, ui.available_width(), when, kinds, name);
    ui.label(small(say!(cx, &format!("mapper-when-{}.about", <&str>::from(*when)))));
    match when {
        When::Round(round) => {
            forms::count(ui, cx, say!(cx, "mapper-round"), round, 0..=*Script::ROUNDS.end());
        }
        When::Zone { radius, .. } => {
            forms::count(ui, cx, say!(cx, "mapper-radius"), radius, 0..=*Script::RADII.end() as u8);
        }
        When::Cleared | When::LeadersFall | When::Won => {}
    }
}

/// Its number, and what sets it off.
pub fn heading(cx: &Cx, index: usize, trigger: &Trigger) -> String {
    let when = match trigger.when {
        When::Round(round) => say!(cx, "mapper-in-round", round = round),
        When::Zone { hex, .. } => say!(cx, "mapper-in-zone", hex = hex.to_string()),
        other => words::variant(cx, "mapper-when", other),
    };
    format!("{}. {when}", index + 1)
}

/// What it does.
fn summary(cx: &Cx, trigger: &Trigger) -> String {
    let counts = [
        ("mapper-count-lines", trigger.lines.len()),
        ("mapper-count-monsters", trigger.monsters.len()),
        ("mapper-count-items", trigger.loot.len()),
    ];
    let counts = counts.into_iter().filter(|it| it.1 > 0).map(|(id, it)| say!(cx, id, count = it));
    let deeds =
        words::list(trigger.wins.then(|| say!(cx, "mapper-victory")).into_iter().chain(counts));
    if deeds.is_empty() { say!(cx, "mapper-does-nothing") } else { deeds }
}

fn icon(when: When) -> &'static str {
    match when {
        When::Round(_) => "icon/end-turn",
        When::Zone { .. } => "icon/trigger",
        When::Cleared => "icon/skull",
        When::LeadersFall => "icon/crown",
        When::Won => "icon/star",
    }
}
