//! All that a player stored with a released version opens whole.

use amulet_rules::{Action, Bot, BotStyle, Data, World};
use amulet_ui::{Amulet, BotPlayer};
use coven_ui::Coven;
use marble_ui::Marble;
use runs::{BotOutcome, BotRun, FinishedRun, Game, Replay, RunStatus, Verdict};
use slip_ui::{Editor, LevelFile};
use stage::Setup;

use super::files::Files;
use super::fixtures;
use super::folder::{CONTINUE, Folder, says};
use super::player::Player;
use crate::support::driver::Driver;

const FINISHED: &str = "2026-12-25-103808-rogue-23";

/// A Rogue's run that was abandoned at turn 14, and a Mage's that was saved at turn 9.
fn version_1() -> Files {
    fixtures::files("version-1/short")
}

/// Every kind of file, from all four games, with runs that are nearly won.
fn long_version_1() -> Files {
    fixtures::files("version-1/long")
}

#[test]
fn a_save_of_version_1_is_continued() {
    let files = version_1();
    let screen = Folder::of(&files).run(&CONTINUE);
    for words in [
        "Mage",
        "Turn 9",
        "Cutpurse",
        "You pick up a knotted scroll (d).",
    ] {
        says(&screen, words);
    }

    let mut player = Player::resume(&files.home);
    assert_eq!(player.world.seed(), u64::MAX);
    player.act(Action::Wait);
    drop(player);
    assert_eq!(Player::resume(&files.home).turn(), 10);
    assert_eq!(files.warnings(), "");
}

#[test]
fn the_replays_of_version_1_are_read_whole() {
    let files = version_1();
    for (ending, turns) in [("-23.replay", 14), ("615.replay", 9)] {
        let replay = Replay::<Amulet>::read(&files.read(ending)).unwrap();
        assert_eq!(replay.turns(), 0..=turns as u32);
        let verdict = match Amulet::RULES_VERSION {
            1 => Verdict::Same { turns },
            ours => Verdict::OtherRules { recorded: 1, ours },
        };
        assert_eq!(replay.verify(), Ok(verdict));
    }
}

#[test]
fn a_history_of_version_1_is_read_and_its_replay_plays_to_the_end() {
    let files = version_1();
    let run = FinishedRun {
        id: FINISHED.to_owned(),
        date: 1_798_195_088,
        seed: "23".to_owned(),
        standing: RunStatus {
            who: "Rogue".to_owned(),
            progress: "On floor 1, abandoned".to_owned(),
            turn: 14,
            score: 100,
            is_over: false,
        },
        changed_data: None,
    };
    assert_eq!(runs::history::<Amulet>(&files.home), [run]);

    let screen = Folder::of(&files).play(&["amulet"], "H Enter wait:60000");
    for words in [
        "Replay 14 of 14",
        "14 arrows",
        "You hit the rat for 5. It dies.",
    ] {
        says(&screen, words);
    }
}

#[test]
fn a_summary_is_laid_out_as_in_version_1() {
    let labels = |files: &Files| -> Vec<String> {
        let summary = String::from_utf8(files.read(".txt")).unwrap();
        let lines = summary.lines().filter(|line| !line.starts_with(' '));
        lines
            .map(|line| line.split(':').next().unwrap().to_owned())
            .collect()
    };
    let today = Files::new();
    Player::after(&today.home, 5).finish();
    assert_eq!(labels(&today), labels(&version_1()));
}

#[track_caller]
fn is_whole<G: Game>(replay: &[u8], turns: u32) {
    let replay = Replay::<G>::read(replay).unwrap();
    assert_eq!((replay.turns(), replay.warning("run")), (0..=turns, None));
    let verdict = match G::RULES_VERSION {
        1 => Verdict::Same {
            turns: turns as usize,
        },
        ours => Verdict::OtherRules { recorded: 1, ours },
    };
    assert_eq!(replay.verify(), Ok(verdict));
}

/// Continues a run, takes one more action, and continues it again.
#[track_caller]
fn goes_on<G: Game>(id: &str, turns: u32, action: G::Action) -> RunStatus {
    let files = long_version_1();
    let mut run = runs::resume::<G>(&files.home, id).unwrap();
    let standing = G::standing(&run.view);
    let events = G::act(&mut run.world, action.clone()).ok().unwrap();
    run.recorder.record(&action, &events);
    G::fold(&mut run.view, &events);
    drop(run.recorder);

    let again = runs::resume::<G>(&files.home, id).unwrap();
    let json = |view| serde_json::to_string(view).unwrap();
    assert!(json(&again.view) == json(&run.view));
    assert_eq!(files.warnings(), "");
    is_whole::<G>(&files.read(&format!("{id}.replay")), turns + 1);
    standing
}

