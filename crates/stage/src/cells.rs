//! A canvas as a grid of characters: what a terminal shows, and what a `.txt` capture holds.

use std::ops::Range;

use wallop::{Color, Point};

use crate::palette::INK;
use crate::{Blend, Canvas, Item, Rect};

/// What a particle or a line may be drawn over, since it says only that there is ground.
const BARE: [char; 4] = [' ', '.', '·', '_'];
const FAINT_SPARK: char = '·';

/// How a cell stands out where there is no colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    None,
    Faint,
    Strong,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub letter: char,
    pub ink: Color,
    pub bold: bool,
    /// Behind its top half, and its bottom half.
    pub paper: [Color; 2],
    pub emphasis: Emphasis,
    /// A particle, or a part of a line.
    spark: Option<(char, Color)>,
}

impl Cell {
    const BLANK: Cell = Cell {
        letter: ' ',
        ink: INK,
        bold: false,
        paper: [INK; 2],
        emphasis: Emphasis::None,
        spark: None,
    };

    pub fn middle_paper(&self) -> Color {
        self.paper[0].lerp(self.paper[1], 0.5)
    }

    /// With any spark in place of a letter that matters less.
    pub fn with_spark(self) -> Cell {
        match self.spark.filter(|_| BARE.contains(&self.letter)) {
            Some((letter, ink)) => Cell {
                letter,
                ink,
                bold: true,
                ..self
            },
            None => self,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cells {
    rows: Vec<Vec<Cell>>,
    /// What may be drawn on at present.
    clip: Rect,
}

fn span(from: f32, to: f32) -> Range<usize> {
    from.round() as usize..to.round() as usize
}

impl Cells {
    /// The canvas must have been drawn for a viewport of text.
    pub fn of(canvas: &Canvas) -> Cells {
        let viewport = canvas.viewport();
        let mut cells = Cells {
            rows: vec![vec![Cell::BLANK; viewport.width as usize]; viewport.height as usize],
            clip: viewport.bounds(),
        };
        for drawn in canvas.items() {
            cells.clip = drawn.clip.overlap(viewport.bounds());
            match drawn.item {
                Item::Fill { rect, color } if color.a > 0.0 => cells.fill(rect, color),
                Item::Glyph {
                    letter,
                    rect,
                    color,
                    bold,
                    ..
                } => cells.write(letter, rect, color, bold),
                Item::Glow {
                    rect,
                    color,
                    blend: Blend::Add,
                } => cells.particle(rect, color),
                Item::Line {
                    from,
                    to,
                    color,
                    blend,
                    ..
                } => cells.line(from, to, color, blend),
                _ => {}
            }
        }
        cells
    }

    pub fn rows(&self) -> &[Vec<Cell>] {
        &self.rows
    }

    /// Its letters alone, with no sparks.
    pub fn text(&self) -> String {
        let lines = self.lines_in(Rect::new(0.0, 0.0, f32::MAX, f32::MAX));
        lines
            .map(|line| line.trim_end().to_owned() + "\n")
            .collect()
    }

    pub(crate) fn lines_in(&self, rect: Rect) -> impl Iterator<Item = String> {
        let (cols, rows) = (span(rect.x, rect.right()), span(rect.y, rect.bottom()));
        self.rows
            .iter()
            .take(rows.end)
            .skip(rows.start)
            .map(move |row| {
                row.iter()
                    .take(cols.end)
                    .skip(cols.start)
                    .map(|cell| cell.letter)
                    .collect()
            })
    }

    fn row_in(&mut self, row: usize, rect: Rect) -> &mut [Cell] {
        let row = self.rows.get_mut(row);
        row.and_then(|row| row.get_mut(span(rect.x, rect.right())))
            .unwrap_or_default()
    }

    fn at(&mut self, point: Point) -> Option<&mut Cell> {
        let row = self.rows.get_mut(point.y as usize);
        row.filter(|_| self.clip.contains(point))?
            .get_mut(point.x as usize)
    }

    fn fill(&mut self, whole: Rect, color: Color) {
        // Only what is small is emphasised, or a faint flash of the screen would be a harsh one.
        let is_a_mark = whole.height <= 2.0 && color.r.max(color.g).max(color.b) > 0.65;
        let emphasis = match color.a {
            0.3.. if is_a_mark => Some(Emphasis::Strong),
            0.05.. if is_a_mark => Some(Emphasis::Faint),
            _ => None,
        };
        let rect = whole.overlap(self.clip);
        for half in span(2.0 * rect.y, 2.0 * rect.bottom()) {
            for cell in self.row_in(half / 2, rect) {
                cell.paper[half % 2] = color.over(cell.paper[half % 2]);
            }
        }
        for row in span(rect.y, rect.bottom()) {
            for cell in self.row_in(row, rect) {
                if color.a >= 1.0 {
                    *cell = Cell {
                        paper: cell.paper,
                        ..Cell::BLANK
                    };
                } else {
                    cell.ink = color.over(cell.ink);
                    cell.spark = cell.spark.map(|(letter, ink)| (letter, color.over(ink)));
                    cell.emphasis = emphasis.unwrap_or(cell.emphasis);
                }
            }
        }
    }

    /// A glyph is in the middle of a tall box, and at the left of one that is only a row.
    fn write(&mut self, letter: char, rect: Rect, color: Color, bold: bool) {
        let place = match rect.height > 1.0 {
            true => rect.middle(),
            false => Point::new(rect.x.round() + 0.5, rect.y.round() + 0.5),
        };
        if let Some(cell) = self
            .at(place)
            .filter(|_| color.a > 0.0 && !text::is_unsafe_to_print(letter))
        {
            (cell.letter, cell.bold, cell.spark) = (letter, bold, None);
            cell.ink = color.over(cell.middle_paper());
        }
    }

    fn spark(&mut self, at: Point, letter: char, color: Color) {
        if let Some(cell) = self.at(at).filter(|_| color.a > 0.08)
            && (letter != FAINT_SPARK || cell.spark.is_none())
        {
            // It has so little ink that it must be brighter than its glow would be.
            let ink = Color {
                a: color.a.sqrt(),
                ..color
            };
            cell.spark = Some((letter, ink.over(cell.middle_paper())));
        }
    }

    fn particle(&mut self, rect: Rect, color: Color) {
        let letter = match rect.height * color.a {
            0.4.. => '*',
            0.2.. => '+',
            _ => FAINT_SPARK,
        };
        self.spark(rect.middle(), letter, color);
    }

    /// Light, such as a beam, is drawn in strokes, and any other line in dots.
    fn line(&mut self, from: Point, to: Point, color: Color, blend: Blend) {
        let along = to - from;
        // A character is twice as tall as it is wide.
        let letter = match 2.0 * along.y / along.x {
            _ if blend == Blend::Over || color.a < 0.35 => FAINT_SPARK,
            -0.4..0.4 => '-',
            0.4..2.5 => '\\',
            -2.5..-0.4 => '/',
            _ => '|',
        };
        let steps = along.x.abs().max(along.y.abs()).ceil().clamp(1.0, 1000.0);
        for step in 0..steps as u32 {
            self.spark(from.lerp(to, (step as f32 + 0.5) / steps), letter, color);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::palette::{GOLD, RED, WHITE};
    use crate::{Area, Viewport};

    fn drawn(draw: impl FnOnce(&mut Canvas)) -> Cells {
        let mut canvas = Canvas::new(Viewport::text(6, 3));
        canvas.text(Area::new(0, 0, 6, 1), "@..o..", WHITE);
        draw(&mut canvas);
        Cells::of(&canvas)
    }

    fn first_row(cells: &Cells) -> String {
        cells.rows()[0]
            .iter()
            .map(|it| it.with_spark().letter)
            .collect()
    }

    #[test]
    fn a_beam_and_a_particle_cover_ground_but_no_creature_and_stay_out_of_the_text() {
        let cells = drawn(|canvas| {
            canvas.line(
                Point::new(0.0, 0.5),
                Point::new(5.0, 0.5),
                1.0,
                GOLD,
                Blend::Add,
            );
            canvas.glow(Rect::new(5.0, 0.0, 1.0, 1.0), RED, Blend::Add);
        });
        assert_eq!(first_row(&cells), "@--o-*");
        assert_eq!(cells.text(), "@..o..\n\n\n");
    }

    #[test]
    fn a_flash_colours_a_cell_and_keeps_its_letter_and_only_a_small_one_is_emphasised() {
        let flashed = |rect| drawn(|canvas| canvas.tint(rect, RED.faded(0.5))).rows()[0][0];
        let (small, large) = (
            flashed(Rect::new(0.0, 0.0, 2.0, 1.0)),
            flashed(Rect::new(0.0, 0.0, 6.0, 3.0)),
        );
        assert_eq!(
            (small.letter, small.paper),
            ('@', [RED.faded(0.5).over(INK); 2])
        );
        assert_eq!(
            (small.emphasis, large.emphasis),
            (Emphasis::Strong, Emphasis::None)
        );
    }

    #[test]
    fn a_fill_can_take_half_of_a_row_and_nothing_is_drawn_off_the_screen() {
        let cells = drawn(|canvas| {
            canvas.fill(Rect::new(-9.0, 1.5, 99.0, 0.5), RED);
            canvas.glow(Rect::new(-1.0, -1.0, 1.0, 1.0), RED, Blend::Add);
        });
        assert_eq!(cells.rows()[1][5].paper, [INK, RED]);
        assert_eq!(first_row(&cells), "@..o..");
    }
}
