//! What each event looks and sounds like.

use arena_hex::Hex;
use arena_screen::Cx;
use arena_screen::palette::{GOLD, LIME, MIST, ORANGE, RED, SKY, VIOLET, WHITE};
use arena_tactics_rules::{
    Ability, Blow, DefenceKind, Effect, Event, Gait, Handling, Id, Means, Occasion, Shape, Skill,
    Stance, Turn, Unit, UnitId, Using, Verdict, Viewer,
};
use egui::Color32;

use super::beat::{Beat, Motion, Shot};
use super::{Theatre, lines_of};
use crate::board::{Banner, centre, side_colour};
use crate::words;

const SMALL: f32 = 17.0;
const LARGE: f32 = 27.0;
const HARM: Color32 = Color32::from_rgb(255, 120, 105);

impl Theatre {
    /// Starts an event's sound and flourishes, and gives the animation to wait for, if it has one.
    /// The view has not taken the event in yet.
    pub(super) fn cue(&mut self, event: &Event, cx: &mut Cx) -> Option<Beat> {
        match *event {
            Event::TurnBegan(turn) => self.cue_turn(turn, cx),
            Event::Appeared(ref unit) => self.cue_appearance(unit, cx),
            Event::Restored(_) => sound(cx, "undo"),
            Event::Moved { unit, to, gait, .. } => self.cue_move(unit, to, gait, cx),
            Event::Turned { .. } => sound(cx, "turn"),
            Event::Used { unit, using, aim, occasion } => {
                self.cue_use(unit, using, aim, occasion, cx)
            }
            Event::Struck(ref blow) => self.cue_blow(blow, cx),
            Event::Hurt { unit, amount, status, .. } => self.cue_wound(unit, amount, status, cx),
            Event::Healed { unit, amount, .. } => {
                self.flourishes.scatter("fx/sparkle", self.hex_of(unit)?, LIME);
                self.remark(unit, words::signed(amount), LARGE, LIME, "heal", cx)
            }
            Event::Fell(unit) => {
                cx.sound.play("fall");
                self.flourishes.scatter("fx/puff", self.hex_of(unit)?, MIST);
                Motion::Topple(self.view.unit(unit)?.clone().into()).lasting(34)
            }
            Event::Affected { unit, status, .. } => {
                let harmful = self.view.content().statuses.get(&status)?.harmful;
                let colour = if harmful { ORANGE } else { SKY };
                self.remark(unit, words::name(cx, "status", &status), SMALL, colour, "status", cx)
            }
            Event::Stood { unit, stance: Stance::Guarding } => {
                self.remark(unit, say!(cx, "float-guarding"), SMALL, SKY, "guard", cx)
            }
            Event::Handled { unit, handling, item } => {
                let sound = match handling {
                    Handling::PickUp => "pick-up",
                    Handling::Drop => "drop",
                    Handling::Equip => "equip",
                };
                self.remark(
                    unit,
                    words::item_name(cx, self.view.content(), item),
                    SMALL,
                    WHITE,
                    sound,
                    cx,
                )
            }
            Event::Conjured { hex, .. } => {
                self.flourishes.scatter("fx/puff", hex, WHITE);
                Motion::Pause.lasting(2)
            }
            Event::Sprung(_) => {
                self.speech.add(lines_of(self.view.level(), event));
                self.speech.line().and_then(|_| sound(cx, "reveal"))
            }
            Event::Lit(_) => sound(cx, "reveal"),
            Event::Scored { .. } | Event::Defeated(_) => self.cue_news(event, cx),
            Event::Ended(_) => Motion::Pause.lasting(45),
            _ => None,
        }
    }

    /// Shows what comes of an animation that has ended.
    pub(super) fn land(&mut self, beat: Beat, cx: &mut Cx) {
        let Motion::Loose { shot, bursts, .. } = beat.motion else { return };
        for hex in &bursts {
            self.flourishes.flash("fx/glow", *hex, 0.0, shot.colour);
            self.flourishes.scatter("fx/sparkle", *hex, shot.colour);
        }
        if bursts.len() > 1 && shot.missile.is_some() {
            self.camera.shake(4.0, &cx.options);
        }
    }

    fn hex_of(&self, unit: UnitId) -> Option<Hex> {
        Some(self.view.unit(unit)?.hex)
    }

    fn remark(
        &mut self,
        unit: UnitId,
        text: String,
        size: f32,
        colour: Color32,
        sound: &str,
        cx: &mut Cx,
    ) -> Option<Beat> {
        cx.sound.play(sound);
        self.flourishes.say(text, self.hex_of(unit)?, size, colour);
        Motion::Pause.lasting(12)
    }

