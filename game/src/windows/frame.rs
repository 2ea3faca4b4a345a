//! What every window has: a frame, a title, an X, and a last line for keys and refusals.

use fyrox::core::pool::Handle;
use fyrox_ui::{UiNode, UserInterface, widget::WidgetMessage};

use super::Moment;
use crate::{
    input::Target,
    widgets::{
        Builder, Button, Label, Look, Placing, Show, margins, sized,
        theme::{self, GAP, TIGHT, WIDE},
        widget,
    },
};

/// Windows are centred in what the hotbar leaves.
const HOTBAR_ROOM: f32 = 90.0;
/// A longer title is cut short.
const TITLE_ROOM: f32 = 640.0;

pub struct Frame {
    pub root: Handle<UiNode>,
    pub title: Handle<Label>,
    pub close: Button,
    footer: Handle<Label>,
}

impl Frame {
    /// `corner` goes beside the X.
    pub fn build(
        b: &mut Builder,
        text: &str,
        corner: Handle<UiNode>,
        body: Handle<UiNode>,
    ) -> Self {
        let title = widget()
            .middle()
            .with_max_size([TITLE_ROOM, f32::INFINITY].into());
        let title = b.label(title, theme::TITLE, text);
        let close = Button::close(b);
        let head = [title.to_base(), corner, close.root];
        let head = b.spread(widget().with_height(30.0), WIDE, 0, head);
        let footer = b.label(widget(), theme::SMALL.centred(), "");
        let column = widget().with_margin(margins(20.0, 16.0, 20.0, 16.0));
        let column = b.column(column, 6.0, [head, body, footer.to_base()]);
        // A row offers endless width, so the window is as wide as its body and no wider.
        let column = b.row(widget(), 0.0, [column]);
        let place = widget().centre().middle().hidden();
        let place = place.with_margin(margins(0.0, 0.0, 0.0, HOTBAR_ROOM));
        let place = place.with_user_data_value(Target::Panel);
        let root = b.panel(place, Look::frame(b.skin.window.clone()), [column]);
        Self {
            root,
            title,
            close,
            footer,
        }
    }

    /// Returns `open`.
    pub fn show(&self, ui: &UserInterface, now: Moment, open: bool) -> bool {
        ui.show(self.root, open);
        // The toolkit's hit test would go through every widget of a hidden window.
        if ui[self.root].is_hit_test_visible() != open {
            ui.send(self.root, WidgetMessage::HitTestVisibility(open));
        }
        if open {
            self.close.follow(ui, now.skin, &now.router.hover, true);
        }
        open
    }

    /// Shows `keys`, unless something has just been refused.
    pub fn show_footer(&self, ui: &UserInterface, now: Moment, keys: &str) {
        match now.news.refusal() {
            Some(why) => ui.show_line(self.footer, why, theme::BAD),
            None => ui.show_line(self.footer, keys, theme::MUTED),
        }
    }
}

/// A heading over its contents. `tools` go at the heading's right end.
pub fn section(
    b: &mut Builder,
    heading: &str,
    tools: impl IntoIterator<Item = Handle<UiNode>>,
    contents: Handle<UiNode>,
) -> Handle<UiNode> {
    let heading = b.caption(widget().left().middle(), theme::HEADING, heading);
    let tools = b.row(widget().right().middle(), TIGHT, tools);
    let head = b.layers(widget().with_height(22.0), [heading, tools]);
    b.column(widget(), TIGHT, [head, contents])
}

/// The player's gold.
pub struct Purse {
    pub root: Handle<UiNode>,
    amount: Handle<Label>,
}

impl Purse {
    pub fn build(b: &mut Builder) -> Self {
        let coin = b.art(
            sized(18.0, 18.0).middle(),
            Look::picture(b.skin.coin.clone()),
        );
        let amount = b.label(
            widget().middle(),
            theme::STRONG.sized(17.0).inked(theme::GOLD),
            "",
        );
        let root = b.row(widget().middle(), GAP, [coin.to_base(), amount.to_base()]);
        Self { root, amount }
    }

    pub fn show(&self, ui: &UserInterface, now: Moment) {
        ui.show_text(self.amount, &format!("{}g", now.game.inventory().gold()));
    }
}
