//! The controls for an item's properties. Each shows what it would do to the price.

use arena_screen::Cx;
use arena_screen::palette::{GOLD, MIST};
use arena_screen::widgets::{IconButton, Stepper};
use arena_tactics_rules::{Content, Item, ItemKind};
use arena_tactics_screens::{say, words};
use egui::{Rect, RichText, ScrollArea, Sense, Ui, vec2};

use crate::edit::{Change, Dial};
use crate::labels::{self, Label, caption};

const LARGE: f32 = 72.0;
const MEDIUM: f32 = 48.0;
const SMALL: f32 = 42.0;
/// A row of more choices than this has small buttons.
const LONG_ROW: usize = 10;
const SPACING: f32 = 4.0;
/// The room right of a dial, which the price of its plus hangs into.
const GUTTER: f32 = 18.0;
/// The width that a dial needs for the longest name.
const DIAL_WIDTH: f32 = 270.0;

/// What an edit would come to.
struct Offer {
    item: Option<Item>,
    /// The change of price, unless there is none.
    price: Option<String>,
    refusal: Option<String>,
}

struct Bench<'a> {
    item: &'a Item,
    choices: Vec<Change>,
    /// The size of a choice's button.
    side: f32,
    forged: Option<Item>,
}

/// Draws the controls, and gives the changed item if one is pressed.
pub fn show(ui: &mut Ui, cx: &mut Cx, item: &Item) -> Option<Item> {
    // The more choices a kind has to fit in, the smaller they are.
    let side = match item.kind {
        ItemKind::Tool(_) => SMALL,
        ItemKind::Weapon(_) => MEDIUM,
        _ => LARGE,
    };
    let mut bench = Bench { item, choices: Change::choices_for(item), side, forged: None };
    ScrollArea::vertical().id_salt("bench").auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(SPACING, 6.0);
        bench.rows(ui, cx);
        crate::bearer::show(ui, cx, item);
    });
    bench.forged.filter(|forged| forged != item)
}

