//! A bolt's chances. The rules roll against just these figures.

use crate::{Battle, Spell, Unit, Upgrade, steps};

/// In percentage points off the chance to hit.
const A_STEP: i32 = 6;
const COVER: i32 = 30;
const WEAKNESS: i32 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    pub percent: i32,
    pub damage: (i16, i16),
    pub has_cover: bool,
    /// It is 0 or 100 only if that is certain.
    pub kill_percent: i32,
}

impl Battle {
    pub fn odds(&self, wizard: &Unit, target: &Unit) -> Odds {
        let has_cover = !self.has(Upgrade::Keen) && self.ground.covers(target.cell, wizard.cell);
        let a_step = if self.has(Upgrade::Farsight) {
            A_STEP / 2
        } else {
            A_STEP
        };
        let lost = a_step * (steps(wizard.cell, target.cell) - 1).max(0)
            + COVER * i32::from(has_cover)
            + WEAKNESS * i32::from(wizard.is_weakened);
        let percent = (100 - lost).max(0);

        let (least, most) = self.figures(Spell::Bolt).damage;
        let kills = (least..=most).filter(|roll| *roll >= target.health).count() as i32;
        let chances = percent * kills;
        Odds {
            percent,
            damage: (least, most),
            has_cover,
            kill_percent: (chances / i32::from(most - least + 1)).max(chances.min(1)),
        }
    }
}
