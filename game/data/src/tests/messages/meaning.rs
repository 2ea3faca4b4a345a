//! Well-formed files that say something wrong.

use super::{TestFolder, expect, expect_in};

#[test]
fn fields_and_ids() {
    expect_in(
        "items_x.ron",
        "coal",
        &[
            (
                "prise: 4",
                "2:1: Item has no field `prise` (did you mean `price`? Otherwise, it can have `id`, `was`, `extends`, `name`, `short_name`, `description`, `how_to_get`, `icon`, `category`, `label`, `tags`, `stack`, `price`, `stats`, `worn`, `durability`, `use`, `on_hit`, `on_body` or `allow`)",
            ),
            (
                "price: 4, price: 5",
                "2:11: `price` is given twice (remove one of them)",
            ),
            (
                "was: [\"coal\"]",
                "2:7: `coal` cannot be a former id, because it is in use (an id can lead to one entry only)",
            ),
        ],
    );
    expect(
        "items_x.ron",
        &[
            (
                "[(id: \"coal\", extends: \"tin_ore\")]",
                "1:7: the item id `coal` is used twice (give one of them another id, or if this file is a backup, move it out of the folder)",
            ),
            (
                "[(id: \"Wet Peat\", extends: \"coal\")]",
                "1:7: `Wet Peat` cannot be an id (an id has only lower case letters, digits, `_` and `-`: try `wet_peat`)",
            ),
            (
                "[(extends: \"coal\")]",
                "1:2: this Item lacks `id` (add `id:` and an id in quotes)",
            ),
            (
                "[(id: \"x\", extends: \"peat\")]",
                "1:21: there is no item `peat` (see items.ron for those that exist; one that was renamed needs `was: [\"peat\"]`)",
            ),
            (
                "[(id: \"x\", extends: \"caol\")]",
                "1:21: there is no item `caol` (did you mean `coal`?)",
            ),
            (
                "[(id: \"x\", extends: \"Coal\")]",
                "1:21: there is no item `Coal` (did you mean `coal`? Upper and lower case must match)",
            ),
            (
                "[(id: \"x\", extends: \"y\"),\n(id: \"y\", extends: \"x\")]",
                "2:20: extending `x` goes round in a circle, back to this item (remove `extends` from one entry of the circle)",
            ),
        ],
    );
}

#[test]
fn pictures() {
    expect_in(
        "items_x.ron",
        "coal",
        &[
            (
                "icon: \"art/icons/caol.png\"",
                "2:7: there is no picture `art/icons/caol.png` (did you mean `art/icons/coal.png`?)",
            ),
            (
                "icon: \"C:\\peat.png\"",
                "2:7: the picture `C:/peat.png` is outside the data folder (copy it there, and give its path from that folder)",
            ),
            (
                "icon: \"items.ron\"",
                "2:7: the picture `items.ron` cannot be used: it is not a PNG file (save it again as a PNG file)",
            ),
        ],
    );
    expect(
        "items_x.ron",
        &[(
            "[(id: \"x\", name: \"X\", category: Ore)]",
            "1:7: `x` has no icon: there is no picture `art/icons/x.png` (add that file, or name another with `icon: \"...\"`)",
        )],
    );
}

#[test]
fn fields_that_do_not_suit_the_category() {
    expect_in(
        "items_x.ron",
        "cowhide",
        &[
            (
                "category: Armour",
                "1:7: `x` is in the category Armour, but does not say where it is worn (add one of slots.ron, such as `worn: Head`)",
            ),
            (
                "worn: Head",
                "2:7: `x` is in the category Material, which cannot be worn (make it `Armour`, `Shield` or `Accessory`)",
            ),
            (
                "category: Weapon, stack: 2",
                "2:26: `x` is in the category Weapon, which does not stack (remove `stack`)",
            ),
            (
                "category: Structure",
                "1:7: `x` is in the category Structure, but has nothing to place (add `use: Place(...)`, or extend a structure)",
            ),
            (
                "category: Tool, use: Heal(amount: 1)",
                "2:22: `x` is in the category Tool, which cannot be used up (make it a Consumable)",
            ),
            (
                "use: Pour(material: \"water\")",
                "2:21: nothing says how many grains of `water` one `x` makes (give that material a `pocket`)",
            ),
        ],
    );
}

