//! What the bot remembers of a floor, to reuse its routes and to give up on what is not working.

use std::collections::{BTreeMap, BTreeSet};

use grid::Cell;

use super::foe::Foe;
use super::situation::Situation;
use super::travel::Route;
use crate::{ActorId, Creature, Mood, Trait};

/// After this many turns on a floor, the bot heads for the exit.
const LONGEST_STAY: u32 = 600;
/// Monsters that take turns to mark the way can keep a dodger where it is for ever. After this
/// many dodges that led nowhere, the bot ignores marks for the next number of turns.
const MOST_IDLE_DODGES: u32 = 8;
const IGNORE_MARKS_TURNS: u32 = 8;
/// A dodge leads nowhere if the most pressing foe has gone this many turns unhurt.
const DEADLOCK: u32 = 30;

/// A rest that was disturbed is not tried again for this many turns.
const REST_GAP: u32 = 4;

/// It is reset on each new floor.
#[derive(Clone, Debug, Default)]
pub(super) struct Memory {
    floor: u32,
    turns_here: u32,
    idle_dodges: u32,
    /// The value of `turns_here` at which it may rest again.
    rests_from: u32,
    /// The value of `turns_here` at which it heeds marks again.
    ignores_marks_until: u32,
    efforts: BTreeMap<ActorId, Effort>,
    /// Where the monster being approached was, since the way there may lose sight of it.
    pub chase_target: Option<Cell>,
    /// Where the boss was last seen, until it is found not to be there.
    pub boss: Option<Cell>,
    pub route: Option<Route>,
    /// The cells that have been searched for secret doors.
    pub searched: BTreeSet<Cell>,
}

/// How a fight with one monster is going.
#[derive(Clone, Copy, Debug)]
struct Effort {
    lowest_health: i32,
    /// The turns spent on it since its health was at a new low.
    fruitless_turns: u32,
}

impl Memory {
    pub fn refresh(&mut self, situation: &Situation) {
        let seen = situation.seen;
        if self.floor != seen.floor() {
            *self = Self::default();
            self.floor = seen.floor();
        }
        self.turns_here += 1;

        self.chase_target = self.chase_target.filter(|cell| !seen.in_sight(*cell));
        self.boss = self.boss.filter(|cell| !seen.in_sight(*cell));
        for body in seen.foes() {
            if (situation.data.monster(&body.kind)).is_some_and(|kind| kind.has(&Trait::Boss)) {
                self.boss = Some(body.cell);
            }
            if let Some(effort) = self.efforts.get_mut(&body.id)
                && body.health < effort.lowest_health
            {
                *effort = Effort::new(body);
                self.idle_dodges = 0;
            }
        }
    }

    /// Counts a turn spent on these foes, of which the first is the most pressing.
    pub fn note_fight(&mut self, situation: &Situation, foes: &[Foe]) {
        self.route = None;
        let is_deadlocked = foes
            .first()
            .is_none_or(|foe| foe.fruitless_turns >= DEADLOCK);
        if is_deadlocked && situation.is_under_mark() {
            self.idle_dodges += 1;
        }
        if self.idle_dodges >= MOST_IDLE_DODGES {
            (self.idle_dodges, self.ignores_marks_until) =
                (0, self.turns_here + IGNORE_MARKS_TURNS);
        }

        let Some(first) = foes.first().map(Foe::body) else {
            return;
        };
        self.chase_target = (first.mood != Mood::Fleeing).then_some(first.cell);
        let effort = self.efforts.entry(first.id);
        effort.or_insert(Effort::new(first)).fruitless_turns += 1;
    }

    pub fn note_rest(&mut self) {
        self.rests_from = self.turns_here + REST_GAP;
    }

    pub fn may_rest(&self) -> bool {
        self.turns_here >= self.rests_from
    }

    pub fn fruitless_turns(&self, id: ActorId) -> u32 {
        self.efforts.get(&id).map_or(0, |it| it.fruitless_turns)
    }

    /// Whether it is ignoring marks for now, to break a deadlock of dodging.
    pub fn ignores_marks(&self) -> bool {
        self.turns_here < self.ignores_marks_until
    }

    pub fn has_overstayed(&self) -> bool {
        self.turns_here > LONGEST_STAY
    }
}

impl Effort {
    fn new(body: &Creature) -> Self {
        Self {
            lowest_health: body.health,
            fruitless_turns: 0,
        }
    }
}
