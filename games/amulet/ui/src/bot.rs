//! The bot, as the runner of many runs and the screen that shows one both need it.

use amulet_rules::{Action, Bot, BotStyle, Data, Event, Outcome, Seen, World};
use runs::{Bot as _, BotOutcome, BotRun, ReplayScreen, TurnReplay};
use stage::Context;

use crate::{Amulet, View};

pub struct BotPlayer {
    bot: Bot,
    seen: Seen,
    data: Data,
}

impl BotPlayer {
    /// A new run, given with the events that first show it, and a bot to play it.
    pub fn begin(
        (world, opening): (World, Vec<Event>),
        style: BotStyle,
    ) -> (World, View, BotPlayer) {
        let data = &world.data().clone();
        let mut player = BotPlayer {
            bot: Bot::new(style),
            seen: Seen::new(),
            data: data.clone(),
        };
        player.observe(&opening);
        (world, View::opening(data, &opening), player)
    }
}

impl runs::Bot for BotPlayer {
    type Game = Amulet;
    const STAGE: &'static str = "floor";
    /// Several times what the slowest floor takes.
    const PATIENCE: u32 = 4000;

    fn choose(&mut self) -> Action {
        self.bot.choose(&self.seen, &self.data)
    }

    fn observe(&mut self, events: &[Event]) {
        events.iter().for_each(|event| self.seen.apply(event));
    }

    fn stage(&self) -> u32 {
        self.seen.floor()
    }

    fn fate(&self) -> Option<BotOutcome> {
        Some(match self.seen.outcome()? {
            Outcome::Won => BotOutcome::Won,
            Outcome::Died(cause) if self.seen.player().kind == cause.culprit() => {
                BotOutcome::Died("own hand".to_owned())
            }
            Outcome::Died(cause) => BotOutcome::Died(self.data.name(cause.culprit()).to_owned()),
        })
    }
}

/// The bot plays its whole run at once, and that is shown as a replay: so it can be paused,
/// hurried and wound back, and it leaves nothing among the player's own runs.
pub fn watch(
    (world, view, player): (World, View, BotPlayer),
    context: &Context,
) -> ReplayScreen<TurnReplay<Amulet>> {
    let mut turns = Vec::new();
    BotRun::play(world.seed(), world, player, |_, events| turns.push(events));
    ReplayScreen::new(view, 0, turns, context)
}