#[test]
fn pools() {
    expect_in(
        "merchants_x.ron",
        "general",
        &[
            (
                "draw: (8, 3)",
                "2:7: the range of `draw` is reversed (put the lower end first: `(3, 8)`)",
            ),
            (
                "draw: (8, 26)",
                "2:11: `draw` cannot be 26 (it must be from 0 to 25)",
            ),
            (
                "draw: 2, entries: [(item: \"coal\")]",
                "2:7: `x` draws up to 2 different entries, but its pool has only 1 (lower `draw`, or add entries)",
            ),
            (
                "draw: 1, entries: [(item: \"coal\"), (item: \"coal\")]",
                "2:43: `coal` is in this pool twice (keep one, and raise its `weight`)",
            ),
            (
                "draw: 1, entries: [(item: \"belt\")]",
                "2:27: `belt` is a Structure, and those are never sold (remove it from the pool)",
            ),
            (
                "draw: 1, entries: [(item: \"coal\", odds: 2)]",
                "2:35: PoolEntry has no field `odds` (it can have `item`, `quantity`, `weight`, `always`, `quality`, `price_factor`, `cost`, `when` or `prices`)",
            ),
        ],
    );
}

#[test]
fn loadouts_and_materials() {
    expect(
        "hotbar_x.ron",
        &[
            (
                "(layout: [\"shovle\"])",
                "1:11: there is no item `shovle` (did you mean `shovel`?)",
            ),
            (
                "(layout: [])",
                "1:10: `layout` has 0 rows (it must have from 1 to 10)",
            ),
            (
                "(layout: [\"belt\", \"belt\"])",
                "1:19: `belt` is in the layout twice (an item can be on one slot only)",
            ),
            (
                "(layout: [None], selected: 2)",
                "1:28: slot 2 is selected, but the layout has 1 (it must be from 1 to 1)",
            ),
            (
                "(layout: [None], kit: [(item: \"sword\", count: 26)])",
                "1:23: the kit takes 26 cells, but the bag has 25 (give less)",
            ),
            (
                "(layout: [None], kit: [(item: \"coal\", quality: \"poor\")])",
                "1:48: `coal` is not gear, so it has no quality (remove `quality`)",
            ),
            (
                "(layout: [None,\nselected: 1)",
                "1:10: this `[` is never closed (add a `]`, probably on line 1)",
            ),
        ],
    );
    expect_in(
        "materials_x.ron",
        "sand",
        &[
            (
                "colour: \"red\"",
                "2:9: `red` is not a colour (write `#` and six hex digits, such as `\"#c8703c\"`)",
            ),
            (
                "colour: #ff0000",
                "2:9: a colour needs quotes (write `\"#ff0000\"`)",
            ),
        ],
    );
}

#[test]
fn a_profit_is_found_across_merchants_and_only_where_rounding_leaves_one() {
    let folder = TestFolder::new();
    folder.write(
        "merchants_x.ron",
        "[(id: \"fence\", draw: 0, entries: [], sell_ratio: 1.0001)]",
    );
    assert_eq!(folder.errors(), [""; 0]);
    folder.write(
        "items_x.ron",
        "[(id: \"crown\", extends: \"gold_ring\", price: 4000)]",
    );
    folder.write(
        "qualities_x.ron",
        "[(id: \"divine\", extends: \"poor\", price_factor: 100)]",
    );
    folder.write(
        "merchants_y.ron",
        "[(id: \"jeweller\", draw: 1, entries: [(item: \"crown\")])]",
    );
    let error = "merchants_x.ron:1:50: buying and selling again makes a profit: divine `crown` costs 400000g at `jeweller`, and `fence` pays 400040g for it (make `sell_ratio` 1 or less)";
    assert_eq!(folder.errors(), [error]);
}

