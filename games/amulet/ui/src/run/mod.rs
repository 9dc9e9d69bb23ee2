//! One run: the rules, and the playback that lets their results through to the screen.

mod beats;
mod last_turn;
mod log;
mod narration;
mod shown;

use amulet_rules::{Action, Data, Event, Mood, Refusal, World};
use stage::Setup;
use wallop::{Frame, Playback, Space, Time};

pub use beats::{RECIPES, Subject};
use last_turn::LastTurn;
pub use log::{Log, Tone};
pub use shown::Shown;

/// What an action led to, for deciding whether to go on by reflex.
#[derive(Clone, Copy, Debug, Default)]
pub struct Upshot {
    /// A monster or a trap came into view, a monster began to hunt, or the player was hurt.
    pub alarming: bool,
    /// Somebody attacked.
    pub violent: bool,
}

/// The world is private to this, so a screen can draw only what has been shown.
pub struct Run {
    world: World,
    playback: Playback<Subject, Event>,
    /// How many events the playback has yet to hand back.
    pending: usize,
    /// The events from the arrival on a new floor onward. They wait for the old floor's, since
    /// a cut lies between the two.
    next_scene: Vec<Event>,
    /// What was on show before the last turn, and that turn's events.
    last: Option<(Shown, Vec<Event>)>,
    pub shown: Shown,
    pub log: Log,
}

impl Run {
    pub fn new(data: &Data, (world, events): (World, Vec<Event>), setup: &Setup, now: Time) -> Run {
        let mut playback = Playback::new(setup.feel.clone());
        playback.set_comfort(now, setup.comfort);
        let mut run = Run {
            world,
            playback,
            pending: 0,
            next_scene: Vec::new(),
            last: None,
            shown: Shown::new(data),
            log: Log::default(),
        };
        for event in &events {
            show(event, &mut run.shown, &mut run.log);
        }
        run
    }

    pub fn seed(&self) -> u64 {
        self.world.seed()
    }

    /// Resolves a turn at once, and begins to play it back.
    pub fn act(&mut self, action: Action, now: Time) -> Result<Upshot, Refusal> {
        self.skip(now);
        let mut events = self.world.act(action)?;
        let upshot = Upshot::of(&events);
        self.log.begin_turn();
        if let Some(arrival) = events
            .iter()
            .position(|event| matches!(event, Event::Arrived { .. }))
        {
            self.next_scene = events.split_off(arrival);
        }
        self.play(events, now);
        self.advance(now);
        Ok(upshot)
    }

    pub fn advance(&mut self, now: Time) {
        self.take_cues(now);
        if !self.next_scene.is_empty() && self.playback.backlog(now) == 0 {
            self.begin_next_scene(now);
        }
    }

    /// Shows at once all that has happened.
    pub fn skip(&mut self, now: Time) {
        // The cues stay in the playback until they are taken.
        let _ = self.playback.skip(now);
        self.take_cues(now);
        if !self.next_scene.is_empty() {
            self.begin_next_scene(now);
            self.skip(now);
        }
    }

    /// Whether all that has happened has been shown.
    pub fn is_caught_up(&self) -> bool {
        self.pending == 0 && self.next_scene.is_empty()
    }

    /// When the turn that is playing will be over.
    pub fn done_at(&self, now: Time) -> Option<Time> {
        self.playback.done_at(now)
    }

    pub fn frame(&self, now: Time) -> Frame<'_, Subject> {
        self.playback.frame(now)
    }

    pub fn next_wake(&self, now: Time) -> Option<Time> {
        self.playback.next_wake(now)
    }

    /// Keeps to the program's feel, which may be a file that is being edited.
    pub fn follow(&mut self, setup: &Setup, space: Space) {
        self.playback.set_space(space);
        if *self.playback.feel() != setup.feel {
            self.playback.set_feel(setup.feel.clone());
        }
    }

    pub fn last_turn(&self, tiles: bool) -> Option<LastTurn> {
        let (before, events) = self.last.clone()?;
        Some(LastTurn {
            clip: self.playback.clip(beats::turn(events, &before)),
            before,
            tiles,
        })
    }

    fn play(&mut self, events: Vec<Event>, now: Time) {
        self.pending += events.len();
        self.last = Some((self.shown.clone(), events.clone()));
        self.playback.play(now, beats::turn(events, &self.shown));
    }

    fn take_cues(&mut self, now: Time) {
        for event in self.playback.advance(now) {
            self.pending -= 1;
            show(&event, &mut self.shown, &mut self.log);
        }
    }

    fn begin_next_scene(&mut self, now: Time) {
        let _ = self.playback.cut(now);
        let events = std::mem::take(&mut self.next_scene);
        self.play(events, now);
        self.take_cues(now);
    }
}

fn show(event: &Event, shown: &mut Shown, log: &mut Log) {
    if let Some((sentence, tone)) = narration::sentence(event, shown) {
        log.tell(sentence, tone);
    }
    shown.apply(event);
}

impl Upshot {
    fn of(events: &[Event]) -> Upshot {
        let mut upshot = Upshot::default();
        for event in events {
            match event {
                Event::Appeared { .. }
                | Event::MoodChanged {
                    now: Mood::Hunting, ..
                }
                | Event::TrapNoticed { .. }
                | Event::Arrived { .. } => upshot.alarming = true,
                Event::Hurt { who, .. } => upshot.alarming |= who.is_player(),
                Event::Struck { .. }
                | Event::Shot { .. }
                | Event::Blast { .. }
                | Event::TrapSprung { .. } => upshot.violent = true,
                _ => {}
            }
        }
        upshot
    }
}
