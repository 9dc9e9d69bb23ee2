//! The pages of help.

use slip_rules::Tile;
use stage::widgets::Pager;
use stage::{Context, Key};

use crate::{Control, art, words};

const TOGGLE: Option<Key> = Some(Key::Char('?'));

pub fn playing(context: &Context) -> Pager {
    let keymap = context.keymap::<Control>();
    let help = Pager::help(
        "Take all the treasure, and slide into an open exit.",
        TOGGLE,
    );
    let view = keymap
        .first_unbound(&[Key::F(2)])
        .map(|_| ("F2", "Switch between tiles and glyphs"));
    let more = [
        (
            "Mouse",
            "Drag to slide, and point at a piece to have it explained",
        ),
        ("Esc", "Leave. Your moves are kept"),
    ];
    let help = match context.is_touch {
        true => help.section(
            "By touch",
            [
                ("Swipe", "Slide that way"),
                ("Tap", "Have a piece explained"),
            ],
        ),
        false => help
            .section("Keys", keymap.entries("Slide"))
            .section("Also", view.into_iter().chain(more)),
    };
    let pieces = "$Xo=g>R_n".chars().filter_map(Tile::of_letter).map(|tile| {
        let (name, about) = words::explain(tile);
        (Some(art::tile(tile, 0)), name, about)
    });
    let marks = [
        (
            "Thin wall",
            "It stops a slide, and nothing acts through it.",
        ),
        (
            "Red cells",
            "It is death to stop there, and safe to slide past.",
        ),
    ];
    help.pictured("The pieces", pieces)
        .section("On the floor", marks)
}

pub fn editing() -> Pager {
    let lines = [
        (
            "Mouse",
            "Click or drag to paint, and right-click to erase. With the wall tool, click an edge",
        ),
        ("Arrows", "Move the cursor. Space paints, and Delete erases"),
        (
            "1 to 0, b p i",
            "Choose a tool. Or type a level file's own sign: @ X $ g o # . ^ > v < U R D L = _ n",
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
        ("z y", "Undo, and redo. So do Ctrl+Z and Ctrl+Y"),
        ("t", "Test a copy of the level"),
        ("c", "Share the level"),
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
    Pager::new("The editor", TOGGLE).section("Keys and mouse", lines)
}
