//! Blows, poison and death.

use amulet_rules::*;

use crate::game::*;

#[test]
fn a_death_directly_follows_its_blow() {
    let sketch = Sketch::new("@R")
        .monster('R', "jackal", Mood::Asleep)
        .gear(&["hammer"]);
    let mut game = Game::new(sketch);
    assert_eq!(story(&game.act(EAST)), "Struck Hurt Died");
    assert_eq!(game.seen.hero().kills, 1);
    game.shows("@.");
}

#[test]
fn blows_fall_as_the_odds_say() {
    let (mut hits, mut percent) = (0, 0);
    for mut game in Game::many(Sketch::new("@z"), 1000) {
        let odds = MeleeOdds::against(&game.seen, &DATA, &game.seen.monsters()[0]).unwrap();
        percent = odds.dealt.hit_percent;
        for (kind, damage) in hurts(&game.act(EAST)) {
            let odds = if kind == "skeleton" {
                odds.dealt
            } else {
                odds.taken
            };
            assert!(odds.damage.contains(damage));
            hits += i32::from(kind == "skeleton");
        }
    }
    assert!(
        (hits - percent * 10).abs() < 40,
        "{hits} hits at {percent}%"
    );
}

#[test]
fn armour_never_takes_a_blow_below_one() {
    let game = Game::new(Sketch::new("@j").gear(&["plate_armour"]));
    let odds = MeleeOdds::against(&game.seen, &DATA, &game.seen.monsters()[0]).unwrap();
    assert_eq!(odds.taken.damage, Span::new(1, 1));
}

#[test]
fn the_rogue_strikes_a_sleeper_surely_and_twice_as_hard() {
    let game = Game::new(
        Sketch::new("@G")
            .class("rogue")
            .monster('G', "goblin", Mood::Asleep),
    );
    let odds = MeleeOdds::against(&game.seen, &DATA, &game.seen.monsters()[0]).unwrap();
    assert_eq!(game.health(), 30);
    assert_eq!(odds.dealt.hit_percent, 100);
    assert_eq!(odds.dealt.damage.max, 2 * game.seen.hero().stats.damage.max);
}

#[test]
fn death_is_final_and_names_the_killer() {
    let mut game = Game::new(Sketch::new("o@o").health(1));
    let mut events = Vec::new();
    while game.seen.outcome().is_none() {
        events = game.act(Action::Wait);
    }
    assert!(story(&events).ends_with("Struck Hurt Died"));
    let cause = Cause::Melee { by: "orc".into() };
    assert_eq!(game.seen.outcome(), Some(&Outcome::Died(cause)));
    assert_eq!(game.refusal(Action::Wait), Refusal::RunOver);
}

#[test]
fn poison_takes_one_health_a_turn_until_it_wears_off() {
    let mut game = Game::of("@^");
    game.act(EAST);
    for _ in 0..game.seen.player().turns_of(Status::Poisoned) {
        assert_eq!(hurts(&game.act(Action::Wait)), [("fighter", 1)]);
    }
    assert!(game.seen.player().statuses.is_empty());
}

#[test]
fn a_fight_wakes_sleepers_round_a_corner_but_not_through_rock() {
    let woken = |map: &str| {
        let sketch = Sketch::new(map)
            .monster('S', "rat", Mood::Asleep)
            .health(500);
        let heard = Game::many(sketch, 20).filter_map(|mut game| {
            let stirring = |event: &Event| {
                matches!(
                    event,
                    Event::Heard {
                        sound: Sound::Stirring,
                        ..
                    }
                )
            };
            game.act(WEST).into_iter().find(stirring)
        });
        heard.count()
    };
    assert!(woken("T@+S") > 5);
    assert_eq!(woken("T@#S"), 0);
}
