//! The hotbar, at the bottom of the screen.

use fyrox::core::pool::Handle;
use fyrox_ui::{UiNode, UserInterface, widget::WidgetMessage};
use overburden_rules::{inventory::SlotIndex, play::Game, settings::Action};

use super::{Moment, describe};
use crate::{
    input::{Target, Window},
    widgets::{Builder, Highlight, Label, Look, Placing, Show, Slot, margins, theme, widget},
};

/// How far the plate behind the slots reaches past them. A near miss lands on it, and not on the
/// world, where it would drop what is held.
const APRON: f32 = 10.0;

/// The sizes that the data gives.
#[derive(Clone, Copy, PartialEq)]
struct Measures {
    slots: usize,
    side: f32,
    gap: f32,
    margin: f32,
}

impl Measures {
    fn of(game: &Game) -> Self {
        let data = game.data();
        let loadout = data
            .loadout(&game.player_fields().hotbar)
            .or(data.loadout(""));
        let sizes = loadout.map(|loadout| [loadout.slot_size, loadout.slot_gap, loadout.margin]);
        let [side, gap, margin] = sizes.unwrap_or_default().map(|size| size as f32);
        Self {
            slots: game.inventory().slot_count(),
            side,
            gap,
            margin,
        }
    }
}

pub struct Hotbar {
    pub root: Handle<UiNode>,
    measures: Measures,
    slots: Vec<(Slot, Handle<Label>)>,
}

impl Hotbar {
    pub fn build(b: &mut Builder, game: &Game) -> Self {
        let measures = Measures::of(game);
        let (bar, slots) = build_bar(b, measures);
        let root = b.layers(widget().centre().bottom(), [bar]);
        Self {
            root,
            measures,
            slots,
        }
    }

    pub fn show(&mut self, ui: &mut UserInterface, now: Moment) {
        let measures = Measures::of(now.game);
        if std::mem::replace(&mut self.measures, measures) != measures {
            let bar;
            (bar, self.slots) = build_bar(&mut Builder::new(ui, now.skin), measures);
            ui.send(self.root, WidgetMessage::ReplaceChildren(vec![bar]));
        }

        let (data, inventory, router) = (now.game.data(), now.game.inventory(), now.router);
        let waiting = matches!(router.window, Some(Window::Merchant | Window::Menu(_)));
        let offered = router.hold.as_ref().is_some_and(|hold| {
            !waiting && hold.is_lifted() && matches!(hold.source, Target::Entry(_) | Target::Bag(_))
        });
        for (index, (slot, name)) in SlotIndex::all().zip(&self.slots) {
            let mut look = describe::slot(now, &Target::Slot(index.get()));
            let shown = inventory
                .slot(data, index)
                .filter(|_| look.contents.is_some());
            let selected = inventory.highlighted() == Some(index);
            let grey = shown.as_ref().is_some_and(|shown| !shown.available);
            let hovered = look.highlight == Highlight::Hovered && !waiting;
            look.focused |= hovered && router.hold.is_some();
            look.highlight = match () {
                () if selected => Highlight::Selected,
                () if offered => Highlight::Welcoming,
                () if grey => Highlight::Unavailable,
                () if hovered => Highlight::Hovered,
                () => Highlight::None,
            };
            let key = now.settings.bindings.label(Action::SLOTS[index.get()]);
            look.key = key.unwrap_or_default();
            slot.show(ui, now.skin, look);

            let item = shown.and_then(|shown| data.item(shown.item));
            let ink = match (grey, selected) {
                (true, _) => theme::GREY,
                (_, true) => theme::GOLD,
                _ => theme::CREAM,
            };
            ui.show_line(*name, item.map_or("", |item| &item.short_name), ink);
        }
    }
}

fn build_bar(b: &mut Builder, measures: Measures) -> (Handle<UiNode>, Vec<(Slot, Handle<Label>)>) {
    let (mut slots, mut columns) = (Vec::new(), Vec::new());
    for index in 0..measures.slots {
        let slot = Slot::build(b, measures.side, Target::Slot(index));
        let name = widget().with_margin(margins(-2.0, 1.0, -2.0, 0.0));
        let name = b.label(name, theme::BADGE.centred(), "");
        let column = widget().with_width(measures.side);
        let column = column.with_height(measures.side + measures.margin);
        columns.push(b.column(column, 0.0, [slot.root, name.to_base()]));
        slots.push((slot, name));
    }
    let row = widget().with_margin(margins(APRON, APRON, APRON, 0.0));
    let row = b.row(row, measures.gap, columns);
    // The plate runs off the bottom of the screen, so that it shows no rim there.
    let plate = widget().with_margin(margins(0.0, 0.0, 0.0, -12.0));
    let plate = b.art(plate, Look::frame(b.skin.plate.clone()));
    let bar = widget().with_user_data_value(Target::Panel);
    (b.layers(bar, [plate.to_base(), row]), slots)
}
