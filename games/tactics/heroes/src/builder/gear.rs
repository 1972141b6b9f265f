//! The slots for equipment, and what can be put in the one that is chosen.

use std::path::Path;

use arena_screen::Cx;
use arena_screen::palette::{MIST, ORANGE, SLATE};
use arena_tactics_files::{Shelf, parse_unchecked_item};
use arena_tactics_forge::Forge;
use arena_tactics_rules::{Content, Item, ItemKind};
use arena_tactics_screens::{hud, say, words};
use egui::{Color32, Rect, ScrollArea, Ui, Vec2, vec2};

use super::bench::{self, Bench, Offer};
use crate::paint::{self, Words};
use crate::{Edit, Slot, Ware};

const SLOT: f32 = 46.0;
const WARE: f32 = 40.0;
const WARE_GAP: f32 = 4.0;
const COLUMNS: usize = 8;

#[derive(Default)]
pub struct Armoury {
    slot: Slot,
    forged: Vec<Item>,
    /// Why some of the player's items cannot be read.
    faults: Vec<String>,
}

impl Armoury {
    /// Reads the player's forged items.
    pub fn restock(&mut self, home: &Path) {
        let (items, faults) = Shelf::Items.read(home, parse_unchecked_item);
        self.forged = items.into_iter().map(|file| file.value).collect();
        self.faults = faults.iter().map(ToString::to_string).collect();
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, bench: &mut Bench) {
        paint::heading(ui, say!(cx, "builder-equipment"));
        if let Slot::Pack(place) = &mut self.slot {
            // A pack has no gaps.
            *place = bench.build().pack.len().min(*place);
        }
        self.show_slots(ui, cx, bench);
        let rule = paint::strip(ui, 5.0);
        ui.painter().hline(rule.x_range(), rule.center().y, (1.0, SLATE));
        let area = ScrollArea::vertical().id_salt(<&str>::from(self.slot)).auto_shrink(false);
        area.show(ui, |ui| {
            self.show_wares(ui, cx, bench);
            self.faults.iter().for_each(|fault| _ = ui.label(hud::small(fault).color(ORANGE)));
        });
    }

    fn show_slots(&mut self, ui: &mut Ui, cx: &mut Cx, bench: &Bench) {
        let (row, build) = (paint::strip(ui, SLOT + 17.0), &bench.shown().build);
        for (index, slot) in Slot::all().enumerate() {
            let (left, label) = match slot {
                Slot::Pack(place) => (
                    row.width() - SLOT - (Slot::all().count() - 1 - index) as f32 * (SLOT + 3.0),
                    say!(cx, "slot-pack", number = place + 1),
                ),
                _ => (index as f32 * (SLOT + 10.0), words::variant(cx, "slot", slot)),
            };
            let rect = Rect::from_min_size(row.min + vec2(left, 0.0), Vec2::splat(SLOT));
            let tile = bench::tile(ui, cx, rect, &label, slot == self.slot, true);
            if tile.clicked() {
                self.slot = slot;
            }
            let caption =
                if matches!(slot, Slot::Pack(_)) { (index - 2).to_string() } else { label.clone() };
            let caption = if slot == Slot::Pack(0) { say!(cx, "slot-pack.first") } else { caption };
            Words::plain(caption, 11.0, MIST).centre(ui, rect.center_bottom() + vec2(0.0, 10.0));
            let held =
                slot.of(build).and_then(|id| Some((id, build.item(id, Content::built_in())?)));
            let Some((id, item)) = held else {
                cx.atlas.paint(
                    ui.painter(),
                    ghost(slot),
                    rect.shrink(9.0),
                    Color32::from_black_alpha(70),
                );
                tile.on_hover_text(say!(cx, "slot-empty"));
                continue;
            };
            paint::icon(ui, cx, &words::carried_icon(cx, build, id), rect.center(), SLOT - 10.0);
            tile.on_hover_ui(|ui| {
                bench::tooltip(ui, &words::carried_name(cx, build, id), &about(cx, item))
            });
        }
    }

