//! Settings and sound, through the real program and a real folder.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

const ROGUE: [&str; 5] = ["amulet", "--seed", "23", "--class", "rogue"];
const SAMPLES_A_MS: usize = 48;

struct Folder(TempDir);

impl Folder {
    fn with(settings: &str) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        fs::write(folder.path("settings.txt"), settings).unwrap();
        // A hint shows only once, so no screen with one comes twice.
        fs::create_dir(folder.path("amulet")).unwrap();
        fs::write(folder.path("amulet/hints.txt"), "all").unwrap();
        folder
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    /// Standard output and standard error.
    fn run(&self, arguments: &[&str]) -> [String; 2] {
        let output = Command::new(env!("CARGO_BIN_EXE_wallop"))
            .env("WALLOP_HOME", self.0.path())
            .args(arguments)
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    }

    fn play(&self, keys: &str) -> String {
        let [screen, _] = self.run(&[&ROGUE[..], &["--keys", keys]].concat());
        screen
    }

    fn listing(&self) -> String {
        let [listing, _] = self.run(&["settings"]);
        listing
    }

    fn capture(&self, name: &str, start: &[&str], keys: &str) -> Vec<u8> {
        self.run(&[start, &["--keys", keys, "--capture", &self.path(name)]].concat());
        fs::read(self.path(name)).unwrap()
    }

    /// How loud each frame of a capture's sound is.
    fn sound(&self, start: &[&str], keys: &str) -> Vec<u16> {
        let wav = self.capture("sound.wav", start, keys);
        let samples = &wav[wav.windows(4).position(|tag| tag == b"data").unwrap() + 8..];
        let level = |frame: &[u8; 4]| {
            [0, 2]
                .map(|at| i16::from_le_bytes([frame[at], frame[at + 1]]).unsigned_abs())
                .into_iter()
                .max()
        };
        samples.as_chunks().0.iter().filter_map(level).collect()
    }
}

#[test]
fn the_listing_has_the_path_and_what_is_in_force() {
    let folder = Folder::with("# comment\n[settings]\nshake = no\n");
    let listing = folder.listing();
    assert!(listing.starts_with(&folder.path("settings.txt")));
    assert!(
        ["shake = no\n", "flash = yes\n", "explore = o\n"]
            .iter()
            .all(|line| listing.contains(line))
    );
    let [json, _] = folder.run(&["settings", "--json"]);
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&json).unwrap()["settings"]["shake"],
        "no"
    );
}

#[test]
fn a_mistake_is_printed_and_shown_and_the_game_starts() {
    let [screen, errors] = Folder::with("\n\n\nmute = on\nshake = maybe\n")
        .run(&[&ROGUE[..], &["--keys", ""]].concat());
    assert!(
        errors.contains("settings.txt:5: shake: expected yes, no or a percentage"),
        "{errors}"
    );
    assert!(
        screen.contains("settings.txt:5:") && screen.contains("Floor 1"),
        "{screen}"
    );
}

#[test]
fn k_in_the_menu_and_f2_and_the_settings_screen_are_saved_at_once() {
    let folder = Folder::with("# mine\n");
    assert!(folder.play("Esc K").contains("Shake: off"));
    folder.play("F2 Esc O Down Left Left Down Right");
    assert!(
        [
            "shake = no\n",
            "view = glyphs\n",
            "flash = 50%\n",
            "speed = 125%\n"
        ]
        .iter()
        .all(|line| folder.listing().contains(line))
    );
    assert!(
        fs::read_to_string(folder.path("settings.txt"))
            .unwrap()
            .starts_with("# mine\n")
    );
    folder.play("Esc k");
    assert!(folder.listing().contains("shake = yes\n"));
}

#[test]
fn a_setting_that_cannot_be_written_holds_and_the_player_is_told() {
    let folder = Folder::with("");
    fs::create_dir(folder.path("settings.lock")).unwrap();
    let screen = folder.play("Esc K");
    assert!(
        screen.contains("Shake: off") && screen.contains("saved as soon as it can be"),
        "{screen}"
    );
}

#[test]
fn presets_and_bindings_change_the_keys_and_help_shows_them() {
    let walked = |folder: &Folder, keys| folder.play(keys).lines().take(30).collect::<String>();
    let usual = walked(&Folder::with(""), "k j l .");
    assert_eq!(
        walked(&Folder::with("key_preset = WASD"), "w s d j ."),
        usual
    );

    let own = Folder::with("[keys]\nwait = o Space\ndown = F5");
    assert_eq!(walked(&own, "k j . F5 l o"), usual);
    assert_eq!(walked(&own, "Up Down Right Space"), usual);
    let help = own.play("?");
    assert!(
        has_row(&help, "o Space", "Wait a turn") && has_row(&help, "none", "Explore"),
        "{help}"
    );

    own.play(&format!("Esc O {} Enter o", "Down ".repeat(23)));
    assert!(
        own.listing()
            .contains("explore = o\nstairs = >\nwait = Space\n")
    );
}

