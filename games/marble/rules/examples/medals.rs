//! Has the modelled player try each line of `lines.txt`, and writes what follows from its times:
//! `medals.txt`, `runs.txt`, and the records of all but the sprints.
//!
//! `cargo run --release -p marble-rules --example medals`

use std::error::Error;
use std::fmt::Write;
use std::path::Path;

use marble_rules::{Course, Line, SPRINTS, Steering, Try, courses};

const TRIES: usize = 400;
/// Each pace gets so many before one is chosen.
const TRIALS: usize = 80;
const PACES: [f64; 9] = [0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.2, 1.5];
/// The share of its tries that a pace must finish, and that earn gold.
const FINISHES: f64 = 0.7;
const GOLDS: f64 = 0.27;

/// The tries at one pace, the fastest first, and those that did not finish last.
struct Tries {
    pace: f64,
    all: Vec<Try>,
}

impl Tries {
    fn new(course: &Course, line: &Line, pace: f64, count: usize) -> Tries {
        let each = |seed| Try::new(&course.level, line, pace, seed as u64);
        let mut all: Vec<Try> = (0..count).map(each).collect();
        all.sort_by_key(|it| it.time().unwrap_or(u32::MAX));
        Tries { pace, all }
    }

    /// At the pace that gives the best times, of those at which it mostly finishes.
    fn at_its_best(course: &Course, line: &Line) -> Tries {
        let trials = PACES.map(|pace| Tries::new(course, line, pace, TRIALS));
        let shortfall = |it: &Tries| (100.0 * (FINISHES - it.share(|_| true))).max(0.0) as u32;
        let best = trials
            .iter()
            .min_by_key(|it| (shortfall(it), it.time(GOLDS + 0.1)));
        Tries::new(course, line, best.map_or(1.0, |it| it.pace), TRIES)
    }

    fn share(&self, test: impl Fn(&Try) -> bool) -> f64 {
        let finished = self.all.iter().filter(|it| it.time().is_some() && test(it));
        finished.count() as f64 / self.all.len() as f64
    }

    /// The time within which that share of them finish, or the slowest.
    fn time(&self, share: f64) -> u32 {
        let tries = self
            .all
            .iter()
            .take((share * self.all.len() as f64) as usize);
        tries
            .filter_map(Try::time)
            .next_back()
            .unwrap_or(u32::MAX / 200)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let lines = std::fs::read_to_string(folder.join("lines.txt"))?;
    let (mut medals, mut runs, mut records) = (String::new(), String::new(), String::new());
    for (course, number) in courses().iter().zip(1..) {
        let own = lines
            .lines()
            .filter_map(|it| it.strip_prefix(&format!("{number} "))?.split_once(' '));
        let mut tried = Vec::new();
        for (name, line) in own {
            let tries = Tries::at_its_best(course, &line.parse()?);
            eprintln!(
                "{number} {}, {name}: pace {}, finishes {:.0}%, with no fall {:.0}%, best {}, median {}",
                course.level.name,
                tries.pace,
                100.0 * tries.share(|_| true),
                100.0 * tries.share(|it| it.falls == 0),
                tries.time(1.5 / TRIES as f64),
                tries.time(0.5),
            );
            let kept = if number > SPRINTS {
                &tries.all[0].steering
            } else {
                &Steering::default()
            };
            writeln!(
                runs,
                "{}",
                format!("{number} {name} {} {kept}", tries.pace).trim_end()
            )?;
            tried.push(tries);
        }
        let (safe, fast) = tried
            .first()
            .zip(tried.last())
            .ok_or("a level has no line")?;
        let gold = fast.time(GOLDS);
        let silver = safe.time(0.5).max(gold * 115 / 100).next_multiple_of(10);
        let bronze = (safe.time(0.9) * 115 / 100)
            .max(silver * 125 / 100)
            .next_multiple_of(10);
        writeln!(medals, "{gold} {silver} {bronze}")?;

        let record = course.record.as_ref().filter(|_| number <= SPRINTS);
        writeln!(records, "{}", record.unwrap_or(&fast.all[0].steering))?;
        if number > SPRINTS {
            let mut all = tried.iter().flat_map(|it| &it.all);
            match all.find(|it| it.time().is_some() && it.seen.has_every_coin()) {
                Some(rich) => writeln!(runs, "{number} coins 0 {}", rich.steering)?,
                None => eprintln!("{number}: no try took every coin"),
            }
        }
    }
    for (name, text) in [
        ("medals.txt", medals),
        ("runs.txt", runs),
        ("records.txt", records),
    ] {
        std::fs::write(folder.join(name), text)?;
    }
    Ok(())
}
