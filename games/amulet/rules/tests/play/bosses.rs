//! Each boss has a pattern to learn, and guards the way on.

use serde_json::json;

use crate::game::*;

const LAIR: &str = "
    .........
    .........
    ...@Z....
    .........
    .........";

fn facing(boss: &str) -> Game {
    // Or its own helpers might kill it.
    let data = data_with(|data| entry(data, "monster", boss)["health"] = json!(PLENTY));
    let sketch = arena(LAIR).monster('Z', boss, Mood::Hunting).health(5000);
    Game::begin(sketch.build(&data).unwrap())
}

/// A game in which every boss has one health.
fn with_frail_bosses(sketch: Sketch) -> Game {
    let data = data_with(|data| {
        for boss in ["warlord", "broodmother", "dragon"] {
            entry(data, "monster", boss)["health"] = json!(1);
        }
    });
    Game::begin(sketch.build(&data).unwrap())
}

#[test]
fn each_boss_uses_its_powers_in_order_over_and_over() {
    for boss in DATA.monsters().iter().filter(|it| it.has(&Trait::Boss)) {
        let (mut game, mut order) = (facing(&boss.id), vec![0]);
        while order.len() < boss.powers.len() + 2 {
            assert!(game.seen.turn() < 100, "{}: {order:?}", boss.id);
            // Stepping up to it keeps the summoned from walling the player off.
            let approach = Autopilot::approach(&game.seen, game.the(&boss.id).cell);
            let is_far = !game.the(&boss.id).cell.is_adjacent(game.seen.player().cell);
            game.act(
                approach
                    .filter(|_| is_far && !game.is(Status::Dazed))
                    .unwrap_or(WAIT),
            );
            order.push(usize::from(game.the(&boss.id).next_power));
            order.dedup();
        }
        let cycle = (0..boss.powers.len()).cycle().take(order.len());
        assert_eq!(order, cycle.collect::<Vec<_>>(), "{}", boss.id);
    }
}

#[test]
fn every_power_that_hurts_is_marked_first() {
    for boss in DATA.monsters().iter().filter(|it| it.has(&Trait::Boss)) {
        let game = facing(&boss.id);
        for power in boss.powers.iter().filter(|it| !it.telegraphed) {
            assert_eq!(
                Odds::of_power(&game.seen, &DATA, game.the(&boss.id), power),
                None
            );
        }
    }
}

#[test]
fn the_warlord_whirls_charges_and_calls_for_help() {
    let mut game = facing("warlord");
    game.act(WAIT);
    game.marks(
        "
        .........
        ...XXX...
        ...XWX...
        ...XXX...
        .........",
    );
    game.act(WEST);
    game.until(WAIT, "Marked");
    game.act(NORTH);
    assert!(game.the("warlord").is(Status::Dazed));
    game.until(WAIT, "Spawned");
    game.the("goblin");
}

#[test]
fn the_broodmother_sprays_webs_leaps_and_hatches() {
    let mut game = facing("broodmother");
    game.until(WAIT, "Mired");
    assert_eq!(game.seen.terrain(at(2, 2)), Some(Terrain::Web));
    assert_eq!(
        hurt_by(&game.until(WAIT, "Blast"), Harm::Force),
        ["pilgrim"]
    );
    game.until(WAIT, "Spawned");
    game.the("spiderling");
}

#[test]
fn the_dragon_breathes_lashes_and_rains_fire() {
    let mut game = facing("dragon");
    game.act(WAIT);
    assert_eq!(hurts(&game.act(NORTH)), []);
    game.until(WAIT, "Marked");
    assert_eq!(hurts(&game.act(WEST)), []);
    game.until(WAIT, "Marked");
    let here = game.seen.player().cell;
    assert!(
        Dir::CARDINAL
            .iter()
            .all(|dir| !game.seen.is_marked(here.step(*dir)))
    );
    assert_eq!(hurt_by(&game.act(WAIT), Harm::Fire), ["pilgrim"]);
}

#[test]
fn the_stairs_are_sealed_until_the_last_boss_dies() {
    let mut game = with_frail_bosses(arena("W@≥M").floor(3));
    assert!(!story(&game.until(WEST, "Died")).contains("Unsealed"));
    while !game.seen.monsters().is_empty() {
        game.act(EAST);
    }
    assert_eq!(game.seen.terrain(at(2, 0)), Some(Terrain::Stairs));
}

#[test]
fn sealed_stairs_refuse_the_player() {
    let mut game = Game::new(arena("@≥#W").floor(3));
    game.act(EAST);
    assert_eq!(game.refusal(Action::Descend), Refusal::Sealed);
}

#[test]
fn the_portal_opens_only_for_the_amulet_which_needs_no_slot() {
    let mut game = Game::new(arena("@Ω♦").floor(FLOORS).pack(&full_pack()));
    game.act(EAST);
    assert_eq!(game.refusal(Action::Descend), Refusal::NoAmulet);
    game.act(EAST);
    game.act(WEST);
    assert_eq!(story(&game.act(Action::Descend)), "Won");
    assert_eq!(game.seen.outcome(), Some(&Outcome::Won));
    assert_eq!(game.refusal(WAIT), Refusal::RunOver);
}
