//! The tabs, the searchable list of entries, and the buttons that add and remove them.

use fyrox::{
    core::pool::Handle,
    gui::{
        BuildContext, Orientation, UiNode, UserInterface,
        border::BorderBuilder,
        button::ButtonBuilder,
        decorator::DecoratorBuilder,
        grid::Row,
        style::{Style, resource::StyleResourceExt},
        widget::{WidgetBuilder, WidgetMessage},
        wrap_panel::WrapPanelBuilder,
    },
};
use overburden_loader::{EntryKey, Severity, workbench::Listed};

use super::{FormAction, rows::Rows};
use crate::{
    controls::{self, ERROR, FAINT, ROW, WARNING},
    project::Project,
};

/// More rows than this are slow to build, and searching is quicker than scrolling through them.
pub const MOST_ROWS: usize = 200;

#[derive(PartialEq)]
enum Line {
    Entry(Listed, bool),
    More(usize),
}

pub struct Entries {
    pub tabs: Handle<UiNode>,
    pub root: Handle<UiNode>,
    pub search: Handle<UiNode>,
    /// Holds the id that Add, Duplicate and Rename use.
    pub id: Handle<UiNode>,
    tools: Handle<UiNode>,
    tab_rows: Rows<(&'static str, String, bool)>,
    lines: Rows<Line>,
}

impl Entries {
    pub fn build(context: &mut BuildContext) -> Self {
        let tabs =
            WrapPanelBuilder::new(WidgetBuilder::new()).with_orientation(Orientation::Horizontal);
        let tabs = tabs.build(context).to_base();
        let search = controls::search_box(context);
        let list = controls::column(context, []);
        let id = controls::text_box(context, controls::cell(), "");
        let buttons = [
            (FormAction::Add, "Add"),
            (FormAction::Duplicate, "Duplicate"),
            (FormAction::Rename, "Rename"),
            (FormAction::Delete, "Delete"),
        ]
        .map(|(act, text)| controls::button(context, controls::meaning_of(act), text));
        let tools = [
            controls::labelled(context, "New id", id),
            controls::row(context, WidgetBuilder::new(), buttons),
        ];
        let tools = controls::column(context, tools);
        let parts = vec![
            (Row::auto(), search),
            (Row::stretch(), controls::scrolled(context, list)),
            (Row::auto(), tools),
        ];
        let root = controls::down(context, parts);
        Self {
            tabs,
            root,
            search,
            id,
            tools,
            tab_rows: Rows::new(tabs),
            lines: Rows::new(list),
        }
    }

    pub fn show(
        &mut self,
        ui: &mut UserInterface,
        project: &Project,
        kind: &str,
        selected: Option<&EntryKey>,
    ) {
        let tabs = project.workbench.tabs();
        let many = tabs.iter().any(|tab| tab.kind == kind && tab.can_add);
        ui.send(self.tools, WidgetMessage::Enabled(many));
        let tabs = tabs
            .into_iter()
            .map(|tab| (tab.kind, tab.title, tab.kind == kind))
            .collect();
        self.tab_rows
            .show(ui, tabs, |context, (kind, title, current)| {
                let face = controls::captioned(context, None, &format!("{title}  "), None);
                choice(context, FormAction::Tab(kind), face, *current)
            });

        let found = project
            .workbench
            .entries(kind, &controls::typed(ui, self.search));
        let more = found
            .len()
            .checked_sub(MOST_ROWS + 1)
            .map(|more| Line::More(more + 1));
        let lines = found.into_iter().take(MOST_ROWS).map(|entry| {
            let is_selected = Some(&entry.key) == selected;
            Line::Entry(entry, is_selected)
        });
        self.lines.show(
            ui,
            lines.chain(more).collect(),
            |context, line| match line {
                Line::More(more) => more_rows(context, *more),
                Line::Entry(entry, is_selected) => {
                    let icon = entry
                        .icon
                        .as_ref()
                        .map(|icon| project.choices.texture(icon));
                    let colour = entry.severity.map(|severity| {
                        if severity == Severity::Error {
                            ERROR
                        } else {
                            WARNING
                        }
                    });
                    let face = controls::captioned(context, icon, &entry.label, colour);
                    choice(
                        context,
                        FormAction::Select(entry.key.clone()),
                        face,
                        *is_selected,
                    )
                }
            },
        );
    }
}

pub fn more_rows(context: &mut BuildContext, more: usize) -> Handle<UiNode> {
    controls::captioned(
        context,
        None,
        &format!("{more} more: type to narrow the list"),
        Some(FAINT),
    )
}

/// A button that stays lit while it is the one chosen.
pub fn choice(
    context: &mut BuildContext,
    act: FormAction,
    face: Handle<UiNode>,
    chosen: bool,
) -> Handle<UiNode> {
    let back = DecoratorBuilder::new(BorderBuilder::new(WidgetBuilder::new()))
        .with_selected_brush(context.style.property(Style::BRUSH_DIM_BLUE))
        .with_selected(chosen)
        .build(context);
    let button = ButtonBuilder::new(controls::meaning_of(act).with_height(ROW));
    button
        .with_back(back)
        .with_content(face)
        .build(context)
        .to_base()
}
