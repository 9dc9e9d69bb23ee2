//! The pages to read: help, and the log's history.

use stage::palette::WHITE;
use stage::widgets::{Line, Pager};
use stage::{Bindings, Context, Control as _, EIGHT_MOVES, Key, TextStyle};

use crate::Control;

const SECTIONS: [(&str, &[Control]); 3] = {
    use Control::*;
    [
        ("Moving", &[Explore, Stairs, Wait, Rest]),
        (
            "Fighting and items",
            &[Engage, Shove, Cast, Fire, Throw, Pack, Get, Drop],
        ),
        ("Looking", &[Look, Map, Log, SwitchView, Timeline, Settings]),
    ]
};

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
    let keymap = context.keymap::<Control>();
    let entry = Line::entry;
    let mut lines = vec![Line::new(
        "Take the Amulet from floor 9, and leave by that floor's portal.",
        TextStyle::bold(WHITE),
    )];
    for (heading, controls) in SECTIONS {
        lines.extend([Line::default(), Line::new(heading, TextStyle::bold(WHITE))]);
        if heading == "Moving" {
            lines.extend(moves(&keymap));
        }
        lines.extend(
            controls
                .iter()
                .map(|it| entry(&keymap.written(*it), it.binding().about)),
        );
    }
    lines.extend([
        entry(
            "Mouse",
            "Point to examine; click to go or attack; right-click to shove",
        ),
        entry(
            format!("Esc {}", keymap.written(Control::Menu)).trim_end_matches(" none"),
            "The menu: save, settings, and these keys",
        ),
        Line::default(),
    ]);
    lines.push(Line::new("Staying alive", TextStyle::bold(WHITE)));
    lines.extend(LORE.map(|(topic, text)| entry(topic, text)));
    Pager::new("Help", lines, keymap.key(Control::Help))
}

fn moves(keymap: &Bindings) -> Vec<Line> {
    let letters = EIGHT_MOVES.map(|(control, _)| {
        let key = keymap.key_named(control.name);
        key.map_or("-".to_owned(), |key| key.to_string())
    });
    let are_single = letters.iter().all(|name| name.chars().count() == 1);
    let gap = if are_single { "" } else { " " };
    let letters = format!("{} {}", letters[..4].join(gap), letters[4..].join(gap));
    let are_untaken = |keys: &[Key]| keys.iter().all(|key| keymap.name_of(*key).is_none());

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
    Pager::new("Log", lines, context.keymap::<Control>().key(Control::Log)).at_end()
}
