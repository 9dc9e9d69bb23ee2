//! A run in which every turn is checked against every law.

use super::forecasts::Forecast;
use super::record::Record;
use super::{events, laws};
use crate::{Action, Event, Seen, World};

pub struct Trial {
    pub world: World,
    pub seen: Seen,
    record: Record,
    /// The world as it was read back from storage, and played on since.
    twin: Option<World>,
    /// The turn that is being checked.
    latest: Option<(Action, Vec<Event>)>,
}

impl Trial {
    pub fn new((world, events): (World, Vec<Event>)) -> Self {
        let mut trial = Self {
            world,
            seen: Seen::new(),
            record: Record::default(),
            twin: None,
            latest: None,
        };
        trial.take_in(&events);
        trial
    }

    pub fn play(&mut self, action: Action) {
        self.latest = Some((action, Vec::new()));
        let before = self.world.clone();
        let forecast = Forecast::new(&self.seen, &before.state, action);
        let result = self.world.act(action);
        if let Some(twin) = &mut self.twin {
            assert_eq!(twin.act(action), result, "a stored world plays differently");
        }

        let Ok(events) = result else {
            return assert!(self.world == before, "a refusal changed the world");
        };
        self.latest = Some((action, events.clone()));
        forecast.check(&self.seen, &before.state, &events);
        events::marks_give_warning(&self.seen, &events);
        events::no_secret_is_told(&before.state, &self.world.state, &events);
        laws::the_amulet_is_kept(&before.state, &self.world.state);
        self.take_in(&events);
    }

    /// Stores the world and what is seen, and reads them back.
    pub fn reload(&mut self) {
        let text = serde_json::to_string(&(&self.world, &self.seen)).unwrap();
        let (world, seen): (World, Seen) = serde_json::from_str(&text).unwrap();
        assert!(world == self.world && seen == self.seen);
        self.twin = Some(world);
    }

    fn take_in(&mut self, events: &[Event]) {
        for event in events {
            events::makes_sense(&self.seen, event);
            self.seen.apply(event);
        }
        laws::everyone_has_a_place(&self.world.state);
        assert!(self.world.agrees_with(&self.seen));
        let state = &self.world.state;
        self.record.compare(state, events, &self.seen).unwrap();
    }
}

impl Drop for Trial {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let state = &self.world.state;
            println!("Seed {}, turn {}", state.seed, state.turn);
            println!("{:?}, {:?}", state.hero.gear, state.hero.boons);
            let rows = state.level.terrain.to_rows(|terrain| terrain.symbol());
            println!("{}", rows.join("\n"));
            if let Some((action, events)) = &self.latest {
                println!("{action:?}");
                events.iter().for_each(|event| println!("  {event:?}"));
            }
        }
    }
}
