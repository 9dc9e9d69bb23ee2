//! Real processes, killed at random moments.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use amulet_rules::{Action, Data};
use grid::Dice;
use platform::disk;
use store::{Home, Storage, record};

use super::files::Files;
use super::folder::{CONTINUE, Folder, says};
use super::player::{Player, victory};
use crate::amulet::scene::number_after;

const KILLS: usize = 100;
const MOST_TURNS_IN_A_LIFE: usize = 12;
const VICTIMS_FOLDER: &str = "WALLOP_TEST_VICTIMS_FOLDER";
const VICTIMS_ACTIONS: &str = "WALLOP_TEST_VICTIMS_ACTIONS";

fn kill_within(child: &mut Child, microseconds: u32, dice: &mut Dice) {
    thread::sleep(Duration::from_micros(dice.below(microseconds).into()));
    child.kill().unwrap();
    assert!(!child.wait().unwrap().success(), "it was not killed");
}

#[test]
fn the_program_continues_after_each_of_100_kills() {
    // With no monsters, the player can wait for ever.
    let emptied = |name: &str| {
        ["monsters.toml", "rooms.toml"]
            .contains(&name)
            .then(Vec::new)
    };
    let data = Data::read(emptied).unwrap();
    let files = Files::new();
    Player::with(&files.home, &data, 1).save();
    let folder = Folder::of(&files);
    let (journal, keys) = (folder.journal(), ". ".repeat(15_000));
    let length = || fs::metadata(&journal).unwrap().len();
    let mut dice = Dice::stream(1, "kills", 0);

    for _ in 0..KILLS {
        let before = length();
        let mut command = folder.command(&["amulet", "--continue", "--keys", &keys]);
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        while length() <= before && child.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_micros(200));
        }
        kill_within(&mut child, 8000, &mut dice);
        let warnings = child.wait_with_output().unwrap().stderr;
        assert_eq!(String::from_utf8_lossy(&warnings), "");
    }

    let turns = number_after(&folder.run(&CONTINUE), "Turn ");
    assert!(turns >= KILLS as u64);
    let verdict = folder.run(&["replay", journal.to_str().unwrap(), "--verify"]);
    says(&verdict, &format!("all {turns} turns"));
}

/// The program cannot say how far it has got while it plays, so this stands in for it.
#[test]
#[ignore = "the process that another test starts and kills"]
fn victim() {
    let (Some(folder), Ok(actions)) = (env::var_os(VICTIMS_FOLDER), env::var(VICTIMS_ACTIONS))
    else {
        return;
    };
    let home = disk::home(folder.as_ref());
    let mut player = Player::resume(&home);
    eprintln!("{}", player.turn());
    for action in serde_json::from_str::<Vec<Action>>(&actions).unwrap() {
        player.act(action);
        eprintln!("{}", player.turn());
    }
    std::io::stdin().read_to_end(&mut Vec::new()).unwrap();
}

/// A copy, so that looking at what a kill has left repairs nothing for the next process.
fn remains(folder: &Folder) -> Files {
    let files = Files::new();
    for entry in folder.home().folder.list("amulet/saves").unwrap() {
        let name = format!("amulet/saves/{}", entry.name);
        let bytes = fs::read(folder.root().join(&name)).unwrap();
        files.memory.write(&name, &bytes).unwrap();
    }
    files
}

#[test]
fn none_of_100_kills_loses_an_action_that_had_been_taken() {
    let folder = Folder::of(&Files::after(1));
    let mut steady = Player::after(&Home::default(), 1);
    let mut dice = Dice::stream(2, "kills", 0);

    for _ in 0..KILLS {
        let actions = &victory().actions[steady.turn()..][..MOST_TURNS_IN_A_LIFE];
        let mut child = Command::new(env::current_exe().unwrap())
            .args([
                "saves::killed::victim",
                "--exact",
                "--ignored",
                "--nocapture",
            ])
            .env(VICTIMS_FOLDER, folder.root())
            .env(VICTIMS_ACTIONS, serde_json::to_string(actions).unwrap())
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut pipe = BufReader::new(child.stderr.take().unwrap());
        let mut said = String::new();
        pipe.read_line(&mut said).unwrap();
        kill_within(&mut child, 4000, &mut dice);
        pipe.read_to_string(&mut said).unwrap();
        let last = said
            .split_inclusive('\n')
            .rfind(|line| line.ends_with('\n'));
        let taken: usize = last.unwrap().trim().parse().expect(&said);

        let files = remains(&folder);
        let player = Player::resume(&files.home);
        assert_eq!(files.warnings(), "");
        assert!((taken..=taken + 1).contains(&player.turn()));
        steady.play(player.turn() - steady.turn());
        player.is_like(&steady);
    }
    remains(&folder).verifies(steady.turn());
}

#[test]
fn a_turn_that_was_half_written_is_dropped_without_complaint() {
    let files = Files::after(10);
    let half = &record::seal(r#"{"turn":11,"action":"wait","events":[]}"#)[..25];
    files.change(".replay", |bytes| bytes.extend(half.bytes()));
    files.verifies(10);
    Player::resume(&files.home).play(5);
    assert_eq!(files.warnings(), "");
    files.verifies(15);
}
