//! Draws a `Table`: entries down and fields across, with a box that sets a column of many rows.

use fyrox::{
    core::pool::Handle,
    gui::{
        BuildContext, UiNode, UserInterface,
        grid::{Column, Row},
        utils::make_simple_tooltip,
        widget::WidgetBuilder,
    },
};
use overburden_loader::{
    schema::Origin,
    workbench::{
        EditError, RowId, Select, SortOrder, Table, TableColumn, TableField, TableRow, Workbench,
    },
};

use super::{
    FormAction,
    entries::{MOST_ROWS, choice, more_rows},
    picker,
    rows::Rows,
};
use crate::{
    controls::{self, FAINT},
    pickers::{Choice, Offer},
    project::Project,
};

/// The columns share this width, and none is wider than `WIDEST_COLUMN`.
const WIDTH: f32 = 870.0;
const WIDEST_COLUMN: f32 = 170.0;

#[derive(Clone, Debug, PartialEq)]
pub enum TableAction {
    /// Shows or hides the column that was picked.
    ToggleColumn,
    /// Makes it the column that is set, and sorts by it.
    ClickHeading(String),
    ClickRow(RowId),
    SelectAll,
    SelectNone,
    Set,
}

#[derive(PartialEq)]
enum Line {
    Row(TableRow),
    More(usize),
}

pub struct TablePane {
    pub root: Handle<UiNode>,
    pub filter: Handle<UiNode>,
    /// Holds what Set writes.
    pub value: Handle<UiNode>,
    /// `None` while the form is shown instead.
    table: Option<Table>,
    /// The path of the column that Set changes.
    column: Option<String>,
    fields: Rows<Vec<TableField>>,
    headings: Rows<(Vec<TableColumn>, Option<String>)>,
    lines: Rows<Line>,
    summary: Handle<UiNode>,
}

impl TablePane {
    pub fn build(context: &mut BuildContext) -> Self {
        let filter = controls::prompting_box(context, "Filter");
        let value = controls::prompting_box(context, "=40, +5 or *1.2");
        let [fields, headings, lines] = [(); 3].map(|()| controls::column(context, []));
        let [all, none, set] = [
            (TableAction::SelectAll, "Select All"),
            (TableAction::SelectNone, "Select None"),
            (TableAction::Set, "Set"),
        ]
        .map(|(act, text)| {
            controls::button(context, controls::meaning_of(FormAction::Table(act)), text)
        });
        let summary = controls::text(context, controls::cell(), "");
        let top = vec![
            (Column::strict(270.0), filter),
            (Column::auto(), all),
            (Column::auto(), none),
            (Column::stretch(), fields),
        ];
        let bottom = vec![
            (Column::stretch(), summary),
            (Column::strict(200.0), value),
            (Column::auto(), set),
        ];
        let parts = vec![
            (Row::auto(), controls::across(context, Row::auto(), top)),
            (Row::auto(), headings),
            (Row::stretch(), controls::scrolled(context, lines)),
            (Row::auto(), controls::across(context, Row::auto(), bottom)),
        ];
        Self {
            root: controls::down(context, parts),
            filter,
            value,
            table: None,
            column: None,
            fields: Rows::new(fields),
            headings: Rows::new(headings),
            lines: Rows::new(lines),
            summary,
        }
    }

    pub fn is_open(&self) -> bool {
        self.table.is_some()
    }

    /// Shows another table from its start, or with `None` closes it.
    pub fn replace(&mut self, table: Option<Table>, ui: &UserInterface) {
        (self.table, self.column) = (table, None);
        controls::set_text(ui, self.filter, "");
    }

    /// `picked` is what a picker sent.
    pub fn perform(
        &mut self,
        act: TableAction,
        picked: &str,
        ui: &UserInterface,
        workbench: &mut Workbench,
    ) -> Result<(), EditError> {
        let Some(table) = &mut self.table else {
            return Ok(());
        };
        match act {
            TableAction::ToggleColumn => {
                table.toggle_column(picked);
                self.column.take_if(|column| column == picked);
            }
            TableAction::ClickHeading(path) => table.sort_by(self.column.insert(path)),
            TableAction::ClickRow(row) => {
                let how = match ui.keyboard_modifiers() {
                    keys if keys.shift => Select::Range,
                    keys if keys.control => Select::Toggle,
                    _ => Select::Only,
                };
                table.select(workbench, &row, how);
            }
            TableAction::SelectAll => table.select_all(workbench),
            TableAction::SelectNone => table.select_none(),
            TableAction::Set => {
                let column = self.column.as_ref();
                let column =
                    column.ok_or(EditError::Impossible("click the heading of a column first"))?;
                table.set(workbench, column, &controls::typed(ui, self.value))?;
            }
        }
        Ok(())
    }

