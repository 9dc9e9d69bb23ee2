//! `wallop replay --verify`.

use amulet_ui::Amulet;
use runs::Game;
use serde_json::{Value, json};

use super::files::{Files, edited};
use super::folder::{Folder, ROGUE, says};
use crate::amulet::scene::number_after;

const VERIFY: [&str; 3] = ["replay", "run.replay", "--verify"];
const AS_JSON: [&str; 4] = ["replay", "run.replay", "--verify", "--json"];

fn folder_with(replay: &[u8]) -> Folder {
    let folder = Folder::new();
    folder.write("run.replay", replay);
    folder
}

fn object(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn a_true_replay_is_verified() {
    let folder = folder_with(&Files::after(50).read(".replay"));
    says(&folder.run(&VERIFY), "all 50 turns");
    let verdict = object(&folder.run(&AS_JSON));
    assert_eq!(verdict, json!({ "verified": true, "turns": 50 }));
}

#[test]
fn the_first_turn_that_differs_is_named() {
    let replay = Files::after(50).read(".replay");
    let replay = edited(&replay, 2 + 40, |turn| turn["events"] = json!([]));
    let replay = edited(&replay, 2 + 17, |turn| turn["events"] = json!([]));
    let folder = folder_with(&replay);
    says(&folder.fails(&VERIFY), "turn 17 differs");
    let verdict = object(&folder.fails(&AS_JSON));
    assert_eq!(verdict, json!({ "verified": false, "differs_at": 17 }));
}

#[test]
fn an_action_that_is_refused_or_unknown_differs() {
    let replay = Files::after(5).read(".replay");
    for action in ["descend", "dance"] {
        let replay = edited(&replay, 2 + 1, |turn| turn["action"] = action.into());
        says(&folder_with(&replay).fails(&VERIFY), "turn 1 differs");
    }
}

#[test]
fn a_replay_of_other_rules_says_so_and_can_still_be_watched() {
    let replay = Files::after(5).read(".replay");
    for version in [Amulet::RULES_VERSION - 1, Amulet::RULES_VERSION + 1] {
        let folder = folder_with(&edited(&replay, 2, |head| {
            head["rules_version"] = version.into();
            head["world"] = "of a shape that these rules cannot read".into();
        }));
        let verdict = folder.fails(&VERIFY);
        says(&verdict, &format!("version {version} of the rules"));
        says(&folder.play(&VERIFY[..2], "End"), "Replay 5 of 5");
    }
}

#[test]
fn cancelled_refused_and_free_actions_are_no_part_of_a_replay() {
    let asides = "f Esc t Esc i Esc d Esc x l Esc M Esc m Esc ? Esc F2 F2 z Esc g Esc r F12 Esc";
    let recorded = |between: &str| {
        let folder = Folder::new();
        let screen = folder.play(&ROGUE, &[".", "o a", ".", "o", "."].join(between));
        let turns = number_after(&screen, "Turn ");
        let journal = folder.journal();
        let verdict = folder.run(&["replay", journal.to_str().unwrap(), "--verify"]);
        says(&verdict, &format!("all {turns} turns"));
        std::fs::read(journal).unwrap()
    };
    assert!(recorded(&format!(" {asides} ")) == recorded(" "));
}
