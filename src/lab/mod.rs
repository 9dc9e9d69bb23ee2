//! `wallop lab`.

#[cfg_attr(target_family = "wasm", path = "page.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "disk.rs")]
mod files;

use std::path::PathBuf;

use ::lab::{Inbox, Lab, Showcase, Storm};
use stage::{Context, Screen};
use wallop::Recipe;

#[cfg(not(target_family = "wasm"))]
pub use files::reload_on_save;

const USUAL_FILE: &str = "feel.toml";

#[derive(clap::Args, Default)]
pub struct Arguments {
    /// A file of turns that your own game has written. It is followed as the game plays on, and
    /// `w` writes the feel file that it names
    #[arg(value_name = "FILE")]
    turns: Option<PathBuf>,
    /// Where `w` writes the feel; a file that is there already is kept, and a number is added
    /// [default: feel.toml]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(subcommand)]
    scene: Option<Scene>,
    #[arg(skip)]
    inbox: Inbox,
}

#[derive(clap::Subcommand)]
enum Scene {
    /// FLASHING LIGHTS: ask for ten full-screen flashes a second, to show the flash guard
    Storm {
        /// Show every flash. This can bring on a seizure
        #[arg(long)]
        no_guard: bool,
    },
    /// Play one kind of effect, with nothing else on the screen
    Effect {
        #[arg(value_parser = Showcase::recipe_for)]
        kind: Recipe,
    },
}

/// `feel_file` is the one that `--feel` names.
pub fn screens(
    arguments: &Arguments,
    feel_file: Option<&std::path::Path>,
    context: &Context,
) -> anyhow::Result<Vec<Box<dyn Screen>>> {
    Ok(vec![match &arguments.scene {
        None => Box::new(Lab::new(
            files::open(arguments, feel_file, context)?,
            context,
        )),
        Some(Scene::Storm { no_guard }) => Box::new(Storm::new(!no_guard, context)),
        Some(Scene::Effect { kind }) => Box::new(Showcase::new("effect", kind.clone(), context)),
    }])
}

/// With no file, as the launcher opens it.
pub fn screen(context: &Context) -> Lab {
    Lab::new(files::plain(&Arguments::default()), context)
}
