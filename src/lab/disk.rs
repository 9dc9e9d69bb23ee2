//! The lab's files on a disk: a game's turns, the feel file that they name, and where `w` writes.

use std::fs::OpenOptions;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf, absolute};

use ::lab::{Files, Opened, SaveFeel};
use anyhow::{bail, ensure};
use platform::Remote;
use platform::disk::replace_file;
use platform::watch::Watch;
use stage::Context;
use wallop::Feel;
use wallop_tune::Recording;

use super::{Arguments, USUAL_FILE};

pub fn plain(arguments: &Arguments) -> Files {
    Files {
        save: new_file_saver(arguments.out.clone().unwrap_or(USUAL_FILE.into())),
        pick: None,
        inbox: arguments.inbox.clone(),
        subject: String::new(),
    }
}

/// A fault in either of a game's files stops the program, as one in `--feel` does.
pub fn open(
    arguments: &Arguments,
    given: Option<&Path>,
    context: &Context,
) -> anyhow::Result<Files> {
    let mut files = plain(arguments);
    let mut subject = arguments.turns.as_deref().or(given).map(Path::to_owned);
    if let Some(path) = &arguments.turns {
        let is_plain = given.is_none() && context.setup.feel == Feel::default();
        ensure!(
            is_plain,
            "a file of turns has its game's feel, so leave out --feel"
        );
        let recording = read_turns(path)?;
        let (base, feel_file) = (recording.base.clone(), feel_file_of(path, &recording)?);
        files.inbox.put(Opened::Turns(recording));
        if let Some(path) = feel_file {
            let (name, text) = read_feel(&path)?;
            _ = base.with_toml(&name, &text)?;
            files.inbox.put(Opened::Feel { name, text });
            if arguments.out.is_none() {
                files.save = game_file_saver(path.clone());
            }
            subject = Some(path);
        }
    }
    let subject = subject.map(|it| absolute(&it).unwrap_or(it));
    files.subject = subject
        .map(|it| it.display().to_string())
        .unwrap_or_default();
    Ok(files)
}

/// Gives the lab a game's turns, and its feel file, each time that either is saved.
pub fn reload_on_save(arguments: &Arguments, remote: &Remote) -> Vec<Watch> {
    let Some(turns) = &arguments.turns else {
        return Vec::new();
    };
    let follow = |path: &Path, read: fn(&Path) -> anyhow::Result<Opened>| {
        let (own, inbox, window) = (path.to_owned(), arguments.inbox.clone(), remote.clone());
        crate::files::reload_on_save(path, remote, move || {
            inbox.put(read(&own).unwrap_or_else(|why| Opened::Refused(format!("{why:#}"))));
            window.send(|_| {});
        })
    };
    let feel_file = read_turns(turns)
        .and_then(|it| feel_file_of(turns, &it))
        .ok()
        .flatten();
    let feel = feel_file.and_then(|it| {
        follow(&it, |path| {
            read_feel(path).map(|(name, text)| Opened::Feel { name, text })
        })
    });
    feel.into_iter()
        .chain(follow(turns, |path| read_turns(path).map(Opened::Turns)))
        .collect()
}

fn read(path: &Path, kind: &str) -> anyhow::Result<Opened> {
    let bytes = crate::files::read(path, Opened::LARGEST as u64, kind)?;
    Ok(Opened::read(&path.display().to_string(), &bytes))
}

fn read_turns(path: &Path) -> anyhow::Result<Recording> {
    match read(path, "file of turns")? {
        Opened::Turns(recording) => Ok(recording),
        Opened::Refused(why) => bail!(why),
        Opened::Feel { name, .. } => {
            bail!("{name}: this is not a file of turns, in JSON. For a feel file, use --feel")
        }
    }
}

/// Its name and its text. One that is not there yet is empty.
fn read_feel(path: &Path) -> anyhow::Result<(String, String)> {
    let name = path.display().to_string();
    if !path.exists() {
        return Ok((name, String::new()));
    }
    ensure!(path.is_file(), "{name}: this is not a feel file");
    match read(path, "feel file")? {
        Opened::Feel { name, text } => Ok((name, text)),
        Opened::Refused(why) => bail!(why),
        Opened::Turns(_) => bail!("{name}: this is a file of turns, and not a feel file"),
    }
}

/// A file of turns may be anyone's, so it can have only a feel file written.
fn feel_file_of(path: &Path, recording: &Recording) -> anyhow::Result<Option<PathBuf>> {
    let Some(named) = &recording.feel_file else {
        return Ok(None);
    };
    let is_toml = named
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("toml"));
    ensure!(
        is_toml,
        "{}: the name of its feel_file must end in .toml",
        path.display()
    );
    Ok(Some(path.parent().unwrap_or(path).join(named)))
}

/// Writes the file that a game reloads. If a person has written in it, that text is first kept in
/// another, since the lab writes no comments.
fn game_file_saver(path: PathBuf) -> SaveFeel {
    Box::new(move |feel, base| {
        let write = || {
            let mut said = format!(
                "Written to {}.",
                path.file_name().unwrap_or_default().display()
            );
            std::fs::create_dir_all(path.parent().unwrap_or(&path))?;
            let old = if path.exists() {
                std::fs::read(&path)?
            } else {
                Vec::new()
            };
            let text = String::from_utf8_lossy(&old);
            let is_ours = base
                .with_toml("", &text)
                .is_ok_and(|it| it.to_toml_over(base) == text);
            if !is_ours && !text.trim().is_empty() {
                let copy = write_new(&path, &old)?;
                said += &format!(
                    " Your own text is kept as {}.",
                    copy.file_name().unwrap_or_default().display()
                );
            }
            replace_file(&path, feel.to_toml_over(base).as_bytes()).map(|()| said)
        };
        write().map_err(|error| format!("{} cannot be written: {error}", path.display()))
    })
}

/// It writes over no file but the one that it last wrote, and that only if nobody has changed it.
fn new_file_saver(wanted: PathBuf) -> SaveFeel {
    let mut last: Option<(PathBuf, String)> = None;
    Box::new(move |feel, base| {
        let text = feel.to_toml_over(base);
        last.take_if(|(path, written)| {
            !std::fs::read_to_string(path).is_ok_and(|now| now == *written)
        });
        let path = match &last {
            Some((path, _)) => replace_file(path, text.as_bytes()).map(|()| path.clone()),
            None => write_new(&wanted, text.as_bytes()),
        };
        let path =
            path.map_err(|error| format!("{} cannot be written: {error}", wanted.display()))?;
        let said = format!("Written. Play it with --feel {}", path.display());
        last = Some((path, text));
        Ok(said)
    })
}

fn write_new(wanted: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let path = claim(wanted)?;
    replace_file(&path, bytes).inspect_err(|_| drop(std::fs::remove_file(&path)))?;
    Ok(path)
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
