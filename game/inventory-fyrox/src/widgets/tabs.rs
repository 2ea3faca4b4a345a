//! A row of small icons that each choose a group of a long list, and a few words after them.

use fyrox::resource::texture::TextureResource;

use super::{Highlight, prelude::*, sample::sample};
use crate::interaction::Target;

/// The side of an icon.
const ICON: f32 = 16.0;
/// The tabs get narrower before they leave the words less than this share of the width.
const CAPTION_SHARE: f32 = 0.25;

/// What a row of tabs shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TabsContents {
    /// From left to right.
    pub tabs: Vec<Tab>,
    /// The words after them, such as the name of the chosen group.
    pub caption: (String, Ink),
    /// What a click on those words is on, if anything.
    pub caption_target: Option<Target>,
}

impl MessageData for TabsContents {}

/// One group of a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Tab {
    /// What it stands for.
    pub target: Target,
    /// Its picture.
    pub icon: TextureResource,
    /// How it stands out.
    pub highlight: Highlight,
}

/// The groups of a shop or of a long list. Each tab is as wide as the widget is high.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d0b6a52-7c0e-4f6b-9d53-0c6f1e0a7a1d")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct Tabs {
    /// The toolkit's part of it: its place, size and name.
    pub widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    contents: Option<TabsContents>,
    #[visit(skip)]
    #[reflect(hidden)]
    #[component(include)]
    last_drawing: LastDrawing,
}

drawn_control!(Tabs, "Tabs");

impl DrawnControl for Tabs {
    type Contents = TabsContents;

    fn contents(&self) -> Option<&TabsContents> {
        self.contents.as_ref()
    }

    fn sample(&self) -> TabsContents {
        let tab = |number| Tab {
            target: Target::Panel,
            icon: sample(number).icon,
            highlight: if number == 0 {
                Highlight::Selected
            } else {
                Highlight::None
            },
        };
        TabsContents {
            tabs: (0..5).map(tab).collect(),
            ..TabsContents::default()
        }
    }

    fn drawing(&self, contents: &TabsContents) -> Drawing {
        let (mut drawing, mut rest) = (Drawing::default(), self.bounding_rect());
        let room = rest.w() * (1.0 - CAPTION_SHARE) / contents.tabs.len().max(1) as f32;
        let width = (rest.h() + theme::current().spacing.rows).min(room).floor();
        for tab in &contents.tabs {
            let area = rest.cut_left(width).deflate(1.0, 0.0);
            drawing.cell(area, tab.target.clone());
            tab.highlight.draw(&mut drawing, area, false);
            let corner = area.center().add_scalar(-ICON / 2.0).map(f32::round);
            drawing.picture(
                Rect::new(corner.x, corner.y, ICON, ICON),
                tab.icon.clone(),
                Color::WHITE,
            );
        }
        rest.cut_left(theme::current().spacing.padding);
        if let Some(target) = &contents.caption_target {
            drawing.cell(rest, target.clone());
            // The pointer finds only what is drawn.
            drawing.fill(rest, Color::TRANSPARENT);
        }
        let (words, ink) = &contents.caption;
        drawing.text(rest, Text::new(words, TextStyle::Strong, *ink));
        drawing
    }

    fn natural_size(&self, _: &TabsContents, _: &UserInterface, _: Vector2<f32>) -> Vector2<f32> {
        Vector2::new(400.0, 28.0)
    }
}
