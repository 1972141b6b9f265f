//! The class's tree of actions: its own at the top, then its talents, then a branch for each path.

use arena_screen::Cx;
use arena_screen::palette::{GOLD, INK, MIST, NAVY, SLATE, WHITE};
use arena_tactics_rules::{Content, Id, Path, Talent};
use arena_tactics_screens::{say, words};
use egui::{Color32, Pos2, Rect, Sense, StrokeKind, Ui, Vec2, pos2, vec2};

use super::bench::{self, Bench, Offer};
use crate::Edit;
use crate::paint::{self, Words};

const NODE: f32 = 44.0;
/// How far down the middle of each tier is: actions, talents, paths, and the paths' talents.
const TIERS: [f32; 4] = [43.0, 108.0, 180.0, 244.0];
const ACTION_PITCH: f32 = 122.0;
const BRANCH_PITCH: f32 = 84.0;

pub fn show(ui: &mut Ui, cx: &mut Cx, bench: &mut Bench) {
    let build = bench.build().clone();
    let Some(class) = Content::built_in().classes.get(&build.class) else { return };
    paint::heading(ui, say!(cx, "builder-actions"));
    let top = ui.available_rect_before_wrap().center_top();
    let spread = |tier: usize, count: usize, pitch: f32, middle: f32| {
        let place = move |index| {
            pos2(middle + (index as f32 - (count - 1) as f32 / 2.0) * pitch, top.y + TIERS[tier])
        };
        (0..count).map(place)
    };
    let [root, fork] = [0, 1].map(|tier| top + vec2(0.0, TIERS[tier]));
    let actions = spread(0, class.abilities.len(), ACTION_PITCH, top.x);
    let paths = spread(2, class.paths.len(), BRANCH_PITCH, top.x);
    let leaves = |path: &Path, at: Pos2| spread(3, path.talents.len(), NODE, at.x);

    actions.clone().for_each(|at| branch(ui, root, at, true));
    branch(ui, root, fork, build.path.is_some() || !build.talents.is_empty());
    let mut branches: Vec<_> = class.paths.iter().zip(paths).collect();
    // The branch that is taken is drawn last, over the part that they share.
    branches.sort_by_key(|((id, _), _)| build.path == Some(**id));
    for &((id, path), at) in &branches {
        branch(ui, fork, at, build.path == Some(*id));
        for (talent, leaf) in path.talents.iter().zip(leaves(path, at)) {
            branch(ui, at, leaf, build.talents.contains(&talent.ability));
        }
    }

    class.abilities.iter().zip(actions).for_each(|(id, at)| show_action(ui, cx, *id, at));
    for (talent, at) in
        class.talents.iter().zip(spread(1, class.talents.len(), ACTION_PITCH, top.x))
    {
        show_talent(ui, cx, bench, talent, at, false);
    }
    for ((id, path), at) in branches {
        show_path(ui, cx, bench, (*id, path), at, at.x < top.x);
        for (talent, leaf) in path.talents.iter().zip(leaves(path, at)) {
            show_talent(ui, cx, bench, talent, leaf, at.x < top.x);
        }
    }
}

fn branch(ui: &Ui, from: Pos2, to: Pos2, is_lit: bool) {
    let bend = (from.y + to.y) / 2.0;
    let mut points = vec![from, pos2(from.x, bend), pos2(to.x, bend), to];
    points.dedup();
    ui.painter().line(points, (3.0, if is_lit { GOLD } else { SLATE }));
}

fn node(at: Pos2) -> Rect {
    Rect::from_center_size(at, Vec2::splat(NODE))
}

/// What an action does and takes.
fn about(cx: &Cx, id: Id) -> Vec<String> {
    let content = Content::built_in();
    let ability = content.abilities.get(&id).into_iter();
    ability
        .flat_map(|it| [words::ability(cx, content, it).join(" "), words::price(cx, it)])
        .collect()
}

