//! The Game Data window. It draws the data crate's `Workbench`, which does all the editing.

mod entries;
mod form;
mod problems;
mod rows;

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{
        UiNode, UserInterface,
        check_box::CheckBoxMessage,
        grid::{Column, Row},
        key::HotKey,
        message::UiMessage,
        text::TextMessage,
        widget::WidgetMessage,
        window::{Window, WindowAlignment},
    },
};
use fyroxed_base::{Editor, settings::keys::KeyBindings};
use overburden_data::{
    EntryKey, FileKind,
    workbench::{EditError, Workbench},
};

use crate::{
    controls::{self, ERROR, FAINT},
    pickers::Picked,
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
}

pub struct GameData {
    window: Handle<Window>,
    entries: entries::Entries,
    form: form::Form,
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
        let [undo, redo] = [(FormAction::Undo, "Undo"), (FormAction::Redo, "Redo")]
            .map(|(act, text)| controls::button(context, controls::meaning_of(act), text));
        let top = vec![
            (Column::stretch(), entries.tabs),
            (Column::auto(), undo),
            (Column::auto(), redo),
        ];
        let top = controls::across(context, Row::auto(), top);
        let middle = vec![
            (Column::strict(270.0), entries.root),
            (Column::stretch(), form.root),
        ];
        let middle = controls::across(context, Row::stretch(), middle);
        let status_box = controls::scrolled(context, status);
        let parts = vec![
            (Row::auto(), top),
            (Row::stretch(), middle),
            (Row::strict(44.0), status_box),
            (Row::strict(80.0), problems.root),
        ];
        let content = controls::down(context, parts);
        let window = controls::window(editor, "Game Data", [900.0, 700.0], content);
        Self {
            window,
            entries,
            form,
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
        self.kind = FileKind::of(name).map_or(self.kind, FileKind::noun);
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
        self.problems.show(ui, project);
    }

    pub fn on_ui_message(
        &mut self,
        message: &UiMessage,
        editor: &mut Editor,
        project: &mut Project,
    ) {
        let ui = editor.engine.user_interfaces.first_mut();
        if let Some(TextMessage::Text(_)) = message.data_from(self.entries.search) {
            self.shown = None;
        }
        if let Some(WidgetMessage::MouseDown { pos, .. }) = message.data() {
            self.is_active = ui[self.window].screen_bounds().contains(*pos);
        }
        let (act, value) =
            if let Some(act) = self.shortcut(message, ui, &editor.settings.key_bindings) {
                message.set_handled(true);
                (Some(act), String::new())
            } else if let Some(Picked(value)) = message.data() {
                // A picker stands for what it offers, so its parent says which field it is.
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
        let outcome = self.perform(act, &value, &mut project.workbench);
        let line = match (&outcome, project.workbench.undo_label()) {
            (Err(error), _) => Some((ERROR, error.to_string())),
            (Ok(()), Some(last)) if project.workbench.revision() != before => {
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
        workbench: &mut Workbench,
    ) -> Result<(), EditError> {
        let selected = self
            .selected
            .clone()
            .ok_or(EditError::Impossible("select an entry first"));
        match act {
            FormAction::Tab(kind) => self.kind = kind,
            FormAction::Select(key) => (self.kind, self.selected) = (key.kind, Some(key)),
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
            FormAction::Roll => self.form.roll(),
            FormAction::FindNode(_) => {}
        }
        Ok(())
    }
}
