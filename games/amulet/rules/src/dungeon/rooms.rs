//! Rooms and corridors. Each room is joined to what is dug already, so the floor is
//! connected; then shortcuts are cut through, so that it has loops.

use grid::{Cell, Dice, Dir, DistanceMap, Grid, Size};

use super::shapes::{self, Room};
use crate::Terrain::{self, ClosedDoor, Floor, Wall};

const MOST_ROOMS: u32 = 16;
const ROOM_TRIES: u32 = 90;
const PLACES_TRIED_PER_ROOM: u32 = 25;
const CORRIDOR_PERCENT: i32 = 60;
const DOOR_PERCENT: i32 = 70;

const MOST_SHORTCUTS: u32 = 6;
const SHORTCUT_TRIES: usize = 60;
const LONGEST_SHORTCUT: usize = 10;
/// A shortcut must save at least this many steps.
const LEAST_SAVING: i32 = 14;

pub(super) fn dig(size: Size, dice: &mut Dice) -> Grid<Terrain> {
    let mut site = Site {
        terrain: Grid::new(size, Wall),
        room_cells: Vec::new(),
    };
    let first = shapes::any(dice);
    let corner = Cell::new(
        dice.range(1, size.width - first.size().width - 1),
        dice.range(1, size.height - first.size().height - 1),
    );
    site.stamp(&first, corner);

    let mut rooms = 1;
    for _ in 0..ROOM_TRIES {
        let room = shapes::any(dice);
        rooms += u32::from((0..PLACES_TRIED_PER_ROOM).any(|_| site.attach(&room, dice)));
        if rooms == MOST_ROOMS {
            break;
        }
    }
    site.cut_shortcuts(dice);
    site.terrain
}

struct Site {
    terrain: Grid<Terrain>,
    /// The bare floor of every room, from which passages start.
    room_cells: Vec<Cell>,
}

impl Site {
    fn is_rock(&self, cell: Cell) -> bool {
        self.terrain.get(cell) == Some(&Wall)
    }

    /// Whether a passage heading this way can be dug here, with rock on both sides.
    fn can_tunnel(&self, cell: Cell, dir: Dir) -> bool {
        let across = [cell, cell.step(dir.left()), cell.step(dir.right())];
        self.terrain.size().surrounds(cell) && across.iter().all(|cell| self.is_rock(*cell))
    }

    /// Whether digging here would touch neither the edge nor anything dug.
    fn is_deep_rock(&self, cell: Cell) -> bool {
        self.is_rock(cell) && cell.neighbours().iter().all(|next| self.is_rock(*next))
    }

    fn stamp(&mut self, room: &Room, corner: Cell) {
        for (cell, terrain) in room.iter().filter(|(_, terrain)| **terrain != Wall) {
            self.terrain[corner + cell] = *terrain;
            if *terrain == Floor {
                self.room_cells.push(corner + cell);
            }
        }
    }

    /// Tries one place for a room, at the end of a new passage.
    fn attach(&mut self, room: &Room, dice: &mut Dice) -> bool {
        let Some((passage, dir)) = self.plan_passage(dice) else {
            return false;
        };
        let (Some(end), Some(entrance)) = (passage.last(), entrance(room, dir, dice)) else {
            return false;
        };

        let corner = end.step(dir) - entrance;
        let mut dug = room.iter().filter(|(_, terrain)| **terrain != Wall);
        let fits = dug.all(|(cell, _)| {
            let cell = corner + cell;
            let mut approach = passage.iter().rev().skip(1);
            self.is_deep_rock(cell) && approach.all(|step| step.distance(cell) > 1)
        });
        if fits {
            self.stamp(room, corner);
            self.tunnel(&passage, dice);
        }
        fits
    }

    /// A doorway, or a corridor with at most one bend, and the way that it ends up heading.
    fn plan_passage(&self, dice: &mut Dice) -> Option<(Vec<Cell>, Dir)> {
        let mut dir = *dice.pick(&Dir::CARDINAL)?;
        let mut cell = *dice.pick(&self.room_cells)?;
        while self.terrain[cell] == Floor {
            cell = cell.step(dir);
        }
        if !self.can_tunnel(cell, dir) {
            return None;
        }

        let mut passage = vec![cell];
        let legs = if dice.percent(CORRIDOR_PERCENT) {
            dice.range(1, 2)
        } else {
            0
        };
        for leg in 0..legs {
            if leg > 0 {
                dir = if dice.one_in(2) {
                    dir.left()
                } else {
                    dir.right()
                };
            }
            for _ in 0..dice.range(2, 6) {
                cell = cell.step(dir);
                passage.push(cell);
            }
        }
        let clear = passage[1..].iter().all(|cell| self.is_deep_rock(*cell));
        clear.then_some((passage, dir))
    }

    fn tunnel(&mut self, passage: &[Cell], dice: &mut Dice) {
        for cell in passage {
            self.terrain[*cell] = Floor;
        }
        // Two doors close together are a chore, so a short passage has only one.
        let far_end = passage.last().filter(|_| passage.len() > 4);
        for cell in passage.first().into_iter().chain(far_end) {
            if dice.percent(DOOR_PERCENT) {
                self.terrain[*cell] = ClosedDoor;
            }
        }
    }

    fn cut_shortcuts(&mut self, dice: &mut Dice) {
        let mut candidates: Vec<_> = (self.room_cells.iter())
            .flat_map(|cell| Dir::CARDINAL.map(|dir| (*cell, dir)))
            .filter(|(cell, dir)| self.way_through(*cell, *dir).is_some())
            .collect();
        dice.shuffle(&mut candidates);

        let mut cut = 0;
        for (from, dir) in candidates.into_iter().take(SHORTCUT_TRIES) {
            let Some((passage, to)) = self.way_through(from, dir) else {
                continue;
            };
            let limit = passage.len() as i32 + LEAST_SAVING;
            let passable = |cell| self.terrain[cell].is_passable();
            if DistanceMap::within(self.terrain.size(), from, limit, passable)
                .get(to)
                .is_none()
            {
                self.tunnel(&passage, dice);
                cut += 1;
            }
            if cut == MOST_SHORTCUTS {
                break;
            }
        }
    }

    /// A straight passage from a room's edge through rock, and the floor that it comes out on.
    fn way_through(&self, from: Cell, dir: Dir) -> Option<(Vec<Cell>, Cell)> {
        let mut passage = Vec::new();
        let mut cell = from.step(dir);
        while self.can_tunnel(cell, dir) && passage.len() < LONGEST_SHORTCUT {
            passage.push(cell);
            cell = cell.step(dir);
        }
        (!passage.is_empty() && self.terrain[cell] == Floor).then_some((passage, cell))
    }
}

/// A bare cell on the side of a room that a passage heading this way comes to.
fn entrance(room: &Room, heading: Dir, dice: &mut Dice) -> Option<Cell> {
    let size = room.size();
    let (x, y) = (
        dice.range(1, size.width - 2),
        dice.range(1, size.height - 2),
    );
    let cell = match heading {
        Dir::North => Cell::new(x, size.height - 1),
        Dir::South => Cell::new(x, 0),
        Dir::West => Cell::new(size.width - 1, y),
        _ => Cell::new(0, y),
    };
    (room[cell] == Floor).then_some(cell)
}
