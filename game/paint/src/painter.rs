//! One frame of a running game, layer by layer.

use std::collections::BTreeMap;

use overburden_data::{Data, Material, Phase};
use overburden_loader::{DataFolder, Picture};
use overburden_rules::play::Game;
use overburden_sand::{Area, Grain, Point, World};

use crate::{
    backdrop::{ArtProblem, Backdrop, Viewpoint},
    blast::Fireball,
    bucket, cursor,
    frame::Frame,
    ground::{Cells, Ground, INFLUENCE, Style},
    horizon::Horizon,
    light::{Lamp, Light},
    palette::Palette,
    structure::Sprite,
    texel::{lay, mix, scaled, with_alpha},
};

/// Ripples, glints and clouds move only this often, so that most idle frames need no upload.
const TICKS_AN_ANIMATION_STEP: u64 = 8;
const STEPS_A_CLOUD_MOVE: i32 = 3;
/// The player's light is still half as bright at its stated radius, and fades out beyond.
const LIGHT_FADES_AT: f32 = 2.1;
/// A machine this far outside the window can still light it.
const MACHINE_GLOW: i32 = 56;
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
    /// The horizon of the picture that was last given to [`Self::paint_terrain`].
    pub(crate) edited: Horizon,
    /// What the palette and the horizon were made from.
    pub(crate) materials: Vec<Material>,
    terrain: Picture,
    pub(crate) horizon: Horizon,
    ground: Ground,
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
            palette: Palette::new(&data.materials),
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

    /// The backdrop pictures that could not be read, and are left out.
    pub fn problems(&self) -> &[ArtProblem] {
        &self.backdrop.problems
    }

    /// Paints a window of the game, which may reach outside the world. Returns whether the
    /// picture or its place differs from the last.
    pub fn paint(&mut self, game: &Game, window: Area) -> bool {
        self.rebuild_if_stale(game);
        std::mem::swap(&mut self.frame, &mut self.last_frame);
        self.frame.place(window);
        self.light.lamps.clear();

        self.paint_land(game);
        for goal in game.goals() {
            bucket::paint_contents(&mut self.frame, &goal, game.data(), &self.palette);
        }
        self.paint_structures(game);
        self.paint_particles(game.world());

        let blasts = || {
            game.blasts()
                .iter()
                .filter_map(|blast| Fireball::of(blast, game.ticks()))
        };
        self.light.lamps.extend(blasts().map(|blast| blast.lamp()));
        self.light.lamps.extend(fire_lamps(self.ground.glowing()));
        self.light.lamps.push(Lamp {
            centre: game.player().centre,
            radius: game.light_radius().max(1.0) * LIGHT_FADES_AT,
            strength: 1.15,
        });
        (self.light).set_scene_lights(game.lights(), self.frame.area().grown(SPRITE_MARGIN));
        self.light.darken(&mut self.frame, &self.horizon);

        blasts().for_each(|blast| blast.paint(&mut self.frame));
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

    /// Rebuilds the palette and the horizon when the materials or the scene have changed, and
    /// lowers the horizon where a hill has been dug away.
    pub(crate) fn rebuild_if_stale(&mut self, game: &Game) {
        let materials = || (1..u8::MAX).map_while(|number| game.material(Grain(number)));
        if !materials().eq(&self.materials) || !self.terrain.is_same(game.first_terrain()) {
            self.materials = materials().cloned().collect();
            self.terrain = game.first_terrain().clone();
            self.palette = Palette::new(&self.materials);
            self.horizon = Horizon::of(&self.terrain, &self.palette);
            self.ground = Ground::default();
        }
        let phase = |x, y| self.palette.swatch(game.world().get(x, y).0).phase;
        if (self.horizon).fit_to_hills(|x, y| phase(x, y) == Some(Phase::Solid)) {
            self.ground = Ground::default();
        }
    }

    fn paint_land(&mut self, game: &Game) {
        let window = self.frame.area();
        let step = (game.ticks() / TICKS_AN_ANIMATION_STEP % (1 << 28)) as i32;
        let style = Style {
            palette: &self.palette,
            horizon: &self.horizon,
            wall: Some(&self.backdrop.wall),
            step,
        };
        self.ground.update(window, game.world(), &style);

        let viewpoint = Viewpoint {
            x: window.x + window.width / 2,
            y: window.y + window.height / 2,
            ground: self.horizon.ground,
            wind: step / STEPS_A_CLOUD_MOVE,
        };
        let hidden_from = self.horizon.walled_from(window.grown(INFLUENCE));
        self.backdrop.paint(&mut self.frame, viewpoint, hidden_from);
        for (y, row) in self.frame.rows() {
            lay(row, self.ground.row_from(window.x, y));
        }
    }

    fn paint_structures(&mut self, game: &Game) {
        let window = self.frame.area();
        let placed = game.structure_counts();
        let shines = placed
            .keys()
            .filter_map(|id| Some(game.data().light_radius(game.data().item(id)?)));
        let furthest = shines.max().unwrap_or(0);
        for structure in game.structures_in(window.grown(furthest.max(MACHINE_GLOW))) {
            let sprite = Sprite::built(structure, game);
            if sprite.area.grown(1).overlaps(window) {
                sprite.paint(&mut self.frame, game.ticks());
                sprite.paint_status(&mut self.frame, structure, game);
            }
            let shines = furthest > 0 && sprite.is_working();
            let own = if shines {
                structure.light_radius(game.data())
            } else {
                0
            };
            let radius = own.max(if sprite.glows() { MACHINE_GLOW } else { 0 });
            if radius > 0 {
                const FLICKER: [f32; 5] = [0.9, 1.0, 0.84, 0.96, 0.88];
                let step = game.ticks() / TICKS_AN_ANIMATION_STEP
                    + u64::from(sprite.area.x.unsigned_abs());
                self.light.lamps.push(Lamp {
                    centre: sprite.area.centre(),
                    radius: radius as f32,
                    strength: FLICKER[step as usize % FLICKER.len()],
                });
            }
        }
    }

    fn paint_particles(&mut self, world: &World) {
        for particle in world.particles() {
            let ([x, y], [across, down]) = (particle.position, particle.velocity);
            let swatch = self.palette.swatch(particle.material.0);
            // The shade comes from its sideways speed, which is constant in flight, so it does not
            // flicker.
            let colour = swatch.grain((across * 997.0) as i32, 0);
            if swatch.is_firm() {
                self.frame.cover(x as i32, y as i32, colour);
            } else {
                self.frame
                    .tint(x as i32, y as i32, with_alpha(colour, swatch.opacity));
            }
            let trail = with_alpha(colour, swatch.opacity / 3);
            self.frame
                .tint((x - across / 2.0) as i32, (y - down / 2.0) as i32, trail);
        }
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
