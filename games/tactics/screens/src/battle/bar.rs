//! The buttons of a battle: the team, the action bar and the end of the turn.

use arena_screen::palette::{GOLD, INK, SKY, WHITE};
use arena_screen::widgets::{Button, IconButton, Meter};
use arena_screen::{Control, Cx, theme};
use arena_tactics_rules::{Ability, Action, Side, Unit, UnitId, Using, View, cost};
use egui::{
    Align2, Color32, Rect, Response, RichText, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::Command;
use super::intent::Tool;
use crate::board::{figure::Look, marks};
use crate::hud::{self, GAP, card, pin, small};
use crate::theatre::health_colour;
use crate::{keys, words};

/// The width of the buttons in the bottom right corner.
const CORNER: f32 = 214.0;
const LARGEST_SLOT: f32 = 58.0;
const SLOT_GAP: f32 = 5.0;

/// One button of the action bar.
struct Slot {
    icon: String,
    title: String,
    key: Option<Control>,
    points: Option<u8>,
    refusal: Option<String>,
    command: Command,
}

/// Shows the selected unit's actions. Gives what was pressed, and what the mouse is over.
pub fn actions(
    ui: &Ui,
    cx: &mut Cx,
    view: &View,
    unit: &Unit,
    tool: Tool,
) -> (Option<Command>, Option<Using>) {
    let slots = slots(cx, view, unit);
    let (left, right) = (card::WIDTH + 2.0 * GAP, CORNER + 2.0 * GAP);
    let room = ui.max_rect().width() - left - right - 21.0;
    let side = ((room + SLOT_GAP) / slots.len() as f32 - SLOT_GAP).min(LARGEST_SLOT);
    let indent = left - GAP + (room - slots.len() as f32 * (side + SLOT_GAP) + SLOT_GAP) / 2.0;
    let (mut pressed, mut hovered) = (None, None);
    pin(ui, "actions", Align2::LEFT_BOTTOM, vec2(indent, 0.0), |ui| {
        hud::frame().show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = SLOT_GAP;
            ui.horizontal(|ui| {
                for slot in slots {
                    let response = slot
                        .button(side, tool)
                        .details(details(cx, view, unit, slot.command))
                        .show(ui, cx);
                    if let Command::Take(Tool::Aim(using)) = slot.command
                        && let rounds @ 1.. = view.cooldown(unit, using)
                    {
                        marks::outlined(
                            ui.painter(),
                            response.rect.center(),
                            &rounds.to_string(),
                            26.0,
                            WHITE,
                        );
                    }
                    if response.clicked() || slot.key.is_some_and(|key| cx.controls.pressed(key)) {
                        pressed =
                            slot.refusal.clone().map_or(Some(slot.command), |why| refuse(cx, why));
                    }
                    if let (Command::Take(Tool::Aim(using)), true) =
                        (slot.command, response.contains_pointer())
                    {
                        hovered = Some(using);
                    }
                }
            });
        });
    });
    (pressed, hovered)
}

fn refuse(cx: &mut Cx, why: String) -> Option<Command> {
    cx.sound.play("refuse");
    cx.notify(why);
    None
}

impl Slot {
    fn button(&self, side: f32, tool: Tool) -> IconButton {
        let mut button = IconButton::new(&self.icon, &self.title).size(side);
        if let Some(key) = self.key {
            button = button.hotkey(key);
        }
        if let Some(points) = self.points {
            button = button.badge(points);
        }
        button.selected(self.command == Command::Take(tool)).disabled_because(self.refusal.clone())
    }
}

fn slots(cx: &Cx, view: &View, unit: &Unit) -> Vec<Slot> {
    let (id, deploying) = (unit.id, view.turn().is_deployment());
    let why_not = |action| view.check(&action).err().map(|why| words::refusal(cx, why));
    let basic = |icon: &str, title, key, points, refusal, command| Slot {
        icon: format!("icon/{icon}"),
        title: say!(cx, title),
        key: Some(key),
        points,
        refusal,
        command,
    };
    let aimed = view.repertoire(unit).into_iter().enumerate();
    let mut slots: Vec<_> =
        aimed.map(|(index, using)| aimed_slot(cx, view, unit, using, index)).collect();

    let turn = Action::Turn { unit: id, facing: unit.facing.opposite() };
    let price = (!deploying).then_some(cost::TURN);
    slots.push(basic("turn", "face", keys::FACE, price, why_not(turn), Command::Take(Tool::Face)));
    let guard = Action::Guard { unit: id };
    let price = Some(unit.points()).filter(|_| view.check(&guard).is_ok());
    slots.push(basic("guard", "guard", keys::GUARD, price, why_not(guard), Command::Act(guard)));
    slots.push(basic("pack", "pack", keys::PACK, None, None, Command::OpenPack));

    let is_relic = |item| view.content().is_relic(item);
    if let Some((from, item)) = view.items_near(unit).min_by_key(|(_, item)| !is_relic(*item)) {
        let take = Action::PickUp { unit: id, item, from };
        let (key, price) = (keys::TAKE_RELIC, Some(cost::PICK_UP));
        let mut slot = basic("relic", "take-relic", key, price, why_not(take), Command::Act(take));
        if !is_relic(item) {
            let name = words::item_name(cx, view.content(), item);
            (slot.icon, slot.title) = ("icon/pick-up".into(), say!(cx, "take-item", name = name));
        }
        slots.push(slot);
    }
    slots
}

