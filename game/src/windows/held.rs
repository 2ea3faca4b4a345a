//! The icon of what is held, at the pointer or the keyboard's focus.

use fyrox::core::{algebra::Vector2, pool::Handle};
use fyrox_ui::{UiNode, UserInterface};

use super::{Moment, describe};
use crate::{
    input::{Grip, Target, item_at},
    widgets::{Art, Builder, Label, Look, Placing, Show, Tags, margins, sized, theme, widget},
};

const SIDE: f32 = 48.0;

pub struct Held {
    pub root: Handle<UiNode>,
    icon: Handle<Art>,
    count: Handle<Label>,
    warning: Handle<Label>,
}

impl Held {
    pub fn build(b: &mut Builder) -> Self {
        let count = b.label(widget().right().bottom(), theme::BADGE.sized(15.0), "");
        let icon = b.art(
            sized(SIDE, SIDE).left().top().with_child(count),
            Look::default(),
        );
        let warning = widget()
            .left()
            .with_margin(margins(SIDE + 4.0, 16.0, 0.0, 0.0));
        let warning = b.label(warning, theme::BADGE, "");
        let place = widget().left().top().untouchable().hidden();
        let root = b.layers(place, [icon.to_base(), warning.to_base()]);
        Self {
            root,
            icon,
            count,
            warning,
        }
    }

    pub fn show(&self, ui: &UserInterface, now: Moment) {
        let router = now.router;
        let hold = router.hold.as_ref().filter(|hold| hold.is_lifted());
        let held = hold.and_then(|hold| Some((hold, item_at(&hold.source, now.game)?)));
        ui.show(self.root, held.is_some());
        let Some((hold, stack)) = held else { return };

        let by_keys = hold.grip == Grip::Keys && router.by_keys;
        let focus = by_keys.then(|| ui.bounds_of(&router.focus)).flatten();
        let at = focus.map(|focus| focus.right_top_corner().lerp(&focus.center(), 0.4));
        let at = at.or(router.pointer).unwrap_or_default();
        ui.show_shifted(self.root, at / now.scale() - Vector2::repeat(SIDE / 2.0));

        let icon = Look::picture(describe::contents(now, &stack).icon);
        ui.show_look(self.icon, icon.faded(now.game.data().tuning.held_opacity));
        let count = Some(hold.share_of(stack.count)).filter(|&count| count > 1);
        let count = count.map(|count| count.to_string()).unwrap_or_default();
        ui.show_line(self.count, &count, theme::CREAM);
        let drops = !by_keys && router.held_slot().is_some() && router.hover == Target::World;
        let warning = match (drops, stack.locked) {
            (false, _) => "",
            (true, false) => "Drop",
            (true, true) => "Locked",
        };
        ui.show_line(self.warning, warning, theme::GOLD);
    }
}
