//! Laws that hold whatever is played, checked against the world's private state, which only this
//! module can read.

mod crowd;
mod events;
mod forecasts;
mod laws;
mod monkey;
mod previews;
mod record;
mod trial;

use grid::{Cell, Dice};

use self::record::Record;
use self::trial::Trial;
use super::*;
use crate::{Bot, BotStyle, Sketch, Stack, Terrain};

/// `AMULET_TRIALS=50` makes the random tests fifty times as long.
fn trials(usual: u64) -> std::ops::Range<u64> {
    let times = std::env::var("AMULET_TRIALS").ok();
    0..usual * times.and_then(|it| it.parse().ok()).unwrap_or(1)
}

/// A run that lasts long enough to see everything, with a pack of supplies and a few boons.
fn pampered(data: &Data, seed: u64) -> (World, Vec<Event>) {
    let dice = &mut Dice::stream(seed, "pampering", 0);
    let class = &data.classes()[seed as usize % data.classes().len()];
    let class = Class {
        health: 3000,
        pack: Vec::new(),
        ..class.clone()
    };

    let mut state = State::new(data, seed, &class);
    crowd::provide(&mut state, dice, 5);
    World::begin(
        state,
        dungeon::generate(data, seed, 1, Arrival::Start, Difficulty::FIRST),
    )
}

#[test]
fn the_laws_hold_on_real_runs() {
    let data = Data::builtin();
    let mut deepest = 0;
    for seed in trials(4) {
        let mut trial = Trial::new(match seed % 4 {
            3 => World::new(&data, seed, &data.classes()[seed as usize % 3]),
            _ => pampered(&data, seed),
        });
        let mut bot = Bot::new(BotStyle::Tactical);
        let dice = &mut Dice::stream(seed, "monkey", 0);
        while trial.seen.outcome().is_none() && trial.seen.turn() < 3000 {
            let action = match dice.one_in(6) {
                true => monkey::any_action(&trial.seen, dice),
                false => bot.choose(&trial.seen, &data),
            };
            trial.play(action);
            if dice.one_in(100) {
                laws::the_way_on_is_open(&trial.world.state);
                trial.reload();
            }
        }
        deepest = deepest.max(trial.seen.floor());
    }
    assert!(deepest >= 4, "{deepest}");
}

#[test]
fn the_laws_hold_in_crowded_rooms() {
    let data = Data::builtin();
    let mut deaths = 0;
    for seed in trials(600) {
        let mut trial = Trial::new(crowd::room(&data, seed));
        let mut bot = Bot::new(BotStyle::Tactical);
        let dice = &mut Dice::stream(seed, "monkey", 0);
        let floor = trial.seen.floor();
        for _ in 0..70 {
            if trial.seen.outcome().is_some() || trial.seen.floor() != floor {
                break;
            }
            let action = match dice.one_in(5) {
                true => bot.choose(&trial.seen, &data),
                false => monkey::any_action(&trial.seen, dice),
            };
            trial.play(action);
            if dice.one_in(150) {
                trial.reload();
            }
        }
        deaths += u32::from(trial.seen.outcome().is_some());
    }
    assert!(deaths > 50, "{deaths}");
}

#[test]
fn the_record_shows_up_a_witness_that_tells_of_what_is_behind_a_door() {
    let hidden = Cell::new(3, 0);
    let leaks: [fn(&mut State, Cell); 2] = [
        |state, cell| {
            state
                .perception
                .known_map
                .note_terrain(cell, Terrain::Floor);
            let cells = vec![(cell, Terrain::Floor)];
            state.perception.emit(Event::TerrainChanged { cells });
        },
        |state, cell| {
            let pile = state.level.pile(cell).to_vec();
            state.perception.known_map.note_pile(cell, &pile);
            state.perception.emit(Event::PileChanged { cell, pile });
        },
    ];

    for leak in leaks {
        let (mut world, events) = Sketch::new("@+.$").build(&Data::builtin()).unwrap();
        let (mut seen, mut record) = (Seen::new(), Record::default());
        let mut is_honest = |world: &World, events: Vec<Event>| {
            events.iter().for_each(|event| seen.apply(event));
            record.compare(&world.state, &events, &seen).is_ok()
        };
        assert!(is_honest(&world, events));

        leak(&mut world.state, hidden);
        let events = world.act(Action::Wait).unwrap();
        assert!(!is_honest(&world, events));
    }
}

#[test]
fn a_seed_gives_the_same_floors_whatever_the_class_and_the_play() {
    let data = Data::builtin();
    let floors_as_found = |(class, waits): (&Class, u32)| {
        let class = Class {
            health: 3000,
            pack: vec![Stack::new("ration", 1)],
            ..class.clone()
        };
        let (mut world, _) = World::new(&data, 23, &class);
        let mut floors = Vec::new();
        for _ in 0..4 {
            let state = &world.state;
            let monsters = state.monsters.iter().map(|it| &it.body);
            let monsters: Vec<_> = monsters.map(|it| (it.kind.clone(), it.cell)).collect();
            floors.push((state.level.clone(), monsters));

            for _ in 0..waits {
                world.act(Action::Wait).unwrap();
            }
            let cell = world.state.player.cell;
            world.state.set_ground(cell, Terrain::Stairs);
            world.act(Action::Descend).unwrap();
        }
        floors
    };

    let plays = data.classes().iter().zip([0, 7, 30]);
    let found: Vec<_> = plays.map(floors_as_found).collect();
    assert!(found.iter().all(|floors| *floors == found[0]));
}
