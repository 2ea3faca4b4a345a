//! One frame of a running game, layer by layer.

use std::{collections::BTreeMap, sync::Arc};

use overburden_data::{Data, Material, Phase};
use overburden_loader::{DataFolder, Picture};
use overburden_rules::play::Game;
use overburden_sand::{Area, Grain, Point, World};

use crate::{
    TICKS_AN_ANIMATION_STEP,
    backdrop::{ArtProblem, Backdrop, Heavens, Viewpoint},
    blast::Explosion,
    bucket, cursor,
    frame::Frame,
    ground::{Cells, Ground, INFLUENCE, Style},
    horizon::Horizon,
    hour::Hour,
    light::{Lamp, Light, Sources},
    palette::Palette,
    strata::Strata,
    structure::Factory,
    texel::{lay, mix, scaled, with_alpha},
};

/// The clouds and the time of day move on together, once in so many ticks.
const TICKS_A_CLOUD_MOVE: u64 = 3 * TICKS_AN_ANIMATION_STEP;
/// The player's light is still half as bright at its stated radius, and fades out beyond.
const LIGHT_FADES_AT: f32 = 2.1;
/// In rock it has faded out at this many times that radius.
const LIGHT_IN_ROCK_FADES_AT: f32 = 1.7;
/// The side of the squares in which shining cells give one light, and the furthest that it reaches.
const FIRE_SQUARE: i32 = 48;
const FIRE_REACH: f32 = 88.0;
/// A sprite whose middle is this far outside the window can still be seen, and so needs its light.
const SPRITE_MARGIN: i32 = 64;
/// How much of its colour an opaque liquid gives a swimmer, who must still be seen.
const TINT_IN_LIQUID: f32 = 0.8;

pub struct Painter {
    pub(crate) backdrop: Backdrop,
    pub(crate) palette: Palette,
    /// The horizon and the strata of the picture that was last given to [`Self::paint_terrain`].
    pub(crate) edited: Horizon,
    pub(crate) edited_strata: Strata,
    /// What the palette, the horizon and the strata were made from.
    pub(crate) materials: Vec<Material>,
    data: Option<Arc<Data>>,
    terrain: Picture,
    pub(crate) horizon: Horizon,
    strata: Strata,
    ground: Ground,
    factory: Factory,
    light: Light,
    frame: Frame,
    last_frame: Frame,
}

impl Painter {
    /// Reads the backdrop from the data folder. The painter notices reloaded data by itself, but a
    /// repainted backdrop needs a new painter.
    pub fn new(data: &Data, folder: &DataFolder) -> Self {
        Self {
            backdrop: Backdrop::open(folder),
            palette: Palette::new(&data.materials, &data.pictures),
            edited_strata: Strata::default(),
            data: None,
            strata: Strata::default(),
            factory: Factory::default(),
            edited: Horizon::default(),
            materials: data.materials.to_vec(),
            terrain: Picture::default(),
            horizon: Horizon::default(),
            ground: Ground::default(),
            light: Light::default(),
            frame: Frame::default(),
            last_frame: Frame::default(),
        }
    }

    /// Whether a change of the picture at this path needs a new painter.
    pub fn is_of_the_backdrop(path: &str) -> bool {
        path.to_lowercase().starts_with(crate::backdrop::FOLDER)
    }

    /// The backdrop pictures that could not be read, and are left out.
    pub fn problems(&self) -> &[ArtProblem] {
        &self.backdrop.problems
    }

