//! The hero's name, figure and colours.

use arena_screen::palette::{INK, MIST, ORANGE};
use arena_screen::{Cx, widgets::IconButton};
use arena_tactics_rules::{BuildError, Character, Colours, is_fit_name};
use arena_tactics_screens::{board::tints, hud, say, words};
use egui::{Color32, Rect, StrokeKind, Ui, Vec2, vec2};
use strum::IntoEnumIterator;

use super::bench::{Bench, Offer};
use crate::paint::{self, PLINTH, Words};
use crate::{Edit, newcomer};

const SWATCH: f32 = 22.0;

/// The name as it is being typed, which may not be fit yet.
#[derive(Default)]
pub struct Naming {
    typed: String,
    /// The name when the typing began, which stands in for an unfit one.
    before: Option<String>,
}

impl Naming {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, bench: &mut Bench) {
        let name = bench.build().name.clone();
        if self.before.is_none() {
            self.typed.clone_from(&name);
        }
        ui.horizontal(|ui| {
            let (label, width) = (say!(cx, "builder-name"), ui.available_width() - 44.0);
            let field =
                hud::field(ui, &mut self.typed, label.clone(), &label, Character::MAX_NAME, width);
            let before = self.before.take().unwrap_or_else(|| name.clone());
            let is_fit = is_fit_name(self.typed.trim());
            if field.changed() {
                bench.choose(Edit::Name(if is_fit { &self.typed } else { &before }.clone()));
            }
            if !is_fit {
                field.show_tooltip_ui(|ui| {
                    ui.colored_label(ORANGE, words::build_error(cx, &BuildError::Name));
                });
            }
            self.before = field.has_focus().then_some(before);
            let dice = IconButton::new("icon/dice", say!(cx, "builder-random-name")).size(38.0);
            if dice.show(ui, cx).clicked() {
                bench.choose(Edit::Name(newcomer::name(&name)));
            }
        });
    }
}

pub fn show_figure(ui: &mut Ui, cx: &mut Cx, bench: &mut Bench) {
    let shown = &bench.shown().build;
    let [title, stage] = [26.0, PLINTH.y].map(|height| paint::strip(ui, height));
    paint::plinth(ui, cx, stage, shown);
    let calling = words::calling(cx, shown.class, shown.path);
    Words::bold(calling, 15.0, MIST).within(stage.width()).centre(ui, title.center());

    swatches(ui, cx, bench, "skin", tints::skin, |colours| &mut colours.skin);
    swatches(ui, cx, bench, "hair", tints::hair, |colours| &mut colours.hair);
    swatches(ui, cx, bench, "cloth", tints::cloth, |colours| &mut colours.cloth);
}

fn swatches<T: IntoEnumIterator + Into<&'static str> + Copy>(
    ui: &mut Ui,
    cx: &mut Cx,
    bench: &mut Bench,
    kind: &str,
    tint: fn(T) -> Color32,
    part: fn(&mut Colours) -> &mut T,
) {
    let (row, title) = (paint::strip(ui, SWATCH + 2.0), say!(cx, &format!("builder-{kind}")));
    Words::plain(&title, 13.0, MIST).left(ui, row.left_center());
    for (index, choice) in T::iter().enumerate() {
        let mut colours = bench.build().colours;
        *part(&mut colours) = choice;
        let corner = row.min + vec2(48.0 + index as f32 * (SWATCH + 0.5), 1.0);
        let rect = Rect::from_min_size(corner, Vec2::splat(SWATCH));
        let offer = Offer {
            label: format!("{title}: {}", words::variant(cx, kind, choice)),
            is_taken: colours == bench.build().colours,
            edit: Edit::Colours(colours),
            about: Vec::new(),
        };
        bench.tile(ui, cx, rect, &offer);
        let inset = if offer.is_taken { 3.0 } else { 2.0 };
        ui.painter().rect(rect.shrink(inset), 3, tint(choice), (1.0, INK), StrokeKind::Outside);
    }
}
