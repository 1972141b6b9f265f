//! What a whole turn comes to: every unit's go, and then the enemy's reply under every guess.

use arena_hex::Hex;
use arena_tactics_rules::UnitId;

use super::goes::{Choices, Go};
use super::ground::is_between;
use super::menace::Assault;
use super::post::Post;
use super::situation::{MOST_BODIES, MOST_FOES, Situation};
use super::stake::{Harm, SURE};
use crate::judge::{Worth, share, weights};

/// What it counts against a turn that two units want one hex, or both want the relic.
const CLASH: Worth = 1_000_000;

/// The most hexes that count of the gap between two friends.
const FAR_APART: u32 = 8;

/// How much holding the hill counts while an enemy stands on it too.
const CONTESTED_PERCENT: i32 = 25;

/// The hundredths of health that the blow which fells a unit usually wastes.
const LAST_BLOW: i32 = 200;

/// One unit's part in a turn.
#[derive(Clone, Copy)]
struct Part<'a> {
    go: &'a Go,
    post: &'a Post,
}

/// The worth of the turn in which each unit has the go that is `picked` for it.
pub fn worth(situation: &Situation, team: &[Choices], picked: &[usize]) -> Worth {
    let (mut harms, mut worth, mut fetchers) = ([Harm::default(); MOST_BODIES], 0, 0);
    let mut parts: Vec<Part> = Vec::with_capacity(team.len());
    for (body, (choices, pick)) in team.iter().zip(picked).enumerate() {
        let go = &choices.goes[*pick];
        let sortie = &choices.sorties[go.sortie];
        sortie.harms.iter().for_each(|(body, harm)| harms[*body] += *harm);
        harms[body] += go.hazard;
        fetchers += i32::from(sortie.fetches());
        let clashes = |it: &&Part| {
            [go.stand, go.end.hex].contains(&it.go.end.hex) || it.go.stand == go.end.hex
        };
        worth += go.worth - CLASH * parts.iter().filter(clashes).count() as i32;
        let apart = |it: &Part| {
            it.go.end.hex.distance(go.end.hex).saturating_sub(weights::IN_TOUCH).min(FAR_APART)
        };
        worth -= situation.doctrine.cohesion * parts.iter().map(apart).sum::<u32>() as i32;
        parts.push(Part { go, post: &choices.posts[go.post] });
    }
    worth -= CLASH * (fetchers - 1).max(0);

    let (mut standing, mut own_worth) = ([SURE; MOST_BODIES], 0);
    for (body, (_, stake)) in situation.bodies.iter().enumerate() {
        let remains = stake.after(harms[body]);
        standing[body] = remains.standing;
        if body < situation.own { own_worth += remains.worth } else { worth -= remains.worth }
    }
    // An enemy on the hill earns a mark as its turn begins, unless one of the side stands there too.
    let holders = situation
        .menaces
        .iter()
        .filter(|it| situation.view.level().hill().contains(&it.figure.hex));
    let vacant = holders
        .filter_map(|it| it.body)
        .fold(SURE, |vacant, it| vacant * (SURE - standing[it]) / SURE);
    if !parts.iter().any(|part| part.post.is_on_hill) {
        worth -= share(situation.hill, (SURE - vacant) / 10);
    }
    let own_mark =
        share(situation.hill, CONTESTED_PERCENT + share(100 - CONTESTED_PERCENT, vacant / 10));

    let replies = (0..situation.worlds.len()).map(|world| {
        let mut harms = harms;
        let spots = parts.iter().any(|part| part.post.spots[world]);
        let spotting = if spots { situation.spotting() } else { 0 };
        let mut left = reply(situation, world, &parts, &standing, &mut harms);
        let mut holding = 0;
        for (body, part) in parts.iter().enumerate() {
            let remains = situation.bodies[body].1.after(harms[body]);
            left += remains.worth;
            holding +=
                if part.post.is_on_hill { (SURE - holding) * remains.standing / SURE } else { 0 };
        }
        spotting
            + share(left - own_worth, situation.doctrine.caution)
            + share(own_mark, holding / 10)
    });
    worth + own_worth + replies.sum::<Worth>() / situation.worlds.len() as i32
}

/// Lets each enemy of one guess attack whom it likes best, and adds that to `harms`.
/// Returns the worth of the parting strikes that they put up with, less that of their spare attacks.
fn reply(
    situation: &Situation,
    world: usize,
    parts: &[Part],
    standing: &[i32],
    harms: &mut [Harm],
) -> Worth {
    let (doctrine, mut struck) = (&situation.doctrine, 0);
    let mut taken = [Hex::ORIGIN; UnitId::PER_SIDE + 2 * MOST_FOES];
    parts.iter().zip(&mut taken).for_each(|(part, hex)| *hex = part.post.hex);
    let mut count = parts.len();
    for &index in &situation.worlds[world] {
        let menace = &situation.menaces[index];
        let (start, percent) =
            (menace.figure.hex, menace.body.map_or(doctrine.phantom, |it| standing[it] / 10));
        let pin = parts.iter().map(|part| part.post.pins[index]).sum::<Worth>();
        let mut best: (Worth, Option<(usize, Assault)>) = (0, None);
        for (victim, Part { go, post }) in parts.iter().enumerate() {
            let (reply, stake) = (&post.replies[index], &situation.bodies[victim].1);
            let (assaults, found) = match go.end.is_exposed || post.noticed[world] {
                true => (&reply.spotted[..], 100),
                false => (std::slice::from_ref(&reply.sought), doctrine.unseen),
            };
            for &Assault { from, harm } in assaults.iter().flatten() {
                let toll = if from == start { 0 } else { pin };
                let appeal = |harm: Harm| stake.appeal(harms[victim], harm.mean) - toll;
                let mut harm = harm.share(found);
                if appeal(harm) <= best.0 || (from != start && taken[..count].contains(&from)) {
                    continue;
                }
                // A friend is in the way of a blow by barring the path, and of a shot by its body.
                let source = if from.distance(post.hex) == 1 { start } else { from };
                if parts.iter().any(|it| is_between(source, it.post.hex, post.hex)) {
                    harm = harm.share(doctrine.screened);
                }
                if appeal(harm) > best.0 {
                    best = (appeal(harm), Some((victim, Assault { from, harm })));
                }
            }
        }
        let Some((victim, Assault { from, harm })) = best.1 else { continue };
        let (harm, aim) = (harm.share(percent), parts[victim].post.hex);
        let left = (situation.bodies[victim].1.health - harms[victim].mean).max(0);
        struck -= share((harm.mean - left - LAST_BLOW).max(0), doctrine.overkill);
        harms[victim] += harm;
        struck += if from == start { 0 } else { pin * percent / 100 };
        (taken[count], count) = (from, count + 1);
        for (friend, part) in parts.iter().enumerate() {
            if friend != victim && menace.could_catch(from, aim, part.post.hex) {
                harms[friend] += harm.share(doctrine.splash);
            }
        }
    }
    struck
}