fn aimed_slot(cx: &Cx, view: &View, unit: &Unit, using: Using, index: usize) -> Slot {
    let refusal = match (view.readiness(unit, using), view.cooldown(unit, using)) {
        _ if view.turn().is_deployment() => Some(say!(cx, "refusal-still-deploying")),
        (_, rounds @ 1..) => Some(say!(cx, "ready-in", rounds = rounds)),
        (readiness, _) => readiness.err().map(|why| words::refusal(cx, why)),
    };
    Slot {
        icon: words::icon(cx, &words::used_look(view.content(), unit, using)),
        title: words::used_name(cx, view.content(), unit, using),
        key: keys::SLOTS.get(index).copied(),
        points: view.terms(unit, using).ok().map(|terms| terms.points),
        refusal,
        command: Command::Take(Tool::Aim(using)),
    }
}

/// What a button does.
pub fn details(cx: &Cx, view: &View, unit: &Unit, command: Command) -> Vec<RichText> {
    let plain = |text| small(text).size(14.0).color(WHITE);
    vec![plain(match command {
        Command::Take(Tool::Aim(Using::Weapon)) => {
            words::weapon(cx, view.content().weapon(unit.worn.weapon))
        }
        Command::Take(Tool::Aim(using)) => {
            let Ok(terms) = view.terms(unit, using) else { return Vec::new() };
            let points = say!(cx, "about-points", points = terms.points);
            let ability =
                Ability { effects: view.effects(unit, terms.ability), ..terms.ability.clone() };
            return vec![
                small(words::terms(cx, terms.ability, points, terms.range)).color(SKY),
                plain(words::ability(cx, view.content(), &ability).join("\n")),
            ];
        }
        Command::Take(_) => say!(cx, "face-about"),
        Command::Act(Action::Guard { .. }) => say!(cx, "guard-about"),
        Command::Act(Action::PickUp { item, .. }) => {
            let item = view.content().items.get(&item);
            item.map(|item| words::item(cx, view.content(), item)).unwrap_or_default()
        }
        _ => say!(cx, "pack-about"),
    })]
}

/// Undo, and the button that ends the turn. It turns gold once there is little else to do.
pub fn ending(ui: &Ui, cx: &mut Cx, view: &View) -> Option<Command> {
    let deploying = view.turn().is_deployment();
    let can_act = |unit: &Unit| view.readiness(unit, Using::Weapon).is_ok();
    let is_done = deploying || !view.units_of(view.turn().side).any(can_act);
    pin(ui, "ending", Align2::RIGHT_BOTTOM, Vec2::ZERO, |ui| {
        let row = ui.horizontal(|ui| {
            let mut undo = false;
            if !deploying {
                let refusal = view.check(&Action::Undo).err().map(|why| words::refusal(cx, why));
                let button =
                    IconButton::new("icon/undo", say!(cx, "undo")).size(52.0).hotkey(keys::UNDO);
                undo = button.disabled_because(refusal).show(ui, cx).clicked();
            }
            let label = if deploying { say!(cx, "begin-battle") } else { say!(cx, "end-turn") };
            let button = Button::new(label).width(if deploying { CORNER } else { CORNER - 58.0 });
            let button = if is_done { button.primary() } else { button };
            (undo, button.hotkey(keys::END_TURN).show(ui, cx).clicked())
        });
        let (undo, end) = row.inner;
        let undo = (undo || cx.controls.pressed(keys::UNDO)).then_some(Command::Act(Action::Undo));
        undo.or((end || cx.controls.pressed(keys::END_TURN)).then_some(Command::EndTurn))
    })
}

/// The menu, the help and a side's units, down the left of the screen.
pub fn team(
    ui: &Ui,
    cx: &mut Cx,
    view: &View,
    side: Option<Side>,
    selected: Option<UnitId>,
) -> Option<Command> {
    let mut command = None;
    pin(ui, "team", Align2::LEFT_TOP, Vec2::ZERO, |ui| {
        ui.horizontal(|ui| {
            let buttons = [
                ("icon/menu", "menu", Command::OpenMenu),
                ("icon/book", "how-to-play", Command::OpenHelp),
            ];
            for (icon, label, pressed) in buttons {
                if IconButton::new(icon, say!(cx, label)).size(42.0).show(ui, cx).clicked() {
                    command = Some(pressed);
                }
            }
        });
    });
    let side = side?;
    let size =
        ((ui.max_rect().height() - 330.0) / view.units_of(side).count() as f32 - 14.0).min(56.0);
    pin(ui, "roster", Align2::LEFT_TOP, vec2(0.0, 52.0), |ui| {
        for unit in view.units_of(side) {
            if member(ui, cx, view, unit, size, selected == Some(unit.id)).clicked() {
                command = Some(Command::Select(unit.id));
            }
        }
    });
    command
}

fn member(ui: &mut Ui, cx: &Cx, view: &View, unit: &Unit, size: f32, selected: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(size, size + 10.0), Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, selected, &*unit.name));
    let (face, bar) = rect.split_top_bottom_at_y(rect.top() + size);
    let tint = if unit.points() == 0 { Color32::from_gray(130) } else { Color32::WHITE };
    let painter = ui.painter();
    Look::of(unit, view.level()).portrait(painter, cx, face, tint);
    if selected || response.hovered() {
        painter.rect_stroke(
            face,
            size / 7.0,
            (2.5, if selected { GOLD } else { WHITE }),
            StrokeKind::Middle,
        );
    }
    let health = Meter::new("", unit.health.into(), unit.figures.health.into());
    health.colour(health_colour(unit)).paint(painter, bar.shrink2(vec2(1.0, 1.0)));
    if unit.points() > 0 && !view.turn().is_deployment() {
        let badge = Rect::from_center_size(face.right_bottom() - vec2(4.0, 10.0), vec2(22.0, 18.0));
        painter.rect(badge, 9, GOLD, (1.5, INK), StrokeKind::Outside);
        painter.text(badge.center(), Align2::CENTER_CENTER, unit.points(), theme::bold(13.0), INK);
    }
    response
}
