//! What the hero is in, and on.

use arena_tiles::{Point, Rect};

use crate::actor::Influence;
use crate::{Actor, Pose};

/// How deep the hero's head may be for a jump to leave the water.
const SHALLOW: i32 = 10;

/// The sum of the zones that the hero is in.
#[derive(Clone, Copy, Default)]
pub(crate) struct Medium {
    pub is_wet: bool,
    pub is_deep: bool,
    pub is_icy: bool,
    pub is_sticky: bool,
    pub has_spores: bool,
    /// One pixel the way that the wind blows.
    pub wind: Point,
    /// Pixels a tick by which the floor carries to the right.
    pub belt: i32,
}

impl Medium {
    pub fn round(hero: Rect, actors: &[Actor]) -> Self {
        let mut medium = Self::default();
        let soles = Rect { y: hero.bottom() - 1, height: 1, ..hero };
        for actor in actors {
            let (Some(influence), zone) = (actor.influence, actor.rect()) else { continue };
            match influence {
                Influence::Water => {
                    medium.is_wet |= zone.contains(hero.centre());
                    medium.is_deep |= zone.contains(Point::new(hero.centre().x, hero.y - SHALLOW));
                }
                Influence::Ice => medium.is_icy |= zone.overlaps(soles),
                Influence::Sap => medium.is_sticky |= zone.overlaps(soles),
                Influence::Spores => medium.has_spores |= zone.overlaps(hero),
                Influence::Wind if zone.overlaps(hero) && actor.pose != Pose::Off => {
                    medium.wind = actor.facing.step();
                }
                Influence::Belt if hero.bottom() == zone.y && zone.shares_columns(hero) => {
                    medium.belt = actor.heading() * actor.count;
                }
                Influence::Wind | Influence::Belt | Influence::Fuse(_) => {}
            }
        }
        medium
    }
}
