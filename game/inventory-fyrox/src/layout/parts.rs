//! Finds a screen's widgets by their names, and says which are missing or of the wrong kind.

use fyrox::{core::pool::Handle, graph::SceneGraph};
use fyrox_ui::{Control, UiNode, UserInterface, widget::WidgetMessage};

use crate::widgets::{Overlay, named_widget};

/// The widgets below one root. A part that is not there is noted, and its handle is `NONE`; such a
/// layout is never shown.
pub struct Parts<'a> {
    ui: &'a mut UserInterface,
    root: Handle<UiNode>,
    faults: &'a mut Vec<String>,
}

impl<'a> Parts<'a> {
    pub(super) fn new(
        ui: &'a mut UserInterface,
        root: Handle<UiNode>,
        faults: &'a mut Vec<String>,
    ) -> Self {
        Self { ui, root, faults }
    }

    /// The first widget with this name, which must be a `T`.
    pub fn find<T: Control>(&mut self, name: &str) -> Handle<T> {
        let wanted = kind(std::any::type_name::<T>());
        match self.ui.find_by_name(self.root, name) {
            Some((handle, widget)) if widget.cast::<T>().is_some() => return handle.transmute(),
            Some((_, widget)) => {
                let found = kind(fyrox::core::reflect::Reflect::type_name(&**widget));
                self.faults.push(format!(
                    "the part `{name}` must be of the kind {wanted}, not {found}"
                ));
            }
            None => self.faults.push(format!(
                "the part `{name}` is missing: give that name to a widget of the kind {wanted}"
            )),
        }
        Handle::NONE
    }

    /// Every widget of the kind `T` whose name is one that is wanted. None needs to be there.
    pub fn all<T: Control>(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Handle<T>> {
        let all = self
            .ui
            .traverse_iter(self.root)
            .filter(|(_, it)| it.cast::<T>().is_some() && is_wanted(it.name()));
        all.map(|(handle, _)| handle.transmute()).collect()
    }

    /// The first widget with this name, of any kind.
    pub fn find_any(&mut self, name: &str) -> Handle<UiNode> {
        let found = self
            .ui
            .find_by_name(self.root, name)
            .map_or(Handle::NONE, |(handle, _)| handle);
        if found.is_none() {
            self.faults.push(format!(
                "the part `{name}` is missing: give that name to a widget"
            ));
        }
        found
    }

    /// Treats the part `name` as a pattern, and makes one copy of it for each of `items`. `find`
    /// looks for the parts within a copy, whose own widget has the pattern's name.
    pub fn repeat<I, T>(
        &mut self,
        name: &str,
        items: impl IntoIterator<Item = I>,
        mut find: impl FnMut(&mut Parts, I) -> T,
    ) -> Vec<T> {
        let pattern = self.find_any(name);
        if pattern.is_none() {
            return Vec::new();
        }
        let (parent, mut found) = (self.ui.node(pattern).parent(), Vec::new());
        for item in items {
            let copy = self.ui.copy_node(pattern);
            self.ui.link_nodes(copy, parent, false);
            let mut faults = Vec::new();
            found.push(find(&mut Parts::new(self.ui, copy, &mut faults), item));
            if !faults.is_empty() {
                self.faults.extend(
                    faults
                        .iter()
                        .map(|fault| format!("within `{name}`, {fault}")),
                );
                break;
            }
        }
        self.ui.remove_node(pattern);
        found
    }

    /// Looks for parts within the part `name` alone.
    pub fn within<T>(
        &mut self,
        name: &str,
        find: impl FnOnce(&mut Parts) -> T,
    ) -> (Handle<UiNode>, Option<T>) {
        let (part, mut faults) = (self.find_any(name), Vec::new());
        let found = part
            .is_some()
            .then(|| find(&mut Parts::new(self.ui, part, &mut faults)));
        self.faults.extend(
            faults
                .iter()
                .map(|fault| format!("within `{name}`, {fault}")),
        );
        (part, found)
    }

    /// Gives a part another name. A button's name is what its screen and a replay know it by.
    pub fn rename<T>(&mut self, part: Handle<T>, name: &str) {
        if let Ok(widget) = self.ui.try_get_node_mut(part.transmute()) {
            widget.set_name(name);
        }
    }

    /// Lets the pointer through all of this screen's widgets.
    pub fn ignore_pointer(&mut self) {
        self.ignore_pointer_on(self.root);
    }

    pub(crate) fn ignore_pointer_on<T>(&mut self, part: Handle<T>) {
        self.ui.send(
            part.transmute::<UiNode>(),
            WidgetMessage::HitTestVisibility(false),
        );
    }

    /// Adds a clear sheet to draw on, over the whole screen.
    pub fn add_overlay(&mut self) -> Handle<Overlay> {
        let context = &mut self.ui.build_ctx();
        let widget = named_widget("overlay")
            .with_hit_test_visibility(false)
            .build(context);
        let overlay = context.add(Overlay::with_widget(widget));
        context.link(overlay, self.root);
        overlay
    }

    /// What the layout says of a part.
    pub fn get<T: Control>(&self, part: Handle<T>) -> Option<&T> {
        self.ui.try_get_node(part.transmute()).ok()?.cast()
    }
}

/// A type's name without its module, as the editor's World Viewer shows it.
fn kind(type_name: &str) -> &str {
    type_name.rsplit("::").next().unwrap_or(type_name)
}
