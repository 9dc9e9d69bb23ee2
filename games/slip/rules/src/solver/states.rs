//! Every state that a search has met, and how it was reached.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::key::Word;
use crate::Direction;

#[derive(Clone, Copy)]
pub(super) struct Link {
    /// A search's first state is its own parent.
    pub parent: u32,
    pub way: Direction,
    /// Whether another line of moves reaches it as soon.
    pub is_tied: bool,
}

pub(super) struct States {
    width: usize,
    keys: Vec<Word>,
    pub links: Vec<Link>,
    numbers: HashTable<u32>,
}

fn hash(key: &[Word]) -> u64 {
    let mixed = key.iter().fold(0, |hash: u64, word| {
        (hash.rotate_left(23) ^ u64::from(*word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    });
    mixed ^ (mixed >> 32)
}

impl States {
    pub fn new(width: usize) -> States {
        States {
            width,
            keys: Vec::new(),
            links: Vec::new(),
            numbers: HashTable::with_capacity(128),
        }
    }

    /// The most memory that one state can take, with the table just after it has grown.
    pub fn bytes_each(width: usize) -> usize {
        width * size_of::<Word>() + size_of::<Link>() + 4 * size_of::<u32>()
    }

    pub fn len(&self) -> usize {
        self.links.len()
    }

    pub fn key(&self, number: usize) -> &[Word] {
        &self.keys[number * self.width..][..self.width]
    }

    /// Adds a state, or gives the number that it already has.
    #[inline]
    pub fn add(&mut self, key: &[Word], link: Link) -> Option<usize> {
        let (keys, width) = (&self.keys, self.width);
        let key_of = |number: &u32| &keys[*number as usize * width..][..width];
        // Keys are too short for a call to memcmp to pay.
        let is_same = |number: &u32| key_of(number).iter().zip(key).all(|(a, b)| a == b);
        match (self.numbers).entry(hash(key), is_same, |number| hash(key_of(number))) {
            Entry::Occupied(entry) => Some(*entry.get() as usize),
            Entry::Vacant(entry) => {
                entry.insert(self.links.len() as u32);
                self.keys.extend_from_slice(key);
                self.links.push(link);
                None
            }
        }
    }

    /// The moves that lead to a state from the start of its search.
    pub fn path(&self, mut number: usize) -> Vec<Direction> {
        let mut ways = Vec::new();
        while self.links[number].parent as usize != number {
            ways.push(self.links[number].way);
            number = self.links[number].parent as usize;
        }
        ways.reverse();
        ways
    }
}
