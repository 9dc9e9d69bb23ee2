//! Gas swells, drifts, thins out and explodes.

use crate::game::*;

fn cloud(game: &Game) -> Vec<Cell> {
    game.seen.air().iter().map(|(cell, _)| *cell).collect()
}

#[test]
fn fresh_gas_swells_and_is_gone_in_the_end() {
    let mut game = Game::holding("@.........", "potion_poison");
    let splash = game
        .preview(Aim::Throw(game.slot("potion_poison")), at(6, 0))
        .area;
    game.throw("potion_poison", at(6, 0));
    assert!(cloud(&game).len() > splash.len());
    game.repeat(WAIT, 12);
    game.shows("@.........");
}

#[test]
fn thin_gas_drifts_but_not_through_a_door() {
    let mut has_drifted = false;
    for mut game in Game::many(arena("@....░+."), 10) {
        game.repeat(WAIT, 3);
        assert!(matches!(cloud(&game)[..], [cell] if cell.x <= 5));
        has_drifted |= cloud(&game) != [at(5, 0)];
    }
    assert!(has_drifted);
}

#[test]
fn poison_gas_poisons_and_spores_daze() {
    let after = |map| {
        let mut game = Game::of(map);
        game.act(EAST);
        game
    };
    assert!(after("@░").is(Status::Poisoned));
    assert!(after("@▒").is(Status::Dazed));
}

#[test]
fn gas_works_on_monsters_unless_they_are_proof_against_it() {
    let mut game = Game::holding("@.....uv", "potion_poison");
    game.throw("potion_poison", at(6, 0));
    assert!(game.the("dummy").is(Status::Poisoned));
    assert!(!game.the("bone_pile").is(Status::Poisoned));
}

#[test]
fn a_flame_sets_off_the_whole_cloud() {
    let mut game = Game::holding("@......u.", "potion_poison");
    game.throw("potion_poison", at(7, 0));
    let mut lit = Game::new(arena("@......u.▲").pack(&[("potion_poison", 1)]));
    let events = lit.throw("potion_poison", at(7, 0));
    assert_eq!(hurt_by(&events, Harm::Explosion), ["dummy"]);
    assert!(cloud(&game).len() > 2 && cloud(&lit) == [at(9, 0)]);
}

#[test]
fn a_brazier_lights_gas_that_touches_it() {
    let mut game = Game::of("@..░░░*");
    assert!(story(&game.act(WAIT)).starts_with("Blast"));
    assert!(!cloud(&game).contains(&at(5, 0)));
}

#[test]
fn a_hunter_goes_round_gas_if_the_way_is_short() {
    let mut game = Game::of(
        "
        @..░z
        #...#",
    );
    game.act(WAIT);
    assert_eq!(game.the("skeleton").cell, at(3, 0));

    let mut game = Game::of(
        "
        @..░T
        #...#",
    );
    game.act(WAIT);
    assert_eq!(game.the("troll").cell, at(3, 1));
}

#[test]
fn it_is_foreseen_that_a_flame_explodes_the_whole_cloud() {
    let mut game = Game::new(arena("@......").pack(&[("potion_poison", 1), ("rune_fire", 1)]));
    game.throw("potion_poison", at(2, 0));
    let aim = Aim::Use(game.slot("rune_fire"));
    let preview = game.preview(aim, at(5, 0));
    assert!(!preview.area.contains(&at(0, 0)));
    assert!(preview.explosions.contains(&at(0, 0)) && preview.is_risky());
    assert_eq!(
        hurt_by(&game.aim("rune_fire", at(5, 0)), Harm::Explosion).len(),
        1
    );
}
