//! The library against its peers, through its public API. Each pair is timed turn and turn
//! about, and the ratio is of their medians.

use std::hint::black_box;
use std::time::{Duration, Instant};

use tween::{Tween, Tweener};
use wallop::effect::{Puff, Slide};
use wallop::{Beat, Ease, Feel, Playback, Point, Recipe, Time, Turn};

const ROUNDS: usize = 101;
const FRAMES: u64 = 30;
const FRAME_MS: u64 = 16;

/// The same scattered numbers on every run.
fn scatter(index: usize, salt: usize) -> usize {
    let mixed = (index as u64 * 31 + salt as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((mixed ^ (mixed >> 29)).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 40) as usize
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// Each side gives the time that one round took.
fn compare(title: &str, aim: f64, mut sides: [(&str, usize, &mut dyn FnMut() -> Duration); 2]) {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for ((_, _, round), times) in sides.iter_mut().zip(&mut times) {
            times.push(round());
        }
    }
    let medians = times.map(|mut times| times.select_nth_unstable(ROUNDS / 2).1.as_secs_f64());
    println!(
        "{title}: ratio {:.2} (aim: at most {aim})",
        medians[0] / medians[1]
    );
    for ((name, count, _), median) in sides.iter().zip(medians) {
        println!("    {name}: {:.2} ns each", median * 1e9 / *count as f64);
    }
}

/// Each of the `tween` crate's eases is a type, so to mix them one boxes them, as its docs say.
fn peer_ease(kind: usize) -> Box<dyn Tween<Point2>> {
    match kind {
        0 => Box::new(tween::Linear),
        1 => Box::new(tween::QuadOut),
        2 => Box::new(tween::CubicInOut),
        3 => Box::new(tween::SineInOut),
        4 => Box::new(tween::ExpoOut),
        5 => Box::new(tween::BackOut),
        6 => Box::new(tween::ElasticOut),
        _ => Box::new(tween::BounceOut),
    }
}

const EASES: [Ease; 8] = [
    Ease::Linear,
    Ease::QuadOut,
    Ease::CubicInOut,
    Ease::SineInOut,
    Ease::ExpoOut,
    Ease::BackOut,
    Ease::ElasticOut,
    Ease::BounceOut,
];

#[derive(Clone, Copy, Debug)]
struct Point2(Point);

impl std::ops::Add for Point2 {
    type Output = Point2;

    fn add(self, other: Point2) -> Point2 {
        Point2(self.0 + other.0)
    }
}

impl std::ops::Sub for Point2 {
    type Output = Point2;

    fn sub(self, other: Point2) -> Point2 {
        Point2(self.0 - other.0)
    }
}

impl tween::TweenValue for Point2 {
    fn scale(self, by: f32) -> Point2 {
        Point2(self.0 * by)
    }
}

fn moves() {
    const COUNT: usize = 10_000;
    let ends = |index| {
        let from = Point::new((index % 100) as f32, (index / 100) as f32);
        (
            from,
            from + Point::new(1.0 + (scatter(index, 1) % 100) as f32 / 10.0, 0.0),
        )
    };
    let (kind, ms) = (
        |index| scatter(index, 0) % EASES.len(),
        |cells: f32| 500.0 + 40.0 * cells,
    );

    let mut feel = Feel::empty();
    for (kind, ease) in EASES.into_iter().enumerate() {
        feel = feel.with_recipe(
            kind.to_string(),
            Recipe::new().with(Slide::new().ms(500.0).ms_per_cell(40.0).ease(ease)),
        );
    }
    let mut turn = Turn::new();
    turn.together((0..COUNT).map(|index| {
        Beat::new(kind(index).to_string())
            .by(index as u32, ends(index).0)
            .to(ends(index).1)
    }));
    let mut scheduled: Playback<u32, ()> = Playback::new(feel);
    scheduled.play(Time::ZERO, turn);
    let _ = scheduled.advance(Time::ZERO);

    let mut drawn = vec![Point::ZERO; COUNT];
    let mut ours = || {
        let mut playback = scheduled.clone();
        timed(|| {
            for now in (1..=FRAMES).map(|frame| Time::from_millis(frame * FRAME_MS)) {
                let _ = playback.advance(now);
                playback
                    .frame(now)
                    .poses()
                    .for_each(|(id, pose)| drawn[*id as usize] = pose.position_or(Point::ZERO));
                black_box(&mut drawn);
            }
        })
    };
    let mut drawn = vec![Point::ZERO; COUNT];
    let mut theirs = || {
        let tweener = |index| {
            let (from, to) = ends(index);
            Tweener::new(
                Point2(from),
                Point2(to),
                ms(to.x - from.x),
                peer_ease(kind(index)),
            )
        };
        let mut tweeners: Vec<_> = (0..COUNT).map(tweener).collect();
        timed(|| {
            for _ in 0..FRAMES {
                for (tweener, drawn) in tweeners.iter_mut().zip(&mut drawn) {
                    *drawn = tweener.move_by(FRAME_MS as f32).0;
                }
                black_box(&mut drawn);
            }
        })
    };
    let each = COUNT * FRAMES as usize;
    compare(
        "10,000 moves, 8 eases mixed",
        0.5,
        [("wallop", each, &mut ours), ("tween", each, &mut theirs)],
    );
}

fn particles() {
    const PUFFS: usize = 1000;
    const EACH: usize = 100;
    // None dies while it is being timed, so that both sides draw all 100,000 on every frame.
    let puff = Puff::new()
        .count(EACH as u32)
        .gravity(5.0)
        .ms(1000.0)
        .min_life_ms(500.0)
        .max_life_ms(1000.0);
    let mut scheduled: Playback<u32, ()> =
        Playback::new(Feel::empty().with_recipe("puff", Recipe::new().with(puff)));
    for index in 0..PUFFS {
        scheduled.effect(Time::ZERO, Beat::new("puff").to((index as f32, 0.0)));
    }
    // What a renderer needs of each: x, y, size and opacity.
    let mut drawn = vec![[0f32; 4]; PUFFS * EACH];
    let mut ours = || {
        let mut playback = scheduled.clone();
        timed(|| {
            for now in (1..=FRAMES).map(|frame| Time::from_millis(frame * FRAME_MS)) {
                let _ = playback.advance(now);
                let count = playback.frame(now).particles().fold(0, |index, particle| {
                    drawn[index] = [
                        particle.at.x,
                        particle.at.y,
                        particle.size,
                        particle.color.a,
                    ];
                    index + 1
                });
                assert_eq!(count, black_box(&mut drawn).len());
            }
        })
    };
    let mut drawn = vec![[0f32; 4]; PUFFS * EACH];
    let mut euler = || {
        let speed = |index, axis| (scatter(index, axis) % 100) as f32 / 10.0 - 5.0;
        let launch = |index| {
            (
                Point::ZERO,
                Point::new(speed(index, 0), speed(index, 1)),
                1f32,
            )
        };
        let mut particles: Vec<_> = (0..PUFFS * EACH).map(launch).collect();
        let step = black_box(FRAME_MS as f32 / 1000.0);
        timed(|| {
            for _ in 0..FRAMES {
                for ((at, velocity, life), drawn) in particles.iter_mut().zip(&mut drawn) {
                    *velocity = *velocity * (1.0 - 5.0 * step) + Point::new(0.0, 5.0 * step);
                    *at += *velocity * step;
                    *life -= step;
                    *drawn = [at.x, at.y, 0.16 * *life, *life];
                }
                black_box((&mut particles, &mut drawn));
            }
        })
    };
    let each = PUFFS * EACH * FRAMES as usize;
    compare(
        "100,000 particles",
        2.0,
        [
            ("wallop", each, &mut ours),
            ("Euler loop", each, &mut euler),
        ],
    );
}

/// One turn in which each of so many subjects either steps, or strikes another.
fn scheduling(beats: usize) -> impl FnMut() -> Duration {
    let mut turn: Turn<u32, usize> = Turn::new();
    for index in 0..beats {
        let (at, other) = (|who: usize| (who as f32, 0.0), scatter(index, 2) % beats);
        let beat = match index % 2 {
            0 => Beat::new("step").to((index as f32, 1.0)),
            _ => Beat::new("strike")
                .and("hit")
                .at(other as u32, at(other))
                .text("7"),
        };
        turn.play(beat.by(index as u32, at(index)).cue(index));
    }
    let mut playback = Playback::new(Feel::default());
    let mut now = Time::ZERO;
    move || {
        now = now + Duration::from_secs(10);
        playback.advance(now).for_each(drop);
        let turn = turn.clone();
        timed(|| playback.play(now, turn))
    }
}

fn main() {
    moves();
    particles();
    let (many, few) = (&mut scheduling(10_000), &mut scheduling(1000));
    compare(
        "Scheduling 10,000 beats against 1,000",
        12.0,
        [("10,000", 10_000, many), ("1,000", 1000, few)],
    );
}
