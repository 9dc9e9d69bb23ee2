//! What the player is told, held against what happens.

use std::collections::{BTreeMap, BTreeSet};

use coven_rules::{
    Action, BATTLES, Battle, BotStyle, Coven, Event, Kind, Mode, Phase, Spell, Start, Upgrade,
    World, choose,
};

use crate::{BLUE, Game, with_health};

#[test]
fn distance_cover_and_weakness_each_lower_the_chance() {
    let percent = |map: &str, is_weakened| {
        let mut battle = Battle::sketch(map);
        battle.units[0].is_weakened = is_weakened;
        battle.odds(&battle.units[0], &battle.units[1]).percent
    };
    let maps = ["Bw", "B...w", "B..=w", "B.=.w", "B...w="];
    assert_eq!(maps.map(|map| percent(map, false)), [100, 82, 52, 82, 82]);
    assert_eq!(percent("Bw", true), 85);
}

#[test]
fn over_ten_thousand_shots_each_the_hits_damage_and_kills_match_the_odds_shown() {
    const SHOTS: u64 = 10_000;
    for map in ["Bb", "B..b", "B...=b"] {
        let (battle, spell) = (with_health(Battle::sketch(map), Kind::Blue, 2), Spell::Bolt);
        let (target, shot) = (
            battle.units[1].cell,
            battle.odds(&battle.units[0], &battle.units[1]),
        );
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

/// Every state in which the wizards are to act, in a battle of each number by each coven. Between
/// them they know every spell.
fn each_state(mut check: impl FnMut(&Game)) {
    for (number, coven) in (1..=BATTLES).zip(Coven::ALL.into_iter().cycle()) {
        let mut battle = World::at_battle(
            number.into(),
            Start {
                coven,
                ..Mode::Campaign.into()
            },
            number,
        )
        .1
        .battle;
        battle.upgrades = [Spell::Freeze, Spell::Wall, Spell::Kindle, Spell::Veil]
            .map(Upgrade::Learn)
            .into();
        let mut game = Game::seeded(0, battle);
        while game.seen.phase == Phase::Fighting {
            check(&game);
            game.act(choose(&game.seen, BotStyle::Tactical));
        }
    }
}

#[test]
fn every_spell_but_the_bolt_does_just_what_its_preview_showed_and_can_be_undone() {
    let (mut spells, mut count) = (BTreeSet::new(), 0);
    each_state(|game| {
        let battle = &game.seen.battle;
        for action in battle.wizards().flat_map(|wizard| battle.casts(wizard)) {
            let Action::Cast(_, spell, _) = action else {
                panic!("{action:?}")
            };
            let simulation = match battle.simulate(action) {
                Err(coven_rules::Refusal::WouldLose) => continue,
                other => other.unwrap(),
            };
            if spell == Spell::Bolt || simulation.after.outcome().is_some() {
                continue;
            }
            let mut played = game.clone();
            assert!(simulation.is_certain && played.act(action).ends_with(&simulation.events));
            assert_eq!(played.seen.battle, simulation.after);
            let cells: BTreeSet<_> = simulation.after.units.iter().map(|it| it.cell).collect();
            assert_eq!(
                cells.len(),
                simulation.after.units.len(),
                "{action:?} in {}",
                battle.picture()
            );
            played.act(Action::Undo);
            assert_eq!(played.seen, game.seen);
            spells.insert(spell);
            count += 1;
        }
    });
    assert!(
        spells.len() == Spell::ALL.len() - 1 && count > 3000,
        "{spells:?}, {count}"
    );
}

#[test]
fn the_attacks_and_the_damage_shown_as_coming_are_what_comes() {
    let (mut wounds, mut cut_off) = (0, 0);
    each_state(|game| {
        let forecast = game.seen.battle.forecast();
        let (mut attacks, mut hurts) = (Vec::new(), Vec::new());
        let mut played = game.clone();
        for event in played.act(Action::EndTurn) {
            match event {
                Event::Attacked { who, cells, .. } => attacks.push((who, cells)),
                Event::Hurt {
                    who, damage, cause, ..
                } => hurts.push((who, damage, cause)),
                _ => {}
            }
        }
        wounds += hurts.len();
        // A defeat stops the ghosts, and what the rest meant to do is shown too.
        let end = &played.seen.battle;
        if end.outcome() == Some(false) {
            for ghost in end.ghosts() {
                let has_struck = attacks.iter().any(|(who, _)| *who == ghost.id);
                if let Some(intent) = ghost.intent.filter(|_| !has_struck) {
                    attacks.push((ghost.id, intent.attack.cells(end, ghost.cell)));
                    cut_off += 1;
                }
            }
        }
        let shown: Vec<_> = forecast
            .attacks
            .into_iter()
            .map(|it| (it.who, it.cells))
            .collect();
        assert_eq!((attacks, hurts), (shown, forecast.wounds));
    });
    assert!(wounds > 200 && cut_off > 0, "{wounds}, {cut_off}");
}
