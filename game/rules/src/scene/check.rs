//! Everything that keeps a scene from being played, found in one pass and named by node.

use std::fmt;

use overburden_data::{CampaignId, Data, StructureKind, Use};
use overburden_inventory::KeptIn;
use overburden_loader::{Catalog, Colour, Entry, Guess, Picture, guess};

use super::{AreaFields, ItemFields, PlayerFields, Role, SceneLayout, SceneNode, StructureFields};

/// Only this many stray colours are listed, because a photograph would have thousands.
const COLOURS_SHOWN: usize = 10;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SceneFault {
    #[error("there is no terrain: add a terrain node and give it a picture")]
    NoTerrain,
    #[error("the terrain cannot be used: {0}")]
    BadTerrain(String),
    #[error("there is no player: drag the player's prefab into the scene")]
    NoPlayer,
    #[error("there are two players, this and `{first}`: delete one")]
    SecondPlayer { first: String },
    #[error("there is no {kind} `{id}`{}", suggestion(.guess))]
    Unknown {
        kind: &'static str,
        id: String,
        guess: Option<Guess>,
    },
    #[error("`{0}` is a structure, which is unlocked and cannot lie on the ground")]
    StructureOnGround(String),
    #[error("`{0}` is not a structure, so it cannot be built")]
    NotUnlockable(String),
    #[error("`{0}` is not a chest, so it cannot hold loot")]
    NotAChest(String),
    #[error("`{0}` is a tool or a structure, which cannot be kept in a chest")]
    NotForAChest(String),
    #[error("`{recipe}` is not a recipe of `{machine}`")]
    NotItsRecipe { recipe: String, machine: String },
    #[error("it reaches over the edge of the terrain")]
    OverTheEdge,
    #[error("it shares a block of the building grid with `{0}`: move one of them")]
    Overlaps(String),
    #[error("it stands in `{0}`, which cannot be dug: move it, or clear its place")]
    InRock(String),
    #[error("it is at {x:.0}, {y:.0}, outside the terrain of {width} by {height} cells")]
    Outside {
        x: f32,
        y: f32,
        width: u32,
        height: u32,
    },
    #[error("{field} is {value}, but must be from {min} to {max}")]
    OutOfRange {
        field: &'static str,
        value: f64,
        min: f64,
        max: f64,
    },
    #[error(
        "the terrain's colour {colour} at {x}, {y} is no material ({pixels} in all have it): repaint its PNG, or give a material that `key` in materials.ron"
    )]
    UnknownColour {
        colour: Colour,
        x: usize,
        y: usize,
        pixels: usize,
    },
    #[error("the terrain has {0} more colours that are no material: paint with smoothing off")]
    MoreColours(usize),
}

fn suggestion(guess: &Option<Guess>) -> String {
    guess
        .as_ref()
        .map_or_else(String::new, |guess| format!(": {guess}"))
}

/// One fault, and where it is.
#[derive(Clone, Debug, PartialEq)]
pub struct SceneProblem {
    pub scene: String,
    /// The name and key of the node at fault, unless the whole scene is.
    pub node: Option<(String, u128)>,
    pub fault: SceneFault,
}

impl fmt::Display for SceneProblem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.node {
            Some((name, _)) => write!(f, "{}, node `{name}`: {}", self.scene, self.fault),
            None => write!(f, "{}: {}", self.scene, self.fault),
        }
    }
}

/// Why a scene cannot be played, shown one problem to a line.
#[derive(Clone, Debug, PartialEq)]
pub struct SceneProblems(pub Vec<SceneProblem>);