#[test]
fn each_setting_that_is_about_the_picture_changes_it() {
    let mage = ["amulet", "--seed", "23", "--class", "mage"];
    let blast =
        |settings| Folder::with(settings).capture("a.png", &mage, "i c k k k Enter wait:350");
    let usual = blast("");
    assert!(blast("volume = 10") == usual);
    for settings in [
        "shake = no",
        "flash = 0",
        "speed = 2",
        "reduced_motion = on",
        "view = glyphs",
        "text_size = 130%",
        "colour_blind = yes",
    ] {
        assert!(blast(settings) != usual, "{settings}");
    }
}

#[test]
fn a_sound_comes_when_its_cause_is_seen_and_follows_the_volume() {
    let loudest = |levels: &[u16]| levels.iter().copied().max().unwrap();
    let feel = wallop::Feel::default();
    let rows = 1 + feel.recipes().position(|(name, _)| name == "hit").unwrap();
    let hit = |settings| {
        Folder::with(settings).sound(
            &["lab"],
            &format!("wait:0 {} wait:3000 Enter", "j wait:0 ".repeat(rows)),
        )
    };
    let usual = hit("");
    assert_eq!(loudest(&usual[2500 * SAMPLES_A_MS..3000 * SAMPLES_A_MS]), 0);
    assert!(loudest(&usual[3000 * SAMPLES_A_MS..3015 * SAMPLES_A_MS]) > 1000);
    assert!(loudest(&hit("volume = 30")) < loudest(&usual) / 4);
    assert_eq!(loudest(&hit("mute = yes")), 0);
}

#[test]
fn a_players_wav_replaces_a_sound_and_a_bad_one_is_reported_and_ignored() {
    let folder = Folder::with("");
    let step = folder.sound(&ROGUE, "h");
    fs::create_dir(folder.path("sounds")).unwrap();

    fs::write(folder.path("sounds/step.wav"), "not a sound").unwrap();
    let [_, errors] = folder.run(&[&ROGUE[..], &["--capture", &folder.path("a.wav")]].concat());
    assert!(errors.contains("step.wav: "), "{errors}");
    assert!(folder.sound(&ROGUE, "h") == step);

    fs::remove_file(folder.path("sounds/step.wav")).unwrap();
    // Its length is left open, as by a program that wrote it to a pipe.
    let mut own = Folder::with("").capture("a.wav", &ROGUE, "wait:0 f h Enter");
    let data = own.windows(4).position(|tag| tag == b"data").unwrap();
    own[data + 4..data + 8].fill(0xff);
    fs::write(folder.path("sounds/Step.WAV"), own).unwrap();
    assert!(folder.sound(&ROGUE, "h") != step);
}

#[test]
fn each_file_in_the_sounds_folder_is_played_or_has_its_fault_named() {
    let folder = Folder::with("");
    let step = folder.sound(&ROGUE, "h");
    let ogg = &include_bytes!("../crates/platform/src/speakers/decode/files/tone.ogg")[..];
    let large = vec![0; stage::sound::RecordingKind::Sound.max_bytes() + 1];
    fs::create_dir(folder.path("sounds")).unwrap();
    for (name, bytes) in [
        ("step.ogg", ogg),
        ("step.wav", ogg),
        ("hti.wav", ogg),
        ("hit.m4a", ogg),
        ("hurt.wav", &[]),
        ("heal.wav", &large),
        ("notes.txt", &[]),
    ] {
        fs::write(folder.path(&format!("sounds/{name}")), bytes).unwrap();
    }

    assert!(folder.sound(&ROGUE, "h") != step);
    let [_, errors] = folder.run(&[&ROGUE[..], &["--capture", &folder.path("a.wav")]].concat());
    let faults = [
        "is used instead",
        "hti.wav: there is no sound called",
        "hit.m4a: it is not a kind",
        "hurt.wav: it holds no sound",
        "heal.wav: it is larger",
    ];
    assert!(faults.iter().all(|it| errors.contains(it)), "{errors}");
    assert_eq!(errors.lines().count(), faults.len(), "{errors}");
}

#[test]
fn a_capture_has_the_music_at_its_own_volume_unless_any_setting_turns_it_off() {
    let loudest = |settings, keys| {
        let levels = Folder::with(settings).sound(&["amulet"], keys);
        levels.into_iter().max().unwrap()
    };
    let usual = loudest("", "wait:3000");
    assert!(usual > 300);
    assert!(loudest("music = 35", "wait:3000").abs_diff(usual / 4) < 3);
    assert!(loudest("", "wait:3000 film wait:3000").abs_diff(usual) < 3);
    for off in ["music = no", "mute = yes", "volume = 0"] {
        assert_eq!(loudest(off, "wait:3000"), 0, "{off}");
    }
}

#[test]
fn music_fades_after_a_minute_with_no_input_and_comes_back_with_some() {
    let levels = Folder::with("").sound(&["amulet"], "wait:65000 x wait:3000");
    let is_heard = |second: usize| {
        let second = &levels[second * 1000 * SAMPLES_A_MS..][..1000 * SAMPLES_A_MS];
        second.iter().any(|level| *level > 0)
    };
    assert_eq!([59, 63, 67].map(is_heard), [true, false, true]);
}

