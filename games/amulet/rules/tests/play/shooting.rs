//! Missiles, and their previews.

use crate::game::*;

fn archer(map: &str) -> Sketch {
    arena(map).gear(&["bow"]).pack(&[("arrow", 9)])
}

#[test]
fn an_arrow_stops_at_the_first_creature_hit_or_miss() {
    for mut game in Game::many(archer("@..u.u"), 30) {
        let first = game.preview(Aim::Fire, at(5, 0)).victims.remove(0);
        let events = game.act(Action::Fire(at(5, 0)));

        let Event::Shot {
            to,
            impact: Impact::Hit(who) | Impact::Missed(who),
            ..
        } = &events[0]
        else {
            panic!("{events:?}");
        };
        assert_eq!((*to, who), (at(3, 0), &first.who));
        let roll = first.damage;
        assert!(hurts(&events).iter().all(|(_, it)| roll.contains(*it)));
        assert_eq!(game.count("arrow"), 8);
    }
}

#[test]
fn a_missile_hits_less_often_with_distance() {
    let percent = |map| {
        let preview = Game::new(archer(map)).preview(Aim::Fire, at(6, 0));
        preview.victims[0].hit_percent
    };
    assert!(percent("@.u....") > percent("@.....u"));
}

#[test]
fn an_arrow_lies_where_it_fell_until_the_fight_is_over() {
    let mut game = Game::new(archer("u@.&..#"));
    game.act(Action::Fire(at(6, 0)));
    game.shows("u@.&./#");
    let mut game = Game::new(archer("v@.&.:#").gear(&["bow", "hammer"]));
    game.act(Action::Fire(at(6, 0)));
    assert!(story(&game.until(WEST, "Died")).ends_with("Recovered"));
    assert_eq!(game.count("arrow"), 9);
}

#[test]
fn a_bad_aim_spends_nothing_and_the_preview_says_why() {
    let mut game = Game::holding(".#@..........", "sword");
    let aim = Aim::Throw(game.slot("sword"));
    for (x, refusal) in [
        (2, Refusal::AtYourself),
        (1, Refusal::NoLine),
        (0, Refusal::OutOfSight),
        (11, Refusal::OutOfRange),
        (i32::MIN, Refusal::OutOfSight),
    ] {
        assert_eq!(game.preview(aim, at(x, 0)).problem, Some(refusal));
        assert_eq!(game.refusal(aim.at(at(x, 0))), refusal);
    }
}

#[test]
fn shooting_needs_a_bow_and_arrows() {
    let shot = Action::Fire(at(1, 0));
    assert_eq!(Game::of("@.").refusal(shot), Refusal::NoBow);
    assert_eq!(
        Game::new(archer("@.").pack(&[])).refusal(shot),
        Refusal::NoAmmo
    );
}

#[test]
fn a_thrown_dagger_comes_back_but_a_thrown_sword_must_be_fetched() {
    for (weapon, picture, count) in [("dagger", "@..", 1), ("sword", "@.)", 0)] {
        let mut game = Game::holding("@..", weapon);
        game.throw(weapon, at(2, 0));
        game.shows(picture);
        assert_eq!(game.count(weapon), count);
    }
}

#[test]
fn darts_poison_all_but_skeletons() {
    let poisoned = |map| {
        Game::many(arena(map).pack(&[("dart", 1)]), 10).any(|mut game| {
            game.throw("dart", at(3, 0));
            game.seen.monsters()[0].is(Status::Poisoned)
        })
    };
    assert!(poisoned("@..T") && !poisoned("@..z"));
}

#[test]
fn a_javelin_and_a_crossbow_knock_their_victim_back() {
    let mut game = Game::holding("@.U:", "javelin");
    game.throw("javelin", at(2, 0));
    assert_eq!(game.seen.monsters(), []);

    let mut game = Game::new(archer("@.U:").gear(&["crossbow"]));
    game.act(Action::Fire(at(2, 0)));
    assert_eq!(game.seen.monsters(), []);
}

#[test]
fn a_bomb_flies_over_heads() {
    let mut game = Game::holding("@u...u", "bomb");
    assert_eq!(
        hurt_by(&game.throw("bomb", at(5, 0)), Harm::Fire),
        ["dummy"]
    );
    assert_eq!(game.seen.monster_at(at(1, 0)).unwrap().health, PLENTY);
}

#[test]
fn a_rune_of_storm_strikes_a_whole_line_and_one_of_exchange_swaps() {
    let mut game = Game::new(arena("@u.u").pack(&[("rune_storm", 1), ("rune_swap", 1)]));
    assert_eq!(
        game.refusal(Action::Use(game.slot("rune_storm"))),
        Refusal::NeedsTarget
    );
    assert_eq!(
        hurt_by(&game.aim("rune_storm", at(1, 0)), Harm::Shock).len(),
        2
    );
    game.aim("rune_swap", at(3, 0));
    game.shows("uu.@");
}

#[test]
fn a_javelin_needs_room() {
    let mut game = Game::holding("@u..", "javelin");
    for x in [1, 3] {
        assert_eq!(
            game.refusal(Action::Throw(game.slot("javelin"), at(x, 0))),
            Refusal::TooClose
        );
    }
}
