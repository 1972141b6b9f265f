//! From clicks and keys to actions.

use arena_hex::{Direction, Hex};
use arena_screen::Cx;
use arena_tactics_rules::{Action, Aim, Side, Unit, UnitId, View};

use super::intent::{Intent, Tool, could_attack};
use super::{Battle, Dialog};
use crate::theatre::Pointer;
use crate::{Help, board, keys, words};

/// What a button, key or click asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Select(UnitId),
    NextUnit,
    Take(Tool),
    Act(Action),
    EndTurn,
    Cancel,
    OpenPack,
    OpenMenu,
    OpenHelp,
    ToggleLog,
}

/// How far the player has got with an order.
#[derive(Default)]
pub struct Orders {
    pub selected: Option<UnitId>,
    pub tool: Tool,
    /// The hex that the keyboard or a finger points at, until the mouse moves.
    pub cursor: Option<Hex>,
    errand: Option<Errand>,
    /// The unit of each action this turn, so that undoing one goes back to its unit.
    actors: Vec<UnitId>,
    /// Whether an action has been played since the selection was last looked over.
    is_stale: bool,
}

/// A walk that has been ordered, and the attack that it is for, if any.
struct Errand {
    walker: Unit,
    goal: Hex,
    attack: Option<Action>,
    known: Vec<UnitId>,
}

impl Errand {
    fn has_shown_someone(&self, view: &View) -> bool {
        view.units().iter().any(|unit| !self.known.contains(&unit.id))
    }

    /// Whether some of it was left undone because an enemy came into sight.
    fn was_startled(&self, view: &View) -> bool {
        let is_undone = |walker: &Unit| walker.hex != self.goal || self.attack.is_some();
        self.has_shown_someone(view) && view.unit(self.walker.id).is_some_and(is_undone)
    }

    /// The attack, unless the walk was cut short, hurt the walker or showed someone new.
    fn attack(&self, view: &View) -> Option<Action> {
        let walker = view.unit(self.walker.id)?;
        let as_planned = (walker.hex, walker.health) == (self.goal, self.walker.health)
            && !self.has_shown_someone(view);
        self.attack.filter(|attack| as_planned && view.check(attack).is_ok())
    }
}

impl Orders {
    fn note(&mut self, action: Action) {
        match action {
            Action::End => *self = Self::default(),
            Action::Undo => self.selected = self.actors.pop().or(self.selected),
            _ => self.actors.extend(action.unit()),
        }
    }

    pub fn is_settled(&self) -> bool {
        self.selected.is_some() && !self.is_stale
    }
}

impl Battle {
    pub(super) fn act(&mut self, action: Action, cx: &mut Cx) {
        let seat = &mut self.seats[self.showing];
        match self.table.act(action) {
            Ok(()) => {
                seat.hints.note(seat.theatre.view(), action);
                self.orders.note(action);
            }
            Err(refusal) => {
                cx.sound.play("refuse");
                cx.notify(words::refusal(cx, refusal));
            }
        }
        (self.orders.tool, self.orders.is_stale) = (Tool::Hand, true);
        self.catch_up();
    }

    pub(super) fn obey(&mut self, command: Command, cx: &mut Cx) {
        match command {
            Command::OpenMenu => self.dialog = Some(Dialog::Menu),
            Command::OpenHelp => cx.push(Help::default()),
            Command::ToggleLog => self.shows_log = !self.shows_log,
            Command::Cancel if self.orders.tool != Tool::Hand => self.orders.tool = Tool::Hand,
            Command::Cancel => self.dialog = Some(Dialog::Menu),
            Command::Select(unit) => self.select(unit, cx),
            Command::NextUnit => self.next_unit().into_iter().for_each(|it| self.select(it, cx)),
            _ if self.commander().is_none() => self.hurry(),
            Command::Take(tool) => self.take(tool, cx),
            Command::Act(action) => self.act(action, cx),
            Command::OpenPack => self.dialog = Some(Dialog::Pack),
            Command::EndTurn => self.end_turn(cx),
        }
    }

    /// Does what a click on the board means.
    pub(super) fn click(&mut self, intent: Intent, cx: &mut Cx) {
        let Some(walker) = self.selected_unit().cloned() else { return };
        match (&intent, &intent.actions(walker.id)[..]) {
            (Intent::Select(other), _) => self.select(*other, cx),
            (Intent::StartFacing, _) => self.take(Tool::Face, cx),
            (Intent::Refused(_), _) => cx.sound.play("refuse"),
            (_, &[walk @ Action::Walk { to, .. }, ref rest @ ..]) => {
                let known = self.view().units().iter().map(|unit| unit.id).collect();
                let attack = rest.first().copied();
                self.orders.errand = Some(Errand { walker, goal: to, attack, known });
                self.act(walk, cx);
            }
            (_, actions) => actions.iter().for_each(|action| self.act(*action, cx)),
        }
    }

