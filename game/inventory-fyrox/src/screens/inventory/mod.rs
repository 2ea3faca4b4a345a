//! The inventory window: tools, unlocks and recipes, the bag, worn gear and total stats.

mod crafting;
mod stat_lines;
mod view;
mod worn_slots;

use overburden_inventory::{Command, SlotTarget};

use super::{grids, prelude::*, window_parts::close_if_asked};

/// The inventory. Its layout may leave out the lists of tools and unlocks.
#[derive(Default)]
pub struct InventoryScreen {
    view: view::InventoryView,
}

impl ItemScreen for InventoryScreen {
    fn find_parts(&mut self, parts: &mut Parts) {
        self.view = view::InventoryView::find(parts);
    }

    fn show(&self, ui: &mut UserInterface, host: &dyn Host) {
        self.view.show(ui, host);
    }

    fn animate(&self, ui: &mut UserInterface, _: &dyn Host) {
        self.view.stats.fit(ui);
    }

    fn handle(&mut self, event: Event, ui: &mut UserInterface, host: &mut dyn Host) -> bool {
        let interaction = host.interaction();
        let (hover, selected) = (interaction.hover.clone(), interaction.focus.clone());
        let is_quick = (host.modifiers().shift || event == Event::Action(Action::QuickMove))
            && interaction.hold.is_none();
        let chosen = match event {
            Event::Click(MouseButton::Left) => crafting::recipe_at(&hover),
            Event::Action(Action::Confirm | Action::QuickMove) => {
                crafting::recipe_at(interaction.pointed())
            }
            _ => None,
        };
        if let Some(recipe) = chosen.filter(|_| interaction.hold.is_none()) {
            crafting::make(recipe, is_quick, host);
            return true;
        }
        match (event, &hover) {
            (Event::Opened, _) => host.interaction_mut().focus = Target::Bag(0),
            (Event::Refresh, _) => {
                self.view.worn.follow(&host.data().worn_slots, ui);
                self.view.stats.follow(host.data().stats.len(), ui);
                return false;
            }
            (Event::Action(Action::Inventory), _) => host.close_window(),
            // While a hotbar slot is held, the wheel is the hotbar's.
            (Event::Wheel(steps), _) if interaction.held_slot().is_none() => {
                self.view.scroll(steps, ui, host)
            }
            (
                Event::Click(MouseButton::Left),
                Target::Bag(_) | Target::Worn(_) | Target::Entry(_),
            ) if is_quick => quick_move(hover, host),
            (Event::Action(Action::Confirm | Action::QuickMove), _) if is_quick => {
                quick_move(interaction.pointed().clone(), host)
            }
            (Event::Click(MouseButton::Left), Target::Worn(_) | Target::Entry(_)) => {
                host.pick_up(hover.clone(), MouseButton::Left);
                if host.interaction().hold.is_some() || matches!(hover, Target::Worn(_)) {
                    host.interaction_mut().focus = hover;
                }
            }
            (Event::Button("sort"), _) => _ = host.apply(Command::Sort),
            (Event::Button("drop"), _) => host.apply_to_stack(selected, Command::DropStack),
            _ => return grids::handle(event, ui, host) || close_if_asked(event, host),
        }
        true
    }
}

/// Shift-click: wears gear or takes it off, and puts anything else on the hotbar.
fn quick_move(target: Target, host: &mut dyn Host) {
    match target {
        Target::Worn(slot) => _ = host.apply(Command::TakeOff { slot, to: None }),
        Target::Entry(item) => {
            _ = host.apply(Command::Assign {
                target: SlotTarget::Item(item),
                slot: None,
            })
        }
        other => host.apply_to_stack(other, Command::Quick),
    }
}
