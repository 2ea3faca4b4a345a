//! The game's plugin. It builds in code the scene that you would otherwise make in the editor.

use fyrox::{
    asset::manager::ResourceManager,
    core::{SafeLock, color::Color},
    core::{algebra::Vector3, pool::Handle, reflect::prelude::*, visitor::prelude::*},
    graph::SceneGraph,
    gui::{
        Thickness, UserInterface,
        text::{Text, TextBuilder, TextMessage},
        widget::WidgetBuilder,
    },
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
    resource::texture::{TextureImportOptions, TextureMagnificationFilter, loader::TextureLoader},
    scene::EnvironmentLightingSource,
    scene::{
        Scene,
        base::BaseBuilder,
        camera::{CameraBuilder, OrthographicProjection, Projection},
        dim2::rectangle::RectangleBuilder,
        node::Node,
    },
};
use overburden_inventory_fyrox::{Carrier, Chest, Merchant, Pickup, theme::sprite_material};

use super::hero::Hero;

/// The tiles from the middle of the room to its walls.
pub const HALF_WIDTH: i32 = 7;
pub const HALF_HEIGHT: i32 = 4;

#[derive(Clone, Debug, Default, Visit, Reflect)]
pub struct Room {
    scene: Handle<Scene>,
    hero: Handle<Node>,
    status: Handle<Text>,
}

impl Plugin for Room {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        context
            .serialization_context
            .script_constructors
            .add::<Hero>("Hero");
        // Pixel art stays sharp.
        let state = context.resource_manager.state();
        if let Some(loader) = state.loaders.safe_lock().find_mut::<TextureLoader>() {
            loader.default_import_options = TextureImportOptions::default()
                .with_magnification_filter(TextureMagnificationFilter::Nearest)
                .with_anisotropy(1.0);
        }
        Ok(())
    }

    fn init(&mut self, _: Option<&str>, context: PluginContext) -> GameResult {
        let (mut scene, files) = (Scene::new(), context.resource_manager);
        scene.set_skybox(None);
        scene.rendering_options.environment_lighting_source =
            EnvironmentLightingSource::AmbientColor;
        scene.rendering_options.ambient_lighting_color = Color::WHITE;
        add_tiles(&mut scene, files);

        // The hero carries the inventory, and the camera goes with him.
        self.hero = add_sprite(&mut scene, files, "hero", [0.0, 0.0, 0.0]);
        let carrier = Carrier::new(
            files.request("data/items.ron"),
            files.request("data/hotbar.ron"),
        );
        scene.graph[self.hero].add_script(carrier);
        scene.graph[self.hero].add_script(Hero { hunger: 50.0 });
        let view = OrthographicProjection {
            vertical_size: 5.5,
            ..Default::default()
        };
        let camera = CameraBuilder::new(BaseBuilder::new())
            .with_projection(Projection::Orthographic(view))
            .build(&mut scene.graph);
        scene.graph[camera].set_position(Vector3::new(0.0, 0.0, -5.0));
        scene.graph.link_nodes(camera, self.hero);

        // A pickup shows its item's icon by itself.
        for (item, count, x, y) in [
            ("ruby", 3, -2.0, 0.0),
            ("ring", 1, -4.0, 0.0),
            ("apple", 4, 2.0, -2.0),
            ("ring", 1, 5.0, -2.0),
        ] {
            let pickup = BaseBuilder::new().with_script(Pickup::new(item, count));
            let pickup = RectangleBuilder::new(pickup).build(&mut scene.graph);
            scene.graph[pickup].set_position(Vector3::new(x, y, 0.1));
            scene.graph[pickup].set_uniform_scale(0.7);
        }
        for (pool, x, y) in [("smith", -6.0, 3.0), ("witch", 6.0, 3.0)] {
            let merchant = add_sprite(&mut scene, files, pool, [x, y, 0.1]);
            scene.graph[merchant]
                .add_script(Merchant::new(files.request("data/merchants.ron"), pool));
        }
        let chest = add_sprite(&mut scene, files, "chest", [0.0, 3.0, 0.1]);
        scene.graph[chest].add_script(Chest::default());
        self.scene = context.scenes.add(scene);

        // The library puts its windows into the same interface as the game's own widgets.
        let mut ui = UserInterface::new(Default::default());
        self.status = TextBuilder::new(WidgetBuilder::new().with_margin(Thickness::uniform(8.0)))
            .build(&mut ui.build_ctx());
        context.user_interfaces.add(ui);
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        let node = context.scenes[self.scene].graph.try_get_node(self.hero)?;
        let hunger = node.try_get_script::<Hero>().map_or(0.0, |it| it.hunger);
        let text = format!(
            "Hunger {hunger:.0}      WASD: walk    E: eat    I: bag    Space: trade or open"
        );
        context
            .user_interfaces
            .first()
            .send(self.status, TextMessage::Text(text));
        Ok(())
    }
}

fn add_tiles(scene: &mut Scene, files: &ResourceManager) {
    for x in -HALF_WIDTH..=HALF_WIDTH {
        for y in -HALF_HEIGHT..=HALF_HEIGHT {
            let is_edge = x.abs() == HALF_WIDTH || y.abs() == HALF_HEIGHT;
            add_sprite(
                scene,
                files,
                if is_edge { "wall" } else { "floor" },
                [x as f32, y as f32, 1.0],
            );
        }
    }
}

/// A square that shows a picture of `data/art`. A greater z is further back.
fn add_sprite(
    scene: &mut Scene,
    files: &ResourceManager,
    picture: &str,
    at: [f32; 3],
) -> Handle<Node> {
    let material = sprite_material(files.request(format!("data/art/{picture}.png")));
    let sprite = RectangleBuilder::new(BaseBuilder::new())
        .with_material(material)
        .build(&mut scene.graph);
    scene.graph[sprite].set_position(at.into());
    sprite.to_base()
}
