//! One stroke, as a step of the editor's undo.

use std::{cell::RefCell, fmt, path::PathBuf, rc::Rc};

use fyroxed_base::command::{CommandContext, CommandTrait};
use overburden_rules::scene::{Canvas, CanvasEdit};
use overburden_sand::Area;

use super::Ground;

pub struct Stroke {
    pub ground: Rc<RefCell<Ground>>,
    /// The picture that it was made on.
    pub file: Option<PathBuf>,
    pub patch: CanvasEdit,
}

impl Stroke {
    fn apply(&self, change: fn(&mut Canvas, &CanvasEdit) -> Area) {
        let mut ground = self.ground.borrow_mut();
        if ground.file() == self.file.as_deref() {
            ground.edit(|canvas| Some(change(canvas, &self.patch)));
        }
    }
}

impl CommandTrait for Stroke {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Paint Terrain".to_owned()
    }

    fn execute(&mut self, _: &mut dyn CommandContext) {
        self.apply(Canvas::redo);
    }

    fn revert(&mut self, _: &mut dyn CommandContext) {
        self.apply(Canvas::undo);
    }
}

impl fmt::Debug for Stroke {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Stroke over {:?}", self.patch.area())
    }
}
