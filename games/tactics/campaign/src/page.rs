//! The list of journeys, and of campaigns to begin.

use std::path::{Path, PathBuf};

use arena_documents::{Error, Source};
use arena_screen::palette::{GOLD, ORANGE, WHITE};
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button, Meter, Page};
use arena_screen::{Cx, FileAnswer, FileDialog, Scene};
use arena_tactics_files::{Campaign, Filed, Journey, Roster, Shelf, built_in_campaign};
use arena_tactics_screens::hud::{self, small};
use arena_tactics_screens::{say, words};
use egui::{Align, Color32, Label, Layout, Sense, Ui, vec2};

use crate::camp::Camp;
use crate::outset::Outset;
use crate::{campaign_name, chapter_title, or_notify, scenery};

/// Where the playing of campaigns starts. Someone with no journey and no campaign of their own is
/// taken straight to the start of the built-in one.
#[derive(Default)]
pub struct CampaignPage {
    /// Whether it is shown even with nothing of the player's to list.
    is_wanted: bool,
    roster: Roster,
    /// The last played comes first.
    journeys: Vec<Filed<Journey>>,
    campaigns: Vec<Filed<Campaign>>,
    faults: Vec<Error>,
    /// A campaign file to begin as soon as the page is shown.
    requested: Option<PathBuf>,
    prompt: Option<Prompt>,
}

enum Prompt {
    Delete(Filed<Journey>),
    Open(Box<FileDialog>),
    Unreadable(Error),
}

impl CampaignPage {
    /// The page, about to begin the campaign in a file.
    pub fn opening(path: impl Into<PathBuf>) -> Self {
        Self { requested: Some(path.into()), ..Self::listing() }
    }

    pub(crate) fn listing() -> Self {
        Self { is_wanted: true, ..Self::default() }
    }

    fn read(&mut self, home: &Path) {
        (self.campaigns, self.faults) = Shelf::Campaigns.read(home, Campaign::parse);
        (self.roster, self.journeys) = (Roster::load(home), Vec::new());
        for (_, path) in Shelf::Journeys.files(home) {
            match Journey::load(&path) {
                Ok(value) => self.journeys.push(Filed { path, value }),
                Err(fault) => self.faults.push(fault),
            }
        }
    }

    fn open(&mut self, path: &Path, cx: &mut Cx) {
        match Source::read(path).and_then(|source| Campaign::parse(&source)) {
            Ok(campaign) => begin(&campaign, cx),
            Err(fault) => self.prompt = Some(Prompt::Unreadable(fault)),
        }
    }

    fn show_contents(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if !self.journeys.is_empty() {
            widgets::heading(ui, say!(cx, "campaigns-journeys"));
        }
        for filed in &self.journeys {
            let Filed { value: journey, .. } = filed;
            let along = scenery::milestone(journey.furthest(), journey.campaign().chapters.len());
            if row(ui, cx, along, |ui, cx| show_journey(ui, cx, filed, &self.roster)) {
                self.prompt = Some(Prompt::Delete(filed.clone()));
            }
        }
        widgets::heading(ui, say!(cx, "campaigns-new"));
        let own = self.campaigns.iter().map(|filed| &filed.value);
        for (index, campaign) in [built_in_campaign()].into_iter().chain(own).enumerate() {
            let along = scenery::END - (4 * index % 9) as f32;
            row(ui, cx, along, |ui, cx| show_campaign(ui, cx, campaign));
        }
        ui.horizontal(|ui| {
            let label = say!(cx, "campaigns-open");
            if Button::new(&label).small().icon("icon/import").show(ui, cx).clicked() {
                let dialog =
                    FileDialog::open(label, &Shelf::Campaigns.folder(cx.home()), &["toml"]);
                self.prompt = Some(Prompt::Open(dialog.into()));
            }
            ui.label(small(say!(cx, "campaigns-open.about")));
        });
        if !self.faults.is_empty() {
            widgets::heading(ui, say!(cx, "campaigns-unreadable"));
        }
        self.faults.iter().for_each(|it| _ = ui.label(small(it.to_string()).color(ORANGE)));
    }

