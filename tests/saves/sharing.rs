//! Several runs, and several copies of the program, in one folder.

use amulet_ui::Amulet;

use super::files::Files;
use super::folder::{CONTINUE, Folder, ROGUE, says};
use super::player::Player;

#[test]
fn a_run_that_is_open_in_one_copy_is_refused_to_another() {
    let folder = Folder::new();
    let home = folder.home();
    let mut player = Player::after(&home, 5);
    says(&folder.fails(&CONTINUE), "open in another copy");
    player.play(5);
    home.writes.finish();
    let journal = folder.journal();
    let verdict = folder.run(&["replay", journal.to_str().unwrap(), "--verify"]);
    says(&verdict, "all 10 turns");
}

#[test]
fn two_runs_of_one_seed_begun_in_the_same_second_keep_apart() {
    let files = Files::new();
    let mut players = [Player::begin(&files.home), Player::begin(&files.home)];
    for _ in 0..60 {
        players[0].play(1);
        players[1].play(2);
    }
    drop(players);
    for turns in [120, 60] {
        let mut player = Player::resume(&files.home);
        player.is_at(turns);
        player.finish();
    }
    assert_eq!(runs::history::<Amulet>(&files.home).len(), 2);
    assert_eq!(files.warnings(), "");
}

#[test]
fn a_new_run_does_not_take_the_name_of_a_finished_one() {
    let files = Files::new();
    Player::after(&files.home, 5).finish();
    let (name, first) = (files.name(".replay"), files.read(".replay"));
    Player::after(&files.home, 9).finish();
    assert!(files.read(&name) == first);
    assert_eq!(runs::history::<Amulet>(&files.home).len(), 2);
}

#[test]
fn copies_that_end_their_runs_at_once_all_reach_the_history() {
    let folder = Folder::new();
    let start = |_| {
        let mut command = folder.command(&ROGUE);
        command.args(["--keys", ". . . Esc a y"]);
        command.stdout(std::process::Stdio::null()).spawn().unwrap()
    };
    for mut copy in [(); 6].map(start) {
        assert!(copy.wait().unwrap().success());
    }
    let home = folder.home();
    let history = runs::history::<Amulet>(&home);
    assert_eq!((history.len(), home.warnings.take()), (6, Vec::new()));
    for run in history {
        let replay = format!("amulet/replays/{}.replay", run.id);
        says(&folder.run(&["replay", &replay, "--verify"]), "all 3 turns");
    }
}

#[test]
fn a_new_run_keeps_the_old_one() {
    let folder = Folder::new();
    let old = folder.play(&ROGUE, ". . .");
    let new = folder.play(&["amulet", "--seed", "5", "--class", "mage"], ".");
    says(&folder.play(&["amulet"], ""), "All saves");
    assert_eq!(folder.run(&CONTINUE), new);
    assert_eq!(folder.play(&["amulet"], "L Down Enter"), old);
    assert_eq!(folder.run(&CONTINUE), old);
}

#[test]
fn the_list_of_saves_shows_the_turn_that_a_run_would_go_on_from() {
    let files = Files::after(150);
    Player::after(&files.home, 7);
    let screen = Folder::of(&files).play(&["amulet"], "L");
    says(&screen, "turn 150");
    says(&screen, "turn 7");
}
