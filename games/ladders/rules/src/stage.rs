//! One try at a screen: all that moves on it, and what meets what.

use arena_run::Buttons;
use serde::{Deserialize, Serialize};

use crate::ground::Ground;
use crate::{
    Enemy, Event, HEIGHT, Heading, Hero, Ladder, Mishap, Point, Pose, Rect, Screen, Setup,
};

/// The ticks between drops of the timer, and how much it drops by.
const TIMER_PERIOD: u32 = 120;
const TIMER_DROP: u32 = 100;
/// A barrel's speed, as a percentage of a patrol's.
const BARREL_SPEED: u32 = 150;
/// The kidnapper holds on to the next barrel while there are this many enemies.
const MOST_ENEMIES: usize = 48;

/// A screen in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    /// The player's figure.
    pub hero: Hero,
    /// The patrols in the screen's order, and then the barrels from the oldest.
    pub enemies: Vec<Enemy>,
    /// The time left, which is also the bonus for a rescue.
    pub timer: u32,
    /// The ticks for which things have moved. It places the lifts.
    pub clock: u32,
    /// The ticks for which the timer has run, which it also does behind Classic's card.
    timed: u32,
    hammers: Vec<Point>,
    thrown: u32,
    /// What is left until the next throw, in ticks times pace.
    wait: u32,
}

impl Stage {
    /// What the timer starts at.
    pub const TIMER: u32 = 5000;
    /// The timer at which time is short.
    pub const HURRY: u32 = 1000;
    /// The score for jumping over an enemy.
    pub const VAULT_POINTS: u32 = 100;
    /// The score for smashing one.
    pub const SMASH_POINTS: u32 = 300;
    /// For how long before a throw the kidnapper holds the barrel up, at a pace of 100.
    const WIND_UP: u32 = 45;

    pub(crate) fn new(screen: &Screen) -> Self {
        Self {
            hero: Hero::new(screen.hero),
            enemies: (0..).zip(&screen.patrols).map(|(id, it)| Enemy::patrol(id, *it)).collect(),
            timer: Self::TIMER,
            clock: 0,
            timed: 0,
            hammers: screen.hammers.clone(),
            thrown: 0,
            wait: Self::WIND_UP * 100,
        }
    }

    /// The hammers that are still to be taken.
    pub fn hammers(&self) -> impl Iterator<Item = Rect> {
        self.hammers.iter().map(|at| Rect::new(*at, Screen::HAMMER_SIZE, Screen::HAMMER_SIZE))
    }

    /// Where the lifts are.
    pub fn lifts(&self, screen: &Screen) -> impl Iterator<Item = Rect> {
        screen.lifts.iter().map(|lift| lift.rect(self.clock))
    }

    /// The way that the kidnapper is about to throw a barrel, while he holds it up.
    pub fn wind_up(&self, screen: &Screen) -> Option<Heading> {
        let headings = &screen.barrels.as_ref()?.headings;
        (self.wait <= Self::WIND_UP * 100).then(|| headings[self.thrown as usize % headings.len()])
    }

    /// Moves the lifts and the hero.
    pub(crate) fn move_hero(
        &mut self,
        screen: &Screen,
        held: Buttons,
        pressed: Buttons,
        events: &mut Vec<Event>,
    ) {
        self.clock += 1;
        self.hero.act(Ground::at(screen, self.clock), held, pressed, events);
    }

