use super::*;

fn peak(frames: &[[f32; 2]]) -> f32 {
    let samples = frames.as_flattened().iter();
    samples.fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn defined(text: &str) -> Samples {
    let mut sounds = Sounds::built_in();
    sounds.read(text).unwrap();
    Samples::clone(sounds.samples("test").unwrap())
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
        let mut sounds = Sounds::built_in();
        let error = sounds.read(text).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
        assert_eq!(sounds.samples("a"), None);
    }
}

#[test]
fn each_sound_of_a_built_in_recipe_has_samples() {
    let (sounds, feel) = (Sounds::built_in(), wallop::Feel::default());
    let effects = feel.recipes().flat_map(|(_, recipe)| recipe.effects());
    let params = effects
        .filter(|it| it.kind() == "sound")
        .flat_map(|it| it.params());
    let names: Vec<_> = params.filter(|it| it.name == "name").collect();
    assert!(names.len() > 20);
    for name in names {
        let samples = sounds.samples(&name.value.to_string());
        assert!(peak(&samples.unwrap().frames) > 0.01, "{}", name.value);
    }
}

#[test]
fn a_wav_file_reads_back_as_the_samples() {
    let samples = defined("sound test room=0.5\n bell hz=700");
    let file = samples.to_wav();
    let mut wav = hound::WavReader::new(&file[..]).unwrap();
    assert_eq!(
        (wav.spec().sample_rate, wav.duration() as usize),
        (48_000, samples.frames.len())
    );
    for (read, own) in wav.samples::<i16>().zip(samples.interleaved()) {
        assert!((f32::from(read.unwrap()) / 32_767.0 - own).abs() < 1e-4);
    }
}
