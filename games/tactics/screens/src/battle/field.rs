//! One frame of a battle: the board, and the panels round it.

use arena_hex::Hex;
use arena_screen::Cx;
use arena_screen::palette::{GOLD, RED, SKY};
use arena_screen::theme::strong;
use arena_screen::widgets::{Button, lend_keyboard};
use arena_tactics_rules::{Unit, Using, View};
use egui::{Align2, Ui, Vec2, vec2};

use super::intent::{Intent, Tool};
use super::markings::Plan;
use super::{Battle, Command, Dialog, Seat, bar};
use crate::board::marks;
use crate::hud::{self, COLUMN, GAP, card, dialogue, forecast, overview};
use crate::{keys, words};

impl Battle {
    pub(super) fn show_field(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let pointer = self.theatre_mut().steer(ui, cx);
        if self.theatre().is_speaking() {
            return self.show_speech(ui, cx, pointer.clicked);
        }
        let is_only_pointing = self.is_only_pointing(pointer) && self.commander().is_some();
        let pointed = self.point(pointer, cx).filter(|_| self.dialog.is_none());
        let (mut commands, previewed) = self.show_buttons(ui, cx);
        commands.extend(keyed_commands(cx));
        if cx.controls.pressed(keys::BUTTONS) {
            lend_keyboard(ui.ctx());
        }
        commands.extend(
            (pointer.right_clicked && self.orders.tool != Tool::Hand).then_some(Command::Cancel),
        );

        let unit = self.commander().and(self.selected_unit()).cloned();
        let plan = unit.as_ref().map(|unit| Plan {
            unit,
            tool: previewed.map_or(self.orders.tool, Tool::Aim),
            pointed: pointed.map(|hex| (hex, Intent::of(self.view(), unit, self.orders.tool, hex))),
        });
        self.show_board(ui, cx, plan.as_ref(), pointed);
        self.show_readouts(ui, cx, plan.as_ref(), pointed);

        if pointer.clicked && !is_only_pointing || cx.controls.pressed(keys::CONFIRM) {
            match plan.and_then(|plan| plan.pointed).filter(|_| self.lull == 0) {
                Some((_, intent)) => self.click(intent, cx),
                None => commands.extend(self.click_while_busy(pointed)),
            }
        }
        commands.into_iter().for_each(|command| self.obey(command, cx));
    }

    /// The board under a line of dialogue, which takes the clicks and keys that would be orders.
    fn show_speech(&mut self, ui: &Ui, cx: &mut Cx, clicked: bool) {
        self.show_board(ui, cx, None, None);
        overview::minimap(ui, cx, self.theatre_mut());
        overview::turn_bar(ui, cx, self.view());
        let command = bar::team(ui, cx, self.view(), None, None);
        if self.dialog.is_none() {
            dialogue::show(ui, cx, &mut self.theatre_mut().speech, GAP, clicked);
        }
        if !self.theatre().is_speaking() {
            self.lull = super::LULL;
        }
        command.into_iter().for_each(|command| self.obey(command, cx));
    }

    /// A click during an animation hurries it, and may already choose the next unit.
    fn click_while_busy(&mut self, hex: Option<Hex>) -> Option<Command> {
        self.hurry();
        let unit = self.view().unit_at(hex?)?.id;
        (unit.side() == self.orders.selected?.side()).then_some(Command::Select(unit))
    }

    fn show_board(&mut self, ui: &Ui, cx: &Cx, plan: Option<&Plan>, pointed: Option<Hex>) {
        let theatre = self.theatre_mut();
        theatre.draw(ui.painter(), cx, |batch, view| {
            let aiming = matches!(plan, Some(Plan { pointed: Some((_, Intent::Use { .. })), .. }));
            if let Some(enemy) = enemy_at(view, pointed).filter(|_| !aiming) {
                marks::region(batch, view.hexes_seen_by(enemy), RED.gamma_multiply(0.8), 0.12);
            }
            plan.into_iter().for_each(|plan| plan.draw_ground(batch, view));
        });
        if let Some(plan) = plan {
            plan.draw_tags(ui.painter(), cx, &theatre.camera, theatre.view());
        }
    }

