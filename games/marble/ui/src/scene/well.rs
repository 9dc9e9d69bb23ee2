//! The three looks of the well: its colours, and the pattern that turns in it.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use marble_rules::{Level, courses};
use stage::light::light;
use stage::palette::{BARK, BLOOD, DUSK, EMBER, INK, NAVY, PINE, PLUM, SLATE, TEAL, UMBER, WINE};
use wallop::{Color, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Well {
    /// A spiral that darkens toward its middle.
    Night,
    /// Rings of water that sink toward its middle.
    Sea,
    /// Rays from a fire at the bottom.
    Furnace,
}

/// How many of our own levels in a row have each.
const RUNS: [(usize, Well); 6] = [
    (7, Well::Night),
    (7, Well::Sea),
    (6, Well::Furnace),
    (4, Well::Night),
    (4, Well::Sea),
    (4, Well::Furnace),
];

impl Well {
    /// Anyone else's level has one by its name, so that it stays while the level is being drawn.
    pub fn of(level: &Level) -> Well {
        static OURS: LazyLock<Vec<String>> =
            LazyLock::new(|| courses().into_iter().map(|it| it.level.name).collect());
        let wells = RUNS
            .iter()
            .flat_map(|(count, well)| std::iter::repeat_n(*well, *count));
        let own = OURS.iter().zip(wells).find(|it| *it.0 == level.name);
        own.map_or_else(|| RUNS[level.name.len() % 3].1, |it| it.1)
    }

    /// On the platforms.
    pub fn daylight(self) -> Color {
        match self {
            Well::Night => light(0.86, 0.86, 0.92),
            Well::Sea => light(0.76, 0.87, 1.08),
            Well::Furnace => light(0.94, 0.82, 0.76),
        }
    }

    /// The rock under them, and the darker bands in it.
    pub fn rock(self) -> [Color; 2] {
        match self {
            Well::Night => [BARK.lerp(UMBER, 0.4), UMBER],
            Well::Sea => [SLATE.lerp(PINE, 0.4), DUSK],
            Well::Furnace => [DUSK.lerp(UMBER, 0.4), INK.lerp(UMBER, 0.5)],
        }
    }

    /// `off` is from its middle, as a share of the view's longer side.
    pub fn color(self, off: Point, seconds: f32) -> Color {
        let (far, angle) = (off.length().max(1e-3), off.y.atan2(off.x));
        let lit = (far / 0.25).min(1.0).powf(0.8);
        // Toward the middle a pattern is finer than the points that it is drawn by, so it melts.
        let band = |phase: f32| 0.5 + 0.5 * (7.0 * far * phase.sin()).tanh();
        match self {
            Well::Night => {
                let arm = band(5.0 * angle + TAU * (1.1 * far.log2() + 0.35 * seconds));
                let between = INK.lerp(NAVY, 0.3 * lit);
                between.lerp(INK.lerp(PLUM, 0.68 * lit), arm)
            }
            Well::Sea => {
                let swell =
                    0.9 * (4.0 * angle + 0.7 * seconds).sin() + 0.5 * (7.0 * angle - seconds).sin();
                let ring = band(TAU * (1.5 * far.log2() + 0.3 * seconds) + swell);
                let crest = INK.lerp(PINE.lerp(TEAL, 0.16), 0.85 * lit);
                INK.lerp(NAVY, 0.55 * lit).lerp(crest, ring)
            }
            Well::Furnace => {
                let ray = band(9.0 * angle + 1.6 * (11.0 * far - 1.3 * seconds).sin());
                let fire = BLOOD.lerp(EMBER, 1.0 - lit).lerp(INK, 0.25);
                let walls = INK.lerp(WINE, 0.22 + 0.4 * ray);
                fire.lerp(walls, lit)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use stage::palette::{TAN, contrast};

    use super::*;

    #[test]
    fn every_look_is_used_and_leaves_the_floor_plain_to_see() {
        let wells: Vec<Well> = courses().iter().map(|it| Well::of(&it.level)).collect();
        assert_eq!(wells.len(), RUNS.iter().map(|it| it.0).sum::<usize>());
        for well in [Well::Night, Well::Sea, Well::Furnace] {
            assert!(wells.contains(&well));
            for step in 15..70 {
                let color = well.color(Point::new(step as f32 / 100.0, 0.07), step as f32);
                assert!(contrast(color, TAN) >= 3.0, "{well:?} {step}");
            }
        }
    }
}
