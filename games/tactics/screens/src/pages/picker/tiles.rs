//! The pictures of a team's places, and of the heroes who could fill them.

use arena_screen::palette::{GOLD, INK, MIST, NAVY, SLATE, WHITE};
use arena_screen::{Cx, theme};
use arena_tactics_rules::{Character, Content, Rank, Side};
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, Rect, Response, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    vec2,
};

use crate::board::figure::Look;
use crate::words;

/// The height of a place in the team.
pub const PLACE: f32 = 50.0;
/// The height of a hero who could fill one.
pub const CANDIDATE: f32 = 36.0;

/// What the player asks of someone in the team.
pub enum Change {
    Leave,
    Level(Rank),
}

pub fn vacancy(ui: &mut Ui, width: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(width, PLACE), Sense::hover());
    ui.painter().rect(rect, 8, INK.gamma_multiply(0.5), (1.0, SLATE), StrokeKind::Inside);
}

/// Someone in the team. A veteran shows their level, and has arrows to set it if given a `highest`.
pub fn place(
    ui: &mut Ui,
    cx: &Cx,
    hero: &Character,
    side: Side,
    highest: Option<Rank>,
    width: f32,
) -> Option<Change> {
    let (id, rect) = ui.allocate_space(vec2(width, PLACE));
    ui.painter().rect_filled(rect, 8, INK);
    let is_veteran = highest.unwrap_or(hero.level) > Rank::FIRST;
    let face = Rect::from_center_size(
        rect.center() - vec2(if is_veteran { 11.0 } else { 0.0 }, 0.0),
        Vec2::splat(PLACE.min(width - 22.0)),
    );
    let button = |rect, message| {
        let response = ui.interact(rect, id.with(message), Sense::click());
        let label = say!(cx, message, name = hero.name.as_str());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
        (response, label)
    };
    let (leave, _) = button(face, "picker-leave-out");
    let tint = if leave.hovered() { Color32::from_gray(150) } else { Color32::WHITE };
    Look::of_character(hero, side).portrait(ui.painter(), cx, face, tint);
    let mut change = explain(leave, cx, hero).clicked().then_some(Change::Leave);
    if !is_veteran {
        return change;
    }

    let column = Rect::from_x_y_ranges(face.right()..=face.right() + 22.0, rect.y_range());
    ui.painter().text(column.center(), Align2::CENTER_CENTER, hero.level, theme::bold(14.0), GOLD);
    let Some(highest) = highest else { return change };
    let (upper, lower) = column.split_top_bottom_at_fraction(0.5);
    let arrows = [
        (upper, -1.0, "picker-raise", hero.level.next().filter(|it| *it <= highest)),
        (lower, 1.0, "picker-lower", hero.level.previous()),
    ];
    for (half, way, message, level) in arrows {
        let (response, label) = button(half, message);
        let lit = if response.hovered() { GOLD } else { WHITE };
        let base = column.center() + vec2(0.0, 12.0 * way);
        let corners = [vec2(-7.0 * way, 0.0), vec2(7.0 * way, 0.0), vec2(0.0, 9.0 * way)];
        let (corners, colour) = (corners.map(|it| base + it), level.map_or(SLATE, |_| lit));
        ui.painter().add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
        if response.on_hover_text(label).clicked() {
            change = level.map(Change::Level);
        }
    }
    change
}

/// A hero to put in or take out.
pub fn candidate(
    ui: &mut Ui,
    cx: &Cx,
    hero: &Character,
    side: Side,
    is_in: bool,
    width: f32,
) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, CANDIDATE), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_in, &hero.name));
    let painter = ui.painter();
    let fill = if response.hovered() { SLATE } else { INK };
    let (fill, edge) = if is_in { (NAVY, GOLD) } else { (fill, SLATE) };
    painter.rect(rect, 7, fill, (1.5, edge), StrokeKind::Inside);
    let face = Rect::from_min_size(rect.min, Vec2::splat(CANDIDATE)).shrink(2.0);
    Look::of_character(hero, side).portrait(painter, cx, face, Color32::WHITE);

    let (level, cost) = (u8::from(hero.level), hero.cost(Content::built_in()));
    let (about, colour) = match hero.id {
        Some(_) => (say!(cx, "picker-own", level = level, cost = cost), GOLD),
        None => (words::name(cx, "class", &hero.class), MIST),
    };
    let lines = [
        (hero.name.clone(), theme::bold(13.0), WHITE, 0.0),
        (about, theme::regular(11.0), colour, 16.0),
    ];
    for (text, font, colour, drop) in lines {
        let mut job = LayoutJob::simple_singleline(text, font, colour);
        job.wrap = TextWrapping::truncate_at_width(width - CANDIDATE - 5.0);
        painter.galley(face.right_top() + vec2(4.0, drop), painter.layout_job(job), colour);
    }
    explain(response, cx, hero)
}

fn explain(response: Response, cx: &Cx, hero: &Character) -> Response {
    response.on_hover_ui(|ui| {
        ui.set_max_width(320.0);
        ui.label(words::character(cx, hero));
    })
}
