//! What the arrows beside each setting do.

use overburden_rules::settings::{Settings, UiScale, WheelDirection, Zoom};

use super::Setting;

/// Steps a setting. Below the least size comes "automatic".
pub(super) fn adjust(settings: &mut Settings, setting: Setting, by: i8) {
    let by_quarters = f32::from(by) / 4.0;
    match setting {
        Setting::UiScale => {
            let (least, most) = UiScale::RANGE.into_inner();
            settings.ui_scale = match settings.ui_scale {
                UiScale::Auto if by > 0 => UiScale::Fixed(1.0),
                UiScale::Fixed(scale) if scale + by_quarters >= least => {
                    UiScale::Fixed((scale + by_quarters).min(most))
                }
                _ => UiScale::Auto,
            };
        }
        Setting::Zoom => {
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
        Setting::Fullscreen => settings.fullscreen ^= true,
        Setting::Vsync => settings.vsync ^= true,
        Setting::Volume => {
            let tenths = (settings.volume * 10.0).round() + f32::from(by);
            settings.volume = (tenths / 10.0).clamp(0.0, 1.0);
        }
        Setting::Wheel => {
            settings.wheel = match settings.wheel {
                WheelDirection::Normal => WheelDirection::Reversed,
                WheelDirection::Reversed => WheelDirection::Normal,
            };
        }
    }
}
