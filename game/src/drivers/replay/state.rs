//! What the `state` and `layout` steps print. Their keys are a contract: add to them, and change none.

use fyrox::core::math::Rect;
use overburden_data::{Data, Goods};
use overburden_inventory::Stack;
use overburden_inventory_fyrox::{interaction::Target, widgets::Find};
use overburden_rules::play::{ActorKind, Game, StatusSource};
use serde_json::{Map, Value, json};

use crate::session::Session;

pub fn of(session: &Session) -> Value {
    let (game, interaction) = (&session.game, &session.screens.interaction);
    let (data, inventory, player) = (game.data(), game.inventory(), game.player());
    let slots = inventory.slots(data).map(|slot| {
        slot.map(
            |slot| json!({"item": slot.item, "available": slot.available, "count": slot.count}),
        )
    });
    let worn = data.worn_slots.iter().map(|slot| {
        let piece = inventory
            .worn(&slot.id)
            .map(|piece| described(data, piece, json!({})));
        (slot.id.to_string(), json!(piece))
    });
    let world_items = game.world_items().map(|(stack, at)| {
        json!({"item": stack.item, "count": stack.count, "quality": stack.quality, "x": at.x, "y": at.y})
    });
    let creatures = game.actors().filter_map(|actor| match actor.kind {
        ActorKind::Creature(kind) => {
            let health = actor.health.map(|health| health.now);
            Some(json!({"kind": kind, "health": health, "x": actor.centre.x, "y": actor.centre.y}))
        }
        _ => None,
    });
    let level = game.goal().filter(|goal| goal.order.is_none());
    let goal =
        level.map(|goal| json!({"level": goal.level, "count": goal.count, "target": goal.target}));
    let order = game.goal().and_then(|goal| {
        Some(json!({"number": goal.order?, "count": goal.count, "target": goal.target}))
    });
    let wants = game.goal().into_iter().flat_map(|goal| game.wants(&goal));
    let wants =
        wants.map(|it| json!({"goods": id_of(&it.goods), "count": it.count, "target": it.target}));
    let goals = game.open_goals().filter(|goal| goal.order.is_none()).map(|goal| {
        let wants = (game.wants(&goal).into_iter())
            .map(|it| json!({"goods": id_of(&it.goods), "count": it.count, "target": it.target}));
        json!({"level": goal.level, "name": goal.stage.key, "count": goal.count, "target": goal.target, "wants": Value::from_iter(wants)})
    });
    let production = game.throughput().into_iter().map(|it| {
        json!({"goods": id_of(&it.goods), "grains": matches!(it.goods, Goods::Grains(_)), "made": it.made, "used": it.used})
    });
    let stalled = game.stalled_machines().map(|it| {
        let at = it.structure.area().centre();
        json!({"item": it.structure.item, "cause": format!("{:?}", it.state), "x": at.x, "y": at.y})
    });
    let effects = game.statuses().map(|it| match it.source {
        StatusSource::Boost(item) => json!({"item": item.id, "seconds": it.seconds}),
        StatusSource::Modifier(modifier) => json!({"modifier": modifier.id, "seconds": it.seconds}),
    });
    let mods = session
        .files
        .mods()
        .iter()
        .filter(|it| it.on)
        .map(|it| it.id.as_str());
    let is_at_chest = session.screens.window_name() == Some("chest");
    let chest = session
        .screens
        .input
        .container
        .filter(|_| is_at_chest)
        .and_then(|block| game.chest(block));
    let (unaccounted, stats) = (game.unaccounted(), game.all_stats());
    let mut state = json!({
        "tick": game.ticks(),
        "gold": inventory.gold(),
        "window": session.screens.window_name(),
        "selected": inventory.selected().number(),
        "held": interaction.held_slot().map(|slot| slot + 1),
        "holding": interaction.lifted().map(|hold| &hold.item),
        "equipped": game.equipped_id(),
        "placing": inventory.is_placing(data),
        "hotbar": Value::from_iter(slots),
        "bag": cells(data, inventory.bag()),
        "worn": Map::from_iter(worn),
        "stats": Map::from_iter(data.stats.iter().map(|it| (it.id.to_string(), json!(stats.get(it.id.as_str()))))),
        "stock": stock(game),
        "chest": chest.map(|(chest, _)| cells(data, chest.contents().cells())),
        "focus": focus(&interaction.focus),
        "pointed": focus(interaction.pointed()),
        "under_cursor": game.cursor().and_then(|it| Some(&game.structure_at(it.at)?.item)),
        "texts": Value::from_iter(session.screens.interface.ui.texts().into_iter().map(|text| text.words)),
        "player": {
            "x": player.centre.x,
            "y": player.centre.y,
            "health": game.health().now,
            "pickup_radius": game.player_fields().pickup_radius,
        },
        "effects": Value::from_iter(effects),
        "flags": game.flags(),
        "mods": Value::from_iter(mods),
        "world_items": Value::from_iter(world_items),
        "creatures": Value::from_iter(creatures),
        "grains": game.grains(),
        "carried": game.carried(),
        "structures": game.structure_counts(),
        "unlocked": Vec::from_iter(inventory.unlocks().iter()),
        "campaign": session.campaign(),
        "goal": goal,
        "order": order,
        "wants": Value::from_iter(wants),
        "production": Value::from_iter(production),
        "stalled": Value::from_iter(stalled),
        "won": game.has_won(),
        "console": session.screens.input.typing,
        "unaccounted": {"grains": unaccounted.grains, "items": unaccounted.items, "gold": unaccounted.gold},
        "data_errors": Value::from_iter(session.screens.notifications.errors()),
    });
    // The macro above is near the compiler's limit on recursion, so further keys are added here.
    state["goals"] = Value::from_iter(goals);
    state["hotbar_row"] = (inventory.rows().shown + 1).into();
    state["device"] = format!("{:?}", session.screens.input.device)
        .to_lowercase()
        .into();
    state["sandbox"] = game.is_sandbox().into();
    state
}

