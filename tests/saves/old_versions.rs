//! Files that were written by each version of the formats. A fixture is never written again: when
//! a format changes, another folder is added.

use std::fs;
use std::path::Path;

use amulet_rules::Action;
use amulet_ui::Amulet;
use runs::{Finished, Game, Replay, Standing, Verdict};
use store::Storage;

use crate::files::Files;
use crate::folder::{CONTINUE, Folder, says};
use crate::player::Player;

const FINISHED: &str = "2026-12-25-103808-rogue-23";

/// A Rogue's run that was abandoned at turn 14, and a Mage's that was saved at turn 9.
fn version_1() -> Files {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/fixtures/version-1");
    let files = Files::new();
    for folder in ["amulet", "amulet/replays", "amulet/saves"] {
        for entry in fs::read_dir(root.join(folder)).unwrap().map(Result::unwrap) {
            if entry.path().is_file() {
                let name = format!("{folder}/{}", entry.file_name().display());
                let bytes = fs::read(entry.path()).unwrap();
                files.memory.write(&name, &bytes).unwrap();
            }
        }
    }
    files
}

#[test]
fn a_save_of_version_1_is_continued() {
    let files = version_1();
    let screen = Folder::of(&files).run(&CONTINUE);
    for words in [
        "Mage",
        "Turn 9",
        "Cutpurse",
        "You pick up a knotted scroll (d).",
    ] {
        says(&screen, words);
    }

    let mut player = Player::resume(&files.home);
    assert_eq!(player.world.seed(), u64::MAX);
    player.act(Action::Wait);
    drop(player);
    assert_eq!(Player::resume(&files.home).turn(), 10);
    assert_eq!(files.complaints(), "");
}

#[test]
fn the_replays_of_version_1_are_read_whole() {
    let files = version_1();
    for (ending, turns) in [("-23.replay", 14), ("615.replay", 9)] {
        let replay = Replay::<Amulet>::read(&files.read(ending)).unwrap();
        assert_eq!(replay.turns(), 0..=turns as u32);
        let verdict = match Amulet::RULES_VERSION {
            1 => Verdict::Same { turns },
            ours => Verdict::OtherRules { recorded: 1, ours },
        };
        assert_eq!(replay.verify(), Ok(verdict));
    }
}

#[test]
fn a_history_of_version_1_is_read_and_its_replay_plays_to_the_end() {
    let files = version_1();
    let run = Finished {
        id: FINISHED.to_owned(),
        date: 1_798_195_088,
        seed: "23".to_owned(),
        standing: Standing {
            who: "Rogue".to_owned(),
            progress: "On floor 1, abandoned".to_owned(),
            turn: 14,
            score: 100,
            is_over: false,
        },
    };
    assert_eq!(runs::history::<Amulet>(&files.home), [run]);

    let screen = Folder::of(&files).play(&["amulet"], "H Enter wait:60000");
    for words in [
        "Replay 14 of 14",
        "14 arrows",
        "You hit the rat for 5. It dies.",
    ] {
        says(&screen, words);
    }
}

#[test]
fn a_summary_is_laid_out_as_in_version_1() {
    let labels = |files: &Files| -> Vec<String> {
        let summary = String::from_utf8(files.read(".txt")).unwrap();
        let lines = summary.lines().filter(|line| !line.starts_with(' '));
        lines
            .map(|line| line.split(':').next().unwrap().to_owned())
            .collect()
    };
    let today = Files::new();
    Player::after(&today.home, 5).finish();
    assert_eq!(labels(&today), labels(&version_1()));
}
