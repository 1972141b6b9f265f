//! The game as the rules see it: rectangles and circles, which are the hit boxes.

use arena_kit::Canvas;
use arena_kit::palette::{GOLD, GRASS, INK, MIST, ORANGE, RED, SKY, SLATE, TAN, WATER};
use egui::{Color32, Rect};

use super::{Shot, point, rect};

pub(super) fn draw(canvas: &mut Canvas, shot: &Shot) {
    let (screen, stage) = (shot.screen(), &shot.moment.now.stage);
    canvas.fill(INK);
    for girder in &screen.girders {
        canvas.polygon(&girder.corners().map(point), RED);
    }
    for rung in screen.ladders.iter().flat_map(|ladder| ladder.rungs()) {
        canvas.rect(rect(rung), TAN);
    }
    shot.lifts().for_each(|(_, place)| canvas.rect(place, ORANGE));
    frame(canvas, rect(screen.kidnapper_rect()), SLATE);
    canvas.rect(rect(screen.captive_rect()), GOLD);
    stage.hammers().for_each(|hammer| canvas.rect(rect(hammer), MIST));

    let hero = rect(stage.hero.rect());
    if let Some(ghost) = shot.moment.ghost {
        frame(canvas, Rect::from_min_size(ghost.at(shot.moment.fraction), hero.size()), SKY);
    }
    let lag = shot.moment.between(|state| point(state.stage.hero.at)) - hero.min;
    canvas.rect(hero.translate(lag), WATER);
    if let Some(reach) = stage.hero.hammer_rect() {
        frame(canvas, rect(reach).translate(lag), MIST);
    }
    for (enemy, centre) in shot.enemies() {
        let colour = if enemy.harmless { SLATE } else { GRASS };
        let square = rect(enemy.circle().bounds());
        canvas.circle(centre, square.width() / 2.0, colour);
        frame(canvas, Rect::from_center_size(centre, square.size()), colour);
    }
}

fn frame(canvas: &mut Canvas, rect: Rect, colour: Color32) {
    let rect = rect.shrink(0.5);
    canvas.outline(&[rect.min, rect.right_top(), rect.max, rect.left_bottom()], 1.0, colour);
}
