//! The options of the tools that place things, and of the thing that is selected.

use arena_hex::Direction;
use arena_screen::Cx;
use arena_screen::palette::WHITE;
use arena_screen::theme::strong;
use arena_screen::widgets::{self, IconButton};
use arena_tactics_rules::{Content, Id, Map, Monster, Script, Side};
use arena_tactics_screens::board::figure::Look;
use arena_tactics_screens::hud::{self, small};
use arena_tactics_screens::{board, say, words};
use egui::{Color32, Painter, Ui};

use super::Bench;
use crate::edit::{Thing, Ware};
use crate::forms;

impl Bench {
    pub(super) fn show_sides(&mut self, ui: &mut Ui, cx: &mut Cx, map: &Map) {
        let offered = Self::sides_on_offer(map);
        self.kit.side = self.kit.side.min(offered - 1);
        let picked = forms::grid(ui, 4, Side::ALL, |ui, &side, width| {
            let is_offered = side.index() < offered;
            let button = forms::blank(words::side(cx, side), width)
                .selected(side.index() == self.kit.side)
                .disabled_because((!is_offered).then(|| say!(cx, "mapper-in-order")));
            let tint = board::side_colour(side).gamma_multiply(if is_offered { 1.0 } else { 0.3 });
            forms::painted(ui, cx, button, |painter, cx, face| {
                cx.atlas.paint(painter, board::emblem(side), face.shrink(4.0), tint);
            })
        });
        self.kit.side = picked.map_or(self.kit.side, Side::index);
    }

    pub(super) fn show_hill(ui: &mut Ui, cx: &mut Cx, map: &mut Map) {
        let refusal = map.hill.is_none().then(|| say!(cx, "mapper-no-hill.refusal"));
        let button = forms::wide(ui, say!(cx, "mapper-no-hill"), "icon/trash");
        if button.disabled_because(refusal).show(ui, cx).clicked() {
            Thing::Hill.remove(map);
        }
    }

    pub(super) fn show_wares(&mut self, ui: &mut Ui, cx: &mut Cx, map: &Map) {
        let wares = self.wares_for(&map.script);
        ware_form(ui, cx, &wares, &mut self.kit.ware);
    }

    pub(super) fn show_monsters(&mut self, ui: &mut Ui, cx: &mut Cx, map: &Map) {
        let wares = self.wares_for(&map.script);
        monster_form(ui, cx, &wares, &mut self.kit.monster, &mut self.kit.drops);
    }

    pub(super) fn show_selected(&mut self, ui: &mut Ui, cx: &mut Cx, map: &mut Map) {
        let Some((thing, hex)) = self.selected.and_then(|it| Some((it, it.hex(map)?))) else {
            return;
        };
        let name = words::variant(cx, "mapper-thing", thing);
        forms::title(ui, words::list([name, hex.to_string()]));
        let label = say!(cx, "mapper-delete");
        if forms::wide(ui, label, "icon/trash").show(ui, cx).clicked() {
            return self.remove(thing, map);
        }
        let (wares, script) = (self.wares_for(&map.script), &mut map.script);
        let item = match thing {
            Thing::Loot(wave, index) => Some(wave.of(script).1[index].item),
            _ => thing.monster_mut(script).and_then(|monster| monster.drops),
        };
        let before = item.map(|item| Ware::of(script, item));
        let mut ware = before.clone();
        match (thing.monster_mut(script), &mut ware) {
            (Some(monster), drops) => monster_form(ui, cx, &wares, monster, drops),
            (None, Some(ware)) => ware_form(ui, cx, &wares, ware),
            (None, None) => {}
        }
        if ware != before {
            thing.set_ware(script, ware.as_ref());
        }
    }

    /// Those that only the map has, and then the rest.
    fn wares_for(&self, script: &Script) -> Vec<Ware> {
        let carried = script.items.keys().map(|id| Ware::of(script, *id));
        carried.filter(|ware| !self.wares.contains(ware)).chain(self.wares.clone()).collect()
    }
}

