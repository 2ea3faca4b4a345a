//! The HUD: health, gold and statuses, the open goals, the hint that applies, and the keys for building.

use fyrox_ui::progress_bar::ProgressBar;
use overburden_inventory_fyrox::theme::Look;
use overburden_rules::play::{CopyMode, Goal, Status, StatusSource};
use overburden_rules::settings::Device;

use super::{
    notices::{Toast, ToastContents, Toasts},
    prelude::*,
};

/// A status changes its colour for this many last seconds.
const LAST_SECONDS: u32 = 5;

#[derive(Default)]
pub struct HudScreen {
    vitals: Handle<UiNode>,
    health_bar: Handle<ProgressBar>,
    health: Handle<Label>,
    gold: Handle<Label>,
    boosts: Handle<Toasts>,
    goal: Handle<UiNode>,
    level: Handle<Label>,
    task: Handle<Label>,
    goal_bar: Handle<ProgressBar>,
    goal_count: Handle<Label>,
    hint_plate: Handle<UiNode>,
    hint: Handle<Label>,
    building_keys: Handle<Label>,
}

impl Screen for HudScreen {
    fn layout(&self) -> Layout {
        layout_file!("hud")
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        *self = Self {
            vitals: parts.find_any("vitals"),
            health_bar: parts.find("health_bar"),
            health: parts.find("health"),
            gold: parts.find("gold"),
            boosts: parts.find("boosts"),
            goal: parts.find_any("goal"),
            level: parts.find("level"),
            task: parts.find("task"),
            goal_bar: parts.find("goal_bar"),
            goal_count: parts.find("goal_count"),
            hint_plate: parts.find_any("hint_plate"),
            hint: parts.find("hint"),
            building_keys: parts.find("building_keys"),
        };
    }

    fn animate(&self, ui: &mut UserInterface, context: &UiContext) {
        let (game, words, playing) = (&*context.game, context.words, context.window.is_none());
        let show_share = |bar, label, key, now: u32, most: u32| {
            ui.show_progress(bar, now as f32 / most.max(1) as f32);
            ui.show_text(
                label,
                words.format(key, &[("count", now.into()), ("most", most.into())]),
            );
        };
        // A window must not cut through the health and gold.
        let vitals = ui[self.vitals].screen_bounds();
        ui.show_visible(
            self.vitals,
            !context.is_on_title()
                && !context
                    .window_areas
                    .iter()
                    .any(|window| window.intersects(vitals)),
        );
        show_share(
            self.health_bar,
            self.health,
            "so-many-of",
            game.health().now,
            game.health().max,
        );
        ui.show_text(
            self.gold,
            words.format("gold-amount", &[("gold", game.inventory().gold().into())]),
        );
        let statuses = game
            .statuses()
            .filter(|_| playing)
            .map(|it| toast(it, context));
        ui.show(self.boosts, ToastContents(statuses.collect()));

        let goals = Vec::from_iter(game.open_goals().filter(|_| playing));
        ui.show_visible(self.goal, !goals.is_empty());
        if goals.len() > 1 {
            let title = words.format("hud-goals", &[("count", goals.len().into())]);
            let summaries = Vec::from_iter(goals.iter().map(|it| it.summary(game, words)));
            ui.show_text(self.level, title);
            ui.show_text(self.task, summaries.join("\n"));
            ui.show_visible(self.goal_bar, false);
            ui.show_visible(self.goal_count, false);
        } else if let Some(&goal) = goals.first() {
            let name = goal.stage.name.to_uppercase();
            ui.show_text(
                self.level,
                words.format(
                    if goal.order.is_some() {
                        "hud-order"
                    } else {
                        "hud-level"
                    },
                    &[
                        ("level", goal.order.unwrap_or(goal.level).into()),
                        ("name", name.into()),
                    ],
                ),
            );
            ui.show_text(self.task, task(&goal, context));
            let key = if goal.stage.hold_seconds.is_some() {
                "hud-held"
            } else {
                "so-many-of"
            };
            show_share(self.goal_bar, self.goal_count, key, goal.count, goal.target);
            let has_parts = goal.stage.wants.is_some() || goal.target > 1;
            ui.show_visible(self.goal_bar, has_parts);
            ui.show_visible(self.goal_count, has_parts);
        }
        let hint = game.hint().filter(|_| playing);
        ui.show_visible(self.hint_plate, hint.is_some());
        if let Some(hint) = hint {
            ui.show_text(self.hint, context.hint_text(hint));
        }

        let footer = match game.copy_mode() {
            Some(CopyMode::Selecting) => Some("hud-copying-keys"),
            Some(_) => Some("hud-pasting-keys"),
            None if game.holds_a_brush() => Some("hud-brush-keys"),
            None if game.inventory().is_placing(game.data()) => Some("hud-building-keys"),
            None => game.cursor().and_then(|cursor| {
                let can_turn = game
                    .structure_at(cursor.at)
                    .is_some_and(|it| it.kind.faces_a_side());
                match cursor.pockets {
                    _ if !cursor.in_reach => None,
                    _ if can_turn => Some("hud-turning-keys"),
                    Some(true) => Some("hud-spilling-keys"),
                    Some(false) => Some("hud-pocketing-keys"),
                    None => None,
                }
            }),
        };
        // A gamepad has no cursor to suggest how it aims, and no key for most windows.
        let footer = footer.or((context.input.device == Device::Pad).then_some("hud-gamepad-keys"));
        ui.show_visible(self.building_keys, playing && footer.is_some());
        if let Some(message) = footer.filter(|_| playing) {
            use Action::*;
            let keys = [
                ("build", Use),
                ("remove", UseOther),
                ("left", TurnLeft),
                ("right", TurnRight),
                ("pick", PickStructure),
                ("undo", Undo),
                ("copy", Copy),
                ("pocket", PocketOre),
                ("bag", Inventory),
                ("list", ActionList),
            ];
            ui.show_text(self.building_keys, context.with_keys(message, &keys));
        }
    }
}

