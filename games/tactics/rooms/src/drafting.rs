//! Teams for those who bring none.

use arena_tactics_rules::{Character, Content, Rank, Team, ready_teams};

/// The ready-made team at `index`, cut down to a cap or filled from the next ones, as far as the cap
/// has [room](Team::room). All are of the first level, and so need no receipts.
pub fn draft(index: usize, cap: u32) -> Team {
    let teams = ready_teams().values().cycle().skip(index % ready_teams().len()).take(2);
    let name = teams.clone().next().map(|team| team.name.clone()).unwrap_or_default();
    let mut spent = 0;
    let members = teams.flat_map(|team| &team.members).take(Team::room(cap)).take_while(|member| {
        spent += member.cost(Content::built_in());
        spent <= cap
    });
    Team { name, members: members.cloned().collect() }
}

/// A bot's team: the first few of a [`draft`], [seasoned](season) to the cap.
pub fn draft_for_bot(index: usize, cap: u32) -> Team {
    let mut team = draft(index, cap);
    team.members.truncate(bot_size(cap) as usize);
    season(team, cap)
}

/// A team with its ready-made heroes at the level that a cap is meant for, or as near as fits.
pub fn season(team: Team, cap: u32) -> Team {
    let at = |level| {
        let grown = |it: &Character| match it.id {
            None => Character::ready_made(&it.name, level).unwrap_or(it).clone(),
            Some(_) => it.clone(),
        };
        Team { name: team.name.clone(), members: team.members.iter().map(grown).collect() }
    };
    let levels = Rank::all().rev().filter(|level| level.points() * bot_size(cap) <= cap);
    levels.map(at).find(|grown| grown.cost(Content::built_in()) <= cap).unwrap_or(team)
}

fn bot_size(cap: u32) -> u32 {
    (Team::room(cap) as u32).min(cap / Character::POINTS).max(1)
}
