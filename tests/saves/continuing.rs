//! A run that is continued is the run that was left.

use amulet_rules::{Action, Data};
use amulet_ui::Amulet;
use runs::Game;
use store::Home;

use super::files::Files;
use super::folder::{CONTINUE, Folder, ROGUE, says};
use super::player::{Player, victory};
use crate::amulet::scene::{data_with_brute, number_after};

#[test]
fn a_save_and_load_at_every_turn_of_a_won_run_changes_nothing() {
    let files = Files::new();
    let mut steady = Player::begin(&Home::default());
    let mut restless = Player::begin(&files.home);
    for action in &victory().actions {
        restless.save();
        drop(restless);
        restless = Player::resume(&files.home);
        assert!(restless.world == steady.world, "turn {}", steady.turn());

        let events = restless.world.act(*action).unwrap();
        restless.recorder.record(action, &events);
        Amulet::fold(&mut restless.view, &events);
        steady.act(*action);
    }
    restless.is_like(&steady);
    assert!(Amulet::standing(&restless.view).is_over);
    assert_eq!(files.warnings(), "");
    files.verifies(victory().actions.len());
}

#[test]
fn a_crash_on_either_side_of_a_save_loses_nothing() {
    for turns in [1, 2, 100, 101, 102, 201, 202] {
        let files = Files::after(turns);
        Player::resume(&files.home).is_at(turns);
        assert_eq!(files.warnings(), "");
    }
}

#[test]
fn continuing_needs_none_of_the_turns_before_the_save() {
    let files = Files::after(250);
    files.change(".replay", |bytes| {
        let half = bytes.len() / 2;
        bytes[100..half].fill(0);
    });
    Player::resume(&files.home).is_at(250);
}

#[test]
fn the_largest_seed_survives_in_the_save_the_history_and_the_summary() {
    let files = Files::new();
    Player::with(&files.home, &Data::builtin(), u64::MAX).act(Action::Wait);
    Player::resume(&files.home).save();
    let mut player = Player::resume(&files.home);
    assert_eq!(player.world.seed(), u64::MAX);

    player.finish();
    let seed = u64::MAX.to_string();
    assert_eq!(runs::history::<Amulet>(&files.home)[0].seed, seed);
    let summary = String::from_utf8(files.read(".txt")).unwrap();
    says(&summary, &format!("Seed: {seed}\n"));
    files.verifies(1);
}

#[test]
fn the_program_continues_with_the_largest_seed() {
    let (folder, seed) = (Folder::new(), u64::MAX.to_string());
    folder.play(&["amulet", "--seed", &seed, "--class", "mage"], ".");
    let menu = folder.play(&["amulet", "--continue"], "Esc");
    assert_eq!(number_after(&menu, "Seed "), u64::MAX);
}

#[test]
fn a_run_keeps_the_data_that_it_began_with() {
    let (files, data) = (Files::new(), data_with_brute(1, 1));
    Player::with(&files.home, &data, 1).save();
    assert_eq!(*Player::resume(&files.home).world.data(), data);
}

#[test]
fn saving_and_quitting_then_continuing_gives_the_same_screen_and_future() {
    let (before, after) = ("o a o . .", "Tab Tab f Enter o .");
    let folder = Folder::new();
    folder.play(&ROGUE, &format!("{before} Esc s"));
    assert_eq!(folder.run(&CONTINUE), Folder::new().play(&ROGUE, before));
    assert_eq!(
        folder.play(&["amulet"], &format!("C {after}")),
        Folder::new().play(&ROGUE, &format!("{before} {after}"))
    );
}

#[test]
fn with_no_saved_run_continuing_says_so() {
    says(&Folder::new().fails(&CONTINUE), "There is no saved run");
}
