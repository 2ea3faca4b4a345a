//! The pictures that windows are made of, from `art/ui/`.

use fyrox::{asset::manager::ResourceManager, resource::texture::TextureResource};
use overburden_rules::data::WornSlot;

use super::load_now;
use crate::Failure;

pub struct Skin {
    pub window: TextureResource,
    pub well: TextureResource,
    pub plate: TextureResource,
    pub slot: TextureResource,
    pub slot_hover: TextureResource,
    pub slot_selected: TextureResource,
    pub button: TextureResource,
    pub button_hover: TextureResource,
    pub focus: TextureResource,
    pub lock: TextureResource,
    pub coin: TextureResource,
    pub heart: TextureResource,
    pub close: TextureResource,
    pub arrow: TextureResource,
    /// What an empty worn slot shows, in the order of `WornSlot::ALL`.
    pub worn: Vec<TextureResource>,
}

impl Skin {
    pub fn load(resources: &ResourceManager) -> Result<Self, Failure> {
        let load = |name: &str| load_now(resources, &format!("art/ui/{name}.png"));
        let worn = WornSlot::ALL.map(|slot| load(&format!("worn_{}", slot.key())));
        Ok(Self {
            window: load("window")?,
            well: load("well")?,
            plate: load("plate")?,
            slot: load("slot")?,
            slot_hover: load("slot_hover")?,
            slot_selected: load("slot_selected")?,
            button: load("button")?,
            button_hover: load("button_hover")?,
            focus: load("focus")?,
            lock: load("lock")?,
            coin: load("coin")?,
            heart: load("heart")?,
            close: load("close")?,
            arrow: load("arrow")?,
            worn: worn.into_iter().collect::<Result<_, _>>()?,
        })
    }
}
