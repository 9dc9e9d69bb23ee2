//! Gold buys what a stall offers.

use crate::game::*;

fn shopping(ware: &str, short_by: u32) -> (Sketch, u32) {
    let price = Hero::default().price(&DATA, &Stack::new(ware, 1));
    (arena("@¤").ware('¤', ware).gold(price - short_by), price)
}

#[test]
fn a_ware_is_not_picked_up_until_it_is_paid_for() {
    let mut game = Game::new(shopping("axe", 0).0);
    assert_eq!(game.refusal(Action::Buy), Refusal::NotForSale);
    assert_eq!(story(&game.act(EAST)), "Moved");
    assert_eq!(story(&game.act(Action::Buy)), "Bought PickedUp");
    assert_eq!((game.count("axe"), game.seen.hero().gold), (1, 0));
    game.act(WEST);
    game.shows("@.");
}

#[test]
fn it_takes_the_whole_price_and_room_in_the_pack() {
    let (sketch, price) = shopping("axe", 1);
    let mut game = Game::new(sketch);
    game.act(EAST);
    assert_eq!(game.refusal(Action::Buy), Refusal::TooDear { price });
    assert_eq!(game.refusal(Action::Get), Refusal::TooDear { price });

    let mut game = Game::new(shopping("axe", 0).0.pack(&full_pack()));
    game.act(EAST);
    assert_eq!(game.refusal(Action::Buy), Refusal::PackFull);
}

#[test]
fn a_stall_names_its_potion_and_buying_it_names_the_like() {
    let sketch = arena("@!¤")
        .item('!', "potion_haste", 1)
        .ware('¤', "potion_haste");
    let mut game = Game::new(sketch.gold(10_000).unknown());
    game.repeat(EAST, 2);
    assert_eq!(game.seen.ware(at(2, 0)).unwrap().item, "potion_haste");
    assert_eq!(game.count("potion_haste"), 0);
    game.act(Action::Buy);
    assert_eq!(game.count("potion_haste"), 2);
}

#[test]
fn nothing_can_be_left_on_a_stall() {
    let mut game = Game::new(shopping("potion_haste", 0).0.pack(&[("sword", 1)]));
    game.throw("sword", at(1, 0));
    game.act(Action::Get);
    game.act(EAST);
    assert_eq!(
        game.refusal(Action::Drop(game.slot("sword"))),
        Refusal::NoPlace
    );
}

#[test]
fn spending_gold_does_not_lower_the_score() {
    let mut game = Game::new(shopping("axe", 0).0);
    let score = game.seen.score();
    game.act(EAST);
    game.act(Action::Buy);
    assert_eq!((game.seen.score(), game.seen.hero().gold), (score, 0));
}
