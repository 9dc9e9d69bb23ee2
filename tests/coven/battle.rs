//! The battle's screen.

use coven_rules::{Attack, Battle, Cell, Dir, Kind, Mode, World};
use stage::Setup;

use super::{driver_in, fighting, mouse, sketch};
use crate::support::driver::Driver;

#[track_caller]
fn tells(driver: &mut Driver, x: i32, y: i32, phrases: &[&str]) {
    driver.keys(&mouse("move", Cell::new(x, y)));
    for phrase in phrases {
        driver.says(phrase);
    }
}

fn spitting(map: &str) -> Battle {
    sketch(map).with_attack(Kind::Red, Attack::Spit(Dir::West))
}

#[test]
fn pointing_at_a_cell_tells_what_could_be_hit_from_it_and_what_would_strike_it() {
    let mut driver = fighting(spitting("B.... ....r"));
    tells(
        &mut driver,
        1,
        1,
        &[
            "Move  2 steps",
            "Takes 3 from the red ghost",
            "Bolt 88% on the red ghost",
        ],
    );
    tells(
        &mut driver,
        1,
        0,
        &["Nothing will strike there", "Bolt 82% on the red ghost"],
    );
}

#[test]
fn pointing_at_a_target_tells_the_odds_and_where_a_push_ends() {
    let mut driver = fighting(sketch("P.=g ..... w.... ..... b...."));
    tells(
        &mut driver,
        3,
        0,
        &["58% to hit (cover), 1-2 damage, 0% to kill"],
    );
    tells(
        driver.keys("2"),
        0,
        2,
        &[
            "The white ghost collides and loses 2",
            "The blue ghost loses 2",
        ],
    );
    tells(&mut driver, 3, 0, &["The green ghost moves."]);
    let mut battle = sketch("Bg");
    battle.units[1].health = 2;
    tells(
        &mut fighting(battle),
        1,
        0,
        &["Its explosion would catch the blue wizard"],
    );
}

#[test]
fn the_damage_coming_is_shown_and_follows_a_move_which_can_be_undone() {
    let mut driver = fighting(spitting("B...r"));
    let before = driver.text();
    driver
        .shows("9/9 -3")
        .lacks("Undo")
        .keys("Down Enter")
        .lacks("-3")
        .shows("z Undo");
    driver.keys("z Tab").shows("9/9 -3").shows("●●");
    assert_eq!(driver.text().lines().nth(8), before.lines().nth(8));
    driver
        .keys("Down Enter f Enter z")
        .says("A bolt cannot be undone");
    fighting(spitting("B...r"))
        .keys("z")
        .says("There is nothing to undo.");
}

#[test]
fn a_push_or_pull_on_a_wizard_tells_only_what_it_would_do() {
    let mut driver = fighting(sketch("PB..... ......w"));
    tells(
        driver.keys("F8 2"),
        1,
        0,
        &["The blue wizard moves.", "Nothing is in danger"],
    );
    assert!(!driver.said().contains("1 damage"));
    tells(driver.keys("3"), 1, 0, &["There is no room for that"]);
}

#[test]
fn a_step_that_bares_the_last_lantern_says_so_and_ending_that_turn_asks_first() {
    let mut driver = fighting(spitting("LB..r"));
    driver.keys("Down").says("Ending the turn now loses");
    driver
        .keys("Enter Down Enter e")
        .says("That would lose the battle");
}

#[test]
fn a_spell_that_would_put_out_a_lantern_is_not_called_safe() {
    tells(
        fighting(sketch("PbL.L")).keys("2"),
        1,
        0,
        &["In danger: 1 lantern", "The lantern goes out"],
    );
}

#[test]
fn what_the_ghosts_would_cost_is_told_and_so_is_why_a_battle_was_lost() {
    fighting(spitting("L...r BL..."))
        .keys("")
        .says("In danger: 1 lantern")
        .shows("Light 5 -1");
    fighting(spitting("L...r B...."))
        .keys("")
        .says("Ending the turn now loses")
        .keys("e e")
        .shows("The last lantern is lost");
}

#[test]
fn an_attack_after_the_one_that_would_lose_the_battle_is_still_shown() {
    let battle = spitting("L...r B...r").with_attack(Kind::Red, Attack::Spit(Dir::West));
    assert_eq!(battle.forecast().attacks.len(), 2);
    tells(&mut fighting(battle), 4, 1, &["Attack 2"]);
}

#[test]
fn a_right_click_or_an_unbound_key_does_not_swallow_the_next_input() {
    let cell = Cell::new(1, 1);
    for stray in [mouse("rightclick", cell), "x".to_owned()] {
        let keys = format!(
            "wait:3000 {stray} wait:250 {} wait:1000",
            mouse("click", cell)
        );
        let mut driver = fighting(sketch("B#w ..."));
        driver.keys(&keys);
        assert!(!driver.element("Undo").is_disabled, "{stray}");
    }
}

#[test]
fn a_tap_only_shows_after_the_wizard_has_changed() {
    let mut driver = fighting(sketch("BR.w"));
    let tap = mouse("tap", Cell::new(3, 0));
    driver.keys(&tap).says("Tap again to cast");
    driver.on("tap", "Red wizard").keys(&tap);
    driver.says("Tap again to cast").says("White ghost 4/4");
}

#[test]
fn a_wizard_is_chosen_by_tab_or_by_a_click_on_them_or_their_card() {
    let mut driver = fighting(sketch("BRP#w"));
    driver
        .shows("Pierce")
        .keys("Tab")
        .shows("Burst")
        .keys("Shift+Tab")
        .shows("Pierce");
    driver.keys(&mouse("click", Cell::new(2, 0))).shows("Pull");
    driver.on("click", "Red wizard").shows("Burst");
}

