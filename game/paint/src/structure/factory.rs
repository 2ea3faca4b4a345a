//! All the structures of one frame, layer by layer, and the light that they give.

use overburden_data::StructureBody;
use overburden_rules::play::{Game, Structure};

use super::{Appearance, Sprite, State, appearance, load::Lumps};
use crate::{
    TICKS_AN_ANIMATION_STEP,
    frame::Frame,
    ground::Ground,
    light::{Lamp, Sources},
    palette::Palette,
};

/// The least light on what carries or handles goods, so that a line can be followed in the dark.
const GLIMMER: f32 = 0.55;
const FLICKER: [f32; 5] = [0.9, 1.0, 0.84, 0.96, 0.88];

/// It keeps what it has read of the data, so other data needs a new one.
#[derive(Default)]
pub struct Factory {
    looks: Vec<Appearance>,
}

impl Factory {
    pub fn paint(
        &mut self,
        frame: &mut Frame,
        game: &Game,
        ground: &Ground,
        palette: &Palette,
        sources: &mut Sources,
    ) {
        let (window, data, tick) = (frame.area(), game.data(), game.ticks());
        let placed = game.structure_counts().into_keys();
        let reaches =
            placed.map(|id| appearance::light(&id, data).max(appearance::reach(&id, data)));
        let near = game.structures_in(window.grown(reaches.max().unwrap_or(0)));
        let near = Vec::from_iter(near.map(|it| (it, self.number_of_look(it, game))));

        let mut shown = Vec::new();
        for (structure, number) in near {
            let look = &self.looks[number];
            let sprite = Sprite::built(structure, look, game);
            add_light(sources, &sprite, tick);
            if sprite.area.grown(look.reach).overlaps(window) {
                shown.push((structure, sprite));
            }
        }

        // Each layer goes behind those before it.
        let built = || shown.iter().map(|it| &it.1).filter(|it| it.is_built());
        let mut lumps = Lumps::default();
        built().for_each(|it| lumps.paint_on(frame, it, ground, palette));
        for (structure, sprite) in &shown {
            sprite.paint(frame, tick);
            sprite.paint_status(frame, structure, game);
        }
        lumps.paint_outlines(frame);
        built().for_each(|it| it.paint_outline(frame, tick));
        built().for_each(|it| it.paint_behind(frame, tick));
        built().for_each(|it| it.paint_plumes(frame, tick));
    }

    fn number_of_look(&mut self, structure: &Structure, game: &Game) -> usize {
        let known = self.looks.iter().position(|it| it.suits(structure));
        known.unwrap_or_else(|| {
            self.looks.push(Appearance::of(structure, game.data()));
            self.looks.len() - 1
        })
    }
}

fn add_light(sources: &mut Sources, sprite: &Sprite, tick: u64) {
    let carries = matches!(
        sprite.kind.traits().body,
        StructureBody::Belt | StructureBody::Lift
    );
    if sprite.is_built() && (carries || sprite.kind.is_machinery()) {
        sources.glimmers.push((sprite.area, GLIMMER));
    }
    let radius = sprite.look.light;
    if radius > 0 && sprite.state == State::Working {
        let step = tick / TICKS_AN_ANIMATION_STEP + u64::from(sprite.area.x.unsigned_abs());
        sources.lamps.push(Lamp {
            centre: sprite.area.centre(),
            radius: radius as f32,
            strength: FLICKER[step as usize % FLICKER.len()] * sprite.vigour,
        });
    }
}
