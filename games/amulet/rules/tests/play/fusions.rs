//! Two boons fuse into a third, which does what its card says.

use crate::game::*;

fn fused(fusion: &str, map: &str) -> Game {
    Game::new(arena(map).boons(&[fusion]))
}

#[test]
fn each_fusion_comes_with_the_second_of_its_boons() {
    let fusions: Vec<&Boon> = DATA
        .boons()
        .iter()
        .filter(|it| !it.fuses.is_empty())
        .collect();
    assert!(fusions.len() >= 12);
    for fusion in fusions {
        let others = DATA.boons().iter().map(|it| it.id.as_str());
        let held: Vec<&str> = others
            .filter(|it| **it != *fusion.id && **it != *fusion.fuses[1])
            .collect();
        let mut game = Game::new(arena("@Ψ").boons(&held));
        game.act(EAST);
        let gained = Event::Gained {
            gift: fusion.id.clone(),
        };
        assert!(
            game.act(Action::Choose(0)).contains(&gained),
            "{}",
            fusion.id
        );
    }
}

#[test]
fn those_that_follow_a_push_strike_its_victim_or_its_neighbours() {
    for (fusion, map, harm, victims) in [
        ("thunderhead", "@u~u", Harm::Shock, 1),
        ("landslide", "@u#\n..u", Harm::Force, 2),
        ("wildfire", "@u..u", Harm::Fire, 2),
    ] {
        let events = fused(fusion, map).shove(Dir::East);
        assert_eq!(hurt_by(&events, harm), vec!["dummy"; victims], "{fusion}");
    }
}

#[test]
fn phoenix_rises_once_in_a_blaze() {
    let mut game = Game::new(arena("@T").boons(&["phoenix"]).health(1));
    assert_eq!(hurt_by(&game.until(WAIT, "Revived"), Harm::Fire), ["troll"]);
    assert_eq!((game.health(), game.seen.hero().revival()), (30, None));
}

#[test]
fn pestilence_triples_poison() {
    let mut game = Game::new(arena("@u").boons(&["venom", "pestilence"]));
    game.act(EAST);
    assert_eq!(hurts(&game.act(WAIT)), [("dummy", 3)]);
}

#[test]
fn widow_binds_and_dynamo_shocks_whoever_is_struck() {
    let mut game = fused("widow", "@u");
    game.act(EAST);
    assert!(game.the("dummy").is(Status::Stuck));
    assert_eq!(
        hurt_by(&fused("dynamo", "@u").act(EAST), Harm::Shock),
        ["dummy"]
    );
}

#[test]
fn those_that_save_time_give_the_monsters_no_turn() {
    let moves = |fusion, map, action| story(&fused(fusion, map).act(action)).contains("Moved");
    let (zap, quiet) = (Action::Cast(at(0, 0)), "leech");
    for (fusion, map) in [("bloodlust", "v@.....z"), ("flow", ".@.....z")] {
        assert!(
            !moves(fusion, map, zap) && moves(quiet, map, zap),
            "{fusion}"
        );
    }
}

#[test]
fn a_fight_begins_with_phantom_hasted_and_mountain_braced() {
    for (fusion, status) in [("phantom", Status::Hasted), ("mountain", Status::Braced)] {
        let mut game = fused(fusion, "@+...z");
        assert!(!game.is(status));
        game.act(EAST);
        assert!(game.is(status), "{fusion}");
    }
}

#[test]
fn duellist_strikes_on_a_dodge_and_zephyr_blows_away_whoever_misses() {
    let mut game = fused("duellist", "u.@O");
    game.act(WAIT);
    assert_eq!(struck_by(&game.act(WEST), "pilgrim"), ["dummy"]);
    let mut game = fused("zephyr", "@T...");
    game.until(WAIT, "Moved");
    game.shows("@..T.");
}

#[test]
fn athanor_heals_with_any_potion() {
    let mut game = Game::new(
        arena("@")
            .boons(&["athanor"])
            .health(1)
            .pack(&[("potion_haste", 1)]),
    );
    game.use_item("potion_haste");
    assert_eq!(game.health(), 13);
}
