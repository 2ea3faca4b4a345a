//! The list of what can be done in play, for all that a gamepad has no button left for.

use overburden_inventory_fyrox::widgets::ListRow;

use super::{
    list_window::{List, ListPage, keys_to_choose},
    prelude::*,
};
use crate::{assets::skin, ui::Request};

pub const LISTED_ACTIONS: [Action; 12] = {
    use Action::*;
    [
        Guide,
        Production,
        Hints,
        Map,
        Copy,
        Paste,
        Undo,
        Redo,
        StackToChests,
        Drink,
        ZoomIn,
        ZoomOut,
    ]
};

#[derive(Default)]
pub struct Actions;

impl List for Actions {
    const NAME: &str = "actions";
    const KEY: Option<Action> = Some(Action::ActionList);

    fn page(&self, context: &UiContext) -> ListPage {
        let row = |action: Action| ListRow {
            tag: context.key_name(action).unwrap_or_default(),
            ..ListRow::new(
                Target::row("action", format!("{action:?}")),
                skin::ARROW.texture(),
                action.worded(context.words),
                String::new(),
            )
        };
        ListPage {
            title: context.words.get("actions-title"),
            message: String::new(),
            rows: LISTED_ACTIONS.map(row).into(),
            footer: keys_to_choose(context),
        }
    }

    fn choose(&mut self, row: usize, context: &mut UiContext) -> bool {
        context.requests.push(Request::Act(LISTED_ACTIONS[row]));
        true
    }
}
