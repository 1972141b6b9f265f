//! A kira backend that loads PulseAudio or ALSA at run time, so that building needs no headers.

use std::fs::{self, File};

use kira::backend::{Backend, Renderer};
use maudio::{
    MaudioError,
    audio::sample_rate::SampleRate,
    backend::Backend as System,
    context::{Context, ContextBuilder},
    device::device_builder::{DeviceBuilder, DeviceBuilderOps},
};

const OUTPUT_RATE: u32 = 48_000;
const CHANNELS: u16 = 2;
const PERIOD_MILLISECONDS: u32 = 20;

pub struct Device {
    context: Context,
    /// Plays until it is dropped.
    stream: Option<maudio::device::Device<f32>>,
}

impl Backend for Device {
    type Settings = ();
    type Error = MaudioError;

    fn setup((): (), _buffer_size: usize) -> Result<(Self, u32), MaudioError> {
        // PipeWire answers as PulseAudio. ALSA complains on the terminal if it finds no card.
        let systems = [System::PulseAudio].into_iter().chain(has_card().then_some(System::Alsa));
        let context = ContextBuilder::new().preferred_backends(systems).build()?;
        Ok((Self { context, stream: None }, OUTPUT_RATE))
    }

    fn start(&mut self, mut renderer: Renderer) -> Result<(), MaudioError> {
        let stream = DeviceBuilder::playback()
            .f32()
            .context(&self.context)
            .playback_channels(CHANNELS.into())
            .sample_rate(SampleRate::Custom(OUTPUT_RATE))
            .period_size_millis(PERIOD_MILLISECONDS)
            .with_callback(move |_, samples| {
                renderer.on_start_processing();
                renderer.process(samples, CHANNELS);
            })?;
        self.stream.insert(stream).device_start()
    }
}

/// Whether there is a sound card that this user may open.
fn has_card() -> bool {
    fs::read_dir("/dev/snd").into_iter().flatten().flatten().any(|node| {
        node.file_name().to_string_lossy().starts_with("controlC")
            && File::open(node.path()).is_ok()
    })
}
