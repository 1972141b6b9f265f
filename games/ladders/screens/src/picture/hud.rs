//! The figures along the top, and the cards that are put over the game.

use arena_kit::palette::{GOLD, INK, LIME, MIST, ORANGE, RED, SAND, SKY, SLATE, WHITE};
use arena_kit::{Canvas, Sprite};
use arena_ladders_rules::{Ending, Mishap, Mode, Phase, Stage};
use arena_screen::Ease;
use egui::{Align2, Color32, Rect, pos2, vec2};

use super::{Act, Shot, caption, scenery};

/// With more lives than this, they are shown as a number.
const MOST_HEARTS: u32 = 4;

pub(super) fn draw(canvas: &mut Canvas, shot: &Shot, best: u32) {
    let (state, setup) = (shot.moment.now, shot.moment.setup);
    canvas.rect(Rect::from_x_y_ranges(0.0..=640.0, 0.0..=34.0), INK.gamma_multiply(0.6));
    timer(canvas, shot);
    let is_record = best > 0 && state.score > best;
    figure(
        canvas,
        190.0,
        "ladders-best",
        best.max(state.score),
        if is_record { LIME } else { SAND },
    );
    if setup.mode == Mode::Arcade {
        figure(canvas, 70.0, "ladders-score", state.score, WHITE);
        let screen = format!("{} / {}", state.round + 1, setup.rounds);
        figure(canvas, 450.0, "ladders-screen", screen, SAND);
        hearts(canvas, state.lives);
    }
    announce(canvas, shot);
}

fn figure(canvas: &mut Canvas, x: f32, label: &str, value: impl ToString, colour: Color32) {
    let label = canvas.cx.text.get(label).to_uppercase();
    canvas.text(pos2(x, 8.0), Align2::CENTER_CENTER, label, 8.5, MIST);
    canvas.text(pos2(x, 22.0), Align2::CENTER_CENTER, value, 17.0, colour);
}

fn timer(canvas: &mut Canvas, shot: &Shot) {
    let timer = shot.moment.now.stage.timer;
    let is_short = timer <= Stage::HURRY;
    let colour = if is_short { [RED, ORANGE][shot.frame(15.0, 2) as usize] } else { GOLD };
    let plate = Rect::from_x_y_ranges(274.0..=366.0, -10.0..=39.0);
    canvas.rounded(plate.expand(1.5), 9.0, if is_short { colour } else { SLATE });
    canvas.rounded(plate, 8.0, INK);
    canvas.text(pos2(320.0, 15.0), Align2::CENTER_CENTER, timer, 24.0, colour);
    let mut bar = Rect::from_x_y_ranges(283.0..=357.0, 31.0..=34.0);
    canvas.rect(bar, SLATE);
    bar.set_width(bar.width() * timer as f32 / Stage::TIMER as f32);
    canvas.rect(bar, colour);
}

fn hearts(canvas: &mut Canvas, lives: u32) {
    let count = if lives > MOST_HEARTS { 1 } else { lives };
    for heart in 0..count {
        canvas.sprite("ladders/heart", Sprite::at(pos2(545.0 + 23.0 * heart as f32, 18.0)));
    }
    if count < lives {
        canvas.text(pos2(561.0, 17.0), Align2::LEFT_CENTER, format!("× {lives}"), 17.0, WHITE);
    }
}

fn announce(canvas: &mut Canvas, shot: &Shot) {
    let (state, setup, text) = (shot.moment.now, shot.moment.setup, &canvas.cx.text);
    let counted = |id, count: u32| text.with(id, &[("count", count.into())]);
    let since_the_end = shot.since_the_end as f32 + shot.moment.fraction;
    let (title, detail, colour, ticks) = match (shot.act(), state.phase) {
        (Act::Play, _) => return,
        (_, Phase::Over(Ending::OutOfLives | Ending::OutOfTime)) => {
            (text.get("ladders-game-over"), text.get("ladders-king-wins"), RED, since_the_end)
        }
        (_, Phase::Over(Ending::Won)) => {
            (text.get("ladders-won"), counted("ladders-points", state.score), GOLD, since_the_end)
        }
        (Act::Ready(ticks), _) => {
            let is_faster = setup.loop_of(state.round) > 0;
            let detail = text.get(if is_faster { "ladders-faster" } else { "ladders-get-ready" });
            let left = Phase::READY_TICKS as f32 - 10.0 - ticks;
            (scenery::title(canvas.cx, shot.screen()), detail, SKY, left)
        }
        (Act::Rescue(ticks), _) => {
            (text.get("ladders-rescued"), counted("ladders-bonus", state.stage.timer), GOLD, ticks)
        }
        (Act::Mishap(_, ticks), _) if setup.mode == Mode::Classic => {
            (text.get("ladders-you-lose"), text.get("ladders-clock-runs"), RED, ticks)
        }
        (Act::Mishap(mishap, ticks), _) => {
            let title = text.get(match mishap {
                Mishap::Hit => "ladders-hit",
                Mishap::Fell => "ladders-fell",
                Mishap::OutOfTime => "ladders-out-of-time",
            });
            (title, counted("ladders-lives-left", state.lives), ORANGE, ticks - 25.0)
        }
    };
    // A card keeps clear of the hero, who must see what is coming when it goes.
    let is_in_the_way = (150..=290).contains(&state.stage.hero.at.y);
    let y = if is_in_the_way { 385.0 } else { 240.0 };
    card(canvas, y, [&title, &detail], colour, ticks / 12.0);
    if let (Phase::Card(_, left), Mode::Classic) = (state.phase, setup.mode) {
        let width = 640.0 * left as f32 / Phase::card_ticks(setup.mode) as f32;
        canvas.rect(Rect::from_center_size(pos2(320.0, y + 42.0), vec2(width, 4.0)), GOLD);
    }
}

/// A band across the field, which opens as `time` goes from 0 to 1.
fn card(canvas: &mut Canvas, y: f32, [title, detail]: [&str; 2], colour: Color32, time: f32) {
    let opacity = Ease::Out.at(time);
    let band = Rect::from_center_size(pos2(320.0, y), vec2(640.0, 84.0 * Ease::Overshoot.at(time)));
    canvas.rect(band, INK.gamma_multiply(0.86 * opacity));
    for edge in [band.y_range().min, band.y_range().max] {
        canvas.line(&[pos2(0.0, edge), pos2(640.0, edge)], 2.0, colour.gamma_multiply(opacity));
    }
    let slide = (1.0 - opacity) * 120.0;
    caption(canvas, pos2(320.0 - slide, y - 12.0), title, 34.0, colour.gamma_multiply(opacity));
    caption(canvas, pos2(320.0 + slide, y + 22.0), detail, 15.0, WHITE.gamma_multiply(opacity));
}
