//! What can be asked of a game between ticks.

use serde::{Deserialize, Serialize};

use super::{Block, Game, Refusal};
use crate::{
    data::{ItemId, MaterialId, QualityId, RecipeId},
    inventory,
    scene::{Area, Point},
    trade::Trade,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Command {
    /// What it drops is put into the world.
    Inventory(inventory::Command),
    /// With the merchant who is in range.
    OpenShop,
    CloseShop,
    Trade(Trade),

    /// Turns round the structure that is about to be placed.
    Turn,
    /// Equips the structure at a point.
    Pick(Point),
    Undo,
    Redo,

    /// `None` lets the machine choose among its automatic recipes.
    ChooseRecipe {
        machine: Block,
        recipe: Option<RecipeId>,
    },
    /// Moves the inputs of one more batch from the bag into a machine.
    LoadMachine(Block),
    /// Takes back all that a machine holds.
    EmptyMachine(Block),

    /// The way out for a player who has dug too deep.
    ReturnToStart,

    /// As if picked up. What does not fit is not given.
    Give {
        item: ItemId,
        count: u32,
        quality: Option<QualityId>,
    },
    SetGold(u32),
    Unlock(ItemId),
    UnlockAll,
    /// Draws every merchant's stock afresh.
    Restock,
    /// Puts the player at the scene node of this name.
    Goto(String),
    /// Overwrites an area, given from the player's centre. `air` clears it.
    Fill {
        material: MaterialId,
        area: Area,
    },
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

impl Game {
    /// Carries out a command whole, or refuses it and changes nothing.
    pub fn apply(&mut self, command: impl Into<Command>) -> Result<(), Refusal> {
        let since = self.events.len();
        match command.into() {
            Command::Inventory(command) => self.arrange(command)?,
            Command::OpenShop => self.open_shop()?,
            Command::CloseShop => self.close_shop(),
            Command::Trade(trade) => self.trade(trade)?,
            Command::Turn => self.turn()?,
            Command::Pick(point) => self.pick(point)?,
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::ChooseRecipe { machine, recipe } => self.choose_recipe(machine, recipe)?,
            Command::LoadMachine(machine) => self.load_machine(machine)?,
            Command::EmptyMachine(machine) => self.empty_machine(machine)?,
            Command::ReturnToStart => self.go_to_start(),
            Command::Give {
                item,
                count,
                quality,
            } => self.give(&item, count, quality)?,
            Command::SetGold(gold) => self.set_gold(gold),
            Command::Unlock(item) => self.unlock_by_hand(&item)?,
            Command::UnlockAll => self.inventory.unlock_all(&self.data),
            Command::Restock => self.restock(),
            Command::Goto(name) => self.goto(&name)?,
            Command::Fill { material, area } => self.fill(&material, area)?,
        }
        self.conclude(since);
        Ok(())
    }
}
