//! The games that a player can choose from: each is a scene, with its levels and its starting kit.

use overburden_loader::{
    DataFolder,
    check::{KindEntries, Review},
    impl_entry, in_mod,
    schema::{Kind, Value},
    split_mod,
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{behaviour::require_sound, data::file_name, definition::Definition};
use crate::{
    CampaignId, Data, Music, PicturePath, Progression, WorldId, WorldRecipe, did_you_mean,
    is_prefab,
};

/// A game on the title screen. It has saves of its own.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Campaign {
    /// The name by which `--campaign` chooses it, and its saves know it.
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
    /// A recipe of `worlds.ron`. Each new game then makes a world from a seed, and sets the scene into its clearing.
    pub world: Option<WorldId>,
    /// The file of its levels and hints, such as `levels_deep.ron`. Without it, they are those of `progression.ron`.
    #[serde(default)]
    pub levels: String,
    /// The file of its starting kit, such as `hotbar_deep.ron`. A file that is chosen on the scene's Player goes before it.
    #[serde(default)]
    pub hotbar: String,
    /// What the title screen shows of it, and of a save that has no picture of its own.
    pub picture: Option<PicturePath>,
    /// Its own music, in place of the game's.
    #[serde(default)]
    pub music: Music,
    /// Keeps it off New Game. Its saves still load, and `--campaign` still plays it.
    #[serde(default)]
    pub hidden: bool,
    /// The id of the mod that defines it.
    #[serde(skip)]
    #[schemars(skip)]
    pub from_mod: Option<String>,
}

impl_entry!(Campaign, CampaignId);

impl Campaign {
    /// The id of the campaign that is played unless another is chosen.
    pub const FIRST: &str = "first";
    /// The scene of that campaign, if the data does not list it.
    pub const FIRST_SCENE: &str = "scene.rgs";

    /// The file name of its scene, without any folder.
    pub fn scene_name(&self) -> &str {
        file_name(&self.scene)
    }
}

impl Data {
    /// The name of a campaign's scene in the data folder. Two mods that each have a campaign keep
    /// their own scenes, even at one path.
    pub fn scene_of<'a>(&self, campaign: &Campaign, folder: &'a DataFolder) -> Option<&'a str> {
        let winner = folder.find(&campaign.scene)?;
        let is_its_scene = |other: &Campaign| {
            other.from_mod.as_deref() == split_mod(winner).0
                && folder.find(&other.scene) == Some(winner)
        };
        let own = campaign
            .from_mod
            .as_ref()
            .filter(|_| self.campaigns.iter().any(is_its_scene));
        own.and_then(|id| folder.find(&in_mod(id, &campaign.scene)))
            .or(Some(winner))
    }

    /// The campaign of a scene that a designer has opened: the first that is played in that very
    /// file, or else in one with the same file name.
    pub fn campaign_in(&self, scene: &str, folder: &DataFolder) -> Option<&Campaign> {
        let (name, mut all) = (folder.find(scene), self.campaigns.iter());
        let exact = all
            .clone()
            .find(|it| name.is_some() && self.scene_of(it, folder) == name);
        exact.or_else(|| all.find(|it| it.scene_name() == file_name(scene)))
    }

    /// The recipe of a campaign's world, if that is generated.
    pub fn world_of(&self, campaign: Option<&CampaignId>) -> Option<&WorldRecipe> {
        let data = self.variant_for(campaign);
        data.worlds
            .get(data.campaigns.get(campaign?)?.world.as_ref()?)
    }

    /// The levels of a campaign. A scene that is in none has those of `progression.ron`.
    pub fn progression_of(&self, campaign: Option<&CampaignId>) -> &Progression {
        let data = self.variant_for(campaign);
        let own = campaign.and_then(|id| data.levels.get(&data.campaigns.get(id)?.levels));
        own.unwrap_or(&data.progression)
    }

    /// The data as a campaign is played with it: only its own mods apply, its levels are the `progression`, and nothing
    /// stands at the nodes of other campaigns.
    pub fn for_campaign(&self, campaign: Option<&CampaignId>) -> Self {
        let mut data = Self {
            progression: self.progression_of(campaign).clone(),
            variants: Vec::new(),
            ..self.variant_for(campaign).clone()
        };
        data.keep_places_in(campaign);
        data
    }
}

pub(super) const KIND: Definition = Definition {
    store,
    review,
    ..Definition::of(|| {
        Kind::list::<Campaign>("campaigns")
            .at_most(1_000)
            .optional()
            .with_file_field("scene", |analysis| {
                let scenes = analysis
                    .folder
                    .names_with("rgs")
                    .filter(|it| !is_prefab(it));
                scenes.map(|name| split_mod(name).1.to_owned()).collect()
            })
            .with_file_field("levels", |analysis| {
                analysis.data::<Data>().levels.keys().cloned().collect()
            })
            .with_file_field("hotbar", |analysis| {
                analysis.data::<Data>().loadouts.keys().cloned().collect()
            })
    })
};

/// A folder that does not list the first scene's campaign still has it.
fn store(data: &mut Data, loaded: KindEntries) {
    let listed = loaded
        .with_files::<Campaign>()
        .map(|(file, campaign)| Campaign {
            from_mod: split_mod(&file).0.map(str::to_owned),
            ..campaign
        });
    let listed = Vec::from_iter(listed);
    let is_first = |it: &Campaign| {
        let has_its_scene = it.from_mod.is_none() && it.scene == Campaign::FIRST_SCENE;
        has_its_scene
            || it
                .was
                .iter()
                .chain([&it.id])
                .any(|id| *id == Campaign::FIRST)
    };
    let first = Campaign {
        id: Campaign::FIRST.into(),
        name: "Overburden".into(),
        scene: Campaign::FIRST_SCENE.into(),
        ..Campaign::default()
    };
    let unlisted = (!listed.iter().any(is_first)).then_some(first);
    data.campaigns = unlisted.into_iter().chain(listed).collect();
}

fn review(data: &Data, review: &mut Review) {
    for campaign in &data.campaigns {
        let at = review.entry(&campaign.id);

        require_file(at.field("levels"), "levels", data.levels.keys(), review);
        for mood in ["surface", "depths", "danger"] {
            let sound = at.field("music").field(mood);
            if !sound.text().is_empty() {
                require_sound(sound, review);
            }
        }
        require_file(at.field("hotbar"), "hotbar", data.loadouts.keys(), review);
    }
}

fn require_file<'a>(
    at: &Value,
    stem: &str,
    known: impl Iterator<Item = &'a String> + Clone,
    review: &mut Review,
) {
    let name = at.text();
    if !name.is_empty() && !known.clone().any(|it| it == name) {
        review
            .error(at, format!("there is no {stem} file `{name}`"))
            .help(format!(
                "its name must start with `{stem}` and end with `.ron`"
            ))
            .suggest(did_you_mean(name, known.map(String::as_str)));
    }
}
