//! Picking a team: a ready-made one, or any of their heroes.

use arena_screen::Cx;
use arena_screen::palette::{GOLD, ORANGE, SAND};
use arena_tactics_rooms::{Lobby, draft};
use arena_tactics_rules::{Character, Content, Side, Team, ready_teams};
use egui::{Color32, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo};

use crate::board::figure::Look;
use crate::hud::{self, small};
use crate::words;

const PER_ROW: usize = 8;

/// Gives the team to ask for, if the player has changed theirs.
pub fn show(ui: &mut Ui, cx: &mut Cx, lobby: &Lobby, team: &Team) -> Option<Team> {
    let (content, cap) = (Content::built_in(), lobby.settings.cap);
    let mut wanted = None;
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        super::title(ui, say!(cx, "lobby-your-team"));
        let drafts: Vec<_> = (0..ready_teams().len()).map(|index| draft(index, cap)).collect();
        let mut index = drafts.iter().position(|draft| draft.members == team.members);
        let name = |index: Option<usize>| match index.and_then(|it| ready_teams().keys().nth(it)) {
            Some(id) => words::name(cx, "team", id),
            None => say!(cx, "lobby-own-pick"),
        };
        hud::pick(ui, say!(cx, "setup-team"), 220.0, &mut index, (0..drafts.len()).map(Some), name);
        wanted = index.map(|index| drafts[index].clone());
        let cost: u32 = team.members.iter().map(|member| member.cost(content)).sum();
        ui.label(small(say!(cx, "lobby-cost", cost = cost, cap = cap)).size(14.0));
    });

    let heroes: Vec<_> = ready_teams().values().flat_map(|team| &team.members).collect();
    let size = ui.available_width() / PER_ROW as f32 - 5.0;
    for row in heroes.chunks(PER_ROW) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            for hero in row {
                let changed = toggled(team, hero);
                let refusal = match changed.check(content, cap) {
                    Ok(()) => None,
                    Err(_) if changed.members.is_empty() => Some(say!(cx, "lobby-last-hero")),
                    Err(_) => Some(say!(cx, "lobby-team-full")),
                };
                let button = show_hero(ui, cx, hero, lobby.side, team.members.contains(hero), size);
                match (explain(button, cx, hero, refusal.as_deref()).clicked(), refusal) {
                    (true, None) => wanted = Some(changed),
                    (true, Some(why)) => cx.notify(why),
                    (false, _) => {}
                }
            }
        });
    }
    ui.label(small(say!(cx, "lobby-team-about")));
    wanted.filter(|wanted| wanted.members != team.members)
}

fn toggled(team: &Team, hero: &Character) -> Team {
    let mut changed = team.clone();
    changed.members.retain(|member| member != hero);
    changed.members.extend((changed.members.len() == team.members.len()).then(|| hero.clone()));
    changed
}

fn show_hero(
    ui: &mut Ui,
    cx: &Cx,
    hero: &Character,
    side: Side,
    is_in: bool,
    size: f32,
) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_in, &hero.name));
    let tint = if is_in || response.hovered() { Color32::WHITE } else { Color32::from_gray(115) };
    Look::new(hero.class, hero.worn, side, Content::built_in()).portrait(
        ui.painter(),
        cx,
        rect,
        tint,
    );
    // Heroes of one class share a face, so their weapons tell them apart.
    let corner = egui::Rect::from_min_max(rect.center(), rect.max).shrink(1.0);
    ui.painter().circle_filled(corner.center(), corner.width() / 2.0, SAND);
    cx.atlas.paint(
        ui.painter(),
        &words::icon(cx, hero.worn.weapon.as_deref().unwrap_or("fists")),
        corner,
        Color32::WHITE,
    );
    if is_in {
        ui.painter().rect_stroke(rect, size / 7.0, (2.5, GOLD), StrokeKind::Inside);
    }
    response
}

fn explain(response: Response, cx: &Cx, hero: &Character, refusal: Option<&str>) -> Response {
    response.on_hover_ui(|ui| {
        ui.set_max_width(320.0);
        ui.label(words::character(cx, hero));
        refusal.into_iter().for_each(|why| _ = ui.label(small(why).color(ORANGE)));
    })
}