    /// Moves the enemies at the round's pace, and throws a barrel if one is due.
    pub(crate) fn move_enemies(&mut self, setup: &Setup, round: u32, events: &mut Vec<Event>) {
        let (screen, pace, hero) = (setup.screen(round), setup.pace(round), self.hero);
        let chance = screen.barrels.as_ref().map_or(0, |barrels| barrels.ladder_chance);
        // In the first loop, no barrel turns down the ladder that the hero is on.
        let is_spared = |ladder: &Ladder| {
            let is_on =
                hero.at.x == ladder.x && (ladder.top..=ladder.bottom).contains(&hero.foot().y);
            is_on && hero.pose == Pose::Climbing && setup.loop_of(round) == 0
        };
        for enemy in &mut self.enemies {
            let id = enemy.id;
            let takes = |ladder: &Ladder| {
                let seed = setup.seed.derive(&(round, id, ladder.x, ladder.top));
                !is_spared(ladder) && seed.dice().below(100) < chance
            };
            let speed = if enemy.is_barrel() { pace * BARREL_SPEED / 100 } else { pace };
            for _ in (self.clock - 1) * speed / 100..self.clock * speed / 100 {
                events.extend(enemy.step(Ground::fixed(screen), takes));
            }
        }
        self.enemies.retain(|enemy| enemy.centre.y - Enemy::RADIUS < HEIGHT);
        self.throw(screen, pace, events);
    }

    fn throw(&mut self, screen: &Screen, pace: u32, events: &mut Vec<Event>) {
        let Some(barrels) = &screen.barrels else { return };
        self.wait = self.wait.saturating_sub(pace);
        let is_due = self.wait == 0 && self.enemies.len() < MOST_ENEMIES;
        if let Some(heading) = self.wind_up(screen).filter(|_| is_due) {
            let id = screen.patrols.len() as u32 + self.thrown;
            self.enemies.push(Enemy::barrel(id, screen.kidnapper, heading));
            self.thrown += 1;
            self.wait = barrels.every * 100;
            events.push(Event::Thrown);
        }
    }

    /// Takes, swings and wears out the hammer, and gives the points that it scored.
    pub(crate) fn swing(&mut self, events: &mut Vec<Event>) -> u32 {
        let taken = self.hammers().position(|hammer| hammer.touches(self.hero.rect()));
        if let Some(index) = taken {
            self.hammers.remove(index);
            self.hero.hammer = Hero::HAMMER_TICKS;
            events.push(Event::HammerTaken);
        } else if self.hero.hammer > 0 {
            self.hero.hammer -= 1;
            events.extend((self.hero.hammer == 0).then_some(Event::HammerSpent));
        }
        let Some(hammer) = self.hero.hammer_rect() else { return 0 };
        let smashed = self.enemies.extract_if(.., |it| hammer.touches(it.circle().bounds()));
        let (before, points) = (events.len(), Self::SMASH_POINTS);
        events.extend(smashed.map(|enemy| Event::Smashed { enemy, points }));
        points * (events.len() - before) as u32
    }

    /// Gives the points for the enemies that are under a jump for the first time.
    pub(crate) fn vault(&mut self, events: &mut Vec<Event>) -> u32 {
        let (foot, points) = (self.hero.foot(), Self::VAULT_POINTS);
        let mut scored = 0;
        for enemy in self.enemies.iter_mut().filter(|it| !it.vaulted && self.hero.is_jumping()) {
            let at = enemy.centre;
            if (at.x - foot.x).abs() <= Enemy::RADIUS && (at.y - foot.y).abs() <= 2 * Enemy::RADIUS
            {
                enemy.vaulted = true;
                scored += points;
                events.push(Event::Vaulted { at, points });
            }
        }
        scored
    }

    /// What has just befallen the hero. An enemy hits once, and is harmless until the two part.
    pub(crate) fn mishap(&mut self) -> Option<Mishap> {
        let mut is_hit = false;
        for enemy in &mut self.enemies {
            let touches = self.hero.rect().touches(enemy.circle().bounds());
            is_hit |= touches && !enemy.harmless;
            enemy.harmless = touches;
        }
        is_hit.then_some(Mishap::Hit).or((self.hero.at.y >= HEIGHT).then_some(Mishap::Fell))
    }

    /// Runs the timer for a tick, and says whether it has come to 0.
    pub(crate) fn run_timer(&mut self, events: &mut Vec<Event>) -> bool {
        self.timed += 1;
        if self.timed.is_multiple_of(TIMER_PERIOD) {
            self.timer = self.timer.saturating_sub(TIMER_DROP);
            events.extend((self.timer == Self::HURRY).then_some(Event::Hurry));
        }
        self.timer == 0
    }
}
