//! What machines are doing, and where the factory has stopped, in marks and words over the world.

use fyrox::core::{
    algebra::{Matrix3, Vector2},
    math::Rect,
};
use overburden_data::{StructureKind, text::Worded};
use overburden_inventory_fyrox::{theme::TextStyle, widgets::Text};
use overburden_rules::play::MachineState;
use overburden_sand::{Area, BLOCK, Point};

use super::{BAR, MOST_MARKERS, Markers};
use crate::{assets::skin, ui::screens::prelude::*};

/// The parts of the HUD's layouts that would hide a machine's words.
const PANELS: [&str; 5] = ["vitals", "goal", "hint_plate", "building_keys", "hotbar"];

impl Markers<'_, '_> {
    pub(super) fn factory(&mut self, ui: &UserInterface) {
        let (game, viewport) = (&*self.context.game, self.context.viewport);
        let view = viewport.cells();
        let pointed = game
            .cursor()
            .and_then(|cursor| Some(game.machine(cursor.machine?)?.structure.block));
        let machines = game
            .structures_in(view)
            .filter(|structure| structure.kind.is_machinery())
            .filter_map(|structure| game.machine(structure.block));
        let machines = Vec::from_iter(machines);
        let at_work = machines.iter().filter(|it| {
            it.state == MachineState::Working && it.structure.kind == StructureKind::Machine
        });
        for status in at_work.take(MOST_MARKERS) {
            let area = status.structure.area();
            self.bar(self.above(area.centre(), area.height), status.progress);
        }
        // Only what is stalled speaks without being pointed at.
        let inked = machines.into_iter().filter_map(|status| {
            let has_news =
                status.recipe.is_some() || status.material.is_some() || status.item.is_some();
            let ink = match status.state {
                MachineState::Ghost | MachineState::Unset => Ink::Accent,
                state if state.is_stalled() => Ink::Bad,
                _ if Some(status.structure.block) != pointed || !has_news => return None,
                MachineState::Lacking => Ink::Accent,
                _ => Ink::Plain,
            };
            Some((status, ink))
        });
        let (mut machines, words) = (Vec::from_iter(inked), self.context.words);
        machines.sort_by_key(|(status, _)| {
            (
                Some(status.structure.block) != pointed,
                !status.state.is_stalled(),
            )
        });
        // There is room for only some labels, but whatever is stalled gets a mark.
        for (status, _) in machines
            .iter()
            .filter(|(status, _)| status.state.is_stalled())
        {
            self.stalled(status.structure.area().centre());
        }
        // A label that would cover the player, a structure or an earlier label is raised, or else left
        // out. Only that of the machine under the cursor may cover a structure.
        let player = game.player();
        let size = Vector2::new(player.size.0, player.size.1).cast() * viewport.zoom
            / self.context.scale();
        let body = Rect {
            position: self.context.place(player.centre) - size / 2.0,
            size,
        };
        let mut labels = Vec::new();
        for (status, ink) in machines.into_iter().take(MOST_MARKERS) {
            let area = status.structure.area();
            let mut foot = self.above(area.centre(), area.height);
            if status.state == MachineState::Working
                && status.structure.kind == StructureKind::Machine
            {
                foot.y -= BAR.y;
            }
            let is_pointed = Some(status.structure.block) == pointed;
            labels.push((status.summary(game.data(), words), ink, foot, is_pointed));
        }
        for stoppage in game.stoppages_in(view).iter().take(MOST_MARKERS) {
            self.stalled(stoppage.at + Point::new(0.0, 4.0));
            labels.push((
                stoppage.worded(words),
                Ink::Accent,
                self.above(stoppage.at, 0),
                (game.cursor()).is_some_and(|it| it.at.distance(stoppage.at) <= BLOCK as f32),
            ));
        }
        if !labels.is_empty() {
            let to_own = Matrix3::new_scaling(1.0 / self.context.scale());
            let panels = (ui.nodes().iter())
                .filter(|it| it.is_globally_visible() && PANELS.contains(&it.name()));
            self.taken
                .extend(panels.map(|it| it.screen_bounds().transform(&to_own)));
        }
        let shade = theme::faded(theme::colour(theme::current().colours.shade), 0.8);
        for (label, ink, foot, is_pointed) in labels {
            let text = Text::new(label, TextStyle::Badge, ink);
            let lowest = self.area_of(&text, foot);
            let raised = |lines: u8| Vector2::new(0.0, -f32::from(lines) * (lowest.h() + 1.0));
            let mut places = (0..3).map(|lines| self.on_screen(lowest.translate(raised(lines))));
            let is_free = |place: &Rect<f32>| {
                !self
                    .taken
                    .iter()
                    .chain([&body])
                    .any(|other| other.inflate(4.0, 0.0).intersects(*place))
                    && (is_pointed || !self.covers_a_structure(*place))
            };
            if let Some(place) = places.find(is_free) {
                self.taken.push(place);
                self.drawing.fill(place.inflate(2.0, 0.0), shade);
                self.drawing.text(place, text.centred());
            }
        }
    }

    fn covers_a_structure(&self, place: Rect<f32>) -> bool {
        let context = self.context;
        let cell = |at: Vector2<f32>| context.viewport.point(at * context.scale()).cell();
        let ((x, y), (right, bottom)) = (cell(place.position), cell(place.position + place.size));
        let area = Area::new(x, y, right - x, bottom - y);
        context.game.structures_in(area).next().is_some()
    }

    fn stalled(&mut self, at: Point) {
        self.drawing.pin(self.context.place(at), skin::MARK_STALLED);
    }
}
