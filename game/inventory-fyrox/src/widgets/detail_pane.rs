//! The one detail pane: all about one item, as a column or as a strip.

use fyrox::resource::texture::TextureResource;

use super::{prelude::*, sample::sample};

const ICON: f32 = 48.0;
const GAP: f32 = 8.0;
/// The width of a column of stats in the strip.
const STAT_COLUMN: f32 = 150.0;
/// The width of a stat's value, and of its change.
const NUMBER: f32 = 34.0;

/// What the pane says. Empty text takes no room.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Detail {
    /// The item's icon.
    pub icon: Option<TextureResource>,
    /// The item's name.
    pub name: String,
    /// The colour of the name and of the quality's label.
    pub colour: Option<Color>,
    /// What sort of item it is.
    pub category: String,
    /// The label of its quality.
    pub quality: String,
    /// How many there are, in words.
    pub quantity: String,
    /// What it does, in numbers.
    pub facts: Vec<String>,
    /// The item's description.
    pub description: String,
    /// Why it cannot be had or sold, or what else stands out.
    pub note: String,
    /// What it costs or fetches, in words.
    pub price: (String, Ink),
    /// What it adds to each stat.
    pub stats: Vec<StatLine>,
    /// Names what the stats are compared with.
    pub against: String,
}

impl MessageData for Detail {}

/// One stat of an item.
#[derive(Clone, Debug, PartialEq)]
pub struct StatLine {
    /// The stat's name.
    pub name: String,
    /// What the item adds to it.
    pub value: i32,
    /// What wearing or wielding it would change.
    pub change: i32,
}

/// All about one item. A pane that is much wider than it is tall lays that out as a strip.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d0b6a52-7c0e-4f6b-9d53-0c6f1e0a7a0b")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct DetailPane {
    /// The toolkit's part of it: its place, size and name.
    pub widget: Widget,
    /// Draws a sunken frame behind the text.
    pub show_frame: bool,
    #[visit(skip)]
    #[reflect(hidden)]
    contents: Option<Detail>,
    #[visit(skip)]
    #[reflect(hidden)]
    #[component(include)]
    last_drawing: LastDrawing,
}

impl Default for DetailPane {
    fn default() -> Self {
        Self {
            widget: Widget::default(),
            show_frame: true,
            contents: None,
            last_drawing: LastDrawing::default(),
        }
    }
}

drawn_control!(DetailPane, "Detail Pane");

impl DrawnControl for DetailPane {
    type Contents = Detail;

    fn contents(&self) -> Option<&Detail> {
        self.contents.as_ref()
    }

    fn sample(&self) -> Detail {
        let item = sample(2);
        Detail {
            icon: Some(item.icon),
            name: item.name,
            description: item.description,
            ..Detail::default()
        }
    }

    fn drawing(&self, detail: &Detail) -> Drawing {
        let (mut drawing, area) = (Drawing::default(), self.bounding_rect());
        if self.show_frame {
            drawing.frame(area, Skin::WELL, Color::WHITE);
        }
        let (padding, scale) = (theme::current().spacing.padding, self.visual_max_scaling());
        if area.w() > 2.5 * area.h() {
            detail.draw_strip(&mut drawing, area.deflate(padding, padding / 2.0), scale);
        } else {
            detail.draw_column(&mut drawing, area.deflate(padding, padding), scale);
        }
        drawing
    }

    fn natural_size(&self, _: &Detail, _: &UserInterface, _: Vector2<f32>) -> Vector2<f32> {
        Vector2::new(280.0, 300.0)
    }
}

