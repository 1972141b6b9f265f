//! The item on its anvil, with its name, description and price.

use std::f32::consts::PI;

use arena_screen::palette::{GOLD, INK, LIME, MIST, ORANGE, SLATE, WHITE};
use arena_screen::{Batch, Cx, Sprite, theme, widgets::Button};
use arena_tactics_bots::Matchup;
use arena_tactics_rules::{Character, Content, Item, Side, is_unprintable};
use arena_tactics_screens::{board::figure::Look, say, words};
use egui::{
    Align, Color32, Label, Layout, Pos2, Rect, RichText, ScrollArea, Sense, Shape, Sides,
    StrokeKind, TextEdit, Ui, Vec2, pos2, vec2,
};

use crate::labels;

/// The size of `forge/smithy`, and where the item and its bearer go in it.
const PICTURE: Vec2 = vec2(400.0, 260.0);
const ITEM: Rect = Rect::from_min_max(pos2(74.0, 38.0), pos2(194.0, 158.0));
const BEARER: Rect = Rect::from_min_max(pos2(212.0, 62.0), pos2(402.0, 262.0));
const SPARKS: u8 = 9;

/// Draws the column, lets the name be typed, and says whether "Try it" was pressed.
pub fn show(ui: &mut Ui, cx: &mut Cx, item: &mut Item, heat: f32) -> bool {
    picture(ui, cx, item, heat);
    name(ui, cx, item.name.get_or_insert_default());
    let foot = ui.with_layout(Layout::bottom_up(Align::Min), |ui| {
        let is_pressed = price(ui, cx, item);
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ScrollArea::vertical().id_salt("bill").auto_shrink(false).show(ui, |ui| {
                ui.label(RichText::new(words::item(cx, Content::built_in(), item)).size(15.0));
                bill(ui, cx, item);
            });
        });
        is_pressed
    });
    foot.inner
}

fn picture(ui: &mut Ui, cx: &Cx, item: &Item, heat: f32) {
    let scale = ui.available_width() / PICTURE.x;
    let (rect, _) = ui.allocate_exact_size(PICTURE * scale, Sense::hover());
    let place = |part: Rect| (part * scale).translate(rect.min.to_vec2());
    let painter = &ui.painter_at(rect);
    cx.atlas.paint(painter, "forge/smithy", rect, Color32::WHITE);
    if let Some(bearer) = Matchup::bearers(item).first() {
        Look::of_character(bearer, Side::ALL[0]).paint(painter, cx, place(BEARER));
    }
    let struck = place(ITEM.translate(vec2(0.0, 8.0 * heat * heat)));
    cx.atlas.paint(
        painter,
        "fx/glow",
        struck.expand(40.0 * scale),
        GOLD.gamma_multiply(0.55 + 0.45 * heat),
    );
    cx.atlas.paint(
        painter,
        &words::forged_icon(cx, item),
        struck,
        WHITE.lerp_to_gamma(ORANGE, heat * 0.6),
    );
    if heat > 0.0 {
        sparks(Batch::new(painter, &cx.atlas), place(ITEM).center_bottom(), scale, heat);
    }
    painter.rect_stroke(rect, 10, (2.0, INK), StrokeKind::Inside);
}

fn sparks(mut batch: Batch, from: Pos2, scale: f32, heat: f32) {
    for spark in 0..SPARKS {
        let way = Vec2::angled(-PI * (f32::from(spark) + 0.5) / f32::from(SPARKS));
        let flown = (1.0 - heat * heat) * (90.0 + 25.0 * f32::from(spark % 3)) * scale;
        batch.sprite(
            "fx/sparkle",
            Sprite::at(from + way * flown).scale(0.4).tint(GOLD).opacity(heat),
        );
    }
    batch.paint();
}

fn name(ui: &mut Ui, cx: &Cx, name: &mut String) {
    let field = TextEdit::singleline(name)
        .hint_text(say!(cx, "forge-name"))
        .char_limit(Character::MAX_NAME)
        .font(theme::bold(20.0))
        .text_color(GOLD)
        .align(egui::Align2::CENTER_CENTER)
        .desired_width(f32::INFINITY)
        .margin(vec2(10.0, 5.0));
    if ui.add(field).accessible_name(say!(cx, "forge-name")).changed() {
        name.retain(|letter| !is_unprintable(letter));
    }
}

fn bill(ui: &mut Ui, cx: &Cx, item: &Item) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = 21.0;
    labels::caption(ui, say!(cx, "forge-bill"));
    for (charge, points) in item.bill(Content::built_in()) {
        let name = RichText::new(labels::charge(cx, charge)).size(15.0).color(MIST);
        let colour = if points < 0 { LIME } else { WHITE };
        let points = theme::strong(words::signed(points), 15.0, colour);
        let (name, points) = Sides::new().show(ui, |ui| ui.label(name), |ui| ui.label(points));
        let leader = [name.rect.right() + 6.0, points.rect.left() - 6.0];
        let leader = leader.map(|x| pos2(x, name.rect.bottom() - 5.0));
        ui.painter().extend(Shape::dotted_line(&leader, SLATE, 6.0, 1.0));
    }
}

fn price(ui: &mut Ui, cx: &mut Cx, item: &Item) -> bool {
    let flaw = item.check(Content::built_in()).err().map(|it| labels::fault(&cx.text, &it));
    let size = vec2(ui.available_width(), 46.0);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let button = Button::new(say!(cx, "forge-try")).icon("icon/duel").disabled_because(flaw);
        let is_pressed = button.show(ui, cx).on_hover_text(say!(cx, "forge-try.about")).clicked();
        let tag = ui.available_rect_before_wrap();
        ui.painter().rect(tag, theme::RADIUS, INK, (1.5, SLATE), StrokeKind::Inside);
        let price = say!(cx, "forge-price", points = item.cost(Content::built_in()));
        let price = Label::new(theme::strong(price, 21.0, GOLD));
        ui.add_sized(tag.size(), price).on_hover_text(say!(cx, "forge-price.about"));
        is_pressed
    });
    row.inner
}