    /// Gives what was pressed, and the thing to aim that the mouse is over.
    fn show_buttons(&mut self, ui: &Ui, cx: &mut Cx) -> (Vec<Command>, Option<Using>) {
        let Seat { theatre, hints, .. } = &mut self.seats[self.showing];
        theatre.is_under_hint = hints.to_show(cx, theatre.view()).is_some();
        let view = theatre.view();
        let own = self.table.sides().into_iter().filter(|side| view.is_privy_to(*side));
        let own = own.min_by_key(|side| *side != view.turn().side);
        let playing = own.filter(|side| *side == view.turn().side && view.outcome().is_none());
        let mut commands = Vec::from_iter(bar::team(ui, cx, view, own, self.orders.selected));
        let mut previewed = None;
        if let Some(unit) = playing.and(self.orders.selected).and_then(|unit| view.unit(unit)) {
            let (pressed, hovered) = bar::actions(ui, cx, view, unit, self.orders.tool);
            commands.extend(pressed.into_iter().chain(bar::ending(ui, cx, view)));
            previewed = hovered;
            if hints.show(ui, cx, view) {
                self.lull = super::LULL;
            }
        }
        if self.has_shown_result && self.dialog.is_none() {
            let button = Button::new(say!(cx, "show-result")).primary();
            if hud::pin(ui, "result", Align2::RIGHT_BOTTOM, Vec2::ZERO, |ui| {
                button.show(ui, cx).clicked() || cx.controls.pressed(keys::END_TURN)
            }) {
                self.dialog = Some(Dialog::Result);
            }
        }
        (commands, previewed)
    }

    fn show_readouts(&mut self, ui: &Ui, cx: &Cx, plan: Option<&Plan>, pointed: Option<Hex>) {
        overview::minimap(ui, cx, self.theatre_mut());
        let view = self.view();
        overview::turn_bar(ui, cx, view);
        let unit = pointed.and_then(|hex| view.unit_at(hex)).or(self.selected_unit());
        card::show(ui, cx, view, unit, pointed);
        let told = |plan| self.show_forecast(ui, cx, plan).or_else(|| self.show_tool(ui, cx, plan));
        if plan.and_then(told).is_none() && self.shows_log {
            overview::log_panel(ui, cx, self.theatre());
        }
    }

    /// Shows the odds in the place of the log, if an attack is pointed at.
    fn show_forecast(&self, ui: &Ui, cx: &Cx, plan: &Plan) -> Option<()> {
        let Some((hex, Intent::Use { using, preview, .. })) = &plan.pointed else { return None };
        let pointed = self.view().unit_at(*hex).map(|unit| unit.id);
        let strike = preview.strikes.iter().min_by_key(|strike| Some(strike.target) != pointed)?;
        self.show_about(ui, cx, plan.unit, *using, |ui| {
            let mut effects = Vec::new();
            if let Ok(terms) = self.view().terms(plan.unit, *using) {
                let points = say!(cx, "about-points", points = terms.points);
                ui.label(hud::small(words::terms(cx, terms.ability, points, 0)).color(SKY));
                effects = self.view().effects(plan.unit, terms.ability);
            }
            forecast::show(ui, cx, self.theatre(), strike, &effects);
        });
        Some(())
    }

    /// Shows there what is being aimed, since keys and fingers bring up no tooltip.
    fn show_tool(&self, ui: &Ui, cx: &Cx, plan: &Plan) -> Option<()> {
        let tool @ Tool::Aim(using) = self.orders.tool else { return None };
        let details = bar::details(cx, self.view(), plan.unit, Command::Take(tool));
        self.show_about(ui, cx, plan.unit, using, |ui| {
            details.into_iter().for_each(|detail| _ = ui.label(detail));
        });
        Some(())
    }

    fn show_about(&self, ui: &Ui, cx: &Cx, unit: &Unit, using: Using, body: impl FnOnce(&mut Ui)) {
        let below_minimap = vec2(0.0, overview::MINIMAP_HEIGHT + GAP);
        hud::label(ui, "forecast", Align2::RIGHT_TOP, below_minimap, |ui| {
            hud::frame().stroke((1.5, GOLD)).show(ui, |ui| {
                ui.set_width(COLUMN - 21.0);
                let name = words::used_name(cx, self.view().content(), unit, using);
                ui.add(egui::Label::new(strong(name, 16.0, GOLD)).truncate());
                body(ui);
            });
        });
    }
}

fn enemy_at(view: &View, hex: Option<Hex>) -> Option<&Unit> {
    view.unit_at(hex?).filter(|unit| !view.is_privy_to(unit.id.side()))
}

fn keyed_commands(cx: &Cx) -> impl Iterator<Item = Command> {
    let keys = [
        (keys::NEXT_UNIT, Command::NextUnit),
        (keys::CANCEL, Command::Cancel),
        (keys::HELP, Command::OpenHelp),
        (keys::LOG, Command::ToggleLog),
    ];
    keys.into_iter().filter(|(key, _)| cx.controls.pressed(*key)).map(|(_, command)| command)
}
