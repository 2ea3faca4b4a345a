//! What can be asked of a game between ticks.

use overburden_data::{CreatureId, MaterialId, RecipeId};
use overburden_inventory as inventory;
use overburden_inventory::{ItemId, ModifierId, QualityId, Trade};
use overburden_sand::{Area, Block, Point};

use super::CopyMode;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A change to the inventory. Whatever that drops is put into the world.
    Inventory(inventory::Command),
    /// Uses whatever is nearest: a merchant, a person, or a node with a `Use` trigger.
    Interact,
    /// Gives one of the replies that the dialogue offers, counted from 0.
    Reply(usize),
    EndTalk,
    /// Makes up to this many batches of a recipe that has no machine.
    Make {
        recipe: RecipeId,
        batches: u32,
    },
    /// Opens the shop of the merchant who is in range, without a word from him.
    OpenShop,
    /// Opens it again after a look at something else, with the stock as it was.
    ResumeShop,
    CloseShop,
    Trade(Trade),

    /// Turns round the structure or the copy that is about to be placed. With neither in the hand, it
    /// turns the structure under the cursor.
    Turn,
    /// Equips the structure at a point. With a brush in the hand, it also takes up a material.
    Pick(Point),
    /// Sets what a brush paints.
    SetBrush(MaterialId),
    Undo,
    Redo,
    /// Switches the mouse buttons to copying or pasting. `None` switches them back.
    SetCopyMode(Option<CopyMode>),

    /// `None` lets the machine choose among its automatic recipes.
    ChooseRecipe {
        machine: Block,
        recipe: Option<RecipeId>,
    },
    /// Sets what a sieve lets through, or a sensor looks for. With `None` a sieve is only a belt, and a
    /// sensor sees anything.
    ChooseMaterial {
        sieve: Block,
        material: Option<MaterialId>,
    },
    /// Sets what a filter lets through. With `None` it is only a belt.
    ChooseItem {
        filter: Block,
        item: Option<ItemId>,
    },
    /// Sets whether a gate shuts when its sensor sees something, and is otherwise open.
    SetGate {
        gate: Block,
        is_reversed: bool,
    },
    /// Moves the inputs of one more batch from the bag into a machine.
    LoadMachine(Block),
    /// Takes back all that a machine holds.
    EmptyMachine(Block),

    /// A gesture in the bag, or between the bag and the chest or machine at a block.
    Transfer {
        other: Option<Block>,
        transfer: inventory::Transfer,
    },
    /// Stores, in every chest in reach, the items that it already has some of.
    StackToChests,
    RenameChest(Block, String),
    /// Removes the structure at a block, and gives it back with all that it holds.
    TakeDown(Block),
    /// Drinks the potion that best fits the player's wounds.
    Drink,

    /// Puts the player back at the start, which is the way out of a pit that is too deep.
    ReturnToStart,
    /// Goes from a waystone in reach to the one whose top left block this is.
    Travel(Block),

    /// Gives items as if they were picked up. What does not fit is not given.
    Give {
        item: ItemId,
        count: u32,
        quality: Option<QualityId>,
        modifiers: Vec<ModifierId>,
    },
    SetGold(u32),
    Unlock(ItemId),
    /// Unlocks every structure, until `TakeBackUnlocks`.
    UnlockAll,
    /// Locks again those that `UnlockAll` gave and the player has not earned since.
    TakeBackUnlocks,
    /// Draws every merchant's stock afresh.
    Restock,
    /// Puts the player at the scene node of this name.
    Goto(String),
    /// Overwrites an area, given from the player's centre. `air` clears it.
    Fill {
        material: MaterialId,
        area: Area,
    },
    /// Makes a creature beside the player. Once it is killed, it does not come back.
    Spawn(CreatureId),
    /// Opens a level, by counting those before it as done, with their unlocks. One past the last is allowed.
    Level(u32),
}

impl From<inventory::Command> for Command {
    fn from(command: inventory::Command) -> Self {
        Self::Inventory(command)
    }
}

impl From<Trade> for Command {
    fn from(trade: Trade) -> Self {
        Self::Trade(trade)
    }
}
