//! What the player has that a monster does not.

use serde::{Deserialize, Serialize};

use crate::stored::bounded;
use crate::{Class, Data, Id, Pack, Pattern, Role, Span, Trait};

const FISTS: Span = Span::new(1, 3);
/// Even the quietest player can be noticed.
const MOST_STEALTH: i32 = 85;

/// What the player wields and wears. None of it takes a slot in the pack.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gear {
    pub weapon: Option<Id>,
    pub armour: Option<Id>,
    pub bow: Option<Id>,
}

impl Gear {
    /// Each piece.
    pub fn iter(&self) -> impl Iterator<Item = &Id> {
        [&self.weapon, &self.armour, &self.bow]
            .into_iter()
            .flatten()
    }

    /// Where an item with this role goes, if it is gear.
    pub(crate) fn place_for(&mut self, role: &Role) -> Option<&mut Option<Id>> {
        use Role::*;
        match role {
            Weapon { .. } => Some(&mut self.weapon),
            Armour { .. } => Some(&mut self.armour),
            Bow { .. } => Some(&mut self.bow),
            Gold | Amulet | Ammo | Guise(_) | Potion(_) | Scroll(_) | Food(_) | Rune(_) => None,
        }
    }
}

/// The player's numbers, with class, gear, boons and potions all counted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    /// Added to the damage of blows, missiles and the skill.
    #[serde(deserialize_with = "bounded::stat")]
    pub strength: i32,
    /// The part of the defence that is the player's own.
    #[serde(deserialize_with = "bounded::stat")]
    pub ward: i32,
    /// The damage of a blow, strength included.
    pub damage: Span,
    pub pattern: Pattern,
    /// The accuracy of a blow.
    #[serde(deserialize_with = "bounded::stat")]
    pub accuracy: i32,
    /// The accuracy of a missile, before distance.
    #[serde(deserialize_with = "bounded::stat")]
    pub marksmanship: i32,
    #[serde(deserialize_with = "bounded::stat")]
    pub evasion: i32,
    #[serde(deserialize_with = "bounded::stat")]
    pub defence: i32,
    #[serde(deserialize_with = "bounded::stat")]
    pub stealth: i32,
    pub traits: Vec<Trait>,
}

impl Stats {
    /// Nothing raises strength or ward further, so that they stay small enough to store.
    pub(crate) const MOST_GAIN: i32 = 10_000;
}

/// The player's numbers and belongings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub stats: Stats,
    pub gear: Gear,
    pub pack: Pack,
    pub gold: u32,
    pub has_amulet: bool,
    /// In the order in which they were chosen.
    pub boons: Vec<Id>,
    /// The boons that this floor's shrine offers, once it has been stood on.
    pub offer: Vec<Id>,
    /// The kinds of potion and scroll that the player can name.
    pub known: Vec<Id>,
    /// The health that time can still mend. Stairs renew it.
    #[serde(deserialize_with = "bounded::health")]
    pub reserve: i32,
    /// The monsters seen to die by the player's doing, the summoned aside.
    #[serde(deserialize_with = "bounded::tally")]
    pub kills: u32,
}

impl Hero {
    pub(crate) fn new(data: &Data, class: &Class) -> Self {
        let mut hero = Self {
            reserve: class.health,
            ..Self::default()
        };
        for item in &class.gear {
            if let Some(place) = data.role(item).and_then(|role| hero.gear.place_for(role)) {
                *place = Some(item.clone());
            }
        }
        for stack in &class.pack {
            hero.pack.add(stack);
            let kind = data.item(&stack.item).filter(|kind| !kind.is_guise());
            if kind.is_some_and(|kind| kind.family().is_some()) {
                hero.known.push(stack.item.clone());
            }
        }
        hero.stats = hero.stats_with(data, class, &hero.gear);
        hero
    }

    /// Whether walking over this kind of item would pick it up.
    pub fn has_room_for(&self, data: &Data, item: &str) -> bool {
        data.item(item)
            .is_some_and(|kind| !kind.needs_slot() || self.pack.slot_for(item).is_some())
    }

    /// The numbers that wielding or wearing an item would give; none if it is not gear.
    pub fn stats_if_equipped(&self, data: &Data, class: &Class, item: &str) -> Option<Stats> {
        let kind = data.item(item)?;
        let mut gear = self.gear.clone();
        *gear.place_for(&kind.role)? = Some(kind.id.clone());
        Some(self.stats_with(data, class, &gear))
    }

    pub(crate) fn stats_with(&self, data: &Data, class: &Class, gear: &Gear) -> Stats {
        let role = |item: &Option<Id>| item.as_ref().and_then(|id| data.role(id));
        let (damage, handling, pattern) = match role(&gear.weapon) {
            Some(&Role::Weapon {
                damage,
                accuracy,
                pattern,
            }) => (damage, accuracy, pattern),
            _ => (FISTS, 0, Pattern::Plain),
        };
        let (defence, evasion, noise) = match role(&gear.armour) {
            Some(&Role::Armour {
                defence,
                evasion,
                noise,
            }) => (defence, evasion, noise),
            _ => (0, 0, 0),
        };

        let worn = gear.iter().filter_map(|id| data.item(id));
        let boons = self.boons.iter().filter_map(|id| data.boon(id));
        let traits: Vec<Trait> = (class.traits.iter())
            .chain(worn.flat_map(|kind| &kind.traits))
            .chain(boons.flat_map(|boon| &boon.traits))
            .cloned()
            .collect();
        let quiet = crate::combatant::total(&traits, |feature| match feature {
            Trait::Quiet(stealth) => *stealth,
            _ => 0,
        });

        let Stats { strength, ward, .. } = self.stats;
        Stats {
            strength,
            ward,
            damage: damage.plus(strength),
            pattern,
            accuracy: class.accuracy + handling,
            marksmanship: class.accuracy,
            evasion: class.evasion + evasion,
            defence: defence + ward,
            stealth: (class.stealth + quiet - noise).min(MOST_STEALTH),
            traits,
        }
    }
}
