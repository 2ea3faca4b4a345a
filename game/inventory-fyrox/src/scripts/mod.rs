//! The scripts that give a scene's nodes their items. Distances are in the scene's units.

mod carrier;
mod chest;
mod merchant;
mod pickup;

pub(crate) use carrier::Belongings;
pub use carrier::Carrier;
pub use chest::Chest;
pub use merchant::Merchant;
pub use pickup::Pickup;

/// Logs an id in a script's field that the files lack, with a guess at what was meant.
fn warn_of_unknown<'a>(field: &str, id: &str, known: impl IntoIterator<Item = &'a str>) {
    let guess = overburden_loader::did_you_mean(id, known).map(|it| format!(" ({it})"));
    fyrox::core::log::Log::warn(format!(
        "{field} `{id}`, which is not there{}",
        guess.unwrap_or_default()
    ));
}
