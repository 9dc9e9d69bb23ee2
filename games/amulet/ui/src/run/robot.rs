//! The bot, as the runner of many runs and the screen that shows one both need it.

use amulet_rules::{Action, Bot, Class, Data, Event, Outcome, Seen, Style, World};
use runs::{Contestant, Fate};

use super::{Amulet, View};

pub struct Robot {
    bot: Bot,
    seen: Seen,
    data: Data,
}

impl Robot {
    /// A new run, what it opens with, and a bot to play it.
    pub fn begin(data: &Data, seed: u64, class: &Class, style: Style) -> (World, View, Robot) {
        let (world, opening) = World::new(data, seed, class);
        let mut robot = Robot {
            bot: Bot::new(style),
            seen: Seen::new(),
            data: data.clone(),
        };
        robot.see(&opening);
        (world, View::opening(data, &opening), robot)
    }
}

impl Contestant for Robot {
    type Game = Amulet;
    const STAGE: &'static str = "floor";
    /// Several times what the slowest floor takes.
    const PATIENCE: u32 = 4000;

    fn choose(&mut self) -> Action {
        self.bot.choose(&self.seen, &self.data)
    }

    fn see(&mut self, events: &[Event]) {
        events.iter().for_each(|event| self.seen.apply(event));
    }

    fn stage(&self) -> u32 {
        self.seen.floor()
    }

    fn fate(&self) -> Option<Fate> {
        Some(match self.seen.outcome()? {
            Outcome::Won => Fate::Won,
            Outcome::Died(cause) if self.seen.player().kind == cause.culprit() => {
                Fate::Died("own hand".to_owned())
            }
            Outcome::Died(cause) => Fate::Died(self.data.name(cause.culprit()).to_owned()),
        })
    }
}
