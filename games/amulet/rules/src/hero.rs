//! What the player has that a monster does not.

use serde::{Deserialize, Serialize};

use crate::stored::bounded;
use crate::stored::is_default;
use crate::{
    Class, Data, Difficulty, Id, Pack, Pattern, Power, Role, SIGHT_RADIUS, Span, Stack, Trait,
};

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

/// A place for gear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GearSlot {
    Weapon,
    Armour,
    Bow,
}

impl GearSlot {
    pub const ALL: [Self; 3] = [Self::Weapon, Self::Armour, Self::Bow];

    /// Where an item with this role goes, if it is gear.
    pub fn of(role: &Role) -> Option<Self> {
        use Role::*;
        match role {
            Weapon { .. } => Some(Self::Weapon),
            Armour { .. } => Some(Self::Armour),
            Bow { .. } => Some(Self::Bow),
            Gold | Amulet | Relic | Ammo | Guise(_) | Potion(_) | Scroll(_) | Food(_) | Rune(_) => {
                None
            }
        }
    }
}

impl Gear {
    /// Each piece.
    pub fn iter(&self) -> impl Iterator<Item = &Id> {
        [&self.weapon, &self.armour, &self.bow]
            .into_iter()
            .flatten()
    }

    pub fn get(&self, slot: GearSlot) -> Option<&Id> {
        match slot {
            GearSlot::Weapon => self.weapon.as_ref(),
            GearSlot::Armour => self.armour.as_ref(),
            GearSlot::Bow => self.bow.as_ref(),
        }
    }

    pub(crate) fn place(&mut self, slot: GearSlot) -> &mut Option<Id> {
        match slot {
            GearSlot::Weapon => &mut self.weapon,
            GearSlot::Armour => &mut self.armour,
            GearSlot::Bow => &mut self.bow,
        }
    }

    /// Where an item with this role goes, if it is gear.
    pub(crate) fn place_for(&mut self, role: &Role) -> Option<&mut Option<Id>> {
        Some(self.place(GearSlot::of(role)?))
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
    /// Boons, fusions, lessons and relics, in the order in which they were gained.
    pub boons: Vec<Id>,
    /// The gifts that the shrine or the chest last stood on offers.
    pub offer: Vec<Id>,
    /// The kinds of potion and scroll that the player can name.
    pub known: Vec<Id>,
    /// The health that resting can still mend. Stairs renew it.
    #[serde(deserialize_with = "bounded::health")]
    pub reserve: i32,
    /// The monsters seen to die by the player's doing, the summoned aside.
    #[serde(deserialize_with = "bounded::tally")]
    pub kills: u32,
    /// The gold that has been paid at stalls.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spent: u32,
    /// How many deaths have been survived.
    #[serde(default, skip_serializing_if = "is_default")]
    pub revivals: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kit: Option<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub difficulty: Difficulty,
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

    /// The skill of the class or the kit, as lessons have changed it.
    pub fn skill(&self, data: &Data, class: &str) -> Option<Power> {
        let own = self
            .kit
            .as_ref()
            .and_then(|kit| data.kit(kit)?.skill.as_ref());
        let mut skill = own.or_else(|| Some(&data.class(class)?.skill))?.clone();
        let reach = self.total(|feature| match feature {
            Trait::Reach(cells) => *cells,
            _ => 0,
        });
        skill.range = (i32::from(skill.range) + reach).min(SIGHT_RADIUS) as u8;
        Some(skill)
    }

    /// What is fired in place of a bow, if there is none in hand or nothing to shoot from it.
    pub fn cantrip(&self, data: &Data, class: &str) -> Option<Power> {
        let own = self
            .kit
            .as_ref()
            .and_then(|kit| data.kit(kit)?.cantrip.as_ref());
        let cantrip = own.or_else(|| data.class(class)?.cantrip.as_ref());
        let bow = self.gear.bow.as_ref().and_then(|it| data.role(it));
        let can_shoot = matches!(bow, Some(Role::Bow { ammo, .. }) if self.pack.count(ammo) > 0);
        let mut cantrip = cantrip.filter(|_| !can_shoot)?.clone();
        cantrip.radius += u8::from(self.stats.traits.contains(&Trait::Splashes));
        Some(cantrip)
    }

    /// What a stall asks for a stack.
    pub fn price(&self, data: &Data, stack: &Stack) -> u32 {
        let each = data.item(&stack.item).map_or(0, |kind| kind.price);
        let off = self.total(|feature| match feature {
            Trait::Haggles(percent) => *percent,
            _ => 0,
        });
        let each = (u32::from(each) * (100 - off.min(100) as u32)).div_ceil(100);
        stack.count.saturating_mul(each)
    }

    /// The health with which the next death would be survived, if it would.
    pub fn revival(&self) -> Option<u8> {
        let mut lives = self
            .stats
            .traits
            .iter()
            .filter_map(|feature| match feature {
                Trait::Revives(health) => Some(*health),
                _ => None,
            });
        lives.nth(self.revivals.into())
    }

    pub(crate) fn total(&self, part: impl Fn(&Trait) -> u8) -> i32 {
        crate::combatant::total(&self.stats.traits, part)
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
        let amulet =
            (data.items().iter()).find(|kind| self.has_amulet && kind.role == Role::Amulet);
        let traits: Vec<Trait> = (class.traits.iter())
            .chain(worn.chain(amulet).flat_map(|kind| &kind.traits))
            .chain(
                self.boons
                    .iter()
                    .filter_map(|id| data.traits_of(id))
                    .flatten(),
            )
            .cloned()
            .collect();
        let quiet = crate::combatant::total(&traits, |feature| match feature {
            Trait::Quiet(stealth) => *stealth,
            _ => 0,
        });

        let nimble = crate::combatant::total(&traits, |feature| match feature {
            Trait::Evasive(evasion) => *evasion,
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
            evasion: class.evasion + evasion + nimble,
            defence: defence + ward,
            stealth: (class.stealth + quiet - noise).min(MOST_STEALTH),
            traits,
        }
    }
}
