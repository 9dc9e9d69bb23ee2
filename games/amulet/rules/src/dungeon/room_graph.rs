//! Rooms packed wall to wall, each opening off one that was dug before it.

use grid::{Cell, Dice, Dir, Grid};

use super::SIZE;
use super::chamber::{Chamber, Doorway};
use super::layout::{Layout, RoomKind};
use crate::{Biome, Terrain};

/// How many places are tried for a room, and of those that fit, how many are compared.
const PLACES_TRIED: usize = 60;
const PLACES_COMPARED: usize = 4;
/// The lengths that a passage may have beyond its first cell.
const GAPS: [i32; 4] = [0, 0, 0, 1];
/// The chance that a room opens off the last but one, which makes a fork.
const FORK_PERCENT: i32 = 12;
const MOST_LOOPS: usize = 2;
const LONGEST_LOOP: usize = 3;
/// The chance that a doorway is shut. Those of the first room always are.
const SHUT_PERCENT: i32 = 65;

/// A layout that grows a room at a time.
pub(super) struct RoomGraph<'a> {
    pub layout: Layout<'a>,
    /// Every doorway so far, opened or not.
    outlets: Vec<Outlet>,
    /// The cells that are dug, or next to one that is.
    crowded: Grid<bool>,
    /// For each room, those that a passage leads to.
    links: Vec<Vec<usize>>,
    /// What shuts a doorway.
    door: Terrain,
}

/// A doorway of a room that has been placed.
#[derive(Clone, Copy)]
struct Outlet {
    doorway: Doorway,
    room: usize,
}

/// Where a room would fit.
struct Place<'a> {
    chamber: Chamber<'a>,
    corner: Cell,
    from: Outlet,
    entrance: Doorway,
    passage: Vec<Cell>,
}

impl<'a> RoomGraph<'a> {
    pub fn new(biome: Biome, first: &Chamber<'a>, dice: &mut Dice) -> Self {
        let mut graph = Self {
            layout: Layout::new(),
            outlets: Vec::new(),
            crowded: Grid::new(SIZE, false),
            links: Vec::new(),
            door: if biome == Biome::Caves {
                Terrain::TallGrass
            } else {
                Terrain::ClosedDoor
            },
        };
        let corner = Cell::new(
            dice.range(16, SIZE.width - 23),
            dice.range(12, SIZE.height - 19),
        );
        graph.place(first, corner);
        graph
    }

    /// Digs a room where it keeps the floor compact, and returns whether there was a place for it.
    pub fn add(&mut self, mut make: impl FnMut(&mut Dice) -> Chamber<'a>, dice: &mut Dice) -> bool {
        let kind = make(dice).kind;
        let parents = self.parents_for(kind, dice);
        let outlets: Vec<Outlet> = self
            .outlets
            .iter()
            .copied()
            .filter(|it| parents.contains(&it.room))
            .collect();
        let places = (0..PLACES_TRIED).filter_map(|_| {
            let (from, gap) = (*dice.pick(&outlets)?, *dice.pick(&GAPS)?);
            self.fit(make(dice), from, gap, dice)
        });
        let middles: Vec<Cell> = self.layout.rooms.iter().map(|room| room.middle()).collect();
        let sprawl = |place: &Place| {
            let size = place.chamber.size();
            let middle = place.corner + Cell::new(size.width / 2, size.height / 2);
            middles
                .iter()
                .map(|other| other.distance_squared(middle))
                .sum::<i64>()
        };
        let Some(place) = places.take(PLACES_COMPARED).min_by_key(sprawl) else {
            return false;
        };
        self.place(&place.chamber, place.corner);
        self.tunnel(place.from, &place.passage, self.links.len() - 1, dice);
        let own = kind
            .gate()
            .or(place.entrance.drawn.filter(|_| place.passage.len() == 1));
        if let Some((cell, terrain)) = place.passage.last().zip(own) {
            place
                .passage
                .iter()
                .for_each(|cell| self.layout.terrain[*cell] = Terrain::Floor);
            self.layout.terrain[*cell] = terrain;
        }
        true
    }

    /// The way through is mostly one line of rooms, so that little of it is walked twice.
    fn parents_for(&self, kind: RoomKind, dice: &mut Dice) -> Vec<usize> {
        let rooms = &self.layout.rooms;
        let way: Vec<usize> = (0..rooms.len())
            .filter(|it| rooms[*it].kind.is_on_the_way())
            .collect();
        match (kind, &way[..]) {
            (_, []) => vec![0],
            // These are near the stairs, since they are best left until the floor is safe.
            (RoomKind::Shop | RoomKind::Vault, [.., before, last]) => vec![*before, *last],
            (RoomKind::Plain | RoomKind::Scene, [.., fork, _]) if dice.percent(FORK_PERCENT) => {
                vec![*fork]
            }
            (_, [.., last]) => vec![*last],
        }
    }

