//! What the search remembers of a state.

use arena_platformer_rules::{Actor, Game, Group, Hero, Pose};
use arena_run::Buttons;
use arena_tiles::{CELL, Point};

use crate::digest::Digest;
use crate::guide::{Guide, Place, Situation, WALK};
use crate::tree::Move;

/// Nearer than this to a boss, by the guide, the fight is on.
const ARENA: u32 = 200;
/// Outlasting a boss counts as progress, in beats of so many ticks, for so many beats.
const BEAT: u32 = 32;
const MOST_BEATS: u32 = 40;
/// What one blow to a boss is worth.
const BLOW: u32 = WALK / 8;
/// The ticks that it is worth to do without a press, so that a run does not look fidgety.
pub const FUSS: u32 = 2;
/// The ticks that a seed is worth.
const SEED: i32 = 20;

#[derive(Clone, Copy, Default)]
pub struct Sighting {
    /// The same for states that are about as far on.
    pub region: u64,
    /// The same for those of a region that are much alike.
    pub variant: u32,
    /// The guess at what is left.
    pub distance: u32,
    /// Of two runs to a region, the one that costs less is better.
    pub cost: i32,
    /// Whether time that is saved may decide the matter.
    pub is_urgent: bool,
    /// How far the hero is from the best of health.
    pub wounds: u8,
    /// How long the run is.
    pub ticks: u32,
    /// Its ticks, and some more for each press of a button.
    pub effort: u32,
    /// The buttons that are down at its end.
    pub held: Buttons,
    pub place: u32,
    pub situation: Situation,
    /// The health of the boss that is being fought, and the tick since which it has had that.
    pub bout: Option<(u8, u32)>,
}

impl Sighting {
    /// Of a game that has gone on by a move since this one.
    pub fn after(&self, played: Move, game: &Game, guide: &mut Guide) -> Self {
        let (hero, ticks) = (&game.hero, self.ticks + u32::from(played.ticks));
        let presses = played.held.pressed_since(self.held).iter().count() as u32;
        let effort = self.effort + u32::from(played.ticks) + FUSS * presses;
        let place = guide.place_of(game).unwrap_or(self.place as Place);
        let situation = guide.situation(game);
        let walk = guide.distance(situation, place);
        let boss = game.boss().filter(|_| walk < ARENA);
        let bout = boss.map(|boss| {
            self.bout.filter(|bout| bout.0 == boss.health).unwrap_or((boss.health, ticks))
        });
        let beats = bout.map_or(0, |(_, since)| ((ticks - since) / BEAT).min(MOST_BEATS));
        let hearts = hero.health + u8::from(hero.has_bubble);
        let wounds = (Hero::HEALTH + 1).saturating_sub(hearts);
        let fuse = (hero.fuse > 0).then_some(i32::from(hero.fuse));
        let timer = game.memory.switches.ticks_left().or(fuse);
        let has_air_move = hero.has_air_move || hero.body.is_grounded;
        let seeds = game.memory.inventory.seeds;
        let region = Digest(situation).and(place as u32).and(wounds).and(beats).and(has_air_move);
        let region = region.and(fuse_beats(game)).and(seeds == 0);
        Self {
            region: region.and(boss.map_or(-1, |boss| i32::from(boss.health))).0,
            variant: (variant(game).0 >> 32) as u32,
            distance: boss.map_or(walk + WALK, |boss| walk / 4 + fight_left(game, boss, beats)),
            cost: timer.map_or(effort as i32, |left| -left) - SEED * i32::from(seeds.min(5)),
            is_urgent: timer.is_some(),
            wounds,
            ticks,
            effort,
            held: played.held,
            place: place as u32,
            situation,
            bout,
        }
    }

    pub fn is_fighting(&self) -> bool {
        self.bout.is_some()
    }
}

/// A boss must be outlasted until it is dazed, and then got at.
fn fight_left(game: &Game, boss: &Actor, beats: u32) -> u32 {
    let gap = (boss.rect().centre() - game.hero.rect().centre()).length() as u32;
    let round = match boss.pose {
        Pose::Hurt if boss.health > 0 => (gap / 4).min(BLOW / 4),
        _ => BLOW - 1 - beats * BLOW / 2 / MOST_BEATS,
    };
    u32::from(boss.health) * BLOW + round
}

/// How far a fuse has burnt that is about to clear the way. Waiting for it is worth regions of its
/// own, which are not worn out by all the tries before.
fn fuse_beats(Game { hero, actors, .. }: &Game) -> i32 {
    let near = hero.rect().grown(4 * CELL, 3 * CELL);
    let is_alive = |it: &Actor| matches!(it.kind.group, Group::Foe | Group::Boss);
    let blocks = actors.iter().filter(|it| it.health > 0 && !is_alive(it));
    let burnt = blocks.filter(|it| it.rect().overlaps(near)).map(|block| match block.pose {
        Pose::Warn => 1 + block.timer / 40,
        _ => i32::from(hero.fuse).min(600) / 60,
    });
    burnt.max().unwrap_or(0)
}

/// How the hero is moving, and what is going on close by.
fn variant(game: &Game) -> Digest {
    let Hero { kind, body, fuse, .. } = &game.hero;
    let speed = Point::new(body.velocity.x.to_num(), body.velocity.y.to_num());
    let own = Digest::NEW.and(*kind as u8).and(speed.x / 3).and(speed.y / 5);
    let own = own.and(body.is_grounded).and(fuse / 30).and(game.stillness > 0);
    let near = body.rect.grown(4 * CELL, 4 * CELL);
    let matters = |actor: &&Actor| {
        !matches!(actor.kind.group, Group::Pickup | Group::Way) && actor.rect().overlaps(near)
    };
    game.actors.iter().filter(matters).fold(own, |digest, actor| {
        let cell = actor.rect().centre().cell();
        let burnt = if actor.pose == Pose::Warn { actor.timer / 16 } else { 0 };
        digest.and(cell.x).and(cell.y).and(actor.pose as u8).and(burnt)
    })
}
