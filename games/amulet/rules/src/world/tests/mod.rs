//! Checks what the player is told against the truth, which only this module can read.

mod record;

use grid::{Cell, Dice, Dir};

use self::record::Record;
use super::*;
use crate::{Bot, Class, Mood, Seen, Sketch, Slot, Stack, Terrain};

/// A class that lives long enough to see everything, with plenty of every item but gear.
fn pampered(data: &Data, class: &Class) -> Class {
    let supplies = data
        .items()
        .iter()
        .filter(|kind| kind.needs_slot() && !kind.is_gear());
    Class {
        health: 3000,
        pack: supplies
            .map(|kind| Stack::new(kind.id.clone(), 6))
            .collect(),
        ..class.clone()
    }
}

fn any_action(seen: &Seen, dice: &mut Dice) -> Action {
    let slot = *dice.pick(&Slot::all().collect::<Vec<_>>()).unwrap();
    let cell = seen.player().cell + Cell::new(dice.range(-5, 5), dice.range(-5, 5));
    match dice.below(14) {
        0 => Action::Wait,
        1 => Action::Get,
        2 => Action::Drop(slot),
        3 => Action::Use(slot),
        4 => Action::UseAt(slot, cell),
        5 => Action::Fire(cell),
        6 => Action::Throw(slot, cell),
        7 => Action::Cast(cell),
        8 => Action::Descend,
        _ => Action::Step(*dice.pick(&Dir::ALL).unwrap()),
    }
}

/// An event names only creatures that the player can see, where the player sees them.
fn check_event(seen: &Seen, event: &Event) {
    let place = |id| seen.creature(id).map(|creature| creature.cell);
    match event {
        Event::Moved { who, from, to } => {
            assert_eq!(place(who.id), Some(*from));
            assert!(from.is_adjacent(*to) && seen.monster_at(*to).is_none());
            assert!(seen.in_sight(*from) || seen.in_sight(*to));
        }
        Event::Struck { by, target, .. } => {
            assert_eq!(
                (place(by.id), place(target.id)),
                (Some(by.cell), Some(target.cell))
            );
            assert_ne!(seen.creature(by.id).unwrap().mood, Mood::Asleep);
        }
        Event::Hurt { who, .. }
        | Event::Healed { who, .. }
        | Event::Died { who, .. }
        | Event::Shouted { who }
        | Event::MoodChanged { who, .. }
        | Event::StatusBegan { who, .. }
        | Event::StatusEnded { who, .. } => {
            assert_eq!(place(who.id), Some(who.cell), "{event:?}");
            assert!(seen.in_sight(who.cell));
        }
        Event::Vanished { who } => assert_eq!(place(who.id), Some(who.cell)),
        Event::Appeared { creature } => assert_eq!(place(creature.id), None),
        Event::Blast { cells, .. } => assert!(cells.iter().all(|cell| seen.in_sight(*cell))),
        Event::Landed { cell, .. }
        | Event::PileChanged { cell, .. }
        | Event::DoorOpened { cell, .. } => {
            assert!(seen.in_sight(*cell));
        }
        _ => {}
    }
}

#[test]
fn seen_equals_what_the_world_says_the_player_knows() {
    let data = Data::builtin();
    let mut turns = 0;
    for (class, seed) in data.classes().iter().cycle().zip(0..6) {
        let class = if seed < 4 {
            pampered(&data, class)
        } else {
            class.clone()
        };
        let (mut world, mut events) = World::new(&data, seed, &class);
        let (mut seen, mut dice) = (Seen::new(), Dice::stream(seed, "monkey", 0));
        let mut record = Record::default();

        while seen.outcome().is_none() && seen.turn() < 6000 {
            for event in &events {
                check_event(&seen, event);
                seen.apply(event);
            }
            record.update(&world.state, &events);
            assert!(
                seen == record.knowledge(&world.state),
                "seed {seed}, turn {}",
                seen.turn()
            );

            let action = if dice.one_in(4) {
                any_action(&seen, &mut dice)
            } else {
                Bot::choose(&seen, &data)
            };
            events = world.act(action).unwrap_or_default();
        }
        turns += seen.turn();
    }
    assert!(turns > 10_000, "{turns}");
}

#[test]
fn the_record_shows_up_a_witness_that_tells_of_what_is_behind_a_door() {
    let hidden = Cell::new(3, 0);
    let leaks: [fn(&mut State, Cell); 2] = [
        |state, cell| {
            state.witness.chart.note_terrain(cell, Terrain::Floor);
            let (cells, traps) = (vec![(cell, Terrain::Floor)], Vec::new());
            state.witness.tell(Event::Mapped { cells, traps });
        },
        |state, cell| {
            let pile = state.level.pile(cell).to_vec();
            state.witness.chart.note_pile(cell, &pile);
            state.witness.tell(Event::PileChanged { cell, pile });
        },
    ];

    for leak in leaks {
        let (mut world, events) = Sketch::new("@+.$").build(&Data::builtin()).unwrap();
        let (mut seen, mut record) = (Seen::new(), Record::default());
        let mut is_honest = |world: &World, events: Vec<Event>| {
            events.iter().for_each(|event| seen.apply(event));
            record.update(&world.state, &events);
            seen == record.knowledge(&world.state)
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
    let floors_as_found = |class: &Class| {
        let (mut world, mut events) = World::new(&data, 23, &pampered(&data, class));
        let (mut seen, mut floors) = (Seen::new(), Vec::new());
        while floors.len() < 4 {
            events.iter().for_each(|event| seen.apply(event));
            if seen.floor() as usize > floors.len() {
                floors.push((world.state.level.clone(), world.state.monsters.clone()));
            }
            events = world.act(Bot::choose(&seen, &data)).unwrap();
        }
        floors
    };

    let first = floors_as_found(&data.classes()[0]);
    assert!(
        data.classes()[1..]
            .iter()
            .all(|class| floors_as_found(class) == first)
    );
}
