//! The runs that an attempt is measured against: the player's best, and the level's record.

use marble_rules::{Cell, Course, Run, Seen, Steering};
use stage::palette::{DANGER, GOLD, ICE, LIME, TEAL};
use ui::Line;
use wallop::{Color, Point};

use crate::art::{gap, place, time};

struct Ghost {
    /// None while it has fallen.
    track: Vec<Option<Point>>,
    splits: Vec<(Cell, u32)>,
    color: Color,
}

impl Ghost {
    fn new(course: &Course, steering: &Steering, color: Color) -> Ghost {
        let mut seen = Seen::new(&course.level);
        let ticks = Run::new(&course.level).follow(steering);
        let track = ticks.iter().map(|tick| {
            seen.apply(tick);
            seen.marks.dropped.is_none().then(|| place(tick.at))
        });
        Ghost {
            track: track.collect(),
            splits: seen.marks.splits,
            color,
        }
    }
}

/// The player's own is first.
#[derive(Default)]
pub struct Ghosts(Vec<Ghost>);

impl Ghosts {
    /// The record is kept back until the level has been finished, since it shows the fast way.
    pub fn new(course: &Course, best: Option<&Steering>) -> Ghosts {
        let runs = [(best, ICE), (best.and(course.record.as_ref()), GOLD)].into_iter();
        Ghosts(
            runs.filter_map(|(run, color)| Some(Ghost::new(course, run?, color)))
                .collect(),
        )
    }

    /// Where they are a share of the way from the tick before that one.
    pub fn at(&self, ticks: u32, share: f32) -> Vec<(Point, Color)> {
        let place = |ghost: &Ghost| {
            let index = (ticks as usize).checked_sub(2)?;
            let (before, at) = ((*ghost.track.get(index)?)?, (*ghost.track.get(index + 1)?)?);
            Some((before.lerp(at, share), ghost.color))
        };
        self.0.iter().rev().filter_map(place).collect()
    }

    /// How far a checkpoint was reached ahead of the best run or behind it, if that reached it too.
    pub fn gap_at(&self, (checkpoint, ticks): (Cell, u32)) -> Option<Line> {
        let (_, best) = self
            .0
            .first()?
            .splits
            .iter()
            .find(|it| it.0 == checkpoint)?;
        Some(Line::bold(
            &gap(ticks, *best),
            if ticks > *best { DANGER } else { LIME },
        ))
    }

    /// That, or else the time.
    pub fn split(&self, split: (Cell, u32)) -> Line {
        self.gap_at(split)
            .unwrap_or_else(|| Line::new(&format!("split {}", time(split.1)), TEAL))
    }
}
