//! Runs written as JSON and read back.

use amulet_rules::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::to_string;

use crate::game::*;

fn reloaded<T: Serialize + DeserializeOwned + PartialEq>(value: &T) -> T {
    let loaded = serde_json::from_str(&to_string(value).unwrap()).unwrap();
    assert!(*value == loaded);
    loaded
}

#[test]
fn saving_and_loading_at_every_turn_changes_nothing() {
    let mut class = DATA.class("rogue").unwrap().clone();
    class.health = 500;
    let mut game = Game::begin(World::new(&DATA, u64::MAX, &class));
    let mut twin = game.clone();

    while game.seen.outcome().is_none() {
        (twin.world, twin.seen) = (reloaded(&twin.world), reloaded(&twin.seen));
        assert!(twin.world.agrees_with(&twin.seen));

        let action = Bot::choose(&game.seen, &DATA);
        let events = game.world.act(action).unwrap();
        assert_eq!(twin.world.act(reloaded(&action)).unwrap(), events);
        for event in &events {
            game.seen.apply(event);
            twin.seen.apply(&reloaded(event));
        }
    }
    assert_eq!(reloaded(&twin.seen).outcome(), Some(&Outcome::Won));
    assert!(reloaded(&twin.world) == game.world && twin.seen == game.seen);
    assert!(to_string(&game.world).unwrap().len() < 30_000);
}

#[test]
fn what_is_seen_can_be_stored_after_any_event_up_to_death() {
    let (mut world, mut events) = Sketch::new("@.ooo").health(9).build(&DATA).unwrap();
    let mut seen = reloaded(&Seen::new());
    while seen.outcome().is_none() {
        for event in &events {
            seen.apply(&reloaded(event));
            reloaded(&seen);
        }
        events = reloaded(&world).act(Action::Wait).unwrap_or_default();
        world.act(Action::Wait).ok();
    }
    assert!(world.agrees_with(&seen));
    assert!(!world.agrees_with(&Game::of("@.ooo").seen));
}

#[test]
fn a_world_keeps_the_data_that_it_began_with() {
    let monsters = Data::MONSTERS.replace("health = 7", "health = 70");
    let data = Data::parse(Data::CLASSES, &monsters, Data::ITEMS).unwrap();
    let (world, _) = Sketch::new("@r").build(&data).unwrap();
    assert_eq!(reloaded(&world).data().monster("rat").unwrap().health, 70);
}

#[test]
fn actions_are_stored_by_name() {
    let slot = Slot::from_letter('c').unwrap();
    let actions = [EAST, Action::Wait, Action::UseAt(slot, Cell::new(3, 4))];
    assert_eq!(
        to_string(&actions).unwrap(),
        r#"[{"step":"east"},"wait",{"use_at":["c",[3,4]]}]"#
    );
}

#[test]
fn the_rules_play_as_their_version_says() {
    // FNV-1a, since the standard hasher may change from one Rust to the next.
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for (class, seed) in DATA.classes().iter().cycle().zip(0..6) {
        let (mut world, mut events) = World::new(&DATA, seed, class);
        let mut seen = Seen::new();
        while !events.is_empty() {
            for byte in to_string(&events).unwrap().bytes() {
                hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            }
            events.iter().for_each(|event| seen.apply(event));
            events = world.act(Bot::choose(&seen, &DATA)).unwrap_or_default();
        }
    }
    assert_eq!(
        (RULES_VERSION, hash),
        (1, 8_307_043_841_854_789_773),
        "Play has changed. If the rules changed on purpose, raise RULES_VERSION and pin the new \
         hash. If only the data or the bot did, pin the hash alone."
    );
}
