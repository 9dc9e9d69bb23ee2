//! Export and import: nothing of the archive is lost, and nothing of what was there.

use std::fs;
use std::sync::Arc;

use amulet_rules::Action;
use amulet_ui::Amulet;
use runs::{Imported, Ledger};
use store::archive::{self, File};
use store::{Home, Memory, Storage};

use super::folder::{CONTINUE, Folder, ROGUE, says};
use super::player::Player;

/// A player's files on one machine. Every clock is the same, so a run has one id on all of them.
struct Machine {
    memory: Arc<Memory>,
    home: Home,
}

impl Machine {
    fn new() -> Machine {
        let memory = Arc::new(Memory::default());
        let home = Home::new(memory.clone());
        Machine { memory, home }
    }

    fn after(turns: usize) -> Machine {
        let machine = Machine::new();
        Player::after(&machine.home, turns).save();
        machine
    }

    fn export(&self) -> Vec<File> {
        let own = ["amulet", "slip"];
        let (archive, _) = archive::pack(&self.home.folder, &self.memory.names(), &own, 0).unwrap();
        archive::unpack(&archive, &own).unwrap()
    }

    /// It also checks that a second import changes nothing.
    #[track_caller]
    fn import(&self, other: &Machine) -> Imported {
        let import = || {
            runs::import(
                &self.home,
                &["amulet"],
                &[slip_ui::PROGRESS_FILE],
                other.export(),
            )
            .unwrap()
        };
        let (first, files) = (import(), self.export());
        assert_eq!(import().known as usize, other.export().len());
        assert!(self.export() == files);
        first
    }

    /// How far each run that can be continued has got, in order.
    fn turns(&self) -> Vec<u32> {
        let ids = runs::saved_runs::<Amulet>(&self.home);
        let run = |id: &String| runs::resume::<Amulet>(&self.home, id).unwrap();
        let mut turns: Vec<u32> = ids.iter().map(|id| run(id).view.turn()).collect();
        assert_eq!(self.home.warnings.take(), [""; 0]);
        turns.sort();
        turns
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.home.folder.read(name, 0, 1000).unwrap().unwrap()).unwrap()
    }
}

/// Ten turns of the usual run, and then twenty of waiting.
fn gone_another_way() -> Machine {
    let machine = Machine::new();
    let mut player = Player::after(&machine.home, 10);
    (0..20).for_each(|_| player.act(Action::Wait));
    player.save();
    machine
}

fn ended_after(turns: usize) -> Machine {
    let machine = Machine::new();
    Player::after(&machine.home, turns).finish();
    machine
}

#[test]
fn of_two_copies_of_a_run_the_one_that_got_further_is_kept() {
    for (here, there) in [(10, 25), (25, 10)] {
        let machine = Machine::after(here);
        machine.import(&Machine::after(there));
        assert_eq!(machine.turns(), [25]);
        Player::resume(&machine.home).is_at(25);
    }
}

#[test]
fn copies_that_went_different_ways_are_both_kept() {
    let machine = Machine::after(25);
    let said = machine.import(&gone_another_way()).to_string();
    says(&said, "-2.replay");
    assert_eq!(machine.turns(), [25, 30]);
}

#[test]
fn a_run_that_is_open_is_not_written_over() {
    let machine = Machine::new();
    let mut player = Player::after(&machine.home, 10);
    let ended = runs::import(
        &machine.home,
        &["amulet"],
        &[slip_ui::PROGRESS_FILE],
        ended_after(30).export(),
    );
    says(&ended.unwrap_err().to_string(), "open in another copy");
    runs::import(
        &machine.home,
        &["amulet"],
        &[slip_ui::PROGRESS_FILE],
        Machine::after(25).export(),
    )
    .unwrap();
    player.play(2);
    drop(player);
    assert_eq!(machine.turns(), [12, 25]);
}

#[test]
fn a_run_that_has_ended_on_either_side_has_ended() {
    for (machine, other) in [
        (Machine::after(10), ended_after(25)),
        (ended_after(25), Machine::after(10)),
    ] {
        machine.import(&other);
        assert!(machine.export() == ended_after(25).export());
    }
}

