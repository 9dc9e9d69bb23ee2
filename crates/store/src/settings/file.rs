//! Reading the settings file, and changing it without disturbing what the player wrote.

use std::fmt::Write;

use text::{Document, NotText};

use super::line::{Line, key_list, key_names, unquoted};
use super::{SETTINGS, Setting, Settings};
use crate::Folder;

pub const FILE: &str = "settings.txt";
const LOCK: &str = "settings.lock";
const VERSION: u32 = 1;
const LARGEST: u64 = 1 << 20;
const MOST_MISTAKES: usize = 20;

/// What may be said under `[keys]`.
#[derive(Clone)]
pub struct KnownNames {
    /// Each game's. Two of one game cannot share a key.
    pub actions: Vec<Vec<&'static str>>,
    /// A key's proper name, if this is a key that can be bound.
    pub key: fn(&str) -> Option<String>,
}

/// Each line, with the section that it is in.
fn parsed(text: &str) -> impl Iterator<Item = (&str, String, Line)> {
    text.lines().scan("settings".to_owned(), |section, text| {
        let line = Line::read(text);
        if let Line::Section(name) = &line {
            section.clone_from(name);
        }
        Some((text, section.clone(), line))
    })
}

/// None if there is no file.
fn read(folder: &Folder) -> Result<Option<Vec<u8>>, String> {
    let bytes = folder.read(FILE, 0, LARGEST + 1);
    let bytes = bytes.map_err(|error| error.to_string())?;
    if bytes.as_ref().is_some_and(|it| it.len() as u64 > LARGEST) {
        return Err(format!(
            "{}: it is over 1 MiB, which no settings need. Delete it to start afresh",
            folder.locate(FILE)
        ));
    }
    Ok(bytes)
}

/// A letter that cannot be read is left for its line to answer for.
fn text_of(folder: &Folder) -> Result<String, String> {
    let bytes = read(folder)?.unwrap_or_default();
    let text = text::decode(&bytes, |_| true).map_err(|error| located(folder, error))?;
    check_version(folder, &text).map(|()| text::to_nfc(&text))
}

fn located(folder: &Folder, error: NotText) -> String {
    format!("{}:{}: {error}", folder.locate(FILE), error.line)
}

fn check_version(folder: &Folder, text: &str) -> Result<(), String> {
    let is_newer = |(line, _, parsed): (&str, String, Line)| matches!(parsed, Line::Pair(key, value) if key == "version" && unquoted(&line[value.clone()]).parse().is_ok_and(|version: u32| version > VERSION));
    match parsed(text).position(is_newer) {
        Some(index) => Err(format!(
            "{}:{}: it is from a newer version of Wallop, so it is left as it is",
            folder.locate(FILE),
            index + 1
        )),
        None => Ok(()),
    }
}

/// The settings, and a sentence for each line that could not be used.
pub fn load(folder: &Folder, known_names: &KnownNames) -> (Settings, Vec<String>) {
    load_over(Settings::default(), folder, known_names)
}

/// Like [`load`], with other values for what the file leaves unsaid.
pub fn load_over(
    mut settings: Settings,
    folder: &Folder,
    known_names: &KnownNames,
) -> (Settings, Vec<String>) {
    let text = match text_of(folder) {
        Ok(text) => text,
        Err(why) => return (settings, vec![why]),
    };
    let mut mistakes = Vec::new();
    for ((text, section, line), number) in parsed(&text).zip(1..) {
        let outcome = match line {
            Line::Blank => Ok(()),
            Line::Section(name) if name == "settings" || name == "keys" => Ok(()),
            Line::Section(name) => Err(format!(
                "expected [settings] or [keys], not [{}]",
                shown(&name)
            )),
            Line::Pair(key, value) => {
                read_pair(&mut settings, &section, &key, &text[value], known_names)
            }
            Line::WrongEncoding => Err(text::WRONG_ENCODING.to_owned()),
            Line::Unreadable => Err(format!(
                "expected `name = value`, as in `shake = no`, not `{}`",
                shown(text)
            )),
        };
        if let Some(why) = outcome.err().filter(|_| mistakes.len() < MOST_MISTAKES) {
            mistakes.push(format!("{}:{number}: {why}", folder.locate(FILE)));
        }
    }
    (settings, mistakes)
}

fn shown(text: &str) -> String {
    text::excerpt(text, 40)
}