impl Detail {
    fn draw_column(&self, drawing: &mut Drawing, mut area: Rect<f32>, scale: f32) {
        let [name, category, quality, quantity, against] = self.titles();
        // The name, the note and the rest each have a share, so that none can push out another.
        let height = |text: &Text, width, lines: f32| {
            text.size(width, scale)
                .y
                .min(lines * text.style.line_height())
        };
        if let Some(icon) = &self.icon {
            let width = area.w() - ICON - GAP;
            let heights = [(&name, 2.0), (&category, 1.0), (&quantity, 1.0)]
                .map(|(text, lines)| height(text, width, lines));
            let mut head = area.cut_top(heights.iter().sum::<f32>().max(ICON));
            drawing.picture(head.cut_left(ICON), icon.clone(), Color::WHITE);
            head.cut_left(GAP);
            drawing.text(head.cut_top(heights[0]), name);
            drawing.text_row(head.cut_top(heights[1]), vec![category, quality], scale);
            drawing.text(head.cut_top(heights[2]), quantity);
            area.cut_top(GAP);
        }
        let price = Text::new(&self.price.0, TextStyle::Name, self.price.1);
        let price_area = area.cut_bottom(height(&price, area.w(), 1.0));
        for line in &self.stats {
            line.draw(drawing, area.cut_top(TextStyle::Body.line_height()));
        }
        drawing.text(area.cut_top(height(&against, area.w(), 1.0)), against);
        let [facts, description, note] = self.prose();
        drawing.text(area.cut_top(height(&facts, area.w(), 3.0)), facts);
        area.cut_top(if self.stats.is_empty() && self.facts.is_empty() {
            0.0
        } else {
            GAP
        });
        drawing.text(
            area.cut_bottom(height(&note, area.w(), 3.0).min(area.h() / 2.0)),
            note,
        );
        drawing.text(area, description.at_top());
        drawing.text(price_area, price);
    }

    fn draw_strip(&self, drawing: &mut Drawing, mut area: Rect<f32>, scale: f32) {
        let rows = (area.h() / TextStyle::Body.line_height()).max(1.0) as usize;
        for lines in self.stats.chunks(rows).rev() {
            let mut column = area.cut_right(STAT_COLUMN);
            area.cut_right(GAP);
            let height = column.h() / rows as f32;
            lines
                .iter()
                .for_each(|line| line.draw(drawing, column.cut_top(height)));
        }
        if let Some(icon) = &self.icon {
            drawing.picture(area.cut_left(ICON), icon.clone(), Color::WHITE);
            area.cut_left(GAP);
            let head = area.cut_top(TextStyle::Name.line_height());
            drawing.text_row(head, self.titles().into(), scale);
        }
        let mut lines = Vec::from_iter(
            self.prose()
                .into_iter()
                .filter(|text| !text.words.is_empty()),
        );
        // A low strip has room for two lines, so the first two of three share one.
        if lines.len() == 3 && area.h() < 3.0 * TextStyle::Body.line_height() {
            drawing.text_row(
                area.cut_top(area.h() / 2.0),
                lines.drain(..2).collect(),
                scale,
            );
        }
        let height = area.h() / lines.len().max(1) as f32;
        lines
            .into_iter()
            .for_each(|text| drawing.text(area.cut_top(height), text));
    }

    fn titles(&self) -> [Text; 5] {
        let coloured = |words, style: TextStyle| {
            let text = Text::new(words, style, Ink::Plain);
            Text {
                colour: self.colour.unwrap_or(text.colour),
                ..text
            }
        };
        [
            coloured(&self.name, TextStyle::Name),
            Text::new(&self.category, TextStyle::Small, Ink::Muted),
            coloured(&self.quality, TextStyle::Badge),
            Text::new(&self.quantity, TextStyle::Small, Ink::Muted),
            Text::new(&self.against, TextStyle::Small, Ink::Faint),
        ]
    }

    fn prose(&self) -> [Text; 3] {
        let ink = if self.name.is_empty() {
            Ink::Faint
        } else {
            Ink::Plain
        };
        [
            Text::new(self.facts.join("  ·  "), TextStyle::Strong, Ink::Plain),
            Text::new(&self.description, TextStyle::Body, ink),
            Text::new(&self.note, TextStyle::Body, Ink::Accent),
        ]
    }
}

impl StatLine {
    fn draw(&self, drawing: &mut Drawing, mut area: Rect<f32>) {
        let (change_area, value_area) = (area.cut_right(NUMBER), area.cut_right(NUMBER));
        drawing.text(area, Text::new(&self.name, TextStyle::Body, Ink::Muted));
        let number = |words, ink| Text::new(words, TextStyle::Strong, ink).at_right();
        drawing.text(value_area, number(self.value.to_string(), Ink::Plain));
        if self.change != 0 {
            let ink = if self.change > 0 { Ink::Good } else { Ink::Bad };
            drawing.text(change_area, number(format!("{:+}", self.change), ink));
        }
    }
}
