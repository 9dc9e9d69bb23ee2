//! The player and the monsters, in the one form that every rule of a fight takes.

use crate::{Creature, Data, Hazard, MonsterKind, Mood, Pattern, Seen, Span, Stats, Status, Trait};

/// No trait of a kind adds up to more than this.
const LARGEST_TOTAL: i32 = 1000;
/// The most that can be taken off a cooldown, as a percentage.
const QUICKEST: i32 = 75;

/// What being braced adds to defence.
const BRACING: i32 = 3;

/// A creature with its numbers and traits.
#[derive(Clone, Copy, Debug)]
pub struct Combatant<'a> {
    pub body: &'a Creature,
    /// The damage of its blow; none if it never strikes one.
    pub damage: Option<Span>,
    pub pattern: Pattern,
    pub accuracy: i32,
    pub marksmanship: i32,
    pub evasion: i32,
    pub defence: i32,
    pub traits: &'a [Trait],
}

impl<'a> Combatant<'a> {
    /// The player, or a monster in sight.
    pub fn of(seen: &'a Seen, data: &'a Data, body: &'a Creature) -> Self {
        let kind = (!body.id.is_player()).then(|| data.monster(&body.kind));
        match kind.flatten() {
            Some(kind) => Self::monster(kind, body),
            None => Self::player(&seen.hero().stats, body),
        }
    }

    pub(crate) fn player(stats: &'a Stats, body: &'a Creature) -> Self {
        Self {
            body,
            damage: Some(stats.damage),
            pattern: stats.pattern,
            accuracy: stats.accuracy,
            marksmanship: stats.marksmanship,
            evasion: stats.evasion,
            defence: stats.defence + BRACING * i32::from(body.is(Status::Braced)),
            traits: &stats.traits,
        }
    }

    pub(crate) fn monster(kind: &'a MonsterKind, body: &'a Creature) -> Self {
        Self {
            body,
            damage: kind.damage,
            pattern: kind.pattern,
            accuracy: kind.accuracy,
            marksmanship: kind.accuracy,
            evasion: kind.evasion,
            defence: kind.defence + BRACING * i32::from(body.is(Status::Braced)),
            traits: &kind.traits,
        }
    }

    /// Whether it has exactly this trait.
    pub fn has(&self, wanted: &Trait) -> bool {
        self.traits.contains(wanted)
    }

    /// Whether it is out of the reach of chasms, water and traps.
    pub fn is_airborne(&self) -> bool {
        self.has(&Trait::Flies) || self.body.is(Status::Levitating)
    }

    /// Whether it is immune to something, by a trait or a status.
    pub fn resists(&self, hazard: Hazard) -> bool {
        self.has(&Trait::Immune(hazard))
            || match hazard {
                Hazard::Fire => self.body.is(Status::Fireproof),
                Hazard::Burning => self.resists(Hazard::Fire),
                Hazard::Poison => self.body.is(Status::Immune),
                Hazard::Traps => self.is_airborne(),
                Hazard::Shock
                | Hazard::Webs
                | Hazard::Missiles
                | Hazard::Explosions
                | Hazard::Pushes => false,
            }
    }

    /// Whether every attack on it hits.
    pub fn is_helpless(&self) -> bool {
        let body = self.body;
        body.mood == Mood::Asleep || body.is(Status::Dazed) || body.is(Status::Stuck)
    }

    /// The turns that a cooldown of this length lasts for it.
    pub fn cooldown(&self, turns: u8) -> u32 {
        let quick = self.total(|feature| match feature {
            Trait::Quick(percent) => *percent,
            _ => 0,
        });
        (u32::from(turns) * (100 - quick.min(QUICKEST) as u32)).div_ceil(100)
    }

    pub(crate) fn total(&self, part: impl Fn(&Trait) -> u8) -> i32 {
        total(self.traits, part)
    }
}

/// The sum of what each trait gives.
pub(crate) fn total(traits: &[Trait], part: impl Fn(&Trait) -> u8) -> i32 {
    let add = |sum: i32, feature| (sum + i32::from(part(feature))).min(LARGEST_TOTAL);
    traits.iter().fold(0, add)
}
