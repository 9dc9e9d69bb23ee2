//! The play screen: its clock, its keys and its transitions.

use marble_rules::{Course, Level, SPRINTS, courses};
use marble_ui::{Courses, LevelId, LevelList, Marble, Records, title};
use platform::Painter;
use runs::{Replay, Verdict};
use stage::Setup;
use ui::Item;
use wallop::{Feel, Time};

use super::keys::{START_MS, inputs};
use crate::support::driver::Driver;

const STRAIGHT: &str = "S_o_o___E\n@5@Straight@";
const FIELD: &str = "E_______________S_______________E";

fn own(text: &str) -> Vec<(LevelId, Course)> {
    let level = Level::read(text.as_bytes(), "Test").unwrap();
    vec![("own".to_owned(), level.into())]
}

/// At its very first frame.
fn on(courses: &Courses, index: usize, setup: &Setup) -> Driver {
    let records = Records::open(&setup.home);
    Driver::at_once(setup.clone(), |context| {
        LevelList::new(courses, index, &records).playing(context)
    })
}

fn rolling_in(setup: &Setup, text: &str) -> Driver {
    let courses = Courses::default();
    courses.replace(own(text));
    on(&courses, 0, setup)
}

fn rolling(text: &str) -> Driver {
    rolling_in(&Setup::default(), text)
}

/// The clock, in ticks.
fn ticks(driver: &Driver) -> u32 {
    let text = driver.text().replace('.', "");
    let (before, _) = text.split_once(" of ").unwrap();
    before.rsplit(' ').next().unwrap().parse().unwrap()
}

/// The ball's column in the screen's text.
fn column(driver: &Driver) -> usize {
    let text = driver.text();
    text.lines()
        .find_map(|line| line.chars().position(|it| it == '@'))
        .unwrap()
}

#[test]
fn the_same_keys_give_the_same_run_at_any_frame_rate_and_through_a_stall() {
    // Of the long courses, the last has every kind of tile.
    let is_tried = |index: usize| index < SPRINTS || index + 1 == courses().len();
    for (index, course) in courses().iter().enumerate().filter(|it| is_tried(it.0)) {
        let record = course.record.as_ref().unwrap();
        for (rate, stall) in [
            (30, 0..0),
            (60, 0..0),
            (240, 0..0),
            (60, 1_700_000..3_700_000),
        ] {
            let mut driver = on(&Courses::default(), index, &Setup::default());
            let (stack, mut inputs) = (&mut driver.0.stack, inputs(record).into_iter().peekable());
            let end = 1000 * (START_MS + 10 * record.0.len() as u64 + 2500);
            for now in (0..end)
                .step_by(1_000_000 / rate)
                .filter(|it| !stall.contains(it))
                .map(Time::from_micros)
            {
                while let Some((when, input)) = inputs.next_if(|(when, _)| *when <= now) {
                    stack.input(input, when);
                }
                stack.advance(now);
            }
            let (text, ticks) = (stack.text(Time::from_micros(end)), record.0.len());
            let time = format!(" {}.{:02} ", ticks / 100, ticks % 100);
            assert!(
                text.contains(&time) && text.contains("Gold medal"),
                "{rate}:\n{text}"
            );
        }
    }
}

#[test]
fn the_clock_starts_after_the_entry_and_the_ready_and_a_key_held_meanwhile_steers_from_its_first_tick()
 {
    let mut driver = rolling(STRAIGHT);
    driver.keys("wait:500 +Right wait:400").shows("Get ready!");
    driver.keys("wait:350").shows("Go!");
    assert_eq!(ticks(driver.keys("wait:255")), 0);
    assert_eq!(ticks(driver.keys("wait:505")), 51);
    // The rules alone take this long with the key held throughout.
    assert_eq!(ticks(driver.keys("wait:1500")), 107);
}

#[test]
fn space_skips_a_transition_and_a_steering_key_never_does() {
    assert_eq!(
        ticks(rolling(FIELD).keys("wait:100 Left wait:0 d wait:500")),
        0
    );
    assert_eq!(ticks(rolling(FIELD).keys("wait:100 Space wait:500")), 50);
    let mut driver = rolling("So.E");
    driver
        .keys("wait:0 +Right wait:2400")
        .shows("Fall off!")
        .keys("wait:0 Enter wait:100")
        .shows("Get ready!");
}

