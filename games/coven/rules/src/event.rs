//! The events that the rules emit. Each carries its results, so folding them needs no rules.

use grid::Cell;
use serde::{Deserialize, Serialize};

use crate::{
    Attack, Battle, Defeat, Id, Intent, Kind, Road, Seen, Side, Spell, Thing, Unit, Upgrade,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Spell,
    Attack(Kind),
    Collision,
    Explosion,
    /// The unit stood on an omen, and blocked a ghost from spawning.
    Omen,
    /// The witching hour.
    Dread,
    Fire,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Event {
    BattleBegan {
        battle: Box<Battle>,
    },
    /// Each wizard now has `points`.
    TurnBegan {
        side: Side,
        turn: u16,
        points: u8,
    },
    /// What a wizard now has.
    Spent {
        who: Id,
        points: u8,
        ammo: u8,
    },
    /// The path leaves out the cell that it began on.
    Moved {
        who: Id,
        path: Vec<Cell>,
    },
    Took {
        who: Id,
        thing: Thing,
        cell: Cell,
    },
    Cast {
        who: Id,
        spell: Spell,
        target: Cell,
        cells: Vec<Cell>,
    },
    Missed {
        who: Id,
    },
    Hurt {
        who: Id,
        damage: i16,
        health: i16,
        cause: Cause,
    },
    Healed {
        who: Id,
        health: i16,
    },
    Pushed {
        who: Id,
        to: Cell,
    },
    Collided {
        who: Id,
        with: Cell,
    },
    /// It ran there in a straight line.
    Dashed {
        who: Id,
        to: Cell,
    },
    /// It flew there through the air.
    Tossed {
        who: Id,
        to: Cell,
    },
    Swapped {
        who: Id,
        with: Id,
    },
    /// A grave has taken a ghost, which had this much health, and closed.
    Buried {
        who: Id,
        cell: Cell,
        health: i16,
    },
    /// It now has this much shield.
    Shielded {
        who: Id,
        shield: u8,
    },
    /// A shield took a blow, and this much of it is left.
    Deflected {
        who: Id,
        shield: u8,
    },
    /// The King has gone into his next phase.
    Raged {
        who: Id,
        phase: u8,
    },
    /// The campaign's light now stands at this.
    Lit {
        light: u8,
    },
    /// The battle is lost, although wizards still stand.
    Defeated {
        why: Defeat,
    },
    Destroyed {
        who: Id,
    },
    Exploded {
        at: Cell,
        cells: Vec<Cell>,
    },
    Aimed {
        who: Id,
        intent: Option<Intent>,
    },
    Attacked {
        who: Id,
        attack: Attack,
        cells: Vec<Cell>,
    },
    /// What now lies on a cell.
    Laid {
        cell: Cell,
        thing: Option<Thing>,
    },
    /// An omen was placed, and this many reserves are left.
    Foretold {
        reserves: u8,
    },
    Rose {
        unit: Unit,
    },
    /// A wizard has gone through the door, or a ghost has gone for good.
    Left {
        who: Id,
    },
    /// A kill has given an action point back, as no other will this turn.
    Hastened,
    /// How many actions can now be undone.
    Undoable {
        count: u8,
    },
    Undone {
        seen: Box<Seen>,
    },
    /// `can_retry` holds only of a loss.
    BattleEnded {
        is_won: bool,
        can_retry: bool,
    },
    Offered {
        upgrades: Vec<Upgrade>,
    },
    Learnt {
        upgrade: Upgrade,
    },
    RoadsOffered {
        roads: Vec<Road>,
    },
    LessonEnded {
        is_solved: bool,
    },
    Retried,
    CampaignEnded {
        is_won: bool,
    },
}
