//! Turns the bytes of a `.ui` file into widgets, or says why they cannot be shown.

use std::{collections::HashSet, sync::Arc};

use fyrox::{
    asset::manager::ResourceManager,
    core::{
        dyntype::DynTypeConstructorContainer,
        pool::Handle,
        visitor::{Visit, Visitor},
    },
    graph::SceneGraph,
};
use fyrox_ui::{UiNode, UserInterface, constructor::WidgetConstructorContainer};

use super::Parts;
use crate::{
    resources::wait_for,
    widgets::{DESIGN_SIZE, ScreenLayout},
};

/// The toolkit lays out and draws by recursion, so a deeper tree could overflow the stack.
const DEEPEST: usize = 100;

/// Copies the widgets of a `.ui` file into `ui`, has `find_parts` look for those that a screen needs,
/// and returns their root. If they cannot be shown, none is left in `ui`, and each error is a sentence.
pub fn instantiate(
    bytes: &[u8],
    ui: &mut UserInterface,
    resources: &ResourceManager,
    constructors: &Arc<WidgetConstructorContainer>,
    find_parts: impl FnOnce(&mut Parts),
) -> Result<Handle<ScreenLayout>, Vec<String>> {
    let (source, root) = load(bytes, resources, constructors).map_err(|why| vec![why])?;
    let (root, _) = source.copy_node_to(root, ui, &mut |_, _, widget| widget.invalidate_visual());
    let mut missing = Vec::new();
    find_parts(&mut Parts::new(ui, root, &mut missing));
    if missing.is_empty() {
        return Ok(root.transmute());
    }
    ui.remove_node(root);
    Err(missing)
}

/// Adds an empty layout to `ui`, for a screen that makes its own widgets.
pub fn without_file(
    ui: &mut UserInterface,
    find_parts: impl FnOnce(&mut Parts),
) -> Handle<ScreenLayout> {
    let root = ScreenLayout::build(ui);
    find_parts(&mut Parts::new(ui, root.to_base(), &mut Vec::new()));
    root
}

/// As `UserInterface::load_from_file`, which takes no bytes, and with checks before each step that could hang.
fn load(
    bytes: &[u8],
    resources: &ResourceManager,
    constructors: &Arc<WidgetConstructorContainer>,
) -> Result<(UserInterface, Handle<UiNode>), String> {
    let unreadable = |error| format!("it is damaged, or not a layout: {error}");
    let mut visitor = Visitor::load_from_memory(bytes).map_err(unreadable)?;
    let mut ui = UserInterface::new(DESIGN_SIZE);
    visitor.blackboard.register(constructors.clone());
    visitor.blackboard.register(Arc::new(ui.sender()));
    visitor.blackboard.register(Arc::new(resources.clone()));
    visitor
        .blackboard
        .register(Arc::new(DynTypeConstructorContainer::default()));
    ui.visit("Ui", &mut visitor).map_err(unreadable)?;
    check_tree(&ui, ui.root(), 0, &mut HashSet::new())?;
    if let Some(lost) = ui
        .collect_used_resources()
        .into_iter()
        .find(|resource| wait_for(resource.clone()).is_err())
    {
        return Err(match resources.resource_path(&lost) {
            Some(path) => format!(
                "it uses {}, which cannot be read",
                path.strip_prefix("data").unwrap_or(&path).display()
            ),
            None => format!(
                "it uses a file that is gone, or has lost its .meta file ({})",
                lost.resource_uuid()
            ),
        });
    }
    ui.resolve();

    // The editor puts a new widget beside the screen, where it has the same coordinates as on it.
    let top = ui.node(ui.root()).children().to_vec();
    let root = top
        .iter()
        .copied()
        .find(|&widget| ui.node(widget).cast::<ScreenLayout>().is_some());
    let root =
        root.ok_or("it has no Screen Layout at its top: add one, and put the parts in it")?;
    for stray in top.into_iter().filter(|&widget| widget != root) {
        ui.link_nodes(stray, root, false);
    }
    check_sizes(ui.clone())?;
    Ok((ui, root))
}

fn check_tree(
    ui: &UserInterface,
    handle: Handle<UiNode>,
    depth: usize,
    seen: &mut HashSet<Handle<UiNode>>,
) -> Result<(), String> {
    let widget = ui.try_get_node(handle).ok().filter(|_| seen.insert(handle));
    let widget = widget.ok_or("it is damaged: its widgets do not form a tree")?;
    if depth > DEEPEST {
        return Err(format!("its widgets are nested more than {DEEPEST} deep"));
    }
    let has_room = widget.min_size() <= widget.max_size();
    if !has_room {
        return Err(format!(
            "the Min Size of `{}` is more than its Max Size",
            widget.name()
        ));
    }
    widget
        .children()
        .iter()
        .try_for_each(|&child| check_tree(ui, child, depth + 1, seen))
}

/// Lays out a copy with every widget visible, since the game may show any of them.
fn check_sizes(mut ui: UserInterface) -> Result<(), String> {
    for widget in ui.linear_iter_mut() {
        widget.set_visibility(true);
    }
    ui.update_layout(DESIGN_SIZE);
    let is_endless = |widget: &&UiNode| !widget.desired_size().iter().all(|side| side.is_finite());
    // The last one found is the innermost, which its parents have their size from.
    match ui
        .traverse_iter(ui.root())
        .map(|(_, widget)| widget)
        .filter(is_endless)
        .last()
    {
        Some(widget) => Err(format!(
            "`{}` has no end: give it a Width and a Height",
            widget.name()
        )),
        None => Ok(()),
    }
}
