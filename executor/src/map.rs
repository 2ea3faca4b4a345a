//! `overburden map`: a whole world as a PNG, one pixel a cell.

use overburden_data::{Campaign, Data};
use overburden_game::{Failure, Launch, StartAt, scene::SceneSource, scene_layout};
use overburden_loader::{DataFolder, Location, Picture, Writing};
use overburden_paint::terrain_map;
use overburden_rules::scene::generate;

/// Draws a recipe of `worlds.ron` with the launch's seed, or else the scene that the launch would play.
pub fn write(
    folder: &DataFolder,
    launch: &Launch,
    world: Option<&str>,
    file: &Location,
) -> Result<(), Failure> {
    let data = overburden_data::load(folder)?;
    let map = match (world, &launch.start) {
        (Some(_), StartAt::Campaign(_) | StartAt::Scene(_)) => {
            return Err(Failure::new(
                "--world draws a recipe, so leave out --campaign and --override-scene",
            ));
        }
        (Some(id), _) => of_recipe(&data, id, launch.seed)?,
        (None, start) => {
            let layout = scene_layout(folder, &data, &scene_at(start, &data)?)?;
            terrain_map(data.variant_for(layout.campaign.as_ref()), &layout.terrain)
        }
    };
    let png = map.encode().map_err(Failure::new)?;
    file.write(&png, Writing::Shared)
        .map_err(|error| Failure::new(format!("{} cannot be written: {error}", file.display())))
}

fn of_recipe(data: &Data, id: &str, seed: u64) -> Result<Picture, Failure> {
    let known = data.worlds.iter().map(|it| it.id.as_str());
    let found = data.worlds.find(id);
    let recipe = found.ok_or_else(|| unknown("world", id, known.collect()))?;
    let generated = generate(data, Some(&recipe.id), recipe.width, recipe.height, seed);
    Ok(terrain_map(data, &generated.map_err(Failure::new)?.terrain))
}

fn scene_at(start: &StartAt, data: &Data) -> Result<SceneSource, Failure> {
    let id = match start {
        StartAt::Scene(file) => return Ok(SceneSource::Edited(file.clone())),
        StartAt::Campaign(id) => id.as_str(),
        StartAt::Title | StartAt::Save => Campaign::FIRST,
    };
    let known = data.campaigns.iter().map(|it| it.id.as_str());
    let found = data.campaigns.find(id);
    let campaign = found.ok_or_else(|| unknown("campaign", id, known.collect()))?;
    Ok(SceneSource::Campaign(campaign.id.clone()))
}

fn unknown(noun: &str, id: &str, known: Vec<&str>) -> Failure {
    let known = if known.is_empty() {
        "none".to_owned()
    } else {
        known.join(", ")
    };
    Failure::new(format!("there is no {noun} \"{id}\"; there are {known}"))
}
