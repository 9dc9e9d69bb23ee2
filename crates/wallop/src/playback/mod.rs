//! Playing turns against the caller's clock.

mod cues;
mod lasting;
mod outbox;

use alloc::collections::VecDeque;
use alloc::string::String;
use alloc::vec::Vec;

pub use cues::Cues;

use crate::frame::{Rumble, Sound};
use crate::scene::{LONE, Looping, Scene, Scheduled, Serial, Skip};
use crate::time::{Ticks, ticks};
use crate::{Beat, Clip, Comfort, Feel, Frame, Space, Time, Turn};
use cues::CueQueue;
use outbox::Outbox;

/// A time up to this far in the past is only a stale stamp, as an input event's often is. Further
/// back, the clock itself has been set back.
const STALEST: Ticks = 250_000;
const MOST_UNKNOWN: usize = 64;
/// When skips come faster than so many in that time, nobody can follow them, and only that many
/// leave anything on show.
const FLURRY: (usize, Ticks) = (8, 200_000);

/// Decides when each thing that happened is shown, and what moves meanwhile.
///
/// Give it a turn with [`play`](Self::play) when the player acts. On each frame call
/// [`advance`](Self::advance), draw the [`frame`](Self::frame), and sleep until
/// [`next_wake`](Self::next_wake). Every call takes the time from you; if that goes backwards,
/// no time has passed.
///
/// ```
/// use wallop::{Beat, Feel, Playback, Time, Turn};
///
/// let mut playback = Playback::new(Feel::default());
/// let bite = |rat| Beat::new("strike").and("hurt").by(rat, (rat, 1)).at(0, (2, 2)).cue(rat);
/// let mut turn = Turn::new();
/// turn.play(bite(1)).play(bite(2)).play(bite(3));
/// playback.play(Time::ZERO, turn);
///
/// let landed: Vec<i32> = playback.advance(Time::from_millis(100)).collect();
/// assert_eq!(landed, [1]);
///
/// // The player presses a key: nothing is lost, and nothing has to be waited for.
/// let rest: Vec<i32> = playback.skip(Time::from_millis(101)).collect();
/// assert_eq!(rest, [2, 3]);
/// ```
#[derive(Clone, Debug)]
pub struct Playback<Id, Cue> {
    feel: Feel,
    scene: Scene<Id>,
    cues: CueQueue<Cue>,
    /// The turns that are not over, and when each will be.
    turns: VecDeque<(Serial, Ticks)>,
    last_turn: Serial,
    lone_effects: u64,
    /// The latest time given, with `rewound` added.
    real: Ticks,
    /// How far the caller's clock has gone backwards in all.
    rewound: Ticks,
    paused: bool,
    /// Whether the picture may have changed since the last `advance`.
    stale: bool,
    /// When each of the last few skips was, and the last turn that it covered.
    skips: [(Ticks, Serial); FLURRY.0],
    /// The time of the last `advance`.
    advanced: Ticks,
    outbox: Outbox,
    unknown: Vec<String>,
}

impl<Id: Ord + Clone, Cue> Playback<Id, Cue> {
    /// A playback at rest, for a game that counts in cells.
    pub fn new(feel: Feel) -> Self {
        Playback {
            feel,
            scene: Scene::new(Space::new(), Comfort::new()),
            cues: CueQueue::new(),
            turns: VecDeque::new(),
            last_turn: LONE,
            lone_effects: 0,
            real: 0,
            rewound: 0,
            paused: false,
            stale: false,
            skips: [(0, LONE); FLURRY.0],
            advanced: 0,
            outbox: Outbox::default(),
            unknown: Vec::new(),
        }
    }

    /// The same, for a game with other units.
    #[must_use]
    pub fn with_space(mut self, space: Space) -> Self {
        self.set_space(space);
        self
    }

    /// Plays a turn at once, because the player has acted. Whatever is pending is skipped, and
    /// its cues come first in the next [`advance`](Self::advance).
    pub fn play(&mut self, now: Time, turn: impl Into<Turn<Id, Cue>>) {
        self.skip_turns(now, false);
        self.queue(now, turn);
    }

    /// Plays a turn once the turns before it are over, with a budget from its own start.
    pub fn queue(&mut self, now: Time, turn: impl Into<Turn<Id, Cue>>) {
        let time = self.change(now);
        self.scene.clock.drop_lone_stops(self.real);
        self.last_turn += 1;
        let start = self.turns.back().map_or(time, |(_, end)| *end);
        let place = Scheduled {
            now: time,
            loops: false,
            start,
            turn: self.last_turn,
            seed: self.last_turn,
            stops: true,
        };
        let (end, _) = self.schedule(turn.into(), place);
        if end > time {
            self.turns.push_back((self.last_turn, end));
        }
    }

