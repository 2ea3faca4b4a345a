//! Shorthand for the toolkit's widgets, as the tools use them.

use std::any::Any;

use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    gui::{
        BuildContext, Orientation, Thickness, UiNode, UserInterface, VerticalAlignment,
        brush::Brush,
        button::{ButtonBuilder, ButtonMessage},
        dock::DockingManagerMessage,
        formatted_text::WrapMode,
        grid::{Column, GridBuilder, GridDimension, Row},
        image::ImageBuilder,
        message::{MessageDirection, UiMessage},
        scroll_viewer::ScrollViewerBuilder,
        stack_panel::StackPanelBuilder,
        text::{TextBuilder, TextMessage},
        text_box::{EmptyTextPlaceholder, TextBox, TextBoxBuilder, TextCommitMode},
        widget::WidgetBuilder,
        window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    },
    resource::texture::TextureResource,
};
use fyroxed_base::Editor;

pub const ROW: f32 = 24.0;
pub const ERROR: Color = Color::opaque(255, 123, 107);
pub const WARNING: Color = Color::opaque(255, 209, 92);
pub const FROM_MOD: Color = Color::opaque(120, 200, 255);
pub const FAINT: Color = Color::opaque(150, 150, 150);

pub fn cell() -> WidgetBuilder {
    WidgetBuilder::new().with_margin(Thickness::uniform(1.0))
}

/// A widget that carries what it stands for. [`meaning`] reads that back from its messages.
pub fn meaning_of(meaning: impl Any + Send) -> WidgetBuilder {
    cell().with_user_data_value(meaning)
}

/// What the widget that sent `message` stands for, if that is a `T`.
pub fn meaning<T: Clone + 'static>(message: &UiMessage, ui: &UserInterface) -> Option<T> {
    let sender = ui.try_get_node(message.destination()).ok()?;
    (message.direction() == MessageDirection::FromWidget).then(|| sender.user_data_cloned())?
}

pub fn is_click(message: &UiMessage) -> bool {
    matches!(message.data(), Some(ButtonMessage::Click))
}

pub fn tinted(place: WidgetBuilder, colour: Option<Color>) -> WidgetBuilder {
    match colour {
        Some(colour) => place.with_foreground(Brush::Solid(colour).into()),
        None => place,
    }
}

pub fn text(context: &mut BuildContext, place: WidgetBuilder, text: &str) -> Handle<UiNode> {
    let text = TextBuilder::new(place).with_text(text);
    text.with_vertical_text_alignment(VerticalAlignment::Center)
        .build(context)
        .to_base()
}

pub fn prose(context: &mut BuildContext, place: WidgetBuilder, text: &str) -> Handle<UiNode> {
    let text = TextBuilder::new(place.with_margin(Thickness::uniform(4.0))).with_text(text);
    text.with_wrap(WrapMode::Word).build(context).to_base()
}

pub fn set_text(ui: &UserInterface, widget: Handle<UiNode>, text: &str) {
    ui.send(widget, TextMessage::Text(text.to_owned()));
}

pub fn button(context: &mut BuildContext, place: WidgetBuilder, text: &str) -> Handle<UiNode> {
    let width = 20.0 + 7.0 * text.chars().count() as f32;
    let button = ButtonBuilder::new(place.with_width(width).with_height(ROW));
    button.with_text(text).build(context).to_base()
}

/// It reports its text on Enter, or when it loses the focus.
pub fn text_box(context: &mut BuildContext, place: WidgetBuilder, text: &str) -> Handle<UiNode> {
    let text_box = TextBoxBuilder::new(place.with_height(ROW)).with_text(text);
    text_box
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(context)
        .to_base()
}

pub fn typed(ui: &UserInterface, text_box: Handle<UiNode>) -> String {
    let text = ui.node(text_box).cast::<TextBox>().map(TextBox::text);
    text.unwrap_or_default().trim().to_owned()
}

