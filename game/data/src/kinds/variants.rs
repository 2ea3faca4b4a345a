//! The data of each campaign, when a mod confines itself to some with `only_in`.

use std::sync::Arc;

use indexmap::IndexMap;
use overburden_loader::{Mod, check::Analysis, syntax::Span};

use crate::{Campaign, CampaignId, Data, did_you_mean};

/// Whether some campaigns are played with only a part of the mods that are on.
pub(super) fn has_confined_mods(analysis: &Analysis) -> bool {
    analysis
        .folder
        .mods()
        .iter()
        .any(|it| it.on && !it.only_in.is_empty())
}

/// Reads the files again for each set of mods that a campaign leaves out, and reports what is wrong only then.
pub(super) fn add(data: &mut Data, analysis: &mut Analysis) {
    if !has_confined_mods(analysis) || analysis.is_partial || !analysis.is_valid() {
        return;
    }
    let folder = analysis.folder.clone();
    let mut by_mods = IndexMap::<_, Vec<Option<CampaignId>>>::new();
    for campaign in data.campaigns.iter().map(Some).chain([None]) {
        let left_out = folder.mods().iter().filter(|about| {
            about.on && !campaign.map_or(about.applies_in(None), |it| it.is_played_with(about))
        });
        let left_out = Vec::from_iter(left_out.map(|it| it.id.as_str()));
        by_mods
            .entry(left_out)
            .or_default()
            .push(campaign.map(|it| it.id.clone()));
    }
    for (left_out, campaigns) in by_mods {
        if left_out.is_empty() {
            analysis.review("material", |review| {
                super::material::review_count(data, review)
            });
            continue;
        }
        let without = analysis.without_mods(&left_out);
        analysis.add_errors_of(
            &without,
            &format!("in a campaign without the mod `{}`", left_out.join("`, `")),
        );
        // Every campaign is still offered, and a save of any can be described.
        let variant = Data {
            campaigns: data.campaigns.clone(),
            ..without.data::<Data>().clone()
        };
        data.variants.push((campaigns, Arc::new(variant)));
    }
    for about in folder.mods().iter().filter(|it| it.on) {
        let unknown = about
            .only_in
            .iter()
            .find(|id| data.campaigns.find(id).is_none());
        let own = (0..analysis.sources.len()).find(|&it| analysis.mod_of(it) == Some(&about.id));
        if let Some((id, file)) = unknown.zip(own) {
            let guess = did_you_mean(id, data.campaigns.iter().map(|it| it.id.as_str()));
            analysis.review("campaign", |review| {
                let message = format!(
                    "the `only_in` of the mod `{}` names `{id}`, which is no campaign",
                    about.id
                );
                review
                    .findings
                    .warning(Span::start_of(file), message)
                    .suggest(guess);
            });
        }
    }
}

impl Campaign {
    /// Whether a mod applies in it, once that is switched on.
    pub fn is_played_with(&self, about: &Mod) -> bool {
        let mut ids = self.was.iter().chain([&self.id]);
        self.from_mod.as_ref() == Some(&about.id)
            || ids.any(|id| about.applies_in(Some(id.as_str())))
    }
}

impl Data {
    /// The data without the mods that keep out of a campaign.
    pub fn variant_for(&self, campaign: Option<&CampaignId>) -> &Self {
        let campaign = campaign
            .and_then(|id| self.campaigns.get(id))
            .map(|it| it.id.clone());
        let variant = self
            .variants
            .iter()
            .find(|(campaigns, _)| campaigns.contains(&campaign));
        variant.map_or(self, |(_, data)| data)
    }
}
