//! Has a bot play a batch of seeds with each class, and prints how the runs went.
//!
//! `cargo run --release -p amulet-rules --example balance -- runs=200 style=bump`
//!
//! | Setting | Meaning |
//! |---|---|
//! | `runs=N`, `seed=N` | How many seeds, and the first |
//! | `style=bump`, `class=ID` | The other bot; one class alone |
//! | `step=N`, `kit=ID` | A step of difficulty; a starting kit |
//! | `data=DIR` | Plays with the data files there, so that tuning needs no build |
//! | `gifts=ID,ID+ID` | The win rate with each gift had from the start. `boons` and `fusions` stand for all of those |
//! | `trace=N` | Prints every turn from the Nth on |

mod tally;
mod trace;

use std::error::Error;
use std::ops::Range;
use std::path::Path;

use amulet_rules::{Bot, BotStyle, Class, Data, Event, Id, Seen, Start, World};
use tally::{Run, Tally};

type Failure = Box<dyn Error + Send + Sync>;

/// A run is stuck if it spends this long on one floor.
const FLOOR_LIMIT: u32 = 1_500;
/// Tuning keeps clear of the first seeds, so that they stay a fair check.
const FIRST_SEED: u64 = 100_000;

#[derive(Clone)]
struct Batch {
    data: Data,
    style: BotStyle,
    start: Start,
    seeds: Range<u64>,
    trace_from: u32,
}

fn main() -> Result<(), Failure> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let setting = |name: &str| {
        let mut pairs = arguments.iter().filter_map(|it| it.split_once('='));
        pairs.find(|(key, _)| *key == name).map(|(_, value)| value)
    };
    let first = setting("seed").map_or(Ok(FIRST_SEED), str::parse)?;
    let batch = Batch {
        data: setting("data").map_or(Ok(Data::builtin()), read_data)?,
        style: match setting("style") {
            Some("bump") => BotStyle::Bump,
            _ => BotStyle::Tactical,
        },
        start: Start {
            difficulty: setting("step")
                .map_or(Ok(1), str::parse::<u8>)?
                .try_into()?,
            kit: setting("kit").map(Id::from),
            ..Start::default()
        },
        seeds: first..first + setting("runs").map_or(Ok(100), str::parse)?,
        trace_from: setting("trace").map_or(Ok(u32::MAX), str::parse)?,
    };
    let classes: Vec<_> = (batch.data.classes().iter())
        .filter(|class| setting("class").is_none_or(|id| class.id == id))
        .collect();
    let Some(gifts) = setting("gifts") else {
        for class in classes {
            batch.play(class)?.print(class);
        }
        return Ok(());
    };
    for gifts in lists_of(&batch.data, gifts) {
        let names: Vec<&str> = gifts.iter().map(Id::as_str).collect();
        print!("{:28}", names.join("+"));
        let start = Start {
            gifts,
            ..batch.start.clone()
        };
        let (batch, mut sum) = (
            Batch {
                start,
                ..batch.clone()
            },
            0.0,
        );
        for class in &classes {
            let percent = batch.play(class)?.win_percent();
            print!("  {} {percent:4.1}", class.id);
            sum += percent;
        }
        println!("  all {:4.1}", sum / classes.len() as f32);
    }
    Ok(())
}

/// The first is empty, for the rest to be compared with.
fn lists_of(data: &Data, gifts: &str) -> Vec<Vec<Id>> {
    let boons = || data.boons().iter();
    let lists = gifts.split(',').flat_map(|gift| match gift {
        "boons" => boons()
            .filter(|it| it.is_offered())
            .map(|it| vec![it.id.clone()])
            .collect(),
        "fusions" => boons()
            .filter(|it| !it.fuses.is_empty())
            .map(|it| vec![it.id.clone()])
            .collect(),
        _ => vec![gift.split('+').map(Id::from).collect()],
    });
    [Vec::new()].into_iter().chain(lists).collect()
}

fn read_data(folder: &str) -> Result<Data, Failure> {
    Data::read(|name| std::fs::read(Path::new(folder).join(name)).ok()).map_err(|errors| {
        let lines: Vec<String> = errors.iter().map(ToString::to_string).collect();
        lines.join(" | ").into()
    })
}

impl Batch {
    /// On every core.
    fn play(&self, class: &Class) -> Result<Tally, Failure> {
        let cores = std::thread::available_parallelism()?.get();
        let share = |core| {
            let seeds = self.seeds.clone().skip(core).step_by(cores);
            seeds
                .map(|seed| self.play_run(class, seed))
                .collect::<Result<Vec<Run>, Failure>>()
        };
        let mut runs = Vec::new();
        std::thread::scope(|scope| {
            let threads: Vec<_> = (0..cores)
                .map(|core| scope.spawn(move || share(core)))
                .collect();
            for thread in threads {
                runs.extend(thread.join().map_err(|_| "a run panicked")??);
            }
            Ok::<(), Failure>(())
        })?;
        Ok(Tally { runs })
    }

    fn play_run(&self, class: &Class, seed: u64) -> Result<Run, Failure> {
        let (mut world, mut events) = World::starting(&self.data, seed, class, &self.start);
        let (mut seen, mut bot, mut run) = (Seen::new(), Bot::new(self.style), Run::new(seed));
        let mut arrived = 0;
        loop {
            for event in &events {
                seen.apply(event);
                run.note_event(&seen, &self.data, event);
                if matches!(event, Event::Arrived { .. }) {
                    arrived = seen.turn();
                }
            }
            run.note_turn(&seen, &events);
            if seen.turn() - arrived >= FLOOR_LIMIT || seen.outcome().is_some() {
                return Ok(run);
            }
            let action = bot.choose(&seen, &self.data);
            if seen.turn() >= self.trace_from {
                trace::print(&seen, &self.data, action);
            }
            events = world.act(action).map_err(|refusal| {
                let (class, turn) = (&class.id, seen.turn());
                format!("{class}, seed {seed}, turn {turn}: {action:?}: {refusal}")
            })?;
        }
    }
}
