//! Choosing a map, a mode, teams and players.

use std::path::PathBuf;
use std::sync::Arc;

use arena_screen::palette::GOLD;
use arena_screen::widgets::{self, Button, Choice, Page};
use arena_screen::{Cx, Scene};
use arena_tactics_bots::Difficulty;
use arena_tactics_files::{Player, built_in_maps, load_map};
use arena_tactics_rules::{Alliance, Content, Id, Map, Mode, Seat, Setup, Side, Team, ready_teams};
use egui::{Color32, ComboBox, Ui, vec2};
use strum::IntoEnumIterator;

use super::preview::Preview;
use crate::board::figure::Look;
use crate::hud::{self, small, strong};
use crate::store::Shelf;
use crate::{Battle, words};

/// The page that sets up a match on this machine.
pub struct SetupPage {
    source: Source,
    map: Arc<Map>,
    preview: Preview,
    own_maps: Vec<PathBuf>,
    mode: Mode,
    sides: usize,
    places: [Place; 4],
}

/// Where a map comes from.
#[derive(Clone, PartialEq)]
enum Source {
    BuiltIn(usize),
    File(PathBuf),
}

/// Who sits at one side.
#[derive(Clone, Copy)]
struct Place {
    player: Player,
    team: &'static Id,
    alliance: Alliance,
}

impl Default for SetupPage {
    fn default() -> Self {
        let teams: Vec<_> = ready_teams().keys().collect();
        let place = |index: usize| Place {
            player: if index == 0 { Player::Human } else { Player::Bot(Difficulty::Normal) },
            team: teams[(index + 1) % teams.len()],
            alliance: Alliance::ALL[index],
        };
        Self {
            source: Source::BuiltIn(0),
            map: built_in_maps()[0].1.clone(),
            preview: Preview::default(),
            own_maps: Vec::new(),
            mode: Mode::default(),
            sides: 2,
            places: std::array::from_fn(place),
        }
    }
}

impl Source {
    fn name(&self, cx: &Cx) -> String {
        match self {
            Self::BuiltIn(index) => words::map(cx, &built_in_maps()[*index].1),
            Self::File(path) => path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        }
    }
}

impl SetupPage {
    fn choose(&mut self, source: Source, cx: &mut Cx) {
        let map = match &source {
            Source::BuiltIn(index) => built_in_maps()[*index].1.clone(),
            Source::File(path) => match load_map(path) {
                Ok(map) => map.into(),
                Err(fault) => return cx.notify(fault.to_string()),
            },
        };
        self.sides = map.starts.len().clamp(2, Side::ALL.len());
        (self.source, self.map, self.preview) = (source, map, Preview::default());
    }

    fn show_map(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (width, mut chosen) = (ui.available_width(), self.source.clone());
        title(ui, say!(cx, "setup-map"));
        let built_in = (0..built_in_maps().len()).map(Source::BuiltIn);
        let sources = built_in.chain(self.own_maps.iter().cloned().map(Source::File));
        pick(ui, say!(cx, "setup-map"), width, &mut chosen, sources, |it| it.name(cx));
        if chosen != self.source {
            self.choose(chosen, cx);
        }
        self.preview.show(ui, cx, &self.map, self.sides, vec2(width, width * 0.68));
        let size = self.map.size();
        let starts = self.map.starts.len().min(Side::ALL.len());
        ui.label(small(say!(
            cx,
            "setup-map-size",
            width = size.width(),
            height = size.height(),
            sides = starts
        )));
        let folder = Shelf::Maps.folder(cx.home()).display().to_string();
        ui.label(small(say!(cx, "setup-own-maps", folder = folder)));
    }

    fn show_mode(&mut self, ui: &mut Ui, cx: &mut Cx) {
        title(ui, say!(cx, "setup-mode"));
        ui.horizontal(|ui| {
            widgets::icon(ui, cx, &format!("ui/mode-{}", <&str>::from(self.mode)), 80.0);
            ui.vertical(|ui| {
                let modes: Vec<_> =
                    Mode::iter().map(|mode| (mode, words::variant(cx, "mode", mode))).collect();
                Choice::new(&mut self.mode, modes).width(ui.available_width()).show(ui, cx);
                ui.label(small(words::mode(cx, self.mode)).size(14.0));
            });
        });
    }

    fn show_sides(&mut self, ui: &mut Ui, cx: &mut Cx) {
        ui.horizontal(|ui| {
            title(ui, say!(cx, "setup-sides"));
            let most = self.map.starts.len().min(Side::ALL.len());
            if most > 2 {
                Choice::new(&mut self.sides, (2..=most).map(|it| (it, it.to_string())))
                    .show(ui, cx);
            }
        });
        for (side, place) in Side::ALL.into_iter().zip(&mut self.places).take(self.sides) {
            ui.push_id(side.index(), |ui| {
                ui.horizontal(|ui| place.show(ui, cx, side, self.sides > 2))
            });
        }
    }

