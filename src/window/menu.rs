//! The main menu.

use std::path::PathBuf;

use arena_documents::Source;
use arena_kit::Watch;
use arena_ladders_screens::{Cabinet, Title};
use arena_platformer_menus::{MyStages, Title as Windfall};
use arena_screen::palette::{MIST, SAND};
use arena_screen::widgets::Button;
use arena_screen::{Backdrop, Cx, OptionsScene, Scene, theme};
use arena_system::{IN_BROWSER, page};
use arena_tactics_campaign::CampaignPage;
use arena_tactics_forge::Forge;
use arena_tactics_heroes::RosterPage;
use arena_tactics_mapper::MapBuilder;
use arena_tactics_screens::{
    Battle, Help, Online, OnlinePage, QuitWarning, Replay, SavedGames, SetupPage, latest_save,
};
use egui::{Align, Align2, Color32, Layout, Rect, RichText, Sense, Ui, UiBuilder, Vec2, vec2};

use super::{Blueprint, Start};

const WIDTH: f32 = 390.0;
const GAP: f32 = 8.0;
/// From the left of the screen to the middle of the menu, as a share of its width.
const INDENT: f32 = 0.2;

pub struct MainMenu {
    online: Online,
    has_opened: bool,
    start: Start,
    unfinished: Option<PathBuf>,
}

impl MainMenu {
    pub fn new(online: Online, start: Start) -> Self {
        Self { online, has_opened: false, start, unfinished: None }
    }

    fn go_to(&self, start: Start, cx: &mut Cx) {
        match start {
            Start::Menu => {}
            Start::Tactics(map) => match Battle::quick(map, cx.home()) {
                Ok(battle) => cx.push(battle),
                Err(fault) => cx.notify(fault.to_string()),
            },
            Start::Replay(record) => cx.push(Replay::new(*record)),
            Start::Join(link) => {
                cx.push(OnlinePage::following(self.online.clone(), link, cx.home()))
            }
            Start::Edit(blueprint) => blueprint.open(cx),
            Start::Ladders(mode) => cx.push(Title::playing(mode)),
            Start::LaddersReplay(replay) => cx.push(Watch::new(Cabinet::default(), *replay)),
            Start::Windfall(arrival) => {
                cx.push(arrival.map_or_else(Windfall::playing, Windfall::opening))
            }
        }
    }

    /// Gives Windfall the files if any is for it. Else it opens one: a replay, or what has a builder.
    fn open_dropped(&self, files: Vec<PathBuf>, cx: &mut Cx) {
        if files.iter().any(|file| MyStages::wants(file)) {
            return cx.push(Windfall::receiving(files));
        }
        let start = |file: &PathBuf| match Source::read(file) {
            Ok(source) if source.kind().is_ok_and(|kind| kind == "replay") => {
                Start::watching(&source)
            }
            _ => Blueprint::of(file).map(Start::Edit),
        };
        let (starts, faults): (Vec<_>, Vec<_>) = files.iter().map(start).partition(Result::is_ok);
        match starts.into_iter().chain(faults).next() {
            Some(Ok(start)) => self.go_to(start, cx),
            Some(Err(fault)) => cx.notify(cx.text.fault(&fault)),
            None => {}
        }
    }

    fn show_shortcuts(&self, ui: &mut Ui, cx: &mut Cx) {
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
            self.go_to(Start::Tactics(None), cx);
        }
    }

    fn show_battles(&self, ui: &mut Ui, cx: &mut Cx) {
        // In a scope, so that the buttons below keep their ids, and the focus, when Continue goes.
        ui.scope(|ui| self.show_shortcuts(ui, cx));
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
        row(ui, |ui| {
            let game = |cx: &Cx, label, icon| button(cx, label).width(part(2)).icon(icon);
            let chosen = [
                link::<Windfall>(ui, cx, |cx| game(cx, "windfall", "windfall/pip-face-0")),
                link::<Title>(ui, cx, |cx| game(cx, "ladders", "ladders/icon")),
            ];
            if chosen.contains(&true) && ui.input(|input| input.has_touch_screen()) {
                cx.notify(cx.text.get("needs-keys"));
            }
        });
        row(ui, |ui| {
            link::<OptionsScene>(ui, cx, |cx| share(cx, "options", 2).icon("icon/menu"));
            #[cfg(target_family = "wasm")]
            link::<super::stored_files::StoredFiles>(ui, cx, |cx| {
                share(cx, "files", 2).icon("screen/folder")
            });
            #[cfg(not(target_family = "wasm"))]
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
    button(cx, label).small().width(part(count))
}

/// The width of each of `count` buttons in a [`row`].
fn part(count: u8) -> f32 {
    (WIDTH + GAP) / f32::from(count) - GAP
}

fn row(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(WIDTH, 0.0), Layout::left_to_right(Align::Min), buttons);
}

/// Says whether it was followed.
fn link<S: Scene + Default>(ui: &mut Ui, cx: &mut Cx, button: impl FnOnce(&Cx) -> Button) -> bool {
    button(cx).show(ui, cx).clicked().then(|| cx.push(S::default())).is_some()
}

impl Scene for MainMenu {
    fn enter(&mut self, cx: &mut Cx) {
        if !std::mem::replace(&mut self.has_opened, true) {
            self.online.resume(cx);
        }
        self.unfinished = latest_save(cx.home());
        let start = std::mem::replace(&mut self.start, Start::Menu);
        self.go_to(start, cx);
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
        if IN_BROWSER {
            let corner =
                Rect::from_min_size(screen.right_top() + vec2(-212.0, 12.0), vec2(200.0, 40.0));
            let open = button(cx, "open-file").small().icon("icon/import").width(corner.width());
            if open.show(&mut ui.new_child(UiBuilder::new().max_rect(corner)), cx).clicked() {
                page::ask_for_uploads();
            }
        }
        self.open_dropped(std::mem::take(&mut cx.dropped_files), cx);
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