#[test]
fn a_players_file_replaces_a_theme_and_one_too_large_is_reported_and_ignored() {
    let folder = Folder::with("");
    let title = || folder.sound(&["amulet"], "wait:2000");
    let (usual, file) = (title(), folder.path("sounds/theme_amulet.wav"));
    fs::create_dir(folder.path("sounds")).unwrap();

    // It is longer than a sound may be.
    fs::write(&file, folder.capture("a.wav", &["slip"], "wait:11000")).unwrap();
    assert!(title() != usual);

    fs::File::create(&file).unwrap().set_len(65 << 20).unwrap();
    let [_, errors] = folder.run(&["amulet", "--capture", &folder.path("a.wav")]);
    let fault = "theme_amulet.wav: it is larger than 64 MiB";
    assert!(errors.contains(fault) && title() == usual, "{errors}");
}

#[test]
fn the_settings_screen_has_a_slider_for_music_below_the_volumes() {
    let folder = Folder::with("");
    folder.play("Esc O press:Sound Down Left Left");
    assert!(folder.listing().contains("volume = 70\nmusic = 50\n"));
}

#[test]
fn every_sound_that_the_built_in_feels_ask_for_exists() {
    let sounds = stage::sound::Sounds::shared();
    let feel = wallop::Feel::default();
    let effects = feel
        .recipes()
        .flat_map(|(_, recipe)| recipe.effects())
        .filter(|effect| effect.kind() == "sound");
    let names: Vec<String> = effects
        .flat_map(|effect| effect.params())
        .filter(|param| param.name == "name")
        .map(|param| param.value.to_string())
        .collect();
    assert!(
        names.len() > 10
            && names
                .iter()
                .all(|name| sounds.effects.samples(name).is_some()),
        "{names:?}"
    );
}

#[test]
fn the_listing_reads_back_as_a_settings_file() {
    let listing = Folder::with("speed = 2\n[keys]\nrest = '#' F5").listing();
    let (_, settings) = listing.split_once('\n').unwrap();
    let [again, errors] = Folder::with(settings).run(&["settings"]);
    assert_eq!(
        (again.split_once('\n').unwrap().1, errors.as_str()),
        (settings, "")
    );
    assert!(settings.contains("get = g \",\"\n"), "{settings}");
}

#[test]
fn taking_an_actions_only_key_swaps_and_a_reset_undoes_both() {
    let folder = Folder::with("");
    let (usual, to_explore) = (folder.listing(), format!("Esc O {}", "Down ".repeat(23)));
    assert!(
        folder
            .play(&format!("{to_explore} Enter h"))
            .contains("which now has o")
    );
    assert!(
        folder.listing().contains("\nleft = o\n") && folder.listing().contains("explore = h\n")
    );
    folder.play(&format!("{to_explore} Backspace"));
    assert_eq!(folder.listing(), usual);
}

#[test]
fn the_mouse_and_a_held_arrow_turn_a_value_down_and_k_keeps_a_percentage() {
    let folder = Folder::with("shake = 50%");
    folder.play("Esc K Enter O press:Sound click:764,244");
    assert!(
        folder.listing().contains("shake = 50%\n") && folder.listing().contains("volume = 50\n"),
        "{}",
        folder.listing()
    );
    folder.play("Esc O Down Down Down Down Down +Left wait:1000 -Left press:Screen Down Right");
    assert!(
        ["volume = 0\n", "text_size = 150%\n", "full_screen = no\n"]
            .iter()
            .all(|line| folder.listing().contains(line)),
        "{}",
        folder.listing()
    );
}

#[test]
fn a_run_whose_save_cannot_be_read_continues_from_the_one_before() {
    let folder = Folder::with("");
    folder.play("k j .");
    let saves = fs::read_dir(folder.path("amulet/saves"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let save = saves
        .into_iter()
        .find(|path| path.extension().is_some_and(|ending| ending == "save"))
        .unwrap();
    fs::remove_file(&save).unwrap();
    fs::create_dir(&save).unwrap();
    let [screen, errors] = folder.run(&["amulet", "--continue", "--keys", ""]);
    assert!(
        screen.contains("Turn 3") && errors.contains("cannot be read"),
        "{screen}{errors}"
    );
}

fn has_row(screen: &str, keys: &str, about: &str) -> bool {
    let mut rows = screen.lines().filter_map(|it| it.split_once(keys));
    rows.any(|(_, rest)| rest.trim_start().starts_with(about))
}

#[test]
fn a_terminal_is_not_offered_the_settings_that_need_pixels() {
    let offered = |has_pixels| {
        let mut setup = stage::Setup::default();
        setup.abilities.has_pixels = has_pixels;
        let mut driver =
            crate::support::driver::Driver::new(setup, |_| vec![Box::new(coven_ui::title())]);
        driver
            .keys("o press:Screen")
            .says("Colour-blind")
            .said()
            .contains("Text size")
    };
    assert_eq!([offered(true), offered(false)], [true, false]);
}
