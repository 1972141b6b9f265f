//! The panel of tools, and the bars above and below the board.

use arena_screen::Cx;
use arena_screen::palette::WHITE;
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button, IconButton};
use arena_tactics_files::terrain_at;
use arena_tactics_rules::Map;
use arena_tactics_screens::hud::{self, small};
use arena_tactics_screens::{say, words};
use egui::{Align2, Label, Rect, Ui, vec2};
use strum::IntoEnumIterator;

use super::pieces::SCRIPT;
use super::{Bench, Tool, panel, room_left, triggers};
use crate::edit::{Symmetry, Wave};
use crate::{forms, keys};

/// The width of the words about the hex under the pointer.
const STATUS: f32 = 430.0;

impl Bench {
    pub(super) fn show_toolbox(&mut self, ui: &Ui, cx: &mut Cx, room: Rect, map: &mut Map) {
        let id = |tool: Tool| format!("control-mapper-{}", <&str>::from(tool));
        let about = |cx: &Cx, tool| small(say!(cx, &format!("{}.about", id(tool))));
        panel(ui, "toolbox", Align2::LEFT_TOP, room.top(), |ui| {
            let clicked = forms::grid(ui, 5, Tool::iter(), |ui, &tool, side| {
                let button = IconButton::new(tool.icon(), say!(cx, &id(tool))).size(side);
                let button = button.hotkey(keys::of(tool)).details(vec![about(cx, tool)]);
                button.selected(tool == self.kit.tool).show(ui, cx)
            });
            clicked.into_iter().for_each(|tool| self.take_up(tool));
            ui.separator();
            let tool = self.kit.tool;
            forms::scrolling(ui, tool.into(), room_left(ui, room), |ui| {
                if self.selected.is_none() {
                    forms::title(ui, say!(cx, &id(tool)));
                    ui.label(about(cx, tool));
                }
                self.show_options(ui, cx, map);
            });
        });
    }

    fn show_options(&mut self, ui: &mut Ui, cx: &mut Cx, map: &mut Map) {
        match self.kit.tool {
            Tool::Brush | Tool::Line | Tool::Fill | Tool::Eyedropper => self.show_terrains(ui, cx),
            Tool::Start => self.show_sides(ui, cx, map),
            Tool::Hill => Self::show_hill(ui, cx, map),
            Tool::Loot => self.show_wares(ui, cx, map),
            Tool::Monster => self.show_monsters(ui, cx, map),
            Tool::Select => self.show_selected(ui, cx, map),
            Tool::Vision => self.show_vision(ui, cx),
            Tool::Resize => self.show_edges(ui, cx, map),
            Tool::Generate => self.show_recipe(ui, cx, map),
            Tool::Eraser | Tool::Zone => {}
        }
        if self.kit.tool.has_a_size() {
            self.show_size(ui, cx);
        }
    }

    /// The symmetry, and what is under the pointer.
    pub(super) fn show_bar(&mut self, ui: &Ui, cx: &mut Cx, map: &Map) {
        hud::pin(ui, "bar", Align2::CENTER_BOTTOM, vec2(0.0, 0.0), |ui| {
            hud::frame().inner_margin(6).show(ui, |ui| {
                ui.horizontal(|ui| {
                    self.show_symmetries(ui, cx);
                    ui.add_space(4.0);
                    ui.vertical(|ui| self.show_status(ui, cx, map));
                    let fit = IconButton::new("icon/map", say!(cx, &keys::FIT.message()));
                    if fit.size(40.0).hotkey(keys::FIT).show(ui, cx).clicked() {
                        self.canvas.fit_soon();
                    }
                });
            });
        });
    }

    fn show_symmetries(&mut self, ui: &mut Ui, cx: &mut Cx) {
        ui.spacing_mut().item_spacing = vec2(4.0, 0.0);
        for symmetry in Symmetry::iter() {
            let name: &str = symmetry.into();
            let about = say!(cx, "mapper-symmetry-about", key = cx.key_name(keys::SYMMETRY));
            let label = say!(cx, &format!("mapper-symmetry-{name}"));
            let button =
                IconButton::new(format!("mapper/{name}"), label).details(vec![small(about)]);
            if button.size(40.0).selected(symmetry == self.kit.symmetry).show(ui, cx).clicked() {
                self.kit.symmetry = symmetry;
            }
        }
    }

    fn show_status(&self, ui: &mut Ui, cx: &Cx, map: &Map) {
        ui.set_width(STATUS);
        let under =
            self.hover.and_then(|hex| Some((hex, map.terrain(hex)?, terrain_at(map, hex)?)));
        let [heading, note] = match under {
            Some((hex, id, terrain)) => [
                words::list([words::name(cx, "terrain", id), hex.to_string()]),
                words::terrain(cx, *terrain),
            ],
            None => [size_of(cx, map), say!(cx, "mapper-steering")],
        };
        for line in [strong(heading, 15.0, WHITE), small(note)] {
            ui.add(Label::new(line).truncate());
        }
    }

    /// Says which trigger new monsters and loot belong to.
    pub(super) fn show_banner(&mut self, ui: &Ui, cx: &mut Cx, room: Rect, map: &Map) {
        let Wave::Trigger(index) = self.wave else { return };
        let Some(trigger) = map.script.triggers.get(index) else { return };
        hud::pin(ui, "banner", Align2::CENTER_TOP, vec2(0.0, room.top()), |ui| {
            hud::frame().inner_margin(6).stroke((1.5, SCRIPT)).show(ui, |ui| {
                ui.horizontal(|ui| {
                    widgets::icon(ui, cx, "icon/trigger", 38.0);
                    ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = 0.0;
                        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                        ui.label(strong(triggers::heading(cx, index, trigger), 15.0, SCRIPT));
                        ui.label(small(say!(cx, "mapper-wave")));
                    });
                    if Button::new(say!(cx, "mapper-done")).small().show(ui, cx).clicked() {
                        (self.wave, self.selected) = (Wave::Opening, None);
                    }
                });
            });
        });
    }
}

pub fn size_of(cx: &Cx, map: &Map) -> String {
    say!(cx, "mapper-size", columns = map.size().width(), rows = map.size().height())
}
