//! The Game Data window. It draws the data crate's `Workbench`, which does all the editing.

mod entries;
mod form;
mod mods;
mod problems;
mod rows;
mod table;

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{
        BuildContext, Thickness, UiNode, UserInterface,
        check_box::CheckBoxMessage,
        grid::{Column, GridBuilder, Row},
        key::HotKey,
        message::{KeyCode, UiMessage},
        stack_panel::StackPanelBuilder,
        text::TextMessage,
        widget::{WidgetBuilder, WidgetMessage},
        window::{Window, WindowAlignment},
    },
};
use fyroxed_base::{Editor, settings::keys::KeyBindings};
pub use mods::targets;
use overburden_loader::{
    EntryKey, UnknownMod,
    workbench::{EditError, Table, Workbench},
};
pub use rows::Rows;
use table::TableAction;

use crate::{
    controls::{self, ERROR, FAINT},
    pickers::{self, Offer, Picked},
    project::Project,
};

/// What a widget of this window stands for. Paths are of the selected entry's fields.
#[derive(Clone, Debug, PartialEq)]
enum FormAction {
    Tab(&'static str),
    Select(EntryKey),
    /// Selects whichever node of the open scene these words name.
    FindNode(String),
    Add,
    Duplicate,
    Rename,
    Delete,
    Undo,
    Redo,
    Set(EntryKey, String),
    Reset(String),
    AddRow(String),
    RemoveRow(String),
    Roll,
    /// Changes between the form and the table of the tab's entries.
    SwitchView,
    ListAsTable(String),
    Table(TableAction),
    WriteInto,
    SwitchMod,
    NewMod,
    /// Shows or hides the warnings that wait behind errors.
    SwitchWarnings,
}

/// A picker stands for what it offers, so a panel round it says what a pick is for.
fn picker(
    context: &mut BuildContext,
    act: FormAction,
    offer: Offer,
    value: &str,
    project: &Project,
) -> Handle<UiNode> {
    let picker = pickers::picker(context, offer, value, &project.choices);
    let holder = controls::meaning_of(act)
        .with_margin(Thickness::zero())
        .with_child(picker);
    StackPanelBuilder::new(holder).build(context).to_base()
}

pub struct GameData {
    window: Handle<Window>,
    entries: entries::Entries,
    form: form::Form,
    /// The list of entries with the form, which the table takes the place of.
    form_view: Handle<UiNode>,
    table: table::TablePane,
    mods: mods::ModBar,
    problems: problems::ProblemList,
    status: Handle<UiNode>,
    kind: &'static str,
    selected: Option<EntryKey>,
    /// The workbench's revision that it shows. `None` when it must be shown again anyway.
    shown: Option<u64>,
    visible: bool,
    /// The last click was in it, so the keys that undo and redo are its own.
    is_active: bool,
}

impl GameData {
    pub fn build(editor: &mut Editor) -> Self {
        let context = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let (entries, form) = (entries::Entries::build(context), form::Form::build(context));
        let problems = problems::ProblemList::build(context);
        let status = controls::column(context, []);
        let (table, mods) = (
            table::TablePane::build(context),
            mods::ModBar::build(context),
        );
        let [view, undo, redo] = [
            (FormAction::SwitchView, "Table / Form"),
            (FormAction::Undo, "Undo"),
            (FormAction::Redo, "Redo"),
        ]
        .map(|(act, text)| controls::button(context, controls::meaning_of(act), text));
        let top = vec![
            (Column::stretch(), entries.tabs),
            (Column::auto(), view),
            (Column::auto(), undo),
            (Column::auto(), redo),
        ];
        let top = controls::across(context, Row::auto(), top);
        let middle = vec![
            (Column::strict(270.0), entries.root),
            (Column::stretch(), form.root),
        ];
        let form_view = controls::across(context, Row::stretch(), middle);
        let middle = GridBuilder::new(WidgetBuilder::new().with_children([form_view, table.root]));
        let middle = middle
            .add_row(Row::stretch())
            .add_column(Column::stretch())
            .build(context)
            .to_base();
        let status_box = controls::scrolled(context, status);
        let parts = vec![
            (Row::auto(), top),
            (Row::stretch(), middle),
            (Row::auto(), mods.root),
            (Row::strict(44.0), status_box),
            (Row::auto(), problems.root),
        ];
        let content = controls::down(context, parts);
        let window = controls::window(editor, "Game Data", [900.0, 700.0], content);
        Self {
            window,
            entries,
            form,
            form_view,
            table,
            mods,
            problems,
            status,
            kind: "item",
            selected: None,
            shown: None,
            visible: false,
            is_active: false,
        }
    }

