//! Lines over a scene: the distances of the selected node's script round it, the areas, and the brush's shapes.

use std::f32::consts::TAU;

use fyrox::{
    core::{algebra::Vector3, color::Color, pool::Handle},
    graph::SceneGraph,
    scene::{Scene, debug::Line, node::Node},
};
use overburden_game::{
    scripts::{self, role_of},
    space::Space,
};
use overburden_rules::scene::Role;
use overburden_sand::{Area, Point};

const NEAR: Color = Color::opaque(40, 230, 90);
const FAR: Color = Color::opaque(255, 120, 30);
const RANGE: Color = Color::opaque(255, 220, 40);
/// In front of every sprite.
const DEPTH: f32 = -1.5;

pub fn draw(scene: &mut Scene, node: Handle<Node>) {
    let Ok(node) = scene.graph.try_get_node(node) else {
        return;
    };
    let (space, role) = (
        Space {
            origin: node.global_position(),
        },
        role_of(node),
    );
    let here = Point::default();
    match role {
        Some(Role::Player(player)) => {
            circle(scene, space, here, player.pickup_radius, NEAR);
            // Where a drop lands, to either side.
            let distance = player.pickup_radius + player.drop_margin;
            circle(scene, space, here, distance, FAR);
            for side in [-1.0, 1.0] {
                circle(scene, space, Point::new(distance * side, 0.0), 3.0, FAR);
            }
        }
        Some(Role::Merchant(merchant)) => circle(scene, space, here, merchant.range, RANGE),
        Some(Role::Sign(sign)) => circle(scene, space, here, sign.range, RANGE),
        Some(Role::Light(light)) => circle(scene, space, here, light.radius, RANGE),
        Some(Role::Area(it)) => outline(
            scene,
            space,
            Area::around(here, it.width as i32, it.height as i32),
            NEAR,
        ),
        Some(Role::Bucket(bucket)) => {
            let area = Area::around(here, bucket.width as i32, bucket.height as i32);
            outline(scene, space, area, RANGE);
            // An arrow into its open top.
            let top = area.y as f32;
            let arrow = [
                (-5.0, -8.0),
                (0.0, -2.0),
                (5.0, -8.0),
                (0.0, -2.0),
                (0.0, -18.0),
            ];
            path(
                scene,
                space,
                &arrow.map(|(x, y)| Point::new(x, top + y)),
                RANGE,
            );
        }
        _ => {}
    }
}

/// Outlines every area, since one with no sprite could not be seen otherwise.
pub fn draw_areas(scene: &mut Scene) {
    let areas = scene
        .graph
        .pair_iter()
        .filter(|(_, node)| node.has_script::<scripts::Area>());
    for node in Vec::from_iter(areas.map(|(handle, _)| handle)) {
        draw(scene, node);
    }
}

pub fn circle(scene: &mut Scene, space: Space, centre: Point, radius: f32, colour: Color) {
    const SIDES: u8 = 64;
    let corner = |side| {
        let (sin, cos) = (f32::from(side) / f32::from(SIDES) * TAU).sin_cos();
        centre + Point::new(cos, sin) * radius
    };
    path(
        scene,
        space,
        &Vec::from_iter((0..=SIDES).map(corner)),
        colour,
    );
}

pub fn outline(scene: &mut Scene, space: Space, area: Area, colour: Color) {
    let (left, top, right, bottom) = (area.x, area.y, area.right(), area.bottom());
    let corners = [
        (left, top),
        (right, top),
        (right, bottom),
        (left, bottom),
        (left, top),
    ];
    path(
        scene,
        space,
        &corners.map(|(x, y)| Point::new(x as f32, y as f32)),
        colour,
    );
}

/// Lines are one pixel wide, so each is drawn three times to stand out from the terrain.
fn path(scene: &mut Scene, space: Space, points: &[Point], color: Color) {
    for pair in points.windows(2) {
        for shift in [Vector3::zeros(), Vector3::x() * 0.025, Vector3::y() * 0.025] {
            let [begin, end] = [pair[0], pair[1]].map(|point| space.position(point, DEPTH) + shift);
            scene.drawing_context.add_line(Line { begin, end, color });
        }
    }
}
