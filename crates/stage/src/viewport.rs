//! The size of the screen, and the character grid that text and panels sit on.

use wallop::Point;

/// A rectangle of characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub col: i32,
    pub row: i32,
    pub cols: i32,
    pub rows: i32,
}

impl Area {
    pub fn new(col: i32, row: i32, cols: i32, rows: i32) -> Area {
        Area {
            col,
            row,
            cols: cols.max(0),
            rows: rows.max(0),
        }
    }

    pub fn right(self) -> i32 {
        self.col + self.cols
    }

    pub fn bottom(self) -> i32 {
        self.row + self.rows
    }

    pub fn contains(self, (col, row): (i32, i32)) -> bool {
        (self.col..self.right()).contains(&col) && (self.row..self.bottom()).contains(&row)
    }

    pub fn inset(self, cols: i32, rows: i32) -> Area {
        Area::new(
            self.col + cols,
            self.row + rows,
            self.cols - 2 * cols,
            self.rows - 2 * rows,
        )
    }

    /// An area of that size in the middle of this one, or as much of it as fits.
    pub fn centred(self, cols: i32, rows: i32) -> Area {
        let (cols, rows) = (cols.min(self.cols), rows.min(self.rows));
        Area::new(
            self.col + (self.cols - cols) / 2,
            self.row + (self.rows - rows) / 2,
            cols,
            rows,
        )
    }

    /// Cuts rows off the top, as many as there are, and gives them.
    pub fn take_top(&mut self, rows: i32) -> Area {
        let taken = Area::new(self.col, self.row, self.cols, rows.min(self.rows));
        *self = Area::new(self.col, taken.bottom(), self.cols, self.rows - taken.rows);
        taken
    }

    pub fn take_bottom(&mut self, rows: i32) -> Area {
        let mut taken = *self;
        *self = taken.take_top(self.rows - rows);
        taken
    }

    pub fn take_left(&mut self, cols: i32) -> Area {
        let taken = Area::new(self.col, self.row, cols.min(self.cols), self.rows);
        *self = Area::new(taken.right(), self.row, self.cols - taken.cols, self.rows);
        taken
    }

    pub fn take_right(&mut self, cols: i32) -> Area {
        let mut taken = *self;
        *self = taken.take_left(self.cols - cols);
        taken
    }
}

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Rect {
        Rect {
            x,
            y,
            width: width.max(0.0),
            height: height.max(0.0),
        }
    }

    pub fn around(middle: Point, width: f32, height: f32) -> Rect {
        Rect::new(
            middle.x - width / 2.0,
            middle.y - height / 2.0,
            width,
            height,
        )
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn middle(self) -> Point {
        self.point(0.5, 0.5)
    }

    /// The point so far across and down it, as shares of its size.
    pub fn point(self, x: f32, y: f32) -> Point {
        Point::new(self.x + self.width * x, self.y + self.height * y)
    }

    /// A part of it, given in shares of its size.
    pub fn part(self, x: f32, y: f32, width: f32, height: f32) -> Rect {
        let corner = self.point(x, y);
        Rect::new(corner.x, corner.y, self.width * width, self.height * height)
    }

    pub fn moved(self, by: Point) -> Rect {
        Rect {
            x: self.x + by.x,
            y: self.y + by.y,
            ..self
        }
    }

    pub fn inset(self, x: f32, y: f32) -> Rect {
        Rect::new(
            self.x + x,
            self.y + y,
            self.width - 2.0 * x,
            self.height - 2.0 * y,
        )
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn overlap(self, other: Rect) -> Rect {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Rect::new(
            x,
            y,
            self.right().min(other.right()) - x,
            self.bottom().min(other.bottom()) - y,
        )
    }
}

/// The screen's size in physical pixels, and the size of one character. A screen of text alone
/// has one "pixel" to a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub width: u32,
    pub height: u32,
    pub char_width: u32,
    pub char_height: u32,
    /// Whether a screen of text can colour each half of a character, which is then about square.
    pub has_halves: bool,
}

