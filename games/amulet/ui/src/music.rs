//! Which theme goes with what is on show.

use amulet_rules::{Biome, Mood};
use stage::music::Music;

use crate::view::View;

/// Of the title, and of the way out with the Amulet.
pub const THEME: &str = "amulet";

pub fn of(view: &View) -> Music {
    let seen = &view.seen;
    if seen.outcome().is_some() {
        return Music::calm(THEME);
    }
    let theme = match (seen.biome(), view.boss().is_some()) {
        (Biome::Halls, true) => "warlord",
        (Biome::Caves, true) => "broodmother",
        (Biome::Crypt, true) => "dragon",
        (_, false) if seen.hero().has_amulet => THEME,
        (Biome::Halls, false) => "halls",
        (Biome::Caves, false) => "caves",
        (Biome::Crypt, false) => "crypt",
    };
    Music {
        theme,
        is_in_danger: seen.hero().has_amulet
            || seen.monsters().iter().any(|it| it.mood == Mood::Hunting),
    }
}
