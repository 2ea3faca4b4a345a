//! A panel of rows that rebuilds only those that changed, so that a field being typed in keeps the
//! focus and a long form stays quick.

use fyrox::{
    core::pool::Handle,
    gui::{BuildContext, UiNode, UserInterface, widget::WidgetMessage},
};

pub struct Rows<T> {
    pub panel: Handle<UiNode>,
    shown: Vec<(T, Handle<UiNode>)>,
}

impl<T: PartialEq> Rows<T> {
    pub fn new(panel: Handle<UiNode>) -> Self {
        Self {
            panel,
            shown: Vec::new(),
        }
    }

    pub fn shown(&self) -> &[(T, Handle<UiNode>)] {
        &self.shown
    }

    /// Has every row built anew at the next `show`.
    pub fn invalidate(&mut self) {
        self.shown.clear();
    }

    pub fn show(
        &mut self,
        ui: &mut UserInterface,
        rows: Vec<T>,
        mut build: impl FnMut(&mut BuildContext, &T) -> Handle<UiNode>,
    ) {
        if self.shown.iter().map(|(row, _)| row).eq(&rows) {
            return;
        }
        let mut old = std::mem::take(&mut self.shown).into_iter();
        for row in rows {
            let same = old.next().filter(|(shown, _)| *shown == row);
            let widget =
                same.map_or_else(|| build(&mut ui.build_ctx(), &row), |(_, widget)| widget);
            self.shown.push((row, widget));
        }
        let widgets = self.shown.iter().map(|&(_, widget)| widget).collect();
        ui.send(self.panel, WidgetMessage::ReplaceChildren(widgets));
    }
}
