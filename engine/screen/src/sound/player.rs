//! The thread that owns the device. It keeps the device open only while there is something to hear.

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use kira::{
    AudioManager, AudioManagerSettings, Decibels, Easing, Semitones, Tween,
    backend::Backend,
    effect::compressor::CompressorBuilder,
    sound::static_sound::StaticSoundHandle,
    track::{MainTrackBuilder, TrackBuilder, TrackHandle},
};

use super::clip::Clip;
use super::orders::{CROSSFADE, Order, Variety, Volumes, amplitude};

/// How long the device stays open after the last sound.
const LINGER: Duration = Duration::from_secs(10);
/// How long to leave a device that would not open.
const RETRY: Duration = Duration::from_secs(30);
const POLL: Duration = Duration::from_millis(100);

#[cfg(target_os = "linux")]
type Device = super::linux::Device;
#[cfg(not(target_os = "linux"))]
type Device = kira::DefaultBackend;

/// The way to the thread. Dropping it ends the thread.
pub struct Speaker(pub Sender<Order>);

impl Speaker {
    pub fn open() -> Option<Self> {
        let (orders, inbox) = mpsc::channel();
        let thread = thread::Builder::new().name("sound".into());
        thread.spawn(move || Player::<Device>::new().serve(&inbox)).ok().map(|_| Self(orders))
    }

    pub fn send(&mut self, order: Order) {
        _ = self.0.send(order);
    }
}

pub struct Player<B: Backend> {
    output: Option<Output<B>>,
    refused: Option<Instant>,
    volumes: Volumes,
    /// The tune that was last asked for.
    tune: Option<Arc<Clip>>,
}

impl<B: Backend<Settings: Default>> Player<B> {
    pub fn new() -> Self {
        let volumes = Volumes { music: 1.0, effects: 1.0 };
        Self { output: None, refused: None, volumes, tune: None }
    }

    /// Obeys orders until their sender is dropped.
    pub fn serve(mut self, inbox: &Receiver<Order>) {
        loop {
            let patience = if self.output.is_some() { POLL } else { Duration::MAX };
            match inbox.recv_timeout(patience) {
                Ok(order) => self.obey(order, Instant::now()),
                Err(RecvTimeoutError::Timeout) => self.update(Instant::now()),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    pub fn obey(&mut self, order: Order, now: Instant) {
        match order {
            Order::Effect(clip) => {
                if self.volumes.effects > 0.0
                    && let Some(output) = self.wake(now)
                {
                    output.play_effect(clip, now);
                }
            }
            Order::Tune(clip) => self.tune = Some(clip),
            Order::Volumes(volumes) => {
                self.volumes = volumes;
                if let Some(output) = &mut self.output {
                    output.music.set_volume(decibels(volumes.music), Tween::default());
                    output.effects.set_volume(decibels(volumes.effects), Tween::default());
                }
            }
        }
        self.update(now);
    }

    /// Starts a tune whose samples have become ready, and closes an idle device.
    pub fn update(&mut self, now: Instant) {
        if let Some(clip) = self.tune.clone().filter(|_| self.volumes.music > 0.0) {
            if let Some(output) = self.wake(now) {
                output.play_tune(clip);
                output.busy_until = output.busy_until.max(now);
            }
        } else {
            self.output.take_if(|output| now > output.busy_until + LINGER);
        }
    }

    fn wake(&mut self, now: Instant) -> Option<&mut Output<B>> {
        if self.output.is_none() && self.refused.is_none_or(|then| now > then + RETRY) {
            self.output = Output::open(self.volumes, now);
            self.refused = self.output.is_none().then_some(now);
        }
        self.output.as_mut()
    }

    /// The open device.
    #[cfg(test)]
    pub fn device(&mut self) -> Option<&mut B> {
        self.output.as_mut().map(|output| output.manager.backend_mut())
    }
}

/// An open device and what is playing on it.
struct Output<B: Backend> {
    #[cfg_attr(not(test), expect(dead_code, reason = "dropping it closes the device"))]
    manager: AudioManager<B>,
    music: TrackHandle,
    effects: TrackHandle,
    tune: Option<(Arc<Clip>, StaticSoundHandle)>,
    variety: Variety,
    busy_until: Instant,
}

impl<B: Backend<Settings: Default>> Output<B> {
    fn open(volumes: Volumes, now: Instant) -> Option<Self> {
        let limiter =
            CompressorBuilder::new().threshold(-6.0).ratio(20.0).attack_duration(Duration::ZERO);
        let main_track_builder = MainTrackBuilder::new().with_effect(limiter);
        let settings = AudioManagerSettings { main_track_builder, ..Default::default() };
        let mut manager = AudioManager::new(settings).ok()?;
        let mut track =
            |volume| manager.add_sub_track(TrackBuilder::new().volume(decibels(volume)));
        Some(Self {
            music: track(volumes.music).ok()?,
            effects: track(volumes.effects).ok()?,
            manager,
            tune: None,
            variety: Variety::default(),
            busy_until: now,
        })
    }

    fn play_effect(&mut self, clip: Arc<Clip>, now: Instant) {
        let Some(stray) = self.variety.stray(&clip, now) else { return };
        let samples = clip.samples().playback_rate(Semitones(stray.into()));
        self.busy_until = self.busy_until.max(now + samples.duration());
        // A full track refuses the sound, which nobody would hear among so many.
        _ = self.effects.play(samples);
    }

    fn play_tune(&mut self, clip: Arc<Clip>) {
        if self.tune.as_ref().is_some_and(|(playing, _)| Arc::ptr_eq(playing, &clip)) {
            return;
        }
        let Some(samples) = clip.poll() else { return };
        // Fades run in decibels, so straight ones would leave a hole in the middle.
        let fade = |easing| Tween { duration: CROSSFADE, easing, ..Tween::default() };
        let looped = samples.loop_region(..).fade_in_tween(fade(Easing::OutPowi(4)));
        if let Ok(handle) = self.music.play(looped)
            && let Some((_, mut old)) = self.tune.replace((clip, handle))
        {
            old.stop(fade(Easing::InPowi(4)));
        }
    }
}

fn decibels(volume: f32) -> Decibels {
    if volume > 0.0 { Decibels(20.0 * amplitude(volume).log10()) } else { Decibels::SILENCE }
}
