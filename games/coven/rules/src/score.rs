//! A run's score. Nothing is ever taken off it.

use crate::{Mode, Phase, Seen};

impl Seen {
    /// What the score is made of, with no part that is 0.
    pub fn score_parts(&self) -> Vec<(&'static str, u32)> {
        let is_won = self.phase == Phase::Won;
        let is_whole = is_won && self.mode == Mode::Campaign;
        let mut parts = vec![
            ("For battles won", 500 * u32::from(self.battles_won)),
            (
                "Light kept",
                100 * u32::from(self.battle.light) * u32::from(is_won),
            ),
            ("The whole night", 1000 * u32::from(is_whole)),
            ("No retry", 500 * u32::from(is_whole && !self.has_retried)),
        ];
        let sum: u32 = parts.iter().map(|part| part.1).sum();
        parts.push((
            "Difficulty",
            sum / 4 * u32::from(self.battle.difficulty.step() - 1),
        ));
        parts.retain(|part| part.1 > 0);
        parts
    }

    pub fn score(&self) -> u32 {
        self.score_parts().iter().map(|part| part.1).sum()
    }
}