    fn cue_turn(&mut self, turn: Turn, cx: &mut Cx) -> Option<Beat> {
        if turn.is_deployment() {
            return None;
        }
        if self.view.viewer() != Viewer::Omniscient && self.view.is_privy_to(turn.side) {
            cx.sound.play("your-turn");
            self.frame_the_fight();
        }
        let banner = Banner::of(self.view.level(), turn.side);
        // Monsters that are all out of sight may well do nothing that is worth the wait.
        if banner == Banner::Monsters && self.view.units_of(turn.side).next().is_none() {
            return None;
        }
        self.flourishes.proclaim(words::turn(cx, self.view.level(), banner), side_colour(banner));
        Motion::Pause.lasting(36)
    }

    fn cue_news(&mut self, event: &Event, cx: &mut Cx) -> Option<Beat> {
        let text = crate::hud::log::headline(cx, &self.view, event)?;
        cx.sound.play("score");
        self.flourishes.proclaim(text, GOLD);
        Motion::Pause.lasting(50)
    }

    fn cue_appearance(&mut self, unit: &Unit, cx: &mut Cx) -> Option<Beat> {
        if self.view.is_privy_to(unit.id.side()) || self.view.outcome().is_some() {
            return None;
        }
        // An enemy that is still where it was last seen is no surprise.
        if self.view.last_known(unit.id).is_some_and(|known| known.hex == unit.hex) {
            return Motion::Arrive(unit.id).lasting(5);
        }
        self.flourishes.say("!".to_owned(), unit.hex, 34.0, GOLD);
        // A horde comes into sight as one.
        if matches!(self.waiting.front(), Some(Event::Appeared(_))) {
            return Motion::Arrive(unit.id).lasting(4);
        }
        cx.sound.play("spotted");
        self.keep_in_view(unit.hex);
        Motion::Arrive(unit.id).lasting(18)
    }

    fn cue_move(&mut self, unit: UnitId, to: Hex, gait: Gait, cx: &mut Cx) -> Option<Beat> {
        let (sound, ticks) = match gait {
            Gait::Placed => ("step", 8),
            Gait::Step => ("step", 10),
            Gait::Leap => ("swing", 26),
            Gait::Pushed => ("push", 10),
        };
        cx.sound.play(sound);
        self.keep_in_view(to);
        Motion::Travel { unit, from: self.hex_of(unit)?, gait }.lasting(ticks)
    }

    fn cue_use(
        &mut self,
        id: UnitId,
        using: Using,
        aim: Hex,
        occasion: Occasion,
        cx: &mut Cx,
    ) -> Option<Beat> {
        let unit = self.view.unit(id)?.clone();
        let caption = match occasion {
            Occasion::Guard => Some(say!(cx, "float-guard")),
            Occasion::Parting => Some(say!(cx, "float-parting")),
            Occasion::Order => (using != Using::Weapon)
                .then(|| words::used_name(cx, self.view.content(), &unit, using)),
        };
        caption.into_iter().for_each(|it| self.flourishes.say(it, unit.hex, SMALL, GOLD));
        self.keep_in_view(aim);

        let ability = self.view.content().ability(using)?;
        let weapon = self.view.content().weapon(unit.worn.weapon);
        if ability.uses_weapon() && !weapon.is_missile() {
            cx.sound.play("swing");
            if ability.shape != Shape::Hex {
                for hex in
                    self.view.covered(&unit, ability, aim).into_iter().filter(|it| *it != unit.hex)
                {
                    let turn = (centre(hex) - centre(unit.hex)).rot90().angle();
                    self.flourishes.flash("fx/slash", hex, turn, MIST);
                }
            }
            return Motion::Lunge { unit: id, at: aim }.lasting(18);
        }
        let shot =
            shot_of(ability, weapon.group, &words::used_look(self.view.content(), &unit, using));
        let plain_shot = ability.uses_weapon() && ability.shape == Shape::Hex;
        let bursts = if plain_shot { Vec::new() } else { self.view.covered(&unit, ability, aim) };
        let flight = shot.missile.map_or(6, |_| 3 * unit.hex.distance(aim).min(10));
        cx.sound.play(shot.sound);
        Motion::Loose { unit: id, from: unit.hex, at: aim, shot, bursts }.lasting(16 + flight)
    }

