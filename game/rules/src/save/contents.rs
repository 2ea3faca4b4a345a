//! What a save holds, and its encoding as MessagePack with named fields.
//!
//! Named fields let a later version add one with a default, or drop one, and still open old saves.

use std::{io, sync::Arc};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Fault, envelope::Envelope};
use crate::{data::Data, play::Game, scene::SceneLayout};

/// The deepest nesting that is decoded. It is far more than a game has, and the stack can hold it.
const DEEPEST: usize = 64;

/// A game at one moment, with whatever the window wants kept beside it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    scene: String,
    pub game: Game,
    #[serde(default)]
    extra: serde_json::Value,
}

impl Save {
    /// Copies the game, which is all that saving costs the frame.
    pub fn of(game: &Game) -> Self {
        Self {
            scene: game.scene().to_owned(),
            game: game.clone(),
            extra: Default::default(),
        }
    }

    /// Keeps something that is no part of the rules, such as where the camera is.
    pub fn with_extra(self, extra: &impl Serialize) -> Self {
        Self {
            extra: serde_json::to_value(extra).unwrap_or_default(),
            ..self
        }
    }

    /// What [`with_extra`](Self::with_extra) kept. If it no longer fits its type, the default
    /// stands in: it is never worth refusing a game for.
    pub fn extra<T: DeserializeOwned + Default>(&self) -> T {
        T::deserialize(&self.extra).unwrap_or_default()
    }

    pub(super) fn seal(&self) -> Result<Envelope, Fault> {
        let body = rmp_serde::to_vec_named(self);
        Envelope::seal(&body.map_err(|error| Fault::Unwritable(io::Error::other(error)))?)
    }

    pub(super) fn open(
        envelope: &Envelope,
        data: &Arc<Data>,
        scene: &SceneLayout,
    ) -> Result<Self, Fault> {
        let mut save = decode(envelope)?;
        if save.scene != scene.name {
            return Err(Fault::OtherScene {
                saved: save.scene,
                playing: scene.name.clone(),
            });
        }
        save.game
            .resume(data.clone(), scene)
            .map_err(Fault::Unfit)?;
        Ok(save)
    }
}

fn decode(envelope: &Envelope) -> Result<Save, Fault> {
    let body = envelope.body()?;
    let mut decoder = rmp_serde::Deserializer::from_read_ref(&body);
    decoder.set_max_depth(DEEPEST);
    Save::deserialize(&mut decoder).map_err(|error| Fault::Damaged(error.to_string()))
}
