//! How fast the rules, the bot and the dungeon are, on real runs of every class.
//!
//! Run it with `cargo bench -p amulet-rules --bench speed`. To profile one figure, add
//! `-- rules`, `-- bot` or `-- floors`.

use std::hint::black_box;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use amulet_rules::{Action, Bot, BotStyle, Class, Data, FLOORS, Outcome, Seen, Start, World};

const SEEDS: u64 = 20;
/// A run that lasts this long is stuck.
const TURN_LIMIT: usize = 20_000;
/// Each figure is measured for at least this long, since the processor's clock is coarse.
const SPELL: Duration = Duration::from_secs(3);
/// What Linux counts a process's time in.
const TICK: Duration = Duration::from_millis(10);

struct Run<'a> {
    class: &'a Class,
    seed: u64,
    actions: Vec<Action>,
    is_won: bool,
}

/// The time that this process has spent on a processor, or the time that has passed where the
/// system does not say.
fn cpu_time() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let ticks = || {
        let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
        // After the program's name, the 12th and 13th fields are the user's and the system's time.
        let fields = stat.rsplit_once(')')?.1.split_whitespace();
        let times = fields.skip(11).take(2);
        times.map(|it| it.parse::<u32>().ok()).sum::<Option<u32>>()
    };
    ticks().map_or_else(|| START.elapsed(), |ticks| TICK * ticks)
}

/// Repeats some work, which says how much it did, and prints the rate.
fn measure(name: &str, what: &str, aim: u32, mut work: impl FnMut() -> usize) {
    let mut wanted = std::env::args().skip(1).filter(|it| !it.starts_with('-'));
    if wanted.next().is_some_and(|wanted| wanted != name) {
        return;
    }
    let (start, mut done) = (cpu_time(), 0);
    while cpu_time() - start < SPELL {
        done += work();
    }
    let rate = done as f64 / (cpu_time() - start).as_secs_f64();
    println!("{rate:>8.0} {what} a CPU-second (aim: {aim})");
}

fn play<'a>(data: &Data, class: &'a Class, seed: u64) -> Run<'a> {
    let (mut world, mut events) = World::new(data, seed, class);
    let (mut seen, mut bot) = (Seen::new(), Bot::new(BotStyle::Tactical));
    let mut actions = Vec::new();
    loop {
        events.iter().for_each(|event| seen.apply(event));
        if seen.outcome().is_some() || actions.len() >= TURN_LIMIT {
            let is_won = seen.outcome() == Some(&Outcome::Won);
            return Run {
                class,
                seed,
                actions,
                is_won,
            };
        }
        let action = bot.choose(&seen, data);
        events = world.act(action).expect("the bot is never refused");
        actions.push(action);
    }
}

fn replay(data: &Data, run: &Run) -> usize {
    let (mut world, _) = World::new(data, run.seed, run.class);
    for action in &run.actions {
        black_box(world.act(*action)).expect("a run replays as it was played");
    }
    run.actions.len()
}

fn on_floor(data: &Data, seed: u64, floor: u32) -> World {
    let start = Start {
        floor,
        ..Start::default()
    };
    World::starting(data, seed, &data.classes()[0], &start).0
}

/// The monsters that a floor starts with, which only the stored world tells.
fn monsters_on(data: &Data, seed: u64, floor: u32) -> usize {
    let world = on_floor(data, seed, floor);
    let stored = serde_json::to_value(world).expect("a world can be stored");
    stored["monsters"].as_array().map_or(0, Vec::len)
}

fn describe(data: &Data, runs: &[Run]) {
    let wins = runs.iter().filter(|run| run.is_won);
    let mut lengths: Vec<_> = wins
        .map(|run| run.actions.iter().filter(|it| **it != Action::Wait).count())
        .collect();
    lengths.sort_unstable();
    println!(
        "{} runs, of which {} were won, in a median of {} turns, waits aside",
        runs.len(),
        lengths.len(),
        lengths.get(lengths.len() / 2).unwrap_or(&0),
    );

    let means = (1..=FLOORS).map(|floor| {
        let total: usize = (0..SEEDS).map(|seed| monsters_on(data, seed, floor)).sum();
        format!("{:.1}", total as f64 / SEEDS as f64)
    });
    let means = means.collect::<Vec<_>>().join(", ");
    println!("Monsters on each floor: {means}");
}

fn main() {
    let data = &Data::builtin();
    let runs: Vec<_> = (data.classes().iter())
        .flat_map(|class| (0..SEEDS).map(move |seed| play(data, class, seed)))
        .collect();
    describe(data, &runs);

    measure("rules", "turns of the rules alone", 63_000, || {
        runs.iter().map(|run| replay(data, run)).sum()
    });
    measure("bot", "turns with the tactical bot", 20_000, || {
        let played = runs.iter().map(|run| play(data, run.class, run.seed));
        played.map(|run| run.actions.len()).sum()
    });
    let mut seed = 0;
    measure("floors", "floors", 1000, || {
        seed += 1;
        let begin = |floor| black_box(on_floor(data, seed, floor));
        (1..=FLOORS).map(begin).map(|_| 1).sum()
    });
}
