//! Every game's sounds, with the player's own in place of any.

use std::collections::BTreeMap;

#[cfg(not(target_family = "wasm"))]
use platform::speakers::use_recording;
#[cfg(target_family = "wasm")]
use platform::web::use_recording;
use stage::sound::{MAX_RECORDING_BYTES, RecordingError, Sounds};
use store::Home;

use crate::Games;

const FOLDER: &str = "sounds";
const ENDINGS: [&str; 6] = ["wav", "flac", "ogg", "mp3", "aif", "aiff"];

/// The shared sounds, and every game's.
pub fn built_in(games: Games) -> Sounds {
    let mut sounds = Sounds::shared();
    for game in games {
        sounds
            .read(game.sounds)
            .expect("the embedded sounds are sound");
    }
    sounds
}

/// A file that cannot be used becomes a warning.
pub fn load(games: Games, home: &Home) -> Sounds {
    let mut sounds = built_in(games);
    for (name, file) in own_files(home, &sounds) {
        let (told, place) = (home.clone(), home.folder.locate(&file));
        let refuse = move |why: RecordingError| told.warnings.add(format!("{place}: {why}"));
        let bytes = home.folder.read(&file, 0, MAX_RECORDING_BYTES as u64 + 1);
        match bytes.map(Option::unwrap_or_default) {
            Ok(bytes) if bytes.is_empty() => refuse(RecordingError::Empty),
            Ok(bytes) if bytes.len() > MAX_RECORDING_BYTES => refuse(RecordingError::TooLarge),
            Ok(bytes) => use_recording(&mut sounds, &name, &bytes, refuse),
            Err(error) => home.warnings.add(error),
        }
    }
    sounds
}

/// The file for each sound that the player has one for. Of several, it is the last changed.
fn own_files(home: &Home, sounds: &Sounds) -> BTreeMap<String, String> {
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
        let is_known = sounds.names().any(|known| known == name);
        let why = match (is_known, ENDINGS.contains(&ending), files.get(name)) {
            (false, false, _) => continue,
            (false, true, _) => RecordingError::NoSuchSound {
                name: name.to_owned(),
                names: sounds.names().collect::<Vec<_>>().join(", "),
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
