//! What lies over the map: the world's name, and the card of a stage.

use arena_kit::Cx;
use arena_kit::palette::{GOLD, MIST, WHITE};
use arena_platformer_screens::stage_name;
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button, IconButton};
use arena_screen::{menu, say};
use egui::{Align2, Label, Rect, RichText, Ui, UiBuilder, Vec2, vec2};

use super::WorldMap;
use crate::progress::Place;
use crate::story::Tale;
use crate::{paint, words};

const MARGIN: f32 = 18.0;
const CARD: Vec2 = vec2(820.0, 128.0);
const BUTTON_WIDTH: f32 = 220.0;

pub fn why_closed(cx: &Cx, place: Place) -> String {
    say!(cx, "windfall-closed", stage = place.moved(-1).unwrap_or(place).to_string())
}

impl WorldMap {
    pub(super) fn header(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (window, here) = (ui.max_rect().shrink(MARGIN), self.adventure.at());
        let top = window.with_max_y(window.top() + 46.0);
        let name = say!(
            cx,
            "windfall-world-heading",
            number = here.world() + 1,
            name = words::world_name(cx, here)
        );
        paint::caption(ui, top.center(), &name, 34.0, GOLD);
        self.signposts(ui, cx, top.shrink2(vec2((top.width() - 720.0) / 2.0, 0.0)));

        let back = Button::new(cx.text.get("back")).show(&mut paint::row(ui, top), cx);
        if back.clicked() || cx.controls.pressed(menu::BACK) {
            self.save_place(cx);
            cx.pop();
        }
        // The tale that ends this world, or else the last that led into it.
        let end = self.adventure.passed().min(here.first_of_world().index() + Place::IN_A_WORLD);
        let tale = Tale::all()
            .iter()
            .rfind(|it| it.after <= end && it.after.is_multiple_of(Place::IN_A_WORLD));
        let story = Button::new(cx.text.get("windfall-story"))
            .show(&mut paint::row_from_right(ui, top), cx);
        if let Some(tale) = tale.filter(|_| story.clicked()) {
            self.tell(tale, cx);
        }
    }

    /// The ways to the worlds on either side, for the mouse.
    fn signposts(&mut self, ui: &mut Ui, cx: &mut Cx, room: Rect) {
        let first = self.adventure.at().first_of_world();
        let ways = [
            (paint::row(ui, room), -1, "windfall-menus/back", "windfall-world-before"),
            (
                paint::row_from_right(ui, room),
                Place::IN_A_WORLD as isize,
                "windfall-menus/on",
                "windfall-world-after",
            ),
        ];
        for (mut ui, by, sprite, label) in ways {
            let Some(place) = first.moved(by) else { continue };
            let refusal = (!self.adventure.is_open(place)).then(|| why_closed(cx, place));
            let button =
                IconButton::new(sprite, cx.text.get(label)).size(46.0).disabled_because(refusal);
            if button.show(&mut ui, cx).clicked() {
                self.walk_to(place);
            }
        }
    }

    pub(super) fn card(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let card = Align2::CENTER_BOTTOM.align_size_within_rect(CARD, ui.max_rect().shrink(MARGIN));
        ui.painter().add(paint::plaque().inner_margin(0).paint(card));
        let inside = card.shrink2(vec2(22.0, 12.0));
        let (about, buttons) = inside.split_left_right_at_x(inside.right() - BUTTON_WIDTH);
        self.about(&mut ui.new_child(UiBuilder::new().max_rect(about)), cx);

        let ui = &mut paint::column(ui, buttons);
        let play = Button::new(cx.text.get("windfall-play"))
            .large()
            .primary()
            .width(BUTTON_WIDTH)
            .show(ui, cx);
        widgets::focus_by_default(&play);
        if play.clicked() {
            self.start(cx);
        }
        self.ghost.show(ui, cx, BUTTON_WIDTH);
    }

    fn about(&self, ui: &mut Ui, cx: &Cx) {
        let (adventure, here) = (&self.adventure, self.adventure.at());
        let name = format!("{here}  {}", stage_name(cx, here.level().stage()));
        ui.spacing_mut().item_spacing = vec2(18.0, 6.0);
        ui.add(Label::new(strong(name, 26.0, WHITE)).truncate());
        ui.horizontal(|ui| {
            words::show_finds(ui, cx, adventure.haul([here]));
            let best = adventure.record(here).map(|it| words::time(cx, it.ticks));
            let best = best.unwrap_or_else(|| cx.text.get("windfall-no-time"));
            paint::count(ui, cx, "windfall-menus/clock", best, "windfall-best-time");
        });
        ui.horizontal(|ui| {
            ui.label(RichText::new(words::mode_name(cx, adventure.mode())).color(MIST));
            words::show_lives(ui, cx, adventure.lives());
        });
    }
}
