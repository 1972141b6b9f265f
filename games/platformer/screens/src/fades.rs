//! What comes and goes softly as the hero moves: false walls, and the words of signs.

use arena_platformer_rules::{Element, Game, Level, Phase};

/// The share of a fade that a tick takes.
const PACE: f32 = 0.09;
/// What is left of a false wall that the hero is behind, so that its shape still shows.
const FAINTEST: f32 = 0.16;
/// The fewest ticks for which a sign speaks. A hero runs past one in under 40.
const READING: u32 = 130;

/// Things, each with how far it has come, from 0 to 1.
#[derive(Clone)]
struct Fading<T>(Vec<(T, f32)>);

impl<T: Clone + PartialEq> Fading<T> {
    fn at_rest(wanted: Option<&T>) -> Self {
        Self(Vec::from_iter(wanted.map(|it| (it.clone(), 1.0))))
    }

    fn follow(&mut self, wanted: Option<&T>, ticks: u32) {
        if let Some(new) = wanted.filter(|wanted| self.0.iter().all(|(it, _)| it != *wanted)) {
            self.0.push((new.clone(), 0.0));
        }
        self.0.retain_mut(|(it, share)| {
            let step = if Some(&*it) == wanted { PACE } else { -PACE };
            *share = (*share + step * ticks as f32).min(1.0);
            *share > 0.0
        });
    }
}

#[derive(Clone)]
pub struct Fades {
    secrets: Fading<u32>,
    signs: Fading<Element>,
    /// The last sign that the hero came to, and the ticks that are left to read it in.
    latest: Option<(Element, u32)>,
}

impl Fades {
    pub fn at_rest(game: &Game, level: &Level) -> Self {
        let secrets = Fading::at_rest(game.hiding_place(level).as_ref());
        let sign = reading(game, level);
        Self { secrets, signs: Fading::at_rest(sign), latest: sign.map(|it| (it.clone(), 0)) }
    }

    pub fn follow(&mut self, game: &Game, level: &Level, ticks: u32) {
        self.secrets.follow(game.hiding_place(level).as_ref(), ticks);
        let near = reading(game, level);
        let is_wanted = |(sign, left): &(Element, u32)| {
            near.map_or(*left > 0 && game.phase == Phase::Playing, |near| near == sign)
        };
        let kept = self.latest.take().filter(is_wanted);
        let kept = kept.map(|(sign, left)| (sign, left.saturating_sub(ticks)));
        self.latest = kept.or_else(|| near.map(|sign| (sign.clone(), READING)));
        self.signs.follow(self.latest.as_ref().map(|(sign, _)| sign), ticks);
    }

    /// The opacity of a group of false walls.
    pub fn wall(&self, group: Option<u32>) -> f32 {
        let fading = self.secrets.0.iter().find(|(it, _)| Some(*it) == group);
        fading.map_or(1.0, |(_, share)| 1.0 - share * (1.0 - FAINTEST))
    }

    /// The sign whose words show most, and their opacity.
    pub fn sign(&self) -> Option<&(Element, f32)> {
        self.signs.0.iter().max_by(|one, other| one.1.total_cmp(&other.1))
    }
}

fn reading<'a>(game: &Game, level: &'a Level) -> Option<&'a Element> {
    game.sign(level).filter(|_| game.phase == Phase::Playing)
}
