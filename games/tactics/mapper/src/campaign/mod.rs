//! The scene in which battles are chained into a campaign.

mod page;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use arena_documents::{Draft, Editable};
use arena_hex::Hex;
use arena_screen::widgets::{self, Button};
use arena_screen::{Backdrop, Cx, Desk, DeskEvent, FileAnswer, FileDialog, Scene, Text, menu};
use arena_tactics_files::{Campaign, Chapter, Shelf, built_in_campaign, load_map};
use arena_tactics_rules::{Map, Prose, Team, is_fit_name};
use arena_tactics_screens::say;
use egui::{Pos2, Ui};

use crate::bench::Bench;
use crate::gallery::{Gallery, Picked};
use crate::{CampaignWork, MapBuilder, MapWork, Obstacle, Trial, edit, foreign, trial};
use page::{Page, Wish};

/// The campaign builder. By default it starts on a new campaign of one battle.
///
/// A battle's map is edited in place, so one history and one autosave cover the whole campaign.
#[derive(Default)]
pub struct CampaignBuilder {
    /// Set up on entering, when the player's home is known.
    desk: Option<Desk<CampaignWork>>,
    wanted: Option<PathBuf>,
    page: Page,
    bench: Bench,
    /// Whether the bench is on the screen, in place of the page.
    is_at_bench: bool,
    dialog: Option<Dialog>,
}

enum Dialog {
    New,
    Gallery(Gallery),
    File(FileDialog),
}

impl CampaignBuilder {
    /// Starts on a campaign's file.
    pub fn open(path: impl Into<PathBuf>) -> Self {
        Self { wanted: Some(path.into()), ..Self::default() }
    }

    /// The campaign as it stands, once the scene is on the stage.
    pub fn campaign(&self) -> Option<&Campaign> {
        self.desk.as_ref().map(|desk| &desk.value().0)
    }

    /// Where the centre of a hex is on the screen, while a battle's map is edited.
    pub fn point_of(&self, hex: Hex) -> Pos2 {
        self.bench.point_of(hex)
    }

    fn show_with(&mut self, desk: &mut Desk<CampaignWork>, ui: &mut Ui, cx: &mut Cx) {
        desk.set_nested(self.is_at_bench);
        let shown = desk.show(ui, cx, |ui, cx, draft| self.show_buttons(ui, cx, &draft.value().0));
        self.is_at_bench &= desk.is_nested();
        for event in shown.events {
            match event {
                DeskEvent::Replaced => (self.page, self.is_at_bench) = Default::default(),
                DeskEvent::Travelled => self.bench.let_go(),
                DeskEvent::Saved(_) | DeskEvent::Exported => {}
            }
        }
        let campaign = &mut desk.edit().0;
        match campaign.chapters.get_mut(self.page.current).filter(|_| self.is_at_bench) {
            Some(chapter) => {
                self.bench.trial.cap = Some(chapter.cap);
                self.bench.show(ui, cx, shown.body, Arc::make_mut(&mut chapter.map));
            }
            None => {
                let wish = self.page.show(ui, cx, shown.body, campaign);
                self.grant(wish, cx);
            }
        }
        if cx.controls.pressed(menu::BACK) {
            if self.is_at_bench {
                self.is_at_bench = self.bench.back_out();
            } else {
                desk.leave(cx);
            }
        }
        self.dialog = self.dialog.take().and_then(|it| self.show_dialog(it, ui, cx, desk));
    }

    fn show_buttons(&mut self, ui: &mut Ui, cx: &mut Cx, campaign: &Campaign) {
        if let Some(chapter) = campaign.chapters.get(self.page.current)
            && trial::is_asked_for(ui, cx)
        {
            let trial = Trial { cap: Some(chapter.cap), ..self.bench.trial };
            trial.start(&chapter.map, &self.bench.own_teams, cx);
        }
        if self.is_at_bench {
            let back = Button::new(say!(cx, "mapper-to-campaign")).icon("icon/campaign");
            self.is_at_bench = !back.small().show(ui, cx).clicked();
        } else if Button::new(say!(cx, "mapper-new"))
            .icon("icon/plus")
            .small()
            .show(ui, cx)
            .clicked()
        {
            self.dialog = Some(Dialog::New);
        }
    }

    fn grant(&mut self, wish: Option<Wish>, cx: &mut Cx) {
        self.is_at_bench = wish == Some(Wish::EditMap);
        match wish {
            Some(Wish::EditMap) => self.bench.start_afresh(),
            Some(Wish::AddBattle) => {
                self.dialog = Some(Dialog::Gallery(Gallery::new(blank_map(cx), cx)))
            }
            None => {}
        }
    }

