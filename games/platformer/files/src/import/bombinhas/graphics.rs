//! Their scenery, in our pictures.

use std::collections::BTreeSet;

use arena_platformer_rules::{Element, Scenery, Section, Theme};
use arena_tiles::Tile;

use crate::import::{element, set};

/// The most cells that one of their pictures is tall.
const TALLEST: i32 = 2;

/// Some look that suits the theme, the same for each of their pictures.
pub(super) fn look(theme: Theme, picture: i32) -> &'static str {
    let looks = match theme {
        Theme::Meadow => ["mushroom", "fence", "rock", "flowers", "bush"],
        Theme::Caves => ["rock", "lamp", "crystal", "mushroom", "crystal"],
        Theme::Peaks => ["snowman", "fence", "crystal", "rock", "pine"],
        Theme::Foundry => ["cog", "banner", "rock", "lamp", "pipe"],
    };
    looks[picture.unsigned_abs() as usize % looks.len()]
}

/// What tops a post that has the sky above it.
fn crown(theme: Theme) -> &'static str {
    match theme {
        Theme::Meadow => "tree",
        Theme::Caves => "mushroom",
        Theme::Peaks => "pine",
        Theme::Foundry => "lamp",
    }
}

/// They build trees and pillars by stacking pictures. Here a stack is a post, with a knot in it for
/// each picture, and a crown unless it holds something up. A tall picture that is alone is stood on
/// the floor.
pub(super) fn settle(Section { elements, ground, back, theme, .. }: &mut Section) {
    let is_scenery = |element: &Element| element.kind.name == "scenery";
    let cells = BTreeSet::from_iter(elements.iter().filter(|it| is_scenery(it)).map(|it| it.at));
    for piece in elements.iter_mut().filter(|it| is_scenery(it)) {
        let at = piece.at;
        let has_next = |way: i32| (1..=TALLEST).any(|y| cells.contains(&at.offset(0, way * y)));
        let is_clear = |y| ground.get(at.offset(0, y)) == Tile::Empty;
        if has_next(-1) || has_next(1) {
            let is_crown = !has_next(-1) && is_clear(-1);
            let trunk = (i32::from(is_crown)..TALLEST).take_while(|y| is_clear(*y));
            trunk.for_each(|y| back.set(at.offset(0, y), Scenery::Post));
            *piece =
                set(element("scenery", at), "look", if is_crown { crown(*theme) } else { "knot" });
        } else if is_clear(1) && !is_clear(TALLEST) {
            piece.at.y += 1;
        }
    }
}