#[test]
fn late_runs_of_amulet_go_on() {
    for (id, turn, progress) in [
        ("2026-12-29-100000-fighter-2", 3300, "On floor 9"),
        ("2026-12-29-110000-mage-0", 3730, "On floor 9"),
    ] {
        let standing = goes_on::<Amulet>(id, turn, Action::Wait);
        assert_eq!((standing.turn, &*standing.progress), (turn, progress));
    }
}

/// The turns since the last save were played by other rules, so only their events can be trusted.
#[test]
fn a_run_of_version_1_that_crashed_goes_on_from_its_last_turn_and_can_be_played_out() {
    let short = runs::saved_runs::<Amulet>(&version_1().home).remove(0);
    for (fixture, id) in [
        (version_1 as fn() -> Files, &*short),
        (long_version_1, "2026-12-29-100000-fighter-2"),
        (long_version_1, "2026-12-29-110000-mage-0"),
    ] {
        let (files, whole) = (
            fixture(),
            runs::resume::<Amulet>(&fixture().home, id)
                .unwrap()
                .view
                .seen,
        );
        files
            .home
            .folder
            .remove(&format!("amulet/saves/{id}.save"))
            .unwrap();
        let mut run = runs::resume::<Amulet>(&files.home, id).unwrap();
        let seen = &run.view.seen;
        // Version 1 kept no count of the gold spent, which only the replay can give.
        let hero = |it: &amulet_rules::Seen| amulet_rules::Hero {
            offer: Vec::new(),
            spent: 0,
            ..it.hero().clone()
        };
        assert_eq!(
            (seen.turn(), seen.floor(), hero(seen)),
            (whole.turn(), whole.floor(), hero(&whole))
        );
        // A floor that was reached since the last save was never stored, and so is a new one.
        let scene = |it: &amulet_rules::Seen| {
            (
                it.player().clone(),
                it.monsters().to_vec(),
                it.piles().count(),
            )
        };
        assert!(scene(seen) == scene(&whole) || seen.floor() > 1);
        let mut bot = Bot::new(BotStyle::Tactical);
        while run.view.seen.outcome().is_none() {
            assert!(run.view.turn() < 10_000);
            let action = bot.choose(&run.view.seen, &run.view.data);
            Amulet::fold(&mut run.view, &run.world.act(action).unwrap());
        }
    }
}

#[test]
fn a_mod_of_version_1_plays_to_its_end_whole_or_as_any_one_file() {
    let folder = fixtures::path("version-1/data");
    for only in Data::FILES.map(|it| Some(it.0)).into_iter().chain([None]) {
        let own = |name: &str| {
            std::fs::read(folder.join(name))
                .ok()
                .filter(|_| only.is_none_or(|it| it == name))
        };
        let data = Data::read(own).unwrap_or_else(|errors| panic!("{only:?}: {errors:?}"));
        for class in data.classes() {
            let (world, _, bot) = BotPlayer::begin(World::new(&data, 1, class), BotStyle::Tactical);
            let outcome = BotRun::play(1, world, bot, |_, _| {}).fate;
            assert!(
                !matches!(outcome, BotOutcome::Stuck),
                "{only:?}: {}",
                class.id
            );
        }
    }
}

#[test]
fn runs_of_coven_go_on() {
    for (id, actions, progress) in [
        ("2026-12-29-100000-campaign-2", 360, "Battle 7 of 7"),
        ("2026-12-29-121223-skirmish-5", 0, "In battle"),
    ] {
        let standing = goes_on::<Coven>(id, actions, coven_rules::Action::EndTurn);
        assert_eq!(standing.progress, progress);
    }
}

#[test]
fn a_campaign_of_version_1_can_still_be_won_even_after_a_crash() {
    for has_crashed in [false, true] {
        let (files, id) = (long_version_1(), "2026-12-29-100000-campaign-2");
        if has_crashed {
            files
                .home
                .folder
                .remove(&format!("coven/saves/{id}.save"))
                .unwrap();
        }
        let mut run = runs::resume::<Coven>(&files.home, id).unwrap();
        assert_eq!(Coven::standing(&run.view).progress, "Battle 7 of 7");
        while !run.view.seen().is_over() {
            let action = coven_rules::choose(run.view.seen(), coven_rules::BotStyle::Tactical);
            Coven::fold(&mut run.view, &run.world.act(action).unwrap());
        }
        assert_eq!(Coven::standing(&run.view).progress, "Won");
    }
}

