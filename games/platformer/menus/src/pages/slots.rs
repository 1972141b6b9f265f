//! The ten slots.

use arena_documents::Error;
use arena_kit::palette::{GOLD, INK, MIST, ORANGE, SLATE, STONE, WHITE};
use arena_kit::{Cx, Scene, clock_face};
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button, Page};
use arena_screen::{Backdrop, LAYOUT_SIZE, say};
use egui::{
    Align, Color32, Label, Layout, Rect, RichText, Sense, StrokeKind, Ui, UiBuilder, Vec2, pos2,
    vec2,
};

use super::WorldMap;
use crate::progress::{Adventure, FRESH_LIVES, Mode, Place};
use crate::saves::{Journal, Slot};
use crate::{paint, words};

const CARD: Vec2 = vec2(570.0, 102.0);
const BUTTON_WIDTH: f32 = 128.0;
/// The part of a world's map in which its boss lives.
const LAIR: Rect = Rect::from_min_max(pos2(925.0, 90.0), pos2(1225.0, 390.0));

#[derive(Default)]
pub struct Slots {
    slots: Vec<(Slot, Result<Option<Adventure>, Error>)>,
    asking: Option<Question>,
}

enum Question {
    Mode(Slot),
    Delete(Slot, Adventure),
}

/// What is asked for on a card.
enum Wish {
    Ask(Question),
    Play(Slot),
    SetAside(Slot),
}

impl Slots {
    fn read(&mut self, cx: &Cx) {
        self.slots = Slot::all(cx.home()).map(|slot| (slot.clone(), slot.read())).collect();
    }

    fn grant(&mut self, wish: Wish, cx: &mut Cx) {
        match wish {
            Wish::Ask(question) => self.asking = Some(question),
            Wish::Play(slot) => {
                if let Ok(Some(adventure)) = slot.read() {
                    cx.replace(WorldMap::of(Journal::of(slot, adventure)));
                }
            }
            Wish::SetAside(slot) => match slot.set_aside() {
                Ok(path) => {
                    cx.notify(say!(cx, "windfall-was-set-aside", file = path.to_string_lossy()))
                }
                Err(fault) => words::complain(cx, "windfall-unchanged", &fault),
            },
        }
        self.read(cx);
    }

    fn ask(&mut self, ui: &Ui, cx: &mut Cx) {
        let is_settled = match &self.asking {
            Some(Question::Mode(slot)) => ask_mode(ui, cx, slot),
            Some(Question::Delete(slot, adventure)) => ask_to_delete(ui, cx, slot, adventure),
            None => false,
        };
        if is_settled {
            self.asking = None;
            self.read(cx);
        }
    }
}

/// Gives whether the question is settled.
fn ask_mode(ui: &Ui, cx: &mut Cx, slot: &Slot) -> bool {
    let modes = [
        (Mode::Casual, "windfall/hourglass-idle-0", "windfall-about-casual"),
        (Mode::Classic, "windfall/sprout-idle-0", "windfall-about-classic"),
    ];
    let shown =
        widgets::wide_dialog(ui, cx, &cx.text.get("windfall-which-mode"), 620.0, |ui, cx| {
            let mut chosen = None;
            ui.columns(modes.len(), |columns| {
                for (ui, (mode, sprite, about)) in columns.iter_mut().zip(modes) {
                    ui.vertical_centered(|ui| {
                        widgets::icon(ui, cx, sprite, 110.0);
                        let button =
                            Button::new(words::mode_name(cx, mode)).large().primary().width(240.0);
                        chosen = chosen.or(button.show(ui, cx).clicked().then_some(mode));
                        ui.label(
                            RichText::new(say!(cx, about, lives = FRESH_LIVES.get())).color(MIST),
                        );
                    });
                }
            });
            // A narrow button would lie between the modes, and the arrow keys would stop on it.
            let cancel =
                Button::new(cx.text.get("windfall-cancel")).small().width(ui.available_width());
            (chosen, ui.vertical_centered(|ui| cancel.show(ui, cx)).inner.clicked())
        });
    let (chosen, is_cancelled) = shown.inner;
    match chosen {
        Some(mode) if slot.is_empty() => {
            cx.replace(WorldMap::of(Journal::begin(slot.clone(), mode)))
        }
        Some(_) => cx.notify(cx.text.get("windfall-slot-taken")),
        None => return is_cancelled || shown.back,
    }
    true
}

/// Gives whether the question is settled.
fn ask_to_delete(ui: &Ui, cx: &mut Cx, slot: &Slot, adventure: &Adventure) -> bool {
    let title = say!(cx, "windfall-delete-title", number = slot.number());
    let cleared = Place::all().filter(|place| adventure.record(*place).is_some()).count();
    let message = say!(cx, "windfall-delete-warning", count = cleared);
    let answers =
        [(false, cx.text.get("windfall-keep")), (true, cx.text.get("windfall-delete-for-good"))];
    let shown = widgets::question(ui, cx, &title, &message, answers);
    if shown.inner == Some(true)
        && let Err(fault) = slot.delete(adventure)
    {
        words::complain(cx, "windfall-unchanged", &fault);
    }
    shown.inner.is_some() || shown.back
}

