//! The `wallop` program: the launcher, and a file of commands for each game.

mod amulet;
mod feel;
mod lab;
mod launcher;
mod options;

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use platform::{capture, window};
use stage::{Stack, Viewport};
use wallop::Time;

use launcher::Launcher;
use options::Options;

const EXAMPLES: &str = "\
Examples:
  wallop                                    Open the launcher
  wallop amulet --seed 23 --class rogue     Play one particular dungeon
  wallop amulet --seed 23 --class rogue --keys \"o o\" --capture picture.png";

/// Games in which every turn is played back with feel.
#[derive(Parser)]
#[command(name = "wallop", version, after_help = EXAMPLES)]
struct Program {
    #[command(subcommand)]
    game: Option<Game>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Game {
    /// A roguelike: fetch the Amulet from the ninth floor
    Amulet(amulet::Arguments),
    /// Play, scrub and tune the library's effects
    Lab(lab::Arguments),
}

fn main() -> ExitCode {
    match run(Program::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(Program { game, options }: Program) -> anyhow::Result<()> {
    let (width, height) = options.size.unwrap_or(window::DEFAULT_SIZE);
    let mut stack = Stack::new(options.setup()?, Viewport::window(width, height, 1.0));
    let seed = options.seed;
    stack.open(Time::ZERO, |_| {
        vec![Box::new(Launcher::new(vec![
            amulet::entry(seed),
            lab::entry(),
        ]))]
    });
    stack.open(Time::ZERO, |context| match &game {
        Some(Game::Amulet(arguments)) => amulet::screens(arguments, seed, context),
        Some(Game::Lab(arguments)) => lab::screens(arguments, context),
        None => Vec::new(),
    });

    if !options.is_headless() {
        let title = "Wallop".to_owned();
        let window = window::Options {
            title,
            size: options.size,
            renderer: options.renderer,
        };
        return Ok(window::run(stack, window, |remote| {
            options.feel.keep_loaded(&remote)
        })?);
    }
    let text = capture::run(stack, &options.keys.unwrap_or_default(), &options.capture)?;
    if options.capture.is_empty() {
        // A reader that has closed the pipe has all that it wants.
        let _ = std::io::stdout().write_all(text.as_bytes());
    }
    Ok(())
}
