//! The inventory window: tools and structures, the bag, worn gear and total stats.

use fyrox::core::pool::Handle;
use fyrox_ui::UserInterface;
use overburden_rules::{
    data::{Item, Stat, WornSlot},
    inventory,
    settings::Action,
};

use super::{
    Moment, describe,
    frame::{Frame, Purse, section},
    lists::{Row, RowList},
};
use crate::{
    input::{List, Press, Router, Target, item_at, listed},
    widgets::{
        Builder, Button, Detail, DetailPane, Highlight, ItemGrid, Label, Look, Placing, Shape,
        Show, Slot, margins, sized,
        theme::{self, GAP, TIGHT, WIDE},
        widget,
    },
};

const STEP: f32 = ItemGrid::SLOT + TIGHT;

pub struct InventoryWindow {
    pub frame: Frame,
    purse: Purse,
    lists: [(List, RowList); 2],
    bag: ItemGrid,
    buttons: [Button; 3],
    worn: Vec<Slot>,
    stats: [Handle<Label>; 6],
    detail: DetailPane,
}

impl InventoryWindow {
    pub fn build(b: &mut Builder) -> Self {
        let lists = [List::Tools, List::Structures].map(|list| {
            (
                list,
                RowList::build(b, list, 270.0, 36.0, Router::LIST_ROWS),
            )
        });
        let tools = section(b, "TOOLS", [], lists[0].1.root);
        let structures = section(b, "STRUCTURES", [], lists[1].1.root);
        let entries = b.column(widget(), 2.0, [tools, structures]);

        let bag = ItemGrid::build(b, Target::Bag);
        let buttons = [
            (Press::Lock, "Lock"),
            (Press::Drop, "Drop"),
            (Press::Sort, "Sort"),
        ]
        .map(|(press, text)| Button::build(b, sized(60.0, 24.0), press, text));
        let bag_section = section(b, "BAG", buttons.iter().map(|button| button.root), bag.root);

        let worn =
            Vec::from(WornSlot::ALL.map(|slot| Slot::build(b, ItemGrid::SLOT, Target::Worn(slot))));
        let places: Vec<_> = (WornSlot::ALL.into_iter().zip(&worn))
            .map(|(place, slot)| {
                let (column, row) = on_the_body(place);
                let at = margins(column * STEP, row * STEP, 0.0, 0.0);
                b.layers(widget().left().top().with_margin(at), [slot.root])
            })
            .collect();
        let body = b.layers(widget(), places);
        let body = section(b, "WORN", [], body);

        let stats = Stat::ALL.map(|_| b.label(widget().right(), theme::STRONG, ""));
        let rows: Vec<_> = (Stat::ALL.into_iter().zip(stats))
            .map(|(stat, value)| {
                let name = b.caption(widget(), theme::BODY.inked(theme::MUTED), stat.label());
                b.layers(widget(), [name, value.to_base()])
            })
            .collect();
        let rows = b.column(widget().inset(12.0, 12.0), GAP, rows);
        let totals = b.panel(
            widget().with_width(140.0),
            Look::frame(b.skin.well.clone()),
            [rows],
        );
        let totals = section(b, "STATS", [], totals);

        let top = b.row(widget(), WIDE, [entries, bag_section, body, totals]);
        let detail = DetailPane::build(b, sized(930.0, 74.0), Shape::Strip);
        let hint = "Drag items onto the hotbar, or point at one and press a slot's key";
        let hint = b.caption(widget(), theme::BODY.sized(14.0).centred(), hint);
        let bottom = b.column(widget(), TIGHT, [detail.root, hint]);
        let all = b.column(
            widget().with_margin(margins(0.0, -4.0, 0.0, -6.0)),
            6.0,
            [top, bottom],
        );
        let purse = Purse::build(b);
        let frame = Frame::build(b, "INVENTORY", purse.root, all);
        Self {
            frame,
            purse,
            lists,
            bag,
            buttons,
            worn,
            stats,
            detail,
        }
    }

