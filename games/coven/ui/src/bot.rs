//! The bot, as the runner of many runs needs it.

use coven_rules::{Action, BotStyle, Defeat, Event, Mode, Phase, Seen, World};
use runs::{Bot, BotOutcome};

use crate::{Coven, View, words};

pub struct BotPlayer {
    seen: Seen,
    style: BotStyle,
}

impl BotPlayer {
    /// A new campaign, what it opens with, and a bot to play it.
    pub fn begin(seed: u64, style: BotStyle) -> (World, View, BotPlayer) {
        let (world, seen) = World::new(seed, Mode::Campaign);
        (world, View::new(seen.clone()), BotPlayer { seen, style })
    }
}

impl Bot for BotPlayer {
    type Game = Coven;
    const STAGE: &'static str = "battle";
    /// The witching hour ends a battle, and its retry, long before this many actions.
    const PATIENCE: u32 = 400;

    fn choose(&mut self) -> Action {
        coven_rules::choose(&self.seen, self.style)
    }

    fn observe(&mut self, events: &[Event]) {
        events.iter().for_each(|event| self.seen.apply(event));
    }

    fn stage(&self) -> u32 {
        self.seen.battle.number.into()
    }

    fn fate(&self) -> Option<BotOutcome> {
        let cause = match self.seen.battle.defeat {
            Some(Defeat::Darkness) => "the light went out",
            Some(Defeat::LastLantern) => "the last lantern",
            Some(Defeat::Straggler) | None => self.seen.last_harm.map_or("unknown", words::cause),
        };
        match self.seen.phase {
            Phase::Won => Some(BotOutcome::Won),
            Phase::Lost => Some(BotOutcome::Died(cause.to_owned())),
            _ => None,
        }
    }
}