#[test]
fn a_run_that_went_another_way_outlives_the_end_of_its_twin() {
    for (machine, other) in [
        (gone_another_way(), ended_after(25)),
        (ended_after(25), gone_another_way()),
    ] {
        machine.import(&other);
        assert_eq!(machine.turns(), [30]);
        Player::resume(&machine.home).finish();
        assert_eq!(runs::history::<Amulet>(&machine.home).len(), 2);
    }
}

#[test]
fn a_run_that_ended_in_two_ways_is_in_the_history_twice_with_both_replays() {
    let (machine, other) = (ended_after(25), gone_another_way());
    Player::resume(&other.home).finish();
    machine.import(&other);
    let history = runs::history::<Amulet>(&machine.home);
    assert_eq!(history.len(), 2);
    for run in history {
        let name = format!("amulet/replays/{}.replay", run.id);
        let bytes = machine.memory.read(&name, 0, u64::MAX).unwrap();
        let replay = runs::Replay::<Amulet>::read(&bytes).unwrap();
        assert_eq!(*replay.turns().end(), run.standing.turn);
    }
}

#[test]
fn a_run_that_went_two_ways_stays_two_however_often_it_is_carried_to_and_fro() {
    for has_ended in [false, true] {
        let machines = [Machine::after(25), gone_another_way()];
        for machine in machines.iter().filter(|_| has_ended) {
            Player::resume(&machine.home).finish();
        }
        for turn in 0..6 {
            machines[turn % 2].import(&machines[1 - turn % 2]);
        }
        for machine in &machines {
            let names = machine.memory.names();
            let replays = names.iter().filter(|name| name.ends_with(".replay"));
            let ended = runs::history::<Amulet>(&machine.home).len();
            assert_eq!(
                (replays.count(), ended),
                (2, 2 * usize::from(has_ended)),
                "{names:?}"
            );
        }
    }
}

#[test]
fn a_fork_that_ends_after_an_exchange_ends_on_the_other_side_too() {
    let machines = [Machine::after(25), gone_another_way()];
    let exchange = || (0..2).for_each(|to| _ = machines[to].import(&machines[1 - to]));
    for (ended, left) in [(0, &[30][..]), (1, &[])] {
        exchange();
        Player::resume(&machines[ended].home).finish();
        exchange();
        exchange();
        for machine in &machines {
            assert_eq!(machine.turns(), left, "{:?}", machine.memory.names());
            assert_eq!(runs::history::<Amulet>(&machine.home).len(), ended + 1);
        }
    }
}

#[test]
fn continue_opens_the_same_run_after_an_import_as_before() {
    let machine = Machine::after(25);
    machine.import(&gone_another_way());
    Player::resume(&machine.home).is_at(25);
}

#[test]
fn a_backup_from_before_a_run_was_mended_adds_nothing() {
    let backup = Machine::after(25);
    let name = backup
        .memory
        .names()
        .into_iter()
        .find(|it| it.ends_with(".replay"))
        .unwrap();
    let mut bytes = backup.memory.read(&name, 0, u64::MAX).unwrap();
    *bytes.iter_mut().nth_back(20).unwrap() ^= 1;
    backup.memory.write(&name, &bytes).unwrap();

    let machine = Machine::new();
    machine.import(&backup);
    Player::resume(&machine.home).play(5);
    machine.home.warnings.take();
    assert_eq!(machine.import(&backup).added, 0);
    assert_eq!(machine.turns(), [30]);
}

