//! The pages to read: help, and the log's history.

use stage::widgets::Pager;
use stage::{Bindings, Context, Control as _, EIGHT_MOVES, Key};
use ui::Line;

use crate::Control;

const SECTIONS: [(&str, &[Control]); 3] = {
    use Control::*;
    [
        ("Moving", &[Explore, Stairs, Wait, Rest]),
        (
            "Fighting and items",
            &[
                Engage, Shove, Cast, Fire, Throw, Pack, Get, Drop, Quick1, Quick2, Quick3,
            ],
        ),
        (
            "Looking",
            &[
                Look, Map, Log, ZoomIn, ZoomOut, SwitchView, Timeline, Settings,
            ],
        ),
    ]
};

const LORE: [(&str, &str); 13] = [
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
        "It wakes all that its ripple reaches. A blow that kills the unaware is silent",
    ),
    (
        "Reserve",
        "Resting mends you from it, and only stairs and rations renew it. A kill earns nothing in itself",
    ),
    (
        "Missiles",
        "Arrows, darts and javelins come back when a fight ends",
    ),
    (
        "Gates",
        "One shuts behind you until the fight inside is won. A vault can be passed by, and a lair cannot",
    ),
    (
        "Fusions",
        "Some pairs of boons make a third. A shrine's card says which",
    ),
    (
        "Unknown",
        "Drink, read or throw a potion or a scroll to learn it. A bad potion is a weapon",
    ),
];

const TOUCH: [(&str, &str); 4] = [
    (
        "Tap",
        "The first tap on a cell shows what is there. A second goes there, or attacks",
    ),
    ("Long press", "Shows a cell or a tile, and never acts"),
    ("Drag", "Looks round the floor"),
    ("Pinch", "Draws the map larger or smaller"),
];

/// It shows the keys as they are bound.
pub fn help(context: &Context) -> Pager {
    let keymap = context.keymap::<Control>();
    let goal = "Take the Amulet from floor 9, and leave by that floor's portal.";
    let mut help = Pager::help(goal, keymap.key(Control::Help));
    if context.is_touch {
        return help
            .section("By touch", TOUCH)
            .section("Staying alive", LORE);
    }
    for (heading, controls) in SECTIONS {
        let moves = if heading == "Moving" {
            moves(&keymap)
        } else {
            Vec::new()
        };
        let entries = controls
            .iter()
            .map(|it| (keymap.written(*it), it.binding().about));
        help = help.section(heading, moves.into_iter().chain(entries));
    }
    let menu = format!("Esc {}", keymap.written(Control::Menu));
    let more = [
        (
            "Mouse",
            "Point to examine; click to go or attack; right-click to shove; the wheel zooms",
        ),
        (
            menu.trim_end_matches(" none"),
            "The menu: save, settings, and these keys",
        ),
    ];
    help.section("Also", more).section("Staying alive", LORE)
}

fn moves(keymap: &Bindings) -> Vec<(String, &'static str)> {
    let letters = EIGHT_MOVES.map(|(control, _)| {
        let key = keymap.key_named(control.name);
        key.map_or("-".to_owned(), |key| key.to_string())
    });
    let are_single = letters.iter().all(|name| name.chars().count() == 1);
    let gap = if are_single { "" } else { " " };
    let letters = format!("{} {}", letters[..4].join(gap), letters[4..].join(gap));
    let are_untaken = |keys: &[Key]| keys.iter().all(|key| keymap.name_of(*key).is_none());

    let walk = "Move; walk into things to fight, open or pick them up";
    let mut lines = Vec::from_iter(keymap.arrows().map(|keys| (keys, walk)));
    if are_untaken(&[Key::Left, Key::Right]) {
        let how = "Left or Right, with Shift for up, and Ctrl or Alt for down";
        lines.push(("Diagonals".to_owned(), how));
    }
    let pad: Vec<Key> = "12346789".chars().map(Key::Char).collect();
    let ways = match are_untaken(&pad) {
        true => "Left, down, up, right; the diagonals. Or the number pad",
        false => "Left, down, up, right; the diagonals",
    };
    lines.push((letters, ways));
    lines
}

pub fn history(lines: Vec<Line>, context: &Context) -> Pager {
    Pager::new("Log", context.keymap::<Control>().key(Control::Log))
        .paragraphs(lines)
        .at_end()
}
