//! Blows, poison, mending and death.

use crate::game::*;

#[test]
fn a_death_directly_follows_its_blow() {
    let mut game = Game::of("@v");
    assert!(story(&game.until(EAST, "Died")).starts_with("Struck Hurt Died"));
    assert_eq!(game.seen.hero().kills, 1);
    game.shows("@.");
}

#[test]
fn blows_fall_as_the_odds_say() {
    let (mut hits, mut percent) = (0, 0);
    for mut game in Game::many(arena("@w").class("fighter"), 1000) {
        let odds = game.odds("wraith");
        percent = odds.dealt.hit_percent;
        for (kind, damage) in hurts(&game.act(EAST)) {
            let odds = if kind == "wraith" {
                odds.dealt
            } else {
                odds.taken.unwrap()
            };
            assert!(odds.damage.contains(damage));
            hits += i32::from(kind == "wraith");
        }
    }
    assert!(
        (hits - percent * 10).abs() < 40,
        "{hits} hits at {percent}%"
    );
}

#[test]
fn hits_to_kill_run_from_the_best_rolls_to_the_worst() {
    let odds = Odds {
        hit_percent: 50,
        damage: Span::new(2, 5),
    };
    assert_eq!(odds.hits_to_kill(11), Some(Span::new(3, 6)));
}

#[test]
fn armour_never_takes_a_blow_below_one() {
    let game = Game::new(arena("@r").gear(&["plate_armour"]));
    assert_eq!(game.odds("rat").taken.unwrap().damage.min, 1);
}

#[test]
fn death_is_final_and_names_the_killer() {
    let mut game = Game::new(arena("z@z").health(1));
    assert!(story(&game.until(WAIT, "Died")).ends_with("Struck Hurt Died"));
    let cause = Cause {
        harm: Harm::Blow,
        by: Some("skeleton".into()),
    };
    assert_eq!(game.seen.outcome(), Some(&Outcome::Died(cause)));
    assert_eq!(game.refusal(WAIT), Refusal::RunOver);
}

#[test]
fn poison_takes_one_health_a_turn_until_it_wears_off() {
    let mut game = Game::of("@^");
    game.act(EAST);
    for _ in 0..game.seen.player().turns_of(Status::Poisoned) {
        assert_eq!(hurts(&game.act(WAIT)), [("pilgrim", 1)]);
    }
    assert!(game.seen.player().statuses.is_empty());
}

#[test]
fn a_rest_mends_from_a_reserve_so_resting_for_ever_gains_nothing() {
    let mut game = Game::new(arena("@....U").pack(&[("rune_fire", 9), ("ration", 1)]));
    let reserve = game.seen.hero().reserve;
    while game.health() > PLENTY - 2 * reserve {
        game.aim("rune_fire", at(0, 0));
    }
    assert_eq!(game.refusal(Action::Rest), Refusal::InDanger);
    game.until(WAIT, "StatusEnded");
    let health = game.health();
    game.repeat(WAIT, 20);
    assert_eq!(game.health(), health);
    game.repeat(Action::Rest, 3);
    assert_eq!(
        (game.health(), game.seen.hero().reserve),
        (health + reserve, 0)
    );
    game.use_item("ration");
    assert_eq!(story(&game.act(Action::Rest)), "Rested Healed");
}

#[test]
fn the_reserve_is_kept_while_there_is_nothing_to_mend() {
    let mut game = Game::of("@");
    let reserve = game.seen.hero().reserve;
    game.act(Action::Rest);
    assert_eq!(game.seen.hero().reserve, reserve);
}

#[test]
fn a_hunter_forbids_a_rest_and_one_out_of_sight_disturbs_it() {
    assert_eq!(Game::of("@....z").refusal(Action::Rest), Refusal::InDanger);
    let mut game = Game::new(arena("@+...z").health(1));
    assert_eq!(game.act(Action::Rest)[0], Event::Rested { disturbed: true });
    assert_eq!(game.health(), 1);
}

#[test]
fn hits_to_kill_allow_for_what_a_monster_heals_between_them() {
    let game = Game::new(arena("@T").monster('T', "troll", Mood::Hunting));
    let mut odds = game.odds("troll");
    assert_eq!(odds.regained, 3);
    odds.dealt.damage = Span::new(5, 8);
    odds.dealt_later = odds.dealt;
    assert_eq!(odds.hits_to_kill(23), (Some(4), Some(10)));
    odds.regained = 5;
    assert_eq!(odds.hits_to_kill(23), (Some(6), None));
}
