//! Sets a campaign's scene into the clearing of a generated world, and the recipe's rooms into its rock.

use overburden_data::{Data, Material, WorldRecipe};
use overburden_loader::Picture;
use overburden_sand::{Area, BLOCK, Point};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{
    GenerateError, Role, SceneLayout, SceneNode, area_of,
    cells::{key_at, material_at},
    generate, ground_near, terrain_key,
};

/// A room that finds no place in this many tries is left out.
const TRIES: u32 = 20_000;
/// The plain rock round a room.
const MARGIN: i32 = 6;
/// The way in: how high it is, how long at most, and how far above the room's bottom its floor lies.
const PASSAGE_HEIGHT: i32 = 22;
const LONGEST_PASSAGE: i32 = 40;
const FLOOR: i32 = 8;

/// A scene with a whole world round it.
#[derive(Clone, Debug)]
pub struct SceneInWorld {
    pub layout: SceneLayout,
    /// Where the top left corner of the scene's own terrain has gone.
    pub offset: Point,
    /// Where the rooms are.
    pub rooms: Vec<Area>,
    /// What the rooms hold. These belong to no node of the scene.
    pub contents: Vec<SceneNode>,
}

impl SceneLayout {
    /// The same nodes, each moved by `offset`.
    pub(crate) fn things_moved(&self, offset: Point) -> Vec<SceneNode> {
        let moved = |thing: &SceneNode| SceneNode {
            position: thing.position + offset,
            ..thing.clone()
        };
        self.things.iter().map(moved).collect()
    }

    /// `rooms` has one layout for each of the recipe's rooms.
    pub fn in_world(
        &self,
        data: &Data,
        recipe: &WorldRecipe,
        rooms: &[Self],
        seed: u64,
    ) -> Result<SceneInWorld, GenerateError> {
        let generated = generate(data, Some(&recipe.id), recipe.width, recipe.height, seed)?;
        let (mut terrain, (middle, level)) = (generated.terrain, generated.standing.cell());
        let player = self
            .things
            .iter()
            .find(|it| matches!(it.role, Role::Player(_)));
        let floor = player.and_then(|it| ground_near(&self.terrain, data, it.position.cell()));
        // The scene keeps its building grid.
        let on_grid = |cells: i32| cells - cells.rem_euclid(BLOCK);
        let corner = (
            on_grid(middle - self.area().width / 2),
            on_grid(level - floor.unwrap_or(self.area().height)),
        );
        stamp(&mut terrain, &self.terrain, corner);

        let (mut rng, mut areas, mut contents) =
            (Pcg32::seed_from_u64(!seed), Vec::new(), Vec::new());
        for (wanted, room) in recipe.rooms.iter().zip(rooms) {
            let rock = data.material(&wanted.within).map(|it| it.terrain_key());
            for _ in 0..wanted.count {
                let world = Rock {
                    terrain: &terrain,
                    data,
                };
                let site = (0..TRIES).find_map(|_| {
                    let [x, y] = [recipe.width, recipe.height]
                        .map(|side| on_grid(rng.gen_range(0..side as i32)));
                    let area = Area {
                        x,
                        y,
                        ..room.area()
                    };
                    let is_free = !areas
                        .iter()
                        .any(|it: &Area| it.grown(LONGEST_PASSAGE + MARGIN).overlaps(area));
                    (is_free && key_at(&terrain, area.centre().cell()) == rock)
                        .then(|| Some((area, world.passage_to(area)?)))?
                });
                let Some((area, passage)) = site else { break };
                for cell in passage.cells() {
                    set(&mut terrain, cell, [0; 4]);
                }
                stamp(&mut terrain, &room.terrain, (area.x, area.y));
                let things = room
                    .things_moved(Point::new(area.x as f32, area.y as f32))
                    .into_iter();
                contents.extend(things.filter(|it| {
                    matches!(
                        it.role,
                        Role::Structure(_) | Role::Item(_) | Role::Creature(_)
                    )
                }));
                areas.push(area);
            }
        }
        let offset = Point::new(corner.0 as f32, corner.1 as f32);
        let layout = Self {
            terrain,
            things: self.things_moved(offset),
            ..self.clone()
        };
        Ok(SceneInWorld {
            layout,
            offset,
            rooms: areas,
            contents,
        })
    }
}

struct Rock<'a> {
    terrain: &'a Picture,
    data: &'a Data,
}

impl Rock<'_> {
    /// Cutting into anything else would spill a lake, or spoil a lode.
    fn can_be_dug(&self, cell: (i32, i32)) -> bool {
        material_at(self.terrain, self.data, cell).is_some_and(Material::hosts_veins)
    }

    /// The way from a cave to a room in this area, if one is near and the room would lie in plain
    /// rock. It reaches a little into the area, and the room's own wall is then laid over its end.
    fn passage_to(&self, area: Area) -> Option<Area> {
        let top = area.bottom() - FLOOR - PASSAGE_HEIGHT;
        let is_open = |x| {
            [0, PASSAGE_HEIGHT - 1]
                .iter()
                .all(|row| key_at(self.terrain, (x, top + row)).is_none())
        };
        let passage = (MARGIN..LONGEST_PASSAGE).find_map(|far| {
            let x = [
                (area.x - far, area.x - far),
                (area.right() + far, area.right() - 2 * BLOCK),
            ];
            let (_, x) = x.into_iter().find(|&(end, _)| is_open(end))?;
            Some(Area::new(x, top, far + 2 * BLOCK, PASSAGE_HEIGHT))
        })?;
        let near = passage.grown(2 * MARGIN);
        let is_sound = near.within(area_of(self.terrain)) == near
            && area.grown(MARGIN).cells().all(|cell| self.can_be_dug(cell))
            && near
                .cells()
                .all(|cell| key_at(self.terrain, cell).is_none() || self.can_be_dug(cell));
        is_sound.then_some(passage)
    }
}

fn set(terrain: &mut Picture, (x, y): (i32, i32), texel: [u8; 4]) {
    if area_of(terrain).contains((x, y)) {
        let at = y as usize * terrain.width() as usize + x as usize;
        terrain.rgba_mut().as_chunks_mut().0[at] = texel;
    }
}

/// Lays a piece over the terrain. The air that it encloses is laid too, and the air round it is not.
fn stamp(terrain: &mut Picture, piece: &Picture, (left, top): (i32, i32)) {
    let area = area_of(piece);
    let index = |(x, y): (i32, i32)| (y * area.width + x) as usize;
    let texel = |(x, y): (i32, i32)| piece.texel(x as u32, y as u32);
    let mut is_outside = vec![false; (area.width * area.height) as usize];
    let mut next = Vec::from_iter(area.cells().filter(|&cell| !area.grown(-1).contains(cell)));
    while let Some(cell @ (x, y)) = next.pop() {
        if area.contains(cell)
            && terrain_key(texel(cell)).is_none()
            && !std::mem::replace(&mut is_outside[index(cell)], true)
        {
            next.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        }
    }
    for cell @ (x, y) in area.cells().filter(|&cell| !is_outside[index(cell)]) {
        set(terrain, (left + x, top + y), texel(cell));
    }
}
