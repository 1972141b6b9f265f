//! One stage, world or run in the grid.

use arena_kit::Cx;
use arena_kit::palette::{GOLD, INK, LIME, MIST, NIGHT, ORANGE, SAND, SKY, SLATE, STONE, WHITE};
use arena_screen::{say, theme};
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, CornerRadius, CursorIcon, FontId, Image, Pos2, Rect, Response, Role, Sense,
    StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::gallery::{Exhibit, Loaded};
use super::item::Item;
use super::store::{Spot, file_name};
use crate::{paint, words};

pub const SIZE: Vec2 = vec2(270.0, 160.0);
pub const PROOF: &str = "windfall-edit/proof";
pub const GHOST: &str = "windfall/wisp-idle-0";
pub const WARNING: &str = "windfall-edit/warning";
pub const CLOCK: &str = "windfall-menus/clock";

const PICTURE_HEIGHT: f32 = 108.0;
const RADIUS: u8 = 10;
const PADDING: f32 = 10.0;

/// How a card stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    None,
    Selected,
    /// Its place in the world that is being made, from 1.
    Picked(usize),
}

/// A card that is not `loaded` yet is blank.
pub fn show(
    ui: &Ui,
    cx: &Cx,
    rect: Rect,
    spot: &Spot,
    loaded: Option<&Loaded>,
    mark: Mark,
) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(spot), Sense::click());
    let name = name(cx, spot, loaded);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, mark != Mark::None, &name));
    let (top, foot) = rect.split_top_bottom_at_y(rect.top() + PICTURE_HEIGHT);
    let (foot, corners) = (foot.shrink2(vec2(PADDING, 4.0)), CornerRadius::same(RADIUS));
    ui.painter().rect_filled(rect, corners, NIGHT);
    let lower = foot.left_top() + vec2(0.0, 23.0);
    match loaded {
        Some(Ok(exhibit)) => {
            picture(ui, exhibit, top, CornerRadius { sw: 0, se: 0, ..corners });
            badges(ui, cx, &exhibit.item, top.shrink(7.0));
            let taken = exhibit.best().map_or(0.0, |ticks| best(ui, cx, ticks, foot));
            let byline = exhibit.item.byline(cx);
            write(ui, lower, byline, theme::regular(14.0), MIST, vec2(foot.width() - taken, 1.0));
        }
        Some(Err(unfit)) => {
            let icon = Rect::from_min_size(top.min + vec2(PADDING, 32.0), Vec2::splat(44.0));
            cx.atlas.paint(ui.painter(), WARNING, icon, Color32::WHITE);
            let (at, room) = (top.min + vec2(64.0, 14.0), vec2(top.width() - 64.0 - PADDING, 5.0));
            write(ui, at, unfit.cause.clone(), theme::regular(13.0), MIST, room);
            let note = cx.text.get(unfit.headline());
            write(ui, lower, note, theme::regular(14.0), ORANGE, vec2(foot.width(), 1.0));
        }
        None => {
            let icon = Rect::from_center_size(top.center(), Vec2::splat(44.0));
            cx.atlas.paint(ui.painter(), "windfall-menus/leaf", icon, STONE);
        }
    }
    let colour = if loaded.is_some() { WHITE } else { STONE };
    write(ui, foot.min, name, theme::bold(17.0), colour, vec2(foot.width(), 1.0));
    let border = match mark {
        Mark::None if response.hovered() => (2.0, SAND),
        Mark::None => (1.5, SLATE),
        _ => (3.5, GOLD),
    };
    ui.painter().rect_stroke(rect, corners, border, StrokeKind::Inside);
    if let Mark::Picked(number) = mark {
        ui.painter().circle(top.center(), 27.0, INK, (3.0, GOLD));
        paint::caption(ui, top.center(), &number.to_string(), 28.0, GOLD);
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// What it is called, or else what its file is.
pub fn name(cx: &Cx, spot: &Spot, loaded: Option<&Loaded>) -> String {
    match (loaded, spot) {
        (Some(Ok(exhibit)), _) => exhibit.item.title(cx),
        (_, Spot::File(path)) => file_name(path),
        (_, Spot::BuiltIn(id)) => (*id).to_owned(),
    }
}

/// Fills `rect` with as much of the thumbnail as has its shape.
pub fn picture(ui: &Ui, exhibit: &Exhibit, rect: Rect, corners: CornerRadius) {
    let ratio = rect.size() / exhibit.picture.resolution_vec2();
    let part = Rect::from_center_size(pos2(0.5, 0.5), ratio / ratio.max_elem());
    Image::new(&exhibit.picture).uv(part).corner_radius(corners).paint_at(ui, rect);
}

fn badges(ui: &Ui, cx: &Cx, item: &Item, room: Rect) {
    let kind = match item {
        Item::Stage(_) => None,
        Item::World(world) => {
            let words = say!(cx, "windfall-shelf-world-of", count = world.stages.len());
            Some(("windfall-menus/flag", words, GOLD))
        }
        Item::Run(replay, _) => Some((GHOST, words::time(cx, replay.script.ticks()), SKY)),
    };
    let proof = item.proof_ticks().map(|_| (PROOF, cx.text.get("windfall-shelf-proven"), LIME));
    for (badge, corner) in [(kind, Align2::LEFT_TOP), (proof, Align2::RIGHT_TOP)] {
        let Some((sprite, words, colour)) = badge else { continue };
        let words = ui.painter().layout_no_wrap(words, theme::bold(13.0), colour);
        let pill = corner.align_size_within_rect(vec2(words.size().x + 38.0, 26.0), room);
        ui.painter().rect_filled(pill, 13, INK.gamma_multiply(0.88));
        let icon = Rect::from_min_size(pill.min + vec2(6.0, 3.0), Vec2::splat(20.0));
        cx.atlas.paint(ui.painter(), sprite, icon, Color32::WHITE);
        ui.painter().galley(pill.left_center() + vec2(29.0, -words.size().y / 2.0), words, colour);
    }
}

/// Writes the best time in the corner, and gives the width that it takes.
fn best(ui: &Ui, cx: &Cx, ticks: u32, foot: Rect) -> f32 {
    let (time, at) = (words::time(cx, ticks), foot.right_top() + vec2(0.0, 23.0));
    let text = ui.painter().text(at, Align2::RIGHT_TOP, time, theme::bold(14.0), GOLD);
    let icon = Rect::from_center_size(text.left_center() - vec2(12.0, 0.0), Vec2::splat(18.0));
    cx.atlas.paint(ui.painter(), CLOCK, icon, Color32::WHITE);
    foot.right() - icon.left() + 6.0
}

/// `room` is a width and a number of lines, past which the text is cut short.
fn write(ui: &Ui, at: Pos2, text: String, font: FontId, colour: Color32, room: Vec2) {
    let mut job = LayoutJob::simple(text, font, colour, room.x);
    job.wrap = TextWrapping { max_rows: room.y as usize, break_anywhere: room.y < 2.0, ..job.wrap };
    ui.painter().galley(at, ui.painter().layout_job(job), colour);
}
