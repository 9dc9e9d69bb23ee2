//! Randomness as a function, so that a frame never depends on the frames before it.

/// Scrambles two numbers into one.
pub(crate) const fn mix(a: u64, b: u64) -> u64 {
    // The constants are those of SplitMix64.
    let mut x = a
        .wrapping_mul(0x9E37_79B9_7F4A_7C15)
        .wrapping_add(b)
        .wrapping_add(1);
    x = (x ^ (x >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    x = (x ^ (x >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    x ^ (x >> 31)
}

/// A number from 0 up to 1.
pub(crate) const fn share(a: u64, b: u64) -> f32 {
    (mix(a, b) >> 40) as f32 / (1 << 24) as f32
}

/// A number from -1 up to 1.
pub(crate) const fn signed(a: u64, b: u64) -> f32 {
    share(a, b) * 2.0 - 1.0
}
