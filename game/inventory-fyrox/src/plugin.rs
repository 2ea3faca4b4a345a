//! The plugin that a game adds: it registers the library's types, reloads the files, and runs the windows.

use std::{collections::VecDeque, fmt, path::PathBuf, sync::Arc, time::Duration};

use fyrox::{
    asset::manager::ResourceManager,
    core::{log::Log, pool::Handle, reflect::prelude::*, visitor::prelude::*},
    event::{Event as WinitEvent, WindowEvent},
    graph::SceneGraph,
    plugin::{
        Plugin, PluginContext, PluginRegistrationContext,
        error::{GameError, GameResult},
    },
    scene::{graph::Graph, node::Node},
    utils::translate_event,
};
use fyrox_ui::{
    UserInterface, inspector::editors::PropertyEditorDefinitionContainer, message::OsEvent,
};
use overburden_inventory::{InventoryFiles, Item, KeptIn, Messages, PlainMessages};
use overburden_loader::{
    DataFolder, FolderWatch,
    check::{Analysis, Kinds, Pictures},
    did_you_mean,
    schema::Kind,
};

use crate::{
    interaction::{Event, Target},
    interface::{Interface, KeyMap, Near, Options, SceneHost, State, Window},
    resources::DataResources,
    screens::{Host, Preferences},
    scripts::{Carrier, Chest, Merchant, Pickup},
    theme::{self, LoadedTheme},
    widgets::{self, DESIGN_SIZE},
};

/// Add it to the executor, and to the editor, before the game's own plugin.
#[derive(Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct InventoryPlugin {
    #[visit(skip)]
    #[reflect(hidden)]
    inner: Inner,
}

struct Inner {
    kinds: Kinds,
    files: DataResources,
    watch: FolderWatch,
    options: Options,
    state: State,
    /// `None` while no scene has a carrier.
    interface: Option<Interface>,
    input: VecDeque<OsEvent>,
    /// The merchant or the chest that the carrier is at.
    near: Handle<Node>,
}

impl Default for InventoryPlugin {
    fn default() -> Self {
        Self::new("data", Item::kind())
    }
}

impl InventoryPlugin {
    /// `folder` has the RON files, and lies in the engine's `data`. `items` is [`Item::kind`], with
    /// any fields of the game's own: `Item::kind().with_fields::<Mine>()`.
    pub fn new(folder: impl Into<PathBuf>, items: Kind) -> Self {
        let (path, kinds) = (folder.into(), InventoryFiles::kinds(items));
        let folder = DataFolder::open(&path);
        let options = Options {
            keys: KeyMap::default(),
            messages: Box::new(Self::english()),
            preferences: Preferences::default(),
        };
        let (files, watch) = (
            DataResources::new(kinds, path, &folder),
            FolderWatch::new(&folder),
        );
        Self {
            inner: Inner {
                kinds,
                files,
                watch,
                options,
                state: State::default(),
                interface: None,
                input: VecDeque::new(),
                near: Handle::NONE,
            },
        }
    }

    /// The words that it has unless it is given others.
    pub fn english() -> PlainMessages {
        PlainMessages::default().with(include_str!("../assets/english.txt"))
    }

    /// Gives it other words, such as `InventoryPlugin::english().with("inventory-title = BACKPACK")`.
    pub fn with_messages(mut self, messages: impl Messages + 'static) -> Self {
        self.inner.options.messages = Box::new(messages);
        self
    }

    /// Gives it other keys.
    pub fn with_keys(mut self, keys: KeyMap) -> Self {
        self.inner.options.keys = keys;
        self
    }

    /// Changes how the hotbar takes clicks and the wheel.
    pub fn with_preferences(mut self, preferences: Preferences) -> Self {
        self.inner.options.preferences = preferences;
        self
    }
}

impl Inner {
    /// Takes the files as they stand, unless they have errors. The last good ones then stay.
    fn load(&self, resources: &ResourceManager) {
        let folder = self.files.folder();
        // The game's other RON files are none of the library's business, unless one looks misspelt.
        let mut sources = self.kinds.read(&folder);
        let main_files = Vec::from_iter(self.kinds.iter().map(Kind::main_file));
        for name in sources.iter().map(|it| &it.name) {
            if self.kinds.of_file(name).is_none()
                && let Some(guess) = did_you_mean(name, main_files.iter().map(String::as_str))
            {
                Log::warn(format!("{name} is not read ({guess})"));
            }
        }
        sources.retain(|source| self.kinds.of_file(&source.name).is_some());
        let analysis = Analysis::of(self.kinds, sources, &mut Pictures::new(&folder));
        let problems = analysis.problems(None);
        if !analysis.is_valid() {
            return Log::err(problems.render(false));
        }
        problems
            .iter()
            .for_each(|warning| Log::warn(warning.to_string()));
        let files = analysis.data::<InventoryFiles>();
        Log::verify(LoadedTheme::read(&files.theme, &folder, &[]).map(LoadedTheme::install));
        widgets::set_samples(&files.items, &Default::default());
        self.files.replace(files.clone(), resources);
    }