#[test]
fn ending_the_turn_warns_only_of_unspent_points() {
    let mut driver = fighting(sketch("B....... ........ .......b"));
    driver
        .keys("e")
        .shows("The blue wizard has 2 points left")
        .keys("Enter")
        .shows("Turn 1");
    driver
        .keys("e e")
        .shows("Turn 2")
        .keys("s Enter s Enter e")
        .shows("Turn 3");
}

/// Eight ghosts, each about to attack.
fn crowd() -> Battle {
    let mut battle = sketch("B..r ...r R..r ...r P..r ...r ...r ...r");
    battle
        .units
        .iter_mut()
        .for_each(|unit| (unit.health, unit.max_health) = (40, 40));
    (0..8).fold(battle, |battle, _| {
        battle.with_attack(Kind::Red, Attack::Spit(Dir::West))
    })
}

#[test]
fn the_turn_of_eight_ghosts_is_at_rest_within_two_and_a_half_seconds() {
    let mut driver = fighting(crowd());
    driver
        .keys("e e wait:1200")
        .shows("Turn 1")
        .keys("wait:1300")
        .shows("Turn 2");
    assert!(driver.is_at_rest());
}

#[test]
fn any_key_or_click_skips_the_ghosts_turn_spends_nothing_and_leaves_a_recap() {
    let whole = fighting(crowd()).keys("e e").text();
    assert!(
        whole.contains("Red ghost's spit: blue wizard -3"),
        "{whole}"
    );
    for skip in ["Enter", "e", "2", "Esc", "x", "click:1270,700"] {
        let mut driver = fighting(crowd());
        driver
            .keys("e e wait:100")
            .lacks("wizard -3")
            .keys(&format!("wait:100 {skip} wait:0"));
        assert_eq!(driver.shows("Turn 2").keys("").text(), whole, "{skip}");
    }
    let mut driver = fighting(crowd());
    driver.keys(&format!(
        "e e wait:100 {} wait:0",
        mouse("click", Cell::new(0, 1))
    ));
    assert_eq!(driver.shows("Turn 2").text().matches("●●").count(), 3);
}

#[test]
fn a_second_spell_is_not_lost_while_the_first_is_in_the_air() {
    let mut driver = fighting(sketch("B...K"));
    driver.keys("f Enter wait:20 Enter").shows("○○");
}

#[test]
fn a_miss_says_so_and_a_kill_is_heard() {
    let mut frail = sketch("B...=l .#w");
    frail.units[1].health = 1;
    let shot = |seed| {
        let mut driver = driver_in(
            &Setup::default(),
            World::in_battle(seed, Mode::Campaign, frail.clone()),
        );
        driver.keys(&format!("1 {} wait:450", mouse("click", Cell::new(5, 0))));
        (
            driver.text().contains("Miss"),
            driver.heard().contains(&"wisp".to_owned()),
        )
    };
    let outcomes: std::collections::BTreeSet<_> = (0..16).map(shot).collect();
    assert_eq!(outcomes, [(false, true), (true, false)].into());
}

#[test]
fn a_lost_battle_is_retried_once_and_then_the_statistics_are_shown() {
    let mut battle = spitting("B...r");
    battle.units[0].health = 1;
    let mut driver = fighting(battle);
    driver
        .keys("e e")
        .shows("The coven has fallen")
        .keys("Esc Enter r")
        .shows("1/9");
    driver
        .keys("e e")
        .shows("THE NIGHT WINS")
        .shows("Wounds")
        .keys("Enter")
        .shows("Skirmish");
    driver.keys("H").shows("Campaign: Lost in battle 1");
}

#[test]
fn nothing_that_a_player_can_do_panics() {
    let screens = crate::support::monkey::rampage(24, "wasdffff12234eeeezabcr", |seed, context| {
        let mode = [Mode::Campaign, Mode::Skirmish][seed as usize % 2];
        vec![
            Box::new(coven_ui::title()),
            Box::new(coven_ui::Play::new(seed, mode, context)),
        ]
    });
    assert!(screens.iter().filter(|text| text.contains("Recap")).count() > 50);
}

#[test]
fn a_push_tells_of_every_wizard_that_it_would_hurt() {
    let mut battle = sketch("P.w.g ....B");
    battle
        .units
        .iter_mut()
        .skip(2)
        .for_each(|unit| unit.health = 2);
    tells(
        fighting(battle).keys("F7 2"),
        2,
        0,
        &["The green ghost is destroyed", "The blue wizard falls"],
    );
}

#[test]
fn a_click_does_nothing_that_was_not_on_show() {
    let click = |x, y| mouse("click", Cell::new(x, y));
    let points = |driver: &mut Driver| driver.keys("").text().matches('●').count();
    // On a card with a spell in hand; on a ghost that the last click is destroying; just too late to skip.
    assert_eq!(
        points(fighting(sketch("B.R#w")).keys("Tab 2 click:1050,80")),
        4
    );
    let mut battle = sketch("B.w#w");
    battle.units[1].health = 1;
    assert_eq!(
        points(fighting(battle).keys(&format!("{0} wait:20 {0}", click(2, 0)))),
        1
    );
    let mut driver = fighting(sketch("B#w .#."));
    driver.keys("e e wait:20");
    while !driver.text().contains("Turn 2") {
        driver.keys("wait:20");
    }
    assert_eq!(points(driver.keys(&format!("wait:100 {}", click(0, 1)))), 2);
}
