//! A waystone's window: the list of those that it leads to.

use overburden_data::StructureWindow;
use overburden_inventory_fyrox::widgets::ListRow;
use overburden_rules::play::{Command, Event, Game};
use overburden_sand::{Block, Point};

use super::{
    list_window::{List, ListPage, keys_to_choose},
    prelude::*,
};

#[derive(Default)]
pub struct Destinations {
    /// The waystone that it was last opened on.
    here: Option<Block>,
    /// The other waystones, as they were when the window opened.
    goals: Vec<Block>,
    rows: Vec<ListRow>,
}

/// The name of the merchant, the level's bucket or the surveyed lode that is nearest to a place.
fn landmark(game: &Game, place: Point) -> &str {
    let merchants = game.merchants().map(|(pool, at)| (pool.name.as_str(), at));
    let buckets = game
        .goals()
        .filter(|goal| !goal.area.is_empty())
        .map(|goal| (goal.stage.name.as_str(), goal.area.centre()));
    let lodes = (game.survey().iter())
        .filter_map(|(id, at)| Some((game.data().material(id)?.name.as_str(), *at)));
    let nearest = merchants
        .chain(buckets)
        .chain(lodes)
        .min_by_key(|(_, at)| at.distance(place) as u32);
    nearest.map_or("", |(name, _)| name)
}

impl List for Destinations {
    const NAME: &str = "waystone";

    fn page(&self, context: &UiContext) -> ListPage {
        let message = if self.goals.is_empty() {
            "waystone-alone"
        } else {
            "waystone-question"
        };
        ListPage {
            title: context.words.get("waystone-title"),
            message: context.words.get(message),
            rows: self.rows.clone(),
            footer: keys_to_choose(context),
        }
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

    fn follow(&mut self, event: ScreenEvent, context: &mut UiContext) -> Option<usize> {
        if matches!(event, ScreenEvent::Refresh) {
            context.close_window = !self.here.is_some_and(|it| context.game.can_use(it));
        }
        None
    }

    fn choose(&mut self, row: usize, context: &mut UiContext) -> bool {
        context.apply(Command::Travel(self.goals[row]))
    }

    /// The list is not saved, so the window stays shut.
    fn restore(&mut self, _: &serde_json::Value) -> bool {
        false
    }
}