    pub fn show(&mut self, ui: &mut UserInterface, project: &Project) {
        let Some(table) = &mut self.table else { return };
        table.refresh(&project.workbench);
        table.set_filter(&controls::typed(ui, self.filter));
        let view = table.view(&project.workbench);
        let selected = view.rows.iter().filter(|row| row.selected).count();
        let column = self
            .column
            .as_ref()
            .map_or("Click a heading to set its column.".into(), |path| {
                format!("Set {path} to:")
            });
        let summary = format!(" {selected} of {} rows selected. {column}", view.rows.len());
        controls::set_text(ui, self.summary, &summary);

        self.fields
            .show(ui, vec![table.fields()], |context, fields| {
                let each = fields
                    .iter()
                    .map(|it| Choice::ticked(&it.path, &it.path, it.shown));
                let title = Choice::plain("", "Pick a field to show or hide it");
                let offer = Offer::These([title].into_iter().chain(each).collect());
                let picker = picker(
                    context,
                    FormAction::Table(TableAction::ToggleColumn),
                    offer,
                    "",
                    project,
                );
                controls::labelled(context, "Columns", picker)
            });
        self.headings.show(
            ui,
            vec![(view.columns, self.column.clone())],
            |context, (columns, chosen)| {
                let headings = columns
                    .iter()
                    .map(|it| heading(context, it, chosen.as_ref() == Some(&it.path)))
                    .collect();
                in_columns(context, headings)
            },
        );
        let more = view
            .rows
            .len()
            .checked_sub(MOST_ROWS + 1)
            .map(|more| Line::More(more + 1));
        let lines = view
            .rows
            .into_iter()
            .take(MOST_ROWS)
            .map(Line::Row)
            .chain(more);
        self.lines
            .show(ui, lines.collect(), |context, line| match line {
                Line::Row(row) => build_row(context, row, project),
                Line::More(more) => more_rows(context, *more),
            });
    }
}

fn heading(context: &mut BuildContext, column: &TableColumn, is_chosen: bool) -> Handle<UiNode> {
    let order = match column.sorted {
        Some(SortOrder::Ascending) => " (up)",
        Some(SortOrder::Descending) => " (down)",
        None => "",
    };
    let tip = make_simple_tooltip(context, &format!("{}\n{}", column.path, column.doc));
    let face = controls::text(
        context,
        controls::cell().with_tooltip(tip),
        &format!(" {}{order}", column.label),
    );
    let act = TableAction::ClickHeading(column.path.clone());
    choice(context, FormAction::Table(act), face, is_chosen)
}

/// What the row's own text does not say is faint, as in the form.
fn build_row(context: &mut BuildContext, row: &TableRow, project: &Project) -> Handle<UiNode> {
    let mut icon = row.icon.as_ref().map(|icon| project.choices.texture(icon));
    let cells = row.cells.iter().map(|cell| {
        let colour = (cell.origin != Origin::Written && !row.selected).then_some(FAINT);
        controls::captioned(context, icon.take(), &cell.text, colour)
    });
    let cells = cells.collect();
    let face = in_columns(context, cells);
    let act = TableAction::ClickRow(row.id.clone());
    choice(context, FormAction::Table(act), face, row.selected)
}

/// Every row gives its cells the same widths, so they line up under the headings.
fn in_columns(context: &mut BuildContext, cells: Vec<Handle<UiNode>>) -> Handle<UiNode> {
    // The first column has an icon and an id, so it counts one and a half times.
    let width = (WIDTH / (cells.len() as f32 + 0.5)).min(WIDEST_COLUMN);
    let widths = [1.5 * width].into_iter().chain(std::iter::repeat(width));
    let cells = controls::across(
        context,
        Row::auto(),
        widths.map(Column::strict).zip(cells).collect(),
    );
    controls::row(context, WidgetBuilder::new(), [cells])
}
