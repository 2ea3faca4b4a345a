//! All the screens and their widgets: loading their layouts, and keeping them up to date.

use fyrox::{
    core::{algebra::Vector2, math::Rect, pool::Handle},
    graph::SceneGraph,
};
use fyrox_ui::{UserInterface, button::ButtonMessage, text_box::TextBox};
use overburden_data::text::Words;
use overburden_inventory_fyrox::{
    layout::{fit_to_screen, translate_labels},
    widgets::{Find, ScreenLayout, Show},
};
use overburden_rules::settings::Device;
use serde_json::{Value, json};

use super::{
    Layouts, ScreenEvent, UiContext,
    screen::{Screen, WindowStyle},
    screens, toolkit_mouse,
};

/// Scroll bars and scaled text answer a layout with more messages. They settle within this many rounds.
const MOST_ROUNDS: usize = 8;

/// The key under which a save has the window that comes back.
const UNDER: &str = "under";

pub struct Interface {
    /// This is not in the engine's container, which hands each window event to the toolkit at once,
    /// before the router has said who owns it.
    pub ui: UserInterface,
    /// How many messages the widgets have had.
    pub messages: u64,
    /// From back to front.
    pub(super) layers: Vec<Layer>,
    /// Which of the layers is the open window.
    pub(super) open: Option<usize>,
    /// The window that comes back when the open one is closed.
    pub(super) under: Option<usize>,
    /// The device whose prompts the layouts' labels show.
    labelled_for: Device,
}

pub(super) struct Layer {
    pub screen: Box<dyn Screen>,
    root: Handle<ScreenLayout>,
}

impl Layer {
    /// `index` is its own, and `open` that of the open window.
    pub fn is_there(&self, index: usize, open: Option<usize>) -> bool {
        self.screen.window().is_none() || open == Some(index)
    }
}

impl Interface {
    /// A layer has no widgets until [`load_layout`](Self::load_layout).
    pub fn new(screen: Vector2<f32>) -> Self {
        let layer = |screen| Layer {
            screen,
            root: Handle::NONE,
        };
        Self {
            ui: UserInterface::new(screen),
            messages: 0,
            layers: screens::all().into_iter().map(layer).collect(),
            open: None,
            under: None,
            labelled_for: Device::Keyboard,
        }
    }

    pub fn layer_count(&self) -> usize {
        self.layers.len()
    }

    /// The layers whose layouts are among these files.
    pub fn layers_made_from(&self, paths: &[String]) -> Vec<usize> {
        let is_among = |&layer: &usize| {
            let file = self.layers[layer].screen.layout().file();
            paths.iter().any(|path| path.eq_ignore_ascii_case(&file))
        };
        (0..self.layer_count()).filter(is_among).collect()
    }

    /// Makes a layer's widgets afresh. If its layout is passed over, what is wrong with it joins `errors`.
    pub fn load_layout(&mut self, layer: usize, layouts: &mut Layouts, errors: &mut Vec<String>) {
        let Layer { screen, root } = &mut self.layers[layer];
        if root.is_some() {
            self.ui.remove_node(*root);
        }
        *root = layouts.instantiate(screen.layout(), &mut self.ui, errors, |parts| {
            screen.find_parts(parts)
        });
        if root.is_some() {
            // New widgets would otherwise be in front of every other layer.
            self.ui[*root].set_z_index(layer);
        }
        // Several screens may share a layout, and so its errors.
        let mut seen = std::collections::HashSet::new();
        errors.retain(|error| seen.insert(error.clone()));
    }

    /// Gives the layouts' labels their words.
    pub fn translate(&mut self, words: &Words) {
        translate_labels(&mut self.ui, |key| words.get(key));
        self.labelled_for = Device::Keyboard;
    }

    /// False if even a built-in layout was refused. Such an interface must not be shown.
    pub fn is_complete(&self) -> bool {
        self.layers.iter().all(|layer| layer.root.is_some())
    }

    /// The style of the open window.
    pub fn window(&self) -> Option<WindowStyle> {
        self.layers[self.open?].screen.window()
    }

    /// The pixels that the open window's parts cover.
    pub fn window_areas(&self) -> Vec<Rect<f32>> {
        let parts = self
            .open
            .iter()
            .flat_map(|&open| self.ui[self.layers[open].root].children());
        parts
            .map(|&part| self.ui.node(part).screen_bounds())
            .collect()
    }

