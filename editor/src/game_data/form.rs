//! Every field of the selected entry; and for a pool, its odds and a sample stock.

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{
        BuildContext, Orientation, Thickness, UiNode, UserInterface, VerticalAlignment,
        button::ButtonMessage,
        check_box::CheckBoxBuilder,
        grid::{Column, Row},
        scroll_viewer::ScrollViewerMessage,
        utils::make_simple_tooltip,
        widget::{WidgetBuilder, WidgetMessage},
        wrap_panel::WrapPanelBuilder,
    },
    rand::{SeedableRng, rngs::StdRng},
};
use overburden_loader::{
    EntryKey,
    schema::Origin,
    workbench::{FieldKind, FormField, Table},
};

use super::{FormAction, picker, rows::Rows};
use crate::{
    controls::{self, ERROR, FAINT, FROM_MOD, ROW},
    pickers::Offer,
    project::Project,
};

#[derive(PartialEq)]
struct Line {
    key: EntryKey,
    field: FormField,
    /// Said in place of an editor, beside a heading.
    note: String,
}

pub struct Form {
    pub root: Handle<UiNode>,
    lines: Rows<Line>,
    sample_box: Handle<UiNode>,
    sample: Handle<UiNode>,
    /// How often Roll has been pressed, which is the sample's seed.
    rolls: u64,
    scroll: Handle<UiNode>,
    reveal: Option<Reveal>,
}

/// The steps that show a new row. Each waits for the layout of the one before.
enum Reveal {
    /// It is the last row of the list at this path.
    Scroll(String),
    OpenPicker(Handle<UiNode>),
}

impl Form {
    pub fn build(context: &mut BuildContext) -> Self {
        let lines = controls::column(context, []);
        let roll =
            controls::meaning_of(FormAction::Roll).with_vertical_alignment(VerticalAlignment::Top);
        let roll = controls::button(context, roll, "Roll");
        let sample =
            WrapPanelBuilder::new(WidgetBuilder::new()).with_orientation(Orientation::Horizontal);
        let sample = sample.build(context).to_base();
        let sample_box = controls::across(
            context,
            Row::strict(86.0),
            vec![(Column::auto(), roll), (Column::stretch(), sample)],
        );
        let scroll = controls::scrolled(context, lines);
        let parts = vec![(Row::stretch(), scroll), (Row::auto(), sample_box)];
        let root = controls::down(context, parts);
        Self {
            root,
            lines: Rows::new(lines),
            sample_box,
            sample,
            rolls: 0,
            scroll,
            reveal: None,
        }
    }

    pub fn invalidate(&mut self) {
        self.lines.invalidate();
    }

    pub fn row_was_added(&mut self, list: &str) {
        self.reveal = Some(Reveal::Scroll(format!("{list}.")));
    }

    pub fn is_revealing(&self) -> bool {
        self.reveal.is_some()
    }

    /// Scrolls to a row that was just added, and then opens its first picker.
    pub fn reveal_new_row(&mut self, ui: &UserInterface) {
        match self.reveal.take() {
            Some(Reveal::Scroll(list)) => {
                let lines = self.lines.shown().iter();
                let within =
                    Vec::from_iter(lines.filter(|(line, _)| line.field.path.starts_with(&list)));
                let depth = within.first().map(|(line, _)| line.field.depth);
                let start = within
                    .iter()
                    .rposition(|(line, _)| Some(line.field.depth) == depth);
                let row = Vec::from_iter(
                    within[start.unwrap_or(0)..]
                        .iter()
                        .map(|(_, widget)| *widget),
                );
                if let Some(&last) = row.last() {
                    ui.send(self.scroll, ScrollViewerMessage::BringIntoView(last));
                }
                let is_picker = |node: &UiNode| node.user_data_cloned::<Offer>().is_some();
                let mut widgets = row.iter().flat_map(|&line| ui.traverse_iter(line));
                let picker = widgets.find(|(_, node)| is_picker(node));
                self.reveal = picker.map(|(picker, _)| Reveal::OpenPicker(picker));
            }
            Some(Reveal::OpenPicker(picker)) => ui.post(picker, ButtonMessage::Click),
            None => {}
        }
    }

    pub fn roll(&mut self) {
        self.rolls += 1;
    }

