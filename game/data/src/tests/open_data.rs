//! Tags, labels, boosts, loot, sheets, keys and merchants' rules: their messages and their balance.

use super::TestFolder;
use crate::{Colour, balance, text::Words};

/// What the checker says of one more file, each problem with its cure.
#[track_caller]
fn expect(file: &str, text: &str, expected: &[&str]) {
    let folder = TestFolder::new();
    let found = folder.write(file, text).problems(|it| it.words());
    assert_eq!(found, expected, "{text}");
}

#[track_caller]
fn expect_of_pool(fields: &str, expected: &str) {
    expect(
        "merchants_x.ron",
        &format!(r#"[(id: "x", {fields})]"#),
        &[expected],
    );
}

#[test]
fn faulty_tags_boosts_sheets_and_bags_are_named() {
    expect(
        "items_x.ron",
        r#"[(id: "x", extends: "cowhide", tags: ["Rare Gem", "gem", "gem"], use: Boost(stats: (), seconds: 5))]"#,
        &[
            "`Rare Gem` cannot be a tag (a tag has only lower case letters, digits, `_` and `-`: try `rare_gem`)",
            "`gem` is in these tags twice (remove one)",
            "the boost of `x` changes no stat (give it one, such as `stats: (speed: 50)`)",
        ],
    );
    expect(
        "creatures_x.ron",
        r#"[(id: "x", extends: "cow", sheet: "art/icons/coal.png", drops: [(item: "coal", chance: 2)])]"#,
        &[
            "the sheet of `x` is 2 by 2, which is not 4 rows of 6 equal frames (make its height a multiple of 4 and its width a multiple of `frames`)",
            "`chance` cannot be 2 (it must be from 0 to 1)",
        ],
    );
    expect(
        "hotbar_x.ron",
        r#"(layout: [None], bag: (columns: 2, rows: 2), kit: [(item: "sword", count: 5)])"#,
        &["the kit takes 5 cells, but the bag has 4 (give less)"],
    );
}

#[test]
fn a_rule_or_a_cue_that_can_never_act_is_named() {
    for (rules, expected) in [
        (
            "(category: Tool)",
            "a Tool is never sold (remove this rule)",
        ),
        (
            r#"(tag: "gem")"#,
            "no item that can be sold has the tag `gem` (add it to an item's `tags`)",
        ),
        (
            "(), (category: Ore)",
            "earlier rules cover every item that this one does (the first rule that covers an item counts, so move this one up)",
        ),
    ] {
        expect_of_pool(&format!("draw: 0, entries: [], buys: [{rules}]"), expected);
    }
    for (fields, expected) in [
        (
            "when: [Jumped]",
            "`Jumped` never holds at the moment when a merchant stocks up (use a condition that lasts, such as `Completed`, `Level`, `Has` or `Built`)",
        ),
        (
            "when: [Completed(level: 2)]",
            "there is no level 2, so he never has this (the levels go from 1 to 1)",
        ),
        (
            "always: true",
            "`x` draws up to 1 different entries, but its pool has only 0 besides those that are `always` there (lower `draw`, or add entries)",
        ),
    ] {
        expect_of_pool(
            &format!(r#"draw: 1, entries: [(item: "coal", {fields})]"#),
            expected,
        );
    }
}

#[test]
fn more_wares_than_a_stock_has_cells_are_refused() {
    let rows = |row: &str| String::from_iter((0..26).map(|n| row.replace('#', &n.to_string())));
    let folder = TestFolder::new();
    let (items, entries) = (
        rows(r#"(id: "i#", extends: "cowhide"),"#),
        rows(r#"(item: "i#", always: true),"#),
    );
    folder.write("items_x.ron", format!("[{items}]"));
    folder.write(
        "merchants_x.ron",
        format!(r#"[(id: "x", draw: 0, entries: [{entries}])]"#),
    );
    let error = "merchants_x.ron:1:18: `x` has 26 wares `always` and draws up to 0 more, but a stock has 25 cells (lower `draw`, or have fewer wares `always` there)";
    assert_eq!(folder.errors(), [error]);
}

#[test]
fn a_profit_is_reported_at_the_factor_or_the_rule_that_makes_it() {
    expect_of_pool(
        r#"draw: 1, buys: [(category: Weapon)], entries: [(item: "cowhide", price_factor: 0.4)]"#,
        "buying and selling again makes a profit: `cowhide` costs 4g at `x`, and `general` pays 5g for it (make `price_factor` 0.5 or more, or let `general` pay less)",
    );
    expect_of_pool(
        "draw: 0, entries: [], buys: [(category: Material, ratio: 1.5)]",
        "buying and selling again makes a profit: `cowhide` costs 10g at `general`, and `x` pays 15g for it (make `ratio` 1 or less)",
    );
    expect_of_pool(
        r#"draw: 1, buys: [(category: Armour, ratio: 0.9)], entries: [(item: "tin_ore", price_factor: 0.5)]"#,
        "buying, making and selling makes a profit: the inputs of `helmet` can be had for 20g, and `x` pays 27g for the output (ask for more, or lower the price of `helmet`)",
    );
}

#[test]
fn the_balance_sheet_knows_conditions_factors_rules_and_chances() {
    let folder = TestFolder::new();
    let pool = r#"[(id: "x", draw: 1, buys: [(category: Material, ratio: 1)], entries: [
        (item: "coal", always: true, price_factor: 1.5), (item: "cowhide"), (item: "tin_ore", weight: 3, when: [Completed(level: 1)])])]"#;
    folder.write("merchants_x.ron", pool);
    let data = folder
        .edit(
            "creatures.ron",
            r#""slime_gel""#,
            r#""slime_gel", chance: 0.25"#,
        )
        .load();
    let odds = data.pools[1]
        .stock_odds()
        .into_iter()
        .map(|odds| (odds * 100.0).round());
    assert_eq!(Vec::from_iter(odds), [100.0, 25.0, 75.0]);
    let sheet = balance(&data, &[]);
    super::assert_has_rows(
        &sheet,
        &[
            "coal 100.0% 1 6/-",
            "cowhide 25.0% 1 10/10",
            "tin_ore 75.0% 1 10/- Completed(level: 1)",
            "slime_gel Material dropped by cow (25%)",
            "cow 18 0 1.5 1.5 60",
        ],
    );
}

#[test]
fn materials_are_told_apart_by_their_keys_which_are_not_inherited() {
    let materials = r##"[(id: "a", extends: "sand", key: "#000001"), (id: "b", extends: "a", colour: "#000002")]"##;
    let data = TestFolder::new().write("materials_x.ron", materials).load();
    let keys = ["a", "b"].map(|id| data.materials.find(id).unwrap().terrain_key());
    assert_eq!(keys, [Colour([0, 0, 1]), Colour([0, 0, 2])]);
    expect(
        "materials_x.ron",
        &materials.replace("#000001", "#202020"),
        &[
            "`#202020` is in the materials twice (a terrain image tells materials apart by this colour, so give one a different `key`)",
        ],
    );
}

#[test]
fn a_label_stands_in_for_the_category_and_is_translated() {
    let folder = TestFolder::new();
    folder.write(
        "items_x.ron",
        r#"[(id: "ruby", extends: "cowhide", label: "Gem")]"#,
    );
    folder.write(
        "mods/gems/text/de/x.ftl",
        "item-ruby = Rubin\n    .label = Edelstein\n",
    );
    let labels = |words: &Words| {
        let data = words.translate(&folder.load());
        ["ruby", "coal"].map(|id| data.label_of(data.items.find(id).unwrap()).to_owned())
    };
    assert_eq!(labels(Words::english()), ["Gem", "Ore"]);
    assert_eq!(
        labels(&Words::load(&folder.index(), "de")),
        ["Edelstein", "Erz"]
    );
}
