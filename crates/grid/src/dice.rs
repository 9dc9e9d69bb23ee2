//! Seeded dice that roll the same on every machine.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// A stream of random numbers.
///
/// Ranges and shuffles are our own, so no library update can change what a seed gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    pub(crate) generator: Pcg32,
}

impl Dice {
    /// The stream of a seed that has this name and number, such as `("floor", 3)`.
    /// Rolling one stream has no effect on any other.
    pub fn stream(seed: u64, name: &str, number: u32) -> Self {
        let name = name
            .bytes()
            .fold(0, |hash, byte| mix(hash ^ u64::from(byte)));
        let key = mix(name ^ u64::from(number));
        Self {
            generator: Pcg32::new(mix(mix(seed) ^ key), key),
        }
    }

    /// A number from zero up to but not including `bound`; zero if `bound` is zero.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        if bound == 0 {
            return 0;
        }
        // Rolls under this are rejected, to avoid modulo bias.
        let threshold = bound.wrapping_neg() % bound;
        loop {
            let roll = self.generator.next_u32();
            if roll >= threshold {
                return roll % bound;
            }
        }
    }

    /// A number from `low` to `high`, both included; `low` if `high` is less.
    #[inline]
    pub fn range(&mut self, low: i32, high: i32) -> i32 {
        let offset = match high.max(low).abs_diff(low).checked_add(1) {
            Some(span) => self.below(span),
            None => self.generator.next_u32(),
        };
        low.wrapping_add_unsigned(offset)
    }

    /// True this many times in a hundred.
    #[inline]
    pub fn percent(&mut self, chance: i32) -> bool {
        self.range(0, 99) < chance
    }

    /// True one time in `times`.
    pub fn one_in(&mut self, times: u32) -> bool {
        self.below(times) == 0
    }

    /// One of the choices, each as likely as any other.
    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len() as u32) as usize)
    }

    /// One of the choices, in proportion to its weight; none if all weigh nothing.
    pub fn pick_weighted<'a, T>(
        &mut self,
        choices: &'a [T],
        weight: impl Fn(&T) -> u32,
    ) -> Option<&'a T> {
        let total = choices.iter().map(&weight).fold(0, u32::saturating_add);
        let mut roll = self.below(total);
        for choice in choices {
            match roll.checked_sub(weight(choice)) {
                Some(rest) => roll = rest,
                None => return Some(choice),
            }
        }
        None
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// The SplitMix64 scramble, so that neighbouring seeds give unrelated streams.
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}
