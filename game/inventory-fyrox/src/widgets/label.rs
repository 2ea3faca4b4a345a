//! Text in one of the theme's styles, which shrinks to fit its place.

use fyrox_ui::{HorizontalAlignment, VerticalAlignment};

use super::prelude::*;

/// What the game tells a label to say. Without an ink, the label keeps its own.
#[derive(Clone, Debug, PartialEq)]
pub struct LabelContents {
    /// The words.
    pub text: String,
    /// A colour in place of the label's own.
    pub ink: Option<Ink>,
    /// What it may say next. It keeps room for each, so that nothing round it moves when it does.
    pub alternatives: Vec<String>,
}

impl LabelContents {
    /// These words, perhaps in another colour.
    pub fn new(text: impl Into<String>, ink: Option<Ink>) -> Self {
        Self {
            text: text.into(),
            ink,
            alternatives: Vec::new(),
        }
    }
}

impl MessageData for LabelContents {}

/// A line or a paragraph of text.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d0b6a52-7c0e-4f6b-9d53-0c6f1e0a7a02")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct Label {
    /// The toolkit's part of it: its place, size and name.
    pub widget: Widget,
    /// The key of a message in data/text, such as merchant-stock. If it is set, the message
    /// replaces Text, in the player's language.
    pub message: String,
    /// What it says. In a part that the game fills in, this is only a sample.
    pub text: String,
    /// Its size and font, from theme.ron.
    pub text_style: TextStyle,
    /// Its colour, from theme.ron.
    pub ink: Ink,
    /// Where the text sits inside the label, from left to right.
    pub text_across: HorizontalAlignment,
    /// Where the text sits inside the label, from top to bottom.
    pub text_down: VerticalAlignment,
    #[visit(skip)]
    #[reflect(hidden)]
    contents: Option<LabelContents>,
    #[visit(skip)]
    #[reflect(hidden)]
    #[component(include)]
    last_drawing: LastDrawing,
}

drawn_control!(Label, "Label");

impl DrawnControl for Label {
    type Contents = LabelContents;

    fn contents(&self) -> Option<&LabelContents> {
        self.contents.as_ref()
    }

    fn sample(&self) -> LabelContents {
        LabelContents::new(&self.text, None)
    }

    fn drawing(&self, contents: &LabelContents) -> Drawing {
        let mut drawing = Drawing::default();
        drawing.text(
            self.bounding_rect(),
            self.styled(&contents.text, contents.ink),
        );
        drawing
    }

    fn natural_size(
        &self,
        contents: &LabelContents,
        _: &UserInterface,
        room: Vector2<f32>,
    ) -> Vector2<f32> {
        let size_of = |text: &String| {
            self.styled(text, None)
                .size(room.x, self.visual_max_scaling())
        };
        let others = contents.alternatives.iter().map(size_of);
        others.fold(size_of(&contents.text), |largest, size| largest.sup(&size))
    }
}

impl Label {
    fn styled(&self, text: &str, ink: Option<Ink>) -> Text {
        Text {
            across: self.text_across,
            down: self.text_down,
            ..Text::new(text, self.text_style, ink.unwrap_or(self.ink))
        }
    }
}
