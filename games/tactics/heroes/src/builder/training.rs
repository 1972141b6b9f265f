//! Class, attributes and skills.

use arena_screen::palette::{GOLD, INK, LIME, MIST, RED, SKY, WHITE};
use arena_screen::{Cx, widgets::Button};
use arena_tactics_rules::{Character, Content, Skill};
use arena_tactics_screens::{board::figure::Look, say, words};
use egui::{Color32, Rect, Ui, Vec2, pos2, vec2};
use strum::IntoEnumIterator;

use super::bench::{Bench, Offer};
use crate::paint::{self, Words};
use crate::{Edit, Trait};

const ROW: f32 = 27.0;
const ATTRIBUTE_ICONS: [&str; 4] = ["rage", "tumble", "book", "health"];

pub fn show(ui: &mut Ui, cx: &mut Cx, bench: &mut Bench) {
    paint::heading(ui, say!(cx, "builder-class"));
    show_classes(ui, cx, bench);
    paint::heading(ui, say!(cx, "builder-attributes"));
    for (index, icon) in ATTRIBUTE_ICONS.into_iter().enumerate() {
        show_trait(ui, cx, bench, Trait::Attribute(index), icon);
    }
    paint::heading(ui, say!(cx, "builder-skills"));
    for skill in Skill::iter() {
        show_trait(ui, cx, bench, Trait::Skill(skill), icon_of(skill));
    }
    ui.add_space(16.0);
    let width = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
    ui.horizontal(|ui| {
        for (edit, id) in [(Edit::Suggest, "builder-suggest"), (Edit::Complete, "builder-complete")]
        {
            let (label, about) = (say!(cx, id), vec![say!(cx, &format!("{id}.about"))]);
            let button = Button::new(&label).small().width(width);
            bench.button(ui, cx, button, &Offer { edit, label, about, is_taken: false });
        }
    });
}

fn show_classes(ui: &mut Ui, cx: &mut Cx, bench: &mut Bench) {
    let (content, row) = (Content::built_in(), paint::strip(ui, 72.0));
    let pitch = (row.width() + 4.0) / content.classes.len() as f32;
    for (index, &class) in content.classes.keys().enumerate() {
        let corner = row.min + vec2(index as f32 * pitch, 0.0);
        let rect = Rect::from_min_size(corner, Vec2::splat(pitch - 4.0));
        let (label, is_taken) = (words::name(cx, "class", &class), class == bench.build().class);
        let mut about =
            vec![say!(cx, &format!("class-{class}.about")), words::class(cx, content, class)];
        about.extend((!is_taken).then(|| say!(cx, "builder-class.about")));
        let caption = Words::plain(&label, 12.0, if is_taken { GOLD } else { MIST });
        caption.centre(ui, rect.center_bottom() + vec2(0.0, 10.0));
        bench.tile(ui, cx, rect, &Offer { edit: Edit::Class(class), label, about, is_taken });
        let own = Character { class, path: None, ..bench.build().clone() };
        let look = if is_taken { paint::look(&own) } else { Look::face(class) };
        let tint = if is_taken { Color32::WHITE } else { Color32::from_gray(190) };
        look.portrait(ui.painter(), cx, rect.shrink(3.0), tint);
    }
}

fn show_trait(ui: &mut Ui, cx: &mut Cx, bench: &mut Bench, what: Trait, icon: &str) {
    let (kind, id) = what.ids();
    let (row, name) = (paint::strip(ui, ROW), words::name(cx, kind, id));
    let (now, then) = (what.of(bench.build()), what.of(&bench.shown().build));
    let about = say!(cx, &format!("trait-{id}"));
    paint::icon(ui, cx, &words::icon(cx, icon), row.left_center() + vec2(11.0, 0.0), 22.0);
    let colour = if now > 0 { WHITE } else { MIST };
    Words::plain(&name, 14.0, colour).within(104.0).left(ui, row.left_center() + vec2(28.0, 0.0));
    let caption = row.with_max_x(row.right() - 88.0);
    paint::describe(ui, caption, &format!("{name} {now}")).on_hover_text(&about);
    show_pips(ui, caption.with_min_x(caption.right() - 64.0), what, now, then);
    Words::bold(now, 16.0, if now > 0 { GOLD } else { MIST })
        .centre(ui, row.right_center() - vec2(41.0, 0.0));

    for (sign, edit, inset) in [('−', Edit::Lower(what), 82.0), ('+', Edit::Raise(what), ROW)] {
        let rect = Rect::from_min_size(pos2(row.right() - inset, row.top()), Vec2::splat(ROW));
        let offer = Offer {
            edit,
            label: format!("{name} {sign}"),
            about: vec![about.clone()],
            is_taken: false,
        };
        let tint = bench.tile(ui, cx, rect, &offer);
        for bar in [vec2(11.0, 2.5)].into_iter().chain((sign == '+').then_some(vec2(2.5, 11.0))) {
            ui.painter().rect_filled(Rect::from_center_size(rect.center(), bar), 1, WHITE * tint);
        }
    }
}

/// One mark for each step that can be bought.
fn show_pips(ui: &Ui, rect: Rect, what: Trait, now: u8, then: u8) {
    let steps = what.range().skip(1);
    let pitch = rect.width() / steps.len() as f32;
    for (index, step) in steps.enumerate() {
        let colour = match (step <= now, step <= then) {
            (true, true) => SKY,
            (false, true) => LIME,
            (true, false) => RED,
            (false, false) => INK,
        };
        let corner = rect.left_center() + vec2(index as f32 * pitch, -5.0);
        ui.painter().rect_filled(Rect::from_min_size(corner, vec2(pitch - 2.0, 10.0)), 2, colour);
    }
}

fn icon_of(skill: Skill) -> &'static str {
    match skill {
        Skill::Blades => "longsword",
        Skill::Axes => "battle-axe",
        Skill::Maces => "mace",
        Skill::Polearms => "halberd",
        Skill::Bows => "longbow",
        Skill::Thrown => "throwing-knives",
        Skill::Shield => "kite-shield",
        Skill::Stealth => "hidden",
        Skill::Magic => "wand",
    }
}