#[test]
fn a_fall_takes_back_its_coins_and_a_retry_is_brief_but_in_classic() {
    for (feel, opening) in [(Feel::default(), 460), (Feel::classic(), 1500)] {
        let mut driver = rolling_in(
            &Setup {
                feel,
                ..Setup::default()
            },
            "So__.E",
        );
        driver.keys("wait:0 +Right wait:2000").shows("Score 10");
        driver
            .keys("wait:500 -Right wait:0")
            .shows("Fall off!")
            .shows("Score 0");
        assert!(driver.heard().contains(&"plummet".to_owned()));
        driver
            .keys("wait:900")
            .shows("0/1")
            .keys(&format!("wait:0 r wait:{}", opening + 100));
        assert_eq!(ticks(&driver), 10);
    }
}

#[test]
fn the_finish_counts_its_bonus_once_and_exactly_as_shown_and_then_sleeps() {
    let mut driver = rolling(STRAIGHT);
    // The goal is reached at 2,580 ms.
    driver
        .keys("wait:0 +Right wait:3000")
        .shows("Score 20")
        .lacks("Goal");
    let figure = |driver: &Driver, label: &str| -> u32 {
        let text = driver.text();
        let row = text.lines().rfind(|it| it.contains(label)).unwrap();
        row.trim_end_matches([' ', '│'])
            .rsplit(' ')
            .next()
            .unwrap()
            .parse()
            .unwrap()
    };
    for _ in 0..6 {
        driver.keys("wait:100").shows("Level finished!");
        let parts = ["Goal", "left ×", "coins ×"].map(|it| figure(&driver, it));
        assert_eq!(parts.iter().sum::<u32>(), figure(&driver, "Score"));
    }
    driver.shows("3 s left × 25").shows("2 of 2 coins × 10");
    driver.keys("wait:0 -Right wait:9000").shows("Score 195");
    assert!(driver.is_at_rest());
}

#[test]
fn a_key_still_held_from_play_does_not_go_on_and_the_score_is_carried() {
    let mut driver = on(&Courses::default(), 0, &Setup::default());
    driver
        .keys("wait:0 +Right wait:0 +Space wait:4000")
        .shows("Level finished!")
        .shows("Score 330");
    driver
        .keys("wait:0 -Space wait:0 Space wait:100")
        .shows("2/32")
        .shows("Total 330");
}

#[test]
fn releasing_one_of_two_opposite_keys_honours_the_other() {
    let start = column(rolling(FIELD).keys("wait:100"));
    for (keys, is_right) in [
        ("+a +d -d", false),
        ("+a +d -a", true),
        ("+Left +a +Right -Right -a", false),
        ("+d +D -D +Left", false),
    ] {
        let keys = keys.replace(' ', " wait:0 ");
        let end = column(rolling(FIELD).keys(&format!("wait:0 {keys} wait:2200")));
        assert_eq!((end > start, end < start), (is_right, !is_right), "{keys}");
    }
}

#[test]
fn a_pause_sleeps_and_stops_the_clock_and_keys_are_right_on_resuming() {
    let start = column(rolling(FIELD).keys("wait:100"));
    for (pause, meanwhile) in [("Esc", ""), ("blur", ""), ("Esc", "? wait:0")] {
        let mut driver = rolling(FIELD);
        driver
            .keys(&format!("wait:0 +Right wait:1600 {pause} wait:60000"))
            .shows("Paused");
        assert!(driver.is_at_rest() && ticks(&driver) == 10);
        let closing = if meanwhile.is_empty() {
            ""
        } else {
            "Esc wait:0"
        };
        driver.keys(&format!(
            "wait:0 {meanwhile} -Right wait:0 +Left wait:0 {closing} Enter wait:1000"
        ));
        assert!(ticks(&driver) == 110 && column(&driver) < start, "{pause}");
    }
}

