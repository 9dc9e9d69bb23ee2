//! What the player has that a monster does not.

use serde::{Deserialize, Serialize};

use crate::stored::bounded;
use crate::{Class, Data, Id, Pack, Role, Span, Spell};

const FISTS: Span = Span::new(1, 3);

/// What the player wields and wears. None of it takes a slot in the pack.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gear {
    pub weapon: Option<Id>,
    pub armour: Option<Id>,
    pub bow: Option<Id>,
}

impl Gear {
    /// Where an item with this role goes, if it is gear.
    pub(crate) fn place_for(&mut self, role: &Role) -> Option<&mut Option<Id>> {
        match role {
            Role::Weapon { .. } => Some(&mut self.weapon),
            Role::Armour { .. } => Some(&mut self.armour),
            Role::Bow { .. } => Some(&mut self.bow),
            _ => None,
        }
    }
}

/// The player's numbers, with class, gear and potions all counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    /// Added to the damage of blows, missiles and spells.
    #[serde(deserialize_with = "bounded::stat")]
    pub strength: i32,
    /// The damage of a blow, strength included.
    pub damage: Span,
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
    /// Multiplies blows and shots at the unaware.
    #[serde(deserialize_with = "bounded::multiplier")]
    pub ambush: i32,
    /// The player's lightning, strength included.
    #[serde(deserialize_with = "bounded::spell")]
    pub spell: Option<Spell>,
}

impl Stats {
    /// Potions raise strength no further, so that damage stays small enough to store.
    pub(crate) const MOST_STRENGTH: i32 = 10_000;

    /// The numbers of a class with this gear and strength.
    pub fn new(data: &Data, class: &Class, gear: &Gear, strength: i32) -> Self {
        let role = |item: &Option<Id>| item.as_ref().and_then(|id| data.role(id));
        let (damage, handling) = match role(&gear.weapon) {
            Some(Role::Weapon { damage, accuracy }) => (*damage, *accuracy),
            _ => (FISTS, 0),
        };
        let (defence, noise) = match role(&gear.armour) {
            Some(Role::Armour { defence, noise }) => (*defence, *noise),
            _ => (0, 0),
        };

        Self {
            strength,
            damage: damage.plus(strength),
            accuracy: class.accuracy + handling,
            marksmanship: class.accuracy,
            evasion: class.evasion,
            defence,
            stealth: class.stealth - noise,
            ambush: class.ambush,
            spell: class.spell.map(|spell| Spell {
                damage: spell.damage.plus(strength),
                ..spell
            }),
        }
    }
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
    /// The turns until the spell can be cast again.
    #[serde(deserialize_with = "bounded::turns")]
    pub cooldown: u32,
    /// The monsters seen to die by the player's doing.
    #[serde(deserialize_with = "bounded::tally")]
    pub kills: u32,
}

impl Hero {
    pub(crate) fn new(data: &Data, class: &Class) -> Self {
        let mut hero = Self::default();
        for item in &class.gear {
            if let Some(place) = data.role(item).and_then(|role| hero.gear.place_for(role)) {
                *place = Some(item.clone());
            }
        }
        for stack in &class.pack {
            hero.pack.add(stack);
        }
        hero.stats = Stats::new(data, class, &hero.gear, 0);
        hero
    }

    /// Whether walking over this kind of item would pick it up.
    pub fn has_room_for(&self, data: &Data, item: &str) -> bool {
        data.item(item)
            .is_some_and(|kind| !kind.needs_slot() || self.pack.slot_for(item).is_some())
    }
}
