//! The tabs that narrow a long list to one of its groups. The first tab shows all.

use fyrox::resource::texture::TextureResource;
use overburden_inventory::Direction;

use super::prelude::*;
use crate::{
    theme::Skin,
    widgets::{Highlight, Tab, TabsContents},
};

/// The list of a [`Target::Row`] that stands for a group.
const LIST: &str = "group";

/// One group of a list.
pub struct Group {
    /// What its target is known by.
    pub key: String,
    /// What the player calls it.
    pub name: String,
    /// Its tab's picture.
    pub icon: TextureResource,
}

/// If a target is a tab, the key of its group, which is `None` for the tab that shows all.
pub fn group_at(target: &Target) -> Option<Option<String>> {
    target
        .key_in::<String>(LIST)
        .map(|key| Some(key).filter(|it| !it.is_empty()))
}

/// The group to one side of another, round the ends.
pub fn beside<T: Clone + PartialEq>(
    groups: &[T],
    chosen: Option<&T>,
    direction: Direction,
) -> Option<T> {
    let place = groups.iter().position(|it| Some(it) == chosen);
    let next = match direction {
        Direction::Next => Some(place.map_or(0, |it| it + 1)),
        Direction::Previous => place.unwrap_or(groups.len()).checked_sub(1),
    };
    groups.get(next?).cloned()
}

/// The caption names the group that is pointed at, or else the chosen one.
pub fn tabs(
    groups: impl Iterator<Item = Group>,
    chosen: Option<&str>,
    host: &dyn Host,
) -> TabsContents {
    let all = Group {
        key: String::new(),
        name: host.messages().get("group-all"),
        icon: Skin::COIN.texture(),
    };
    let (mut contents, mut is_pointed_at) = (TabsContents::default(), false);
    for Group { key, name, icon } in [all].into_iter().chain(groups) {
        let target = Target::row(LIST, &key);
        let (is_chosen, is_hovered) = (
            key == chosen.unwrap_or_default(),
            host.interaction().hover == target,
        );
        is_pointed_at |= is_hovered;
        if is_hovered || is_chosen && !is_pointed_at {
            contents.caption = (name, Ink::Plain);
        }
        let highlight = match (is_chosen, is_hovered) {
            (true, _) => Highlight::Selected,
            (_, true) => Highlight::Hovered,
            _ => Highlight::None,
        };
        contents.tabs.push(Tab {
            target,
            icon,
            highlight,
        });
    }
    contents
}
