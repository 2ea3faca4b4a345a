//! The player: how they move, what they start with, and what their hand shows.

use fyrox::{
    asset::Resource,
    core::{
        algebra::{UnitQuaternion, Vector3},
        pool::Handle,
        reflect::prelude::*,
        type_traits::prelude::*,
        variable::InheritableVariable,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::GameResult,
    resource::model::ModelResource,
    scene::dim2::rectangle::Rectangle,
    script::{ScriptContext, ScriptTrait},
};
use overburden_data::FileKind;
use overburden_rules::{
    play::Facing,
    scene::{PlayerFields, Point, Role},
};

use super::{
    Sheet,
    actor_link::{self, ActorLink, ActorView},
};
use crate::{assets::DataFile, scene::Space};

/// From the body's centre to the front hand, and from there to the middle of what it holds.
const HAND: Point = Point::new(4.0, 2.0);
const GRIP: Point = Point::new(3.0, -2.0);
/// How far a swing turns the hand, in radians.
const SWING: f32 = 1.3;

/// The player. A scene has exactly one. Distances are cells; the player is 16 tall.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "b7a1c2d4-0002-4e8a-9c61-3d2f5a6b7c80")]
#[visit(optional)]
pub struct Player {
    /// The items of the game: items.ron, which brings any other item files with it.
    pub items: InheritableVariable<Option<Resource<DataFile>>>,
    /// The starting hotbar and kit: hotbar.ron, or another file whose name starts with "hotbar".
    pub hotbar: InheritableVariable<Option<Resource<DataFile>>>,
    /// Items this near are collected.
    #[reflect(min_value = 1.0, max_value = 500.0, step = 1.0)]
    pub pickup_radius: InheritableVariable<f32>,
    /// How far beyond the pickup radius a dropped item lands.
    #[reflect(min_value = 0.0, max_value = 500.0, step = 1.0)]
    pub drop_margin: InheritableVariable<f32>,
    /// Cells a second.
    #[reflect(min_value = 1.0, max_value = 1000.0, step = 1.0)]
    pub walk_speed: InheritableVariable<f32>,
    /// How high a jump goes while its key is held.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 1.0)]
    pub jump_height: InheritableVariable<f32>,
    /// Cells a second, gained each second, by all that walks or is dropped.
    #[reflect(min_value = 10.0, max_value = 5000.0, step = 10.0)]
    pub gravity: InheritableVariable<f32>,
    /// The highest ledge that is walked up without a jump.
    #[reflect(max_value = 16.0)]
    pub step_height: InheritableVariable<u32>,
    /// Health with nothing worn.
    #[reflect(min_value = 1.0, max_value = 1000000.0)]
    pub health: InheritableVariable<u32>,
    /// The radius of the player's light with no lamp.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 1.0)]
    pub light: InheritableVariable<f32>,
    /// The part of the way to the player that the camera goes each tick. 1 follows rigidly.
    #[reflect(min_value = 0.01, max_value = 1.0, step = 0.01)]
    pub camera_follow: InheritableVariable<f32>,
    /// The prefab of whatever is dropped, thrown or made during play.
    pub dropped_item: InheritableVariable<Option<ModelResource>>,
    /// The body's sprite and its animation.
    pub body: InheritableVariable<Sheet>,
    /// The sprite that shows what is equipped.
    pub hand: InheritableVariable<Handle<Rectangle>>,
    #[visit(skip)]
    #[reflect(hidden)]
    link: ActorLink,
}

impl Default for Player {
    fn default() -> Self {
        let fields = PlayerFields::default();
        Self {
            items: Default::default(),
            hotbar: Default::default(),
            pickup_radius: fields.pickup_radius.into(),
            drop_margin: fields.drop_margin.into(),
            walk_speed: fields.walk_speed.into(),
            jump_height: fields.jump_height.into(),
            gravity: fields.gravity.into(),
            step_height: fields.step_height.into(),
            health: fields.health.into(),
            light: fields.light.into(),
            camera_follow: 0.18.into(),
            dropped_item: Default::default(),
            body: Default::default(),
            hand: Default::default(),
            link: ActorLink::default(),
        }
    }
}

impl Player {
    pub(super) fn role(&self) -> Role {
        let hotbar = DataFile::read(&self.hotbar, FileKind::Hotbar, |file| {
            file.name().to_owned()
        });
        let hotbar = hotbar.and_then(Result::ok);
        Role::Player(PlayerFields {
            hotbar: hotbar.unwrap_or(PlayerFields::default().hotbar),
            walk_speed: *self.walk_speed,
            jump_height: *self.jump_height,
            gravity: *self.gravity,
            step_height: *self.step_height,
            health: *self.health,
            pickup_radius: *self.pickup_radius,
            drop_margin: *self.drop_margin,
            light: *self.light,
        })
    }
}

impl ScriptTrait for Player {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        if let Some(mut view) = self.link.sync(context) {
            self.body.animate(&mut view);
            show_equipped(view, *self.hand);
        }
        Ok(())
    }
}

fn show_equipped(view: ActorView, hand: Handle<Rectangle>) {
    let data = view.game.data();
    let equipped = view.game.inventory().equipped_id(data);
    actor_link::show_icon(view.graph, hand, view.icons.material(data, equipped));
    let Ok(hand) = view.graph.try_get_mut(hand) else {
        return;
    };
    let swung = view.game.swing().unwrap_or_default();
    let angle = (swung * std::f32::consts::PI).sin() * SWING;
    let (sin, cos) = angle.sin_cos();
    let held = HAND + Point::new(GRIP.x * cos - GRIP.y * sin, GRIP.x * sin + GRIP.y * cos);
    let side = view.actor.facing.sign();
    let depth = hand.local_transform().position().z;
    hand.set_flip_x(view.actor.facing == Facing::Left);
    hand.local_transform_mut()
        .set_position(Space::default().position(Point::new(held.x * side, held.y), depth))
        .set_rotation(UnitQuaternion::from_axis_angle(
            &Vector3::z_axis(),
            angle * side,
        ));
}
