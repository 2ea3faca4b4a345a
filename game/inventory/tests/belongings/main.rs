//! What the player owns, through the public interface: data, hotbar, bag, gear, trade and reloads.

mod bag;
mod collecting;
mod conservation;
mod gear;
mod hotbar;
mod own_fields;
mod plain_ron;
mod player;
mod reloading;
mod trading;
