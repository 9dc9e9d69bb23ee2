//! Slip, through its real screens and commands.

mod commands;
mod editing;
mod playing;

const BEHIND_YOU: &str = "title: Behind you
    +-+-+-+-+-+
    |X . L . @|
    + + + + + +
    |. . g .|.|
    + + + + + +
    |o . D #|.|
    + + + + +-+
    |. $ D|g .|
    +-+-+-+-+-+
";

/// Moves such as `LD` as words of `--keys`, with `between` after each.
fn arrows(moves: &str, between: &str) -> String {
    let ways = slip_rules::Direction::read(moves).unwrap().into_iter();
    ways.map(|way| format!("{} {between} ", way.name()))
        .collect()
}