    pub fn open(&self, editor: &Editor) {
        controls::open(
            editor.engine.user_interfaces.first(),
            self.window,
            WindowAlignment::Center,
        );
    }

    /// Opens it on the tab of a RON file's kind, at that file's first entry.
    pub fn open_file(&mut self, name: &str, editor: &Editor, project: &Project) {
        self.kind = overburden_data::kinds()
            .of_file(name)
            .map_or(self.kind, |it| it.noun);
        self.table
            .replace(None, editor.engine.user_interfaces.first());
        (self.selected, self.shown) = (project.workbench.first_entry_in(name), None);
        self.open(editor);
    }

    pub fn is_behind(&self, project: &Project) -> bool {
        self.visible
            && (self.shown != Some(project.workbench.revision()) || self.form.is_revealing())
    }

    pub fn update(&mut self, ui: &mut UserInterface, project: &Project) {
        self.visible = ui.node(self.window.to_base()).visibility();
        if !self.visible || self.shown == Some(project.workbench.revision()) {
            return self.form.reveal_new_row(ui);
        }
        self.shown = Some(project.workbench.revision());
        let all = project.workbench.entries(self.kind, "");
        if !all
            .iter()
            .any(|entry| Some(&entry.key) == self.selected.as_ref())
        {
            self.selected = all.first().map(|entry| entry.key.clone());
        }
        self.entries
            .show(ui, project, self.kind, self.selected.as_ref());
        self.form.show(ui, project, self.selected.as_ref());
        self.table.show(ui, project);
        ui.send(
            self.table.root,
            WidgetMessage::Visibility(self.table.is_open()),
        );
        ui.send(
            self.form_view,
            WidgetMessage::Visibility(!self.table.is_open()),
        );
        self.mods.show(ui, project);
        self.problems.show(ui, project);
    }

    pub fn on_ui_message(
        &mut self,
        message: &UiMessage,
        editor: &mut Editor,
        project: &mut Project,
    ) {
        let ui = editor.engine.user_interfaces.first_mut();
        if let Some(TextMessage::Text(_)) = message
            .data_from(self.entries.search)
            .or(message.data_from(self.table.filter))
        {
            self.shown = None;
        }
        if let Some(WidgetMessage::MouseDown { pos, .. }) = message.data() {
            self.is_active = ui[self.window].screen_bounds().contains(*pos);
        }
        let (act, value) =
            if let Some(act) = self.shortcut(message, ui, &editor.settings.key_bindings) {
                message.set_handled(true);
                (Some(act), String::new())
            } else if let Some(WidgetMessage::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter)) =
                message.data_from(self.table.value)
            {
                (Some(FormAction::Table(TableAction::Set)), String::new())
            } else if let Some(Picked(value)) = message.data() {
                let field = ui
                    .try_get_node(message.destination())
                    .ok()
                    .map(|picker| ui.node(picker.parent()));
                (
                    field.and_then(|field| field.user_data_cloned()),
                    value.clone(),
                )
            } else if let Some(TextMessage::Text(value)) = message.data() {
                (controls::meaning(message, ui), value.clone())
            } else if let Some(CheckBoxMessage::Check(Some(value))) = message.data() {
                (controls::meaning(message, ui), value.to_string())
            } else if controls::is_click(message) {
                (
                    controls::meaning(message, ui),
                    controls::typed(ui, self.entries.id),
                )
            } else {
                return;
            };
        let Some(act) = act else { return };
        if let FormAction::FindNode(words) = &act {
            return problems::select_node(editor, words);
        }
        self.is_active = true;
        let before = project.workbench.revision();
        let is_edit = !matches!(act, FormAction::WriteInto | FormAction::SwitchMod);
        let outcome = self.perform(act, &value, ui, &mut project.workbench);
        let line = match (&outcome, project.workbench.undo_label()) {
            (Err(error), _) => Some((ERROR, error.to_string())),
            (Ok(()), Some(last)) if is_edit && project.workbench.revision() != before => {
                Some((FAINT, format!("Saved. Undo takes back: {last}")))
            }
            _ => None,
        };
        if outcome.is_err() {
            // A field that was refused goes back to what the file says.
            self.form.invalidate();
        }
        let line = line.map(|(colour, text)| {
            controls::prose(
                &mut ui.build_ctx(),
                controls::tinted(controls::cell(), Some(colour)),
                &text,
            )
        });
        ui.send(
            self.status,
            WidgetMessage::ReplaceChildren(line.into_iter().collect()),
        );
        self.shown = None;
    }