    fn cue_blow(&mut self, blow: &Blow, cx: &mut Cx) -> Option<Beat> {
        let (from, at) = (self.hex_of(blow.attacker)?, self.hex_of(blow.target)?);
        let outcome = match (blow.verdict, blow.defence) {
            (Verdict::Hit(_), _) => {
                self.flourishes.flash("fx/slash", at, (centre(at) - centre(from)).angle(), WHITE);
                return None;
            }
            (Verdict::Critical(_), _) => {
                cx.sound.play("critical");
                self.flourishes.flash("fx/burst", at, 0.0, GOLD);
                self.flourishes.say(say!(cx, "float-critical"), at, SMALL, GOLD);
                return None;
            }
            (Verdict::Missed, _) | (_, None) => "miss",
            (Verdict::Defended, Some((kind, _))) => {
                if kind != DefenceKind::Dodge {
                    self.flourishes.scatter("fx/sparkle", at, WHITE);
                }
                kind.into()
            }
        };
        cx.sound.play(outcome);
        self.flourishes.say(words::name(cx, "float", outcome), at, 20.0, WHITE);
        Motion::Sidestep(blow.target).lasting(22)
    }

    fn cue_wound(
        &mut self,
        unit: UnitId,
        amount: u8,
        status: Option<Id>,
        cx: &mut Cx,
    ) -> Option<Beat> {
        let hex = self.hex_of(unit)?;
        if let Some(status) = status {
            self.flourishes.say(words::name(cx, "status", &status), hex, SMALL, ORANGE);
        }
        cx.sound.play("hit");
        self.keep_in_view(hex);
        self.camera.shake(f32::from(amount).min(14.0) * 0.5, &cx.options);
        self.flourishes.scatter("fx/burst", hex, RED);
        self.flourishes.say(words::signed(-i32::from(amount)), hex, LARGE, HARM);
        Motion::Flinch(unit).lasting(24)
    }
}

fn sound(cx: &mut Cx, name: &str) -> Option<Beat> {
    cx.sound.play(name);
    None
}

/// A few spells have a look of their own. The rest go by what they do.
fn shot_of(ability: &Ability, weapon: Skill, id: &str) -> Shot {
    let shot = |missile, arc, colour, sound| Shot { missile, arc, colour, sound };
    match (id, ability.attack.map(|attack| attack.with), ability.effects.first()) {
        ("lightning", ..) => shot(Some("fx/spark"), 0.0, SKY, "lightning"),
        ("thunderclap", ..) => shot(None, 0.0, SKY, "lightning"),
        ("meteor", ..) => shot(Some("fx/fire"), 0.9, RED, "fire"),
        ("dread", ..) => shot(Some("fx/glow"), 0.0, VIOLET, "spell"),
        ("web" | "net" | "snare", ..) => shot(Some("fx/puff"), 0.15, WHITE, "shoot"),
        ("boulder", ..) => shot(Some("fx/stone"), 0.3, MIST, "push"),
        ("challenge" | "howl" | "war-horn", ..) => shot(None, 0.0, ORANGE, "spotted"),
        ("smite" | "sanctuary", ..) => shot(Some("fx/holy"), 0.0, GOLD, "spell"),
        ("repel", ..) => shot(None, 0.0, GOLD, "spell"),
        ("ice-wall", ..) => shot(Some("fx/ice"), 0.0, SKY, "conjure"),
        ("throwing-knives" | "fan-of-knives", ..) => shot(Some("fx/knife"), 0.03, WHITE, "shoot"),
        ("javelins", ..) => shot(Some("fx/arrow"), 0.18, WHITE, "shoot"),
        (_, Some(Means::Magic), _) => shot(Some("fx/fire"), 0.0, ORANGE, "fire"),
        (_, Some(Means::Throw), _) => shot(Some("fx/fire"), 0.25, ORANGE, "fire"),
        (_, Some(_), _) if weapon == Skill::Bows => shot(Some("fx/arrow"), 0.1, WHITE, "shoot"),
        (_, Some(_), _) => shot(Some("fx/stone"), 0.12, WHITE, "shoot"),
        (_, _, Some(Effect::Conjure { .. })) => shot(Some("fx/stone"), 0.25, MIST, "conjure"),
        (_, _, Some(Effect::Reveal { .. })) => shot(Some("fx/holy"), 0.25, GOLD, "spell"),
        (_, _, Some(Effect::Heal(_))) => shot(None, 0.0, LIME, "spell"),
        (_, _, Some(Effect::Mana(_))) => shot(None, 0.0, VIOLET, "spell"),
        (_, _, Some(Effect::Move)) if ability.mana == 0 => shot(None, 0.0, MIST, "dodge"),
        _ => shot(None, 0.0, SKY, "spell"),
    }
}