#[test]
fn each_battle_of_version_1_can_still_be_won_from_its_first_turn() {
    use coven_rules::{BotStyle, Event, Mode, Phase, World, choose};
    let bytes = long_version_1().read("campaign-1.replay");
    let text = String::from_utf8(fixtures::unpacked(&bytes).to_vec()).unwrap();
    let turns = text
        .lines()
        .filter(|line| line.contains(r#"{"turn":"#) && line.contains("battle_began"));
    let turns = turns.map(|line| {
        serde_json::from_str::<serde_json::Value>(&line[9..]).unwrap()["turn"]
            .as_u64()
            .unwrap() as u32
    });
    let mut won = Vec::new();
    for event in turns.flat_map(|turn| {
        Replay::<Coven>::read(&bytes)
            .unwrap()
            .into_turn(turn)
            .unwrap()
            .1
    }) {
        let Event::BattleBegan { battle } = event else {
            continue;
        };
        let (mut world, mut seen) = World::in_battle(1, Mode::Skirmish, *battle);
        while !seen.is_over() {
            world
                .act(choose(&seen, BotStyle::Tactical))
                .unwrap()
                .iter()
                .for_each(|it| seen.apply(it));
        }
        won.extend((seen.phase == Phase::Won).then_some(seen.battle.number));
    }
    assert_eq!(won, [2, 3, 4, 5, 6, 7]);
}

#[test]
fn a_late_save_keeps_its_log_and_holds_nothing_of_the_interface_once_saved() {
    let (files, id) = (long_version_1(), "2026-12-29-110000-mage-0");
    let save = || String::from_utf8(files.read(&format!("{id}.save"))).unwrap();
    says(&save(), "facing_left");
    let mut run = runs::resume::<Amulet>(&files.home, id).unwrap();
    run.recorder.save(&run.world, &run.view).unwrap();
    says(&save(), "The Amulet is yours!");
    for field in [
        "facing_left",
        "jumps",
        "noises",
        "is_between_turns",
        "fresh",
        "topic",
    ] {
        assert!(!save().contains(&format!("\"{field}\":")), "{field}");
    }
}

#[test]
fn won_runs_are_watched_whole() {
    let files = long_version_1();
    is_whole::<Amulet>(&files.read("rogue-0.replay"), 4407);
    is_whole::<Coven>(&files.read("campaign-1.replay"), 282);
    is_whole::<Marble>(&files.read("913ba468.replay"), 2);
}

#[test]
fn a_run_with_changed_data_is_known_for_one() {
    let files = long_version_1();
    for (id, is_changed) in [("121219-fighter-4", true), ("100000-fighter-2", false)] {
        let run = runs::resume::<Amulet>(&files.home, &format!("2026-12-29-{id}")).unwrap();
        assert_eq!(Amulet::has_changed_data(&run.view), is_changed);
    }
    let screen = Folder::of(&files).play(&["amulet"], "H");
    let (best, rest) = screen.split_once("Best scores with changed data").unwrap();
    says(best, "Escaped with the Amulet");
    assert!(!best.contains("abandoned"));
    says(rest, "turn 3, changed data");
}

#[test]
fn progress_records_settings_and_levels_are_all_there() {
    let folder = Folder::of(&long_version_1());
    for (arguments, keys, words) in [
        (&["coven"][..], "H", "4180"),
        (&["slip", "--level", "1"], "", "Best 2"),
        (&["slip", "--level", "73"], "y", "2 moves"),
        (&["slip", "--seed", "3"], "", "Endless 2"),
        (&["slip", "slip/sets/mine.txt"], "", "Par"),
        (&["marble", "--level", "1"], "wait:0", "Best 1.52"),
    ] {
        says(&folder.play(arguments, keys), words);
    }
    says(&folder.run(&["settings"]), "reduced_motion = yes");
}

#[test]
fn a_draft_is_found_by_the_editor() {
    let home = long_version_1().home;
    let shelf = LevelFile::new(home.folder.clone(), "/levels/half.txt", &home);
    let setup = Setup {
        home,
        ..Setup::default()
    };
    Driver::new(setup, |it| vec![Box::new(Editor::open(shelf, it).unwrap())]).shows("Half made");
}

#[test]
fn a_data_folder_is_read_and_a_newer_one_is_refused() {
    let folder = fixtures::path("version-1/data");
    let data = Data::read(|name| std::fs::read(folder.join(name)).ok()).unwrap();
    assert_eq!(data.class("fighter").unwrap().health, 500);
    let run = runs::resume::<Amulet>(&long_version_1().home, "2026-12-29-121219-fighter-4");
    assert!(*run.unwrap().world.data() == data);

    let newer = |name: &str| (name == "boons.toml").then(|| b"version = 99\n[[gift]]".to_vec());
    let errors = Data::read(newer).unwrap_err();
    assert_eq!(errors.len(), 1);
    says(
        &errors[0].to_string(),
        "boons.toml:1: it is for a newer version",
    );
}
