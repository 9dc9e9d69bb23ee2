use std::collections::BTreeSet;

use grid::{DistanceMap, Grid, field_of_view, path_to_nearest};

use super::*;
use crate::{Effect, FLOORS, Hazard, Purpose, SIGHT_RADIUS, Terrain, Trait, is_lair};

const SEEDS: u64 = 200;

/// Floors are made once, for all the tests.
fn floors() -> impl Iterator<Item = &'static Floor> {
    static ALL: std::sync::LazyLock<Vec<Floor>> = std::sync::LazyLock::new(|| {
        let data = Data::builtin();
        let floors = cases().map(|(seed, number)| generate(&data, seed, number));
        floors.collect()
    });
    ALL.iter()
}

fn cases() -> impl Iterator<Item = (u64, u32)> {
    let seeds = (1..SEEDS).chain([u64::MAX]);
    seeds.flat_map(|seed| (1..=FLOORS).map(move |number| (seed, number)))
}

fn picture(floor: &Floor) -> String {
    let (data, level) = (Data::builtin(), &floor.level);
    let mut text = format!("\nfloor {}\n", level.number);
    for cell in SIZE.cells() {
        let spawn = floor.spawns.iter().find(|spawn| spawn.cell == cell);
        let is_buried = (cell.neighbours().into_iter()).all(|it| level.at(it) == Terrain::Wall);
        text.push(match spawn.and_then(|spawn| data.look(&spawn.kind)) {
            Some(look) => look.glyph,
            None if cell == floor.start => '@',
            None if level.traps.contains_key(&cell) => '^',
            None if level.at(cell) != Terrain::Stall && !level.pile(cell).is_empty() => '$',
            None if is_buried => ' ',
            None => level.at(cell).symbol(),
        });
        if cell.x == SIZE.width - 1 {
            text.push('\n');
        }
    }
    text
}

macro_rules! ensure {
    ($floor:expr, $holds:expr) => {
        assert!($holds, "{}{}", stringify!($holds), picture($floor))
    };
}

fn cells_of(floor: &Floor, terrain: Terrain) -> Vec<Cell> {
    let cells = SIZE.cells();
    cells.filter(|it| floor.level.at(*it) == terrain).collect()
}

/// The steps of a player who keeps off traps, stalls and the shrine.
fn walk(floor: &Floor, knows_secrets: bool) -> DistanceMap {
    let level = &floor.level;
    DistanceMap::new(SIZE, floor.start, |cell| match level.at(cell) {
        Terrain::SecretDoor => knows_secrets,
        Terrain::Stall | Terrain::Shrine => false,
        terrain => terrain.is_passable() && !level.traps.contains_key(&cell),
    })
}

fn is_beside(walk: &DistanceMap, cell: Cell) -> bool {
    cell.neighbours().iter().any(|it| walk.get(*it).is_some())
}

fn exit(floor: &Floor) -> Cell {
    let exits: Vec<Cell> = (SIZE.cells().filter(|it| floor.level.at(*it).is_exit())).collect();
    ensure!(floor, exits.len() == 1);
    exits[0]
}

#[test]
fn a_floor_depends_only_on_its_seed_and_number() {
    let data = Data::builtin();
    for number in 1..=FLOORS {
        assert_eq!(generate(&data, 7, number), generate(&data, 7, number));
        assert_ne!(generate(&data, 7, number), generate(&data, 8, number));
    }
}

#[test]
fn a_careful_player_can_reach_every_cell() {
    for floor in floors() {
        let (level, all, open) = (&floor.level, walk(floor, true), walk(floor, false));
        for cell in SIZE.cells().filter(|cell| level.at(*cell).is_passable()) {
            let is_avoided = level.traps.contains_key(&cell)
                || matches!(level.at(cell), Terrain::Stall | Terrain::Shrine);
            ensure!(floor, SIZE.surrounds(cell));
            ensure!(
                floor,
                all.get(cell).is_some() || is_avoided && is_beside(&all, cell)
            );
        }
        ensure!(floor, open.iter().count() >= 400);
        ensure!(floor, all.iter().count() - open.iter().count() <= 30);
    }
}

