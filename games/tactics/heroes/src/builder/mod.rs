//! The character builder.

mod bench;
mod gear;
mod growth;
mod identity;
mod sheet;
mod training;
mod tree;

use std::path::PathBuf;

use arena_documents::Draft;
use arena_screen::widgets::Button;
use arena_screen::{Cx, Desk, DeskEvent, Scene};
use arena_tactics_files::Hero;
use arena_tactics_rules::Rank;
use arena_tactics_screens::{Battle, Occasion, say, words};
use egui::{Rect, Ui, vec2};

use crate::{Work, newcomer, paint, trial::trial};
use {bench::Bench, gear::Armoury, growth::Growth, identity::Naming};

/// The widths of the hero, their figures, their training, and their actions and equipment.
const COLUMNS: [f32; 4] = [272.0, 268.0, 312.0, 388.0];
const HEIGHT: f32 = 646.0;
const TREE_HEIGHT: f32 = 322.0;
const GAP: f32 = 8.0;

/// The character builder. By default it starts on a new hero, who is ready to be saved.
#[derive(Default)]
pub struct CharacterBuilder {
    to_open: Option<PathBuf>,
    workshop: Option<Workshop>,
}

/// The builder, once it knows the home folder.
struct Workshop {
    desk: Desk<Work>,
    growth: Growth,
    bench: Bench,
    naming: Naming,
    armoury: Armoury,
}

impl CharacterBuilder {
    /// Starts on a character's file.
    pub fn open(path: impl Into<PathBuf>) -> Self {
        Self { to_open: Some(path.into()), workshop: None }
    }

    /// The hero as they stand, once the builder has been shown.
    pub fn hero(&self) -> Option<&Hero> {
        self.workshop.as_ref().map(|workshop| &workshop.desk.value().0)
    }
}

impl Scene for CharacterBuilder {
    fn enter(&mut self, cx: &mut Cx) {
        if self.workshop.is_none() {
            match Hero::new(newcomer::build()) {
                Ok(hero) => self.workshop = Some(Workshop::new(hero, cx)),
                Err(fault) => {
                    cx.notify(fault.to_string());
                    cx.pop();
                }
            }
        }
        let Some(workshop) = &mut self.workshop else { return };
        workshop.armoury.restock(cx.home());
        if let Some(path) = self.to_open.take() {
            workshop.desk.open(&path, cx);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(workshop) = &mut self.workshop {
            workshop.show(ui, cx);
        }
    }

    fn may_close(&mut self, cx: &mut Cx) -> bool {
        self.workshop.as_mut().is_none_or(|workshop| workshop.desk.may_close(cx))
    }

    fn least_room(&self) -> egui::Vec2 {
        arena_screen::LAYOUT_SIZE
    }
}

impl Workshop {
    fn new(hero: Hero, cx: &Cx) -> Self {
        let bench = Bench::new(hero.at_level(Rank::TOP));
        let desk = Desk::new(Draft::new(cx.home(), Work(hero)))
            .checked_by(|work, text| work.flaw().map(|_| text.get("builder-mend-first")));
        let (growth, naming, armoury) = Default::default();
        Self { desk, growth, bench, naming, armoury }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let mut wants_trial = false;
        let shown = self.desk.show(ui, cx, |ui, cx, _| {
            let button = Button::new(say!(cx, "builder-playtest")).small().icon("icon/play");
            let button = button.show(ui, cx).on_hover_text(say!(cx, "builder-playtest.about"));
            wants_trial = button.clicked();
        });
        if shown.events.contains(&DeskEvent::Replaced) {
            (self.growth, self.naming) = Default::default();
        }
        self.growth.follow(&self.desk.value().0);
        self.bench.begin(self.desk.value().0.at_level(self.growth.level()));
        self.show_panels(ui, cx, shown.body);

        if let Some(edit) = self.bench.finish(ui) {
            let level = self.bench.build().level;
            if let Err(hitch) = self.desk.edit().edit(level, &edit) {
                cx.notify(bench::excuse(cx, &hitch));
            }
        }
        if wants_trial {
            match trial(self.bench.build(), newcomer::luck()) {
                Ok(game) => cx.push(Battle::staged(game, Occasion::Playtest, cx.home())),
                Err(fault) => cx.notify(fault.to_string()),
            }
        }
    }

    fn show_panels(&mut self, ui: &mut Ui, cx: &mut Cx, body: Rect) {
        let width = COLUMNS.iter().sum::<f32>() + 3.0 * GAP;
        let mut corner = body.center() - vec2(width, HEIGHT) / 2.0;
        let [hero, figures, training, last] = COLUMNS.map(|width| {
            let column = Rect::from_min_size(corner, vec2(width, HEIGHT));
            corner.x += width + GAP;
            column
        });
        let bench = &mut self.bench;
        let hero = &mut paint::panel(ui, hero);
        self.naming.show(hero, cx, bench);
        identity::show_figure(hero, cx, bench);
        self.growth.show(hero, cx, &mut self.desk);
        sheet::show(&mut paint::panel(ui, figures), cx, bench);

        let flaw = self.desk.value().flaw().map(|flaw| words::build_error(cx, &flaw));
        if let Some(notice) = self.growth.notice(cx, flaw) {
            let panel = &mut paint::panel(ui, training.union(last));
            return self.growth.show_notice(panel, cx, notice, &mut self.desk);
        }
        training::show(&mut paint::panel(ui, training), cx, bench);
        let (tree, gear) = last.split_top_bottom_at_y(last.top() + TREE_HEIGHT);
        tree::show(&mut paint::panel(ui, tree), cx, bench);
        self.armoury.show(&mut paint::panel(ui, gear.with_min_y(gear.top() + GAP)), cx, bench);
    }
}
