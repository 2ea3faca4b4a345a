//! The game as the inventory library's screens see it.

use std::{borrow::Cow, time::Duration};

use fyrox::core::algebra::Vector2;
use fyrox_ui::message::KeyboardModifiers;
use overburden_data::{Action, Goods};
use overburden_inventory::{
    BagIndex, Container, Inventory, Item, ItemData, Loadout, Messages, ModifierId, Shop, Stat,
};
use overburden_inventory_fyrox::{
    interaction::{Action as ItemAction, Interaction, ItemCommand},
    screens::{Craftable, Host, Preferences, WindowMode},
    theme::Icons,
};
use overburden_rules::{play::Command, settings::WheelDirection};
use overburden_sand::Block;

use super::UiContext;
use crate::input::item_action;

impl UiContext<'_> {
    /// The chest or the machine whose window is open.
    pub fn open_container(&self) -> Option<Block> {
        self.input.container.filter(|_| {
            self.window
                .is_some_and(|it| matches!(it.name, "chest" | "machine"))
        })
    }
}

impl Host for UiContext<'_> {
    fn data(&self) -> &ItemData {
        self.game.data()
    }

    fn inventory(&self) -> &Inventory {
        self.game.inventory()
    }

    fn loadout(&self) -> &Loadout {
        self.game.player_fields().loadout(self.game.data())
    }

    fn shop(&self) -> Option<&Shop> {
        self.game.shop()
    }

    fn container(&self) -> Option<Cow<'_, Container>> {
        self.game.container(self.open_container()?)
    }

    fn container_names(&self) -> (&str, String) {
        let chest = self
            .open_container()
            .and_then(|block| self.game.chest(block));
        let names = chest.map(|(chest, built)| {
            (
                chest.name(),
                self.game
                    .data()
                    .name_of(&Goods::Item(built.item.clone()))
                    .to_uppercase(),
            )
        });
        names.unwrap_or_default()
    }

    fn container_note(&self) -> String {
        match self.open_container() {
            Some(chest) if self.game.chest_sells(chest) => self.words.get("chest-sells"),
            _ => String::new(),
        }
    }

    fn time(&self) -> Duration {
        self.game.time()
    }

    fn command(&mut self, command: ItemCommand) -> bool {
        match (command, self.open_container()) {
            (ItemCommand::Inventory(command), _) => self.apply(command),
            (ItemCommand::Trade(trade), _) => self.apply(trade),
            (ItemCommand::Transfer(transfer), other) => {
                self.apply(Command::Transfer { other, transfer })
            }
            (ItemCommand::Make(id, batches), _) => self.apply(Command::Make {
                recipe: id.into(),
                batches,
            }),
            (ItemCommand::Rename(name), chest) => {
                chest.is_some_and(|chest| self.apply(Command::RenameChest(chest, name)))
            }
        }
    }

    fn refusal(&self) -> Option<&str> {
        self.notifications.refusal()
    }

    fn interaction(&self) -> &Interaction {
        self.interaction
    }

    fn interaction_mut(&mut self) -> &mut Interaction {
        self.interaction
    }

    fn modifiers(&self) -> KeyboardModifiers {
        KeyboardModifiers {
            shift: self.input.keys.shift(),
            control: self.input.keys.ctrl(),
            ..Default::default()
        }
    }

    fn window_mode(&self) -> Option<WindowMode> {
        self.window.map(|it| {
            if it.is_modal {
                WindowMode::Modal
            } else {
                WindowMode::Open
            }
        })
    }

    fn close_window(&mut self) {
        self.close_window = true;
    }

    fn screen(&self) -> (Vector2<f32>, f32) {
        (self.viewport.screen, self.scale())
    }

    fn icons(&self) -> &Icons {
        self.icons
    }

    fn messages(&self) -> &dyn Messages {
        self.words
    }

    fn with_key_names(&self, message: &str) -> String {
        let shared = ItemAction::NAMED.into_iter().filter_map(|(name, meant)| {
            Some((
                name,
                Action::all().find(|&it| item_action(it) == Some(meant))?,
            ))
        });
        self.with_keys(
            message,
            &Vec::from_iter(shared.chain([
                ("guide", Action::Guide),
                ("stack", Action::StackToChests),
                ("click", Action::Use),
            ])),
        )
    }

    fn slot_key(&self, slot: usize) -> String {
        self.key_name(Action::SLOTS[slot]).unwrap_or_default()
    }

    fn preferences(&self) -> Preferences {
        Preferences {
            click_selects: self.settings.click_selects,
            reverse_wheel: self.settings.wheel != WheelDirection::Normal,
        }
    }

    fn play_sound(&mut self, name: &'static str) {
        self.sound(name);
    }

    fn begin_typing(&mut self, by_key: bool) {
        self.input.skips_text = by_key;
        self.input.keys.retain(|_, _| false);
    }

    fn is_typing_elsewhere(&self) -> bool {
        self.input.typing
    }

    fn facts(&self, item: &Item, affixes: &[ModifierId]) -> Vec<String> {
        let data = self.game.data();
        [
            data.facts_of(item, self.words),
            data.facts_of_modifiers(item, affixes, self.words),
        ]
        .concat()
    }

    fn craftables(&self) -> Vec<Craftable> {
        let each = self.game.listed_hand_recipes().map(|it| Craftable {
            id: it.id.to_string(),
            costs: it.costs(),
            products: it.stacks(self.game.data()),
            lock: (self.game.is_locked(it)).then(|| it.why_locked(self.game.data(), self.words)),
        });
        each.collect()
    }

    fn stat_total(&self, stat: &Stat) -> (i64, i32) {
        let bonus = self.game.all_stats().get(stat.id.as_str());
        let is_health = self
            .data()
            .stats
            .find("health")
            .is_some_and(|it| it.id == stat.id);
        (
            if is_health {
                self.game.health().max.into()
            } else {
                bonus.into()
            },
            bonus,
        )
    }

    fn lists(&self, item: &Item) -> bool {
        self.game.offers(&item.id)
    }

    fn is_precious(&self, cell: BagIndex) -> bool {
        self.game.is_only_digging_tool(cell)
    }
}
