//! The command line, and the screens that it opens.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, FromArgMatches, Subcommand};
use stage::{Context, Setup};
use store::Home;
use store::settings::Settings;

use crate::launcher::Launcher;
use crate::{GameCommand, Games, Options, Screens, desktop, lab, replay, settings};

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

pub struct Program {
    pub(crate) games: Games,
    pub(crate) command: Command,
    pub(crate) options: Options,
}

pub(crate) enum Command {
    Launcher,
    Game(Box<dyn GameCommand>),
    Tool(Tool),
}

#[derive(Subcommand)]
pub(crate) enum Tool {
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

pub(crate) fn command_line(games: Games) -> clap::Command {
    let games = games
        .iter()
        .map(|game| (game.command.declare)(clap::Command::new(game.name)).about(game.about));
    Options::augment_args(Tool::augment_subcommands(
        clap::Command::new("wallop").subcommands(games),
    ))
    .version(env!("CARGO_PKG_VERSION"))
    .about("Games in which every turn is played back with feel")
    .after_help(EXAMPLES)
}

/// Clap itself misses a conflict with an option that comes before the command's name.
fn refuse_conflicts(outer: &clap::Command, matches: &ArgMatches) -> Result<(), clap::Error> {
    let inner = |(name, own)| Some((outer.find_subcommand(name)?, own));
    let Some((command, own)) = matches.subcommand().and_then(inner) else {
        return Ok(());
    };
    let is_given =
        |it: &&Arg| own.value_source(it.get_id().as_str()) == Some(ValueSource::CommandLine);
    for argument in command.get_arguments().filter(is_given) {
        let conflicts = command.get_arg_conflicts_with(argument);
        if let Some(other) = conflicts.into_iter().find(is_given) {
            let fault = format!("the argument '{other}' cannot be used with '{argument}'");
            return Err(command.clone().error(ErrorKind::ArgumentConflict, fault));
        }
    }
    refuse_conflicts(command, own)
}

impl Program {
    /// The first argument is the program's own name.
    pub fn parse(
        games: Games,
        arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    ) -> Result<Program, clap::Error> {
        let mut line = command_line(games);
        let matches = line.try_get_matches_from_mut(arguments)?;
        refuse_conflicts(&line, &matches)?;
        let command = match matches.subcommand() {
            None => Command::Launcher,
            Some((name, own)) => match games.iter().find(|game| game.name == name) {
                Some(game) => Command::Game((game.command.parse)(own)?),
                None => Command::Tool(Tool::from_arg_matches(&matches)?),
            },
        };
        let options = Options::from_arg_matches(&matches)?;
        Ok(Program {
            games,
            command,
            options,
        })
    }

    /// `defaults` are for what the player's settings leave unsaid.
    pub fn setup(&self, home: Home, defaults: Settings, entropy: u64) -> anyhow::Result<Setup> {
        let controls: Vec<_> = self.games.iter().map(|game| game.brand.controls).collect();
        Ok(Setup {
            feel: self.options.feel.load()?,
            settings: settings::load(defaults, &home, &controls),
            home,
            controls,
            entropy,
            report: platform::report,
            ..Setup::default()
        })
    }

    pub fn screens(&self, context: &Context) -> anyhow::Result<Screens> {
        let Options { seed, .. } = self.options;
        let above = match &self.command {
            Command::Game(game) => game.screens(seed, context)?,
            Command::Tool(Tool::Lab(arguments)) => {
                lab::screens(arguments, self.options.feel.file(), context)?
            }
            Command::Tool(Tool::Replay(arguments)) => {
                let replay = arguments.open(self.games)?;
                return Ok(vec![replay.screen(
                    arguments,
                    self.options.is_export(),
                    context,
                )?]);
            }
            Command::Launcher
            | Command::Tool(
                Tool::Settings
                | Tool::Export { .. }
                | Tool::Import { .. }
                | Tool::Completions { .. }
                | Tool::Desktop(_),
            ) => Vec::new(),
        };
        let mut screens: Screens = vec![Box::new(Launcher::new(self.games, seed))];
        screens.extend(above);
        Ok(screens)
    }
}
