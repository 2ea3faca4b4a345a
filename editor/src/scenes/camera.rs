//! Opens a scene in 2D, on the player, and in the colours that the game shows.

use fyrox::{
    core::futures::executor::block_on,
    graph::SceneGraph,
    gui::{
        UserInterface,
        dropdown_list::{DropdownList, DropdownListMessage},
        text::Text,
    },
    resource::texture::TextureWrapMode,
    scene::camera::{ColorGradingLut, OrthographicProjection, Projection},
};
use fyroxed_base::{Editor, scene::GameScene};
use overburden_game::{scene::SceneNodes, space::CELLS_PER_UNIT};
use overburden_inventory_fyrox::theme::texture_of;
use overburden_loader::Picture;
use overburden_rules::scene::Role;

/// At this exposure the engine's tone curve neither clips bright colours nor crushes dark ones.
pub const EXPOSURE: f32 = 0.75;
/// As many cells as the game shows, from top to bottom; and fewer for a prefab.
const SCENE_HEIGHT: f32 = 256.0;
const PREFAB_HEIGHT: f32 = 80.0;
/// Switching to 2D resets the zoom, a few updates later.
const UPDATES: u8 = 4;

#[derive(Default)]
pub struct Framing {
    updates: u8,
}

impl Framing {
    pub fn is_done(&self) -> bool {
        self.updates == UPDATES
    }

    pub fn update(&mut self, editor: &mut Editor, nodes: &SceneNodes) {
        if self.is_done() {
            return;
        }
        self.updates += 1;
        if self.updates == 1 {
            choose_2d(editor.engine.user_interfaces.first());
        }
        let controller = editor.scenes.current_scene_controller_ref();
        let Some(scene) = controller
            .downcast_ref::<GameScene>()
            .filter(|_| self.is_done())
        else {
            return;
        };
        let graph = &mut editor.engine.scenes[scene.scene].graph;
        let player = nodes
            .things
            .iter()
            .find(|(_, thing)| matches!(thing.role, Role::Player(_)));
        let look_at = player.map(|&(node, _)| graph[node].global_position());
        graph[scene.camera_controller.pivot]
            .local_transform_mut()
            .set_position(look_at.unwrap_or_default());

        let height = if nodes.terrains.is_empty() {
            PREFAB_HEIGHT
        } else {
            SCENE_HEIGHT
        };
        let camera = &mut graph[scene.camera_controller.camera];
        camera.set_projection(Projection::Orthographic(OrthographicProjection {
            vertical_size: height / CELLS_PER_UNIT / 2.0,
            ..Default::default()
        }));
        let table = Picture::from_fn(256, 16, |x, y| {
            untoned([x % 16, y, x / 16].map(|step| step as f32 / 15.0))
        });
        let table = block_on(ColorGradingLut::new(texture_of(&table)));
        if let Ok(table) = &table {
            // The engine lets the blue axis repeat, which turns the bluest colours black.
            (table.lut_ref().data_ref()).set_r_wrap_mode(TextureWrapMode::ClampToEdge);
        }
        camera.set_color_grading_enabled(table.is_ok());
        camera.set_color_grading_lut(table.ok());
    }
}

/// The toolbar's list is private, and must agree with the camera, so this uses it as a hand would.
fn choose_2d(ui: &UserInterface) {
    let says_2d = |&item| {
        let mut texts = ui
            .traverse_iter(item)
            .filter_map(|(_, node)| node.cast::<Text>());
        texts.any(|text| text.text() == "2D")
    };
    for list in ui
        .nodes()
        .iter()
        .filter_map(|node| node.cast::<DropdownList>())
    {
        if let Some(line) = list.items.iter().position(says_2d) {
            ui.send(list.handle(), DropdownListMessage::Selection(Some(line)));
        }
    }
}

/// The colour that the scene renderer's tone mapping turned into `shown`. It cannot be switched
/// off, but a grading table comes after it and can undo it. Both colours are sRGB.
fn untoned(shown: [f32; 3]) -> [u8; 4] {
    let linear = shown.map(|channel| channel.powf(2.2));
    let toned = (0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]).max(1e-6);
    // The curve is x (2.51 x + 0.03) / (x (2.43 x + 0.59) + 0.14), on brightness alone.
    let (a, b, c) = (2.51 - 2.43 * toned, 0.03 - 0.59 * toned, -0.14 * toned);
    let brightness = ((b * b - 4.0 * a * c).sqrt() - b) / (2.0 * a) / EXPOSURE;
    let [red, green, blue] = linear
        .map(|channel| ((channel * brightness / toned).powf(1.0 / 2.2) * 255.0).round() as u8);
    [red, green, blue, u8::MAX]
}
