//! Sharing out what has been won.

use std::ops::Range;

use arena_screen::Cx;
use arena_screen::palette::{GOLD, LIME, ORANGE, WHITE};
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button};
use arena_tactics_files::{Companion, Spoil};
use arena_tactics_rules::{Character, Content, Figures, Id};
use arena_tactics_screens::hud::small;
use arena_tactics_screens::{say, words};
use egui::{
    Align, Color32, CursorIcon, Label, Layout, Rect, Role, ScrollArea, Sense, StrokeKind, Ui, Vec2,
    WidgetInfo,
};

use super::Camp;
use crate::scenery;

pub(super) const WIDTH: f32 = 860.0;
const FACE: f32 = 48.0;

type Reading = fn(&Figures) -> i32;

/// The figures that a tooltip compares, by the names of their messages.
const FIGURES: [(&str, Reading); 10] = [
    ("figure-accuracy", |it| it.accuracy.into()),
    ("figure-magic", |it| it.magic.into()),
    ("figure-armour", |it| it.armour.into()),
    ("defence-block", |it| it.block.unwrap_or(0).into()),
    ("defence-dodge", |it| it.dodge.into()),
    ("figure-points", |it| it.points.into()),
    ("figure-health", |it| it.health.into()),
    ("figure-mana", |it| it.mana.into()),
    ("figure-stealth", |it| it.stealth.into()),
    ("figure-sight", |it| it.sight.into()),
];

pub(super) fn icon(cx: &Cx, spoil: &Spoil) -> String {
    let forged = spoil.forged.as_ref().map(|item| words::forged_icon(cx, item));
    forged.unwrap_or_else(|| words::icon(cx, &spoil.item))
}

fn name(cx: &Cx, spoil: &Spoil) -> String {
    let forged = spoil.forged.as_ref().and_then(|item| item.name.clone());
    forged.unwrap_or_else(|| words::name(cx, "item", &spoil.item))
}

impl Camp {
    pub(super) fn share_out(&mut self, cx: &mut Cx) {
        let (roster, cap) = (std::mem::take(&mut self.roster), self.journey.cap(self.battle));
        self.amend(cx, |journey| journey.share_out(&roster, cap));
        cx.sound.play("equip");
    }

    pub(super) fn show_chest(&mut self, ui: &Ui, cx: &mut Cx) {
        let shown = widgets::wide_dialog(ui, cx, &say!(cx, "camp-spoils"), WIDTH, |ui, cx| {
            self.show_spoils(ui, cx, 0..self.journey.spoils().len(), 440.0);
            let half = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
            let buttons = ui.horizontal(|ui| {
                let needless = self.advice.is_empty().then(|| say!(cx, "spoils-share.needless"));
                let share = Button::new(say!(cx, "spoils-share")).icon("icon/hint").width(half);
                if share.disabled_because(needless).show(ui, cx).clicked() {
                    self.share_out(cx);
                }
                Button::new(say!(cx, "journey-done")).primary().width(half).show(ui, cx).clicked()
            });
            buttons.inner
        });
        if shown.inner || shown.back {
            self.overlay = None;
        }
    }

