//! The pictures that Overburden adds to the inventory library's skin. A layout stores their numbers.

use overburden_inventory_fyrox::theme::Skin;

/// Each is built in, so that a data folder from before it was added still plays.
macro_rules! picture {
    ($number:literal, $name:literal) => {
        Skin::file(
            $number,
            $name,
            include_bytes!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/../data/art/ui/",
                $name,
                ".png"
            )),
        )
    };
}

pub const HEART: Skin = picture!(11, "heart");
pub const ARROW: Skin = picture!(13, "arrow");
pub const MARK_STALLED: Skin = picture!(25, "mark_stalled");
pub const MARK_PLAYER: Skin = picture!(26, "mark_player");
pub const MARK_GOAL: Skin = picture!(27, "mark_goal");
pub const MARK_MERCHANT: Skin = picture!(28, "mark_merchant");
pub const MARK_CHEST: Skin = picture!(29, "mark_chest");
pub const MARK_WAYSTONE: Skin = picture!(30, "mark_waystone");
pub const LOGO: Skin = picture!(31, "logo");

pub const ALL: [Skin; 11] = [
    HEART,
    Skin::colour(22, "health", |theme| theme.colours.health),
    Skin::colour(23, "progress", |theme| theme.colours.progress),
    ARROW,
    MARK_STALLED,
    MARK_PLAYER,
    MARK_GOAL,
    MARK_MERCHANT,
    MARK_CHEST,
    MARK_WAYSTONE,
    LOGO,
];
