//! The player's folder, and `wallop settings`.

use std::sync::Arc;

use platform::disk::{self, Disk};
use stage::{Controls, Keymap, Setup};
use store::settings::{self, FILE, SETTINGS, Settings, Vocabulary};
use store::{Home, Memory};

/// With `scratch`, nothing is kept unless `WALLOP_HOME` is set.
pub fn home(scratch: bool) -> Home {
    match disk::chosen_folder().or_else(|| disk::usual_folder().filter(|_| !scratch)) {
        Some(folder) => Home::new(Arc::new(Disk::new(&folder))),
        None => {
            let home = Home::new(Arc::new(Memory::on(disk::date())));
            if !scratch {
                home.complain("There is no folder for your files, so nothing will be kept. Set WALLOP_HOME to one.");
            }
            home
        }
    }
}

/// Each mistake in the file becomes a complaint.
pub fn load(defaults: Settings, home: &Home, controls: &[Controls]) -> Settings {
    let actions = controls
        .iter()
        .map(|game| game.all().map(|control| control.name).collect())
        .collect();
    let (settings, mistakes) = settings::load_over(
        defaults,
        home,
        &Vocabulary {
            actions,
            key: stage::bindable,
        },
    );
    mistakes
        .into_iter()
        .for_each(|mistake| home.complain(mistake));
    settings
}

/// The file's path, and everything that is in force.
pub fn listing(setup: &Setup, json: bool) -> String {
    let values: Vec<_> = SETTINGS
        .iter()
        .map(|setting| (setting.key, setting.text(&setup.settings)))
        .collect();
    let mut keys = Vec::new();
    for game in &setup.controls {
        let keymap = Keymap::new(*game, &setup.settings);
        for control in game.all() {
            let names = keymap.keys(control.name).iter().map(ToString::to_string);
            keys.push((control.name, settings::key_list(&names.collect::<Vec<_>>())));
        }
    }
    let path = setup.home.locate(FILE);
    if json {
        let object = |pairs: Vec<(&str, String)>| pairs.into_iter().collect::<serde_json::Value>();
        return format!(
            "{}\n",
            serde_json::json!({ "path": path, "settings": object(values), "keys": object(keys) })
        );
    }
    let lines = |pairs: Vec<(&str, String)>| {
        pairs
            .iter()
            .map(|(key, value)| format!("{key} = {value}\n"))
            .collect::<String>()
    };
    format!(
        "{path}\n\n[settings]\n{}\n[keys]\n{}",
        lines(values),
        lines(keys)
    )
}
