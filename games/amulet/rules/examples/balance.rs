//! Has the bot play seeds 0 to N with each class, and prints how the runs ended.
//!
//! `cargo run --release -p amulet-rules --example balance -- 200`

use std::collections::BTreeMap;
use std::error::Error;

use amulet_rules::{Bot, Class, Data, FLOORS, Outcome, Refusal, Seen, World};

/// A run that lasts this long is stuck.
const TURN_LIMIT: u32 = 20_000;

fn main() -> Result<(), Box<dyn Error>> {
    let runs: u64 = std::env::args()
        .nth(1)
        .map_or(Ok(100), |runs| runs.parse())?;
    let data = Data::builtin();

    for class in data.classes() {
        let mut winning_turns = Vec::new();
        let mut stuck = Vec::new();
        let mut deaths_by_floor = [0; FLOORS as usize];
        let mut killers = BTreeMap::new();

        for seed in 0..runs {
            let seen = play(&data, class, seed)?;
            match seen.outcome() {
                Some(Outcome::Won) => winning_turns.push(seen.turn()),
                Some(Outcome::Died(cause)) => {
                    deaths_by_floor[seen.floor() as usize - 1] += 1;
                    let killer = cause.by().map_or(format!("{cause:?}"), |by| by.to_string());
                    *killers.entry(killer).or_insert(0) += 1;
                }
                None => stuck.push(seed),
            }
        }

        winning_turns.sort();
        let median = winning_turns.get(winning_turns.len() / 2).unwrap_or(&0);
        println!(
            "{}: won {} of {runs}, in a median of {median} turns",
            class.name,
            winning_turns.len()
        );
        println!("  deaths by floor: {deaths_by_floor:?}");
        println!("  killed by: {killers:?}");
        println!("  stuck seeds: {stuck:?}");
    }
    Ok(())
}

fn play(data: &Data, class: &Class, seed: u64) -> Result<Seen, Refusal> {
    let (mut world, mut events) = World::new(data, seed, class);
    let mut seen = Seen::new();
    loop {
        events.iter().for_each(|event| seen.apply(event));
        if seen.outcome().is_some() || seen.turn() >= TURN_LIMIT {
            return Ok(seen);
        }
        events = world.act(Bot::choose(&seen, data))?;
    }
}
