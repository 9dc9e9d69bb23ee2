//! Water puts out fire, and carries lightning.

use crate::game::*;

fn shocked(game: &mut Game, x: i32, y: i32) -> usize {
    hurt_by(&game.act(Action::Cast(at(x, y))), Harm::Shock).len()
}

#[test]
fn water_douses_whoever_wades_in() {
    let mut game = Game::of("@▲~");
    game.act(EAST);
    assert_eq!(story(&game.act(EAST)), "Moved StatusEnded");
}

#[test]
fn fire_does_not_cross_water() {
    let mut game = Game::of("@.▲,~,");
    game.repeat(WAIT, 10);
    game.shows("@..`~,");
}

#[test]
fn a_flood_puts_a_fire_out() {
    let mut game = Game::holding("@....▲▲", "potion_flood");
    game.throw("potion_flood", at(6, 0));
    assert_eq!(game.seen.air(), []);
    assert_eq!(game.seen.terrain(at(5, 0)), Some(Terrain::Water));
}

#[test]
fn lightning_spreads_through_joined_water_and_no_further() {
    let mut game = Game::of(
        "
        @.~...
        ..~...
        u%~~.~",
    );
    let preview = game.preview(Aim::Cast, at(2, 0));
    assert!(preview.area.contains(&at(3, 2)) && !preview.area.contains(&at(5, 2)));
    assert_eq!(shocked(&mut game, 2, 0), 0);
}

#[test]
fn lightning_strikes_whoever_wades_in_that_water() {
    let mut game = Game::of(
        "
        .~~
        .~.
        @u~",
    );
    game.shove(Dir::East);
    game.act(NORTH);
    game.act(NORTH);
    assert_eq!(shocked(&mut game, 1, 0), 1);
}

#[test]
fn lightning_comes_back_to_a_caster_in_the_water_unless_they_float() {
    let mut game = Game::holding("@~~~", "potion_levitation");
    game.act(EAST);
    assert!(game.preview(Aim::Cast, at(2, 0)).is_risky());
    assert_eq!(shocked(&mut game.clone(), 2, 0), 1);

    game.use_item("potion_levitation");
    assert_eq!(shocked(&mut game, 2, 0), 0);
}
