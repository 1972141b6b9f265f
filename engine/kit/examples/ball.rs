//! The loop: input, update, draw. The arrows move the ball, and F3 shows the frame rate.

use arena_kit::{Buttons, Canvas, Moment, Rules, Screen, egui::pos2, palette};

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Ball(i32, i32);

impl Rules for Ball {
    const NAME: &str = "ball";
    type Setup = ();
    type Event = ();

    fn start(_: &()) -> Self {
        Ball(320, 180)
    }

    fn tick(&mut self, _: &(), held: Buttons, _: &mut Vec<()>) {
        self.0 = (self.0 + 4 * held.horizontal()).clamp(20, 620);
        self.1 = (self.1 + 4 * held.vertical()).clamp(20, 340);
    }
}

#[derive(Clone)]
struct Pitch;

impl Screen for Pitch {
    type Rules = Ball;

    fn draw(&self, canvas: &mut Canvas, moment: &Moment<Ball>) {
        let centre = moment.between(|ball| pos2(ball.0 as f32, ball.1 as f32));
        canvas.fill(palette::LEAF);
        canvas.circle(centre, 20.0, palette::WHITE);
    }
}

fn main() -> std::process::ExitCode {
    arena_kit::launch("Ball", Pitch, ())
}
