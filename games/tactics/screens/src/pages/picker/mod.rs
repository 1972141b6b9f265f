//! Choosing who fights.

mod tiles;

use arena_screen::Cx;
use arena_screen::palette::{GRASS, ORANGE, RED};
use arena_screen::widgets::{Button, Meter, kept_in_view};
use arena_tactics_files::{Lineup, Pick, Roster};
use arena_tactics_rooms::{draft, draft_for_bot, season};
use arena_tactics_rules::{BuildError, Content, Rank, Side, Team, UnitId, ready_teams};
use egui::{Align, Label, Layout, ScrollArea, Ui, vec2};

use crate::hud::{self, small};
use crate::words;
use tiles::Change;

const GAP: f32 = 4.0;
/// The height of all but the heroes to choose from.
const FIXED: f32 = 38.0 + tiles::PLACE + 18.0 + 3.0 * GAP;
const NARROWEST_TILE: f32 = 108.0;
/// Any more width goes to the names.
const MOST_COLUMNS: f32 = 5.0;

/// Edits a [`Lineup`]: a saved or ready-made team, or any heroes, each at a level. It takes all the
/// width there is, which should be 440 or more. It lets the line-up be illegal, and says why it is:
/// check `roster.team(&lineup)` before fielding it.
#[must_use = "nothing is drawn until `show`"]
pub struct TeamPicker<'a> {
    roster: &'a Roster,
    lineup: &'a mut Lineup,
    cap: u32,
    side: Side,
    height: f32,
    has_arrows: bool,
    is_for_bot: bool,
}

impl<'a> TeamPicker<'a> {
    /// A picker 200 high, in the first side's colour.
    pub fn new(roster: &'a Roster, lineup: &'a mut Lineup, cap: u32) -> Self {
        Self {
            roster,
            lineup,
            cap,
            side: Side::ALL[0],
            height: 200.0,
            has_arrows: true,
            is_for_bot: false,
        }
    }

    /// The line-up that fields a team of the roster's and ready-made heroes.
    pub fn lineup_of(team: &Team) -> Lineup {
        let picks = team.members.iter().map(|member| match member.id {
            Some(id) => Pick::Own { id, level: member.level },
            None => Pick::Ready(member.name.clone()),
        });
        Lineup { name: team.name.clone(), picks: picks.collect() }
    }

    /// Lowers the highest levels until a line-up is within a cap, and then leaves out the last.
    pub fn fit(roster: &Roster, lineup: &mut Lineup, cap: u32) {
        while roster.team(lineup).cost(Content::built_in()) > cap {
            let lowered = lineup.picks.iter_mut().filter_map(|pick| {
                let lower = roster.character(pick)?.level.previous()?;
                Some((lower, pick))
            });
            match lowered.max_by_key(|(lower, _)| *lower) {
                Some((lower, pick)) => set_level(pick, lower),
                None => _ = lineup.picks.pop(),
            }
        }
    }

    /// Sets whose colour the heroes wear.
    pub fn side(self, side: Side) -> Self {
        Self { side, ..self }
    }

    /// Sets the height. More of it shows more heroes at once.
    pub fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// Leaves out the arrows that set levels, for where something else decides those.
    pub fn fixed_levels(self) -> Self {
        Self { has_arrows: false, ..self }
    }

    /// Sets whether a bot leads the team, and so has its ready-made heroes [seasoned](season).
    pub fn for_bot(self, is_for_bot: bool) -> Self {
        Self { is_for_bot, ..self }
    }

    fn team(&self) -> Team {
        let team = self.roster.team(self.lineup);
        if self.is_for_bot { season(team, self.cap) } else { team }
    }

