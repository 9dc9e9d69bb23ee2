//! The lab, and feel files.

mod editing;
mod flashes;
mod own_game;

use std::fs;

use crate::support::program::{run, screen};
use flashes::frames;
use wallop::Feel;

/// The keys that go from the top of the list to a recipe.
fn to_recipe(name: &str) -> String {
    "j wait:0 ".repeat(
        1 + Feel::default()
            .recipes()
            .position(|(other, _)| other == name)
            .unwrap(),
    )
}

#[test]
fn every_recipe_and_every_kind_of_effect_can_be_shown() {
    for (name, _) in Feel::default().recipes() {
        assert!(screen(&["lab", "--keys", &to_recipe(name)]).contains(&format!("›{name}")));
    }
    let folder = tempfile::tempdir().unwrap();
    let gif = folder.path().join("effect.gif");
    for kind in wallop::effect::Effect::KINDS
        .iter()
        .filter(|kind| !["sound", "rumble"].contains(kind))
    {
        screen(&[
            "lab",
            "effect",
            kind,
            "--size",
            "320x160",
            "--capture",
            gif.to_str().unwrap(),
        ]);
        assert!(frames(&gif).len() > 3, "{kind}");
    }
}

#[test]
fn the_timeline_can_be_stepped_scrubbed_and_slowed() {
    let time = |keys| {
        screen(&["lab", "--keys", keys])
            .lines()
            .find_map(|line| line.trim().split_once(" ms")?.0.parse::<u32>().ok())
            .unwrap()
    };
    assert_eq!(time("wait:100 Space . . . ,"), 120);
    assert_eq!(time("s wait:400"), 100);
    assert_eq!(time("click:700,400 drag:5,400"), 0);
    assert_eq!(time("click:700,400 drag:1279,400"), time("End"));
    assert!((1..time("End")).contains(&time("click:700,400")));
}

#[test]
fn a_changed_value_is_written_to_a_new_file_that_plays() {
    let folder = tempfile::tempdir().unwrap();
    let [taken, written] = ["mine.toml", "mine-2.toml"]
        .map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    fs::write(&taken, "# precious").unwrap();
    let keys = format!("{} Tab Right w Right w", to_recipe("hit"));
    assert!(screen(&["lab", "--out", &taken, "--keys", &keys]).contains("Written."));
    assert_eq!(fs::read_to_string(&taken).unwrap(), "# precious");
    assert!(
        fs::read_to_string(&written)
            .unwrap()
            .contains("[recipes.hit.flash]\nms = 210\n")
    );
    assert!(screen(&["lab", "--feel", &written, "--keys", &to_recipe("hit")]).contains(" 210 "));
}

#[test]
fn the_lab_asks_before_the_storm() {
    assert!(screen(&["--keys", "L !"]).contains("seizure"));
    assert!(screen(&["--keys", "L ! y wait:5000"]).contains("50 of 50"));
}

#[test]
fn a_feel_file_changes_the_game_and_a_bad_one_is_refused_with_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("feel.toml");
    let play = |bytes: &[u8]| {
        fs::write(&file, bytes).unwrap();
        run(&[
            "amulet",
            "--seed",
            "23",
            "--class",
            "rogue",
            "--feel",
            file.to_str().unwrap(),
            "--keys",
            ". h F12 End",
        ])
    };
    let notepad: Vec<u8> = "\u{feff}[recipes.step.slide]\r\nms = 345\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert!(String::from_utf8_lossy(&play(&notepad).stdout).contains("345 ms"));
    for (bytes, says) in [
        (
            &b"[recipes.step.slide]\nmss = 345"[..],
            "feel.toml:2: recipes.step.slide.mss: unknown key `mss`; did you mean `ms`?",
        ),
        (b"ab\0cd", "feel.toml:1: this is not a text file"),
        (&vec![b'#'; 2_000_000], "at most 1 MiB"),
    ] {
        let output = play(bytes);
        assert!(
            output.status.code() == Some(1)
                && String::from_utf8_lossy(&output.stderr).contains(says),
            "{output:?}"
        );
    }
}
