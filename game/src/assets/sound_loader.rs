//! Loads sounds in place of the engine's loader, which drops a file's first packet, refuses more
//! than two channels, and gives buffers of no length that the mixer then panics on.

use std::{path::PathBuf, sync::Arc};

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

use crate::{
    failure::catch_engine_panic,
    sound::decoder::{CURE, Decoder},
};

/// A shorter sound is filled up with silence, since the mixer needs some length to work on.
const FEWEST_FRAMES: usize = 64;
/// This is about 25 minutes of stereo.
const MOST_SAMPLES: usize = 1 << 27;
/// A smaller file is decoded whole, even if its import options ask for streaming.
const WORTH_STREAMING: usize = 1 << 18;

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
    let (mut decoder, mut samples) = (Decoder::new(bytes.into())?, Vec::new());
    while decoder.read_packet(&mut samples) {
        if samples.len() > MOST_SAMPLES {
            return Err("it is too long to hold in memory: shorten it".into());
        }
    }
    samples.resize(
        samples.len().max(FEWEST_FRAMES * decoder.channel_count),
        0.0,
    );
    Ok(DataSource::Raw {
        sample_rate: decoder.sample_rate,
        channel_count: decoder.channel_count,
        samples,
    })
}
