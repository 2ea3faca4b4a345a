//! A game in a generated world. Its save holds all of that world, so a later generator changes nothing in it.

use std::{borrow::Cow, sync::Arc};

use overburden_data::{Data, MaterialId, Phase};
use overburden_loader::Picture;
use overburden_sand::{BLOCK, Point};
use serde::{Deserialize, Serialize};

use super::Game;
use crate::scene::{SceneLayout, SceneProblems, terrain_key};

/// The skyline goes this far below the deepest place that the sky reaches.
const BELOW_THE_SKY: u32 = 48;

/// Cells of one material that are nearer than this are one lode.
const LODE_WIDTH: f32 = 64.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct GeneratedWorld {
    seed: u64,
    /// Where the scene lies in it.
    offset: Point,
    /// The top of the world as it was made, as a PNG file. Grass and daylight go by it.
    #[serde(with = "serde_bytes")]
    skyline: Vec<u8>,
    /// Each lode's material, and a place on its top.
    survey: Vec<(MaterialId, Point)>,
}

impl Game {
    /// As [`new`](Self::new), but if the scene's campaign has a `world`, that is made from the seed
    /// first. `rooms` has one layout for each of its recipe's rooms.
    pub fn in_its_world(
        data: Arc<Data>,
        scene: &SceneLayout,
        rooms: &[SceneLayout],
        seed: u64,
    ) -> Result<Self, SceneProblems> {
        let Some(recipe) = data.world_of(scene.campaign.as_ref()) else {
            return Self::new(data, scene, seed);
        };
        let own = data.variant_for(scene.campaign.as_ref());
        let world = scene
            .in_world(own, recipe, rooms, seed)
            .map_err(|why| scene.bad_terrain(why))?;
        let skyline = skyline(&world.layout.terrain, own);
        let mut game = Self::new(data.clone(), &world.layout, seed)?;
        for thing in &world.contents {
            game.build(thing);
            game.place(thing);
        }
        game.move_out_of_solids();
        game.generated = Some(GeneratedWorld {
            seed,
            offset: world.offset,
            survey: survey(&world.layout.terrain, own),
            skyline: skyline.encode().map_err(|why| scene.bad_terrain(why))?,
        });
        game.ctx.terrain.first = skyline;
        Ok(game)
    }

    /// The seed that its world was made from, if that was generated.
    pub fn world_seed(&self) -> Option<u64> {
        self.generated.as_ref().map(|it| it.seed)
    }

    /// The lodes of a generated world, each with a place on its top. The map shows them from the start.
    pub fn survey(&self) -> &[(MaterialId, Point)] {
        self.generated.as_ref().map_or(&[], |it| &it.survey)
    }

    /// Where the top left corner of the scene's own terrain is.
    pub fn scene_offset(&self) -> Point {
        self.generated
            .as_ref()
            .map(|it| it.offset)
            .unwrap_or_default()
    }

    /// The scene, with its nodes where they are in this game.
    pub(super) fn in_place<'a>(&self, scene: &'a SceneLayout) -> Cow<'a, SceneLayout> {
        match &self.generated {
            Some(world) => Cow::Owned(SceneLayout {
                things: scene.things_moved(world.offset),
                ..scene.clone()
            }),
            None => Cow::Borrowed(scene),
        }
    }

    /// The terrain before any digging, as far as the painter needs it.
    pub(super) fn first_terrain_of(&self, scene: &SceneLayout) -> Picture {
        match &self.generated {
            Some(world) => Picture::decode(&world.skyline).unwrap_or_default(),
            None => scene.terrain.clone(),
        }
    }
}

fn skyline(terrain: &Picture, data: &Data) -> Picture {
    let solids = data.materials.iter().filter(|it| it.phase == Phase::Solid);
    let solids = Vec::from_iter(solids.map(|it| it.terrain_key()));
    let is_solid = |x, y| terrain_key(terrain.texel(x, y)).is_some_and(|key| solids.contains(&key));
    let tops = (0..terrain.width()).filter_map(|x| (0..terrain.height()).find(|&y| is_solid(x, y)));
    let rows = terrain
        .height()
        .min(tops.max().unwrap_or(0) + BELOW_THE_SKY);
    Picture::from_fn(terrain.width(), rows, |x, y| terrain.texel(x, y))
}

fn survey(terrain: &Picture, data: &Data) -> Vec<(MaterialId, Point)> {
    let lodes = data.materials.iter().filter(|it| !it.yields.is_empty());
    let lodes = Vec::from_iter(lodes.map(|it| (Some(it.terrain_key()), &it.id)));
    let mut found = Vec::<(MaterialId, Point)>::new();
    for y in (0..terrain.height()).step_by(BLOCK as usize) {
        for x in (0..terrain.width()).step_by(BLOCK as usize) {
            let (key, at) = (
                terrain_key(terrain.texel(x, y)),
                Point::new(x as f32, y as f32),
            );
            if let Some(&(_, id)) = lodes.iter().find(|it| it.0 == key)
                && !found
                    .iter()
                    .any(|(known, top)| known == id && top.distance(at) < LODE_WIDTH)
            {
                found.push((id.clone(), at));
            }
        }
    }
    found
}
