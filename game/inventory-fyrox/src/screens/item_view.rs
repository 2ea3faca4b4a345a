//! How an item looks in a slot and reads in the detail pane, the same in every screen.

use overburden_inventory::{Item, KeptIn, Stack, Stat};

use super::prelude::*;
use crate::{
    theme::{Look, TextStyle},
    widgets::{Detail, GridContents, Highlight, SlotContents, SlotItem, StatLine},
};

/// Why a tool or an unlock cannot be used yet, if it cannot.
pub(super) fn why_unavailable(host: &dyn Host, item: &Item) -> Option<String> {
    let message = match item.kept_in() {
        KeptIn::Tools => "not-collected",
        KeptIn::Unlocks => "not-unlocked",
        KeptIn::Bag => return None,
    };
    (!host.inventory().is_available(host.data(), &item.id)).then(|| host.messages().get(message))
}

/// What is in the purse, such as "100g".
pub fn gold(host: &dyn Host) -> String {
    host.messages()
        .format("gold-amount", &[("gold", host.inventory().gold().into())])
}

/// How a stack looks in a slot.
pub fn slot_item(host: &dyn Host, stack: &Stack) -> SlotItem {
    let data = host.data();
    let is_grey = stack.is_worn_out(data)
        || data
            .item(&stack.item)
            .is_some_and(|item| why_unavailable(host, item).is_some());
    let quality = data
        .quality(&stack.quality)
        .filter(|quality| quality.id != *data.plain_quality());
    let look = if is_grey { Look::Grey } else { Look::Icon };
    SlotItem {
        icon: host.icons().texture(data, look(stack.item.clone())),
        count: stack.count,
        quality: quality.map(|quality| theme::colour(quality.colour)),
        locked: stack.locked,
        durability: stack
            .durability(data)
            .filter(|_| stack.wear > 0)
            .map(|left| left as f32 / (left + stack.wear) as f32),
    }
}

/// A slot with what is in it, less what has been lifted out.
pub fn slot(host: &dyn Host, target: Target) -> SlotContents {
    let interaction = host.interaction();
    let mut stack = host.item_at(&target);
    if let Some(hold) = interaction.lifted().filter(|hold| hold.source == target) {
        let left = stack.map(|stack| stack.with_count(stack.count - hold.share_of(stack.count)));
        stack = left.filter(|left| left.count > 0);
    }
    let hovered = interaction.hover == target && !interaction.by_keys;
    SlotContents {
        item: stack.map(|stack| slot_item(host, &stack)),
        highlight: if interaction
            .lifted()
            .is_some_and(|hold| hold.marked.contains(&target))
        {
            Highlight::Accepting
        } else if hovered {
            Highlight::Hovered
        } else {
            Highlight::None
        },
        focused: interaction.focus == target,
        target,
        ..SlotContents::default()
    }
}

/// The cells of the bag, each as `slot` makes it.
pub fn bag_grid(host: &dyn Host, slot: impl Fn(Target) -> SlotContents) -> GridContents {
    let inventory = host.inventory();
    GridContents {
        slots: (0..inventory.bag().len())
            .map(Target::Bag)
            .map(slot)
            .collect(),
        columns: Some(inventory.bag_size().columns),
        most_shown: None,
    }
}

/// The cells of the open container. `columns` gives the length of a row for a number of cells.
pub fn stored_grid(host: &dyn Host, columns: fn(usize) -> usize) -> GridContents {
    let cells = host.container().map_or(0, |it| it.cells().len());
    GridContents {
        slots: (0..cells)
            .map(|cell| slot(host, Target::Stored(cell)))
            .collect(),
        columns: Some(columns(cells) as u32),
        most_shown: None,
    }
}

/// The detail of what is held, or else of what is pointed at.
pub fn pointed_detail(host: &dyn Host) -> Option<Detail> {
    let stack = host.item_at(host.interaction().held_or_pointed())?;
    Some(detail(host, &stack, true))
}

/// What a pane says while it has no item to describe.
pub fn invitation_to_point(host: &dyn Host) -> Detail {
    Detail {
        description: host.messages().get("inventory-point"),
        ..Detail::default()
    }
}

/// What the Lock button says when it would act on `stack`.
pub(super) fn lock_label(host: &dyn Host, stack: Option<&Stack>) -> Option<String> {
    let locked = stack.is_some_and(|stack| stack.locked);
    Some(host.messages().get(if locked {
        "button-unlock"
    } else {
        "button-lock"
    }))
}

/// All about a stack. `compared` sets gear against what it would replace.
pub fn detail(host: &dyn Host, stack: &Stack, compared: bool) -> Detail {
    let (data, inventory, words) = (host.data(), host.inventory(), host.messages());
    let mut detail = Detail {
        icon: Some(slot_item(host, stack).icon),
        name: stack.name(data).into_owned(),
        ..Detail::default()
    };
    if stack.count > 1 {
        detail.quantity = words.format("detail-quantity", &[("count", stack.count.into())]);
    }
    let (Some(item), Some(quality)) = (data.item(&stack.item), data.quality(&stack.quality)) else {
        detail.note = words.get("detail-unknown");
        return detail;
    };
    detail.category = data.label_of(item).to_owned();
    detail.facts = host.facts(item, &stack.modifiers);
    if let Some((left, most)) = stack.durability(data).zip(item.durability) {
        detail.facts.push(words.format(
            "detail-durability",
            &[("left", left.into()), ("most", most.into())],
        ));
    }
    detail.description = item.description.clone();
    if let Some(why) = why_unavailable(host, item) {
        detail.colour = Some(TextStyle::Name.colour(Ink::Faint));
        detail.note = format!("{why} {}", item.how_to_get);
    } else if stack.is_worn_out(data) {
        detail.note = words.get("detail-worn-out");
    } else if stack.locked {
        detail.note = words.get("detail-locked");
    }
    if item.is_traded() {
        detail.quality = quality.label.clone();
        detail.colour = Some(theme::colour(quality.colour));
    }
    let line = |stat: &Stat, value, change| StatLine {
        name: stat.name.clone(),
        value,
        change,
    };
    if compared && item.is_gear() {
        let lines = inventory.compare(data, stack).into_iter();
        detail.stats = lines
            .map(|compared| line(compared.stat, compared.value, compared.change))
            .collect();
        if let Some(worn) = inventory
            .would_replace(data, stack)
            .filter(|&worn| worn != stack && !detail.stats.is_empty())
        {
            detail.against = words.format("detail-against", &[("item", worn.name(data).into())]);
        }
    } else {
        let stats = Stack {
            wear: 0,
            ..stack.clone()
        }
        .stats(data);
        detail.stats = data
            .listed(&stats)
            .map(|(stat, value)| line(stat, value, 0))
            .collect();
    }
    detail
}
