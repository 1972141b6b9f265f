//! The board, tools and panels with which a map is edited.

mod canvas;
mod checks;
mod dialogue;
mod ground_forms;
mod hand;
mod kit;
mod markings;
mod pieces;
mod settings;
mod thing_forms;
mod toolbox;
mod triggers;
mod vision;

use arena_hex::Hex;
use arena_screen::Cx;
use arena_screen::widgets::{Choice, lend_keyboard};
use arena_tactics_files::{Shelf, parse_item};
use arena_tactics_rules::{Content, ItemKind, Map};
use arena_tactics_screens::hud::{self, GAP};
use arena_tactics_screens::say;
use egui::{Align2, Pos2, Rect, Ui, vec2};
use strum::IntoEnumIterator;

pub use kit::Tool;
pub use pieces::draw_monster;

use crate::edit::{Full, Symmetry, Thing, Ware, Wave};
use crate::trial::OwnTeams;
use crate::{Trial, forms, keys};
use {canvas::Canvas, checks::Checks, hand::Drag, kit::Kit, vision::Vision};

/// The width of what a side panel holds.
const PANEL: f32 = 250.0;
/// What a panel's frame and its distance from the edge add to that, either way.
const RIM: f32 = 30.0;
/// The room for the bar under the board.
const BAR: f32 = 66.0;

/// All that is on the screen while a map is edited, and none of what is saved.
#[derive(Default)]
pub struct Bench {
    pub trial: Trial,
    pub own_teams: OwnTeams,
    canvas: Canvas,
    kit: Kit,
    vision: Vision,
    checks: Checks,
    /// The map as of the last frame, which tells when the above are out of date.
    seen: Option<Map>,
    /// Every item that can be placed.
    wares: Vec<Ware>,
    /// What new monsters and loot join.
    wave: Wave,
    selected: Option<Thing>,
    hover: Option<Hex>,
    drag: Option<Drag>,
    tab: Tab,
    /// The line of the wave's trigger that is being written.
    line: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Tab {
    #[default]
    Map,
    Triggers,
}

impl Bench {
    /// Reads the player's forged items and teams again.
    pub fn restock(&mut self, cx: &mut Cx) {
        self.own_teams = OwnTeams::load(cx.home());
        let (forged, faults) = Shelf::Items.read(cx.home(), parse_item);
        faults.iter().take(1).for_each(|fault| cx.notify(fault.to_string()));
        let forged = forged.into_iter().map(|filed| Ware::Forged(filed.value.into()));
        let mut wares = Vec::from_iter(Content::built_in().wares());
        wares.sort_by_key(|(_, item)| match &item.kind {
            ItemKind::Tool(_) => (0, None),
            ItemKind::Weapon(weapon) => (1, Some(weapon.group)),
            ItemKind::Armour => (2, None),
            ItemKind::Shield(_) => (3, None),
            ItemKind::Trinket | ItemKind::Relic => (4, None),
        });
        self.wares = forged.chain(wares.into_iter().map(|(id, _)| Ware::BuiltIn(id))).collect();
    }

    /// Gets ready for another map, and keeps the tools and the team as they are.
    pub fn start_afresh(&mut self) {
        let Self { kit, wares, own_teams, trial, .. } = std::mem::take(self);
        let trial = Trial { team: trial.team, ..Trial::default() };
        *self = Self { kit, wares, own_teams, trial, ..Self::default() };
    }

    /// Lets go of whatever is held, since the lists that it was in may have changed.
    pub fn let_go(&mut self) {
        (self.selected, self.drag) = (None, None);
    }

    /// Leaves the innermost thing that is under way, and says whether there was one.
    pub fn back_out(&mut self) -> bool {
        self.drag.take().is_some()
            || self.selected.take().is_some()
            || self.vision.eye.take().is_some()
            || std::mem::take(&mut self.wave) != Wave::Opening
    }

    pub fn point_of(&self, hex: Hex) -> Pos2 {
        self.canvas.point_of(hex)
    }

    pub fn tick(&mut self, cx: &Cx) {
        self.canvas.tick(cx);
    }

    pub fn is_animating(&self) -> bool {
        self.canvas.camera.is_moving() || self.checks.is_busy()
    }

    /// Fills `room` with the board, and puts the panels over it.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, room: Rect, map: &mut Map) {
        self.catch_up(map);
        self.obey_keys(cx, map);
        if cx.controls.pressed(keys::BUTTONS) {
            lend_keyboard(ui.ctx());
        }
        self.canvas.frame(ui, cx, room, map);
        self.obey_mouse(ui, cx, room, map);
        self.catch_up(map);
        self.draw(&ui.painter_at(room), cx, map);

