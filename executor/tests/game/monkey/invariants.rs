//! What must be true after every step, whatever the step was.

use serde_json::Value;

use super::designer::{Design, Designer};
use crate::harness::State;

type Checked = Result<(), String>;

macro_rules! ensure {
    ($holds:expr, $($otherwise:tt)+) => {
        if !$holds {
            return Err(format!($($otherwise)+));
        }
    };
}

/// `is_legible` is false on a screen so small that texts are cut, and so cannot be checked.
pub fn check(
    before: &State,
    step: &str,
    after: &State,
    designer: &Designer,
    is_legible: bool,
) -> Checked {
    check_in_any_campaign(before, step, after, designer.has_broken_a_file())?;
    let design = &designer.loaded;
    hand(after, design)?;
    hotbar(after, design)?;
    // The title screen hides the hotbar and the purse.
    if is_legible && after.window() != Some("title") {
        counts_shown(after)?;
    }
    if after.window() == Some("merchant") {
        if is_legible {
            pane(after, design)?;
        }
        // New data and the console change prices, stock and gold without a trade.
        let by_hand =
            ["key", "click", "press", "release", "pad"].map(|verb| step.starts_with(verb));
        if by_hand.contains(&true) && before["console"] == false {
            fair_trade(before, after)?;
        }
    }
    Ok(())
}

/// What holds whatever the data is.
pub fn check_in_any_campaign(
    before: &State,
    step: &str,
    after: &State,
    is_broken: bool,
) -> Checked {
    let (was, is) = (&before["unaccounted"], &after["unaccounted"]);
    ensure!(was == is, "things were made or lost since {was}");
    ensure!(
        after.list("data_errors").is_empty() != is_broken,
        "the data's errors are not those of the files"
    );
    let is_in_menu = |state: &State| matches!(state.window(), Some("title" | "settings"));
    if is_in_menu(before)
        && is_in_menu(after)
        && before["tick"] == after["tick"]
        && step.starts_with("click")
    {
        let kept = ["gold", "bag", "worn", "structures", "world_items"]
            .map(|key| without_names(&before[key]) == without_names(&after[key]));
        ensure!(
            !kept.contains(&false),
            "the menu or a mod's switch changed what the player has"
        );
    }
    ensure!(
        after["stock"].is_array() == (after.window() == Some("merchant")),
        "the shop and its window disagree"
    );
    ensure!(
        after.bag().iter().all(|it| it.2 > 0),
        "a stack has a count of 0"
    );
    Ok(())
}

/// A mod may rename what the player has.
fn without_names(value: &Value) -> Value {
    match value {
        Value::Array(all) => all.iter().map(without_names).collect(),
        Value::Object(all) => {
            let kept = all.iter().filter(|it| it.0 != "name");
            kept.map(|(key, it)| (key.clone(), without_names(it)))
                .collect()
        }
        _ => value.clone(),
    }
}

pub fn is_plain_play(state: &State) -> bool {
    let idle = state["holding"].is_null() && state["placing"] == false;
    idle && state.window().is_none() && state["console"] == false
}

#[track_caller]
pub fn assert_save_kept(saved: &State, loaded: &State) {
    let keys = "tick gold bag chest worn hotbar selected equipped world_items creatures grains carried \
                structures unlocked player unaccounted";
    saved.assert_same(loaded, keys);
}

fn hand(state: &State, design: &Design) -> Checked {
    let (selected, equipped) = state.hand();
    let slot = state.list("hotbar").get(selected as usize - 1);
    let slot = slot.ok_or("the selection is off the hotbar")?;
    let offered = slot["item"].as_str().filter(|_| slot["available"] == true);
    let builds = |id: &str| design.items.get(id).is_some_and(|item| item.is_structure);
    // Escape leaves placement for bare hands where the bar has no tool.
    let put_away = offered.is_some_and(builds) && equipped == "grabber";
    ensure!(
        put_away || equipped == offered.unwrap_or("grabber"),
        "the hand does not have what is selected"
    );
    ensure!(
        state["placing"] == builds(equipped),
        "placement does not follow the hand"
    );
    if let Some(held) = state["held"].as_u64() {
        let item = state.hotbar().get(held as usize - 1).copied();
        ensure!(
            item == state["holding"].as_str(),
            "what is held is not in its slot"
        );
    }
    Ok(())
}

/// Checks that no two slots point at the same stack.
fn hotbar(state: &State, design: &Design) -> Checked {
    let slots = state.list("hotbar");
    ensure!(slots.len() == design.slots, "the hotbar has another length");
    let bag = state.bag();
    for slot in slots.iter().filter(|slot| !slot.is_null()) {
        let id = slot["item"].as_str().unwrap_or_default();
        let alike = slots.iter().filter(|other| *other == slot).count();
        let stacks = bag.iter().filter(|it| it.1 == id && slot["count"] == it.2);
        let may_have_no_stack =
            design.items.get(id).is_none_or(|item| item.price == 0) || slot["available"] == false;
        ensure!(
            alike <= stacks.count().max(usize::from(may_have_no_stack)),
            "more slots point at {id} than there are stacks"
        );
    }
    Ok(())
}

