//! The shelves of stuff down the left-hand side.

use arena_platformer_rules::{Group, Theme};
use arena_screen::palette::{GOLD, INK, NAVY, NIGHT, SKY, SLATE, WHITE};
use arena_screen::widgets::Choice;
use arena_screen::{Cx, forms, say, theme};
use egui::{
    Align2, Color32, Painter, Rect, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2,
};

use super::Bench;
use super::bars::part;
use super::pictures::paint_stuff;
use super::stuff::{Shelf, Stuff};

pub const WIDTH: f32 = 292.0;
/// The width of the column of shelves.
const RAIL: f32 = 60.0;
/// The room for the words about what is in hand.
const ABOUT: f32 = 118.0;

impl Bench {
    pub(super) fn show_palette(&mut self, ui: &mut Ui, cx: &mut Cx, room: Rect, look: Theme) {
        let (rail, page) = room.split_left_right_at_x(room.left() + RAIL);
        ui.painter().rect_filled(rail, 0, INK);
        ui.painter().rect_filled(page, 0, NIGHT);
        ui.painter().vline(room.right(), room.y_range(), (1.5, SLATE));
        let tabs = &mut part(ui, "shelves", rail.shrink2(vec2(5.0, 10.0)));
        for shelf in Shelf::all() {
            let button =
                forms::blank(title(cx, shelf), 50.0).selected(shelf.name() == self.shelf.name());
            let paint =
                |painter: &Painter, cx: &Cx, face| paint_shelf(painter, cx, face, shelf, look);
            if forms::painted(tabs, cx, button, paint).clicked() {
                self.shelf = shelf;
            }
        }

        let page = page.shrink2(vec2(7.0, 8.0));
        let (stock, about) = page.split_top_bottom_at_y(page.bottom() - ABOUT);
        let hovered = self.show_stock(&mut part(ui, "stock", stock), cx, look);
        ui.painter().rect_filled(about, theme::RADIUS, INK);
        let ui = &mut part(ui, "about", about.shrink(8.0));
        let [name, line] = hovered.as_ref().unwrap_or(&self.stuff).words(&cx.text);
        ui.label(theme::strong(name, 16.0, GOLD));
        ui.label(forms::small(line).color(WHITE));
    }

    /// Gives what the pointer is on.
    fn show_stock(&mut self, ui: &mut Ui, cx: &mut Cx, look: Theme) -> Option<Stuff> {
        forms::title(ui, title(cx, self.shelf));
        if let Shelf::Scenery { mut is_in_front } = self.shelf {
            let layers = [(false, "windfall-edit-behind"), (true, "windfall-edit-in-front")];
            let choice = Choice::new(&mut is_in_front, layers.map(|(it, id)| (it, say!(cx, id))));
            if choice.width(ui.available_width()).show(ui, cx).changed() {
                let place = self.shelf.stock().iter().position(|it| *it == self.stuff);
                self.shelf = Shelf::Scenery { is_in_front };
                place.into_iter().for_each(|place| self.hold(self.shelf.stock().remove(place)));
            }
        }
        let mut hovered = None;
        forms::scrolling(ui, self.shelf.name(), ui.available_height() - 6.0, |ui| {
            let clicked = forms::grid(ui, 3, self.shelf.stock(), |ui, stuff, width| {
                let is_held = self.tool.places() && stuff.is_like(&self.stuff);
                let response =
                    tile(ui, cx, if is_held { &self.stuff } else { stuff }, width, is_held, look);
                if response.hovered() {
                    hovered = Some(stuff.clone());
                }
                response
            });
            if let Some(stuff) = clicked {
                cx.sound.play("click");
                self.card = None;
                self.hold(stuff);
            }
        });
        hovered
    }
}

fn title(cx: &Cx, shelf: Shelf) -> String {
    say!(cx, &format!("windfall-edit-shelf.{}", shelf.name()))
}

fn paint_shelf(painter: &Painter, cx: &Cx, face: Rect, shelf: Shelf, look: Theme) {
    let icon = |name| cx.atlas.paint(painter, name, face, Color32::WHITE);
    let emblem = match shelf {
        Shelf::Ground => return icon("windfall-edit/ground"),
        Shelf::Scenery { .. } => return icon("windfall-edit/decor"),
        Shelf::Group(Group::Pickup) => "blossom",
        Shelf::Group(Group::Way) => "door",
        Shelf::Group(Group::Platform) => "spring",
        Shelf::Group(Group::Hazard) => "urchin",
        Shelf::Group(Group::Zone | Group::Foe | Group::Boss) => "",
    };
    let stock = shelf.stock();
    let is_emblem = |it: &&Stuff| matches!(it, Stuff::Element(it) if it.kind.name == emblem);
    if let Some(stuff) = stock.iter().find(is_emblem).or(stock.first()) {
        paint_stuff(painter, cx, face, stuff, look);
    }
}

/// A picture above a name.
fn tile(ui: &mut Ui, cx: &Cx, stuff: &Stuff, width: f32, is_held: bool, look: Theme) -> Response {
    let [name, _] = stuff.words(&cx.text);
    let (rect, response) = ui.allocate_exact_size(vec2(width, 82.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_held, &name));
    let (fill, rim) = match (is_held, response.hovered()) {
        (true, _) => (NAVY, (2.5, GOLD)),
        (false, true) => (SLATE, (1.5, WHITE)),
        (false, false) => (INK, (1.0, SLATE)),
    };
    let painter = ui.painter();
    painter.rect(rect, theme::RADIUS, fill, rim, StrokeKind::Inside);
    let plate = rect.shrink(4.0).with_max_y(rect.top() + 56.0);
    painter.rect_filled(plate, theme::RADIUS - 3, SKY.lerp_to_gamma(SLATE, 0.55));
    let face = Rect::from_center_size(plate.center(), vec2(plate.width() - 8.0, 46.0));
    paint_stuff(&painter.with_clip_rect(plate.shrink(1.0)), cx, face, stuff, look);

    let mut words = egui::text::LayoutJob::simple(name, theme::bold(10.5), WHITE, width - 3.0);
    words.halign = egui::Align::Center;
    words.sections.iter_mut().for_each(|it| it.format.line_height = Some(10.5));
    let words = painter.layout_job(words);
    let middle = rect.center_bottom() - vec2(0.0, 15.0);
    painter.galley(Align2::LEFT_CENTER.anchor_size(middle, words.size()).min, words, WHITE);
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}
