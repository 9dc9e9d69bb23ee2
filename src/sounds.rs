//! Every game's sounds and themes, with the player's own in place of any.

use std::collections::BTreeMap;

use platform::mixer::{Bank, OwnFile};
use stage::sound::{RecordingError, RecordingKind, Sounds};
use store::Home;

use crate::Games;

const FOLDER: &str = "sounds";
const ENDINGS: [&str; 6] = ["wav", "flac", "ogg", "mp3", "aif", "aiff"];

/// How the name of a theme's file begins, since a sound and a theme can have the same name.
const THEME_PREFIX: &str = "theme_";

/// The shared sounds, and every game's sounds and themes.
pub fn built_in(games: Games) -> Sounds {
    let mut sounds = Sounds::shared();
    for game in games {
        sounds
            .effects
            .read(game.sounds)
            .and_then(|()| sounds.read_themes(game.themes))
            .expect("the embedded sounds and themes are tested");
    }
    sounds
}

/// A file that cannot be used becomes a warning.
pub fn load(games: Games, home: &Home) -> Bank {
    let sounds = built_in(games);
    let themes = sounds.theme_names().map(|it| format!("{THEME_PREFIX}{it}"));
    let names: Vec<String> = sounds
        .effects
        .names()
        .map(str::to_owned)
        .chain(themes)
        .collect();
    let mut bank = Bank::new(sounds);
    for (name, file) in own_files(home, &names) {
        let file = OwnFile {
            home: home.clone(),
            name: file,
        };
        match name.strip_prefix(THEME_PREFIX) {
            Some(theme) => bank.replace(RecordingKind::Theme, theme, file),
            None => bank.replace(RecordingKind::Sound, &name, file),
        }
    }
    bank
}

/// The file for each name that the player has one for. Of several, it is the last changed.
fn own_files(home: &Home, names: &[String]) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    let entries = home
        .folder
        .list(FOLDER)
        .map_err(|error| home.warnings.add(error));
    for entry in entries.unwrap_or_default() {
        let lower = entry.name.to_lowercase();
        let file = format!("{FOLDER}/{}", entry.name);
        // Systems leave hidden files of their own in folders.
        let Some((name, ending)) = lower.rsplit_once('.').filter(|_| !lower.starts_with('.'))
        else {
            continue;
        };
        let is_known = names.iter().any(|known| known == name);
        let why = match (is_known, ENDINGS.contains(&ending), files.get(name)) {
            (false, false, _) => continue,
            (false, true, _) => RecordingError::NoSuchSound {
                name: name.to_owned(),
                names: names.join(", "),
            }
            .to_string(),
            (true, false, _) => RecordingError::Format.to_string(),
            (true, true, Some(newer)) => format!("{newer} is used instead; remove one of them"),
            (true, true, None) => {
                files.insert(name.to_owned(), file);
                continue;
            }
        };
        home.warnings
            .add(format!("{}: {why}", home.folder.locate(&file)));
    }
    files
}
