//! Each step of difficulty adds its rule, which the step before lacks.

use crate::game::*;
use crate::lairs::{after_a_boss, frail};

/// Something that is measured on the step before one, and on that one.
fn before_and_on<T>(name: &str, measure: impl Fn(Difficulty) -> T) -> [T; 2] {
    let step = Difficulty::LAST
        .steps()
        .find(|it| it.name() == name)
        .unwrap();
    [step.moved(-1), step].map(measure)
}

/// Every monster on some first floors.
fn population(difficulty: Difficulty) -> Vec<Creature> {
    let start = Start {
        difficulty,
        ..Start::default()
    };
    let monsters = |seed| {
        let world = World::starting(&DATA, seed, &DATA.classes()[0], &start).0;
        let stored = serde_json::to_value(world).unwrap();
        let bodies = stored["monsters"].as_array().unwrap().iter();
        bodies
            .map(|it| serde_json::from_value(it["body"].clone()).unwrap())
            .collect::<Vec<_>>()
    };
    (0..5).flat_map(monsters).collect()
}

#[test]
fn wakeful() {
    let has_sleepers = |step| population(step).iter().any(|it| it.mood == Mood::Asleep);
    assert_eq!(before_and_on("Wakeful", has_sleepers), [true, false]);
}

#[test]
fn jealous_shrines() {
    let offered = |step| {
        let mut game = Game::new(arena("@Ψ").difficulty(step));
        game.act(EAST);
        game.seen.hero().offer.len()
    };
    assert_eq!(before_and_on("Jealous shrines", offered), [3, 2]);
}

#[test]
fn no_respite() {
    let is_healed = |step| after_a_boss(|it| it.health(20).difficulty(step)).health() > 20;
    assert_eq!(before_and_on("No respite", is_healed), [true, false]);
}

#[test]
fn hard_heads() {
    let steady = |step| {
        let mut game = Game::new(arena("@u#").difficulty(step));
        game.shove(Dir::East);
        game.until(WAIT, "StatusEnded");
        game.the("dummy").turns_of(Status::Steady)
    };
    let [before, on] = before_and_on("Hard heads", steady);
    assert_eq!(on, 3 * before);
}

#[test]
fn lean_stores() {
    let reserve = |step| {
        let mut game = Game::new(arena("@>").health(600).difficulty(step));
        game.act(EAST);
        game.act(Action::Descend);
        game.seen.hero().reserve
    };
    assert_eq!(before_and_on("Lean stores", reserve), [600, 300]);
}

#[test]
fn pursuit() {
    let arrivals = |step| {
        let mut game = Game::new(arena("@....\n.....").difficulty(step));
        [119, 1].map(|turns| story(&game.repeat(WAIT, turns)).contains("Spawned"))
    };
    assert_eq!(
        before_and_on("Pursuit", arrivals),
        [[false, false], [false, true]]
    );
}

#[test]
fn blood_price() {
    let health = |step| {
        let mut game = Game::new(arena("@Ψ").difficulty(step));
        game.act(EAST);
        game.act(Action::Choose(0));
        game.seen.player().max_health
    };
    assert_eq!(before_and_on("Blood price", health), [PLENTY, PLENTY - 2]);
}

#[test]
fn early_wrath() {
    let is_enraged = |step| {
        let mut game = frail(arena("@≣...Z").floor(3).difficulty(step), "warlord");
        story(&game.act(EAST)).contains("Enraged")
    };
    assert_eq!(before_and_on("Early wrath", is_enraged), [false, true]);
}

#[test]
fn legion() {
    let [before, on] = before_and_on("Legion", |step| population(step).len());
    assert!(on >= before + 15, "{before} and {on}");
}
