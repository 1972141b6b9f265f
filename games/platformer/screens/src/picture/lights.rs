//! What shines in a dark section.

use arena_platformer_art::place;
use arena_platformer_rules::{Actor, Group, Pose, Scenery, Theme};
use egui::Vec2;

use super::Shot;
use super::cast::Player;
use super::shade::Light;
use crate::effects::CHEST;
use crate::shapes::{pixels, scatter};

const HERO: f32 = 280.0;
const TORCH: f32 = 170.0;
const LAVA: f32 = 100.0;

pub fn all(shot: &Shot, cast: &[Player]) -> impl Iterator<Item = Light> {
    let near = shot.view.expand(TORCH);
    let mut lights = vec![Light { at: shot.feet + CHEST, radius: HERO, warmth: 0.25 }];
    let layers = [&shot.section.back, &shot.section.front];
    for (cell, tile) in layers.into_iter().flat_map(|layer| layer.within(pixels(near))) {
        let phase = shot.time * 0.17 + scatter(cell.x, cell.y) * 40.0;
        let radius = match tile {
            Scenery::Torch => TORCH - 5.0 * (phase.sin() + (phase * 2.3).sin()).abs(),
            Scenery::Fall if shot.section.theme == Theme::Foundry => LAVA,
            _ => continue,
        };
        lights.push(Light { at: place(cell.rect().centre()), radius, warmth: 1.0 });
    }
    for Player { actor, figure, .. } in cast {
        if actor.kind.name == "lava" {
            let surface = figure.rect.with_max_y(figure.rect.top() + 1.0).intersect(near);
            let cells = pixels(surface).cells().filter(|_| surface.is_positive());
            let light = |at| Light { at, radius: LAVA, warmth: 1.0 };
            lights.extend(cells.map(|cell| light(place(cell.rect().centre()) + Vec2::UP * 8.0)));
        } else if let Some((radius, warmth)) = shine(actor) {
            lights.push(Light { at: figure.rect.center(), radius, warmth });
        }
    }
    lights.into_iter()
}

/// The radius and the warmth of an actor's light. Shots have a little, so that none comes unseen.
fn shine(actor: &Actor) -> Option<(f32, f32)> {
    Some(match (actor.kind.name, actor.look(), actor.pose) {
        ("checkpoint", _, Pose::Off) => (70.0, 0.0),
        ("checkpoint" | "goal", ..) | ("scenery", Some("lamp"), _) => (190.0, 1.0),
        ("scenery", Some("crystal" | "mushroom"), _) | ("whirl" | "wisp", ..) => (95.0, 0.0),
        ("scenery" | "marker", ..) => return None,
        ("flame" | "coal" | "ember", ..) | ("keg" | "seeker", _, Pose::Warn) => (110.0, 1.0),
        ("blossom" | "amber", ..) => (85.0, 0.7),
        ("pellet" | "arrow" | "droplet" | "seed" | "shockwave", ..) => (44.0, 0.0),
        _ => match actor.kind.group {
            Group::Boss => (150.0, 0.0),
            Group::Pickup | Group::Way => (54.0, 0.0),
            _ => return None,
        },
    })
}