    /// Gives the dialog for the next frame.
    fn show_dialog(
        &mut self,
        mut dialog: Dialog,
        ui: &Ui,
        cx: &mut Cx,
        desk: &mut Desk<CampaignWork>,
    ) -> Option<Dialog> {
        let title = say!(cx, "mapper-add-battle");
        let picked = match &mut dialog {
            Dialog::New => return ask_what_to_start_from(ui, cx, desk).then_some(dialog),
            Dialog::Gallery(gallery) => gallery.show(ui, cx, &title),
            Dialog::File(files) => files.show(ui, cx).map(|answer| match answer {
                FileAnswer::Chosen { path, .. } => Picked::File(path),
                FileAnswer::Cancelled => Picked::Nothing,
            }),
        };
        let map = match picked {
            None => return Some(dialog),
            Some(Picked::Nothing) => return None,
            Some(Picked::Browse) => {
                let extensions = [["toml"].as_slice(), &foreign::EXTENSIONS].concat();
                let files = FileDialog::open(title, &Shelf::Maps.folder(cx.home()), &extensions);
                return Some(Dialog::File(files));
            }
            Some(Picked::Blank(map) | Picked::Copy(map)) => map,
            Some(Picked::File(path)) => read_map(&path, cx)?,
        };
        let chapters = &mut desk.edit().0.chapters;
        let cap = chapters.last().map_or(Team::STANDARD_CAP, |last| last.cap);
        self.page.current = chapters.len();
        chapters.push(battle(map, cap));
        None
    }
}

/// Says whether the question is still open.
fn ask_what_to_start_from(ui: &Ui, cx: &mut Cx, desk: &mut Desk<CampaignWork>) -> bool {
    let mut copy = built_in_campaign().clone();
    copy.name = say!(cx, "mapper-copy-of", name = copy.name);
    let answers = [
        (Some(blank(cx)), say!(cx, "mapper-blank-campaign")),
        (Some(copy), say!(cx, "mapper-copy-campaign")),
        (None, say!(cx, "desk-cancel")),
    ];
    let (title, message) = (say!(cx, "mapper-new-campaign"), say!(cx, "mapper-new-campaign.about"));
    let shown = widgets::question(ui, cx, &title, &message, answers);
    let is_open = shown.inner.is_none() && !shown.back;
    if let Some(campaign) = shown.inner.flatten() {
        desk.replace(Draft::new(cx.home(), CampaignWork(campaign)), cx);
    }
    is_open
}

/// Reads a map of any kind, and tells the player of any trouble.
fn read_map(path: &Path, cx: &mut Cx) -> Option<Map> {
    let read = if foreign::is_foreign(path) {
        foreign::import(path, &cx.text).map(|import| {
            import.warnings.into_iter().take(3).for_each(|warning| cx.notify(warning));
            import.value.0
        })
    } else {
        load_map(path).map_err(|fault| fault.to_string())
    };
    read.map_err(|fault| cx.notify(fault)).ok()
}

fn battle(map: Map, cap: u32) -> Chapter {
    Chapter { title: Prose::default(), story: Prose::default(), cap, map: map.into() }
}

fn blank_map(cx: &Cx) -> Map {
    edit::ambush(&say!(cx, "mapper-new-battle"))
}

fn blank(cx: &Cx) -> Campaign {
    let chapters = vec![battle(blank_map(cx), Team::STANDARD_CAP)];
    Campaign { name: say!(cx, "mapper-new-campaign"), about: Prose::default(), chapters }
}

/// Why a campaign cannot be saved.
fn flaw(CampaignWork(campaign): &CampaignWork, text: &Text) -> Option<String> {
    if !is_fit_name(&campaign.name) {
        return Some(Obstacle::Name.advice(text));
    }
    let faulty = campaign.chapters.iter().zip(1..).find_map(|(chapter, number): (_, usize)| {
        let advice = Obstacle::of_battle(&chapter.map)?.advice(text);
        Some(text.with("mapper-in-battle", &[("number", number.into()), ("advice", advice.into())]))
    });
    faulty.or_else(|| campaign.chapters.is_empty().then(|| text.get("mapper-needs-battle")))
}

impl Scene for CampaignBuilder {
    fn enter(&mut self, cx: &mut Cx) {
        let desk = self.desk.get_or_insert_with(|| {
            Desk::new(Draft::new(cx.home(), CampaignWork(blank(cx))))
                .checked_by(flaw)
                .referring(MapWork::KIND, |path, cx| cx.push(MapBuilder::open(path)))
                .without_back_key()
        });
        if let Some(path) = self.wanted.take() {
            desk.open(&path, cx);
        }
        self.bench.restock(cx);
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(path) = cx.dropped_files.pop_if(|path| foreign::is_foreign(path)) {
            cx.push(MapBuilder::open(path));
        }
        if let Some(mut desk) = self.desk.take() {
            self.show_with(&mut desk, ui, cx);
            self.desk = Some(desk);
        }
    }

    fn tick(&mut self, cx: &mut Cx) {
        if self.is_at_bench {
            self.bench.tick(cx);
        }
    }

    fn is_animating(&self) -> bool {
        self.is_at_bench && self.bench.is_animating()
    }

    fn may_close(&mut self, cx: &mut Cx) -> bool {
        self.desk.as_mut().is_none_or(|desk| desk.may_close(cx))
    }

    fn backdrop(&self) -> Backdrop {
        if self.is_at_bench { Backdrop::Hidden } else { Backdrop::Dimmed }
    }

    fn is_menu(&self) -> bool {
        !self.is_at_bench
    }

    fn least_room(&self) -> egui::Vec2 {
        arena_screen::LAYOUT_SIZE
    }
}
