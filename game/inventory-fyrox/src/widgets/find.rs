//! Reads back what is on the screen: the targets, their places, and the texts.

use fyrox::{
    core::{algebra::Vector2, math::Rect, pool::Handle},
    graph::SceneGraph,
};
use fyrox_ui::{
    UiNode, UserInterface,
    button::Button,
    scroll_viewer::{ScrollViewer, ScrollViewerMessage},
    text_box::TextBox,
};

use super::{DrawnText, GridScroll, ItemGrid, drawing::LastDrawing};
use crate::interaction::Target;

/// Where a target was laid out, in the window's pixels.
pub struct TargetPlace {
    /// What is there.
    pub target: Target,
    /// The window's pixels that it covers.
    pub area: Rect<f32>,
    /// It is not wholly scrolled out of view.
    pub in_view: bool,
    widget: Handle<UiNode>,
}

/// Asks an interface what is where.
pub trait Find {
    /// What is drawn at a position in the window.
    fn target_at(&self, position: Vector2<f32>) -> Target;
    /// Every target of the visible widgets.
    fn targets(&self) -> Vec<TargetPlace>;
    /// Every text that can be seen, with its area in the window's pixels.
    fn texts(&self) -> Vec<DrawnText>;
    /// Scrolls no further than it takes to show the whole of `target`.
    fn scroll_to(&self, target: &Target);
    /// Scrolls by steps of the wheel. Positive is up.
    fn scroll_by(&self, viewer: Handle<ScrollViewer>, steps: i32);

    /// The pixels that a target covers, if it can be seen.
    fn bounds_of(&self, target: &Target) -> Option<Rect<f32>> {
        let place = self
            .targets()
            .into_iter()
            .find(|place| place.target == *target);
        place.map(|place| place.area)
    }
}

impl Find for UserInterface {
    fn target_at(&self, position: Vector2<f32>) -> Target {
        let hit = self.hit_test_unrestricted(position);
        let mut cells = ancestors(self, hit).flat_map(targets_of);
        match cells.find(|place| place.area.contains(position)) {
            Some(place) => place.target,
            None if hit.is_some() => Target::Panel,
            None => Target::World,
        }
    }

    fn targets(&self) -> Vec<TargetPlace> {
        visible(self).flat_map(targets_of).collect()
    }

    fn texts(&self) -> Vec<DrawnText> {
        let of_widget = |widget: &UiNode| {
            let drawn = widget.query_component::<LastDrawing>();
            let mut texts = drawn.map_or_else(Vec::new, |drawn| drawn.texts.borrow().clone());
            let typed = widget
                .cast::<TextBox>()
                .map(TextBox::text)
                .filter(|words| !words.is_empty());
            texts.extend(typed.map(|words| DrawnText {
                words,
                area: widget.bounding_rect(),
                is_cut: false,
            }));
            texts.retain_mut(|text| {
                text.area = text.area.transform(widget.visual_transform());
                widget.clip_bounds().contains(text.area.center())
            });
            texts
        };
        visible(self).flat_map(of_widget).collect()
    }

    fn scroll_to(&self, target: &Target) {
        let Some(place) = self
            .targets()
            .into_iter()
            .find(|place| place.target == *target)
        else {
            return;
        };
        let grid = self.node(place.widget).cast::<ItemGrid>();
        if let Some(slot) = grid.and_then(|it| it.slot_of(target)) {
            self.send(place.widget, GridScroll::To(slot));
        }
        let Some(viewer) =
            ancestors(self, place.widget).find_map(|widget| widget.cast::<ScrollViewer>())
        else {
            return;
        };
        // `BringIntoView` takes only whole widgets, and does nothing for one that is partly in view.
        let (view, area) = (viewer.screen_bounds(), place.area);
        let above = (area.y() - view.y()).min(0.0);
        let below = (area.y() + area.h() - view.y() - view.h()).max(0.0);
        scroll(self, viewer, (above + below) / viewer.visual_max_scaling());
    }

    fn scroll_by(&self, viewer: Handle<ScrollViewer>, steps: i32) {
        let viewer = &self[viewer];
        scroll(self, viewer, -steps as f32 * viewer.v_scroll_speed);
    }
}

fn scroll(ui: &UserInterface, viewer: &ScrollViewer, by: f32) {
    if by != 0.0 {
        let now = *ui[viewer.v_scroll_bar].value;
        ui.send(
            viewer.handle(),
            ScrollViewerMessage::VerticalScroll((now + by).round()),
        );
    }
}

/// A button is a target by itself. Our own widgets have one for each cell that they drew.
fn targets_of(widget: &UiNode) -> Vec<TargetPlace> {
    let cells = match widget.query_component::<LastDrawing>() {
        Some(drawn) => drawn.cells.borrow().clone(),
        None if widget.cast::<Button>().is_some() => {
            vec![(
                Target::Button(widget.name().to_owned()),
                widget.bounding_rect(),
            )]
        }
        None => Vec::new(),
    };
    let place = |(target, area): (Target, Rect<f32>)| {
        let area = area.transform(widget.visual_transform());
        // A grid that scrolls by itself has cells beyond its own bounds.
        let in_view = [widget.clip_bounds(), widget.screen_bounds()]
            .iter()
            .all(|it| it.contains(area.center()));
        TargetPlace {
            target,
            area,
            in_view,
            widget: widget.handle(),
        }
    };
    cells.into_iter().map(place).collect()
}

/// A widget, its parent, and so on.
fn ancestors(ui: &UserInterface, widget: Handle<UiNode>) -> impl Iterator<Item = &UiNode> {
    std::iter::successors(ui.try_get_node(widget).ok(), |widget| {
        ui.try_get_node(widget.parent()).ok()
    })
}

/// The visible widgets, in the order of drawing.
fn visible(ui: &UserInterface) -> impl Iterator<Item = &UiNode> {
    let mut next = vec![ui.root()];
    std::iter::from_fn(move || {
        let widget = ui.node(next.pop()?);
        let children = widget.children().iter().rev();
        next.extend(children.filter(|&&child| ui.node(child).visibility()));
        Some(widget)
    })
}
