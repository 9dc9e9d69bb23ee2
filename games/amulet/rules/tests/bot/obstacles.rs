//! Neither bot is kept from the next floor by what is in the way.

use crate::table::*;

const MOST_TURNS: u32 = 150;

#[track_caller]
fn both_get_down(sketch: Sketch) {
    for style in [BotStyle::Tactical, BotStyle::Bump] {
        let floor = Table::sketched(style, sketch.clone()).seen.floor();
        let mut table = Table::sketched(style, sketch.clone().health(300));
        table.play_until(MOST_TURNS, |seen| seen.floor() > floor);
    }
}

#[test]
fn they_jump_when_a_pit_cuts_the_way() {
    both_get_down(sketch("@..:..>"));
}

#[test]
fn they_wait_for_fire_to_burn_out() {
    both_get_down(sketch("@..F..>").fume('F', Fume::Fire));
}

#[test]
fn they_tear_through_webs() {
    both_get_down(sketch("@.%%.>"));
}

#[test]
fn they_roll_a_barrel_out_of_the_way() {
    both_get_down(sketch("@.0.......>"));
}

#[test]
fn they_spring_a_trap_that_they_cannot_go_round() {
    both_get_down(sketch("@...^.>"));
}

#[test]
fn they_search_for_a_secret_door() {
    both_get_down(sketch("@....S..>").terrain('S', Terrain::SecretDoor));
}

#[test]
fn they_leave_what_they_cannot_reach() {
    both_get_down(sketch(
        "
        @.....>
        :::::::
        .a.F.n.",
    ));
}

#[test]
fn they_push_on_through_marks_that_never_stop() {
    both_get_down(sketch(
        "
        ..~~~~~~..
        @.~~~~~~.>
        ..~~~~~~..
        ::::::::::
        ###m#m#m##",
    ));
}

#[test]
fn they_get_past_an_eel() {
    both_get_down(sketch(
        "
        @.~~~..
        ..~e~.>
        ..~~~..",
    ));
}

#[test]
fn they_wake_a_boss_to_open_the_stairs() {
    let lair = sketch(
        "
        @.......
        ........
        ......WX
        ........",
    );
    let lair = lair.monster('W', "warlord", Mood::Asleep);
    both_get_down(lair.terrain('X', Terrain::SealedStairs).floor(3));
}
