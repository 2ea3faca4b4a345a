//! The `.ui` files in `data/ui`: reading them, and putting their widgets into the interface.
//!
//! A file that is damaged, or lacks a part, is passed over for the last good one of that name. A
//! data folder without the file gets the built-in one.

use std::{collections::HashMap, sync::Arc};

use fyrox::{asset::manager::ResourceManager, core::pool::Handle};
use fyrox_ui::{UserInterface, constructor::WidgetConstructorContainer};
use overburden_inventory_fyrox::{
    layout::{self, Parts},
    resources::wait_for,
    widgets::{Label, ScreenLayout},
};

use crate::{
    assets::{engine_text, resource_path},
    failure::catch_engine_panic,
};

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

    /// The path of its file in the data folder.
    pub(super) fn file(self) -> String {
        format!("ui/{}.ui", self.name)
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
        errors: &mut Vec<String>,
        mut find_parts: impl FnMut(&mut Parts),
    ) -> Handle<ScreenLayout> {
        let Some(built_in) = layout.built_in else {
            return layout::without_file(ui, find_parts);
        };
        let file = layout.file();
        let mut try_bytes = |bytes: &[u8]| {
            let bytes = engine_text(bytes).map_err(|why| vec![why])?;
            let load = || {
                layout::instantiate(
                    &bytes,
                    ui,
                    &self.resources,
                    &self.constructors,
                    &mut find_parts,
                )
            };
            catch_engine_panic(load)
                .map_err(|cause| vec![format!("the toolkit cannot show it: {cause}")])?
        };

        let (io, path) = (self.resources.resource_io(), resource_path(&file));
        if io.exists_sync(&path) {
            let bytes = wait_for(io.load_file(&path))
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
