//! The command line. It is a contract: add to it, and change none of it.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

/// A mining game in a world of falling grains. With no command, plays it.
#[derive(Parser)]
#[command(name = "overburden", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
pub enum Command {
    /// Checks all data, scenes, layouts and words, and reports every problem
    Check {
        /// Prints the loaded data in a normal form
        #[arg(long)]
        json: bool,
    },
    /// Prints prices, sources, odds of being in stock, and each recipe's margin
    Balance,
    /// Plays a script of input, as fast as the game can tick
    Replay {
        /// The script, or - for standard input
        file: PathBuf,
        /// Shows it in a window, which screenshots need
        #[arg(long)]
        window: bool,
    },
    /// Measures the simulation
    Bench {
        /// Prints JSON in place of a table
        #[arg(long)]
        json: bool,
        /// Measures the frame rate instead
        #[arg(long)]
        window: bool,
    },
    /// Prints where the data, saves, settings and log are
    Paths,
}

#[derive(Args)]
pub struct Options {
    /// The data folder [default: data/ here or beside the program, or else the user's own copy]
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// The seed of a new game [default: random in play, 1 otherwise]
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Loads this save if it exists, and saves there
    #[arg(long, global = true, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// The language, such as en or de [default: the setting, or else the system's; en in a replay]
    #[arg(long, global = true, value_name = "CODE")]
    pub language: Option<String>,
    /// Plays this scene in place of scene.rgs, and leaves the player's own save alone
    #[arg(long, global = true, value_name = "FILE")]
    pub override_scene: Option<PathBuf>,
}
