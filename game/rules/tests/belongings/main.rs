//! What the player owns, through the public interface: hotbar, bag, gear, trade and reloads.

mod bag;
mod collecting;
mod conservation;
mod gear;
mod hotbar;
mod player;
mod reloading;
mod trading;