    /// Plays a lone effect at once: for hover, menus and games with no turns. It has no budget
    /// and no order among the turns, and a skip leaves it alone. Its hit-stop is ignored while a
    /// turn is playing, or if another has only just been.
    pub fn effect(&mut self, now: Time, beat: Beat<Id, Cue>) {
        let time = self.change(now);
        self.schedule_lone(beat, time, false);
    }

    /// A turn as it would be played next, to look at from any moment. Nothing is delivered.
    pub fn clip(&self, turn: impl Into<Turn<Id, Cue>>) -> Clip<Id, Cue> {
        let mut scene = Scene::new(self.scene.space, self.scene.comfort);
        scene.facings.clone_from(&self.scene.facings);
        Clip::new(scene, turn.into(), &self.feel, self.last_turn + 1)
    }

    /// Moves on to `now`, and gives the cues that are due. Call it before drawing each frame,
    /// even if you use no cues: it is also what frees finished effects.
    pub fn advance(&mut self, now: Time) -> Cues<'_, Cue> {
        let time = self.catch_up(now);
        self.stale = false;
        let is_the_same_time = core::mem::replace(&mut self.advanced, self.real) == self.real;
        self.outbox
            .hand_over(is_the_same_time || core::mem::take(&mut self.cues.is_being_taken));
        self.cues.due(time)
    }

    /// Ends every turn now, and gives their cues. Movement eases out, numbers still show, and
    /// urgent beats still give a signal.
    pub fn skip(&mut self, now: Time) -> Cues<'_, Cue> {
        let time = self.skip_turns(now, false);
        self.cues.due(time)
    }

    /// Like [`skip`](Self::skip) for the turn that is playing. The next in the queue begins.
    pub fn skip_one(&mut self, now: Time) -> Cues<'_, Cue> {
        let time = self.skip_turns(now, true);
        self.cues.due(time)
    }

    /// Starts a new scene: gives every cue, and takes away every effect.
    pub fn cut(&mut self, now: Time) -> Cues<'_, Cue> {
        let time = self.change(now);
        self.scene.clear(self.real, time);
        self.turns.clear();
        self.cues.make_all_due(time);
        self.cues.due(time)
    }

    /// What to draw at `now`. It matches the cues that [`advance`](Self::advance) gives for the
    /// same time.
    pub fn frame(&self, now: Time) -> Frame<'_, Id> {
        Frame::new(&self.scene, self.scene_time(now))
    }

    /// The sounds that came due in the last [`advance`](Self::advance), and any not yet read from
    /// those just before it for the same frame. Of like sounds at one instant, only the loudest is given.
    pub fn sounds(&self) -> &[Sound] {
        self.outbox.sounds.read()
    }

    /// The rumbles that came due, in the same way.
    pub fn rumbles(&self) -> &[Rumble] {
        self.outbox.rumbles.read()
    }

    /// When to advance and draw next: `now` while anything moves, a later time while waiting for
    /// something, and `None` at rest or paused, once the last frame has been advanced to.
    pub fn next_wake(&self, now: Time) -> Option<Time> {
        let time = self.scene_time(now);
        let next = self
            .cues
            .first()
            .into_iter()
            .chain(self.turns.front().map(|(_, end)| *end))
            .min();
        if self.stale || self.scene.first_end <= time || next.is_some_and(|next| next <= time) {
            return Some(now);
        }
        let next = next.into_iter().chain(self.scene.next_start(time)).min();
        if next? <= time {
            return (!self.paused).then_some(now);
        }
        self.caller_time(next?)
    }

    /// How many turns are playing or waiting. Decoration may outlast them.
    pub fn backlog(&self, now: Time) -> usize {
        let time = self.scene_time(now);
        self.turns.len() - self.turns.partition_point(|(_, end)| *end <= time)
    }

    /// When the last turn will be over, if one is playing and the playback is not paused.
    pub fn done_at(&self, now: Time) -> Option<Time> {
        let (_, end) = self.turns.back().filter(|_| self.backlog(now) > 0)?;
        self.caller_time(*end)
    }

    /// Stops or restarts time.
    pub fn set_paused(&mut self, now: Time, paused: bool) {
        let time = self.change(now);
        self.paused = paused;
        self.keep_pace(time);
    }

    /// Whether time is stopped.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Applies the player's settings, to what is playing too. A new speed causes no jump.
    pub fn set_comfort(&mut self, now: Time, comfort: Comfort) {
        let time = self.change(now);
        self.scene.comfort = comfort;
        self.scene.hold_contacts(time);
        self.keep_pace(time);
    }

    /// The player's settings.
    pub fn comfort(&self) -> Comfort {
        self.scene.comfort
    }

    /// Uses another feel for the turns and effects that are given from now on.
    pub fn set_feel(&mut self, feel: Feel) {
        self.feel = feel;
    }

    /// The recipes that beats have asked for and that the feel lacked. Each played as nothing.
    pub fn unknown_recipes(&self) -> &[String] {
        &self.unknown
    }

    /// The feel in use.
    pub fn feel(&self) -> &Feel {
        &self.feel
    }

    /// What the game's units mean.
    pub fn space(&self) -> Space {
        self.scene.space
    }

    /// Says what the game's units mean. Call it again when the view changes size.
    pub fn set_space(&mut self, space: Space) {
        if space != self.scene.space {
            self.scene.space = space;
            let time = self.scene.clock.scene_time(self.real);
            self.scene.rejudge_flashes(time, time + 1);
        }
    }

    fn scene_time(&self, now: Time) -> Ticks {
        self.scene
            .clock
            .scene_time(self.real_time(now).max(self.real))
    }

    fn real_time(&self, now: Time) -> Ticks {
        // Twice the clock's range, so that turns given at its very end can still be skipped.
        (now.ticks() + self.rewound).min(2 * Time::MAX.ticks())
    }

    fn caller_time(&self, time: Ticks) -> Option<Time> {
        Some(Time::from_ticks(
            self.scene.clock.real_time(time)? - self.rewound,
        ))
    }

    /// Moves the clock on, frees what is over, and gives the scene's time. The outcome is the
    /// same whether it gets there in one step or in many.
    fn catch_up(&mut self, now: Time) -> Ticks {
        let real = self.real_time(now);
        if self.real - real > STALEST {
            self.rewound += self.real - real;
        }
        self.real = self.real.max(real);
        let time = self.scene.clock.scene_time(self.real);
        self.scene.judge_flashes(time);
        self.scene.guard.age(time, self.real, &self.scene.clock);
        self.scene.clock.forget_stops_before(time);
        let (comfort, space) = (self.scene.comfort, self.scene.space);
        self.scene
            .forget(time, |live| self.outbox.add(live, time, comfort, &space));
        while self.turns.front().is_some_and(|(_, end)| *end <= time) {
            self.turns.pop_front();
        }
        time
    }

    fn change(&mut self, now: Time) -> Ticks {
        self.stale = true;
        self.catch_up(now)
    }

    fn keep_pace(&mut self, time: Ticks) {
        let speed = if self.paused {
            0.0
        } else {
            f64::from(self.scene.comfort.speed)
        };
        self.scene.clock.set_speed(self.real, speed);
        self.scene.rejudge_flashes(time, time);
    }

    fn schedule_lone(&mut self, beat: Beat<Id, Cue>, now: Ticks, loops: bool) -> Vec<Looping> {
        self.lone_effects += 1;
        let mut turn = Turn::from(beat);
        turn.no_budget();
        let place = Scheduled {
            now,
            start: now,
            turn: LONE,
            seed: !self.lone_effects,
            stops: self.turns.is_empty(),
            loops,
        };
        self.schedule(turn, place).1
    }

    /// Adds a turn's effects and cues. It gives the time at which that is over, and the effects that are to loop.
    fn schedule(&mut self, turn: Turn<Id, Cue>, place: Scheduled) -> (Ticks, Vec<Looping>) {
        let (layout, looping) = self.scene.schedule(&turn, &self.feel, place);
        self.scene.guard.reopen(place.start);
        self.scene.judge_flashes(place.now);
        for name in turn.lines.iter().flat_map(|line| line.beat.recipes()) {
            if self.feel.recipe(name).is_none()
                && self.unknown.len() < MOST_UNKNOWN
                && !self.unknown.iter().any(|known| known == name)
            {
                self.unknown.push(name.into());
            }
        }
        let cues = turn.lines.into_iter().flat_map(|line| line.beat.cues);
        for ((_, cue), after) in cues.zip(layout.cues) {
            self.cues.add(place.start + after, place.turn, cue);
        }
        (place.start + layout.end, looping)
    }

    fn skip_turns(&mut self, now: Time, is_one: bool) -> Ticks {
        let time = self.change(now);
        let (oldest, has_news) = (self.skips[0], self.last_turn > self.skips[FLURRY.0 - 1].1);
        let mut skip = Skip {
            now: time,
            last: self.last_turn,
            reach: Ticks::MAX,
            saved: 0,
            easing: ticks(self.feel.skip_ms),
            hold: self.scene.hold,
            ended: if has_news && self.real - oldest.0 < FLURRY.1 {
                oldest.1
            } else {
                LONE
            },
        };
        if is_one && self.turns.len() > 1 {
            let (last, end) = self.turns[0];
            (skip.last, skip.reach, skip.saved) = (last, time, end - time);
            self.turns.pop_front();
        } else {
            self.turns.clear();
        }
        if has_news {
            self.skips.rotate_left(1);
            self.skips[FLURRY.0 - 1] = (self.real, skip.last);
        }
        self.cues.skip(&skip);
        self.scene.skip(self.real, &skip);
        let time = time + skip.saved;
        self.scene.guard.reopen(time);
        self.scene.judge_flashes(time);
        time
    }
}
