//! The program as a page.

use anyhow::anyhow;
use clap::Parser;
use platform::{host, web};
use stage::{Notice, Setup, Stack, Viewport};
use store::Home;
use store::settings::Settings;
use wallop::Time;

use crate::program::{CONTROLS, Program, screens};
use crate::{link, settings, sounds, transfer};

pub fn start() {
    let (home, query) = (web::home(), web::query());
    let opened = open(&query, &home).or_else(|why| {
        let (mut stack, options) = open("", &home)?;
        let why = why.to_string();
        let why = why
            .lines()
            .next()
            .unwrap_or_default()
            .trim_start_matches("error: ");
        stack.notify(Notice::Bad(format!(
            "This link cannot be followed: {}",
            why.replace("--", "")
        )));
        anyhow::Ok((stack, options))
    });
    web::set_query(&link::afterwards(&query));
    if let Err(why) = opened.and_then(|(stack, options)| {
        Ok(web::run(stack, options, |remote| {
            offer_files(home, remote)
        })?)
    }) {
        web::ended(Some(why.to_string()));
    }
}

fn defaults() -> Settings {
    Settings {
        reduced_motion: web::prefers_reduced_motion(),
        ..Settings::default()
    }
}

fn offer_files(home: Home, remote: host::Remote) {
    let (exported, sentence) = (home.clone(), |why: anyhow::Error| format!("{why:#}"));
    web::offer_files(
        move |names| Ok(transfer::export(&exported, names).map_err(sentence)?.0),
        move |size| transfer::check_size(size).map_err(sentence),
        move |archive| {
            let said = transfer::import(&home, archive).map_err(sentence);
            remote.send(|stack| {
                stack.set(settings::load(defaults(), &stack.setup().home, &CONTROLS));
            });
            said
        },
    );
}

fn open(query: &str, home: &Home) -> anyhow::Result<(Stack, host::Options)> {
    let arguments = link::arguments(query).map_err(|why| anyhow!(why))?;
    let Program { command, options } = Program::try_parse_from(arguments)?;
    let setup = Setup {
        share: Some(web::share),
        ..options.setup(home.clone(), defaults(), web::entropy().into())?
    };
    let (width, height) = host::DEFAULT_SIZE;
    let mut stack = Stack::new(setup, Viewport::window(width, height, 1.0));
    stack.try_open(Time::ZERO, |context| {
        screens(command.as_ref(), &options, context)
    })?;
    let options = host::Options {
        title: "Wallop".to_owned(),
        size: None,
        renderer: options.renderer,
        speakers: web::speakers(sounds::load(home)),
    };
    Ok((stack, options))
}
