//! Input that was meant for one screen or turn, on the next.

use coven_rules::{Attack, Battle, Cell, Dir, Kind};

use super::{fighting, mouse, sketch};
use crate::support::driver::Driver;

fn under_fire(health: i16) -> Battle {
    let mut battle = sketch("B...r").with_attack(Kind::Red, Attack::Spit(Dir::West));
    battle.units[0].health = health;
    battle
}

fn points(driver: &mut Driver) -> usize {
    driver.keys("").text().matches('●').count()
}

/// A click on the row of the dialog that has these words.
fn click_on(driver: &Driver, words: &str) -> String {
    let row = driver.text().lines().position(|it| it.contains(words));
    format!("click:640,{}", row.unwrap() * 20 + 10)
}

#[test]
fn no_pace_of_clicking_through_a_lost_turn_gives_up() {
    let click = click_on(fighting(under_fire(1)).keys("e e"), "Give up");
    for pause in [150, 450] {
        fighting(under_fire(1))
            .keys(&format!(
                "e e {}",
                format!("wait:{pause} {click} ").repeat(8)
            ))
            .shows("The coven has fallen");
    }
    let mut driver = fighting(under_fire(1));
    driver.keys("e e wait:0");
    for _ in 0..8 {
        driver
            .keys(&format!("wait:0 {click} wait:900"))
            .lacks("THE NIGHT WINS");
    }
}

#[test]
fn giving_up_asks_first() {
    fighting(under_fire(1))
        .keys("e e g")
        .shows("Give up the campaign?")
        .keys("Enter")
        .shows("Retry this battle")
        .keys("g y")
        .shows("THE NIGHT WINS");
}

#[test]
fn the_key_that_asks_to_end_the_turn_answers_only_when_it_is_pressed_anew() {
    for keys in ["+e wait:2000 -e", "e wait:150 e wait:150 e"] {
        fighting(under_fire(9))
            .keys(keys)
            .shows("End the turn?")
            .keys("e")
            .shows("Turn 2");
    }
    fighting(under_fire(9)).keys("e wait:250 e").shows("Turn 2");
}

#[test]
fn a_double_click_casts_one_bolt() {
    let click = mouse("click", Cell::new(4, 0));
    let after =
        |pause| points(fighting(sketch("B...K")).keys(&format!("{click} wait:{pause} {click}")));
    assert_eq!([after(20), after(300), after(450)], [1, 1, 0]);
}

#[test]
fn what_skips_the_ghosts_turn_spends_nothing_however_often_it_comes() {
    let click = mouse("click", Cell::new(0, 1));
    let mut driver = fighting(under_fire(9));
    driver.keys(&format!("e e {}", format!("wait:150 {click}").repeat(5)));
    assert_eq!(points(driver.shows("Turn 2")), 2);
    let mut driver = fighting(under_fire(9));
    driver.keys("e e wait:150 Space wait:60 Down wait:60 Enter");
    assert_eq!(points(&mut driver), 1);
}

#[test]
fn at_the_question_the_cards_show_what_ending_the_turn_would_cost() {
    for pointing in ["Down".to_owned(), mouse("move", Cell::new(0, 1))] {
        fighting(under_fire(9))
            .keys(&pointing)
            .lacks("9/9 -3")
            .keys("e")
            .shows("End the turn?")
            .shows("9/9 -3")
            .keys("e")
            .shows("6/9");
    }
}
