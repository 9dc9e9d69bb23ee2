//! The pages to read: help, and the log's history.

use stage::palette::{KEY, MIST, WHITE};
use stage::widgets::{Line, Pager};
use stage::{Key, Style};

const SECTIONS: &[(&str, &[(&str, &str)])] = &[
    (
        "Take the Amulet from floor 9, and leave by that floor's portal. Death is final.",
        &[],
    ),
    (
        "Moving",
        &[
            (
                "Arrows",
                "Move, attack, open doors. Diagonals: Left or Right with Shift (up) or Ctrl (down)",
            ),
            ("hjkl yubn", "The same, as in vi. The number pad works too"),
            (
                ".  R",
                "Wait a turn and search for traps; rest until healed",
            ),
            (
                "o  >",
                "Explore; take the stairs, or go to them. Any key stops you",
            ),
        ],
    ),
    (
        "Fighting and items",
        &[
            (
                "f  t  z",
                "Fire your bow; throw; cast. Tab picks a target, Enter confirms, Esc cancels",
            ),
            ("i", "Open the pack. An item's letter uses it"),
            (
                "g  d",
                "Get; drop. Walking over an item picks it up if there is room",
            ),
        ],
    ),
    (
        "Looking",
        &[
            ("x  M  m", "Examine; the whole floor; the log"),
            (
                "Mouse",
                "Point to examine. Click to travel, to attack, or to press a key on show",
            ),
            ("F2", "Tiles or glyphs. Alt+Enter is full screen"),
        ],
    ),
    (
        "Staying alive",
        &[
            (
                "z  ?  »",
                "Over a monster: asleep, wandering, fleeing. A blow never misses a sleeper",
            ),
            (
                "Noise",
                "Fights and blasts wake what is near. Meet a pack in a doorway",
            ),
        ],
    ),
];

pub fn help() -> Pager {
    let mut lines = Vec::new();
    for (heading, entries) in SECTIONS {
        lines.extend((!lines.is_empty()).then(Line::default));
        lines.push(Line::new(heading, Style::bold(WHITE)));
        let entry = |(keys, text): &(&str, &str)| {
            Line::new(&format!("{keys:11}"), Style::bold(KEY))
                .hanging()
                .and(text, MIST)
        };
        lines.extend(entries.iter().map(entry));
    }
    Pager::new("Help", lines, Key::Char('?'))
}

pub fn history(lines: Vec<Line>) -> Pager {
    Pager::new("Log", lines, Key::Char('m')).at_end()
}
