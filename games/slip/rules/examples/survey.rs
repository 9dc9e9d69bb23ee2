//! Prints, for each level of a file, its par, its states, how often random play wins, and every
//! trick that all its solutions have.
//!
//! `cargo run --release -p slip-rules --example survey -- FILE`

use std::error::Error;

use slip_rules::{Graph, Set, Trick, random_wins, solve};

const MOST_STATES: usize = 1_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let file = std::env::args().nth(1).ok_or("expected a file of levels")?;
    for level in Set::read(&std::fs::read(file)?)?.levels {
        let graph = |tricks: &[Trick]| Graph::new(&level, tricks, MOST_STATES);
        let (Some(par), Some(whole)) = (solve(&level).par(), graph(&[])) else {
            println!("{}: no solution, or too many states", level.name());
            continue;
        };
        let is_needed =
            |trick: &Trick| graph(&[*trick]).is_some_and(|it| it.avoidable().count() == 0);
        let needed: Vec<_> = Trick::all().filter(is_needed).map(|it| it.name).collect();
        println!(
            "{}: par {par}, {} states, random play wins {} (exactly {:.5}), needs {}",
            level.name(),
            whole.states(),
            random_wins(&level),
            whole.random_chance(),
            needed.join(" ")
        );
    }
    Ok(())
}
