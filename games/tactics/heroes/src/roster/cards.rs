//! A card for each hero, or an invitation to make the first.

use arena_documents::Error;
use arena_screen::Cx;
use arena_screen::palette::{GOLD, INK, LIME, MIST, NAVY, ORANGE, SLATE, WHITE};
use arena_screen::widgets::{self, Button};
use arena_tactics_files::{Member, Roster};
use arena_tactics_rules::ready_teams;
use arena_tactics_screens::{hud, say, words};
use egui::{
    Color32, CursorIcon, Rect, Response, Role, ScrollArea, Sense, StrokeKind, Ui, Vec2, WidgetInfo,
    vec2,
};

use super::Deed;
use crate::CharacterBuilder;
use crate::paint::{self, Words};

const HEIGHT: f32 = 92.0;
const GAP: f32 = 8.0;

/// Shows the cards, two abreast, and gives what is asked of whom.
pub fn show<'a>(
    ui: &mut Ui,
    cx: &mut Cx,
    roster: &'a Roster,
    chosen: &Member,
) -> Option<(&'a Member, Deed)> {
    let width = (ui.available_width() - ui.spacing().scroll.allocated_width() - GAP) / 2.0;
    let mut asked = None;
    ScrollArea::vertical().id_salt("cards").auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        show_faults(ui, cx, &roster.faults);
        ui.horizontal_wrapped(|ui| {
            show_new(ui, cx, width);
            for member in &roster.members {
                let card =
                    card(ui, cx, width, &member.hero.character.name, member.path == chosen.path);
                if ui.is_rect_visible(card.rect) {
                    paint_member(ui, cx, card.rect.shrink(8.0), member);
                }
                if card.clicked() {
                    asked = Some((
                        member,
                        if card.double_clicked() { Deed::Edit } else { Deed::Choose },
                    ));
                }
            }
        });
    });
    asked
}

/// A blank card to click.
pub fn card(ui: &mut Ui, cx: &mut Cx, width: f32, label: &str, is_chosen: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, label));
    let plain = (if response.hovered() { SLATE } else { INK }, SLATE);
    let (fill, edge) = if is_chosen { (NAVY, GOLD) } else { plain };
    ui.painter().rect(rect, 12, fill, (1.5, edge), StrokeKind::Inside);
    if response.clicked() {
        cx.sound.play("click");
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// A card that makes something new, and whether it is clicked.
pub fn plus_card(ui: &mut Ui, cx: &mut Cx, width: f32, label: String) -> bool {
    let card = card(ui, cx, width, &label, false);
    paint::icon(ui, cx, "icon/plus", card.rect.left_center() + vec2(46.0, 0.0), 44.0);
    Words::bold(label, 18.0, GOLD).left(ui, card.rect.left_center() + vec2(94.0, 0.0));
    card.clicked()
}

fn show_new(ui: &mut Ui, cx: &mut Cx, width: f32) {
    if plus_card(ui, cx, width, say!(cx, "roster-new")) {
        cx.push(CharacterBuilder::default());
    }
}

fn paint_member(ui: &Ui, cx: &Cx, rect: Rect, member: &Member) {
    let character = &member.hero.character;
    let (face, rest) = rect.split_left_right_at_x(rect.left() + rect.height());
    paint::look(character).portrait(ui.painter(), cx, face, Color32::WHITE);
    let rest = rest.with_min_x(rest.left() + 10.0);
    let line = |drop| rest.min + vec2(0.0, drop);
    Words::bold(&character.name, 17.0, WHITE).within(rest.width()).left(ui, line(9.0));
    let calling = words::calling(cx, character.class, character.path);
    Words::plain(calling, 13.0, MIST).within(rest.width()).left(ui, line(29.0));
    Words::bold(say!(cx, "level-number", level = u8::from(member.level())), 13.0, GOLD)
        .left(ui, line(48.0));
    let bar = hud::experience(cx, member.audit.experience());
    bar.paint(ui.painter(), rest.with_min_y(rest.bottom() - 16.0));

    let is_sound =
        character.level == member.level() && crate::Work(member.hero.clone()).flaw().is_none();
    let (badge, icon, colour) = match (is_sound, member.can_level_up()) {
        (false, _) => ("roster-needs-rebuild", "icon/warning", ORANGE),
        (true, true) => ("reward-level-up", "icon/level-up", LIME),
        (true, false) => return,
    };
    let badge = say!(cx, badge);
    let written = Words::bold(&badge, 13.0, colour).right(ui, rest.right_top() + vec2(0.0, 48.0));
    paint::icon(ui, cx, icon, written.left_center() - vec2(12.0, 0.0), 18.0);
    paint::describe(ui, written, &badge);
}

pub fn show_welcome(ui: &mut Ui, cx: &mut Cx, faults: &[Error]) {
    ScrollArea::vertical().id_salt("welcome").auto_shrink(false).show(ui, |ui| {
        show_faults(ui, cx, faults);
        ui.add_space(24.0);
        let (row, heroes) = (paint::strip(ui, 280.0), &ready_teams()["company"].members);
        for (index, hero) in heroes.iter().enumerate() {
            let along = (index as f32 - (heroes.len() - 1) as f32 / 2.0) * 240.0;
            paint::plinth(ui, cx, row.translate(vec2(along, 0.0)), hero);
        }
        ui.vertical_centered(|ui| {
            ui.set_max_width(640.0);
            widgets::heading(ui, say!(cx, "roster-welcome"));
            ui.label(say!(cx, "roster-welcome.about"));
            ui.add_space(8.0);
            let new = Button::new(say!(cx, "roster-new")).large().primary();
            if new.show(ui, cx).clicked() {
                cx.push(CharacterBuilder::default());
            }
        });
    });
}

fn show_faults(ui: &mut Ui, cx: &Cx, faults: &[Error]) {
    for fault in faults {
        ui.label(
            hud::small(say!(cx, "roster-unreadable", cause = fault.to_string())).color(ORANGE),
        );
    }
}
