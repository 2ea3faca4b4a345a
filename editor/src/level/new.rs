//! "New Level": terrain with caves and veins from a seed, and a player standing on it.

use std::path::{Path, PathBuf};

use fyrox::{
    asset::manager::ResourceManager,
    core::{color::Color, pool::Handle, visitor::Visitor},
    graph::SceneGraph,
    gui::{
        HorizontalAlignment, UiNode,
        message::UiMessage,
        window::{Window, WindowAlignment, WindowMessage},
    },
    resource::model::{Model, ModelResourceExtension},
    scene::{Scene, base::BaseBuilder, pivot::PivotBuilder},
};
use fyroxed_base::{Editor, Message};
use overburden_game::{assets::load_now, scene::Space, scripts::Terrain};
use overburden_rules::{
    data::Data,
    level::{Canvas, Generated, Point, generate},
};

use crate::{
    controls::{self, ERROR},
    project::{DATA, Project},
};

/// From the player's feet to their centre.
const TO_CENTRE: Point = Point::new(0.0, -8.0);

pub struct NewLevel {
    window: Handle<Window>,
    /// Name, seed, width and height.
    fields: [Handle<UiNode>; 4],
    create: Handle<UiNode>,
    complaint: Handle<UiNode>,
}

impl NewLevel {
    pub fn build(editor: &mut Editor) -> Self {
        let context = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let mut rows = Vec::new();
        let fields = [
            ("Name", "my_level"),
            ("Seed", "1"),
            ("Width", "1024"),
            ("Height", "512"),
        ]
        .map(|(name, value)| {
            let field = controls::text_box(context, controls::cell(), value);
            rows.push(controls::labelled(context, name, field));
            field
        });
        let right = controls::cell().with_horizontal_alignment(HorizontalAlignment::Right);
        let create = controls::button(context, right, "Create");
        let complaint =
            controls::prose(context, controls::tinted(controls::cell(), Some(ERROR)), "");
        let content = controls::column(context, rows.into_iter().chain([create, complaint]));
        let window = controls::window(editor, "New Level", [320.0, 210.0], content);
        Self {
            window,
            fields,
            create,
            complaint,
        }
    }

    pub fn open(&self, editor: &Editor) {
        controls::open(
            editor.engine.user_interfaces.first(),
            self.window,
            WindowAlignment::Center,
        );
    }

    pub fn on_ui_message(&self, message: &UiMessage, editor: &Editor, project: &Project) {
        if !(controls::is_click(message) && message.destination() == self.create) {
            return;
        }
        let ui = editor.engine.user_interfaces.first();
        let typed = self.fields.map(|field| controls::typed(ui, field));
        let made = create(typed, &project.data, &editor.engine.resource_manager);
        controls::set_text(
            ui,
            self.complaint,
            made.as_ref().err().map_or("", String::as_str),
        );
        if let Ok(scene) = made {
            ui.send(self.window, WindowMessage::Close);
            editor.message_sender.send(Message::LoadScene(scene));
        }
    }
}

/// Writes the level's picture and scene, and returns where the scene is.
fn create(
    [name, seed, width, height]: [String; 4],
    data: &Data,
    resources: &ResourceManager,
) -> Result<PathBuf, String> {
    if name.is_empty()
        || !name
            .chars()
            .all(|letter| letter.is_alphanumeric() || "_-".contains(letter))
    {
        return Err("A name is letters, digits, _ and -".to_owned());
    }
    let number = |text: &str| {
        text.parse::<u32>()
            .map_err(|_| format!("\"{text}\" is not a whole number"))
    };
    let generated = generate(
        data,
        number(&width)?,
        number(&height)?,
        number(&seed)?.into(),
    );
    let Generated { terrain, standing } = generated.map_err(|error| error.to_string())?;

    let picture = format!("terrain/{name}.png");
    let [picture_file, scene_file] =
        [&picture, &format!("levels/{name}.rgs")].map(|file| Path::new(DATA).join(file));
    for file in [&picture_file, &scene_file] {
        if file.exists() {
            return Err(format!("{} exists already", file.display()));
        }
        std::fs::create_dir_all(file.with_file_name("")).map_err(|error| error.to_string())?;
    }
    Canvas::new(terrain)
        .save(&picture_file)
        .map_err(|error| error.to_string())?;
    // A scan gives a new file the lasting id by which scenes refer to it.
    resources.update_or_load_registry();

    let mut scene =
        populate(&picture, standing + TO_CENTRE, resources).map_err(|error| error.to_string())?;
    let mut visitor = Visitor::new();
    let saved = scene
        .save("Scene", &mut visitor)
        .and_then(|()| visitor.save_ascii_to_file(&scene_file));
    saved.map_err(|error| format!("{} cannot be written: {error}", scene_file.display()))?;
    resources.update_or_load_registry();
    Ok(scene_file)
}

fn populate(
    picture: &str,
    start: Point,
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
    for node in [player, marker.to_base()] {
        let position = Space::default().position(start, 0.0);
        scene
            .graph
            .node_mut(node)
            .local_transform_mut()
            .set_position(position);
    }
    Ok(scene)
}
