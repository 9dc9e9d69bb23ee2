//! A disk that fills up at any step, cutting that write short.

use amulet_rules::{Action, Data};
use amulet_ui::Amulet;

use super::files::{Files, flip_a_middle_bit};
use super::folder::{Folder, ROGUE, says};
use super::player::{Player, victory};

/// Does `work` on a copy of the files with room for no change, then one, and so on until all of it
/// fits. Each time, `check` is given what is left, and what `work` returned.
fn at_every_step<T>(start: &Files, work: impl Fn(&Files) -> T, check: impl Fn(&Files, T)) {
    for room in 0..100 {
        let files = start.copy();
        files.memory.fail_after(Some(room));
        let outcome = work(&files);
        let has_room_left = files.home.folder.sync("").is_ok();
        println!("with room for {room} changes");
        // A copy, as if the program had been killed before it could try again.
        let left = files.copy();
        let warnings = files.home.warnings.take().into_iter();
        warnings.for_each(|news| left.home.warnings.add(news));
        check(&left, outcome);
        if has_room_left {
            return assert!(room > 1);
        }
    }
    panic!("the work never fits");
}

#[test]
fn playing_and_saving_keep_every_turn_that_was_not_complained_of() {
    let work = |files: &Files| {
        let mut player = Player::resume(&files.home);
        let mut safe = player.turn();
        let mut all_is_well = true;
        for _ in 0..4 {
            player.play(1);
            all_is_well &= files.warnings().is_empty();
            if all_is_well {
                safe = player.turn();
            }
        }
        if player.recorder.save(&player.world, &player.view).is_ok() {
            safe = player.turn();
        }
        safe
    };
    at_every_step(&Files::after(105), work, |files, safe| {
        let mut player = Player::resume(&files.home);
        let turn = player.turn();
        assert!(turn >= safe, "turn {turn}, though {safe} was saved");
        player.is_at(turn);
        assert!(!files.warnings().contains("damaged"));
        player.play(1);
        files.verifies(turn + 1);
    });
}

#[test]
fn a_full_disk_is_reported_once_and_the_turns_are_written_when_there_is_room() {
    let files = Files::new();
    let mut player = Player::after(&files.home, 10);
    files.memory.fail_after(Some(0));
    player.play(10);
    let warnings = files.home.warnings.take();
    assert_eq!(warnings.len(), 1);
    says(&warnings[0], ".replay: cannot be written");

    files.memory.fail_after(None);
    player.play(1);
    drop(player);
    Player::resume(&files.home).is_at(21);
    files.verifies(21);
}

#[test]
fn a_new_run_that_could_not_be_begun_does_not_hide_the_old_one() {
    let files = Files::after(10);
    files.memory.fail_after(Some(0));
    Player::with(&files.home, &Data::builtin(), u64::MAX).act(Action::Wait);
    Player::resume(&files.copy().home).is_at(10);
}

#[test]
fn a_won_run_is_wound_up_exactly_once_whichever_step_fails() {
    let turns = victory().actions.len();
    let finish = |files: &Files| Player::resume(&files.home).finish();
    at_every_step(&Files::after(turns), finish, |files, ()| {
        if !runs::saved_runs::<Amulet>(&files.home).is_empty() {
            says(&files.warnings(), "cannot be");
            finish(files);
        }
        let history = runs::history::<Amulet>(&files.home);
        assert_eq!(history.len(), 1);
        assert_eq!(history[0].standing.progress, "Escaped with the Amulet");
        assert_eq!(runs::saved_runs::<Amulet>(&files.home), [""; 0]);
        let replay = runs::Replay::<Amulet>::read(&files.read(".replay")).unwrap();
        assert_eq!(replay.turns(), 0..=turns as u32);
        assert!(files.read(".txt").starts_with(b"wallop summary 1\n"));
    });
}

#[test]
fn recovering_from_damage_loses_nothing_more_whichever_step_fails() {
    let start = Files::after(130);
    start.change(".save", |bytes| flip_a_middle_bit(bytes));
    start.change(".replay", |bytes| {
        *bytes.iter_mut().nth_back(5).unwrap() ^= 1
    });
    let recover = |files: &Files| drop(Player::try_resume(&files.home));
    at_every_step(&start, recover, |files, ()| {
        Player::resume(&files.home).is_at(130);
    });
}

#[test]
fn a_replay_that_begins_afresh_is_trusted_over_a_save_that_is_older() {
    let start = Files::after(102);
    let stale = start.read(".save.old");
    start.home.folder.remove(&start.name(".replay")).unwrap();
    let mut player = Player::resume(&start.home);
    player.play(20);
    drop(player);
    start.change(".save", |bytes| *bytes = stale);
    Player::resume(&start.home).is_at(121);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_the_game_goes_on() {
    let folder = Folder::new();
    std::fs::remove_dir_all(folder.root().join("amulet")).unwrap();
    folder.write("amulet", b"a file where the folder should be");
    let mut command = folder.command(&ROGUE);
    let output = command.args(["--keys", ". . ."]).output().unwrap();
    says(&String::from_utf8_lossy(&output.stdout), "Turn 3");
    says(
        &String::from_utf8_lossy(&output.stderr),
        "cannot be written",
    );
}
