use grid::DistanceMap;

use super::*;
use crate::{Terrain, Trap};

fn floors() -> impl Iterator<Item = Floor> {
    let data = Data::builtin();
    let seeds = (0..60).chain([u64::MAX]);
    seeds
        .flat_map(|seed| (1..=FLOORS).map(move |number| (seed, number)))
        .map(move |(seed, number)| generate(&data, seed, number))
}

fn picture(floor: &Floor) -> String {
    let data = Data::builtin();
    let level = &floor.level;
    let mut text = format!("\nfloor {}\n", level.number);
    for cell in level.size().cells() {
        let spawn = floor.spawns.iter().find(|spawn| spawn.cell == cell);
        let look = (spawn.map(|spawn| &spawn.kind))
            .or(level.pile(cell).first().map(|stack| &stack.item))
            .and_then(|id| data.look(id))
            .or(level.traps.get(&cell).map(|trap| trap.look()))
            .unwrap_or(level.at(cell).look());
        text.push(if cell == floor.start { '@' } else { look.glyph });
        if cell.x == level.size().width - 1 {
            text.push('\n');
        }
    }
    text
}

fn count(level: &Level, terrain: Terrain) -> usize {
    level
        .terrain
        .iter()
        .filter(|(_, at)| **at == terrain)
        .count()
}

#[test]
fn a_careful_player_can_reach_every_cell() {
    for floor in floors() {
        let level = &floor.level;
        let is_open = |cell| level.at(cell).is_passable() && !level.traps.contains_key(&cell);
        let walk = DistanceMap::new(level.size(), floor.start, is_open);
        for cell in level.size().cells().filter(|cell| is_open(*cell)) {
            assert!(walk.get(cell).is_some(), "{}", picture(&floor));
            assert!(level.size().surrounds(cell), "{}", picture(&floor));
        }
        assert!(walk.iter().count() >= 400, "{}", picture(&floor));
    }
}

#[test]
fn only_the_last_floor_has_the_amulet_the_dragon_and_the_portal() {
    for Floor { level, spawns, .. } in floors() {
        let last = usize::from(level.number == FLOORS);
        let items = level.piles.values().flatten();
        assert_eq!(items.filter(|stack| stack.item == "amulet").count(), last);
        assert_eq!(
            spawns.iter().filter(|spawn| spawn.kind == "dragon").count(),
            last
        );
        assert_eq!(count(&level, Terrain::Portal), last);
        assert_eq!(count(&level, Terrain::Stairs), 1 - last);
        assert!(last == 0 || level.traps.values().all(|trap| *trap != Trap::Trapdoor));
    }
}

#[test]
fn everything_starts_on_ground_of_its_own() {
    for floor in floors() {
        let level = &floor.level;
        let mut cells = vec![floor.start];
        cells.extend(floor.spawns.iter().map(|spawn| spawn.cell));
        cells.extend(level.piles.keys().chain(level.traps.keys()));
        assert!(cells.iter().all(|cell| level.at(*cell).is_ground()));
        cells.sort();
        assert!(cells.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn rooms_have_doors_and_nearly_always_a_way_round_one() {
    let (mut all, mut with_loops) = (0, 0);
    for floor in floors().filter(|floor| floor.level.style == FloorStyle::Rooms) {
        let level = &floor.level;
        let reach = |shut| {
            let is_open = |cell| level.at(cell).is_passable() && Some(cell) != shut;
            DistanceMap::new(level.size(), floor.start, is_open)
                .iter()
                .count()
        };
        let whole = reach(None);
        let mut doors = level
            .size()
            .cells()
            .filter(|cell| level.at(*cell) == Terrain::ClosedDoor);
        assert!(
            count(level, Terrain::ClosedDoor) >= 3,
            "{}",
            picture(&floor)
        );
        all += 1;
        with_loops += u32::from(doors.any(|door| reach(Some(door)) == whole - 1));
    }
    assert!(with_loops * 100 >= all * 97, "{with_loops} of {all}");
}

#[test]
#[ignore = "prints floors to look at; run with --ignored --nocapture"]
fn show_some_floors() {
    for floor in floors().take(FLOORS as usize) {
        println!("{}", picture(&floor));
    }
}
