//! The actions that the player is asked about first.

use crate::game::*;

fn peril(game: &Game, action: Action) -> Option<(Peril, Cell)> {
    Peril::of_action(&game.seen, &DATA, action)
}

#[test]
fn a_step_into_a_chasm_fire_or_gas_asks_first() {
    for (map, expected) in [
        ("@:", Some(Peril::Chasm)),
        ("@▲", Some(Peril::Fire)),
        ("@░", Some(Peril::Gas(Fume::Poison))),
        ("@%", None),
        ("@~", None),
        ("@#", None),
    ] {
        assert_eq!(
            peril(&Game::of(map), EAST),
            expected.map(|it| (it, at(1, 0))),
            "{map}"
        );
    }
}

#[test]
fn a_trap_asks_even_before_its_kind_is_known() {
    assert_eq!(peril(&Game::of("@^"), EAST), Some((Peril::Trap, at(1, 0))));
}

#[test]
fn what_cannot_harm_the_player_does_not_ask() {
    for (map, boon) in [
        ("@:", "featherfoot"),
        ("@▲", "ember_skin"),
        ("@░", "iron_lungs"),
    ] {
        assert_eq!(peril(&Game::new(arena(map).boons(&[boon])), EAST), None);
    }
}

#[test]
fn more_of_the_gas_that_the_player_is_in_does_not_ask() {
    let mut game = Game::holding("@.", "potion_poison");
    game.use_item("potion_poison");
    game.shows("@░");
    assert_eq!(peril(&game, EAST), None);
}

#[test]
fn a_blow_or_a_struggle_goes_nowhere_but_a_lunge_does() {
    let wielding = |weapon| Game::new(arena("@▲u").gear(&[weapon]));
    assert_eq!(peril(&wielding("spear"), EAST), None);
    assert_eq!(
        peril(&wielding("rapier"), EAST),
        Some((Peril::Fire, at(1, 0)))
    );

    let mut game = Game::of("@%:");
    game.act(EAST);
    assert_eq!(peril(&game, EAST), None);
}

#[test]
fn a_charge_a_vault_and_an_exchange_ask_about_where_they_end() {
    let chasm = Some((Peril::Chasm, at(2, 0)));
    let fighter = Game::new(arena("@.:u").class("fighter"));
    assert_eq!(peril(&fighter, Action::Cast(at(3, 0))), chasm);

    let rogue = Game::new(arena("@::.").class("rogue"));
    assert_eq!(peril(&rogue, Action::Cast(at(2, 0))), chasm);
    assert_eq!(peril(&rogue, Action::Cast(at(3, 0))), None);

    let mut game = Game::holding("@.:w", "rune_swap");
    game.act(WAIT);
    assert_eq!(
        peril(&game, Action::UseAt(game.slot("rune_swap"), at(2, 0))),
        chasm
    );
}
