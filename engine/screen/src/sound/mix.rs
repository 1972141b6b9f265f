//! From a recipe to finished stereo samples.

use std::collections::HashMap;

use kira::{
    Decibels, Frame, Mix, Panning,
    effect::{EffectBuilder, reverb::ReverbBuilder},
    info::MockInfoBuilder,
};

use super::{
    RATE,
    recipe::{Kind, Part, Recipe},
    voice::Voice,
};

/// No sample is larger, which leaves room for sounds to overlap.
pub const CEILING: f32 = 0.5;
/// Seconds for the reverberation to die away.
const ROOM_TAIL: f32 = 2.5;
/// Seconds over which loudness is judged.
const MOMENT: f32 = 0.1;
const INAUDIBLE: f32 = 1e-4;

pub fn render(recipe: &Recipe) -> Vec<Frame> {
    let score = &recipe.score;
    let length = samples(recipe.steps as f32 * score.step);
    let release = recipe.voices.iter().map(|voice| voice.release).fold(0.0, f32::max);
    let mut frames = vec![Frame::ZERO; length + samples(release + ROOM_TAIL)];
    for (part, voice) in score.parts.iter().zip(&recipe.voices) {
        add_part(&mut frames, recipe, part, voice);
    }
    reverberate(&mut frames, score.room);
    if recipe.kind == Kind::Tune {
        wrap(&mut frames, length);
    }
    set_loudness(&mut frames, score.loudness);
    if recipe.kind == Kind::Effect {
        let last = frames.iter().rposition(|frame| size(frame) > INAUDIBLE);
        frames.truncate(last.unwrap_or(0) + 1);
    }
    frames
}

fn add_part(frames: &mut [Frame], recipe: &Recipe, part: &Part, voice: &Voice) {
    let step = recipe.score.step * part.stretch() as f32;
    let repeats = if recipe.kind == Kind::Tune { recipe.steps / part.steps() } else { 1 };
    let level = Frame::from_mono(Decibels(part.gain).as_amplitude()).panned(Panning(part.pan));
    let mut made = HashMap::new();
    for note in &part.notes.notes {
        let sound = made
            .entry((note.pitch, note.steps))
            .or_insert_with(|| voice.note(note.pitch, part.slide, note.steps as f32 * step));
        for repeat in 0..repeats {
            let start = samples((repeat * part.notes.steps + note.start) as f32 * step);
            for (frame, sample) in frames[start..].iter_mut().zip(&*sound) {
                *frame += level * *sample;
            }
        }
    }
}

fn reverberate(frames: &mut [Frame], room: f32) {
    const BLOCK: usize = 1024;
    // Kira's mix is in terms of power.
    let builder = ReverbBuilder::new().feedback(0.82).damping(0.5).mix(Mix(room * room));
    let (mut reverb, _handle) = builder.build();
    reverb.init(RATE, BLOCK);
    let info = MockInfoBuilder::new().build();
    for block in frames.chunks_mut(BLOCK) {
        reverb.process(block, 1.0 / f64::from(RATE), &info);
    }
}

/// Folds what rings on past `length` into the start, so that the loop has no seam.
fn wrap(frames: &mut Vec<Frame>, length: usize) {
    for (index, frame) in frames.split_off(length).into_iter().enumerate() {
        frames[index % length] += frame;
    }
}

fn set_loudness(frames: &mut [Frame], decibels: f32) {
    let wanted = Decibels(decibels).as_amplitude() / loudest_moment(frames).max(INAUDIBLE);
    let gain = wanted.min(CEILING / peak(frames));
    for frame in frames {
        *frame *= gain;
    }
}

/// The root mean square of the loudest stretch.
pub fn loudest_moment(frames: &[Frame]) -> f32 {
    let energy = |moment: &[Frame]| moment.iter().map(|f| size(f).powi(2)).sum::<f32>();
    let most = frames.chunks(samples(MOMENT)).map(energy).fold(0.0, f32::max);
    (most / samples(MOMENT) as f32).sqrt()
}

pub fn peak(frames: &[Frame]) -> f32 {
    frames.iter().map(size).fold(0.0, f32::max)
}

fn size(frame: &Frame) -> f32 {
    frame.left.abs().max(frame.right.abs())
}

fn samples(seconds: f32) -> usize {
    (seconds * RATE as f32).round() as usize
}
