//! What the `state` step prints. Its keys are a contract: add to them, and change none.

use fyrox_ui::UserInterface;
use overburden_rules::{
    data::WornSlot,
    inventory::Stack,
    play::{ActorKind, Game},
};
use serde_json::{Map, Value, json};

use crate::{
    input::{Page, Router, Target, Window},
    session::Session,
    widgets::Tags,
};

pub fn of(session: &Session, ui: &UserInterface) -> Value {
    let (game, router) = (&session.game, &session.router);
    let (data, inventory, player) = (game.data(), game.inventory(), game.player());
    let slots = inventory.slots(data).map(|slot| {
        slot.map(
            |slot| json!({"item": slot.item, "available": slot.available, "count": slot.count}),
        )
    });
    let worn = WornSlot::ALL.map(|slot| {
        let piece = inventory
            .worn(slot)
            .map(|piece| json!({"item": piece.item, "quality": piece.quality}));
        (slot.key().to_owned(), json!(piece))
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
    let goal = game
        .goal()
        .map(|goal| json!({"level": goal.level, "count": goal.count, "target": goal.target}));
    let unaccounted = game.unaccounted();
    json!({
        "tick": game.ticks(),
        "gold": inventory.gold(),
        "window": window(router),
        "selected": inventory.selected().number(),
        "held": router.held_slot().map(|slot| slot + 1),
        "holding": router.hold.as_ref().filter(|hold| hold.is_lifted()).map(|hold| &hold.item),
        "equipped": inventory.equipped_id(data),
        "placing": inventory.is_placing(data),
        "hotbar": Value::from_iter(slots),
        "bag": Value::from_iter(inventory.bag().iter().map(|cell| cell.as_ref().map(stack))),
        "worn": Map::from_iter(worn),
        "stock": stock(game),
        "focus": focus(router),
        "texts": ui.texts(),
        "player": {
            "x": player.centre.x,
            "y": player.centre.y,
            "health": game.health().now,
            "pickup_radius": game.player_fields().pickup_radius,
        },
        "world_items": Value::from_iter(world_items),
        "creatures": Value::from_iter(creatures),
        "grains": game.grains(),
        "carried": game.carried(),
        "structures": game.structure_counts(),
        "unlocked": Vec::from_iter(inventory.unlocks().iter()),
        "goal": goal,
        "won": game.has_won(),
        "console": router.console.open,
        "unaccounted": {"grains": unaccounted.grains, "items": unaccounted.items, "gold": unaccounted.gold},
        "data_errors": session.news.data_errors,
    })
}

fn stack(stack: &Stack) -> Value {
    json!({"item": stack.item, "count": stack.count, "quality": stack.quality, "locked": stack.locked})
}

fn window(router: &Router) -> Option<&'static str> {
    Some(match router.window.as_ref()? {
        Window::Inventory => "inventory",
        Window::Merchant => "merchant",
        Window::Machine(_) => "machine",
        Window::Menu(menu) if menu.page == Page::Ending => "ending",
        Window::Menu(_) => "settings",
    })
}

fn stock(game: &Game) -> Option<Value> {
    let cells = game.shop()?.stock().iter().map(|cell| {
        let ware = cell.as_ref()?;
        let (stack, price) = (&ware.stack, ware.price(game.data()));
        Some(json!({"item": stack.item, "count": stack.count, "quality": stack.quality, "price": price}))
    });
    Some(cells.collect())
}

fn focus(router: &Router) -> Option<Value> {
    match router.focus {
        Target::Stock(index) => Some(json!({"grid": "stock", "index": index})),
        Target::Bag(index) => Some(json!({"grid": "bag", "index": index})),
        _ => None,
    }
}