impl Viewport {
    /// Every screen is laid out to fit this many characters; text shrinks to keep to it.
    pub const LEAST: (u32, u32) = (80, 24);

    /// A window, on a display with `density` physical pixels to a logical one.
    pub fn window(width: u32, height: u32, density: f32) -> Viewport {
        // Text is 10 px wide at 1280x720, and grows more slowly than the window does.
        let growth = (width as f32 / 1280.0).min(height as f32 / 720.0);
        let wanted = (10.0 * growth.min(0.4 + 0.6 * growth))
            .max(9.0 * density)
            .round() as u32;
        Viewport::with_chars(width, height, wanted)
    }

    fn with_chars(width: u32, height: u32, wanted: u32) -> Viewport {
        let widest = (width / Viewport::LEAST.0).min(height / Viewport::LEAST.1 / 2);
        let char_width = wanted.min(widest).max(4);
        Viewport {
            width,
            height,
            char_width,
            char_height: 2 * char_width,
            has_halves: false,
        }
    }

    /// With text larger or smaller, as far as there is room.
    pub fn with_text_size(self, percent: u32) -> Viewport {
        if self.is_text() {
            self
        } else {
            Viewport::with_chars(
                self.width,
                self.height,
                (self.char_width * percent + 50) / 100,
            )
        }
    }

    pub fn text(cols: u32, rows: u32) -> Viewport {
        Viewport {
            width: cols,
            height: rows,
            char_width: 1,
            char_height: 1,
            has_halves: false,
        }
    }

    pub fn is_text(self) -> bool {
        self.char_height == 1
    }

    /// The same character grid, as text alone.
    pub fn as_text(self) -> Viewport {
        Viewport::text(self.width / self.char_width, self.height / self.char_height)
    }

    /// The whole character grid.
    pub fn area(self) -> Area {
        let text = self.as_text();
        Area::new(0, 0, text.width as i32, text.height as i32)
    }

    pub fn bounds(self) -> Rect {
        Rect::new(0.0, 0.0, self.width as f32, self.height as f32)
    }

    pub fn char_size(self) -> Point {
        Point::new(self.char_width as f32, self.char_height as f32)
    }

    /// The pixels of an area. One that reaches the grid's edge takes the spare pixels there too.
    pub fn rect(self, area: Area) -> Rect {
        let (grid, size) = (self.area(), self.char_size());
        let x = |col| {
            if col == grid.cols {
                self.width as f32
            } else {
                col as f32 * size.x
            }
        };
        let y = |row| {
            if row == grid.rows {
                self.height as f32
            } else {
                row as f32 * size.y
            }
        };
        Rect::new(
            x(area.col),
            y(area.row),
            x(area.right()) - x(area.col),
            y(area.bottom()) - y(area.row),
        )
    }

    /// The column and row at a pixel.
    pub fn char_at(self, pixel: Point) -> (i32, i32) {
        let size = self.char_size();
        (
            (pixel.x / size.x).floor() as i32,
            (pixel.y / size.y).floor() as i32,
        )
    }

    /// The width of a thin line.
    pub fn hairline(self) -> f32 {
        (self.char_width as f32 / 10.0).round().max(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_shrinks_to_keep_80_by_24() {
        assert_eq!(
            Viewport::window(1280, 720, 1.0).area(),
            Area::new(0, 0, 128, 36)
        );
        for (width, height, density) in [
            (640, 360, 1.0),
            (500, 900, 1.0),
            (1280, 720, 2.0),
            (3840, 2160, 2.0),
        ] {
            let area = Viewport::window(width, height, density).area();
            assert!(area.cols >= 80 && area.rows >= 24, "{width}x{height}");
        }
    }

    #[test]
    fn taking_more_than_there_is_takes_it_all() {
        let mut area = Area::new(2, 3, 10, 4);
        assert_eq!(area.take_right(3), Area::new(9, 3, 3, 4));
        assert_eq!(area.take_bottom(9), Area::new(2, 3, 7, 4));
        assert_eq!(area.rows, 0);
    }
}
