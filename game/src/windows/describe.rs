//! How an item looks in a slot and reads in the detail pane, the same in every window.

use fyrox::core::color::Color;
use overburden_rules::{
    data::{Category, Data, Item},
    inventory::Stack,
};

use super::Moment;
use crate::{
    input::{Target, item_at},
    widgets::{Contents, Detail, Highlight, SlotLook, StatLine, theme},
};

/// Why a tool or structure cannot be used yet, if it cannot.
pub fn unavailable(now: Moment, item: &Item) -> Option<&'static str> {
    match item.category {
        _ if now.game.inventory().is_available(now.game.data(), &item.id) => None,
        Category::Tool => Some("(not collected)"),
        Category::Structure => Some("(locked)"),
        _ => None,
    }
}

pub fn contents(now: Moment, stack: &Stack) -> Contents {
    let data = now.game.data();
    let grey = data
        .item(&stack.item)
        .is_some_and(|item| unavailable(now, item).is_some());
    Contents {
        icon: if grey {
            now.icons.grey(data, &stack.item)
        } else {
            now.icons.icon(data, &stack.item)
        },
        count: stack.count,
        quality: quality_colour(data, stack).filter(|_| stack.quality != *data.plain_quality()),
        locked: stack.locked,
        price: None,
    }
}

/// A slot with what is in it, less what has been lifted out.
pub fn slot(now: Moment, target: &Target) -> SlotLook {
    let router = now.router;
    let mut stack = item_at(target, now.game);
    let lifted = router.hold.as_ref().filter(|hold| hold.is_lifted());
    if let Some(hold) = lifted.filter(|hold| hold.source == *target) {
        let left = stack.map(|stack| stack.with_count(stack.count - hold.share_of(stack.count)));
        stack = left.filter(|left| left.count > 0);
    }
    let hovered = router.hover == *target && !router.by_keys;
    SlotLook {
        contents: stack.map(|stack| contents(now, &stack)),
        highlight: if hovered {
            Highlight::Hovered
        } else {
            Highlight::None
        },
        focused: router.focus == *target,
        ..SlotLook::default()
    }
}

/// `compared` sets gear against what it would replace.
pub fn detail(now: Moment, stack: &Stack, compared: bool) -> Detail {
    let (data, inventory) = (now.game.data(), now.game.inventory());
    let mut detail = Detail {
        icon: Some(contents(now, stack).icon),
        name: stack.name(data).to_owned(),
        quantity: stack.count,
        ..Detail::default()
    };
    let Some(item) = data
        .item(&stack.item)
        .filter(|_| data.quality(&stack.quality).is_some())
    else {
        detail.note = "The game's data no longer has this. It is kept until it comes back.".into();
        return detail;
    };
    detail.category = item.category.label().to_owned();
    detail.description = item.description.clone();
    if let Some(why) = unavailable(now, item) {
        detail.colour = Some(theme::GREY);
        detail.note = format!("{why} {}", item.how_to_get);
    } else if stack.locked {
        detail.note = "Locked against selling and dropping.".to_owned();
    }
    if let Some(quality) = data
        .quality(&stack.quality)
        .filter(|_| item.category.is_traded())
    {
        detail.quality = quality.label.clone();
        detail.colour = Some(theme::colour(quality.colour));
    }
    if compared {
        let lines = inventory.compare(data, stack).into_iter();
        detail.stats = lines
            .map(|line| StatLine {
                stat: line.stat,
                value: line.value,
                change: line.change,
            })
            .collect();
        let rival = inventory
            .rival(data, stack)
            .filter(|&rival| rival != stack && !detail.stats.is_empty());
        detail.against = rival.map_or_else(String::new, |rival| {
            format!("vs. your {}", rival.name(data))
        });
    } else {
        let stats = data
            .stats(item, &stack.quality)
            .iter()
            .filter(|&(_, value)| value != 0);
        detail.stats = stats
            .map(|(stat, value)| StatLine {
                stat,
                value,
                change: 0,
            })
            .collect();
    }
    detail
}

fn quality_colour(data: &Data, stack: &Stack) -> Option<Color> {
    Some(theme::colour(data.quality(&stack.quality)?.colour))
}
