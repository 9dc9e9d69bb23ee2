//! What saving and replays need to know of Amulet.

use std::fmt::Write;

use amulet_rules::{Action, Data, Event, Outcome, World};
use runs::{Game, Migration, Standing};
use serde::{Deserialize, Serialize};

use super::{Log, Shown, migrations, narration};
use crate::describe;

const LAST_WORDS: usize = 12;

pub struct Amulet;

/// All that is on show between two turns. It holds the data that names and draws its things, so
/// it opens whatever becomes of the built-in data.
#[derive(Clone, Serialize, Deserialize)]
pub struct View {
    pub(super) shown: Shown,
    pub(super) log: Log,
}

impl View {
    /// What the events that open a run show.
    pub fn opening(data: &Data, events: &[Event]) -> View {
        let mut view = View {
            shown: Shown::new(data),
            log: Log::default(),
        };
        Amulet::fold(&mut view, events);
        view
    }

    pub fn turn(&self) -> u32 {
        self.shown.seen.turn()
    }
}

pub(super) fn take_in(event: &Event, shown: &mut Shown, log: &mut Log) {
    narration::narrate(event, shown, log);
    shown.apply(event);
}

impl Game for Amulet {
    const NAME: &'static str = "amulet";
    const RULES_VERSION: u32 = amulet_rules::RULES_VERSION;
    const MIGRATIONS: &[Migration] = &migrations::ALL;

    type World = World;
    type View = View;
    type Action = Action;
    type Event = Event;

    fn act(world: &mut World, action: Action) -> Option<Vec<Event>> {
        world.act(action).ok()
    }

    fn fold(view: &mut View, events: &[Event]) {
        view.log.begin_turn();
        events
            .iter()
            .for_each(|event| take_in(event, &mut view.shown, &mut view.log));
    }

    fn agree(world: &World, view: &View) -> bool {
        world.agrees_with(&view.shown.seen) && *world.data() == view.shown.data
    }

    fn first_world(seed: u64, view: &View) -> Option<World> {
        let Shown { seen, data, .. } = &view.shown;
        Some(World::new(data, seed, data.class(&seen.player().kind)?).0)
    }

    fn has_changed_data(view: &View) -> bool {
        view.shown.has_changed_data
    }

    fn standing(view: &View) -> Standing {
        let Shown { seen, data, .. } = &view.shown;
        Standing {
            who: data.name(&seen.player().kind).to_owned(),
            progress: match seen.outcome() {
                None => format!("On floor {}", seen.floor()),
                Some(Outcome::Won) => "Escaped with the Amulet".to_owned(),
                Some(Outcome::Died(cause)) => format!(
                    "{} on floor {}",
                    describe::death(data, seen, cause),
                    seen.floor()
                ),
            },
            turn: seen.turn(),
            score: seen.score(),
            is_over: seen.outcome().is_some(),
        }
    }

    fn summary(view: &View) -> String {
        let Shown { seen, data, .. } = &view.shown;
        let (hero, player) = (seen.hero(), seen.player());
        let gear: Vec<&str> = hero.gear.iter().map(|item| data.name(item)).collect();
        let boons: Vec<&str> = hero.boons.iter().map(|boon| data.name(boon)).collect();
        let pack: Vec<String> = hero
            .pack
            .iter()
            .map(|(_, stack)| describe::stack(data, stack))
            .collect();
        let mut text = format!(
            "Health: {}/{}\nKills: {}\nGold: {}\nBoons: {}\nGear: {}\nPack: {}\n\nThe last turns:\n",
            player.health,
            player.max_health,
            hero.kills,
            hero.gold,
            boons.join(", "),
            gear.join(", "),
            pack.join(", "),
        );
        let last: Vec<_> = view.log.lines(false).rev().take(LAST_WORDS).collect();
        for line in last.iter().rev() {
            let _ = writeln!(text, "  {line}");
        }
        text
    }
}
