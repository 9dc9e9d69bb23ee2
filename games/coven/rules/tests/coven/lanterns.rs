//! Lanterns, and the light that lasts a campaign.

use coven_rules::{Action, Battle, Defeat, Phase, Spell};

use crate::{Game, PURPLE, facing_west};

#[test]
fn a_lantern_that_is_struck_by_anyone_dims_the_light() {
    let mut game = Game::new(facing_west("L.r# PbL. ...L"));
    assert_eq!(game.cast(PURPLE, Spell::Push, 1, 1).seen.battle.light, 4);
    assert_eq!(game.seen.battle.forecast().after.light, 3);
}

#[test]
fn a_battle_is_lost_with_the_last_of_the_light_or_its_last_lantern_and_a_retry_restores_both() {
    for (light, map, why) in [
        (1, "L.r BL.", Defeat::Darkness),
        (5, "L.r B..", Defeat::LastLantern),
    ] {
        let mut game = Game::new(Battle {
            light,
            ..facing_west(map)
        });
        game.act(Action::EndTurn);
        assert_eq!(
            (&game.seen.phase, game.seen.battle.defeat),
            (&Phase::Beaten, Some(why))
        );
        game.act(Action::Retry);
        game.shows(map);
        assert_eq!(
            (game.seen.battle.light, game.seen.battle.defeat),
            (light, None)
        );
    }
}

#[test]
fn a_spell_that_would_lose_the_battle_is_refused() {
    Game::of("PbL").refuses(
        Action::Cast(PURPLE, Spell::Push, crate::at(1, 0)),
        coven_rules::Refusal::WouldLose,
    );
}
