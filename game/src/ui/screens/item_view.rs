//! How an item looks in a slot and reads in the detail pane, the same in every screen.

use overburden_data::{Category, Item};
use overburden_rules::{
    inventory::Stack,
    play::{Block, Tone},
};

use super::prelude::*;
use crate::{
    input::item_at,
    ui::{
        theme::TextStyle,
        widgets::{Detail, GridContents, Highlight, SlotContents, SlotItem, StatLine},
    },
};

pub fn ink_of(tone: Tone) -> Ink {
    match tone {
        Tone::Plain => Ink::Plain,
        Tone::Good => Ink::Good,
        Tone::Bad => Ink::Bad,
        Tone::Gold => Ink::Accent,
    }
}

/// Why a tool or structure cannot be used yet, if it cannot.
pub fn why_unavailable(context: &UiContext, item: &Item) -> Option<String> {
    let message = match item.category {
        _ if context
            .game
            .inventory()
            .is_available(context.game.data(), &item.id) =>
        {
            None
        }
        Category::Tool => Some("not-collected"),
        Category::Structure => Some("not-unlocked"),
        _ => None,
    };
    message.map(|message| context.words.get(message))
}

pub fn slot_item(context: &UiContext, stack: &Stack) -> SlotItem {
    let data = context.game.data();
    let is_grey = data
        .item(&stack.item)
        .is_some_and(|item| why_unavailable(context, item).is_some());
    let quality = data
        .quality(&stack.quality)
        .filter(|quality| quality.id != *data.plain_quality());
    SlotItem {
        icon: if is_grey {
            context.icons.grey(data, &stack.item)
        } else {
            context.icons.icon(data, &stack.item)
        },
        count: stack.count,
        quality: quality.map(|quality| theme::colour(quality.colour)),
        locked: stack.locked,
    }
}

/// A slot with what is in it, less what has been lifted out.
pub fn slot(context: &UiContext, target: Target) -> SlotContents {
    let interaction = &*context.interaction;
    let mut stack = item_at(&target, context.game);
    if let Some(hold) = interaction.lifted().filter(|hold| hold.source == target) {
        let left = stack.map(|stack| stack.with_count(stack.count - hold.share_of(stack.count)));
        stack = left.filter(|left| left.count > 0);
    }
    let hovered = interaction.hover == target && !interaction.by_keys;
    SlotContents {
        item: stack.map(|stack| slot_item(context, &stack)),
        highlight: if interaction
            .lifted()
            .is_some_and(|hold| hold.marked.contains(&target))
        {
            Highlight::Welcoming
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

pub fn bag_grid(context: &UiContext, slot: impl Fn(Target) -> SlotContents) -> GridContents {
    let inventory = context.game.inventory();
    GridContents {
        slots: (0..inventory.bag().len())
            .map(Target::Bag)
            .map(slot)
            .collect(),
        columns: Some(inventory.bag_size(context.game.data()).columns),
        most_shown: None,
    }
}

/// The cells of a chest or a machine. `columns` gives the length of a row for a number of cells.
pub fn stored_grid(context: &UiContext, block: Block, columns: fn(usize) -> usize) -> GridContents {
    let cells = context
        .game
        .container(block)
        .map_or(0, |it| it.cells().len());
    GridContents {
        slots: (0..cells)
            .map(|cell| slot(context, Target::Stored(block, cell)))
            .collect(),
        columns: Some(columns(cells) as u32),
        most_shown: None,
    }
}

/// The detail of what is held, or else of what is pointed at.
pub fn pointed_detail(context: &UiContext) -> Option<Detail> {
    let stack = item_at(context.interaction.described(), context.game)?;
    Some(detail(context, &stack, true))
}

/// What a pane says while it has no item to describe.
pub fn invitation_to_point(context: &UiContext) -> Detail {
    Detail {
        description: context.words.get("inventory-point"),
        ..Detail::default()
    }
}

/// A message that may name the keys of the gestures in a grid.
pub fn with_grid_keys(context: &UiContext, message: &str) -> String {
    use Action::*;
    let keys = [
        ("confirm", Confirm),
        ("half", TakeHalf),
        ("one", TakeOne),
        ("gather", Gather),
        ("lock", Lock),
        ("sort", Sort),
        ("drop", Drop),
        ("guide", Guide),
        ("take", TakeAll),
        ("store", StoreAll),
        ("stack", StackToChests),
        ("rename", Rename),
    ];
    context.with_keys(message, &keys)
}

/// What the Lock button says when it would act on `stack`.
pub fn lock_label(context: &UiContext, stack: Option<&Stack>) -> Option<String> {
    let locked = stack.is_some_and(|stack| stack.locked);
    Some(context.words.get(if locked {
        "button-unlock"
    } else {
        "button-lock"
    }))
}

/// `compared` sets gear against what it would replace.
pub fn detail(context: &UiContext, stack: &Stack, compared: bool) -> Detail {
    let (data, inventory, words) = (context.game.data(), context.game.inventory(), context.words);
    let mut detail = Detail {
        icon: Some(slot_item(context, stack).icon),
        name: stack.name(data).to_owned(),
        ..Detail::default()
    };
    if stack.count > 1 {
        detail.quantity = words.format("detail-quantity", &[("count", stack.count.into())]);
    }
    let (Some(item), Some(quality)) = (data.item(&stack.item), data.quality(&stack.quality)) else {
        detail.note = words.get("detail-unknown");
        return detail;
    };
    detail.category = item.label_in(words);
    detail.facts = item.facts_in(data, words);
    detail.description = item.description.clone();
    if let Some(why) = why_unavailable(context, item) {
        detail.colour = Some(TextStyle::Name.colour(Ink::Faint));
        detail.note = format!("{why} {}", item.how_to_get);
    } else if stack.locked {
        detail.note = words.get("detail-locked");
    }
    if item.category.is_traded() {
        detail.quality = quality.label.clone();
        detail.colour = Some(theme::colour(quality.colour));
    }
    let line = |stat: overburden_data::Stat, value, change| StatLine {
        name: stat.worded(words),
        value,
        change,
    };
    if compared && item.category.has_quality() {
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
        let stats = data
            .stats(item, &stack.quality)
            .iter()
            .filter(|&(_, value)| value != 0);
        detail.stats = stats.map(|(stat, value)| line(stat, value, 0)).collect();
    }
    detail
}
