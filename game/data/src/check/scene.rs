//! What a scene asks of the data, so that its faults are reported like any other.
//!
//! Reading a scene takes the engine. The caller does that, and hands over the ids that it found.

use std::{
    collections::{BTreeSet, HashSet},
    sync::Arc,
};

use overburden_loader::{
    check::Review,
    problem::Findings,
    read::IdIndex,
    schema::Value,
    shorten, split_mod,
    syntax::{Source, Span},
};

use crate::{
    CampaignId, CreatureId, Data, Effect, Id, Item, ItemId, ItemSources, KeptIn, MaterialId,
    PersonId, PoolId, Progression, Scope, Severity, did_you_mean, split_place,
    warning::{MANY_CAMPAIGNS, UNKNOWN_NODE, UNOBTAINABLE, UNPLACED},
    written_options,
};

/// An id in a script's field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    pub(crate) node: String,
    pub(crate) noun: &'static str,
    pub(crate) id: String,
    /// The player can pick the item up there.
    pub(crate) gives: bool,
}

impl Mention {
    /// A node names a pool, a material, a creature or an item.
    pub fn new<I: Id>(node: &str, id: &I) -> Self {
        Self {
            node: node.to_owned(),
            noun: I::NOUN,
            id: id.as_ref().to_owned(),
            gives: false,
        }
    }

    /// A node is an item that lies in the world.
    pub fn world_item(node: &str, item: &ItemId) -> Self {
        Self {
            gives: true,
            ..Self::new(node, item)
        }
    }
}

/// A scene file, as far as the checker cares.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub(super) source: Arc<Source>,
    /// The campaign that it was opened for.
    pub campaign: Option<CampaignId>,
    pub(crate) mentions: Vec<Mention>,
    faults: Vec<(Severity, String, String)>,
    nodes: Vec<String>,
    /// The levels that it has buckets for.
    levels: Vec<u32>,
    /// What its terrain is made of. `None` until that has been read.
    materials: Option<Vec<MaterialId>>,
}

impl Scene {
    /// `file` is its path within the data folder. `text` is only searched for a place to point
    /// at, and may be empty.
    pub fn new(file: &str, text: impl Into<String>) -> Self {
        Self {
            source: Arc::new(Source::new(file, text.into())),
            campaign: None,
            mentions: Vec::new(),
            faults: Vec::new(),
            nodes: Vec::new(),
            levels: Vec::new(),
            materials: None,
        }
    }

    pub fn file(&self) -> &str {
        &self.source.name
    }

    pub fn mention(&mut self, mention: Mention) {
        self.mentions.push(mention);
    }

    /// Notes that the scene has a node of this name, at which the data could put something.
    pub fn node(&mut self, name: &str) {
        self.nodes.push(name.to_owned());
    }

    /// Notes that the scene has a bucket for this level, counted from 1.
    pub fn bucket(&mut self, level: u32) {
        self.levels.push(level);
    }

    /// Notes what the scene's terrain is made of.
    pub fn terrain(&mut self, materials: Vec<MaterialId>) {
        self.materials.get_or_insert_default().extend(materials);
    }

    /// Adds a fault that the caller found, such as a second player. It points at the node, or with
    /// an empty name at the start of the file.
    pub fn fault(&mut self, severity: Severity, node: &str, message: impl Into<String>) {
        self.faults
            .push((severity, node.to_owned(), message.into()));
    }

    pub(super) fn check(&self, file: usize, ids: &IdIndex, findings: &mut Findings) {
        let start = Span::start_of(file);
        for Mention { node, noun, id, .. } in &self.mentions {
            if ids.find(noun, id).is_some() {
                continue;
            }
            let named = self.find(file, node, 0).unwrap_or(start);
            let at = self.find(file, id, named.end).unwrap_or(named);
            let what = match id.as_str() {
                "" => format!("no {noun}"),
                _ => format!("the {noun} `{}`, which does not exist", shorten(id)),
            };
            let message = format!("the node `{}` names {what}", shorten(node));
            ids.report_unknown(noun, id, at, message, findings);
        }
        for (severity, node, message) in &self.faults {
            let at = self.find(file, node, 0).unwrap_or(start);
            findings.add(*severity, Some(at), message.clone());
        }
    }

    /// The first place from `from` where the word stands in quotes, or else the last before it.
    fn find(&self, file: usize, word: &str, from: usize) -> Option<Span> {
        let (text, quoted) = (&self.source.text, format!("\"{word}\""));
        let start = text[from..]
            .find(&quoted)
            .map(|at| from + at)
            .or_else(|| text[..from].rfind(&quoted))?;
        let end = start + quoted.len();
        (!word.is_empty()).then_some(Span { file, start, end })
    }
}

