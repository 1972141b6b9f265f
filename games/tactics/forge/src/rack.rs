//! Where an item comes from: a blank, a built-in item, or the player's own shelf.

use std::path::Path;

use arena_documents::{Draft, Editable};
use arena_screen::palette::{GOLD, INK, MIST, NAVY, ORANGE, SLATE, WHITE};
use arena_screen::widgets::{self, Button, IconButton};
use arena_screen::{Cx, Desk, theme};
use arena_system::fs;
use arena_tactics_files::{Filed, Shelf, parse_item};
use arena_tactics_rules::{Content, Item};
use arena_tactics_screens::{say, words};
use egui::{
    Align, Label, Layout, Rect, RichText, Role, ScrollArea, Sense, StrokeKind, Ui, UiBuilder, Vec2,
    WidgetInfo, vec2,
};
use strum::IntoEnumIterator;

use crate::Piece;
use crate::edit::{Blank, copy_of, patterns};
use crate::labels::caption;
use crate::scene::blank_draft;

const ROW_HEIGHT: f32 = 58.0;

/// The left column, and its dialogs.
#[derive(Default)]
pub struct Rack {
    items: Vec<Filed<Item>>,
    /// Why each of the other files cannot be read.
    faults: Vec<String>,
    is_picking_pattern: bool,
    doomed: Option<Filed<Item>>,
}

#[derive(Clone, Copy)]
enum Errand {
    Open,
    Duplicate,
    Delete,
}

impl Rack {
    /// Reads the player's items again.
    pub fn restock(&mut self, cx: &Cx) {
        let (items, faults) = Shelf::Items.read(cx.home(), parse_item);
        (self.items, self.faults) = (items, faults.iter().map(ToString::to_string).collect());
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, desk: &mut Desk<Piece>) {
        self.pick_pattern(ui, cx, desk);
        self.confirm_deletion(ui, cx, desk);
        self.starters(ui, cx, desk);
        ui.separator();
        caption(ui, say!(cx, "forge-yours"));
        ui.with_layout(Layout::bottom_up(Align::Min), |ui| {
            ui.label(RichText::new(say!(cx, "forge-own-copy")).small().color(MIST));
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                let area = ScrollArea::vertical().id_salt("rack").auto_shrink(false);
                area.show(ui, |ui| self.shelf(ui, cx, desk));
            });
        });
    }

    fn starters(&mut self, ui: &mut Ui, cx: &mut Cx, desk: &mut Desk<Piece>) {
        caption(ui, say!(cx, "forge-start"));
        let width = ui.available_width();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for blank in Blank::iter() {
                let icon = words::forged_icon(cx, &blank.named(""));
                let button = IconButton::new(icon, words::variant(cx, "forge-new", blank));
                if button.size((width - 12.0) / 4.0).show(ui, cx).clicked() {
                    desk.replace(blank_draft(cx, blank), cx);
                }
            }
        });
        let copy = Button::new(say!(cx, "forge-pattern")).small().icon("icon/copy").width(width);
        self.is_picking_pattern |= copy.show(ui, cx).clicked();
    }

    fn shelf(&mut self, ui: &mut Ui, cx: &mut Cx, desk: &mut Desk<Piece>) {
        ui.spacing_mut().item_spacing.y = 4.0;
        if self.items.is_empty() {
            ui.add_space(30.0);
            let (rect, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), 120.0), Sense::hover());
            cx.atlas.paint(ui.painter(), "ui/anvil", rect, WHITE);
            ui.vertical_centered(|ui| ui.label(RichText::new(say!(cx, "forge-none")).color(MIST)));
        }
        let mut asked = None;
        for filed in &self.items {
            let errand = row(ui, cx, &filed.value, is_on(desk, &filed.path));
            asked = errand.map(|errand| (errand, filed.clone())).or(asked);
        }
        for fault in &self.faults {
            let warning = say!(cx, "forge-unreadable", cause = fault.as_str());
            ui.label(RichText::new(warning).small().color(ORANGE));
        }
        match asked {
            Some((Errand::Open, filed)) => desk.open(&filed.path, cx),
            Some((Errand::Duplicate, filed)) => self.duplicate(&filed.value, cx),
            Some((Errand::Delete, filed)) => self.doomed = Some(filed),
            None => {}
        }
    }

    fn duplicate(&mut self, item: &Item, cx: &mut Cx) {
        let copy = copy_of(item, &say!(cx, "forge-copy", name = Piece(item.clone()).name()));
        if let Err(error) = Draft::new(cx.home(), Piece(copy)).save_copy() {
            cx.notify(error.to_string());
        }
        self.restock(cx);
    }

    fn confirm_deletion(&mut self, ui: &Ui, cx: &mut Cx, desk: &mut Desk<Piece>) {
        let Some(Filed { path, value }) = self.doomed.clone() else { return };
        let title = say!(cx, "forge-delete", name = value.name.unwrap_or_default());
        let answers = [(false, say!(cx, "forge-keep")), (true, say!(cx, "delete"))];
        let shown = widgets::question(ui, cx, &title, &say!(cx, "forge-delete.about"), answers);
        if shown.back || shown.inner.is_some() {
            self.doomed = None;
        }
        if shown.inner != Some(true) {
            return;
        }
        match fs::remove_file(&path) {
            Err(error) => cx.notify(format!("{}: {error}", path.display())),
            Ok(()) if is_on(desk, &path) && !desk.draft().is_unsaved() => {
                desk.replace(blank_draft(cx, Blank::Weapon), cx);
            }
            Ok(()) => {}
        }
        self.restock(cx);
    }

    fn pick_pattern(&mut self, ui: &Ui, cx: &mut Cx, desk: &mut Desk<Piece>) {
        if !self.is_picking_pattern {
            return;
        }
        let shown = widgets::wide_dialog(ui, cx, &say!(cx, "forge-pattern"), 790.0, |ui, cx| {
            let picked =
                Blank::iter().fold(None, |picked, kind| pattern_row(ui, cx, kind).or(picked));
            let close =
                ui.vertical_centered(|ui| Button::new(say!(cx, "close")).small().show(ui, cx));
            (picked, close.inner.clicked())
        });
        let (picked, is_closed) = shown.inner;
        self.is_picking_pattern = !(shown.back || is_closed || picked.is_some());
        if let Some(item) = picked {
            desk.replace(Draft::new(cx.home(), Piece(item)), cx);
        }
    }
}

