//! Text in several styles that wraps.

use crate::palette::{KEY, MIST};
use crate::{Area, Canvas, TextStyle};

/// A paragraph.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    letters: Vec<(char, TextStyle)>,
    /// How far its later rows are set in.
    hang: usize,
}

impl Line {
    pub fn new(text: &str, style: impl Into<TextStyle>) -> Line {
        Line::default().and(text, style)
    }

    pub fn and(mut self, text: &str, style: impl Into<TextStyle>) -> Line {
        let style = style.into();
        self.letters
            .extend(text.chars().map(|letter| (letter, style)));
        self
    }

    /// A line of a help page: some keys or a topic, and what there is to say of it.
    pub fn entry(topic: &str, text: &str) -> Line {
        Line::new(&format!("{topic:10} "), TextStyle::bold(KEY))
            .hanging()
            .and(text, MIST)
    }

    /// Sets its later rows in to where it has now got to.
    pub fn hanging(mut self) -> Line {
        self.hang = self.letters.len();
        self
    }

    /// Its rows, broken at spaces where it can be.
    pub fn wrapped(&self, cols: i32) -> Vec<Line> {
        let cols = cols.max(1) as usize;
        let (mut rows, mut rest) = (Vec::new(), self.letters.as_slice());
        loop {
            let indent = if rows.is_empty() {
                0
            } else {
                self.hang.min(cols / 2)
            };
            let room = cols - indent;
            let space = rest
                .get(..=room)
                .and_then(|fits| fits.iter().rposition(|(letter, _)| *letter == ' '));
            let (row, after) =
                rest.split_at(space.filter(|at| *at > 0).unwrap_or(room.min(rest.len())));
            let mut line = Line::new(&" ".repeat(indent), crate::palette::INK);
            line.letters.extend(row);
            rows.push(line);
            rest = &after[after
                .iter()
                .take_while(|(letter, _)| *letter == ' ')
                .count()..];
            if rest.is_empty() {
                return rows;
            }
        }
    }

    pub fn width(&self) -> i32 {
        self.letters.len() as i32
    }

    /// Draws it at the top of `area`, wrapped, and takes those rows off.
    pub fn draw(&self, canvas: &mut Canvas, area: &mut Area) {
        for line in self.wrapped(area.cols) {
            let mut row = area.take_top(1);
            for run in line.letters.chunk_by(|a, b| a.1 == b.1) {
                row = canvas.text(
                    row,
                    &run.iter().map(|(letter, _)| letter).collect::<String>(),
                    run[0].1,
                );
            }
        }
    }
}

impl std::fmt::Display for Line {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.letters
            .iter()
            .try_for_each(|(letter, _)| write!(f, "{letter}"))
    }
}

/// Draws as much of the end of some paragraphs as fits.
pub fn draw_tail(
    canvas: &mut Canvas,
    mut area: Area,
    lines: impl DoubleEndedIterator<Item = Line>,
) {
    let newest_first = lines
        .rev()
        .flat_map(|line| line.wrapped(area.cols).into_iter().rev());
    let rows: Vec<Line> = newest_first.take(area.rows as usize).collect();
    for row in rows.iter().rev() {
        row.draw(canvas, &mut area);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(line: &Line, cols: i32) -> Vec<String> {
        line.wrapped(cols)
            .iter()
            .map(|row| row.letters.iter().map(|(letter, _)| letter).collect())
            .collect()
    }

    #[test]
    fn a_line_breaks_at_spaces_and_hangs() {
        let line = Line::new("f ", MIST).hanging().and("fire your bow", MIST);
        assert_eq!(rows(&line, 11), ["f fire your", "  bow"]);
    }

    #[test]
    fn a_long_word_is_cut_and_an_empty_line_stays() {
        assert_eq!(rows(&Line::new("amulet", MIST), 4), ["amul", "et"]);
        assert_eq!(rows(&Line::default(), 0), [""]);
    }
}
