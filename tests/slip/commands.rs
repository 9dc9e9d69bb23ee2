//! `wallop slip solve`, `check`, `link` and `generate`.

use super::BEHIND_YOU;
use crate::support::program::{run, screen};

/// Runs a command on a file with this text, and gives its status and all that it printed.
fn on(text: &str, job: &str, more: &[&str]) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("levels.txt");
    std::fs::write(&path, text).unwrap();
    let output = run(&[&["slip", job, path.to_str().unwrap()], more].concat());
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), printed)
}

#[test]
fn solve_prints_a_line_for_each_level_solvable_or_not() {
    let text = format!("{BEHIND_YOU}title: \"Shut\"\n@#X");
    let json = r#"{"title": "Behind you", "moves": 6, "solution": "LDLDUL", "states": 28, "random_wins": 0.056}
{"title": "\"Shut\"", "moves": null, "solution": null, "states": 1, "random_wins": 0.0}
"#;
    assert_eq!(on(&text, "solve", &["--json"]), (0, json.to_owned()));
    let words = "Behind you: 6 moves, LDLDUL\n\"Shut\": no solution\n";
    assert_eq!(on(&text, "solve", &[]), (0, words.to_owned()));
}

#[test]
fn past_the_limit_solve_gives_up_fails_and_goes_on_to_the_next() {
    let text = format!("{BEHIND_YOU}title: Easy\n@X");
    let json = r#"{"title": "Behind you", "moves": null, "solution": null, "gave_up": true, "states": 6, "random_wins": 0.056}
{"title": "Easy", "moves": 1, "solution": "R", "states": 1, "random_wins": 1.0}
"#;
    let printed = on(&text, "solve", &["--json", "--limit", "3"]);
    assert_eq!(printed, (1, json.to_owned()));
}

#[test]
fn check_says_how_some_moves_end() {
    let text = format!("{BEHIND_YOU}title: Pit\nX@o");
    for (level, moves, result) in [
        ("1", "ldldul", "won"),
        ("1", "U LDLDUL RR", "won"),
        ("1", "LDL", "playing"),
        ("1", "", "playing"),
        ("2", "RL", "dead"),
    ] {
        let printed = on(&text, "check", &["--level", level, "--moves", moves]);
        assert_eq!(printed, (0, format!("{result}\n")), "{moves}");
    }
}

#[test]
fn a_bad_file_has_status_1_and_bad_arguments_have_2() {
    for job in ["solve", "edit"] {
        let (status, printed) = on("title: A\n@.?X", job, &["--keys", ""]);
        assert_eq!(status, 1);
        assert!(
            printed.contains("levels.txt:2:3: `?` is not a cell"),
            "{printed}"
        );
    }
    assert_eq!(
        run(&["slip", "solve", "no-such-file"]).status.code(),
        Some(1)
    );
    for wrong in [
        &["--moves", "LX"][..],
        &["--moves", "L", "--level", "2"],
        &[],
    ] {
        assert_eq!(on(BEHIND_YOU, "check", wrong).0, 2, "{wrong:?}");
    }
    assert_eq!(
        run(&["slip", "generate", "--moves", "0"]).status.code(),
        Some(2)
    );
}

#[test]
fn generate_prints_a_level_of_that_length_and_always_the_same() {
    let generate = |seed| screen(&["slip", "generate", "--seed", seed, "--moves", "11"]);
    assert!(on(&generate("7"), "solve", &[]).1.contains(": 11 moves"));
    assert_eq!(generate("7"), generate("7"));
    assert_ne!(generate("7"), generate("8"));
}

#[test]
fn a_seed_begins_the_endless_mode_and_there_is_a_daily_puzzle() {
    assert!(screen(&["slip", "--seed", "5", "--keys", ""]).contains("Par 6"));
    let daily = screen(&["slip", "--daily", "--keys", "wait:20000"]);
    assert!(
        daily.contains("Daily puzzle") && daily.contains("Par 12"),
        "{daily}"
    );
}

#[test]
fn a_link_replaces_whatever_follows_the_pages_address() {
    for rest in ["", "?game=slip&level=3", "#top"] {
        let page = format!("https://a.example/w/{rest}");
        let (status, link) = on("@X", "link", &["--page", &page]);
        let begins_well = link.starts_with("https://a.example/w/?game=slip&puzzle=");
        assert!(status == 0 && begins_well, "{link}");
    }
}
