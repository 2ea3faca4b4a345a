//! Reads a sound file of any format a packet at a time, as mono or stereo.

use std::{io::Cursor, sync::Arc};

use symphonia::core::{
    audio::{Channels, SampleBuffer},
    codecs::{self, CODEC_TYPE_OPUS},
    errors::Error,
    formats::{FormatOptions, FormatReader},
    io::MediaSourceStream,
};

pub const CURE: &str = "save it as WAV, Ogg Vorbis, FLAC or MP3";

pub struct Decoder {
    file: Box<dyn FormatReader>,
    codec: Box<dyn codecs::Decoder>,
    track: u32,
    pub sample_rate: usize,
    /// A sound in a scene is placed between the speakers only if it stays mono.
    pub channel_count: usize,
}

impl Decoder {
    pub fn new(bytes: Arc<[u8]>) -> Result<Self, String> {
        let unusable =
            |error: Error| format!("it is damaged, or in another format ({error}): {CURE}");
        let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
        // The padding that an encoder adds would be a gap in a loop.
        let options = FormatOptions {
            enable_gapless: true,
            ..Default::default()
        };
        let probed = symphonia::default::get_probe().format(
            &Default::default(),
            stream,
            &options,
            &Default::default(),
        );
        let file = probed.map_err(unusable)?.format;
        let track = file
            .default_track()
            .ok_or(format!("it holds no sound: {CURE}"))?;
        let format = &track.codec_params;
        if format.codec == CODEC_TYPE_OPUS {
            return Err(format!("it is Opus, which the game cannot play: {CURE}"));
        }
        let codec = symphonia::default::get_codecs()
            .make(format, &Default::default())
            .map_err(unusable)?;
        let sample_rate = format.sample_rate.filter(|&rate| rate > 0);
        Ok(Self {
            sample_rate: sample_rate.ok_or(format!("it has no sample rate: {CURE}"))? as usize,
            channel_count: if format.channels.is_some_and(|it| it.count() == 1) {
                1
            } else {
                2
            },
            track: track.id,
            codec,
            file,
        })
    }

    /// Adds the next packet's samples. Returns false at the end of the file.
    pub fn read_packet(&mut self, samples: &mut impl Extend<f32>) -> bool {
        let Ok(packet) = self.file.next_packet() else {
            return false;
        };
        let Some(Ok(decoded)) =
            (packet.track_id() == self.track).then(|| self.codec.decode(&packet))
        else {
            return true;
        };
        let spec = *decoded.spec();
        let gains = Vec::from_iter(spec.channels.iter().map(stereo_gains));
        let mut frames = SampleBuffer::<f32>::new(decoded.capacity() as u64, spec);
        frames.copy_interleaved_ref(decoded);
        for frame in frames.samples().chunks_exact(gains.len()) {
            let level = |side: usize| match frame {
                &[only] => only,
                _ => frame
                    .iter()
                    .zip(&gains)
                    .map(|(sample, gain)| sample * gain[side])
                    .sum(),
            };
            let levels = (0..self.channel_count).map(level);
            samples.extend(levels.map(|it| {
                if it.is_nan() {
                    0.0
                } else {
                    it.clamp(-1.0, 1.0)
                }
            }));
        }
        true
    }
}

/// How much of a channel goes to the left speaker and to the right.
fn stereo_gains(channel: Channels) -> [f32; 2] {
    const HALF_POWER: f32 = std::f32::consts::FRAC_1_SQRT_2;
    match channel {
        Channels::FRONT_LEFT => [1.0, 0.0],
        Channels::FRONT_RIGHT => [0.0, 1.0],
        Channels::REAR_LEFT | Channels::SIDE_LEFT => [HALF_POWER, 0.0],
        Channels::REAR_RIGHT | Channels::SIDE_RIGHT => [0.0, HALF_POWER],
        Channels::LFE1 => [0.0, 0.0],
        _ => [HALF_POWER; 2],
    }
}
