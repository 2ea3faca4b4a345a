//! The bar that says which mods the data is shown with, and which one edits are written into.

use fyrox::{
    core::pool::Handle,
    gui::{
        BuildContext, UiNode, UserInterface,
        grid::{Column, Row},
    },
};
use overburden_loader::Mod;

use super::{FormAction, picker, rows::Rows};
use crate::{
    controls,
    pickers::{Choice, Offer},
    project::Project,
};

pub struct ModBar {
    pub root: Handle<UiNode>,
    /// Holds the name of the folder that New Mod makes.
    pub new_id: Handle<UiNode>,
    /// The mods, and the id of the one that is written into.
    pickers: Rows<(Vec<Mod>, String)>,
}

/// What can be written into. `own` is the label of writing into no mod.
pub fn targets(mods: &[Mod], own: &str) -> Offer {
    let folders = mods.iter().filter(|it| it.zip.is_none());
    let each = folders.map(|it| Choice::plain(&it.id, &format!("The mod {}", it.name)));
    Offer::These([Choice::plain("", own)].into_iter().chain(each).collect())
}

impl ModBar {
    pub fn build(context: &mut BuildContext) -> Self {
        let pickers = controls::column(context, []);
        let new_id = controls::prompting_box(context, "my_mod");
        let new = controls::button(context, controls::meaning_of(FormAction::NewMod), "New Mod");
        let parts = vec![
            (Column::stretch(), pickers),
            (Column::strict(130.0), new_id),
            (Column::auto(), new),
        ];
        Self {
            root: controls::across(context, Row::auto(), parts),
            new_id,
            pickers: Rows::new(pickers),
        }
    }

    pub fn show(&mut self, ui: &mut UserInterface, project: &Project) {
        let target = project.workbench.target_mod().unwrap_or_default();
        let shown = vec![(project.folder().mods().to_vec(), target.to_owned())];
        self.pickers.show(ui, shown, |context, (mods, target)| {
            let targets = targets(mods, "Wherever the value stands");
            let targets = picker(context, FormAction::WriteInto, targets, target, project);

            let on = mods.iter().filter(|it| it.on).count();
            let count = Choice::plain(
                "",
                &format!("{on} of {} on: pick one to switch it", mods.len()),
            );
            let each = mods
                .iter()
                .map(|it| Choice::ticked(&it.id, &it.name, it.on));
            let switches = Offer::These([count].into_iter().chain(each).collect());
            let switches = picker(context, FormAction::SwitchMod, switches, "", project);

            let parts = [("Write into", targets), ("Mods", switches)]
                .map(|(name, field)| (Column::stretch(), controls::labelled(context, name, field)));
            controls::across(context, Row::auto(), parts.into())
        });
    }
}
