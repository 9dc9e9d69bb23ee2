//! Each weapon is a pattern, in a monster's hands as in the player's.

use serde_json::json;

use crate::game::*;

fn wielding(weapon: &str, map: &str) -> Game {
    Game::new(arena(map).gear(&[weapon]))
}

fn doubled(roll: Span, times: i32) -> Span {
    Span::new(roll.min * times, roll.max * times)
}

#[test]
fn a_sword_strikes_one_neighbour() {
    let mut game = wielding("sword", "U@UU");
    assert_eq!(struck_by(&game.act(EAST), "pilgrim"), ["dummy"]);
    let mut game = wielding("sword", "@.U");
    game.act(EAST);
    game.shows(".@u");
}

#[test]
fn a_spear_pierces_two_in_a_line() {
    let mut game = wielding("spear", "@UUU");
    let swing = Swing::of_player(&game.seen, &DATA, Dir::East).unwrap();
    assert_eq!(swing.cells, [at(1, 0), at(2, 0)]);
    assert_eq!(hurts(&game.act(EAST)).len(), 2);
}

#[test]
fn a_spear_reaches_over_a_gap_but_not_past_a_statue() {
    let mut game = wielding("spear", "@:U");
    assert_eq!(hurts(&game.act(EAST)).len(), 1);
    game.shows("@:u");
    let refusal = wielding("spear", "@&U").refusal(EAST);
    assert_eq!(refusal, Refusal::Blocked(Terrain::Statue));
}

#[test]
fn a_goblins_spear_does_not_care_who_is_between() {
    assert_eq!(
        struck_by(&Game::of("@ug").act(WAIT), "goblin"),
        ["dummy", "pilgrim"]
    );
    assert_eq!(struck_by(&Game::of("@.g").act(WAIT), "goblin"), ["pilgrim"]);
}

#[test]
fn an_axe_cleaves_every_neighbour() {
    let mut game = wielding(
        "axe",
        "
        U...
        U@UU
        ..U.",
    );
    assert_eq!(struck_by(&game.act(EAST), "pilgrim").len(), 4);
}

#[test]
fn an_orc_cleaves_its_friends_too() {
    assert_eq!(
        struck_by(&Game::of("@Ru").act(WAIT), "orc"),
        ["pilgrim", "dummy"]
    );
}

#[test]
fn a_hammer_pushes_and_gives_the_monsters_two_turns() {
    let mut game = wielding("hammer", "z......@U....");
    game.act(EAST);
    game.shows("..z....@..u..");
}

#[test]
fn a_monsters_hammer_pushes_and_costs_it_a_turn() {
    let data = data_with(|data| entry(data, "monster", "skeleton")["pattern"] = json!("smash"));
    let mut game = Game::begin(arena("z@....").build(&data).unwrap());
    game.until(WAIT, "Hurt");
    game.shows("z..@..");
    assert_eq!(game.plan("skeleton"), Plan::Pause);
    game.act(WAIT);
    game.shows("z..@..");
}

#[test]
fn a_rapier_lunges_surely_and_twice_as_hard() {
    let mut game = wielding("rapier", "@.u");
    let (odds, roll) = (game.odds("dummy").dealt, game.seen.hero().stats.damage);
    assert_eq!((odds.hit_percent, odds.damage), (100, doubled(roll, 2)));
    assert!(odds.damage.contains(hurts(&game.act(EAST))[0].1));
    game.shows(".@u");
    assert_eq!(game.odds("dummy").dealt.damage, roll);
}

#[test]
fn a_knight_lunges() {
    let mut game = Game::of("@.K");
    let odds = game.odds("knight").taken.unwrap();
    assert_eq!(odds.damage, doubled(monster("knight").damage.unwrap(), 2));
    assert!(odds.damage.contains(hurts(&game.act(WAIT))[0].1));
    game.shows("@K.");
}

#[test]
fn a_dagger_punishes_the_unaware_and_the_dazed() {
    let mut game = wielding("dagger", "@U#");
    let roll = game.seen.hero().stats.damage;
    assert_eq!(game.odds("dummy").dealt.damage, doubled(roll, 3));
    game.act(EAST);
    assert_eq!(game.odds("dummy").dealt.damage, roll);
    game.shove(Dir::East);
    assert_eq!(game.odds("dummy").dealt.damage, doubled(roll, 3));
}

#[test]
fn a_monsters_dagger_punishes_a_dazed_player() {
    let data = data_with(|data| entry(data, "monster", "skeleton")["pattern"] = json!("stab"));
    let mut game = Game::begin(arena("@▒.......z").build(&data).unwrap());
    game.act(EAST);
    let roll = monster("skeleton").damage.unwrap();
    assert_eq!(
        game.odds("skeleton").taken.unwrap().damage,
        doubled(roll, 3)
    );
}
