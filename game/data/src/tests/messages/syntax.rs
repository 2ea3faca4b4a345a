//! Slips of typing.

use super::{expect, expect_in};

#[test]
fn slips_in_a_value() {
    expect_in(
        "items_x.ron",
        "coal",
        &[
            (
                "name: “Peat”",
                "2:7: these are curly quotes, as a word processor makes (use straight double quotes: `\"`)",
            ),
            (
                "name: \"Peat”,",
                "2:7: this text ends with a curly quote, as a word processor makes (use straight double quotes: `\"`)",
            ),
            (
                "name: 'Peat'",
                "2:7: text cannot stand in single quotes (use straight double quotes: `\"`)",
            ),
            (
                "name: \"Peat,\ndescription: \"Wet\"",
                "2:7: this text has no closing quote (end it with `\"`)",
            ),
            (
                "name: \"Peat, description: \"Wet\"",
                "2:7: this text has no closing quote (end it with `\"`)",
            ),
            (
                "name: \"A \"big\" one\"",
                "2:7: a quote inside this text ends it early (write a quote inside text as `\\\"`)",
            ),
            (
                "name: \"A\\B\"",
                "2:9: this backslash starts no escape (write `\\\\` for a backslash, or `\\n` for a new line)",
            ),
            (
                "price: 4,5",
                "2:8: a number cannot have a decimal comma (write `4.5`)",
            ),
            (
                "price: 1,000,",
                "2:8: a number cannot have a decimal comma (write `1.000`, or `1000` if it marks thousands)",
            ),
            (
                "price: 1.000",
                "2:8: the point in `1.000` may mark thousands or decimals (write a whole number without it: `1000` or `1`)",
            ),
            (
                "price: 4g",
                "2:8: `4g` is not a number (write digits only, with a point for decimals: `12` or `0.5`)",
            ),
            (
                "price: 3..8",
                "2:8: `3..8` is not a number (a range is written `(3, 8)`)",
            ),
            (
                "price: 4.5",
                "2:8: `price` must be a whole number (write `4` or `5`)",
            ),
            (
                "price: \"4\"",
                "2:8: `price` must be a whole number (write it without quotes)",
            ),
            (
                "price: -4",
                "2:8: `price` cannot be -4 (it must be from 0 to 10000000)",
            ),
            (
                "stack: 0",
                "2:8: `stack` cannot be 0 (it must be from 1 to 9999)",
            ),
            (
                "name: Peat",
                "2:7: `name` must be text in quotes (write `\"Peat\"`)",
            ),
            (
                "name: \" \"",
                "2:7: `name` is empty (write something between the quotes)",
            ),
            (
                "was: \"y\"",
                "2:6: `was` must be a list in square brackets (write `[\"y\"]`)",
            ),
            (
                "category: Armor",
                "2:11: `category` cannot be `Armor` (did you mean `Armour`?)",
            ),
            (
                "category: ore",
                "2:11: `category` cannot be `ore` (did you mean `Ore`? Upper and lower case must match)",
            ),
        ],
    );
}

#[test]
fn slips_in_punctuation() {
    expect_in(
        "items_x.ron",
        "coal",
        &[
            (
                "price: 4\nstack: 5",
                "2:9: a comma is missing here (add `,`)",
            ),
            ("price: 4,,", "2:10: this `,` is one too many (remove it)"),
            ("price 4", "2:6: a colon is missing here (add `:`)"),
            (
                "price = 4",
                "2:7: `=` does not follow a field's name (use a colon: `:`)",
            ),
            (
                "price: 4;",
                "2:9: `;` does not separate values (use a comma: `,`)",
            ),
            (
                "price: ,",
                "2:7: a value is missing here (write one, or remove the field)",
            ),
            (
                "\"price\": 4",
                "2:1: a field's name has no quotes (write `price:`)",
            ),
            (
                "4,",
                "2:1: this value has no field name (write it as `name: value`)",
            ),
            (
                "# cheap",
                "2:1: `#` does not start a comment (a comment starts with `//`)",
            ),
            (
                "\u{1b}[31m",
                "2:1: this is a colour code, copied from a terminal (remove it)",
            ),
            (
                "price: $4",
                "2:8: `$` has no meaning here (remove it, or put it in quotes)",
            ),
            (
                "stats: {attack = 1}",
                "2:8: curly brackets are not used in these files (put fields in `( )`, and lists in `[ ]`)",
            ),
            (
                "stats: (attack 1)",
                "2:15: a colon is missing here (add `:`)",
            ),
            (
                "stats: (\"attack\": 1)",
                "2:9: a field's name has no quotes (write `attack:`)",
            ),
            (
                "price:\nstack: 5",
                "2:7: a value is missing here (write one, or remove the field)",
            ),
            (
                "price: 3-8",
                "2:8: `3-8` is not a number (a range is written `(3, 8)`)",
            ),
            ("stats: (attack: 1]", "2:18: `]` cannot close `(` (use `)`)"),
            (
                "(id: \"y\", extends: \"x\"",
                "1:2: this `(` is never closed (add a `)`, probably on line 1)",
            ),
            (
                "),\nid: \"y\", extends: \"x\"",
                "3:1: fields in a list need round brackets (add a `(` before this)",
            ),
            (")", "3:1: this `)` is one too many (remove it)"),
            (
                "/* cheap",
                "2:1: this comment is never closed (end it with `*/`)",
            ),
        ],
    );
}

#[test]
fn files_that_are_not_whole() {
    let deep = "[".repeat(100_000);
    expect(
        "items_x.ron",
        &[
            (
                "",
                "1:1: this file is empty (an empty list is `[]`; if it is still being saved, it will be read again)",
            ),
            (
                "[\n(id: \"x\",",
                "2:1: the file ends before this `(` is closed (add the `)`, unless the file is only half saved)",
            ),
            (
                "[]\n(id: \"x\")",
                "2:1: the data has ended, but the file goes on (move this inside the outer brackets, or remove it)",
            ),
            (
                "(id: \"x\")",
                "1:1: this file must be a list of item entries (put them between `[` and `]`)",
            ),
            ("[5]", "1:2: each item must be fields in round brackets"),
            (
                &deep,
                "1:33: brackets are nested more than 32 deep (no data needs so many: look for brackets that are never closed)",
            ),
        ],
    );
}
