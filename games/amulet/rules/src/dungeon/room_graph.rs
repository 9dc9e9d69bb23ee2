//! Rooms joined by short, straight passages: what the Halls and the Crypt are built of.

use grid::{Cell, Dice, Dir, Grid};

use super::SIZE;
use super::chamber::{Chamber, Doorway};
use super::layout::Layout;
use crate::Terrain;

/// A passage longer than this has a door at its far end as well.
const LONGEST_WITH_ONE_DOOR: usize = 5;

/// A layout that grows a room at a time.
pub(super) struct RoomGraph<'a> {
    pub layout: Layout<'a>,
    /// Every doorway so far, opened or not.
    pub outlets: Vec<Outlet>,
    /// The cells that are dug, or next to one that is.
    crowded: Grid<bool>,
    /// The number of the room that each cell is in, or is on the way from.
    owner: Grid<Option<u8>>,
    /// For each room, those that a passage leads to.
    links: Vec<Vec<u8>>,
    door_percent: i32,
}

/// A doorway of a room that has been placed.
#[derive(Clone, Copy)]
pub(super) struct Outlet {
    pub doorway: Doorway,
    pub room: u8,
}

impl<'a> RoomGraph<'a> {
    pub fn new(door_percent: i32) -> Self {
        Self {
            layout: Layout::new(),
            outlets: Vec::new(),
            crowded: Grid::new(SIZE, false),
            owner: Grid::new(SIZE, None),
            links: Vec::new(),
            door_percent,
        }
    }

    /// How many more passages there are than it takes to join the rooms.
    pub fn loops(&self) -> usize {
        let passages = self.links.iter().map(Vec::len).sum::<usize>() / 2;
        (passages + 1).saturating_sub(self.rooms())
    }

    pub fn rooms(&self) -> usize {
        self.links.len()
    }

    /// Digs a room that is joined to nothing yet, if it fits.
    pub fn place(&mut self, chamber: &Chamber<'a>, corner: Cell) -> bool {
        let far_corner = corner + Cell::new(chamber.size().width - 1, chamber.size().height - 1);
        let middle = Cell::new((corner.x + far_corner.x) / 2, (corner.y + far_corner.y) / 2);
        let fits = SIZE.contains(corner)
            && SIZE.contains(far_corner)
            && !self.crowded[middle]
            && chamber.dug().all(|(cell, _)| !self.crowded[corner + cell]);
        if !fits {
            return false;
        }

        let room = self.links.len() as u8;
        self.links.push(Vec::new());
        self.layout.stamp(chamber, corner);
        for (cell, _) in chamber.dug() {
            self.owner[corner + cell] = Some(room);
            self.crowd(corner + cell);
        }
        self.outlets.extend(chamber.doorways.iter().map(|doorway| {
            let cell = corner + doorway.cell;
            let doorway = Doorway { cell, ..*doorway };
            Outlet { doorway, room }
        }));
        true
    }

    /// Whether an outlet is still shut, with nothing dug beyond it.
    pub fn leads_to_rock(&self, outlet: Outlet) -> bool {
        let Doorway { cell, facing, .. } = outlet.doorway;
        self.can_tunnel(cell, facing) && !self.crowded[cell.step(facing)]
    }

    /// Digs a room whose doorway is `gap` cells on from an outlet, if it fits.
    pub fn attach(
        &mut self,
        chamber: &Chamber<'a>,
        from: Outlet,
        gap: i32,
        dice: &mut Dice,
    ) -> bool {
        let way = from.doorway.facing;
        let passage = || ray(from.doorway.cell, way).take(gap as usize + 1);
        let is_clear = self.leads_to_rock(from)
            && (passage().skip(1)).all(|cell| self.crowded.get(cell) == Some(&false));
        let (true, Some(end)) = (is_clear, passage().last()) else {
            return false;
        };
        let Some(entrance) = chamber.doorway(way.opposite(), dice) else {
            return false;
        };

        let fits = self.place(chamber, end - entrance.cell);
        if fits {
            let passage: Vec<Cell> = passage().collect();
            self.tunnel(from, &passage, self.rooms() as u8 - 1, dice);
            if let Some(drawn) = entrance.drawn {
                // Two doors close together are tedious to open.
                if drawn == Terrain::ClosedDoor && passage.len() <= LONGEST_WITH_ONE_DOOR {
                    self.layout.terrain[from.doorway.cell] = Terrain::Floor;
                }
                self.layout.terrain[end] = drawn;
            }
        }
        fits
    }

    /// Digs on from an outlet to a room that is more than `hops` rooms away, which makes a loop.
    pub fn cut_through(
        &mut self,
        from: Outlet,
        longest: usize,
        hops: u32,
        dice: &mut Dice,
    ) -> bool {
        let Doorway { cell, facing, .. } = from.doorway;
        let can_dig = |next: &Cell| {
            self.can_tunnel(*next, facing) && (*next == cell || self.layout.is_free(*next))
        };
        let length = ray(cell, facing).take(longest).take_while(can_dig).count();
        let Some(end) = ray(cell, facing).nth(length).filter(|_| length > 0) else {
            return false;
        };
        let is_open = self.layout.is_free(end) && self.layout.at(end).is_walkable();
        match self.owner.get(end) {
            Some(&Some(to)) if is_open && !self.is_within(from.room, to, hops) => {
                let passage: Vec<Cell> = ray(cell, facing).take(length).collect();
                self.tunnel(from, &passage, to, dice);
                true
            }
            _ => false,
        }
    }

    fn is_within(&self, from: u8, to: u8, hops: u32) -> bool {
        let mut next = self.links[usize::from(from)].iter();
        from == to || (hops > 0 && next.any(|next| self.is_within(*next, to, hops - 1)))
    }

    /// Whether a passage heading this way would have rock on both sides here.
    fn can_tunnel(&self, cell: Cell, way: Dir) -> bool {
        let across = [cell, cell.step(way.left()), cell.step(way.right())];
        SIZE.surrounds(cell) && across.into_iter().all(|cell| self.layout.is_rock(cell))
    }

    fn tunnel(&mut self, from: Outlet, passage: &[Cell], to: u8, dice: &mut Dice) {
        for cell in passage {
            self.layout.terrain[*cell] = Terrain::Floor;
            self.owner[*cell] = Some(from.room);
            self.crowd(*cell);
        }
        let far_end = passage
            .last()
            .filter(|_| passage.len() > LONGEST_WITH_ONE_DOOR);
        for cell in passage.first().into_iter().chain(far_end) {
            if dice.percent(self.door_percent) {
                self.layout.terrain[*cell] = Terrain::ClosedDoor;
            }
        }
        if let Some(drawn) = from.doorway.drawn {
            self.layout.terrain[from.doorway.cell] = drawn;
        }
        self.links[usize::from(from.room)].push(to);
        self.links[usize::from(to)].push(from.room);
    }

    fn crowd(&mut self, cell: Cell) {
        self.crowded[cell] = true;
        for next in cell.neighbours() {
            self.crowded.set(next, true);
        }
    }
}

/// A cell, and those beyond it.
pub(super) fn ray(from: Cell, way: Dir) -> impl Iterator<Item = Cell> {
    std::iter::successors(Some(from), move |cell| Some(cell.step(way)))
}
