//! The inventory window's parts, and what each is told to show.

use fyrox_ui::{button::Button, scroll_viewer::ScrollViewer, widget::WidgetMessage};
use overburden_inventory::{Item, KeptIn, SlotTarget};

use super::{super::prelude::*, crafting, stat_lines::StatLines, worn_slots::WornSlots};
use crate::{
    theme::Look,
    widgets::{Detail, DetailPane, Highlight, ItemGrid, ItemList, ListContents, ListRow},
};

#[derive(Default)]
pub struct InventoryView {
    /// Those of the tools and of the unlocks, if the layout has them.
    lists: Option<[(Handle<ScrollViewer>, Handle<ItemList>); 2]>,
    /// They name the second list, which has the recipes too.
    headings: Vec<Handle<Label>>,
    window: WindowParts,
    gold: Handle<Label>,

    bag: Handle<ItemGrid>,
    lock: Handle<Button>,
    drop: Handle<Button>,
    sort: Handle<Button>,
    pub worn: WornSlots,
    pub stats: StatLines,
    detail: Handle<DetailPane>,
}

impl InventoryView {
    pub fn find(parts: &mut Parts) -> Self {
        let has_lists = !parts.all::<ItemList>(|_| true).is_empty();
        let mut list = |name| (parts.find(&format!("{name}_scroll")), parts.find(name));
        Self {
            lists: has_lists.then(|| ["tools", "structures"].map(&mut list)),
            headings: parts.all(|name| name == "structures_heading"),
            window: WindowParts::find(parts),
            gold: parts.find("gold"),

            bag: parts.find("bag"),
            lock: parts.find("lock"),
            drop: parts.find("drop"),
            sort: parts.find("sort"),
            worn: WornSlots::find(parts),
            stats: StatLines::find(parts),
            detail: parts.find("detail"),
        }
    }

    /// Scrolls the unlocks while the pointer is on them, and otherwise the tools.
    pub fn scroll(&self, steps: i32, ui: &UserInterface, host: &dyn Host) {
        if let Some([(tools, _), (unlocks, _)]) = self.lists {
            let is_on_unlocks = host
                .interaction()
                .pointer
                .is_some_and(|it| ui[unlocks].screen_bounds().contains(it));
            ui.scroll_by(if is_on_unlocks { unlocks } else { tools }, steps);
        }
    }

    fn show_lists(&self, ui: &UserInterface, host: &dyn Host) {
        let Some([(viewer, tools), (_, unlocks)]) = self.lists else {
            return;
        };
        let kept_in = |list| {
            host.data()
                .items
                .iter()
                .filter(move |item| item.kept_in() == list && host.lists(item))
                .map(|item| row(host, item))
        };
        let rows = ListContents::from_iter(kept_in(KeptIn::Tools));
        // The tools take the height that they need, up to the Max Size that the layout gives them.
        let most = ui[viewer].max_height();
        let height = ui[tools].height_of(rows.total.max(1)).min(most);
        if most.is_finite() && ui[viewer].height() != height {
            ui.send(viewer, WidgetMessage::Height(height));
        }
        ui.show(tools, rows);
        let listed = Vec::from_iter(kept_in(KeptIn::Unlocks));
        let recipes = Vec::from_iter(
            host.craftables()
                .iter()
                .filter_map(|it| crafting::row(host, it)),
        );
        let heading = match (&recipes[..], &listed[..]) {
            ([], _) => "inventory-structures",
            (_, []) => "inventory-recipes",
            _ => "inventory-recipes-and-structures",
        };
        // A layout that has given the heading words of its own keeps them.
        for &label in self
            .headings
            .iter()
            .filter(|&&it| ui[it].message == "inventory-structures")
        {
            ui.show_text(label, host.messages().get(heading));
        }
        ui.show(unlocks, recipes.into_iter().chain(listed).collect());
    }

    pub fn show(&self, ui: &mut UserInterface, host: &dyn Host) {
        let interaction = host.interaction();
        ui.show_text(self.gold, item_view::gold(host));
        self.show_lists(ui, host);
        ui.show(
            self.bag,
            item_view::bag_grid(host, |cell| item_view::slot(host, cell)),
        );

        let selected = host
            .item_at(&interaction.focus)
            .filter(|_| matches!(interaction.focus, Target::Bag(_)));
        let (selected, hover) = (selected.as_ref(), &interaction.hover);
        ui.show_hover(
            self.lock,
            hover,
            selected.is_some(),
            item_view::lock_label(host, selected),
        );
        ui.show_hover(
            self.drop,
            hover,
            selected.is_some_and(|stack| !stack.locked),
            None,
        );
        ui.show_hover(self.sort, hover, true, None);

        self.worn.show(ui, host);
        self.stats.show(ui, host);
        let recipe = crafting::detail(host, interaction.last_aimed_at());
        ui.show(
            self.detail,
            recipe.unwrap_or_else(|| detail(host, interaction.held_or_pointed())),
        );
        let message = if interaction.by_keys {
            "inventory-keys"
        } else {
            "inventory-mouse"
        };
        self.window.show(ui, host, host.with_key_names(message));
    }
}

fn row(host: &dyn Host, item: &Item) -> ListRow {
    let (data, target) = (host.data(), Target::Entry(item.id.clone()));
    let (icon, tag, below, highlight) = match item_view::why_unavailable(host, item) {
        Some(why) => (
            host.icons().texture(data, Look::Grey(item.id.clone())),
            why,
            item.how_to_get.clone(),
            Highlight::Unavailable,
        ),
        None => {
            let slot = host.inventory().slot_of(&SlotTarget::Item(item.id.clone()));
            let tag = slot.map(|slot| {
                let rows = host.inventory().rows();
                let place = [
                    ("row", (slot.get() / rows.length + 1).into()),
                    ("slot", (slot.get() % rows.length + 1).into()),
                ];
                host.messages().format(
                    if rows.count > 1 {
                        "inventory-in-row"
                    } else {
                        "inventory-on-slot"
                    },
                    &place,
                )
            });
            let highlight = if host.interaction().hover == target {
                Highlight::Hovered
            } else {
                Highlight::None
            };
            (
                host.icons().icon(data, &item.id),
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
        focused: host.interaction().focus == target,
        target,
        form: Default::default(),
    }
}

fn detail(host: &dyn Host, target: &Target) -> Detail {
    let words = host.messages();
    let description = match (host.item_at(target), target) {
        (Some(stack), _) => {
            return item_view::detail(host, &stack, matches!(target, Target::Bag(_)));
        }
        (None, Target::Worn(slot)) => words.format(
            "inventory-nothing-worn",
            &[(
                "place",
                host.data()
                    .worn_slots
                    .get(slot)
                    .map_or("", |it| &it.name)
                    .into(),
            )],
        ),
        (None, _) => words.get("inventory-point"),
    };
    Detail {
        description,
        ..Detail::default()
    }
}
