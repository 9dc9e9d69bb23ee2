//! Every game's sounds, with the player's own in place of any.

use std::collections::BTreeMap;

#[cfg(not(target_family = "wasm"))]
use platform::speakers::use_recording;
#[cfg(target_family = "wasm")]
use platform::web::use_recording;
use stage::sound::{MAX_RECORDING_BYTES, RecordingError, Sounds};
use store::Home;

const FOLDER: &str = "sounds";
const ENDINGS: [&str; 6] = ["wav", "flac", "ogg", "mp3", "aif", "aiff"];

/// A file that cannot be used becomes a complaint.
pub fn load(home: &Home) -> Sounds {
    let mut sounds = Sounds::shared();
    for own in [
        amulet_ui::SOUNDS,
        slip_ui::SOUNDS,
        coven_ui::SOUNDS,
        marble_ui::SOUNDS,
    ] {
        sounds.read(own).expect("the embedded sounds are sound");
    }
    for (name, file) in own_files(home, &sounds) {
        let (told, place) = (home.clone(), home.locate(&file));
        let refuse = move |why: RecordingError| told.complain(format!("{place}: {why}"));
        let bytes = home.read(&file, 0, MAX_RECORDING_BYTES as u64 + 1);
        match bytes.map(Option::unwrap_or_default) {
            Ok(bytes) if bytes.is_empty() => refuse(RecordingError::Empty),
            Ok(bytes) if bytes.len() > MAX_RECORDING_BYTES => refuse(RecordingError::TooLarge),
            Ok(bytes) => use_recording(&mut sounds, &name, &bytes, refuse),
            Err(error) => home.complain(error),
        }
    }
    sounds
}

/// The file for each sound that the player has one for. Of several, it is the last changed.
fn own_files(home: &Home, sounds: &Sounds) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    let entries = home.list(FOLDER).map_err(|error| home.complain(error));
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
        home.complain(format!("{}: {why}", home.locate(&file)));
    }
    files
}
