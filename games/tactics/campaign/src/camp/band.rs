//! The band's cards.

use arena_screen::Cx;
use arena_screen::palette::{GOLD, ORANGE, WHITE};
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button, IconButton};
use arena_tactics_files::{Companion, Member};
use arena_tactics_heroes::CharacterBuilder;
use arena_tactics_screens::hud::{experience, small};
use arena_tactics_screens::{say, words};
use egui::{
    Align, Color32, CursorIcon, Label, Layout, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2,
};

use super::{Camp, Overlay, spoils, within};
use crate::scenery;

const GAP: f32 = 8.0;
const CHEST_WIDTH: f32 = 156.0;
/// The height of a card's name, level and experience.
const CAPTION: f32 = 60.0;
const BUTTON: f32 = 38.0;

impl Camp {
    pub(super) fn show_band(&mut self, ui: &mut Ui, cx: &mut Cx, strip: Rect) {
        let (cards, chest) = strip.split_left_right_at_x(strip.right() - CHEST_WIDTH);
        let step = cards.width() / self.band.len().max(1) as f32;
        for (place, companion) in self.band.clone().iter().enumerate() {
            let corner = cards.min + vec2(step * place as f32, 0.0);
            let rect = Rect::from_min_size(corner, vec2(step - GAP, cards.height()));
            let member = companion.as_ref().and_then(|it| self.member(it)).cloned();
            let is_due = member.as_ref().is_some_and(Member::can_level_up);
            let ui = &mut card(ui, rect, is_due);
            match companion.as_ref().zip(member) {
                Some((companion, member)) => self.show_hero(ui, cx, companion, &member),
                None => {
                    widgets::icon(ui, cx, "icon/unknown", 96.0);
                    let gone = ui.label(small(say!(cx, "camp-gone")).color(ORANGE));
                    // Their file may be there, and damaged.
                    if let Some(fault) = self.roster.faults.first() {
                        gone.on_hover_text(fault.to_string());
                    }
                }
            }
        }
        self.show_baggage(&mut card(ui, chest, !self.advice.is_empty()), cx);
    }

    pub(super) fn member(&self, companion: &Companion) -> Option<&Member> {
        self.roster.member(companion.character.id?)
    }

    fn show_hero(&mut self, ui: &mut Ui, cx: &mut Cx, companion: &Companion, member: &Member) {
        let (character, width) = (&companion.character, ui.available_width());
        let buttons = if member.can_level_up() { BUTTON + 2.0 } else { 0.0 };
        let size = vec2(width, ui.available_height() - CAPTION - buttons);
        let (rect, figure) = ui.allocate_exact_size(size, Sense::click());
        let label = say!(cx, "camp-open-hero", name = &character.name);
        figure.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
        let grown = rect.expand(if figure.hovered() { 7.0 } else { 3.0 });
        scenery::look(character).paint(ui.painter(), cx, grown);
        for (row, index) in companion.spoils.iter().enumerate() {
            let shift = vec2(-24.0 * (1 + row / 3) as f32, 25.0 * (row % 3) as f32);
            let place = Rect::from_min_size(rect.right_top() + shift, Vec2::splat(24.0));
            let icon = spoils::icon(cx, &self.journey.spoils()[*index]);
            cx.atlas.paint(ui.painter(), &icon, place, Color32::WHITE);
        }
        let about = format!("{}\n\n{label}", words::character(cx, character));
        let mut opens =
            figure.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(about).clicked();

        ui.add(Label::new(strong(&character.name, 16.0, WHITE)).truncate());
        let (level, fielded) = (u8::from(member.level()), u8::from(character.level));
        let standing = if fielded < level {
            say!(cx, "camp-fielded", level = level, fielded = fielded)
        } else {
            let class = words::name(cx, "class", &character.class);
            words::list([say!(cx, "level-number", level = level), class])
        };
        ui.add(Label::new(small(standing)).truncate());
        experience(cx, member.audit.experience()).size(width, 15.0).show(ui);
        if member.can_level_up() {
            ui.horizontal(|ui| {
                let (text, room) = (say!(cx, "camp-level-up"), width - BUTTON - 2.0);
                let by_hand = if room > 104.0 {
                    Button::new(text).small().primary().width(room).show(ui, cx)
                } else {
                    IconButton::new("icon/level-up", text).size(BUTTON).selected(true).show(ui, cx)
                };
                opens |= by_hand.clicked();
                let quick = IconButton::new("icon/hint", say!(cx, "camp-level-up.for-me"));
                if quick.size(BUTTON).show(ui, cx).clicked() {
                    self.level_up(cx, character.id.as_slice());
                    let gains = self.lessons.values().cloned().collect::<String>();
                    cx.notify(say!(cx, "camp-grown", name = &character.name, gains = gains));
                }
            });
        }
        if opens {
            cx.push(CharacterBuilder::open(&member.path));
        }
    }

    fn show_baggage(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let width = ui.available_width();
        let (rect, _) = ui.allocate_exact_size(vec2(width, 86.0), Sense::hover());
        cx.atlas.paint(ui.painter(), "icon/loot", rect, Color32::WHITE);
        let carried: usize = self.band.iter().flatten().map(|it| it.spoils.len()).sum();
        let (all, unused) = (self.journey.spoils().len(), self.journey.spoils().len() - carried);
        let message =
            if all > 0 && unused == 0 { "camp-spoils.shared" } else { "camp-spoils.unused" };
        ui.label(small(say!(cx, message, count = unused)));
        let empty = (all == 0).then(|| say!(cx, "camp-spoils.none"));
        let spoils = Button::new(say!(cx, "camp-spoils")).small().width(width);
        if spoils.disabled_because(empty).show(ui, cx).clicked() {
            self.overlay = Some(Overlay::Spoils);
        }
        if Button::new(say!(cx, "camp-change-band")).small().width(width).show(ui, cx).clicked() {
            self.change_band(cx);
        }
    }
}

/// Paints a card, with a gold rim if it wants attention, and gives the room inside it.
fn card(ui: &mut Ui, rect: Rect, is_lit: bool) -> Ui {
    let frame = widgets::panel().inner_margin(7);
    let frame = if is_lit { frame.stroke((1.5, GOLD)) } else { frame };
    let room = rect - frame.total_margin();
    ui.painter().add(frame.paint(room));
    let mut ui = within(ui, room, Layout::top_down(Align::Center));
    ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
    ui
}
