//! Advice that teaches the first battle, one step at a time.

use std::collections::BTreeSet;

use arena_screen::Cx;
use arena_screen::palette::GOLD;
use arena_screen::widgets::{self, Button};
use arena_tactics_rules::{Action, Using, View};
use egui::{Align2, RichText, Ui, vec2};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::hud::{self, overview, pin};
use crate::keys;

/// In the order of their urgency.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Hint {
    Deploy,
    Walk,
    Attack,
    Abilities,
    Team,
    Parting,
    Facing,
    Fog,
    LastSeen,
}

/// Which hints the player has had.
#[derive(Default)]
pub struct Hints {
    learnt: BTreeSet<Hint>,
}

impl Hint {
    fn applies(self, view: &View) -> bool {
        let (turn, side) = (view.turn(), view.turn().side);
        let in_contact = view.enemies_of(side).next().is_some();
        let held = |own: &arena_tactics_rules::Unit| {
            view.enemies_of(side).any(|it| view.threatens(it, own.hex))
        };
        match self {
            _ if turn.is_deployment() => self == Self::Deploy,
            Self::Deploy => false,
            Self::Walk | Self::Team => turn.round == 1,
            Self::Attack | Self::Abilities => in_contact && turn.round <= 4,
            Self::Parting => view.units_of(side).any(held),
            Self::Fog if view.level().hill().is_empty() => false,
            Self::Fog => !in_contact && (2..=4).contains(&turn.round),
            Self::LastSeen => view.sightings().next().is_some(),
            Self::Facing => (2..=4).contains(&turn.round),
        }
    }

    fn is_followed_by(self, action: Action) -> bool {
        match (self, action) {
            (Self::Walk, Action::Walk { .. }) => true,
            (Self::Attack, Action::Use { using, .. }) => using == Using::Weapon,
            (Self::Abilities, Action::Use { using, .. }) => using != Using::Weapon,
            (Self::Facing, Action::Turn { .. } | Action::Guard { .. }) => true,
            _ => false,
        }
    }
}

impl Hints {
    fn current(&self, view: &View) -> Option<Hint> {
        // A map whose characters speak teaches in its own words.
        let triggers = &view.level().map().script.triggers;
        let is_silent = triggers.iter().all(|trigger| trigger.lines.is_empty());
        Hint::iter()
            .filter(|_| is_silent)
            .find(|hint| !self.learnt.contains(hint) && hint.applies(view))
    }

    /// Retires the hints that `action` follows, and the one that was showing as a turn ends.
    pub fn note(&mut self, view: &View, action: Action) {
        self.learnt.extend(self.current(view).filter(|_| action == Action::End));
        if !view.turn().is_deployment() {
            self.learnt.extend(Hint::iter().filter(|hint| hint.is_followed_by(action)));
        }
    }

    pub fn to_show(&self, cx: &Cx, view: &View) -> Option<Hint> {
        self.current(view).filter(|_| cx.options.hints)
    }

    /// Says whether a hint was dismissed.
    pub fn show(&mut self, ui: &Ui, cx: &mut Cx, view: &View) -> bool {
        let Some(hint) = self.to_show(cx, view) else { return false };
        let [next, face, guard] =
            [keys::NEXT_UNIT, keys::FACE, keys::GUARD].map(|it| cx.key_name(it));
        let id = format!("hint-{}", <&str>::from(hint));
        let text = say!(cx, &id, next = next, face = face, guard = guard);
        let width = ui.max_rect().width() - 2.0 * hud::COLUMN - 230.0;
        pin(ui, "hint", Align2::CENTER_TOP, vec2(0.0, overview::BAR), |ui| {
            hud::frame().stroke((1.5, GOLD)).show(ui, |ui| {
                ui.horizontal(|ui| {
                    widgets::icon(ui, cx, "icon/hint", 36.0);
                    ui.vertical(|ui| {
                        ui.set_width(width.min(520.0));
                        ui.label(RichText::new(text).size(14.0));
                    });
                    if Button::new(say!(cx, "hint-done")).small().show(ui, cx).clicked() {
                        self.learnt.insert(hint);
                    }
                });
            });
        });
        self.learnt.contains(&hint)
    }
}
