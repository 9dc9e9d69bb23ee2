//! The small types that events' fields use.

use serde::{Deserialize, Serialize};

use crate::{Actor, Id};

/// How the player came to a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arrival {
    Start,
    Stairs,
    RedStairs,
    GildedStairs,
    Fall,
}

/// How a creature got from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MoveKind {
    Step,
    /// It was pushed or pulled.
    Knock,
    Charge,
    Leap,
    /// It did not cross the ground between.
    Blink,
}

/// What a missile met where it stopped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Impact {
    Hit(Actor),
    Missed(Actor),
    /// No one that the player can see.
    Nothing,
}

/// What did some damage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cause {
    pub harm: Harm,
    /// The kind of monster or trap, or the player's class, that was behind it.
    pub by: Option<Id>,
}

/// A way of being hurt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Harm {
    Blow,
    Missile,
    /// A power's plain damage.
    Force,
    Fire,
    Shock,
    /// A barrel, or a cloud of gas that caught fire.
    Explosion,
    Collision,
    /// Being on fire.
    Burning,
    Poison,
    Fall,
    /// It spent its life on a power, or died with its master, or paid a shrine.
    Spent,
}

impl Cause {
    /// A harm that no one was behind.
    pub const fn of(harm: Harm) -> Self {
        Self { harm, by: None }
    }

    /// The id of what was behind it, or else a word for the harm.
    pub fn culprit(&self) -> &str {
        self.by.as_deref().unwrap_or(match self.harm {
            Harm::Blow | Harm::Force | Harm::Spent => "wounds",
            Harm::Missile => "missile",
            Harm::Fire | Harm::Burning => "fire",
            Harm::Shock => "lightning",
            Harm::Explosion => "explosion",
            Harm::Collision => "collision",
            Harm::Poison => "poison",
            Harm::Fall => "fall",
        })
    }
}

/// What gave some health back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Healing {
    /// A potion, a boon or a monster's power.
    Magic,
    /// Resting, or a troll's mending.
    Regeneration,
    /// A blow that feeds its dealer.
    Drain,
}

/// A noise from out of sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sound {
    /// A door opened.
    Door,
    /// A monster woke up.
    Stirring,
    /// A monster raised the alarm.
    Shout,
    /// Something exploded.
    Boom,
    /// Hunters came down the stairs.
    Pursuit,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Died(Cause),
}
