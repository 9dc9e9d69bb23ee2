//! Continuing a run whose files are damaged, or come from a newer version.

use amulet_ui::Amulet;
use runs::{Game, Replay};

use super::files::{Files, edited, flip_a_middle_bit, make_newer};
use super::folder::{CONTINUE, Folder, says};
use super::player::Player;

#[test]
fn a_damaged_save_is_set_aside_and_the_one_before_is_used() {
    let files = Files::after(230);
    let damaged = files.change(".save", |bytes| flip_a_middle_bit(bytes));
    // With the replay's head spoilt too, only the older save can give the run.
    files.change(".replay", |bytes| bytes[100] ^= 1);
    Player::resume(&files.home).is_at(230);
    assert!(files.read(".save.damaged-1") == damaged);
    let warnings = files.warnings();
    says(&warnings, "it is damaged");
    says(&warnings, ".save.damaged-1");
}

#[test]
fn with_both_saves_damaged_the_run_is_rebuilt_from_its_replay() {
    let files = Files::after(230);
    files.change(".save", Vec::clear);
    files.change(".save.old", |bytes| bytes.truncate(1000));
    Player::resume(&files.home).is_at(230);
    assert_eq!(files.home.warnings.take().len(), 2);
}

#[test]
fn what_was_set_aside_is_never_overwritten() {
    let files = Files::after(5);
    for junk in ["first", "second"] {
        files.change(".save", |bytes| *bytes = junk.into());
        Player::resume(&files.home).save();
    }
    assert_eq!(files.read(".damaged-1"), b"first");
    assert_eq!(files.read(".damaged-2"), b"second");
}

#[test]
fn a_save_whose_view_is_of_another_turn_is_damaged() {
    let files = Files::after(120);
    files.change(".save", |bytes| {
        *bytes = edited(bytes, 2, |save| save["view"]["seen"]["turn"] = 7.into())
    });
    Player::resume(&files.home).is_at(120);
    says(&files.warnings(), "what it shows is not what it holds");
}

#[test]
fn a_turn_that_plays_differently_costs_the_turns_after_it_and_the_replay_keeps_those_before() {
    let files = Files::after(130);
    let damaged = files.change(".replay", |bytes| {
        *bytes = edited(bytes, 2 + 120, |turn| {
            turn["events"] = serde_json::json!([])
        })
    });
    let mut player = Player::resume(&files.home);
    player.is_at(119);
    says(&files.warnings(), "goes on from turn 119");
    assert!(files.read(".replay.damaged-1") == damaged);
    player.play(5);
    files.verifies(124);
}

#[test]
fn a_replay_that_has_lost_its_end_goes_on_from_the_save() {
    let files = Files::after(201);
    Player::resume(&files.home).save();
    files.change(".replay", |bytes| {
        let lines: Vec<&[u8]> = store::record::lines(bytes).collect();
        *bytes = lines[..2 + 190].concat();
    });
    Player::resume(&files.home).play(3);
    let replay = Replay::<Amulet>::read(&files.read(".replay")).unwrap();
    assert_eq!(
        (replay.turns(), replay.missing()),
        (0..=204, vec![191..=201])
    );
}

#[test]
fn lines_of_junk_are_set_aside_rather_than_cut_off() {
    let files = Files::after(10);
    let damaged = files.change(".replay", |bytes| bytes.extend(b"junk\n".repeat(1000)));
    Player::resume(&files.home).is_at(10);
    assert!(files.read(".replay.damaged-1") == damaged);
    files.verifies(10);
}

#[test]
fn when_all_is_damaged_all_is_kept_and_the_error_says_so() {
    let files = Files::after(120);
    for ending in [".save", ".save.old", ".replay"] {
        files.change(ending, |bytes| bytes[100] ^= 1);
    }
    let before: Vec<_> = files.all().into_values().collect();
    let error = Player::try_resume(&files.home).err().unwrap();
    says(&error, "Nothing is left of that run");
    assert!(files.all().into_values().eq(before));
    assert_eq!(runs::saved_runs::<Amulet>(&files.home), [""; 0]);
}

#[test]
fn a_run_from_a_newer_version_is_refused_untouched() {
    let raise = |field: &'static str, ours: u32| {
        move |bytes: &mut Vec<u8>| *bytes = edited(bytes, 2, |save| save[field] = (ours + 1).into())
    };
    let is_refused = |ending: &str, change: &dyn Fn(&mut Vec<u8>)| {
        let files = Files::after(120);
        files.change(ending, change);
        let before = files.all();
        let error = Player::try_resume(&files.home).err().unwrap();
        says(&error, &format!("{ending}: it is from a newer version"));
        assert!(files.all() == before);
    };
    is_refused(".save", &make_newer);
    is_refused(".replay", &make_newer);
    is_refused(".save", &raise("rules_version", Amulet::RULES_VERSION));
    is_refused(
        ".save",
        &raise("events_version", runs::events_version::<Amulet>()),
    );
}

#[test]
fn the_program_refuses_a_newer_save_with_status_1() {
    let files = Files::after(5);
    let newer = files.change(".save", make_newer);
    let folder = Folder::of(&files);
    says(&folder.fails(&CONTINUE), "newer version");
    assert!(std::fs::read(folder.root().join(files.name(".save"))).unwrap() == newer);
}
