//! The player and the monsters, as they can be seen.

use grid::Cell;
use serde::{Deserialize, Serialize};

use crate::stored::bounded;
use crate::{Id, Status, StatusLeft};

/// Tells one creature from every other in a run.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct ActorId(pub u32);

impl ActorId {
    /// The player.
    pub const PLAYER: Self = Self(0);

    /// Whether this is the player.
    pub fn is_player(self) -> bool {
        self == Self::PLAYER
    }
}

/// Who took part in an event, and where they were.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Actor {
    pub id: ActorId,
    /// The kind of monster, or the player's class.
    pub kind: Id,
    pub cell: Cell,
}

impl Actor {
    /// Whether this is the player.
    pub fn is_player(&self) -> bool {
        self.id.is_player()
    }
}

/// A monster's state of awareness.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    /// Behind a gate, where nothing stirs it until the player comes in.
    Dormant,
    Asleep,
    Wandering,
    #[default]
    Hunting,
    Fleeing,
}

impl Mood {
    /// Whether a creature in this mood has not noticed its enemy.
    pub const fn is_unaware(self) -> bool {
        matches!(self, Self::Dormant | Self::Asleep | Self::Wandering)
    }

    /// The mood as a word, such as "asleep".
    pub const fn name(self) -> &'static str {
        match self {
            Self::Dormant => "waiting",
            Self::Asleep => "asleep",
            Self::Wandering => "wandering",
            Self::Hunting => "hunting",
            Self::Fleeing => "fleeing",
        }
    }
}

/// The player or a monster.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    pub id: ActorId,
    /// The kind of monster, or the player's class.
    pub kind: Id,
    pub cell: Cell,
    #[serde(deserialize_with = "bounded::health")]
    pub health: i32,
    #[serde(deserialize_with = "bounded::health")]
    pub max_health: i32,
    /// The player is always [`Mood::Hunting`].
    pub mood: Mood,
    /// In the order in which they began.
    #[serde(deserialize_with = "bounded::statuses")]
    pub statuses: Vec<StatusLeft>,
    /// Which of its kind's powers a monster will use next.
    pub next_power: u8,
}

impl Creature {
    /// Potions raise health no further, so that no sum or percentage of it overflows.
    pub(crate) const MOST_HEALTH: i32 = 100_000;

    /// Who and where it is.
    pub fn actor(&self) -> Actor {
        Actor {
            id: self.id,
            kind: self.kind.clone(),
            cell: self.cell,
        }
    }

    /// The turns left of a status; zero if it does not have it.
    pub fn turns_of(&self, status: Status) -> u32 {
        let found = self.statuses.iter().find(|left| left.status == status);
        found.map_or(0, |left| left.turns)
    }

    /// Whether it has a status.
    pub fn is(&self, status: Status) -> bool {
        self.turns_of(status) > 0
    }

    pub(crate) fn new(id: ActorId, kind: Id, cell: Cell, health: i32, mood: Mood) -> Self {
        Self {
            id,
            kind,
            cell,
            health,
            max_health: health,
            mood,
            statuses: Vec::new(),
            next_power: 0,
        }
    }

    /// Zero turns ends the status.
    pub(crate) fn set_status(&mut self, status: Status, turns: u32) {
        match self.statuses.iter_mut().find(|left| left.status == status) {
            Some(left) => left.turns = turns,
            None => self.statuses.push(StatusLeft { status, turns }),
        }
        self.statuses.retain(|left| left.turns > 0);
    }
}
