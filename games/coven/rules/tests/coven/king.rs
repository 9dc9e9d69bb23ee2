//! The Pale King.

use coven_rules::{Action, Battle, Kind, Refusal, Spell};

use crate::{BLUE, Game, PURPLE, at, facing_west, with_health};

fn shielded(mut battle: Battle) -> Game {
    battle
        .units
        .iter_mut()
        .filter(|it| it.kind == Kind::King)
        .for_each(|it| it.shield = 2);
    Game::new(battle)
}

fn king(game: &Game) -> (i16, u8) {
    (game.the(Kind::King).health, game.the(Kind::King).shield)
}

#[test]
fn only_collisions_and_his_own_ghosts_break_his_shield() {
    let mut game = shielded(Battle::sketch("BK^.#"));
    game.refuses(Action::Cast(BLUE, Spell::Bolt, at(1, 0)), Refusal::Shielded);
    game.cast(BLUE, Spell::Pierce, 1, 0).act(Action::EndTurn);
    assert_eq!(king(&game), (18, 2));

    let mut game = shielded(facing_west("PK=. ...."));
    assert_eq!(king(game.cast(PURPLE, Spell::Push, 1, 0)), (18, 1));
    let mut game = shielded(facing_west("P#K.r"));
    game.act(Action::EndTurn);
    assert_eq!(king(&game), (18, 1));
}

#[test]
fn no_blow_skips_a_phase_and_each_brings_back_his_shield_and_changes_the_floor() {
    let mut game = Game::new(with_health(Battle::sketch("PK#.."), Kind::King, 13));
    assert_eq!(king(game.cast(PURPLE, Spell::Push, 1, 0)), (12, 2));
    game.shows("PK#_.");
    let mut game = Game::new(with_health(Battle::sketch("PK#_."), Kind::King, 7));
    assert_eq!(king(game.cast(PURPLE, Spell::Push, 1, 0)), (6, 2));
    game.shows("PK#^.");
}

#[test]
fn each_phase_has_its_own_attack() {
    let names = [13, 12, 6].map(|health| {
        let mut game = Game::seeded(
            0,
            with_health(Battle::sketch("..... .B..K ....."), Kind::King, health),
        );
        game.act(Action::EndTurn);
        game.the(Kind::King).intent.unwrap().attack.name()
    });
    assert_eq!(names, ["doom", "wail", "scythe"]);
}
