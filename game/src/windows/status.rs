//! The HUD: health and gold, the level's goal, and the hint that applies.

use fyrox::core::{color::Color, pool::Handle};
use fyrox_ui::{UiNode, UserInterface};
use overburden_rules::settings::Action;

use super::{Moment, frame::Purse};
use crate::input::Target;
use crate::widgets::{
    Art, Builder, Label, Look, Meter, Placing, Show, margins, sized,
    theme::{self, GAP, TIGHT},
    widget,
};

const EDGE: f32 = 12.0;
const FLASH: f32 = 5.0;
/// On a lower screen a window would cut through the health and gold.
const ROOM_ABOVE_WINDOWS: f32 = 700.0;
const GOAL_WIDTH: f32 = 250.0;

pub struct Status {
    pub root: Handle<UiNode>,
    wound: [Handle<Art>; 4],
    vitals: Handle<UiNode>,
    health: Meter,
    health_text: Handle<Label>,
    purse: Purse,
    goal: Handle<UiNode>,
    level: Handle<Label>,
    task: Handle<Label>,
    filled: Meter,
    count: Handle<Label>,
    hint_plate: Handle<UiNode>,
    hint: Handle<Label>,
    building: Handle<Label>,
}

impl Status {
    pub fn build(b: &mut Builder) -> Self {
        let plate = Look::frame(b.skin.plate.clone());
        let panel = || widget().with_user_data_value(Target::Panel);
        let over_meter = |b: &mut Builder, meter: &Meter| {
            let text = b.label(widget().centre().middle(), theme::BADGE.sized(12.0), "");
            (b.layers(widget(), [meter.root, text.to_base()]), text)
        };

        let heart = b.art(
            sized(18.0, 18.0).middle(),
            Look::picture(b.skin.heart.clone()),
        );
        let health = Meter::build(
            b,
            sized(120.0, 18.0).middle(),
            Color::opaque(0xd0, 0x43, 0x3a),
        );
        let (bar, health_text) = over_meter(b, &health);
        let life = b.row(widget(), GAP, [heart.to_base(), bar]);
        let purse = Purse::build(b);
        let vitals = b.row(widget().inset(12.0, 9.0), 14.0, [life, purse.root]);
        let vitals = b.panel(
            panel().left().top().inset(EDGE, EDGE),
            plate.clone(),
            [vitals],
        );

        let level = b.label(widget(), theme::HEADING.inked(theme::GOLD), "");
        let task = b.label(widget(), theme::BODY.sized(14.0).wrapped(), "");
        let filled = Meter::build(b, sized(GOAL_WIDTH, 18.0), Color::opaque(0xc9, 0x8f, 0x2e));
        let (bar, count) = over_meter(b, &filled);
        let lines = widget().with_width(GOAL_WIDTH).inset(12.0, 10.0);
        let lines = b.column(lines, TIGHT, [level.to_base(), task.to_base(), bar]);
        let goal = b.panel(
            panel().right().top().inset(EDGE, EDGE),
            plate.clone(),
            [lines],
        );

        let hint = widget()
            .inset(14.0, 9.0)
            .with_max_size([390.0, 200.0].into());
        let hint = b.label(hint, theme::BODY.wrapped(), "");
        let place = panel().centre().top().inset(0.0, EDGE);
        let hint_plate = b.panel(place, plate, [hint.to_base()]);
        let building = widget()
            .centre()
            .bottom()
            .with_margin(margins(0.0, 0.0, 0.0, 94.0));
        let building = b.label(building, theme::BADGE, "");

        // Only the edges flash: a tint over the whole screen would cost a second full pass.
        let wound = [
            widget().with_height(FLASH).top(),
            widget().with_height(FLASH).bottom(),
            widget().with_width(FLASH).left().inset(0.0, FLASH),
            widget().with_width(FLASH).right().inset(0.0, FLASH),
        ]
        .map(|edge| b.art(edge.untouchable(), Look::default()));
        let parts = [vitals, goal, hint_plate, building.to_base()];
        let root = b.layers(
            widget(),
            wound.map(Handle::to_base).into_iter().chain(parts),
        );
        Self {
            root,
            wound,
            vitals,
            health,
            health_text,
            purse,
            goal,
            level,
            task,
            filled,
            count,
            hint_plate,
            hint,
            building,
        }
    }

    pub fn show(&self, ui: &UserInterface, now: Moment) {
        let game = now.game;
        let flash = game.player().flash;
        for edge in self.wound {
            let red =
                (flash > 0.0).then(|| Look::plain(Color::opaque(220, 40, 30)).faded(flash * 0.55));
            ui.show_look(edge, red.unwrap_or_default());
        }
        let health = game.health();
        self.health
            .show(ui, health.now as f32 / health.max.max(1) as f32);
        ui.show_text(
            self.health_text,
            &format!("{} / {}", health.now, health.max),
        );
        self.purse.show(ui, now);

        let playing = now.router.window.is_none();
        ui.show(self.vitals, playing || now.room().y >= ROOM_ABOVE_WINDOWS);
        let goal = game.goal().filter(|_| playing);
        ui.show(self.goal, goal.is_some());
        if let Some(goal) = goal {
            let name = goal.stage.name.to_uppercase();
            ui.show_text(self.level, &format!("LEVEL {}  ·  {name}", goal.level));
            ui.show_text(self.task, &goal.stage.goal);
            self.filled
                .show(ui, goal.count as f32 / goal.target.max(1) as f32);
            ui.show_text(self.count, &format!("{} / {}", goal.count, goal.target));
        }
        let hint = game.hint().filter(|_| playing);
        ui.show(self.hint_plate, hint.is_some());
        if let Some(hint) = hint {
            ui.show_text(self.hint, &hint.worded(&now.settings.bindings));
        }

        let placing = playing && game.inventory().is_placing(game.data());
        ui.show(self.building, placing);
        if placing {
            use Action::*;
            let [build, remove, left, right, pick, undo] =
                [Use, UseOther, TurnLeft, TurnRight, PickStructure, Undo]
                    .map(|action| now.key(action));
            let keys = format!(
                "{build}: build   ·   {remove}: remove   ·   {left}/{right}: turn   ·   \
                 {pick}: pick   ·   {undo}: undo   ·   Esc: done"
            );
            ui.show_text(self.building, &keys);
        }
    }
}
