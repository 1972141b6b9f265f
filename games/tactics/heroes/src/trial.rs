//! A quick battle to try a build in.

use std::error::Error;

use arena_hex::Size;
use arena_tactics_bots::Difficulty;
use arena_tactics_files::{Player, RecordedMatch, generate};
use arena_tactics_rules::{Character, Content, Setup, Team, ready_teams};

/// `build` and a friend against two foes of their level, on a small map. The seed picks the rest.
pub fn trial(build: &Character, seed: u64) -> Result<RecordedMatch, Box<dyn Error>> {
    let teams: Vec<_> = ready_teams().values().collect();
    let [friends, foes] =
        [0, 1].map(|next| teams[(seed as usize % teams.len() + next) % teams.len()]);
    let peer = |hero: &Character| Character {
        name: hero.name.clone(),
        colours: hero.colours,
        ..Character::suggested(hero.class, hero.path, build.level, Content::built_in())
    };
    let friend = friends.members.iter().find(|hero| hero.class != build.class).map(peer);
    let own = [Character { id: None, ..build.clone() }].into_iter().chain(friend).collect();
    let others = foes.members.iter().step_by(2).map(peer).collect();
    let teams = [(&build.name, own), (&foes.name, others)]
        .map(|(name, members)| Team { name: name.clone(), members });
    let map = generate(&build.name, seed, Size::new(13, 9)?, teams.len())?;
    let setup = Setup::free_for_all(map, teams, seed.into());
    Ok(RecordedMatch::start(setup, vec![Player::Human, Player::Bot(Difficulty::Normal)])?)
}
