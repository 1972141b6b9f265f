//! The options of the tools that work on the ground.

use arena_hex::{MAX_RADIUS, Size};
use arena_screen::Cx;
use arena_screen::palette::WHITE;
use arena_screen::theme::strong;
use arena_screen::widgets::{Choice, Stepper};
use arena_tactics_files::{LEGEND, generate};
use arena_tactics_rules::{Content, Map, Side};
use arena_tactics_screens::hud::{self, small};
use arena_tactics_screens::{say, words};
use egui::Ui;
use strum::IntoEnumIterator;

use super::{Bench, Kit, toolbox};
use crate::edit::{self, Edge};
use crate::{forms, trial};

/// The fewest columns or rows that the generator is offered.
const SMALLEST: usize = 11;
/// Dice give a seed that is short enough to tell a friend.
const SEEDS: u64 = 100_000;

impl Bench {
    pub(super) fn show_terrains(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let about = |cx: &Cx, name: &str| {
            let terrain = Content::built_in().terrains.get(name);
            small(terrain.map(|it| words::terrain(cx, *it)).unwrap_or_default())
        };
        let picked = forms::grid(ui, 4, LEGEND.map(|(_, name)| name), |ui, &name, side| {
            let button = forms::blank(words::name(cx, "terrain", name), side);
            let button = button.details(vec![about(cx, name)]).selected(*self.kit.terrain == *name);
            forms::painted(ui, cx, button, |painter, cx, face| {
                hud::paint_terrain(painter, cx, face.expand(3.0), edit::id(name))
            })
        });
        picked.into_iter().for_each(|name| self.kit.dip(edit::id(name)));
        ui.label(strong(words::name(cx, "terrain", &self.kit.terrain), 15.0, WHITE));
    }

    pub(super) fn show_size(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let mut size = self.kit.radius + 1;
        forms::count(ui, cx, say!(cx, "mapper-brush-size"), &mut size, 1..=Kit::WIDEST + 1);
        self.kit.radius = size - 1;
    }

    pub(super) fn show_vision(&mut self, ui: &mut Ui, cx: &mut Cx) {
        forms::count(ui, cx, say!(cx, "mapper-sight"), &mut self.vision.radius, 2..=MAX_RADIUS);
        let unpin = forms::wide(ui, say!(cx, "mapper-unpin"), "icon/eye");
        let refusal = self.vision.eye.is_none().then(|| say!(cx, "mapper-unpin.refusal"));
        if unpin.disabled_because(refusal).show(ui, cx).clicked() {
            self.vision.eye = None;
        }
        if let Some(count) = self.vision.count() {
            ui.label(say!(cx, "mapper-seen", count = count));
        }
    }

    pub(super) fn show_edges(&mut self, ui: &mut Ui, cx: &mut Cx, map: &mut Map) {
        ui.label(strong(toolbox::size_of(cx, map), 17.0, WHITE));
        for edge in Edge::iter() {
            let stride = self.kit.stride;
            let refusal = |steps, id| edge.moved(map.size(), steps).is_none().then(|| say!(cx, id));
            let by = if edge == Edge::Left { 2 * stride } else { stride };
            let step = Stepper::new(words::variant(cx, "mapper-edge", edge), format!("±{by}"))
                .no_less_because(refusal(-stride, "forms-at-least"))
                .no_more_because(refusal(stride, "forms-at-most"))
                .show(ui, cx);
            if step != 0
                && let Some(shift) = edit::resize(map, edge, step as i16 * stride)
            {
                self.vision.eye = self.vision.eye.map(|eye| eye + shift);
                self.canvas.fit_soon();
            }
        }
        forms::caption(ui, say!(cx, "mapper-stride"));
        let strides = [1, 5, 25].map(|stride: i16| (stride, stride.to_string()));
        Choice::new(&mut self.kit.stride, strides).width(ui.available_width()).show(ui, cx);
    }

    pub(super) fn show_recipe(&mut self, ui: &mut Ui, cx: &mut Cx, map: &mut Map) {
        let recipe = &mut self.kit.recipe;
        for (id, side) in
            [("mapper-columns", &mut recipe.columns), ("mapper-rows", &mut recipe.rows)]
        {
            forms::caption(ui, say!(cx, id));
            forms::slider(ui, say!(cx, id), side, SMALLEST..=Size::MAX_SIDE);
        }
        forms::count(ui, cx, say!(cx, "mapper-teams"), &mut recipe.teams, 2..=Side::ALL.len());
        forms::caption(ui, say!(cx, "mapper-seed"));
        let mut seed = if recipe.seed == 0 { String::new() } else { recipe.seed.to_string() };
        hud::field(ui, &mut seed, say!(cx, "mapper-seed"), "0", 20, ui.available_width());
        recipe.seed = format!("0{}", seed.trim()).parse().unwrap_or(recipe.seed);

        let again = forms::wide(ui, say!(cx, "mapper-generate"), "icon/map").show(ui, cx);
        let rolled = forms::wide(ui, say!(cx, "mapper-roll"), "icon/dice").primary().show(ui, cx);
        if rolled.clicked() {
            recipe.seed = trial::fresh_seed() % SEEDS;
        } else if !again.clicked() {
            return;
        }
        let Ok(size) = Size::new(recipe.columns, recipe.rows) else { return };
        match generate("Generated", recipe.seed, size, recipe.teams) {
            Ok(ground) => edit::replace_ground(map, ground),
            Err(fault) => cx.notify(fault.to_string()),
        }
        self.canvas.fit_soon();
    }
}
