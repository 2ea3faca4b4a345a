//! What the screens need from the game that shows them.

use std::{borrow::Cow, time::Duration};

use fyrox::core::algebra::Vector2;
use fyrox_ui::message::KeyboardModifiers;
use overburden_inventory::{
    BagIndex, Container, Cost, Inventory, Item, ItemData, Loadout, Messages, ModifierId, Shop,
    SlotIndex, Stack, Stat, StockIndex,
};

use crate::{
    interaction::{Interaction, ItemCommand, Target},
    theme::Icons,
};

/// What the open window leaves to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowMode {
    /// The hotbar still works, as beside the inventory.
    Open,
    /// The hotbar waits, as behind a shop.
    Modal,
}

/// The choices that a settings menu may offer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Preferences {
    /// A click on a hotbar slot selects it, and only a drag lifts it.
    pub click_selects: bool,
    /// The wheel goes the other way along the hotbar.
    pub reverse_wheel: bool,
}

/// Something that the inventory offers to make.
#[derive(Clone, Debug, PartialEq)]
pub struct Craftable {
    /// Its recipe's id.
    pub id: String,
    /// What one batch uses up.
    pub costs: Vec<Cost>,
    /// What one batch gives.
    pub products: Vec<Stack>,
    /// Why it cannot be made yet, in the player's language.
    pub lock: Option<String>,
}

/// The game behind the screens. `InventoryPlugin` has one for its scripts. Implement it to show the
/// screens over rules, input or an interface of your own.
pub trait Host {
    /// The definitions.
    fn data(&self) -> &ItemData;
    /// What the player has.
    fn inventory(&self) -> &Inventory;
    /// It has the hotbar's sizes.
    fn loadout(&self) -> &Loadout;
    /// The shop whose window is open.
    fn shop(&self) -> Option<&Shop>;
    /// The cells of the container whose window is open.
    fn container(&self) -> Option<Cow<'_, Container>>;
    /// The name that the player has given that container, and the title for one that has none.
    fn container_names(&self) -> (&str, String);
    /// The time that has been played.
    fn time(&self) -> Duration;
    /// Carries a command out, and returns true, or else makes its [`refusal`](Self::refusal) known.
    fn command(&mut self, command: ItemCommand) -> bool;
    /// Why the last command was refused, for as long as the open window should say so.
    fn refusal(&self) -> Option<&str>;

    /// What the player is pointing at and holding.
    fn interaction(&self) -> &Interaction;
    /// The same, to change.
    fn interaction_mut(&mut self) -> &mut Interaction;
    /// Whether Shift and Ctrl are down.
    fn modifiers(&self) -> KeyboardModifiers;
    /// `None` while no window is open.
    fn window_mode(&self) -> Option<WindowMode>;
    /// Has the open window closed, once the event has been handled.
    fn close_window(&mut self);
    /// The size of the screen in pixels, and how many of those a unit of the HUD takes.
    fn screen(&self) -> (Vector2<f32>, f32);

    /// The textures of the data's pictures.
    fn icons(&self) -> &Icons;
    /// The player's language.
    fn messages(&self) -> &dyn Messages;
    /// A message whose variables name keys, as [`Action::NAMED`](crate::interaction::Action::NAMED) lists them.
    fn with_key_names(&self, message: &str) -> String;
    /// The name of the key that selects the hotbar slot in a column.
    fn slot_key(&self, slot: usize) -> String;

    /// The player's choices.
    fn preferences(&self) -> Preferences {
        Preferences::default()
    }

    /// The screens name these: `hold`, `put`, `select`, `open` and `close`.
    fn play_sound(&mut self, _name: &'static str) {}

    /// A text field now has the keyboard. If a key opened it, that key's letter is not wanted.
    fn begin_typing(&mut self, _by_key: bool) {}

    /// Whether something of the game's own has the keyboard, such as a console.
    fn is_typing_elsewhere(&self) -> bool {
        false
    }

    /// Short statements of what an item with these affixes does, such as "Heals 40".
    fn facts(&self, _item: &Item, _affixes: &[ModifierId]) -> Vec<String> {
        Vec::new()
    }

    /// What can be made by hand, whether or not the player has the costs.
    fn craftables(&self) -> Vec<Craftable> {
        let data = self.data();
        let each = data.hand_recipes.iter().map(|it| Craftable {
            id: it.id.to_string(),
            costs: it.inputs.clone(),
            products: vec![Stack::plain(data, it.output.clone(), it.count)],
            lock: None,
        });
        each.collect()
    }

    /// What the inventory shows for a stat, and how much of that is a bonus.
    fn stat_total(&self, stat: &Stat) -> (i64, i32) {
        let bonus = self.inventory().stats(self.data()).get(stat.id.as_str());
        (bonus.into(), bonus)
    }

    /// What the player should know about the open container.
    fn container_note(&self) -> String {
        String::new()
    }

    /// Whether the inventory lists a tool or an unlock.
    fn lists(&self, _item: &Item) -> bool {
        true
    }

    /// Whether the shop should ask before it takes the stack in this cell.
    fn is_precious(&self, _cell: BagIndex) -> bool {
        false
    }

    /// What a slot, an entry or a cell shows. A tool or an unlock is a stack of one.
    fn item_at(&self, target: &Target) -> Option<Stack> {
        let (data, inventory) = (self.data(), self.inventory());
        match target {
            &Target::Slot(slot) => {
                let shown = inventory.slot(data, SlotIndex::new(slot)?)?;
                let listed = || Stack::new(shown.item.clone(), 1, shown.quality.clone());
                Some(
                    shown
                        .stack
                        .map_or_else(listed, |it| it.with_count(shown.count)),
                )
            }
            Target::Entry(item) => Some(Stack::plain(data, data.item(item)?.id.clone(), 1)),
            &Target::Bag(cell) => inventory.stack(BagIndex::new(cell)?).cloned(),
            Target::Worn(slot) => inventory.worn(slot).cloned(),
            &Target::Stock(cell) => Some(self.shop()?.ware(StockIndex::new(cell)?)?.stack.clone()),
            &Target::Stored(cell) => self.container()?.cells().get(cell)?.clone(),
            _ => None,
        }
    }
}
