//! The kinds of structure, and the one table of how they differ.
//!
//! The rules for clicking, placing, pasting, taking in and passing on ask for a kind's
//! [`StructureTraits`], and never for the kind itself. A new kind is a row of that table, and its own
//! work if it has any.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::EnumIter;

/// What a structure's blocks do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, EnumIter)]
pub enum StructureKind {
    /// Carries what lies on it to the left or right.
    Belt,
    /// Carries what is in it upwards.
    Lift,
    /// Is solid.
    Wall,
    /// Works through recipes.
    Machine,
    /// Is solid, and stores items.
    Chest,
    /// Lets everything pass through it, as a torch does.
    Fixture,
    /// Draws grains from the lode that it stands on.
    Drill,
    /// Is a belt that lets one chosen material fall through.
    Sieve,
    /// Sends half of what comes onto it ahead, and lets the other half fall through.
    Splitter,
    /// Sells what reaches it.
    Bin,
    /// Swallows the grains that reach it.
    Pit,
    /// Takes the player to any other waystone. Everything passes through it.
    Waystone,
    /// Is climbed with jump and down. Everything passes through it.
    Ladder,
    /// Lets grains, liquids and items slide the way that it faces, if it steps down within its `span`.
    Chute,
    /// Passes what a belt brings to its far side, what falls on it out below, and a lift's load to the lift above.
    Crossing,
    /// Is a belt that lets one chosen item fall through.
    Filter,
    /// Is solid until the nearest sensor within its `span` sees something, or the reverse.
    Gate,
    /// Sees whether a chosen material, or any powder or liquid, is in its block. Everything passes through it.
    Sensor,
    /// Stores powder, and lets it out at its front.
    Silo,
    /// Sends the liquid that touches it to the open ends of its pipes.
    Pump,
    /// Leads liquid from a pump. Everything else passes through it.
    Pipe,
}

/// All that the shared rules know about a kind of structure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StructureTraits {
    pub body: StructureBody,
    /// Whether it matters which way it is turned.
    pub has_front: bool,
    pub drag: DragShape,
    pub intake: Intake,
    pub store: Store,
    /// What a click on it opens.
    pub window: Option<StructureWindow>,
    /// What the player chooses in a [`StructureWindow::Sieve`].
    pub picks: Picks,
    /// Whether a right click takes it down whatever is in the hand. This is false for the pieces of a
    /// line, so that reaching for the grains on one never takes it apart.
    pub packs_up: bool,
    /// Whether the player holds on to it, and climbs it.
    pub is_climbed: bool,
}

/// What a structure is to grains and bodies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StructureBody {
    /// It is solid, and carries what lies on it.
    Belt,
    Lift,
    Solid,
    /// It is solid while it is shut, and otherwise open.
    Door,
    /// Everything passes through it.
    Open,
}

/// Where a drag goes on placing a structure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DragShape {
    Row,
    Column,
    Anywhere,
    /// Sideways, and down by a block at least as often as a chute needs.
    Slope,
    Once,
}

/// Where goods get into a structure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intake {
    Nowhere,
    /// It lies flat in a belt, and sorts what comes onto it.
    Tray,
    /// It takes what it has a use for from its top and sides, and passes on the rest.
    TopAndSides,
    /// It passes on what reaches its sides, apart from what reaches its top and its underside.
    Crossed,
}

/// What a structure can be set to from a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picks {
    Nothing,
    Material,
    Item,
    /// Whether a sensor opens it or shuts it.
    Reversal,
}

/// How a structure keeps what it has taken in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Store {
    Nothing,
    /// As numbers of items and grains. This is what makes it machinery.
    Counts,
    /// As stacks in cells.
    Stacks,
}

/// The windows that a click on a structure can open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StructureWindow {
    Machine,
    /// The list of what it [`Picks`].
    Sieve,
    Chest,
    Waystone,
}

