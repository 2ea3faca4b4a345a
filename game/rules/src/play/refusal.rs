//! Why the game said no. `text/refusals.rs` puts it in words.

use overburden_inventory as inventory;
use overburden_inventory::TradeRefusal;
use overburden_loader::{Catalog, Entry, Guess, guess};

/// A refused command has changed nothing. The strings are names as the player knows them.
/// The message of `NoMerchant` is `refusal-no-merchant`, and so on.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "refusal-")]
pub enum Refusal {
    Inventory(inventory::Refusal),
    Trade(TradeRefusal),
    NoMerchant,
    OutOfReach,
    /// It is near enough, but rock is between it and the player.
    NoWayThere,
    TooHard {
        material: String,
        tool: String,
    },
    Unbreakable(String),
    /// This material can be neither carried nor pumped.
    OnlyFlows(String),
    Blocked(Obstacle),
    /// The structure would be built on the player, who has nowhere to go.
    WouldTrap,
    NotPlacing,
    NothingToPick,
    NothingToUndo,
    NothingToRedo,
    NothingToCopy,
    NothingCopied,
    Unhurt,
    NoPotion,
    StillDrinking,
    /// Its conditions do not hold.
    NotNow,
    NothingToUse,
    /// The bag does not have the building that this would place.
    NoneLeft(String),
    /// The structure is not empty, and so is not removed from afar or through rock.
    HoldsGoods(String),
    /// A click does not put the goods in the hand into a structure, though a hold would.
    HoldToPutIn {
        name: String,
        goods: String,
    },
    NotTaken {
        name: String,
        goods: String,
    },
    /// A bucket wants this item, and the bag has none that is plain and not locked.
    NoneToSpare(String),
    /// A bucket that wants a rate takes nothing by hand.
    WantsARate,
    /// What is put in the chest would go on to be sold.
    ChestSells,
    NoChest,
    NoMachine,
    NoWaystone,
    NotItsRecipe(String),
    NotBuilt,
    NothingToLoad,
    MachineEmpty,
    /// The levels go from 1 to `last`.
    NoSuchLevel {
        last: u32,
    },
    Unknown {
        kind: IdKind,
        id: String,
        guess: Option<Guess>,
    },
}

/// What an id that a command gives is meant to name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum IdKind {
    Item,
    Quality,
    Material,
    Creature,
    Modifier,
    Node,
}

/// What keeps a structure from being built.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Edge,
    Bucket,
    Stall,
    /// A structure or a solid.
    Named(String),
}

impl From<inventory::Refusal> for Refusal {
    fn from(refusal: inventory::Refusal) -> Self {
        Self::Inventory(refusal)
    }
}

impl From<TradeRefusal> for Refusal {
    fn from(refusal: TradeRefusal) -> Self {
        Self::Trade(refusal)
    }
}

impl Refusal {
    pub(super) fn unknown<'a>(
        kind: IdKind,
        id: &str,
        known: impl Iterator<Item = &'a str>,
    ) -> Self {
        let (id, guess) = (id.to_owned(), guess(id, known));
        Self::Unknown { kind, id, guess }
    }

    /// The entry with this id, or a refusal that names the nearest.
    pub(super) fn find<'a, T: Entry>(
        kind: IdKind,
        catalog: &'a Catalog<T>,
        id: &T::Id,
    ) -> Result<&'a T, Self> {
        let known = catalog.iter().map(|it| it.id().as_ref());
        catalog
            .get(id)
            .ok_or_else(|| Self::unknown(kind, id.as_ref(), known))
    }

    /// Whether the player can already see why nothing happened, so that a message would be noise.
    pub fn is_obvious(&self) -> bool {
        match self {
            Self::Inventory(refusal) | Self::Trade(TradeRefusal::Inventory(refusal)) => {
                refusal.is_obvious()
            }
            _ => matches!(
                self,
                Self::NothingToUse | Self::NotPlacing | Self::NothingToPick | Self::StillDrinking
            ),
        }
    }
}
