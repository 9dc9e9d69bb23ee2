//! How long the rules take over a ghosts' turn, in campaigns that the tactical bot plays.
//!
//! Run it with `cargo bench -p coven-rules --bench speed`.

use std::time::Instant;

use coven_rules::{Action, BotStyle, Mode, World, choose};

const CAMPAIGNS: u64 = 30;
/// Each turn is resolved so often, and its median is taken.
const TRIES: usize = 5;

fn main() {
    let mut times = Vec::new();
    for seed in 0..CAMPAIGNS {
        let (mut world, mut seen) = World::new(seed, Mode::Campaign);
        while !seen.is_over() {
            let action = choose(&seen, BotStyle::Tactical);
            if action == Action::EndTurn {
                let mut tries = [(); TRIES].map(|()| {
                    let (mut copy, start) = (world.clone(), Instant::now());
                    std::hint::black_box(copy.act(action)).expect("a turn can always be ended");
                    start.elapsed()
                });
                tries.sort();
                times.push((tries[TRIES / 2], seen.battle.ghosts().count()));
            }
            let events = world.act(action).expect("the bot is never refused");
            events.iter().for_each(|event| seen.apply(event));
        }
    }
    times.sort();
    let (worst, ghosts) = times[times.len() - 1];
    println!("{} ghosts' turns", times.len());
    println!("Median: {:.1?}", times[times.len() / 2].0);
    println!("Worst: {worst:.1?}, with {ghosts} ghosts");
}
