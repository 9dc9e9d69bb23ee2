//! The command line, and the screens that it opens.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use stage::{Context, Controls, Screen};

use crate::launcher::Launcher;
use crate::options::Options;
use crate::{amulet, coven, desktop, lab, marble, replay, slip};

pub const CONTROLS: [Controls; 4] = [
    amulet_ui::CONTROLS,
    slip_ui::CONTROLS,
    coven_ui::CONTROLS,
    marble_ui::CONTROLS,
];

const EXAMPLES: &str = "\
Examples:
  wallop                                    Open the launcher
  wallop amulet --seed 23 --class rogue     Play one particular dungeon
  wallop amulet --renderer terminal         Play in this terminal
  wallop amulet --watch                     Watch the bot play
  wallop amulet bot --runs 1000 --json      Let it play many runs, and report on them
  wallop coven --seed 7                     Begin one particular campaign
  wallop marble levels/                     Roll through a folder of levels
  wallop slip edit mine.txt                 Make puzzles
  wallop slip solve mine.txt                Print their shortest solutions
  wallop amulet --seed 23 --class rogue --keys \"o o\" --capture picture.png";

/// Games in which every turn is played back with feel.
#[derive(Parser)]
#[command(name = "wallop", version, after_help = EXAMPLES)]
pub struct Program {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
pub enum Command {
    /// A roguelike: fetch the Amulet from the ninth floor
    Amulet(amulet::Arguments),
    /// A sliding puzzle, with a solver and an editor
    Slip(slip::Arguments),
    /// Tactics: three wizards against the ghosts
    Coven(coven::Arguments),
    /// Real time: roll a ball over a well
    Marble(marble::Arguments),
    /// Play, scrub and tune the library's effects
    Lab(lab::Arguments),
    /// Watch, export or verify a recorded run
    Replay(replay::Arguments),
    /// Print where the settings file is, and the settings in force
    Settings,
    /// Put all your saves, replays, progress, levels and settings in a new zip file
    Export { file: PathBuf },
    /// Add the files of an export, from here or from a browser, to your own
    Import { file: PathBuf },
    /// Print a shell's completions for this program
    Completions { shell: clap_complete::Shell },
    /// Add this program to the menu of a Linux desktop
    Desktop(desktop::Arguments),
}

pub fn screens(
    command: Option<&Command>,
    options: &Options,
    context: &Context,
) -> anyhow::Result<Vec<Box<dyn Screen>>> {
    let above = match command {
        Some(Command::Replay(arguments)) => {
            return Ok(vec![arguments.open()?.screen(
                arguments,
                options.is_export(),
                context,
            )?]);
        }
        Some(Command::Amulet(arguments)) => arguments.screens(options.seed, context)?,
        Some(Command::Slip(arguments)) => arguments.screens(options.seed, context)?,
        Some(Command::Coven(arguments)) => arguments.screens(options.seed, context)?,
        Some(Command::Marble(arguments)) => arguments.screens(options.seed.is_some(), context)?,
        Some(Command::Lab(arguments)) => lab::screens(arguments, context),
        Some(
            Command::Settings
            | Command::Export { .. }
            | Command::Import { .. }
            | Command::Completions { .. }
            | Command::Desktop(_),
        )
        | None => Vec::new(),
    };
    let launcher: Box<dyn Screen> = Box::new(Launcher::new(vec![
        amulet::entry(options.seed),
        slip::entry(options.seed),
        coven::entry(options.seed),
        marble::entry(),
    ]));
    Ok(std::iter::once(launcher).chain(above).collect())
}
