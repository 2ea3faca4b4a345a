//! What happened in the game, and the sound that each thing makes.

use overburden_data::{CreatureId, Goods, MaterialId, StructureWindow, TriggerId};
use overburden_inventory as inventory;
use overburden_inventory::{ItemId, Receipt, Stack};
use overburden_sand::{Block, Point};

use super::Refusal;

/// [`Event::sound`], [`Event::notice`] and [`Event::floater`] say how to present one.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Inventory(inventory::Event),
    /// Something tried during a tick could not be done. A command returns its refusal instead.
    Refused(Refusal),
    PickedUp {
        stack: Stack,
        at: Point,
    },
    Dropped(Stack),
    /// The bag had no room for something of the player's, which now lies at their feet.
    SetAside(Stack),
    /// Something was built that would sell what a chest of this kind holds, so that is locked now.
    ChestLocked(ItemId),
    Earned {
        gold: u32,
        at: Point,
    },
    /// A tool that the player had lost lies again where it was first found.
    LostToolReturned(ItemId),
    /// The grains of the material with this name have left the world until the data has it again.
    MaterialRemoved(String),

    ShopOpened,
    /// The shop closed, by command or because the player is no longer beside the merchant.
    ShopClosed,
    Restocked,
    Traded(Receipt),

    Jumped,
    Landed,
    Stepped,
    Splashed,
    /// The player is somewhere else, and the camera should not travel there.
    Teleported,

    /// One stroke of a tool found something to dig. `hard` is set for anything harder than ground.
    Dug {
        material: MaterialId,
        hard: bool,
        at: Point,
    },
    Grabbed,
    Poured,
    Pocketed,
    /// The player wants to see the list of what the brush can paint.
    BrushListWanted,
    BrushSet(MaterialId),

    Built {
        item: ItemId,
        at: Point,
    },
    Removed {
        at: Point,
    },
    Turned,
    Undone,
    Redone,
    /// An undo or a redo has changed structures this many blocks away. `item` is one of them.
    EditedFarAway {
        is_undo: bool,
        item: ItemId,
        blocks: u32,
    },
    /// This many structures were copied.
    Copied(u32),
    /// This many structures were placed, turned or set.
    Pasted(u32),

    /// The player wants to see the window of the structure whose top left block this is.
    Clicked {
        window: StructureWindow,
        block: Block,
    },
    RecipeChosen,
    SieveSet,
    /// The player has gone from one waystone to another. `Teleported` comes too.
    Travelled,
    /// A bin has sold something, or a bucket has bought it.
    Shipped {
        gold: u32,
        at: Point,
    },
    /// This many items went from the bag into the chests in reach.
    Stacked(u32),
    /// The player put items into a structure or a bucket.
    Fed,
    Crafted {
        item: ItemId,
        count: u32,
        at: Point,
    },

    Filled {
        level: u32,
        count: u32,
        at: Point,
    },
    /// A bucket is full, and waits for an earlier level.
    FilledEarly {
        first: u32,
    },
    Rejected {
        material: MaterialId,
        wants: Goods,
        at: Point,
    },
    /// A bucket that is for no one level has thrown out grains that it has no room for.
    Unwanted {
        material: MaterialId,
        at: Point,
    },
    /// A bucket has thrown out grains of a kind that it buys, since the factory has not made so many.
    NotBought {
        material: MaterialId,
        at: Point,
    },
    /// A bucket has thrown grains out, since they were less pure than this.
    Impure {
        percent: u32,
        at: Point,
    },
    LevelDone(u32),
    /// An order was filled. `number` counts from 1, and `gold` is its pay.
    OrderDone {
        number: u32,
        gold: u32,
    },
    Won,

    Swung,
    Hit {
        damage: u32,
        at: Point,
    },
    Killed {
        creature: CreatureId,
        at: Point,
    },
    Hurt {
        damage: u32,
        at: Point,
    },
    Died,
    Healed {
        amount: u32,
        at: Point,
    },
    Boosted(ItemId),
    BoostEnded(ItemId),
    BagEnlarged,
    Threw,
    Blasted {
        at: Point,
    },
    Shot {
        at: Point,
    },

    /// A flag that was clear is set.
    FlagSet(String),
    /// The text of a `Say`, as the data writes it.
    Said(String),
    /// The sound of a `Play`.
    Sounded {
        name: String,
        at: Point,
    },
    /// A person or a merchant has said a line.
    Talked,
    TalkEnded,
    /// This trigger was passed over, because triggers kept setting each other off.
    LoopStopped(TriggerId),
}

