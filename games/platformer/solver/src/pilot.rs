//! Choosing the next move: by chance, but much as a player would.

use arena_platformer_rules::{Actor, Game, Group, HeroKind, Item, Level, Pose};
use arena_run::{Button, Buttons};
use arena_sim::Dice;
use arena_tiles::{CELL, Direction, Point};

/// The longest that a lift is waited for.
const LONGEST_WAIT: u16 = 1800;

/// A move that is yet to be played, and may be cut short.
#[derive(Clone, Copy)]
pub struct Plan {
    pub held: Buttons,
    pub ticks: u16,
    pub awaits: Option<Meeting>,
}

/// A lift coming near.
#[derive(Clone, Copy)]
pub struct Meeting {
    lift: u32,
    /// In pixels.
    within: i32,
}

impl Meeting {
    pub fn has_come(self, game: &Game) -> bool {
        let near = game.hero.rect().grown(self.within, self.within);
        game.actors.iter().find(|it| it.id == self.lift).is_none_or(|it| it.rect().overlaps(near))
    }
}

/// What is known before a move.
pub struct Outlook<'a> {
    pub level: &'a Level,
    pub game: &'a Game,
    /// The buttons that are down.
    pub held: Buttons,
    /// The cells across and down by which the guide would go on.
    pub heading: Point,
}

/// A manner of playing, for a few moves. Each number is a chance out of 100.
pub struct Pilot {
    /// Of going the way that the guide does.
    obedience: u32,
    /// The way that it goes otherwise: -1, 0 or 1.
    whim: i32,
    /// Of jumping for no reason.
    bounce: u32,
    /// Of a swap or a trick.
    flair: u32,
    /// Of standing and waiting.
    patience: u32,
    /// Of waiting for a lift that is away.
    faith: u32,
    was_grounded: bool,
}

impl Pilot {
    pub fn new(dice: &mut Dice) -> Self {
        let mut one_of = |chances: &[u32]| dice.pick(chances).copied().unwrap_or(0);
        Self {
            obedience: one_of(&[100, 100, 85, 85, 60, 0]),
            whim: one_of(&[0, 1, 2]) as i32 - 1,
            bounce: one_of(&[0, 0, 25, 60]),
            flair: one_of(&[0, 10, 35]),
            patience: one_of(&[0, 0, 0, 15, 60]),
            faith: one_of(&[0, 0, 0, 50]),
            was_grounded: false,
        }
    }

    pub fn choose(&mut self, outlook: &Outlook, dice: &mut Dice) -> Plan {
        let Outlook { game, held, heading, .. } = *outlook;
        let is_grounded = game.hero.body.is_grounded;
        let has_left_floor = std::mem::replace(&mut self.was_grounded, is_grounded) && !is_grounded;
        if is_grounded && let Some(plan) = self.wait(outlook, dice) {
            return plan;
        }
        let way = match heading.x {
            _ if !chance(dice, self.obedience) => self.stray(dice),
            0 if chance(dice, 50) => self.stray(dice),
            across => across.signum(),
        };
        let sideways = if way < 0 { Button::Left } else { Button::Right };
        let mut buttons = Vec::from_iter((way != 0).then_some(sideways));
        let jumps = self.jumps(outlook, has_left_floor, dice);
        buttons.extend(jumps.then_some(Button::Jump));
        if heading.y > 0 && chance(dice, if is_grounded { 50 } else { 15 }) {
            buttons.push(Button::Down);
        }
        buttons.extend(self.presses(outlook, way, dice).filter(|button| !held.has(*button)));
        // Jump must be let go before it can be pressed again, and that need not take long.
        let is_between_jumps = held.has(Button::Jump) && !jumps && chance(dice, 50);
        let ticks = if is_between_jumps { 1 } else { 2 + dice.below(14) as u16 };
        Plan { held: buttons.into_iter().collect(), ticks, awaits: None }
    }

    /// A plan to stand still: until a lift comes, while one carries the hero, or just for a while.
    fn wait(&mut self, outlook: &Outlook, dice: &mut Dice) -> Option<Plan> {
        let (Outlook { game, .. }, held) = (outlook, Buttons::NONE);
        if chance(dice, self.faith)
            && let Some(meeting) = meeting(outlook, dice)
        {
            self.faith = 0;
            return Some(Plan { held, ticks: LONGEST_WAIT, awaits: Some(meeting) });
        }
        let soles = game.hero.rect().beside(Direction::Down, 1);
        let rides = game.actors.iter().any(|it| it.rect().overlaps(soles) && is_running_lift(it));
        let is_long = chance(dice, 50) && game.actors.iter().any(is_worth_waiting_for);
        let ticks = 4 + dice.below(if is_long { 160 } else { 24 }) as u16;
        let waits = chance(dice, self.patience + if rides { 40 } else { 0 });
        waits.then_some(Plan { held, ticks, awaits: None })
    }

