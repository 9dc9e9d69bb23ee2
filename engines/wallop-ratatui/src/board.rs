//! Where a game's cells are among the characters, and the widgets that draw there.

use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use ratatui::widgets::Widget;
use wallop::frame::Layer;
use wallop::{Frame, Point, Pose};

use crate::effects::Effects;
use crate::subject::Posed;
use crate::{Pixels, wallop_color};

/// One frame, on a board of characters. Render each of its widgets in the same area: the game's
/// cell (0, 0) is at the top left of that, and nothing is drawn outside it.
#[derive(Debug)]
#[must_use]
pub struct Board<'a, Id> {
    pub(crate) frame: Frame<'a, Id>,
    pub(crate) layout: Layout,
}

impl<Id> Clone for Board<'_, Id> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Id> Copy for Board<'_, Id> {}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    /// Columns and rows to a cell, and to one of the game's units.
    pub cell: Point,
    pub unit: Point,
    /// The place that is in the top left cell.
    corner: Point,
    /// In cells.
    shake: Point,
    pub background: wallop::Color,
}

pub(crate) fn times(a: Point, b: Point) -> Point {
    Point::new(a.x * b.x, a.y * b.y)
}

impl Layout {
    /// In columns and rows from the top left of the buffer, not rounded.
    pub fn spot(&self, at: Point, area: Rect) -> Point {
        // A shake is less than a character, and would often be rounded to nothing.
        let whole = |part: f32| (part + 0.25 * part.signum()).round();
        let shake = times(self.shake, self.cell);
        let origin = Point::from((area.x, area.y)) + Point::new(whole(shake.x), whole(shake.y));
        origin + times(at - self.corner, self.unit) + self.cell / 2.0
    }
}

impl<'a, Id: Ord> Board<'a, Id> {
    /// Each of the game's cells is so many characters. It looks square with twice as many columns
    /// as rows.
    pub fn new(frame: Frame<'a, Id>, columns: u16, rows: u16) -> Self {
        let (space, cell) = (frame.space(), Point::from((columns.max(1), rows.max(1))));
        let to_cells =
            Point::new(1.0, if space.is_y_up() { -1.0 } else { 1.0 }) / space.cell_size();
        let layout = Layout {
            cell,
            unit: times(cell, to_cells),
            corner: Point::ZERO,
            shake: times(frame.camera(), to_cells),
            background: wallop::Color::BLACK,
        };
        Board { frame, layout }
    }

    /// Scrolls it, so that this place is in the top left cell.
    pub fn scrolled_to(mut self, corner: impl Into<Point>) -> Self {
        self.layout.corner = corner.into();
        self
    }

    /// The terminal's own background, which a program cannot ask for, if that is not black. It
    /// matters only where you have drawn no background yourself.
    pub fn background(mut self, color: Color) -> Self {
        self.layout.background = wallop_color(color);
        self
    }

    /// A subject that is any widget, as large as a cell. It moves, flashes and fades, and leaves
    /// what is behind its spaces. `at` is where the rules have it now. For one that has gone, give a
    /// ghost's `at` and `pose`. With `Pose::REST`, it is scenery that shakes with the board.
    pub fn posed<W: Widget>(self, pose: Pose, at: impl Into<Point>, widget: W) -> impl Widget {
        Posed::new(self.layout, pose, at.into(), widget)
    }

    /// The same for a picture, which also squashes and turns, and moves by half rows.
    pub fn sprite(self, pose: Pose, at: impl Into<Point>, picture: &Pixels) -> impl Widget {
        Posed::new(self.layout, pose, at.into(), picture)
    }

    /// Every effect, over whatever has been drawn.
    pub fn effects(self) -> impl Widget {
        Effects(self, &[Layer::Ground, Layer::Air, Layer::Screen])
    }

    /// Only the stains, lights and flashing cells, to go under the subjects.
    pub fn ground(self) -> impl Widget {
        Effects(self, &[Layer::Ground])
    }

    /// All the effects but those.
    pub fn air(self) -> impl Widget {
        Effects(self, &[Layer::Air, Layer::Screen])
    }

    /// The place of the cell that has a character in it, such as the one under the mouse. The shake
    /// does not count.
    pub fn place_at(self, character: impl Into<Position>, area: Rect) -> Option<Point> {
        let Position { x, y } = Some(character.into()).filter(|it| area.contains(*it))?;
        let Layout {
            cell, unit, corner, ..
        } = self.layout;
        let axis = |from: u16, cell: f32, unit: f32| (f32::from(from) / cell).floor() * cell / unit;
        Some(
            corner
                + Point::new(
                    axis(x - area.x, cell.x, unit.x),
                    axis(y - area.y, cell.y, unit.y),
                ),
        )
    }
}
