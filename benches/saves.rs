//! How long continuing a run takes, and how much recording adds to an action, on a real disk.
//!
//! Run it with `cargo bench --bench saves`.

use std::path::Path;
use std::time::{Duration, Instant};

use amulet_rules::{Action, Bot, BotStyle, Data, Seen, World};
use amulet_ui::{Amulet, View};
use platform::disk;
use runs::{Game, Ledger, Recorder};
use store::Home;

const SEEDS: u64 = 10;
/// Each moment is timed so often, and its median is taken.
const TRIES: usize = 5;

/// The same disk as the build, since the system's temporary folder may be in memory.
fn scratch() -> tempfile::TempDir {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

fn home_in(folder: &Path) -> Home {
    disk::home(folder)
}

fn begin(seed: u64) -> (World, View, Seen) {
    let data = Data::builtin();
    let (world, opening) = World::new(&data, seed, data.class("rogue").unwrap());
    let mut seen = Seen::new();
    opening.iter().for_each(|event| seen.apply(event));
    (world, View::opening(&data, &opening), seen)
}

fn bots_actions(seed: u64) -> Vec<Action> {
    let (mut world, _, mut seen) = begin(seed);
    let mut actions = Vec::new();
    let mut bot = Bot::new(BotStyle::Tactical);
    while seen.outcome().is_none() {
        let action = bot.choose(&seen, world.data());
        let events = world.act(action).unwrap();
        events.iter().for_each(|event| seen.apply(event));
        actions.push(action);
    }
    actions
}

/// Plays a run, and gives the time that recording added to each action. `after_turn` is given
/// the number of turns so far.
fn record(
    home: &Home,
    seed: u64,
    actions: &[Action],
    mut after_turn: impl FnMut(usize),
) -> Vec<Duration> {
    let (mut world, mut view, _) = begin(seed);
    let mut recorder = Recorder::<Amulet>::begin(home, seed, &world, &view);
    let mut costs = Vec::new();
    for action in actions {
        let start = Instant::now();
        recorder.autosave_if_due(&world, &view);
        let saving = start.elapsed();

        let events = world.act(*action).unwrap();
        let start = Instant::now();
        recorder.record(action, &events);
        costs.push(saving + start.elapsed());

        Amulet::fold(&mut view, &events);
        after_turn(costs.len());
    }
    home.writes.finish();
    assert_eq!(home.warnings.take(), [""; 0]);
    costs
}

/// How long continuing would take if the program were killed now. The run is still open, so this
/// continues a copy.
fn continuing(home: &Home, turns: usize) -> Duration {
    let folder = scratch();
    let copy = home_in(folder.path());
    home.writes.finish();
    for entry in home.folder.list("amulet/saves").unwrap() {
        let name = format!("amulet/saves/{}", entry.name);
        if !name.ends_with(".lock") {
            let bytes = home.folder.read(&name, 0, u64::MAX).unwrap().unwrap();
            copy.folder.append(&name, &bytes).unwrap();
        }
    }
    let once = |_| {
        copy.writes.finish();
        let start = Instant::now();
        let saved = runs::saved_runs::<Amulet>(&copy);
        let resumed = runs::resume::<Amulet>(&copy, &saved[0]).unwrap();
        let time = start.elapsed();
        assert_eq!(resumed.view.turn() as usize, turns);
        time
    };
    let time = median((0..TRIES).map(once).collect());
    copy.writes.finish();
    time
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// What Slip writes for each move, until it is on the disk: the median, and the mean.
fn slip_move(levels: u32) -> [Duration; 2] {
    const MOVES: u32 = 2000;
    let folder = scratch();
    let home = home_in(folder.path());
    let history = |moves: u32| serde_json::json!({ "steps": "LDLDUL".repeat(3), "done": moves });
    let ledger = Ledger::open_migrating(&home, slip_ui::PROGRESS_FILE);
    for level in 0..levels {
        ledger.put(&format!("history {level:016x}"), &history(0));
        ledger.improve(&format!("best {level:016x}"), 6, &"LDLDUL");
    }
    let ledger = Ledger::open_migrating(&home, slip_ui::PROGRESS_FILE);
    let time = |moves| {
        let start = Instant::now();
        ledger.put("history 0000000000000000", &history(moves));
        home.writes.finish();
        start.elapsed()
    };
    let times: Vec<Duration> = (0..MOVES).map(time).collect();
    [
        median(times.clone()),
        times.iter().sum::<Duration>() / MOVES,
    ]
}

fn main() {
    for levels in [10, 10_000] {
        let [median, mean] = slip_move(levels);
        println!(
            "A move of Slip with {levels} levels played: {median:.1?} at the median, {mean:.1?} on average"
        );
    }

    let (seed, actions) = (0..SEEDS)
        .map(|seed| (seed, bots_actions(seed)))
        .max_by_key(|(_, actions)| actions.len())
        .unwrap();
    println!("A run of {} turns, with seed {seed}", actions.len());

    let folder = scratch();
    let costs = record(&home_in(folder.path()), seed, &actions, |_| {});
    let (worst, turn) = costs.iter().copied().zip(1..).max().unwrap();
    println!(
        "Recording adds to an action: {:.1?} at the median, {worst:.1?} at worst (turn {turn})",
        median(costs)
    );

    // A save is made before turns 2, 102, 202 and so on, so the turn before has most to run again.
    let folder = scratch();
    let home = home_in(folder.path());
    let mut times = Vec::new();
    record(&home, seed, &actions, |turns| {
        if turns % 100 == 1 || turns == actions.len() {
            times.push((continuing(&home, turns), turns));
        }
    });
    let (worst, turn) = times.into_iter().max().unwrap();
    println!("Continuing after a kill: {worst:.1?} at the worst moment (turn {turn})");
}
