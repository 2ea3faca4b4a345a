//! Shorthand for building trees of widgets in the game's style.

use std::cell::RefCell;

use fyrox::{core::pool::Handle, material::MaterialResource};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, Orientation, Thickness, UiNode, UserInterface,
    VerticalAlignment,
    font::{BUILT_IN_BOLD, BUILT_IN_FONT},
    formatted_text::{FormattedTextBuilder, WrapMode},
    grid::{Column, GridBuilder, Row},
    stack_panel::StackPanelBuilder,
    text::Text,
    widget::{WidgetBuilder, WidgetMaterial},
};

use super::{Art, Label, Look, Shading, theme::Style};
use crate::assets::Skin;

/// Nothing here clips, so that outlines and highlights may reach past their widget.
pub fn widget() -> WidgetBuilder {
    WidgetBuilder::new().with_clip_to_bounds(false)
}

pub fn sized(width: f32, height: f32) -> WidgetBuilder {
    widget().with_width(width).with_height(height)
}

pub fn margins(left: f32, top: f32, right: f32, bottom: f32) -> Thickness {
    Thickness {
        left,
        top,
        right,
        bottom,
    }
}

/// Where a widget sits in the room that its parent gives it. An axis left out is filled.
pub trait Placing {
    fn left(self) -> Self;
    fn centre(self) -> Self;
    fn right(self) -> Self;
    fn top(self) -> Self;
    fn middle(self) -> Self;
    fn bottom(self) -> Self;
    fn inset(self, across: f32, down: f32) -> Self;
    fn hidden(self) -> Self;
    /// Lets clicks through, to whatever is behind.
    fn untouchable(self) -> Self;
}

impl Placing for WidgetBuilder {
    fn left(self) -> Self {
        self.with_horizontal_alignment(HorizontalAlignment::Left)
    }

    fn centre(self) -> Self {
        self.with_horizontal_alignment(HorizontalAlignment::Center)
    }

    fn right(self) -> Self {
        self.with_horizontal_alignment(HorizontalAlignment::Right)
    }

    fn top(self) -> Self {
        self.with_vertical_alignment(VerticalAlignment::Top)
    }

    fn middle(self) -> Self {
        self.with_vertical_alignment(VerticalAlignment::Center)
    }

    fn bottom(self) -> Self {
        self.with_vertical_alignment(VerticalAlignment::Bottom)
    }

    fn inset(self, across: f32, down: f32) -> Self {
        self.with_margin(margins(across, down, across, down))
    }

    fn hidden(self) -> Self {
        self.with_visibility(false)
    }

    fn untouchable(self) -> Self {
        self.with_hit_test_visibility(false)
    }
}

pub struct Builder<'a> {
    pub context: BuildContext<'a>,
    pub skin: &'a Skin,
    pictures: MaterialResource,
    glyphs: MaterialResource,
}

impl<'a> Builder<'a> {
    pub fn new(ui: &'a mut UserInterface, skin: &'a Skin) -> Self {
        Self {
            context: ui.build_ctx(),
            skin,
            pictures: Shading::Picture.material(),
            glyphs: Shading::Glyphs.material(),
        }
    }

    pub fn art(&mut self, widget: WidgetBuilder, look: Look) -> Handle<Art> {
        let widget = widget.with_material(WidgetMaterial(self.pictures.clone()));
        let widget = widget.build(&self.context);
        self.context.add(Art { widget, look })
    }

    /// Children on top of each other, over a picture.
    pub fn panel(
        &mut self,
        widget: WidgetBuilder,
        look: Look,
        children: impl IntoIterator<Item = Handle<UiNode>>,
    ) -> Handle<UiNode> {
        self.art(widget.with_children(children), look).to_base()
    }

    /// Children on top of each other.
    pub fn layers(
        &mut self,
        widget: WidgetBuilder,
        children: impl IntoIterator<Item = Handle<UiNode>>,
    ) -> Handle<UiNode> {
        self.panel(widget, Look::default(), children)
    }

    pub fn label(&mut self, widget: WidgetBuilder, style: Style, text: &str) -> Handle<Label> {
        let font = if style.bold {
            &BUILT_IN_BOLD
        } else {
            &BUILT_IN_FONT
        };
        let formatted = FormattedTextBuilder::new(font.resource())
            .with_text(text.to_owned())
            .with_font_size(style.size.into())
            .with_horizontal_alignment(style.align)
            .with_trim_text(true)
            .with_wrap(if style.wrapped {
                WrapMode::Word
            } else {
                WrapMode::NoWrap
            });
        let widget = widget.with_material(WidgetMaterial(self.glyphs.clone()));
        let inner = Text {
            widget: widget.untouchable().build(&self.context),
            bbcode: Default::default(),
            formatted_text: RefCell::new(formatted.build()),
        };
        self.context.add(Label {
            inner,
            ink: style.ink,
            outlined: style.outlined,
        })
    }

    /// A label that never changes.
    pub fn caption(&mut self, widget: WidgetBuilder, style: Style, text: &str) -> Handle<UiNode> {
        self.label(widget, style, text).to_base()
    }

    pub fn row(
        &mut self,
        widget: WidgetBuilder,
        gap: f32,
        children: impl IntoIterator<Item = Handle<UiNode>>,
    ) -> Handle<UiNode> {
        let widget = widget.with_children(self.spaced(children, margins(gap, 0.0, 0.0, 0.0)));
        let row = StackPanelBuilder::new(widget).with_orientation(Orientation::Horizontal);
        row.build(&mut self.context).to_base()
    }

    pub fn column(
        &mut self,
        widget: WidgetBuilder,
        gap: f32,
        children: impl IntoIterator<Item = Handle<UiNode>>,
    ) -> Handle<UiNode> {
        let widget = widget.with_children(self.spaced(children, margins(0.0, gap, 0.0, 0.0)));
        let column = StackPanelBuilder::new(widget);
        column.build(&mut self.context).to_base()
    }

    /// A row in which child number `wide` gets the room that the others leave.
    pub fn spread<const N: usize>(
        &mut self,
        widget: WidgetBuilder,
        gap: f32,
        wide: usize,
        children: [Handle<UiNode>; N],
    ) -> Handle<UiNode> {
        let children = self.spaced(children, margins(gap, 0.0, 0.0, 0.0));
        let mut grid = GridBuilder::new(widget.with_children(children.clone()));
        for (column, child) in children.into_iter().enumerate() {
            self.context[child].set_column(column);
            grid = grid.add_column(if column == wide {
                Column::stretch()
            } else {
                Column::auto()
            });
        }
        let grid = grid.add_row(Row::stretch());
        grid.build(&mut self.context).to_base()
    }

    fn spaced(
        &mut self,
        children: impl IntoIterator<Item = Handle<UiNode>>,
        gap: Thickness,
    ) -> Vec<Handle<UiNode>> {
        let children: Vec<_> = children.into_iter().collect();
        for &child in children.iter().skip(1) {
            let mut margin = self.context[child].margin();
            margin.left += gap.left;
            margin.top += gap.top;
            self.context[child].set_margin(margin);
        }
        children
    }
}