fn id_of(goods: &Goods) -> &str {
    match goods {
        Goods::Item(id) => id.as_str(),
        Goods::Grains(id) => id.as_str(),
    }
}

fn cells(data: &Data, cells: &[Option<Stack>]) -> Value {
    let cell = |it: &Stack| described(data, it, json!({"count": it.count, "locked": it.locked}));
    cells.iter().map(|it| it.as_ref().map(cell)).collect()
}

/// Adds to `keys` what a stack has wherever it is.
fn described(data: &Data, stack: &Stack, mut keys: Value) -> Value {
    keys["item"] = json!(stack.item);
    keys["quality"] = json!(stack.quality);
    keys["name"] = json!(stack.name(data));
    keys["modifiers"] = json!(stack.modifiers);
    keys["durability"] = json!(stack.durability(data));
    keys
}

/// Where each text and each target is on the screen, in pixels.
pub fn layout(session: &Session) -> Value {
    let area = |area: Rect<f32>| json!([area.x(), area.y(), area.w(), area.h()]);
    let ui = &session.screens.interface.ui;
    let texts = ui
        .texts()
        .into_iter()
        .map(|text| json!({"text": text.words, "area": area(text.area), "cut": text.is_cut}));
    let targets = ui.targets().into_iter().filter(|place| place.in_view);
    let targets = targets.filter_map(|place| Some((target_name(&place.target)?, area(place.area))));
    json!({"texts": Value::from_iter(texts), "targets": Map::from_iter(targets)})
}

/// What a script calls a target.
fn target_name(target: &Target) -> Option<String> {
    Some(match target {
        Target::World | Target::Panel => return None,
        Target::Slot(slot) => format!("slot:{}", slot + 1),
        Target::Entry(item) => format!("item:{item}"),
        Target::Bag(cell) => format!("bag:{cell}"),
        Target::Worn(slot) => format!("worn:{slot}"),
        Target::Stock(cell) => format!("stock:{cell}"),
        Target::Stored(cell) => format!("chest:{cell}"),
        Target::Row(list, key) if key.is_empty() => format!("{list}:auto"),
        Target::Row(list, key) => format!("{list}:{key}"),
        Target::Button(name) if name == "close" || name.contains(':') => name.clone(),
        Target::Button(name) => format!("button:{name}"),
    })
}

fn stock(game: &Game) -> Option<Value> {
    let shop = game.shop()?;
    let cells = shop.stock().iter().map(|cell| {
        let ware = cell.as_ref()?;
        let (stack, price) = (&ware.stack, shop.price(game.data(), ware));
        Some(described(
            game.data(),
            stack,
            json!({"count": stack.count, "price": price}),
        ))
    });
    Some(cells.collect())
}

fn focus(focus: &Target) -> Option<Value> {
    match *focus {
        Target::Stock(index) => Some(json!({"grid": "stock", "index": index})),
        Target::Stored(index) => Some(json!({"grid": "chest", "index": index})),
        Target::Bag(index) => Some(json!({"grid": "bag", "index": index})),
        _ => None,
    }
}
