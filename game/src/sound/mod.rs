//! Plays the short sounds of `sound/`, each from a scene node of its own, over the music and the ambience.

pub mod background;
pub mod decoder;
mod endless;

use std::collections::{BTreeSet, HashMap};

use background::Background;
use fyrox::{
    asset::manager::ResourceManager,
    core::{log::Log, pool::Handle},
    scene::{
        base::BaseBuilder,
        graph::Graph,
        sound::{Sound, SoundBuffer, SoundBufferResource, SoundBuilder},
    },
};
use overburden_data::{Music, sound_files};
use overburden_loader::DataFolder;
use overburden_rules::{play::Game, settings::Settings};

use crate::{Failure, assets::load_now};

/// A sound is not started again within this many ticks.
const REST: u64 = 5;

/// Every sound that the rules' events and the screens ask for.
pub const NAMES: [&str; 40] = [
    "blast", "build", "buy", "close", "coin", "copy", "craft", "die", "dig", "drink", "drop",
    "fill", "grab", "hit", "hold", "hurt", "jump", "land", "level", "lock", "mine", "open",
    "pickup", "pour", "put", "refuse", "remove", "save", "select", "sell", "ship", "sort",
    "splash", "step", "swing", "throw", "turn", "warp", "wear", "win",
];

/// A data folder from the first release lacks these, and is silent where they would play.
pub const OPTIONAL: [&str; 3] = ["copy", "ship", "warp"];

/// `None` if the data folder has no file for it.
pub fn load(
    name: &str,
    folder: &DataFolder,
    resources: &ResourceManager,
) -> Option<Result<SoundBufferResource, Failure>> {
    let file = folder.find_any(sound_files(name))?;
    Some(load_now::<SoundBuffer>(resources, file))
}

#[derive(Default)]
pub struct Sounds {
    /// Each with the tick from which it may play again.
    nodes: HashMap<String, (Handle<Sound>, u64)>,
    tick: u64,
    /// What the scene's mixer was last told.
    volume: Option<f32>,
    effects_volume: f32,
    background: Background,
}

impl Sounds {
    /// All nodes are made at once, because the engine takes a node's spatial blend only in the
    /// update after its first. Until then it would sound from wherever the scene's listener is.
    ///
    /// `played` are the sounds that the data's effects play.
    pub fn new(
        graph: &mut Graph,
        played: &[String],
        music: &Music,
        folder: &DataFolder,
        resources: &ResourceManager,
    ) -> Self {
        let mut nodes = HashMap::new();
        for name in BTreeSet::from_iter(played.iter().map(String::as_str).chain(NAMES)) {
            match load(name, folder, resources) {
                Some(Ok(buffer)) => _ = nodes.insert(name.to_owned(), (add_node(buffer, graph), 0)),
                Some(Err(failure)) => Log::warn(failure.to_string()),
                None if OPTIONAL.contains(&name) => {}
                None => Log::warn(format!("the data folder has no sound/{name}.wav")),
            }
        }
        Self {
            nodes,
            background: Background::new(music, folder, graph),
            ..Self::default()
        }
    }

    pub fn tick(&mut self, game: &Game, is_paused: bool, settings: &Settings, graph: &mut Graph) {
        self.tick += 1;
        self.effects_volume = settings.effects_volume;
        self.set_volume(settings.volume, graph);
        self.background
            .tick(self.tick, game, is_paused, settings, graph);
    }

    /// The volume is set on the mixer, so it also holds for the scene's own sound nodes.
    fn set_volume(&mut self, volume: f32, graph: &mut Graph) {
        if self.volume.replace(volume) != Some(volume) {
            graph
                .sound_context
                .state()
                .bus_graph_mut()
                .primary_bus_mut()
                .set_gain(volume);
        }
    }

    /// `gain` is from 0 to 1.
    pub fn play(&mut self, name: &str, gain: f32, graph: &mut Graph) {
        if let Some((node, rested)) = self.nodes.get_mut(name)
            && *rested <= self.tick
            && gain > 0.0
        {
            *rested = self.tick + REST;
            let sound = &mut graph[*node];
            sound.set_gain(gain * self.effects_volume);
            sound.set_playback_time(0.0);
            sound.play();
        }
    }
}

fn add_node(buffer: SoundBufferResource, graph: &mut Graph) -> Handle<Sound> {
    let node = SoundBuilder::new(BaseBuilder::new())
        .with_buffer(Some(buffer))
        .build(graph);
    // The builder's own spatial blend never reaches the mixer.
    graph[node].set_spatial_blend(0.0);
    node
}

#[test]
fn the_volume_is_on_the_bus_that_a_scenes_own_sound_nodes_play_through() {
    let mut graph = Graph::new();
    let node = SoundBuilder::new(BaseBuilder::new()).build(&mut graph);
    Sounds::default().set_volume(0.0, &mut graph);
    let mixer = graph.sound_context.state();
    let bus = mixer.bus_graph_ref().primary_bus_ref();
    assert_eq!((bus.name(), bus.gain()), (graph[node].audio_bus(), 0.0));
}
