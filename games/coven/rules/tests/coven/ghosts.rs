//! What each ghost does.

use std::collections::BTreeSet;

use coven_rules::{Action, Attack, Battle, Dir, Kind, Refusal, Spell, Thing, steps};

use crate::{BLUE, Game, PURPLE, at, with_health};

fn after_a_turn(seed: u64, battle: Battle) -> Game {
    let mut game = Game::seeded(seed, battle);
    game.act(Action::EndTurn);
    game
}

fn attack(game: &Game, kind: Kind) -> Option<Attack> {
    game.the(kind).intent.map(|intent| intent.attack)
}

#[test]
fn a_white_ghost_drifts_nearer_by_no_fixed_way() {
    let battle = Battle::sketch("......... ......... B.......w ......... .........");
    let cells = (0..30).map(|seed| after_a_turn(seed, battle.clone()).the(Kind::White).cell);
    let cells: BTreeSet<_> = cells.collect();
    assert!(
        cells.len() >= 4 && cells.iter().all(|cell| cell.x < 8),
        "{cells:?}"
    );
}

#[test]
fn a_lilac_ghost_flees_out_of_sight_and_hexes_only_from_there() {
    let game = after_a_turn(0, Battle::sketch("B.l.... ###.### ......O"));
    let lilac = game.the(Kind::Lilac).cell;
    assert!(!game.seen.battle.ground.sees(at(0, 0), lilac));
    assert_eq!(
        attack(&game, Kind::Lilac),
        Some(Attack::Hex(at(0, 0) - lilac))
    );

    let game = after_a_turn(0, Battle::sketch("B.l.....O"));
    game.shows("B.....l.O");
    assert_eq!(attack(&game, Kind::Lilac), None);
}

#[test]
fn a_blue_ghost_holds_a_wizard_until_it_is_pushed_away() {
    let mut game = after_a_turn(0, Battle::sketch("PB....b"));
    game.shows("PBb....");
    game.refuses(Action::Move(BLUE, at(1, 0)), Refusal::Held);
    game.cast(PURPLE, Spell::Push, 2, 0)
        .act(Action::Move(BLUE, at(2, 0)));
}

#[test]
fn a_hurt_blue_ghost_backs_off_and_mends_unless_it_is_the_last() {
    let game = after_a_turn(0, with_health(Battle::sketch("Bb......#w"), Kind::Blue, 2));
    assert!(steps(at(0, 0), game.the(Kind::Blue).cell) > 4);
    assert_eq!(
        (attack(&game, Kind::Blue), game.the(Kind::Blue).health),
        (None, 4)
    );

    let game = after_a_turn(0, with_health(Battle::sketch("Bb......"), Kind::Blue, 2));
    assert_eq!(attack(&game, Kind::Blue), Some(Attack::Claw(Dir::West)));
}

#[test]
fn a_red_ghost_lines_up_a_shot_and_lays_slime_where_it_was_and_where_it_misses() {
    let mut game = after_a_turn(0, Battle::sketch("....r B.... ....."));
    game.shows("....~ B...r .....");
    game.act(Action::Move(BLUE, at(0, 2)));
    game.act(Action::EndTurn);
    assert_eq!(game.seen.battle.thing(at(0, 1)), Some(Thing::Slime));
}

#[test]
fn a_shot_stops_at_cover_or_the_first_unit_and_ghosts_cross_slime() {
    for (map, lost) in [("B..r", 3), ("B=.r", 0), ("BO.r", 0)] {
        let battle = Battle::sketch(map).with_attack(Kind::Red, Attack::Spit(Dir::West));
        assert_eq!(after_a_turn(0, battle).lost(Kind::BlueWizard), lost);
    }
    after_a_turn(0, Battle::sketch("B.~~b")).shows("Bb~~.");
}

#[test]
fn a_green_ghost_closes_in_and_then_bursts() {
    let mut game = after_a_turn(0, Battle::sketch("B....g#O"));
    game.shows("Bg....#O");
    game.act(Action::EndTurn);
    game.shows("B.....#O");
    assert_eq!(game.lost(Kind::BlueWizard), 3);
}

#[test]
fn the_king_dooms_wails_and_reaps_in_turn() {
    let mut battle = with_health(Battle::sketch("..... .B..K ....."), Kind::BlueWizard, 99);
    battle.turn = 3;
    let mut game = Game::seeded(0, battle);
    let names = [(); 4].map(|()| {
        game.act(Action::EndTurn);
        attack(&game, Kind::King).unwrap().name()
    });
    assert_eq!(names, ["doom", "wail", "scythe", "doom"]);
}

#[test]
fn ghosts_attack_in_order_so_one_can_destroy_the_next_first() {
    let battle = with_health(Battle::sketch("r.wB"), Kind::White, 3)
        .with_attack(Kind::Red, Attack::Spit(Dir::East))
        .with_attack(Kind::White, Attack::Touch(Dir::East));
    assert_eq!(battle.forecast().attacks.len(), 1);
    assert_eq!(after_a_turn(0, battle).lost(Kind::BlueWizard), 0);
}

#[test]
fn a_ghost_rises_from_an_omen_unless_someone_stands_on_it() {
    let battle = Battle::sketch("B?#O");
    after_a_turn(0, battle.clone()).shows("Bw#O");
    let mut game = Game::seeded(0, battle);
    game.act(Action::Move(BLUE, at(1, 0)));
    game.act(Action::EndTurn);
    game.shows(".B#O");
    assert_eq!(game.lost(Kind::BlueWizard), 2);
}
