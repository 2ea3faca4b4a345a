//! The names that earlier releases gave to public items, kept so that old programs compile.

use crate::{
    data::{Data, ItemId},
    inventory::{Inventory, Stack},
    play::{Game, Load},
    scene::SceneLayout,
};

#[doc(hidden)]
pub mod level {
    pub use crate::scene::{
        SceneLayout as Level, SceneProblem as LevelProblem, SceneProblems as LevelProblems, *,
    };
}

#[doc(hidden)]
impl Game {
    pub fn follow_level(&mut self, scene: &SceneLayout) {
        self.reload_scene(scene);
    }

    pub fn load(&self) -> Option<Load<'_>> {
        self.carried_load()
    }
}

#[doc(hidden)]
impl Inventory {
    pub fn spare(&self, data: &Data, id: &ItemId) -> u32 {
        self.takeable(data, id)
    }

    pub fn rival(&self, data: &Data, gear: &Stack) -> Option<&Stack> {
        self.would_replace(data, gear)
    }
}
