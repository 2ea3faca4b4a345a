//! The HUD and the windows, with the input that they wait for and the words that they speak.

use std::{collections::VecDeque, path::PathBuf};

use fyrox::{
    core::{algebra::Vector2, log::Log},
    plugin::PluginContext,
};
use overburden_data::text::{Worded, Words};
use overburden_inventory::Theme;
use overburden_inventory_fyrox::interaction::Grip;
use overburden_inventory_fyrox::{
    interaction::Interaction,
    theme::{Icons, LoadedTheme},
};
use overburden_loader::DataFolder;
use overburden_rules::{play::Tone, settings::Keyboard};
use serde::Deserialize;
use serde_json::{Value, json};

use super::LanguageChoice;
use crate::{
    assets::read_theme,
    input::{InputEvent, InputState, Keys},
    scene::LeftOut,
    ui::{Interface, Layouts, Notifications, Request},
};

pub struct Screens {
    pub interface: Interface,
    pub interaction: Interaction,
    pub input: InputState,
    pub notifications: Notifications,
    /// Whether the player is typing into a text field.
    pub takes_text: bool,
    pub(super) words: Words,
    pub(super) language: LanguageChoice,
    pub(super) keyboard: Keyboard,
    pub(super) icons: Icons,
    /// The window's size in pixels.
    pub(super) size: Vector2<f32>,
    pub(super) input_queue: VecDeque<InputEvent>,
    pub(super) requests: Vec<Request>,
    /// Something has happened that the screens do not show yet.
    pub(super) is_stale: bool,
    layouts: Layouts,
}

impl Screens {
    /// They have no widgets until their layouts are loaded.
    pub(super) fn new(language: LanguageChoice, context: &PluginContext) -> Self {
        let size = context.user_interfaces.first().screen_size();
        Self {
            interface: Interface::new(size),
            layouts: Layouts::new(context.resource_manager, context.widget_constructors),
            language,
            size,
            is_stale: true,
            takes_text: false,
            interaction: Default::default(),
            input: Default::default(),
            notifications: Default::default(),
            words: Default::default(),
            keyboard: Default::default(),
            icons: Default::default(),
            input_queue: Default::default(),
            requests: Vec::new(),
        }
    }

    pub(super) fn set_words(&mut self, words: Words) {
        let errors = words.errors().errors().map(ToString::to_string);
        self.notifications.word_errors = errors.inspect(|it| Log::err(it)).collect();
        self.interface.translate(&words);
        (self.words, self.is_stale) = (words, true);
    }

    /// Loading the layouts begins with this. A theme or a layout that has an error stays as it was.
    pub(super) fn load_theme(&mut self, theme: &Theme, folder: &DataFolder) {
        let theme = read_theme(theme, folder).map(LoadedTheme::install);
        self.notifications.interface_errors =
            Vec::from_iter(theme.err().map(|why| why.to_string()));
    }

    pub(super) fn load_layout(&mut self, layer: usize) {
        self.interface.load_layout(
            layer,
            &mut self.layouts,
            &mut self.notifications.interface_errors,
        );
    }

    pub(super) fn finish_loading(&mut self) {
        self.interface.translate(&self.words);
        self.notifications
            .interface_errors
            .iter()
            .for_each(Log::err);
        self.is_stale = true;
    }

    /// Queues input for the next tick.
    pub fn queue_input(&mut self, event: InputEvent) {
        self.input_queue.push_back(event);
    }

    /// Names keys, and finds shortcuts, by this layout from now on.
    pub fn set_keyboard(&mut self, keyboard: &Keyboard) {
        if self.keyboard != *keyboard {
            (self.keyboard, self.is_stale) = (keyboard.clone(), true);
        }
    }

    pub fn is_paused(&self) -> bool {
        self.interface.window().is_some_and(|window| window.pauses)
    }

    pub fn window_name(&self) -> Option<&'static str> {
        self.interface.window().map(|window| window.name)
    }

    pub(super) fn say(&mut self, text: impl Into<String>, tone: Tone) {
        self.notifications.say(text, tone);
    }

    pub fn show_error(&mut self, error: &impl Worded) {
        self.say(error.worded(&self.words), Tone::Bad);
    }

    pub(super) fn show_data_errors(&mut self, errors: impl IntoIterator<Item = String>) {
        self.notifications.data_errors = errors.into_iter().inspect(|it| Log::err(it)).collect();
    }

    pub(super) fn tell_of_moved(&mut self, files: &[PathBuf]) {
        for file in files {
            let words = self.words.format(
                "saved-aside",
                &[("file", file.display().to_string().into())],
            );
            self.say(words, Tone::Plain);
        }
    }

    pub(super) fn tell_of_left_out(&mut self, left_out: &[LeftOut]) {
        for LeftOut { about, why } in left_out {
            let facts = [
                ("name", self.words.mod_name(&about.id, &about.name).into()),
                ("why", why.into()),
            ];
            let words = self.words.format("mods-left-out", &facts);
            Log::warn(&words);
            self.say(words, Tone::Bad);
        }
    }

    /// What the player is doing, for a save.
    pub(super) fn save(&self) -> Value {
        let mut saved = json!(self.interaction);
        for (key, value) in json!(self.input).as_object().into_iter().flatten() {
            saved[key] = value.clone();
        }
        saved["window"] = self.interface.save_window();
        saved
    }

    /// A replay goes on exactly where it was. For a player, no key is held and the menu is closed.
    pub(super) fn restore(&mut self, saved: &Value, has_player: bool) {
        let device = self.input.device;
        self.interaction = Interaction::deserialize(saved).unwrap_or_default();
        self.input = InputState::deserialize(saved).unwrap_or_default();
        // A save may give only the window's name, and keep the window's state beside that.
        match &saved["window"] {
            Value::String(name) => self.interface.restore_window(&json!({name: saved})),
            window => self.interface.restore_window(window),
        }
        // The press that saved from the menu is not to be repeated.
        if has_player || self.is_paused() {
            self.input.keys = Keys::default();
            self.input.pad.let_go();
        }
        if has_player {
            if self
                .interface
                .window()
                .is_some_and(|window| window.bindings.is_none())
            {
                self.interface.restore_window(&Value::Null);
            }
            (self.interaction.pointer, self.input.device) = (None, device);
            if let Some(hold) = &mut self.interaction.hold {
                hold.grip = Grip::Clicked;
            }
        }
    }
}
