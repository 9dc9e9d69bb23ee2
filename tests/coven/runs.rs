//! Whole runs: by mouse, by keys and by the bot; saved and replayed.

use coven_rules::{Action, BotStyle, Cell, Mode, Phase, Seen, World, choose};
use coven_ui::title;
use serde_json::Value;
use stage::Setup;
use stage::words::capital;

use super::{driver_in, pointer};
use crate::interface::screens::{Display, Start, open};
use crate::support::driver::Driver;
use crate::support::program::{run, screen};

/// Lets `press` play each of the bot's actions on the real screen, and gives how that ends.
fn follow_the_bot(
    seed: u64,
    mode: Mode,
    press: impl Fn(&mut Driver, &Seen, Action),
) -> (Driver, Seen) {
    let (mut world, mut seen) = World::new(seed, mode);
    let mut driver = driver_in(&Setup::default(), (world.clone(), seen.clone()));
    while !seen.is_over() {
        let action = choose(&seen, BotStyle::Tactical);

        match action {
            Action::EndTurn => {
                if driver.keys("e").text().contains("End the turn?") {
                    driver.keys("e");
                }
            }
            Action::Choose(index) | Action::Travel(index) => {
                _ = driver.keys(["a", "b", "c"][usize::from(index)])
            }
            Action::Retry => _ = driver.keys("r"),
            _ => press(&mut driver, &seen, action),
        }
        world
            .act(action)
            .unwrap()
            .iter()
            .for_each(|event| seen.apply(event));
    }
    driver.keys("").shows(&format!("Score {}", seen.score()));
    (driver, seen)
}

/// Who acts and where they stand, the index of their spell, and where it is aimed.
fn parts(seen: &Seen, action: Action) -> (Cell, Option<usize>, Cell) {
    let (who, spell, at) = match action {
        Action::Move(who, to) => (who, None, to),
        Action::Cast(who, spell, at) => (who, Some(spell), at),
        _ => unreachable!(),
    };
    let wizard = seen.battle.unit(who).unwrap();
    (
        wizard.cell,
        seen.battle
            .spells(wizard.kind)
            .position(|it| Some(it) == spell),
        at,
    )
}

#[test]
fn a_campaign_is_won_with_the_mouse() {
    let (mut driver, seen) = follow_the_bot(2, Mode::Campaign, |driver, seen, action| {
        let (from, _, at) = parts(seen, action);
        driver.keys(&pointer(driver, &seen.battle, "click", from));
        if let Action::Cast(_, spell, _) = action {
            driver.on("click", &capital(spell.name()));
        }
        driver.keys(&pointer(driver, &seen.battle, "click", at));
    });
    assert_eq!(seen.phase, Phase::Won);
    driver
        .shows("DAWN")
        .says("7 of 7 battles won")
        .says("For battles won 3500 + Light kept")
        .says("Step 2 is open");
    driver
        .keys("Enter H Enter End wait:5000")
        .shows("Battle 7 of 7");
}

#[test]
fn a_battle_is_won_by_touch_on_a_phone() {
    let (mut world, mut seen) = World::new(7, Mode::Campaign);
    let mut driver = open(Start::Command("coven --seed 7"), Display::phone(360, 740));
    while seen.phase == Phase::Fighting {
        let action = choose(&seen, BotStyle::Tactical);
        if action == Action::EndTurn {
            driver.on("tap", "End turn");
            if seen.battle.wizards().any(|it| it.points > 0) {
                driver.on("tap", "Yes, end it");
            }
        } else {
            let (from, _, at) = parts(&seen, action);
            driver.keys(&pointer(&driver, &seen.battle, "tap", from));
            if let Action::Cast(_, spell, _) = action {
                // A look at the target, before the spell is taken up, is no first tap.
                if seen.battle.unit_at(at).is_some_and(|it| it.kind.is_ghost()) {
                    driver.keys(&pointer(&driver, &seen.battle, "tap", at));
                }
                driver.on("tap", &capital(spell.name()));
            }
            let tap = pointer(&driver, &seen.battle, "tap", at);
            driver.keys(&tap).says("Tap again to").keys(&tap);
        }
        world
            .act(action)
            .unwrap()
            .iter()
            .for_each(|event| seen.apply(event));
    }
    driver.keys("").says("The battle is won");
}

#[test]
fn a_skirmish_is_played_with_the_keyboard_alone() {
    let point_at = |cell: Cell| {
        let runs = [("a ", 8), ("w ", 6), ("d ", cell.x), ("s ", cell.y)];
        runs.map(|(key, count)| key.repeat(count as usize)).concat()
    };
    let (_, seen) = follow_the_bot(2, Mode::Skirmish, |driver, seen, action| {
        let (from, spell, at) = parts(seen, action);
        let number = spell.map_or(String::new(), |index| (index + 1).to_string());
        driver.keys(&format!(
            "{} Enter {number} {} Space",
            point_at(from),
            point_at(at)
        ));
    });
    assert!(seen.turns > 1);
}

#[test]
fn a_run_goes_on_after_a_crash_or_a_save_with_the_same_dice() {
    let (start, shots) = ("e e", "f Enter f Enter Tab f Enter e e");
    let begin = |setup: &Setup| driver_in(setup, World::new(5, Mode::Campaign));
    let unbroken = begin(&Setup::default()).keys(start).keys(shots).text();
    for leaving in ["", "Esc s"] {
        let setup = Setup::default();
        begin(&setup).keys(start).keys(leaving);
        let mut again = Driver::new(setup, |_| vec![Box::new(title())]);
        assert_eq!(again.keys("Enter").keys(shots).text(), unbroken);
    }
}

#[test]
fn a_save_of_version_1_is_continued() {
    let setup = Setup::default();
    let files: [(_, &[u8]); 2] = [
        ("save", include_bytes!("version-1.save")),
        ("replay", include_bytes!("version-1.replay")),
    ];
    for (ending, bytes) in files {
        setup
            .home
            .folder
            .append(&format!("coven/saves/run.{ending}"), bytes)
            .unwrap();
    }
    let mut driver = Driver::new(setup.clone(), |_| vec![Box::new(title())]);
    driver
        .keys("c")
        .shows("Turn 3")
        .shows("Recap")
        .keys("e e")
        .shows("Turn 4");
    assert!(
        setup
            .home
            .folder
            .list("coven/saves")
            .unwrap()
            .iter()
            .all(|it| !it.name.contains("damaged"))
    );
}

#[test]
fn the_bot_reports_as_amulets_does_and_its_replays_verify_and_play() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    let report = screen(&[
        "coven", "bot", "--runs", "3", "--seed", "9", "--style", "bump", "--json", "--record", path,
    ]);
    let report: Value = serde_json::from_str(&report).unwrap();
    assert_eq!(
        [&report["runs"], &report["deaths"], &report["stuck"]],
        [3, 3, 0]
    );

    let replay = format!("{path}/coven-bump-11.replay");
    assert!(screen(&["replay", &replay, "--verify"]).contains("verified"));
    assert!(screen(&["replay", &replay, "--keys", "wait:4000"]).contains("Banish the ghosts"));
    assert_eq!(
        run(&["coven", "--continue", "--keys", ""]).status.code(),
        Some(1)
    );
    assert_eq!(run(&["coven", "--skirmish", "bot"]).status.code(), Some(2));
}
