//! The pages to read: help, and the log's history.

use stage::palette::WHITE;
use stage::widgets::{Line, Pager};
use stage::{Context, Key, Keymap, MOVES, Style};

use crate::play::keymap;

/// The controls of each section, by name.
const SECTIONS: [(&str, &[&str]); 3] = [
    ("Moving", &["explore", "stairs", "wait", "rest"]),
    (
        "Fighting and items",
        &[
            "engage", "shove", "cast", "fire", "throw", "pack", "get", "drop",
        ],
    ),
    (
        "Looking",
        &["look", "map", "log", "switch_view", "timeline", "settings"],
    ),
];

const LORE: [(&str, &str); 10] = [
    (
        "z ? ! »",
        "Over a monster: it sleeps, wanders, hunts you or flees",
    ),
    (
        "Red cells",
        "A heavy attack lands there next turn, on whoever is there. Step off, or push or daze the attacker",
    ),
    (
        "Pushes",
        "A wall or another creature hurts and dazes, water dazes, and a chasm kills a monster. You can be pushed too",
    ),
    (
        "Dazed",
        "It cannot attack or be missed, and takes triple from a dagger. Afterwards it is steady: it cannot be dazed for 3 turns",
    ),
    (
        "Double",
        "Bonuses that double or triple a blow do not multiply: the largest counts",
    ),
    (
        "Fire",
        "It spreads over grass, oil and webs, and explodes gas and barrels. Water puts it out",
    ),
    ("Water", "It carries lightning to all who stand in it"),
    (
        "Noise",
        "It wakes all inside the broken line. A blow that kills the unaware is silent",
    ),
    (
        "Reserve",
        "You mend from it, and only stairs and rations renew it. A kill earns nothing in itself",
    ),
    (
        "Unknown",
        "Drink, read or throw a potion or a scroll to learn it. A bad potion is a weapon",
    ),
];

/// It shows the keys as they are bound.
pub fn help(context: &Context) -> Pager {
    let keymap = keymap(context);
    let entry = Line::entry;
    let mut lines = vec![Line::new(
        "Take the Amulet from floor 9, and leave by that floor's portal.",
        Style::bold(WHITE),
    )];
    for (heading, names) in SECTIONS {
        lines.extend([Line::default(), Line::new(heading, Style::bold(WHITE))]);
        if heading == "Moving" {
            lines.extend(moves(&keymap));
        }
        let controls = names
            .iter()
            .filter_map(|name| keymap.controls().find(|control| control.name == *name));
        lines.extend(controls.map(|control| entry(&keymap.written(control.name), control.about)));
    }
    lines.extend([
        entry(
            "Mouse",
            "Point to examine; click to go or attack; right-click to shove",
        ),
        entry(
            format!("Esc {}", keymap.written("menu")).trim_end_matches(" none"),
            "The menu: save, settings, and these keys",
        ),
        Line::default(),
    ]);
    lines.push(Line::new("Staying alive", Style::bold(WHITE)));
    lines.extend(LORE.map(|(topic, text)| entry(topic, text)));
    Pager::new("Help", lines, keymap.key("help"))
}

fn moves(keymap: &Keymap) -> Vec<Line> {
    let letters = MOVES.map(|(control, _)| {
        let key = keymap.key(control.name);
        key.map_or("-".to_owned(), |key| key.to_string())
    });
    let are_single = letters.iter().all(|name| name.chars().count() == 1);
    let gap = if are_single { "" } else { " " };
    let letters = format!("{} {}", letters[..4].join(gap), letters[4..].join(gap));
    let are_untaken = |keys: &[Key]| keys.iter().all(|key| keymap.control(*key).is_none());

    let walk = "Move; walk into things to fight, open or pick them up";
    let mut lines = Vec::from_iter(keymap.arrows().map(|keys| Line::entry(&keys, walk)));
    if are_untaken(&[Key::Left, Key::Right]) {
        let how = "Left or Right, with Shift for up or Ctrl for down";
        lines.push(Line::entry("Diagonals", how));
    }
    let pad: Vec<Key> = "12346789".chars().map(Key::Char).collect();
    let ways = match are_untaken(&pad) {
        true => "Left, down, up, right; the diagonals. Or the number pad",
        false => "Left, down, up, right; the diagonals",
    };
    lines.push(Line::entry(&letters, ways));
    lines
}

pub fn history(lines: Vec<Line>, context: &Context) -> Pager {
    Pager::new("Log", lines, keymap(context).key("log")).at_end()
}
