//! The figures and words that are put over the picture.

mod banners;
mod prompts;
mod row;

use arena_kit::{Canvas, TICKS_PER_SECOND, clock_face, keys};
use arena_platformer_rules::{Hero, HeroKind, Item, KEY_COLOURS};
use arena_screen::palette::{GOLD, MIST, ORANGE, RED, SKY, WHITE};
use egui::{Align2, Color32, pos2, vec2};

use crate::camera::SIZE;
use crate::picture::Shot;
pub use banners::caption;
pub use prompts::speak;
use row::Piece;

/// The kinds of which a stage has a few to find.
const TREASURES: [&str; 2] = ["blossom", "amber"];

const MARGIN: f32 = 7.0;
const GAP: f32 = 4.0;
/// The tint of what is lost or not yet found, and of what is there but not chosen.
const MISSING: Color32 = Color32::from_rgba_premultiplied(52, 66, 84, 100);
const RESTING: Color32 = Color32::from_rgba_premultiplied(150, 150, 165, 200);
const PLAIN: Color32 = Color32::WHITE;

pub fn draw(canvas: &mut Canvas, shot: &Shot) {
    let party = row::draw(canvas, Align2::LEFT_TOP, pos2(MARGIN, MARGIN), &party(shot));
    row::draw(canvas, Align2::LEFT_TOP, party.right_top() + vec2(GAP, 0.0), &health(shot));
    row::draw(canvas, Align2::LEFT_TOP, party.left_bottom() + vec2(0.0, GAP), &belongings(shot));
    let time = [Piece::Figure(clock_face(shot.moment.ticks), MIST)];
    let time = row::draw(canvas, Align2::RIGHT_TOP, pos2(SIZE.x - MARGIN, MARGIN), &time);
    row::draw(canvas, Align2::RIGHT_TOP, time.left_top() - vec2(GAP, 0.0), &finds(shot));
    let top = if shot.game.boss().is_some() { banners::BENEATH_BOSS } else { MARGIN };
    row::draw(canvas, Align2::CENTER_TOP, pos2(SIZE.x / 2.0, top), &countdowns(shot));
    banners::draw(canvas, shot);
}

fn party(shot: &Shot) -> Vec<Piece> {
    let heroes = &shot.level.stage().heroes;
    let face = |&hero: &HeroKind| {
        let (width, scale, tint) = match hero == shot.game.hero.kind {
            true => (27.0, 1.0 + 0.25 * shot.effects.pulse("hero"), PLAIN),
            false => (18.0, 0.64, RESTING),
        };
        Piece::Icon { sprite: format!("windfall/{hero}-face-0"), rise: 0.0, width, scale, tint }
    };
    heroes.iter().map(face).chain((heroes.len() > 1).then_some(Piece::Key(keys::SWAP))).collect()
}

fn health(shot: &Shot) -> Vec<Piece> {
    let health = shot.game.hero.health;
    let throb = if health == 1 { (shot.time * 0.12).sin().abs() * 0.7 } else { 0.0 };
    let heart = |index| match index < health {
        true => Piece::pickup("heart", shot.effects.pulse("heart").max(throb), PLAIN),
        false => Piece::pickup("heart", 0.0, MISSING),
    };
    let mut pieces = Vec::from_iter((0..health.max(Hero::HEALTH)).map(heart));
    if let Some(lives) = shot.game.lives {
        pieces.extend([Piece::Gap(GAP), icon(shot, "sprout"), Piece::figure(lives)]);
    }
    pieces
}

/// Seeds, keys and items.
fn belongings(shot: &Shot) -> Vec<Piece> {
    let (inventory, mut pieces) = (&shot.game.memory.inventory, Vec::new());
    if shot.level.stage().heroes.contains(&HeroKind::Pip) {
        let colour = if inventory.seeds == 0 { RED } else { WHITE };
        pieces.extend([icon(shot, "seeds"), Piece::Figure(inventory.seeds.to_string(), colour)]);
    }
    for (colour, count) in KEY_COLOURS.into_iter().zip(inventory.keys).filter(|it| it.1 > 0) {
        pieces.push(Piece::pickup(&format!("key-{colour}"), shot.effects.pulse("key"), PLAIN));
        pieces.extend((count > 1).then(|| Piece::figure(count)));
    }
    for item in Item::ALL.into_iter().filter(|item| inventory.count(*item) > 0) {
        let (name, count) = (item.into(), inventory.count(item).to_string());
        pieces.push(Piece::Gap(GAP));
        if item == inventory.chosen {
            pieces.extend([Piece::Key(keys::ITEM), icon(shot, name), Piece::Figure(count, GOLD)]);
        } else {
            pieces.extend([Piece::pickup(name, 0.0, RESTING), Piece::Figure(count, MIST)]);
        }
    }
    pieces
}

fn finds(shot: &Shot) -> Vec<Piece> {
    let mut pieces = vec![icon(shot, "dewdrop"), Piece::figure(shot.game.tally.dewdrops)];
    for (name, all) in TREASURES.into_iter().zip([shot.level.blossoms(), shot.level.ambers()]) {
        let found = all.iter().filter(|index| shot.game.found.has(**index)).count();
        let colour = if found == all.len() { GOLD } else { WHITE };
        match (all.len(), found) {
            (0, _) => {}
            (1, 0) => pieces.extend([Piece::Gap(GAP), Piece::pickup(name, 0.0, MISSING)]),
            (1, _) => pieces.extend([Piece::Gap(GAP), icon(shot, name)]),
            (total, _) => {
                let figure = Piece::Figure(format!("{found}/{total}"), colour);
                pieces.extend([Piece::Gap(GAP), icon(shot, name), figure]);
            }
        }
    }
    pieces
}

/// The seconds that a timed switch and an hourglass have left.
fn countdowns(shot: &Shot) -> Vec<Piece> {
    let stillness = Some(i32::from(shot.game.stillness)).filter(|ticks| *ticks > 0);
    let timers =
        [(shot.game.memory.switches.ticks_left(), "target", GOLD), (stillness, "hourglass", SKY)];
    let pieces = timers.into_iter().filter_map(|(ticks, name, colour)| {
        let seconds = ticks? as f32 / TICKS_PER_SECOND as f32;
        let colour = if seconds < 2.0 { ORANGE } else { colour };
        let figure = Piece::Figure(format!("{}", seconds.ceil()), colour);
        Some([Piece::pickup(name, seconds.fract().powi(2), PLAIN), figure])
    });
    pieces.flatten().collect()
}

fn icon(shot: &Shot, name: &str) -> Piece {
    Piece::pickup(name, shot.effects.pulse(name), PLAIN)
}
