//! The pages of help.

use slip_rules::Tile;
use stage::palette::WHITE;
use stage::widgets::{Line, Pager};
use stage::{Context, Key, TextStyle};

use crate::{Control, words};

const TOGGLE: Option<Key> = Some(Key::Char('?'));

pub fn playing(context: &Context) -> Pager {
    let keymap = context.keymap::<Control>();
    let mut lines = vec![
        Line::new(
            "Take all the treasure, and slide into an open exit.",
            TextStyle::bold(WHITE),
        ),
        Line::default(),
    ];
    lines.extend(keymap.entries("Slide"));
    let mouse = "Drag to slide, and point at a piece to have it explained";
    lines.push(Line::entry("Mouse", mouse));
    let view = keymap.first_unbound(&[Key::F(2)]);
    lines.extend(view.map(|_| Line::entry("F2", "Switch between tiles and glyphs")));
    lines.extend([
        Line::entry("Esc", "Leave. Your moves are kept"),
        Line::default(),
    ]);
    for tile in "$Xog>R".chars().filter_map(Tile::of_letter) {
        let (name, about) = words::explain(tile);
        lines.push(Line::entry(name, about));
    }
    lines.extend([
        Line::entry(
            "Thin wall",
            "It stops a slide, and nothing acts through it.",
        ),
        Line::entry(
            "Red cells",
            "It is death to stop there, and safe to slide past.",
        ),
    ]);
    Pager::new("Help", lines, TOGGLE)
}

pub fn editing() -> Pager {
    let lines = [
        (
            "Mouse",
            "Click or drag to paint, and right-click to erase. With the wall tool, click an edge",
        ),
        ("Arrows", "Move the cursor. Space paints, and Delete erases"),
        (
            "1 to 0",
            "Choose a tool. Or type a level file's own sign: @ X $ g o # . ^ > v < U R D L",
        ),
        (
            "r",
            "Turn the hobgoblin or the eye under the cursor, or else the tool. So does a second click",
        ),
        (
            "Shift",
            "With an arrow, put up or take down the wall on that side",
        ),
        ("Ctrl", "With an arrow, resize the board. So do w W h H"),
        ("z y", "Undo, and redo"),
        ("t", "Test a copy of the level"),
        ("[ ]", "The level before this in the set, and the one after"),
        (
            "m",
            "The title, hint and goal; add, copy, order and delete levels",
        ),
        (
            "s",
            "Save. Until you do, your work is kept as a draft, even through a crash",
        ),
        ("?", "On a piece: the par would be the same without it"),
    ];
    Pager::new(
        "The editor",
        lines.map(|(keys, text)| Line::entry(keys, text)).to_vec(),
        TOGGLE,
    )
}
