//! Help for a band that keeps losing.

use arena_tactics_rules::{Cap, Character, Rank, UnitId};

use super::Journey;

/// The ready-made heroes who come to help, in order.
const VOLUNTEERS: [&str; 2] = ["Gunnar", "Vesna"];

impl Journey {
    /// What each defeat adds to a battle's cap: a level for each of four heroes.
    pub const POINTS_PER_DEFEAT: u32 = 4 * Rank::POINTS_EACH;
    /// The defeats that bring each volunteer. Points alone are no help to heroes at the last level.
    pub const DEFEATS_PER_VOLUNTEER: u8 = 3;

    /// How often the band has fought and lost a battle that it has yet to win.
    pub fn defeats(&self, battle: usize) -> u8 {
        if battle == self.won { self.defeats } else { 0 }
    }

    /// The most that the band may cost in a battle.
    pub fn cap(&self, battle: usize) -> u32 {
        let usual = self.campaign().chapters.get(battle).map_or(0, |chapter| chapter.cap);
        let added = Self::POINTS_PER_DEFEAT * u32::from(self.defeats(battle));
        usual.saturating_add(added).min(Cap::Open.points())
    }

    /// The names of those who fight beside the band in a battle, outside its cap.
    pub fn volunteers(&self, battle: usize) -> &'static [&'static str] {
        let due = usize::from(self.defeats(battle) / Self::DEFEATS_PER_VOLUNTEER);
        &VOLUNTEERS[..due.min(self.most_volunteers())]
    }

    /// How many more defeats would bring another volunteer, if any would.
    pub fn next_volunteer(&self, battle: usize) -> Option<u8> {
        let every = Self::DEFEATS_PER_VOLUNTEER;
        let is_one_left = self.volunteers(battle).len() < self.most_volunteers();
        is_one_left.then(|| every - self.defeats(battle) % every)
    }

    fn most_volunteers(&self) -> usize {
        VOLUNTEERS.len().min(UnitId::PER_SIDE.saturating_sub(self.band.picks.len()))
    }

    /// The volunteers' builds, at the level of the band's lowest.
    pub(super) fn reinforcements(&self, battle: usize, band: &[Character]) -> Vec<Character> {
        let level = band.iter().map(|it| it.level).min().unwrap_or_default();
        let names = self.volunteers(battle).iter();
        names.filter_map(|name| Character::ready_made(name, level)).cloned().collect()
    }
}