        self.show_toolbox(ui, cx, room, map);
        self.show_bar(ui, cx, map);
        self.show_banner(ui, cx, room, map);
        let checks = self.show_checks(ui, cx, map);
        self.show_tabs(ui, cx, room.with_max_y(checks.top()), map);
        self.show_dialogue(ui, cx, map);
        if self.catch_up(map) {
            ui.ctx().request_repaint();
        }
    }

    /// Forgets what was worked out from an earlier state of the map. Says whether there was one.
    fn catch_up(&mut self, map: &Map) -> bool {
        let has_changed = self.seen.as_ref() != Some(map);
        if has_changed {
            if self.seen.as_ref().is_none_or(|seen| !seen.has_terrain_of(map)) {
                self.canvas.forget_terrain();
                self.vision.forget_terrain();
            }
            self.seen = Some(map.clone());
            self.checks.expire();
        }
        if matches!(self.wave, Wave::Trigger(index) if index >= map.script.triggers.len()) {
            (self.wave, self.line) = (Wave::Opening, None);
        }
        self.selected.take_if(|thing| thing.hex(map).is_none());
        self.checks.advance(map, self.trial);
        has_changed
    }

    fn obey_keys(&mut self, cx: &mut Cx, map: &mut Map) {
        let pressed = |control| cx.controls.pressed(control);
        if let Some(tool) = Tool::iter().find(|tool| pressed(keys::of(*tool))) {
            self.take_up(tool);
        }
        let radius = self.kit.radius + u8::from(pressed(keys::LARGER));
        self.kit.radius = radius.saturating_sub(pressed(keys::SMALLER).into()).min(Kit::WIDEST);
        if pressed(keys::SYMMETRY) {
            let mut later = Symmetry::iter().skip_while(|it| *it != self.kit.symmetry);
            self.kit.symmetry = later.nth(1).unwrap_or_default();
        }
        if pressed(keys::FIT) {
            self.canvas.fit_soon();
        }
        if pressed(keys::DELETE) {
            self.remove_selected(map);
        }
    }

    fn take_up(&mut self, tool: Tool) {
        self.let_go();
        self.kit.take_up(tool);
    }

    fn select(&mut self, thing: Thing) {
        self.kit.take_up(Tool::Select);
        self.selected = Some(thing);
        self.turn_to(thing.wave());
    }

    fn turn_to(&mut self, wave: Wave) {
        self.wave = wave;
        if wave != Wave::Opening {
            self.tab = Tab::Triggers;
        }
    }

    fn remove_selected(&mut self, map: &mut Map) {
        if let Some(thing) = self.selected {
            self.remove(thing, map);
        }
    }

    fn remove(&mut self, thing: Thing, map: &mut Map) {
        thing.remove(map);
        self.let_go();
        if matches!(thing, Thing::Trigger(_)) {
            self.wave = Wave::Opening;
        }
    }

    fn show_tabs(&mut self, ui: &Ui, cx: &mut Cx, room: Rect, map: &mut Map) {
        panel(ui, "tabs", Align2::RIGHT_TOP, room.top(), |ui| {
            let count = map.script.triggers.len();
            let name = |tab| say!(cx, &format!("mapper-tab-{}", <&str>::from(tab)), count = count);
            let tabs: Vec<_> = Tab::iter().map(|tab| (tab, name(tab))).collect();
            Choice::new(&mut self.tab, tabs).width(PANEL).show(ui, cx);
            forms::scrolling(ui, self.tab.into(), room_left(ui, room), |ui| match self.tab {
                Tab::Map => self.show_settings(ui, cx, map),
                Tab::Triggers => self.show_triggers(ui, cx, map),
            });
        });
    }
}

/// A panel at a side of the screen, `inset` from its top or bottom. Gives its place.
fn panel(ui: &Ui, name: &str, to: Align2, inset: f32, show: impl FnOnce(&mut Ui)) -> Rect {
    hud::pin(ui, name, to, vec2(0.0, inset), |ui| {
        let shown = hud::frame().show(ui, |ui| {
            ui.set_width(PANEL);
            show(ui);
        });
        shown.response.rect
    })
}

/// How much taller a panel may grow within `room`.
fn room_left(ui: &Ui, room: Rect) -> f32 {
    (room.height() - ui.min_rect().height() - RIM - 2.0 * GAP).max(40.0)
}

fn refuse(cx: &mut Cx, Full(most): Full) {
    cx.sound.play("refuse");
    cx.notify(say!(cx, "mapper-full", most = most));
}