fn show_action(ui: &Ui, cx: &Cx, id: Id, at: Pos2) {
    let name = words::name(cx, "ability", &id);
    ui.painter().rect(node(at), 9, NAVY, (2.0, GOLD), StrokeKind::Inside);
    paint::icon(ui, cx, &words::icon(cx, &id), at, NODE - 10.0);
    Words::plain(&name, 13.0, WHITE)
        .within(ACTION_PITCH)
        .centre(ui, at - vec2(0.0, NODE / 2.0 + 11.0));
    let about = [about(cx, id), vec![say!(cx, "builder-innate")]].concat();
    let action = paint::describe_for(Sense::focusable_noninteractive(), ui, node(at), &name);
    let explain = |ui: &mut Ui| bench::tooltip(ui, &name, &about);
    if action.has_focus() {
        action.show_tooltip_ui(explain)
    } else {
        _ = action.on_hover_ui(explain)
    }
}

fn show_path(
    ui: &mut Ui,
    cx: &mut Cx,
    bench: &mut Bench,
    (id, path): (Id, &Path),
    at: Pos2,
    is_left: bool,
) {
    let names: Vec<_> = path.abilities.iter().map(|it| words::name(cx, "ability", it)).collect();
    let gift = say!(cx, "builder-path", actions = names.join(", "));
    let offer = Offer {
        edit: Edit::Path(id),
        label: words::name(cx, "path", &id),
        about: [gift]
            .into_iter()
            .chain(path.abilities.iter().flat_map(|it| about(cx, *it)))
            .collect(),
        is_taken: bench.build().path == Some(id),
    };
    show_offer(ui, cx, bench, &offer, (path.abilities.first().unwrap_or(&id), Path::COST), at);
    caption(ui, &offer, names.join(", "), at, is_left);
}

fn show_talent(
    ui: &mut Ui,
    cx: &mut Cx,
    bench: &mut Bench,
    talent: &Talent,
    at: Pos2,
    is_left: bool,
) {
    let offer = Offer {
        edit: Edit::Talent(talent.ability),
        label: words::name(cx, "ability", &talent.ability),
        about: about(cx, talent.ability),
        is_taken: bench.build().talents.contains(&talent.ability),
    };
    show_offer(ui, cx, bench, &offer, (&talent.ability, talent.cost.into()), at);
    if talent.level > bench.build().level {
        paint::icon(ui, cx, "icon/lock", node(at).min + Vec2::splat(4.0), 20.0);
    }
    caption(ui, &offer, say!(cx, "builder-talent", level = u8::from(talent.level)), at, is_left);
}

fn show_offer(
    ui: &mut Ui,
    cx: &mut Cx,
    bench: &mut Bench,
    offer: &Offer,
    (icon, price): (&Id, u32),
    at: Pos2,
) {
    ui.painter().rect_filled(node(at), 9, INK);
    let tint: Color32 = bench.tile(ui, cx, node(at), offer);
    cx.atlas.paint(ui.painter(), &words::icon(cx, icon), node(at).shrink(5.0), tint);
    bench::price_tag(ui, node(at), price, tint);
}

/// A node's name and a remark, on its outer side.
fn caption(ui: &Ui, offer: &Offer, remark: String, at: Pos2, is_left: bool) {
    let room =
        ui.max_rect().width() / 2.0 - (at.x - ui.max_rect().center().x).abs() - NODE / 2.0 - 4.0;
    let name = Words::bold(&offer.label, 13.0, if offer.is_taken { GOLD } else { WHITE });
    for (words, drop) in [(name, -9.0), (Words::plain(remark, 12.0, MIST), 8.0)] {
        let reach = NODE / 2.0 + 8.0;
        if is_left {
            words.within(room).right(ui, at + vec2(-reach, drop));
        } else {
            words.within(room).left(ui, at + vec2(reach, drop));
        }
    }
}
