//! Eases as tables, so that a crowd of moves with mixed eases costs no branch and no sine.

use alloc::sync::Arc;
use alloc::vec::Vec;

use crate::Ease;

/// At 256 steps, a table is within 0.8% of its ease, or 2.3% in the steep end of a `circ`.
const STEPS: usize = 256;
const MOST_KEPT: usize = 64;

/// The share of the way that is left at each step, and its change up to the next.
#[derive(Debug)]
pub(crate) struct Curve([[f32; 2]; STEPS]);

impl Curve {
    fn of(ease: Ease) -> Curve {
        let left = |step: usize| 1.0 - ease.at(step as f32 / STEPS as f32);
        Curve(core::array::from_fn(|step| {
            [left(step), left(step + 1) - left(step)]
        }))
    }

    /// The share of the way that is left, `phase` / 2^32 of the way through the time.
    #[inline]
    pub fn left(&self, phase: u32) -> f32 {
        let [left, change] = self.0[(phase >> 24) as usize];
        left + change * (phase & 0xff_ffff) as f32 * (1.0 / (1 << 24) as f32)
    }

    /// The share of the way that it has come at `t`, from 0 to 1.
    pub fn at(&self, t: f32) -> f32 {
        if t >= 1.0 {
            1.0
        } else {
            1.0 - self.left((t * u32::MAX as f32) as u32)
        }
    }
}

/// The tables that have been made.
#[derive(Clone, Debug, Default)]
pub(crate) struct Curves(Vec<(Ease, Arc<Curve>)>);

impl Curves {
    pub fn get(&mut self, ease: Ease) -> Arc<Curve> {
        if let Some((_, curve)) = self.0.iter().find(|(known, _)| *known == ease) {
            return Arc::clone(curve);
        }
        self.0.truncate(MOST_KEPT - 1);
        let curve = Arc::new(Curve::of(ease));
        self.0.push((ease, Arc::clone(&curve)));
        curve
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_stays_close_to_its_ease() {
        for (name, ease) in Ease::NAMED {
            let (curve, most) = (
                Curve::of(*ease),
                if name.starts_with("circ") {
                    0.023
                } else {
                    0.008
                },
            );
            for t in (0..=5000).map(|step| step as f32 / 5000.0) {
                assert!((curve.at(t) - ease.at(t)).abs() <= most, "{name} at {t}");
            }
        }
    }
}
