//! What could not be written for a moment is written as soon as it can be.

use marble_ui::{Courses, Records};
use slip_ui::{LevelMap, Progress};
use stage::{Context, Screen, Setup};
use wallop::Time;

use super::files::Files;
use super::folder::{Folder, says};
use super::player::Player;
use crate::support::driver::Driver;

/// Plays some keys with the disk full, and leaves once it has room.
fn on_a_full_disk(open: impl FnOnce(&Context) -> Vec<Box<dyn Screen>>, keys: &str) -> Files {
    let files = Files::new();
    let setup = Setup {
        home: files.home.clone(),
        ..Setup::default()
    };
    let mut driver = Driver::at_once(setup, open);
    files.memory.fail_after(Some(0));
    driver
        .keys(keys)
        .keys("F9 wait:5000")
        .shows("Not saved yet");
    files.memory.fail_after(None);
    driver.0.stack.close(Time::MAX);
    driver.lacks("Not saved yet");
    files
}

fn text(files: &Files, ending: &str) -> String {
    String::from_utf8(files.read(ending)).unwrap()
}

fn slip(context: &Context) -> Vec<Box<dyn Screen>> {
    LevelMap::campaign(&Progress::open(&context.setup.home)).playing(Some(0), context)
}

#[test]
fn a_win_in_slip_outlives_a_full_disk() {
    let files = on_a_full_disk(slip, "Right Down");
    says(&text(&files, "progress.log"), r#""rank":2,"value":"RD""#);
}

#[test]
fn every_changed_setting_outlives_a_full_disk() {
    let files = on_a_full_disk(slip, "F2 O Down Down Left Esc");
    says(&text(&files, "settings.txt"), "view = glyphs");
    assert!(!text(&files, "settings.txt").contains("speed = 100%"));
}

#[test]
fn a_best_run_in_marble_and_its_replay_outlive_a_full_disk() {
    let marble = |context: &Context| -> Vec<Box<dyn Screen>> {
        let records = Records::open(&context.setup.home);
        let play = marble_ui::Play::new(&Courses::default(), 0, &records, context);
        vec![Box::new(play)]
    };
    let files = on_a_full_disk(marble, "wait:1400 +Right wait:4000 -Right");
    says(&text(&files, "records.log"), r#""ticks":152"#);
    let replay = runs::Replay::<marble_ui::Marble>::read(&files.read(".replay"));
    assert_eq!(replay.unwrap().turns(), 0..=2);
}

#[test]
fn a_run_that_ends_on_a_full_disk_is_wound_up_when_there_is_room() {
    let files = Files::new();
    let mut player = Player::after(&files.home, 5);
    files.memory.fail_after(Some(0));
    player.play(5);
    player.finish();
    drop(player);
    says(&Player::try_resume(&files.home).err().unwrap(), "cannot be");
    files.memory.fail_after(None);
    assert_eq!(runs::history::<amulet_ui::Amulet>(&files.home).len(), 1);
    files.verifies(10);
}

#[test]
fn a_real_disk_is_tried_again_with_no_one_asking() {
    let folder = Folder::new();
    folder.write("slip", b"a file where the folder should be");
    let (home, (woken, wakes)) = (folder.home(), std::sync::mpsc::channel());
    home.warnings
        .wake_with(move || woken.send(()).unwrap_or_default());
    runs::Ledger::open(&home, "slip/progress.log").put("a", &1);
    while home.writes.unsaved().is_none() {
        wakes.recv().unwrap();
    }
    std::fs::remove_file(folder.root().join("slip")).unwrap();
    while home.writes.unsaved().is_some() {
        wakes.recv().unwrap();
    }
    assert!(folder.root().join("slip/progress.log").exists());
}

/// A limit on the size of files cuts a write short, as a full disk does.
#[cfg(unix)]
fn with_little_room(folder: &Folder, arguments: &[&str]) {
    let output = std::process::Command::new("sh")
        .args(["-c", "trap '' XFSZ; ulimit -f 1 && exec \"$@\"", "sh"])
        .arg(env!("CARGO_BIN_EXE_wallop"))
        .args(arguments)
        .current_dir(folder.root())
        .output()
        .unwrap();
    says(
        &String::from_utf8_lossy(&output.stderr),
        "cannot be written",
    );
    assert_eq!(output.status.code(), Some(1));
}

#[cfg(unix)]
#[test]
fn a_command_that_runs_out_of_room_keeps_the_old_file_and_leaves_no_cut_one() {
    let folder = Folder::new();
    let olds = ["out/old.png", "out/coven-bump-0.replay"];
    olds.iter().for_each(|name| folder.write(name, b"old"));
    with_little_room(&folder, &["--capture", olds[0]]);
    let bot = [
        "coven", "bot", "--style", "bump", "--runs", "1", "--record", "out",
    ];
    with_little_room(&folder, &bot);
    with_little_room(&folder, &["amulet", "data", "out"]);
    let left = std::fs::read_dir(folder.root().join("out")).unwrap();
    let left: Vec<_> = left
        .map(|it| std::fs::read(it.unwrap().path()).unwrap())
        .collect();
    assert_eq!(left, [b"old"; 2]);
}
