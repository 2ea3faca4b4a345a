//! A brush's window: the list of what it can paint. Choosing one closes it.

use overburden_data::Goods;
use overburden_inventory_fyrox::widgets::{Highlight, ListRow};
use overburden_rules::play::{Command, Event};

use super::{
    list_window::{ListPage, ListWindow},
    prelude::*,
};

#[derive(Default)]
pub struct BrushScreen {
    window: ListWindow,
}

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

impl Screen for BrushScreen {
    fn layout(&self) -> Layout {
        ListWindow::layout()
    }

    fn window(&self) -> Option<WindowStyle> {
        Some(WindowStyle::with_bag(self.saved_as()))
    }

    fn saved_as(&self) -> &'static str {
        "brush"
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        self.window = ListWindow::find(parts);
    }

    fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        let page = ListPage {
            title: context.words.get("brush-title"),
            message: context.words.get("brush-question"),
            rows: rows(context),
            footer: context.with_keys("list-choose-keys", &[("confirm", Action::Confirm)]),
        };
        self.window.show(ui, context, page);
    }

    fn opens_on(&mut self, event: ScreenEvent, _: &mut UiContext) -> bool {
        matches!(event, ScreenEvent::Game(&Event::BrushListWanted))
    }

    fn handle(
        &mut self,
        event: ScreenEvent,
        ui: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        if matches!(event, ScreenEvent::Tick | ScreenEvent::Game(_)) {
            return false;
        }
        let rows = rows(context);
        let chosen = ListWindow::chosen(event, &rows, context)
            .and_then(|row| context.game.data().materials[..].get(row))
            .map(|it| it.id.clone());
        if let Some(material) = chosen {
            context.close_window = context.apply(Command::SetBrush(material));
            return true;
        }
        self.window.handle(event, &rows, ui, context)
    }
}