    fn fit(
        &self,
        chamber: Chamber<'a>,
        from: Outlet,
        gap: i32,
        dice: &mut Dice,
    ) -> Option<Place<'a>> {
        let Doorway { cell, facing, .. } = from.doorway;
        let passage: Vec<Cell> = ray(cell, facing).take(gap as usize + 1).collect();
        let entrance = chamber.doorway(facing.opposite(), dice)?;
        let (corner, size) = (*passage.last()? - entrance.cell, chamber.size());
        let is_untouched = |cell| self.crowded.get(cell) == Some(&false);
        let fits = self.can_tunnel(cell, facing)
            && passage[1..].iter().copied().all(is_untouched)
            && SIZE.contains(corner)
            && SIZE.contains(corner + Cell::new(size.width - 1, size.height - 1))
            && chamber.dug().all(|(cell, _)| is_untouched(corner + cell));
        fits.then_some(Place {
            chamber,
            corner,
            from,
            entrance,
            passage,
        })
    }

    fn place(&mut self, chamber: &Chamber<'a>, corner: Cell) {
        let room = self.links.len();
        self.links.push(Vec::new());
        self.layout.stamp(chamber, corner);
        for (cell, _) in chamber.dug() {
            self.crowd(corner + cell);
        }
        self.outlets.extend(chamber.doorways.iter().map(|doorway| {
            let doorway = Doorway {
                cell: corner + doorway.cell,
                ..*doorway
            };
            Outlet { doorway, room }
        }));
    }

    /// Joins rooms that lie side by side, and are not yet neighbours. Not those of a lair, whose last
    /// room is to be far from its first.
    pub fn add_loops(&mut self, dice: &mut Dice) {
        let kinds: Vec<RoomKind> = self.layout.rooms.iter().map(|room| room.kind).collect();
        let mut outlets = self.outlets.clone();
        outlets.retain(|it| kinds[it.room].is_on_the_way() || kinds[it.room] == RoomKind::Shop);
        dice.shuffle(&mut outlets);
        let mut loops = if kinds.contains(&RoomKind::Arena) {
            MOST_LOOPS
        } else {
            0
        };
        for from in &outlets {
            let Doorway { cell, facing, .. } = from.doorway;
            let rock = ray(cell, facing)
                .take(LONGEST_LOOP)
                .take_while(|it| self.can_tunnel(*it, facing));
            let passage: Vec<Cell> = rock.collect();
            let is_its_end = |it: &&Outlet| {
                Some(&it.doorway.cell) == passage.last() && it.doorway.facing == facing.opposite()
            };
            if let Some(to) = outlets.iter().find(is_its_end)
                && loops < MOST_LOOPS
                && !self.links[from.room].contains(&to.room)
            {
                self.tunnel(*from, &passage, to.room, dice);
                loops += 1;
            }
        }
    }

    /// Whether a passage heading this way would have rock on both sides here.
    fn can_tunnel(&self, cell: Cell, way: Dir) -> bool {
        let across = [cell, cell.step(way.left()), cell.step(way.right())];
        SIZE.surrounds(cell) && across.into_iter().all(|cell| self.layout.is_rock(cell))
    }

    fn tunnel(&mut self, from: Outlet, passage: &[Cell], to: usize, dice: &mut Dice) {
        for cell in passage {
            self.layout.terrain[*cell] = Terrain::Floor;
            self.crowd(*cell);
        }
        let is_shut = from.room == 0 || dice.percent(SHUT_PERCENT);
        let terrain = from.doorway.drawn.or(is_shut.then_some(self.door));
        self.layout.terrain[from.doorway.cell] = terrain.unwrap_or(Terrain::Floor);
        self.links[from.room].push(to);
        self.links[to].push(from.room);
    }

    fn crowd(&mut self, cell: Cell) {
        self.crowded[cell] = true;
        for next in cell.neighbours() {
            self.crowded.set(next, true);
        }
    }
}

/// A cell, and those beyond it.
fn ray(from: Cell, way: Dir) -> impl Iterator<Item = Cell> {
    std::iter::successors(Some(from), move |cell| Some(cell.step(way)))
}