fn toast(Status { source, seconds }: Status, context: &UiContext) -> Toast {
    let look = match source {
        StatusSource::Modifier(it) => it.icon.clone().map(Look::Picture),
        StatusSource::Boost(it) => Some(Look::Icon(it.id.clone())),
    };
    let with_time = |seconds: u32| {
        context.words.format(
            "hud-boost",
            &[("name", source.name().into()), ("seconds", seconds.into())],
        )
    };
    Toast {
        icon: look.map(|it| context.icons.texture(context.game.data(), it)),
        text: seconds.map_or(source.name().to_owned(), with_time),
        ink: if seconds.is_none_or(|it| it > LAST_SECONDS) {
            Ink::Good
        } else {
            Ink::Accent
        },
        opacity: 1.0,
    }
}

/// What to do, with a line for each figure that the bar alone does not show.
fn task(goal: &Goal, context: &UiContext) -> String {
    let (game, words, stage) = (&*context.game, context.words, goal.stage);
    let mut lines = vec![stage.goal.clone()];
    if stage.hold_seconds.or(stage.within_seconds).is_some() || !stage.also.is_empty() {
        let key = if stage.hold_seconds.is_some() {
            "hud-want-rate"
        } else {
            "hud-want"
        };
        lines.extend(
            game.wants(goal)
                .iter()
                .map(|it| it.worded(key, game, words)),
        );
    }
    if stage.purity > 0.0 {
        let wanted = ("wanted", (stage.purity * 100.0).round().into());
        lines.push(match goal.purity {
            Some(purity) => words.format(
                "hud-purity",
                &[("percent", (purity * 100.0).floor().into()), wanted],
            ),
            None => words.format("hud-purity-wanted", &[wanted]),
        });
    }
    if game.data().progression.branches() {
        lines.extend(goal.unlocks(game, words));
    }
    lines.join("\n")
}