fn is_on(desk: &Desk<Piece>, path: &Path) -> bool {
    fs::absolute(path).is_ok_and(|path| desk.draft().path() == Some(&path))
}

/// The built-in items of a kind, and a copy of the one that is pressed.
fn pattern_row(ui: &mut Ui, cx: &mut Cx, kind: Blank) -> Option<Item> {
    let (content, mut picked) = (Content::built_in(), None);
    caption(ui, cx.text.get(&format!("forge-new-{}.all", <&str>::from(kind))));
    ui.horizontal_wrapped(|ui| {
        for (id, item) in patterns().filter(|(_, item)| Blank::of(item) == Some(kind)) {
            let name = words::item_name(cx, content, id);
            let button =
                IconButton::new(words::icon(cx, &id), &name).size(56.0).badge(item.cost(content));
            if button.details(vec![words::item(cx, content, item).into()]).show(ui, cx).clicked() {
                let item = Item { look: Some(id), ..item.clone() };
                picked = Some(copy_of(&item, &say!(cx, "forge-copy", name = name)));
            }
        }
    });
    picked
}

/// One of the player's items: a card that opens it, with two small buttons.
fn row(ui: &mut Ui, cx: &mut Cx, item: &Item, is_open: bool) -> Option<Errand> {
    let name = item.name.clone().unwrap_or_default();
    let (rect, card) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    card.widget_info(|| WidgetInfo::selected(Role::Button, true, is_open, &name));
    let is_lit = card.hovered() || card.has_focus();
    let border = if is_open {
        GOLD
    } else if is_lit {
        MIST
    } else {
        SLATE
    };
    let fill = if is_open { NAVY } else { INK };
    ui.painter().rect(rect, theme::RADIUS, fill, (1.5, border), StrokeKind::Inside);
    let icon = Rect::from_center_size(rect.left_center() + vec2(26.0, 0.0), Vec2::splat(40.0));
    cx.atlas.paint(ui.painter(), &words::forged_icon(cx, item), icon, WHITE);

    let (top, bottom) =
        rect.shrink(4.0).with_min_x(icon.right() + 4.0).split_top_bottom_at_fraction(0.42);
    let part = |rect, layout| UiBuilder::new().max_rect(rect).layout(layout);
    let title = Label::new(RichText::new(&name).font(theme::bold(14.0))).truncate();
    ui.new_child(part(top, Layout::left_to_right(Align::Center))).add(title);
    let price = say!(cx, "forge-points", points = item.cost(Content::built_in()));
    ui.painter().text(
        bottom.left_center(),
        egui::Align2::LEFT_CENTER,
        price,
        theme::regular(13.0),
        MIST,
    );

    let buttons = &mut ui.new_child(part(bottom, Layout::right_to_left(Align::Center)));
    buttons.spacing_mut().item_spacing.x = 2.0;
    let mut errand = card.clicked().then_some(Errand::Open);
    for (asked, icon, message) in [
        (Errand::Delete, "icon/trash", "forge-discard"),
        (Errand::Duplicate, "icon/copy", "forge-duplicate"),
    ] {
        let button = IconButton::new(icon, say!(cx, message, name = name.as_str())).size(29.0);
        errand = button.show(buttons, cx).clicked().then_some(asked).or(errand);
    }
    errand
}
