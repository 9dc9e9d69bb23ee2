use std::collections::BTreeSet;

use grid::{DistanceMap, field_of_view};

use super::*;
use crate::{Effect, FLOORS, Hazard, Role, SIGHT_RADIUS, Terrain, Trait, is_lair};

const SEEDS: u64 = 200;

fn plain(data: &Data, seed: u64, number: u32) -> Floor {
    generate(data, seed, number, Arrival::Stairs, Difficulty::FIRST)
}

/// Floors are made once, for all the tests.
fn floors() -> impl Iterator<Item = &'static Floor> {
    static ALL: std::sync::LazyLock<Vec<Floor>> = std::sync::LazyLock::new(|| {
        let data = Data::builtin();
        let floors = cases().map(|(seed, number)| plain(&data, seed, number));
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

/// The steps of a player who keeps off traps, stalls and shrines.
fn walk(floor: &Floor, goes_through: fn(Terrain) -> bool) -> DistanceMap {
    let level = &floor.level;
    DistanceMap::new(SIZE, floor.start, |cell| match level.at(cell) {
        Terrain::Stall | Terrain::Shrine => false,
        terrain => {
            goes_through(terrain) || terrain.is_passable() && !level.traps.contains_key(&cell)
        }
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

/// Whether a cell can be seen from just outside a gate.
fn is_seen_through(floor: &Floor, gate: Cell, cell: Cell) -> bool {
    let open = walk(floor, |_| false);
    let outside = gate
        .neighbours()
        .into_iter()
        .find(|it| it.distance_squared(gate) == 1 && open.get(*it).is_some());
    let mut is_seen = false;
    field_of_view(
        outside.unwrap(),
        SIGHT_RADIUS,
        |it| floor.level.at(it).is_opaque(),
        |it| is_seen |= it == cell,
    );
    is_seen
}

#[test]
fn a_floor_depends_only_on_its_seed_and_number() {
    let data = Data::builtin();
    for number in 1..=FLOORS {
        assert_eq!(plain(&data, 7, number), plain(&data, 7, number));
        assert_ne!(plain(&data, 7, number), plain(&data, 8, number));
    }
}

#[test]
fn a_floor_has_seven_to_nine_rooms_and_every_set_piece_gets_placed() {
    let data = Data::builtin();
    let mut unplaced: BTreeSet<&Id> = data.rooms().iter().map(|room| &room.id).collect();
    for (seed, number) in cases() {
        let rooms = lay_out(&data, seed, number).rooms;
        let count = |kind| rooms.iter().filter(|it| it.kind == kind).count();
        assert!((7..=9).contains(&rooms.len()), "{seed}, {number}");
        assert_eq!(count(RoomKind::Scene), amounts::SCENES, "{seed}, {number}");
        assert_eq!(count(RoomKind::Arena), usize::from(is_lair(number)));
        assert_eq!(count(RoomKind::Vault), usize::from(!is_lair(number)));
        for piece in rooms.iter().filter_map(|room| room.piece) {
            unplaced.remove(&piece.id);
        }
    }
    assert!(unplaced.is_empty(), "{unplaced:?}");
}

#[test]
fn a_vault_s_guards_can_all_be_seen_from_its_gate() {
    for floor in floors() {
        for gate in cells_of(floor, Terrain::VaultGate) {
            let sides = grid::Dir::CARDINAL.map(|way| gate.step(way));
            let is_outside = DistanceMap::new(SIZE, floor.start, |it| {
                floor.level.at(it).is_a_way() && it != gate
            });
            let eye = sides
                .into_iter()
                .find(|it| is_outside.get(*it).is_some())
                .unwrap();
            let mut seen = BTreeSet::new();
            field_of_view(
                eye,
                SIGHT_RADIUS,
                |it| floor.level.at(it).is_opaque(),
                |it| _ = seen.insert(it),
            );
            let mut guards = floor
                .spawns
                .iter()
                .filter(|it| it.mood == crate::Mood::Dormant);
            ensure!(floor, guards.all(|it| seen.contains(&it.cell)));
        }
    }
}

#[test]
fn every_group_of_monsters_is_beside_something_to_use() {
    let data = Data::builtin();
    for ((seed, number), floor) in cases().zip(floors()) {
        let rooms = lay_out(&data, seed, number).rooms;
        for room in rooms
            .iter()
            .filter(|it| it.kind.is_on_the_way() || it.kind == RoomKind::Vault)
        {
            let mut group = floor
                .spawns
                .iter()
                .filter(|it| room.cells.contains(&it.cell))
                .peekable();
            let is_usable = |cell: &Cell| {
                floor.level.at(*cell).is_usable() || floor.level.traps.contains_key(cell)
            };
            ensure!(floor, group.peek().is_some());
            ensure!(
                floor,
                group.any(|it| it.cell.neighbours().iter().any(is_usable))
            );
        }
    }
}

#[test]
fn a_careful_player_can_reach_every_cell() {
    for floor in floors() {
        let (level, all) = (
            &floor.level,
            walk(floor, |it| it.is_gate() || it == Terrain::SecretDoor),
        );
        for cell in SIZE.cells().filter(|cell| level.at(*cell).is_passable()) {
            let is_avoided = level.traps.contains_key(&cell)
                || matches!(level.at(cell), Terrain::Stall | Terrain::Shrine);
            ensure!(floor, SIZE.surrounds(cell));
            ensure!(
                floor,
                all.get(cell).is_some() || is_avoided && is_beside(&all, cell)
            );
        }
    }
}

#[test]
fn only_a_prize_or_a_boss_is_behind_a_gate_and_nothing_that_is_needed_is_secret() {
    let data = Data::builtin();
    for floor in floors() {
        let (level, open) = (&floor.level, walk(floor, |_| false));
        ensure!(
            floor,
            is_lair(level.number) || open.get(exit(floor)) >= Some(12)
        );
        for spawn in &floor.spawns {
            ensure!(
                floor,
                open.get(spawn.cell).is_none() == (spawn.mood == Mood::Dormant)
            );
        }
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
fn a_vaults_prize_can_be_seen_through_its_gate() {
    let data = Data::builtin();
    for floor in floors().filter(|it| !is_lair(it.level.number)) {
        let (gate, open) = (
            cells_of(floor, Terrain::VaultGate)[0],
            walk(floor, |_| false),
        );
        let mut prizes = floor.level.piles.iter().filter(|(cell, pile)| {
            open.get(**cell).is_none() && data.item(&pile[0].item).unwrap().prize > 0
        });
        ensure!(
            floor,
            prizes.any(|(cell, _)| is_seen_through(floor, gate, *cell))
        );
    }
}

#[test]
fn the_shrine_is_two_steps_from_the_start_in_a_room_that_is_shut_and_empty() {
    for floor in floors() {
        let (level, shrines) = (&floor.level, cells_of(floor, Terrain::Shrine));
        ensure!(
            floor,
            shrines.len() == 1 && shrines[0].distance(floor.start) == 2
        );
        ensure!(
            floor,
            shrines[0].neighbours().iter().all(|it| level.is_safe(*it))
        );
        ensure!(
            floor,
            floor
                .spawns
                .iter()
                .all(|it| it.cell.distance(shrines[0]) > 3)
        );
    }
}

#[test]
fn a_floor_has_two_stairs_side_by_side_and_the_riskier_changes_only_what_the_next_holds() {
    let data = Data::builtin();
    let relics = |floor: &Floor| {
        let items = floor.level.piles.values().flatten();
        items
            .filter(|it| data.role(&it.item) == Some(&Role::Relic))
            .count()
    };
    for ((seed, number), floor) in cases().zip(floors()).take(20 * FLOORS as usize) {
        let risky: Vec<Cell> = SIZE
            .cells()
            .filter(|it| floor.level.at(*it).is_risky_stairs())
            .collect();
        ensure!(floor, risky.len() == usize::from(!is_lair(number)));
        ensure!(floor, risky.iter().all(|it| it.distance(exit(floor)) <= 3));

        let [red, gilded] = [Arrival::RedStairs, Arrival::GildedStairs]
            .map(|by| generate(&data, seed, number, by, Difficulty::FIRST));
        ensure!(
            &red,
            red.spawns.len() >= floor.spawns.len() + 3
                && cells_of(&red, Terrain::Shrine).len() == 2
        );
        ensure!(
            &gilded,
            gilded.spawns == floor.spawns && relics(&gilded) == relics(floor) + 1
        );
        ensure!(
            &red,
            cells_of(&red, Terrain::Wall) == cells_of(floor, Terrain::Wall)
        );
    }
}

#[test]
fn a_lair_has_one_of_two_bosses_in_sight_of_its_gate() {
    let (data, mut met) = (Data::builtin(), BTreeSet::new());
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
        let ([boss], [gate]) = (&bosses[..], &cells_of(floor, Terrain::LairGate)[..]) else {
            panic!("{}", picture(floor));
        };
        met.insert((level.number, &boss.kind));
        ensure!(
            floor,
            boss.mood == Mood::Dormant && is_seen_through(floor, *gate, boss.cell)
        );
        let is_last = level.number == FLOORS;
        ensure!(
            floor,
            boss.carries == is_last.then(|| Stack::new("amulet", 1))
        );
        if is_last {
            let steps = walk(floor, Terrain::is_gate).get(boss.cell).unwrap();
            ensure!(
                floor,
                level.at(exit) == Terrain::Portal && exit.distance(floor.start) <= 2 && steps >= 25
            );
        } else {
            ensure!(
                floor,
                level.at(exit) == Terrain::SealedStairs && boss.cell.distance(exit) <= 4
            );
        }
    }
    assert_eq!(met.len(), 6, "{met:?}");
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
        ensure!(
            floor,
            wares().all(|ware| data.item(&ware.item).unwrap().price > 0)
        );
        let heals = |effect: &Effect| matches!(effect, Effect::Heal(_) | Effect::Feed(_));
        let mut powers = wares().filter_map(|ware| data.item(&ware.item)?.power());
        ensure!(floor, powers.any(|power| power.does(heals)));
    }
}

#[test]
fn monsters_start_on_ground_that_suits_them() {
    let data = Data::builtin();
    for floor in floors() {
        for spawn in &floor.spawns {
            let (kind, ground) = (
                data.monster(&spawn.kind).unwrap(),
                floor.level.at(spawn.cell),
            );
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
#[ignore = "prints floors to look at; run with --ignored --nocapture"]
fn show_some_floors() {
    for floor in floors().take(2 * FLOORS as usize) {
        println!("{}", picture(floor));
    }
}
