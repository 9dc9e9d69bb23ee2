//! Each boss has a pattern to learn, and a second phase that changes its room.

use std::collections::BTreeSet;

use grid::Dice;
use serde_json::json;

use crate::game::*;

const LAIR: &str = "
    ###########
    #.........#
    #.........#
    #.........#
    #...@Z....#
    #.........#
    #.........#
    #.........#
    ###########";

fn bosses() -> impl Iterator<Item = &'static MonsterKind> {
    DATA.monsters().iter().filter(|it| it.has(&Trait::Boss))
}

/// Its second phase begins with its first wound
/// if `is_irritable`, and otherwise never.
fn facing(boss: &str, is_irritable: bool) -> Game {
    let data = data_with(|data| {
        let boss = entry(data, "monster", boss);
        boss["health"] = json!(9000);
        boss["phase"]["below"] = json!(if is_irritable { 99 } else { 1 });
        entry(data, "item", "sword")["role"]["weapon"]["damage"] = json!([100, 100]);
    });
    let sketch = arena(LAIR)
        .monster('Z', boss, Mood::Hunting)
        .gear(&["sword"]);
    Game::begin(
        sketch
            .pack(&[("scroll_teleport", 99)])
            .floor(3)
            .health(5000)
            .build(&data)
            .unwrap(),
    )
}

/// Just after its second phase has begun.
fn enraged(boss: &str) -> Game {
    let mut game = facing(boss, true);
    assert!(story(&game.act(EAST)).contains("Enraged"));
    game
}

/// The numbers of the powers that it uses while the player goes to and fro.
fn powers_used(mut game: Game, boss: &str) -> BTreeSet<u8> {
    let (dice, mut used) = (&mut Dice::stream(0, "dance", 0), BTreeSet::new());
    for turn in 0..400 {
        if let Some(body) = game.seen.monsters().iter().find(|it| it.kind == boss)
            && let Some(Plan::Use { power, .. } | Plan::Release { power }) =
                Plan::of(&game.seen, game.world.data(), body)
        {
            used.insert(power);
        }
        let way = *dice.pick(&Dir::ALL).unwrap();
        let to = game.seen.player().cell.step(way);
        let is_free = game.seen.monster_at(to).is_none()
            && game.seen.terrain(to).is_some_and(Terrain::is_walkable);
        let step = if is_free { Action::Step(way) } else { WAIT };
        game.act(if turn % 7 == 0 {
            Action::Use(game.slot("scroll_teleport"))
        } else {
            step
        });
    }
    used
}

#[test]
fn each_boss_uses_every_power_of_its_phase_and_no_other() {
    for boss in bosses() {
        let (early, all) = (boss.powers.len() as u8, boss.all_powers().count() as u8);
        assert_eq!(
            powers_used(facing(&boss.id, false), &boss.id),
            (0..early).collect(),
            "{}",
            boss.id
        );
        assert_eq!(
            powers_used(enraged(&boss.id), &boss.id),
            (early..all).collect(),
            "{}",
            boss.id
        );
    }
}

#[test]
fn a_power_that_is_out_of_range_is_passed_over() {
    let mut game = Game::of("@.......W");
    assert_eq!(monster("warlord").powers[0].name, "whirl");
    assert!(story(&game.act(WAIT)).contains("Spawned"));
}

#[test]
fn no_power_that_comes_unmarked_does_as_much_as_its_boss_s_blow() {
    for boss in bosses() {
        let game = facing(&boss.id, false);
        for power in boss.all_powers().filter(|it| !it.telegraphed) {
            let odds = Odds::of_power(&game.seen, &DATA, game.the(&boss.id), power);
            assert!(
                odds.is_none_or(|it| it.damage.max < boss.damage.unwrap().max),
                "{}",
                power.name
            );
        }
    }
}

#[test]
fn a_boss_does_not_follow_the_player_through_a_doorway() {
    let mut game = Game::of(
        "
        .....#...
        .@...'..W
        .....#...",
    );
    for _ in 0..30 {
        game.act(WAIT);
        let mut bosses = game
            .seen
            .monsters()
            .iter()
            .filter(|it| it.kind == "warlord");
        assert!(bosses.all(|it| it.cell.x > 5));
    }
}

#[test]
fn the_warlord_rolls_barrels_in_and_they_stay() {
    let mut game = enraged("warlord");
    assert!(game.area_of(Terrain::Barrel) > 0);
    game.until(WAIT, "Bowled");
}

#[test]
fn the_witch_sows_her_garden_and_sets_fire_to_it() {
    let mut game = enraged("briar_witch");
    assert!(game.area_of(Terrain::Grass) > 40);
    game.until(WAIT, "Kindled");
}

#[test]
fn the_broodmother_s_eggs_hatch_unless_they_are_shoved() {
    assert_eq!(enraged("broodmother").number_of("egg"), 3);
    let mut game = Game::of("@8...");
    game.clone().until(WAIT, "Spawned");
    game.shove(Dir::East);
    assert!(!story(&game.repeat(WAIT, 10)).contains("Spawned"));
    game.shows("@....");
}

#[test]
fn the_king_floods_his_court_and_the_dragon_s_floor_falls_away_from_the_walls_in() {
    for (boss, terrain) in [("drowned_king", Terrain::Water), ("dragon", Terrain::Chasm)] {
        let mut game = enraged(boss);
        let first = game.area_of(terrain);
        game.repeat(WAIT, 30);
        assert_eq!(game.seen.terrain(at(1, 1)), Some(terrain), "{boss}");
        assert!(game.area_of(terrain) > first, "{boss}");
    }
}

#[test]
fn the_lich_s_lanterns_burn_him_too() {
    assert_eq!(enraged("lich").number_of("ghost_lantern"), 3);
    let events = Game::of("@L.I").until(WAIT, "Blast Hurt Hurt");
    assert!(hurt_by(&events, Harm::Shock).contains(&"lich"));
}
