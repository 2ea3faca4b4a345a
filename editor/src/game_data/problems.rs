//! The checker's problems, as they stand. A click goes to the entry or node at fault.

use fyrox::{
    core::pool::Handle,
    gui::{BuildContext, UiNode, UserInterface},
};
use fyroxed_base::{Editor, Message, scene::GameScene};
use overburden_game::scene::read_nodes;

use super::{FormAction, entries::choice, rows::Rows};
use crate::{
    controls::{self, ERROR, FAINT, WARNING},
    project::Project,
};

const MOST_ROWS: usize = 100;

pub struct ProblemList {
    pub root: Handle<UiNode>,
    /// What each says, whether it is an error, and where it leads. `None` says that all is well.
    rows: Rows<Option<(String, bool, FormAction)>>,
}

impl ProblemList {
    pub fn build(context: &mut BuildContext) -> Self {
        let rows = controls::column(context, []);
        Self {
            root: controls::scrolled(context, rows),
            rows: Rows::new(rows),
        }
    }

    pub fn show(&mut self, ui: &mut UserInterface, project: &Project) {
        let problems = project
            .workbench
            .problems()
            .iter()
            .take(MOST_ROWS)
            .map(|problem| {
                let leads_to = problem
                    .entry
                    .clone()
                    .map_or(FormAction::FindNode(problem.words()), FormAction::Select);
                Some((problem.to_string(), problem.is_error(), leads_to))
            });
        let mut rows: Vec<_> = problems.collect();
        if rows.is_empty() {
            rows.push(None);
        }
        self.rows.show(ui, rows, |context, row| match row {
            None => {
                controls::captioned(context, None, "The checker finds no problems.", Some(FAINT))
            }
            Some((text, is_error, act)) => {
                let face = controls::captioned(
                    context,
                    None,
                    text,
                    Some(if *is_error { ERROR } else { WARNING }),
                );
                choice(context, act.clone(), face, false)
            }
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
