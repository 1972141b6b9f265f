//! Drawing what has been placed.

use arena_hex::{Direction, Hex};
use arena_screen::palette::{GOLD, INK, MIST, WHITE};
use arena_screen::{Batch, Cx, Sprite};
use arena_tactics_rules::{Map, Monster, Side, When};
use arena_tactics_screens::board::figure::{Look, Pose};
use arena_tactics_screens::board::{self, marks};
use egui::{Color32, Painter, Rect, Vec2, vec2};

use super::{Bench, thing_forms::ware_icon};
use crate::edit::{self, Thing, Ware, Wave};

/// How solid the things of other triggers are.
const FAINT: f32 = 0.6;
/// A violet that stays violet over grass.
const ZONE: Color32 = Color32::from_rgb(0xa8, 0x55, 0xff);
/// The colour of the numbers of triggers.
pub const SCRIPT: Color32 = Color32::from_rgb(0xd0, 0xb0, 0xff);

impl Bench {
    /// The hill and the zones.
    pub(super) fn draw_areas(&self, batch: &mut Batch, map: &Map) {
        let area = |hex: Hex, radius| hex.area(radius).filter(|hex| map.size().contains(*hex));
        marks::region(batch, map.hill.into_iter().flat_map(|hill| area(hill, 1)), GOLD, 0.12);
        if let Some(hill) = self.checks.hill().filter(|_| map.hill.is_none()) {
            batch.sprite("prop/hill-flag", Sprite::at(board::centre(hill)).opacity(FAINT));
        }
        for (index, trigger) in map.script.triggers.iter().enumerate() {
            if let When::Zone { hex, radius } = trigger.when {
                let wash = if self.wave == Wave::Trigger(index) { 0.4 } else { 0.12 };
                marks::region(batch, area(hex, radius), ZONE, wash);
            }
        }
    }

    pub(super) fn draw_pieces(&self, batch: &mut Batch, map: &Map) {
        let mut things = edit::things(map);
        things.sort_by_key(|(_, hex)| hex.y());
        // Faint things would be lost among trees.
        let arrivals = things.iter().filter(|(thing, _)| arrives_with(*thing).is_some());
        arrivals.for_each(|(_, hex)| marks::ring(batch, *hex, SCRIPT));
        for (thing, hex) in things {
            let opacity =
                if [Wave::Opening, self.wave].contains(&thing.wave()) { 1.0 } else { FAINT };
            let sprite = Sprite::at(board::centre(hex));
            match thing {
                Thing::Start(index) => batch.sprite("prop/start", sprite.tint(start_colour(index))),
                Thing::Hill => batch.sprite("prop/hill-flag", sprite),
                Thing::Trigger(_) => {}
                Thing::Loot(..) => batch.sprite("prop/chest", sprite.opacity(opacity)),
                Thing::Monster(wave, index) => {
                    draw_monster(batch, map, &wave.of(&map.script).0[index], opacity);
                }
            }
        }
    }

    /// Numbers and badges, which keep their size however far off the view is.
    pub(super) fn draw_labels(&self, painter: &Painter, cx: &Cx, map: &Map) {
        let zoom = self.canvas.camera.zoom();
        let side = (46.0 * zoom).clamp(15.0, 30.0);
        for (thing, hex) in edit::things(map) {
            let at = |x, y| self.point_of(hex) + vec2(x, y) * zoom;
            let badge = |icon: &str, at| {
                painter.circle_filled(at, side * 0.56, INK.gamma_multiply(0.85));
                let place = Rect::from_center_size(at, Vec2::splat(side * 0.9));
                cx.atlas.paint(painter, icon, place, Color32::WHITE);
            };
            let icon_of = |item| ware_icon(cx, &Ware::of(&map.script, item));
            match thing {
                Thing::Start(index) => {
                    let colour = start_colour(index).lerp_to_gamma(WHITE, 0.3);
                    marks::tag(painter, cx, at(-30.0, 30.0), None, (index + 1).to_string(), colour);
                }
                Thing::Trigger(index) => {
                    let icon =
                        if map.script.triggers[index].wins { "icon/goal" } else { "icon/trigger" };
                    marks::tag(
                        painter,
                        cx,
                        at(0.0, 0.0),
                        Some(icon),
                        (index + 1).to_string(),
                        SCRIPT,
                    );
                }
                Thing::Hill => {}
                Thing::Loot(wave, index) => {
                    badge(&icon_of(wave.of(&map.script).1[index].item), at(30.0, -30.0));
                }
                Thing::Monster(wave, index) => {
                    let monster = wave.of(&map.script).0[index];
                    monster.leader.then(|| badge("icon/crown", at(-36.0, -58.0)));
                    monster.lurks.then(|| badge("icon/sleep", at(36.0, -58.0)));
                    monster
                        .drops
                        .into_iter()
                        .for_each(|item| badge(&icon_of(item), at(38.0, 24.0)));
                }
            }
            if let Some(index) = arrives_with(thing) {
                marks::outlined(painter, at(-36.0, 28.0), &(index + 1).to_string(), 15.0, SCRIPT);
            }
        }
    }
}

/// The trigger that brings a monster or an item.
fn arrives_with(thing: Thing) -> Option<usize> {
    match (thing, thing.wave()) {
        (Thing::Monster(..) | Thing::Loot(..), Wave::Trigger(index)) => Some(index),
        _ => None,
    }
}

/// An imported map may have starts that no side uses.
fn start_colour(index: usize) -> Color32 {
    Side::ALL.get(index).map_or(MIST, |side| board::side_colour(*side))
}

pub fn draw_monster(batch: &mut Batch, map: &Map, monster: &Monster, opacity: f32) {
    let toward_start = || map.starts.first().map(|start| Direction::toward(monster.hex, *start));
    let facing = monster.facing.or_else(toward_start).unwrap_or(Direction::Down);
    let tint = Color32::WHITE.gamma_multiply(opacity);
    let pose = Pose { tint, ..Pose::at(board::centre(monster.hex)) };
    Look::monster(monster.kind).draw(batch, facing, pose);
}