    fn stray(&self, dice: &mut Dice) -> i32 {
        if chance(dice, 70) { self.whim } else { dice.below(3) as i32 - 1 }
    }

    /// Whether Jump is to be down.
    fn jumps(&self, outlook: &Outlook, has_left_floor: bool, dice: &mut Dice) -> bool {
        let Outlook { game: Game { hero, .. }, held, heading, .. } = *outlook;
        let is_at_wall = held.horizontal() != 0 && hero.body.velocity.x == 0;
        let has_hold = hero.body.is_grounded || hero.kind == HeroKind::Burr && is_at_wall;
        let is_rising = hero.body.velocity.y < 0;
        let percent = match held.has(Button::Jump) {
            true if hero.is_wet => 30,
            true if is_rising && !has_hold => 85,
            true if has_hold => 20,
            true if heading.y > 1 => 40,
            true => 80,
            false if heading.y < 0 || is_at_wall => 75,
            false if has_left_floor => {
                if heading.y > 1 {
                    25
                } else {
                    75
                }
            }
            false => self.bounce + if heading.y > 0 || !has_hold { 15 } else { 0 },
        };
        chance(dice, percent)
    }

    /// The buttons that work by being pressed.
    fn presses(
        &self,
        outlook: &Outlook,
        way: i32,
        dice: &mut Dice,
    ) -> impl Iterator<Item = Button> {
        let Outlook { game, heading, .. } = *outlook;
        let hero = &game.hero;
        let facing = if way == 0 { hero.facing } else { Direction::sideways(way) };
        let has_mark = |side, cells| {
            let ahead = hero.rect().beside(side, cells * CELL).grown(4, 4);
            game.actors.iter().any(|actor| actor.health > 0 && actor.rect().overlaps(ahead))
        };
        let is_flying = !hero.body.is_grounded;
        let pounds = hero.kind == HeroKind::Pip && is_flying && has_mark(Direction::Down, 5);
        let acts = match hero.kind {
            HeroKind::Pip if pounds && heading.y > 0 => 50,
            HeroKind::Pip if pounds || has_mark(facing, 12) => 15 + self.flair,
            HeroKind::Pip => 0,
            HeroKind::Tuft if is_flying && hero.body.velocity.y > -3 && heading.y <= 0 => 50,
            HeroKind::Tuft => self.flair / 4,
            HeroKind::Burr if has_mark(facing, 3) => 50,
            HeroKind::Burr => self.flair,
        };
        let is_wrong_hero = match hero.kind {
            _ if heading.y > 0 && has_mark(Direction::Down, 1) => hero.kind != HeroKind::Pip,
            HeroKind::Pip | HeroKind::Tuft => has_mark(facing, 1),
            HeroKind::Burr => false,
        };
        let acts = chance(dice, acts);
        let is_at_door =
            |actor: &Actor| actor.rect().overlaps(hero.rect()) && actor.kind.name == "door";
        let swaps = self.flair / 2 + if is_wrong_hero { 30 } else { 0 };
        let inventory = &game.memory.inventory;
        let uses = inventory.count(inventory.chosen) > 0
            && (inventory.chosen != Item::Berry || hero.health == 1);
        let presses = [
            (Button::Action, acts),
            (Button::Down, acts && pounds),
            (Button::Swap, !acts && chance(dice, swaps)),
            (Button::Item, uses && chance(dice, self.flair / 8)),
            (Button::Up, game.actors.iter().any(is_at_door) && chance(dice, 50)),
        ];
        presses.into_iter().filter_map(|(button, is_pressed)| is_pressed.then_some(button))
    }
}

fn chance(dice: &mut Dice, percent: u32) -> bool {
    dice.below(100) < percent
}

/// With one of the lifts that are away, but whose paths come near.
fn meeting(Outlook { level, game, .. }: &Outlook, dice: &mut Dice) -> Option<Meeting> {
    let within = CELL + dice.below(6 * CELL as u32) as i32;
    let near = game.hero.rect().grown(within, within);
    let passes =
        |lift: &Actor| lift.origin.is_some_and(|it| level.element(it).reach().overlaps(near));
    let lifts = game.actors.iter().filter(|it| is_running_lift(it) && !it.rect().overlaps(near));
    let lifts = Vec::from_iter(lifts.filter(|it| passes(it)));
    dice.pick(&lifts).map(|lift| Meeting { lift: lift.id, within })
}

fn is_running_lift(actor: &Actor) -> bool {
    actor.kind.name == "lift" && actor.pose != Pose::Off
}

fn is_worth_waiting_for(actor: &Actor) -> bool {
    let is_busy = actor.moved != Point::ZERO || actor.pose != Pose::Idle;
    is_busy && matches!(actor.kind.group, Group::Platform | Group::Hazard | Group::Boss)
}