    pub fn show(&self, ui: &mut UserInterface, now: Moment) {
        let (data, router) = (now.game.data(), now.router);
        self.purse.show(ui, now);
        for (list, rows) in &self.lists {
            rows.show(ui, now, listed(data, *list), |item| entry(now, item));
        }
        self.bag
            .show(ui, now.skin, |cell| describe::slot(now, &Target::Bag(cell)));

        let selected = item_at(&router.focus, now.game);
        let selected = selected.filter(|_| matches!(router.focus, Target::Bag(_)));
        let [lock, drop, sort] = &self.buttons;
        let locked = selected.as_ref().is_some_and(|stack| stack.locked);
        ui.show_text(lock.label, if locked { "Unlock" } else { "Lock" });
        lock.follow(ui, now.skin, &router.hover, selected.is_some());
        drop.follow(ui, now.skin, &router.hover, selected.is_some() && !locked);
        sort.follow(ui, now.skin, &router.hover, true);

        let lifted = router.hold.as_ref().filter(|hold| hold.is_lifted());
        let belongs = lifted.and_then(|hold| data.item(&hold.item)?.worn);
        for ((place, slot), hint) in WornSlot::ALL
            .into_iter()
            .zip(&self.worn)
            .zip(&now.skin.worn)
        {
            let mut look = describe::slot(now, &Target::Worn(place));
            look.hint = Some(hint.clone());
            if belongs == Some(place) {
                look.highlight = Highlight::Welcoming;
            }
            slot.show(ui, now.skin, look);
        }
        for ((stat, bonus), &label) in now.game.stats().iter().zip(&self.stats) {
            let total = match stat {
                Stat::Health => i64::from(now.game.health().max),
                _ => i64::from(bonus),
            };
            let ink = if bonus > 0 { theme::GOOD } else { theme::CREAM };
            ui.show_line(label, &total.to_string(), ink);
        }

        self.detail.show(
            ui,
            &detail(now, lifted.map_or(router.pointed(), |hold| &hold.source)),
        );
        let key = |action| now.key(action);
        let keys = if router.by_keys {
            let (confirm, half) = (key(Action::Confirm), key(Action::TakeHalf));
            format!(
                "{confirm}: pick up, put down   ·   Shift+{confirm}: wear, or to hotbar   ·   {half}: take half"
            )
        } else {
            "Shift-click: wear, or to hotbar   ·   Right-drag: take half".to_owned()
        };
        let (lock, sort, drop) = (key(Action::Lock), key(Action::Sort), key(Action::Drop));
        let keys = format!("{keys}   ·   {lock}: lock   ·   {sort}: sort   ·   {drop}: drop");
        self.frame.show_footer(ui, now, &keys);
    }
}

/// The column and row of a worn slot, which together make a figure.
fn on_the_body(slot: WornSlot) -> (f32, f32) {
    match slot {
        WornSlot::Head => (1.0, 0.0),
        WornSlot::Hands => (0.0, 1.0),
        WornSlot::Chest => (1.0, 1.0),
        WornSlot::OffHand => (2.0, 1.0),
        WornSlot::Ring => (0.0, 2.0),
        WornSlot::Legs => (1.0, 2.0),
        WornSlot::Feet => (1.0, 3.0),
    }
}

fn entry(now: Moment, item: &Item) -> Row {
    let data = now.game.data();
    let why_not = describe::unavailable(now, item);
    let slot = now
        .game
        .inventory()
        .slot_of(&inventory::Target::Item(item.id.clone()));
    let on_bar = slot.map(|slot| format!("slot {}", slot.number()));
    Row {
        target: Target::Entry(item.id.clone()),
        icon: match why_not {
            Some(_) => now.icons.grey(data, &item.id),
            None => now.icons.icon(data, &item.id),
        },
        name: item.name.clone(),
        tag: why_not.map(str::to_owned).or(on_bar).unwrap_or_default(),
        below: why_not.map(|_| item.how_to_get.clone()).unwrap_or_default(),
        available: why_not.is_none(),
        chosen: false,
    }
}

fn detail(now: Moment, target: &Target) -> Detail {
    let description = match (item_at(target, now.game), target) {
        (Some(stack), _) => return describe::detail(now, &stack, matches!(target, Target::Bag(_))),
        (None, Target::Worn(slot)) => format!("{}: nothing is worn here.", slot.label()),
        (None, _) => "Point at anything to read about it.".to_owned(),
    };
    Detail {
        description,
        ..Detail::default()
    }
}