    /// Paints a window of the game, which may reach outside the world. Returns whether the
    /// picture or its place differs from the last.
    pub fn paint(&mut self, game: &Game, window: Area) -> bool {
        std::mem::swap(&mut self.frame, &mut self.last_frame);
        self.frame.place(window);
        let (window, tick) = (self.frame.area(), game.ticks());
        let lit = window.grown(SPRITE_MARGIN);
        self.rebuild_if_stale(game, lit);
        let day = &game.data().tuning.day;
        let hour = Hour::at(tick - tick % TICKS_A_CLOUD_MOVE, day);
        let explosion = |blast| Explosion::of(blast, tick, window);
        let blasts = Vec::from_iter(game.smoking_blasts().filter_map(explosion));
        let mut sources = Sources::default();

        let mut heavens = self.paint_land(game, hour);
        let frame = &mut self.frame;
        for goal in game.goals() {
            bucket::paint_contents(frame, &goal, game.data(), &self.palette);
        }
        (self.factory).paint(frame, game, &self.ground, &self.palette, &mut sources);
        blasts.iter().for_each(|blast| blast.paint_smoke(frame));
        self.paint_particles(game.world());
        heavens.drop_hidden(&mut self.frame);

        (sources.lamps).extend(blasts.iter().filter_map(Explosion::lamp));
        sources.lamps.extend(fire_lamps(self.ground.glowing()));
        sources.lamps.push(player_lamp(game, LIGHT_FADES_AT));
        (sources.in_rock).push(player_lamp(game, LIGHT_IN_ROCK_FADES_AT));
        sources.add_scene_lights(game.lights(), lit);
        (self.light).shine(lit, hour.light(day), sources, game.world(), &self.palette);
        self.light.darken(&mut self.frame, &self.horizon);

        heavens.paint(&mut self.frame);
        (blasts.iter()).for_each(|blast| blast.paint_fire(&mut self.frame));
        cursor::paint(&mut self.frame, game, &self.palette);
        self.frame != self.last_frame
    }

    /// The last picture, in rows from the top. Every texel has its colour. Alpha is a mask: 255
    /// where a solid, a grain, a structure or the cursor is in front of the backdrop, and else 0.
    pub fn rgba(&self) -> &[u8] {
        self.frame.rgba()
    }

    /// What the last picture's red, green and blue were multiplied by at a point, in 255ths.
    pub fn light_at(&self, point: Point) -> [u8; 3] {
        self.light.at(&self.horizon, point.cell())
    }

    /// What to multiply a sprite's red, green and blue by at a point, in 255ths, besides the light.
    /// In a liquid it is that liquid's hue, and anywhere else it is white.
    pub fn tint_at(&self, game: &Game, point: Point) -> [u8; 3] {
        let (x, y) = point.cell();
        let material = game.material(game.world().get(x, y));
        let Some(liquid) = material.filter(|it| it.phase == Phase::Liquid) else {
            return [255; 3];
        };
        let share = (liquid.look.opacity * TINT_IN_LIQUID * 255.0) as u8;
        let [red, green, blue, _] = mix([255; 4], scaled(liquid.colour.rgba(), 166), share);
        [red, green, blue]
    }

    /// Rebuilds all that it keeps when the data or the scene has changed, and lowers the horizon
    /// where a hill has been dug away in or near the `wanted` area.
    pub(crate) fn rebuild_if_stale(&mut self, game: &Game, wanted: Area) {
        let materials = || (1..u8::MAX).map_while(|number| game.material(Grain(number)));
        let (data, old) = (game.data(), self.data.replace(game.data().clone()));
        let is_same = old.as_ref().is_some_and(|old| Arc::ptr_eq(old, data));
        if !is_same {
            self.factory = Factory::default();
        }
        let is_alike = |old: Arc<Data>| {
            old.pictures == data.pictures
                && old.worlds == data.worlds
                && old.campaigns == data.campaigns
        };
        if !is_same && !old.is_some_and(is_alike)
            || !materials().eq(&self.materials)
            || !self.terrain.is_same(game.first_terrain())
        {
            self.materials = materials().cloned().collect();
            self.terrain = game.first_terrain().clone();
            self.palette = Palette::new(&self.materials, &game.data().pictures);
            self.horizon = Horizon::of(&self.terrain, &self.palette);
            self.strata = Strata::of_game(game, &self.materials, &self.palette);
            self.ground = Ground::default();
            self.factory = Factory::default();
        }
        let is_solid = |cell| self.palette.swatch(cell).phase == Some(Phase::Solid);
        let at_first = |x, y| self.palette.cell_of(self.terrain.texel(x as u32, y as u32));
        if let Some(columns) = self.horizon.fit_to_hills(
            wanted.x..wanted.right(),
            |x, y| is_solid(game.world().get(x, y).0),
            |x, y| is_solid(at_first(x, y)),
        ) {
            // The columns outside the world look like the nearest one inside it.
            let start = if columns.start > 0 {
                columns.start
            } else {
                i32::MIN
            };
            let is_last = columns.end >= self.terrain.width() as i32;
            (self.ground).forget(start..if is_last { i32::MAX } else { columns.end });
        }
    }