#[test]
fn an_old_streak_is_merged_even_from_a_ledger_whose_first_line_is_damaged() {
    let (machine, other) = (Machine::new(), Machine::new());
    let open = || Ledger::open_migrating(&machine.home, slip_ui::PROGRESS_FILE);
    open().improve("endless 3", -1, &1);
    let line = store::record::seal(r#"{"name":"endless 3","value":40}"#);
    let old = format!("wallop ledger 3\n{line}");
    other
        .memory
        .write("slip/progress.log", old.as_bytes())
        .unwrap();
    machine.import(&other);
    assert_eq!(open().get("endless 3"), Some(40));
}

#[test]
fn hints_that_were_shown_on_either_side_have_been_shown() {
    let [machine, other] = ["move\nfight", "\nfight\nrest"].map(|hints| {
        let machine = Machine::new();
        machine
            .memory
            .write("amulet/hints.txt", hints.as_bytes())
            .unwrap();
        machine
    });
    machine.import(&other);
    assert_eq!(machine.text("amulet/hints.txt"), "move\nfight\nrest");
}

#[test]
fn progress_is_merged_and_other_files_are_kept_side_by_side() {
    let [machine, other] = [("mine", 9), ("theirs", 5)].map(|(text, rank)| {
        let machine = Machine::new();
        for name in ["settings.txt", "slip/sets/set-1.txt", "sounds/back.wav"] {
            machine.home.folder.append(name, text.as_bytes()).unwrap();
        }
        let ledger = Ledger::open_migrating(&machine.home, slip_ui::PROGRESS_FILE);
        ledger.put(text, &rank);
        ledger.improve("best", rank, &rank);
        machine
    });
    let imported = machine.import(&other);
    assert_eq!((imported.added, imported.updated), (3, 1));
    for (name, beside) in [
        ("settings.txt", "settings-2.txt"),
        ("slip/sets/set-1.txt", "slip/sets/set-1-2.txt"),
        ("sounds/back.wav", "sounds/back.wav.imported-1"),
    ] {
        assert_eq!(
            [name, beside].map(|it| machine.text(it)),
            ["mine", "theirs"]
        );
        says(&imported.to_string(), beside);
    }
    let ledger = Ledger::open_migrating(&machine.home, slip_ui::PROGRESS_FILE);
    let values = ["mine", "theirs", "best"].map(|name| ledger.get(name));
    assert_eq!(values, [Some(9), Some(5), Some(5)]);
}

#[test]
fn an_import_that_fails_at_any_write_loses_nothing_and_can_be_repeated() {
    let further = Machine::after(25);
    for room in 0.. {
        let machine = Machine::after(10);
        machine.memory.fail_after(Some(room));
        let outcome = runs::import(
            &machine.home,
            &["amulet"],
            &[slip_ui::PROGRESS_FILE],
            further.export(),
        );
        machine.memory.fail_after(None);
        assert!(matches!(machine.turns()[..], [10 | 25]));
        machine.import(&further);
        assert_eq!(machine.turns(), [25]);
        if outcome.is_ok() {
            return assert!(room > 0);
        }
    }
}

#[test]
fn the_program_carries_a_folder_to_another_and_continues_the_same_run() {
    let (from, to, between) = (Folder::new(), Folder::new(), Folder::new());
    let zip = between.root().join("all.zip");
    let zip = zip.to_str().unwrap();
    from.play(&["amulet", "--seed", "99", "--class", "rogue"], ".");
    from.play(&ROGUE, "o o .");
    from.write("slip/sets/mine.txt", b"@.X\n");

    says(&from.run(&["export", zip]), "all.zip");
    says(&to.run(&["import", zip]), "0 updated, 1 here already");
    assert_eq!(to.run(&CONTINUE), from.run(&CONTINUE));
    let set = fs::read(to.root().join("slip/sets/mine.txt"));
    assert_eq!(set.unwrap(), b"@.X\n");
}

#[test]
fn the_program_refuses_to_write_over_a_file_or_to_read_what_is_no_export() {
    let folder = Folder::new();
    folder.write("notes.txt", b"mine");
    says(&folder.fails(&["export", "notes.txt"]), "there already");
    assert_eq!(fs::read(folder.root().join("notes.txt")).unwrap(), b"mine");
    says(&folder.fails(&["import", "notes.txt"]), "not a zip");
    says(&folder.fails(&["import", "absent.zip"]), "absent.zip");

    let huge = fs::File::create(folder.root().join("huge")).unwrap();
    huge.set_len(archive::LARGEST + 1).unwrap();
    says(&folder.fails(&["import", "huge"]), "over 512 MiB");
    says(&folder.fails(&["export", "all.zip"]), "over 512 MiB");

    fs::remove_file(folder.root().join("huge")).unwrap();
    fs::remove_dir_all(folder.root().join("amulet")).unwrap();
    says(&folder.fails(&["export", "all.zip"]), "no files to export");
    assert!(!folder.root().join("all.zip").exists());
}
