//! What the player perceives.

use grid::{Cell, Dir, Size};
use serde::{Deserialize, Serialize};

use crate::stored::{bounded, sightings};
use crate::{Actor, Creature, FloorStyle, Gear, Hero, Id, Mood, Slot, Stack, Stats};
use crate::{Status, Terrain, Trap};

/// One thing that the player perceived, with its results.
///
/// The last few variants are bookkeeping: they follow the event that tells the story,
/// and need no animation or log line of their own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Event {
    /// A run began. Everything known before is forgotten.
    Began {
        #[serde(deserialize_with = "bounded::creature")]
        player: Creature,
        hero: Box<Hero>,
    },
    /// The player is on a new floor, of which nothing is known until the next `Looked`.
    Arrived {
        #[serde(deserialize_with = "bounded::floor")]
        floor: u32,
        style: FloorStyle,
        size: Size,
        cell: Cell,
        by: Arrival,
    },
    /// The player's view changed.
    Looked {
        /// The cells that came into sight.
        #[serde(with = "sightings")]
        gained: Vec<(Cell, Terrain)>,
        /// The cells that went out of sight.
        lost: Vec<Cell>,
        /// The items on those gained cells where they are not as remembered.
        piles: Vec<(Cell, Vec<Stack>)>,
    },
    /// A scroll showed terrain and traps that were unknown.
    Mapped {
        #[serde(with = "sightings")]
        cells: Vec<(Cell, Terrain)>,
        traps: Vec<(Cell, Trap)>,
    },
    /// A monster came into sight. One that walked in is at its old cell, and moves next.
    Appeared {
        #[serde(deserialize_with = "bounded::creature")]
        creature: Creature,
    },
    /// A monster is no longer in sight.
    Vanished { who: Actor },
    /// A step. `who.cell` is `to`.
    Moved { who: Actor, from: Cell, to: Cell },
    /// A jump across the floor. `who.cell` is `to`.
    Teleported { who: Actor, from: Cell, to: Cell },
    /// A door opened, maybe at the hand of someone behind it.
    DoorOpened { by: Option<Actor>, cell: Cell },
    /// A melee blow. If it hit, the target's `Hurt` is next.
    Struck { by: Actor, target: Actor, hit: bool },
    /// A missile flew. Any `Hurt` and `Died` are next; `Landed` or `Broke` comes after.
    Shot {
        by: Option<Actor>,
        item: Id,
        from: Cell,
        to: Cell,
        impact: Impact,
    },
    /// A missile came to rest.
    Landed { item: Id, cell: Cell },
    /// A missile broke.
    Broke { item: Id, cell: Cell },
    /// A bolt, fireball or breath. Every victim's `Hurt` is next, then every `Died`.
    Blast {
        by: Option<Actor>,
        kind: BlastKind,
        /// The centre of a fireball; otherwise the caster's cell.
        origin: Cell,
        /// The covered cells that are in sight, nearest the origin first.
        cells: Vec<Cell>,
    },
    /// A creature lost health. `damage` may be more than it had; `health` stops at zero.
    Hurt {
        who: Actor,
        #[serde(deserialize_with = "bounded::damage")]
        damage: i32,
        /// Its health before.
        #[serde(deserialize_with = "bounded::health")]
        before: i32,
        #[serde(deserialize_with = "bounded::health")]
        health: i32,
        #[serde(deserialize_with = "bounded::max_health")]
        max_health: i32,
        cause: Cause,
    },
    /// A creature gained health.
    Healed {
        who: Actor,
        #[serde(deserialize_with = "bounded::health")]
        amount: i32,
        /// Its health before.
        #[serde(deserialize_with = "bounded::health")]
        before: i32,
        #[serde(deserialize_with = "bounded::health")]
        health: i32,
        #[serde(deserialize_with = "bounded::max_health")]
        max_health: i32,
        by: Healing,
    },
    /// A creature died. `kills` is the player's tally now.
    Died {
        who: Actor,
        cause: Cause,
        #[serde(deserialize_with = "bounded::tally")]
        kills: u32,
    },
    /// A monster woke (`was` asleep), noticed the player (`now` hunting), lost the
    /// trail (`now` wandering) or turned to flee.
    MoodChanged { who: Actor, was: Mood, now: Mood },
    /// A monster in sight raised the alarm.
    Shouted { who: Actor },
    /// A noise came from out of sight.
    Heard { sound: Sound, toward: Dir },
    /// A status began, or was renewed.
    StatusBegan {
        who: Actor,
        status: Status,
        #[serde(deserialize_with = "bounded::turns")]
        turns: u32,
    },
    /// A status wore off or was cured.
    StatusEnded { who: Actor, status: Status },
    /// The player picked something up; gold and the Amulet take no slot.
    PickedUp {
        stack: Stack,
        cell: Cell,
        slot: Option<Slot>,
    },
    /// The player walked over something with no room for it.
    LeftBehind { stack: Stack, cell: Cell },
    /// The player dropped something.
    Dropped { stack: Stack, cell: Cell },
    /// The player wielded or wore something, and put what it replaced in the pack.
    Equipped {
        item: Id,
        replaced: Option<Id>,
        gear: Gear,
    },
    /// The player drank a potion. Its effects follow.
    Drank { item: Id, cell: Cell },
    /// The player read a scroll. Its effects follow.
    Read { item: Id, cell: Cell },
    /// The player noticed a hidden trap.
    TrapNoticed { trap: Trap, cell: Cell },
    /// The player stepped on a trap. Its effects follow.
    TrapSprung { trap: Trap, cell: Cell },
    /// The player left through the portal with the Amulet.
    Won { cell: Cell },

    /// What a slot of the pack holds now.
    SlotChanged { slot: Slot, stack: Option<Stack> },
    /// What lies on a cell now.
    PileChanged { cell: Cell, pile: Vec<Stack> },
    /// The treasure that the player holds now.
    TreasureChanged { gold: u32, has_amulet: bool },
    /// The player's numbers now.
    StatsChanged { stats: Stats },
    /// The turns that a status has left now.
    StatusTicked {
        who: Actor,
        status: Status,
        #[serde(deserialize_with = "bounded::turns")]
        turns: u32,
    },
    /// Every monster that is sensed but out of sight now.
    Detected { monsters: Vec<Actor> },
    /// The last event of every action: the turn number and the spell's cooldown now.
    TurnEnded {
        #[serde(deserialize_with = "bounded::tally")]
        turn: u32,
        #[serde(deserialize_with = "bounded::turns")]
        cooldown: u32,
    },
}

/// How the player came to a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arrival {
    Start,
    Stairs,
    Fall,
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

/// A kind of attack that covers cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BlastKind {
    Lightning,
    Fireball,
    Breath,
}

/// What did some damage. `by` is a kind of monster, or the player's class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Cause {
    Melee { by: Id },
    Missile { by: Id, item: Id },
    Lightning { by: Id },
    Fire { by: Id },
    Trap(Trap),
    Poison,
    Fall,
}

impl Cause {
    /// The kind of monster, or the player's class, that was behind it.
    pub fn by(&self) -> Option<&Id> {
        match self {
            Self::Melee { by }
            | Self::Missile { by, .. }
            | Self::Lightning { by }
            | Self::Fire { by } => Some(by),
            Self::Trap(_) | Self::Poison | Self::Fall => None,
        }
    }
}

/// What gave some health back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Healing {
    Potion,
    /// The passing of time: the player's slow mending, or a troll's.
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
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Died(Cause),
}
