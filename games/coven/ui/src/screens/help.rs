//! The page of help.

use coven_rules::{Battle, Kind};
use stage::palette::WHITE;
use stage::widgets::{Line, Pager};
use stage::words::capital;
use stage::{Context, Key, TextStyle};

use crate::Control;
use crate::words;

const LORE: [(&str, &str); 6] = [
    ("● ●", "Action points: a move or a spell takes one"),
    ("◆ ◆", "Ammunition: any spell but the bolt takes one"),
    (
        "Red cells",
        "They are struck when you end the turn, whoever is on them, in the order of the ghosts' numbers",
    ),
    (
        "Pushes",
        "A ghost's aim moves with it. A collision hurts both parties",
    ),
    (
        "Cover",
        "Anything solid beside a target, on the side toward you, takes 30 off the chance to hit",
    ),
    (
        "Midnight",
        "From the witching hour on, every wizard loses more health each turn",
    ),
];

pub fn help(battle: &Battle, context: &Context) -> Pager {
    let (keymap, heading) = (context.keymap::<Control>(), |text| {
        [Line::default(), Line::new(text, TextStyle::bold(WHITE))]
    });
    let mut lines = vec![
        Line::entry(
            "Mouse",
            "Point to see what would happen. Click a wizard, a cell or a ghost; right-click cancels",
        ),
        Line::entry("Enter", "Act at the cursor, as a click would"),
    ];
    lines.extend(keymap.entries("Move the cursor"));
    lines.extend(heading("The rules"));
    lines.extend(LORE.map(|(topic, text)| Line::entry(topic, text)));
    lines.extend(heading("The ghosts"));
    for kind in Kind::ALL.into_iter().filter(|kind| !kind.is_wizard()) {
        lines.push(Line::entry(
            &capital(kind.name().trim_end_matches(" ghost")),
            words::kind(kind),
        ));
    }
    if !battle.upgrades.is_empty() {
        lines.extend(heading("What you have learnt"));
        lines.extend(
            battle
                .upgrades
                .iter()
                .map(|it| Line::entry(it.words().0, it.words().1)),
        );
    }
    Pager::new("Help", lines, Some(Key::Char('?')))
}
