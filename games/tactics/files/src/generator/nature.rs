//! Heights, lakes, woods and rivers.

use arena_hex::{Board, Direction, Hex};

use super::canvas::{Canvas, Ground};
use super::mood::{Mood, River};

/// The values of raw noise are below this.
const GRAIN: usize = 1 << 12;
/// The hexes of river from one ford to the next.
const FORD_EVERY: usize = 11;

impl Canvas {
    pub fn raise_land(&mut self, mood: &Mood) {
        let blurs = (self.size().width().min(self.size().height()) / 6).clamp(2, 8);
        let heights = self.noise(blurs, 0);
        for (hex, &height) in heights.iter() {
            let ground = band(mood.lows, height).or(band(mood.highs, 99 - height));
            self.paint(hex, ground.unwrap_or(Ground::Open));
        }
    }

    /// Woods are thickest at the edges, where they frame the map, and fray into bushes.
    pub fn grow_woods(&mut self, mood: &Mood) {
        let blurs = if self.size().area() < 900 { 1 } else { 2 };
        for (hex, &thickness) in self.noise(blurs, GRAIN / 5 / blurs).iter() {
            let is_open = |ground| ground == Ground::Open;
            if thickness >= 100 - mood.woods {
                self.paint_over(hex, is_open, Ground::Forest);
            } else if self.is_own(hex) {
                let bushes = if thickness >= 88 - mood.woods { 45 } else { 4 };
                if self.chance(bushes) {
                    self.paint_over(hex, is_open, Ground::Bush);
                }
            }
        }
    }

    /// Winds from the centre along the divide, with a ford every so often.
    pub fn run_river(&mut self, river: River, divide: Hex) {
        let course = self.course(divide);
        for hex in &course {
            for bank in hex.neighbours() {
                if self.chance(35) {
                    let is_cut_away = self.chance(river.breadth);
                    self.paint(bank, if is_cut_away { river.bed } else { river.bank });
                }
            }
        }
        let mut fords = Vec::new();
        for (step, hex) in course.into_iter().enumerate() {
            self.paint(hex, river.bed);
            fords.extend((step % FORD_EVERY == 1).then_some(hex));
        }
        for hex in fords.into_iter().flat_map(|ford| ford.area(1)) {
            self.paint_over(hex, |it| it == river.bed, river.bank);
        }
    }

    fn course(&mut self, divide: Hex) -> Vec<Hex> {
        let stride = divide.times(4 / divide.distance(Hex::ORIGIN) as i32);
        let (mut course, mut hex, mut bend) = (Vec::new(), self.centre, self.centre);
        while self.size().contains(bend) {
            bend = bend + stride;
            let aim = self.pick(bend.ring(1)).unwrap_or(bend);
            while hex != aim {
                hex = hex.step(Direction::toward(hex, aim));
                course.push(hex);
            }
        }
        course
    }

    /// Whether this is the one of its images that rolls for them all.
    pub fn is_own(&self, hex: Hex) -> bool {
        self.images(hex).all(|image| image >= hex || !self.size().contains(image))
    }

    /// A smooth, symmetric field from 0 to 99, each value about as common as any other. More
    /// `blurs` give larger features, and `rim` raises the edges of the board.
    fn noise(&mut self, blurs: usize, rim: usize) -> Board<u8> {
        let size = self.size();
        let mut field = Board::filled(size, 0);
        for hex in size.hexes() {
            let value = self.roll(GRAIN);
            self.images(hex).for_each(|image| field.set(image, value));
        }
        for _ in 0..blurs {
            field = Board::from_fn(size, |hex| {
                let around = hex.neighbours().into_iter().chain([hex]);
                around.map(|it| field.get(it).map_or(GRAIN / 2 + rim, |it| *it)).sum::<usize>() / 7
            });
        }
        percentiles(&field)
    }
}

fn percentiles(field: &Board<usize>) -> Board<u8> {
    let mut below = vec![0; 2 * GRAIN];
    field.rows().flatten().for_each(|value| below[value + 1] += 1);
    (1..below.len()).for_each(|value| below[value] += below[value - 1]);
    field.map(|value| (100 * below[*value] / field.size().area()) as u8)
}

/// The band that holds a percentile, when each takes its share from 0 up.
fn band(bands: &[(Ground, u8)], mut percentile: u8) -> Option<Ground> {
    for &(ground, share) in bands {
        if percentile < share {
            return Some(ground);
        }
        percentile -= share;
    }
    None
}
