//! One run played by a bot, with no screen.

use crate::stored::{self, REPLAY, Snapshot, Turn};
use crate::{Game, replay};

type Action<C> = <<C as Contestant>::Game as Game>::Action;
type Event<C> = <<C as Contestant>::Game as Game>::Event;
type World<C> = <<C as Contestant>::Game as Game>::World;
type View<C> = <<C as Contestant>::Game as Game>::View;

/// A bot in the middle of a run. It learns of that only through events.
pub trait Contestant {
    type Game: Game;
    /// What the game calls a stage of a run, such as "floor".
    const STAGE: &'static str;
    /// A run that spends more turns than this on one stage is stuck.
    const PATIENCE: u32;

    fn choose(&mut self) -> Action<Self>;

    fn see(&mut self, events: &[Event<Self>]);

    /// The stage that it has reached. It never goes down.
    fn stage(&self) -> u32;

    /// How the run ended, once it has.
    fn fate(&self) -> Option<Fate>;
}

/// The bytes of the replay file of some actions, in a game that has no seeds.
pub fn replay_of<G: Game>(
    mut world: G::World,
    view: &G::View,
    actions: impl Iterator<Item = G::Action>,
) -> Vec<u8> {
    let mut text = Snapshot::of::<G>(0, 0, &world, view).file(REPLAY);
    for (action, turn) in actions.zip(1..) {
        let events = G::act(&mut world, action.clone()).unwrap_or_default();
        text += &stored::line(&Turn {
            turn,
            action,
            events,
        });
    }
    replay::compressed(text.as_bytes())
}

/// How a bot's run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    Won,
    /// It was beaten by this.
    Died(String),
    /// It got nowhere, or asked for something that the rules refused.
    Stuck,
}

/// A run that a bot has played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub seed: u64,
    pub fate: Fate,
    pub stage: u32,
    pub turns: u32,
}

impl Trial {
    /// Plays a run to its end, and shows each turn to `on_turn`.
    pub fn play<C: Contestant>(
        seed: u64,
        mut world: World<C>,
        mut bot: C,
        mut on_turn: impl FnMut(&Action<C>, Vec<Event<C>>),
    ) -> Trial {
        let (mut turns, mut stage, mut arrived) = (0, bot.stage(), 0);
        let fate = loop {
            if let Some(fate) = bot.fate() {
                break fate;
            }
            let action = bot.choose();
            let is_patient = turns - arrived < C::PATIENCE;
            let played = is_patient.then(|| C::Game::act(&mut world, action.clone()));
            let Some(events) = played.flatten() else {
                break Fate::Stuck;
            };
            bot.see(&events);
            on_turn(&action, events);
            turns += 1;
            if bot.stage() != stage {
                (stage, arrived) = (bot.stage(), turns);
            }
        };
        Trial {
            seed,
            fate,
            stage,
            turns,
        }
    }

    /// Plays a run to its end, and gives the bytes of its replay file too.
    pub fn record<C: Contestant>(
        seed: u64,
        world: World<C>,
        view: &View<C>,
        bot: C,
    ) -> (Trial, Vec<u8>) {
        let mut text = Snapshot::of::<C::Game>(seed, 0, &world, view).file(REPLAY);
        let mut turn = 0;
        let trial = Trial::play(seed, world, bot, |action, events| {
            turn += 1;
            let events = &events[..];
            text += &stored::line(&Turn {
                turn,
                action,
                events,
            });
        });
        (trial, replay::compressed(text.as_bytes()))
    }
}