    /// Lists some of the spoils, the newest first, each with a face for each hero to give it to.
    pub(super) fn show_spoils(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        which: Range<usize>,
        tallest: f32,
    ) {
        ui.vertical_centered(|ui| ui.label(small(say!(cx, "spoils-about"))));
        let mut gift = None;
        ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            for index in which.rev() {
                let advised = self.advice.iter().find(|it| it.0 == index).map(|it| it.1);
                let row = scenery::inset().inner_margin(6).show(ui, |ui| {
                    ui.horizontal(|ui| self.show_spoil(ui, cx, index, advised)).inner
                });
                gift = gift.or(row.inner.map(|bearer| (index, bearer)));
            }
        });
        if let Some((index, bearer)) = gift {
            cx.sound.play(if bearer.is_some() { "equip" } else { "drop" });
            self.amend(cx, |journey| journey.give(index, bearer));
        }
    }

    /// Says who is now to carry it, if a face was clicked.
    fn show_spoil(
        &self,
        ui: &mut Ui,
        cx: &mut Cx,
        index: usize,
        advised: Option<Id>,
    ) -> Option<Option<Id>> {
        let (spoil, mut gift) = (&self.journey.spoils()[index], None);
        widgets::icon(ui, cx, &icon(cx, spoil), FACE);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for companion in self.band.iter().flatten().rev() {
                let (id, carries) = (companion.character.id, companion.spoils.contains(&index));
                if face(ui, cx, spoil, companion, carries, advised == id) {
                    gift = Some(id.filter(|_| !carries));
                }
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                let bearer = self.band.iter().flatten().find(|it| it.spoils.contains(&index));
                let bearer = bearer.map(|it| say!(cx, "spoils-with", name = &it.character.name));
                let colour = if bearer.is_some() { GOLD } else { WHITE };
                let title = words::list([name(cx, spoil)].into_iter().chain(bearer));
                ui.add(Label::new(strong(title, 16.0, colour)).truncate());
                let about = spoil.item().map(|item| words::item(cx, Content::built_in(), item));
                ui.label(small(about.unwrap_or_else(|| say!(cx, "spoils-obsolete"))));
            });
        });
        gift
    }
}

/// Says whether it was clicked to some effect.
fn face(
    ui: &mut Ui,
    cx: &mut Cx,
    spoil: &Spoil,
    to: &Companion,
    carries: bool,
    is_advised: bool,
) -> bool {
    let (hero, after) = (&to.character, spoil.on(&to.character));
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(FACE), Sense::click());
    let message = if carries { "spoils-take" } else { "spoils-give" };
    let label = say!(cx, message, item = name(cx, spoil), name = &hero.name);
    let is_able = carries || after.is_some();
    response.widget_info(|| WidgetInfo::selected(Role::Button, is_able, carries, &label));

    let is_bright = carries || is_able && (is_advised || response.hovered());
    let tint = Color32::from_gray(if is_bright {
        255
    } else if is_able {
        150
    } else {
        70
    });
    scenery::look(hero).portrait(ui.painter(), cx, rect, tint);
    if carries {
        ui.painter().rect_stroke(rect, 7, (3.0, GOLD), StrokeKind::Middle);
    }
    if carries || is_advised {
        let corner = Rect::from_center_size(rect.max - Vec2::splat(5.0), Vec2::splat(22.0));
        let badge = if carries { "icon/check" } else { "icon/star" };
        cx.atlas.paint(ui.painter(), badge, corner, Color32::WHITE);
    }
    let response = response.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui(|ui| {
        ui.label(strong(&label, 16.0, WHITE));
        match &after {
            _ if carries => {}
            Some(after) => compare(ui, cx, hero, after),
            None => _ = ui.colored_label(ORANGE, say!(cx, "refusal-pack-full")),
        }
    });
    is_able && response.clicked()
}

fn compare(ui: &mut Ui, cx: &Cx, before: &Character, after: &Character) {
    let content = Content::built_in();
    for old in before.worn.items().filter(|old| after.worn.items().all(|new| new != *old)) {
        ui.label(say!(cx, "spoils-replaces", item = words::carried_name(cx, before, old)));
        ui.label(small(
            before.item(old, content).map_or(String::new(), |it| words::item(cx, content, it)),
        ));
    }
    let casts = before.is_caster(content);
    let (before, after) = (before.figures(content), after.figures(content));
    for (name, figure) in FIGURES {
        let (old, new) = (figure(&before), figure(&after));
        if old != new && (casts || !matches!(name, "figure-magic" | "figure-mana")) {
            let change = format!("{} {}", say!(cx, name), words::signed(new - old));
            ui.colored_label(if new > old { LIME } else { ORANGE }, change);
        }
    }
}