    fn setup(&self) -> (Setup, Vec<Player>) {
        let places = &self.places[..self.sides];
        let seat = |(index, place): (usize, &Place)| Seat {
            // Two sides are always opposed, whatever was chosen when there were more.
            alliance: if self.sides > 2 { place.alliance } else { Alliance::ALL[index] },
            team: place.team().clone(),
        };
        let seats = places.iter().enumerate().map(seat).collect();
        let setup =
            Setup { mode: self.mode, seats, ..Setup::free_for_all(self.map.clone(), [], 0.into()) };
        (setup, places.iter().map(|place| place.player).collect())
    }

    fn show_start(&self, ui: &mut Ui, cx: &mut Cx) {
        let (setup, players) = self.setup();
        let allied = setup.seats.iter().all(|seat| seat.alliance == setup.seats[0].alliance);
        let button =
            Button::new(say!(cx, "setup-start")).primary().large().width(ui.available_width());
        if button
            .disabled_because(allied.then(|| say!(cx, "setup-all-allied")))
            .show(ui, cx)
            .clicked()
        {
            match Battle::start(setup, players, cx.home()) {
                Ok(battle) => cx.replace(battle),
                Err(fault) => cx.notify(fault.to_string()),
            }
        }
    }
}

impl Place {
    fn team(&self) -> &'static Team {
        &ready_teams()[self.team]
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx, side: Side, with_alliance: bool) {
        ui.set_min_height(42.0);
        ui.spacing_mut().item_spacing.x = 6.0;
        hud::emblem(ui, cx, side, 32.0).on_hover_text(words::side(cx, side));
        let bots = Difficulty::ALL.into_iter().rev().map(Player::Bot);
        pick(
            ui,
            say!(cx, "setup-player"),
            145.0,
            &mut self.player,
            [Player::Human].into_iter().chain(bots),
            |it| words::player(cx, it),
        );
        pick(ui, say!(cx, "setup-team"), 200.0, &mut self.team, ready_teams().keys(), |it| {
            words::name(cx, "team", it)
        });
        if with_alliance {
            let name = |it| say!(cx, "setup-alliance", number = u8::from(it));
            pick(ui, say!(cx, "setup-alliances"), 132.0, &mut self.alliance, Alliance::ALL, name);
        }
        let members = &self.team().members;
        let size = (ui.available_width() / members.len() as f32 - 6.0).min(42.0);
        for member in members {
            let look = Look::new(member.class, member.worn, side, Content::built_in());
            let gear = member.worn.items().map(|item| words::name(cx, "item", &item));
            let about = [
                member.name.clone(),
                words::calling(cx, member.class, member.path),
                words::list(gear),
            ];
            hud::portrait(ui, cx, look, size, Color32::WHITE).on_hover_text(about.join("\n"));
        }
    }
}

/// A list that drops down. `label` is for those who cannot see what it is beside.
fn pick<T: Clone + PartialEq>(
    ui: &mut Ui,
    label: String,
    width: f32,
    value: &mut T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
) {
    ui.scope(|ui| {
        ui.set_width(width);
        ui.spacing_mut().interact_size.y = 34.0;
        let list = ComboBox::from_id_salt(&label).width(width).truncate();
        let list = list.selected_text(name(value.clone())).show_ui(ui, |ui| {
            for choice in choices {
                ui.selectable_value(value, choice.clone(), name(choice));
            }
        });
        list.response.accessible_name(label);
    });
}

fn title(ui: &mut Ui, text: String) {
    ui.label(strong(text, 18.0, GOLD));
}

impl Scene for SetupPage {
    fn enter(&mut self, cx: &mut Cx) {
        self.own_maps = Shelf::Maps.files(cx.home()).into_iter().map(|(_, path)| path).collect();
        self.own_maps.sort();
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let page = Page::new(say!(cx, "custom-battle")).width(1180.0).show(ui, cx, |ui, cx| {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width((ui.available_width() - 690.0).max(300.0));
                    self.show_map(ui, cx);
                });
                ui.add_space(10.0);
                ui.vertical(|ui| {
                    self.show_mode(ui, cx);
                    self.show_sides(ui, cx);
                    ui.add_space(8.0);
                    self.show_start(ui, cx);
                });
            });
        });
        if page.back {
            cx.pop();
        }
    }
}
