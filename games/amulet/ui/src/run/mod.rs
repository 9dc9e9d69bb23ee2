//! One run: the rules and their recording, and the show that lets their results through to the
//! screen.

mod beats;
mod last_turn;
mod log;
mod migrations;
mod narration;
mod record;
mod robot;
mod show;
mod shown;
mod sounds;

use amulet_rules::{Action, Event, Mood, Refusal, World};
use runs::Recorder;
use wallop::Time;

pub use beats::{RECIPES, Subject};
pub use log::{Log, Tone};
pub use record::{Amulet, View};
pub use robot::Robot;
pub use show::Show;
pub use shown::Shown;

/// The world is private to this, so a screen can draw only what has been shown.
pub struct Run {
    world: World,
    recorder: Recorder<Amulet>,
}

impl Run {
    pub fn new(world: World, recorder: Recorder<Amulet>) -> Run {
        Run { world, recorder }
    }

    pub fn seed(&self) -> u64 {
        self.world.seed()
    }

    /// Resolves a turn at once, records it, and begins to play it back.
    pub fn act(&mut self, action: Action, show: &mut Show, now: Time) -> Result<Upshot, Refusal> {
        show.skip(now);
        self.recorder.autosave_if_due(&self.world, || show.view());
        let events = self.world.act(action)?;
        self.recorder.record(&action, &events);
        let upshot = Upshot::of(&events);
        show.play_turn(events, now);
        Ok(upshot)
    }

    /// Saves the run, or winds it up if it is over. The error is a sentence for the player.
    pub fn put_away(&mut self, show: &mut Show, now: Time) -> Result<(), String> {
        show.skip(now);
        if show.shown.seen.outcome().is_some() {
            self.finish(show);
        }
        self.recorder.save(&self.world, &show.view())
    }

    /// Ends the run for good. The show must have caught up.
    pub fn finish(&mut self, show: &Show) {
        self.recorder.finish(&show.view());
    }
}

/// What an action led to, for deciding whether to go on by reflex.
#[derive(Clone, Copy, Debug, Default)]
pub struct Upshot {
    /// Something came into view or began that the player should stop and think about.
    pub alarming: bool,
    /// Somebody attacked.
    pub violent: bool,
}

impl Upshot {
    pub fn of(events: &[Event]) -> Upshot {
        let mut upshot = Upshot::default();
        for event in events {
            upshot.violent |= matches!(event, Event::Marked { .. });
            match event {
                Event::Appeared { .. }
                | Event::MoodChanged {
                    now: Mood::Hunting, ..
                }
                | Event::Marked { .. }
                | Event::Offered { .. }
                | Event::Kindled { .. }
                | Event::TrapNoticed { .. }
                | Event::Arrived { .. } => upshot.alarming = true,
                Event::Hurt { who, .. } => upshot.alarming |= who.is_player(),
                Event::Struck { .. }
                | Event::Shot { .. }
                | Event::Blast { .. }
                | Event::Slammed { .. }
                | Event::TrapSprung { .. } => upshot.violent = true,
                _ => {}
            }
        }
        upshot
    }
}
