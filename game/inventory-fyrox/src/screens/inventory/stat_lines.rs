//! The inventory's line for each stat, however many the data has.

use fyrox::graph::SceneGraph;
use fyrox_ui::widget::WidgetMessage;

use super::super::prelude::*;

#[derive(Default)]
pub struct StatLines {
    /// The layout's own line, which stays hidden.
    pattern: Handle<UiNode>,
    lines: Vec<Handle<UiNode>>,
}

const LABELS: [&str; 2] = ["stat_name", "stat_value"];

impl StatLines {
    pub fn find(parts: &mut Parts) -> Self {
        let (pattern, _) =
            parts.within("stat", |parts| LABELS.map(|name| parts.find::<Label>(name)));
        Self {
            pattern,
            lines: Vec::new(),
        }
    }

    /// Makes so many lines.
    pub fn follow(&mut self, count: usize, ui: &mut UserInterface) {
        ui.show_visible(self.pattern, false);
        self.lines
            .drain(count.min(self.lines.len())..)
            .for_each(|line| ui.remove_node(line));
        while self.lines.len() < count {
            let line = ui.copy_node(self.pattern);
            ui.link_nodes(line, ui.node(self.pattern).parent(), false);
            ui.show_visible(line, true);
            self.lines.push(line);
        }
    }

    pub fn show(&self, ui: &UserInterface, host: &dyn Host) {
        for (stat, &line) in host.data().stats.iter().zip(&self.lines) {
            let [name, value] = LABELS.map(|name| {
                ui.find_by_name(line, name)
                    .map_or(Handle::NONE, |(label, _)| label.transmute())
            });
            let (total, bonus) = host.stat_total(stat);
            ui.show_text(name, &stat.name);
            ui.show_inked(
                value,
                total.to_string(),
                if bonus > 0 { Ink::Good } else { Ink::Plain },
            );
        }
    }

    /// Lowers the lines if the pane round their panel has no room for them all. Their text then shrinks.
    pub fn fit(&self, ui: &UserInterface) {
        let pattern = ui.node(self.pattern);
        let panel = ui.node(pattern.parent());
        let room = ui.node(panel.parent()).actual_local_size().y - panel.margin().axes_margin().y;
        let height = pattern
            .height()
            .min((room / self.lines.len() as f32).floor());
        for &line in self
            .lines
            .iter()
            .filter(|&&it| room > 0.0 && pattern.height() > 0.0 && ui.node(it).height() != height)
        {
            ui.send(line, WidgetMessage::Height(height));
        }
    }
}