    /// Gives the prompt back until it is answered.
    fn ask(&mut self, mut prompt: Prompt, ui: &Ui, cx: &mut Cx) -> Option<Prompt> {
        match &mut prompt {
            Prompt::Delete(Filed { path, value }) => {
                let warning = say!(cx, "campaigns-delete-warning", band = &value.band.name);
                let Some(agreed) = hud::ask(ui, cx, "delete", warning) else { return Some(prompt) };
                if agreed {
                    or_notify(cx, Journey::delete(path, cx.home()));
                    self.read(cx.home());
                }
            }
            Prompt::Open(dialog) => match dialog.show(ui, cx) {
                Some(FileAnswer::Chosen { path, .. }) => self.requested = Some(path),
                Some(FileAnswer::Cancelled) => {}
                None => return Some(prompt),
            },
            Prompt::Unreadable(fault) => {
                let (title, close) = (say!(cx, "desk-not-opened"), [((), say!(cx, "close"))]);
                let shown = widgets::question(ui, cx, &title, &fault.to_string(), close);
                return (shown.inner.is_none() && !shown.back).then_some(prompt);
            }
        }
        None
    }
}

fn begin(campaign: &Campaign, cx: &mut Cx) {
    or_notify(cx, Outset::begin(campaign, false, cx)).into_iter().for_each(|it| cx.push(it));
}

/// A view of the trail, and contents that are laid out from the right.
fn row<R>(ui: &mut Ui, cx: &mut Cx, along: f32, show: impl FnOnce(&mut Ui, &mut Cx) -> R) -> R {
    let framed = scenery::inset().show(ui, |ui| {
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(150.0, 84.0), Sense::hover());
            scenery::glimpse(ui.painter(), cx, rect, along, 340.0, Color32::WHITE);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| show(ui, cx)).inner
        })
    });
    framed.inner.inner
}

/// Says whether Delete was pressed.
fn show_journey(ui: &mut Ui, cx: &mut Cx, filed: &Filed<Journey>, roster: &Roster) -> bool {
    let (journey, chapters) = (&filed.value, &filed.value.campaign().chapters);
    if Button::new(say!(cx, "continue")).primary().show(ui, cx).clicked() {
        or_notify(cx, Camp::open(filed.path.clone())).into_iter().for_each(|it| cx.push(it));
    }
    let deletes = Button::new(say!(cx, "delete")).small().show(ui, cx).clicked();
    for hero in roster.team(&journey.band).members.iter().rev() {
        hud::portrait(ui, cx, scenery::look(hero), 44.0, Color32::WHITE).on_hover_text(&hero.name);
    }
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        let title = [journey.band.name.clone(), campaign_name(cx, journey.campaign())];
        ui.add(Label::new(strong(words::list(title), 18.0, WHITE)).truncate());
        let state = if journey.is_over() {
            say!(cx, "campaigns-finished")
        } else {
            say!(cx, "campaigns-next", title = chapter_title(cx, &chapters[journey.furthest()]))
        };
        ui.add(Label::new(state).truncate());
        Meter::new(say!(cx, "campaigns-won"), journey.won() as f32, chapters.len() as f32)
            .colour(GOLD)
            .size(ui.available_width().min(260.0), 18.0)
            .show(ui);
    });
    deletes
}

fn show_campaign(ui: &mut Ui, cx: &mut Cx, campaign: &Campaign) {
    let name = campaign_name(cx, campaign);
    let button = Button::new(say!(cx, "campaigns-set-out")).show(ui, cx);
    if button.accessible_name(say!(cx, "campaigns-set-out.label", name = &name)).clicked() {
        begin(campaign, cx);
    }
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let length = say!(cx, "campaigns-length", count = campaign.chapters.len());
        ui.add(Label::new(strong(words::list([name, length]), 18.0, WHITE)).truncate());
        ui.label(small(words::prose(cx, &campaign.about)));
    });
}

impl Scene for CampaignPage {
    fn enter(&mut self, cx: &mut Cx) {
        self.read(cx.home());
        let is_bare =
            self.journeys.is_empty() && self.campaigns.is_empty() && self.faults.is_empty();
        if !std::mem::replace(&mut self.is_wanted, true) && is_bare {
            let outset = Outset::begin(built_in_campaign(), true, cx);
            or_notify(cx, outset).into_iter().for_each(|it| cx.replace(it));
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let prompt = self.prompt.take();
        let page = Page::new(say!(cx, "campaigns")).width(1040.0);
        if page.show(ui, cx, |ui, cx| self.show_contents(ui, cx)).back && prompt.is_none() {
            cx.pop();
        }
        if let Some(prompt) = prompt.or(self.prompt.take()) {
            self.prompt = self.ask(prompt, ui, cx);
        }
        if let Some(path) = self.requested.take().or(cx.dropped_files.pop()) {
            self.prompt = None;
            self.open(&path, cx);
            ui.ctx().request_repaint();
        }
    }
}