    fn remove_interface(&mut self, context: &mut PluginContext) {
        if let Some(interface) = self.interface.take() {
            interface.remove(context.user_interfaces.first_mut());
        }
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        if let Some(folder) = self.watch.poll(&self.files.folder()) {
            self.files.set_folder(&folder);
            self.load(context.resource_manager);
            self.remove_interface(context);
        }
        let mut scenes = context
            .scenes
            .pair_iter_mut()
            .filter(|(_, scene)| *scene.enabled);
        let carrier = scenes.find_map(|(handle, scene)| {
            let mut nodes = scene.graph.pair_iter_mut();
            nodes.find_map(|(node, it)| {
                Some((
                    handle,
                    node,
                    it.try_get_script_mut::<Carrier>()?.belongings.take()?,
                ))
            })
        });
        drop(scenes);
        let Some((scene, carrier, mut own)) = carrier else {
            self.input.clear();
            self.remove_interface(context);
            return Ok(());
        };
        let mut interface = self.interface.take().unwrap_or_else(|| {
            let has_lists = own
                .data
                .items
                .iter()
                .any(|item| item.kept_in() != KeptIn::Bag);
            Interface::new(
                &self.files.folder(),
                has_lists,
                &*self.options.messages,
                context,
            )
        });
        let (graph, ui) = (
            &mut context.scenes[scene].graph,
            context.user_interfaces.first_mut(),
        );
        let nearest = nearest(graph, carrier);
        if std::mem::replace(&mut self.near, nearest) != nearest
            && self.state.window.is_some_and(|it| it != Window::Inventory)
        {
            (self.state.window, self.state.interaction.hold) = (None, None);
        }
        let mut outcome = Ok(());
        let near = match graph.try_get_node_mut(nearest) {
            Ok(node) if node.has_script::<Chest>() => {
                node.try_get_script_mut::<Chest>().map(|chest| {
                    chest.contents.resize(*chest.cells as usize);
                    chest.contents.apply_renames(&own.data);
                    Near::Chest(chest)
                })
            }
            node => node
                .ok()
                .and_then(|node| node.try_get_script_mut::<Merchant>())
                .and_then(|merchant| {
                    outcome = merchant.follow_pool(&own.data).map_err(GameError::user);
                    merchant.shop.as_mut().map(Near::Shop)
                }),
        };
        let (time, screen) = (
            Duration::from_secs_f32(context.elapsed_time),
            ui.screen_size(),
        );
        let mut host = SceneHost {
            own: &mut own,
            near: near.unwrap_or(Near::Nothing),
            state: &mut self.state,
            options: &self.options,
            time,
            screen,
        };
        if let Some(why) = host.own.refusal.take() {
            host.refuse(why.worded(host.messages()));
        }
        host.state.interaction.tick();
        interface.offer(Event::Refresh, ui, &mut host);
        // The toolkit acts on a press only after this update, so what follows a press waits for the next.
        while let Some(event) = self.input.pop_front() {
            interface.handle(&event, ui, &mut host);
            if matches!(
                event,
                OsEvent::KeyboardInput { .. } | OsEvent::MouseInput { .. }
            ) {
                break;
            }
        }
        interface.show(ui, &mut host);
        let (window, interaction) = (host.window_mode(), &self.state.interaction);
        (own.window, own.uses_pointer) = (
            window,
            window.is_some() || interaction.hold.is_some() || interaction.hover != Target::World,
        );
        if let Some(script) = graph[carrier].try_get_script_mut::<Carrier>() {
            script.belongings = Some(own);
        }
        self.interface = Some(interface);
        outcome
    }
}

/// The nearest merchant or chest that has the carrier within its range.
fn nearest(graph: &Graph, carrier: Handle<Node>) -> Handle<Node> {
    let in_range = graph
        .pair_iter()
        .filter(|(_, node)| node.is_globally_enabled())
        .filter_map(|(handle, node)| {
            let range = (node.try_get_script().map(|it: &Merchant| *it.range))
                .or(node.try_get_script().map(|it: &Chest| *it.range))?;
            let distance = (node.global_position() - graph[carrier].global_position()).norm();
            (distance <= range).then_some((distance, handle))
        });
    in_range
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(Handle::NONE, |(_, handle)| handle)
}

impl Plugin for InventoryPlugin {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        let scripts = &context.serialization_context.script_constructors;
        scripts
            .add::<Carrier>("Carrier")
            .add::<Merchant>("Merchant")
            .add::<Pickup>("Pickup")
            .add::<Chest>("Chest");
        widgets::register(context.widget_constructors);
        theme::register(context.resource_manager, &[]);
        self.inner.files.register(context.resource_manager);
        self.inner.load(context.resource_manager);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        theme::register_property_editors(&editors);
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        if context.user_interfaces.iter().next().is_none() {
            context.user_interfaces.add(UserInterface::new(DESIGN_SIZE));
        }
        self.inner.update(context)
    }

    fn on_os_event(&mut self, event: &WinitEvent<()>, _: PluginContext) -> GameResult {
        match event {
            WinitEvent::WindowEvent {
                event: WindowEvent::Focused(false),
                ..
            } => self.inner.state.interaction.hold = None,
            WinitEvent::WindowEvent { event, .. } => {
                self.inner.input.extend(translate_event(event))
            }
            _ => {}
        }
        Ok(())
    }
}

impl fmt::Debug for InventoryPlugin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("InventoryPlugin")
    }
}
