//! Choosing who travels.

use std::path::PathBuf;

use arena_documents::Error;
use arena_screen::palette::{MIST, ORANGE, WHITE};
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button, Page};
use arena_screen::{Cx, Scene};
use arena_tactics_files::{Campaign, Journey, Lineup, Pick};
use arena_tactics_heroes::CharacterBuilder;
use arena_tactics_rules::{BuildError, Character, Id, Rank, is_fit_name};
use arena_tactics_screens::hud::{self, small};
use arena_tactics_screens::{TeamPicker, say, words};
use egui::{Align, Color32, Label, Layout, RichText, Sense, Ui, UiBuilder, vec2};

use crate::camp::Camp;
use crate::gathering::{Gathering, id_of, is_recruit};
use crate::{CampaignPage, campaign_name, explain, or_notify, scenery};

/// The page on which a band is made ready, for a new journey or one under way.
pub struct Outset {
    journey: Journey,
    purpose: Purpose,
    gathering: Gathering,
    is_picking: bool,
    has_led_focus: bool,
}

enum Purpose {
    /// A new journey. The list of campaigns is beneath this page, or else was skipped.
    Begin { skipped_list: bool },
    /// Another band for a battle of the journey in a file.
    Change { path: PathBuf, battle: usize },
}

impl Outset {
    pub fn begin(campaign: &Campaign, skipped_list: bool, cx: &Cx) -> Result<Self, Error> {
        let mut gathering = Gathering::new(cx.home());
        let picks = gathering.ready_band(cx.home())?;
        let journey = Journey::new(campaign, Lineup { name: say!(cx, "outset-band"), picks });
        Ok(Self {
            journey,
            purpose: Purpose::Begin { skipped_list },
            gathering,
            is_picking: false,
            has_led_focus: false,
        })
    }

    pub fn change(path: PathBuf, journey: Journey, battle: usize, cx: &Cx) -> Self {
        let (purpose, gathering) = (Purpose::Change { path, battle }, Gathering::new(cx.home()));
        Self { journey, purpose, gathering, is_picking: false, has_led_focus: false }
    }

    fn battle(&self) -> usize {
        match self.purpose {
            Purpose::Begin { .. } => 0,
            Purpose::Change { battle, .. } => battle,
        }
    }

    fn cap(&self) -> u32 {
        self.journey.cap(self.battle())
    }

    fn complete(&mut self, cx: &mut Cx) {
        or_notify(cx, self.gathering.complete(&mut self.journey.band));
    }

    fn accept(&mut self, cx: &mut Cx) -> Result<(), Error> {
        for id in self.journey.band.picks.iter().filter_map(id_of) {
            self.gathering.enlist(id, cx.home())?;
        }
        match &self.purpose {
            Purpose::Begin { .. } => cx.replace(Camp::open(self.journey.create(cx.home())?)?),
            Purpose::Change { path, .. } => {
                Journey::change(path, |journey| journey.band = self.journey.band.clone())?;
                cx.pop();
            }
        }
        Ok(())
    }

