//! One frame of a program: input, ticks, drawing and changes of scene.

mod focus;
mod metrics;
mod pace;
mod stack;
mod toasts;

use std::{any::Any, mem};

use egui::{Color32, Context, Rect, Ui, UiBuilder, Vec2, ViewportCommand, vec2};

use crate::{
    Backdrop, Config, Cx, Error, Language, Scene, Sound, approach,
    config::BACKDROP,
    input::{Keyboard, METRICS_KEY, Mode, Pad, Stroke, gamepad},
    options::Keeper,
    palette, theme,
};
use {metrics::Metrics, pace::Pace, stack::Stack, toasts::Toasts};

/// The least room, in points, that a scene has at the normal interface scale. A window of another
/// shape has more in one direction.
pub const LAYOUT_SIZE: Vec2 = vec2(1280.0, 720.0);

/// How far a scene slides as it comes in, in points.
const SLIDE: f32 = 160.0;

/// How much a [`Backdrop::Dimmed`] is darkened.
const DIM: f32 = 0.6;

/// Everything that a window runs, which a test can run too.
///
/// ```
/// use arena_screen::{Config, LAYOUT_SIZE, Language, OptionsScene, Stage};
/// use egui_kittest::{Harness, kittest::Queryable};
///
/// let home = tempfile::tempdir()?;
/// let config = Config::new("Test", home.path());
/// let stage = Stage::headless(config, Language::English, OptionsScene::default())?;
/// let builder = Harness::builder().with_size(LAYOUT_SIZE).with_max_steps(100);
/// let mut harness = builder.build_ui_state(|ui, stage| stage.show(ui), stage);
///
/// harness.get_by_label("Português").click();
/// harness.run();
/// harness.get_by_label("Opções");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Stage {
    cx: Cx,
    stack: Stack,
    keeper: Keeper,
    pace: Pace,
    toasts: Toasts,
    metrics: Metrics,
    dim: f32,
    is_installed: bool,
}

impl Stage {
    /// A stage that makes no sound, and takes `language` for the system's.
    pub fn headless(config: Config, language: Language, first: impl Scene) -> Result<Self, Error> {
        Self::new(config, Sound::silent(), language, first)
    }

    pub(crate) fn for_player(config: Config, first: impl Scene) -> Result<Self, Error> {
        Self::new(config, Sound::open(), Language::of_system(), first)
    }

    fn new(
        config: Config,
        sound: Sound,
        language: Language,
        first: impl Scene,
    ) -> Result<Self, Error> {
        let mut cx = Cx::new(config, sound, language)?;
        let keeper = Keeper::load(&mut cx);
        let stack = Stack::new(Box::new(first), &mut cx);
        Ok(Self {
            dim: dim_of(stack.top()),
            cx,
            stack,
            keeper,
            pace: Pace::default(),
            toasts: Toasts::default(),
            metrics: Metrics::default(),
            is_installed: false,
        })
    }

    /// What the scenes can reach.
    pub fn cx(&mut self) -> &mut Cx {
        &mut self.cx
    }

    /// The top scene, if it is an `S`.
    pub fn scene<S: Scene>(&self) -> Option<&S> {
        (self.stack.top() as &dyn Any).downcast_ref()
    }

    /// Whether a scene has asked to quit.
    pub fn has_quit(&self) -> bool {
        self.stack.has_quit
    }

