//! A RON file's picture in the Asset Browser: the icons or colours of what it holds.

use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    core::{color::Color, pool::Handle},
    engine::Engine,
    resource::texture::TextureResource,
    scene::{Scene, camera::Camera, node::Node},
};
use fyroxed_base::asset::preview::{AssetPreviewGenerator, AssetPreviewTexture, TexturePreview};
use overburden_data::{Data, Goods};
use overburden_inventory::ItemId;
use overburden_inventory_fyrox::{resources::DataFile, theme::texture_of};
use overburden_loader::{Colour, Picture};

use crate::pickers::Choices;

/// The picture has this many tiles along each side, and each tile this many pixels.
const TILES: u32 = 3;
const TILE: u32 = 18;

pub struct DataFilePreview(pub Choices);

impl AssetPreviewGenerator for DataFilePreview {
    fn generate_scene(
        &mut self,
        resource: &UntypedResource,
        resources: &ResourceManager,
        scene: &mut Scene,
        camera: Handle<Camera>,
    ) -> Handle<Node> {
        let show = |picture: TextureResource| {
            TexturePreview.generate_scene(&picture.into_untyped(), resources, scene, camera)
        };
        mosaic(resource, &self.0.data())
            .map(show)
            .unwrap_or_default()
    }

    fn generate_preview(
        &mut self,
        resource: &UntypedResource,
        _: &mut Engine,
    ) -> Option<AssetPreviewTexture> {
        Some(AssetPreviewTexture {
            texture: mosaic(resource, &self.0.data())?,
            flip_y: false,
            color: Color::WHITE,
        })
    }

    fn simple_icon(
        &self,
        resource: &UntypedResource,
        _: &ResourceManager,
    ) -> Option<TextureResource> {
        mosaic(resource, &self.0.data())
    }
}

/// Tiles from all over the file, or `None` if it holds nothing that has a picture.
fn mosaic(resource: &UntypedResource, data: &Data) -> Option<TextureResource> {
    let all = tiles(
        resource
            .try_cast::<DataFile>()?
            .data_ref()
            .as_loaded_ref()?,
        data,
    )?;
    let tiles: Vec<_> = all
        .iter()
        .step_by((all.len() / (TILES * TILES) as usize).max(1))
        .collect();
    let picture = Picture::from_fn(TILES * TILE, TILES * TILE, |x, y| {
        // A tile has a clear border one pixel wide.
        let inside = |at: u32| (at % TILE).checked_sub(1).filter(|&at| at < TILE - 2);
        match (
            tiles.get((y / TILE * TILES + x / TILE) as usize),
            inside(x),
            inside(y),
        ) {
            (Some(tile), Some(x), Some(y)) => tile.texel(
                x * tile.width() / (TILE - 2),
                y * tile.height() / (TILE - 2),
            ),
            _ => [0; 4],
        }
    });
    (!tiles.is_empty()).then(|| texture_of(&picture))
}

fn tiles(file: &DataFile, data: &Data) -> Option<Vec<Picture>> {
    let ids = file.ids.iter().map(String::as_str);
    let icon = |item: &ItemId| Some(data.pictures.get(&data.item(item)?.icon).clone());
    let swatch = |Colour([r, g, b])| Picture::from_fn(1, 1, |_, _| [r, g, b, u8::MAX]);
    Some(match overburden_data::kinds().of_file(&file.name)?.stem {
        "items" | "hotbar" => ids.filter_map(|id| icon(&id.into())).collect(),
        "materials" => ids
            .filter_map(|id| Some(swatch(data.materials.find(id)?.colour)))
            .collect(),
        "qualities" => ids
            .filter_map(|id| Some(swatch(data.qualities.find(id)?.colour)))
            .collect(),
        "recipes" => ids
            .filter_map(|id| match data.recipes.find(id)?.product()?.0 {
                Goods::Item(item) => icon(&item),
                Goods::Grains(material) => Some(swatch(data.material(&material)?.colour)),
            })
            .collect(),
        "reactions" => ids
            .filter_map(|id| Some(swatch(data.material(&data.reactions.find(id)?.of)?.colour)))
            .collect(),
        "merchants" => ids
            .flat_map(|id| data.pools.find(id))
            .flat_map(|pool| &pool.entries)
            .filter_map(|entry| icon(&entry.item))
            .collect(),
        "creatures" => ids
            .flat_map(|id| data.creatures.find(id))
            .flat_map(|kind| &kind.drops)
            .filter_map(|drop| icon(&drop.item))
            .collect(),
        "progression" => data
            .progression
            .levels
            .iter()
            .flat_map(|level| &level.unlocks)
            .filter_map(icon)
            .collect(),
        _ => return None,
    })
}
