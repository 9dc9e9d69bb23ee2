//! A rectangle of values.

use std::ops::{Index, IndexMut};

use crate::Cell;

/// The extent of a rectangle whose top left cell is (0, 0).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    /// The longest side that can be read from storage.
    pub const LONGEST_STORED: i32 = 256;

    /// A size in cells.
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// Whether the cell is in the rectangle.
    pub fn contains(self, cell: Cell) -> bool {
        cell.x >= 0 && cell.y >= 0 && cell.x < self.width && cell.y < self.height
    }

    /// Whether the cell is in the rectangle and not on its edge.
    pub fn surrounds(self, cell: Cell) -> bool {
        cell.x > 0 && cell.y > 0 && cell.x < self.width - 1 && cell.y < self.height - 1
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }
}

/// One value for each cell of a rectangle.
///
/// Indexing panics outside the rectangle; [`Grid::get`] and [`Grid::set`] do not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid<T> {
    pub(crate) size: Size,
    pub(crate) values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid filled with one value.
    pub fn new(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        let area = size.width.max(0) as usize * size.height.max(0) as usize;
        let values = vec![value; area];
        Self { size, values }
    }

    /// A grid filled by calling `value` for each cell in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        let values = size.cells().map(value).collect();
        Self { size, values }
    }

    /// The grid's extent.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at a cell, if it is in the grid.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.position(cell).map(|at| &self.values[at])
    }

    /// The value at a cell, to change, if it is in the grid.
    pub fn get_mut(&mut self, cell: Cell) -> Option<&mut T> {
        self.position(cell).map(|at| &mut self.values[at])
    }

    /// Stores a value; does nothing outside the grid.
    pub fn set(&mut self, cell: Cell, value: T) {
        if let Some(place) = self.get_mut(cell) {
            *place = value;
        }
    }

    /// Every cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.size.cells().zip(&self.values)
    }

    /// The first cell, in reading order, whose value suits.
    pub fn find(&self, suits: impl Fn(&T) -> bool) -> Option<Cell> {
        let place = self.values.iter().position(suits)? as i32;
        Some(Cell::new(place % self.size.width, place / self.size.width))
    }

    fn position(&self, cell: Cell) -> Option<usize> {
        self.size
            .contains(cell)
            .then(|| cell.y as usize * self.size.width as usize + cell.x as usize)
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        self.get(cell).expect("the cell is outside the grid")
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        self.get_mut(cell).expect("the cell is outside the grid")
    }
}
