//! Whoever has the inventory: the player.

use std::sync::Arc;

use fyrox::{
    asset::Resource,
    core::{
        algebra::Vector3, log::Log, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::{GameError, GameResult},
    resource::model::{ModelResource, ModelResourceExtension},
    scene::{
        Scene,
        base::BaseBuilder,
        dim2::rectangle::{Rectangle, RectangleBuilder},
    },
    script::{ScriptContext, ScriptTrait},
};
use overburden_inventory::{Event, Inventory, ItemData, Loadout, Refusal, Stack};

use super::{Pickup, warn_of_unknown};
use crate::{
    resources::{DataFile, DataFileField},
    screens::WindowMode,
    theme::{Icons, Look},
};

/// The side of a dropped item that has no prefab.
const DROPPED_SIZE: f32 = 0.5;

/// Has an inventory, and collects the [`Pickup`]s that it comes near. The first one in a scene gets the hotbar and the windows.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "7e1f6c30-94ab-4d0e-8a52-6b3c9d1e0001")]
#[visit(optional)]
pub struct Carrier {
    /// The items of the game: items.ron, which also has those of all other item files.
    pub items: InheritableVariable<Option<Resource<DataFile>>>,
    /// The hotbar and the starting kit: hotbar.ron, or another whose name starts with "hotbar". With none, it starts with five empty slots.
    pub hotbar: InheritableVariable<Option<Resource<DataFile>>>,
    /// Pickups this near are collected.
    pub pickup_radius: InheritableVariable<f32>,
    /// The prefab of what is dropped. With none, that is a 2D rectangle with the item's icon.
    pub dropped_item: InheritableVariable<Option<ModelResource>>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) belongings: Option<Belongings>,
    /// A saved inventory that waits for the next update.
    #[visit(skip)]
    #[reflect(hidden)]
    restored: Option<Inventory>,
}

/// What a carrier has once its files are loaded.
#[derive(Clone, Debug)]
pub(crate) struct Belongings {
    pub data: Arc<ItemData>,
    pub loadout: Arc<Loadout>,
    pub icons: Arc<Icons>,
    pub inventory: Inventory,
    /// What has left the inventory, and is not yet in the scene.
    pub dropped: Vec<Stack>,
    /// Why a pickup was left, until the player has been told.
    pub refusal: Option<Refusal>,
    pub window: Option<WindowMode>,
    pub uses_pointer: bool,
    events: Vec<Event>,
}

impl Carrier {
    /// A carrier with these files.
    pub fn new(items: Resource<DataFile>, hotbar: Resource<DataFile>) -> Self {
        Self {
            items: Some(items).into(),
            hotbar: Some(hotbar).into(),
            ..Self::default()
        }
    }

    /// What it has, with the definitions that the inventory's methods take. `None` until its files are loaded.
    pub fn inventory(&self) -> Option<(&Inventory, &ItemData)> {
        self.belongings
            .as_ref()
            .map(|it| (&it.inventory, &*it.data))
    }

    /// The same, to change.
    pub fn inventory_mut(&mut self) -> Option<(&mut Inventory, &ItemData)> {
        self.belongings
            .as_mut()
            .map(|it| (&mut it.inventory, &*it.data))
    }

    /// Gives it a saved inventory at its next update, fitted to the files as they are then. It can be
    /// called before they are loaded.
    pub fn restore(&mut self, saved: Inventory) {
        self.restored = Some(saved);
    }

    /// What happened to the inventory in the last tick. A script that looks once a tick sees each event once.
    pub fn events(&self) -> &[Event] {
        self.belongings.as_ref().map_or(&[], |it| &it.events)
    }

    /// `None` while no window is open. The game should stand still for a modal one.
    pub fn window(&self) -> Option<WindowMode> {
        self.belongings.as_ref()?.window
    }

    /// Whether a click now is the interface's, and so not for the game.
    pub fn uses_pointer(&self) -> bool {
        self.belongings.as_ref().is_some_and(|it| it.uses_pointer)
    }

    /// Gives the inventory what the resources hold, whenever that is something new.
    fn follow_files(&mut self) -> GameResult {
        let (data, loadout) = (
            self.items.items().map_err(GameError::user)?,
            self.hotbar.loadout().map_err(GameError::user)?,
        );
        let (Some(data), loadout) = (data, loadout.unwrap_or_default()) else {
            return Ok(());
        };
        match &mut self.belongings {
            Some(old) if Arc::ptr_eq(&old.data, &data) && old.loadout == loadout => {}
            Some(old) => {
                old.inventory.reload(Some(&old.data), &data, &loadout);
                old.dropped.extend(old.inventory.take_overflow(&data));
                (old.data, old.loadout, old.icons) = (data, loadout, Arc::default());
            }
            None => {
                let inventory = Inventory::new(&data, &loadout);
                self.belongings = Some(Belongings {
                    data,
                    loadout,
                    icons: Arc::default(),
                    inventory,
                    dropped: Vec::new(),
                    refusal: None,
                    window: None,
                    uses_pointer: false,
                    events: Vec::new(),
                });
            }
        }
        if let Some(own) = &mut self.belongings
            && let Some(saved) = self.restored.take()
        {
            own.inventory = saved;
            own.inventory.reload(None, &own.data, &own.loadout);
            own.dropped.extend(own.inventory.take_overflow(&own.data));
        }
        Ok(())
    }
}

