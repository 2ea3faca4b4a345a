//! The command line. It is a contract: add to it, and change none of it.

use std::path::PathBuf;

use clap::{
    Args, CommandFactory, FromArgMatches, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use overburden_loader::schema::Kind;

/// A mining game in a world of falling grains. With no command, plays it.
#[derive(Parser)]
#[command(name = "overburden", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

impl Arguments {
    /// A global option keeps only the values that follow the command. So the options for mods are
    /// given to each command, and those before and after it are added together.
    pub fn read() -> Self {
        let matches = Self::command()
            .mut_subcommands(ModOptions::augment_args)
            .get_matches();
        let mut arguments = Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        if let Some(Ok(after)) = matches
            .subcommand()
            .map(|(_, own)| ModOptions::from_arg_matches(own))
        {
            arguments.options.mods.with_mod.extend(after.with_mod);
            arguments.options.mods.without_mod.extend(after.without_mod);
        }
        arguments
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Checks all data, scenes, layouts and words, and reports every problem
    Check {
        /// Prints the loaded data in a normal form
        #[arg(long)]
        json: bool,
        /// Checks this mod with only those that it comes after, and leaves out the warnings about the rest
        #[arg(long = "mod", value_name = "NAME")]
        only_mod: Option<String>,
    },
    /// Checks a mod, and writes it as one zip file
    Pack {
        /// The name of its folder in mods/
        #[arg(value_name = "MOD")]
        id: String,
        /// The zip to write
        file: PathBuf,
    },
    /// Prints prices, sources, odds of being in stock, and each recipe's margin
    Balance,
    /// Prints one kind of data as CSV, for a spreadsheet
    Export {
        /// The name of its file, without .ron
        #[arg(value_parser = file_kind())]
        kind: &'static Kind,
        /// Writes this file instead, in the form that Excel opens with a double click
        #[arg(long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Writes the cells that were edited in a sheet into the RON files, and lists them
    Import {
        /// The name of its file, without .ron
        #[arg(value_parser = file_kind())]
        kind: &'static Kind,
        /// The CSV file, or - for standard input
        file: PathBuf,
        /// Writes the changes as patches of the mod in this folder of mods/, and no other file
        #[arg(long, value_name = "MOD")]
        into: Option<String>,
        /// Checks and lists the changes, but writes nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// Serves a text editor on standard input and output, for --data or else each file's own data folder
    Lsp {
        /// Changes nothing: many editors add it
        #[arg(long)]
        stdio: bool,
    },
    /// Draws the world of --campaign, or of --world and --seed, as a PNG with one pixel a cell
    Map {
        /// The file to write
        file: PathBuf,
        /// Generates this recipe of worlds.ron, at its own size
        #[arg(long, value_name = "ID")]
        world: Option<String>,
    },
    /// Plays a script of input, as fast as the game can tick
    Replay {
        /// The script, or - for standard input
        file: PathBuf,
        /// Shows it in a window, which screenshots need
        #[arg(long)]
        window: bool,
        /// From standard input, looks for changed data only before a wait, which is several times as fast
        #[arg(long)]
        reload_on_wait: bool,
    },
    /// Measures the simulation, and whole ticks of a large factory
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
    /// Checks the data, and makes a folder with the program, the data and the manual
    Package {
        /// It is made if need be, and nothing else in it is touched
        folder: PathBuf,
        /// Makes a web page, from the build for browsers that scripts/web has left in this folder
        #[arg(long, value_name = "BUILD")]
        web: Option<PathBuf>,
    },
    /// Shows a failure in a dialog. The game runs this itself, so that it need not wait for the answer
    #[command(hide = true)]
    Alert { message: String },
}

#[derive(Args)]
pub struct Options {
    /// The data folder [default: data/ here or beside the program, or else the user's own copy]
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// Plays this campaign at once, with no title screen [default: that of --save, or else first]
    #[arg(
        long,
        global = true,
        value_name = "ID",
        conflicts_with = "override_scene"
    )]
    pub campaign: Option<String>,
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
    /// In play, writes the milliseconds from each new picture to the next to standard error
    #[arg(long)]
    pub frame_times: bool,
    #[command(flatten)]
    pub mods: ModOptions,
}

#[derive(Args)]
pub struct ModOptions {
    /// Switches on the mod of this name in mods/; may be repeated
    #[arg(long, value_name = "NAME")]
    pub with_mod: Vec<String>,
    /// Leaves that mod out; may be repeated
    #[arg(long, value_name = "NAME")]
    pub without_mod: Vec<String>,
}

impl ModOptions {
    /// Each mod that is named, and whether it is on. The last word on a mod counts.
    pub fn choices(&self) -> Vec<(String, bool)> {
        let on = self.with_mod.iter().map(|id| (id.clone(), true));
        let off = self.without_mod.iter().map(|id| (id.clone(), false));
        on.chain(off).collect()
    }
}

fn file_kind() -> impl TypedValueParser<Value = &'static Kind> {
    let kinds = overburden_data::kinds();
    PossibleValuesParser::new(kinds.iter().map(|it| it.stem)).try_map(move |stem| {
        kinds
            .iter()
            .find(|it| it.stem == stem)
            .ok_or("it is no kind of data")
    })
}
