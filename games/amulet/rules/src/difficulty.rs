//! The ten steps of difficulty. Each adds a rule to those before it.

use serde::{Deserialize, Serialize};

/// A step of difficulty, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Difficulty(u8);

/// The rule that a step adds. Its number is the step's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hardship {
    Wakeful = 2,
    JealousShrines,
    NoRespite,
    HardHeads,
    LeanStores,
    Pursuit,
    BloodPrice,
    EarlyWrath,
    Legion,
}

const RULES: [(&str, &str); 10] = [
    ("The descent", "A boss's death heals you."),
    ("Wakeful", "No band is found asleep."),
    ("Jealous shrines", "A shrine offers two boons, not three."),
    ("No respite", "A boss's death no longer heals you."),
    (
        "Hard heads",
        "A monster that has been dazed stays steady for three times as long.",
    ),
    ("Lean stores", "Stairs fill only half of your reserve."),
    (
        "Pursuit",
        "Stay 120 turns on a floor, and hunters come down after you.",
    ),
    (
        "Blood price",
        "Each boon from a shrine costs 2 of your maximum health.",
    ),
    ("Early wrath", "Bosses begin in their second phase."),
    ("Legion", "Every band has one more monster."),
];

impl Difficulty {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(RULES.len() as u8);

    /// Each, from the first to this one.
    pub fn steps(self) -> impl DoubleEndedIterator<Item = Self> {
        (1..=self.0).map(Self)
    }

    pub fn step(self) -> u8 {
        self.0
    }

    /// The one so many steps on, or back, as far as there are any.
    pub fn moved(self, by: i8) -> Self {
        Self(self.0.saturating_add_signed(by).clamp(1, Self::LAST.0))
    }

    pub fn name(self) -> &'static str {
        RULES[usize::from(self.0) - 1].0
    }

    /// What this step adds, as a sentence.
    pub fn rule(self) -> &'static str {
        RULES[usize::from(self.0) - 1].1
    }

    pub(crate) fn has(self, hardship: Hardship) -> bool {
        self.0 >= hardship as u8
    }
}

impl Default for Difficulty {
    fn default() -> Self {
        Self::FIRST
    }
}

impl TryFrom<u8> for Difficulty {
    type Error = String;

    fn try_from(step: u8) -> Result<Self, String> {
        match (1..=Self::LAST.0).contains(&step) {
            true => Ok(Self(step)),
            false => Err(format!("the steps are 1 to {}", Self::LAST.0)),
        }
    }
}

impl From<Difficulty> for u8 {
    fn from(difficulty: Difficulty) -> Self {
        difficulty.0
    }
}
