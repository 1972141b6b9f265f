//! Play-tests.

use std::path::Path;
use std::sync::Arc;

use arena_screen::Cx;
use arena_screen::widgets::Button;
use arena_sim::Seed;
use arena_tactics_bots::Difficulty;
use arena_tactics_files::{Lineup, Pick, Player, RecordedMatch, Roster};
use arena_tactics_rules::{Character, Content, Map, Rank, Setup, Team, ready_teams};
use arena_tactics_screens::{Battle, Occasion, say, words};
use egui::Ui;

use crate::{Obstacle, keys};

/// How a map is tried out. Nobody who takes part is paid or changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trial {
    /// How many teams play. Left open, it is one against monsters, or else as many as fit.
    pub sides: Option<usize>,
    /// Which team the player leads. The ready-made ones are counted first, and then their own.
    pub team: usize,
    /// The cap, if it is a battle of a campaign. The team grows or shrinks to fit.
    pub cap: Option<u32>,
}

/// The teams that the player can lead besides the ready-made ones.
#[derive(Default)]
pub(crate) struct OwnTeams {
    roster: Roster,
    /// The saved teams, and then each hero with ready-made companions.
    lineups: Vec<Lineup>,
}

impl OwnTeams {
    pub fn load(home: &Path) -> Self {
        let roster = Roster::load(home);
        let ready = ready_teams().values().take(1).flat_map(|team| team.members.iter().skip(1));
        let companions = ready.map(|it| Pick::Ready(it.name.clone()));
        let bands = roster.members.iter().filter_map(|member| {
            let Character { name, id, .. } = &member.hero.character;
            let hero = Pick::Own { id: (*id)?, level: Rank::TOP };
            let picks = [hero].into_iter().chain(companions.clone()).collect();
            Some(Lineup { name: name.clone(), picks })
        });
        let saved = roster.lineups.iter().filter(|it| !roster.team(it).members.is_empty());
        Self { lineups: saved.cloned().chain(bands).collect(), roster }
    }

    /// What each [team](Trial::team) is called.
    pub fn names(&self, cx: &Cx) -> Vec<String> {
        let ready = ready_teams().keys().map(|id| words::name(cx, "team", id));
        let own = self.lineups.iter().map(|lineup| match lineup.name.clone() {
            name if self.roster.lineups.contains(lineup) => name,
            name => say!(cx, "mapper-with-companions", name = name),
        });
        ready.chain(own).collect()
    }

    /// The team of a trial, if it is one of these, at no higher a level than its cap pays for.
    fn team_of(&self, trial: Trial) -> Option<Team> {
        let lineup = self.lineups.get(trial.team.checked_sub(ready_teams().len())?)?;
        let cap = trial.cap.unwrap_or(u32::MAX);
        let at_most = |highest: Rank| {
            let picks = lineup.picks.iter().map(|pick| match *pick {
                Pick::Own { id, level } => Pick::Own { id, level: level.min(highest) },
                Pick::Ready(_) => pick.clone(),
            });
            let members = picks.filter_map(|pick| self.roster.character(&pick));
            let members = members.take((cap / Character::POINTS) as usize).collect();
            Team { name: lineup.name.clone(), members }
        };
        Rank::all().rev().map(at_most).find(|team| team.cost(Content::built_in()) <= cap)
    }
}

impl Trial {
    /// How many teams play on `map`.
    pub fn sides_on(self, map: &Map) -> usize {
        let (least, most) = map.seats().into_inner();
        let usual = if map.script.has_monsters() { least } else { most };
        self.sides.unwrap_or(usual).min(most).max(least)
    }

    /// The match, with each ready-made team for itself.
    pub fn setup(self, map: Arc<Map>, seed: Seed) -> Setup {
        let teams = ready_teams().values().cycle().skip(self.team).take(self.sides_on(&map));
        let teams =
            teams.map(|team| self.cap.map_or_else(|| team.clone(), |cap| fitted(team, cap)));
        let mode = map.script.mode.unwrap_or_default();
        let cap = self.cap.unwrap_or(Team::STANDARD_CAP);
        Setup { mode, cap, ..Setup::free_for_all(map, teams, seed) }
    }

    /// Why `map` cannot be tried.
    pub(crate) fn obstacle(self, map: &Map) -> Option<Obstacle> {
        if self.cap.is_some() { Obstacle::of_battle(map) } else { Obstacle::of(map) }
    }

    /// Covers the builder with the battle, or says why not.
    pub(crate) fn start(self, map: &Map, own: &OwnTeams, cx: &mut Cx) {
        if let Some(obstacle) = self.obstacle(map) {
            cx.sound.play("refuse");
            return cx.notify(obstacle.advice(&cx.text));
        }
        let mut setup = self.setup(map.clone().into(), fresh_seed().into());
        if let Some((team, seat)) = own.team_of(self).zip(setup.seats.first_mut()) {
            setup.cap = setup.cap.max(team.cost(Content::built_in()));
            seat.team = team;
        }
        let mut players = vec![Player::Bot(Difficulty::Normal); setup.seats.len() - 1];
        players.insert(0, Player::Human);
        match RecordedMatch::start(setup, players) {
            Ok(game) => cx.push(Battle::staged(game, Occasion::Playtest, cx.home())),
            Err(fault) => cx.notify(fault.to_string()),
        }
    }
}

/// Shows the button, and says whether a play-test was asked for by it or by its key.
pub(crate) fn is_asked_for(ui: &mut Ui, cx: &mut Cx) -> bool {
    let button = Button::new(say!(cx, "mapper-playtest")).small().icon("icon/play").show(ui, cx);
    let hint = say!(cx, "mapper-playtest.about", key = cx.key_name(keys::PLAYTEST));
    button.on_hover_text(hint).clicked() || cx.controls.pressed(keys::PLAYTEST)
}

/// A number that is different each time. Nothing rests on its being hard to guess.
pub(crate) fn fresh_seed() -> u64 {
    jiff::Timestamp::now().as_microsecond() as u64
}

/// As many of a team as the cap pays for, at the highest level that it does.
fn fitted(team: &Team, cap: u32) -> Team {
    let count = team.members.len().min((cap / Character::POINTS) as usize);
    let level = Rank::all().rfind(|it| it.points() * count as u32 <= cap).unwrap_or_default();
    let grown = |it: &Character| Character::ready_made(&it.name, level).unwrap_or(it).clone();
    Team { name: team.name.clone(), members: team.members[..count].iter().map(grown).collect() }
}
