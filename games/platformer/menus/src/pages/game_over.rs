//! What follows the last life.

use arena_kit::palette::{GOLD, INK, WHITE};
use arena_kit::{Cx, Scene, Sprite};
use arena_screen::widgets::{self, Button};
use arena_screen::{Backdrop, LAYOUT_SIZE, menu, say};
use egui::{Rect, Ui, Vec2, pos2, vec2};

use crate::progress::{FRESH_LIVES, Place};
use crate::{paint, set, words};

pub struct GameOver(Place);

impl GameOver {
    pub fn at(place: Place) -> Self {
        Self(place)
    }
}

impl Scene for GameOver {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let mut canvas = paint::covering(ui, cx);
        set::draw(&mut canvas, self.0.theme());
        canvas.fill(INK.gamma_multiply(0.6));
        canvas.sprite("windfall/pip-dead-0", Sprite::at(pos2(640.0, set::GROUND)).scale(5.0));
        drop(canvas);

        let at = |down| ui.max_rect().center() + vec2(0.0, down);
        let sent_back = say!(
            cx,
            "windfall-sent-back",
            world = words::world_name(cx, self.0),
            lives = FRESH_LIVES.get()
        );
        paint::caption(ui, at(-220.0), &cx.text.get("run-over"), 64.0, GOLD);
        paint::caption(ui, at(-140.0), &sent_back, 22.0, WHITE);
        paint::caption(ui, at(-104.0), &cx.text.get("windfall-finds-kept"), 22.0, WHITE);
        let room = Rect::from_center_size(at(270.0), vec2(400.0, 60.0));
        let again = Button::new(cx.text.get("windfall-try-again")).large().primary();
        let again = again.show(&mut paint::column(ui, room), cx);
        widgets::focus_by_default(&again);
        if again.clicked() || cx.controls.pressed(menu::BACK) {
            cx.pop();
        }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Hidden
    }

    fn least_room(&self) -> Vec2 {
        LAYOUT_SIZE
    }
}
