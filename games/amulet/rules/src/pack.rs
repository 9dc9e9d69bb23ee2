//! What the player carries.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Id;

/// Some items of one kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stack {
    pub item: Id,
    #[serde(default = "one")]
    pub count: u32,
}

fn one() -> u32 {
    1
}

impl Stack {
    /// `count` of an item.
    pub fn new(item: impl Into<Id>, count: u32) -> Self {
        Self {
            item: item.into(),
            count,
        }
    }

    pub(crate) fn take_one(pile: &mut Vec<Self>, item: &Id) {
        if let Some(stack) = pile.iter_mut().find(|stack| stack.item == *item) {
            stack.count = stack.count.saturating_sub(1);
        }
        pile.retain(|stack| stack.count > 0);
    }

    pub(crate) fn rename<'a>(stacks: impl Iterator<Item = &'a mut Self>, guise: &Id, item: &Id) {
        for stack in stacks.filter(|stack| stack.item == *guise) {
            stack.item = item.clone();
        }
    }
}

/// A place in the pack. What is in it keeps its letter until it is all gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub struct Slot(u8);

impl Slot {
    /// Every slot, from `a` on.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Pack::SLOTS as u8).map(Self)
    }

    /// The slot with this lower-case letter.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::all().find(|slot| slot.letter() == letter)
    }

    /// The slot's letter.
    pub fn letter(self) -> char {
        char::from(b'a' + self.0)
    }

    /// The slot's position, from zero.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<char> for Slot {
    type Error = String;

    fn try_from(letter: char) -> Result<Self, String> {
        Self::from_letter(letter).ok_or_else(|| format!("the pack has no slot {letter:?}"))
    }
}

impl From<Slot> for char {
    fn from(slot: Slot) -> Self {
        slot.letter()
    }
}

/// The items that the player carries but does not wield or wear, one kind to a slot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Slot, Stack>", into = "BTreeMap<Slot, Stack>")]
pub struct Pack {
    slots: [Option<Stack>; Self::SLOTS],
}

impl Pack {
    /// How many slots there are.
    pub const SLOTS: usize = 18;

    /// What is in a slot.
    pub fn get(&self, slot: Slot) -> Option<&Stack> {
        self.slots[slot.index()].as_ref()
    }

    /// The slots that hold something, in order.
    pub fn iter(&self) -> impl Iterator<Item = (Slot, &Stack)> {
        Slot::all().filter_map(|slot| Some((slot, self.get(slot)?)))
    }

    /// The slot that holds this kind of item.
    pub fn find(&self, item: &str) -> Option<Slot> {
        let found = self.iter().find(|(_, stack)| stack.item == item);
        found.map(|(slot, _)| slot)
    }

    /// How many of this kind of item there are.
    pub fn count(&self, item: &str) -> u32 {
        let stack = self.find(item).and_then(|slot| self.get(slot));
        stack.map_or(0, |stack| stack.count)
    }

    /// The slot that this kind of item would go in; none if there is no room.
    pub fn slot_for(&self, item: &str) -> Option<Slot> {
        self.find(item)
            .or_else(|| Slot::all().find(|slot| self.get(*slot).is_none()))
    }

    pub(crate) fn set(&mut self, slot: Slot, stack: Option<Stack>) {
        self.slots[slot.index()] = stack;
    }

    /// Stows a stack and returns where, if there is room.
    pub(crate) fn add(&mut self, stack: &Stack) -> Option<Slot> {
        let slot = self.slot_for(&stack.item)?;
        let count = self.count(&stack.item).saturating_add(stack.count);
        self.set(slot, Some(Stack::new(stack.item.clone(), count)));
        Some(slot)
    }

    /// Gives an item its true name.
    pub(crate) fn rename(&mut self, guise: &Id, item: &Id) {
        Stack::rename(self.slots.iter_mut().flatten(), guise, item);
    }

    pub(crate) fn remove_one(&mut self, slot: Slot) {
        let rest = self.get(slot).filter(|stack| stack.count > 1);
        let rest = rest.map(|stack| Stack::new(stack.item.clone(), stack.count - 1));
        self.set(slot, rest);
    }
}

impl From<BTreeMap<Slot, Stack>> for Pack {
    fn from(stacks: BTreeMap<Slot, Stack>) -> Self {
        let mut pack = Self::default();
        for (slot, stack) in stacks {
            pack.set(slot, Some(stack));
        }
        pack
    }
}

impl From<Pack> for BTreeMap<Slot, Stack> {
    fn from(pack: Pack) -> Self {
        let slots = Slot::all().zip(pack.slots);
        slots
            .filter_map(|(slot, stack)| Some((slot, stack?)))
            .collect()
    }
}