    /// With the board still: finishes a two-part order, or sees that a useful unit is selected.
    pub(super) fn keep_orders_going(&mut self, side: Side, cx: &mut Cx) {
        if let Some(errand) = self.orders.errand.take() {
            if let Some(attack) = errand.attack(self.view()) {
                return self.act(attack, cx);
            } else if errand.was_startled(self.view()) {
                cx.notify(say!(cx, "walk-startled", name = &*errand.walker.name));
            }
        }
        let is_stale = std::mem::take(&mut self.orders.is_stale);
        let next = match self.selected_unit().filter(|unit| unit.id.side() == side) {
            None => self.view().units_of(side).next().map(|unit| unit.id),
            Some(unit) if is_stale && unit.points() == 0 && self.dialog.is_none() => {
                self.next_unit()
            }
            Some(_) => None,
        };
        next.into_iter().for_each(|unit| self.select(unit, cx));
    }

    /// A finger's first tap on a hex only points at it, so that the odds can be read before the
    /// second. Choosing a unit commits to nothing, and takes one.
    pub(super) fn is_only_pointing(&self, pointer: Pointer) -> bool {
        let chooses = |hex| {
            let intent = |unit| Intent::of(self.view(), unit, self.orders.tool, hex);
            matches!(self.selected_unit().map(intent), Some(Intent::Select(_)))
        };
        pointer.is_finger && pointer.hex != self.orders.cursor && !pointer.hex.is_some_and(chooses)
    }

    /// The hex that the player points at, by mouse, finger or keyboard.
    pub(super) fn point(&mut self, pointer: Pointer, cx: &Cx) -> Option<Hex> {
        if pointer.clicked && self.is_only_pointing(pointer) {
            self.orders.cursor = pointer.hex;
        } else if pointer.clicked || pointer.moved && !pointer.is_finger {
            (self.orders.cursor, self.is_mouse_in_use) = (None, true);
        }
        let pressed =
            [keys::UP, keys::DOWN, keys::LEFT, keys::RIGHT].map(|key| cx.controls.pressed(key));
        let start = self.orders.cursor.or(self.selected_unit().map(|unit| unit.hex));
        if let Some(hex) = start.filter(|_| pressed.contains(&true)) {
            let moved = match pressed {
                [true, ..] => hex.step(Direction::Up),
                [_, true, ..] => hex.step(Direction::Down),
                [.., left, _] => Hex::from_cell(hex.x() + if left { -1 } else { 1 }, hex.row()),
            };
            let moved = board::nearest_on(self.view().level().map().size(), moved);
            (self.orders.cursor, self.is_mouse_in_use) = (Some(moved), false);
            self.theatre_mut().keep_in_view(moved);
        }
        self.orders.cursor.or(pointer.hex.filter(|_| self.is_mouse_in_use))
    }

    fn select(&mut self, unit: UnitId, cx: &mut Cx) {
        let Some(hex) = self.view().unit(unit).map(|unit| unit.hex) else { return };
        cx.sound.play("select");
        (self.orders.selected, self.orders.tool, self.orders.cursor) =
            (Some(unit), Tool::Hand, None);
        self.theatre_mut().keep_in_view(hex);
    }

    /// The next of the side's units that has points left.
    fn next_unit(&self) -> Option<UnitId> {
        let current = self.orders.selected?;
        let ready = self.view().units_of(current.side()).filter(|unit| unit.points() > 0);
        ready.map(|unit| unit.id).min_by_key(|id| (*id <= current, *id))
    }

    /// Takes up a tool or puts it down. What can only be aimed at its user is simply used.
    fn take(&mut self, tool: Tool, cx: &mut Cx) {
        let on_self =
            |using| self.view().content().ability(using).is_some_and(|it| it.aim == Aim::User);
        match (tool, self.selected_unit()) {
            (Tool::Aim(using), Some(unit)) if on_self(using) => {
                self.act(Action::Use { unit: unit.id, using, aim: unit.hex }, cx);
            }
            _ => self.orders.tool = if self.orders.tool == tool { Tool::Hand } else { tool },
        }
    }

    /// Asks first if a unit could still attack, and selects it in case the answer is no.
    fn end_turn(&mut self, cx: &mut Cx) {
        let view = self.view();
        let idle = view.units_of(view.turn().side).find(|unit| could_attack(view, unit));
        match idle.map(|unit| unit.id) {
            Some(idle) => {
                self.select(idle, cx);
                self.dialog = Some(Dialog::ConfirmEnd);
            }
            None => self.act(Action::End, cx),
        }
    }
}
