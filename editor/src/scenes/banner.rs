//! Says what is wrong with the open scene, across the top of its view.

use fyrox::{
    core::{color::Color, pool::Handle},
    gui::{
        UiNode, VerticalAlignment,
        border::BorderBuilder,
        brush::Brush,
        widget::{WidgetBuilder, WidgetMessage},
    },
};
use fyroxed_base::Editor;

use crate::{
    controls::{self, ERROR, FAINT, WARNING},
    project::Project,
};

/// The Game Data window lists them all.
const MOST_LINES: usize = 5;

pub struct Banner {
    lines: Handle<UiNode>,
    /// The workbench's revision and the scene that it was written for.
    shown: Option<(u64, Option<String>)>,
}

impl Banner {
    pub fn build(editor: &mut Editor) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let context = &mut ui.build_ctx();
        let lines = controls::column(context, []);
        let plate = WidgetBuilder::new()
            .with_child(lines)
            .with_hit_test_visibility(false)
            .with_vertical_alignment(VerticalAlignment::Top)
            .with_background(Brush::Solid(Color::from_rgba(25, 15, 12, 230)).into());
        let plate = BorderBuilder::new(plate)
            .with_stroke_thickness(Default::default())
            .build(context);
        ui.send(
            plate,
            WidgetMessage::LinkWith(editor.scene_viewer.frame().to_base()),
        );
        Self { lines, shown: None }
    }

    /// Shows the scene's problems, and any error that keeps all scenes from being played.
    pub fn show(&mut self, editor: &mut Editor, project: &Project, scene: Option<&str>) {
        let now = Some((project.workbench.revision(), scene.map(str::to_owned)));
        if self.shown == now {
            return;
        }
        self.shown = now;
        let ui = editor.engine.user_interfaces.first_mut();
        let problems = project.workbench.problems().iter().filter(|problem| {
            let file = problem.file();
            Some(file) == scene || problem.is_error() && !file.ends_with(".rgs")
        });
        let problems = Vec::from_iter(problems);
        // Warnings wait until the errors are mended.
        let errors = problems.iter().filter(|it| it.is_error()).count();
        let shown = MOST_LINES.min(if errors > 0 { errors } else { problems.len() });
        let lines = problems[..shown].iter().map(|problem| {
            let colour = if problem.is_error() { ERROR } else { WARNING };
            (format!("{}: {}", problem.file(), problem.words()), colour)
        });
        let more = Some(problems.len() - shown).filter(|&more| more > 0);
        let more = more.map(|more| (format!("and {more} more, in Overburden > Game Data"), FAINT));
        let lines = lines.chain(more).map(|(text, colour)| {
            controls::prose(
                &mut ui.build_ctx(),
                controls::tinted(WidgetBuilder::new(), Some(colour)),
                &text,
            )
        });
        let lines = lines.collect();
        ui.send(self.lines, WidgetMessage::ReplaceChildren(lines));
    }
}
