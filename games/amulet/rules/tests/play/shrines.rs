//! One of three boons on each floor.

use crate::game::*;

fn offer(sketch: Sketch) -> Vec<Id> {
    let mut game = Game::new(sketch);
    game.act(EAST);
    game.seen.hero().offer.clone()
}

#[test]
fn a_shrine_offers_three_boons_and_gives_one() {
    let mut game = Game::of("@Ψ");
    assert_eq!(game.refusal(Action::Choose(0)), Refusal::NoBoon);
    assert_eq!(story(&game.act(EAST)), "Moved Offered");
    let offer = game.seen.hero().offer.clone();
    assert_eq!(game.refusal(Action::Choose(3)), Refusal::NoBoon);

    game.act(Action::Choose(2));
    let traits = &DATA.boon(&offer[2]).unwrap().traits;
    assert_eq!(&game.seen.hero().stats.traits, traits);
    assert_eq!(
        (
            game.refusal(Action::Choose(0)),
            game.seen.has_an_offer(at(1, 0))
        ),
        (Refusal::NoBoon, false)
    );
}

#[test]
fn stepping_off_and_on_again_does_not_change_the_offer() {
    let mut game = Game::of("@Ψ");
    let first = game.act(EAST);
    game.act(WEST);
    assert_eq!(game.refusal(Action::Choose(0)), Refusal::NoBoon);
    assert_eq!(game.act(EAST), first);
}

#[test]
fn each_floor_has_its_own_offer_of_boons_not_yet_taken() {
    let first = offer(arena("@Ψ"));
    assert_ne!(offer(arena("@Ψ").floor(2)), first);
    assert!(!offer(arena("@Ψ").boons(&[&first[0]])).contains(&first[0]));
}

#[test]
fn a_shrine_with_nothing_left_to_give_is_spent() {
    let all: Vec<_> = DATA.boons().iter().map(|boon| boon.id.as_str()).collect();
    let mut game = Game::new(arena("@Ψ").boons(&all));
    game.act(EAST);
    assert!(!game.seen.has_an_offer(at(1, 0)));
}

/// A game in which the player steps east twice, and takes this boon from the shrine there.
fn choosing(boon: &str, sketch: Sketch) -> Game {
    let chooser = Game::many(sketch, 200).find_map(|mut game| {
        game.repeat(EAST, 2);
        let choice = game.seen.hero().offer.iter().position(|it| *it == boon)?;
        game.act(Action::Choose(choice as u8));
        Some(game)
    });
    chooser.unwrap()
}

#[test]
fn a_boon_that_keeps_fire_off_puts_out_a_burning_player() {
    assert!(!choosing("ember_skin", arena("@▲Ψ")).is(Status::Burning));
}

#[test]
fn the_alchemist_learns_every_potion() {
    let game = choosing(
        "alchemist",
        arena("@!Ψ").item('!', "potion_glue", 1).unknown(),
    );
    assert_eq!(game.count("potion_glue"), 1);
}
