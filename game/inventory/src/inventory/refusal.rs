//! Why the inventory said no.

/// A refused command has changed nothing. The strings are item names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The hotbar is not that long.
    NoSuchSlot,
    /// The grid is not that large.
    NoSuchCell,
    /// The slot or the cell holds nothing.
    Empty,
    /// Nothing is being placed.
    NotPlacing,
    /// The tool has not been collected.
    NotCollected(String),
    /// It has not been unlocked.
    NotUnlocked(String),
    /// The data has lost the item. Its stack is kept until it comes back.
    Placeholder(String),
    /// No item has this id.
    UnknownItem(String),
    /// It is neither a tool nor an unlock.
    NotListed(String),
    /// Its category is not kept in the unlocks.
    NotUnlockable(String),
    /// The stack is locked.
    Locked(String),
    /// No hotbar slot is empty.
    HotbarFull,
    /// The bag has no room for it.
    BagFull(String),
    /// The bag can have no more rows.
    BagAtLimit,
    /// The player has that tool or unlock already.
    AlreadyOwned(String),
    /// The cell holds something else.
    Occupied,
    /// The other container cannot take it.
    NoRoomThere(String),
    /// All that could move is locked or on the hotbar.
    NothingToMove,
    /// The purse has too little.
    NotEnoughGold {
        /// How much more it would take.
        short: u32,
    },
    /// The bag has too few of an item that can be spent.
    Lacks {
        /// The item's name.
        name: String,
        /// How many more it would take.
        short: u32,
        /// The bag has enough, but some are locked or not plain.
        is_kept_back: bool,
    },
    /// It does nothing until it is repaired.
    WornOut(String),
    /// No gear has any wear.
    NothingToRepair,
    /// It is not worn gear.
    NotWearable(String),
    /// It does not fit that worn slot.
    WrongSlot {
        /// The item's name.
        name: String,
        /// The name of a slot that it fits.
        belongs: String,
    },
}

impl Refusal {
    /// Whether the player can already see why nothing happened, so that a message would be noise.
    pub fn is_obvious(&self) -> bool {
        matches!(
            self,
            Self::NoSuchSlot | Self::NoSuchCell | Self::Empty | Self::NotPlacing
        )
    }
}
