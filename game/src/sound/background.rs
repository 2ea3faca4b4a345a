//! The music and the ambience: loops that fade in and out as the player's surroundings change.

use fyrox::{
    core::{log::Log, pool::Handle},
    scene::{graph::Graph, sound::Sound},
};
use overburden_data::{Mood, Music, sound_files};
use overburden_loader::DataFolder;
use overburden_rules::{
    play::{Ambience, Game, Soundscape},
    settings::Settings,
};

use super::{add_node, endless::Endless};
use crate::Failure;

/// The surroundings are listened to once in so many ticks.
const LISTEN_EVERY: u64 = 15;
/// A new mood must last so many ticks to change the music, unless it is danger.
const MOOD_SETTLES: u64 = 180;
/// How much of its full loudness a loop gains or loses in a tick.
const MUSIC_FADE: f32 = 1.0 / 120.0;
const AMBIENCE_FADE: f32 = 1.0 / 30.0;
/// The loudest ambience, against a short sound.
const AMBIENCE_GAIN: f32 = 0.6;

/// `None` if the data folder has no file for it, and is silent there.
pub fn load(name: &str, folder: &DataFolder) -> Option<Result<Endless, Failure>> {
    let file = folder.find_any(sound_files(name))?;
    let bytes = folder.read(file).map_err(|why| why.to_string());
    let opened = bytes.and_then(|it| Endless::new(it.to_vec().into()));
    Some(opened.map_err(|why| Failure::new(format!("{file}: {why}"))))
}

/// The names of all the loops that a game with this music plays.
pub fn names(music: &Music) -> impl Iterator<Item = &str> {
    let tracks = Mood::ALL.into_iter().map(|mood| music.of(mood));
    tracks.chain(Ambience::ALL.map(Ambience::sound))
}

struct Loop {
    file: Endless,
    node: Handle<Sound>,
    /// From 0 to 1, before the volume.
    level: f32,
}

#[derive(Default)]
pub struct Background {
    /// Those of the moods and then those of the ambiences.
    loops: Vec<Option<Loop>>,
    heard: Soundscape,
    /// The mood of the music, once there is one, with the last tick at which it was felt.
    mood: Option<(Mood, u64)>,
}

impl Background {
    pub fn new(music: &Music, folder: &DataFolder, graph: &mut Graph) -> Self {
        let each = names(music).map(|name| {
            let file = load(name, folder)?
                .inspect_err(|why| Log::warn(why.to_string()))
                .ok()?;
            Some(Loop {
                node: add_node(file.buffer()?, graph),
                file,
                level: 0.0,
            })
        });
        Self {
            loops: each.collect(),
            ..Self::default()
        }
    }

    /// While the game is paused, only the music goes on.
    pub fn tick(
        &mut self,
        tick: u64,
        game: &Game,
        is_paused: bool,
        settings: &Settings,
        graph: &mut Graph,
    ) {
        if self.loops.iter().all(Option::is_none) {
            return;
        }
        if self.mood.is_none() || !is_paused && tick.is_multiple_of(LISTEN_EVERY) {
            self.heard = game.soundscape();
            let felt = self.heard.mood;
            if self.mood.is_none_or(|(mood, since)| {
                [mood, Mood::Danger].contains(&felt) || tick >= since + MOOD_SETTLES
            }) {
                self.mood = Some((felt, tick));
            }
        }
        let (tracks, ambiences) = self.loops.split_at_mut(Mood::ALL.len());
        for (mood, track) in Mood::ALL.into_iter().zip(tracks) {
            let goal = f32::from(self.mood.is_some_and(|(now, _)| now == mood));
            if let Some(track) = track {
                track.fade(goal, MUSIC_FADE, settings.music_volume, graph);
            }
        }
        for (ambience, sound) in Ambience::ALL.into_iter().zip(ambiences) {
            let (level, side) = self.heard.level(ambience);
            if let Some(sound) = sound {
                let goal = if is_paused { 0.0 } else { level };
                sound.fade(
                    goal,
                    AMBIENCE_FADE,
                    AMBIENCE_GAIN * settings.effects_volume,
                    graph,
                );
                let node = &mut graph[sound.node];
                // The engine pans to the left with a positive number.
                let step = (-side - node.panning()).clamp(-AMBIENCE_FADE, AMBIENCE_FADE);
                node.set_panning(node.panning() + step);
            }
        }
    }
}

impl Loop {
    /// One that has faded out waits where it is, and costs nothing.
    fn fade(&mut self, goal: f32, step: f32, volume: f32, graph: &mut Graph) {
        self.level += (goal - self.level).clamp(-step, step);
        let (node, gain) = (&mut graph[self.node], self.level * volume);
        node.set_gain(gain);
        if gain > 0.0 {
            self.file.read_ahead();
            node.play();
        } else {
            node.pause();
        }
    }
}
