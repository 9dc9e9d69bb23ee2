//! Nothing is written that could not be read back.

use std::fmt::Write;

use amulet_rules::{Action, Data};
use amulet_ui::Amulet;
use runs::{Replay, Verdict};

use super::files::Files;
use super::folder::{CONTINUE, Folder, says};
use super::player::Player;

/// As many more boons as there may be, with the longest descriptions.
fn long_boons(letter: &str) -> String {
    let mut boons = String::new();
    for number in 0..500 {
        let description = letter.repeat(400);
        let _ = write!(
            boons,
            "[[boon]]\nid = 'b{number}'\nname = 'B'\ndescription = '{description}'\nglyph = '*'\n\
             colour = 'red'\ntraits = ['heavy']\n"
        );
    }
    boons
}

#[test]
fn a_run_with_very_large_data_is_continued_and_watched() {
    let folder = Folder::new();
    folder.write("mod/boons.toml", long_boons("𝔸").as_bytes());
    folder.play(&["amulet", "--data", "mod", "--class", "mage"], ". . .");
    assert!(std::fs::metadata(folder.journal()).unwrap().len() > 1 << 20);
    says(&folder.run(&CONTINUE), "Turn 3");
    let verdict = folder.run(&["replay", folder.journal().to_str().unwrap(), "--verify"]);
    says(&verdict, "all 3 turns");
}

#[test]
fn a_very_long_run_goes_on_in_another_file() {
    let emptied = |name: &str| {
        ["monsters.toml", "rooms.toml"]
            .contains(&name)
            .then(Vec::new)
    };
    let files = Files::new();
    Player::with(&files.home, &Data::read(emptied).unwrap(), 1).act(Action::Wait);
    // Blank lines stand in for days of play.
    let blank = " ".repeat(runs::REPLAY_PART_BYTES as usize) + "\n";
    files.change(".replay", |bytes| bytes.extend(blank.bytes()));
    Player::resume(&files.home).act(Action::Wait);
    assert_eq!(Player::resume(&files.home).turn(), 2);
    for (ending, turns) in [("part-1.replay", 0..=1), ("rogue-1.replay", 1..=2)] {
        let replay = Replay::<Amulet>::read(&files.read(ending)).unwrap();
        assert_eq!(replay.turns(), turns);
        assert_eq!(replay.verify(), Ok(Verdict::Same { turns: 1 }));
    }
    assert_eq!(files.warnings(), "");
}

#[test]
fn a_history_of_any_length_shows_its_oldest_run_and_its_newest() {
    let files = Files::new();
    Player::after(&files.home, 1).finish();
    Player::after(&files.home, 2).finish();
    files.change("history.log", |bytes| {
        let last = store::record::lines(bytes).last().unwrap().to_vec();
        bytes.extend(last.repeat((17 << 20) / last.len()));
    });
    Player::after(&files.home, 3).finish();
    let history = runs::history::<Amulet>(&files.home);
    let turns: Vec<u32> = history.iter().map(|run| run.standing.turn).collect();
    assert_eq!((turns, files.warnings()), (vec![3, 2, 1], String::new()));
}
