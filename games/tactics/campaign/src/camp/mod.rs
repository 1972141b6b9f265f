//! The screen between battles.

mod band;
mod chapter;
mod fighting;
mod growth;
mod news;
mod spoils;
mod trail;

use std::collections::BTreeMap;
use std::path::PathBuf;

use arena_documents::Error;
use arena_screen::palette::{GOLD, INK, MIST};
use arena_screen::theme::strong;
use arena_screen::widgets::Button;
use arena_screen::{Backdrop, Cx, Scene, menu};
use arena_system::fs;
use arena_tactics_files::{Chapter, Companion, Hindrance, Journey, Roster};
use arena_tactics_rules::Id;
use arena_tactics_screens::{MapPreview, say};
use egui::{Align, Label, Layout, Rect, Ui, UiBuilder, vec2};

use crate::ending::Ending;
use crate::outset::Outset;
use crate::{campaign_name, or_notify, scenery};

const GAP: f32 = 12.0;
const HEADER: f32 = 44.0;
const CHAPTER_WIDTH: f32 = 392.0;
const BAND_HEIGHT: f32 = 202.0;
/// How far along the trail the band walks in a tick.
const PACE: f32 = 0.03;

/// A journey: its trail, the battle that is chosen on it, and the band.
pub struct Camp {
    path: PathBuf,
    journey: Journey,
    roster: Roster,
    battle: usize,
    /// The band as it would go into that battle, and why it cannot.
    band: Vec<Option<Companion>>,
    hindrance: Option<Hindrance>,
    /// Whom each spoil in the chest would suit.
    advice: Vec<(usize, Id)>,
    /// What the last levelling-up bought each hero.
    lessons: BTreeMap<Id, String>,
    preview: MapPreview,
    /// The battle that has a save to go on from.
    midway: Option<usize>,
    /// How far along the trail the band's figure is.
    along: f32,
    overlay: Option<Overlay>,
    /// Whether the keyboard has been put on the main button of the news.
    has_led_focus: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Overlay {
    Spoils,
    ConfirmRetreat,
}

impl Camp {
    pub fn open(path: PathBuf) -> Result<Self, Error> {
        let journey = Journey::load(&path)?;
        let (battle, chapters) = (journey.furthest(), &journey.campaign().chapters);
        let preview = MapPreview::new(chapters[battle].map.clone());
        let along = scenery::milestone(battle, chapters.len());
        let (roster, band, hindrance, advice, lessons, midway, overlay) = Default::default();
        Ok(Self {
            path,
            journey,
            roster,
            battle,
            band,
            hindrance,
            advice,
            lessons,
            preview,
            midway,
            along,
            overlay,
            has_led_focus: false,
        })
    }

    fn chapter(&self) -> &Chapter {
        &self.journey.campaign().chapters[self.battle]
    }

    fn destination(&self) -> f32 {
        scenery::milestone(self.battle, self.journey.campaign().chapters.len())
    }

    fn choose(&mut self, battle: usize) {
        self.battle = battle.min(self.journey.furthest());
        if *self.preview.map() != self.chapter().map {
            self.preview = MapPreview::new(self.chapter().map.clone());
        }
        self.band = self.journey.companions(&self.roster, self.journey.cap(self.battle));
        self.advice = self.journey.advice(&self.band);
        self.hindrance = self.journey.setup(self.battle, &self.roster, 0.into()).err();
    }

    /// Reads all that other screens may have changed.
    fn reload(&mut self, cx: &mut Cx) {
        if let Some(journey) = or_notify(cx, Journey::load(&self.path)) {
            self.journey = journey;
        }
        self.roster = Roster::load(cx.home());
        let is_saved = self.journey.save_path(cx.home()).is_some_and(|save| fs::exists(&save));
        self.midway = self.journey.midway().filter(|_| is_saved);
        self.choose(self.battle);
    }

    /// Changes the journey in its file, and then on the screen.
    fn amend(&mut self, cx: &mut Cx, change: impl FnOnce(&mut Journey)) {
        or_notify(cx, Journey::change(&self.path, change));
        self.reload(cx);
    }

    fn change_band(&self, cx: &mut Cx) {
        cx.push(Outset::change(self.path.clone(), self.journey.clone(), self.battle, cx));
    }

    /// Says whether Back was pressed.
    fn show_header(&self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let back = Button::new(say!(cx, "back")).show(ui, cx).clicked();
        ui.add_space(6.0);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let ending = Button::new(say!(cx, "finale-see")).small().icon("icon/crown");
            if self.journey.is_over() && ending.show(ui, cx).clicked() {
                cx.push(Ending::new(&self.journey, &self.roster));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let name = campaign_name(cx, self.journey.campaign());
                ui.add(Label::new(strong(name, 28.0, GOLD)).truncate());
                ui.add(Label::new(strong(&self.journey.band.name, 17.0, MIST)).truncate());
            });
        });
        back
    }
}

fn within(ui: &mut Ui, rect: Rect, layout: Layout) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(layout))
}

impl Scene for Camp {
    fn enter(&mut self, cx: &mut Cx) {
        self.reload(cx);
        self.lessons.clear();
        self.has_led_focus = false;
        self.settle_what_was_left(cx);
        let last = self.journey.news.as_ref().map(|news| news.battle);
        self.choose(self.midway.or(last).unwrap_or(self.battle));
    }

    fn tick(&mut self, _: &mut Cx) {
        let left = self.destination() - self.along;
        let stride = PACE.max(left.abs() / 15.0);
        self.along = if left.abs() > stride {
            self.along + stride.copysign(left)
        } else {
            self.destination()
        };
    }

    fn is_animating(&self) -> bool {
        self.along != self.destination()
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Hidden
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let was_covered = self.overlay.is_some() || self.journey.news.is_some();
        ui.painter().rect_filled(ui.max_rect(), 0, INK);
        let room = ui.max_rect().shrink(GAP);
        let tallest = room.height() - HEADER - BAND_HEIGHT - 2.0 * GAP;
        let width = (room.width() - CHAPTER_WIDTH - GAP).min(2.0 * tallest);
        let whole = vec2(width + GAP + CHAPTER_WIDTH, room.height() - tallest + width / 2.0);
        let whole = Rect::from_center_size(room.center(), whole);
        let header = Rect::from_min_size(whole.min, vec2(width, HEADER));
        let below = |rect: Rect, height| {
            Rect::from_min_size(rect.left_bottom() + vec2(0.0, GAP), vec2(width, height))
        };
        let map = below(header, width / 2.0);

        // The battle comes first, so that the keyboard starts on Fight.
        self.show_chapter(ui, cx, whole.with_min_x(header.right() + GAP));
        self.show_band(ui, cx, below(map, BAND_HEIGHT));
        self.show_trail(ui, cx, map);
        let back =
            self.show_header(&mut within(ui, header, Layout::left_to_right(Align::Center)), cx);
        if back || !was_covered && cx.controls.pressed(menu::BACK) {
            cx.pop();
        }
        match (self.journey.news.clone(), self.overlay) {
            (Some(news), _) => self.show_news(ui, cx, &news),
            (None, Some(Overlay::Spoils)) => self.show_chest(ui, cx),
            (None, Some(Overlay::ConfirmRetreat)) => self.confirm_retreat(ui, cx),
            (None, None) => {}
        }
    }

    fn least_room(&self) -> egui::Vec2 {
        arena_screen::LAYOUT_SIZE
    }
}
