//! Runs written as JSON and read back.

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
fn saving_and_loading_all_through_a_run_changes_nothing() {
    let mut class = DATA.class("rogue").unwrap().clone();
    class.health = 5000;
    let mut game = Game::begin(World::new(&DATA, u64::MAX, &class));
    let (mut twin, mut bot) = (game.clone(), Bot::new(BotStyle::Tactical));

    while game.seen.outcome().is_none() {
        assert!(game.seen.turn() < 20_000);
        if game.seen.turn().is_multiple_of(61) {
            (twin.world, twin.seen) = (reloaded(&twin.world), reloaded(&twin.seen));
            assert!(twin.world.agrees_with(&twin.seen));
        }

        let action = bot.choose(&game.seen, &DATA);
        let events = game.world.act(action).unwrap();
        assert_eq!(twin.world.act(reloaded(&action)).unwrap(), events);
        for event in &events {
            game.seen.apply(event);
            twin.seen.apply(&reloaded(event));
        }
    }
    assert_eq!(reloaded(&twin.seen).outcome(), Some(&Outcome::Won));
    assert!(reloaded(&twin.world) == game.world && twin.seen == game.seen);
    assert!(to_string(&game.world).unwrap().len() < 120_000);
}

#[test]
fn what_is_seen_can_be_stored_after_any_event_up_to_death() {
    let (mut world, mut events) = Sketch::new("@.zzz").health(9).build(&DATA).unwrap();
    let mut seen = reloaded(&Seen::new());
    while seen.outcome().is_none() {
        for event in &events {
            seen.apply(&reloaded(event));
            reloaded(&seen);
        }
        events = reloaded(&world).act(WAIT).unwrap_or_default();
        world.act(WAIT).ok();
    }
    assert!(world.agrees_with(&seen));
    assert!(!world.agrees_with(&Game::of("@.zzz").seen));
}

#[test]
fn a_world_keeps_the_data_that_it_began_with() {
    let data = data_with(|data| entry(data, "monster", "rat")["health"] = 70.into());
    let (world, _) = Sketch::new("@r").build(&data).unwrap();
    assert_eq!(reloaded(&world).data().monster("rat").unwrap().health, 70);
}

#[test]
fn actions_are_stored_by_name() {
    let slot = Slot::from_letter('c').unwrap();
    let actions = [EAST, WAIT, Action::UseAt(slot, at(3, 4))];
    assert_eq!(
        to_string(&actions).unwrap(),
        r#"[{"step":"east"},"wait",{"use_at":["c",[3,4]]}]"#
    );
}
