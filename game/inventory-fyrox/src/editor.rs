//! What the Fyrox editor needs, beyond the plugin, to show the library's fields and widgets.

use fyrox::{
    asset::Resource,
    gui::{
        inspector::editors::inherit::InheritablePropertyEditorDefinition,
        menu::{MenuItemMessage, SortingPredicate},
    },
};
use fyroxed_base::{
    Editor, menu::create::CreateEntityMenu,
    plugins::inspector::editors::resource::ResourceFieldPropertyEditorDefinition,
    ui_scene::menu::WidgetContextMenu,
};

use crate::resources::DataFile;

/// Call it after the plugin has been added.
pub fn register(editor: &mut Editor) {
    let editors = &editor.property_editors;
    editors.insert(ResourceFieldPropertyEditorDefinition::<DataFile>::new(
        editor.message_sender.clone(),
    ));
    editors.insert(InheritablePropertyEditorDefinition::<
        Option<Resource<DataFile>>,
    >::new());
    add_widgets_to_menus(editor);
}

/// The editor fills its two Create menus before a game can add widgets, so they are built again.
fn add_widgets_to_menus(editor: &mut Editor) {
    let engine = &mut editor.engine;
    let (nodes, widgets) = (&engine.serialization_context, &engine.widget_constructors);
    let ui = engine.user_interfaces.first_mut();
    *editor.widget_context_menu.borrow_mut() = WidgetContextMenu::new(widgets, &mut ui.build_ctx());

    let create = &mut editor.menu.create_entity_menu;
    create.sub_menus = CreateEntityMenu::new(nodes, widgets, &mut ui.build_ctx());
    let items = MenuItemMessage::Items(create.sub_menus.root_items.clone());
    let sort = MenuItemMessage::Sort(SortingPredicate::sort_by_text());
    ui.send_many(create.menu, [items, sort]);
}
