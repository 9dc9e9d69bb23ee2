//! `wallop amulet bot`, `--watch`, `wallop amulet data` and `--data`.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::program::{self, screen};

fn bot(arguments: &[&str]) -> Value {
    let text = screen(&[&["amulet", "bot", "--json"], arguments].concat());
    assert_eq!(text.lines().count(), 1);
    serde_json::from_str(&text).unwrap()
}

fn name(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[test]
fn a_batch_is_its_seeds_one_after_another() {
    let run = |runs, seed| {
        bot(&[
            "--style", "bump", "--class", "Rogue", "--runs", runs, "--seed", seed,
        ])
    };
    let (both, first, second) = (run("2", "7"), run("1", "7"), run("1", "8"));
    for field in ["runs", "wins", "deaths", "stuck", "turns"] {
        let count = |tally: &Value| tally[field].as_u64().unwrap();
        assert_eq!(count(&both), count(&first) + count(&second), "{field}");
    }
    assert!(first["turns"] != second["turns"] && both["stuck"] == 0);
}

#[test]
fn a_recorded_run_verifies_and_is_the_run_that_is_watched() {
    let folder = tempfile::tempdir().unwrap();
    let run = ["--style", "bump", "--class", "mage", "--seed", "3"];
    let tally = bot(&[
        &run[..],
        &["--runs", "1", "--verify", "--record", name(folder.path())],
    ]
    .concat());

    let replay = folder.path().join("amulet-mage-bump-3.replay");
    let verdict = screen(&["replay", name(&replay), "--verify"]);
    assert!(
        verdict.contains(&format!("all {} turns", tally["turns"])),
        "{verdict}"
    );
    let watched = screen(&[&["amulet", "--watch", "--keys", "End"], &run[..]].concat());
    assert_eq!(watched, screen(&["replay", name(&replay), "--keys", "End"]));
}

#[test]
fn bad_arguments_say_what_would_do() {
    for (arguments, words) in [
        (&["amulet", "bot", "--runs", "0"][..], "--runs"),
        (
            &["amulet", "bot", "--class", "bard"],
            "fighter, rogue, mage",
        ),
        (&["amulet", "bot", "--style", "wild"], "tactical, bump"),
    ] {
        let output = program::run(arguments);
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(words));
    }
}

#[test]
fn written_data_can_be_changed_and_played_and_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let (dir, classes) = (name(folder.path()), folder.path().join("classes.toml"));
    screen(&["amulet", "data", dir]);
    let changed = fs::read_to_string(&classes)
        .unwrap()
        .replace("\"Fighter\"", "\"Brawler\"");
    fs::write(&classes, changed).unwrap();

    assert!(screen(&["amulet", "data", dir]).contains("classes.toml: is changed, so it is kept"));
    assert!(screen(&["amulet", "--data", dir, "--seed", "1", "--keys", "."]).contains("Brawler"));
}

#[test]
fn every_mistake_in_the_data_is_listed_by_file_and_line() {
    let folder = tempfile::tempdir().unwrap();
    screen(&["amulet", "data", name(folder.path())]);
    let spoil = |file: &str, from: &str, to: &str| {
        let path = folder.path().join(file);
        let text = fs::read_to_string(&path).unwrap();
        fs::write(&path, text.replacen(from, to, 1)).unwrap();
        let line = text.lines().position(|line| line.contains(from)).unwrap() + 1;
        format!("{}:{line}: ", path.display())
    };
    let places = [
        spoil("classes.toml", "colour = \"gold\"", "colour = \"puce\""),
        spoil("monsters.toml", "health = ", "health = -"),
        spoil("monsters.toml", "members = [\"", "members = [\"no_"),
    ];

    let output = program::run(&["amulet", "--data", name(folder.path()), "--keys", ""]);
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), errors.lines().count()),
        (Some(1), 3),
        "{errors}"
    );
    assert!(
        places.iter().all(|place| errors.contains(place)),
        "{errors}"
    );
}

#[test]
fn what_a_class_is_called_reaches_no_path_and_turns_no_terminal_round() {
    let folder = tempfile::tempdir().unwrap();
    let [data, replays] = ["data", "replays"].map(|it| folder.path().join(it));
    let classes = data.join("classes.toml");
    screen(&["amulet", "data", name(&data)]);
    let text = fs::read_to_string(&classes).unwrap();
    let text = text.replace("\"fighter\"", "\"/../a\\u202E\"");
    fs::write(&classes, text.replace("\"Fighter\"", "\"F\\u202E\"")).unwrap();
    fs::remove_file(data.join("boons.toml")).unwrap();

    for arguments in [
        &[
            "bot",
            "--runs",
            "1",
            "--style",
            "bump",
            "--record",
            name(&replays),
        ][..],
        &["--class", "bard"],
        &["--seed", "1", "--keys", "."],
    ] {
        let output = program::run(&[&["amulet", "--data", name(&data)], arguments].concat());
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(
            !printed.is_empty() && !printed.contains('\u{202e}'),
            "{printed}"
        );
    }
    assert!(replays.join("amulet-----a--bump-0.replay").exists());
}
