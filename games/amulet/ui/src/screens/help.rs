//! The pages to read: help, and the log's history.

use stage::palette::{KEY, MIST, WHITE};
use stage::widgets::{Line, Pager};
use stage::{Key, Style};

const SECTIONS: &[(&str, &[(&str, &str)])] = &[
    (
        "Take the Amulet from floor 9, and leave by that floor's portal.",
        &[],
    ),
    (
        "Moving",
        &[
            (
                "Arrows",
                "Move; walk into things to fight, open or pick them up",
            ),
            (
                "Diagonals",
                "Left or Right, with Shift for up or Ctrl for down",
            ),
            ("hjkl yubn", "Move as in vi; the number pad works too"),
            (
                "o",
                "Explore until there is something new; any key stops you",
            ),
            (">", "Take the stairs, or go to them"),
            (".", "Wait a turn, and search for traps"),
            ("R", "Rest until healed"),
        ],
    ),
    (
        "Fighting and items",
        &[
            (
                "f",
                "Fire your bow: Tab picks a target, Enter shoots, Esc cancels",
            ),
            ("t", "Throw a dart or a dagger"),
            ("z", "Cast your spell"),
            ("i", "Open the pack; an item's letter uses it"),
            ("g, d", "Get what is underfoot, or drop something"),
        ],
    ),
    (
        "Looking",
        &[
            ("x", "Examine, and see the odds of a fight"),
            ("M", "The whole floor"),
            ("m", "The log"),
            (
                "Mouse",
                "Point to examine; click to travel, attack or press a key",
            ),
            (
                "F2, F12",
                "Tiles or glyphs; the last turn again, on a timeline",
            ),
            ("Alt+Enter", "Full screen"),
        ],
    ),
    (
        "Staying alive",
        &[
            (
                "z ? »",
                "Over a monster: it is asleep, wandering or fleeing",
            ),
            (
                "Noise",
                "Fights and blasts wake what is near; meet a pack in a doorway",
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