    /// Returns what shines in the sky, which is painted later.
    fn paint_land(&mut self, game: &Game, hour: Hour) -> Heavens {
        let window = self.frame.area();
        let step = (game.ticks() / TICKS_AN_ANIMATION_STEP % (1 << 28)) as i32;
        let style = Style {
            palette: &self.palette,
            horizon: &self.horizon,
            strata: &self.strata,
            wall: Some(&self.backdrop.wall),
            step,
        };
        self.ground.update(window, game.world(), &style);

        let viewpoint = Viewpoint {
            x: window.x + window.width / 2,
            y: window.y + window.height / 2,
            ground: self.horizon.ground,
            wind: (game.ticks() / TICKS_A_CLOUD_MOVE % (1 << 28)) as i32,
            hour,
        };
        let hidden_from = self.horizon.walled_from(window.grown(INFLUENCE));
        let heavens = self.backdrop.paint(&mut self.frame, viewpoint, hidden_from);
        for (y, row) in self.frame.rows() {
            lay(row, self.ground.row_from(window.x, y));
        }
        heavens
    }

    fn paint_particles(&mut self, world: &World) {
        for particle in world.particles() {
            let ([x, y], [across, down]) = (particle.position, particle.velocity);
            let swatch = self.palette.swatch(particle.material.0);
            // The shade comes from its sideways speed, which is constant in flight, so it does not
            // flicker.
            let colour = swatch.grain((across * 997.0) as i32, 0);
            let trail = with_alpha(colour, swatch.opacity / 3);
            self.frame
                .tint((x - across / 2.0) as i32, (y - down / 2.0) as i32, trail);
            if swatch.is_firm() {
                // One cell is too small to follow through the air.
                let (x, y) = (x as i32, y as i32);
                self.frame.cover(x, y, colour);
                self.frame.cover(x, y - 1, swatch.ramp.at(8));
                self.frame.cover(x + 1, y - 1, colour);
                self.frame.cover(x + 1, y, swatch.ramp.at(-4));
            } else {
                self.frame
                    .tint(x as i32, y as i32, with_alpha(colour, swatch.opacity));
            }
        }
    }
}

fn player_lamp(game: &Game, fades_at: f32) -> Lamp {
    Lamp {
        centre: game.player().centre,
        radius: game.light_radius().max(1.0) * fades_at,
        strength: 1.15,
    }
}

/// One lamp for each square of the world that has something shining in it, so that a sea of fire
/// costs no more than a few torches.
fn fire_lamps(glowing: impl Iterator<Item = (Point, f32)>) -> impl Iterator<Item = Lamp> {
    let mut squares = BTreeMap::<_, (Point, f32)>::new();
    for (at, glow) in glowing {
        let (x, y) = at.cell();
        let (weighted, total) = squares
            .entry((x.div_euclid(FIRE_SQUARE), y.div_euclid(FIRE_SQUARE)))
            .or_default();
        (*weighted, *total) = (*weighted + at * glow, *total + glow);
    }
    squares.into_values().map(|(weighted, total)| Lamp {
        centre: weighted * (1.0 / total),
        radius: (24.0 + 8.0 * total.sqrt()).min(FIRE_REACH),
        strength: (0.35 + total / 12.0).min(1.3),
    })
}

impl Cells for World {
    fn size(&self) -> (i32, i32) {
        (self.width(), self.height())
    }

    fn read(&self, x: i32, y: i32, cells: &mut [u8]) {
        const PIECE: usize = 512;
        let mut grains = [Grain::AIR; PIECE];
        for (x, piece) in (x..).step_by(PIECE).zip(cells.chunks_mut(PIECE)) {
            self.read_row(x, y, &mut grains[..piece.len()]);
            for (cell, grain) in piece.iter_mut().zip(&grains) {
                *cell = grain.0;
            }
        }
    }
}
