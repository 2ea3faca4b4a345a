//! The games that a player can choose from: each is a scene, with its levels and its starting kit.

use std::collections::HashMap;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    CampaignId, Data, FileKind, Id, Picture, Progression,
    catalog::impl_entry,
    check::Review,
    did_you_mean, file_name,
    schema::{Kind, Shape, Value},
};

/// A game on the title screen. No two may have scenes with the same file name, since a save goes by that.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Campaign {
    /// The name by which `--campaign` chooses it.
    pub id: CampaignId,
    /// Ids that it had before. Whatever still uses one finds this entry.
    #[serde(default)]
    pub was: Vec<CampaignId>,
    /// What the player calls it.
    #[schemars(length(min = 1, max = 40))]
    pub name: String,
    /// What it is, in a line or two.
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub description: String,
    /// Its scene, as a path from the data folder.
    #[schemars(length(min = 1, max = 200))]
    pub scene: String,
    /// The file of its levels and hints, such as `levels_deep.ron`. Without it, they are those of `progression.ron`.
    #[serde(default)]
    pub levels: String,
    /// The file of its starting kit, such as `hotbar_deep.ron`. Without it, that is the one which the scene's player names.
    #[serde(default)]
    pub hotbar: String,
    /// What the title screen shows of it, and of a save that has no picture of its own.
    pub picture: Option<Picture>,
}

impl_entry!(Campaign, CampaignId);

impl Campaign {
    /// The id of the campaign that is played unless another is chosen.
    pub const FIRST: &str = "first";
    /// The scene of that campaign, if the data does not list it.
    pub const FIRST_SCENE: &str = "scene.rgs";

    /// The scene's path, with the slashes that every system takes.
    pub fn scene_path(&self) -> String {
        self.scene.replace('\\', "/")
    }

    /// The name by which a save knows the scene.
    pub fn scene_name(&self) -> &str {
        file_name(&self.scene)
    }
}

impl Data {
    /// The campaigns to choose from. A folder from before there were any has the first alone.
    pub fn playable_campaigns(&self) -> Vec<Campaign> {
        let first = Campaign {
            id: Campaign::FIRST.into(),
            name: "Overburden".into(),
            scene: Campaign::FIRST_SCENE.into(),
            ..Campaign::default()
        };
        let is_listed = self.campaigns.find(Campaign::FIRST).is_some()
            || self.campaign_in(&first.scene).is_some();
        let unlisted = (!is_listed).then_some(first);
        unlisted
            .into_iter()
            .chain(self.campaigns.iter().cloned())
            .collect()
    }

    /// The campaign that is played in a scene. Folders in the scene's name are ignored.
    pub fn campaign_in(&self, scene: &str) -> Option<&Campaign> {
        self.campaigns
            .iter()
            .find(|it| it.scene_name() == file_name(scene))
    }

    /// The levels that a scene's campaign has in place of those in `progression.ron`.
    pub fn own_levels_in(&self, scene: &str) -> Option<&Progression> {
        self.levels.get(&self.campaign_in(scene)?.levels)
    }

    /// The levels that are played in a scene.
    pub fn progression_in(&self, scene: &str) -> &Progression {
        self.own_levels_in(scene).unwrap_or(&self.progression)
    }

    /// The data with a scene's own levels as its `progression`, or `None` if it has those already.
    pub fn for_scene(&self, scene: &str) -> Option<Self> {
        let own = self
            .own_levels_in(scene)
            .filter(|own| **own != self.progression)?;
        Some(Self {
            progression: own.clone(),
            ..self.clone()
        })
    }
}

pub(super) const KIND: Kind = Kind {
    noun: CampaignId::NOUN,
    stem: "campaigns",
    optional: true,
    most_entries: 1_000,
    declared: Shape::of::<Campaign>,
    store: |data, loaded| data.campaigns = loaded.entries(),
    review,
    ..Kind::USUAL
};

fn review(data: &Data, review: &mut Review) {
    let mut saves = HashMap::new();
    for campaign in &data.campaigns {
        let at = review.entry(&campaign.id);
        // Only a warning, so that the other campaigns can still be played.
        if !review.has_file(&campaign.scene_path()) {
            let message = format!("there is no scene `{}`", campaign.scene);
            review
                .warning(at.field("scene"), message)
                .help("give its path from the data folder");
        }
        if let Some(other) = saves.insert(campaign.scene_name().to_lowercase(), &campaign.id) {
            let message = format!(
                "the campaign `{other}` has a scene of this name too, so they would share a save"
            );
            review
                .error(at.field("scene"), message)
                .help("save a copy of the scene under another name");
        }
        require_file(
            at.field("levels"),
            FileKind::Levels,
            data.levels.keys(),
            review,
        );
        require_file(
            at.field("hotbar"),
            FileKind::Hotbar,
            data.loadouts.keys(),
            review,
        );
    }
}

fn require_file<'a>(
    at: &Value,
    kind: FileKind,
    known: impl Iterator<Item = &'a String> + Clone,
    review: &mut Review,
) {
    let name = at.text();
    if !name.is_empty() && !known.clone().any(|it| it == name) {
        review
            .error(at, format!("there is no {} file `{name}`", kind.stem()))
            .help(format!(
                "its name must start with `{}` and end with `.ron`",
                kind.stem()
            ))
            .suggest(did_you_mean(name, known.map(String::as_str)));
    }
}