impl StructureKind {
    pub const fn traits(self) -> StructureTraits {
        const PLAIN: StructureTraits = StructureTraits {
            body: StructureBody::Solid,
            has_front: false,
            drag: DragShape::Once,
            intake: Intake::Nowhere,
            store: Store::Nothing,
            window: None,
            picks: Picks::Nothing,
            packs_up: false,
            is_climbed: false,
        };
        const MACHINERY: StructureTraits = StructureTraits {
            has_front: true,
            intake: Intake::TopAndSides,
            store: Store::Counts,
            ..PLAIN
        };
        const FIXTURE: StructureTraits = StructureTraits {
            body: StructureBody::Open,
            packs_up: true,
            ..PLAIN
        };
        const SIEVE: StructureTraits = StructureTraits {
            body: StructureBody::Belt,
            intake: Intake::Tray,
            window: Some(StructureWindow::Sieve),
            picks: Picks::Material,
            ..MACHINERY
        };
        /// It takes turns and has a status, but is given no goods.
        const DEVICE: StructureTraits = StructureTraits {
            store: Store::Counts,
            ..PLAIN
        };
        match self {
            Self::Belt => StructureTraits {
                body: StructureBody::Belt,
                has_front: true,
                drag: DragShape::Row,
                ..PLAIN
            },
            Self::Lift => StructureTraits {
                body: StructureBody::Lift,
                has_front: true,
                drag: DragShape::Column,
                ..PLAIN
            },
            Self::Wall => StructureTraits {
                drag: DragShape::Anywhere,
                ..PLAIN
            },
            Self::Machine => StructureTraits {
                window: Some(StructureWindow::Machine),
                ..MACHINERY
            },
            Self::Drill | Self::Bin | Self::Pit | Self::Silo => MACHINERY,
            Self::Sieve => SIEVE,
            Self::Splitter => StructureTraits {
                intake: Intake::Tray,
                ..MACHINERY
            },
            Self::Chest => StructureTraits {
                intake: Intake::TopAndSides,
                store: Store::Stacks,
                window: Some(StructureWindow::Chest),
                packs_up: true,
                ..PLAIN
            },
            Self::Fixture => FIXTURE,
            Self::Ladder => StructureTraits {
                body: StructureBody::Open,
                drag: DragShape::Column,
                is_climbed: true,
                ..PLAIN
            },
            Self::Waystone => StructureTraits {
                window: Some(StructureWindow::Waystone),
                ..FIXTURE
            },
            Self::Chute => StructureTraits {
                body: StructureBody::Belt,
                has_front: true,
                drag: DragShape::Slope,
                ..DEVICE
            },
            Self::Crossing => StructureTraits {
                intake: Intake::Crossed,
                ..DEVICE
            },
            Self::Filter => StructureTraits {
                picks: Picks::Item,
                ..SIEVE
            },
            Self::Gate => StructureTraits {
                body: StructureBody::Door,
                window: Some(StructureWindow::Sieve),
                picks: Picks::Reversal,
                ..DEVICE
            },
            Self::Sensor => StructureTraits {
                body: StructureBody::Open,
                window: Some(StructureWindow::Sieve),
                picks: Picks::Material,
                ..DEVICE
            },
            Self::Pump => DEVICE,
            Self::Pipe => StructureTraits {
                body: StructureBody::Open,
                drag: DragShape::Anywhere,
                ..PLAIN
            },
        }
    }

    pub fn faces_a_side(self) -> bool {
        self.traits().has_front
    }

    /// Whether it works on goods by itself, and so has a status.
    pub fn is_machinery(self) -> bool {
        self.traits().store == Store::Counts
    }

    /// Whether it stops grains and bodies.
    pub fn is_solid(self) -> bool {
        matches!(
            self.traits().body,
            StructureBody::Belt | StructureBody::Solid | StructureBody::Door
        )
    }

    /// Whether it takes what it can use of what reaches it, and passes on the rest.
    pub fn passes_on(self) -> bool {
        matches!(self.traits().intake, Intake::TopAndSides | Intake::Crossed)
    }

    /// Whether it takes the place of a structure that it is built on. Whatever carries or handles
    /// goods is set into a belt. Only a lift or a crossing replaces a lift, so that a belt can be
    /// dragged up to one.
    pub fn replaces(self, old: Self) -> bool {
        let (new, old) = (self.traits(), old.traits());
        let carries = matches!(new.body, StructureBody::Belt | StructureBody::Lift);
        match old.body {
            _ if old.intake != Intake::Nowhere => false,
            StructureBody::Belt => carries || new.intake != Intake::Nowhere,
            StructureBody::Lift => new.body == StructureBody::Lift || new.intake == Intake::Crossed,
            StructureBody::Solid | StructureBody::Door | StructureBody::Open => false,
        }
    }
}
