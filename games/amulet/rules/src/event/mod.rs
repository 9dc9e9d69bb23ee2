//! What the player perceives.

mod parts;

use grid::{Cell, Dir, Size};
use serde::{Deserialize, Serialize};

pub use self::parts::{Arrival, Cause, Harm, Healing, Impact, MoveKind, Outcome, Sound};
use crate::stored::{bounded, sightings};
use crate::{Actor, ActorId, Area, Biome, Creature, Element, Fume, Gear, Hero, Id, Mark, Mood};
use crate::{Pattern, Shape, Slot, Stack, Stats, Status, Terrain};

/// One thing that the player perceived, with its results.
///
/// The last few variants are bookkeeping: they follow the main event, and need no animation or log
/// line of their own.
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
        biome: Biome,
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
        /// The walls that are out of sight, but became known for bordering ground that is in it.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        walls: Vec<Cell>,
    },
    /// A scroll showed terrain and traps that were unknown, or not as remembered.
    Mapped {
        #[serde(with = "sightings")]
        cells: Vec<(Cell, Terrain)>,
        traps: Vec<(Cell, Id)>,
    },
    /// A monster came into sight. One that walked in is at its old cell, and moves next.
    Appeared {
        #[serde(deserialize_with = "bounded::creature")]
        creature: Creature,
    },
    /// A monster is no longer in sight.
    Vanished { who: Actor },
    /// A creature went somewhere. `who.cell` is `to`.
    Moved {
        who: Actor,
        from: Cell,
        to: Cell,
        gait: MoveKind,
    },
    /// The player tried to move while stuck.
    Struggled { who: Actor },
    /// A creature was stopped short by what is on a cell. Any `Hurt` is next.
    Slammed { who: Actor, against: Cell },
    /// A creature came down in water, or in a web.
    Mired { who: Actor, terrain: Terrain },
    /// A barrel rolled. It is gone from `from`; if it explodes, a `Blast` follows.
    Rolled {
        by: Option<Actor>,
        from: Cell,
        to: Cell,
    },
    /// A boss's barrel rolled in. `TerrainChanged` follows if it stays.
    Bowled { from: Cell, to: Cell },
    /// A door opened, maybe at the hand of someone behind it. `TerrainChanged` follows.
    DoorOpened { by: Option<Actor>, cell: Cell },
    /// A weapon swept over several cells. A `Struck` follows for each who was in the way.
    Swung {
        by: Actor,
        pattern: Pattern,
        cells: Vec<Cell>,
    },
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
    /// A power took effect. Every victim's `Hurt` is next, then every `Died`.
    Blast {
        by: Option<Actor>,
        /// That of a skill or a monster's power, or what exploded. Otherwise empty.
        name: Id,
        shape: Shape,
        element: Element,
        /// Only the part that is in sight.
        area: Area,
    },
    /// A monster marked the cells that it will strike next turn.
    Marked { mark: Mark },
    /// A monster's mark is gone: it was `foiled`, or else it lands now.
    Unmarked { by: ActorId, foiled: bool },
    /// Fire caught on these cells.
    Kindled { cells: Vec<Cell> },
    /// A monster that has just `Appeared` was summoned, or else `split` from another.
    Spawned { who: Actor, split: bool },
    /// A monster took something from the player.
    Stole { by: Actor, stack: Stack },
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
    /// The player has survived a death. `Healed` follows.
    Revived { who: Actor },
    /// A monster's second phase began. What it does at once follows.
    Enraged { who: Actor },
    /// The player rested, or was `disturbed` by a hunter out of sight and only lost the turn.
    Rested { disturbed: bool },
    /// The player fell into a chasm that leads nowhere. `Moved` and `Hurt` follow.
    Clung { cell: Cell },
    /// A monster woke (`was` asleep), noticed the player (`now` hunting), lost the
    /// trail (`now` wandering) or turned to flee.
    MoodChanged { who: Actor, was: Mood, now: Mood },
    /// A monster in sight raised the alarm.
    Shouted { who: Actor },
    /// A noise in sight carried this many steps, and woke all that it reached.
    Noise { cell: Cell, loudness: u8 },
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
    /// The player put what they wielded or wore in the pack.
    Unequipped { item: Id, gear: Gear },
    /// A missile came back to the player from each of these cells.
    Recovered { missiles: Vec<(Cell, Id)> },
    /// The player drank, read, ate or aimed something. Its effects follow.
    Used { item: Id, cell: Cell },
    /// The player learnt what a potion or a scroll is. It has that id everywhere from now on.
    Identified { guise: Id, item: Id },
    /// The player paid for something. `PickedUp` follows.
    Bought { stack: Stack, price: u32 },
    /// The shrine or the chest underfoot has these gifts.
    Offered { boons: Vec<Id> },
    /// The player took one of them.
    Chose { boon: Id, cell: Cell },
    /// The player has a relic that they picked up, or what two of their boons fused into.
    Gained { gift: Id },
    /// A trap came into sight, of a kind not yet known.
    TrapHinted { cell: Cell },
    /// The player noticed a hidden trap.
    TrapNoticed { trap: Id, cell: Cell },
    /// A trap went off, and is gone. Its effects follow.
    TrapSprung { trap: Id, cell: Cell },
    /// The player found a secret door.
    SecretFound { cell: Cell },
    /// A gate shut behind the player.
    Sealed { cell: Cell },
    /// The Amulet has been taken, and the floor has begun to fall.
    CollapseBegan,
    /// The roof or the floor gives way on these cells next turn, and on no others in sight.
    Trembled { cells: Vec<Cell> },
    /// A vault's guards are dead, and its gate is open.
    VaultWon,
    /// The floor's boss is dead, and its gate and its stairs are open.
    Unsealed,
    /// The player left through the portal with the Amulet.
    Won { cell: Cell },

    /// What some cells in sight are now.
    TerrainChanged {
        #[serde(with = "sightings")]
        cells: Vec<(Cell, Terrain)>,
    },
    /// All the fire and gas in sight now.
    AirChanged { air: Vec<(Cell, Fume)> },
    /// A trap that the player knew of is no longer there.
    TrapGone { cell: Cell },
    /// Which of its powers a monster will use next.
    Readied { who: Actor, power: u8 },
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
    /// The last event of every action: the turn number and the player's reserve now.
    TurnEnded {
        #[serde(deserialize_with = "bounded::tally")]
        turn: u32,
        #[serde(deserialize_with = "bounded::health")]
        reserve: i32,
    },
}
