//! Shows the widgets, a builder, and a field of sprites under a camera.
//!
//! Run it with `cargo run -p arena-screen --example gallery`. Its files are thrown away.

#[path = "gallery/workshop.rs"]
mod workshop;

use std::{error::Error, process::ExitCode};

use arena_screen::{
    Backdrop, Batch, Camera, Config, Control, Cx, Language, OptionsScene, Scene, Sprite, menu,
    palette,
    widgets::{self, Button, Choice, IconButton, Meter, Page},
};
use egui::{ComboBox, Key, Pos2, Rect, Sense, Slider, TextEdit, Ui, Vec2, pos2, vec2};

const SHAKE: Control = Control::new("shake", &[Key::Q]);
const RETURN: Control = Control::new("return", &[Key::Escape]);

fn main() -> ExitCode {
    run()
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run() -> Result<(), Box<dyn Error>> {
    let home = tempfile::tempdir()?;
    let config = Config::new("Gallery", home.path())
        .icon(include_str!("gallery/gem.svg"))
        .backdrop(include_str!("gallery/hills.svg"))
        .sprites([("gem", include_str!("gallery/gem.svg"))])
        .messages(Language::English, include_str!("gallery/en.ftl"))
        .messages(Language::Portuguese, include_str!("gallery/pt-BR.ftl"))
        .controls("field", &[SHAKE, RETURN]);
    Ok(arena_screen::run(config, Gallery { health: 14.0, ..Gallery::default() })?)
}

#[derive(Default)]
struct Gallery {
    gem: u8,
    health: f32,
    name: String,
    fog: bool,
    is_leaving: bool,
}

impl Scene for Gallery {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let page = Page::new(cx.text.get("title")).show(ui, cx, |ui, cx| {
            self.buttons(ui, cx);
            ui.separator();
            self.readouts(ui, cx);
            ui.separator();
            self.forms(ui, cx);
        });
        self.is_leaving |= page.back;
        if self.is_leaving {
            self.ask_to_leave(ui, cx);
        }
    }
}

impl Gallery {
    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx) {
        widgets::heading(ui, cx.text.get("buttons"));
        ui.horizontal(|ui| {
            if Button::new(cx.text.get("play")).primary().icon("gem").show(ui, cx).clicked() {
                cx.push(Field::new());
            }
            if Button::new(cx.text.get("options")).show(ui, cx).clicked() {
                cx.push(OptionsScene::default());
            }
            if Button::new(cx.text.get("workshop")).show(ui, cx).clicked() {
                cx.push(workshop::Workshop::new(cx));
            }
            if Button::new(cx.text.get("notify")).show(ui, cx).clicked() {
                cx.notify(cx.text.get("notice"));
            }
            let reason = cx.text.get("locked-reason");
            Button::new(cx.text.get("locked")).disabled_because(reason).show(ui, cx);
        });
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            for (gem, hotkey) in (0..).zip([SHAKE, menu::UP, RETURN, menu::CONFIRM]) {
                let button = IconButton::new("gem", gem_name(cx, gem))
                    .hotkey(hotkey)
                    .badge(gem * 4)
                    .selected(self.gem == gem)
                    .disabled_because((gem == 3).then(|| cx.text.get("locked-reason")));
                if button.show(ui, cx).clicked() {
                    self.gem = gem;
                }
            }
        });
    }

    fn readouts(&self, ui: &mut Ui, cx: &mut Cx) {
        widgets::heading(ui, cx.text.get("readouts"));
        ui.horizontal(|ui| {
            widgets::icon(ui, cx, "gem", 28.0);
            let meter = || Meter::new(cx.text.get("health"), self.health, 20.0);
            meter().size(220.0, 22.0).show(ui);
            meter().size(80.0, 8.0).colour(palette::RED).show(ui);
            for control in [SHAKE, menu::LEFT, menu::CONFIRM] {
                widgets::key_cap(ui, cx, control);
                ui.label(cx.text.get(&control.message()));
            }
        });
    }

    fn forms(&mut self, ui: &mut Ui, cx: &mut Cx) {
        widgets::heading(ui, cx.text.get("forms"));
        let gems = [0, 1, 2].map(|gem| (gem, gem_name(cx, gem)));
        Choice::new(&mut self.gem, gems.clone()).show(ui, cx);
        let combo = ComboBox::from_label(cx.text.get("favourite"));
        combo.selected_text(gem_name(cx, self.gem)).show_ui(ui, |ui| {
            for (gem, name) in gems {
                ui.selectable_value(&mut self.gem, gem, name);
            }
        });
        ui.add(Slider::new(&mut self.health, 0.0..=20.0).integer().text(cx.text.get("health")));
        let name = TextEdit::singleline(&mut self.name).hint_text(cx.text.get("name"));
        ui.add(name.margin(vec2(10.0, 6.0)));
        ui.checkbox(&mut self.fog, cx.text.get("fog"));
    }

    fn ask_to_leave(&mut self, ui: &Ui, cx: &mut Cx) {
        let dialog = widgets::dialog(ui, cx, &cx.text.get("leave"), |ui, cx| {
            ui.label(cx.text.get("leave-question"));
            ui.add_space(12.0);
            ui.horizontal(|ui| {
                let width = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
                let stay = Button::new(cx.text.get("stay")).primary().width(width).show(ui, cx);
                if Button::new(cx.text.get("leave")).width(width).show(ui, cx).clicked() {
                    cx.quit();
                }
                self.is_leaving = !stay.clicked();
            });
        });
        self.is_leaving &= !dialog.back;
    }
}