#[test]
fn the_best_run_is_kept_with_its_ghost_and_its_replay() {
    let setup = Setup::default();
    rolling_in(&setup, STRAIGHT).keys("wait:0 +Right wait:3000");
    let mut slower = rolling_in(&setup, STRAIGHT);
    slower
        .keys("wait:2200")
        .shows("Best 1.07")
        .shows("○")
        .keys("wait:0 g wait:20")
        .lacks("○");
    slower
        .keys("wait:0 +Right wait:2000 v wait:3000")
        .shows("Replay 2 of 2");
    rolling_in(&setup, STRAIGHT)
        .keys("wait:0")
        .shows("Best 1.07");

    let name = format!(
        "marble/replays/{}",
        setup.home.folder.list("marble/replays").unwrap()[0].name
    );
    let bytes = setup.home.folder.read(&name, 0, 1 << 20).unwrap().unwrap();
    assert_eq!(
        Replay::<Marble>::read(&bytes).unwrap().verify(),
        Ok(Verdict::Same { turns: 2 })
    );
}

#[test]
fn files_of_version_1_are_read() {
    let setup = Setup::default();
    setup
        .home
        .folder
        .append("marble/records.log", include_bytes!("records-1.log"))
        .unwrap();
    on(&Courses::default(), 0, &setup)
        .keys("wait:0")
        .shows("Best 1.52");
    let replay = Replay::<Marble>::read(include_bytes!("version-1.replay")).unwrap();
    assert_eq!(replay.verify(), Ok(Verdict::Same { turns: 2 }));
}

#[test]
fn a_level_that_is_loaded_again_begins_again() {
    let courses = Courses::default();
    let mut driver = on(&courses, 19, &Setup::default());
    driver.keys("wait:2000");
    courses.replace(own(STRAIGHT));
    assert_eq!(ticks(driver.keys("wait:100").shows("Straight")), 0);
}

#[test]
fn reduced_motion_stills_the_tunnel() {
    let changes = |reduced_motion| {
        let mut setup = Setup::default();
        setup.settings.reduced_motion = reduced_motion;
        let mut driver = rolling_in(&setup, "S_E");
        let mut corner = |keys| {
            let driver = driver.keys(keys);
            Painter::default()
                .image(&driver.0.stack.draw(driver.0.now()))
                .pixels[1280 * 100..1280 * 200]
                .to_vec()
        };
        corner("wait:2000") != corner("wait:500")
    };
    assert_eq!([false, true].map(changes), [true, false]);
}

#[test]
fn a_falling_ball_is_behind_the_platforms() {
    let is_ball = |it: &ui::PlacedItem| matches!(it.item, Item::Fill { color, .. } if color.r < 0.4 && color.b > 0.65 && color.a == 1.0);
    let is_behind = |keys| {
        let mut driver = rolling("S_.E");
        let now = driver.keys(keys).0.now();
        let canvas = driver.0.stack.draw(now);
        let first_tile = canvas.items().iter().position(
            |it| matches!(it.item, Item::Picture(tile) if tile.sprite.width == stage::SPRITE_SIZE),
        );
        canvas.items().iter().position(is_ball).unwrap() < first_tile.unwrap()
    };
    assert_eq!(
        ["wait:0 +Right wait:1700", "wait:0 +Right wait:2100"].map(is_behind),
        [false, true]
    );
}

#[test]
fn nothing_that_a_player_can_do_panics() {
    let screens = crate::support::monkey::rampage(12, "wasddddrgvlo?", |seed, context| {
        let records = Records::open(&context.setup.home);
        let mut screens =
            LevelList::new(&Courses::default(), seed as usize % 3, &records).playing(context);
        screens.insert(0, Box::new(title(&records)));
        screens
    });
    assert!(screens.iter().filter(|text| text.contains("Score")).count() > 100);
}

