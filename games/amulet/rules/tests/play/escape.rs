//! Taking the Amulet, and getting out with it.

use crate::game::*;

const HALL: &str = "
    ....................
    Ω..................♦
    ..................@.";

fn fleeing() -> Game {
    let mut game = Game::new(arena(HALL).floor(FLOORS));
    assert!(story(&game.act(Action::Step(Dir::NorthEast))).contains("CollapseBegan"));
    game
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

#[test]
fn the_amulet_s_shove_hurls_everyone_round_the_player() {
    let mut game = Game::new(arena("Ω......u♦u.......\n........@........").floor(FLOORS));
    game.act(NORTH);
    let ends = game
        .shove(Dir::East)
        .into_iter()
        .filter_map(|event| match event {
            Event::Moved {
                to,
                gait: MoveKind::Knock,
                ..
            } => Some(to.x),
            _ => None,
        });
    assert_eq!(ends.collect::<Vec<_>>(), [14, 2]);
}

#[test]
fn nothing_falls_in_sight_that_was_not_marked_the_turn_before() {
    let mut game = fleeing();
    for _ in 0..20 {
        let before = game.clone();
        game.act(WAIT);
        let is_gone = |game: &Game, cell| game.seen.terrain(cell) == Some(Terrain::Chasm);
        let mut fallen = game.seen.size().cells().filter(|it| {
            before.seen.in_sight(*it) && is_gone(&game, *it) && !is_gone(&before, *it)
        });
        assert!(fallen.all(|cell| before.seen.is_marked(cell)));
    }
    assert!(game.area_of(Terrain::Chasm) > 9);
}

#[test]
fn the_dead_rise_ahead_and_there_is_no_resting() {
    let mut game = fleeing();
    game.clone().until(WAIT, "Spawned");
    assert_eq!(game.act(Action::Rest)[0], Event::Rested { disturbed: true });
}

#[test]
fn one_who_dawdles_keeps_a_way_to_the_portal() {
    let mut game = Game::new(arena(HALL).floor(FLOORS).health(50_000));
    game.act(Action::Step(Dir::NorthEast));
    game.repeat(WAIT, 100);
    assert!(game.seen.player().cell.distance(at(0, 1)) <= 2);
    assert_eq!(game.seen.terrain(at(0, 1)), Some(Terrain::Portal));
}

#[test]
fn an_amulet_that_gives_no_power_brings_nothing_down() {
    let data = data_with(|data| entry(data, "item", "amulet")["traits"] = serde_json::json!([]));
    let mut game = Game::begin(arena("Ω....@♦").floor(FLOORS).build(&data).unwrap());
    assert_eq!(story(&game.act(EAST)), "Moved PickedUp");
}
