//! Choosing a map, a mode, teams and players.

use std::sync::Arc;

use arena_screen::palette::GOLD;
use arena_screen::widgets::{self, Button, Choice, Page};
use arena_screen::{Cx, Scene};
use arena_tactics_bots::Difficulty;
use arena_tactics_files::{Player, built_in_maps};
use arena_tactics_rules::{Alliance, Content, Id, Map, Mode, Seat, Setup, Side, Team, ready_teams};
use egui::{Color32, Ui, vec2};
use strum::IntoEnumIterator;

use super::MapPicker;
use crate::board::figure::Look;
use crate::hud::{self, pick, small, strong};
use crate::{Battle, words};
use arena_tactics_files::Shelf;

/// The page that sets up a match on this machine.
pub struct SetupPage {
    maps: MapPicker,
    map: Arc<Map>,
    mode: Mode,
    sides: usize,
    places: [Place; 4],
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
            maps: MapPicker::default(),
            map: built_in_maps()[0].1.clone(),

            mode: Mode::default(),
            sides: 2,
            places: std::array::from_fn(place),
        }
    }
}

impl SetupPage {
    fn show_map(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let width = ui.available_width();
        title(ui, say!(cx, "setup-map"));
        if let Some(map) = self.maps.show_list(ui, cx, &self.map, width) {
            (self.sides, self.map) = (map.starts.len().clamp(2, Side::ALL.len()), map);
        }
        self.maps.show_preview(ui, cx, &self.map, self.sides, vec2(width, width * 0.68));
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
            hud::portrait(ui, cx, look, size, Color32::WHITE)
                .on_hover_text(words::character(cx, member));
        }
    }
}

fn title(ui: &mut Ui, text: String) {
    ui.label(strong(text, 18.0, GOLD));
}

impl Scene for SetupPage {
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
