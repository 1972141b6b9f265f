//! What people built: the middle, camps, roads and hamlets.

use std::num::NonZeroU8;

use arena_hex::{Board, Hex, Pathfinder};

use super::canvas::Canvas;
use super::canvas::Ground::{self, *};
use super::mood::{Middle, Mood};
use super::symmetry::Sites;

/// The hexes of map for each hamlet.
const LAND_PER_HAMLET: usize = 70;

impl Canvas {
    pub fn build_middle(&mut self, mood: &Mood) {
        let centre = self.centre;
        centre.area(2).for_each(|hex| self.paint(hex, Open));
        let is_roomy = self.size().width().min(self.size().height()) >= 13;
        match self.pick(mood.middles) {
            Some(Middle::Island) => {
                let moat = if is_roomy { 3 } else { 2 };
                centre.ring(moat).for_each(|hex| self.paint(hex, Shallows));
                self.scatter(centre.ring(moat - 1), 35, Ruin);
            }
            Some(Middle::Fort) => {
                centre.ring(1).for_each(|hex| self.paint(hex, Castle));
                self.paint(centre, Keep);
                if is_roomy {
                    centre.ring(3).for_each(|hex| self.paint(hex, Wall));
                    self.scatter(centre.ring(3), 30, Ruin);
                }
            }
            Some(Middle::Ring(ground)) => self.scatter(centre.ring(2), 40, *ground),
            None => {}
        }
    }

    /// Gives fighters somewhere to shelter on the way to the hill, whatever else was rolled.
    pub fn cover_middle(&mut self) {
        let is_bare = |canvas: &Self, hex: Hex| {
            let is_cover = |it| matches!(it, Bush | Forest | Hill | Ruin | Village | Wall);
            canvas.at(hex) == Some(Open)
                && !hex.area(1).filter_map(|it| canvas.at(it)).any(is_cover)
        };
        for hex in self.centre.area(5).skip(7) {
            if is_bare(self, hex) {
                let cover = self.pick([Bush, Bush, Forest, Hill]).unwrap_or(Bush);
                self.paint(hex, cover);
            }
        }
    }

    pub fn make_camp(&mut self, start: Hex) {
        for hex in start.area(2) {
            let is_near = hex.distance(start) < 2;
            self.paint_over(hex, |it| is_near || !(it.is_field() || it == Hill), Open);
        }
    }

    /// A road from each start to the hill and, if there is room, perhaps one round the flank.
    pub fn lay_roads(&mut self, mood: &Mood, sites: &Sites) {
        let (centre, start) = (self.centre, sites.starts[0]);
        let (mut finder, bumps) = (Pathfinder::new(self.size()), self.bumps());
        let mut lay = |canvas: &mut Self, from: Hex, to: Hex, shunned: u32| {
            let toll = |hex: Hex| {
                let detour = if hex.distance(centre) < shunned { 60 } else { 0 };
                canvas.toll(hex, &bumps).map(|toll| toll.saturating_add(detour))
            };
            finder.find(from, to, toll);
            for hex in finder.way_back(to).chain([from]) {
                canvas.paint_over(hex, |it| !matches!(it, Castle | Keep), Road);
            }
        };
        lay(self, start, centre, 0);

        let reach = self.farthest(centre, sites.divide, 1).distance(centre) as i32;
        let least = if sites.starts.len() == 2 { 5 } else { 8 };
        if reach >= least && self.chance(if mood.river.is_some() { 75 } else { 25 }) {
            let steps = (3 * reach + 3) / 4 / sites.divide.distance(Hex::ORIGIN) as i32;
            let crossing = centre + sites.divide.times(steps);
            let mut nearest = sites.starts.clone();
            nearest.sort_by_key(|start| start.distance(crossing));
            nearest[..2].iter().for_each(|start| lay(self, *start, crossing, 5));
        }
    }

    /// Hamlets, one behind each camp. Those far from a road get a lane to it.
    pub fn settle(&mut self, mood: &Mood, sites: &Sites) {
        let (size, start) = (self.size(), sites.starts[0]);
        let behind = start.neighbours().into_iter().filter(|hex| self.at(*hex) == Some(Open));
        if let Some(home) = behind.max_by_key(|hex| hex.distance(self.centre)) {
            self.paint(home, Village);
        }

        let roads = Vec::from_iter(size.hexes().filter(|hex| self.at(*hex) == Some(Road)));
        let (mut lanes, bumps) = (Pathfinder::new(size), self.bumps());
        lanes.flood(&roads, |hex| self.toll(hex, &bumps));
        for _ in 0..size.area().div_ceil(LAND_PER_HAMLET * sites.starts.len()) {
            let Some(site) = (0..12).find_map(|_| self.try_site()) else { continue };
            let house = self.pick(mood.houses).map_or(Village, |it| *it);
            if house == Village && self.chance(40) {
                let lane = lanes.way_back(site).skip(1);
                let end = lanes.way_back(site).position(|hex| self.touches(hex, Road));
                let lane = Vec::from_iter(lane.take(end.unwrap_or(0)));
                if lane.iter().all(|hex| hex.distance(self.centre) > 3) {
                    lane.into_iter().for_each(|hex| self.paint(hex, Road));
                }
            }
            self.paint(site, house);
            if let Some(next) = self.pick(site.neighbours()) {
                self.paint_over(next, Ground::is_field, house);
            }
        }
    }

    /// A random hex, if it is a field with no house in sight.
    fn try_site(&mut self) -> Option<Hex> {
        let (width, height) = (self.size().width(), self.size().height());
        let site = Hex::from_cell(self.roll(width) as i32, self.roll(height) as i32);
        let is_built = |hex| matches!(self.at(hex), Some(Village | Ruin | Castle | Wall));
        let is_free = self.at(site)?.is_field() && !site.area(3).any(is_built);
        let is_inland = site.ring(1).all(|hex| self.is_shared(hex));
        (is_free && is_inland && site.distance(self.centre) > 3).then_some(site)
    }

    fn scatter(&mut self, hexes: impl Iterator<Item = Hex>, percent: u8, ground: Ground) {
        let mut own = Vec::from_iter(hexes.filter(|hex| self.is_own(*hex)));
        for _ in 0..(own.len() * usize::from(percent)).div_ceil(100) {
            let hex = own.swap_remove(self.roll(own.len()));
            self.paint(hex, ground);
        }
    }

    /// Unseen unevenness, which makes roads wind.
    fn bumps(&mut self) -> Board<u8> {
        Board::from_fn(self.size(), |_| self.roll(4) as u8)
    }

    /// What a road builder pays to enter a hex.
    fn toll(&self, hex: Hex, bumps: &Board<u8>) -> Option<NonZeroU8> {
        let toll = match self.at(hex).filter(|_| self.is_shared(hex))? {
            Road => return NonZeroU8::new(3),
            Open | Bush | Castle | Keep => 4,
            Rough | Forest => 7,
            Hill | Swamp | Shallows => 10,
            Deep | Chasm | Ruin | Village => 16,
            Mountain | Wall => 24,
        };
        // Two roads side by side would merge into a square.
        let crowding = if self.touches(hex, Road) { 5 } else { 0 };
        NonZeroU8::new(toll + crowding + bumps.get(hex)?)
    }
}
