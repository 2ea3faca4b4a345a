//! The inventory's widget for each worn slot, however many the data has.
//!
//! The slot `head` has the part `worn_head`. One that the layout has no part for goes into a gap
//! between the parts. If the gaps are too few, all the slots are set out in rows, smaller.

use fyrox::{
    core::{algebra::Vector2, math::Rect},
    graph::SceneGraph,
};
use fyrox_ui::widget::WidgetMessage;
use overburden_inventory::{WornSlot, WornSlotId};

use super::super::prelude::*;
use crate::{
    theme::{Look, Skin},
    widgets::{Highlight, Slot},
};

const PREFIX: &str = "worn_";

#[derive(Default)]
pub struct WornSlots {
    /// The layout's own.
    parts: Vec<Handle<Slot>>,
    shown: Option<Vec<(WornSlotId, Handle<Slot>)>>,
}

impl WornSlots {
    pub fn find(parts: &mut Parts) -> Self {
        let mut found = parts.all(|name| name.starts_with(PREFIX));
        if found.is_empty() {
            found.push(parts.find("worn_head"));
        }
        Self {
            parts: found,
            shown: None,
        }
    }

    /// Gives each of the data's slots a widget.
    pub fn follow(&mut self, slots: &[WornSlot], ui: &mut UserInterface) {
        let ids = || slots.iter().map(|slot| &slot.id);
        if self
            .shown
            .as_ref()
            .is_some_and(|shown| shown.iter().map(|(id, _)| id).eq(ids()))
        {
            return;
        }
        let copies = self
            .shown
            .take()
            .into_iter()
            .flatten()
            .filter(|(_, it)| !self.parts.contains(it));
        copies.for_each(|(_, copy)| ui.remove_node(copy));
        let part_of = |slot: &WornSlot| {
            let is_its = |name: &str| {
                slot.was
                    .iter()
                    .chain([&slot.id])
                    .any(|id| name.strip_prefix(PREFIX) == Some(id.as_str()))
            };
            self.parts
                .iter()
                .copied()
                .find(|&part| is_its(ui[part].name()))
        };
        let mut own = Vec::from_iter(slots.iter().map(part_of));
        let area_of = |&part: &Handle<Slot>| Rect {
            position: ui[part].desired_local_position(),
            size: Vector2::new(ui[part].width(), ui[part].height()),
        };
        let (first, mut whole) = (area_of(&self.parts[0]), area_of(&self.parts[0]));
        self.parts
            .iter()
            .for_each(|part| whole.extend_to_contain(area_of(part)));
        let is_free = |cell: &Rect<f32>| {
            own.iter()
                .flatten()
                .all(|part| !area_of(part).contains(cell.center()))
        };
        let mut places = Vec::from_iter(cells(whole, first.w()).filter(is_free));
        if places.len() < own.iter().filter(|part| part.is_none()).count() {
            let mut sides = (8..=first.w() as u32).rev().map(|side| side as f32);
            let side = sides
                .find(|&side| cells(whole, side).count() >= slots.len())
                .unwrap_or(first.w());
            (places, own) = (cells(whole, side).collect(), vec![None; slots.len()]);
        }
        let mut places = places.into_iter();
        let widgets = Vec::from_iter(
            own.into_iter()
                .map(|part| part.unwrap_or_else(|| self.copy(places.next().unwrap_or(first), ui))),
        );
        self.parts
            .iter()
            .for_each(|part| ui.show_visible(*part, widgets.contains(part)));
        self.shown = Some(ids().cloned().zip(widgets).collect());
    }

    fn copy(&self, place: Rect<f32>, ui: &mut UserInterface) -> Handle<Slot> {
        let copy = ui.copy_node(self.parts[0].to_base());
        ui.link_nodes(copy, ui[self.parts[0]].parent(), false);
        ui.send_many(
            copy,
            [
                WidgetMessage::Width(place.w()),
                WidgetMessage::Height(place.h()),
            ],
        );
        ui.send_many(
            copy,
            [
                WidgetMessage::DesiredPosition(place.position),
                WidgetMessage::Visibility(true),
            ],
        );
        copy.transmute()
    }

    pub fn show(&self, ui: &UserInterface, host: &dyn Host) {
        let data = host.data();
        let held = host
            .interaction()
            .lifted()
            .and_then(|hold| data.item(&hold.item));
        for (worn, (id, widget)) in data.worn_slots.iter().zip(self.shown.iter().flatten()) {
            let mut slot = item_view::slot(host, Target::Worn(id.clone()));
            let from_skin = || {
                [id].into_iter()
                    .chain(&worn.was)
                    .chain(&worn.takes)
                    .find_map(Skin::for_worn)
                    .map(Skin::texture)
            };
            slot.placeholder = worn
                .icon
                .clone()
                .map(|path| host.icons().texture(data, Look::Picture(path)))
                .or_else(from_skin);
            slot.placeholder_name.clone_from(&worn.name);
            if held.is_some_and(|item| worn.fits(item)) {
                slot.highlight = Highlight::Accepting;
            }
            ui.show(*widget, slot);
        }
    }
}

/// The squares with this side that fit in an area, row by row.
fn cells(area: Rect<f32>, side: f32) -> impl Iterator<Item = Rect<f32>> {
    let gap = theme::current().spacing.slots;
    let [columns, rows] =
        [area.w(), area.h()].map(|length| ((length + gap) / (side + gap)) as usize);
    let at = move |cell: usize| {
        area.position + Vector2::new(cell % columns, cell / columns).cast() * (side + gap)
    };
    (0..columns * rows).map(move |cell| Rect {
        position: at(cell),
        size: Vector2::repeat(side),
    })
}
