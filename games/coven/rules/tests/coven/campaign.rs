//! How battles end, and what comes between them.

use coven_rules::{Action, BATTLES, Battle, Event, Kind, Mode, Objective, Phase, RULES_VERSION};
use coven_rules::{BotStyle, Refusal, Spell, Upgrade, World, choose};

use crate::{BLUE, Game, PURPLE, at, with_health};

fn with(objective: Objective, map: &str) -> Game {
    let battle = with_health(
        with_health(Battle::sketch(map), Kind::Rift, 1),
        Kind::King,
        1,
    );
    Game::new(Battle {
        objective,
        ..battle
    })
}

fn is_won(game: &Game) -> bool {
    matches!(game.seen.phase, Phase::Choosing(_))
}

#[test]
fn the_last_cowards_are_not_chased() {
    let mut game = Game::seeded(0, with_health(Battle::sketch("Bw#ll"), Kind::White, 1));
    assert!(is_won(game.cast(BLUE, Spell::Bolt, 1, 0)));
    game.shows("B.#..");
}

#[test]
fn each_objective_ends_a_battle_with_ghosts_left() {
    assert!(is_won(with(Objective::King, "BK#w").cast(
        BLUE,
        Spell::Bolt,
        1,
        0
    )));
    let mut rifts = with(Objective::Rifts, "OBO#w");
    assert!(
        !is_won(rifts.cast(BLUE, Spell::Bolt, 0, 0)) && is_won(rifts.cast(BLUE, Spell::Bolt, 2, 0))
    );

    let mut siege = with(Objective::Survive(2), "B#w");
    let mut door = with(Objective::Door, "BDP#w");
    for (wizard, is_last) in [(BLUE, false), (PURPLE, true)] {
        siege.act(Action::EndTurn);
        door.act(Action::Move(wizard, at(1, 0)));
        assert_eq!((is_won(&siege), is_won(&door)), (is_last, is_last));
    }
}

#[test]
fn the_witching_hour_ends_any_stalemate_and_a_loss_is_retried_once() {
    let mut game = Game::new(Battle {
        midnight: 2,
        ..Battle::sketch("B#w")
    });
    let start = game.seen.battle.clone();
    for phase in [Phase::Beaten, Phase::Lost] {
        for lost in [0, 0, 1, 3, 6] {
            assert_eq!(game.lost(Kind::BlueWizard), lost);
            game.act(Action::EndTurn);
        }
        assert_eq!(game.seen.phase, phase);
        if phase == Phase::Beaten {
            game.refuses(Action::EndTurn, Refusal::NotNow);
            game.act(Action::Retry);
            assert_eq!(game.seen.battle, start);
        }
    }
    game.refuses(Action::Retry, Refusal::NotNow);
}

fn next_battle(upgrades: &[Upgrade]) -> Game {
    let battle = with_health(
        with_health(Battle::sketch("BwR"), Kind::White, 1),
        Kind::RedWizard,
        2,
    );
    let mut game = Game::seeded(
        1,
        Battle {
            upgrades: upgrades.into(),
            ..battle
        },
    );
    game.cast(BLUE, Spell::Bolt, 1, 0);
    game.refuses(Action::Choose(3), Refusal::NotNow);
    let Phase::Choosing(offer) = game.seen.phase.clone() else {
        panic!()
    };
    assert!(offer.len() == 3 && offer.iter().all(|it| !upgrades.contains(it)));
    let is_plain = |it: &Upgrade| {
        ![
            Upgrade::Vigour,
            Upgrade::Feast,
            Upgrade::Hoard,
            Upgrade::Fleet,
        ]
        .contains(it)
    };
    game.act(Action::Choose(
        offer.iter().position(is_plain).unwrap() as u8
    ));
    game
}

#[test]
fn wounds_carry_over_and_a_fallen_wizard_returns_weakened() {
    let game = next_battle(&[]);
    let wizards = Kind::WIZARDS.map(|kind| (game.the(kind).health, game.the(kind).is_weakened));
    assert_eq!(wizards, [(9, false), (5, false), (5, true)]);

    let red = next_battle(&[
        Upgrade::Vigour,
        Upgrade::Feast,
        Upgrade::Hoard,
        Upgrade::Fleet,
    ])
    .the(Kind::RedWizard);
    assert_eq!((red.health, red.ammo, red.stride), (14, 5, 4));
}

/// The game at its end, each battle as it began, and a hash of all that was told.
fn played(seed: u64, mode: Mode, style: BotStyle) -> (Game, Vec<Battle>, u64) {
    let (world, seen) = World::new(seed, mode);
    let mut battles = vec![seen.battle.clone()];
    let (mut game, mut hash) = (Game { world, seen }, 0_u64);
    while !game.seen.is_over() {
        assert!(game.seen.battle.turn < 20, "seed {seed} drags on");
        for event in game.act(choose(&game.seen, style)) {
            for byte in serde_json::to_vec(&event).unwrap() {
                hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            }
            if let Event::BattleBegan { battle } = event {
                battles.push(*battle);
            }
        }
    }
    battles.dedup();
    (game, battles, hash)
}

#[test]
fn a_won_campaign_has_seven_battles_every_objective_and_every_verb() {
    let runs = (0..10).map(|seed| played(seed, Mode::Campaign, BotStyle::Tactical));
    let wins: Vec<_> = runs.filter(|run| run.0.seen.phase == Phase::Won).collect();
    assert!(wins.len() >= 2);
    for (game, battles, _) in wins {
        assert_eq!((battles.len(), game.seen.battles_won), (7, BATTLES));
        let all = [
            Objective::Banish,
            Objective::Survive(5),
            Objective::Rifts,
            Objective::Door,
            Objective::King,
        ];
        assert!(
            all.iter()
                .all(|wanted| battles.iter().any(|it| it.objective == *wanted))
        );
        assert!(game.seen.deeds.iter().all(|deeds| deeds.verbs >= 5));
        assert_eq!(game.seen.battle.upgrades.len(), 6);
    }
}

#[test]
fn every_cell_of_a_map_can_be_walked_to_and_a_skirmish_is_one_battle() {
    for seed in 0..300 {
        let mut battle = World::new(seed, Mode::Skirmish).1.battle;
        let mut walker = battle.units[0];
        (walker.stride, battle.units, battle.things) = (200, Vec::new(), Vec::new());
        let open = battle
            .ground
            .size()
            .cells()
            .filter(|it| !battle.ground.at(*it).is_solid());
        assert_eq!(battle.reach(&walker).cells().len(), open.count(), "{seed}");
    }
    assert_eq!(played(0, Mode::Skirmish, BotStyle::Bump).1.len(), 1);
}

#[test]
fn the_rules_play_as_their_version_says() {
    let hash = played(0, Mode::Campaign, BotStyle::Tactical).2;
    assert_eq!(
        (RULES_VERSION, hash),
        (1, 5384958372147171840),
        "If the rules changed on purpose, raise RULES_VERSION. Then set both figures here."
    );
}
