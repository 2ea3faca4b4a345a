//! The settings that the menu offers: what the arrows beside each do, and how each reads.

use overburden_rules::settings::{UiScale, WheelDirection, Zoom};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::ui::UiContext;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "snake_case")]
pub enum Setting {
    UiScale,
    Zoom,
    Fullscreen,
    Vsync,
    Language,
    HotbarClick,
    Volume,
    MusicVolume,
    EffectsVolume,
    Wheel,
}

impl Setting {
    /// Steps it down or up. Below the least size comes "automatic".
    pub fn adjust(self, by: i8, context: &mut UiContext) {
        let settings = &mut *context.settings;
        match self {
            Self::UiScale => {
                let ((least, most), step) = (UiScale::RANGE.into_inner(), f32::from(by) / 4.0);
                settings.ui_scale = match settings.ui_scale {
                    UiScale::Auto if by > 0 => UiScale::Fixed(1.0),
                    UiScale::Fixed(scale) if scale + step >= least => {
                        UiScale::Fixed((scale + step).min(most))
                    }
                    _ => UiScale::Auto,
                };
            }
            Self::Zoom => {
                let (least, most) = Zoom::RANGE.into_inner();
                let pixels = match settings.zoom {
                    Zoom::Auto => 0,
                    Zoom::Pixels(pixels) => pixels,
                };
                let pixels = pixels.saturating_add_signed(by.into()).min(most);
                settings.zoom = if pixels < least {
                    Zoom::Auto
                } else {
                    Zoom::Pixels(pixels)
                };
            }
            Self::Fullscreen => settings.fullscreen ^= true,
            Self::HotbarClick => settings.click_selects ^= true,
            Self::Vsync => settings.vsync ^= true,
            Self::Volume => step_volume(&mut settings.volume, by),
            Self::MusicVolume => step_volume(&mut settings.music_volume, by),
            Self::EffectsVolume => step_volume(&mut settings.effects_volume, by),
            Self::Wheel => {
                settings.wheel = match settings.wheel {
                    WheelDirection::Normal => WheelDirection::Reversed,
                    WheelDirection::Reversed => WheelDirection::Normal,
                };
            }
            Self::Language => {
                let codes = context
                    .languages
                    .iter()
                    .map(|language| Some(language.code.clone()));
                let choices: Vec<_> = [None].into_iter().chain(codes).collect();
                let now = choices
                    .iter()
                    .position(|code| *code == settings.language)
                    .unwrap_or(0);
                let next = (now as isize + isize::from(by)).rem_euclid(choices.len() as isize);
                settings.language = choices[next as usize].clone();
            }
        }
    }

    /// Its name and its value, in the player's language.
    pub fn worded(self, context: &UiContext) -> [String; 2] {
        let (settings, words) = (&*context.settings, context.words);
        let on_or_off = |on| words.get(if on { "setting-on" } else { "setting-off" });
        let whole_percent = |share: f32| ((share * 100.0).round() as u32).into();
        let percent = |share| words.format("setting-percent", &[("percent", whole_percent(share))]);
        let factor = |pixels: u32| words.format("setting-factor", &[("factor", pixels.into())]);
        let automatic =
            |value: String| words.format("setting-automatic", &[("value", value.into())]);
        let (name, value) = match self {
            Self::UiScale => {
                let value = match (settings.ui_scale, context.scale()) {
                    (UiScale::Auto, shown) => automatic(percent(shown)),
                    (UiScale::Fixed(wanted), shown) if wanted == shown => percent(shown),
                    (UiScale::Fixed(wanted), shown) => words.format(
                        "setting-scale-limited",
                        &[
                            ("wanted", whole_percent(wanted)),
                            ("fits", whole_percent(shown)),
                        ],
                    ),
                };
                ("setting-ui-scale", value)
            }
            Self::Zoom => match settings.zoom {
                Zoom::Auto => (
                    "setting-zoom",
                    automatic(factor(context.viewport.zoom as u32)),
                ),
                Zoom::Pixels(pixels) => ("setting-zoom", factor(pixels)),
            },
            Self::Fullscreen => ("setting-fullscreen", on_or_off(settings.fullscreen)),
            Self::Vsync if settings.vsync => ("setting-vsync", on_or_off(true)),
            Self::Vsync => ("setting-vsync", words.get("setting-vsync-driver")),
            Self::HotbarClick => match settings.click_selects {
                false => ("setting-hotbar-click", words.get("setting-hotbar-picks-up")),
                true => ("setting-hotbar-click", words.get("setting-hotbar-selects")),
            },
            Self::Volume => ("setting-volume", percent(settings.volume)),
            Self::MusicVolume => ("setting-music-volume", percent(settings.music_volume)),
            Self::EffectsVolume => ("setting-effects-volume", percent(settings.effects_volume)),
            Self::Wheel => match settings.wheel {
                WheelDirection::Normal => ("setting-wheel", words.get("setting-wheel-normal")),
                WheelDirection::Reversed => ("setting-wheel", words.get("setting-wheel-reversed")),
            },
            Self::Language => {
                let name = words.get("language-name");
                (
                    "setting-language",
                    if settings.language.is_none() {
                        automatic(name)
                    } else {
                        name
                    },
                )
            }
        };
        [words.get(name), value]
    }
}

fn step_volume(volume: &mut f32, tenths: i8) {
    *volume = (((*volume * 10.0).round() + f32::from(tenths)) / 10.0).clamp(0.0, 1.0);
}
