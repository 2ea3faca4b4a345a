//! The inventory window's parts, and what each is told to show.

use fyrox_ui::{button::Button, scroll_viewer::ScrollViewer, widget::WidgetMessage};
use overburden_data::{Category, Item, Stat, WornSlot};
use overburden_rules::inventory;

use super::super::{item_view, prelude::*, window_parts::WindowParts};
use crate::{
    input::item_at,
    ui::{
        theme::Skin,
        widgets::{Detail, DetailPane, Highlight, ItemGrid, ItemList, ListContents, ListRow, Slot},
    },
};

#[derive(Default)]
pub struct InventoryView {
    tools_scroll: Handle<ScrollViewer>,
    structures_scroll: Handle<ScrollViewer>,
    window: WindowParts,
    gold: Handle<Label>,
    tools: Handle<ItemList>,
    structures: Handle<ItemList>,
    bag: Handle<ItemGrid>,
    lock: Handle<Button>,
    drop: Handle<Button>,
    sort: Handle<Button>,
    worn: Vec<(WornSlot, Handle<Slot>)>,
    /// The name and the value of each.
    stats: Vec<[Handle<Label>; 2]>,
    detail: Handle<DetailPane>,
}

impl InventoryView {
    pub fn find(parts: &mut Parts) -> Self {
        Self {
            tools_scroll: parts.find("tools_scroll"),
            structures_scroll: parts.find("structures_scroll"),
            window: WindowParts::find(parts),
            gold: parts.find("gold"),
            tools: parts.find("tools"),
            structures: parts.find("structures"),
            bag: parts.find("bag"),
            lock: parts.find("lock"),
            drop: parts.find("drop"),
            sort: parts.find("sort"),
            worn: WornSlot::ALL
                .map(|slot| (slot, parts.find(&format!("worn_{}", slot.key()))))
                .into(),
            stats: parts.repeat("stat", Stat::ALL, |parts, _| {
                [parts.find("stat_name"), parts.find("stat_value")]
            }),
            detail: parts.find("detail"),
        }
    }

    /// The list that the wheel scrolls: the structures while the pointer is on them.
    pub fn scrolled_list(&self, ui: &UserInterface, context: &UiContext) -> Handle<ScrollViewer> {
        let structures = ui[self.structures_scroll].screen_bounds();
        let is_on_structures = context
            .interaction
            .pointer
            .is_some_and(|pointer| structures.contains(pointer));
        if is_on_structures {
            self.structures_scroll
        } else {
            self.tools_scroll
        }
    }

    /// The tools take the height that they need, up to the Max Size that the layout gives them.
    fn fit_tools(&self, ui: &UserInterface, tools: usize) {
        let viewer = &ui[self.tools_scroll];
        let height = ui[self.tools]
            .height_of(tools.max(1))
            .min(viewer.max_height());
        if viewer.max_height().is_finite() && viewer.height() != height {
            ui.send(self.tools_scroll, WidgetMessage::Height(height));
        }
    }

    pub fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        let (game, interaction) = (&*context.game, &*context.interaction);
        ui.show_text(self.gold, context.gold());
        let rows = |category| {
            let items = game
                .data()
                .items
                .iter()
                .filter(|item| item.category == category)
                .filter(|item| category != Category::Structure || game.offers(&item.id));
            ListContents::from_iter(items.map(|item| row(context, item)))
        };
        let tools = rows(Category::Tool);
        self.fit_tools(ui, tools.total);
        ui.show(self.tools, tools);
        ui.show(self.structures, rows(Category::Structure));
        ui.show(
            self.bag,
            item_view::bag_grid(context, |cell| item_view::slot(context, cell)),
        );

        let selected = item_at(&interaction.focus, game)
            .filter(|_| matches!(interaction.focus, Target::Bag(_)));
        let (selected, hover) = (selected.as_ref(), &interaction.hover);
        ui.show_hover(
            self.lock,
            hover,
            selected.is_some(),
            item_view::lock_label(context, selected),
        );
        ui.show_hover(
            self.drop,
            hover,
            selected.is_some_and(|stack| !stack.locked),
            None,
        );
        ui.show_hover(self.sort, hover, true, None);

        let belongs = interaction
            .lifted()
            .and_then(|hold| game.data().item(&hold.item)?.worn);
        for &(place, widget) in &self.worn {
            let mut slot = item_view::slot(context, Target::Worn(place));
            slot.placeholder = Some(Skin::for_worn(place));
            if belongs == Some(place) {
                slot.highlight = Highlight::Welcoming;
            }
            ui.show(widget, slot);
        }
        for ((stat, bonus), &[name, value]) in game.stats().iter().zip(&self.stats) {
            let total = if stat == Stat::Health {
                i64::from(game.health().max)
            } else {
                i64::from(bonus)
            };
            ui.show_text(name, stat.worded(context.words));
            ui.show_inked(
                value,
                total.to_string(),
                if bonus > 0 { Ink::Good } else { Ink::Plain },
            );
        }

        ui.show(self.detail, detail(context, interaction.described()));
        let message = if interaction.by_keys {
            "inventory-keys"
        } else {
            "inventory-mouse"
        };
        self.window
            .show(ui, context, item_view::with_grid_keys(context, message));
    }
}

fn row(context: &UiContext, item: &Item) -> ListRow {
    let (data, target) = (context.game.data(), Target::Entry(item.id.clone()));
    let (icon, tag, below, highlight) = match item_view::why_unavailable(context, item) {
        Some(why) => (
            context.icons.grey(data, &item.id),
            why,
            item.how_to_get.clone(),
            Highlight::Unavailable,
        ),
        None => {
            let slot = context
                .game
                .inventory()
                .slot_of(&inventory::Target::Item(item.id.clone()));
            let tag = slot.map(|slot| {
                context
                    .words
                    .format("inventory-on-slot", &[("slot", slot.number().into())])
            });
            let highlight = if context.interaction.hover == target {
                Highlight::Hovered
            } else {
                Highlight::None
            };
            (
                context.icons.icon(data, &item.id),
                tag.unwrap_or_default(),
                String::new(),
                highlight,
            )
        }
    };
    ListRow {
        icon,
        name: item.name.clone(),
        tag,
        below,
        highlight,
        focused: context.interaction.focus == target,
        target,
    }
}

fn detail(context: &UiContext, target: &Target) -> Detail {
    let words = context.words;
    let description = match (item_at(target, context.game), target) {
        (Some(stack), _) => {
            return item_view::detail(context, &stack, matches!(target, Target::Bag(_)));
        }
        (None, Target::Worn(slot)) => words.format(
            "inventory-nothing-worn",
            &[("place", slot.worded(words).into())],
        ),
        (None, _) => words.get("inventory-point"),
    };
    Detail {
        description,
        ..Detail::default()
    }
}
