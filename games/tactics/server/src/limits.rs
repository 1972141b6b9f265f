//! How much a server takes on.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use arena_tactics_rooms::Fault;

const DAY: u64 = 24 * 3600;

/// The limits of a server. Those for one address do not apply to loopback, where a proxy would be.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Connections at once.
    pub connections: usize,
    /// Connections at once from one address.
    pub connections_per_address: usize,
    /// Rooms that are kept.
    pub rooms: usize,
    /// Rooms that one address may make in an hour.
    pub rooms_per_hour: u32,
    /// Messages a second on one connection. Each 8 KiB of a message counts as one more.
    pub rate: u32,
    /// How far a connection may get ahead of that rate.
    pub burst: u32,
    /// How long a connection has to enter a room.
    pub handshake: Duration,
    /// How long a connection may be silent, or leave a message unread. It is pinged three times meanwhile.
    pub silence: Duration,
    /// How long an untouched room is kept while no match is being played in it.
    pub idle_room: Duration,
    /// How long an untouched match is kept.
    pub idle_match: Duration,
    /// The size of the database.
    pub bytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: 4096,
            connections_per_address: 32,
            rooms: 10_000,
            rooms_per_hour: 20,
            rate: 100,
            burst: 1000,
            handshake: Duration::from_secs(10),
            silence: Duration::from_secs(45),
            idle_room: Duration::from_secs(30 * DAY),
            idle_match: Duration::from_secs(365 * DAY),
            bytes: 16 << 30,
        }
    }
}

/// Allows a steady rate, and a burst on top of it.
pub(crate) struct Bucket {
    /// When it will be full again.
    full_at: Instant,
    per_token: Duration,
    size: u32,
}

impl Bucket {
    pub fn new(size: u32, per_token: Duration) -> Self {
        Self { full_at: Instant::now(), per_token, size }
    }

    /// Takes tokens, if it has so many.
    pub fn take(&mut self, tokens: u32) -> bool {
        let now = Instant::now();
        let full_at = self.full_at.max(now) + self.per_token * tokens;
        let has_enough = full_at <= now + self.per_token * self.size;
        if has_enough {
            self.full_at = full_at;
        }
        has_enough
    }
}

/// Counts connections and new rooms, in all and for each address.
pub(crate) struct Turnstile {
    limits: Limits,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    connections: usize,
    by_address: HashMap<IpAddr, usize>,
    foundings: HashMap<IpAddr, Bucket>,
}

/// Counts as a connection for as long as it is held.
pub(crate) struct Pass {
    turnstile: Arc<Turnstile>,
    address: IpAddr,
    /// Whose connection a proxy says that it is.
    client: OnceLock<IpAddr>,
    /// Whether it is past the limit, and was let in only to be told so.
    pub is_surplus: bool,
}

impl Turnstile {
    pub fn new(limits: Limits) -> Arc<Self> {
        Arc::new(Self { limits, counts: Mutex::default() })
    }

    /// `None` when there are so many that not even a refusal can be spared.
    pub fn admit(self: &Arc<Self>, address: IpAddr) -> Option<Pass> {
        const SURPLUS: usize = 16;
        let (address, mut counts) = (owner(address), self.counts());
        let own = counts
            .by_address
            .get(&address)
            .filter(|_| !address.is_loopback())
            .copied()
            .unwrap_or(0);
        let is_past = |more| {
            counts.connections >= self.limits.connections + more
                || own >= self.limits.connections_per_address + more
        };
        let is_surplus = (!is_past(SURPLUS)).then(|| is_past(0))?;
        counts.connections += 1;
        *counts.by_address.entry(address).or_default() += 1;
        Some(Pass { turnstile: self.clone(), address, client: OnceLock::new(), is_surplus })
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Pass {
    /// Takes the word of a proxy on this machine, and of no one else.
    pub fn forwarded_for(&self, client: IpAddr) {
        if self.address.is_loopback() {
            _ = self.client.set(owner(client));
        }
    }

    /// Counts a new room against its address.
    pub fn found_room(&self) -> Result<(), Fault> {
        let (most, mut counts) = (self.turnstile.limits.rooms_per_hour, self.turnstile.counts());
        counts.foundings.retain(|_, bucket| bucket.full_at > Instant::now());
        let fresh = || Bucket::new(most, Duration::from_secs(3600) / most.max(1));
        let address = *self.client.get().unwrap_or(&self.address);
        let may =
            address.is_loopback() || counts.foundings.entry(address).or_insert_with(fresh).take(1);
        if may { Ok(()) } else { Err(Fault::TooManyRooms) }
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut counts = self.turnstile.counts();
        counts.connections -= 1;
        let left = counts.by_address.remove(&self.address).map_or(0, |count| count - 1);
        counts.by_address.extend((left > 0).then_some((self.address, left)));
    }
}

/// One household has a whole IPv6 /64, so that counts as one address.
fn owner(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(full) if !full.is_loopback() => {
            Ipv6Addr::from_bits(full.to_bits() >> 64 << 64).into()
        }
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_address_has_its_own_share_and_gets_it_back() {
        let limits = Limits { connections_per_address: 1, rooms_per_hour: 1, ..Limits::default() };
        let turnstile = Turnstile::new(limits);
        let admit = |address: &str| turnstile.admit(address.parse().unwrap()).unwrap();

        let first = admit("2001:db8::1");
        assert_eq!([first.found_room(), first.found_room()], [Ok(()), Err(Fault::TooManyRooms)]);
        assert!(!first.is_surplus && admit("2001:db8::2").is_surplus);
        assert!(!admit("2001:db8:1::1").is_surplus);
        drop(first);
        assert!(!admit("2001:db8::2").is_surplus);

        let local = [admit("127.0.0.1"), admit("::ffff:127.0.0.1")];
        assert!(local.iter().all(|pass| !pass.is_surplus && pass.found_room().is_ok()));
    }
}
