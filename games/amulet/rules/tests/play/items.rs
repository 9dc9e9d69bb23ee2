//! The pack and gear.

use crate::game::*;

#[test]
fn walking_over_items_picks_them_up() {
    let mut game = Game::new(arena("@$/").item('$', "gold", 12).item('/', "dart", 3));
    game.repeat(EAST, 2);
    game.shows("..@");
    assert_eq!((game.seen.hero().gold, game.count("dart")), (12, 3));
}

#[test]
fn a_full_pack_leaves_new_kinds_behind() {
    let mut game = Game::new(arena("@)").item(')', "hammer", 1).pack(&full_pack()));
    assert_eq!(story(&game.act(EAST)), "Moved LeftBehind");
    assert_eq!(game.refusal(Action::Get), Refusal::PackFull);

    let slot = Slot::from_letter('i').unwrap();
    game.act(Action::Drop(slot));
    game.act(Action::Get);
    assert_eq!(game.slot("hammer"), slot);
}

#[test]
fn a_dropped_item_stays_until_it_is_stepped_on_again() {
    let mut game = Game::new(arena("@.").pack(&[("dart", 2), ("bow", 1)]));
    game.act(Action::Drop(game.slot("dart")));
    game.act(WAIT);
    game.act(EAST);
    game.shows("/@");
    assert_eq!(game.slot("bow").letter(), 'b');
    game.act(WEST);
    assert_eq!(game.count("dart"), 2);
}

#[test]
fn wielding_gives_the_numbers_foretold_and_puts_the_old_weapon_in_the_pack() {
    let mut game = Game::new(arena("@").gear(&["sword"]).pack(&[("hammer", 1)]));
    let class = DATA.class("pilgrim").unwrap();
    let foretold = game.seen.hero().stats_if_equipped(&DATA, class, "hammer");
    game.use_item("hammer");
    assert_eq!(Some(&game.seen.hero().stats), foretold.as_ref());
    assert_eq!(game.seen.hero().gear.weapon, Some("hammer".into()));
    assert_eq!((game.count("sword"), game.count("hammer")), (1, 0));
}

#[test]
fn wielding_is_refused_if_the_old_weapon_would_have_nowhere_to_go() {
    let mut game = Game::new(arena("@").gear(&["sword"]).pack(&full_pack()));
    assert_eq!(
        game.refusal(Action::Use(game.slot("dagger"))),
        Refusal::PackFull
    );
}

#[test]
fn spiked_armour_hurts_whoever_strikes_it() {
    let mut game = Game::new(arena("@T").gear(&["spiked_armour"]));
    assert_eq!(hurt_by(&game.until(WAIT, "Hurt"), Harm::Force), ["troll"]);
}

#[test]
fn gear_can_be_taken_off_if_there_is_room_for_it() {
    let off = Action::TakeOff(GearSlot::Armour);
    let mut game = Game::new(arena("@").gear(&["plate_armour"]));
    game.act(off);
    assert_eq!(
        (game.count("plate_armour"), game.seen.hero().stats.defence),
        (1, 0)
    );
    assert_eq!(game.refusal(off), Refusal::EmptySlot);
    let laden = arena("@").gear(&["plate_armour"]).pack(&full_pack());
    assert_eq!(Game::new(laden).refusal(off), Refusal::PackFull);
}
