//! Choosing a map, a mode, a cap, teams and players.

use std::sync::Arc;

use arena_screen::palette::GOLD;
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button, Choice, IconButton, Page};
use arena_screen::{Cx, Scene};
use arena_tactics_bots::Difficulty;
use arena_tactics_files::{Lineup, Player, Roster, built_in_maps};
use arena_tactics_rooms::{draft, draft_for_bot, season};
use arena_tactics_rules::{Alliance, Cap, Map, Mode, Seat, Setup, SetupError, Side, Team};
use egui::{Align, Color32, Label, Layout, Ui, vec2};
use strum::IntoEnumIterator;

use super::{MapPicker, TeamPicker};
use crate::board::{Banner, figure::Look};
use crate::hud::{self, pick, small};
use crate::{Battle, words};

/// The height of a side's row, with the gap under it.
const ROW: f32 = 50.0;
/// The height that the sides' rows and the team picker share.
const TEAMS: f32 = 404.0;

/// The page that sets up a match on this machine.
pub struct SetupPage {
    maps: MapPicker,
    map: Arc<Map>,
    mode: Mode,
    cap: Cap,
    sides: usize,
    places: [Place; 4],
    /// The side whose team is in the picker.
    picking: Side,
    roster: Roster,
}

/// Who sits at one side.
struct Place {
    player: Player,
    /// Until one is picked, a ready-made team is drafted to the cap.
    lineup: Option<Lineup>,
    alliance: Alliance,
}

impl Default for SetupPage {
    fn default() -> Self {
        let place = |index: usize| Place {
            player: if index == 0 { Player::Human } else { Player::Bot(Difficulty::Normal) },
            lineup: None,
            alliance: Alliance::ALL[index],
        };
        Self {
            maps: MapPicker::default(),
            map: built_in_maps()[0].1.clone(),
            mode: Mode::default(),
            cap: Cap::Recruit,
            sides: 2,
            places: std::array::from_fn(place),
            picking: Side::ALL[0],
            roster: Roster::default(),
        }
    }
}

impl SetupPage {
    fn take_map(&mut self, map: Arc<Map>) {
        let (is_quest, (least, most)) = (map.script.has_monsters(), map.seats().into_inner());
        if is_quest != self.map.script.has_monsters() {
            for (place, own) in self.places.iter_mut().zip(Alliance::ALL) {
                place.alliance = if is_quest { Alliance::ALL[0] } else { own };
            }
        }
        // A quest that names no mode is no more meant for the last map's than for any other.
        self.mode = map.script.mode.unwrap_or(if is_quest { Mode::default() } else { self.mode });
        (self.sides, self.map) = (if is_quest { least } else { most.max(least) }, map);
    }

    /// Whether alliances are chosen. Two teams with no monsters between them are always opposed.
    fn has_alliances(&self) -> bool {
        self.sides > *self.map.seats().start()
    }

    fn is_bot(&self, side: Side) -> bool {
        self.places[side.index()].player != Player::Human
    }

    fn team(&self, side: Side) -> Team {
        let team = self.roster.team(&self.lineup(side));
        if self.is_bot(side) { season(team, self.cap.points()) } else { team }
    }

    fn lineup(&self, side: Side) -> Lineup {
        let draft = if self.is_bot(side) { draft_for_bot } else { draft };
        let drafted = || TeamPicker::lineup_of(&draft(side.index() + 1, self.cap.points()));
        self.places[side.index()].lineup.clone().unwrap_or_else(drafted)
    }

    fn setup(&self) -> Setup {
        let seat = |(side, place): (Side, &Place)| Seat {
            alliance: if self.has_alliances() {
                place.alliance
            } else {
                Alliance::ALL[side.index()]
            },
            team: self.team(side),
        };
        let seats = Side::ALL.into_iter().zip(&self.places).take(self.sides).map(seat).collect();
        let (mode, cap) = (self.mode, self.cap.points());
        Setup { mode, seats, cap, ..Setup::free_for_all(self.map.clone(), [], 0.into()) }
    }

    fn show_map(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let width = ui.available_width();
        title(ui, say!(cx, "setup-map"));
        if let Some(map) = self.maps.show_list(ui, cx, &self.map, width) {
            self.take_map(map);
        }
        self.maps.show_preview(ui, cx, &self.map, self.sides, vec2(width, 250.0));
        let (size, sides) = (self.map.size(), *self.map.seats().end());
        ui.horizontal(|ui| {
            let (width, height) = (size.width(), size.height());
            ui.label(small(say!(
                cx,
                "setup-map-size",
                width = width,
                height = height,
                sides = sides
            )));
            if self.map.script.has_monsters() {
                hud::emblem(ui, cx, Banner::Monsters, 20.0);
                ui.label(small(say!(cx, "setup-monsters")).color(hud::ink_of(Banner::Monsters)));
            }
        });
    }

    fn show_mode(&mut self, ui: &mut Ui, cx: &mut Cx) {
        title(ui, say!(cx, "setup-mode"));
        let modes: Vec<_> =
            Mode::iter().map(|mode| (mode, words::variant(cx, "mode", mode))).collect();
        Choice::new(&mut self.mode, modes).width(ui.available_width()).show(ui, cx);
        ui.horizontal_top(|ui| {
            widgets::icon(ui, cx, &format!("ui/mode-{}", <&str>::from(self.mode)), 60.0);
            let about = match words::prose(cx, &self.map.script.objective) {
                objective if objective.is_empty() || self.mode != Mode::Skirmish => {
                    words::mode(cx, self.mode)
                }
                objective => objective.to_owned(),
            };
            ui.add(Label::new(small(about).size(14.0)).wrap());
        });
    }

