//! The scene in which one map is made.

use std::path::PathBuf;

use arena_documents::{Draft, Editable};
use arena_hex::Hex;
use arena_screen::widgets::Button;
use arena_screen::{Backdrop, Cx, Desk, DeskEvent, Scene, menu};
use arena_system::fs;
use arena_tactics_rules::Map;
use arena_tactics_screens::say;
use egui::{Pos2, Ui};

use crate::bench::Bench;
use crate::gallery::{Gallery, Picked, copy_name};
use crate::{CampaignBuilder, CampaignWork, MapWork, Obstacle, edit, foreign, trial};

/// The map builder. By default it starts on a new map.
#[derive(Default)]
pub struct MapBuilder {
    /// Set up on entering, when the player's home is known.
    desk: Option<Desk<MapWork>>,
    wanted: Option<PathBuf>,
    bench: Bench,
    gallery: Option<Gallery>,
}

impl MapBuilder {
    /// Starts on a map of this game, of Wesnoth or of Tiled.
    pub fn open(path: impl Into<PathBuf>) -> Self {
        Self { wanted: Some(path.into()), ..Self::default() }
    }

    /// The map as it stands, once the scene is on the stage.
    pub fn map(&self) -> Option<&Map> {
        self.desk.as_ref().map(|desk| &desk.value().0)
    }

    /// Where the centre of a hex is on the screen.
    pub fn point_of(&self, hex: Hex) -> Pos2 {
        self.bench.point_of(hex)
    }

    fn show_gallery(&mut self, ui: &Ui, cx: &mut Cx) -> Option<()> {
        let title = say!(cx, "mapper-choose-map");
        let picked = self.gallery.as_mut()?.show(ui, cx, &title)?;
        let desk = self.desk.as_mut()?;
        self.gallery = None;
        // A map that has been deleted leaves the desk too, unless there is work in it to keep.
        if !desk.draft().is_unsaved() && desk.draft().path().is_some_and(|path| !fs::exists(path)) {
            desk.replace(Draft::new(cx.home(), MapWork(blank(cx))), cx);
        }
        match picked {
            Picked::Blank(map) => desk.replace(Draft::new(cx.home(), MapWork(map)), cx),
            Picked::Copy(mut map) => {
                map.name = copy_name(cx, &map.name);
                desk.replace(Draft::new(cx.home(), MapWork(map)), cx);
            }
            Picked::File(path) => desk.open(&path, cx),
            Picked::Browse => desk.browse(cx),
            Picked::Nothing => {}
        }
        Some(())
    }
}

fn blank(cx: &Cx) -> Map {
    edit::meadow(&say!(cx, "mapper-new-map"))
}

fn new_desk(cx: &Cx) -> Desk<MapWork> {
    Desk::new(Draft::new(cx.home(), MapWork(blank(cx))))
        .checked_by(|work, text| Some(Obstacle::of(&work.0)?.advice(text)))
        .importer(&foreign::EXTENSIONS, foreign::import)
        .referring(CampaignWork::KIND, |path, cx| cx.push(CampaignBuilder::open(path)))
        .without_back_key()
}

impl Scene for MapBuilder {
    fn enter(&mut self, cx: &mut Cx) {
        let desk = self.desk.get_or_insert_with(|| new_desk(cx));
        if let Some(path) = self.wanted.take() {
            desk.open(&path, cx);
        }
        self.bench.restock(cx);
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(desk) = &mut self.desk else { return };
        let shown = desk.show(ui, cx, |ui, cx, draft| {
            if trial::is_asked_for(ui, cx) {
                self.bench.trial.start(&draft.value().0, &self.bench.own_teams, cx);
            }
            let campaigns = Button::new(say!(cx, "mapper-campaigns")).icon("icon/campaign");
            if campaigns.small().show(ui, cx).clicked() {
                cx.push(CampaignBuilder::default());
            }
            if Button::new(say!(cx, "mapper-maps")).icon("icon/map").small().show(ui, cx).clicked()
            {
                self.gallery = Some(Gallery::new(blank(cx), cx));
            }
        });
        for event in shown.events {
            match event {
                DeskEvent::Replaced => self.bench.start_afresh(),
                DeskEvent::Travelled => self.bench.let_go(),
                DeskEvent::Saved(_) | DeskEvent::Exported => {}
            }
        }
        self.bench.show(ui, cx, shown.body, &mut desk.edit().0);
        if cx.controls.pressed(menu::BACK) && !self.bench.back_out() {
            desk.leave(cx);
        }
        self.show_gallery(ui, cx);
    }

    fn tick(&mut self, cx: &mut Cx) {
        self.bench.tick(cx);
    }

    fn is_animating(&self) -> bool {
        self.bench.is_animating()
    }

    fn may_close(&mut self, cx: &mut Cx) -> bool {
        self.desk.as_mut().is_none_or(|desk| desk.may_close(cx))
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Hidden
    }

    fn is_menu(&self) -> bool {
        false
    }

    fn least_room(&self) -> egui::Vec2 {
        arena_screen::LAYOUT_SIZE
    }
}
