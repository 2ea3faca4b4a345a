//! The `.ui` files in `data/ui`: reading them, and putting their widgets into the interface.
//!
//! A file that is damaged, or lacks a part, is passed over for the last good one of that name. A
//! data folder without the file gets the built-in one.

mod parts;
mod preview;
mod read;

use std::{collections::HashMap, sync::Arc};

use fyrox::{
    asset::manager::ResourceManager,
    core::{futures::executor::block_on, pool::Handle},
    graph::SceneGraph,
};
use fyrox_ui::{UserInterface, constructor::WidgetConstructorContainer};
use overburden_data::text::Words;
pub use parts::Parts;
pub use preview::preview;

use super::widgets::{Label, ScreenLayout};
use crate::assets::resource_path;

/// Where a screen's widgets come from.
#[derive(Clone, Copy)]
pub struct Layout {
    /// The screen's name, and that of its file.
    pub name: &'static str,
    /// The file as it was when the game was built. `None` for a screen that has no file.
    pub built_in: Option<&'static [u8]>,
}

impl Layout {
    /// For a screen that makes its own widgets.
    pub fn without_file(name: &'static str) -> Self {
        Self {
            name,
            built_in: None,
        }
    }
}

/// The [`Layout`] of `data/ui/NAME.ui`.
macro_rules! layout_file {
    ($name:literal) => {
        $crate::ui::layout::Layout {
            name: $name,
            built_in: Some(include_bytes!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/../data/ui/",
                $name,
                ".ui"
            ))),
        }
    };
}

pub(crate) use layout_file;

pub struct Layouts {
    resources: ResourceManager,
    constructors: Arc<WidgetConstructorContainer>,
    last_good: HashMap<&'static str, Vec<u8>>,
}

impl Layouts {
    pub fn new(
        resources: &ResourceManager,
        constructors: &Arc<WidgetConstructorContainer>,
    ) -> Self {
        Self {
            resources: resources.clone(),
            constructors: constructors.clone(),
            last_good: HashMap::new(),
        }
    }

    /// Adds a screen's widgets to `ui`, and has `find_parts` look for those that it needs. What is
    /// wrong with the data folder's file goes into `errors`.
    pub(super) fn instantiate(
        &mut self,
        layout: Layout,
        ui: &mut UserInterface,
        words: &Words,
        errors: &mut Vec<String>,
        mut find_parts: impl FnMut(&mut Parts),
    ) -> Handle<ScreenLayout> {
        let Some(built_in) = layout.built_in else {
            let root = ScreenLayout::build(ui);
            find_parts(&mut Parts::new(ui, root.to_base(), &mut Vec::new()));
            return root;
        };
        let file = format!("ui/{}.ui", layout.name);
        let mut try_bytes = |bytes: &[u8]| {
            let root = read::into_interface(bytes, ui, &self.resources, &self.constructors)
                .map_err(|why| vec![why])?;
            translate_labels(ui, words);
            let mut missing = Vec::new();
            find_parts(&mut Parts::new(ui, root.to_base(), &mut missing));
            if missing.is_empty() {
                return Ok(root);
            }
            ui.remove_node(root);
            Err(missing)
        };

        let (io, path) = (self.resources.resource_io(), resource_path(&file));
        if io.exists_sync(&path) {
            let bytes = block_on(io.load_file(&path))
                .map_err(|error| vec![format!("it cannot be read: {error}")]);
            match bytes.and_then(|bytes| Ok((try_bytes(&bytes)?, bytes))) {
                Ok((root, bytes)) => {
                    self.last_good.insert(layout.name, bytes);
                    return root;
                }
                Err(faults) => errors.extend(faults.iter().map(|fault| format!("{file}: {fault}"))),
            }
        } else if let Ok(root) = try_bytes(built_in) {
            self.last_good.insert(layout.name, built_in.to_vec());
            return root;
        }
        try_bytes(
            self.last_good
                .get(layout.name)
                .map_or(built_in, Vec::as_slice),
        )
        .unwrap_or_else(|faults| {
            errors.push(format!(
                "the game was built with a broken {file}: {}",
                faults.join("; ")
            ));
            Handle::NONE
        })
    }

    /// The keys of the messages that the labels of `ui` ask for.
    pub fn messages_in(ui: &UserInterface) -> Vec<String> {
        let labels = ui
            .nodes()
            .iter()
            .filter_map(|widget| widget.cast::<Label>());
        labels
            .map(|label| label.message.trim().to_owned())
            .filter(|key| !key.is_empty())
            .collect()
    }
}

/// Makes each label that names a message say it.
pub fn translate_labels(ui: &mut UserInterface, words: &Words) {
    for label in ui
        .linear_iter_mut()
        .filter_map(|widget| widget.cast_mut::<Label>())
    {
        let key = label.message.trim();
        if let Some(text) = words
            .has(key)
            .then(|| words.get(key))
            .filter(|text| *text != label.text)
        {
            label.text = text;
            label.invalidate_layout();
        }
    }
}
