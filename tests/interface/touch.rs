//! The four games under one thumb.

use stage::{Board, Rect, Touch};
use ui::Role;
use wallop::Point;

use super::screens::{AMBUSH, COVEN, Display, MARBLE, ROGUE, SLIP, Start, open};
use crate::support::driver::Driver;

fn phone(start: Start, keys: &str) -> Driver {
    let mut driver = open(start, Display::phone(360, 740));
    driver.keys(keys);
    driver
}

fn at(verb: &str, place: Point) -> String {
    format!("{verb}:{},{} ", place.x as i32, place.y as i32)
}

fn board(driver: &Driver) -> Rect {
    driver
        .elements()
        .iter()
        .find(|it| it.role == Role::Board)
        .unwrap()
        .rect
}

/// Of Amulet's map, whose hero is in the middle.
fn from_hero(x: f32, y: f32) -> Point {
    Point::new(180.0, 370.0) + Point::new(x, y) * 32.0
}

#[test]
fn looking_at_a_monster_does_not_attack_it_and_the_screen_says_what_would() {
    let archer = from_hero(4.0, 0.0);
    for first in ["tap", "hold"] {
        let mut driver = phone(AMBUSH, "");
        driver
            .keys(&at(first, archer))
            .says("Archer")
            .says("Tap again to shoot")
            .says("Turn 0");
        driver.keys(&at("hold", archer)).says("Turn 0");
        driver.keys(&at("tap", archer)).says("Turn 1");
    }
}

#[test]
fn a_tap_on_a_boon_names_it_and_spends_no_turn() {
    let mut driver = phone(ROGUE, "o a");
    let before = (driver.said(), driver.0.stack.draw(driver.0.now()));
    driver.on("tap", "Weaver");
    assert_eq!(driver.said(), before.0);
    assert!(driver.0.stack.draw(driver.0.now()).items().len() > before.1.items().len() + 40);
}

#[test]
fn a_potion_is_drunk_only_by_a_second_tap_on_the_bar_or_in_the_pack() {
    const DRUNK: &str = "You are already at full health.";
    for keys in ["", "i"] {
        let mut driver = phone(ROGUE, keys);
        driver.on("hold", "Potion of healing").lacks(DRUNK);
        let mut driver = phone(ROGUE, keys);
        driver.on("tap", "Potion of healing").lacks(DRUNK);
        driver.on("tap", "Potion of healing").shows(DRUNK);
    }
    let mut driver = phone(ROGUE, "i");
    driver
        .on("tap", "Potion of healing")
        .on("hold", "Potion of healing")
        .lacks(DRUNK);
}

#[test]
fn a_boon_is_taken_by_a_second_tap() {
    let mut driver = phone(ROGUE, "o");
    driver.on("tap", "Weaver").says("The shrine offers");
    driver
        .on("tap", "Weaver")
        .lacks("The shrine offers")
        .says("Weaver");
}

#[test]
fn a_pinch_the_wheel_and_keys_zoom_by_whole_pixels() {
    let mut driver = phone(ROGUE, "");
    let zoom = |driver: &Driver| driver.0.stack.setup().settings.zoom;
    for touch in [
        Touch::Down(from_hero(0.0, 0.0)),
        Touch::Spread(100.0),
        Touch::Spread(140.0),
        Touch::Lifted,
    ] {
        driver.0.stack.touch(touch, driver.0.now());
    }
    assert_eq!(zoom(driver.shows("Turn 0")), 135);
    assert_eq!(zoom(driver.keys("wheel:1")), 100);
    assert_eq!(zoom(driver.keys("-")), 70);
}

#[test]
fn coven_is_turned_to_fill_a_phone_and_its_arrows_turn_with_it() {
    let mut driver = phone(COVEN, "");
    let view = board(&driver);
    let side = Board::filling(driver.0.stack.viewport(), view, 7.0, 9.0)
        .cell
        .x;
    assert!(side >= 44.0, "{side}");
    // This is on the blue wizard's left.
    let ahead = view.middle() + Point::new(-1.0, 3.0) * side;
    driver
        .keys(&at("tap", ahead))
        .says("Tap again to move")
        .keys(&at("tap", ahead));
    assert_eq!(driver.said(), phone(COVEN, "Left Enter").said());
}

#[test]
fn a_second_tap_on_marbles_pause_resumes() {
    let mut driver = phone(MARBLE, "Enter wait:2500");
    let pause = at("tap", driver.element("Pause").rect.middle());
    driver
        .keys(&format!("wait:0 {pause} wait:600"))
        .says("Paused")
        .says("1.00");
    driver
        .keys(&format!("wait:0 {pause} wait:100"))
        .says("1.10");
}

#[test]
fn marble_draws_its_stick_where_the_thumb_lands_and_steers_from_there() {
    let mut driver = phone(MARBLE, "Enter wait:1500");
    let thumb = Point::new(90.0, 600.0);
    let is_drawn = |driver: &Driver| {
        let canvas = driver.0.stack.draw(driver.0.now());
        let is_knob = |rect: Rect| rect.contains(thumb) && rect.height == 2.0 && rect.width < 50.0;
        canvas
            .items()
            .iter()
            .any(|it| matches!(it.item, ui::Item::Fill { rect, .. } if is_knob(rect)))
    };
    assert!(!is_drawn(&driver));
    driver.0.stack.touch(Touch::Down(thumb), driver.0.now());
    assert!(is_drawn(&driver));
    driver
        .0
        .stack
        .touch(Touch::Moved(thumb + Point::new(80.0, 0.0)), driver.0.now());
    driver.keys("wait:4000").says("Time 1.52");
}

#[test]
fn a_drag_in_the_editor_paints_from_where_it_begins() {
    let mut driver = phone(SLIP, "e");
    let middle = board(&driver).middle();
    let cell = |x: f32, y: f32| middle + Point::new(x, y + 0.5) * 47.0;
    let swipe = at("swipe", cell(0.0, 0.5)).replace(' ', &at("", cell(2.0, 0.5)));
    driver.keys(&at("tap", cell(-2.0, -1.5))).keys(&swipe);
    assert_eq!(
        driver.text().matches('$').count(),
        1 + 4,
        "{}",
        driver.text()
    );
}

#[test]
fn sideways_no_control_lies_over_a_monster_so_a_first_tap_on_one_never_acts() {
    let (archer, rat) = ("tap:550,195", "tap:454,292");
    let mut driver = open(AMBUSH, Display::phone(844, 390));
    driver
        .keys(&format!("{archer} {rat}"))
        .says("Rat")
        .says("Turn 0");
    driver.keys(&format!("press:Fire {rat}")).says("Turn 1");
}

#[test]
fn a_tap_outside_a_field_keeps_what_was_typed() {
    phone(SLIP, "e m h H i tap:180,600").says("Hint Hi");
}

#[test]
fn a_tap_in_settings_that_were_opened_by_a_key_keeps_the_keys() {
    let mut driver = open(Start::Command(""), Display::window(1280, 720));
    driver.keys("o End F10 tap:600,300").says("Keys");
}
