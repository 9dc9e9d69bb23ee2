//! Pictures of half-block pixels.

use ratatui::style::Color;
use wallop::Point;

use crate::wallop_color;

/// A picture whose pixels are each one column wide and half a row tall, and so about square.
///
/// ```
/// use ratatui::style::Color;
/// use wallop_ratatui::Pixels;
///
/// let heart = Pixels::new(".r.r. rrrrr .rrr. ..r..", &[('r', Color::Red)]);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Pixels {
    rows: Vec<Vec<wallop::Color>>,
    pub(crate) size: Point,
}

impl Pixels {
    /// Each word of `rows` is a row, from the top. A letter that has no colour is clear.
    pub fn new(rows: &str, colors: &[(char, Color)]) -> Pixels {
        let color = |letter| {
            let own = colors.iter().find(|it| it.0 == letter);
            own.map_or(wallop::Color::CLEAR, |it| wallop_color(it.1))
        };
        let rows = rows
            .split_whitespace()
            .map(|row| row.chars().map(color).collect());
        let rows: Vec<Vec<_>> = rows.collect();
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let size = (width, rows.len()).into();
        Pixels { rows, size }
    }

    /// The pixel that is so far from its middle.
    pub(crate) fn at(&self, from_middle: Point) -> Option<wallop::Color> {
        let at = Some(from_middle + self.size / 2.0).filter(|at| at.x >= 0.0 && at.y >= 0.0)?;
        self.rows.get(at.y as usize)?.get(at.x as usize).copied()
    }
}
