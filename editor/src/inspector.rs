//! Two corrections to how the Inspector shows a node's script.

use fyrox::{
    core::uuid::Uuid,
    graph::SceneGraph,
    gui::{
        dropdown_list::{DropdownList, DropdownListMessage},
        inspector::Inspector,
        widget::WidgetMessage,
    },
};
use fyroxed_base::{Editor, plugins::inspector::InspectorPlugin, scene::GameScene};

/// Moves a node's name and scripts above its other fields, which a designer seldom needs.
pub fn put_script_first(editor: &Editor) -> Option<()> {
    let ui = editor.engine.user_interfaces.first();
    let all = ui.traverse_iter(editor.plugins.try_get::<InspectorPlugin>()?.inspector);
    let mut contexts = all.filter_map(|(_, it)| Some(it.cast::<Inspector>()?.context()));
    let (panel, rows) = contexts.find_map(|context| {
        let row = |name| context.entries.iter().find(|it| it.property_name == name);
        let rows = [row("name")?, row("scripts")?].map(|it| it.property_container);
        Some((context.stack_panel.to_base(), rows))
    })?;
    if !ui.try_get_node(panel).ok()?.children().starts_with(&rows) {
        for row in rows.into_iter().rev() {
            ui.send(row, WidgetMessage::LinkWithReverse(panel));
        }
    }
    Some(())
}

/// From one node to another of the same kind, the engine swaps the script's fields but leaves its
/// name. `None` if no node is selected.
pub fn correct_script_name(editor: &Editor) -> Option<()> {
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