    fn show_banner(&self, ui: &mut Ui, cx: &Cx) {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 116.0), Sense::hover());
        let (picture, words) = rect.split_left_right_at_x(rect.left() + 300.0);
        let along = scenery::milestone(self.battle(), self.journey.campaign().chapters.len());
        scenery::glimpse(ui.painter(), cx, picture, along, 420.0, Color32::WHITE);
        let text = match self.purpose {
            Purpose::Begin { .. } => words::prose(cx, &self.journey.campaign().about).to_owned(),
            Purpose::Change { .. } => say!(cx, "outset-change.about", cap = self.cap()),
        };
        let size = if text.len() > 340 { 14.0 } else { 17.0 };
        let room = UiBuilder::new().max_rect(words.shrink2(vec2(18.0, 0.0)));
        let mut room = ui.new_child(room.layout(Layout::left_to_right(Align::Center)));
        room.set_clip_rect(words.intersect(ui.clip_rect()));
        room.add(Label::new(RichText::new(text).size(size)).wrap());
    }

    fn show_hero(&mut self, ui: &mut Ui, cx: &mut Cx, id: Id) {
        let Some(member) = self.gathering.member_mut(id) else { return };
        let (width, is_new) = (ui.available_width(), is_recruit(member));
        let character = &mut member.hero.character;
        let (rect, figure) = ui.allocate_exact_size(vec2(width, 168.0), Sense::hover());
        scenery::look(character).paint(ui.painter(), cx, rect);
        figure.on_hover_text(words::character(cx, character));
        if is_new {
            let label = say!(cx, "outset-name", class = words::name(cx, "class", &character.class));
            hud::field(ui, &mut character.name, label, "", Character::MAX_NAME, width);
        } else {
            ui.add_sized(
                [width, 38.0],
                Label::new(strong(&character.name, 18.0, WHITE)).truncate(),
            );
        }
        ui.add(Label::new(words::calling(cx, character.class, character.path)).truncate());
        let level = say!(cx, "level-number", level = u8::from(character.level));
        ui.label(small(if is_new { say!(cx, "outset-recruit") } else { level }));
        let unnamed = !is_fit_name(&character.name);
        let unnamed = unnamed.then(|| words::build_error(cx, &BuildError::Name));
        let rebuild = Button::new(say!(cx, "outset-rebuild")).small().width(width);
        if rebuild.disabled_because(unnamed).show(ui, cx).clicked() {
            let path = self.gathering.enlist(id, cx.home());
            or_notify(cx, path).into_iter().for_each(|it| cx.push(CharacterBuilder::open(it)));
        }
    }

    fn show_contents(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.show_banner(ui, cx);
        ui.add_space(4.0);
        let ids: Vec<_> = self.journey.band.picks.iter().filter_map(id_of).collect();
        ui.columns(ids.len().max(4), |columns| {
            for (ui, id) in columns.iter_mut().zip(ids) {
                scenery::inset().show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 4.0;
                    ui.vertical_centered(|ui| self.show_hero(ui, cx, id));
                });
            }
        });
        let hindrance = self.journey.setup(self.battle(), &self.gathering.roster, 0.into()).err();
        let refusal = hindrance.map(|it| explain(cx, &it));
        ui.vertical_centered(|ui| match &refusal {
            Some(why) => ui.label(small(why).color(ORANGE)),
            None => ui.label(small(say!(cx, "outset-about"))),
        });
        ui.horizontal(|ui| {
            ui.set_height(58.0);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.show_buttons(ui, cx, refusal)
            });
        });
    }

    fn show_buttons(&mut self, ui: &mut Ui, cx: &mut Cx, refusal: Option<String>) {
        let label = match self.purpose {
            Purpose::Begin { .. } => say!(cx, "outset-begin"),
            Purpose::Change { .. } => say!(cx, "outset-keep"),
        };
        let accept = Button::new(label).primary().large().width(220.0).disabled_because(refusal);
        if widgets::lead_keyboard(accept.show(ui, cx), &mut self.has_led_focus).clicked() {
            let accepted = self.accept(cx);
            or_notify(cx, accepted);
        }
        if Button::new(say!(cx, "outset-pick")).icon("icon/roster").show(ui, cx).clicked() {
            self.begin_picking();
        }
        if matches!(self.purpose, Purpose::Begin { skipped_list: true })
            && Button::new(say!(cx, "outset-others")).show(ui, cx).clicked()
        {
            cx.replace(CampaignPage::listing());
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let label = say!(cx, "outset-band.label");
            ui.colored_label(MIST, &label);
            let width = ui.available_width().min(240.0);
            hud::field(ui, &mut self.journey.band.name, label, "", Character::MAX_NAME, width);
        });
    }

    /// The picker counts points by the picks' levels, so they are made those that would be fielded.
    fn begin_picking(&mut self) {
        let band = self.journey.companions(&self.gathering.roster, self.cap());
        for (pick, companion) in self.journey.band.picks.iter_mut().zip(band) {
            if let Pick::Own { level, .. } = pick {
                *level = companion.map_or(Rank::TOP, |it| it.character.level);
            }
        }
        self.is_picking = true;
    }

    fn show_picker(&mut self, ui: &Ui, cx: &mut Cx) {
        let (cap, name) = (self.cap(), self.journey.band.name.clone());
        let shown = widgets::wide_dialog(ui, cx, &say!(cx, "outset-pick"), 860.0, |ui, cx| {
            let picker = TeamPicker::new(&self.gathering.roster, &mut self.journey.band, cap);
            _ = picker.fixed_levels().height(330.0).show(ui, cx);
            let done = ui.vertical_centered(|ui| {
                ui.label(small(say!(cx, "outset-pick.about")));
                Button::new(say!(cx, "journey-done")).primary().width(300.0).show(ui, cx).clicked()
            });
            done.inner
        });
        self.journey.band.name = name;
        if shown.inner || shown.back {
            self.is_picking = false;
            self.complete(cx);
        }
    }
}

impl Scene for Outset {
    fn enter(&mut self, cx: &mut Cx) {
        self.gathering.reload(cx.home());
        self.complete(cx);
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let was_picking = self.is_picking;
        let title = match self.purpose {
            Purpose::Begin { .. } => campaign_name(cx, self.journey.campaign()),
            Purpose::Change { .. } => say!(cx, "outset-change"),
        };
        let page = Page::new(title).width(1120.0);
        if page.show(ui, cx, |ui, cx| self.show_contents(ui, cx)).back && !was_picking {
            cx.pop();
        }
        if self.is_picking {
            self.show_picker(ui, cx);
        } else if matches!(self.purpose, Purpose::Begin { .. })
            && let Some(path) = cx.dropped_files.pop()
        {
            cx.replace(CampaignPage::opening(path));
        }
    }

    fn least_room(&self) -> egui::Vec2 {
        arena_screen::LAYOUT_SIZE
    }
}
