//! A waystone's window: the list of those that it leads to.

use overburden_data::StructureWindow;
use overburden_inventory_fyrox::widgets::ListRow;
use overburden_rules::play::{Command, Event, Game};
use overburden_sand::{Block, Point};

use super::{
    list_window::{ListPage, ListWindow},
    prelude::*,
};

#[derive(Default)]
pub struct WaystoneScreen {
    window: ListWindow,
    /// The waystone that it was last opened on.
    here: Option<Block>,
    /// The other waystones, as they were when the window opened.
    goals: Vec<Block>,
    rows: Vec<ListRow>,
}

/// The name of the merchant or the level's bucket that is nearest to a place.
fn landmark(game: &Game, place: Point) -> &str {
    let merchants = game.merchants().map(|(pool, at)| (pool.name.as_str(), at));
    let buckets = game
        .goals()
        .filter(|goal| !goal.area.is_empty())
        .map(|goal| (goal.stage.name.as_str(), goal.area.centre()));
    let nearest = merchants
        .chain(buckets)
        .min_by_key(|(_, at)| at.distance(place) as u32);
    nearest.map_or("", |(name, _)| name)
}

impl Screen for WaystoneScreen {
    fn layout(&self) -> Layout {
        ListWindow::layout()
    }

    fn window(&self) -> Option<WindowStyle> {
        Some(WindowStyle::with_bag(self.saved_as()))
    }

    fn saved_as(&self) -> &'static str {
        "waystone"
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        self.window = ListWindow::find(parts);
    }

    fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        let message = if self.goals.is_empty() {
            "waystone-alone"
        } else {
            "waystone-question"
        };
        let page = ListPage {
            title: context.words.get("waystone-title"),
            message: context.words.get(message),
            rows: self.rows.clone(),
            footer: context.with_keys("list-choose-keys", &[("confirm", Action::Confirm)]),
        };
        self.window.show(ui, context, page);
    }

    fn opens_on(&mut self, event: ScreenEvent, context: &mut UiContext) -> bool {
        let ScreenEvent::Game(&Event::Clicked {
            window: StructureWindow::Waystone,
            block: here,
        }) = event
        else {
            return false;
        };
        let (game, words) = (&*context.game, context.words);
        let mut others = game.waystones();
        others.retain(|it| it.block != here);
        self.here = Some(here);
        self.goals = others.iter().map(|it| it.block).collect();
        let rows = others.iter().enumerate().map(|(place, it)| {
            let name = landmark(game, it.area().centre());
            let (across, down) = (it.block.x - here.x, it.block.y - here.y);
            let way = [
                ("across", across.abs().into()),
                ("side", if across < 0 { "left" } else { "right" }.into()),
                ("down", down.abs().into()),
                ("way", if down < 0 { "up" } else { "down" }.into()),
            ];
            let icon = context.icons.icon(game.data(), &it.item);
            ListRow::new(
                Target::row("row", place),
                icon,
                words.format("waystone-near", &[("name", name.into())]),
                words.format("waystone-way", &way),
            )
        });
        self.rows = rows.collect();
        true
    }

    fn handle(
        &mut self,
        event: ScreenEvent,
        ui: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        if let Some(chosen) = ListWindow::chosen(event, &self.rows, context) {
            context.close_window = context.apply(Command::Travel(self.goals[chosen]));
            return true;
        }
        if matches!(event, ScreenEvent::Refresh)
            && !self.here.is_some_and(|it| context.game.can_use(it))
        {
            context.close_window = true;
            return false;
        }
        self.window.handle(event, &self.rows, ui, context)
    }

    /// The list is not saved, so the window stays shut.
    fn restore(&mut self, _: &serde_json::Value) -> bool {
        false
    }
}
