//! The game's warnings, by the names that an entry's `allow` takes.

pub use overburden_inventory::warning::UNKNOWN_TAG;
pub use overburden_loader::problem::warning::NO_EFFECT;

overburden_loader::warnings! {
    UNOBTAINABLE: "Unobtainable", "Nobody can obtain an item.";
    UNPLACED: "Unplaced", "No scene has a creature, a vein's material, or a level's bucket.";
    UNKNOWN_NODE: "UnknownNode", "No scene has a node that is named.";
    MANY_CAMPAIGNS: "ManyCampaigns", "A mod names a node that several campaigns have.";
    UNKNOWN_LEVEL: "UnknownLevel", "There is no level of a number that is named.";
    UNSET_FLAG: "UnsetFlag", "Nothing sets a flag that is named.";
    PROFIT: "Profit", "Buying, making or bartering, and then selling, makes a profit.";
    FREE_GOODS: "FreeGoods", "A loop makes goods from nothing, or a gift can be had again and again.";
    TRIGGER_LOOP: "TriggerLoop", "Triggers set each other off for ever.";
    RESTLESS: "Restless", "A generated world would not start at rest.";
    ODD_USE: "OddUse", "An item's use does not suit it, or it has none.";
}
