//! The hotbar: selecting a slot by key or wheel, and picking one up.

use fyrox_ui::{Thickness, VerticalAlignment, widget::WidgetMessage};
use overburden_inventory::{Command, Direction, SlotIndex};

use super::prelude::*;
use crate::theme::Look;
use crate::widgets::{Highlight, Hotbar, HotbarContents, RowSwitch, SlotContents};

/// The name of the button that changes the row.
const NEXT_ROW: &str = "next_row";

/// The hotbar. Its layout has the part `hotbar`.
#[derive(Default)]
pub struct HotbarScreen {
    hotbar: Handle<Hotbar>,
    /// The margin that the layout gives it, to which that of the loadout is added.
    own_margin: Thickness,
}

impl ItemScreen for HotbarScreen {
    fn find_parts(&mut self, parts: &mut Parts) {
        self.hotbar = parts.find("hotbar");
        self.own_margin = parts
            .get(self.hotbar)
            .map(|it| it.margin())
            .unwrap_or_default();
    }

    fn show(&self, ui: &mut UserInterface, host: &dyn Host) {
        let loadout = host.loadout();
        let [slot_size, gap, to_edge] =
            [loadout.slot_size, loadout.slot_gap, loadout.margin].map(|size| size as f32);
        let rows = host.inventory().rows();
        let slots =
            (0..rows.length).filter_map(|column| Some(slot(host, rows.slot(column)?, column)));
        let switch = (rows.count > 1).then(|| RowSwitch {
            target: Target::Button(NEXT_ROW.into()),
            rows,
            key: host.with_key_names("hotbar-row-key"),
        });
        ui.show(
            self.hotbar,
            HotbarContents {
                slots: slots.collect(),
                switch,
                slot_size,
                gap,
            },
        );
        // The data measures from the slots to the edge, and the names lie in between.
        let mut margin = self.own_margin;
        match ui[self.hotbar].vertical_alignment() {
            VerticalAlignment::Top => margin.top += to_edge - Hotbar::NAME_HEIGHT,
            _ => margin.bottom += to_edge - Hotbar::NAME_HEIGHT,
        }
        if ui[self.hotbar].margin() != margin {
            ui.send(self.hotbar, WidgetMessage::Margin(margin));
        }
    }

    fn handle(&mut self, event: Event, _: &mut UserInterface, host: &mut dyn Host) -> bool {
        match (event, host.interaction().hover.clone()) {
            _ if host.is_modal() => return false,
            (Event::Click(MouseButton::Left), slot @ Target::Slot(_)) => {
                host.pick_up(slot, MouseButton::Left)
            }
            (Event::Action(Action::Slot(column)), _) => {
                host.interaction_mut().hold = None;
                host.inventory()
                    .rows()
                    .slot(column)
                    .map(|slot| host.apply(Command::Select(slot)));
            }
            (Event::Action(Action::Cycle(direction)), _) => {
                host.interaction_mut().hold = None;
                host.apply(Command::Cycle(direction));
            }
            (Event::Action(Action::NextRow), _) => show_next_row(host),
            (Event::Click(MouseButton::Left), hover) if hover.is_button(NEXT_ROW) => {
                show_next_row(host)
            }
            (Event::Wheel(steps), _) => {
                host.interaction_mut().hold = None;
                let back = (steps > 0) != host.preferences().reverse_wheel;
                for _ in 0..steps.unsigned_abs() {
                    host.apply(Command::Cycle(if back {
                        Direction::Previous
                    } else {
                        Direction::Next
                    }));
                }
            }
            _ => return false,
        }
        true
    }
}

/// What is held stays held, so that it can be put down in another row.
fn show_next_row(host: &mut dyn Host) {
    let before = host.inventory().rows();
    host.apply(Command::NextRow);
    let now = host.inventory().rows();
    if let Target::Slot(slot) = &mut host.interaction_mut().focus {
        *slot = now.shown * now.length + *slot % now.length;
    }
    if now != before {
        host.play_sound("select");
    }
}

fn slot(host: &dyn Host, index: SlotIndex, column: usize) -> SlotContents {
    let (data, inventory) = (host.data(), host.inventory());
    let mut slot = item_view::slot(host, Target::Slot(index.get()));
    let shown = inventory.slot(data, index).filter(|_| slot.item.is_some());
    let selected = inventory.highlighted() == Some(index);
    let grey = shown.as_ref().is_some_and(|shown| !shown.available);
    let hovered = slot.highlight == Highlight::Hovered && !host.is_modal();
    let lifted = host.interaction().lifted().filter(|_| !host.is_modal());
    let offered =
        lifted.is_some_and(|hold| matches!(hold.source, Target::Entry(_) | Target::Bag(_)));
    slot.focused |= hovered && host.interaction().hold.is_some();
    slot.highlight = match () {
        () if selected => Highlight::Selected,
        () if offered => Highlight::Accepting,
        () if grey => Highlight::Unavailable,
        () if hovered => Highlight::Hovered,
        () => Highlight::None,
    };
    slot.key = host.slot_key(column);
    if let Some(item) = shown.and_then(|shown| data.item(shown.item)) {
        let ink = match (grey, selected) {
            (true, _) => Ink::Faint,
            (_, true) => Ink::Accent,
            _ => Ink::Plain,
        };
        if let Some(shown) = slot.item.as_mut().filter(|_| grey) {
            shown.icon = host.icons().texture(data, Look::Grey(item.id.clone()));
        }
        slot.caption = (item.short_name.clone(), ink);
    }
    slot
}