    /// Whether a text field is on the screen, which always has the keyboard then.
    pub fn takes_text(&self) -> bool {
        let mut widgets = self.ui.nodes().iter();
        widgets.any(|it| it.is_globally_visible() && it.cast::<TextBox>().is_some())
    }

    /// Whether a scroll bar may be following the pointer.
    pub fn is_dragging(&self) -> bool {
        toolkit_mouse::is_dragging(&self.ui)
    }

    /// Shows what has changed, and lays it out.
    pub fn show(&mut self, context: &mut UiContext) {
        if std::mem::replace(&mut self.labelled_for, context.input.device) != self.labelled_for {
            translate_labels(&mut self.ui, |key| context.prompt(key));
        }
        // The new layout may put something else under the pointer, which then looks different.
        for _ in 0..2 {
            self.offer(ScreenEvent::Refresh, context);
            for (index, layer) in self.layers.iter().enumerate() {
                let is_there = layer.is_there(index, self.open);
                self.ui.show_visible(layer.root, is_there);
                if is_there {
                    layer.screen.show(&mut self.ui, context);
                }
            }
            self.animate(context);
            self.lay_out(context);
            if !self.update_hover(context) {
                break;
            }
        }
    }

    /// Shows what moves or fades by itself. When nothing does, this sends no message.
    pub fn animate(&mut self, context: &mut UiContext) {
        for (index, layer) in self.layers.iter().enumerate() {
            if layer.is_there(index, self.open) {
                layer.screen.animate(&mut self.ui, context);
            }
        }
        self.poll_messages(context);
    }

    /// Shows what follows the camera, and lays everything out. Call this before it is seen or read.
    pub fn prepare_frame(&mut self, context: &mut UiContext) {
        for (index, layer) in self.layers.iter().enumerate() {
            if layer.is_there(index, self.open) {
                layer.screen.track(&mut self.ui, context);
            }
        }
        self.poll_messages(context);
        self.lay_out(context);
    }

    /// Has the widgets take their messages and their places, and draw themselves.
    fn lay_out(&mut self, context: &mut UiContext) {
        for _ in 0..MOST_ROUNDS {
            self.ui.update_layout(context.viewport.screen);
            let before = self.messages;
            let there = self
                .layers
                .iter()
                .enumerate()
                .filter(|(index, layer)| layer.is_there(*index, self.open));
            let layouts = there.map(|(index, layer)| (layer.root, self.open == Some(index)));
            fit_to_screen(
                &mut self.ui,
                layouts,
                context.wanted_scale(),
                context.viewport.screen,
            );
            self.poll_messages(context);
            if self.messages == before {
                break;
            }
        }
        self.ui
            .update(context.viewport.screen, 0.0, &Default::default());
    }

    /// Finds what is under the pointer. Returns whether that has changed.
    pub(super) fn update_hover(&self, context: &mut UiContext) -> bool {
        let interaction = &mut *context.interaction;
        let hover = interaction
            .pointer
            .map(|pointer| self.ui.target_at(pointer));
        std::mem::replace(&mut interaction.hover, hover.unwrap_or_default()) != interaction.hover
    }

    /// Delivers the widgets' messages, and tells the screens of each button that was clicked.
    pub(super) fn poll_messages(&mut self, context: &mut UiContext) {
        while let Some(message) = self.ui.poll_message() {
            self.messages += 1;
            if let Some(ButtonMessage::Click) = message.data()
                && let Ok(button) = self.ui.try_get_node(message.destination())
            {
                let name = button.name().to_owned();
                self.offer(ScreenEvent::ButtonClicked(&name), context);
            }
        }
    }

    /// The name and state of the open window, and of the one under it, for a save.
    pub fn save_window(&self) -> Value {
        let saved = |index: usize| {
            let screen = &self.layers[index].screen;
            json!({screen.saved_as(): screen.save()})
        };
        let mut window = self.open.map_or(Value::Null, saved);
        if let Some(under) = self.under {
            window[UNDER] = saved(under);
        }
        window
    }

    /// Opens the window that a save had open, if any, and closes any other.
    pub fn restore_window(&mut self, saved: &Value) {
        let mut restore = |saved: &Value| {
            let (name, state) = saved.as_object()?.iter().find(|(name, _)| *name != UNDER)?;
            self.layers.iter_mut().position(|Layer { screen, .. }| {
                screen.saved_as().eq_ignore_ascii_case(name) && screen.restore(state)
            })
        };
        let [open, under] = [saved, &saved[UNDER]].map(&mut restore);
        (self.open, self.under) = (open, open.and(under));
    }
}