/// Each course of levels, with the rows that its file has for them.
fn level_files<'a>(data: &'a Data, review: &Review<'a>) -> Vec<(&'a Progression, &'a [Value])> {
    let main = (
        &data.progression,
        review.entry_of("progression", "progression.ron"),
    );
    let others = data
        .levels
        .iter()
        .map(|(file, it)| (it, review.entry_of("levels", file)));
    let all = [main].into_iter().chain(others);
    all.map(|(progression, at)| (progression, at.field("levels").rows()))
        .collect()
}

/// Warns of each `stands_at` that fits no scene, or more campaigns than its mod is likely to mean.
/// The first is no error, because the scene that it is meant for may not be made yet.
pub(super) fn review_places(data: &Data, scenes: &[Scene], review: &mut Review) {
    let scenes = Vec::from_iter(scenes.iter().map(|it| {
        (
            it,
            HashSet::<&str>::from_iter(it.nodes.iter().map(String::as_str)),
        )
    }));
    let mut places = Vec::new();
    for pool in &data.pools {
        places.push(review.entry_of(PoolId::NOUN, &pool.id).field("stands_at"));
    }
    for person in &data.people {
        places.push(
            review
                .entry_of(PersonId::NOUN, &person.id)
                .field("stands_at"),
        );
    }
    for creature in &data.creatures {
        let entry = review.entry_of(CreatureId::NOUN, &creature.id);
        places.extend(entry.field("stands_at").rows());
    }
    for material in &data.materials {
        let fields = review
            .entry_of(MaterialId::NOUN, &material.id)
            .field("veins_at");
        places.extend(fields.rows().iter().map(|it| it.field("node")));
    }
    for (_, levels) in level_files(data, review) {
        places.extend(levels.iter().map(|it| it.field("stands_at")));
    }
    for at in places.into_iter().filter(|at| !at.text().is_empty()) {
        let (scope, node) = split_place(at.text(), &data.campaigns);
        let meant = scenes.iter().filter(|(scene, _)| match scope {
            Scope::Only(id) => scene.campaign.as_ref() == Some(id),
            Scope::All | Scope::Unsaid => true,
        });
        let found = Vec::from_iter(meant.clone().filter(|(_, nodes)| nodes.contains(node)));
        let campaigns = Vec::from_iter(
            found
                .iter()
                .filter_map(|(scene, _)| Some(scene.campaign.as_ref()?.as_str())),
        );
        if found.is_empty() && meant.clone().any(|(_, nodes)| !nodes.is_empty()) {
            let nodes = meant
                .flat_map(|(scene, _)| &scene.nodes)
                .map(String::as_str);
            let guess = review
                .analysis
                .ids
                .limit_suggestions(|| did_you_mean(node, nodes));
            review
                .warning(
                    UNKNOWN_NODE,
                    at,
                    format!("no scene has a node `{}` to stand at", shorten(at.text())),
                )
                .help("name a node as the editor's World Viewer does")
                .suggest(guess);
        } else if let ([first, _, ..], Scope::Unsaid, Some(_)) =
            (&campaigns[..], scope, review.analysis.mod_of(at.at.file))
        {
            let (node, all) = (shorten(node), campaigns.join("`, `"));
            review
                .warning(MANY_CAMPAIGNS, at, format!("this applies in each of the campaigns `{all}`, which all have a node `{node}`"))
                .help(format!("write `{first}/{node}` for one campaign, or `*/{node}` for all"));
        }
    }
}

/// Warns of each node that a trigger or an effect names, and that no scene has.
pub(super) fn review_named_nodes(data: &Data, scenes: &[Scene], review: &mut Review) {
    let nodes = BTreeSet::from_iter(scenes.iter().flat_map(|it| &it.nodes).map(String::as_str));
    let named = written_options(review)
        .into_iter()
        .flat_map(|(_, at)| [at.field("node"), at.field("at")]);
    for at in named.filter(|at| {
        !at.text().is_empty()
            && !nodes.is_empty()
            && !nodes.contains(split_place(at.text(), &data.campaigns).1)
    }) {
        let guess = review
            .analysis
            .ids
            .limit_suggestions(|| did_you_mean(at.text(), nodes.iter().copied()));
        review
            .warning(
                UNKNOWN_NODE,
                at,
                format!("no scene has a node `{}`", shorten(at.text())),
            )
            .help("name a node as the editor's World Viewer does")
            .suggest(guess);
    }
}

