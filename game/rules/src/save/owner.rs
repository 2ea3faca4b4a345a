//! Which campaign a save belongs to, and which mods it was played with.

use std::path::Path;

use overburden_data::{Campaign, CampaignId, Data};
use overburden_loader::Mod;
use serde::{Deserialize, Serialize};

/// What a save says of its campaign. Saves of formats 1 and 2 have none, and go by their scene.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Owner {
    /// `None` for a scene that is in no campaign.
    pub campaign: Option<CampaignId>,
    /// The campaign's name, for when that is gone.
    pub name: String,
    /// The mod that defined the campaign.
    from_mod: Option<String>,
    /// Every mod that the game has ever been saved with.
    pub mods: Vec<UsedMod>,
}

/// A mod that a game has been played with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UsedMod {
    pub id: String,
    pub name: String,
    /// Whether it was still on when the game was last saved.
    pub was_on: bool,
}

impl Owner {
    pub(super) fn of(campaign: Option<&Campaign>) -> Self {
        Self {
            campaign: campaign.map(|it| it.id.clone()),
            name: campaign.map(|it| it.name.clone()).unwrap_or_default(),
            from_mod: campaign.and_then(|it| it.from_mod.clone()),
            mods: Vec::new(),
        }
    }
}

impl UsedMod {
    /// Those of `before`, and the mods that are on now.
    pub(super) fn updated(before: &[Self], mods: &[Mod]) -> Vec<Self> {
        let off = before
            .iter()
            .filter(|it| !it.is_among(mods))
            .map(|it| Self {
                was_on: false,
                ..it.clone()
            });
        let on = mods.iter().filter(|it| it.on).map(|it| Self {
            id: it.id.clone(),
            name: it.name.clone(),
            was_on: true,
        });
        on.chain(off).collect()
    }

    /// Whether it is on. A mod whose folder has been renamed is known by its name.
    pub fn is_among(&self, mods: &[Mod]) -> bool {
        mods.iter()
            .any(|it| it.on && (it.id == self.id || it.name == self.name))
    }
}

/// All that tells whose a save is.
#[derive(Clone, Copy)]
pub(super) struct Claim<'a> {
    pub owner: Option<&'a Owner>,
    /// The file name of its scene.
    pub scene: &'a str,
    pub file: &'a Path,
}

impl Claim<'_> {
    pub fn is_of(self, campaign: &Campaign, data: &Data, mods: &[Mod]) -> bool {
        let has_its_scene = campaign.scene_name() == self.scene;
        let Some((owner, id)) = self.owner.and_then(|it| Some((it, it.campaign.as_ref()?))) else {
            // The file was named after the scene, and a scene usually after its campaign.
            let is_unclaimed = data
                .campaigns
                .iter()
                .all(|it| it.scene_name() != self.scene);
            let name = self.file.file_name().unwrap_or_default().to_string_lossy();
            let has_its_name = campaign
                .was
                .iter()
                .chain([&campaign.id])
                .any(|id| name.starts_with(&file_name(id)));
            return has_its_scene || self.owner.is_none() && is_unclaimed && has_its_name;
        };
        match data.campaigns.get(id) {
            // Two mods may each have a campaign of this id. A mod that is gone may have been renamed.
            Some(known) => {
                let is_other_mods = |saved: &String| {
                    known.from_mod.as_ref().is_some_and(|now| now != saved)
                        && mods.iter().any(|it| it.id == *saved)
                };
                known.id == campaign.id && !owner.from_mod.as_ref().is_some_and(is_other_mods)
            }
            None => has_its_scene && owner.from_mod == campaign.from_mod,
        }
    }
}

/// The name of a campaign's current save.
pub fn file_name(campaign: &CampaignId) -> String {
    match campaign.as_str() {
        Campaign::FIRST => "scene.save".to_owned(),
        id => format!("{id}.save"),
    }
}
