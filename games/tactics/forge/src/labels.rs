//! The words and icons of edits, charges and refusals.

use arena_screen::{Cx, Text, palette::SAND, theme};
use arena_tactics_rules::{Affects, Aim, Charge, Content, Effect, ForgeError, Item, Shape, Skill};
use arena_tactics_screens::{say, words};
use egui::Ui;

use crate::edit::{Change, Dial, Refusal, effects};

/// What a control is called, its sprite, and what it means.
pub struct Label {
    pub name: String,
    pub icon: String,
    pub about: Option<String>,
}

impl Label {
    /// From a message, and its attribute `about` if it has one.
    fn of(cx: &Cx, message: &str, icon: &str) -> Self {
        let about = Some(format!("{message}.about")).filter(|id| cx.text.has(id));
        let icon = if icon.contains('/') { icon.to_owned() } else { words::icon(cx, icon) };
        Self { name: cx.text.get(message), icon, about: about.map(|id| cx.text.get(&id)) }
    }
}

/// The title of a part of a column.
pub fn caption(ui: &mut Ui, text: impl Into<String>) {
    ui.label(theme::strong(text, 15.0, SAND));
}

pub fn dial(cx: &Cx, dial: Dial, item: &Item) -> Label {
    let of_effect = |index: usize| effects(item).get(index).copied().unwrap_or(Effect::Cleanse);
    let icon = match dial {
        Dial::Bonus(figure) => return bonus(cx, figure),
        Dial::Amount(index) => return effect(cx, of_effect(index)),
        Dial::Rounds(index) => {
            let Label { name, icon, .. } = effect(cx, of_effect(index));
            return Label { name: say!(cx, "forge-dial-rounds"), icon, about: Some(name) };
        }
        Dial::Damage => "dice",
        Dial::Points => "action-points",
        Dial::Range => "aimed-shot",
        Dial::Piercing => "piercing-shot",
        Dial::Ammunition => "volley",
        Dial::Accuracy => "accuracy",
        Dial::Spread => "forge/area",
        Dial::Block => "guard",
        Dial::Weight => "weight",
    };
    Label::of(cx, &format!("forge-dial-{}", <&str>::from(dial)), icon)
}

fn bonus(cx: &Cx, figure: &str) -> Label {
    let icon = match figure {
        "magic" => "wand",
        "ambush" => "deathblow",
        "stealth" => "hidden",
        other => other,
    };
    Label::of(cx, &format!("forge-bonus-{figure}"), icon)
}

pub fn choice(cx: &Cx, change: Change, item: &Item) -> Label {
    let (message, icon) = match change {
        Change::Lower(it) | Change::Raise(it) => return dial(cx, it, item),
        Change::Effect(it) => return effect(cx, it),
        Change::Look(look) => return Label::of(cx, &format!("item-{look}"), &look),
        Change::Group(it) => {
            return Label::of(cx, &format!("skill-{}", <&str>::from(it)), group(it));
        }
        Change::Hands => ("hands", "fists"),
        Change::Attack => ("attack", "attack"),
        Change::Aim(Aim::Enemy) => ("aim-enemy", "marked"),
        Change::Aim(Aim::Ally) => ("aim-ally", "roster"),
        Change::Aim(Aim::User) => ("aim-user", "human"),
        Change::Aim(Aim::Hex) => ("aim-hex", "forge/hex"),
        Change::Aim(Aim::Space) => ("aim-space", "walk"),
        Change::Aim(Aim::Anywhere) => ("aim-anywhere", "map"),
        Change::Shape(Shape::Hex) => ("shape-hex", "forge/hex"),
        Change::Shape(Shape::Line) => ("shape-line", "forge/line"),
        Change::Shape(Shape::Arc) => ("shape-arc", "forge/arc"),
        Change::Shape(Shape::Area(_)) => ("shape-area", "forge/area"),
        Change::Shape(Shape::Cone(_)) => ("shape-cone", "forge/cone"),
        Change::Affects(Affects::Enemies) => ("affects-enemies", "skull"),
        Change::Affects(Affects::Allies) => ("affects-allies", "flag"),
        Change::Affects(Affects::Everyone) => ("affects-everyone", "warning"),
    };
    Label::of(cx, &format!("forge-{message}"), icon)
}

fn group(group: Skill) -> &'static str {
    match group {
        Skill::Axes => "battle-axe",
        Skill::Maces => "mace",
        Skill::Polearms => "halberd",
        Skill::Bows => "longbow",
        Skill::Thrown => "throwing-knives",
        _ => "longsword",
    }
}

fn effect(cx: &Cx, effect: Effect) -> Label {
    let own = |name: &str, icon| Label::of(cx, &format!("forge-effect-{name}"), icon);
    let label = match effect {
        Effect::Heal(_) => own("heal", "heal"),
        Effect::Mana(_) => own("mana", "mana"),
        Effect::Cleanse => own("cleanse", "renewal"),
        Effect::Push(_) => own("push", "repel"),
        Effect::Move => own("move", "leap"),
        Effect::Reveal { .. } => own("reveal", "eye"),
        Effect::Status { status, .. } => Label::of(cx, &format!("status-{status}"), &status),
        Effect::Conjure { terrain, .. } => {
            let has_icon = cx.atlas.has(&format!("icon/{terrain}"));
            Label::of(
                cx,
                &format!("terrain-{terrain}"),
                if has_icon { &terrain } else { "smoke-bomb" },
            )
        }
    };
    Label { about: Some(words::effect(cx, Content::built_in(), effect)), ..label }
}

pub fn charge(cx: &Cx, charge: Charge) -> String {
    match charge {
        Charge::Bonus(figure) => bonus(cx, figure).name,
        other => words::variant(cx, "forge-charge", other),
    }
}

pub fn refusal(cx: &Cx, refusal: &Refusal) -> String {
    match refusal {
        Refusal::Least => say!(cx, "forge-least"),
        Refusal::Most => say!(cx, "forge-most"),
        Refusal::Illegal(why) => fault(&cx.text, why),
    }
}

pub fn fault(text: &Text, fault: &ForgeError) -> String {
    text.get(&format!("forge-fault-{}", <&str>::from(fault)))
}