impl Belongings {
    /// Shows each pickup's icon, and collects those that are near. What does not fit stays.
    fn collect(&mut self, scene: &mut Scene, at: Vector3<f32>, radius: f32) {
        let mut emptied = Vec::new();
        for (handle, node) in scene
            .graph
            .pair_iter_mut()
            .filter(|(_, node)| node.is_globally_enabled())
        {
            let is_near = (node.global_position() - at).norm() <= radius;
            let Some(pickup) = node.try_get_script_mut::<Pickup>() else {
                continue;
            };
            let (stack, has_its_place) = (
                pickup.stack(&self.data),
                std::mem::replace(&mut pickup.has_its_place, true),
            );
            if !has_its_place && self.data.item(&stack.item).is_none() {
                warn_of_unknown(
                    "a Pickup names the item",
                    stack.item.as_str(),
                    self.data.items.iter().map(|it| it.id.as_str()),
                );
            }
            if is_near && has_its_place && self.data.item(&stack.item).is_some() && !pickup.waits {
                let left = self.inventory.collect(&self.data, stack.clone());
                self.refusal = left
                    .as_ref()
                    .map(|left| self.inventory.no_room_for(&self.data, left))
                    .or(self.refusal.take());
                match left {
                    Some(left) => *pickup.count = left.count,
                    None => emptied.push(handle),
                }
            }
            pickup.waits &= is_near || !has_its_place;
            if let Some(sprite) = node.cast_mut::<Rectangle>() {
                sprite
                    .material_mut()
                    .set_value_silent(self.icons.material(&self.data, Look::Icon(stack.item)));
            }
        }
        emptied
            .into_iter()
            .for_each(|node| scene.graph.remove_node(node));
    }
}

fn lay_down(stack: Stack, prefab: Option<&ModelResource>, at: Vector3<f32>, scene: &mut Scene) {
    let node = prefab.map(|it| it.instantiate(scene)).unwrap_or_else(|| {
        let node = RectangleBuilder::new(BaseBuilder::new()).build(&mut scene.graph);
        scene.graph[node].set_uniform_scale(DROPPED_SIZE);
        node.to_base()
    });
    let pickup = Pickup {
        quality: stack.quality.to_string().into(),
        waits: true,
        ..Pickup::new(stack.item.as_str(), stack.count)
    };
    scene.graph[node].set_position(at);
    match scene.graph[node].try_get_script_mut() {
        Some(own) => *own = pickup,
        None => scene.graph[node].add_script(pickup),
    }
}

impl Default for Carrier {
    fn default() -> Self {
        Self {
            items: Default::default(),
            hotbar: Default::default(),
            pickup_radius: 0.75.into(),
            dropped_item: Default::default(),
            belongings: None,
            restored: None,
        }
    }
}

impl ScriptTrait for Carrier {
    fn on_start(&mut self, _: &mut ScriptContext) -> GameResult {
        if self.items.is_none() {
            Log::err("a Carrier's Items field is empty: set it to items.ron");
        }
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        self.follow_files()?;
        if let Some(own) = &mut self.belongings {
            let at = context.scene.graph[context.handle].global_position();
            own.collect(context.scene, at, *self.pickup_radius);
            for stack in own.dropped.drain(..) {
                lay_down(stack, self.dropped_item.as_ref(), at, context.scene);
            }
            own.events = own.inventory.take_events();
        }
        Ok(())
    }
}

#[test]
fn a_restored_inventory_keeps_its_slots_and_bag_even_before_the_files_are_loaded() {
    use overburden_inventory::InventoryFiles;
    use overburden_loader::{DataFolder, Memory};

    let hotbar =
        "(layout: [None, None, None, None, None, None, None], bag: (columns: 6, rows: 3), gold: 9)";
    let folder = Memory::new([("items.ron", "[]"), ("hotbar.ron", hotbar)]);
    let files = InventoryFiles::load(&DataFolder::new(folder)).unwrap();
    let file = |kind: overburden_loader::schema::Kind| {
        Resource::new_embedded(DataFile::new(Some(&kind), kind.main_file(), &files))
    };
    let carrier = || {
        Carrier::new(
            file(overburden_inventory::Item::kind()),
            file(Loadout::kind()),
        )
    };
    let mut first = carrier();
    first.follow_files().unwrap();
    let mut saved = serde_json::to_value(first.inventory().unwrap().0).unwrap();
    saved["gold"] = 77.into();

    let mut second = carrier();
    second.restore(serde_json::from_value(saved).unwrap());
    second.follow_files().unwrap();
    let (inventory, items) = second.inventory().unwrap();
    assert_eq!(
        (
            inventory.gold(),
            inventory.slots(items).count(),
            inventory.bag().len()
        ),
        (77, 7, 18)
    );
}