pub fn ware_icon(cx: &Cx, ware: &Ware) -> String {
    match ware {
        Ware::BuiltIn(id) => words::icon(cx, id),
        Ware::Forged(item) => words::forged_icon(cx, item),
    }
}

pub fn ware_name(cx: &Cx, ware: &Ware) -> String {
    match ware {
        Ware::BuiltIn(id) => words::name(cx, "item", id),
        Ware::Forged(item) => item.name.clone().unwrap_or_default(),
    }
}

fn ware_form(ui: &mut Ui, cx: &mut Cx, wares: &[Ware], chosen: &mut Ware) {
    ui.label(strong(ware_name(cx, chosen), 15.0, WHITE));
    let picked = forms::grid(ui, 5, wares, |ui, &ware, side| {
        let button = IconButton::new(ware_icon(cx, ware), ware_name(cx, ware)).size(side);
        let about = ware.item().map(|item| small(words::item(cx, Content::built_in(), item)));
        let button = button.details(about.into_iter().collect()).selected(ware == chosen);
        if matches!(ware, Ware::Forged(_)) { button.badge("+") } else { button }.show(ui, cx)
    });
    picked.into_iter().for_each(|ware| chosen.clone_from(ware));
}

fn monster_form(
    ui: &mut Ui,
    cx: &mut Cx,
    wares: &[Ware],
    monster: &mut Monster,
    drops: &mut Option<Ware>,
) {
    let kinds = Content::built_in().monsters.keys().copied();
    let picked = forms::grid(ui, 4, kinds, |ui, &kind, side| {
        let button = forms::blank(words::face(cx, kind), side).selected(kind == monster.kind);
        let button = button.details(vec![small(about_monster(cx, kind))]);
        forms::painted(ui, cx, button, |painter, cx, face| {
            Look::monster(kind).portrait(painter, cx, face, Color32::WHITE)
        })
    });
    monster.kind = picked.unwrap_or(monster.kind);
    ui.label(strong(words::face(cx, monster.kind), 15.0, WHITE));
    facing_form(ui, cx, &mut monster.facing);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 18.0;
        for (id, flag) in
            [("mapper-lurks", &mut monster.lurks), ("mapper-leader", &mut monster.leader)]
        {
            ui.checkbox(flag, say!(cx, id)).on_hover_text(say!(cx, &format!("{id}.about")));
        }
    });
    ui.horizontal(|ui| {
        let icon = drops.as_ref().map_or("icon/loot".to_owned(), |ware| ware_icon(cx, ware));
        widgets::icon(ui, cx, &icon, 34.0);
        let name = |ware: Option<Ware>| match ware {
            Some(ware) => say!(cx, "mapper-drops-item", item = ware_name(cx, &ware)),
            None => say!(cx, "mapper-drops-nothing"),
        };
        let choices = [None].into_iter().chain(wares.iter().cloned().map(Some));
        hud::pick(ui, say!(cx, "mapper-drops"), ui.available_width(), drops, choices, name);
    });
}

fn facing_form(ui: &mut Ui, cx: &mut Cx, facing: &mut Option<Direction>) {
    let ways = [None].into_iter().chain(Direction::ALL.map(Some));
    let picked = forms::grid(ui, 7, ways, |ui, &way, side| {
        let label = say!(cx, "mapper-facing", way = way.map_or(6, u8::from));
        let paint = |painter: &Painter, cx: &Cx, face| match way {
            Some(way) => forms::arrow(painter, cx, face, f32::from(u8::from(way)) / 6.0, 1.0),
            None => cx.atlas.paint(painter, "icon/start", face, Color32::WHITE),
        };
        forms::painted(ui, cx, forms::blank(label, side).selected(way == *facing), paint)
    });
    *facing = picked.unwrap_or(*facing);
}

/// Its health and its arms.
fn about_monster(cx: &Cx, kind: Id) -> String {
    let content = Content::built_in();
    let Some(build) = content.monster(kind) else { return String::new() };
    let health = say!(cx, "mapper-health", health = build.figures(content).health);
    words::list([health, words::weapon(cx, content.weapon(build.worn.weapon))])
}