#[test]
fn nothing_that_is_needed_is_secret() {
    let data = Data::builtin();
    for floor in floors() {
        let (level, open) = (&floor.level, walk(floor, false));
        ensure!(floor, open.get(exit(floor)) >= Some(20));
        ensure!(
            floor,
            floor.spawns.iter().all(|it| open.get(it.cell).is_some())
        );
        for stall in cells_of(floor, Terrain::Stall) {
            ensure!(floor, is_beside(&open, stall));
        }
        for kind in data.items() {
            let mut piles = level.piles.iter().filter(|it| open.get(*it.0).is_some());
            let is_there = piles.any(|(_, pile)| pile[0].item == kind.id);
            ensure!(floor, is_there || !kind.always_on.contains(&level.number));
        }
    }
}

#[test]
fn most_floors_have_a_secret_door() {
    let secretive = floors().filter(|floor| !cells_of(floor, Terrain::SecretDoor).is_empty());
    let percent = secretive.count() * 100 / floors().count();
    assert!(percent >= 70, "{percent}");
}

#[test]
fn the_shrine_is_in_sight_of_the_start_and_can_be_walked_round() {
    for floor in floors() {
        let (level, shrines) = (&floor.level, cells_of(floor, Terrain::Shrine));
        ensure!(floor, shrines.len() == 1);
        let (shrine, mut is_seen) = (shrines[0], false);
        let is_opaque = |cell| level.at(cell).is_opaque();
        field_of_view(floor.start, 4, is_opaque, |cell| is_seen |= cell == shrine);
        ensure!(
            floor,
            is_seen && (2..=4).contains(&shrine.distance(floor.start))
        );
        ensure!(
            floor,
            shrine.neighbours().iter().all(|it| level.is_safe(*it))
        );
    }
}

#[test]
fn a_lair_has_a_sleeping_boss_by_the_way_on_and_no_chasm() {
    let data = Data::builtin();
    for floor in floors() {
        let (level, exit) = (&floor.level, exit(floor));
        let is_boss = |spawn: &&Spawn| data.monster(&spawn.kind).unwrap().has(&Trait::Boss);
        let bosses: Vec<&Spawn> = floor.spawns.iter().filter(is_boss).collect();
        if !is_lair(level.number) {
            ensure!(
                floor,
                bosses.is_empty() && level.at(exit) == Terrain::Stairs
            );
            continue;
        }
        let [boss] = bosses[..] else {
            panic!("{}", picture(floor));
        };
        let is_last = level.number == FLOORS;
        let way_on = if is_last {
            Terrain::Portal
        } else {
            Terrain::SealedStairs
        };
        ensure!(
            floor,
            level.at(exit) == way_on && boss.cell.distance(exit) <= 4
        );
        ensure!(floor, boss.mood == Mood::Asleep);
        ensure!(
            floor,
            boss.carries == is_last.then(|| Stack::new("amulet", 1))
        );
        ensure!(floor, cells_of(floor, Terrain::Chasm).is_empty());
        let mut traps = level.traps.values().filter_map(|id| data.trap(id));
        ensure!(floor, !traps.any(spec::opens_chasm));
    }
}

#[test]
fn a_shop_has_three_or_four_wares_and_one_of_them_mends() {
    let data = Data::builtin();
    for floor in floors() {
        let (level, stalls) = (&floor.level, cells_of(floor, Terrain::Stall));
        if !amounts::SHOP_FLOORS.contains(&level.number) {
            ensure!(floor, stalls.is_empty());
            continue;
        }
        ensure!(floor, (3..=4).contains(&stalls.len()));
        ensure!(floor, stalls.iter().all(|it| level.pile(*it).len() == 1));
        let wares = || stalls.iter().map(|it| &level.pile(*it)[0]);
        ensure!(floor, wares().all(|ware| data.price(ware) > 0));
        let heals = |effect: &Effect| matches!(effect, Effect::Heal(_) | Effect::Feed(_));
        let mut powers = wares().filter_map(|ware| data.item(&ware.item)?.power());
        ensure!(floor, powers.any(|power| power.does(heals)));
    }
}