/// Warns of the levels, creatures and veins that no player will meet, once every scene is known.
pub(super) fn warn_of_unplaced(data: &Data, scenes: &[Scene], review: &mut Review) {
    if scenes.is_empty() || scenes.iter().any(|scene| scene.materials.is_none()) {
        return;
    }

    for (progression, levels) in level_files(data, review) {
        let is_played = |scene: &&Scene| {
            let campaign = scene
                .campaign
                .as_ref()
                .and_then(|id| data.campaigns.get(id));
            let own = campaign.and_then(|it| data.levels.get(&it.levels));
            std::ptr::eq(own.unwrap_or(&data.progression), progression)
        };
        for (number, at) in (1..).zip(levels) {
            let has_bucket = scenes
                .iter()
                .filter(is_played)
                .flat_map(|scene| &scene.levels)
                .any(|&level| level == number || level == Progression::ALL_LEVELS);
            if !has_bucket
                && at.field("wants").option().is_some()
                && at.field("stands_at").text().is_empty()
            {
                review
                    .warning(
                        UNPLACED,
                        at.field("name"),
                        format!("no scene has a bucket for level {number}"),
                    )
                    .help("drag prefabs/bucket.rgs into a scene, and choose this level for it");
            }
        }
    }

    let mentions = scenes.iter().flat_map(|scene| &scene.mentions);
    let creatures = mentions.filter(|mention| mention.noun == CreatureId::NOUN);
    let placed: HashSet<_> = creatures
        .filter_map(|mention| Some(&data.creatures.find(&mention.id)?.id))
        .chain(data.effects().filter_map(|effect| match effect {
            Effect::Spawn { creature, .. } => Some(creature),
            _ => None,
        }))
        .collect();
    for creature in
        (data.creatures.iter()).filter(|it| it.stands_at.is_empty() && !placed.contains(&it.id))
    {
        let at = review.entry_of(CreatureId::NOUN, &creature.id).field("id");
        review
            .warning(
                UNPLACED,
                at,
                format!("no scene has the creature `{}`", creature.id),
            )
            .help("drag a creature's prefab into a scene, and choose this as its Kind");
    }
    let terrains = scenes.iter().flat_map(|scene| &scene.materials);
    let placed: HashSet<_> = terrains
        .flatten()
        .chain(data.materials_made_in_play())
        .chain(data.effects().filter_map(|effect| match effect {
            Effect::Fill { material, .. } => material.material(),
            _ => None,
        }))
        .collect();
    let veins = data.materials.iter().filter(|it| it.dug_into.is_some());
    for vein in veins.filter(|it| it.veins_at.is_empty() && !placed.contains(&it.id)) {
        let at = review.entry_of(MaterialId::NOUN, &vein.id).field("id");
        review
            .warning(
                UNPLACED,
                at,
                format!("no scene's terrain has any `{}`", vein.id),
            )
            .help("paint some with the Terrain Brush");
    }
}

/// This is no error of the data itself, so that the other campaigns can still be played.
pub(super) fn require_campaigns_scenes(data: &Data, review: &mut Review) {
    for campaign in &data.campaigns {
        let at = review
            .entry_of(CampaignId::NOUN, &campaign.id)
            .field("scene");
        review.require_path(at, &campaign.scene, "scene", Some("rgs"));
    }
}

/// Every way to get an item, in the data and in the scenes.
pub(crate) fn item_sources(data: &Data, scenes: &[Scene]) -> ItemSources {
    let mut supply = ItemSources::of(data);
    for scene in scenes {
        let placed = scene.mentions.iter().filter(|mention| mention.gives);
        for item in placed.filter_map(|mention| data.items.find(&mention.id)) {
            supply.add(&item.id, format!("lies in {}", scene.file()));
        }
    }
    supply
}

pub(super) fn warn_of_unobtainable(data: &Data, scenes: &[Scene], review: &mut Review) {
    let sources = item_sources(data, scenes);
    let obtainable = sources.obtainable();
    for item @ Item { id, .. } in &data.items {
        let help = match item.kept_in() {
            _ if obtainable.contains(id) => continue,
            KeptIn::Tools => "place it in a scene, or put it in a starting kit",
            KeptIn::Unlocks => "let a level unlock it, or put it in a starting kit",
            KeptIn::Bag => {
                "add it to a merchant's pool, place it in a scene, or make it from what can be obtained"
            }
        };
        let message = format!("nobody can obtain `{id}`");
        let at = review.entry_of(ItemId::NOUN, id).field("id");
        review.warning(UNOBTAINABLE, at, message).help(help);
    }
}

/// Scenes in this folder are parts of maps, and are not checked as maps.
const PREFABS: &str = "prefabs";

/// Whether a path within the data folder is among its prefabs, or a mod's.
pub fn is_prefab(path: &str) -> bool {
    let path = path.replace('\\', "/");
    split_mod(&path)
        .1
        .split_once('/')
        .is_some_and(|(top, _)| top.eq_ignore_ascii_case(PREFABS))
}
