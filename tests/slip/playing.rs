//! The play screen, the map, and what is kept.

use slip_rules::{Answer, Board, Chapter, Direction, Set, Solver, Status, campaign, solve};
use slip_ui::{GeneratorScreen, LevelMap, Progress};
use stage::Setup;
use ui::Item;

use super::{BEHIND_YOU, arrows};
use crate::support::driver::Driver;

fn playing_in(setup: &Setup, text: &str) -> Driver {
    let (name, levels) = ("Set".to_owned(), Set::read(text.as_bytes()).unwrap().levels);
    let map = LevelMap::of(vec![Chapter { name, levels }], &Progress::open(&setup.home));
    Driver::new(setup.clone(), |context| map.playing(None, context))
}

fn playing(text: &str) -> Driver {
    playing_in(&Setup::default(), text)
}

fn title(setup: &Setup) -> Driver {
    let title = slip_ui::title(&Progress::open(&setup.home));
    Driver::new(setup.clone(), |_| vec![Box::new(title)])
}

/// Where the board's last sprite is drawn: the thief's, unless it is gone.
fn thief_x(driver: &Driver) -> f32 {
    let canvas = driver.0.stack.draw(driver.0.now());
    let picture = canvas
        .items()
        .iter()
        .rev()
        .find_map(|drawn| match drawn.item {
            Item::Picture(picture) if picture.rect.width > 64.0 => Some(picture.rect.x),
            _ => None,
        });
    picture.unwrap()
}

#[test]
fn all_levels_of_the_path_are_won_at_par_by_keys_faster_than_they_are_shown() {
    let setup = Setup::default();
    let mut driver = title(&setup);
    driver.keys("Enter");
    for level in campaign().into_iter().flat_map(|set| set.levels) {
        let Answer::Solved(solution) = solve(&level) else {
            panic!("{level}")
        };
        let keys = arrows(&Direction::spell(&solution.moves), "wait:15");
        driver.shows(&level.title).keys(&keys).keys("");
        driver.shows("PERFECT").keys("Enter");
    }
    driver.shows("72/72 solved").shows("216/216");
    assert!(driver.is_at_rest());
    title(&setup).keys("L").shows("216/216");
}

#[test]
fn rewinding_a_death_or_a_win_restores_the_whole_screen() {
    for (text, moves, end) in [
        (BEHIND_YOU, "LDLDUL", "PERFECT"),
        ("X@$.$.L", "RR", "gaze"),
        ("X@$.o", "RR", "You fall into the pit"),
    ] {
        let (first, last) = moves.split_at(moves.len() - 1);
        let mut driver = playing(text);
        // Winning leaves a best, and rewinding a redo, so both are done beforehand.
        let before = driver.keys(&arrows(moves, "")).keys("z").text();
        let unwon = playing(text).keys(&arrows(first, "")).text();
        let board = |text: &str| {
            text.lines()
                .take(35)
                .map(|it| {
                    it.chars()
                        .take(90)
                        .collect::<String>()
                        .trim_end()
                        .to_owned()
                })
                .collect::<Vec<_>>()
        };
        assert_eq!(board(&before), board(&unwon));
        driver
            .keys(&arrows(last, ""))
            .shows(end)
            .keys("z")
            .lacks(end);
        assert_eq!(driver.text(), before);
        driver.keys("y").shows(end);
    }
    let mut driver = playing("X@$.o");
    driver.keys("d").shows("You take the treasure").keys("d z");
    driver.shows("You take the treasure").lacks("pit");
}

#[test]
fn a_rewind_plays_the_slide_backwards() {
    let mut driver = playing("$X@.....");
    let start = thief_x(&driver);
    let end = thief_x(driver.keys("Right"));
    driver.keys("z wait:0");
    let mut places: Vec<f32> = (0..30).map(|_| thief_x(driver.keys("wait:20"))).collect();
    places.retain(|x| start < *x && *x < end - 20.0);
    assert!(
        places.len() > 3 && places.iter().rev().is_sorted(),
        "{places:?}"
    );
    assert_eq!(thief_x(&driver), start);
    assert!(driver.is_at_rest());
}

#[test]
fn a_move_key_never_skips_a_death_or_a_win() {
    for (text, end, sounds) in [
        ("X@....<", "CAUGHT", "hurt"),
        ("@....X", "PERFECT", "getaway"),
    ] {
        let mut driver = playing(text);
        driver
            .keys("Right wait:20 Left wait:20 Right wait:20")
            .lacks(end);
        driver.keys("").shows(end).shows("1 move ");
        assert!(driver.heard().contains(&sounds.to_owned()));
    }
}

