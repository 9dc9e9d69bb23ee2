//! Sight, lines and paths on random maps.

use std::collections::BTreeSet;

use grid::{
    Cell, Dice, DistanceMap, Grid, Size, cheapest_path, field_of_view, line, line_avoiding,
    path_to_nearest,
};
use proptest::prelude::*;

const SIZE: Size = Size::new(16, 13);
const RADIUS: i32 = 11;

#[derive(Debug)]
struct Map(Grid<bool>);

impl Map {
    fn blocks(&self, cell: Cell) -> bool {
        self.0.get(cell) != Some(&false)
    }

    fn open_cells(&self) -> impl Iterator<Item = Cell> {
        SIZE.cells().filter(|cell| !self.blocks(*cell))
    }

    fn view(&self, origin: Cell) -> BTreeSet<Cell> {
        let mut cells = BTreeSet::new();
        let reveal = |cell| {
            cells.insert(cell);
        };
        field_of_view(origin, RADIUS, |cell| self.blocks(cell), reveal);
        cells
    }
}

fn maps() -> impl Strategy<Value = Map> {
    (any::<u64>(), 0..50).prop_map(|(seed, density)| {
        let mut dice = Dice::stream(seed, "walls", 0);
        Map(Grid::from_fn(SIZE, |_| dice.percent(density)))
    })
}

fn cells() -> impl Strategy<Value = Cell> {
    (0..SIZE.width, 0..SIZE.height).prop_map(|(x, y)| Cell::new(x, y))
}

fn is_walk(from: Cell, path: &[Cell], to: Cell) -> bool {
    let end = path
        .iter()
        .try_fold(from, |at, next| at.is_adjacent(*next).then_some(*next));
    end == Some(to)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn sight_is_symmetric(map in maps()) {
        let views = Grid::from_fn(SIZE, |cell| map.view(cell));
        for a in map.open_cells() {
            for b in map.open_cells() {
                prop_assert_eq!(views[a].contains(&b), views[b].contains(&a));
            }
        }
    }

    #[test]
    fn a_line_of_fire_reaches_every_open_cell_in_sight(map in maps()) {
        for from in map.open_cells() {
            for to in map.view(from).into_iter().filter(|cell| !map.blocks(*cell)) {
                let path: Vec<_> = line_avoiding(from, to, |cell| map.blocks(cell)).collect();
                prop_assert!(is_walk(from, &path, to));
                prop_assert!(path.iter().all(|cell| !map.blocks(*cell)));
            }
        }
    }

    #[test]
    fn every_neighbour_is_in_sight(map in maps(), cell in cells()) {
        let view = map.view(cell);
        prop_assert!(cell.neighbours().iter().all(|next| view.contains(next)));
    }

    #[test]
    fn a_line_takes_the_fewest_steps(from in cells(), to in cells()) {
        let path: Vec<_> = line(from, to).collect();
        prop_assert!(is_walk(from, &path, to));
        prop_assert_eq!(path.len() as i32, from.distance(to));
    }

    #[test]
    fn all_three_searches_agree(map in maps(), from in cells(), to in cells()) {
        let open = |cell| !map.blocks(cell);
        let steps = DistanceMap::new(SIZE, from, open).get(to);
        for path in [
            path_to_nearest(SIZE, from, open, |cell| cell == to),
            cheapest_path(SIZE, from, to, |cell| open(cell).then_some(1)),
        ] {
            prop_assert_eq!(path.as_ref().map(|path| path.len() as i32), steps);
            if let Some(path) = path {
                prop_assert!(is_walk(from, &path, to) && path.into_iter().all(open));
            }
        }
    }
}

#[test]
fn a_wall_casts_a_shadow() {
    let map = Map(Grid::from_fn(SIZE, |cell| cell == Cell::new(4, 5)));
    let view = map.view(Cell::new(2, 5));
    assert!(view.contains(&Cell::new(4, 5)));
    assert!(!view.contains(&Cell::new(5, 5)));
    assert!(view.contains(&Cell::new(5, 6)));
}

#[test]
fn a_path_goes_round_a_costly_cell() {
    let mud = Cell::new(2, 1);
    let cost = |cell| Some(if cell == mud { 5 } else { 1 });
    let path = cheapest_path(SIZE, Cell::new(0, 1), Cell::new(4, 1), cost).unwrap();
    assert_eq!(path.len(), 4);
    assert!(!path.contains(&mud));
}

#[test]
fn a_flood_stops_at_its_limit() {
    let map = DistanceMap::within(SIZE, Cell::new(0, 0), 3, |_| true);
    assert_eq!(map.get(Cell::new(3, 2)), Some(3));
    assert_eq!(map.get(Cell::new(4, 0)), None);
    assert_eq!(map.iter().count(), 16);
}
