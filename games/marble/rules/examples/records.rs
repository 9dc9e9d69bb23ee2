//! Searches for a fast run through each sprint, and prints them as the first lines of `records.txt`.
//!
//! `cargo run --release -p marble-rules --example records > records.new`
//!
//! It steers as a keyboard does, changes keys no more than eight times a second, and keeps a
//! little way in from every edge, so that a player could do the same.

use std::collections::{HashSet, VecDeque};

use marble_rules::{Ball, Fate, Level, Run, SPRINTS, Seen, Steering, Tile, Tilt, courses};

const TICKS_A_CHOICE: usize = 13;
const MARGIN: f64 = 5.0;
/// Balls that are as near as this, in place and in speed, count as one.
const NEAR: (f64, f64) = (14.0, 0.6);

fn is_safe(level: &Level, ball: &Ball) -> bool {
    let corners = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)];
    corners.into_iter().all(|(x, y)| {
        let at = [ball.at[0] + x * MARGIN, ball.at[1] + y * MARGIN];
        level.tile(Ball { at, ..*ball }.cell()) != Tile::Void
    })
}

fn tilts() -> impl Iterator<Item = Tilt> {
    (0..9).map(|it| Tilt::of_keys((it % 3 - 1, it / 3 - 1)))
}

fn holding(level: &Level, tilt: Tilt) -> Option<Steering> {
    let (mut seen, ticks) = (
        Seen::new(level),
        Run::new(level).follow(&Steering(vec![tilt; 6000])),
    );
    ticks.iter().for_each(|tick| seen.apply(tick));
    (seen.fate == Fate::Finished).then(|| Steering(vec![tilt; ticks.len()]))
}

fn search(level: &Level) -> Option<Steering> {
    let tilts: Vec<Tilt> = tilts().collect();
    // Each choice that has been made, with the one before it.
    let mut choices: Vec<(Option<usize>, Tilt)> = Vec::new();
    let (mut met, start) = (
        HashSet::new(),
        Ball {
            at: level.start(),
            ..Ball::default()
        },
    );
    let mut queue = VecDeque::from([(start, None)]);
    while let Some((from, last)) = queue.pop_front() {
        'choice: for tilt in &tilts {
            let mut ball = from;
            for tick in 1..=TICKS_A_CHOICE {
                if level.tile(ball.cell()) == Tile::Goal {
                    let earlier = std::iter::successors(last, |it: &usize| choices[*it].0);
                    let mut ticks = vec![*tilt; tick];
                    ticks.extend(earlier.flat_map(|it| [choices[it].1; TICKS_A_CHOICE]));
                    ticks.reverse();
                    return Some(Steering(ticks));
                }
                ball.roll(level, *tilt);
                if !is_safe(level, &ball) {
                    continue 'choice;
                }
            }
            let speed =
                [0, 1].map(|it| ((ball.velocity[it] + ball.spin[it]) / 2.0 / NEAR.1).round() as i8);
            if met.insert((ball.at.map(|part| (part / NEAR.0) as i16), speed)) {
                choices.push((last, *tilt));
                queue.push_back((ball, Some(choices.len() - 1)));
            }
        }
    }
    None
}

fn main() {
    for course in &courses()[..SPRINTS] {
        // The search merges balls that are nearly alike, and so can miss the plainest run of all.
        let runs = tilts().filter_map(|tilt| holding(&course.level, tilt));
        let record = runs
            .chain(search(&course.level))
            .min_by_key(|run| run.0.len())
            .unwrap_or_default();
        eprintln!("{}: {} ticks", course.level.name, record.0.len());
        println!("{record}");
    }
}
