//! The program as a command.

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;
use std::sync::{Arc, OnceLock};

use clap::{CommandFactory, Parser};
use platform::speakers::Speakers;
use platform::{capture, host};
use stage::sound::Heard;
use stage::{Script, Setup, Stack, Viewport};
use store::Home;
use store::settings::Settings;
use wallop::Time;

use crate::options::Options;
use crate::program::{Command, Program, screens};
use crate::{print, settings, sounds, transfer};

pub fn start() -> ExitCode {
    match run(Program::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            if let Some(bad_arguments) = error.downcast_ref::<clap::Error>() {
                bad_arguments.exit();
            }
            host::report(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// Says whether the job was done.
fn run(Program { command, options }: Program) -> anyhow::Result<bool> {
    let report = match &command {
        Some(Command::Amulet(arguments)) => arguments.work(&options)?,
        Some(Command::Coven(arguments)) => arguments.work(&options)?,
        Some(Command::Marble(arguments)) => arguments.work(&options)?,
        Some(Command::Desktop(arguments)) => Some(arguments.work()?),
        Some(Command::Export { file }) => Some(transfer::commands::export(file)?),
        Some(Command::Import { file }) => Some(transfer::commands::import(file)?),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Program::command(), "wallop", &mut script);
            Some(String::from_utf8(script)?)
        }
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
    // With no window, the same command always gives the same result.
    let entropy = if options.is_headless() {
        0
    } else {
        RandomState::new().hash_one(0)
    };
    let setup = options.setup(
        settings::home(options.is_headless()),
        Settings::default(),
        entropy,
    )?;
    match &command {
        Some(Command::Settings) => {
            setup
                .home
                .take_complaints()
                .iter()
                .for_each(|mistake| host::report(mistake));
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

fn show(command: Option<&Command>, options: &Options, setup: Setup) -> anyhow::Result<()> {
    let ((width, height), home) = (
        options.size.unwrap_or(host::DEFAULT_SIZE),
        setup.home.clone(),
    );
    let mut stack = Stack::new(setup, Viewport::window(width, height, 1.0));
    stack.try_open(Time::ZERO, |context| screens(command, options, context))?;

    if !options.is_headless() {
        let shown = host::Options {
            title: "Wallop".to_owned(),
            size: options.size,
            renderer: options.renderer,
            speakers: speakers(&home),
        };
        return Ok(host::run(stack, shown, |remote| {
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

/// Something to play sounds on. They are loaded meanwhile, so the first frame waits for nothing.
fn speakers(home: &Home) -> Box<dyn Fn(Heard)> {
    let speakers = Arc::new(OnceLock::new());
    let (ready, home) = (Arc::clone(&speakers), home.clone());
    std::thread::spawn(move || _ = ready.set(Speakers::new(sounds::load(&home))));
    Box::new(move |heard| {
        if let Some(speakers) = speakers.get() {
            speakers.play(heard);
        }
    })
}
