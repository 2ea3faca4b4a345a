//! What a save holds, and its encoding as MessagePack with named fields.
//!
//! Named fields let a later version add one with a default, or drop one, and still open old saves.

use std::{io, sync::Arc};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Fault, envelope::Envelope};
use crate::{
    data::{Data, Picture},
    play::Game,
    scene::SceneLayout,
};

/// The deepest nesting that is decoded. It is far more than a game has, and the stack can hold it.
const DEEPEST: usize = 64;

/// A game at one moment, with whatever the window wants kept beside it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    scene: String,
    pub game: Game,
    #[serde(default)]
    extra: serde_json::Value,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    picture: Option<Thumbnail>,
}

/// A picture as a save has it: red, green, blue and alpha, in rows from the top.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Thumbnail {
    width: u32,
    height: u32,
    #[serde(with = "serde_bytes")]
    rgba: Vec<u8>,
}

impl Thumbnail {
    pub fn into_picture(self) -> Option<Picture> {
        Picture::new(self.width, self.height, self.rgba)
    }
}

impl Save {
    /// Copies the game, which is all that saving costs the frame.
    pub fn of(game: &Game) -> Self {
        Self {
            scene: game.scene().to_owned(),
            game: game.clone(),
            extra: Default::default(),
            picture: None,
        }
    }

    /// Keeps a picture for the list of saves.
    pub fn with_picture(self, picture: Option<&Picture>) -> Self {
        let picture = picture.map(|it| Thumbnail {
            width: it.width(),
            height: it.height(),
            rgba: it.rgba().to_vec(),
        });
        Self { picture, ..self }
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
        let mut save: Self = decode(envelope)?;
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

pub(super) fn decode<T: DeserializeOwned>(envelope: &Envelope) -> Result<T, Fault> {
    let body = envelope.body()?;
    let mut decoder = rmp_serde::Deserializer::from_read_ref(&body);
    decoder.set_max_depth(DEEPEST);
    T::deserialize(&mut decoder).map_err(|error| Fault::Damaged(error.to_string()))
}
