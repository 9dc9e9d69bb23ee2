//! How long Amulet's busiest frames take on the CPU renderer.
//!
//! Run it with `cargo bench --bench frames`. The tactical bot plays whole runs; the turns with the
//! most going on are played back at 60 frames a second, and every frame of them is timed.

use std::time::Duration;

use amulet_rules::{BotStyle, Data, Event};
use amulet_ui::{Amulet, BotPlayer, View};
use runs::{BotRun, Game, ReplayScreen};
use stage::{Setup, Stack, Viewport};
use timing::{FRAME_MS, Timer};
use wallop::Time;

mod timing;

const SEEDS_A_CLASS: u64 = 4;
const TURNS_A_RUN: usize = 8;
const LONGEST_TURN_MS: u64 = 900;

/// Roughly how much a turn gives the screen to draw.
fn bustle(events: &[Event]) -> usize {
    let weight = |event: &Event| match event {
        Event::Blast { area, .. } => 10 + area.iter().count(),
        Event::Marked { mark } => mark.area.iter().count(),
        Event::Kindled { cells } => 2 * cells.len(),
        Event::AirChanged { air } => air.len(),
        Event::Hurt { .. } | Event::Died { .. } => 6,
        Event::Moved { .. } => 1,
        _ => 0,
    };
    events.iter().map(weight).sum()
}

/// The time of each frame of one turn: building its canvas, and painting that.
fn frames(view: &View, events: &[Event], viewport: Viewport, timer: &mut Timer) -> Vec<Duration> {
    let mut stack = Stack::new(Setup::default(), viewport);
    stack.open(Time::ZERO, |context| {
        let (first, turns) = (view.turn(), vec![events.to_vec()]);
        vec![Box::new(ReplayScreen::<runs::TurnReplay<Amulet>>::new(
            view.clone(),
            first,
            turns,
            context,
        ))]
    });
    let moments = (0..LONGEST_TURN_MS)
        .step_by(FRAME_MS)
        .map(Time::from_millis);
    let time = |now| timer.frame(&mut stack, std::iter::empty(), now);
    moments.map(time).collect()
}

fn main() {
    measure(Viewport::window(1280, 720, 1.0));
    measure(Viewport::window(3840, 2160, 2.0));
}

fn measure(viewport: Viewport) {
    let (data, mut timer) = (Data::builtin(), Timer::new());
    let mut times = Vec::new();
    for class in data.classes() {
        for seed in 0..SEEDS_A_CLASS {
            let (world, mut view, robot) = BotPlayer::begin(
                amulet_rules::World::new(&data, seed, class),
                BotStyle::Tactical,
            );
            let mut turns = Vec::new();
            BotRun::play(seed, world, robot, |_, events| turns.push(events));
            let mut busiest: Vec<usize> = (0..turns.len()).collect();
            busiest.sort_by_key(|turn| std::cmp::Reverse(bustle(&turns[*turn])));
            busiest.truncate(TURNS_A_RUN);

            for (turn, events) in turns.iter().enumerate() {
                if busiest.contains(&turn) {
                    let frames = frames(&view, events, viewport, &mut timer).into_iter();
                    times.extend(frames.map(|time| (time, &class.id, seed, turn + 1)));
                }
                Amulet::fold(&mut view, events);
            }
        }
    }

    times.sort();
    let (worst, class, seed, turn) = times[times.len() - 1];
    println!(
        "{} frames at {}x{}",
        times.len(),
        viewport.width,
        viewport.height
    );
    println!("Median: {:.1?}", times[times.len() / 2].0);
    println!("Worst: {worst:.1?} ({class}, seed {seed}, turn {turn})");
}
