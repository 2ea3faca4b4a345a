//! A brush's window: the list of what it can paint. Choosing one closes it.

use overburden_data::Goods;
use overburden_inventory_fyrox::widgets::{Highlight, ListRow};
use overburden_rules::play::{Command, Event};

use super::{
    list_window::{List, ListPage, keys_to_choose},
    prelude::*,
};

#[derive(Default)]
pub struct BrushList;

/// One for each material, in the data's order.
fn rows(context: &UiContext) -> Vec<ListRow> {
    let painted = context.game.brush_material().map(|it| &it.id);
    let rows = context.game.data().materials.iter().map(|it| {
        let target = Target::row("material", &it.id);
        let icon = context.icon_of(&Goods::Grains(it.id.clone()));
        let highlight = match painted == Some(&it.id) {
            true => Highlight::Selected,
            false => Highlight::None,
        };
        ListRow {
            highlight,
            ..ListRow::new(target, icon, it.name.clone(), String::new())
        }
    });
    rows.collect()
}

impl List for BrushList {
    const NAME: &str = "brush";

    fn page(&self, context: &UiContext) -> ListPage {
        ListPage {
            title: context.words.get("brush-title"),
            message: context.words.get("brush-question"),
            rows: rows(context),
            footer: keys_to_choose(context),
        }
    }

    fn opens_on(&mut self, event: ScreenEvent, _: &mut UiContext) -> bool {
        matches!(event, ScreenEvent::Game(&Event::BrushListWanted))
    }

    fn choose(&mut self, row: usize, context: &mut UiContext) -> bool {
        context.apply(Command::SetBrush(
            context.game.data().materials[..][row].id.clone(),
        ))
    }
}
