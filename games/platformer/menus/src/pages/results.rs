//! What a winning run did.

use std::path::PathBuf;

use arena_kit::palette::{GOLD, LIME, MIST, SAND, WHITE};
use arena_kit::{Cx, Replay, Rules, Run, Scene, Sprite, Trail, Watch};
use arena_platformer_rules::{Game, Tally, Theme};
use arena_platformer_screens::{View, stage_name};
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button};
use arena_screen::{Backdrop, LAYOUT_SIZE, menu, say};
use egui::{Align, Label, Layout, Rect, RichText, Ui, Vec2, pos2, vec2};

use super::ghost_switch::GhostSwitch;
use crate::paint::{self, BREATH, Clock};
use crate::play::{Attempt, Leg};
use crate::progress::{Haul, Record};
use crate::saves::Standing;
use crate::{set, words};

const WIDTH: f32 = 500.0;
const GAP: f32 = 8.0;
const HALF: f32 = (WIDTH - GAP) / 2.0;
const CHEERING: u32 = 2 * BREATH;

/// The page that follows a win.
pub struct Results {
    leg: Leg,
    replay: Replay<Game>,
    standing: Standing,
    haul: Haul,
    tally: Tally,
    theme: Theme,
    shared: Option<PathBuf>,
    ghost: GhostSwitch,
    clock: Clock,
}

impl Results {
    pub(crate) fn of(leg: Leg, run: &Run<Game>, standing: Standing) -> Self {
        let (level, game) = (&run.setup().level, run.state());
        Self {
            leg,
            replay: Replay::of(run),
            standing,
            haul: Record::of(run).haul(level),
            tally: game.tally,
            theme: level.section(game.section).theme,
            shared: None,
            ghost: GhostSwitch::default(),
            clock: Clock::until(CHEERING),
        }
    }

    fn picture(&self, ui: &Ui, cx: &Cx) {
        let mut canvas = paint::covering(ui, cx);
        set::draw(&mut canvas, self.theme);
        let heroes = &self.replay.setup.level.stage().heroes;
        for (index, hero) in heroes.iter().enumerate() {
            let x = 320.0 + 150.0 * (index as f32 - (heroes.len() - 1) as f32 / 2.0);
            let (name, time) = (<&str>::from(hero), self.clock.time(cx) + 9.0 * index as f32);
            let sprite = Sprite::at(pos2(x, set::GROUND)).scale(5.0);
            paint::animate(&mut canvas, &format!("windfall/{name}-cheer"), time, sprite);
        }
        let heading = canvas.to_screen(Rect::from_pos(pos2(320.0, 190.0))).center();
        drop(canvas);
        paint::caption(ui, heading, &cx.text.get("windfall-cleared"), 58.0, GOLD);
    }

    fn figures(&self, ui: &mut Ui, cx: &Cx) {
        let name = stage_name(cx, self.replay.setup.level.stage());
        ui.add(Label::new(strong(name, 24.0, SAND)).truncate());
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(strong(words::time(cx, self.replay.script.ticks()), 48.0, WHITE));
        let against = |message, best| say!(cx, message, time = words::time(cx, best));
        ui.label(match self.standing {
            Standing::First => strong(cx.text.get("windfall-first-time"), 17.0, LIME),
            Standing::Beat(best) => strong(against("windfall-new-best", best), 17.0, GOLD),
            Standing::Behind(best) => strong(against("windfall-best-stands", best), 17.0, MIST),
        });
        if let Leg::Outing(outing) = &self.leg
            && let Some(rival) = outing.rival().map(Trail::ticks)
        {
            ui.label(match self.replay.script.ticks() < rival {
                true => strong(against("windfall-ghost-beaten", rival), 17.0, GOLD),
                false => strong(against("windfall-ghost-stands", rival), 17.0, MIST),
            });
        }
        ui.add_space(10.0);
        let dewdrops =
            ("windfall/dewdrop-idle-0", "windfall-dewdrops", self.tally.dewdrops.to_string());
        let deaths = ("windfall/pip-dead-0", "windfall-deaths", self.tally.deaths.to_string());
        for (sprite, message, figures) in
            [dewdrops].into_iter().chain(words::finds(self.haul)).chain([deaths])
        {
            ui.horizontal(|ui| {
                ui.add_space(70.0);
                widgets::icon(ui, cx, sprite, 38.0);
                ui.label(RichText::new(cx.text.get(message)).size(19.0));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.add_space(70.0);
                    ui.label(strong(figures, 21.0, GOLD));
                });
            });
        }
        ui.add_space(12.0);
    }

    fn choices(&mut self, ui: &mut Ui, cx: &mut Cx) {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        let (label, following) = match &self.leg {
            Leg::Adventure(..) => ("windfall-next", None),
            Leg::Outing(outing) => {
                outing.next().map_or(("windfall-done", None), |it| ("windfall-next", Some(it)))
            }
        };
        let next = Button::new(cx.text.get(label)).large().primary().width(WIDTH).show(ui, cx);
        widgets::focus_by_default(&next);
        match following.filter(|_| next.clicked()) {
            Some(outing) => cx.replace(Attempt::at(Leg::Outing(outing), cx)),
            None if next.clicked() || cx.controls.pressed(menu::BACK) => cx.pop(),
            None => {}
        }
        let half = |cx: &Cx, label| Button::new(cx.text.get(label)).small().width(HALF);
        ui.horizontal(|ui| {
            if half(cx, "run-again").show(ui, cx).clicked() {
                cx.replace(Attempt::at(self.leg.clone(), cx));
            }
            self.ghost.show(ui, cx, HALF);
        });
        ui.horizontal(|ui| {
            if half(cx, "run-watch").show(ui, cx).clicked() {
                cx.push(Watch::new(View::default(), self.replay.clone()));
            }
            if half(cx, "windfall-share").show(ui, cx).clicked() && self.shared.is_none() {
                self.shared =
                    self.share(cx).inspect_err(|it| words::complain(cx, "run-unsaved", it)).ok();
            }
        });
        if let Some(path) = &self.shared {
            let told = say!(cx, "windfall-shared", file = path.to_string_lossy());
            ui.label(RichText::new(told).size(14.0).color(MIST));
        }
    }

    fn share(&self, cx: &Cx) -> Result<PathBuf, arena_documents::Error> {
        let (folder, stage) =
            (cx.home().join("replays").join(Game::NAME), self.replay.setup.level.stage());
        arena_documents::write_new(&folder, &stage.name, &self.replay.text()?)
    }
}

impl Scene for Results {
    fn enter(&mut self, cx: &mut Cx) {
        if self.clock.is_running() && matches!(self.standing, Standing::Beat(_)) {
            cx.sound.play("windfall-record");
        }
    }

    fn tick(&mut self, _: &mut Cx) {
        self.clock.tick();
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.picture(ui, cx);
        let room = Rect::from_center_size(
            ui.max_rect().center() + vec2(300.0, 0.0),
            vec2(WIDTH + 44.0, 650.0),
        );
        paint::plaque().inner_margin(20).show(&mut paint::column(ui, room), |ui| {
            self.figures(ui, cx);
            self.choices(ui, cx);
        });
    }

    fn is_animating(&self) -> bool {
        self.clock.is_running()
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Hidden
    }

    fn least_room(&self) -> Vec2 {
        LAYOUT_SIZE
    }
}
