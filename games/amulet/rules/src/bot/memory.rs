//! What the bot remembers of a floor, so that it neither thinks twice nor tries for ever.

use std::collections::{BTreeMap, BTreeSet};

use grid::Cell;

use super::foe::Foe;
use super::travel::Route;
use super::view::View;
use crate::{ActorId, Creature, Mood, Trait};

/// After this many turns on a floor, the bot wants nothing but to leave it.
const LONGEST_STAY: u32 = 1000;

/// All of it is forgotten on the stairs.
#[derive(Clone, Debug, Default)]
pub(super) struct Memory {
    floor: u32,
    turns_here: u32,
    efforts: BTreeMap<ActorId, Effort>,
    /// Where the monster being approached was, since the way there may lose sight of it.
    pub quarry: Option<Cell>,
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
    pub fn refresh(&mut self, view: &View) {
        let seen = view.seen;
        if self.floor != seen.floor() {
            *self = Self::default();
            self.floor = seen.floor();
        }
        self.turns_here += 1;

        self.quarry = self.quarry.filter(|cell| !seen.in_sight(*cell));
        self.boss = self.boss.filter(|cell| !seen.in_sight(*cell));
        for body in seen.monsters() {
            if (view.data.monster(&body.kind)).is_some_and(|kind| kind.has(&Trait::Boss)) {
                self.boss = Some(body.cell);
            }
            if let Some(effort) = self.efforts.get_mut(&body.id)
                && body.health < effort.lowest_health
            {
                *effort = Effort::new(body);
            }
        }
    }

    /// Counts a turn spent on these foes, of which the first is the most pressing.
    pub fn note_fight(&mut self, foes: &[Foe]) {
        self.route = None;
        let Some(first) = foes.first().map(Foe::body) else {
            return;
        };
        self.quarry = (first.mood != Mood::Fleeing).then_some(first.cell);
        let effort = self.efforts.entry(first.id);
        effort.or_insert(Effort::new(first)).fruitless_turns += 1;
    }

    pub fn fruitless_turns(&self, id: ActorId) -> u32 {
        self.efforts.get(&id).map_or(0, |it| it.fruitless_turns)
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