#[test]
fn a_profit_by_pouring_is_found() {
    let folder = TestFolder::new();
    folder.write(
        "items_x.ron",
        "[(id: \"dust\", extends: \"coal\", price: 1)]",
    );
    folder.write(
        "merchants_x.ron",
        "[(id: \"x\", draw: 1, entries: [(item: \"dust\")])]",
    );
    let error = "items_x.ron:1:39: buying and selling again makes a profit: `dust` costs 1g, and poured out and pocketed it is `coal`, for which `x` pays 2g (raise this price, or pour another material)";
    assert_eq!(folder.errors(), [error]);
}

#[test]
fn common_slips_get_their_own_cure() {
    expect_in(
        "items_x.ron",
        "sword",
        &[(
            "attack: 4",
            "2:1: Item has no field `attack` (write it as `stats: (attack: ...)`. Otherwise, it can have `id`, `was`, `extends`, `name`, `short_name`, `description`, `how_to_get`, `icon`, `category`, `label`, `tags`, `stack`, `price`, `stats`, `worn`, `durability`, `use`, `on_hit`, `on_body` or `allow`)",
        )],
    );
    let folder = TestFolder::new();
    folder.edit("hotbar.ron", "None]", "\"None\"]");
    assert_eq!(
        folder.errors(),
        ["hotbar.ron:1:30: there is no item `None` (write `None` without quotes)"]
    );
    let folder = TestFolder::new();
    folder.edit("items.ron", "category: Armour", "category: Armor");
    assert_eq!(folder.errors().len(), 1, "{:?}", folder.errors());
}

#[test]
fn what_loads_but_cannot_be_meant_is_a_warning() {
    let folder = TestFolder::new();
    folder.write("items_y.ron.txt", "[]");
    folder.write(
        "materials_x.ron",
        r##"[(id: "silver", extends: "tin_ore", colour: "#010203", pocket: (item: "silver"))]"##,
    );
    folder.write(
        "items_x.ron",
        r#"[(id: "silver", extends: "tin_ore"), (id: "toy", extends: "sword", use: None)]"#,
    );
    folder
        .write("progression_iron.ron", "()")
        .write("old/items.ron", "[]");
    assert_eq!(
        folder.problems(|it| it.words()),
        [
            "`silver` is pocketed from `silver`, but pours `tin_ore` (write `use: Pour(material: \"silver\")`)",
            "`toy` is in the category Weapon, but does nothing in the hand (give it a `use`, or extend an item that has one)",
            "this file is not read, because its name is not that of any kind of data (name it `items_y.ron`)",
            "this file is not read, because it is in a subfolder (move it into the data folder itself)",
            "this file is not read, because its name is not that of any kind of data (there is only one progression.ron: move this into it)",
        ]
    );
}

#[test]
fn more_powders_than_a_cell_has_room_for_are_refused() {
    let powder = |n| format!("(id: \"dust{n}\", extends: \"sand\", colour: \"#0101{n:02}\"),\n");
    let powders: String = (1..=31).map(powder).collect();
    expect(
        "materials_x.ron",
        &[(
            &format!("[{powders}]"),
            "28:6: the world has room for 31 powders, liquids and gases, and `dust28` is one more (remove one that no scene uses)",
        )],
    );
}

#[test]
fn the_picture_behind_a_structure_is_a_row_of_small_squares() {
    let folder = TestFolder::new();
    folder.write(
        "items_x.ron",
        r#"[(id: "x", extends: "coal", category: Building,
            use: Place(structure: Wall, sheet: "art/icons/tin_ore.png", behind: "x.png"))]"#,
    );
    for (width, height, message) in [
        (40, 32, "is 40 by 32, which is not a row of square frames"),
        (129, 129, "is 129 high, and may be 128"),
    ] {
        let picture = overburden_loader::Picture::from_fn(width, height, |_, _| [9; 4]);
        folder
            .write("x.png", picture.encode().unwrap())
            .assert_one_error(message);
    }
}