fn gem_name(cx: &Cx, gem: u8) -> String {
    cx.text.with("gem", &[("number", (gem + 1).into())])
}

/// Ten thousand gems on a chequered floor.
struct Field {
    camera: Camera,
}

impl Field {
    const SIDE: u16 = 100;
    const CELL: f32 = 80.0;

    fn new() -> Self {
        let world =
            Rect::from_min_size(Pos2::ZERO, Vec2::splat(f32::from(Self::SIDE) * Self::CELL));
        Self { camera: Camera::new(world, 0.2..=6.0) }
    }

    fn steer(&mut self, ui: &mut Ui) {
        let ground = ui.allocate_rect(ui.max_rect(), Sense::click_and_drag());
        self.camera.pan(ground.drag_delta());
        let Some(pointer) = ground.hover_pos() else { return };
        let scroll = ui.input(|input| input.smooth_scroll_delta().y);
        self.camera.zoom_about(pointer, (scroll / 300.0).exp());
        if ground.clicked() {
            self.camera.glide_to(self.camera.to_world(pointer));
        }
    }
}

impl Scene for Field {
    fn tick(&mut self, cx: &mut Cx) {
        self.camera.tick();
        if cx.controls.pressed(SHAKE) {
            self.camera.shake(14.0, &cx.options);
        }
        if cx.controls.pressed(RETURN) {
            cx.pop();
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let screen = ui.max_rect();
        self.camera.frame(screen, cx.tick_fraction());
        self.steer(ui);
        let visible = self.camera.visible();
        let mut batch = Batch::new(ui.painter(), &cx.atlas).through(&self.camera);
        for (x, y) in (0..Self::SIDE).flat_map(|y| (0..Self::SIDE).map(move |x| (x, y))) {
            let corner = pos2(x.into(), y.into()) * Self::CELL;
            let cell = Rect::from_min_size(corner, Vec2::splat(Self::CELL));
            if visible.intersects(cell) {
                let floor = if (x + y) % 2 == 0 { palette::LEAF } else { palette::GRASS };
                batch.tile(&[cell.min, cell.right_top(), cell.max, cell.left_bottom()], floor);
                batch.circle(cell.center(), 32.0, palette::PINE.gamma_multiply(0.4));
                batch.sprite("gem", Sprite::at(cell.center()).rotate(f32::from(x * y) * 0.1));
            }
        }
        batch.paint();
        let mut corner = ui.new_child(egui::UiBuilder::new().max_rect(screen.shrink(16.0)));
        widgets::panel().show(&mut corner, |ui| ui.label(cx.text.get("field-help")));
    }

    fn is_animating(&self) -> bool {
        self.camera.is_moving()
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Hidden
    }

    fn is_menu(&self) -> bool {
        false
    }
}
