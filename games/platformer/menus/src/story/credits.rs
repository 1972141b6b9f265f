//! The credits, which roll after the last tale.

use arena_kit::palette::{GOLD, INK, WHITE};
use arena_kit::{Cx, Scene};
use arena_screen::widgets::{self, Button};
use arena_screen::{Backdrop, LAYOUT_SIZE, menu};
use egui::{Color32, Rect, Ui, Vec2, lerp, pos2, vec2};

use crate::pages::hill;
use crate::paint::{self, Clock};

const TICKS: u32 = 2400;
const CAST: [(&str, &str); 8] = [
    ("pip", "windfall/pip-cheer-0"),
    ("tuft", "windfall/tuft-cheer-0"),
    ("burr", "windfall/burr-cheer-0"),
    ("tree", "windfall-menus/tree"),
    ("boar", "windfall/boar-idle-0"),
    ("moth", "windfall/moth-idle-0"),
    ("yeti", "windfall/yeti-idle-0"),
    ("baron", "windfall/baron-idle-0"),
];
const THANKS: [&str; 4] = [
    "windfall-credits-made",
    "windfall-credits-typeface",
    "windfall-credits-libraries",
    "windfall-credits-inspired",
];
const LOGO_HEIGHT: f32 = 260.0;
const PLAYER_HEIGHT: f32 = 220.0;
const THANKS_HEIGHT: f32 = 170.0;
/// From the logo to the last words.
const LENGTH: f32 =
    LOGO_HEIGHT + PLAYER_HEIGHT * CAST.len() as f32 + THANKS_HEIGHT * THANKS.len() as f32 + 360.0;

/// The end of the adventure.
pub struct Credits(Clock);

impl Default for Credits {
    fn default() -> Self {
        Self(Clock::until(TICKS))
    }
}

impl Scene for Credits {
    fn tick(&mut self, _: &mut Cx) {
        self.0.tick();
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (window, time) = (ui.max_rect(), self.0.time(cx));
        let mut canvas = paint::covering(ui, cx);
        hill::draw(&mut canvas, time);
        let band = Rect::from_min_max(pos2(40.0, 0.0), pos2(630.0, LAYOUT_SIZE.y));
        canvas.rect(band, INK.gamma_multiply(0.6));
        let middle = canvas.to_screen(band).center();
        drop(canvas);
        roll(ui, cx, middle.x, middle.y - lerp(-160.0..=LENGTH, time / TICKS as f32));

        let label = if self.0.is_running() { "windfall-skip" } else { "windfall-to-the-map" };
        let corner = Rect::from_min_max(window.min, window.max - Vec2::splat(18.0));
        let corner = &mut paint::row_from_right(ui, corner.with_min_y(corner.max.y - 46.0));
        let leave = Button::new(cx.text.get(label)).show(corner, cx);
        widgets::focus_by_default(&leave);
        if leave.clicked() || cx.controls.pressed(menu::BACK) {
            cx.pop();
        }
    }

    fn is_animating(&self) -> bool {
        self.0.is_running()
    }

    fn tune(&self) -> Option<&str> {
        Some("windfall-ending")
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Hidden
    }

    fn least_room(&self) -> Vec2 {
        LAYOUT_SIZE
    }
}

/// Draws the whole roll, down from `top`.
fn roll(ui: &Ui, cx: &Cx, x: f32, top: f32) {
    let picture = |sprite, y, size| {
        cx.atlas.paint(
            ui.painter(),
            sprite,
            Rect::from_center_size(pos2(x, y), size),
            Color32::WHITE,
        );
    };
    let write = |y: f32, text: String, size, colour| {
        if ui.max_rect().y_range().expand(size).contains(y) {
            paint::caption(ui, pos2(x, y), &text, size, colour);
        }
    };
    picture("windfall-menus/logo", top, vec2(480.0, 170.0));
    let mut y = top + LOGO_HEIGHT;
    for (who, sprite) in CAST {
        picture(sprite, y - 50.0, vec2(200.0, 136.0));
        write(y + 36.0, cx.text.get(&format!("windfall-speaker.{who}")), 24.0, GOLD);
        write(y + 66.0, cx.text.get(&format!("windfall-credits-cast.{who}")), 18.0, WHITE);
        y += PLAYER_HEIGHT;
    }
    for message in THANKS {
        write(y, cx.text.get(message), 24.0, GOLD);
        for (row, line) in cx.text.get(&format!("{message}.text")).lines().enumerate() {
            write(y + 34.0 + 27.0 * row as f32, line.to_owned(), 18.0, WHITE);
        }
        y += THANKS_HEIGHT;
    }
    write(top + LENGTH - 24.0, cx.text.get("windfall-the-end"), 60.0, GOLD);
    write(top + LENGTH + 36.0, cx.text.get("windfall-thanks"), 22.0, WHITE);
}
