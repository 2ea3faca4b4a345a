//! Which scene to open, and finding its file.

use std::{
    fmt::Display,
    path::{Path, PathBuf},
};

use overburden_data::{CampaignId, Data};
use overburden_loader::{DataFolder, Location};

use crate::Failure;
use overburden_data::is_prefab;

#[derive(Clone, Debug, PartialEq)]
pub enum SceneSource {
    Campaign(CampaignId),
    /// A file of the data folder that no campaign is played in.
    Unlisted(String),
    /// A file anywhere, which a designer is at work on. No mod replaces it, and each save of it shows at once.
    Edited(PathBuf),
}

pub(super) struct SceneFile {
    /// Its name in the data folder, or else its whole path.
    pub name: String,
    pub bytes: Vec<u8>,
    pub campaign: Option<CampaignId>,
}

impl SceneSource {
    /// Every campaign, and then every other scene but the prefabs. `data` is `None` while the RON files have errors.
    pub fn all(folder: &DataFolder, data: Option<&Data>) -> Vec<Self> {
        let campaigns = data.iter().flat_map(|data| {
            data.campaigns
                .iter()
                .map(|it| (it, data.scene_of(it, folder)))
        });
        let (campaigns, listed): (Vec<_>, Vec<_>) = campaigns.unzip();
        let others = folder
            .names_with("rgs")
            .filter(|name| !is_prefab(name) && !listed.contains(&Some(name)));
        let campaigns = campaigns.iter().map(|it| Self::Campaign(it.id.clone()));
        campaigns
            .chain(others.map(|name| Self::Unlisted(name.to_owned())))
            .collect()
    }

    pub(super) fn read(
        &self,
        folder: &DataFolder,
        data: Option<&Data>,
    ) -> Result<SceneFile, Failure> {
        let (name, bytes, campaign) = match self {
            Self::Campaign(id) => {
                let listed = data.and_then(|data| Some((data, data.campaigns.get(id)?)));
                let (data, campaign) =
                    listed.ok_or_else(|| Failure::new(format!("there is no campaign \"{id}\"")))?;
                let name = data.scene_of(campaign, folder).unwrap_or(&campaign.scene);
                (name.to_owned(), folder.read(name), Some(campaign))
            }
            Self::Unlisted(name) => (
                name.clone(),
                folder.read(name),
                data.and_then(|it| it.campaign_in(name, folder)),
            ),
            Self::Edited(path) => {
                let name = name_in(folder, path).unwrap_or_else(|| {
                    std::path::absolute(path)
                        .unwrap_or(path.clone())
                        .to_string_lossy()
                        .into_owned()
                });
                let campaign = data.and_then(|it| it.campaign_in(&name, folder));
                (name, Location::on_disk(path).read(), campaign)
            }
        };
        Ok(SceneFile {
            bytes: bytes
                .map_err(|error| SceneFile::unreadable(&folder.location().join(&name), &error))?,
            campaign: campaign.map(|it| it.id.clone()),
            name,
        })
    }
}

impl SceneFile {
    pub fn unreadable(path: &Path, cause: &dyn Display) -> Failure {
        Failure::new(format!(
            "the scene {} cannot be read: {cause}",
            path.display()
        ))
    }
}

/// The name in the data folder of a file on disk, if it lies there.
pub fn name_in(folder: &DataFolder, file: &Path) -> Option<String> {
    let within =
        |file: &Path, top: &Path| Some(file.strip_prefix(top).ok()?.to_str()?.replace('\\', "/"));
    let behind_links = || within(&Location::on_disk(file).real(), &folder.location().real());
    within(file, folder.location())
        .filter(|name| !name.contains(".."))
        .or_else(behind_links)
}
