//! Loads sounds in place of the engine's loader, which drops a file's first packet, refuses more
//! than two channels, and gives buffers of no length that the mixer then panics on.

use std::{io::Cursor, path::PathBuf, sync::Arc};

use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{
            BoxedImportOptionsLoaderFuture, BoxedLoaderFuture, LoaderPayload, ResourceLoader,
        },
        manager::ResourceManager,
        options::{BaseImportOptions, try_get_import_settings},
        state::LoadError,
    },
    core::{SafeLock, uuid::Uuid},
    scene::sound::{DataSource, SoundBuffer, SoundBufferImportOptions, SoundBufferLoader},
};
use symphonia::core::{
    audio::{Channels, SampleBuffer},
    codecs::CODEC_TYPE_OPUS,
    errors::Error,
    io::MediaSourceStream,
};

use crate::failure::catch_engine_panic;

/// A shorter sound is filled up with silence, since the mixer needs some length to work on.
const FEWEST_FRAMES: usize = 64;
/// This is about 25 minutes of stereo.
const MOST_SAMPLES: usize = 1 << 27;
/// A smaller file is decoded whole, even if its import options ask for streaming.
const WORTH_STREAMING: usize = 1 << 18;
const CURE: &str = "save it as WAV, Ogg Vorbis, FLAC or MP3";

struct SoundLoader(Arc<SoundBufferLoader>);

pub(super) fn register(resources: &ResourceManager) {
    let stock = SoundBufferLoader {
        default_import_options: Default::default(),
    };
    let state = resources.state();
    state
        .loaders
        .safe_lock()
        .try_replace::<SoundBufferLoader, _>(SoundLoader(Arc::new(stock)));
}

impl ResourceLoader for SoundLoader {
    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let stock = self.0.clone();
        Box::pin(async move {
            let bytes = io.load_file(&path).await.map_err(LoadError::new)?;
            let options = try_get_import_settings::<SoundBufferImportOptions>(&path, &*io).await;
            if options.is_some_and(|it| it.stream) && bytes.len() > WORTH_STREAMING {
                return stock.load(path, io).await;
            }
            // The decoders panic on some damaged files, and whoever waits for one would wait for ever.
            let decoded =
                catch_engine_panic(|| decode(bytes)).map_err(|_| format!("it is damaged: {CURE}"));
            let decoded = decoded.flatten().map_err(LoadError::new)?;
            let buffer = SoundBuffer::raw_generic(decoded).map_err(|_| LoadError::new(CURE))?;
            Ok(LoaderPayload::new(buffer))
        })
    }

    fn extensions(&self) -> &[&str] {
        &overburden_data::SOUND_FORMATS
    }

    fn data_type_uuid(&self) -> Uuid {
        self.0.data_type_uuid()
    }

    fn try_load_import_settings(
        &self,
        path: PathBuf,
        io: Arc<dyn ResourceIo>,
    ) -> BoxedImportOptionsLoaderFuture {
        self.0.try_load_import_settings(path, io)
    }

    fn default_import_options(&self) -> Option<Box<dyn BaseImportOptions>> {
        self.0.default_import_options()
    }
}

fn decode(bytes: Vec<u8>) -> Result<DataSource, String> {
    let unusable = |error: Error| format!("it is damaged, or in another format ({error}): {CURE}");
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let probed = symphonia::default::get_probe().format(
        &Default::default(),
        stream,
        &Default::default(),
        &Default::default(),
    );
    let mut file = probed.map_err(unusable)?.format;
    let track = file
        .default_track()
        .ok_or(format!("it holds no sound: {CURE}"))?
        .clone();
    if track.codec_params.codec == CODEC_TYPE_OPUS {
        return Err(format!("it is Opus, which the game cannot play: {CURE}"));
    }
    let mut decoder = (symphonia::default::get_codecs()
        .make(&track.codec_params, &Default::default()))
    .map_err(unusable)?;
    let sample_rate = track.codec_params.sample_rate.filter(|&rate| rate > 0);
    let sample_rate = sample_rate.ok_or(format!("it has no sample rate: {CURE}"))? as usize;
    // A sound in a scene is placed between the speakers only if it stays mono.
    let is_mono = track
        .codec_params
        .channels
        .is_some_and(|it| it.count() == 1);
    let (channel_count, mut samples) = (if is_mono { 1 } else { 2 }, Vec::new());
    while let Ok(packet) = file.next_packet() {
        let Some(Ok(decoded)) = (packet.track_id() == track.id).then(|| decoder.decode(&packet))
        else {
            continue;
        };
        let (spec, gains) = (
            *decoded.spec(),
            Vec::from_iter(decoded.spec().channels.iter().map(stereo_gains)),
        );
        let mut frames = SampleBuffer::<f32>::new(decoded.capacity() as u64, spec);
        frames.copy_interleaved_ref(decoded);
        for frame in frames.samples().chunks_exact(gains.len()) {
            let side = |side: usize| {
                frame
                    .iter()
                    .zip(&gains)
                    .map(|(sample, gain)| sample * gain[side])
                    .sum::<f32>()
            };
            match frame {
                &[only] => samples.extend(std::iter::repeat_n(only, channel_count)),
                _ => samples.extend((0..channel_count).map(side)),
            }
        }
        if samples.len() > MOST_SAMPLES {
            return Err("it is too long to hold in memory: shorten it".into());
        }
    }
    for sample in &mut samples {
        *sample = if sample.is_nan() {
            0.0
        } else {
            sample.clamp(-1.0, 1.0)
        };
    }
    samples.resize(samples.len().max(FEWEST_FRAMES * channel_count), 0.0);
    Ok(DataSource::Raw {
        sample_rate,
        channel_count,
        samples,
    })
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
