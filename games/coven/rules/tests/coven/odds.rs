//! What the player is told, held against what happens.

use std::collections::BTreeMap;

use coven_rules::{Action, Battle, BotStyle, Event, Kind, Mode, Phase, Spell, World, choose};

use crate::{BLUE, Game, PURPLE, with_health};

#[test]
fn distance_cover_and_weakness_each_lower_the_chance() {
    let percent = |map: &str, is_weakened| {
        let mut battle = Battle::sketch(map);
        battle.units[0].is_weakened = is_weakened;
        battle
            .aim(&battle.units[0], Spell::Bolt, battle.units[1].cell)
            .unwrap()
            .shots[0]
            .percent
    };
    let maps = ["Bw", "B...w", "B..=w", "B.=.w", "B...w="];
    assert_eq!(maps.map(|map| percent(map, false)), [100, 82, 52, 82, 82]);
    assert_eq!(percent("Bw", true), 85);
}

#[test]
fn over_ten_thousand_shots_each_the_hits_damage_and_kills_match_the_odds_shown() {
    const SHOTS: u64 = 10_000;
    for (map, spell) in [
        ("Bb", Spell::Bolt),
        ("B..b", Spell::Bolt),
        ("B...=b", Spell::Bolt),
        ("B......=b", Spell::Pierce),
    ] {
        let battle = with_health(
            Battle::sketch(map),
            Kind::Blue,
            if spell == Spell::Bolt { 3 } else { 5 },
        );
        let target = battle.units[1].cell;
        let shot = battle.aim(&battle.units[0], spell, target).unwrap().shots[0];
        let (mut rolls, mut kills) = (BTreeMap::new(), 0);
        for seed in 0..SHOTS {
            for event in Game::seeded(seed, battle.clone()).act(Action::Cast(BLUE, spell, target)) {
                match event {
                    Event::Hurt { damage, .. } => *rolls.entry(damage).or_insert(0) += 1,
                    Event::Destroyed { .. } => kills += 1,
                    _ => {}
                }
            }
        }
        let hits: i32 = rolls.values().sum();
        // Three standard deviations are at most 1.5 points.
        assert!((hits - 100 * shot.percent).abs() < 150, "{map}: {hits}");
        assert!(
            (kills - 100 * shot.kill_percent).abs() < 200,
            "{map}: {kills}"
        );
        assert_eq!(shot.percent == 100, hits == SHOTS as i32);
        assert!(rolls.into_keys().eq(shot.damage.0..=shot.damage.1));
    }
}

/// Every state in which the wizards are to act, in some campaigns.
fn each_state(seeds: u64, mut check: impl FnMut(&Game)) {
    for seed in 0..seeds {
        let (world, seen) = World::new(seed, Mode::Campaign);
        let mut game = Game { world, seen };
        while !game.seen.is_over() {
            if game.seen.phase == Phase::Fighting {
                check(&game);
            }
            game.act(choose(
                &game.seen,
                [BotStyle::Tactical, BotStyle::Bump][seed as usize % 2],
            ));
        }
    }
}

#[test]
fn every_preview_of_a_push_matches_its_result() {
    let (mut pushes, mut collisions) = (0, 0);
    each_state(6, |game| {
        let battle = &game.seen.battle;
        let Some(wizard) = battle.unit(PURPLE) else {
            return;
        };
        for (spell, unit) in battle
            .units
            .iter()
            .flat_map(|it| [(Spell::Push, it), (Spell::Pull, it)])
        {
            let action = Action::Cast(PURPLE, spell, unit.cell);
            let Ok((supposed, is_certain)) = battle.simulate(action) else {
                continue;
            };
            let aim = battle.aim(wizard, spell, unit.cell).unwrap();
            let (push, mut game) = (aim.push.unwrap(), game.clone());
            let events = game.act(action);

            let (who, to) = (unit.id, push.to);
            assert_eq!(events.contains(&Event::Pushed { who, to }), to != unit.cell);
            let collision = events.iter().find_map(|event| match event {
                Event::Collided { with, .. } => Some(*with),
                _ => None,
            });
            assert_eq!(collision, push.collides);
            let is_doomed = aim.shots.iter().any(|shot| shot.kill_percent == 100);
            assert!(is_certain && (!is_doomed || events.contains(&Event::Destroyed { who })));
            assert!(game.seen.phase != Phase::Fighting || game.seen.battle == supposed);
            (pushes, collisions) = (pushes + 1, collisions + usize::from(collision.is_some()));
        }
    });
    assert!(pushes > 1000 && collisions > 300, "{pushes}, {collisions}");
}

#[test]
fn the_attacks_and_the_damage_shown_as_coming_are_what_comes() {
    let mut wounds = 0;
    each_state(6, |game| {
        let forecast = game.seen.battle.forecast();
        let (mut attacks, mut hurts) = (Vec::new(), Vec::new());
        for event in game.clone().act(Action::EndTurn) {
            match event {
                Event::Attacked { who, cells, .. } => attacks.push((who, cells)),
                Event::Hurt {
                    who, damage, cause, ..
                } => hurts.push((who, damage, cause)),
                _ => {}
            }
        }
        wounds += hurts.len();
        assert_eq!((attacks, hurts), (forecast.attacks, forecast.wounds));
    });
    assert!(wounds > 500);
}