    fn shortcut(
        &self,
        message: &UiMessage,
        ui: &UserInterface,
        keys: &KeyBindings,
    ) -> Option<FormAction> {
        let &WidgetMessage::KeyDown(code) = message.data()? else {
            return None;
        };
        let modifiers = ui.keyboard_modifiers();
        match (HotKey::Some { code, modifiers }) {
            _ if !(self.visible && self.is_active) => None,
            pressed if pressed == keys.undo => Some(FormAction::Undo),
            pressed if pressed == keys.redo => Some(FormAction::Redo),
            _ => None,
        }
    }

    /// `value` is what was typed or picked: for a field, or as the id of an entry.
    fn perform(
        &mut self,
        act: FormAction,
        value: &str,
        ui: &UserInterface,
        workbench: &mut Workbench,
    ) -> Result<(), EditError> {
        let selected = self
            .selected
            .clone()
            .ok_or(EditError::Impossible("select an entry first"));
        let invalid = |why: UnknownMod| EditError::Invalid(why.to_string());
        match act {
            FormAction::Tab(kind) => {
                self.kind = kind;
                self.table.replace(
                    self.table
                        .is_open()
                        .then(|| Table::of_kind(workbench, kind)),
                    ui,
                );
            }
            FormAction::Select(key) => {
                (self.kind, self.selected) = (key.kind, Some(key));
                self.table.replace(None, ui);
            }
            FormAction::SwitchView => self.table.replace(
                (!self.table.is_open()).then(|| Table::of_kind(workbench, self.kind)),
                ui,
            ),
            FormAction::ListAsTable(path) => self
                .table
                .replace(Some(Table::of_list(workbench, selected?, &path)), ui),
            FormAction::Table(act) => self.table.perform(act, value, ui, workbench)?,
            FormAction::WriteInto => workbench
                .write_into(Some(value).filter(|id| !id.is_empty()))
                .map_err(invalid)?,
            FormAction::SwitchMod => {
                if let Some(on) = workbench
                    .folder()
                    .mods()
                    .iter()
                    .find(|it| it.id == value)
                    .map(|it| it.on)
                {
                    workbench.switch_mod(value, !on).map_err(invalid)?;
                }
            }
            FormAction::NewMod => workbench.new_mod(&controls::typed(ui, self.mods.new_id))?,
            FormAction::Add => self.selected = Some(workbench.add(self.kind, value)?),
            FormAction::Duplicate => self.selected = Some(workbench.duplicate(&selected?, value)?),
            FormAction::Rename => self.selected = Some(workbench.rename(&selected?, value)?),
            FormAction::Delete => workbench.delete(&selected?)?,
            FormAction::Undo => workbench.undo()?,
            FormAction::Redo => workbench.redo()?,
            FormAction::Set(key, path) => workbench.set(&key, &path, value)?,
            FormAction::Reset(path) => workbench.reset(&selected?, &path)?,
            FormAction::AddRow(path) => {
                workbench.add_row(&selected?, &path)?;
                self.form.row_was_added(&path);
            }
            FormAction::RemoveRow(path) => workbench.remove_row(&selected?, &path)?,
            FormAction::SwitchWarnings => self.problems.lists_all ^= true,
            FormAction::Roll => self.form.roll(),
            FormAction::FindNode(_) => {}
        }
        Ok(())
    }
}