    /// All that goes in the chosen slot: the forged, then tools and trinkets, then what is worn.
    fn wares(&self, bench: &Bench) -> Vec<(Ware, Item)> {
        let mut forged = self.forged.clone();
        forged.extend(bench.build().items.values().filter(|it| !self.forged.contains(it)).cloned());
        let forged = forged.into_iter().map(|item| (Ware::Forged(item.clone()), item));
        let mut stock: Vec<_> = Content::built_in().wares().collect();
        stock.sort_by_key(|(_, item)| {
            let group = if let ItemKind::Weapon(it) = &item.kind { Some(it.group) } else { None };
            (item.is_wearable(), group.is_none(), group, item.cost(Content::built_in()))
        });
        let stock = stock.into_iter().map(|(id, item)| (Ware::Stock(id), item.clone()));
        forged.chain(stock).filter(|(_, item)| self.slot.takes(item)).collect()
    }

    fn show_wares(&self, ui: &mut Ui, cx: &mut Cx, bench: &mut Bench) {
        let (wares, pitch) = (self.wares(bench), WARE + WARE_GAP);
        let grid = paint::strip(ui, (wares.len() + 2).div_ceil(COLUMNS) as f32 * pitch);
        let cell = |index: usize| {
            let place = vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
            Rect::from_min_size(grid.min + place * pitch, Vec2::splat(WARE))
        };
        let build = bench.build().clone();
        let held = self.slot.of(&build).and_then(|id| build.item(id, Content::built_in()));
        let (edit, label) = (Edit::Remove(self.slot), say!(cx, "builder-nothing"));
        bench.tile(
            ui,
            cx,
            cell(0),
            &Offer { edit, label, about: Vec::new(), is_taken: held.is_none() },
        );
        let cross = cell(0).shrink(13.0);
        for line in [[cross.min, cross.max], [cross.right_top(), cross.left_bottom()]] {
            ui.painter().line_segment(line, (3.0, MIST));
        }
        let forge = bench::tile(ui, cx, cell(1), &say!(cx, "builder-forge"), false, true);
        paint::icon(ui, cx, "icon/forge", cell(1).center(), WARE - 8.0);
        let hint = [say!(cx, "builder-forge.about")];
        if forge.on_hover_ui(|ui| bench::tooltip(ui, &say!(cx, "builder-forge"), &hint)).clicked() {
            cx.push(Forge::default());
        }
        for (index, (ware, item)) in (2..).zip(wares) {
            self.show_ware(ui, cx, bench, cell(index), (ware, &item), held == Some(&item));
        }
    }

    fn show_ware(
        &self,
        ui: &mut Ui,
        cx: &mut Cx,
        bench: &mut Bench,
        rect: Rect,
        (ware, item): (Ware, &Item),
        is_taken: bool,
    ) {
        let content = Content::built_in();
        let (label, icon) = match &ware {
            Ware::Stock(id) => {
                (words::item_name(cx, content, *id), words::item_icon(cx, content, *id))
            }
            Ware::Forged(_) => {
                (item.name.clone().unwrap_or_default(), words::forged_icon(cx, item))
            }
        };
        let mut about = about(cx, item);
        if self.slot == Slot::Shield && has_no_hand(bench) {
            about.push(say!(cx, "builder-no-hand"));
        }
        let tint = bench.tile(
            ui,
            cx,
            rect,
            &Offer { edit: Edit::Put(self.slot, ware), label, about, is_taken },
        );
        cx.atlas.paint(ui.painter(), &icon, rect.shrink(4.0), tint);
        bench::price_tag(ui, rect, item.cost(content), tint);
        if item.name.is_some() {
            paint::icon(ui, cx, "icon/star", rect.min + Vec2::splat(7.0), 15.0);
        }
    }
}

fn has_no_hand(bench: &Bench) -> bool {
    let weapon =
        bench.build().worn.weapon.and_then(|id| bench.build().item(id, Content::built_in()));
    weapon.is_some_and(|item| matches!(&item.kind, ItemKind::Weapon(it) if it.two_handed))
}

fn about(cx: &Cx, item: &Item) -> Vec<String> {
    let skill = match &item.kind {
        ItemKind::Weapon(it) => {
            say!(cx, "builder-takes-skill", skill = words::variant(cx, "skill", it.group))
        }
        _ => String::new(),
    };
    vec![words::item(cx, Content::built_in(), item), skill]
}

/// The shadow in an empty slot.
fn ghost(slot: Slot) -> &'static str {
    match slot {
        Slot::Weapon => "icon/short-sword",
        Slot::Armour => "icon/leather-armour",
        Slot::Shield => "icon/kite-shield",
        Slot::Pack(_) => "icon/pack",
    }
}
