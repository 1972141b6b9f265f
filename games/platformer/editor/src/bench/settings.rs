//! The forms of the stage and of a section.

use std::f32::consts::FRAC_PI_2;

use arena_platformer_art::hero_sprite;
use arena_platformer_rules::{HeroKind, Section, Stage, Stance, Theme, Tune};
use arena_screen::widgets::{IconButton, Stepper};
use arena_screen::{Batch, Cx, Desk, Sprite, forms, say};
use arena_tiles::Direction;
use egui::{Align, Layout, Painter, Rect, Ui, vec2};
use strum::VariantArray;

use super::stuff::Stuff;
use super::{Bench, pictures};
use crate::{Work, edit, words};

const SIDE: f32 = 38.0;
/// The room for the name of a row.
const CAPTION: f32 = 68.0;

impl Bench {
    pub(super) fn show_stage_form(&mut self, ui: &mut Ui, cx: &mut Cx, desk: &mut Desk<Work>) {
        let Stage { name, portuguese, author, heroes, .. } = desk.value().stage();
        let (names, before) = ([name, portuguese, author].map(String::clone), heroes.clone());
        let ids = ["windfall-edit-name", "windfall-edit-portuguese-name", "windfall-edit-author"];
        for (index, (id, mut name)) in ids.into_iter().zip(names).enumerate() {
            forms::caption(ui, say!(cx, id));
            let width = ui.available_width();
            if forms::field(ui, &mut name, say!(cx, id), "", Stage::LONGEST_NAME, width).changed() {
                *desk.edit().names()[index] = name.replace(char::is_control, "");
            }
        }
        forms::caption(ui, say!(cx, "windfall-edit-heroes"));
        ui.label(forms::small(say!(cx, "windfall-edit-heroes.about")));
        let clicked = forms::grid(ui, 4, HeroKind::ALL, |ui, &hero, side| {
            let place = before.iter().position(|it| *it == hero);
            let about = forms::small(say!(cx, &format!("windfall-edit-heroes.{hero}")));
            let refusal = (before == [hero]).then(|| say!(cx, "windfall-edit-flaw.bad-heroes"));
            let button = IconButton::new(
                hero_sprite(hero, Stance::Idle, 0),
                words::word(&cx.text, hero.into()),
            );
            let button = place.into_iter().fold(button, |button, place| button.badge(place + 1));
            button
                .size(side)
                .selected(place.is_some())
                .details(vec![about])
                .disabled_because(refusal)
                .show(ui, cx)
        });
        if let Some(hero) = clicked {
            let heroes = &mut self.change(desk).heroes;
            heroes.retain(|it| *it != hero);
            heroes.extend((!before.contains(&hero)).then_some(hero));
        }
    }

    pub(super) fn show_section_form(&mut self, ui: &mut Ui, cx: &mut Cx, desk: &mut Desk<Work>) {
        self.show_looks(ui, cx, desk);
        self.show_weather(ui, cx, desk);
        self.show_ways(ui, cx, desk);
        self.show_size(ui, cx, desk);
        row(ui, say!(cx, "windfall-edit-order"), |ui| self.show_order(ui, cx, desk));
    }

    fn show_looks(&mut self, ui: &mut Ui, cx: &mut Cx, desk: &mut Desk<Work>) {
        let Section { theme, backdrop, tune, .. } = *self.section(desk);
        let ground = |painter: &Painter, cx: &Cx, face, theme| {
            pictures::paint_sample(painter, cx, face, &Stuff::default(), theme);
        };
        if let Some(new) = themes(ui, cx, "windfall-edit-theme", theme, ground) {
            // Whatever matched the old ground follows it.
            let section = self.change_section(desk);
            section.backdrop = if backdrop == theme { new } else { backdrop };
            section.tune = if tune == theme.into() { new.into() } else { tune };
            section.theme = new;
        }
        if let Some(new) =
            themes(ui, cx, "windfall-edit-backdrop", backdrop, pictures::paint_distance)
        {
            self.change_section(desk).backdrop = new;
        }
        let (label, mut new) = (say!(cx, "windfall-edit-music"), tune);
        row(ui, label.clone(), |ui| {
            let (width, tunes) = (ui.available_width(), Tune::VARIANTS.iter().copied());
            forms::pick(ui, label, width, &mut new, tunes, |it| words::word(&cx.text, it.into()));
        });
        if new != tune {
            self.change_section(desk).tune = new;
        }
    }

    fn show_weather(&mut self, ui: &mut Ui, cx: &mut Cx, desk: &mut Desk<Work>) {
        let Section { dark, rain, .. } = *self.section(desk);
        row(ui, say!(cx, "windfall-edit-weather"), |ui| {
            let mut is_clicked = |name: &str, is_on| {
                let id = format!("windfall-edit-{name}");
                let about = forms::small(say!(cx, &format!("{id}.about")));
                let button = IconButton::new(format!("windfall-edit/{name}"), say!(cx, &id));
                button.size(SIDE).selected(is_on).details(vec![about]).show(ui, cx).clicked()
            };
            let new = (dark ^ is_clicked("dark", dark), rain ^ is_clicked("rain", rain));
            if new != (dark, rain) {
                let section = self.change_section(desk);
                (section.dark, section.rain) = new;
            }
        });
    }

