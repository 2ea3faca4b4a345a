//! What a save holds, and its encoding as MessagePack with named fields.
//!
//! Named fields let `migration` reshape an old save without the types that wrote it.

use std::{io, path::Path, sync::Arc};

use overburden_data::{CampaignId, Data};
use overburden_loader::{Mod, Picture};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    Damage, Fault,
    envelope::{DEEPEST, Envelope, Fingerprint},
    migration::{self, Repairs},
    owner::{Claim, Owner, UsedMod},
};
use crate::{play::Game, scene::SceneLayout};

/// What a save is loaded into.
#[derive(Clone, Copy)]
pub struct Playing<'a> {
    pub data: &'a Arc<Data>,
    pub scene: &'a SceneLayout,
    /// Every mod, on or off.
    pub mods: &'a [Mod],
}

/// A game at one moment, with whatever the window wants kept beside it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    scene: String,
    owner: Option<Owner>,
    /// The [`key`](overburden_data::Stage::key) of the level being played, unless all are done. It is
    /// empty in a scene that has no bucket.
    goal: Option<String>,
    /// The save that was `NAME.previous` when this was written.
    pub(super) follows: Option<Fingerprint>,
    pub game: Game,
    extra: serde_json::Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<Thumbnail>,
    /// The migration leaves this in a save of format 1 or 2.
    #[serde(skip_serializing)]
    repairs: Option<Repairs>,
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
            owner: Some(Owner::of(game.campaign())),
            goal: (!game.has_won()).then(|| {
                game.goal()
                    .map(|it| it.stage.key.clone())
                    .unwrap_or_default()
            }),
            follows: None,
            game: game.clone(),
            extra: Default::default(),
            picture: None,
            repairs: None,
        }
    }

    /// Notes the mods that are on in its campaign, beside those that the game was played with `before`.
    pub fn with_mods(mut self, before: &[UsedMod], mods: &[Mod]) -> Self {
        let campaign = self.game.campaign();
        let applies =
            |about: &&Mod| campaign.map_or(about.applies_in(None), |it| it.is_played_with(about));
        let mods = Vec::from_iter(mods.iter().filter(applies).cloned());
        self.owner.get_or_insert_default().mods = UsedMod::updated(before, &mods);
        self
    }

    /// Every mod that the game has been saved with.
    pub fn mods(&self) -> &[UsedMod] {
        self.owner.as_ref().map_or(&[], |owner| &owner.mods)
    }

    /// Whether it is of format 1 or 2.
    pub(super) fn is_old(&self) -> bool {
        self.owner.is_none()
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

    /// Whether it may be continued without being asked for. An old save names only its scene's file,
    /// which another mod's campaign may have too, so then its nodes must lie as this scene's do.
    pub(super) fn is_surely_of(&self, file: &Path, playing: Playing) -> bool {
        let campaign = playing
            .scene
            .campaign
            .as_ref()
            .and_then(|id| playing.data.campaigns.get(id));
        let is_in_doubt = self.is_old() && campaign.is_some_and(|it| it.from_mod.is_some());
        self.is_of(file, playing) && (!is_in_doubt || self.game.resembles(playing.scene))
    }

    fn is_of(&self, file: &Path, Playing { data, scene, mods }: Playing) -> bool {
        let claim = Claim {
            owner: self.owner.as_ref(),
            scene: &self.scene,
            file,
        };
        match scene
            .campaign
            .as_ref()
            .and_then(|id| data.campaigns.get(id))
        {
            Some(campaign) => claim.is_of(campaign, data, mods),
            None => self.scene == scene.name,
        }
    }

    /// Makes a save that was read from `file` ready to play on.
    pub(super) fn resume(mut self, file: &Path, playing: Playing) -> Result<Self, Fault> {
        if !self.is_of(file, playing) {
            let named = |campaign: Option<&CampaignId>, scene: &str| match campaign {
                Some(id) => format!("{id} ({scene})"),
                None => scene.to_owned(),
            };
            return Err(Fault::OtherCampaign {
                saved: named(
                    self.owner.as_ref().and_then(|it| it.campaign.as_ref()),
                    &self.scene,
                ),
                playing: named(playing.scene.campaign.as_ref(), &playing.scene.name),
            });
        }
        self.game
            .resume(playing.data.clone(), playing.scene)
            .map_err(Fault::Unfit)?;
        if let Some(repairs) = self.repairs.take() {
            repairs.apply(&mut self.game);
        }
        Ok(self)
    }
}

pub(super) fn decode<T: DeserializeOwned>(envelope: &Envelope) -> Result<T, Fault> {
    let body = migration::upgrade(envelope.body()?, envelope.version)?;
    let mut decoder = rmp_serde::Deserializer::from_read_ref(&body);
    decoder.set_max_depth(DEEPEST);
    T::deserialize(&mut decoder).map_err(|error| Fault::Damaged(Damage::Body(error.to_string())))
}
