//! The manual's samples, as a reader would copy them.

use std::fs;
use std::path::Path;

use crate::support::program::{run, screen, screen_in};

fn page(name: &str) -> String {
    fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("docs")
            .join(name),
    )
    .unwrap()
}

/// What is in each fence of that language.
fn samples(name: &str, language: &str) -> Vec<String> {
    let text = page(name);
    let fenced = text.split("```").skip(1).step_by(2);
    let own = fenced.filter_map(|it| it.strip_prefix(language)?.strip_prefix('\n'));
    let all: Vec<String> = own.map(str::to_owned).collect();
    assert!(!all.is_empty(), "{name} has no {language}");
    all
}

/// Runs a command on a file that holds a sample.
fn on_file(sample: &str, command: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sample.txt");
    fs::write(&path, sample).unwrap();
    let filled = command.iter().map(|it| match *it {
        "FILE" => path.to_str().unwrap(),
        word => word,
    });
    screen(&Vec::from_iter(filled))
}

#[test]
fn every_command_that_is_shown_has_only_options_that_there_are() {
    let mut count = 0;
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs")).unwrap() {
        let text = fs::read_to_string(entry.unwrap().path()).unwrap_or_default();
        for shown in text
            .split(['`', '\n'])
            .filter(|it| it.starts_with("wallop "))
        {
            let command = shown
                .split('#')
                .next()
                .unwrap_or_default()
                .replace(['[', ']'], "");
            let quoted = command.split('"').nth(1).unwrap_or_default();
            let command = command.replace(&format!("\"{quoted}\""), "wait:0");
            let words = command.split_whitespace().skip(1).map(|word| match word {
                "N" => "1",
                "SHELL" => "bash",
                "KIND" => "ring",
                _ => word.split('|').next().unwrap_or_default(),
            });
            let words: Vec<&str> = words.chain(["--help"]).collect();
            // Such as `wallop ledger 1`, which is a file's first line.
            if words.len() != 3 || words[1].parse::<u32>().is_err() {
                assert!(run(&words).status.success(), "{shown}");
                count += 1;
            }
        }
    }
    assert!(count > 50, "{count}");
}

#[test]
fn the_line_of_a_replay_is_one_that_the_program_writes() {
    let home = tempfile::tempdir().unwrap();
    screen_in(
        home.path(),
        &[
            "amulet", "--seed", "23", "--class", "rogue", "--keys", ". . . .",
        ],
    );
    let saves = fs::read_dir(home.path().join("amulet/saves")).unwrap();
    let mut texts = saves.map(|it| fs::read_to_string(it.unwrap().path()).unwrap());
    assert!(texts.any(|it| it.ends_with(&samples("files.md", "text")[0])));
}

#[test]
fn slips_level_is_solved_as_is_shown_and_marbles_opens() {
    let solved = on_file(
        &samples("slip.md", "text")[0],
        &["slip", "solve", "FILE", "--json"],
    );
    assert!(page("slip.md").contains(&format!("# {solved}")), "{solved}");
    let checked = on_file(
        &samples("marble.md", "text")[0],
        &["marble", "check", "FILE"],
    );
    assert!(checked.contains("The name"), "{checked}");
}

#[test]
fn the_feels_and_the_settings_load_with_no_complaint() {
    for feel in samples("feel-files.md", "toml") {
        on_file(&feel, &["lab", "--feel", "FILE", "--keys", ""]);
    }
    let home = tempfile::tempdir().unwrap();
    fs::write(
        home.path().join("settings.txt"),
        &samples("settings.md", "ini")[0],
    )
    .unwrap();
    let settings = screen_in(home.path(), &["settings"]);
    for line in ["shake = no", "speed = 150%", "explore = o Tab"] {
        assert!(settings.contains(line), "{settings}");
    }
}
