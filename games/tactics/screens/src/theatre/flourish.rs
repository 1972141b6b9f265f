//! Sparks, floating words and banners: animations that nothing waits for.

use std::f32::consts::TAU;

use arena_hex::Hex;
use arena_screen::{Batch, Camera, Ease, Tween, palette::INK};
use egui::{Color32, Painter, Pos2, Rect, Vec2, pos2, vec2};

use super::beat::CHEST;
use crate::board::{centre, marks};

/// The most words that float over one hex at a time.
const WORDS_PER_HEX: usize = 3;

#[derive(Default)]
pub struct Flourishes {
    sparks: Vec<Spark>,
    words: Vec<Word>,
    banner: Option<(String, Color32, Tween)>,
}

/// A sprite that drifts, changes size and fades.
struct Spark {
    sprite: &'static str,
    from: Pos2,
    drift: Vec2,
    scales: [f32; 2],
    turn: f32,
    colour: Color32,
    time: Tween,
}

struct Word {
    text: String,
    hex: Hex,
    size: f32,
    colour: Color32,
    time: Tween,
}

impl Flourishes {
    pub fn any(&self) -> bool {
        !self.sparks.is_empty() || !self.words.is_empty() || self.banner.is_some()
    }

    pub fn tick(&mut self) {
        let go_on = |time: &mut Tween| {
            time.tick();
            !time.is_done()
        };
        self.sparks.retain_mut(|spark| go_on(&mut spark.time));
        self.words.retain_mut(|word| go_on(&mut word.time));
        self.banner.take_if(|(_, _, time)| !go_on(time));
    }

    /// One sprite that swells and fades over a hex.
    pub fn flash(&mut self, sprite: &'static str, hex: Hex, turn: f32, colour: Color32) {
        let (from, time) = (centre(hex) + CHEST, Tween::new(20, Ease::Linear));
        let (drift, scales) = (Vec2::ZERO, [0.9, 2.1]);
        self.sparks.push(Spark { sprite, from, drift, scales, turn, colour, time });
    }

    /// Small sprites that fly out from a hex.
    pub fn scatter(&mut self, sprite: &'static str, hex: Hex, colour: Color32) {
        const COUNT: u32 = 7;
        for index in 0..COUNT {
            let turn = (index as f32 + hex.x() as f32 * 0.37) * TAU / COUNT as f32;
            let drift = Vec2::angled(turn) * (44.0 + 14.0 * (index % 3) as f32) - vec2(0.0, 22.0);
            let (from, time) = (centre(hex) + CHEST, Tween::new(26 + 3 * index, Ease::Linear));
            self.sparks.push(Spark {
                sprite,
                from,
                drift,
                scales: [0.55, 0.2],
                turn,
                colour,
                time,
            });
        }
    }

    /// Words that float up from a hex.
    pub fn say(&mut self, text: String, hex: Hex, size: f32, colour: Color32) {
        if self.words.iter().filter(|word| word.hex == hex).count() >= WORDS_PER_HEX {
            self.words.iter().position(|word| word.hex == hex).map(|it| self.words.remove(it));
        }
        self.words.push(Word { text, hex, size, colour, time: Tween::new(70, Ease::Linear) });
    }

    /// Words across the screen.
    pub fn proclaim(&mut self, text: String, colour: Color32) {
        self.banner = Some((text, colour, Tween::new(70, Ease::Linear)));
    }

    pub fn draw_sparks(&self, batch: &mut Batch, tick_fraction: f32) {
        for spark in &self.sparks {
            let time = spark.time.progress(tick_fraction);
            let (spread, [small, large]) = (Ease::Out.at(time), spark.scales);
            let (at, scale) =
                (spark.from + spark.drift * spread, egui::lerp(small..=large, spread));
            let colour = spark.colour.gamma_multiply(1.0 - time * time);
            marks::centred(batch, spark.sprite, at, scale, spark.turn, colour);
        }
    }

    pub fn draw_words(&self, painter: &Painter, camera: &Camera, tick_fraction: f32) {
        for (index, word) in self.words.iter().enumerate() {
            let time = word.time.progress(tick_fraction);
            let later = self.words[index + 1..].iter().filter(|later| later.hex == word.hex);
            let rise = 22.0 * Ease::Out.at(time) + later.map(|later| later.size).sum::<f32>();
            let at = camera.to_screen(centre(word.hex) - vec2(0.0, 80.0)) - vec2(0.0, rise);
            let colour = word.colour.gamma_multiply(((1.0 - time) * 4.0).min(1.0));
            marks::outlined(painter, at, &word.text, word.size, colour);
        }
        if let Some((text, colour, time)) = &self.banner {
            draw_banner(painter, text, *colour, time.progress(tick_fraction));
        }
    }
}

fn draw_banner(painter: &Painter, text: &str, colour: Color32, time: f32) {
    let (screen, shown) = (painter.clip_rect(), (time.min(1.0 - time) * 6.0).min(1.0));
    let middle = pos2(screen.center().x, screen.top() + screen.height() * 0.3);
    let band = Rect::from_center_size(middle, vec2(screen.width(), 64.0 * Ease::Out.at(shown)));
    painter.rect_filled(band, 0.0, INK.gamma_multiply(0.75 * shown));
    for y in [band.top(), band.bottom()] {
        painter.hline(band.x_range(), y, (2.0, colour.gamma_multiply(shown)));
    }
    let slide = vec2(90.0 * (1.0 - Ease::Out.at(shown)) * (0.5 - time).signum(), 0.0);
    marks::outlined(painter, middle + slide, text, 34.0, colour.gamma_multiply(shown));
}
