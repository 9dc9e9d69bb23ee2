//! Whole runs in the real dungeon.

use amulet_rules::*;

use crate::game::*;

fn start(seed: u64, class: &Class) -> Game {
    Game::begin(World::new(&DATA, seed, class))
}

fn play_out(mut game: Game) -> Seen {
    while game.seen.outcome().is_none() {
        assert!(
            game.seen.turn() < 15_000,
            "seed {} is stuck",
            game.world.seed()
        );
        game.act(Bot::choose(&game.seen, &DATA));
    }
    game.seen
}

#[test]
fn the_bot_can_both_win_and_lose_with_every_class() {
    for class in DATA.classes() {
        for wins in [true, false] {
            let mut runs = (0..40).map(|seed| play_out(start(seed, class)));
            assert!(runs.any(|seen| (seen.outcome() == Some(&Outcome::Won)) == wins));
        }
    }
}

#[test]
fn the_bot_finds_its_way_back_to_the_portal_after_a_teleport() {
    let sketch = Sketch::new("Ω@\"+.+........................").floor(9);
    for mut game in Game::many(sketch.pack(&[("scroll_teleport", 1)]), 5) {
        game.act(EAST);
        game.use_item("scroll_teleport");
        assert_eq!(play_out(game).outcome(), Some(&Outcome::Won));
    }
}

#[test]
fn the_same_actions_give_the_same_events() {
    let mut game = start(7, &DATA.classes()[1]);
    let mut twin = start(7, &DATA.classes()[1]);
    while game.seen.turn() < 500 && game.seen.outcome().is_none() {
        let action = Bot::choose(&game.seen, &DATA);
        assert_eq!(game.act(action), twin.act(action));
    }
    assert!(game.world == twin.world);
}

#[test]
fn previews_name_exactly_those_who_are_then_struck() {
    let mut class = DATA.class("mage").unwrap().clone();
    class.health = 5000;
    class.gear.push("bow".into());
    class.pack = vec![
        Stack::new("arrow", 5000),
        Stack::new("scroll_fireball", 5000),
    ];

    let mut game = start(3, &class);
    let mut checked = 0;
    while game.seen.turn() < 1500 && game.seen.outcome().is_none() {
        for aim in [Aim::Fire, Aim::Cast, Aim::Use(game.slot("scroll_fireball"))] {
            for monster in game.seen.monsters() {
                checked += u32::from(check_preview(game.clone(), aim, monster.cell));
            }
        }
        game.act(Bot::choose(&game.seen, &DATA));
    }
    assert!(checked > 100, "{checked}");
}

/// Says whether the attack could be made.
fn check_preview(mut game: Game, aim: Aim, target: Cell) -> bool {
    let preview = aim.preview(&game.seen, &DATA, target);
    let victims = match preview.and_then(|preview| preview.problem.map_or(Ok(preview.victims), Err))
    {
        Ok(victims) => victims,
        Err(refusal) => {
            assert_eq!(game.refusal(aim.at(target)), refusal);
            return false;
        }
    };

    let before = game.seen.clone();
    let events = game.act(aim.at(target));
    if matches!(events[0], Event::Shot { to, .. } if !before.in_sight(to)) {
        // It met a creature that the player could not know of.
        return false;
    }
    let mut rest = events
        .iter()
        .skip_while(|event| matches!(event, Event::Read { .. }));
    let struck: Vec<&Actor> = match rest.next() {
        Some(Event::Shot {
            impact: Impact::Hit(who) | Impact::Missed(who),
            ..
        }) => vec![who],
        _ => rest
            .map_while(|event| match event {
                Event::Hurt { who, cause, .. } if cause.by() == Some(&"mage".into()) => Some(who),
                _ => None,
            })
            .collect(),
    };
    assert_eq!(
        struck,
        victims.iter().map(|(who, _)| who).collect::<Vec<_>>()
    );
    true
}