impl Event {
    /// The name of its file in the data's `sound` folder. Some events come many times a second,
    /// so whoever plays them should not start one sound twice in quick succession.
    pub fn sound(&self) -> Option<&str> {
        use inventory::Event as Bag;
        Some(match self {
            Self::Inventory(Bag::Selected(_)) | Self::RecipeChosen | Self::SieveSet => "select",
            Self::Inventory(Bag::SlotArranged(_) | Bag::Moved(_) | Bag::Transferred)
            | Self::Fed => "put",
            Self::Inventory(Bag::Wore(_) | Bag::TookOff(_)) | Self::BagEnlarged => "wear",
            Self::Inventory(Bag::Locked { .. }) | Self::ChestLocked(_) => "lock",
            Self::Inventory(Bag::Sorted) => "sort",
            Self::Refused(refusal) if !refusal.is_obvious() => "refuse",
            Self::PickedUp { .. } => "pickup",
            Self::Dropped(_) | Self::SetAside(_) => "drop",
            Self::Earned { .. } => "coin",
            Self::Traded(Receipt {
                is_purchase: true, ..
            }) => "buy",
            Self::Traded(Receipt {
                is_purchase: false, ..
            }) => "sell",
            Self::Jumped => "jump",
            Self::Landed => "land",
            Self::Stepped => "step",
            Self::Splashed => "splash",
            Self::Dug { hard: false, .. } => "dig",
            Self::Dug { hard: true, .. } => "mine",
            Self::Grabbed => "grab",
            Self::Poured => "pour",
            Self::BrushSet(_) => "select",
            Self::Built { .. } | Self::Redone | Self::Pasted(_) => "build",
            Self::Copied(_) => "copy",
            Self::Shipped { .. } => "ship",
            Self::Removed { .. } | Self::Undone => "remove",
            Self::Turned => "turn",
            Self::Crafted { .. } => "craft",
            Self::Filled { .. } => "fill",
            Self::LevelDone(_) | Self::OrderDone { .. } => "level",
            Self::Travelled => "warp",
            Self::Won => "win",
            Self::Swung => "swing",
            Self::Hit { .. } => "hit",
            Self::Hurt { .. } => "hurt",
            Self::Died | Self::Killed { .. } => "die",
            Self::Healed { .. } | Self::Boosted(_) => "drink",
            Self::Threw | Self::Shot { .. } => "throw",
            Self::Sounded { name, .. } => name,
            Self::Inventory(Bag::WornOut(_)) => "remove",
            Self::Inventory(Bag::Repaired) => "craft",
            Self::Blasted { .. } => "blast",
            _ => return None,
        })
    }

    /// Where in the world it happened, if that can be away from the player.
    pub fn place(&self) -> Option<Point> {
        match *self {
            Self::Crafted { at, .. }
            | Self::Filled { at, .. }
            | Self::Rejected { at, .. }
            | Self::Unwanted { at, .. }
            | Self::NotBought { at, .. }
            | Self::Impure { at, .. }
            | Self::Shipped { at, .. }
            | Self::Hit { at, .. }
            | Self::Killed { at, .. }
            | Self::Shot { at }
            | Self::Sounded { at, .. }
            | Self::Blasted { at } => Some(at),
            _ => None,
        }
    }
}
