//! `wallop lab`.

use std::fs::OpenOptions;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use ::lab::{Lab, SaveFeel, Showcase, Storm};
use stage::{Context, Screen};
use wallop::Recipe;

const USUAL_FILE: &str = "feel.toml";

#[derive(clap::Args, Default)]
pub struct Arguments {
    /// Where `w` writes the feel; a file that is there already is kept, and a number is added
    /// [default: feel.toml]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(subcommand)]
    scene: Option<Scene>,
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

pub fn screens(arguments: &Arguments, context: &Context) -> Vec<Box<dyn Screen>> {
    vec![match &arguments.scene {
        None => Box::new(Lab::new(
            saver(arguments.out.clone().unwrap_or(USUAL_FILE.into())),
            context,
        )),
        Some(Scene::Storm { no_guard }) => Box::new(Storm::new(!no_guard, context)),
        Some(Scene::Effect { kind }) => Box::new(Showcase::new("effect", kind.clone(), context)),
    }]
}

#[cfg(target_family = "wasm")]
fn saver(_: PathBuf) -> SaveFeel {
    Box::new(|text| {
        platform::page::download(USUAL_FILE, text.as_bytes());
        Ok(format!("Look for {USUAL_FILE} among your downloads."))
    })
}

/// It writes over no file but the one that it last wrote, and that only if nobody has changed it.
#[cfg(not(target_family = "wasm"))]
fn saver(wanted: PathBuf) -> SaveFeel {
    use platform::disk::replace_file;

    let mut last: Option<(PathBuf, String)> = None;
    Box::new(move |text| {
        let own = last.take().filter(|(path, written)| {
            std::fs::read_to_string(path).is_ok_and(|now| now == *written)
        });
        last = own.clone();
        let write = |path: PathBuf| replace_file(&path, text.as_bytes()).map(|()| path);
        let path = match own {
            Some((path, _)) => write(path),
            None => claim(&wanted).and_then(|path| {
                write(path.clone()).inspect_err(|_| drop(std::fs::remove_file(path)))
            }),
        };
        let path =
            path.map_err(|error| format!("{} cannot be written: {error}", wanted.display()))?;
        let said = format!("Written. Play it with --feel {}", path.display());
        last = Some((path, text.to_owned()));
        Ok(said)
    })
}

/// Makes a new, empty file of that name, or else of that name with a number.
fn claim(wanted: &Path) -> io::Result<PathBuf> {
    let stem = wanted.file_stem().unwrap_or_default().to_string_lossy();
    let numbered = (2..1000).map(|number| wanted.with_file_name(format!("{stem}-{number}.toml")));
    for path in std::iter::once(wanted.to_owned()).chain(numbered) {
        match OpenOptions::new().write(true).create_new(true).open(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            outcome => return outcome.map(|_| path),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}
