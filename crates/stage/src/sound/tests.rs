use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};

use super::layer::Noise;
use super::*;

fn peak(frames: &[[f32; 2]]) -> f32 {
    let samples = frames.as_flattened().iter();
    samples.fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn defined(text: &str) -> Samples {
    let mut sounds = Sounds::shared();
    sounds.read(text).unwrap();
    sounds.samples("test").unwrap().clone()
}

/// The shared sounds and every game's.
fn all() -> Sounds {
    let mut sounds = Sounds::shared();
    for own in [
        include_str!("../../../../games/amulet/ui/art/sounds.txt"),
        include_str!("../../../../games/slip/ui/art/sounds.txt"),
        include_str!("../../../../games/marble/ui/art/sounds.txt"),
        include_str!("../../../../games/coven/ui/art/sounds.txt"),
    ] {
        sounds.read(own).unwrap();
    }
    sounds
}

#[test]
fn no_sound_clips_clicks_or_is_off_centre() {
    let sounds = all();
    for name in sounds.names() {
        let frames = &sounds.samples(name).unwrap().frames;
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
    let sounds = all();
    for name in [
        "hit", "hurt", "death", "burst", "bolt", "land", "trap", "slam", "sweep", "shatter", "zap",
    ] {
        let frames = &sounds.samples(name).unwrap().frames;
        let start = &frames[..frames_in(3.0)];
        assert!(peak(start) > 0.4 * peak(frames), "{name}");
    }
}

#[test]
fn frequent_sounds_are_far_quieter_than_a_hit() {
    let sounds = all();
    let level = |name| peak(&sounds.samples(name).unwrap().frames);
    for name in [
        "step", "wade", "rustle", "kindle", "miss", "confirm", "back", "refuse",
    ] {
        assert!(level(name) < level("hit") / 3.0, "{name}");
    }
}

#[test]
fn the_docs_list_every_sound() {
    let docs = include_str!("../../../../docs/sound.md");
    for name in all().names() {
        assert!(docs.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn a_tone_has_the_pitch_and_level_that_it_asks_for() {
    let frames = defined("sound test peak=-20\n sine hz=1000 hold=200").frames;
    let rises = frames[frames_in(50.0)..frames_in(150.0)]
        .windows(2)
        .filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0);

    assert!((99..=101).contains(&rises.count()));
    assert!((peak(&frames) - 0.1).abs() < 1e-4);
}

#[test]
fn settings_at_their_limits_stay_in_range() {
    for wave in ["sine", "saw", "pluck", "bell", "noise", "grit"] {
        for settings in [
            "gain=0",
            "hz=20 attack=0.5 decay=5",
            "hz=16000>20 low=20>16000 high=16000>20 q=20 drive=20 wobble=200 vibrato=0.25",
        ] {
            let frames = defined(&format!("sound test peak=-1 room=1\n{wave} {settings}")).frames;
            let in_range = frames.as_flattened().iter().all(|s| s.abs() < 0.9);
            assert!(in_range, "{wave} {settings}");
        }
    }
}

#[test]
fn a_faulty_definition_names_its_line_and_adds_nothing() {
    for (text, expected) in [
        ("sine", "line 1: write `sound NAME`"),
        ("sound", "line 1: write a name"),
        ("sound a", "line 1: `a` has no layers"),
        ("sound a\nsine\nsound a", "line 3: `a` is defined twice"),
        ("sound a\nsquare", "line 2: `square` is not a wave"),
        ("sound a\nsine hz", "line 2: `hz` has no value"),
        ("sound a\nsine hertz=4", "line 2: a layer has no `hertz`"),
        ("sound a\nsine hz=90>NaN", "line 2: `hz` takes a number"),
        ("sound a\nsine decay=1e9", "line 2: `decay` takes a number"),
    ] {
        let mut sounds = Sounds::shared();
        let error = sounds.read(text).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
        assert_eq!(sounds.samples("a"), None);
    }
}

/// Half of full scale, with every channel after the first negative.
fn wav(format: SampleFormat, bits: u16, channels: u16, rate: u32, frames: u32) -> Vec<u8> {
    let spec = WavSpec {
        channels,
        sample_rate: rate,
        bits_per_sample: bits,
        sample_format: format,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, spec).unwrap();
    for channel in (0..frames).flat_map(|_| 0..channels) {
        let sign = if channel == 0 { 1 } else { -1 };
        match format {
            SampleFormat::Int => writer.write_sample(sign << (bits - 2)).unwrap(),
            SampleFormat::Float => writer.write_sample(sign as f32 / 2.0).unwrap(),
        }
    }
    writer.finalize().unwrap();
    file.into_inner()
}

const ENCODINGS: [(SampleFormat, u16); 5] = [
    (SampleFormat::Int, 8),
    (SampleFormat::Int, 16),
    (SampleFormat::Int, 24),
    (SampleFormat::Int, 32),
    (SampleFormat::Float, 32),
];

#[test]
fn every_usual_wav_replaces_a_sound_with_its_ends_faded() {
    for (format, bits) in ENCODINGS {
        for (channels, rate, middle) in [(1, 8000, [0.5, 0.5]), (2, 192_000, [0.5, -0.5])] {
            let mut sounds = Sounds::shared();
            let file = wav(format, bits, channels, rate, 2000);
            sounds.replace("hit", &file).unwrap();

            let hit = sounds.samples("hit").unwrap();
            assert_eq!((hit.rate, hit.frames.len()), (rate, 2000));
            assert_eq!(hit.frames[1000], middle);
            assert_eq!([hit.frames[0], hit.frames[1999]], [[0.0; 2]; 2]);
        }
    }
}

#[test]
fn an_unusable_wav_says_why_and_leaves_the_sound_alone() {
    let plain = |channels, rate, frames| wav(SampleFormat::Int, 16, channels, rate, frames);
    let mut compressed = plain(1, 8000, 10);
    compressed[20] = 2;

    let mut sounds = Sounds::shared();
    for (file, expected) in [
        (Vec::new(), WavError::Empty),
        (plain(1, 8000, 0), WavError::Empty),
        (b"ID3 and some music".to_vec(), WavError::Damaged),
        (plain(1, 8000, 100)[..90].to_vec(), WavError::CutShort),
        (compressed, WavError::Encoding),
        (plain(6, 8000, 10), WavError::Channels(6)),
        (plain(1, 100, 10), WavError::Rate(100)),
        (plain(1, 8000, 80_001), WavError::TooLong),
        (vec![0; MAX_WAV_BYTES + 1], WavError::TooLarge),
    ] {
        assert_eq!(sounds.replace("hit", &file), Err(expected));
    }
    assert_eq!(sounds.samples("hit"), Sounds::shared().samples("hit"));

    let misnamed = sounds.replace("hti", &plain(1, 8000, 10)).unwrap_err();
    assert!(misnamed.to_string().contains("heal, hit, hurt"));
}

#[test]
fn a_mangled_wav_gives_an_error_or_no_more_samples_than_it_has_bytes() {
    const HEADER_BYTES: usize = 72;

    let mut noise = Noise::new();
    let mut below = |limit: usize| (noise.next().abs() * limit as f32) as usize % limit;

    for (format, bits) in ENCODINGS {
        for round in 0..10_000 {
            let mut file = wav(format, bits, 1 + round % 2, 44_100, 64);
            for _ in 0..=below(3) {
                let at = below(HEADER_BYTES / 2) * 2;
                let anywhere = below(file.len());
                match below(4) {
                    0 => file[at..at + 4].fill([0x00, 0x7F, 0xFF][below(3)]),
                    1 => file[anywhere] ^= 1 << below(8),
                    _ => file[below(HEADER_BYTES)] ^= 1 << below(8),
                }
            }
            if below(4) == 0 {
                file.truncate(below(file.len()));
            }

            if let Ok(Samples { frames, .. }) = recording::decode(&file) {
                assert!(frames.capacity() <= file.len());
                assert!(frames.as_flattened().iter().all(|s| s.abs() <= 1.0));
            }
        }
    }
}
