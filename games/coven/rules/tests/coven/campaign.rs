//! How battles end, and what comes between them.

use coven_rules::{
    Action, Attack, BATTLES, Battle, BotStyle, DOOR_OPENS, Defeat, Difficulty, Dir, Event, Kind,
    Mode, Objective, Phase, Prize, RULES_VERSION, Refusal, Spell, Start, Upgrade, World, choose,
};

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
    for _ in 1..DOOR_OPENS {
        door.refuses(Action::Move(BLUE, at(1, 0)), Refusal::DoorShut);
        door.act(Action::EndTurn);
    }
    for (wizard, is_last) in [(BLUE, false), (PURPLE, true)] {
        siege.act(Action::EndTurn);
        door.act(Action::Move(wizard, at(1, 0)));
        assert_eq!((is_won(&siege), is_won(&door)), (is_last, is_last));
    }
}

#[test]
fn the_door_is_lost_with_a_straggler() {
    let battle = with_health(Battle::sketch("BD#P.r"), Kind::PurpleWizard, 1)
        .with_attack(Kind::Red, Attack::Spit(Dir::West));
    let mut game = Game::new(Battle {
        objective: Objective::Door,
        turn: DOOR_OPENS,
        ..battle
    });
    game.act(Action::Move(BLUE, at(1, 0)));
    game.act(Action::EndTurn);
    assert_eq!(
        (game.seen.phase, game.seen.battle.defeat),
        (Phase::Beaten, Some(Defeat::Straggler))
    );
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

/// A battle with a wounded wizard and a fallen one, just won.
fn won(change: impl FnOnce(&mut Battle)) -> Game {
    let mut battle = with_health(
        with_health(Battle::sketch("BwR"), Kind::White, 1),
        Kind::RedWizard,
        2,
    );
    change(&mut battle);
    let mut game = Game::seeded(1, battle);
    game.cast(BLUE, Spell::Bolt, 1, 0);
    game
}

fn next_battle(change: impl FnOnce(&mut Battle)) -> Game {
    let mut game = won(change);
    game.act(Action::Choose(0));
    game.act(Action::Travel(0));
    game
}

#[test]
fn a_win_offers_a_new_spell_for_each_wizard_and_then_two_battles_with_their_prizes() {
    let mut game = won(|_| {});
    let Phase::Choosing(offer) = game.seen.phase.clone() else {
        panic!()
    };
    let mut owners: Vec<_> = offer.iter().filter_map(|it| it.spell()?.owner()).collect();
    owners.sort();
    assert_eq!(owners, Kind::WIZARDS);
    game.refuses(Action::Choose(3), Refusal::NotNow);
    game.act(Action::Choose(0));

    let Phase::Travelling(roads) = game.seen.phase.clone() else {
        panic!()
    };
    assert!(roads[0].map != roads[1].map && roads[0].objective != roads[1].objective);
    assert!(matches!(
        [roads[0].prize, roads[1].prize],
        [Some(Prize::Light(_)), Some(Prize::Charm(_))]
    ));
    game.refuses(Action::Travel(2), Refusal::NotNow);
    game.act(Action::Travel(1));
    let battle = &game.seen.battle;
    let ghosts: Vec<_> = battle
        .ghosts()
        .map(|it| it.kind)
        .filter(|it| !it.is_fixed())
        .collect();
    assert_eq!(
        (battle.objective, battle.prize, &ghosts),
        (roads[1].objective, roads[1].prize, &roads[1].ghosts)
    );
    assert_eq!(battle.upgrades[..], offer[..1]);
}

#[test]
fn a_coven_with_nothing_left_to_learn_goes_straight_on() {
    let spells = [
        Spell::Chain,
        Spell::Turn,
        Spell::Wall,
        Spell::Dig,
        Spell::Swap,
    ]
    .map(Upgrade::Learn);
    let all = || spells.into_iter().chain(Upgrade::CHARMS).collect();
    assert!(matches!(
        won(|it| it.upgrades = all()).seen.phase,
        Phase::Travelling(_)
    ));
    let mut last = won(|it| (it.upgrades, it.number) = (all(), BATTLES - 1));
    last.act(Action::Travel(0));
    assert_eq!(last.seen.battle.objective, Objective::King);
}

#[test]
fn a_prize_is_given_and_the_light_carries_over() {
    let light = |light, prize| {
        next_battle(|it| (it.light, it.prize) = (light, prize))
            .seen
            .battle
            .light
    };
    assert_eq!(
        [
            light(3, None),
            light(3, Some(Prize::Light(1))),
            light(5, Some(Prize::Light(1)))
        ],
        [3, 4, 5]
    );
    assert!(
        next_battle(|it| it.prize = Some(Prize::Charm(Upgrade::Echo)))
            .seen
            .battle
            .has(Upgrade::Echo)
    );
}

#[test]
fn a_won_battle_scores_whatever_it_cost() {
    let mut seen = won(|_| {}).seen;
    seen.deeds[0].wounds = 999;
    assert_eq!(seen.score_parts(), [("For battles won", 500)]);
    assert_eq!(
        won(|it| it.difficulty = Difficulty::Moonless).seen.score(),
        1000
    );
}

#[test]
fn wounds_carry_over_and_a_fallen_wizard_returns_weakened() {
    let game = next_battle(|_| {});
    let wizards = Kind::WIZARDS.map(|kind| (game.the(kind).health, game.the(kind).is_weakened));
    assert_eq!(wizards, [(9, false), (5, false), (5, true)]);

    let held = [
        Upgrade::Vigour,
        Upgrade::Feast,
        Upgrade::Hoard,
        Upgrade::Fleet,
    ];
    let red = next_battle(|it| it.upgrades = held.into()).the(Kind::RedWizard);
    assert_eq!((red.health, red.ammo, red.stride), (14, 5, 4));
}

#[test]
fn each_step_of_difficulty_adds_its_rule() {
    let rules = Difficulty::ALL.map(|difficulty| {
        let (world, seen) = World::new(
            3,
            Start {
                difficulty,
                ..Mode::Campaign.into()
            },
        );
        let (light, ghosts, mut game) = (
            seen.battle.light,
            seen.battle.ghosts().count(),
            Game { world, seen },
        );
        while game.seen.phase == Phase::Fighting {
            game.act(Action::EndTurn);
        }
        let health = next_battle(|it| it.difficulty = difficulty)
            .the(Kind::RedWizard)
            .health;
        (light, health, ghosts, game.seen.phase == Phase::Beaten)
    });
    assert_eq!(
        rules,
        [
            (5, 5, 3, true),
            (4, 5, 3, true),
            (4, 2, 3, true),
            (4, 2, 4, true),
            (4, 2, 4, false)
        ]
    );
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
fn a_won_campaign_has_seven_battles_in_which_no_ghost_grows_tougher() {
    let mut runs = (0..10).map(|seed| played(seed, Mode::Campaign, BotStyle::Tactical));
    let (game, battles, _) = runs.find(|run| run.0.seen.phase == Phase::Won).unwrap();
    assert_eq!(
        (battles.len(), game.seen.battles_won, battles[6].objective),
        (7, BATTLES, Objective::King)
    );
    let ghosts = || battles.iter().flat_map(|it| it.ghosts());
    assert!(
        ghosts().all(|it| it.max_health == coven_rules::Unit::new(0, it.kind, it.cell).max_health)
    );
    assert!(
        [Kind::Grey, Kind::Amber, Kind::Black]
            .iter()
            .all(|kind| ghosts().any(|it| it.kind == *kind))
    );
}

#[test]
fn the_simple_bots_lose_and_a_skirmish_is_one_battle() {
    for (seed, style) in (0..20).zip([BotStyle::Bump, BotStyle::Dodge].into_iter().cycle()) {
        assert_eq!(
            played(seed, Mode::Campaign, style).0.seen.phase,
            Phase::Lost
        );
        assert_eq!(played(seed, Mode::Skirmish, style).1.len(), 1);
    }
}

#[test]
fn the_rules_play_as_their_version_says() {
    let hash = played(0, Mode::Campaign, BotStyle::Tactical).2;
    assert_eq!(
        (RULES_VERSION, hash),
        (2, 18049861131416669647),
        "If the rules changed on purpose, raise RULES_VERSION. Then set both figures here."
    );
}
