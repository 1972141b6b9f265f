//! The screen on which the player changes the options.

use egui::{Align, Layout, RichText, Slider, Ui, vec2};

use super::{AnimationSpeed, keys_tab::KeysTab};
use crate::{
    Control, Cx, Language, Scene, palette, theme,
    widgets::{Choice, Page},
};

/// The width of the right-hand column, where the widgets are.
pub(super) const COLUMN: f32 = 380.0;

const ROW_HEIGHT: f32 = 44.0;
const SCALES: [u8; 5] = [80, 90, 100, 110, 120];

/// The screen on which the player changes the [`Options`](crate::Options).
#[derive(Default)]
pub struct OptionsScene {
    /// The group of controls that is shown, or `None` for the general options.
    group: Option<usize>,
    keys: KeysTab,
}

impl Scene for OptionsScene {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.keys.listen(ui, cx);
        let page = Page::new(cx.text.get("options")).width(960.0).show(ui, cx, |ui, cx| {
            self.tabs(ui, cx);
            ui.add_space(6.0);
            match self.group {
                Some(group) => self.keys.show(ui, cx, group),
                None => general(ui, cx),
            }
        });
        if page.back {
            cx.pop();
        }
    }
}

impl OptionsScene {
    /// Opens on the keys of the group that a control is in.
    pub fn at_keys_of(control: Control, cx: &Cx) -> Self {
        let group = cx.controls.groups.iter().position(|group| group.controls.contains(&control));
        Self { group, ..Self::default() }
    }

    fn tabs(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let groups = cx.controls.groups.iter().enumerate();
        let tabs =
            [(None, cx.text.get("options-general"))].into_iter().chain(groups.map(
                |(index, group)| (Some(index), cx.text.get(&format!("controls-{}", group.name))),
            ));
        Choice::new(&mut self.group, tabs).width(ui.available_width()).show(ui, cx);
        ui.separator();
    }
}

fn general(ui: &mut Ui, cx: &mut Cx) {
    let mut options = cx.options.clone();
    let mut language = cx.text.language();
    let languages = Language::ALL.map(|language| (language, language.name().to_owned()));
    choice(ui, cx, "options-language", &mut language, languages);
    if language != cx.text.language() {
        options.language = Some(language);
    }
    volume(ui, cx, "options-music", &mut options.music_volume);
    if volume(ui, cx, "options-effects", &mut options.effects_volume) {
        cx.sound.play("click");
    }
    switch(ui, cx, "options-full-screen", &mut options.full_screen);
    let scales = SCALES.map(|scale| (scale, format!("{scale}%")));
    choice(ui, cx, "options-scale", &mut options.interface_scale, scales);
    let speeds = [
        (AnimationSpeed::Normal, cx.text.get("options-speed-normal")),
        (AnimationSpeed::Fast, cx.text.get("options-speed-fast")),
        (AnimationSpeed::Fastest, cx.text.get("options-speed-fastest")),
    ];
    choice(ui, cx, "options-speed", &mut options.animation_speed, speeds);
    switch(ui, cx, "options-shake", &mut options.screen_shake);
    switch(ui, cx, "options-hints", &mut options.hints);
    cx.options = options;
}

/// A label on the left, and its widgets in the right-hand column.
pub(super) fn row<R>(ui: &mut Ui, label: &str, widgets: impl FnOnce(&mut Ui) -> R) -> R {
    let size = vec2(ui.available_width(), ROW_HEIGHT);
    let row = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.label(RichText::new(label).font(theme::regular(17.0)));
        ui.add_space((ui.available_width() - COLUMN).max(0.0));
        widgets(ui)
    });
    row.inner
}

fn choice<T: PartialEq>(
    ui: &mut Ui,
    cx: &mut Cx,
    message: &str,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, String)>,
) {
    row(ui, &cx.text.get(message), |ui| Choice::new(value, choices).width(COLUMN).show(ui, cx));
}

fn switch(ui: &mut Ui, cx: &mut Cx, message: &str, value: &mut bool) {
    let choices = [(false, cx.text.get("switch-off")), (true, cx.text.get("switch-on"))];
    choice(ui, cx, message, value, choices);
}

/// Returns whether the volume has changed.
fn volume(ui: &mut Ui, cx: &Cx, message: &str, percent: &mut u8) -> bool {
    let label = cx.text.get(message);
    row(ui, &label, |ui| {
        ui.spacing_mut().slider_width = COLUMN - 60.0;
        let slider = Slider::new(percent, 0..=100).step_by(5.0).show_value(false);
        let changed = ui.add(slider).accessible_name(&label).changed();
        ui.label(theme::strong(format!("{percent}%"), 16.0, palette::SAND));
        changed
    })
}
