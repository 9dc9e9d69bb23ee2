//! Conditions that wear off.

use serde::{Deserialize, Serialize};

use crate::stored::bounded;

/// A condition that wears off. Each means the same for a monster as for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Loses health each turn, and does not mend.
    Poisoned,
    /// Loses health each turn, does not mend, and sets fire to what it stands on.
    Burning,
    /// Cannot move of its own will, and is always hit.
    Stuck,
    /// Cannot attack, and is always hit. A monster in water cannot move either.
    Dazed,
    /// Has just been dazed, and cannot be again.
    Steady,
    /// Acts twice a turn.
    Hasted,
    /// Flies.
    Levitating,
    /// Cannot be hurt by fire.
    Fireproof,
    /// Cannot be hurt by poison or gas.
    Immune,
    /// Cannot be seen by monsters, until it attacks.
    Hidden,
    /// Its next blow is sure, and double.
    Poised,
    /// Has more defence.
    Braced,
    /// Senses the monsters that are out of sight.
    Detecting,
    /// Cannot use its skill or its powers.
    Recharging,
    /// Cannot shove.
    Winded,
    /// A monster that does nothing this turn.
    Pausing,
}

impl Status {
    /// The status as a word, such as "poisoned".
    pub const fn name(self) -> &'static str {
        match self {
            Self::Poisoned => "poisoned",
            Self::Burning => "burning",
            Self::Stuck => "stuck",
            Self::Dazed => "dazed",
            Self::Steady => "steady",
            Self::Hasted => "hasted",
            Self::Levitating => "levitating",
            Self::Fireproof => "fireproof",
            Self::Immune => "immune",
            Self::Hidden => "hidden",
            Self::Poised => "poised",
            Self::Braced => "braced",
            Self::Detecting => "detecting",
            Self::Recharging => "recharging",
            Self::Winded => "winded",
            Self::Pausing => "pausing",
        }
    }

    /// The health that it takes each turn.
    pub const fn damage(self) -> i32 {
        use Status::*;
        match self {
            Poisoned => 1,
            Burning => 2,
            Stuck | Dazed | Steady | Hasted | Levitating | Fireproof | Immune | Hidden | Poised
            | Braced | Detecting | Recharging | Winded | Pausing => 0,
        }
    }

    /// Whether it is only a cooldown or a pause, which is not announced.
    pub const fn is_timer(self) -> bool {
        use Status::*;
        match self {
            Steady | Recharging | Winded | Pausing => true,
            Poisoned | Burning | Stuck | Dazed | Hasted | Levitating | Fireproof | Immune
            | Hidden | Poised | Braced | Detecting => false,
        }
    }

    /// Whether it is bad to have.
    pub const fn is_affliction(self) -> bool {
        use Status::*;
        match self {
            Poisoned | Burning | Stuck | Dazed => true,
            Steady | Hasted | Levitating | Fireproof | Immune | Hidden | Poised | Braced
            | Detecting | Recharging | Winded | Pausing => false,
        }
    }
}

/// A status, and how long it will last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StatusLeft {
    pub status: Status,
    #[serde(deserialize_with = "bounded::turns")]
    pub turns: u32,
}
