//! Every game's themes, measured as the mixer plays them.

use std::f32::consts::TAU;
use std::sync::LazyLock;
use std::time::Duration;

use arcade::{GAMES, built_in_sounds};
use platform::mixer::{Bank, Request};
use stage::music::{Music, MusicRequest, Pitch, Theme};
use stage::sound::{SoundRequest, Sounds};
use store::settings::Settings;

const RATE: usize = 48_000;

static SOUNDS: LazyLock<Sounds> = LazyLock::new(|| built_in_sounds(GAMES));

/// Each theme in danger and at its loudest, until it has begun again.
static WHOLE: LazyLock<Vec<(&str, &Theme, Vec<f32>)>> = LazyLock::new(|| {
    let whole = |(name, theme): (_, &'static Theme)| {
        let samples = heard(&[(0, play(name, true))], theme.seconds() + 4.0);
        (name, theme, samples)
    };
    themes().map(whole).collect()
});

fn themes() -> impl Iterator<Item = (&'static str, &'static Theme)> {
    (SOUNDS.theme_names()).map(|name| (name, &**SOUNDS.theme(name).unwrap()))
}

fn play(theme: &'static str, is_in_danger: bool) -> Request {
    Request::Music(MusicRequest::Play {
        music: Music {
            theme,
            is_in_danger,
        },
        volume: 1.0,
        lasts: Duration::from_secs(600),
    })
}

/// The left side of the mix of some requests, each at its second.
fn heard(requests: &[(u64, Request)], seconds: f32) -> Vec<f32> {
    let timed = |(at, request): &(u64, Request)| (Duration::from_secs(*at), request.clone());
    let requests: Vec<_> = requests.iter().map(timed).collect();
    let length = Duration::from_secs_f32(seconds);
    let wav = platform::speakers::wav(Bank::new(SOUNDS.clone()), &requests, length);
    let left = |&[low, high, ..]: &[u8; 4]| f32::from(i16::from_le_bytes([low, high])) / 32_767.0;
    wav[44..].as_chunks().0.iter().map(left).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, it| it.abs().max(peak))
}

fn decibels(samples: &[f32]) -> f32 {
    let power = samples.iter().map(|it| f64::from(it * it)).sum::<f64>();
    10.0 * (power / samples.len() as f64).log10() as f32
}

/// The sixth difference leaves little of a soft note, and ten times the height of a step.
fn worst_step(samples: &[f32]) -> f32 {
    let step = |&[a, b, c, d, e, f, g]: &[f32; 7]| {
        (a + g - 6.0 * (b + f) + 15.0 * (c + e) - 20.0 * d).abs() / 10.0
    };
    samples.array_windows().map(step).fold(0.0, f32::max)
}

/// By Goertzel's method, over samples that are 6,000 a second and already windowed.
fn power_at(samples: &[f32], hz: f32) -> f32 {
    let turn = 2.0 * (TAU * hz / 6000.0).cos();
    let (a, b) = (samples.iter()).fold((0.0, 0.0), |(a, b), it| (it + turn * a - b, a));
    a * a + b * b - turn * a * b
}

#[test]
fn each_game_has_a_theme_and_the_docs_list_them_all() {
    for game in GAMES {
        let theme = game.brand.theme.and_then(|name| SOUNDS.theme(name));
        assert!(theme.is_some(), "{}", game.name);
    }
    for (name, _) in themes() {
        let docs = include_str!("../docs/sound.md");
        assert!(docs.contains(&format!("| `{name}` |")), "{name}");
    }
}

#[test]
fn each_is_sparse_and_has_a_tune_that_does_not_repeat_for_90_seconds() {
    for (name, theme) in themes() {
        let tune = &theme.parts[0];
        assert!(tune.beats * 60.0 / theme.tempo >= 90.0, "{name}");
        let pitches: Vec<_> = tune.notes.iter().map(|note| note.pitch).collect();
        let repeats = |by| pitches[by..] == pitches[..pitches.len() - by];
        assert!(!(1..=pitches.len() / 2).any(repeats), "{name}");

        let calm = theme.parts.iter().filter(|part| !part.is_for_danger);
        let notes_a_beat: f32 = calm.map(|it| it.notes.len() as f32 / it.beats).sum();
        assert!(notes_a_beat * theme.tempo / 60.0 < 2.5, "{name}");
    }
}

#[test]
fn what_is_heard_is_in_the_themes_key() {
    for (name, theme, samples) in &*WHOLE {
        let (mut all, mut foreign) = (0.0, 0.0);
        for second in samples.chunks_exact(RATE).step_by(2) {
            let thinned = second.iter().step_by(8).enumerate();
            let window = |(index, it)| it * (1.0 - (TAU * index as f32 / 6000.0).cos());
            let windowed: Vec<f32> = thinned.map(window).collect();
            for pitch in (43..90).map(Pitch) {
                let power = power_at(&windowed, pitch.hz());
                all += power;
                foreign += power * f32::from(!theme.key.has(pitch));
            }
        }
        assert!(foreign / all < 0.01, "{name}: {}", foreign / all);
    }
}

#[test]
fn each_can_be_heard_and_is_well_under_a_hit() {
    let hit = heard(&[(0, Request::Sound(SoundRequest::new("hit")))], 0.0);
    let usual = (Settings::default().music as f32 / 100.0).powi(2);
    for (name, _, samples) in &*WHOLE {
        let under = decibels(&hit[..RATE / 20]) - decibels(samples) - 20.0 * usual.log10();
        assert!((15.0..22.0).contains(&under), "{name} is {under} dB under");
        assert!(peak(samples) * usual < peak(&hit) / 3.0, "{name}");
    }
}

#[test]
fn the_loudest_sound_fits_on_top_of_each_with_no_limiting() {
    let level = |name| peak(SOUNDS.effects.samples(name).unwrap().frames.as_flattened());
    let loudest = SOUNDS.effects.names().map(level).fold(0.0, f32::max);
    for (name, _, samples) in &*WHOLE {
        assert!(peak(samples) + loudest < 0.89, "{name}: {}", peak(samples));
    }
}

#[test]
fn none_clicks_or_falls_silent_at_its_loop_or_anywhere_else() {
    for (name, _, samples) in &*WHOLE {
        let step = worst_step(samples);
        assert!(step < 0.0003, "{name}: {step}");
        let mut halves = samples[RATE..].chunks_exact(RATE / 2);
        assert!(halves.all(|half| peak(half) > 0.005), "{name}");
    }
}

#[test]
fn none_clicks_as_it_crosses_over_to_another() {
    let every_two_seconds = (0..).step_by(2).zip(themes());
    let requests = every_two_seconds.map(|(at, (name, _))| (at, play(name, true)));
    let step = worst_step(&heard(&requests.collect::<Vec<_>>(), 22.0));
    assert!(step < 0.0003, "{step}");
}

#[test]
fn danger_adds_a_layer_that_stands_out_and_does_not_drown_the_rest() {
    for (name, _, in_danger) in &*WHOLE {
        let calm = &heard(&[(0, play(name, false))], 12.0)[..12 * RATE];
        let layer: Vec<f32> = in_danger.iter().zip(calm).map(|(a, b)| a - b).collect();
        let above = decibels(&layer) - decibels(calm);
        assert!((-6.0..3.0).contains(&above), "{name}: {above} dB");
    }
}
