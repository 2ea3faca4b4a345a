//! Plays the short sounds of `sound/`, each from a scene node of its own.

use std::collections::HashMap;

use fyrox::{
    asset::manager::ResourceManager,
    core::{log::Log, pool::Handle},
    scene::{
        base::BaseBuilder,
        graph::Graph,
        sound::{Sound, SoundBuffer, SoundBuilder},
    },
};

use crate::assets::load_now;

/// A sound is not started again within this many ticks.
const REST: u64 = 5;

#[derive(Default)]
pub struct Sounds {
    /// Each with the tick from which it may play again. `None` if its file cannot be read.
    nodes: HashMap<&'static str, Option<(Handle<Sound>, u64)>>,
    tick: u64,
}

impl Sounds {
    pub fn tick(&mut self) {
        self.tick += 1;
    }

    /// `gain` is from 0 to 1.
    pub fn play(
        &mut self,
        name: &'static str,
        gain: f32,
        graph: &mut Graph,
        resources: &ResourceManager,
    ) {
        if gain <= 0.0 {
            return;
        }
        let load = || match load_now::<SoundBuffer>(resources, &format!("sound/{name}.wav")) {
            Ok(buffer) => {
                let sound = SoundBuilder::new(BaseBuilder::new()).with_buffer(Some(buffer));
                Some((sound.with_spatial_blend_factor(0.0).build(graph), 0))
            }
            Err(failure) => {
                Log::warn(failure.to_string());
                None
            }
        };
        if let Some((node, rested)) = self.nodes.entry(name).or_insert_with(load)
            && *rested <= self.tick
        {
            *rested = self.tick + REST;
            let sound = &mut graph[*node];
            sound.set_gain(gain);
            sound.set_playback_time(0.0);
            sound.play();
        }
    }
}
