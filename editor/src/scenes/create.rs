//! Makes a scene's files: terrain with caves and veins from a seed, and a player standing on it beside a tool.

use std::path::PathBuf;

use fyrox::{
    asset::manager::ResourceManager,
    core::{color::Color, visitor::Visitor},
    graph::SceneGraph,
    resource::model::{Model, ModelResourceExtension},
    scene::{Scene, base::BaseBuilder, pivot::PivotBuilder},
};
use overburden_data::{CampaignId, Data, Use, WorldId};
use overburden_game::{
    assets::load_now,
    scripts::{ItemName, Terrain, WorldItem},
    space::Space,
};
use overburden_inventory::{Item, KeptIn};
use overburden_loader::{
    Id, Writing, in_mod,
    workbench::{EditError, Workbench},
};
use overburden_rules::scene::{Canvas, Generated, generate};
use overburden_sand::Point;

use crate::project::Project;

/// From the player's feet to their centre.
const TO_CENTRE: Point = Point::new(0.0, -8.0);
/// From there to the tool that lies beside them.
const TO_TOOL: Point = Point::new(34.0, 4.0);

/// What the designer has asked for.
pub struct Order {
    pub name: String,
    /// With none, the materials' `occurs` say what lies where.
    pub world: Option<WorldId>,
    seed: u32,
    width: u32,
    height: u32,
}

impl Order {
    /// Takes the fields as they were typed.
    pub fn read([name, seed, width, height]: [String; 4]) -> Result<Self, String> {
        let is_allowed = |letter: char| letter.is_alphanumeric() || "_-".contains(letter);
        if name.is_empty() || !name.chars().all(is_allowed) {
            return Err("A name is letters, digits, _ and -".to_owned());
        }
        let number = |text: String| {
            text.parse()
                .map_err(|_| format!("\"{text}\" is not a whole number"))
        };
        Ok(Self {
            name,
            world: None,
            seed: number(seed)?,
            width: number(width)?,
            height: number(height)?,
        })
    }
}

/// The names within the data folder of a new scene's terrain, the scene, and the list of campaigns.
/// They are in the mod that is written into, if there is one.
pub fn files_of(name: &str, project: &Project) -> [String; 3] {
    let chosen = project.workbench.target_mod();
    [
        format!("terrain/{name}.png"),
        scene_path(name),
        "campaigns.ron".to_owned(),
    ]
    .map(|path| chosen.map_or(path.clone(), |id| in_mod(id, &path)))
}

fn scene_path(name: &str) -> String {
    format!("levels/{name}.rgs")
}

/// Adds a campaign that plays the scene.
pub fn list_on_title(name: &str, workbench: &mut Workbench) -> Result<(), EditError> {
    let key = workbench.add(CampaignId::NOUN, &name.to_lowercase().replace('-', "_"))?;
    workbench.set(&key, "scene", &scene_path(name))
}

/// Writes the scene's terrain and the scene, and returns where that is.
pub fn create(
    order: &Order,
    project: &Project,
    resources: &ResourceManager,
) -> Result<PathBuf, String> {
    // A mod that keeps to its own campaigns must leave no material in another's terrain.
    let data = project.data.variant_for(None);
    let generated = generate(
        data,
        order.world.as_ref(),
        order.width,
        order.height,
        order.seed.into(),
    );
    let Generated { terrain, standing } = generated.map_err(|error| error.to_string())?;

    let [picture, scene, _] = files_of(&order.name, project);
    let [picture_file, scene_file] =
        [&picture, &scene].map(|file| project.folder().location().join(file));
    for file in [&picture_file, &scene_file] {
        if file.exists() {
            return Err(format!("{} exists already", file.display()));
        }
    }
    Canvas::new(terrain)
        .save(&picture_file)
        .map_err(|error| error.to_string())?;
    // A scan gives a new file the lasting id by which scenes refer to it.
    resources.update_or_load_registry();

    let mut scene = populate(&picture, standing + TO_CENTRE, data, resources)
        .map_err(|error| error.to_string())?;
    let mut visitor = Visitor::new();
    let saved = scene.save("Scene", &mut visitor).and_then(|()| {
        Ok(scene_file.write(visitor.save_ascii_to_string().as_bytes(), Writing::Shared)?)
    });
    saved.map_err(|error| format!("{} cannot be written: {error}", scene_file.display()))?;
    resources.update_or_load_registry();
    Ok(scene_file.to_path_buf())
}

fn populate(
    picture: &str,
    start: Point,
    data: &Data,
    resources: &ResourceManager,
) -> Result<Scene, overburden_game::Failure> {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    scene.rendering_options.ambient_lighting_color = Color::WHITE;
    scene.rendering_options.clear_color = Some(Color::opaque(43, 29, 24));

    let terrain = load_now::<Model>(resources, "prefabs/terrain.rgs")?.instantiate(&mut scene);
    if let Some(script) = scene.graph[terrain].try_get_script_mut::<Terrain>() {
        *script.picture = Some(load_now(resources, picture)?);
    }
    let player = load_now::<Model>(resources, "prefabs/player.rgs")?.instantiate(&mut scene);
    let marker = PivotBuilder::new(BaseBuilder::new().with_name("Start")).build(&mut scene.graph);
    let mut places = vec![(player, start), (marker.to_base(), start)];
    // The usual levels and hints begin with finding something to dig with.
    let digs =
        |it: &&Item| it.kept_in() == KeptIn::Tools && matches!(Use::of(it), Some(Use::Dig { .. }));
    if let Some(tool) = data.items.iter().find(digs) {
        let lying = load_now::<Model>(resources, "prefabs/world_item.rgs")?.instantiate(&mut scene);
        scene.graph[lying].set_name(&tool.name);
        if let Some(script) = scene.graph[lying].try_get_script_mut::<WorldItem>() {
            *script.item = ItemName(tool.id.to_string());
        }
        places.push((lying, start + TO_TOOL));
    }
    for (node, place) in places {
        let position = Space::default().position(place, 0.0);
        scene
            .graph
            .node_mut(node)
            .local_transform_mut()
            .set_position(position);
    }
    Ok(scene)
}
