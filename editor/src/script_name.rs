//! Keeps the Inspector's name of a script true. From one node to another of the same kind, the
//! engine swaps the script's fields but leaves its name.

use fyrox::{
    core::uuid::Uuid,
    graph::SceneGraph,
    gui::dropdown_list::{DropdownList, DropdownListMessage},
};
use fyroxed_base::{Editor, plugins::inspector::InspectorPlugin, scene::GameScene};

/// `None` if no node is selected.
pub fn correct(editor: &Editor) -> Option<()> {
    let entry = editor.scenes.current_scene_entry_ref();
    let scene = entry.controller.downcast_ref::<GameScene>()?.scene;
    let selected = *entry.selection.as_graph()?.nodes.first()?;
    let node = editor.engine.scenes[scene]
        .graph
        .try_get_node(selected)
        .ok()?;

    let ui = editor.engine.user_interfaces.first();
    let inspector = editor.plugins.try_get::<InspectorPlugin>()?.inspector;
    let script_of = |&row| Some(ui.node(row).user_data_cloned::<(Uuid, Option<String>)>()?.0);
    let widgets = ui.traverse_iter(inspector);
    let lists = widgets.filter_map(|(_, widget)| widget.cast::<DropdownList>());
    let mut lists = lists.filter(|list| list.items.first().and_then(script_of).is_some());
    let (list, None, 1) = (lists.next()?, lists.next(), node.script_count()) else {
        return Some(());
    };
    let script = node.script(0)?.id();
    let row = list
        .items
        .iter()
        .position(|row| script_of(row) == Some(script));
    ui.send_sync(list.handle(), DropdownListMessage::Selection(row));
    Some(())
}
