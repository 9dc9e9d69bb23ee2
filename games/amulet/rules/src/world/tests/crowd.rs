//! Small rooms with some of everything in them, so that the rules meet each other.

use grid::{Cell, Dice, Grid, Size};

use crate::dungeon::{Floor, Spawn};
use crate::rules::identification;
use crate::world::{Air, Level, State};
use crate::{Class, Data, Event, FLOORS, Fume, ItemKind, Mood, Pack, Role, Stack, Terrain, World};

const SIZE: Size = Size::new(13, 9);

pub fn room(data: &Data, seed: u64) -> (World, Vec<Event>) {
    let dice = &mut Dice::stream(seed, "room", 0);
    let class = Class {
        health: *dice.pick(&[20, 80, 600]).unwrap(),
        pack: Vec::new(),
        gear: Vec::new(),
        ..dice.pick(data.classes()).unwrap().clone()
    };
    let mut state = State::new(data, seed, &class);
    provide(&mut state, dice, 2);

    let mut level = ground(dice);
    let mut free: Vec<_> = SIZE.cells().filter(|cell| level.is_safe(*cell)).collect();
    dice.shuffle(&mut free);
    let start = free.pop().unwrap();
    level.terrain[start] = Terrain::Floor;

    let mut spawns = Vec::new();
    let crowding = dice.range(4, 20) as usize;
    for (place, cell) in free.into_iter().take(crowding).enumerate() {
        match dice.below(12) {
            _ if place == 0 && level.number == FLOORS => spawns.push(keeper(data, cell)),
            0 | 1 => _ = (level.traps).insert(cell, dice.pick(data.traps()).unwrap().id.clone()),
            2 => level.put(cell, any_stack(data, dice, 2)),
            3 => {
                level.terrain[cell] = Terrain::Stall;
                level.put(cell, any_stack(data, dice, 1));
            }
            4 => {
                let (fume, turns) = (*dice.pick(&Fume::ALL).unwrap(), dice.range(1, 9) as u8);
                level.terrain[cell] = Terrain::Floor;
                level.air.insert(cell, Air { fume, turns });
            }
            _ => spawns.push(Spawn {
                kind: dice.pick(data.monsters()).unwrap().id.clone(),
                cell,
                mood: *(dice.pick(&[Mood::Asleep, Mood::Wandering, Mood::Hunting])).unwrap(),
                carries: None,
            }),
        }
    }

    let floor = Floor {
        level,
        start,
        spawns,
    };
    World::begin(state, floor)
}

/// Gives the player random gear, boons, and a pack of which the potions and scrolls are unknown.
pub fn provide(state: &mut State, dice: &mut Dice, count: u32) {
    let data = state.data.clone();
    let gear: Vec<_> = data.items().iter().filter(|kind| kind.is_gear()).collect();
    for _ in 0..4 {
        let kind = dice.pick(&gear).unwrap();
        *state.hero.gear.place_for(&kind.role).unwrap() = Some(kind.id.clone());
    }

    state.hero.pack.add(&Stack::new("arrow", 10));
    for _ in 1..Pack::SLOTS {
        let mut stack = any_stack(&data, dice, count);
        stack.item = identification::appearance(state, &stack.item);
        state.hero.pack.add(&stack);
    }

    let mut boons: Vec<_> = data.boons().iter().map(|boon| boon.id.clone()).collect();
    boons.extend(
        data.items()
            .iter()
            .filter(|it| it.role == Role::Relic)
            .map(|it| it.id.clone()),
    );
    dice.shuffle(&mut boons);
    boons.truncate(dice.below(14) as usize);
    (state.hero.boons, state.hero.gold) = (boons, dice.below(200));
    state.hero.stats = (state.hero).stats_with(&data, &state.class, &state.hero.gear);
}

fn any_stack(data: &Data, dice: &mut Dice, count: u32) -> Stack {
    let weight = |kind: &ItemKind| u32::from(kind.needs_slot() && !kind.is_guise());
    let kind = dice.pick_weighted(data.items(), weight).unwrap();
    Stack::new(kind.id.clone(), count)
}

/// A boss with the Amulet.
fn keeper(data: &Data, cell: Cell) -> Spawn {
    let boss = data.monster("dragon");
    Spawn {
        kind: boss.unwrap().id.clone(),
        cell,
        mood: Mood::Hunting,
        carries: Some(Stack::new("amulet", 1)),
    }
}

/// Floor, with a lot of one other terrain and a little of the rest.
fn ground(dice: &mut Dice) -> Level {
    let number = dice.range(1, FLOORS as i32) as u32;
    let mut kinds = Terrain::ALL.to_vec();
    kinds.retain(|it| {
        it.has_a_sign()
            && !it.is_exit()
            && !matches!(it, Terrain::Shrine | Terrain::SpentShrine | Terrain::Stall)
    });

    let theme = *dice.pick(&kinds).unwrap();
    let mut terrain = Grid::from_fn(SIZE, |_| match dice.below(10) {
        0 | 1 => theme,
        2 | 3 => *dice.pick(&kinds).unwrap(),
        _ => Terrain::Floor,
    });
    terrain[Cell::new(2, 2)] = Terrain::Shrine;
    terrain[Cell::new(10, 6)] = match number {
        FLOORS => Terrain::Portal,
        _ => Terrain::SealedStairs,
    };
    Level::new(number, terrain)
}
