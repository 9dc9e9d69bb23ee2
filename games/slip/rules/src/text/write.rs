//! Writing levels as text that reads back the same.

use std::fmt::{self, Display, Formatter};

use grid::Cell;

use super::{Set, drawing};
use crate::{Direction, Goal, Level};

impl Display for Set {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for note in &self.notes {
            writeln!(f, ";{note}")?;
        }
        for (index, level) in self.levels.iter().enumerate() {
            if index > 0 || !self.notes.is_empty() {
                writeln!(f)?;
            }
            write!(f, "{level}")?;
        }
        Ok(())
    }
}

impl Display for Level {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", format!("title: {}", one_line(&self.title)).trim())?;
        if self.goal != Goal::default() {
            writeln!(f, "goal: {}", self.goal.name())?;
        }
        if !self.hint.is_empty() {
            writeln!(f, "hint: {}", one_line(&self.hint))?;
        }
        for note in &self.notes {
            writeln!(f, ";{note}")?;
        }
        write!(f, "{}", self.drawing())
    }
}

fn one_line(text: &str) -> String {
    text.replace(['\n', '\r', '\0'], " ").trim().to_owned()
}

impl Level {
    /// Its board alone: in the walled form, if it has a thin wall.
    pub fn drawing(&self) -> String {
        let row = |y| (0..self.size().width).map(move |x| Cell::new(x, y));
        let rows = 0..self.size().height;
        if self.walls().next().is_none() {
            let letters = |y| row(y).map(|cell| self.tile(cell).letter());
            return rows.flat_map(|y| letters(y).chain(['\n'])).collect();
        }

        let edge = |cell: Cell, side: Direction| {
            let is_border = !self.size().contains(side.from(cell));
            match is_border || self.has_wall(cell, side) {
                true => drawing::wall(side),
                false => ' ',
            }
        };
        let mut text = format!("+{}\n", "-+".repeat(self.size().width as usize));
        for y in rows {
            text.push('|');
            text.extend(
                row(y).flat_map(|cell| [self.tile(cell).letter(), edge(cell, Direction::Right)]),
            );
            text.push_str("\n+");
            text.extend(row(y).flat_map(|cell| [edge(cell, Direction::Down), '+']));
            text.push('\n');
        }
        text
    }
}
