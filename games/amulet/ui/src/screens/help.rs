//! The pages to read: help, and the log's history.

use stage::palette::{KEY, MIST, WHITE};
use stage::widgets::{Line, Pager};
use stage::{Context, MOVES, Style};

use crate::play::keymap;

/// The controls of each section, by name.
const SECTIONS: [(&str, &[&str]); 3] = [
    ("Moving", &["explore", "stairs", "wait", "rest"]),
    (
        "Fighting and items",
        &["fire", "throw", "cast", "pack", "get", "drop"],
    ),
    (
        "Looking",
        &["look", "map", "log", "switch_view", "timeline"],
    ),
];

/// It shows the keys as they are bound.
pub fn help(context: &Context) -> Pager {
    let keymap = keymap(context);
    let entry = |keys: &str, text| {
        Line::new(&format!("{keys:10} "), Style::bold(KEY))
            .hanging()
            .and(text, MIST)
    };
    let mut lines = vec![Line::new(
        "Take the Amulet from floor 9, and leave by that floor's portal.",
        Style::bold(WHITE),
    )];
    for (heading, names) in SECTIONS {
        lines.extend([Line::default(), Line::new(heading, Style::bold(WHITE))]);
        if heading == "Moving" {
            let letters = MOVES.map(|(control, _)| {
                keymap
                    .key(control.name)
                    .map_or("-".to_owned(), |key| key.to_string())
            });
            let gap = if letters.iter().all(|name| name.chars().count() == 1) {
                ""
            } else {
                " "
            };
            lines.extend([
                entry(
                    "Arrows",
                    "Move; walk into things to fight, open or pick them up",
                ),
                entry(
                    "Diagonals",
                    "Left or Right, with Shift for up or Ctrl for down",
                ),
                entry(
                    &format!("{} {}", letters[..4].join(gap), letters[4..].join(gap)),
                    "Left, down, up, right; the diagonals. Or the number pad",
                ),
            ]);
        }
        let controls = names
            .iter()
            .filter_map(|name| keymap.controls().find(|control| control.name == *name));
        lines.extend(controls.map(|control| entry(&keymap.written(control.name), control.about)));
    }
    lines.extend([
        entry(
            "Mouse",
            "Point to examine; click to travel, attack or press a key",
        ),
        entry(
            format!("Esc {}", keymap.written("menu")).trim_end_matches(" none"),
            "The menu: save, settings, and these keys",
        ),
        Line::default(),
        entry(
            "z ? »",
            "Over a monster: it is asleep, wandering or fleeing",
        ),
        entry(
            "Noise",
            "Fights and blasts wake what is near; meet a pack in a doorway",
        ),
    ]);
    Pager::new("Help", lines, keymap.key("help"))
}

pub fn history(lines: Vec<Line>, context: &Context) -> Pager {
    Pager::new("Log", lines, keymap(context).key("log")).at_end()
}