impl fmt::Display for SceneProblems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<String> = self.0.iter().map(ToString::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for SceneProblems {}

impl SceneLayout {
    /// Every problem of the terrain and of the nodes.
    pub fn check(&self, data: &Data) -> Vec<SceneProblem> {
        let data = data.variant_for(self.campaign.as_ref());
        let mut strays = self.cells(data).err().unwrap_or_default();
        if strays.len() > COLOURS_SHOWN {
            let more = strays.split_off(COLOURS_SHOWN).len();
            strays.push(SceneFault::MoreColours(more));
        }
        let mut problems = self.check_nodes(data);
        problems.extend(strays.into_iter().map(|fault| self.problem(None, fault)));
        problems
    }

    /// The quick part of [`check`](Self::check), which does not read the terrain's pixels.
    fn check_nodes(&self, data: &Data) -> Vec<SceneProblem> {
        let mut problems = Vec::new();
        let (width, height) = (self.terrain.width(), self.terrain.height());
        let has_terrain = width > 0 && height > 0;
        if !has_terrain {
            problems.push(self.problem(None, SceneFault::NoTerrain));
        }
        if let Err(error) = Picture::check_size(width, height) {
            problems.push(self.problem(None, SceneFault::BadTerrain(error.to_string())));
        }
        let is_player = |thing: &&SceneNode| matches!(thing.role, Role::Player(_));
        let mut players = self.things.iter().filter(is_player);
        match players.next() {
            None => problems.push(self.problem(None, SceneFault::NoPlayer)),
            Some(first) => problems.extend(players.map(|second| {
                let first = first.name.clone();
                self.problem(Some(second), SceneFault::SecondPlayer { first })
            })),
        }
        for thing in &self.things {
            let mut faults = faults_of(&thing.role, data, self.campaign.as_ref());
            let inside = thing.position.is_finite() && self.area().contains(thing.position.cell());
            if has_terrain && !inside && !matches!(thing.role, Role::Marker | Role::Light(_)) {
                let (x, y) = (thing.position.x, thing.position.y);
                faults.push(SceneFault::Outside {
                    x,
                    y,
                    width,
                    height,
                });
            }
            problems.extend(faults.into_iter().map(|it| self.problem(Some(thing), it)));
        }
        let misplaced = self.misplaced_structures(data).into_iter();
        problems.extend(misplaced.map(|(thing, fault)| self.problem(Some(thing), fault)));
        problems
    }

    /// The terrain's [`cells`](Self::cells), if the scene can be played.
    pub(crate) fn playable_cells(&self, data: &Data) -> Result<Vec<u8>, SceneProblems> {
        let cells = self.check_nodes(data).is_empty().then(|| self.cells(data));
        (cells.and_then(Result::ok)).ok_or_else(|| SceneProblems(self.check(data)))
    }

    /// Why the terrain cannot be made, or the grain world refused it.
    pub(crate) fn bad_terrain(&self, why: impl fmt::Display) -> SceneProblems {
        SceneProblems(vec![
            self.problem(None, SceneFault::BadTerrain(why.to_string())),
        ])
    }

    fn problem(&self, node: Option<&SceneNode>, fault: SceneFault) -> SceneProblem {
        SceneProblem {
            scene: self.name.clone(),
            node: node.map(|node| (node.name.clone(), node.key)),
            fault,
        }
    }
}

fn faults_of(role: &Role, data: &Data, campaign: Option<&CampaignId>) -> Vec<SceneFault> {
    let faults = match role {
        Role::Player(player) => player_faults(player),
        Role::Merchant(merchant) => vec![
            missing("pool", merchant.pool.as_str(), &data.pools),
            out_of_range("range", merchant.range, 1.0, 1000.0),
        ],
        Role::Item(lying) => {
            let item = data.item(&lying.item);
            let structure = item.filter(|item| item.kept_in() == KeptIn::Unlocks);
            let misplaced =
                structure.map(|item| SceneFault::StructureOnGround(item.id.to_string()));
            item_faults(lying, misplaced, data)
        }
        Role::Bucket(bucket) => {
            let levels = data.progression_of(campaign).levels.len() as f64;
            vec![
                out_of_range("level", bucket.level, 0.0, levels),
                out_of_range("width", bucket.width, 8.0, 256.0),
                out_of_range("height", bucket.height, 8.0, 256.0),
            ]
        }
        Role::Creature(id) => vec![missing("creature", id.as_str(), &data.creatures)],
        Role::Person(id) => vec![missing("person", id.as_str(), &data.people)],
        Role::Area(area) => {
            let most = AreaFields::MAX_SIDE.into();
            vec![
                out_of_range("width", area.width, 1.0, most),
                out_of_range("height", area.height, 1.0, most),
            ]
        }
        Role::Sign(sign) => vec![out_of_range("range", sign.range, 1.0, 1000.0)],
        Role::Structure(fields) => structure_faults(fields, data),
        Role::Marker | Role::Light(_) => Vec::new(),
    };
    faults.into_iter().flatten().collect()
}

fn structure_faults(fields: &StructureFields, data: &Data) -> Vec<Option<SceneFault>> {
    let (item, recipe) = (data.item(&fields.item), fields.recipe.as_ref());
    let foreign = (recipe.and_then(|id| data.recipes.get(id)).zip(item))
        .filter(|(recipe, item)| !recipe.is_made_by(&item.id));
    let most = StructureFields::MAX_COPIES.into();
    let mut faults = vec![
        missing("item", fields.item.as_str(), &data.items),
        (item.filter(|item| !item.is_placed()))
            .map(|item| SceneFault::NotUnlockable(item.id.to_string())),
        recipe.and_then(|id| missing("recipe", id.as_str(), &data.recipes)),
        foreign.map(|(recipe, item)| SceneFault::NotItsRecipe {
            recipe: recipe.id.to_string(),
            machine: item.id.to_string(),
        }),
        (fields.material.as_ref()).and_then(|id| missing("material", id.as_str(), &data.materials)),
        out_of_range("columns", fields.columns, 1.0, most),
        out_of_range("rows", fields.rows, 1.0, most),
        (fields.pool.as_ref()).and_then(|id| missing("pool", id.as_str(), &data.pools)),
        loot_fault(fields, data),
    ];
    for loot in &fields.loot {
        let outside = data.item(&loot.item).filter(|item| !item.is_traded());
        let misplaced = outside.map(|item| SceneFault::NotForAChest(item.id.to_string()));
        faults.extend(item_faults(loot, misplaced, data));
    }
    faults
}

/// The faults of an item on the ground or in a chest.
/// `misplaced` says why it cannot be there, if it cannot.
fn item_faults(
    fields: &ItemFields,
    misplaced: Option<SceneFault>,
    data: &Data,
) -> Vec<Option<SceneFault>> {
    let quality = fields.quality.as_ref();
    vec![
        missing("item", fields.item.as_str(), &data.items),
        misplaced,
        quality.and_then(|id| missing("quality", id.as_str(), &data.qualities)),
        out_of_range("count", fields.count, 1.0, 9999.0),
    ]
}

/// Loot needs a chest, with cells for all of the list.
fn loot_fault(fields: &StructureFields, data: &Data) -> Option<SceneFault> {
    let stacks = |loot: &ItemFields| Some(loot.count.div_ceil(data.item(&loot.item)?.stack.max(1)));
    let stacks = fields
        .loot
        .iter()
        .filter_map(stacks)
        .fold(0, u32::saturating_add);
    match Use::of(data.item(&fields.item)?)? {
        &Use::Place {
            structure: StructureKind::Chest,
            cells,
            ..
        } => out_of_range("number of stacks", stacks, 0.0, cells.into()),
        _ => (stacks > 0 || fields.pool.is_some())
            .then(|| SceneFault::NotAChest(fields.item.to_string())),
    }
}

fn player_faults(player: &PlayerFields) -> Vec<Option<SceneFault>> {
    vec![
        out_of_range("walk speed", player.walk_speed, 1.0, 1000.0),
        out_of_range("jump height", player.jump_height, 0.0, 1000.0),
        out_of_range("gravity", player.gravity, 10.0, 5000.0),
        out_of_range("step height", player.step_height, 0.0, 16.0),
        out_of_range("health", player.health, 1.0, 1_000_000.0),
        out_of_range("pickup radius", player.pickup_radius, 1.0, 500.0),
        out_of_range("drop margin", player.drop_margin, 0.0, 500.0),
        out_of_range("light", player.light, 0.0, 1000.0),
    ]
}

fn out_of_range(
    field: &'static str,
    value: impl Into<f64>,
    min: f64,
    max: f64,
) -> Option<SceneFault> {
    let value = (value.into() * 1000.0).round() / 1000.0;
    (!(min..=max).contains(&value)).then_some(SceneFault::OutOfRange {
        field,
        value,
        min,
        max,
    })
}

fn missing<T: Entry>(kind: &'static str, id: &str, catalog: &Catalog<T>) -> Option<SceneFault> {
    let known = catalog.iter().map(|entry| entry.id().as_ref());
    catalog.find(id).is_none().then(|| {
        let (id, guess) = (id.to_owned(), guess(id, known));
        SceneFault::Unknown { kind, id, guess }
    })
}

#[cfg(test)]
mod tests {
    use overburden_sand::Point;

    use super::*;
    use crate::{
        play::Game,
        scene::{BucketFields, ItemFields},
        test_data::test_data,
    };

    fn scene(terrain: Picture, things: Vec<(&str, f32, Role)>) -> SceneLayout {
        let place = |(key, (name, x, role)): (u128, (&str, f32, Role))| SceneNode {
            name: name.to_owned(),
            key,
            position: Point::new(x, 10.0),
            role,
        };
        SceneLayout {
            campaign: None,
            name: "pit.rgs".to_owned(),
            terrain,
            things: (0..).zip(things).map(place).collect(),
        }
    }

    fn refusal(scene: &SceneLayout) -> Vec<String> {
        let problems = Game::new(test_data(), scene, 0).unwrap_err();
        problems.to_string().lines().map(str::to_owned).collect()
    }

    fn player() -> Role {
        Role::Player(PlayerFields::default())
    }

    #[test]
    fn an_empty_scene_lacks_terrain_and_player() {
        assert_eq!(
            refusal(&scene(Picture::default(), Vec::new())),
            [
                "pit.rgs: there is no terrain: add a terrain node and give it a picture",
                "pit.rgs: there is no player: drag the player's prefab into the scene",
            ]
        );
    }

    #[test]
    fn every_faulty_node_is_named_in_one_run() {
        let item = |id: &str| {
            Role::Item(ItemFields {
                item: id.into(),
                count: 1,
                quality: None,
            })
        };
        let weightless = PlayerFields {
            gravity: f32::NAN,
            ..PlayerFields::default()
        };
        let narrow = BucketFields {
            width: 2,
            ..BucketFields::default()
        };
        let things = vec![
            ("Ann", 10.0, Role::Player(weightless)),
            ("Bob", 10.0, player()),
            ("Spade", 10.0, item("shovle")),
            ("Belt", 10.0, item("belt")),
            ("Moo", 70.0, Role::Creature("cow".into())),
            ("Tub", 10.0, Role::Bucket(narrow)),
            ("Cloud", -50.0, Role::Marker),
        ];
        assert_eq!(
            refusal(&scene(Picture::from_fn(64, 32, |_, _| [0; 4]), things)),
            [
                "pit.rgs, node `Bob`: there are two players, this and `Ann`: delete one",
                "pit.rgs, node `Ann`: gravity is NaN, but must be from 10 to 5000",
                "pit.rgs, node `Spade`: there is no item `shovle`: did you mean `shovel`?",
                "pit.rgs, node `Belt`: `belt` is a structure, which is unlocked and cannot lie on the ground",
                "pit.rgs, node `Moo`: it is at 70, 10, outside the terrain of 64 by 32 cells",
                "pit.rgs, node `Tub`: width is 2, but must be from 8 to 256",
            ]
        );
    }

    #[test]
    fn a_stray_colour_is_reported_once_with_its_first_place_and_a_faint_one_is_air() {
        let texel = |x, y| match (x, y) {
            (5..8, 9..11) => [1, 2, 3, 255],
            _ => [9, 9, 9, 100],
        };
        assert_eq!(
            refusal(&scene(
                Picture::from_fn(64, 32, texel),
                vec![("Ann", 10.0, player())]
            )),
            [
                "pit.rgs: the terrain's colour #010203 at 5, 9 is no material (6 in all have it): repaint its PNG, or give a material that `key` in materials.ron"
            ]
        );
    }

    #[test]
    fn the_file_the_check_and_the_game_share_one_limit_on_a_terrains_size() {
        let wide = |width| Picture::from_fn(width, 32, |_, _| [0; 4]);
        let read = |width| Picture::decode(&wide(width).encode().unwrap());
        let widest = scene(read(32_768).unwrap(), vec![("Ann", 32_700.0, player())]);
        let mut game = Game::new(test_data(), &widest, 0).unwrap();
        game.tick(&Default::default());
        let limits = "it is too large: the limits are 32768 pixels a side and 134217728 in all";
        assert_eq!(read(32_769).unwrap_err().to_string(), limits);
        assert_eq!(
            refusal(&scene(wide(32_769), vec![("Ann", 10.0, player())])),
            [format!("pit.rgs: the terrain cannot be used: {limits}")]
        );
    }

    #[test]
    fn a_photograph_for_terrain_gives_a_short_list() {
        let photograph = Picture::from_fn(64, 32, |x, y| [x as u8, y as u8, 1, 255]);
        assert_eq!(
            refusal(&scene(photograph, vec![("Ann", 10.0, player())])).len(),
            COLOURS_SHOWN + 1
        );
    }
}
