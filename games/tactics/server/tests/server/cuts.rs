//! Whole matches between real clients, over connections that break.

use std::sync::atomic::{AtomicU64, Ordering};

use arena_sim::Seed;

use crate::players::{finish, pair};
use crate::proxy::{Allowance, Proxy};
use crate::site::Site;

const MATCHES: u64 = 200;
/// Most of a match's time is spent waiting to reconnect, so many are played at once.
const AT_ONCE: usize = 25;

#[test]
fn two_clients_play_from_the_lobby_to_a_verified_replay() {
    let site = Site::new();
    let mut players = pair([site.address(); 2], 0);
    assert_eq!(site.server().open_rooms(), 1);
    finish(&mut players);
    assert!(players.iter().all(|player| player.client.lock().reconnects == 0));
    assert_eq!(site.server().open_rooms(), 0);
}

/// The first cut falls in the handshake or the lobby, and the others anywhere up to the replay.
fn allowances(seed: Seed) -> Vec<Allowance> {
    let mut dice = seed.dice();
    let reaches = [[1200, 2500], [1500, 25_000], [600, 20_000], [500, 8000], [500, 20_000]];
    reaches.map(|reach| reach.map(|most| dice.below(most).into())).to_vec()
}

/// The cuts to the server, the cuts from it, and the reconnections.
fn play_with_cuts(site: &Site, seed: u64) -> [usize; 3] {
    let proxies =
        [0, 1].map(|seat| Proxy::new(site.address(), allowances(Seed::from(seed).derive(&seat))));
    let mut players = pair(proxies.each_ref().map(|proxy| proxy.address), seed);
    finish(&mut players);
    let cuts = |way: usize| proxies.iter().map(|proxy| proxy.cuts()[way]).sum();
    let reconnects = players.iter().map(|player| player.client.lock().reconnects as usize);
    [cuts(0), cuts(1), reconnects.sum()]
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
    println!("cuts to the server, cuts from it, reconnections: {totals:?}");
    assert!(totals.iter().all(|total| *total >= 2 * MATCHES), "{totals:?}");
}
