//! Level files on the command line.

use crate::support::program::{run, screen};

fn folder(files: &[(&str, &str)]) -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let path = folder.path().display().to_string();
    (folder, path)
}

#[test]
fn check_prints_a_levels_figures_or_its_mistake() {
    let (_kept, path) = folder(&[("plain.txt", "S_o\r\n.oE\r\n\r\n"), ("bad.txt", "S_E\n_x_")]);
    let json = screen(&["marble", "check", &format!("{path}/plain.txt"), "--json"]);
    let expected =
        serde_json::json!({ "name": "plain", "width": 3, "height": 2, "coins": 2, "seconds": 10 });
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&json).unwrap(),
        expected
    );

    let bad = format!("{path}/bad.txt");
    for arguments in [
        &["marble", "check", &bad][..],
        &["marble", &bad, "--keys", ""],
    ] {
        let output = run(arguments);
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("bad.txt:2:2: `x` is not a tile"));
    }
}

#[test]
fn a_folder_is_played_at_once_in_the_order_of_its_numbers_without_its_bad_files() {
    let files = [
        ("level10.txt", "S__E"),
        ("level2.TXT", "S_E"),
        ("level3.txt", "?"),
        ("notes.md", "?"),
    ];
    let (_kept, path) = folder(&files);
    let first = screen(&["marble", &path, "--keys", "wait:500"]);
    assert!(
        first.contains("1/2  level2") && first.contains("level3.txt:1:1"),
        "{first}"
    );
    assert!(
        screen(&[
            "marble",
            &path,
            "--keys",
            "wait:0 +Right wait:2500 Enter wait:10"
        ])
        .contains("2/2  level10")
    );
    assert_eq!(
        run(&["marble", &path, "--level", "3", "--keys", ""])
            .status
            .code(),
        Some(2)
    );
}
