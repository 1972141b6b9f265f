//! Whole matches between real clients, over connections that break.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use arena_sim::Seed;
use arena_tactics_rules::Content;

use crate::players::{finish, pair};
use crate::proxy::{Allowance, Proxy};
use crate::site::Site;

const MATCHES: u64 = 200;
/// Most of a match's time is spent waiting to reconnect, so many are played at once.
const AT_ONCE: usize = 34;
/// About the bytes that a client sends to get into a room.
const ENTERING: u32 = 300;

#[test]
fn two_clients_play_from_the_lobby_to_a_verified_replay() {
    let site = Site::new();
    let mut players = pair([site.address(); 2], 0);
    assert_eq!(site.server().open_rooms(), 1);
    finish(&mut players);
    assert!(players.iter().all(|player| player.client.lock().reconnects == 0));
    assert_eq!(site.server().open_rooms(), 0);
}

/// The first cuts fall in the handshake, the lobby and the briefing, and the rest among the actions.
fn allowances(seed: Seed) -> Vec<Allowance> {
    let mut dice = seed.dice();
    let briefing = toml::to_string(&**Content::built_in()).unwrap().len() as u32;
    let opening = briefing + 4000..briefing + 10_000;
    let spans = [[0..1200, 0..2500], [ENTERING..1500, 0..opening.start], [900..1500, opening]];
    let in_play = std::iter::repeat_n([ENTERING..ENTERING + 120, 1000..4200], 4);
    let mut within = |span: Range<u32>| (span.start + dice.below(span.end - span.start)).into();
    spans.into_iter().chain(in_play).map(|spans| spans.map(&mut within)).collect()
}

/// The cuts to the server, the cuts from it, and the actions that they caught unanswered.
fn play_with_cuts(site: &Site, seed: u64) -> [usize; 3] {
    let proxies =
        [0, 1].map(|seat| Proxy::new(site.address(), allowances(Seed::from(seed).derive(&seat))));
    let mut players = pair(proxies.each_ref().map(|proxy| proxy.address), seed);
    finish(&mut players);
    let cuts = |way: usize| proxies.iter().map(|proxy| proxy.cuts()[way]).sum();
    let interrupted = players.iter().map(|player| player.interrupted.len());
    [cuts(0), cuts(1), interrupted.sum()]
}

#[test]
fn no_action_is_lost_or_doubled_wherever_connections_are_cut() {
    let (site, next) = (Site::new(), AtomicU64::new(0));
    let seeds = || std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
    let play =
        || seeds().take_while(|seed| *seed < MATCHES).map(|seed| play_with_cuts(&site, seed));
    let counts: Vec<[usize; 3]> = std::thread::scope(|scope| {
        let threads: Vec<_> =
            (0..AT_ONCE).map(|_| scope.spawn(|| play().collect::<Vec<_>>())).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });

    assert_eq!(counts.len() as u64, MATCHES);
    assert!(counts.iter().all(|[up, down, _]| up + down >= 2));
    let totals = [0, 1, 2].map(|kind| counts.iter().map(|count| count[kind] as u64).sum::<u64>());
    println!("cuts to the server, cuts from it, actions interrupted: {totals:?}");
    assert!(totals.iter().all(|total| *total >= MATCHES / 2), "{totals:?}");
}
