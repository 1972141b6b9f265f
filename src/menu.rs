//! The main menu.

use std::path::PathBuf;

use arena_kit::Watch;
use arena_ladders_rules::Mode;
use arena_ladders_screens::{Cabinet, Title};
use arena_screen::palette::{MIST, SAND};
use arena_screen::widgets::Button;
use arena_screen::{Backdrop, Cx, OptionsScene, Scene, theme};
use arena_tactics_campaign::CampaignPage;
use arena_tactics_forge::Forge;
use arena_tactics_heroes::RosterPage;
use arena_tactics_mapper::MapBuilder;
use arena_tactics_rooms::Link;
use arena_tactics_screens::{
    Battle, Help, Online, OnlinePage, QuitWarning, Replay, SavedGames, SetupPage, latest_save,
};
use egui::{Align, Align2, Color32, Layout, Rect, RichText, Sense, Ui, UiBuilder, Vec2, vec2};

use crate::builders::Blueprint;

const WIDTH: f32 = 390.0;
const GAP: f32 = 8.0;
/// From the left of the screen to the middle of the menu, as a share of its width.
const INDENT: f32 = 0.2;

/// A screen that the command line asked for. The menu waits beneath it.
pub enum Shortcut {
    Battle(Box<Battle>),
    Replay(Box<Replay>),
    Join(Link),
    Edit(Blueprint),
    Ladders(Mode),
    LaddersReplay(Box<Watch<Cabinet>>),
}

pub struct MainMenu {
    online: Online,
    has_opened: bool,
    shortcut: Option<Shortcut>,
    unfinished: Option<PathBuf>,
}

impl MainMenu {
    pub fn new(online: Online, shortcut: Option<Shortcut>) -> Self {
        Self { online, has_opened: false, shortcut, unfinished: None }
    }

    fn show_battles(&self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(save) = &self.unfinished
            && button(cx, "continue").large().primary().icon("icon/play").show(ui, cx).clicked()
        {
            match Battle::resume(save, cx.home()) {
                Ok(battle) => cx.push(battle),
                Err(fault) => cx.notify(fault.to_string()),
            }
        }
        let quick = button(cx, "quick-battle").icon("icon/attack");
        let quick = if self.unfinished.is_none() { quick.large().primary() } else { quick };
        if quick.show(ui, cx).clicked() {
            match Battle::quick(None, cx.home()) {
                Ok(battle) => cx.push(battle),
                Err(fault) => cx.notify(fault.to_string()),
            }
        }
        link::<CampaignPage>(ui, cx, |cx| button(cx, "menu-campaign").icon("icon/campaign"));
        link::<SetupPage>(ui, cx, |cx| button(cx, "custom-battle").icon("icon/hill"));
        if button(cx, "play-online").icon("icon/human").show(ui, cx).clicked() {
            cx.push(OnlinePage::new(self.online.clone(), None, cx.home()));
        }
    }

    fn show_pages(&mut self, ui: &mut Ui, cx: &mut Cx) {
        row(ui, |ui| {
            link::<RosterPage>(ui, cx, |cx| share(cx, "menu-heroes", 3).icon("icon/roster"));
            link::<Forge>(ui, cx, |cx| share(cx, "menu-forge", 3).icon("icon/forge"));
            link::<MapBuilder>(ui, cx, |cx| share(cx, "menu-maps", 3).icon("icon/map"));
        });
        row(ui, |ui| {
            link::<SavedGames>(ui, cx, |cx| share(cx, "saved-games", 2).icon("icon/pack"));
            link::<Help>(ui, cx, |cx| share(cx, "how-to-play", 2).icon("icon/book"));
        });
        // The games other than tactics have this row.
        row(ui, |ui| link::<Title>(ui, cx, |cx| button(cx, "ladders").icon("ladders/icon")));
        row(ui, |ui| {
            link::<OptionsScene>(ui, cx, |cx| share(cx, "options", 2).icon("icon/menu"));
            if share(cx, "quit", 2).show(ui, cx).clicked() && self.may_close(cx) {
                cx.quit();
            }
        });
    }
}

fn button(cx: &Cx, label: &str) -> Button {
    Button::new(cx.text.get(label)).width(WIDTH)
}

/// One of `count` smaller buttons that share a [`row`].
fn share(cx: &Cx, label: &str, count: u8) -> Button {
    button(cx, label).small().width((WIDTH + GAP) / f32::from(count) - GAP)
}

fn row(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(WIDTH, 0.0), Layout::left_to_right(Align::Min), buttons);
}

fn link<S: Scene + Default>(ui: &mut Ui, cx: &mut Cx, button: impl FnOnce(&Cx) -> Button) {
    if button(cx).show(ui, cx).clicked() {
        cx.push(S::default());
    }
}

impl Scene for MainMenu {
    fn enter(&mut self, cx: &mut Cx) {
        if !std::mem::replace(&mut self.has_opened, true) {
            self.online.resume(cx);
        }
        self.unfinished = latest_save(cx.home());
        match self.shortcut.take() {
            Some(Shortcut::Battle(battle)) => cx.push(*battle),
            Some(Shortcut::Replay(replay)) => cx.push(*replay),
            Some(Shortcut::Join(link)) => {
                cx.push(OnlinePage::new(self.online.clone(), Some(link), cx.home()))
            }
            Some(Shortcut::Edit(blueprint)) => blueprint.open(cx),
            Some(Shortcut::Ladders(mode)) => cx.push(Title::playing(mode)),
            Some(Shortcut::LaddersReplay(watch)) => cx.push(*watch),
            None => {}
        }
    }

    fn may_close(&mut self, cx: &mut Cx) -> bool {
        let rooms = self.online.open_rooms();
        if rooms > 0 {
            cx.push(QuitWarning { rooms });
        }
        rooms == 0
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let screen = ui.max_rect();
        let size = vec2(420.0, screen.height().min(680.0) - 30.0);
        let column = Rect::from_center_size(screen.lerp_inside(vec2(INDENT, 0.5)), size);
        let builder = UiBuilder::new().max_rect(column).layout(Layout::top_down(Align::Center));
        let mut menu = ui.new_child(builder);
        let (logo, _) = menu.allocate_exact_size(vec2(size.x, size.y - 530.0), Sense::hover());
        cx.atlas.paint(menu.painter(), "logo", logo, Color32::WHITE);
        menu.label(RichText::new(cx.text.get("tagline")).size(17.0).color(SAND));
        menu.add_space(18.0);

        menu.spacing_mut().item_spacing = Vec2::splat(GAP);
        self.show_battles(&mut menu, cx);
        self.show_pages(&mut menu, cx);
        if let Some(path) = std::mem::take(&mut cx.dropped_files).first() {
            match Blueprint::of(path) {
                Ok(blueprint) => blueprint.open(cx),
                Err(fault) => cx.notify(fault.to_string()),
            }
        }
        let (corner, version) = (screen.max - vec2(12.0, 8.0), env!("CARGO_PKG_VERSION"));
        ui.painter().text(corner, Align2::RIGHT_BOTTOM, version, theme::regular(13.0), MIST);
    }

    fn tune(&self) -> Option<&str> {
        Some("menu")
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Bright
    }
}
