//! Which music plays where.

use schemars::JsonSchema;
use serde::Deserialize;

/// What the music follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Surface,
    Depths,
    Danger,
}

impl Mood {
    pub const ALL: [Self; 3] = [Self::Surface, Self::Depths, Self::Danger];
}

/// The names of files in `sound/`, without their endings. Each plays as a loop.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Music {
    /// Plays under the sky. Without it, that is `music_surface`.
    pub surface: Option<String>,
    /// Plays underground. Without it, that is `music_depths`.
    pub depths: Option<String>,
    /// Plays while a creature attacks. Without it, that is `music_danger`.
    pub danger: Option<String>,
}

impl Music {
    /// The name of the sound that plays in a mood.
    pub fn of(&self, mood: Mood) -> &str {
        let (own, usual) = match mood {
            Mood::Surface => (&self.surface, "music_surface"),
            Mood::Depths => (&self.depths, "music_depths"),
            Mood::Danger => (&self.danger, "music_danger"),
        };
        own.as_deref().unwrap_or(usual)
    }
}
