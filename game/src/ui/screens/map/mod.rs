//! The map of what has been seen, with a mark on each thing that is worth going to.

use fyrox::core::{algebra::Vector2, color::Color, math::Rect};
use fyrox_ui::image::Image;
use overburden_data::StructureKind;
use overburden_inventory_fyrox::{
    screens::WindowParts,
    theme::{Skin, TextStyle, colour, texture_of},
    widgets::{CutRect, Drawing, Overlay, Text},
};
use overburden_rules::play::Seen;
use overburden_sand::{Area, Point};

use super::prelude::*;
use crate::{assets::skin, ui::Request};

const LEGEND_HEIGHT: f32 = 26.0;
/// The side of a lode's dot, and the room for its name.
const LODE: f32 = 6.0;
const LODE_NAME: Vector2<f32> = Vector2::new(100.0, 16.0);
/// The marks from back to front, each with the message that names it.
const LEGEND: [(Skin, &str); 6] = [
    (skin::MARK_CHEST, "map-chest"),
    (skin::MARK_WAYSTONE, "map-waystone"),
    (skin::MARK_MERCHANT, "map-merchant"),
    (skin::MARK_STALLED, "map-stalled"),
    (skin::MARK_GOAL, "map-goal"),
    (skin::MARK_PLAYER, "map-player"),
];

#[derive(Default)]
pub struct MapScreen {
    window: WindowParts,
    /// The plain ground that the overlay draws on.
    room: Handle<Image>,
    overlay: Handle<Overlay>,
    picture: Option<fyrox::resource::texture::TextureResource>,
    marks: Vec<(Skin, Point)>,
}

/// The goal is marked even where the player has not been.
fn marks(context: &UiContext, seen: &Seen) -> Vec<(Skin, Point)> {
    let game = &*context.game;
    let world = Area::new(0, 0, game.world().width(), game.world().height());
    let built = game.structures_in(world).filter_map(|it| match it.kind {
        StructureKind::Chest => Some((skin::MARK_CHEST, it.area().centre())),
        StructureKind::Waystone => Some((skin::MARK_WAYSTONE, it.area().centre())),
        _ => None,
    });
    let merchants = game.merchants().map(|(_, at)| (skin::MARK_MERCHANT, at));
    let stalled = game
        .stalled_machines()
        .map(|it| (skin::MARK_STALLED, it.structure.area().centre()));
    let found = built.chain(merchants).chain(stalled);
    found
        .filter(|(_, at)| seen.contains(at.cell()))
        .chain(
            game.goal()
                .filter(|goal| !goal.area.is_empty())
                .map(|goal| (skin::MARK_GOAL, goal.area.centre())),
        )
        .chain([(skin::MARK_PLAYER, game.player().centre)])
        .collect()
}

impl Screen for MapScreen {
    fn layout(&self) -> Layout {
        layout_file!("map")
    }

    fn window(&self) -> Option<WindowStyle> {
        Some(WindowStyle {
            is_modal: true,
            pauses: true,
            ..WindowStyle::with_bag("map")
        })
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        (self.window, self.room) = (WindowParts::find(parts), parts.find("picture"));
        self.overlay = parts.add_overlay();
    }

    fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        ui.show_image(self.room, Some(Skin::SHADE.texture()));
        self.window.show(ui, context, context.prompt("map-keys"));
    }

    fn track(&self, ui: &mut UserInterface, context: &UiContext) {
        let Some(picture) = self.picture.clone() else {
            return;
        };
        let to_own = ui[self.overlay]
            .visual_transform()
            .try_inverse()
            .unwrap_or_default();
        let (mut room, mut drawing) = (
            ui[self.room].screen_bounds().transform(&to_own),
            Drawing::default(),
        );
        let mut legend = room.cut_bottom(LEGEND_HEIGHT);
        let width = legend.w() / LEGEND.len() as f32;
        for (skin, name) in LEGEND.into_iter().rev() {
            let mut part = legend.cut_left(width);
            drawing.pin(part.cut_left(Drawing::PIN + 8.0).center(), skin);
            drawing.text(
                part,
                Text::new(context.words.get(name), TextStyle::Small, Ink::Muted),
            );
        }
        let world =
            Vector2::new(context.game.world().width(), context.game.world().height()).cast();
        let scale = room.size.component_div(&world).min();
        drawing.picture(room, picture, Color::WHITE);
        let on_map = |at: Point| room.center() + (Vector2::new(at.x, at.y) - world / 2.0) * scale;
        let mut named = Vec::<Rect<f32>>::new();
        for (lode, at) in context.game.survey() {
            let (Some(lode), at) = (context.game.data().material(lode), on_map(*at)) else {
                continue;
            };
            let dot = Rect::new(at.x - LODE / 2.0, at.y - LODE / 2.0, LODE, LODE);
            drawing.fill(dot.inflate(1.0, 1.0), Color::WHITE);
            drawing.fill(dot, colour(lode.colour));
            // A name moves down until it is clear of the others.
            let mut name = Rect::new(
                at.x + LODE,
                at.y - LODE_NAME.y / 2.0,
                LODE_NAME.x,
                LODE_NAME.y,
            );
            name.position.x = name.x().min(room.x() + room.w() - LODE_NAME.x);
            while named.iter().any(|it| it.intersects(name)) {
                name.position.y += 4.0;
            }
            named.push(name);
            drawing.text(
                name,
                Text::new(lode.name.clone(), TextStyle::Badge, Ink::Plain),
            );
        }
        for &(skin, at) in &self.marks {
            drawing.pin(on_map(at), skin);
        }
        ui.show(self.overlay, drawing);
    }

    fn opens_on(&mut self, event: ScreenEvent, context: &mut UiContext) -> bool {
        let opens = matches!(event, ScreenEvent::Action(Action::Map, _));
        context.requests.extend(opens.then_some(Request::PaintMap));
        opens
    }

    fn handle(
        &mut self,
        event: ScreenEvent,
        _: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        if let ScreenEvent::Map(picture, seen) = event {
            (self.picture, self.marks) = (Some(texture_of(picture)), marks(context, seen));
            return true;
        }
        event.close_on_own_key(Action::Map, context) || event.close_if_asked(context)
    }

    /// The picture is not saved, so the window stays shut.
    fn restore(&mut self, _: &serde_json::Value) -> bool {
        false
    }
}
