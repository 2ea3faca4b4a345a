//! What there is to pick from, with icons as textures.

use std::{collections::HashMap, sync::Arc};

use fyrox::{core::parking_lot::Mutex, resource::texture::TextureResource};
use overburden_data::{Data, StructureKind, Use};
use overburden_inventory_fyrox::theme::texture_of;
use overburden_loader::{
    Picture,
    workbench::{Pick, Workbench},
};

use super::Offer;

#[derive(Clone, Debug)]
pub struct Choice {
    pub value: String,
    pub label: String,
    pub icon: Option<TextureResource>,
}

impl Choice {
    pub fn plain(value: &str, label: &str) -> Self {
        Self {
            value: value.to_owned(),
            label: label.to_owned(),
            icon: None,
        }
    }

    /// One of several that can each be on or off. The editor's font has no tick.
    pub fn ticked(value: &str, label: &str, is_on: bool) -> Self {
        Self::plain(
            value,
            &format!("{label}{}", if is_on { "  (on)" } else { "" }),
        )
    }
}

/// Clones share their contents, so the Inspector's editors see each change of the data.
#[derive(Clone, Debug, Default)]
pub struct Choices(Arc<Mutex<Known>>);

#[derive(Debug, Default)]
struct Known {
    data: Arc<Data>,
    kinds: HashMap<&'static str, Arc<[Choice]>>,
    /// By the address of the pixels, which stays theirs while the picture is kept here.
    textures: HashMap<usize, (Picture, TextureResource)>,
}

impl Choices {
    pub fn update(&self, workbench: &Workbench, data: &Arc<Data>) {
        *self.0.lock() = Known {
            data: data.clone(),
            ..Known::default()
        };
        let plain = |value: String, label: String| Pick {
            value,
            label,
            icon: None,
        };
        let none = plain(String::new(), "Plain".to_owned());
        // A number means another level in each campaign, so its label names them all.
        let levels = (1..).map_while(|number: u32| {
            let names = Vec::from_iter(
                data.progressions()
                    .filter_map(|it| Some(it.level(number)?.name.as_str())),
            );
            (!names.is_empty()).then(|| {
                plain(
                    number.to_string(),
                    format!("{number}: {}", names.join(" / ")),
                )
            })
        });
        let all_levels = plain("0".to_owned(), "0: All levels".to_owned());
        let swatch = |pick: Pick| {
            let colour = data
                .materials
                .find(&pick.value)
                .map(|material| material.colour.rgba());
            let icon = colour.map(|colour| Picture::from_fn(1, 1, |_, _| colour));
            Pick { icon, ..pick }
        };
        let automatic = plain(String::new(), "Automatic".to_owned());
        let placed = |is_wanted: fn(StructureKind) -> bool| {
            let mut picks = workbench.picks("item");
            picks.retain(|pick| {
                let item_use = data.items.find(&pick.value).and_then(Use::of);
                matches!(item_use, Some(&Use::Place { structure, .. }) if is_wanted(structure))
            });
            picks
        };
        let by_materials = plain(String::new(), "As the materials say".to_owned());
        let no_pool = plain(String::new(), "None".to_owned());
        let mut sifted = workbench.picks("material");
        sifted.retain(|pick| {
            data.materials
                .find(&pick.value)
                .is_some_and(|it| it.can_be_sifted())
        });
        let kinds = [
            (
                "sifted",
                [no_pool.clone()]
                    .into_iter()
                    .chain(sifted.into_iter().map(swatch))
                    .collect(),
            ),
            ("structure", placed(|_| true)),
            ("chest", placed(|kind| kind == StructureKind::Chest)),
            (
                "loot pool",
                [no_pool]
                    .into_iter()
                    .chain(workbench.picks("pool"))
                    .collect(),
            ),
            (
                "recipe",
                [automatic]
                    .into_iter()
                    .chain(workbench.picks("recipe"))
                    .collect(),
            ),
            (
                "world",
                [by_materials]
                    .into_iter()
                    .chain(
                        data.variant_for(None)
                            .worlds
                            .iter()
                            .map(|it| plain(it.id.to_string(), it.id.to_string())),
                    )
                    .collect(),
            ),
            ("item", workbench.picks("item")),
            ("pool", workbench.picks("pool")),
            ("creature", workbench.picks("creature")),
            ("person", workbench.picks("person")),
            (
                "material",
                workbench
                    .picks("material")
                    .into_iter()
                    .map(swatch)
                    .collect(),
            ),
            (
                "quality",
                [none]
                    .into_iter()
                    .chain(workbench.picks("quality"))
                    .collect(),
            ),
            ("level", levels.chain([all_levels]).collect()),
        ];
        let kinds = kinds.map(|(kind, picks)| (kind, self.convert(&picks)));
        self.0.lock().kinds = kinds.into();
    }

    /// The last data that was free of errors.
    pub fn data(&self) -> Arc<Data> {
        self.0.lock().data.clone()
    }

    pub fn of(&self, offer: &Offer) -> Arc<[Choice]> {
        match offer {
            Offer::Kind(kind) => self.0.lock().kinds.get(kind).cloned().unwrap_or_default(),
            Offer::These(choices) => choices.clone(),
        }
    }

    pub fn convert(&self, picks: &[Pick]) -> Arc<[Choice]> {
        let mut alike = HashMap::<&str, usize>::new();
        for pick in picks {
            *alike.entry(&pick.label).or_default() += 1;
        }
        let choice = |pick: &Pick| Choice {
            value: pick.value.clone(),
            label: match alike[pick.label.as_str()] {
                1 => pick.label.clone(),
                _ => format!("{} ({})", pick.label, pick.value),
            },
            icon: pick.icon.as_ref().map(|icon| self.texture(icon)),
        };
        picks.iter().map(choice).collect()
    }

    pub fn texture(&self, picture: &Picture) -> TextureResource {
        let make = || {
            let texture = texture_of(picture);
            (picture.clone(), texture)
        };
        let mut known = self.0.lock();
        let (_, texture) = known
            .textures
            .entry(picture.rgba().as_ptr().addr())
            .or_insert_with(make);
        texture.clone()
    }
}
