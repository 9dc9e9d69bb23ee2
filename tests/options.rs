//! The program's options, errors and captures.

use std::fs;
use std::io::Cursor;

use crate::support::program::{run, screen};

const ROGUE: [&str; 5] = ["amulet", "--seed", "23", "--class", "rogue"];

#[track_caller]
fn assert_fails(arguments: &[&str], status: i32, says: &str) {
    let output = run(arguments);
    let error = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{error}");
    assert!(error.contains(says), "{error}");
}

#[test]
fn the_same_keys_give_the_same_text_under_every_feel_and_pace() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.txt");
    let text = |feel, keys| {
        screen(
            &[
                &ROGUE[..],
                &[
                    "--feel",
                    feel,
                    "--keys",
                    keys,
                    "--capture",
                    file.to_str().unwrap(),
                ],
            ]
            .concat(),
        );
        fs::read_to_string(&file).unwrap()
    };
    let expected = text("default", "j j l l . .");
    assert!(
        expected.contains("Floor 1") && !expected.contains("Turn 0"),
        "{expected}"
    );
    for feel in ["default", "classic", "off"] {
        assert_eq!(text(feel, "j j l l . ."), expected);
        assert_eq!(
            text(feel, "j wait:0 j wait:0 l wait:0 l wait:0 . wait:0 ."),
            expected
        );
    }
}

#[test]
fn captures_hold_the_last_frame_and_the_whole_film_at_the_size_asked() {
    let folder = tempfile::tempdir().unwrap();
    let [png, gif] =
        ["a.PNG", "a.gif"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    screen(
        &[
            &ROGUE[..],
            &[
                "--size",
                "640x360",
                "--keys",
                "wait:200 . wait:300 blur wait:2700",
                "--capture",
                &png,
                "--capture",
                &gif,
            ],
        ]
        .concat(),
    );

    let reader = png::Decoder::new(Cursor::new(fs::read(png).unwrap()))
        .read_info()
        .unwrap();
    assert_eq!(reader.info().size(), (640, 360));
    let mut film = gif::DecodeOptions::new()
        .read_info(fs::File::open(gif).unwrap())
        .unwrap();
    let mut delays = Vec::new();
    while let Some(frame) = film.read_next_frame().unwrap() {
        delays.push(frame.delay);
    }
    assert!(
        delays.len() > 5 && delays.iter().all(|delay| *delay >= 2),
        "{delays:?}"
    );
    assert_eq!(delays.iter().sum::<u16>(), 320);
}

#[test]
fn a_seed_starts_a_run_at_once_and_offers_the_classes() {
    assert!(screen(&["amulet", "--seed", &u64::MAX.to_string(), "--keys", ""]).contains("Floor 1"));
    let play = |keys| screen(&["amulet", "--seed", "23", "--keys", keys]);
    assert_eq!(
        play("b ."),
        screen(&[&ROGUE[..], &["--keys", "."]].concat())
    );
    assert!(play(".").contains("Fighter") && play(".").contains("Turn 1"));
    assert_eq!(
        screen(&["--seed", "23", "--keys", "Enter b ."]),
        play("b .")
    );
}

#[test]
fn bad_arguments_say_what_was_expected() {
    assert_fails(&["--seed", "-1"], 2, "a whole number from 0 to");
    assert_fails(&["--feel", "clasic"], 2, "did you mean `classic`?");
    assert_fails(&["--size", "0x10"], 2, "as in 1280x720");
    assert_fails(&["--keys", "j jj"], 2, "word 2, `jj`");
    assert_fails(&["--capture", "a.bmp"], 2, ".png");
    assert_fails(&["amulet", "--class", "bard"], 2, "fighter, rogue, mage");
}

#[test]
fn a_capture_that_cannot_be_written_fails_and_costs_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let [bad, good] = ["missing/a.png", "b.txt"].map(|name| folder.path().join(name));
    assert_fails(
        &[
            "--capture",
            bad.to_str().unwrap(),
            "--capture",
            good.to_str().unwrap(),
        ],
        1,
        "a.png: cannot be written",
    );
    assert!(fs::read_to_string(good).unwrap().contains("Amulet"));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_what_to_do() {
    assert_fails(&[], 1, "no display");
    assert_fails(&[], 1, "--capture");
    assert_fails(&["--renderer", "terminal"], 1, "no terminal");
    assert_fails(&["amulet"], 1, "--capture");
}

#[test]
#[cfg(unix)]
fn it_completes_its_commands_and_adds_itself_to_a_desktop_and_leaves_again() {
    assert!(screen(&["completions", "fish"]).contains("marble"));
    let folder = tempfile::tempdir().unwrap();
    let (into, entry) = (
        folder.path().to_str().unwrap(),
        folder.path().join("applications/wallop.desktop"),
    );
    screen(&["desktop", "--into", into]);
    assert!(
        std::fs::read_to_string(&entry)
            .unwrap()
            .contains(env!("CARGO_BIN_EXE_wallop"))
    );
    let icon = std::fs::read(folder.path().join("icons/hicolor/256x256/apps/wallop.png")).unwrap();
    assert!(icon.starts_with(b"\x89PNG"));
    assert_eq!(
        screen(&["desktop", "--into", into, "--remove"])
            .lines()
            .count(),
        2
    );
    assert!(!entry.exists());
}

#[test]
fn an_error_never_passes_on_a_files_control_codes() {
    let folder = tempfile::tempdir().unwrap();
    let feel = folder.path().join("\u{e9}.toml");
    std::fs::write(&feel, r#""a\u001b[2Jb" = 1"#).unwrap();
    let said = run(&["--keys", "", "--feel", feel.to_str().unwrap()]).stderr;
    assert!(said.windows(4).any(|it| it == b"[2Jb") && !said.contains(&0x1b));
}

#[test]
fn every_game_has_a_daily_which_is_the_one_on_its_title() {
    for game in ["slip", "coven", "marble"] {
        let direct = screen(&[game, "--daily", "--keys", "wait:20000"]);
        assert_eq!(direct, screen(&[game, "--keys", "d wait:20000"]), "{game}");
    }
    let direct = screen(&[
        "amulet",
        "--daily",
        "--class",
        "fighter",
        "--keys",
        "wait:20000",
    ]);
    assert_eq!(
        direct,
        screen(&["amulet", "--keys", "d press:Fighter wait:20000"])
    );
}

#[test]
fn a_seed_that_cannot_be_used_is_refused_before_the_games_name_too() {
    let dailies = ["amulet", "slip", "coven", "marble"].map(|game| (game, "--daily"));
    let resumed = ["amulet", "coven"].map(|game| (game, "--continue"));
    for (game, flag) in dailies.into_iter().chain(resumed) {
        let fault = format!("'--seed <N>' cannot be used with '{flag}'");
        assert_fails(&["--seed", "3", game, flag, "--keys", ""], 2, &fault);
    }
}
