//! The `wallop` program: the launcher, and a file of commands for each game.

mod amulet;
mod bot;
mod coven;
mod feel;
mod files;
mod lab;
mod launcher;
mod marble;
mod options;
mod replay;
mod settings;
mod slip;
mod sounds;

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use platform::{capture, window};
use stage::{Context, Screen, Script, Setup, Stack, Viewport};
use wallop::Time;

use launcher::Launcher;
use options::Options;

const EXAMPLES: &str = "\
Examples:
  wallop                                    Open the launcher
  wallop amulet --seed 23 --class rogue     Play one particular dungeon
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
struct Program {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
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
}

fn main() -> ExitCode {
    match run(Program::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            if let Some(bad_arguments) = error.downcast_ref::<clap::Error>() {
                bad_arguments.exit();
            }
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}

/// A reader that has closed the pipe has all that it wants.
fn print(text: &str) {
    let _ = std::io::stdout().write_all(text.as_bytes());
}

/// Says whether the job was done.
fn run(Program { command, options }: Program) -> anyhow::Result<bool> {
    let report = match &command {
        Some(Command::Amulet(arguments)) => arguments.work(&options)?,
        Some(Command::Coven(arguments)) => arguments.work(&options)?,
        Some(Command::Marble(arguments)) => arguments.work(&options)?,
        _ => None,
    };
    if let Some(report) = report {
        print(&report);
        return Ok(true);
    }
    if let Some(Command::Slip(arguments)) = &command
        && let Some(is_done) = arguments.work(&options)?
    {
        return Ok(is_done);
    }
    let setup = options.setup(&[
        amulet_ui::CONTROLS,
        slip_ui::CONTROLS,
        coven_ui::CONTROLS,
        marble_ui::CONTROLS,
    ])?;
    match &command {
        Some(Command::Settings) => {
            setup
                .home
                .take_complaints()
                .iter()
                .for_each(|mistake| eprintln!("{mistake}"));
            print(&settings::listing(&setup, options.json));
        }
        Some(Command::Replay(arguments)) if arguments.verify => {
            let (verdict, is_same) = arguments.verdict(options.json)?;
            print(&verdict);
            return Ok(is_same);
        }
        _ => show(command.as_ref(), &options, setup)?,
    }
    Ok(true)
}

fn screens(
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
        Some(Command::Settings) | None => Vec::new(),
    };
    let launcher: Box<dyn Screen> = Box::new(Launcher::new(vec![
        amulet::entry(options.seed),
        slip::entry(options.seed),
        coven::entry(options.seed),
        marble::entry(),
    ]));
    Ok(std::iter::once(launcher).chain(above).collect())
}

fn show(command: Option<&Command>, options: &Options, setup: Setup) -> anyhow::Result<()> {
    let ((width, height), home) = (
        options.size.unwrap_or(window::DEFAULT_SIZE),
        setup.home.clone(),
    );
    let mut stack = Stack::new(setup, Viewport::window(width, height, 1.0));
    stack.try_open(Time::ZERO, |context| screens(command, options, context))?;

    if !options.is_headless() {
        let window = window::Options {
            title: "Wallop".to_owned(),
            size: options.size,
            renderer: options.renderer,
            speakers: sounds::speakers(&home),
        };
        return Ok(window::run(stack, window, |remote| {
            let levels = match command {
                Some(Command::Marble(arguments)) => arguments.keep_loaded(&remote),
                _ => None,
            };
            (options.feel.keep_loaded(&remote), levels)
        })?);
    }
    let is_clip = matches!(command, Some(Command::Replay(_))) && options.is_export();
    let script = if is_clip {
        Script::to_the_end()
    } else {
        options.keys.clone().unwrap_or_default()
    };
    let text = capture::run(stack, &script, &options.capture, || sounds::load(&home))?;
    if options.capture.is_empty() {
        print(&text);
    }
    Ok(())
}
