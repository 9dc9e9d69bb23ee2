//! The lessons, and what a run opens for the next.

use coven_rules::{Battle, Kind, Mode, World};
use coven_ui::title;
use stage::Setup;

use super::driver_in;
use crate::support::driver::Driver;

fn at_the_title(setup: &Setup) -> Driver {
    Driver::new(setup.clone(), |_| vec![Box::new(title())])
}

#[test]
fn three_lessons_open_the_first_campaign_and_no_other() {
    let setup = Setup::default();
    let mut driver = at_the_title(&setup);
    driver
        .keys("n")
        .shows("Lesson 1 of 3")
        .keys("e e")
        .shows("Not yet")
        .keys("r");
    driver
        .keys("Left Enter e")
        .shows("Well done")
        .keys("r")
        .shows("Lesson 2 of 3");
    driver.keys("2 Enter e").keys("r").shows("Lesson 3 of 3");
    driver.keys("2 Enter e").keys("r").shows("Battle 1 of 7");
    at_the_title(&setup)
        .keys("n")
        .shows("The Sextons")
        .keys("a")
        .shows("Battle 1 of 7");
}

#[test]
fn they_are_skipped_from_the_board_or_the_menu() {
    for keys in ["n press:\"Skip the lessons\"", "n Esc k"] {
        let setup = Setup::default();
        at_the_title(&setup).keys(keys).shows("Battle 1 of 7");
        at_the_title(&setup)
            .keys("n b")
            .says("Win 4 battles")
            .keys("l")
            .shows("Lesson 1 of 3");
    }
}

#[test]
fn wins_open_the_covens_and_the_next_step() {
    let setup = Setup::default();
    for (number, is_second_open, is_all_open) in
        [(3, false, false), (4, true, false), (7, true, true)]
    {
        let mut battle = Battle {
            number,
            ..Battle::sketch("Pr#")
        };
        battle
            .units
            .iter_mut()
            .filter(|it| it.kind == Kind::Red)
            .for_each(|it| it.health = 1);
        driver_in(&setup, World::in_battle(1, Mode::Campaign, battle)).keys("2 Enter wait:4000");
        let mut driver = at_the_title(&setup);
        let said = driver.keys("n").said();
        assert_eq!(
            said.contains("The Sextons") && !said.contains("Win 4 battles"),
            is_second_open,
            "{said}"
        );
        assert_eq!(
            said.contains("Step 2 of 5") && !said.contains("Win a campaign"),
            is_all_open,
            "{said}"
        );
    }
    at_the_title(&setup)
        .keys("n c")
        .shows("Chain")
        .shows("Light 4");
}