#[test]
fn monsters_are_many_and_start_far_off_on_ground_that_suits_them() {
    let data = Data::builtin();
    for floor in floors() {
        let level = &floor.level;
        let steps = DistanceMap::new(SIZE, floor.start, |cell| level.at(cell).is_passable());
        ensure!(
            floor,
            floor.spawns.len() >= amounts::MONSTERS[level.number as usize - 1]
        );
        for spawn in &floor.spawns {
            let (kind, ground) = (data.monster(&spawn.kind).unwrap(), level.at(spawn.cell));
            ensure!(floor, steps.get(spawn.cell) > Some(amounts::SAFE_RADIUS));
            ensure!(floor, ground.is_ground() && ground != Terrain::TallGrass);
            ensure!(
                floor,
                ground != Terrain::Web || kind.has(&Trait::Immune(Hazard::Webs))
            );
            ensure!(floor, ground == Terrain::Water || !kind.has(&Trait::Swims));
        }
    }
}

#[test]
fn everything_starts_on_a_cell_of_its_own() {
    for floor in floors() {
        let level = &floor.level;
        let mut cells = vec![floor.start];
        cells.extend(level.piles.keys().chain(level.traps.keys()));
        let is_hidden = |it: &Cell| matches!(level.at(*it), Terrain::TallGrass | Terrain::Web);
        ensure!(
            floor,
            cells
                .iter()
                .all(|it| level.at(*it).is_walkable() && !is_hidden(it))
        );
        cells.extend(floor.spawns.iter().map(|spawn| spawn.cell));
        ensure!(floor, BTreeSet::from_iter(&cells).len() == cells.len());
    }
}

#[test]
fn every_floor_has_set_pieces_and_every_set_piece_gets_placed() {
    let data = Data::builtin();
    let mut unplaced: BTreeSet<&Id> = data.rooms().iter().map(|room| &room.id).collect();
    for (seed, number) in cases() {
        let (layout, _) = lay_out(&data, seed, number);
        let count =
            |purpose| (layout.pieces.iter().filter(|it| it.room.purpose == purpose)).count();
        assert!(
            amounts::SCENES.contains(count(Purpose::Scene) as i32),
            "{seed}, {number}"
        );
        assert_eq!(count(Purpose::Arena), usize::from(is_lair(number)));
        for piece in layout.pieces {
            unplaced.remove(&piece.room.id);
        }
    }
    assert!(unplaced.is_empty(), "{unplaced:?}");
}

/// The steps of a player who always heads for the nearest item or unseen cell.
fn steps_to_explore(floor: &Floor) -> usize {
    let mut level = floor.level.clone();
    let mut seen = Grid::new(SIZE, false);
    let mut cell = floor.start;
    for steps in 0.. {
        if level.at(cell).is_opaque() {
            level.terrain[cell] = Terrain::Floor;
        }
        level.piles.remove(&cell);
        let is_opaque = |it| level.at(it).is_opaque();
        field_of_view(cell, SIGHT_RADIUS, is_opaque, |it| seen.set(it, true));
        let is_open = |it| seen[it] && level.at(it).is_passable();
        let is_frontier = |it: Cell| it.neighbours().iter().any(|next| !seen[*next]);
        let is_loot = |it| level.is_safe(it) && !level.pile(it).is_empty();
        match path_to_nearest(SIZE, cell, is_open, |it| is_frontier(it) || is_loot(it)) {
            Some(path) => cell = path[0],
            None => return steps,
        }
    }
    unreachable!()
}

#[test]
fn exploring_a_floor_takes_a_few_hundred_steps() {
    const SAMPLE: usize = 8;
    for number in 1..=FLOORS {
        let sample = floors().filter(|it| it.level.number == number).take(SAMPLE);
        let steps = sample.map(steps_to_explore).sum::<usize>() / SAMPLE;
        assert!((200..=450).contains(&steps), "floor {number}: {steps}");
    }
}

#[test]
#[ignore = "prints floors to look at; run with --ignored --nocapture"]
fn show_some_floors() {
    for floor in floors().take(2 * FLOORS as usize) {
        println!("{}", picture(floor));
    }
}
