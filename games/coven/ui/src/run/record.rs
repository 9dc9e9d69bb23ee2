//! What saving, replays and the bot runner need to know of Coven.

use std::fmt::Write;

use coven_rules::{Action, BATTLES, Event, Kind, Mode, Phase, Seen, Style, World};
use runs::{Contestant, Fate, Game, Standing};
use serde::{Deserialize, Serialize};

use super::narration;
use crate::words;

pub struct Coven;

/// All that is on show between two actions.
#[derive(Clone, Serialize, Deserialize)]
pub struct View {
    pub(crate) seen: Seen,
    /// What has happened since the ghosts' last turn began, a sentence to each deed.
    pub(crate) recap: Vec<String>,
}

impl View {
    pub fn new(seen: Seen) -> View {
        let recap = Vec::new();
        View { seen, recap }
    }

    pub(super) fn take_in(&mut self, event: &Event) {
        narration::narrate(event, &self.seen.battle, &mut self.recap);
        self.seen.apply(event);
    }
}

impl Game for Coven {
    const NAME: &'static str = "coven";
    const RULES_VERSION: u32 = coven_rules::RULES_VERSION;

    type World = World;
    type View = View;
    type Action = Action;
    type Event = Event;

    fn act(world: &mut World, action: Action) -> Option<Vec<Event>> {
        world.act(action).ok()
    }

    fn fold(view: &mut View, events: &[Event]) {
        events.iter().for_each(|event| view.take_in(event));
    }

    fn agree(world: &World, view: &View) -> bool {
        world.agrees_with(&view.seen)
    }

    fn first_world(seed: u64, view: &View) -> Option<World> {
        Some(World::new(seed, view.seen.mode).0)
    }

    fn standing(View { seen, .. }: &View) -> Standing {
        let (is_campaign, number) = (seen.mode == Mode::Campaign, seen.battle.number);
        Standing {
            who: if is_campaign { "Campaign" } else { "Skirmish" }.to_owned(),
            progress: match (&seen.phase, is_campaign) {
                (Phase::Won, _) => "Won".to_owned(),
                (Phase::Lost, true) => format!("Lost in battle {number}"),
                (Phase::Lost, false) => "Lost".to_owned(),
                (_, true) => format!("Battle {number} of {BATTLES}"),
                (_, false) => "In battle".to_owned(),
            },
            turn: seen.turns.into(),
            score: seen.score(),
            is_over: seen.is_over(),
        }
    }

    fn summary(View { seen, .. }: &View) -> String {
        let upgrades: Vec<_> = seen.battle.upgrades.iter().map(|it| it.words().0).collect();
        let mut text = format!(
            "Battles won: {}\nUpgrades: {}\n",
            seen.battles_won,
            upgrades.join(", ")
        );
        for (kind, deeds) in Kind::WIZARDS.iter().zip(seen.deeds) {
            let (name, spells) = (kind.name(), deeds.bolts.saturating_add(deeds.verbs));
            let (damage, kills, wounds) = (deeds.damage, deeds.kills, deeds.wounds);
            let _ = writeln!(
                text,
                "The {name}: {spells} spells, {damage} damage, {kills} kills, {wounds} wounds"
            );
        }
        text
    }
}

pub struct Robot {
    seen: Seen,
    style: Style,
}

impl Robot {
    /// A new campaign, what it opens with, and a bot to play it.
    pub fn begin(seed: u64, style: Style) -> (World, View, Robot) {
        let (world, seen) = World::new(seed, Mode::Campaign);
        (world, View::new(seen.clone()), Robot { seen, style })
    }
}

impl Contestant for Robot {
    type Game = Coven;
    const STAGE: &'static str = "battle";
    /// The witching hour ends a battle, and its retry, long before this many actions.
    const PATIENCE: u32 = 400;

    fn choose(&mut self) -> Action {
        coven_rules::choose(&self.seen, self.style)
    }

    fn see(&mut self, events: &[Event]) {
        events.iter().for_each(|event| self.seen.apply(event));
    }

    fn stage(&self) -> u32 {
        self.seen.battle.number.into()
    }

    fn fate(&self) -> Option<Fate> {
        let cause = self.seen.last_harm.map_or("unknown", words::cause);
        match self.seen.phase {
            Phase::Won => Some(Fate::Won),
            Phase::Lost => Some(Fate::Died(cause.to_owned())),
            _ => None,
        }
    }
}
