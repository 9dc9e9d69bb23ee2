//! The arithmetic of an attack, shared by the rules and by every preview.

use grid::Dice;

use crate::{Creature, Data, MonsterKind, Mood, Seen, Span, Stats, Trait};

/// The accuracy that a missile loses for each cell past the first.
const ACCURACY_LOST_PER_CELL: i32 = 4;
const LEAST_HIT_PERCENT: i32 = 10;

/// What an attack on one target may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    pub hit_percent: i32,
    /// The damage if it hits, after defence.
    pub damage: Span,
}

/// The odds of a fight at close quarters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MeleeOdds {
    /// The player's blow at the monster.
    pub dealt: Odds,
    /// The monster's blow at the player.
    pub taken: Odds,
}

impl MeleeOdds {
    /// The odds between the player and a monster as they are now; none if the
    /// creature is not a monster.
    pub fn against(seen: &Seen, data: &Data, monster: &Creature) -> Option<Self> {
        let kind = data.monster(&monster.kind)?;
        let stats = &seen.hero().stats;
        Some(Self {
            dealt: Attack::player_blow(stats).odds(Guard::monster(kind, monster)),
            taken: Attack::monster_blow(kind, monster).odds(Guard::player(stats)),
        })
    }
}

/// What a target brings to an attack.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Guard {
    evasion: i32,
    defence: i32,
    mood: Mood,
    bony: bool,
}

impl Guard {
    pub fn player(stats: &Stats) -> Self {
        Self {
            evasion: stats.evasion,
            defence: stats.defence,
            ..Self::default()
        }
    }

    pub fn monster(kind: &MonsterKind, monster: &Creature) -> Self {
        Self {
            evasion: kind.evasion,
            defence: kind.defence,
            mood: monster.mood,
            bony: kind.has(&Trait::Bony),
        }
    }

    /// The guard of any creature, where `stats` are the player's.
    pub fn of(data: &Data, stats: &Stats, creature: &Creature) -> Self {
        match data.monster(&creature.kind) {
            Some(kind) => Self::monster(kind, creature),
            None => Self::player(stats),
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Delivery {
    Blow { accuracy: i32 },
    Missile { accuracy: i32, distance: i32 },
    Sure,
}

/// What an attacker brings to an attack.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Attack {
    delivery: Delivery,
    damage: Span,
    /// Multiplies the roll against the unaware.
    ambush: i32,
}

impl Attack {
    pub fn player_blow(stats: &Stats) -> Self {
        Self {
            delivery: Delivery::Blow {
                accuracy: stats.accuracy,
            },
            damage: stats.damage,
            ambush: stats.ambush,
        }
    }

    pub fn monster_blow(kind: &MonsterKind, monster: &Creature) -> Self {
        let rage = kind.traits.iter().map(|feature| match feature {
            Trait::Rages { bonus } if monster.health * 2 <= monster.max_health => *bonus,
            _ => 0,
        });
        Self {
            delivery: Delivery::Blow {
                accuracy: kind.accuracy,
            },
            damage: kind.damage.plus(rage.sum()),
            ambush: 1,
        }
    }

    pub fn missile(damage: Span, accuracy: i32, ambush: i32, distance: i32) -> Self {
        Self {
            delivery: Delivery::Missile { accuracy, distance },
            damage,
            ambush,
        }
    }

    /// An attack that cannot miss.
    pub fn sure(damage: Span) -> Self {
        Self {
            delivery: Delivery::Sure,
            damage,
            ambush: 1,
        }
    }

    pub fn odds(self, guard: Guard) -> Odds {
        Odds {
            hit_percent: self.hit_percent(guard),
            damage: Span::new(
                self.damage_of(self.damage.min, guard),
                self.damage_of(self.damage.max, guard),
            ),
        }
    }

    /// The damage dealt, or none for a miss.
    pub fn roll(self, guard: Guard, dice: &mut Dice) -> Option<i32> {
        dice.percent(self.hit_percent(guard))
            .then(|| self.damage_of(self.damage.roll(dice), guard))
    }

    fn hit_percent(self, guard: Guard) -> i32 {
        let asleep = guard.mood == Mood::Asleep;
        let evasion = if asleep { 0 } else { guard.evasion };
        let percent = match self.delivery {
            Delivery::Sure => 100,
            Delivery::Blow { .. } if asleep => 100,
            Delivery::Blow { accuracy } => accuracy - evasion,
            Delivery::Missile { accuracy, distance } => {
                accuracy - evasion - ACCURACY_LOST_PER_CELL * (distance - 1)
            }
        };
        percent.clamp(LEAST_HIT_PERCENT, 100)
    }

    fn damage_of(self, mut roll: i32, guard: Guard) -> i32 {
        if guard.mood.is_unaware() {
            roll *= self.ambush;
        }
        if guard.bony && matches!(self.delivery, Delivery::Missile { .. }) {
            roll /= 2;
        }
        (roll - guard.defence).max(1)
    }
}
