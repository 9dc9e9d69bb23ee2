//! What each ghost does.

use coven_rules::{Action, Attack, Battle, Dir, Kind, Refusal, Spell, Thing};

use crate::{BLUE, Game, PURPLE, at, facing_west, with_health};

fn after_a_turn(seed: u64, battle: Battle) -> Game {
    let mut game = Game::seeded(seed, battle);
    game.act(Action::EndTurn);
    game
}

fn attack(game: &Game, kind: Kind) -> Option<Attack> {
    game.the(kind).intent.map(|intent| intent.attack)
}

#[test]
fn every_kind_of_ghost_takes_aim_at_a_lantern() {
    let movers = Kind::ALL
        .into_iter()
        .filter(|it| it.is_ghost() && !it.is_fixed());
    for kind in movers {
        let battle = Battle::sketch(&format!("B###..... ####.L..{} ####.....", kind.letter()));
        let game = after_a_turn(0, battle);
        let forecast = game.seen.battle.forecast();
        assert!(
            attack(&game, kind).is_some() && forecast.after.light == 4,
            "{kind:?}"
        );
    }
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
fn a_red_ghost_lines_up_a_shot_and_leaves_slime_where_it_misses() {
    let mut game = after_a_turn(0, Battle::sketch("####r B...."));
    assert_eq!(attack(&game, Kind::Red), Some(Attack::Spit(Dir::West)));
    game = Game::new(facing_west("B### ...r"));
    game.act(Action::EndTurn);
    assert_eq!(game.seen.battle.thing(at(0, 1)), Some(Thing::Slime));
}

#[test]
fn a_grey_ghost_charges_into_a_unit_a_wall_or_a_grave() {
    let after = |map| facing_west(map).forecast().after;
    assert_eq!(
        (after("B...y").picture(), after("B...y").units[0].health),
        ("By...".to_owned(), 5)
    );
    assert_eq!(
        (after("B#..y").picture(), after("B#..y").units[1].health),
        ("B#y..".to_owned(), 4)
    );
    assert_eq!(after("B.u.y").picture(), "B....");
    assert_eq!(after("B.D.y").picture(), "B.Dy.");
}

#[test]
fn a_black_ghost_thrusts_through_three_and_an_amber_one_starts_a_fire_that_spares_it() {
    let wounds = facing_west("PB.Rk").forecast().wounds;
    assert_eq!(
        wounds.iter().map(|it| (it.0, it.1)).collect::<Vec<_>>(),
        [(1, 4), (0, 4)]
    );
    let after = Battle::sketch("B..a")
        .with_attack(Kind::Amber, Attack::Lob(at(-2, 0)))
        .forecast()
        .after;
    assert_eq!(after.picture(), "B^.a");
    assert_eq!(
        Game::of("Pa.^")
            .cast(PURPLE, Spell::Push, 1, 0)
            .seen
            .battle
            .forecast()
            .wounds,
        []
    );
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
