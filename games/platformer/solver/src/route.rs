//! A run that wins, as the guide to a better one.

use std::collections::HashMap;

use arena_platformer_rules::Game;
use arena_run::{Buttons, Rules, Script};

use crate::expedition::Expedition;
use crate::guide::{Place, Situation, WALK};
use crate::sighting::{FUSS, Sighting};

/// How many cells a run may stray from the route, and the ticks that each is reckoned to cost.
const LEEWAY: u32 = 3;
const STRAYING: u32 = 10;
/// A fight counts for so many times more, so that outlasting a boss is worth the ticks that it takes.
const FIGHTING: u32 = 4;

/// The effort that the run had left when it was last in or near each place, which skips its loops.
/// The map is never walked, so its order changes nothing.
pub struct Route(HashMap<(Situation, Place), u32>);

impl Route {
    pub fn of(script: &Script, Expedition { setup, guide, .. }: &mut Expedition) -> Self {
        let (mut game, mut events) = (Game::start(setup), Vec::new());
        let (mut left, mut route) = (effort(script), HashMap::new());
        let mut visited = Vec::new();
        for (held, effort) in efforts(script) {
            if let Some(place) = guide.place_of(&game) {
                let key = (guide.situation(&game), place);
                visited.extend(route.insert(key, left).is_none().then_some(key));
            }
            game.tick(setup, held, &mut events);
            left -= effort;
        }
        for _ in 0..LEEWAY {
            let ring = Vec::from_iter(visited.drain(..).map(|key| (key, route[&key] + STRAYING)));
            for ((situation, place), left) in ring {
                for key in guide.around(place).map(|next| (situation, next)) {
                    route.entry(key).or_insert_with(|| {
                        visited.push(key);
                        left
                    });
                }
            }
        }
        Self(route)
    }

    /// A sighting with its distance by this route, unless it is far from it.
    pub fn judge(&self, sighting: Sighting) -> Option<Sighting> {
        if sighting.is_fighting() {
            return Some(Sighting { distance: FIGHTING * sighting.distance, ..sighting });
        }
        let left = self.0.get(&(sighting.situation, sighting.place as Place))?;
        Some(Sighting { distance: left + FIGHTING * WALK, is_urgent: true, ..sighting })
    }
}

/// The ticks of a script, and some more for each press of a button.
pub fn effort(script: &Script) -> u32 {
    efforts(script).map(|(_, effort)| effort).sum()
}

fn efforts(script: &Script) -> impl Iterator<Item = (Buttons, u32)> {
    script.buttons().scan(Buttons::NONE, |before, held| {
        let presses = held.pressed_since(std::mem::replace(before, held)).iter().count();
        Some((held, 1 + FUSS * presses as u32))
    })
}