#[test]
fn a_chain_is_heard_link_by_link() {
    let mut driver = playing("X$@g$.o.");
    let mut heard = driver.keys("Left").heard();
    heard.retain(|name| name != "knock");
    assert_eq!(
        heard,
        ["loot", "squeak", "loot", "squeak", "plunge", "unlock"]
    );
}

#[test]
fn a_restart_is_undone_and_a_held_rewind_goes_all_the_way() {
    let mut driver = playing(BEHIND_YOU);
    let before = driver.keys(&arrows("LDL", "")).keys("r z").text();
    driver.shows("3 moves").keys("r").shows("0 moves").keys("z");
    assert_eq!(driver.text(), before);
    driver.keys("+z wait:600 -z").shows("0 moves");
}

#[test]
fn a_hint_gives_the_next_move_or_says_how_far_to_rewind() {
    playing(BEHIND_YOU)
        .keys("Left h")
        .shows("Go down. The way out is 5");
    playing("X@$.o").keys("d d H").says("Rewind 1 move.");
    playing("@#X")
        .keys("h")
        .shows("no solution")
        .shows("No solution");
}

#[test]
fn the_idea_comes_first_and_a_win_with_help_is_marked_until_one_without() {
    let (setup, text) = (Setup::default(), "hint: Go right.\n@.$.X");
    let mut driver = playing_in(&setup, text);
    driver
        .lacks("Go right")
        .keys("h")
        .shows("Go right.")
        .lacks("away");
    // Leaving does not wipe the slate.
    let mut driver = playing_in(&setup, text);
    driver.keys("h").says("The way out is 2 moves away");
    driver.keys("d d").lacks("PERFECT").says("Solved with help");
    driver
        .keys("r z")
        .lacks("PERFECT")
        .keys("Esc")
        .shows("2/3")
        .shows("★★?");
    playing_in(&setup, text)
        .keys("d d")
        .shows("PERFECT")
        .keys("Esc")
        .shows("3/3");
}

#[test]
fn help_ends_at_the_restart_after_a_win_and_rewinding_brings_it_back() {
    let text = "hint: Go right.\n@.$.X\n.....";
    let slow = "s w s w d d wait:2000 r";
    for (keys, is_perfect) in [
        ("h d d r z", false),
        ("h d d r z z d", false),
        ("h d d r z z z d d", false),
        ("h d r d d", false),
        ("h d d r h h z y d d", false),
        ("h d d r h d z z y y d", false),
        ("d d r h h z y d d", false),
        ("h d d r d d", true),
        ("h d d r z y d d", true),
        ("h d d z r d d", true),
    ] {
        for before in ["", slow] {
            let setup = Setup::default();
            let mut driver = playing_in(&setup, text);
            driver.keys(before).keys(keys).keys("wait:2000");
            assert_eq!(driver.said().contains("PERFECT"), is_perfect, "{keys}");
            let has_three = is_perfect || keys.starts_with("d d");
            assert_eq!(
                driver.keys("Esc").said().contains("3/3"),
                has_three,
                "{keys}"
            );
        }
    }
}

#[test]
fn a_gate_with_the_thief_in_it_is_not_said_to_shut() {
    let mut driver = playing_in(&Setup::default(), "@_#\n.n#\nX##");
    driver.keys("d").says("The gate opens.");
    driver.keys("s").says("The gate cannot shut yet.");
}

#[test]
fn the_first_two_sets_say_at_once_when_there_is_no_way_out() {
    for (index, warns) in [(3, true), (15, true), (27, false)] {
        let level = &campaign()[index / 12].levels[index % 12];
        let is_a_dead_end = |ways: &Vec<Direction>| {
            let mut board = Board::new(level);
            ways.iter().for_each(|way| _ = board.play(*way));
            board.fate() == Status::Playing && Solver::new(&board).finish() == Answer::Unsolvable
        };
        let mut lines =
            (0..256).map(|it| Vec::from([0, 2, 4, 6].map(|by| Direction::ALL[it >> by & 3])));
        let keys = arrows(&Direction::spell(&lines.find(is_a_dead_end).unwrap()), "");
        let mut driver = Driver::new(Setup::default(), |context| {
            LevelMap::campaign(&Progress::open(&context.setup.home)).playing(Some(index), context)
        });
        assert!(!driver.said().contains("no way out"));
        assert_eq!(
            driver.keys(&keys).said().contains("no way out"),
            warns,
            "{index}"
        );
    }
}

#[test]
fn a_piece_is_explained_on_the_first_level_that_has_it() {
    let says = |index| {
        let open = |context: &stage::Context| {
            LevelMap::campaign(&Progress::open(&context.setup.home)).playing(Some(index), context)
        };
        Driver::new(Setup::default(), open)
            .said()
            .contains("Crate. Hit it")
    };
    assert_eq!([11, 12, 13].map(says), [false, true, false]);
}

