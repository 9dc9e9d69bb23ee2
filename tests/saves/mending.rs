//! A damaged line of a replay costs only itself, and most often not even that.

use amulet_rules::Action;
use amulet_ui::Amulet;
use runs::{Replay, Verdict};

use super::files::{Files, edited, in_line};
use super::fixtures;
use super::folder::{Folder, says};
use super::player::{Player, victory};
use crate::amulet::scene::number_after;

type Damage = fn(&mut Vec<u8>);

const SMALL_DAMAGE: [Damage; 5] = [
    |line| _ = line.remove(line.len() / 2),
    |line| *line.iter_mut().nth_back(9).unwrap() ^= 4,
    // In the checksum, in the action, and in the line break.
    |line| line[2] ^= 1,
    |line| line[30] ^= 0x40,
    |line| _ = line.pop(),
];

const IN_THE_ACTION: usize = 3;

fn wipe(line: &mut Vec<u8>) {
    *line = b"\0\0\0\0\n".to_vec();
}

#[test]
fn a_run_goes_on_from_its_last_turn_and_its_replay_is_made_whole() {
    let start = Files::after(250);
    for turn in [4, 220, 250] {
        // An action that is lost is looked for among the run's others, so it must be a common one.
        let is_common = matches!(victory().actions[turn - 1], Action::Step(_));
        let damages = (0..)
            .zip(SMALL_DAMAGE)
            .filter(|(place, _)| is_common || *place != IN_THE_ACTION);
        for (_, damage) in damages {
            let files = start.copy();
            files.change(".replay", |bytes| in_line(bytes, turn + 2, damage));
            let mut player = Player::resume(&files.home);
            player.is_at(250);
            player.play(1);
            files.verifies(251);
        }
    }
}

#[test]
fn the_damaged_file_is_kept_and_the_player_is_told_once() {
    let files = Files::after(250);
    let damaged = files.change(".replay", |bytes| in_line(bytes, 5, SMALL_DAMAGE[0]));
    Player::resume(&files.home);
    let warnings = files.warnings();
    says(&warnings, ".replay:5: it is damaged");
    says(&warnings, "goes on from turn 250");
    assert!(files.read(".replay.damaged-1") == damaged);
    Player::resume(&files.home);
    assert_eq!(files.warnings(), "");
}

#[test]
fn a_damaged_turn_that_older_rules_played_cannot_be_made_again_and_the_player_is_told() {
    let mut bytes = fixtures::files("version-1/short").read("615.replay");
    in_line(&mut bytes, 5, SMALL_DAMAGE[1]);
    let folder = Folder::new();
    folder.write("run.replay", &bytes);
    let watching = ["replay", "run.replay", "--keys", "End"];
    let output = folder.command(&watching).output().unwrap();
    says(&String::from_utf8_lossy(&output.stdout), "Replay 2 of 2");
    says(
        &String::from_utf8_lossy(&output.stderr),
        "run.replay:5: it is damaged",
    );
    let verifying = ["replay", "run.replay", "--verify"];
    says(&folder.fails(&verifying), "run.replay:5: it is damaged");
}

#[test]
fn past_a_turn_that_is_gone_a_run_in_progress_is_watched_from_its_saves() {
    let files = Files::after(250);
    let whole = Folder::of(&files);
    files.change(".replay", |bytes| in_line(bytes, 5, wipe));
    let (folder, name) = (Folder::of(&files), files.name(".replay"));
    let watch = |keys: &str| {
        let keys = format!("wait:0 Space {keys}");
        let output = folder.command(&["replay", &name, "--keys", &keys]).output();
        [
            output.as_ref().unwrap().stdout.clone(),
            output.unwrap().stderr,
        ]
        .map(|bytes| String::from_utf8(bytes).unwrap())
    };
    says(&watch("")[1], "Turns 3 to 101 are left out.");
    for (keys, turn) in [
        ("Right Right", 2),
        ("Right Right Right", 102),
        ("End Home Right Right Right Right Left", 102),
        ("End", 250),
    ] {
        let [screen, _] = watch(keys);
        says(&screen, &format!("Replay {turn} of 250"));
        assert_eq!(number_after(&screen, "Turn "), turn);
    }
    let picture = |screen: &str| screen.lines().take(30).collect::<String>();
    let undamaged = whole.play(&["replay", &name], "End");
    assert_eq!(picture(&watch("End")[0]), picture(&undamaged));

    Player::resume(&files.home).finish();
    let finished = Replay::<Amulet>::read(&files.read(".replay")).unwrap();
    assert_eq!(
        (finished.turns(), finished.missing()),
        (0..=250, vec![3..=101])
    );
}