impl Bench<'_> {
    fn rows(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let is_weapon = matches!(self.item.kind, ItemKind::Weapon(_));
        let effects = if is_weapon { "forge-on-hit" } else { "forge-effects" };
        self.side_by_side(
            ui,
            cx,
            [
                ("forge-group", |it| matches!(it, Change::Group(_))),
                ("forge-grip", |it| *it == Change::Hands),
            ],
        );
        self.row(ui, cx, effects, |it| matches!(it, Change::Attack | Change::Effect(_)));
        self.side_by_side(
            ui,
            cx,
            [
                ("forge-aim", |it| matches!(it, Change::Aim(_))),
                ("forge-shape", |it| matches!(it, Change::Shape(_))),
            ],
        );
        self.dials(ui, cx);
        if matches!(self.item.kind, ItemKind::Tool(_)) {
            self.side_by_side(
                ui,
                cx,
                [
                    ("forge-look", |it| matches!(it, Change::Look(_))),
                    ("forge-affects", |it| matches!(it, Change::Affects(_))),
                ],
            );
        } else {
            self.row(ui, cx, "forge-look", |it| matches!(it, Change::Look(_)));
        }
    }

    fn side_by_side(&mut self, ui: &mut Ui, cx: &mut Cx, rows: [(&str, Belongs); 2]) {
        let counts = rows.map(|(_, belongs)| self.choices.iter().filter(|it| belongs(it)).count());
        let first = counts[0] as f32 * (self.side + SPACING) + GUTTER;
        if counts.contains(&0)
            || first + counts[1] as f32 * (self.side + SPACING) > ui.available_width()
        {
            return rows.into_iter().for_each(|(title, belongs)| self.row(ui, cx, title, belongs));
        }
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(first);
                self.row(ui, cx, rows[0].0, rows[0].1);
            });
            ui.vertical(|ui| self.row(ui, cx, rows[1].0, rows[1].1));
        });
    }

    /// The choices that belong under a title, which names those that are chosen.
    fn row(&mut self, ui: &mut Ui, cx: &mut Cx, title: &str, belongs: Belongs) {
        let choices: Vec<_> = self.choices.iter().copied().filter(belongs).collect();
        if choices.is_empty() {
            return;
        }
        let chosen = choices.iter().filter(|it| it.is_chosen(self.item));
        let chosen = words::list(chosen.map(|it| labels::choice(cx, *it, self.item).name));
        ui.horizontal(|ui| {
            caption(ui, cx.text.get(title));
            ui.add_space(SPACING);
            ui.add(egui::Label::new(RichText::new(chosen).size(14.0).color(MIST)).truncate());
        });
        let side = if choices.len() > LONG_ROW { SMALL } else { self.side };
        ui.horizontal_wrapped(|ui| {
            choices.into_iter().for_each(|it| self.choice(ui, cx, it, side))
        });
        ui.add_space(2.0);
    }

    fn choice(&mut self, ui: &mut Ui, cx: &mut Cx, change: Change, side: f32) {
        let (Label { name, icon, about }, offer) =
            (labels::choice(cx, change, self.item), self.offer(cx, change));
        let price =
            offer.price.as_ref().map(|it| say!(cx, "forge-price-change", points = it.as_str()));
        let details = about.map(RichText::new).into_iter();
        let details = details.chain(price.map(|it| RichText::new(it).color(GOLD)));
        let is_chosen = change.is_chosen(self.item);
        let mut button = IconButton::new(icon, name).size(side).details(details.collect());
        if let Some(price) = offer.price.filter(|_| !is_chosen) {
            button = button.badge(price);
        }
        if button.selected(is_chosen).disabled_because(offer.refusal).show(ui, cx).clicked() {
            self.forged = offer.item;
        }
    }

    fn dials(&mut self, ui: &mut Ui, cx: &mut Cx) {
        caption(ui, say!(cx, "forge-numbers"));
        let columns = if ui.available_width() < 2.0 * DIAL_WIDTH { 1 } else { 2 };
        let width = ui.available_width() / columns as f32 - GUTTER - SPACING;
        for row in Dial::all_of(self.item).chunks(columns) {
            ui.horizontal(|ui| {
                for dial in row {
                    self.dial(ui, cx, *dial, width);
                    ui.add_space(GUTTER);
                }
            });
            ui.add_space(3.0);
        }
    }

    fn dial(&mut self, ui: &mut Ui, cx: &mut Cx, dial: Dial, width: f32) {
        let Label { name, icon, about } = labels::dial(cx, dial, self.item);
        let [less, more] = [Change::Lower(dial), Change::Raise(dial)].map(|it| self.offer(cx, it));
        let over_name = Rect::from_min_size(ui.cursor().min, vec2(width / 2.0, 32.0));
        let step = Stepper::new(name, dial.reading(self.item).unwrap_or_default())
            .icon(icon)
            .width(width)
            .value_width(56.0)
            .badges(less.price, more.price)
            .no_less_because(less.refusal)
            .no_more_because(more.refusal)
            .show(ui, cx);
        if let Some(about) = about {
            ui.interact(over_name, ui.auto_id_with("about"), Sense::hover()).on_hover_text(about);
        }
        if step != 0 {
            self.forged = if step < 0 { less.item } else { more.item };
        }
    }

    fn offer(&self, cx: &Cx, change: Change) -> Offer {
        let cost = |item: &Item| item.cost(Content::built_in()).cast_signed();
        let result = change.apply(self.item);
        let refusal = result.as_ref().err().map(|why| labels::refusal(cx, why));
        let price = result.as_ref().map_or(0, |item| cost(item) - cost(self.item));
        Offer { item: result.ok(), price: (price != 0).then(|| words::signed(price)), refusal }
    }
}

/// Whether a choice is in a row.
type Belongs = fn(&Change) -> bool;
