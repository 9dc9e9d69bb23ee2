//! The program as a command.

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

use platform::mixer::Request;
use platform::speakers::Speakers;
use platform::{capture, host};
use stage::{Script, Setup, Stack, Viewport};
use store::Home;
use store::settings::Settings;
use wallop::Time;

use crate::program::{Command, Tool, command_line};
use crate::{Games, Program, lab, print, settings, sounds, transfer};

pub fn start(games: Games) -> ExitCode {
    let program = Program::parse(games, std::env::args_os()).unwrap_or_else(|error| error.exit());
    match run(&program) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            if let Some(bad_arguments) = error.downcast_ref::<clap::Error>() {
                bad_arguments.exit();
            }
            platform::report(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// Says whether the job was done.
fn run(program: &Program) -> anyhow::Result<bool> {
    let Program {
        games,
        command,
        options,
    } = program;
    let report = match command {
        Command::Game(game) => match game.run_job(options)? {
            Some(is_done) => return Ok(is_done),
            None => None,
        },
        Command::Tool(Tool::Desktop(arguments)) => Some(arguments.work()?),
        Command::Tool(Tool::Export { file }) => {
            Some(transfer::commands::export(games, file, options.json)?)
        }
        Command::Tool(Tool::Import { file }) => {
            Some(transfer::commands::import(games, file, options.json)?)
        }
        Command::Tool(Tool::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut command_line(games), "wallop", &mut script);
            Some(String::from_utf8(script)?)
        }
        Command::Launcher | Command::Tool(Tool::Lab(_) | Tool::Replay(_) | Tool::Settings) => None,
    };
    if let Some(report) = report {
        print(&report);
        return Ok(true);
    }
    // With no window, the same command always gives the same result.
    let entropy = if options.is_headless() {
        0
    } else {
        RandomState::new().hash_one(0)
    };
    let setup = program.setup(
        settings::home(options.is_headless()),
        Settings::default(),
        entropy,
    )?;
    match command {
        Command::Tool(Tool::Settings) => {
            setup
                .home
                .warnings
                .take()
                .iter()
                .for_each(|mistake| platform::report(mistake));
            print(&settings::listing(&setup, options.json));
        }
        Command::Tool(Tool::Replay(arguments)) if arguments.verify => {
            let (verdict, is_same) = arguments.verdict(games, options.json)?;
            print(&verdict);
            return Ok(is_same);
        }
        _ => show(program, setup)?,
    }
    Ok(true)
}

fn show(program: &Program, setup: Setup) -> anyhow::Result<()> {
    let Program {
        games,
        command,
        options,
    } = program;
    let (scale, home) = (options.scale.unwrap_or(1.0), setup.home.clone());
    let usual = <[u32; 2]>::from(platform::DEFAULT_SIZE).map(|side| (side as f32 * scale) as u32);
    let (width, height) = options.size.unwrap_or(usual.into());
    let mut stack = Stack::new(setup, Viewport::window(width, height, scale));
    if options.touch {
        stack.assume_touch(true);
    }
    stack.try_open(Time::ZERO, |context| program.screens(context))?;

    if !options.is_headless() {
        let shown = platform::Options {
            title: "Wallop".to_owned(),
            size: options.size,
            scale: options.scale,
            renderer: options.renderer,
            speakers: speakers(games, &home),
        };
        return Ok(host::run(stack, shown, |remote| {
            let files = match command {
                Command::Game(game) => Vec::from_iter(game.reload_on_save(&remote)),
                Command::Tool(Tool::Lab(arguments)) => lab::reload_on_save(arguments, &remote),
                Command::Launcher | Command::Tool(_) => Vec::new(),
            };
            (options.feel.reload_on_save(&remote), files)
        })?);
    }
    let is_clip = matches!(command, Command::Tool(Tool::Replay(_))) && options.is_export();
    let script = if is_clip {
        Script::to_the_end()
    } else {
        options.keys.clone().unwrap_or_default()
    };
    let text = capture::run(stack, &script, &options.capture, || {
        sounds::load(games, &home)
    })?;
    if options.capture.is_empty() {
        print(&text);
    }
    Ok(())
}

/// Something to play sounds on. They are loaded meanwhile, so the first frame waits for nothing.
fn speakers(games: Games, home: &Home) -> Box<dyn Fn(Vec<Request>)> {
    let home = home.clone();
    let speakers = Speakers::new(move || sounds::load(games, &home));
    Box::new(move |requests| requests.into_iter().for_each(|it| speakers.play(it)))
}