#[test]
fn a_crate_and_a_gate_are_heard_told_and_rewound() {
    let mut driver = playing("goal: exit\n_=@=o..nX");
    let before = driver.keys("Left z").text();
    driver.heard();
    driver
        .keys("Left")
        .says("You shove the crate. The gate opens.");
    driver.keys("Right").says("It fills the pit.");
    let heard = driver.heard();
    assert!(
        ["shove", "gate_open", "fill"]
            .iter()
            .all(|it| heard.contains(&(*it).to_owned()))
    );
    assert_eq!(driver.keys("z z").text(), before);
}

#[test]
fn a_drag_makes_a_move_and_another_when_it_turns() {
    let mut keys = "click:600,200".to_owned();
    for (more, moves) in [
        (" drag:590,200", "0 moves"),
        (" drag:500,205 drag:400,210", "1 move "),
        (" drag:400,400", "2 moves"),
    ] {
        keys += more;
        playing(BEHIND_YOU).keys(&keys).shows(moves);
    }
}

#[test]
fn threats_are_always_shown_a_preview_when_asked_and_hovering_explains() {
    let mut driver = playing("R..\n.@.\nX.o");
    assert_eq!(driver.text().matches('!').count(), 2);
    driver.lacks("+").keys("p").shows("+").shows("×");
    driver.keys("move:330,270").says("Stop in its gaze");
}

#[test]
fn the_history_and_the_best_are_there_next_time_under_any_title() {
    let setup = Setup::default();
    playing_in(&setup, BEHIND_YOU)
        .keys(&arrows("DULDLDUL", ""))
        .shows("It can be done in 6");
    playing_in(&setup, BEHIND_YOU)
        .shows("Best 8")
        .keys("Left Down z");
    let mut driver = playing_in(&setup, &BEHIND_YOU.replace("Behind", "Before"));
    driver
        .shows("1 move ")
        .keys("y")
        .shows("2 moves")
        .keys("z z z")
        .shows("8 moves");
}

#[test]
fn the_map_lets_you_skip_ahead_and_the_title_goes_on_from_there() {
    let (setup, fifth) = (Setup::default(), &campaign()[4].levels[1].title);
    title(&setup)
        .keys(&format!("l {} Right Enter", "Down ".repeat(8)))
        .shows(fifth);
    title(&setup).shows("Continue").keys("Enter").shows(fifth);
}

#[test]
fn the_endless_mode_goes_on_from_where_it_was() {
    let setup = Setup::default();
    let endless = |seed| {
        let progress = Progress::open(&setup.home);
        let generator =
            |context: &stage::Context| GeneratorScreen::endless(seed, &progress, context);
        Driver::new(setup.clone(), |it| {
            vec![Box::new(slip_ui::title(&progress)), Box::new(generator(it))]
        })
    };
    let mut driver = endless(Some(3));
    driver.keys("h");
    for _ in 0..6 {
        let text = driver.keys("h").text();
        let way = text.split_once("Go ").unwrap().1.split('.').next().unwrap();
        driver.keys(way);
    }
    driver
        .keys("Enter")
        .shows("Endless 2")
        .keys("Esc")
        .shows("Daily");
    endless(None).shows("Endless 1");
    let mut driver = endless(Some(3));
    driver.shows("Endless 2").shows("Par 7").keys("h");
    for _ in 0..7 {
        let text = driver.keys("h").text();
        driver.keys(text.split_once("Go ").unwrap().1.split('.').next().unwrap());
    }
    // A win counts once, and counts even if no other level is asked for.
    driver.keys("z y Esc");
    endless(Some(3)).shows("Endless 3");
}

#[test]
fn progress_of_version_1_is_read() {
    let setup = Setup::default();
    let file = include_bytes!("progress-1.log");
    setup.home.folder.append("slip/progress.log", file).unwrap();
    playing_in(&setup, BEHIND_YOU)
        .shows("Best 6")
        .shows("2 moves")
        .shows("+");
}

#[test]
fn nothing_that_a_player_can_do_panics() {
    let screens =
        crate::support::monkey::rampage(18, "wasdwasdzzyrhpelmt[]1459gWH?", |seed, context| {
            let progress = Progress::open(&context.setup.home);
            let mut screens =
                LevelMap::campaign(&progress).playing(Some(seed as usize * 3), context);
            screens.insert(0, Box::new(slip_ui::title(&progress)));
            screens
        });
    for words in ["moves", "Help", "solved"] {
        assert!(screens.iter().any(|text| text.contains(words)), "{words}");
    }
}
