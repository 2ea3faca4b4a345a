//! The game's own script. It reads the inventory from the `Carrier` on the same node.

use fyrox::{
    core::{algebra::Vector3, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    keyboard::KeyCode,
    plugin::error::GameResult,
    script::{ScriptContext, ScriptTrait},
};
use overburden_inventory_fyrox::Carrier;

use super::room::{HALF_HEIGHT, HALF_WIDTH};

/// The fields that this game adds to an item.
#[derive(Debug, PartialEq, serde::Deserialize, schemars::JsonSchema)]
pub struct Food {
    /// How much hunger it takes away.
    #[serde(default)]
    feeds: u32,
}

/// Walks with W, A, S and D, grows hungry, and eats what is in its hand with E.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "3b0f5a1e-6c2d-4f7a-9e48-1d5c7a90b2e3")]
pub struct Hero {
    pub hunger: f32,
}

impl ScriptTrait for Hero {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let (node, keys) = (
            &mut context.scene.graph[context.handle],
            context.input_state,
        );
        // The hero stands still while a window has the keys, and until the RON files are loaded.
        let carrier = node
            .try_get_script_mut::<Carrier>()
            .filter(|it| it.window().is_none());
        let Some((inventory, items)) = carrier.and_then(Carrier::inventory_mut) else {
            return Ok(());
        };

        self.hunger = (self.hunger + context.dt).min(100.0);
        if keys.is_key_pressed(KeyCode::KeyE)
            && let Some(food) = inventory
                .equipped_item(items)
                .and_then(|it| it.own.get::<Food>())
            && food.feeds > 0
            && inventory.use_up_equipped(items).is_some()
        {
            self.hunger = (self.hunger - food.feeds as f32).max(0.0);
        }

        let speed = 3.0 * (1.0 + inventory.stats(items).get("haste") as f32 / 100.0);
        let held = |key| f32::from(u8::from(keys.is_key_down(key)));
        // A 2D camera shows +x to the left.
        let way = Vector3::new(
            held(KeyCode::KeyA) - held(KeyCode::KeyD),
            held(KeyCode::KeyW) - held(KeyCode::KeyS),
            0.0,
        );
        let to = **node.local_transform().position() + way.cap_magnitude(1.0) * speed * context.dt;
        let inside = Vector3::new(HALF_WIDTH - 1, HALF_HEIGHT - 1, 0).cast::<f32>();
        node.set_position(to.inf(&inside).sup(&-inside));
        Ok(())
    }
}