    /// Draws it, and says whether the line-up has changed. Picking a whole team renames it too.
    pub fn show(mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let before = self.lineup.clone();
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            ui.horizontal(|ui| self.show_header(ui, cx));
            ui.horizontal(|ui| self.show_places(ui, cx));
            self.show_heroes(ui, cx);
            let team = self.team();
            let seasoned = team.members.iter().find(|it| it.id.is_none() && it.level > Rank::FIRST);
            let crowding = team.crowding(Content::built_in(), self.cap);
            let remark = match (team.check(Content::built_in(), self.cap), seasoned) {
                (Err(why), _) => small(words::build_error(cx, &why)).color(ORANGE),
                _ if crowding > 0 => {
                    small(say!(cx, "picker-crowded", percent = crowding)).color(ORANGE)
                }
                (_, Some(hero)) => small(say!(cx, "picker-seasoned", level = u8::from(hero.level))),
                (_, None) => small(say!(cx, "picker-about")),
            };
            ui.add(Label::new(remark).truncate());
        });
        *self.lineup != before
    }

    fn show_header(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (teams, width) = (self.teams(cx), ui.available_width());
        let current = teams.iter().position(|(_, team)| team.picks == self.lineup.picks);
        let name = |index: Option<usize>| match index {
            Some(index) => teams[index].0.clone(),
            None => say!(cx, "picker-own-pick"),
        };
        let (mut index, all) = (current, (0..teams.len()).map(Some));
        hud::pick(ui, say!(cx, "setup-team"), width * 0.42, &mut index, all, name);
        if let Some(index) = index.filter(|_| index != current) {
            self.lineup.clone_from(&teams[index].1);
        }
        let cost = self.team().cost(Content::built_in());
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let needless = (cost <= self.cap).then(|| say!(cx, "picker-fits"));
            let fit = Button::new(say!(cx, "picker-fit")).small().primary();
            if fit.disabled_because(needless).show(ui, cx).clicked() {
                Self::fit(self.roster, self.lineup, self.cap);
            }
            Meter::new(say!(cx, "picker-points"), cost as f32, self.cap as f32)
                .colour(if cost <= self.cap { GRASS } else { RED })
                .size(ui.available_width(), 24.0)
                .show(ui)
                .on_hover_text(say!(cx, "picker-points.about"));
        });
    }

    /// The saved teams and then the ready-made ones, each with its name in the player's language.
    fn teams(&self, cx: &Cx) -> Vec<(String, Lineup)> {
        let saved = self.roster.lineups.iter().map(|it| (it.name.clone(), it.clone()));
        let draft = if self.is_for_bot { draft_for_bot } else { draft };
        let ready = ready_teams().keys().enumerate().map(|(index, id)| {
            (words::name(cx, "team", id), Self::lineup_of(&draft(index, self.cap)))
        });
        saved.chain(ready).collect()
    }

    fn show_places(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let width = (ui.available_width() + GAP) / UnitId::PER_SIDE as f32 - GAP;
        let present = self.lineup.picks.iter().filter(|it| self.roster.character(it).is_some());
        let fielded: Vec<_> = present.cloned().zip(self.team().members).collect();
        for place in 0..UnitId::PER_SIDE {
            let Some((pick, hero)) = fielded.get(place) else {
                tiles::vacancy(ui, width);
                continue;
            };
            let member = hero.id.and_then(|id| self.roster.member(id));
            let highest = member.filter(|_| self.has_arrows).map(|member| member.level());
            match tiles::place(ui, cx, hero, self.side, highest, width) {
                Some(Change::Leave) => self.toggle(pick, cx),
                Some(Change::Level(level)) => {
                    // Someone at their best goes on growing with a saved team.
                    let level = if Some(level) == highest { Rank::TOP } else { level };
                    let own = self.lineup.picks.iter_mut().filter(|it| *it == pick);
                    own.for_each(|pick| set_level(pick, level));
                }
                None => {}
            }
        }
    }

    fn show_heroes(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let own = self.roster.members.iter().filter_map(|member| member.hero.character.id);
        let ready = ready_teams().values().flat_map(|team| &team.members);
        let picks: Vec<_> = (own.map(|id| Pick::Own { id, level: Rank::TOP }))
            .chain(ready.map(|hero| Pick::Ready(hero.name.clone())))
            .collect();
        let room = ui.available_width() - ui.spacing().scroll.allocated_width() + GAP;
        let columns = (room / NARROWEST_TILE).floor().clamp(1.0, MOST_COLUMNS);
        let rows: Vec<_> = picks.chunks(columns as usize).collect();
        let height = self.height - FIXED;
        let area = ScrollArea::vertical().id_salt("heroes").auto_shrink(false);
        let area = area.max_height(height).min_scrolled_height(height);
        area.show_rows(ui, tiles::CANDIDATE, rows.len(), |ui, shown| {
            for row in &rows[shown] {
                ui.horizontal(|ui| {
                    row.iter().for_each(|pick| self.show_hero(ui, cx, pick, room / columns - GAP));
                });
            }
        });
    }

    fn show_hero(&mut self, ui: &mut Ui, cx: &mut Cx, pick: &Pick, width: f32) {
        let Some(hero) = self.roster.character(pick) else { return };
        let is_in = self.lineup.picks.iter().any(|it| is_same_hero(it, pick));
        if kept_in_view(tiles::candidate(ui, cx, &hero, self.side, is_in, width)).clicked() {
            self.toggle(pick, cx);
        }
    }

    fn toggle(&mut self, pick: &Pick, cx: &mut Cx) {
        let picks = &mut self.lineup.picks;
        picks.retain(|it| self.roster.character(it).is_some());
        match picks.iter().position(|it| is_same_hero(it, pick)) {
            Some(place) => _ = picks.remove(place),
            None if picks.len() < UnitId::PER_SIDE => picks.push(pick.clone()),
            None => return cx.notify(words::build_error(cx, &BuildError::Size)),
        }
        cx.sound.play("click");
    }
}

fn is_same_hero(one: &Pick, other: &Pick) -> bool {
    match (one, other) {
        (Pick::Own { id: one, .. }, Pick::Own { id: other, .. }) => one == other,
        _ => one == other,
    }
}

fn set_level(pick: &mut Pick, to: Rank) {
    if let Pick::Own { level, .. } = pick {
        *level = to;
    }
}
