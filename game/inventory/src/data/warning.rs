//! The library's warnings, by the names that an entry's `allow` takes.

overburden_loader::warnings! {
    EMPTY_SLOT: "EmptySlot", "A slot of the hotbar names an item that the kit lacks.";
    CROWDED_STOCK: "CrowdedStock", "A merchant may draw more wares than his grid holds.";
    NO_PRICE: "NoPrice", "A merchant gives a ware away.";
    UNKNOWN_TAG: "UnknownTag", "Nothing has a tag that is asked for.";
}