fn counts_shown(state: &State) -> Checked {
    let texts = state.texts();
    let has_bag = matches!(state.window(), Some("inventory" | "merchant"));
    let gold = format!("{}g", state.gold());
    let purses = texts.iter().filter(|text| **text == gold).count();
    // On a low screen the health and gold make way for a window.
    let is_gauge = |text: &&str| {
        text.split_once(" / ")
            .is_some_and(|(now, _)| now.parse::<u32>().is_ok())
    };
    let has_vitals = state.window().is_none() || texts.iter().any(is_gauge);
    ensure!(
        purses >= usize::from(has_bag) + usize::from(has_vitals),
        "a purse does not say {gold}"
    );
    let health = format!("{} / ", state["player"]["health"]);
    ensure!(
        !has_vitals || state.shows(&health),
        "the health shown is not {health}"
    );
    // A held stack is not drawn in its cell, so the counts would not match.
    if !state["holding"].is_null() {
        return Ok(());
    }
    let count = |cell: &Value| cell["count"].as_u64().filter(|&count| count > 1).map(short);
    let price = |cell: &Value| Some(short(cell["price"].as_u64()?) + "g");
    for cell in state.list("hotbar").iter().filter_map(count) {
        ensure!(texts.contains(&&*cell), "no slot counts {cell}");
    }
    let bag = state
        .list("bag")
        .iter()
        .filter(|_| has_bag || matches!(state.window(), Some("chest" | "machine")));
    // Of a stock that scrolls, these rows are in view wherever it is scrolled to.
    let stock = state.list("stock");
    let stock = stock.iter().take(25).skip(stock.len().saturating_sub(25));
    let grids: [Vec<_>; 3] = [
        state.list("chest").iter().filter_map(count).collect(),
        bag.filter_map(count).collect(),
        (stock.flat_map(|cell| [count(cell), price(cell)]).flatten()).collect(),
    ];
    // In the shop, what he offers for each stack stands between the bag's counts.
    let counts = Vec::from_iter(texts.iter().copied().filter(|text| !text.ends_with('g')));
    for (grid, texts) in grids.iter().zip([&texts, &counts, &texts]) {
        let shown = grid.is_empty() || texts.windows(grid.len()).any(|run| run == grid);
        ensure!(shown, "no grid reads {grid:?}");
    }
    Ok(())
}

/// Shortens a number as a slot does.
fn short(number: u64) -> String {
    match number {
        0..10_000 => number.to_string(),
        _ => format!("{}k", number / 1000),
    }
}

fn pane(state: &State, design: &Design) -> Checked {
    let selected = state.focus().ok_or("the shop has no selection")?;
    if state.shows("Keep it") {
        return Ok(());
    }
    let pointed = state["pointed"]["grid"]
        .as_str()
        .zip(state["pointed"]["index"].as_u64());
    let pointed = pointed.filter(|&(grid, index)| !state.list(grid)[index as usize].is_null());
    let (grid, index) = pointed.unwrap_or(selected);
    let cell = &state.list(grid)[index as usize];
    let texts = state.texts();
    let line = |start| texts.iter().find_map(|text| text.strip_prefix(start));
    let gold = |start| line(start).and_then(|rest| rest.strip_suffix('g')?.parse::<u64>().ok());
    let quantity = line("Quantity: ").and_then(|count| count.parse().ok());
    let several = cell["count"].as_u64().filter(|&count| count > 1);
    ensure!(quantity == several, "the pane has another quantity");
    ensure!(
        gold("Price: ") == cell["price"].as_u64(),
        "the pane has another price"
    );
    let item = cell["item"].as_str().and_then(|id| design.items.get(id));
    ensure!(
        gold("Sell: ").is_some() == (grid == "bag" && item.is_some()),
        "the pane offers gold for something else"
    );
    if let Some(item) = item {
        ensure!(texts.contains(&&*item.name), "the pane has another name");
        if grid == "bag" && cell["quality"] == "normal" {
            let half = item.price / 2;
            ensure!(gold("Sell: ") == Some(half), "the offer is not {half}g");
        }
    }
    Ok(())
}

/// Checks that a trade moved gold and items at the prices that were shown.
fn fair_trade(before: &State, after: &State) -> Checked {
    if before["stock"] == after["stock"] || before.stock().is_empty() {
        return Ok(());
    }
    let balance = |state: &State| {
        let wares = state.list("stock").iter();
        let worth =
            wares.filter_map(|ware| Some(ware["price"].as_i64()? * ware["count"].as_i64()?));
        state.gold() as i64 - worth.sum::<i64>()
    };
    let over = balance(after) - balance(before);
    // A bin may have sold something meanwhile.
    ensure!(
        over == 0 || over > 0 && after.structures("bin") > 0,
        "a trade is out by {over}g"
    );
    // The world runs on meanwhile, and a machine may take an item or hand one over.
    let has_machines = after.structures("furnace") + after.structures("press") > 0;
    for (_, id, _) in before.stock().into_iter().chain(after.stock()) {
        let all = |state: &State| ["bag", "stock", "world_items"].map(|list| state.count(list, id));
        let (was, is) = (all(before), all(after));
        let (had, has) = (was[0] + was[1], is[0] + is[1]);
        ensure!(
            was[1] == is[1] || was[2] != is[2] || had == has || (has_machines && had < has),
            "bag, stock and ground had {was:?} of {id}, and have {is:?}"
        );
    }
    Ok(())
}
