//! The items that widgets show in the editor, where no game is running.

use fyrox::{core::parking_lot::RwLock, resource::texture::TextureResource};
use overburden_inventory::ItemData;

use crate::theme::{Icons, Skin};

/// Enough to fill part of a grid.
const SAMPLES: usize = 12;

/// An item to show in the editor.
#[derive(Clone)]
pub struct Sample {
    /// Its name.
    pub name: String,
    /// Its name under a hotbar slot.
    pub short_name: String,
    /// Its description.
    pub description: String,
    /// Its icon.
    pub icon: TextureResource,
}

static ITEMS: RwLock<Vec<Sample>> = RwLock::new(Vec::new());

/// Takes samples from all over the list of items.
pub fn set_samples(data: &ItemData, icons: &Icons) {
    let items = data
        .items
        .iter()
        .step_by(data.items.len().div_ceil(SAMPLES).max(1));
    let samples = items.map(|item| Sample {
        name: item.name.clone(),
        short_name: item.short_name.clone(),
        description: item.description.clone(),
        icon: icons.icon(data, &item.id),
    });
    *ITEMS.write() = samples.collect();
}

/// The samples go round and round. Without any, each is a nameless coin.
pub fn sample(number: usize) -> Sample {
    let items = ITEMS.read();
    let item = items.get(number % items.len().max(1)).cloned();
    item.unwrap_or_else(|| Sample {
        name: String::new(),
        short_name: String::new(),
        description: String::new(),
        icon: Skin::COIN.texture(),
    })
}
