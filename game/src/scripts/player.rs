//! The player: how they move, what they start with, and what they are seen to hold and wear.

use std::sync::Arc;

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
    scene::{
        base::BaseBuilder,
        dim2::rectangle::{Rectangle, RectangleBuilder},
        graph::Graph,
    },
    script::{ScriptContext, ScriptTrait},
};
use overburden_inventory_fyrox::resources::{DataFile, DataFileField};
use overburden_rules::scene::{PlayerFields, Role};
use overburden_sand::{Facing, Point};

use super::{
    Sheet,
    actor_link::{self, ActorLink, ActorState},
};
use crate::space::Space;

/// From the body's centre to the front hand, and from there to the middle of what it holds.
const HAND: Point = Point::new(4.0, 2.0);
const GRIP: Point = Point::new(3.0, -2.0);
/// How far a swing turns the hand, in radians.
const SWING: f32 = 1.3;
/// How far each piece of gear is in front of the last, which is far less than the hand is.
const LAYER: f32 = 1e-4;

/// The player. A scene has exactly one. Distances are cells; the player is 16 tall.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "b7a1c2d4-0002-4e8a-9c61-3d2f5a6b7c80")]
#[visit(optional, pre_visit_method = "before_visit")]
pub struct Player {
    /// The starting hotbar and kit: hotbar.ron, or another file whose name starts with "hotbar".
    /// Until you choose one here, a campaign's `hotbar` in campaigns.ron goes before the prefab's.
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
    /// Old scenes lack this. A campaign's hotbar went before theirs, and still does.
    #[reflect(hidden)]
    hotbar_counts: bool,
    /// The sprites that show worn gear over the body.
    #[visit(skip)]
    #[reflect(hidden)]
    gear: Vec<Handle<Rectangle>>,
    #[visit(skip)]
    #[reflect(hidden)]
    #[component(include)]
    link: ActorLink,
}

impl Default for Player {
    fn default() -> Self {
        let fields = PlayerFields::default();
        Self {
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
            hotbar_counts: true,
            gear: Vec::new(),
            link: ActorLink::default(),
        }
    }
}

impl Player {
    fn before_visit(&mut self, visitor: &Visitor) {
        self.hotbar_counts = !visitor.is_reading();
    }

    /// Takes a campaign's hotbar, unless the scene has chosen one.
    pub(crate) fn offer_hotbar(&mut self, hotbar: &Resource<DataFile>) {
        if !(self.hotbar_counts && self.hotbar.is_modified() && self.hotbar.is_some()) {
            *self.hotbar = Some(hotbar.clone());
        }
    }

    pub(super) fn role(&self) -> Role {
        Role::Player(PlayerFields {
            loadout: self
                .hotbar
                .loadout()
                .ok()
                .flatten()
                .map(Arc::unwrap_or_clone),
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
        self.body.animate(&mut context.scene.graph, &mut self.link);
        if let Some(actor) = &self.link.state {
            show_equipped(&mut context.scene.graph, actor, *self.hand);
            show_worn(
                &mut context.scene.graph,
                actor,
                self.body.sprite,
                &mut self.gear,
            );
        }
        Ok(())
    }
}

fn show_equipped(graph: &mut Graph, actor: &ActorState, hand: Handle<Rectangle>) {
    if let Some(icon) = &actor.icon {
        actor_link::show_icon(graph, hand, icon);
    }
    let Ok(hand) = graph.try_get_mut(hand) else {
        return;
    };
    let angle = (actor.swing * std::f32::consts::PI).sin() * SWING;
    let (sin, cos) = angle.sin_cos();
    let held = HAND + Point::new(GRIP.x * cos - GRIP.y * sin, GRIP.x * sin + GRIP.y * cos);
    let side = actor.facing.factor();
    let depth = hand.local_transform().position().z;
    hand.set_flip_x(actor.facing == Facing::Left);
    hand.local_transform_mut()
        .set_position(Space::default().position(Point::new(held.x * side, held.y), depth))
        .set_rotation(UnitQuaternion::from_axis_angle(
            &Vector3::z_axis(),
            angle * side,
        ));
}

/// Lays a sprite for each piece over the body, which shows the same frame as that does.
fn show_worn(
    graph: &mut Graph,
    actor: &ActorState,
    body: Handle<Rectangle>,
    gear: &mut Vec<Handle<Rectangle>>,
) {
    let Ok((frame, is_flipped, colour)) = graph
        .try_get(body)
        .map(|it| (it.uv_rect(), it.is_flip_x(), it.color()))
    else {
        return;
    };
    for spare in gear.drain(actor.worn.len().min(gear.len())..) {
        graph.remove_node(spare);
    }
    while gear.len() < actor.worn.len() {
        let piece = RectangleBuilder::new(BaseBuilder::new()).build(graph);
        gear.push(piece);
        graph.link_nodes(piece, body);
        graph[piece]
            .local_transform_mut()
            .set_position(Vector3::z() * -LAYER * gear.len() as f32);
    }
    for (&piece, sheet) in gear.iter().zip(&actor.worn) {
        actor_link::show_icon(graph, piece, sheet);
        let sprite = &mut graph[piece];
        sprite.set_uv_rect(frame);
        sprite.set_flip_x(is_flipped);
        sprite.set_color(colour);
    }
}
