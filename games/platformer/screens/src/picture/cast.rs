//! The actors.

use arena_platformer_art::{Canvas, Depth, Figure, Stamp, place, sieve};
use arena_platformer_rules::{Actor, Group, Pose};
use arena_screen::Batch;
use arena_screen::palette::{GOLD, INK, rgb};
use arena_tiles::Body;
use egui::{Color32, Pos2, Vec2, pos2, vec2};

use super::Shot;
use crate::brush::Brush;
use crate::{footing, shapes};

pub const STRUCK: Color32 = rgb(0xff8070);
const FROZEN: Color32 = rgb(0x9cc8ff);
/// An actor that goes further than this in a tick has been put there.
const LEAP: f32 = 64.0;

/// An actor as this frame has it.
pub struct Player<'a> {
    pub actor: &'a Actor,
    pub figure: Figure,
    pub depth: Depth,
}

/// From back to front.
pub fn in_view<'a>(shot: &Shot<'a>) -> Vec<Player<'a>> {
    let mut is_drawn = sieve(shot.view);
    let player = |actor: &'a Actor| {
        let origin = actor.origin.map(|index| shot.level.element(index));
        let mut figure = Figure::of(actor, origin, shot.time as u32);
        let depth = Depth::of(actor.kind).filter(|_| is_drawn(&figure))?;
        figure.rect = figure.rect.translate(feet(shot, actor) - place(actor.rect().feet()));
        Some(Player { actor, figure, depth })
    };
    let mut cast = Vec::from_iter(shot.game.actors.iter().filter_map(player));
    cast.sort_by_key(|player| player.depth);
    cast
}

fn feet(shot: &Shot, actor: &Actor) -> Pos2 {
    // A platform carries the hero by whole pixels, and must be drawn so too.
    let feet = |actor: &Actor| match actor.kind.group {
        Group::Platform => place(actor.rect().feet()),
        _ => footing::feet(&actor.body, shot.level.terrain(shot.game.section)),
    };
    let (earlier, now) = (&shot.before.actors, feet(actor));
    let before =
        earlier.binary_search_by_key(&actor.id, |it| it.id).map_or(now, |it| feet(&earlier[it]));
    if before.distance(now) > LEAP { now } else { before.lerp(now, shot.moment.fraction) }
}

pub fn draw(batch: &mut Batch, shot: &Shot, cast: &[Player]) {
    for Player { actor, figure, .. } in cast {
        let is_boss = actor.kind.group == Group::Boss;
        if is_boss || actor.kind.group == Group::Foe && actor.body.is_grounded {
            shadow(batch, shot, &actor.body, figure.rect.center_bottom());
        }
        let figure = Figure { rect: figure.rect.translate(stir(shot, actor)), ..*figure };
        figure.draw(shot.view, &mut Tinted(Brush(batch), tint(shot, actor)));
        if is_boss && actor.pose == Pose::Hurt && actor.health > 0 {
            point_out(batch, figure.rect.center_top(), shot.time);
        }
    }
}

/// Most of the colour of water goes behind the ground and the actors, so that it hides neither.
pub fn draw_pools(batch: &mut Batch, shot: &Shot, cast: &[Player]) {
    for pool in cast.iter().filter(|it| it.actor.kind.name == "water") {
        pool.figure.draw(shot.view, &mut Brush(batch));
    }
}

/// A soft patch on the floor beneath a body, which tells where it will land.
pub fn shadow(batch: &mut Batch, shot: &Shot, body: &Body, feet: Pos2) {
    let reach = (body.rect.height * 7).min(400);
    let floor =
        body.rect.bottom() as f32 + footing::height(body.rect, shot.game, shot.level, reach);
    let nearness = 1.0 - (floor - body.rect.bottom() as f32) / reach as f32;
    // On a moving platform the floor is wherever the feet are drawn.
    let is_on_it = body.is_grounded && (floor - feet.y).abs() < 16.0;
    let centre = pos2(feet.x, 1.0 + if is_on_it { feet.y } else { floor });
    let radii = vec2(body.rect.width as f32 * (0.3 + 0.25 * nearness), 2.4);
    batch.polygon(&shapes::round(centre, radii, 12), INK.gamma_multiply(0.3 * nearness));
}

/// An arrow that bounces over a place to jump on.
fn point_out(batch: &mut Batch, head: Pos2, time: f32) {
    let tip = head + Vec2::UP * (20.0 + 8.0 * (time * 0.13).sin().abs());
    let corners = [tip, tip + vec2(-9.0, -12.0), tip + vec2(9.0, -12.0)];
    batch.polygon(&corners, GOLD);
    batch.outline(&corners, 1.6, INK);
}

/// Pickups bob, and what is about to fall or blow up trembles.
fn stir(shot: &Shot, actor: &Actor) -> Vec2 {
    let tremble = vec2((shot.time * 1.9).sin(), 0.0);
    match (actor.kind.group, actor.pose) {
        (Group::Pickup, _) => {
            Vec2::UP * (shot.time * 0.07 + actor.rect().x as f32 * 0.02).sin() * 1.8
        }
        (Group::Boss, _) if actor.health == 0 => tremble * 2.5,
        (_, Pose::Warn) if matches!(actor.kind.name, "stalactite" | "crumbler" | "keg") => tremble,
        _ => Vec2::ZERO,
    }
}

fn tint(shot: &Shot, actor: &Actor) -> Color32 {
    let hero: &str = shot.game.hero.kind.into();
    let is_anothers =
        actor.kind.name == "heart" && actor.look().is_some_and(|it| it != "anyone" && it != hero);
    match (actor.kind.group, actor.pose) {
        (Group::Zone, Pose::Off) => Color32::TRANSPARENT,
        (Group::Zone, _) if actor.kind.name == "water" => Color32::WHITE.gamma_multiply(0.35),
        (Group::Pickup, Pose::Off) => Color32::WHITE.gamma_multiply(0.2),
        (Group::Pickup, _) if is_anothers => Color32::WHITE.gamma_multiply(0.55),
        (Group::Foe | Group::Boss, _) if actor.reeling % 8 >= 4 => STRUCK,
        (Group::Foe, _) if shot.game.stillness > 60 || shot.game.stillness % 12 >= 6 => FROZEN,
        _ => Color32::WHITE,
    }
}

struct Tinted<'a>(Brush<'a>, Color32);

impl Canvas for Tinted<'_> {
    fn stamp(&mut self, stamp: Stamp) {
        if self.1 != Color32::TRANSPARENT {
            self.0.stamp(stamp.tint(self.1));
        }
    }

    fn patch(&mut self, corners: &[Pos2], colour: Color32) {
        self.0.patch(corners, colour * self.1);
    }
}