    /// Runs one frame, over the whole of the screen that `ui` is on.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        if mem::replace(&mut self.is_installed, true) {
            self.read_keys(&ctx);
            self.run_ticks(&ctx);
            self.draw(ui);
        } else {
            // Fonts arrive a frame after they are set.
            theme::install(&ctx);
            ctx.add_plugin(Keyboard::default());
        }
        self.finish_frame(&ctx);
    }

    /// Presses or releases a gamepad's button in the window of `ctx`, as a real one does.
    pub fn work_pad(ctx: &Context, pad: Pad, is_down: bool) {
        gamepad::report(ctx, pad, is_down);
    }

    /// Asks every scene whether the window may close, as its close button does.
    pub fn may_close(&mut self) -> bool {
        self.stack.may_close(&mut self.cx)
    }

    /// Keeps the window open if a scene objects to its closing.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn answer_close_request(&mut self, ctx: &Context) {
        let requested = ctx.input(|input| input.viewport().close_requested());
        if requested && !self.may_close() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        }
    }

    fn read_keys(&mut self, ctx: &Context) {
        let strokes = ctx.with_plugin(|keyboard: &mut Keyboard| mem::take(&mut keyboard.strokes));
        for stroke in strokes.unwrap_or_default() {
            match stroke {
                Stroke::Down(METRICS_KEY) => self.metrics.toggle(),
                _ => self.cx.controls.record(stroke),
            }
        }
    }

    fn run_ticks(&mut self, ctx: &Context) {
        for _ in 0..self.pace.ticks_due(ctx.time()) {
            self.cx.controls.begin_tick();
            self.metrics.time_tick(|| self.stack.top_mut().scene.tick(&mut self.cx));
            self.stack.tick();
            self.stack.obey(&mut self.cx);
            self.dim = approach(self.dim, dim_of(self.stack.top()));
        }
        self.cx.tick_fraction = self.pace.tick_fraction();
    }

    fn draw(&mut self, ui: &mut Ui) {
        let screen = ui.ctx().content_rect();
        let mut ui = ui.new_child(UiBuilder::new().max_rect(screen));
        ui.set_clip_rect(screen);
        ui.painter().rect_filled(screen, 0.0, palette::INK);
        let slide = self.stack.slide(self.cx.tick_fraction);
        let mut place = screen;
        if self.stack.top().backdrop() != Backdrop::Hidden {
            self.draw_backdrop(&ui, screen);
            place = screen.translate(vec2(slide * SLIDE, 0.0));
        }

        let top = self.stack.top_mut();
        let mut scene_ui = ui.new_child(UiBuilder::new().id_salt(top.number).max_rect(place));
        scene_ui.set_opacity(1.0 - slide.abs());
        top.focus.restore(ui.ctx(), top.scene.is_menu());
        self.cx.controls.begin_show();
        self.cx.controls.capturing = false;
        self.cx.dropped_files = ui.input(|input| {
            input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect()
        });
        if !mem::take(&mut self.cx.is_choosing_a_file) {
            self.cx.dropped_files.append(&mut self.cx.uploads);
        }
        top.scene.show(&mut scene_ui, &mut self.cx);
        self.cx.dropped_files.clear();
        top.focus.mark(ui.ctx());

        self.toasts.show(ui.ctx(), mem::take(&mut self.cx.notices));
        self.metrics.show(ui.ctx(), &self.cx.text);
    }

    fn draw_backdrop(&self, ui: &Ui, screen: Rect) {
        if let Some(picture) = self.cx.atlas.view_box(BACKDROP) {
            let size = picture.size() * (screen.size() / picture.size()).max_elem();
            let cover = Rect::from_center_size(screen.center(), size);
            self.cx.atlas.paint(ui.painter(), BACKDROP, cover, Color32::WHITE);
            ui.painter().rect_filled(screen, 0.0, palette::INK.gamma_multiply(self.dim));
        }
    }

    fn finish_frame(&mut self, ctx: &Context) {
        self.stack.obey(&mut self.cx);
        self.keeper.keep(ctx, &mut self.cx);
        fit_to_window(ctx, self.cx.options.interface_scale, self.stack.top().least_room());
        let is_menu = self.stack.top().is_menu() && !self.cx.controls.capturing;
        let scene = self.stack.top_mut().number;
        ctx.with_plugin(|keyboard: &mut Keyboard| {
            keyboard.serve(scene, if is_menu { Mode::Menu } else { Mode::Play });
            keyboard.menu_keys = self.cx.controls.menu_keys();
        });
        if self.stack.has_quit {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        self.pace.is_awake = self.is_busy();
        if self.pace.is_awake {
            ctx.request_repaint();
        }
    }

    fn is_busy(&self) -> bool {
        self.stack.top().is_animating()
            || self.stack.is_sliding()
            || self.dim != dim_of(self.stack.top())
            || self.cx.controls.need_ticks()
            || !self.cx.notices.is_empty()
            || self.metrics.is_shown
    }
}

fn dim_of(scene: &dyn Scene) -> f32 {
    if scene.backdrop() == Backdrop::Bright { 0.0 } else { DIM }
}

/// Zooms until [`LAYOUT_SIZE`] just fits in the window, and then by the player's `percent`, as
/// far as leaves `least_room`.
fn fit_to_window(ctx: &Context, percent: u8, least_room: Vec2) {
    let window = ctx.content_rect().size() * ctx.zoom_factor();
    let wanted = (window / LAYOUT_SIZE).min_elem() * f32::from(percent) / 100.0;
    let zoom = wanted.min((window / least_room).min_elem()).max(0.25);
    // The window's size is rounded, and chasing that error would never end.
    if (zoom / ctx.zoom_factor() - 1.0).abs() > 1e-4 {
        ctx.set_zoom_factor(zoom);
    }
}
