//! Marks widgets with what they stand for, and finds them again from either end.

use std::sync::Arc;

use fyrox::{
    core::{algebra::Vector2, math::Rect, parking_lot::Mutex, pool::Handle},
    graph::SceneGraph,
};
use fyrox_ui::{UiNode, UserInterface};

use super::Label;
use crate::input::Target;

pub trait Tags {
    /// Changes what a widget stands for, as when a list scrolls.
    fn retag(&mut self, widget: Handle<UiNode>, target: Target);
    /// What is drawn at a position in the window.
    fn target_at(&self, position: Vector2<f32>) -> Target;
    /// Where the visible widget that stands for `target` was laid out.
    fn bounds_of(&self, target: &Target) -> Option<Rect<f32>>;
    /// What every visible label says.
    fn texts(&self) -> Vec<String>;
}

impl Tags for UserInterface {
    fn retag(&mut self, widget: Handle<UiNode>, target: Target) {
        self[widget].user_data = Some(Arc::new(Mutex::new(target)));
    }

    fn target_at(&self, position: Vector2<f32>) -> Target {
        let hit = self.try_get_node(self.hit_test(position)).ok();
        std::iter::successors(hit, |widget| self.try_get_node(widget.parent()).ok())
            .find_map(|widget| widget.user_data_cloned())
            .unwrap_or_default()
    }

    fn bounds_of(&self, target: &Target) -> Option<Rect<f32>> {
        visible(self)
            .find(|widget| widget.user_data_cloned::<Target>().as_ref() == Some(target))
            .map(|widget| widget.screen_bounds())
    }

    fn texts(&self) -> Vec<String> {
        let labels = visible(self).filter_map(|widget| widget.cast::<Label>());
        let texts = labels.map(Label::text);
        texts.filter(|text| !text.is_empty()).collect()
    }
}

/// In the order of drawing.
fn visible(ui: &UserInterface) -> impl Iterator<Item = &UiNode> {
    let mut next = vec![ui.root()];
    std::iter::from_fn(move || {
        let widget = ui.node(next.pop()?);
        let children = widget.children().iter().rev();
        next.extend(children.filter(|&&child| ui.node(child).visibility()));
        Some(widget)
    })
}