/// No action shares a name with a setting, so each is understood in whichever section it is.
fn read_pair(
    settings: &mut Settings,
    section: &str,
    key: &str,
    value: &str,
    known_names: &KnownNames,
) -> Result<(), String> {
    if let Some(setting) = Setting::named(key) {
        let read = setting.read(&unquoted(value).to_lowercase(), settings);
        return read.ok_or_else(|| {
            format!(
                "{}: expected {}, not `{}`",
                setting.key,
                setting.expected(),
                shown(value)
            )
        });
    }
    if let Some(rivals) = known_names.actions.iter().find(|game| game.contains(&key)) {
        let proper = |name| {
            (known_names.key)(name).ok_or_else(|| format!("{key}: expected keys such as `g`, `Space` or `F5` (but not Esc or Enter), or `none`, not `{}`", shown(name)))
        };
        let keys = key_names(value)
            .into_iter()
            .map(proper)
            .collect::<Result<Vec<_>, _>>()?;
        if value.is_empty() {
            return Err(format!(
                "{key}: expected a key, or `none`. Put # and ; in quotes"
            ));
        }
        let taken = settings
            .bindings
            .iter()
            .filter(|(other, _)| *other != key && rivals.contains(&other.as_str()))
            .find(|(_, bound)| bound.iter().any(|bound| keys.contains(bound)));
        if let Some((other, _)) = taken {
            return Err(format!(
                "{key}: expected a key that is not already bound to {other}"
            ));
        }
        settings.bindings.insert(key.to_owned(), keys);
        return Ok(());
    }
    let known = if section == "keys" {
        known_names.actions.concat()
    } else {
        SETTINGS.iter().map(|setting| setting.key).collect()
    };
    if key == "version" {
        Ok(())
    } else {
        Err(format!(
            "unknown name `{}`; expected one of: {}",
            shown(key),
            known.join(", ")
        ))
    }
}

/// Writes the differences between `old` and `new` into the file as it is now, which another copy
/// of the program or the player may have changed.
pub fn save(folder: &Folder, old: &Settings, new: &Settings) -> Result<(), String> {
    let _lock = folder
        .wait_for_lock(LOCK)
        .map_err(|error| error.to_string())?;
    let file = read(folder)?.map(|bytes| Document::open(&bytes));
    let file = file.transpose().map_err(|error| located(folder, error))?;
    let text = (file.as_ref()).map_or_else(|| template(old), |it| it.text.clone());
    check_version(folder, &text)?;
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    for setting in SETTINGS
        .iter()
        .filter(|setting| setting.text(old) != setting.text(new))
    {
        put(
            &mut lines,
            "settings",
            setting.key,
            Some(&setting.text(new)),
        );
    }
    for action in old
        .bindings
        .keys()
        .chain(new.bindings.keys())
        .filter(|action| old.bindings.get(*action) != new.bindings.get(*action))
    {
        put(
            &mut lines,
            "keys",
            action,
            new.bindings
                .get(action)
                .map(|keys| key_list(keys))
                .as_deref(),
        );
    }
    if !parsed(&text).any(|(.., line)| matches!(line, Line::Pair(key, _) if key == "version")) {
        put(
            &mut lines,
            "settings",
            "version",
            Some(&VERSION.to_string()),
        );
    }
    let bytes = file.unwrap_or_default().encode(&(lines.join("\n") + "\n"));
    if bytes.len() as u64 > LARGEST {
        let path = folder.locate(FILE);
        return Err(format!(
            "{path}: it would be over 1 MiB, so it is left as it is"
        ));
    }
    folder
        .replace(FILE, &bytes, None)
        .map_err(|error| error.to_string())
}

/// Changes the value on each line that sets `key`, or adds a line at the end of `section`. With
/// no value, those lines become comments.
fn put(lines: &mut Vec<String>, section: &str, key: &str, value: Option<&str>) {
    let text = lines.join("\n");
    let (mut found, mut section_ends) = (false, None);
    for (index, (line, within, parsed)) in parsed(&text).enumerate() {
        if within == section && !matches!(parsed, Line::Blank) {
            section_ends = Some(index + 1);
        }
        if let Line::Pair(name, place) = parsed
            && Setting::named(&name).map_or(name.as_str(), |setting| setting.key) == key
        {
            found = true;
            match value {
                Some(value) if place.is_empty() => {
                    lines[index].insert_str(place.start, &format!(" {value}"))
                }
                Some(value) => lines[index].replace_range(place, value),
                None => lines[index] = format!("# {line}"),
            }
        }
    }
    if let Some(value) = value.filter(|_| !found) {
        let line = format!("{key} = {value}");
        match section_ends {
            Some(end) => lines.insert(end, line),
            None => lines.extend([String::new(), format!("[{section}]"), line]),
        }
    }
}

fn template(defaults: &Settings) -> String {
    let mut text = format!(
        "# Wallop's settings. Change them here or in the game.\n[settings]\nversion = {VERSION}\n"
    );
    for setting in SETTINGS {
        let line = format!("{} = {}", setting.key, setting.text(defaults));
        let _ = writeln!(text, "{line:24}# {}", setting.expected());
    }
    text + "\n# Such as `explore = o Tab`. The command `wallop settings` lists every action.\n[keys]\n"
}
