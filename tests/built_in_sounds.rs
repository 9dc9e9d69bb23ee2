//! The shared sounds and every game's.

use arcade::{GAMES, built_in_sounds};
use stage::sound::frames_in;

fn peak(frames: &[[f32; 2]]) -> f32 {
    let samples = frames.as_flattened().iter();
    samples.fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn no_sound_clips_clicks_or_is_off_centre() {
    let sounds = built_in_sounds(GAMES);
    for name in sounds.effects.names() {
        let frames = &sounds.effects.samples(name).unwrap().frames;
        let samples = frames.as_flattened();
        let offset = samples.iter().sum::<f32>() / samples.len() as f32;
        let last_ms = &frames[frames.len() - frames_in(1.0)..];

        assert!((0.03..0.6).contains(&peak(frames)), "{name}");
        assert!(offset.abs() < 1e-4, "{name} is offset by {offset}");
        assert_eq!(peak(&frames[..1]), 0.0, "{name}");
        assert!(peak(last_ms) < 1e-4, "{name}");
        assert!(frames.len() < frames_in(3000.0), "{name}");
    }
}

#[test]
fn an_impact_is_loud_within_three_milliseconds() {
    let sounds = built_in_sounds(GAMES);
    for name in [
        "hit", "hurt", "death", "burst", "bolt", "land", "trap", "slam", "sweep", "shatter", "zap",
    ] {
        let frames = &sounds.effects.samples(name).unwrap().frames;
        let start = &frames[..frames_in(3.0)];
        assert!(peak(start) > 0.4 * peak(frames), "{name}");
    }
}

#[test]
fn frequent_sounds_are_far_quieter_than_a_hit() {
    let sounds = built_in_sounds(GAMES);
    let level = |name| peak(&sounds.effects.samples(name).unwrap().frames);
    for name in [
        "step", "wade", "rustle", "kindle", "miss", "confirm", "back", "refuse",
    ] {
        assert!(level(name) < level("hit") / 3.0, "{name}");
    }
}

#[test]
fn the_docs_list_every_sound() {
    let docs = include_str!("../docs/sound.md");
    for name in built_in_sounds(GAMES).effects.names() {
        assert!(docs.contains(&format!("`{name}`")), "{name}");
    }
}
