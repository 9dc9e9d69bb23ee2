//! Every game's sounds, with the player's own in place of any.

use stage::sound::{MAX_WAV_BYTES, Sounds};
use store::Home;

const FOLDER: &str = "sounds";

/// A WAV that cannot be used becomes a complaint.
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
    for entry in home
        .list(FOLDER)
        .map_err(|error| home.complain(error))
        .unwrap_or_default()
    {
        let (lower, file) = (
            entry.name.to_lowercase(),
            format!("{FOLDER}/{}", entry.name),
        );
        // Systems leave hidden files of their own in folders.
        let Some((name, ending)) = lower.rsplit_once('.').filter(|_| !lower.starts_with('.'))
        else {
            continue;
        };
        if ending != "wav" {
            if sounds.names().any(|known| known == name) {
                home.complain(format!(
                    "{}: only WAV files can be played; save it as {name}.wav",
                    home.locate(&file)
                ));
            }
            continue;
        }
        match home.read(&file, 0, MAX_WAV_BYTES as u64 + 1) {
            Ok(bytes) => {
                let replaced = sounds.replace(name, &bytes.unwrap_or_default());
                replaced.unwrap_or_else(|error| {
                    home.complain(format!("{}: {error}", home.locate(&file)))
                });
            }
            Err(error) => home.complain(error),
        }
    }
    sounds
}
