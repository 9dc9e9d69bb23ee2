//! Slip's rules, files, solver and levels.

mod files;
mod history;
mod levels;
mod naive;
mod rules;
mod solver;

use slip_rules::{Direction, Level};

fn level(text: &str) -> Level {
    Level::read(text).unwrap()
}

fn ways(letters: &str) -> Vec<Direction> {
    Direction::read(letters).unwrap()
}

const BEHIND_YOU: &str = "\
title: Behind you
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
