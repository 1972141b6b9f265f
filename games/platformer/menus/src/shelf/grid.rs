//! The cards of one rack, a page at a time.

use arena_kit::Cx;
use arena_kit::palette::{LIME, MIST, SAND};
use arena_screen::say;
use arena_screen::theme::strong;
use arena_screen::widgets::{self, IconButton};
use egui::{Event, Label, MouseWheelUnit, Rect, RichText, Ui, Vec2, vec2};

use super::card::{self, Mark};
use super::gallery::Gallery;
use super::store::{Rack, Spot, Store};
use crate::paint;

const COLUMNS: usize = 3;
const PAGE: usize = 3 * COLUMNS;
const GAP: f32 = 9.0;
const PAGER_HEIGHT: f32 = 38.0;

#[derive(Default)]
pub struct Grid {
    rack: Rack,
    spots: Vec<Spot>,
    page: usize,
    selected: Option<Spot>,
    /// What has just arrived.
    pub news: Option<String>,
}

impl Grid {
    /// Open at the card of `wanted`, or else at the first.
    pub fn of(store: &Store, rack: Rack, wanted: Option<&Spot>) -> Self {
        let spots = store.list(rack);
        let index = spots.iter().position(|spot| Some(spot) == wanted).unwrap_or(0);
        Self { rack, page: index / PAGE, selected: spots.get(index).cloned(), spots, news: None }
    }

    pub fn rack(&self) -> Rack {
        self.rack
    }

    pub fn selected(&self) -> Option<&Spot> {
        self.selected.as_ref()
    }

    pub fn select(&mut self, spot: Spot) {
        self.selected = Some(spot);
    }

    /// The card after the selected one, or before it if that is the last.
    pub fn neighbour(&self) -> Option<&Spot> {
        let index = self.spots.iter().position(|spot| Some(spot) == self.selected())?;
        self.spots.get(index + 1).or(self.spots.get(index.checked_sub(1).unwrap_or(1)))
    }

    /// The cards in view, with the selected one first.
    pub fn wanted(&self) -> Vec<&Spot> {
        self.selected.iter().chain(self.in_view()).collect()
    }

    fn in_view(&self) -> &[Spot] {
        self.spots.chunks(PAGE).nth(self.page).unwrap_or_default()
    }

    /// Gives the card that is pressed.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        room: Rect,
        gallery: &Gallery,
        mark: impl Fn(&Spot, bool) -> Mark,
    ) -> Option<Spot> {
        if self.spots.is_empty() {
            show_empty(
                &mut paint::column(ui, Rect::from_center_size(room.center(), vec2(600.0, 330.0))),
                cx,
                self.rack,
            );
            return None;
        }
        let mut pressed = None;
        for (index, spot) in self.in_view().iter().enumerate() {
            let place = vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
            let corner = room.min + place * (card::SIZE + Vec2::splat(GAP));
            let (rect, is_selected) =
                (Rect::from_min_size(corner, card::SIZE), self.selected() == Some(spot));
            if card::show(ui, cx, rect, spot, gallery.get(spot), mark(spot, is_selected)).clicked()
            {
                cx.sound.play("click");
                pressed = Some(spot.clone());
            }
        }
        let turned = if ui.rect_contains_pointer(room) { wheel(ui) } else { 0 };
        self.show_foot(ui, cx, room.with_min_y(room.bottom() - PAGER_HEIGHT), turned);
        pressed
    }

    fn show_foot(&mut self, ui: &mut Ui, cx: &mut Cx, room: Rect, mut turned: isize) {
        let hint = RichText::new(cx.text.get("windfall-shelf-drop-hint")).size(14.0).color(MIST);
        let line = self.news.as_ref().map_or(hint, |news| strong(news, 17.0, LIME));
        paint::row(ui, room.with_max_x(room.right() - 190.0)).add(Label::new(line).truncate());
        let pages = self.spots.len().div_ceil(PAGE);
        if pages < 2 {
            return;
        }
        let ui = &mut paint::row_from_right(ui, room);
        let mut arrow = |ui: &mut Ui, cx: &mut Cx, sprite, label, step| {
            if IconButton::new(sprite, cx.text.get(label)).size(PAGER_HEIGHT).show(ui, cx).clicked()
            {
                turned = step;
            }
        };
        arrow(ui, cx, "windfall-menus/on", "windfall-shelf-next-page", 1);
        let place = say!(cx, "windfall-shelf-page", number = self.page + 1, count = pages);
        ui.add_sized([80.0, PAGER_HEIGHT], Label::new(strong(place, 16.0, SAND)));
        arrow(ui, cx, "windfall-menus/back", "windfall-shelf-previous-page", -1);
        if turned != 0 {
            self.page = (self.page + pages).saturating_add_signed(turned) % pages;
            self.selected = self.in_view().first().cloned();
        }
    }
}

/// The pages that a notched wheel turns. A touch pad would race through them.
fn wheel(ui: &Ui) -> isize {
    let turn = |event: &Event| match event {
        Event::MouseWheel { unit: MouseWheelUnit::Line, delta, .. } if delta.y.abs() >= 1.0 => {
            Some(-delta.y.signum() as isize)
        }
        _ => None,
    };
    ui.input(|input| input.events.iter().find_map(turn)).unwrap_or(0)
}

fn show_empty(ui: &mut Ui, cx: &Cx, rack: Rack) {
    let (sprite, message) = match rack {
        Rack::Received => ("windfall/tuft-glide-0", "windfall-shelf-none-received"),
        _ => ("windfall/pip-cheer-0", "windfall-shelf-none-made"),
    };
    widgets::icon(ui, cx, sprite, 170.0);
    ui.label(strong(cx.text.get(message), 26.0, SAND));
    ui.label(RichText::new(cx.text.get(&format!("{message}.hint"))).size(17.0).color(MIST));
}
