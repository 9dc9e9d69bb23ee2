//! Graves, fire and ice, and the rule of each place.

use coven_rules::{Action, Battle, Kind, Place, Spell, Thing};

use crate::{Game, PURPLE, RED, at, facing_west, with_health};

#[test]
fn a_grave_takes_one_ghost_quietly_and_closes_but_not_a_heavy_one() {
    let mut game = Game::of("Pgu. .B..");
    game.cast(PURPLE, Spell::Push, 1, 0).shows("P... .B..");
    assert_eq!(
        (game.lost(Kind::BlueWizard), game.seen.deeds[2].kills),
        (0, 1)
    );
    Game::of("Pk.u")
        .cast(PURPLE, Spell::Push, 1, 0)
        .shows("P.ku");
    Game::knowing(Spell::Dig, Battle::sketch("R.. Pb."))
        .cast(RED, Spell::Dig, 2, 1)
        .cast(PURPLE, Spell::Push, 1, 1)
        .shows("R.. P..");
}

#[test]
fn a_push_slides_on_over_ice() {
    Game::of("Pb.___..")
        .cast(PURPLE, Spell::Push, 1, 0)
        .shows("P..___b.");
    Game::of("Pk__u")
        .cast(PURPLE, Spell::Push, 1, 0)
        .shows("P._ku");
    assert_eq!(
        Game::of("Pb.__#")
            .cast(PURPLE, Spell::Push, 1, 0)
            .lost(Kind::Blue),
        2
    );
}

#[test]
fn fire_burns_before_any_attack() {
    let mut game = Game::new(with_health(facing_west("Pr.^"), Kind::Red, 2));
    let forecast = game.cast(PURPLE, Spell::Push, 1, 0).seen.battle.forecast();
    assert_eq!(
        (forecast.attacks.len(), forecast.after.picture()),
        (0, "P..^".to_owned())
    );
}

#[test]
fn fire_spreads_a_cell_of_straw_a_turn_and_lasts_two() {
    let mut battle = Battle {
        reserves: 1,
        ..Battle::sketch("B#^,,.,")
    };
    for picture in ["B#^^,.,", "B#.^^.,", "B#..^.,", "B#....,"] {
        battle = battle.after_attacks();
        assert_eq!(battle.picture(), picture);
    }
}

#[test]
fn each_place_has_its_own_rule() {
    let things = |place, map| {
        let mut game = Game::seeded(
            0,
            Battle {
                place,
                ..Battle::sketch(map)
            },
        );
        game.act(Action::EndTurn);
        game.seen.battle.things
    };
    assert_eq!(things(Place::Yard, "B...?"), [(at(4, 0), Thing::Grave)]);
    assert_eq!(things(Place::Hall, "B#w#,"), [(at(4, 0), Thing::Fire(2))]);
    assert_eq!(things(Place::Crypt, "B...?"), [(at(4, 0), Thing::Ice)]);
    // This grave would shut off the last cell.
    assert_eq!(things(Place::Yard, "B...?."), []);
}
