//! The marks on a piece that show what it is set to, what it holds, or which sensor it obeys.

use overburden_data::{Picks, StructureKind};
use overburden_rules::play::{Game, Structure};
use overburden_sand::Area;

use super::{FITS, Sprite, WAITS};
use crate::{
    frame::Frame,
    texel::{Texel, with_alpha},
};

impl Sprite<'_> {
    pub fn paint_status(&self, frame: &mut Frame, structure: &Structure, game: &Game) {
        let shows = self.kind.traits().picks != Picks::Nothing || self.kind == StructureKind::Silo;
        let Some(status) = shows.then(|| game.machine(structure.block)).flatten() else {
            return;
        };
        let item = status.item.and_then(|id| game.data().item(id));
        match (status.material, item, status.sensor) {
            (Some(material), ..) if self.kind == StructureKind::Silo => {
                self.paint_gauge(frame, material.colour.rgba(), status.progress)
            }
            (Some(material), ..) => self.paint_label(frame, material.colour.rgba()),
            (_, Some(item), _) => {
                let icon = game.data().pictures.get(&item.icon);
                self.paint_label(
                    frame,
                    with_alpha(icon.texel(icon.width() / 2, icon.height() / 2), 255),
                );
            }
            (.., Some(sensor)) => self.paint_wire(frame, sensor.area()),
            _ => {}
        }
    }

    /// A dotted line from a gate to its sensor, which is bright while the gate is open.
    fn paint_wire(&self, frame: &mut Frame, sensor: Area) {
        let (from, to) = (self.area.centre(), sensor.centre());
        let (dots, colour) = (
            (from.distance(to) / 3.0) as i32,
            if self.is_working() { FITS } else { WAITS },
        );
        for dot in 1..dots {
            let (x, y) = (from + (to - from) * (dot as f32 / dots as f32)).cell();
            if !self.area.contains((x, y)) && !sensor.contains((x, y)) {
                frame.cover(x, y, with_alpha(colour, 170));
            }
        }
    }

    /// The window in the middle of a silo, which fills from the bottom.
    fn paint_gauge(&self, frame: &mut Frame, colour: Texel, share: f32) {
        let Area {
            x, width, height, ..
        } = self.area;
        let rows = (share * (height / 2) as f32).ceil() as i32;
        let top = self.area.bottom() - height / 4 - rows;
        for (x, y) in Area::new(x + width * 3 / 8, top, width / 4, rows).cells() {
            frame.cover(x, y, colour);
        }
    }

    /// The patch that shows what it is set to.
    fn paint_label(&self, frame: &mut Frame, colour: Texel) {
        let Area {
            x,
            y,
            width,
            height,
        } = self.area;
        for (x, y) in Area::new(x + width / 4, y + height / 2, width / 2, height / 4).cells() {
            frame.cover(x, y, colour);
        }
    }
}
