//! Stats, worn slots and categories that are not in their lists, and mistakes in those lists.

use super::{TestFolder, expect, expect_in};

#[test]
fn an_unknown_stat_slot_or_category_is_pointed_at_with_the_nearest_name() {
    expect_in(
        "items_x.ron",
        "helmet",
        &[
            (
                "category: Armor",
                "2:11: `category` cannot be `Armor` (did you mean `Armour`?)",
            ),
            (
                "category: \"armor\"",
                "2:11: `category` cannot be `armor` (did you mean `Armour`?)",
            ),
            (
                "category: \"Armour\"",
                "2:11: `category` cannot be `Armour` (write it without quotes)",
            ),
            (
                "worn: Offhand",
                "2:7: `worn` cannot be `Offhand` (did you mean `OffHand`? Upper and lower case must match)",
            ),
            (
                "worn: Tail",
                "2:7: `worn` cannot be `Tail` (it can be `Head`, `Chest`, `Hands`, `Legs`, `Feet`, `OffHand` or `Ring`, or what you add to slots.ron)",
            ),
            ("worn: 3", "2:7: `worn` must be the name of a worn slot"),
            (
                "stats: (defense: 1)",
                "2:9: Stats has no field `defense` (did you mean `defence`? Otherwise, it can have `attack`, `defence`, `health`, `mining`, `light`, `gold_find`, `speed` or `jump`, or what you add to stats.ron)",
            ),
        ],
    );
    expect_in(
        "merchants_x.ron",
        "general",
        &[(
            "buys: [(category: Wepon)]",
            "2:19: `category` cannot be `Wepon` (did you mean `Weapon`?)",
        )],
    );
    expect(
        "slots_x.ron",
        &[
            (
                r#"[(id: "ring2", name: "Ring", takes: ["rign"])]"#,
                "1:38: a row of `takes` cannot be `rign` (did you mean `Ring`?)",
            ),
            (
                r#"[(id: "Neck", name: "Neck")]"#,
                "1:7: `Neck` cannot be an id (an id has only lower case letters, digits, `_` and `-`: try `neck`)",
            ),
        ],
    );
}

#[test]
fn a_stat_out_of_its_range_is_reported_where_it_is_written_and_not_at_each_heir() {
    expect(
        "items_x.ron",
        &[
            (
                "[(id: \"x\", extends: \"helmet\",\nstats: (speed: 2000)), (id: \"y\", extends: \"x\")]",
                "2:16: `speed` cannot be 2000 (it must be from -100 to 1000)",
            ),
            (
                "[(id: \"x\", extends: \"cowhide\",\nuse: Boost(stats: (jump: -101), seconds: 1))]",
                "2:26: `jump` cannot be -101 (it must be from -100 to 1000)",
            ),
        ],
    );
}

#[test]
fn a_syntax_error_in_a_list_is_one_error_and_not_one_for_each_item_that_uses_it() {
    for file in ["stats.ron", "slots.ron", "categories.ron"] {
        let text =
            std::fs::read_to_string(crate::tests::repository().join("data").join(file)).unwrap();
        for broken in [text.replacen("\", name", "\" name", 1), "[(id: ".to_owned()] {
            let errors = TestFolder::new().write(file, broken).errors();
            assert!(
                errors.len() == 1 && errors[0].starts_with(file),
                "{errors:?}"
            );
        }
    }
}
