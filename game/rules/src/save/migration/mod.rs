//! Brings a save of an earlier format up to today's. Only this module knows old names.
//!
//! An old body is read as a [`Tree`] of plain values, and each later format's step reshapes it in
//! turn. A step names no type of the game, so it stays right when those change. What can only be
//! put right with the data and the running game is left to [`Repairs`].

mod repairs;
mod tree;

pub(crate) use repairs::Repairs;

use std::time::Duration;

use rmpv::Value;
use serde_json::json;
use tree::Tree;

use super::Fault;

type Step = fn(&mut Tree);

/// Each step, with the format that it leads to. A save takes those above its own format, in order.
const STEPS: [(u32, Step); 1] = [(3, to_format_3)];

/// The body of a save of format `version`, as today's types read it. One of today's is not touched.
pub(super) fn upgrade(body: Vec<u8>, version: u32) -> Result<Vec<u8>, Fault> {
    let mut due = STEPS.iter().filter(|(to, _)| version < *to).peekable();
    if due.peek().is_none() {
        return Ok(body);
    }
    let mut save = Tree::read(&body)?;
    due.for_each(|(_, step)| step(&mut save));
    save.to_bytes()
}

/// Format 2 only added fields to format 1, so one step serves both.
fn to_format_3(save: &mut Tree) {
    save.rename("game.progress.filled", "repairs.filled");
    save.set("repairs.given", save.get::<Value>("game.progress.given"));
    save.set("repairs.swallowed", save.get::<Value>("game.ledger.Bucket"));
    save.fill_in("", json!({"extra": null}));
    save.each("game", |game| {
        add_fields(game);
        reshape_values(game);
        split_into_parts(game);
    });
}

/// The fields that formats 1 and 2 may lack. One that is an `Option` needs no line.
fn add_fields(game: &mut Tree) {
    let tally = json!({"grains": {}, "items": {}, "gold": 0});
    for list in
        "buildings clipboard shops_away shown_lessons vein_fields visited warnings waystones"
            .split(' ')
    {
        game.fill_in("", json!({list: []}));
    }
    game.fill_in(
        "",
        json!({"boosts": {}, "chests": {}, "passing_hints": {}, "production": {}}),
    );
    game.fill_in(
        "production",
        json!({"made": [], "used": [], "unused": tally}),
    );
    game.fill_in(
        "progress",
        json!({"given": {}, "flows": {}, "orders_filled": 0}),
    );
    game.fill_in("progress", json!({"levels": [], "absent": []}));
    game.fill_in("terrain", json!({"shelved": []}));
    game.fill_in("hand", json!({"next_drink": 0, "copying": {}}));
    game.fill_in("creatures.*", json!({"given_up": 0, "spawned": false}));
    game.fill_in("clipboard.*.1", json!({"name": ""}));
    game.fill_in("spares.*", json!({"made": 0}));
    game.fill_in("items.*", json!({"marked_until": 0}));
    game.fill_in(
        "machines.*",
        json!({"gear": [], "outbox": tally, "drops_next": tally}),
    );
    game.fill_in(
        "machines.*",
        json!({"pace": [0, 0.0], "drawn": 0, "busy_until": 0}),
    );
}

fn reshape_values(game: &mut Tree) {
    game.rename("ledger.Spare", "ledger.LostTool");
    game.rename("terrain.palette", "terrain.table");
    game.rename("terrain.shelved", "terrain.removed");
    game.each("spares.*", |tool| tool.rename("laid", "world_item"));
    game.each("terrain.world.structures.*.0", |block| {
        if let (Some(x), Some(y)) = (block.get::<i32>("x"), block.get::<i32>("y")) {
            block.set("", format!("{x},{y}"));
        }
    });
    game.each("machines.*", |machine| {
        let (batch, pace) = (
            machine.get::<(String, f32)>("batch"),
            machine.get::<(u64, f32)>("pace"),
        );
        if let (Some((recipe, done)), Some((tick, rate))) = (batch, pace) {
            machine.set(
                "batch",
                json!({"recipe": recipe, "done": done, "tick": tick, "rate": rate}),
            );
        }
    });
    for shops in ["merchants.*.shop", "shops_away.*"] {
        game.each(shops, |shop| {
            let ticks = shop.get::<u64>("drawn_at");
            shop.set("last_draw", ticks.map(|it| Duration::from_secs(it) / 60));
            // Format 1 did not save what had been put out.
            let mut stocked = Vec::new();
            shop.each("cells.*", |ware| {
                if ware.get::<Value>("buy_back").is_none_or(|it| it.is_nil()) {
                    stocked.extend(ware.get::<String>("stack.item"));
                }
            });
            shop.fill_in("", json!({"stocked": stocked}));
        });
    }
    // Only what the player had dropped was marked.
    game.each("items.*", |item| match item.get::<u64>("marked_until") {
        Some(1..) => item.set("origin", "Dropped"),
        _ => item.fill_in("", json!({"origin": "World"})),
    });
    if game
        .get::<String>("hand.gesture.work")
        .is_some_and(|it| it == "Feeding")
    {
        game.set("hand.gesture.work", "Spent");
    }
    for changes in ["history.*.*.*", "hand.gesture.work.Dragging.changes.*"] {
        game.each(changes, |change| {
            change.fill_in("", json!({"name": "", "resets": false}));
            change.group("setting", "recipe material name");
        });
    }
}

/// A game was one flat map, and now each of its parts is a map of its own.
fn split_into_parts(game: &mut Tree) {
    for part in ["buckets", "merchants", "charges"] {
        game.rename(part, &format!("{part}.all"));
    }
    game.group("buckets", "progress");
    game.group("merchants", "trading shops_away");
    game.group("charges", "blasts");
    game.group("entities", "structures buildings machines chests items");
    game.group("entities", "buckets merchants creatures charges");
    game.group("ctx", "tick rng ledger terrain player inventory");
    game.group("ctx", "boosts production last_actor warnings");
    game.group("hand.builder", "history clipboard");
    game.rename("build_facing", "hand.builder.facing");
    game.rename("spares", "lost_tools");
    game.group("hints", "followed");
    game.rename("passing_hints", "hints.shown_since");
    game.rename("shown_lessons", "hints.lessons");
}
