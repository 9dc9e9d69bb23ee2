//! The same data, seed and actions give the same events, until `RULES_VERSION` goes up.

use crate::game::*;

/// The version of the rules, and the hash of what they told in six runs.
const PINNED: (u32, u64) = (2, 0x8958_695a_54b6_8603);

#[test]
fn the_rules_play_as_their_version_says() {
    let data = Data::builtin();
    // FNV-1a, since the standard hasher may change from one Rust to the next.
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for (class, seed) in data.classes().iter().cycle().zip(0..6) {
        let (mut world, mut events) = World::new(&data, seed, class);
        let (mut seen, mut bot) = (Seen::new(), Bot::new(BotStyle::Tactical));
        while !events.is_empty() && seen.turn() < 20_000 {
            for byte in serde_json::to_vec(&events).unwrap() {
                hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            }
            events.iter().for_each(|event| seen.apply(event));
            events = world.act(bot.choose(&seen, &data)).unwrap_or_default();
        }
    }
    assert!(
        PINNED == (RULES_VERSION, hash),
        "Play has changed. If the rules changed on purpose, raise RULES_VERSION; if only the data \
         or the bot did, leave it. Then set PINNED in {} to ({RULES_VERSION}, {hash:#018x}).",
        file!(),
    );
}
