//! One run played by a bot, with no screen.

use crate::stored::{self, REPLAY, Snapshot, SnapshotSpacing, Turn};
use crate::{Game, packing};

type Action<C> = <<C as Bot>::Game as Game>::Action;
type Event<C> = <<C as Bot>::Game as Game>::Event;
type World<C> = <<C as Bot>::Game as Game>::World;
type View<C> = <<C as Bot>::Game as Game>::View;

/// A bot in the middle of a run. It learns of that only through events.
pub trait Bot {
    type Game: Game;
    /// What the game calls a stage of a run, such as "floor".
    const STAGE: &'static str;
    /// A run that spends more turns than this on one stage is stuck.
    const PATIENCE: u32;

    fn choose(&mut self) -> Action<Self>;

    fn observe(&mut self, events: &[Event<Self>]);

    /// The stage that it has reached. It never goes down.
    fn stage(&self) -> u32;

    /// How the run ended, once it has.
    fn fate(&self) -> Option<BotOutcome>;
}

/// The text of a replay that is made all at once.
struct Recording<G: Game> {
    text: String,
    spacing: SnapshotSpacing,
    seed: u64,
    turns: u32,
    view: G::View,
}

impl<G: Game> Recording<G> {
    fn new(seed: u64, world: &G::World, view: &G::View) -> Recording<G> {
        let mut recording = Recording {
            text: REPLAY.first_line(),
            spacing: SnapshotSpacing::default(),
            seed,
            turns: 0,
            view: view.clone(),
        };
        recording.add_snapshot(world);
        recording
    }

    fn add_snapshot(&mut self, world: &G::World) {
        let line = stored::line(&Snapshot::of::<G>(self.seed, self.turns, world, &self.view));
        self.spacing = SnapshotSpacing::after_snapshot(line.len());
        self.text += &line;
    }

    /// `world` is as the turn left it.
    fn add_turn(&mut self, action: &G::Action, events: &[G::Event], world: &G::World) {
        self.turns += 1;
        G::fold(&mut self.view, events);
        let line = stored::line(&Turn {
            turn: self.turns,
            action,
            events,
        });
        self.spacing.add_turn(line.len());
        self.text += &line;
        if self.spacing.is_due() {
            self.add_snapshot(world);
        }
    }
}

/// The bytes of the replay file of some actions, in a game that has no seeds.
pub fn replay_of<G: Game>(
    mut world: G::World,
    view: &G::View,
    actions: impl Iterator<Item = G::Action>,
) -> Vec<u8> {
    let mut recording = Recording::<G>::new(0, &world, view);
    for action in actions {
        let events = G::act(&mut world, action.clone()).unwrap_or_default();
        recording.add_turn(&action, &events, &world);
    }
    packing::pack(recording.text.as_bytes())
}

/// How a bot's run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BotOutcome {
    Won,
    /// It was beaten by this.
    Died(String),
    /// It got nowhere, or asked for something that the rules refused.
    Stuck,
}

/// A run that a bot has played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotRun {
    pub seed: u64,
    pub fate: BotOutcome,
    pub stage: u32,
    pub turns: u32,
}

impl BotRun {
    /// Plays a run to its end, and shows each turn to `on_turn`.
    pub fn play<C: Bot>(
        seed: u64,
        world: World<C>,
        bot: C,
        mut on_turn: impl FnMut(&Action<C>, Vec<Event<C>>),
    ) -> BotRun {
        BotRun::run(seed, world, bot, |action, events, _| {
            on_turn(action, events)
        })
    }

    fn run<C: Bot>(
        seed: u64,
        mut world: World<C>,
        mut bot: C,
        mut on_turn: impl FnMut(&Action<C>, Vec<Event<C>>, &World<C>),
    ) -> BotRun {
        let (mut turns, mut stage, mut arrived) = (0, bot.stage(), 0);
        let fate = loop {
            if let Some(fate) = bot.fate() {
                break fate;
            }
            let action = bot.choose();
            let is_patient = turns - arrived < C::PATIENCE;
            let played = is_patient.then(|| C::Game::act(&mut world, action.clone()).ok());
            let Some(events) = played.flatten() else {
                break BotOutcome::Stuck;
            };
            bot.observe(&events);
            on_turn(&action, events, &world);
            turns += 1;
            if bot.stage() != stage {
                (stage, arrived) = (bot.stage(), turns);
            }
        };
        BotRun {
            seed,
            fate,
            stage,
            turns,
        }
    }

    /// Plays a run to its end, and gives the bytes of its replay file too.
    pub fn record<C: Bot>(seed: u64, world: World<C>, view: &View<C>, bot: C) -> (BotRun, Vec<u8>) {
        let mut recording = Recording::<C::Game>::new(seed, &world, view);
        let run = BotRun::run(seed, world, bot, |action, events, world| {
            recording.add_turn(action, &events, world);
        });
        (run, packing::pack(recording.text.as_bytes()))
    }
}