#[test]
fn a_turn_since_the_save_that_is_gone_costs_the_run_only_what_came_after() {
    let files = Files::after(250);
    files.change(".replay", |bytes| in_line(bytes, 222, wipe));
    let mut player = Player::resume(&files.home);
    player.is_at(219);
    says(&files.warnings(), "goes on from turn 219");
    player.play(2);
    files.verifies(221);
}

#[test]
fn a_finished_replay_goes_on_from_the_snapshot_after_any_flipped_bit() {
    let (files, turns) = (Files::new(), victory().actions.len() as u32);
    Player::after(&files.home, turns as usize).finish();
    let packed = files.read(".replay");
    let whole = Replay::<Amulet>::read(&packed).unwrap();
    assert_eq!(
        whole.verify(),
        Ok(Verdict::Same {
            turns: turns as usize
        })
    );
    for place in (0..10).map(|tenth| packed.len() * tenth / 10) {
        let mut bytes = packed.clone();
        bytes[place] ^= 0x10;
        let replay = Replay::<Amulet>::read(&bytes).unwrap();
        let missing: usize = replay.missing().into_iter().map(Iterator::count).sum();
        let shown = *replay.turns().end() as usize - missing.min(*replay.turns().end() as usize);
        assert!(shown > turns as usize / 2, "{shown} of {turns} at {place}");
        says(&replay.warning("run").unwrap(), "it is damaged");
    }
}

#[test]
fn a_flipped_version_digit_costs_nothing() {
    for ending in [".save", ".replay"] {
        let files = Files::after(250);
        files.change(ending, |bytes| {
            in_line(bytes, 1, |line| *line.iter_mut().nth_back(1).unwrap() ^= 1)
        });
        Player::resume(&files.home).is_at(250);
        says(&files.warnings(), "its first line is wrong");
        Player::resume(&files.home).is_at(250);
        assert_eq!(files.warnings(), "");
    }
}

/// Every snapshot of a run is of older rules, and changed so.
fn older(change: fn(&mut serde_json::Value)) -> Files {
    let files = Files::after(250);
    for ending in [".save", ".save.old", ".replay"] {
        files.change(ending, |bytes| {
            *bytes = edited(bytes, 2, |snapshot| {
                snapshot["rules_version"] = 0.into();
                change(snapshot);
            })
        });
    }
    files
}

#[test]
fn a_run_whose_older_world_cannot_be_read_is_played_again_from_its_seed() {
    for change in [
        (|it| runs::remove_fields(it, "/world", &["marks"])) as runs::Step,
        |it| runs::set_field(it, "/world", "extra", 1),
    ] {
        let files = older(change);
        Player::resume(&files.home).play(1);
        Player::resume(&files.home).is_at(251);
        assert_eq!(files.warnings(), "");
    }
}

#[test]
fn a_sound_run_that_cannot_be_read_is_not_called_damaged_and_is_left_as_it_is() {
    let files = older(|it| {
        it["events_version"] = 1.into();
        runs::remove_fields(it, "/view", &["seen"]);
    });
    let before = files.all();
    let error = Player::try_resume(&files.home).err().unwrap();
    says(&error, "it is from an older version of Wallop");
    says(&error, "missing field `seen`");
    assert!(files.all() == before);
}

#[test]
fn no_flipped_bit_makes_a_short_finished_replay_unwatchable() {
    let files = Files::new();
    Player::after(&files.home, 5).finish();
    let packed = files.read(".replay");
    let watchable = (0..packed.len()).step_by(97).map(|place| {
        let mut damaged = packed.clone();
        damaged[place] ^= 4;
        *Replay::<Amulet>::read(&damaged).unwrap().turns().end()
    });
    let ends: Vec<u32> = watchable.collect();
    let whole = ends.iter().filter(|end| **end == 5).count();
    assert!(whole * 10 > ends.len() * 9, "{ends:?}");
}
