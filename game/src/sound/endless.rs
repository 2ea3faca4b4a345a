//! A sound file that goes round for ever, with no gap where it joins.
//!
//! The mixer asks for a whole second at a time, while the game waits for it. So the file is decoded
//! ahead of that, a little in each tick, and only so much of it is ever in memory.

use std::{collections::VecDeque, fmt, sync::Arc, time::Duration};

use fyrox::{core::parking_lot::Mutex, scene::sound::SoundError};
use fyrox_sound::buffer::{
    DataSource, RawStreamingDataSource, SoundBufferResource, SoundBufferResourceExtension,
    streaming::StreamingBuffer,
};

use super::decoder::{CURE, Decoder};
use crate::failure::catch_engine_panic;

/// How many frames are decoded in a tick, which is a few times what is played in one.
const FRAMES_A_TICK: usize = 2048;

#[derive(Clone)]
pub struct Endless(Arc<Mutex<Reader>>);

struct Reader {
    bytes: Arc<[u8]>,
    decoder: Decoder,
    ahead: VecDeque<f32>,
}

impl Endless {
    pub fn new(bytes: Arc<[u8]>) -> Result<Self, String> {
        let decoder = catch_engine_panic(|| Decoder::new(bytes.clone()))
            .map_err(|_| format!("it is damaged: {CURE}"))??;
        Ok(Self(Arc::new(Mutex::new(Reader {
            bytes,
            decoder,
            ahead: VecDeque::new(),
        }))))
    }

    /// What a sound node plays.
    pub fn buffer(&self) -> Option<SoundBufferResource> {
        let source = Source {
            file: self.clone(),
            block: VecDeque::new(),
            has_begun: false,
        };
        SoundBufferResource::new_streaming(DataSource::RawStreaming(Box::new(source))).ok()
    }

    /// Call this in each tick while it plays.
    pub fn read_ahead(&self) {
        let mut reader = self.0.lock();
        let channels = reader.decoder.channel_count;
        let wanted = reader.ahead.len() + FRAMES_A_TICK * channels;
        reader.fill(wanted.min(StreamingBuffer::STREAM_SAMPLE_COUNT * channels));
    }
}

impl Reader {
    /// Decodes until so many samples wait. A file that gives none, or breaks the decoder, is silence.
    fn fill(&mut self, wanted: usize) {
        _ = catch_engine_panic(|| {
            let mut at_last_join = None;
            while self.ahead.len() < wanted {
                if !self.decoder.read_packet(&mut self.ahead) {
                    let is_empty = at_last_join.replace(self.ahead.len()) == Some(self.ahead.len());
                    match Decoder::new(self.bytes.clone()) {
                        Ok(from_the_start) if !is_empty => self.decoder = from_the_start,
                        _ => return,
                    }
                }
            }
        });
        self.ahead.resize(self.ahead.len().max(wanted), 0.0);
    }
}

struct Source {
    file: Endless,
    /// What has been taken from the file's reader, so that it is not locked for each sample.
    block: VecDeque<f32>,
    /// The engine reads a second, throws that away, and seeks to the start. Until then it gets silence.
    has_begun: bool,
}

impl Iterator for Source {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if !self.has_begun {
            return Some(0.0);
        } else if self.block.is_empty() {
            let mut reader = self.file.0.lock();
            reader.fill(2 * FRAMES_A_TICK);
            self.block.extend(reader.ahead.drain(..2 * FRAMES_A_TICK));
        }
        self.block.pop_front()
    }
}

impl RawStreamingDataSource for Source {
    fn time_seek(&mut self, _: Duration) -> Result<(), SoundError> {
        self.has_begun = true;
        Ok(())
    }

    /// The engine panics at a sound of no length. It plays on past this one.
    fn channel_duration_in_samples(&self) -> usize {
        self.sample_rate()
    }

    fn sample_rate(&self) -> usize {
        self.file.0.lock().decoder.sample_rate
    }

    fn channel_count(&self) -> usize {
        self.file.0.lock().decoder.channel_count
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an endless sound")
    }
}
