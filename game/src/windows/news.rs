//! What has just happened, kept for as long as it stays on screen, and the toasts that show it.

use std::collections::VecDeque;

use fyrox::core::{color::Color, pool::Handle};
use fyrox_ui::{UiNode, UserInterface};
use overburden_rules::play::{Floater, Notice, Tone};

use super::Moment;
use crate::widgets::{
    Art, Builder, Label, Look, Placing, Show, margins, sized,
    theme::{self, GAP, TIGHT},
    widget,
};

const TOASTS: usize = 5;
pub const FLOATERS: usize = 12;
/// Lifetimes, in ticks.
const TOAST_LIFE: u32 = 210;
const FADE: u32 = 20;
const FLOATER_LIFE: u32 = 50;
const REFUSAL_LIFE: u32 = 180;

#[derive(Default)]
pub struct News {
    /// Why the last reload failed, until one succeeds.
    pub data_errors: Vec<String>,
    /// Each with the ticks that it has left.
    notices: VecDeque<(Notice, u32)>,
    floaters: VecDeque<(Floater, u32)>,
    refusal: Option<(String, u32)>,
}

impl News {
    pub fn tell(&mut self, notice: Notice) {
        self.notices.retain(|(shown, _)| shown.text != notice.text);
        if self.notices.len() == TOASTS {
            self.notices.pop_front();
        }
        // Long ones, such as a failed save, get time to be read.
        let life = TOAST_LIFE.max(notice.text.len() as u32 * 4);
        self.notices.push_back((notice, life));
    }

    pub fn say(&mut self, text: impl Into<String>, tone: Tone) {
        self.tell(Notice {
            text: text.into(),
            tone,
            item: None,
        });
    }

    pub fn float(&mut self, floater: Floater) {
        if self.floaters.len() == FLOATERS {
            self.floaters.pop_front();
        }
        self.floaters.push_back((floater, FLOATER_LIFE));
    }

    /// For the open window's last line. `None` clears it.
    pub fn refuse(&mut self, why: Option<String>) {
        self.refusal = why.map(|why| (why, REFUSAL_LIFE));
    }

    /// Counts a tick. Returns whether a refusal has run out.
    pub fn tick(&mut self) -> bool {
        fn ages<T>((_, left): &mut (T, u32)) -> bool {
            *left -= 1;
            *left > 0
        }
        self.notices.retain_mut(ages);
        self.floaters.retain_mut(ages);
        self.refusal.take_if(|refusal| !ages(refusal)).is_some()
    }

    pub(super) fn refusal(&self) -> Option<&str> {
        self.refusal.as_ref().map(|(why, _)| why.as_str())
    }

    /// Newest first, each with how much of its life is left, from 1 down to 0.
    pub(super) fn floaters(&self) -> impl Iterator<Item = (&Floater, f32)> {
        let floaters = self.floaters.iter().rev();
        floaters.map(|(floater, left)| (floater, *left as f32 / FLOATER_LIFE as f32))
    }
}

/// The colour of a tone, at an opacity from 0 to 1.
pub fn ink(tone: Tone, opacity: f32) -> Color {
    let colour = match tone {
        Tone::Plain => theme::CREAM,
        Tone::Good => theme::GOOD,
        Tone::Bad => theme::BAD,
        Tone::Gold => theme::GOLD,
    };
    colour.with_new_alpha((opacity * 255.0) as u8)
}

pub struct Toasts {
    pub root: Handle<UiNode>,
    rows: [(Handle<Art>, Handle<Art>, Handle<Label>); TOASTS],
}

impl Toasts {
    pub fn build(b: &mut Builder) -> Self {
        let rows = [(); TOASTS].map(|()| {
            let icon = b.art(sized(32.0, 32.0).middle(), Look::default());
            let text = widget()
                .middle()
                .inset(TIGHT, TIGHT)
                .with_max_size([270.0, 200.0].into());
            let text = b.label(text, theme::STRONG.sized(14.0).wrapped(), "");
            let row = b.row(
                widget().inset(GAP, TIGHT),
                0.0,
                [icon.to_base(), text.to_base()],
            );
            let plate = b.art(widget().left().hidden().with_child(row), Look::default());
            (plate, icon, text)
        });
        let place = widget().left().bottom().untouchable();
        let place = place.with_margin(margins(12.0, 0.0, 0.0, 12.0));
        let root = b.column(place, TIGHT, rows.map(|(plate, ..)| plate.to_base()));
        Self { root, rows }
    }

    pub fn show(&self, ui: &UserInterface, now: Moment) {
        // Beside an open window there is room for the newest only.
        let room = if now.router.window.is_some() {
            1
        } else {
            TOASTS
        };
        let notices = &now.news.notices;
        let mut notices = notices.iter().skip(notices.len().saturating_sub(room));
        for &(plate, icon, text) in &self.rows {
            let notice = notices.next();
            ui.show(plate, notice.is_some());
            let Some((notice, left)) = notice else {
                continue;
            };
            let opacity = (*left as f32 / FADE as f32).min(1.0);
            ui.show_look(plate, Look::frame(now.skin.plate.clone()).faded(opacity));
            ui.show(icon, notice.item.is_some());
            if let Some(item) = &notice.item {
                ui.show_look(
                    icon,
                    Look::picture(now.icons.icon(now.game.data(), item)).faded(opacity),
                );
            }
            ui.show_line(text, &notice.text, ink(notice.tone, opacity));
        }
    }
}
