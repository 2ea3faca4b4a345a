//! The checker's problems, as they stand. A click goes to the entry or node at fault.

use fyrox::{
    core::{color::Color, pool::Handle},
    gui::{BuildContext, UiNode, UserInterface, widget::WidgetMessage},
};
use fyroxed_base::{Editor, Message, scene::GameScene};
use overburden_game::scene::read_nodes;

use super::{FormAction, entries::choice, rows::Rows};
use crate::{
    controls::{self, ERROR, FAINT, ROW, WARNING},
    project::Project,
};

const MOST_ROWS: usize = 100;
/// It grows to this many rows, and then scrolls.
const ROWS_IN_VIEW: usize = 8;

pub struct ProblemList {
    pub root: Handle<UiNode>,
    /// What each says, in which colour, and where it leads.
    rows: Rows<(String, Color, FormAction)>,
    /// Whether warnings are listed even while there are errors.
    pub lists_all: bool,
}

impl ProblemList {
    pub fn build(context: &mut BuildContext) -> Self {
        let rows = controls::column(context, []);
        Self {
            root: controls::scrolled(context, rows),
            rows: Rows::new(rows),
            lists_all: false,
        }
    }

    pub fn show(&mut self, ui: &mut UserInterface, project: &Project) {
        let all = project.workbench.problems();
        let errors = all.errors().count();
        let (warnings, hides) = (all.len() - errors, errors > 0 && !self.lists_all);
        let count = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let counts = format!("{}, {}", count(errors, "error"), count(warnings, "warning"));
        let heading = match (errors, warnings) {
            (0, 0) => "The checker finds no problems.".to_owned(),
            (0, _) | (_, 0) => counts,
            _ if hides => counts + ": click to list the warnings too",
            _ => counts + ": click to list only the errors",
        };
        let listed = all.iter().filter(|it| it.is_error() || !hides);
        let listed = listed.take(MOST_ROWS).map(|problem| {
            let leads_to = (problem.entry.clone())
                .map_or(FormAction::FindNode(problem.words()), FormAction::Select);
            let colour = if problem.is_error() { ERROR } else { WARNING };
            let name = problem
                .name
                .map(|it| format!(" [{it}]"))
                .unwrap_or_default();
            (format!("{problem}{name}"), colour, leads_to)
        });
        let rows = Vec::from_iter(
            [(heading, FAINT, FormAction::SwitchWarnings)]
                .into_iter()
                .chain(listed),
        );
        let height = rows.len().min(ROWS_IN_VIEW) as f32 * (ROW + 2.0) + 4.0;
        ui.send(self.root, WidgetMessage::Height(height));
        self.rows.show(ui, rows, |context, (text, colour, act)| {
            let face = controls::captioned(context, None, text, Some(*colour));
            choice(context, act.clone(), face, false)
        });
    }
}

/// Selects, and brings into view, the node of the open scene whose name `words` quote first.
pub fn select_node(editor: &Editor, words: &str) {
    let Some(scene) = editor
        .scenes
        .current_scene_controller_ref()
        .downcast_ref::<GameScene>()
    else {
        return;
    };
    let things = read_nodes(
        &editor.engine.scenes[scene.scene].graph,
        scene.scene_content_root,
    )
    .things;
    let quoted = things
        .iter()
        .filter_map(|(node, thing)| Some((words.find(&format!("`{}`", thing.name))?, *node)));
    if let Some((_, node)) = quoted.min_by_key(|&(place, _)| place) {
        editor.message_sender.send(Message::SelectObject {
            handle: node.into(),
        });
        editor.message_sender.send(Message::FocusObject(node));
    }
}