    pub fn show(&mut self, ui: &mut UserInterface, project: &Project, key: Option<&EntryKey>) {
        let workbench = &project.workbench;
        let odds = key.map(|key| workbench.odds(key)).unwrap_or_default();
        let lines = key.into_iter().flat_map(|key| {
            workbench
                .form(key)
                .into_iter()
                .map(move |field| (key, field))
        });
        let lines = lines.map(|(key, field)| {
            let row = field
                .path
                .strip_prefix("entries.")
                .and_then(|row| row.parse::<usize>().ok());
            let odds = row.and_then(|row| odds.get(row));
            let note = odds.map(|odds| format!("in stock {:.0}% of the time", odds * 100.0));
            Line {
                key: key.clone(),
                field,
                note: note.unwrap_or_default(),
            }
        });
        self.lines.show(ui, lines.collect(), |context, line| {
            build_line(context, line, project)
        });

        ui.send(self.sample_box, WidgetMessage::Visibility(!odds.is_empty()));
        let (data, mut rng) = (&project.data, StdRng::seed_from_u64(self.rolls));
        let pool = key
            .filter(|_| !odds.is_empty())
            .and_then(|key| data.pools.find(&key.id));
        let stock = pool
            .map(|pool| data.draw_stock(pool, &mut rng, |_| true))
            .unwrap_or_default();
        let offers = stock.iter().filter_map(|offer| {
            let item = data.item(&offer.item)?;
            let quality = data.quality(&offer.quality).filter(|_| item.is_gear());
            let kind = quality.map_or(offer.count.to_string(), |quality| quality.label.clone());
            let text = format!(
                "{kind} {}, {}g  ",
                item.name,
                data.buy_price(item, &offer.quality)
            );
            Some(controls::captioned(
                &mut ui.build_ctx(),
                Some(project.icons.icon(data, &item.id)),
                &text,
                None,
            ))
        });
        let offers = offers.collect();
        ui.send(self.sample, WidgetMessage::ReplaceChildren(offers));
    }
}

fn build_line(context: &mut BuildContext, line: &Line, project: &Project) -> Handle<UiNode> {
    let field = &line.field;
    let colour = match field.origin {
        _ if field.problem.is_some() => Some(ERROR),
        Origin::Written => None,
        _ => Some(FAINT),
    };
    let origin = match field.origin {
        Origin::Written => "",
        Origin::Inherited => "\nInherited from the entry that this one extends.",
        Origin::Default => "\nNot in the file: this is the default.",
    };
    let tip = make_simple_tooltip(context, &format!("{}{origin}", field.doc));
    let place = controls::tinted(controls::cell().with_tooltip(tip), colour);
    let name = controls::text(
        context,
        place.with_margin(Thickness::left(6.0 + 14.0 * field.depth as f32)),
        &field.label,
    );

    let path = field.path.clone();
    let undo = match (field.is_row, field.origin, &field.kind) {
        (true, ..) => Some((FormAction::RemoveRow(path), "Remove")),
        (_, _, FieldKind::Id | FieldKind::Group | FieldKind::List) => None,
        (_, Origin::Written, _) => Some((FormAction::Reset(path), "Reset")),
        _ => None,
    };
    let undo = undo.map(|(act, text)| {
        (
            Column::strict(66.0),
            controls::button(context, controls::meaning_of(act), text),
        )
    });
    let undo = undo.unwrap_or_else(|| (Column::strict(66.0), controls::column(context, [])));
    let set_by = field
        .set_by
        .as_ref()
        .map(|id| format!(" set by {id} "))
        .unwrap_or_default();
    let set_by = controls::text(
        context,
        controls::tinted(controls::cell(), Some(FROM_MOD)),
        &set_by,
    );
    let parts = vec![
        (Column::strict(150.0), name),
        (Column::stretch(), build_editor(context, line, project)),
        (Column::auto(), set_by),
        undo,
    ];
    let row = controls::across(context, Row::strict(ROW + 2.0), parts);
    let problem = field.problem.as_deref().map(|problem| {
        controls::prose(context, controls::tinted(controls::cell(), colour), problem)
    });
    controls::column(context, [row].into_iter().chain(problem))
}

fn build_editor(context: &mut BuildContext, line: &Line, project: &Project) -> Handle<UiNode> {
    let field = &line.field;
    let set = || controls::meaning_of(FormAction::Set(line.key.clone(), field.path.clone()));
    match &field.kind {
        FieldKind::Id | FieldKind::Unknown => {
            controls::text(context, controls::cell(), &field.value)
        }
        FieldKind::Group => controls::text(
            context,
            controls::tinted(controls::cell(), Some(FAINT)),
            &line.note,
        ),
        FieldKind::List => {
            let add = controls::button(
                context,
                controls::meaning_of(FormAction::AddRow(field.path.clone())),
                "Add a row",
            );
            let as_table = FormAction::ListAsTable(field.path.clone());
            let as_table = is_table(line, project)
                .then(|| controls::button(context, controls::meaning_of(as_table), "As a table"));
            controls::row(
                context,
                WidgetBuilder::new(),
                [add].into_iter().chain(as_table),
            )
        }
        FieldKind::Flag => {
            let place = set().with_vertical_alignment(VerticalAlignment::Center);
            CheckBoxBuilder::new(place)
                .checked(Some(field.value == "true"))
                .build(context)
                .to_base()
        }
        FieldKind::Choice(picks) => {
            let offer = Offer::These(project.choices.convert(picks));
            picker(
                context,
                FormAction::Set(line.key.clone(), field.path.clone()),
                offer,
                &field.value,
                project,
            )
        }
        _ => controls::text_box(context, set(), &field.value),
    }
}

/// Whether a list's rows have fields, which can then be the columns of a table.
fn is_table(line: &Line, project: &Project) -> bool {
    !Table::of_list(&project.workbench, line.key.clone(), &line.field.path)
        .fields()
        .is_empty()
}