    fn show_ways(&mut self, ui: &mut Ui, cx: &mut Cx, desk: &mut Desk<Work>) {
        let is_last = self.shown + 1 == desk.value().stage().sections.len();
        let exit = self.section(desk).exit;
        row(ui, say!(cx, "windfall-edit-exit"), |ui| {
            for side in [None].into_iter().chain(Direction::ALL.map(Some)) {
                let name = side.map_or("none".to_owned(), |side| side.to_string());
                let refusal =
                    (is_last && side.is_some()).then(|| say!(cx, "windfall-edit-exit.last"));
                let label = say!(cx, &format!("windfall-edit-exit.{name}"));
                let about = forms::small(say!(cx, "windfall-edit-exit.about"));
                let button = forms::blank(label, SIDE).details(vec![about]).selected(side == exit);
                if pointing(ui, cx, button, side, refusal) && side != exit {
                    self.change_section(desk).exit = side;
                }
            }
        });
        let section = self.section(desk);
        if self.shown > 0 && section.entrances.len() > 1 {
            let (label, mut new) = (say!(cx, "windfall-edit-arrival"), section.way_in());
            row(ui, label.clone(), |ui| {
                let (width, numbers) =
                    (ui.available_width(), section.entrances.iter().map(|it| it.number));
                let name = |number: u16| say!(cx, "windfall-edit-entrance", number = number);
                forms::pick(ui, label, width, &mut new, numbers, name);
            });
            if new != section.way_in() {
                self.change_section(desk).arrival = Some(new);
            }
        }
    }

    fn show_size(&mut self, ui: &mut Ui, cx: &mut Cx, desk: &mut Desk<Work>) {
        for side in [Direction::Left, Direction::Right, Direction::Up, Direction::Down] {
            let size = self.section(desk).size();
            let length = if side.step().x == 0 { size.height() } else { size.width() };
            let refusal = |cells, id| {
                edit::resized(desk.value().stage(), self.shown, side, cells)
                    .is_none()
                    .then(|| say!(cx, id))
            };
            let cells = Stepper::new(say!(cx, &format!("windfall-edit-edge.{side}")), length)
                .no_less_because(refusal(-1, "forms-at-least"))
                .no_more_because(refusal(1, "forms-at-most"))
                .show(ui, cx);
            self.resize(side, cells, desk);
        }
    }

    fn show_order(&mut self, ui: &mut Ui, cx: &mut Cx, desk: &mut Desk<Work>) {
        let (shown, count) = (self.shown, desk.value().stage().sections.len());
        let later = Some(shown + 1).filter(|it| *it < count);
        for (id, side, place) in [
            ("windfall-edit-earlier", Direction::Left, shown.checked_sub(1)),
            ("windfall-edit-later", Direction::Right, later),
        ] {
            let refusal = place.is_none().then(|| say!(cx, &format!("{id}.refusal")));
            let button = forms::blank(say!(cx, id), SIDE);
            if let (true, Some(place)) = (pointing(ui, cx, button, Some(side), refusal), place) {
                self.change(desk).sections.swap(shown, place);
                self.turn_to(place);
                self.prover.trace = None;
            }
        }
        let remove =
            IconButton::new("windfall-edit/delete", say!(cx, "windfall-edit-remove-section"));
        let refusal = (count == 1).then(|| say!(cx, "windfall-edit-remove-section.refusal"));
        if remove.size(SIDE).disabled_because(refusal).show(ui, cx).clicked() {
            edit::remove_section(self.change(desk), shown);
            self.let_go(desk.value().stage());
            self.prover.trace = None;
        }
    }
}

fn row(ui: &mut Ui, caption: String, contents: impl FnOnce(&mut Ui)) {
    let across = Layout::left_to_right(Align::Center);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), SIDE), across, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.allocate_ui_with_layout(vec2(CAPTION, SIDE), across, |ui| {
            ui.set_min_width(CAPTION);
            forms::caption(ui, caption);
        });
        contents(ui);
    });
}

/// A picture for each theme. Gives one that is newly chosen.
fn themes(
    ui: &mut Ui,
    cx: &mut Cx,
    id: &str,
    chosen: Theme,
    paint: impl Fn(&Painter, &Cx, Rect, Theme),
) -> Option<Theme> {
    let mut clicked = None;
    row(ui, say!(cx, id), |ui| {
        for &theme in Theme::VARIANTS {
            let label = format!("{}: {}", say!(cx, id), words::word(&cx.text, theme.into()));
            let button = forms::blank(label, 44.0).selected(theme == chosen);
            if forms::painted(ui, cx, button, |painter, cx, face| paint(painter, cx, face, theme))
                .clicked()
            {
                clicked = Some(theme);
            }
        }
    });
    clicked.filter(|theme| *theme != chosen)
}

/// Shows a button with an arrow, or with a cross for no direction, and returns whether it is clicked.
fn pointing(
    ui: &mut Ui,
    cx: &mut Cx,
    button: IconButton,
    way: Option<Direction>,
    refusal: Option<String>,
) -> bool {
    let opacity = if refusal.is_some() { 0.3 } else { 1.0 };
    let paint = |painter: &Painter, cx: &Cx, face: Rect| {
        let turn = way.map_or(0.0, |way| f32::from(way as u8) * FRAC_PI_2);
        let corner = face.center() - egui::emath::Rot2::from_angle(turn) * face.size() / 2.0;
        let sprite = Sprite::at(corner).scale(face.width() / 64.0).rotate(turn).opacity(opacity);
        let mut batch = Batch::new(painter, &cx.atlas);
        batch.sprite(
            if way.is_some() { "windfall-edit/arrow" } else { "windfall-edit/close" },
            sprite,
        );
        batch.paint();
    };
    forms::painted(ui, cx, button.disabled_because(refusal), paint).clicked()
}