/// An icon, if there is one, and a line of text.
pub fn captioned(
    context: &mut BuildContext,
    icon: Option<TextureResource>,
    caption: &str,
    colour: Option<Color>,
) -> Handle<UiNode> {
    let icon = icon.map(|icon| {
        let place = cell()
            .with_width(16.0)
            .with_height(16.0)
            .with_margin(Thickness::left(4.0));
        let place = place.with_background(Brush::Solid(Color::WHITE).into());
        ImageBuilder::new(place)
            .with_texture(icon)
            .build(context)
            .to_base()
    });
    let place = tinted(
        cell().with_height(20.0).with_margin(Thickness::left(5.0)),
        colour,
    );
    let caption = text(context, place, caption);
    row(
        context,
        WidgetBuilder::new(),
        icon.into_iter().chain([caption]),
    )
}

pub fn row(
    context: &mut BuildContext,
    place: WidgetBuilder,
    children: impl IntoIterator<Item = Handle<UiNode>>,
) -> Handle<UiNode> {
    let row = StackPanelBuilder::new(place.with_children(children));
    row.with_orientation(Orientation::Horizontal)
        .build(context)
        .to_base()
}

pub fn column(
    context: &mut BuildContext,
    children: impl IntoIterator<Item = Handle<UiNode>>,
) -> Handle<UiNode> {
    let column = StackPanelBuilder::new(WidgetBuilder::new().with_children(children));
    column.build(context).to_base()
}

pub fn scrolled(context: &mut BuildContext, content: Handle<UiNode>) -> Handle<UiNode> {
    ScrollViewerBuilder::new(cell())
        .with_content(content)
        .build(context)
        .to_base()
}

/// Side by side, each as wide as it says.
pub fn across(
    context: &mut BuildContext,
    row: Row,
    parts: Vec<(Column, Handle<UiNode>)>,
) -> Handle<UiNode> {
    let (sizes, children): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
    for (place, &child) in children.iter().enumerate() {
        context[child].set_column(place);
    }
    let grid = GridBuilder::new(WidgetBuilder::new().with_children(children));
    grid.add_columns(sizes)
        .add_row(row)
        .build(context)
        .to_base()
}

/// One above the other, each as tall as it says.
pub fn down(
    context: &mut BuildContext,
    parts: Vec<(GridDimension, Handle<UiNode>)>,
) -> Handle<UiNode> {
    let (sizes, children): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
    for (place, &child) in children.iter().enumerate() {
        context[child].set_row(place);
    }
    let grid = GridBuilder::new(WidgetBuilder::new().with_children(children));
    grid.add_rows(sizes)
        .add_column(Column::stretch())
        .build(context)
        .to_base()
}

/// A name, and beside it what it names.
pub fn labelled(context: &mut BuildContext, name: &str, field: Handle<UiNode>) -> Handle<UiNode> {
    let name = text(context, cell().with_margin(Thickness::left(6.0)), name);
    across(
        context,
        Row::strict(ROW + 2.0),
        vec![(Column::strict(70.0), name), (Column::stretch(), field)],
    )
}

/// A closed window that can be docked. The editor's saved layout knows it by its title.
pub fn window(
    editor: &mut Editor,
    title: &str,
    [width, height]: [f32; 2],
    content: Handle<UiNode>,
) -> Handle<Window> {
    let ui = editor.engine.user_interfaces.first_mut();
    let place = WidgetBuilder::new()
        .with_name(title)
        .with_width(width)
        .with_height(height);
    let window = WindowBuilder::new(place)
        .with_title(WindowTitle::text(title))
        .with_tab_label(title);
    let window = window
        .with_content(content)
        .open(false)
        .build(&mut ui.build_ctx());
    ui.send(
        editor.docking_manager,
        DockingManagerMessage::AddFloatingWindow(window),
    );
    window
}

pub fn open(ui: &UserInterface, window: Handle<Window>, alignment: WindowAlignment) {
    ui.send(
        window,
        WindowMessage::Open {
            alignment,
            modal: false,
            focus_content: false,
        },
    );
}

pub fn search_box(context: &mut BuildContext) -> Handle<UiNode> {
    prompting_box(context, "Search")
}

/// It shows `prompt` while it is empty, and reports its text at each key.
pub fn prompting_box(context: &mut BuildContext, prompt: &str) -> Handle<UiNode> {
    TextBoxBuilder::new(cell().with_height(ROW))
        .with_text_commit_mode(TextCommitMode::Immediate)
        .with_empty_text_placeholder(EmptyTextPlaceholder::Text(prompt))
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(context)
        .to_base()
}