    fn show_terms(&mut self, ui: &mut Ui, cx: &mut Cx) {
        title(ui, say!(cx, "setup-sides"));
        if self.map.seats().count() > 1 {
            let counts = self.map.seats().map(|it| (it, it.to_string()));
            Choice::new(&mut self.sides, counts).show(ui, cx);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let name = |cap: Cap| format!("{} {}", words::variant(cx, "cap", cap), cap.points());
            let caps: Vec<_> = Cap::iter().map(|cap| (cap, name(cap))).collect();
            Choice::new(&mut self.cap, caps).show(ui, cx);
            title(ui, say!(cx, "setup-cap"));
        });
    }

    fn show_side(&mut self, ui: &mut Ui, cx: &mut Cx, side: Side) {
        let (team, has_alliances) = (self.team(side), self.has_alliances());
        let place = &mut self.places[side.index()];
        ui.set_min_height(42.0);
        ui.spacing_mut().item_spacing.x = 6.0;
        hud::emblem(ui, cx, side, 32.0).on_hover_text(words::side(cx, side));
        let bots = Difficulty::ALL.into_iter().rev().map(Player::Bot);
        let (players, name) = ([Player::Human].into_iter().chain(bots), |it| words::player(cx, it));
        pick(ui, say!(cx, "setup-player"), 150.0, &mut place.player, players, name);
        if has_alliances {
            let name = |it| say!(cx, "setup-alliance", number = u8::from(it));
            pick(ui, say!(cx, "setup-alliances"), 132.0, &mut place.alliance, Alliance::ALL, name);
        }
        let change =
            IconButton::new("icon/roster", say!(cx, "setup-change", side = words::side(cx, side)));
        if change.size(42.0).selected(self.picking == side).show(ui, cx).clicked() {
            self.picking = side;
        }
        for member in &team.members {
            hud::portrait(ui, cx, Look::of_character(member, side), 42.0, Color32::WHITE)
                .on_hover_text(words::character(cx, member));
        }
    }

    fn show_teams(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if self.picking.index() >= self.sides {
            self.picking = Side::ALL[0];
        }
        for side in Side::ALL.into_iter().take(self.sides) {
            ui.push_id(side.index(), |ui| ui.horizontal(|ui| self.show_side(ui, cx, side)));
        }
        let (side, mut lineup) = (self.picking, self.lineup(self.picking));
        let heading = say!(cx, "setup-team-of", side = words::side(cx, side));
        ui.label(strong(heading, 16.0, hud::ink_of(side)));
        let picker = TeamPicker::new(&self.roster, &mut lineup, self.cap.points()).side(side);
        if picker.for_bot(self.is_bot(side)).height(TEAMS - ROW * self.sides as f32).show(ui, cx) {
            self.places[side.index()].lineup = Some(lineup);
        }
    }

    fn show_start(&self, ui: &mut Ui, cx: &mut Cx) {
        let setup = self.setup();
        let button = Button::new(say!(cx, "setup-start")).primary().width(ui.available_width());
        if button.disabled_because(refusal(cx, &setup)).show(ui, cx).clicked() {
            let players = self.places.iter().take(self.sides).map(|place| place.player);
            match Battle::start(setup, players.collect(), cx.home()) {
                Ok(battle) => cx.replace(battle),
                Err(fault) => cx.notify(fault.to_string()),
            }
        }
    }
}

/// Why a match cannot start.
fn refusal(cx: &Cx, setup: &Setup) -> Option<String> {
    let heroes: Vec<_> =
        setup.characters().map(|(_, it)| it).filter(|it| it.id.is_some()).collect();
    let twice = heroes.iter().find(|hero| heroes.iter().filter(|it| it.id == hero.id).count() > 1);
    match setup.check() {
        Ok(()) => twice.map(|hero| say!(cx, "setup-hero-twice", name = hero.name.as_str())),
        Err(SetupError::Sides) => Some(say!(cx, "setup-all-allied")),
        Err(SetupError::Team(side, why)) => {
            Some(format!("{}: {}", words::side(cx, side), words::build_error(cx, &why)))
        }
        Err(other) => Some(other.to_string()),
    }
}

fn title(ui: &mut Ui, text: String) {
    ui.label(strong(text, 18.0, GOLD));
}

impl Scene for SetupPage {
    fn enter(&mut self, cx: &mut Cx) {
        self.roster = Roster::load(cx.home());
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let page = Page::new(say!(cx, "custom-battle")).width(1180.0).show(ui, cx, |ui, cx| {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width((ui.available_width() - 690.0).max(300.0));
                    self.show_map(ui, cx);
                    self.show_mode(ui, cx);
                });
                ui.add_space(10.0);
                ui.vertical(|ui| {
                    ui.horizontal(|ui| {
                        ui.set_min_height(38.0);
                        self.show_terms(ui, cx);
                    });
                    self.show_teams(ui, cx);
                    self.show_start(ui, cx);
                });
            });
        });
        if page.back {
            cx.pop();
        }
    }

    fn least_room(&self) -> egui::Vec2 {
        arena_screen::LAYOUT_SIZE
    }
}