fn card(
    ui: &mut Ui,
    cx: &mut Cx,
    slot: &Slot,
    held: &Result<Option<Adventure>, Error>,
) -> Option<Wish> {
    let (card, _) = ui.allocate_exact_size(CARD, Sense::hover());
    ui.painter().rect(card, 12, INK, (1.0, SLATE), StrokeKind::Inside);
    let (picture, rest) = card.shrink(9.0).split_left_right_at_x(card.left() + CARD.y - 9.0);
    let (about, buttons) = rest.split_left_right_at_x(rest.right() - BUTTON_WIDTH);
    let adventure = held.as_ref().ok().and_then(Option::as_ref);
    let tint = if adventure.is_some() { Color32::WHITE } else { STONE.gamma_multiply(0.35) };
    let world = words::map(adventure.map(Adventure::furthest).unwrap_or_default());
    cx.atlas.paint_crop(ui.painter(), &world, LAIR, picture, tint);
    paint::caption(
        ui,
        picture.center(),
        &slot.number().to_string(),
        36.0,
        if adventure.is_some() { GOLD } else { MIST },
    );

    let text = UiBuilder::new().max_rect(about.shrink2(vec2(12.0, 0.0)));
    let text = &mut ui.new_child(text.layout(Layout::top_down(Align::Min)));
    let slack = if adventure.is_some() { 0.0 } else { 23.0 };
    text.add_space(slack);
    let ui = &mut paint::column(ui, buttons.shrink2(vec2(0.0, slack)));
    let mut press = |cx: &mut Cx, label, is_primary| {
        let button = Button::new(cx.text.get(label)).small().width(BUTTON_WIDTH);
        if is_primary { button.primary() } else { button }.show(ui, cx).clicked()
    };
    match held {
        Ok(Some(adventure)) => {
            summary(text, cx, adventure);
            let play = press(cx, "windfall-continue", true).then(|| Wish::Play(slot.clone()));
            let delete = || Wish::Ask(Question::Delete(slot.clone(), adventure.clone()));
            play.or(press(cx, "windfall-delete", false).then(delete))
        }
        Ok(None) => {
            text.label(strong(cx.text.get("windfall-empty"), 18.0, STONE));
            press(cx, "windfall-new-game", false).then(|| Wish::Ask(Question::Mode(slot.clone())))
        }
        Err(fault) => {
            text.label(strong(cx.text.get("windfall-unreadable"), 18.0, ORANGE));
            let cause = fault.to_string().replace(&*slot.path().to_string_lossy(), "");
            let cause = RichText::new(cause.trim_start_matches([':', ',', ' '])).size(14.0);
            text.add(Label::new(cause.color(MIST)).truncate());
            press(cx, "windfall-set-aside", false).then(|| Wish::SetAside(slot.clone()))
        }
    }
}

fn summary(ui: &mut Ui, cx: &Cx, adventure: &Adventure) {
    let furthest = adventure.furthest();
    let heading = match adventure.passed() {
        Place::COUNT => cx.text.get("windfall-finished"),
        _ => format!("{furthest}  {}", words::world_name(cx, furthest)),
    };
    ui.spacing_mut().item_spacing = vec2(12.0, 0.0);
    ui.label(strong(heading, 18.0, WHITE));
    ui.horizontal(|ui| words::show_finds(ui, cx, adventure.haul(Place::all())));
    ui.horizontal(|ui| {
        paint::count(
            ui,
            cx,
            "windfall-menus/clock",
            clock_face(adventure.ticks()),
            "windfall-total-time",
        );
        words::show_lives(ui, cx, adventure.lives());
        ui.label(RichText::new(words::mode_name(cx, adventure.mode())).color(MIST));
    });
}

impl Scene for Slots {
    fn enter(&mut self, cx: &mut Cx) {
        self.read(cx);
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        paint::backdrop(ui, cx, "windfall-menus/hill", 0.45);
        let mut wish = None;
        let page = Page::new(cx.text.get("windfall-slots")).width(2.0 * CARD.x + 62.0);
        let shown = page.show(ui, cx, |ui, cx| {
            for pair in self.slots.chunks(2) {
                ui.horizontal(|ui| {
                    for (slot, held) in pair {
                        wish = card(ui, cx, slot, held).or(wish.take());
                    }
                });
            }
        });
        if shown.back && self.asking.is_none() {
            cx.pop();
        }
        self.ask(ui, cx);
        if let Some(wish) = wish {
            self.grant(wish, cx);
        }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Hidden
    }

    fn least_room(&self) -> Vec2 {
        LAYOUT_SIZE
    }
}
