//! The menu's pages of settings and of key bindings.

use fyrox::core::pool::Handle;
use fyrox_ui::{UiNode, UserInterface};
use overburden_rules::settings::{Action, Bindings, UiScale, WheelDirection, Zoom};
use strum::VariantArray;

use super::Moment;
use crate::{
    input::{List, Menu, Press, Setting, Target},
    widgets::{
        Builder, Button, Emphasis, Label, Placing, ScrollBar, Show, Tags, sized,
        theme::{self, GAP, TIGHT},
        widget,
    },
};

pub struct SettingsPage {
    pub root: Handle<UiNode>,
    rows: Vec<SettingRow>,
}

struct SettingRow {
    name: Handle<Label>,
    value: Handle<Label>,
    steps: [Button; 2],
}

impl SettingsPage {
    pub fn build(b: &mut Builder) -> Self {
        let (mut rows, mut roots) = (Vec::new(), Vec::new());
        for &setting in Setting::VARIANTS {
            let name = b.label(widget().middle(), theme::STRONG, "");
            let value = b.label(
                widget().with_width(150.0).middle(),
                theme::BODY.centred(),
                "",
            );
            let steps = [(-1, "<"), (1, ">")].map(|(by, sign)| {
                Button::build(b, sized(34.0, 30.0), Press::Adjust(setting, by), sign)
            });
            let parts = [
                name.to_base(),
                steps[0].root,
                value.to_base(),
                steps[1].root,
            ];
            roots.push(b.spread(sized(420.0, 30.0), GAP, 0, parts));
            rows.push(SettingRow { name, value, steps });
        }
        let root = b.column(widget().inset(0.0, GAP), GAP, roots);
        Self { root, rows }
    }

    /// Returns the window's last line.
    pub fn show(&self, ui: &UserInterface, now: Moment, menu: &Menu) -> &'static str {
        for (&setting, row) in Setting::VARIANTS.iter().zip(&self.rows) {
            let focused = matches!(menu.focus, Press::Adjust(focus, _) if focus == setting);
            let (name, value) = wording(now, setting);
            ui.show_line(
                row.name,
                name,
                if focused { theme::GOLD } else { theme::CREAM },
            );
            ui.show_text(row.value, &value);
            for step in &row.steps {
                step.follow(ui, now.skin, &now.router.hover, true);
            }
        }
        match menu.focus {
            Press::Adjust(Setting::Vsync, _) => "Vsync changes at the next start",
            _ => "Arrows: choose and change   ·   Esc: back",
        }
    }
}

fn wording(now: Moment, setting: Setting) -> (&'static str, String) {
    let settings = now.settings;
    let on = |on| if on { "On" } else { "Off" }.to_owned();
    match setting {
        Setting::UiScale => {
            let (scale, shown) = (settings.ui_scale, now.scale() * 100.0);
            let value = match scale {
                UiScale::Auto => format!("Automatic ({shown:.0}%)"),
                UiScale::Fixed(scale) if scale == now.scale() => format!("{shown:.0}%"),
                UiScale::Fixed(scale) => format!("{:.0}% ({shown:.0}% fits)", scale * 100.0),
            };
            ("UI scale", value)
        }
        Setting::Zoom => match settings.zoom {
            Zoom::Auto => ("Zoom", format!("Automatic ({}×)", now.shot.zoom)),
            Zoom::Pixels(pixels) => ("Zoom", format!("{pixels}×")),
        },
        Setting::Fullscreen => ("Fullscreen", on(settings.fullscreen)),
        Setting::Vsync => ("Vsync", on(settings.vsync)),
        Setting::Volume => ("Volume", format!("{:.0}%", settings.volume * 100.0)),
        Setting::Wheel => match settings.wheel {
            WheelDirection::Normal => ("Wheel direction", "Up is previous".to_owned()),
            WheelDirection::Reversed => ("Wheel direction", "Up is next".to_owned()),
        },
    }
}

const ROW: f32 = 26.0;
const ROW_GAP: f32 = 2.0;

pub struct ControlsPage {
    pub root: Handle<UiNode>,
    rows: Vec<(Handle<Label>, [Button; Bindings::PER_ACTION])>,
    bar: ScrollBar,
    conflict: Handle<Label>,
}

impl ControlsPage {
    pub fn build(b: &mut Builder) -> Self {
        let (mut rows, mut roots) = (Vec::new(), Vec::new());
        for _ in 0..Menu::BINDING_ROWS {
            let name = b.label(widget().with_width(190.0).middle(), theme::BODY, "");
            let keys = [(); Bindings::PER_ACTION]
                .map(|()| Button::build(b, sized(124.0, ROW), Press::Close, ""));
            let parts = [name.to_base()]
                .into_iter()
                .chain(keys.iter().map(|key| key.root));
            roots.push(b.row(widget(), TIGHT, parts));
            rows.push((name, keys));
        }
        let column = b.column(widget(), ROW_GAP, roots);
        let bar = ScrollBar::build(b, List::Bindings);
        let table = b.row(widget(), GAP, [column, bar.root]);
        let conflict = b.label(
            sized(590.0, 17.0),
            theme::SMALL.inked(theme::BAD).centred(),
            "",
        );
        let root = b.column(widget(), TIGHT, [table, conflict.to_base()]);
        Self {
            root,
            rows,
            bar,
            conflict,
        }
    }

    /// Returns the window's last line.
    pub fn show(&self, ui: &mut UserInterface, now: Moment, menu: &Menu) -> &'static str {
        let (bindings, scroll) = (&now.settings.bindings, now.router.scroll(List::Bindings));
        let conflicts = bindings.conflicts();
        for (action, (name, keys)) in Action::all().skip(scroll.shown().start).zip(&self.rows) {
            let clashes = conflicts
                .iter()
                .any(|conflict| conflict.actions.contains(&action));
            ui.show_line(
                *name,
                action.label(),
                if clashes { theme::BAD } else { theme::CREAM },
            );
            for (column, key) in keys.iter().enumerate() {
                let press = Press::Rebind(action, column);
                let text = match bindings.of(action).get(column) {
                    _ if menu.listening && menu.focus == press => "Press a key...".to_owned(),
                    binding => binding.map(|binding| binding.label()).unwrap_or_default(),
                };
                let emphasis = match () {
                    () if menu.focus == press => Emphasis::Lit,
                    () if text.is_empty() => Emphasis::Dull,
                    () => Emphasis::Plain,
                };
                ui.retag(key.root, Target::Button(press));
                ui.show_text(key.label, &text);
                key.show(ui, now.skin, emphasis);
            }
        }
        self.bar.show(
            ui,
            scroll,
            self.rows.len() as f32 * (ROW + ROW_GAP) - ROW_GAP,
        );
        let conflict = match conflicts.as_slice() {
            [] => String::new(),
            [only] => format!("Conflict: {only}"),
            [first, others @ ..] => format!("Conflict: {first}, and {} more", others.len()),
        };
        ui.show_text(self.conflict, &conflict);
        if menu.listening {
            "Press a key or a mouse button   ·   Esc: leave it as it is"
        } else {
            "Click or Enter: change   ·   Right click or Del: clear   ·   Esc: back"
        }
    }
}
