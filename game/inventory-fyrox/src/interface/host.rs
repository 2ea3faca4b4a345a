//! A scene's scripts as the host of the screens.

use std::{borrow::Cow, time::Duration};

use fyrox::core::algebra::Vector2;
use fyrox_ui::message::KeyboardModifiers;
use overburden_inventory::{Arg, Container, Inventory, ItemData, Loadout, Messages, Refusal, Shop};

use super::{Options, Window};
use crate::{
    interaction::{Action, Interaction, ItemCommand},
    layout::{automatic_scale, hud_scale},
    screens::{Host, Preferences, WindowMode},
    scripts::{Belongings, Chest},
    theme::Icons,
};

/// How long a refusal is shown.
const REFUSAL_TIME: Duration = Duration::from_secs(3);

/// What lasts from one tick to the next.
#[derive(Default)]
pub struct State {
    pub interaction: Interaction,
    pub modifiers: KeyboardModifiers,
    pub window: Option<Window>,
    /// With the time at which it goes.
    pub refusal: Option<(String, Duration)>,
    /// The key that has just opened a text field is about to write its letter.
    pub skips_text: bool,
}

/// The script that the carrier is nearest to, of those that are in range.
pub enum Near<'a> {
    Nothing,
    Shop(&'a mut Shop),
    Chest(&'a mut Chest),
}

pub struct SceneHost<'a> {
    pub own: &'a mut Belongings,
    pub near: Near<'a>,
    pub state: &'a mut State,
    pub options: &'a Options,
    pub time: Duration,
    pub screen: Vector2<f32>,
}

impl SceneHost<'_> {
    pub fn refuse(&mut self, why: String) {
        self.state.refusal = Some((why, self.time + REFUSAL_TIME));
    }

    pub fn switch_window(&mut self, window: Option<Window>) {
        (self.state.window, self.state.refusal) = (window, None);
        self.state.interaction.start_afresh();
    }
}

impl Host for SceneHost<'_> {
    fn data(&self) -> &ItemData {
        &self.own.data
    }

    fn inventory(&self) -> &Inventory {
        &self.own.inventory
    }

    fn loadout(&self) -> &Loadout {
        &self.own.loadout
    }

    fn shop(&self) -> Option<&Shop> {
        match (&self.near, self.state.window) {
            (Near::Shop(shop), Some(Window::Shop)) => Some(shop),
            _ => None,
        }
    }

    fn container(&self) -> Option<Cow<'_, Container>> {
        match (&self.near, self.state.window) {
            (Near::Chest(chest), Some(Window::Chest)) => Some(Cow::Borrowed(&chest.contents)),
            _ => None,
        }
    }

    fn container_names(&self) -> (&str, String) {
        (
            if let Near::Chest(chest) = &self.near {
                &chest.name
            } else {
                ""
            },
            self.messages().get("chest-title"),
        )
    }

    fn time(&self) -> Duration {
        self.time
    }

    fn command(&mut self, command: ItemCommand) -> bool {
        let craftables = self.craftables();
        let (
            Belongings {
                data,
                inventory,
                dropped,
                ..
            },
            messages,
        ) = (&mut *self.own, &*self.options.messages);
        let worded = |why: Refusal| (!why.is_obvious()).then(|| why.worded(messages));
        let outcome = match (command, &mut self.near) {
            (ItemCommand::Inventory(command), _) => inventory
                .apply(data, command)
                .map(|left| dropped.extend(left))
                .map_err(worded),
            (ItemCommand::Transfer(transfer), near) => {
                let other = if let Near::Chest(chest) = near {
                    &mut chest.contents
                } else {
                    &mut Container::with_cells(0)
                };
                inventory
                    .transfer(data, other, &|_| u32::MAX, transfer)
                    .map_err(worded)
            }
            (ItemCommand::Trade(trade), Near::Shop(shop)) => shop
                .trade(data, inventory, trade)
                .map(drop)
                .map_err(|why| Some(why.worded(messages))),
            (ItemCommand::Rename(name), Near::Chest(chest)) => {
                *chest.name = name;
                Ok(())
            }
            (ItemCommand::Make(id, batches), _) => match craftables.iter().find(|it| it.id == id) {
                Some(it) => inventory
                    .make(data, &it.costs, &it.products, batches)
                    .map(drop)
                    .map_err(worded),
                None => Err(None),
            },
            _ => Err(None),
        };
        self.state.refusal = None;
        outcome
            .map_err(|why| why.map(|why| self.refuse(why)))
            .is_ok()
    }

    fn refusal(&self) -> Option<&str> {
        self.state
            .refusal
            .as_ref()
            .filter(|(_, until)| self.time < *until)
            .map(|(why, _)| why.as_str())
    }

    fn interaction(&self) -> &Interaction {
        &self.state.interaction
    }

    fn interaction_mut(&mut self) -> &mut Interaction {
        &mut self.state.interaction
    }

    fn modifiers(&self) -> KeyboardModifiers {
        self.state.modifiers
    }

    fn window_mode(&self) -> Option<WindowMode> {
        self.state.window.map(|it| {
            if it == Window::Shop {
                WindowMode::Modal
            } else {
                WindowMode::Open
            }
        })
    }

    fn close_window(&mut self) {
        self.switch_window(None);
    }

    fn screen(&self) -> (Vector2<f32>, f32) {
        (
            self.screen,
            hud_scale(automatic_scale(self.screen), self.screen),
        )
    }

    fn icons(&self) -> &Icons {
        &self.own.icons
    }

    fn messages(&self) -> &dyn Messages {
        &*self.options.messages
    }

    fn with_key_names(&self, message: &str) -> String {
        let names = Action::NAMED
            .map(|(name, action)| (name, Arg::from(self.options.keys.name_of(action))));
        self.messages().format(message, &names)
    }

    fn slot_key(&self, slot: usize) -> String {
        self.options.keys.name_of(Action::Slot(slot))
    }

    fn preferences(&self) -> Preferences {
        self.options.preferences
    }

    fn begin_typing(&mut self, by_key: bool) {
        self.state.skips_text = by_key;
    }
}