#[test]
fn play_follows_its_file_as_others_come_and_the_list_follows_play_to_a_final_score() {
    let named = |name: &str| {
        (
            name.to_owned(),
            own(&format!("S_E\n@5@{name}@")).remove(0).1,
        )
    };
    let courses = Courses::default();
    courses.replace(vec![named("Bee"), named("Cee")]);
    let mut driver = on(&courses, 0, &Setup::default());
    courses.replace(vec![named("Ay"), named("Bee"), named("Cee")]);
    driver
        .keys("wait:0 +Right wait:5000")
        .shows("2/3  Bee")
        .shows("4 s left × 25");
    driver
        .keys("-Right Enter wait:0 +Right wait:5000")
        .shows("Total 600");
    driver.keys("-Right Enter Enter wait:0").shows("3/3  Cee");
}

#[test]
fn a_double_click_on_pause_does_not_restart() {
    let mut driver = rolling(FIELD);
    let at = driver.keys("wait:2500").element("Pause").rect.middle();
    let click = format!("click:{},{}", at.x as i32, at.y as i32);
    driver.keys(&format!("wait:0 {click} wait:150 {click} wait:100"));
    assert_eq!(ticks(&driver), 110);
}

#[test]
fn a_double_tap_on_next_level_does_not_skip_its_opening() {
    let mut driver = on(&Courses::default(), 0, &Setup::default());
    driver
        .keys("wait:1500 +Right wait:2500 -Right wait:1")
        .shows("Next level");
    driver
        .keys("wait:0 Space wait:150 Space wait:900")
        .shows("2/32");
    assert_eq!(ticks(&driver), 0);
}

#[test]
fn the_total_is_of_each_levels_best_and_outlasts_a_worse_run_and_leaving() {
    let setup = Setup::default();
    let mut driver = rolling_in(&setup, STRAIGHT);
    driver
        .keys("wait:0 +Right wait:5000 -Right")
        .shows("Total 195");
    driver
        .keys("wait:0 r wait:3000 +Right wait:5000 -Right")
        .shows("Score 145")
        .shows("Total 195");
    rolling_in(&setup, STRAIGHT)
        .keys("wait:100")
        .shows("Total 195");
}

#[test]
fn the_medal_still_to_be_won_follows_a_finish_at_once() {
    let mut driver = on(&Courses::default(), 0, &Setup::default());
    driver.keys("wait:100").says("for bronze");
    driver
        .keys("wait:0 +Right wait:5000")
        .says("Gold medal")
        .says("Every coin");
    assert!(!driver.said().contains(" for "), "{}", driver.said());
}

#[test]
fn the_records_ghost_comes_only_after_a_finish() {
    let (setup, late) = (Setup::default(), "wait:2300 +Right wait:300");
    let ghosts = |driver: &mut Driver| driver.text().matches('○').count();
    let mut driver = on(&Courses::default(), 0, &setup);
    assert_eq!(ghosts(driver.keys(late)), 0);
    driver.keys("wait:3000 -Right");
    assert_eq!(
        ghosts(on(&Courses::default(), 0, &setup).keys("wait:2750")),
        2
    );
}

#[test]
fn a_checkpoint_gives_a_split_and_takes_the_ball_back_after_a_fall() {
    let (setup, text) = (Setup::default(), "S__C____E\n...___...");
    let mut driver = rolling_in(&setup, text);
    driver.keys("wait:100").says("After a fall you come back");
    driver
        .keys("wait:0 +Right wait:5000 -Right")
        .says("Splits")
        .says("0.61");
    let mut driver = rolling_in(&setup, text);
    driver
        .keys("wait:1995 +Right wait:650 -Right wait:0 +Up wait:0")
        .says("+0.49");
    driver
        .keys("wait:600 -Up wait:1500")
        .lacks("Get ready")
        .lacks("Fall off");
    assert!(driver.heard().contains(&"plummet".to_owned()));
    driver
        .keys("wait:0 +Right wait:3000")
        .shows("Level finished!");
}

#[test]
fn a_browsers_back_leaves_the_level_whether_it_is_paused_or_not() {
    for keys in ["wait:2000", "wait:2000 Esc wait:1000"] {
        let mut driver = rolling("S___E");
        let (now, depth) = (driver.keys(keys).0.now(), driver.0.stack.depth());
        driver.0.stack.go_back(now);
        assert_eq!(driver.0.stack.depth(), depth - 1, "{keys}");
    }
}
