//! Plays events back, and keeps what has been shown of them. It knows no rules, so a replay can
//! drive it as well as a run.

use std::collections::VecDeque;

use amulet_rules::Event;
use stage::Context;
use wallop::frame::Sound;
use wallop::{Comfort, Feel, Frame, Playback, Space, Time};

use super::last_turn::LastTurn;
use super::record::take_in;
use super::{Log, Shown, Subject, View, beats};
use crate::art::point;

const TURNS_KEPT: usize = 8;
/// Exploring takes steps faster than anyone could walk.
const BETWEEN_FOOTSTEPS: std::time::Duration = std::time::Duration::from_millis(140);

pub struct Show {
    playback: Playback<Subject, Event>,
    /// How many events the playback has yet to hand back.
    pending: usize,
    /// The events from the arrival on a new floor onward. They wait for the old floor's, since
    /// a cut lies between the two.
    next_scene: Vec<Event>,
    /// The last few turns, each with what was on show before it.
    recent: VecDeque<(Shown, Vec<Event>)>,
    unheard: Vec<Sound>,
    /// No footstep is heard before this.
    next_footstep: Time,
    pub shown: Shown,
    pub log: Log,
}

impl Show {
    pub fn new(View { shown, log }: View, feel: &Feel, comfort: Comfort, now: Time) -> Show {
        let mut playback = Playback::new(feel.clone());
        playback.set_comfort(now, comfort);
        Show {
            playback,
            pending: 0,
            next_scene: Vec::new(),
            recent: VecDeque::new(),
            unheard: Vec::new(),
            next_footstep: now,
            shown,
            log,
        }
    }

    pub fn view(&self) -> View {
        View {
            shown: self.shown.clone(),
            log: self.log.clone(),
        }
    }

    pub fn play_turn(&mut self, mut events: Vec<Event>, now: Time) {
        self.skip(now);
        self.log.begin_turn();
        if self.recent.len() == TURNS_KEPT {
            self.recent.pop_front();
        }
        self.recent.push_back((self.shown.clone(), events.clone()));
        if let Some(arrival) = events
            .iter()
            .position(|event| matches!(event, Event::Arrived { .. }))
        {
            self.next_scene = events.split_off(arrival);
        }
        self.play(events, now);
        self.advance(now);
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

    /// Keeps to the program's feel and the player's comfort, and plays the sounds that are due.
    pub fn follow(&mut self, context: &Context, speed: f32, space: Space) {
        self.playback.set_space(space);
        context.attune(&mut self.playback, speed);
        self.unheard
            .retain(|sound| sound.name != "step" || context.now >= self.next_footstep);
        if self.unheard.iter().any(|sound| sound.name == "step") {
            self.next_footstep = context.now + BETWEEN_FOOTSTEPS;
        }
        context.hear(
            &std::mem::take(&mut self.unheard),
            point(self.shown.seen.player().cell),
        );
    }

    /// The last turn, from its arrival on this floor if it had one.
    pub fn last_turn(&self, tiles: bool) -> Option<LastTurn> {
        let (mut before, mut events) = self.recent.back()?.clone();
        let arrival = events
            .iter()
            .position(|event| matches!(event, Event::Arrived { .. }));
        events
            .drain(..arrival.unwrap_or(0))
            .for_each(|event| before.apply(&event));
        Some(LastTurn {
            clip: self.playback.clip(beats::turn(events, &before)),
            before,
            tiles,
        })
    }

    /// The last few turns, and what was on show before them.
    pub fn last_turns(&self) -> Option<(View, Vec<Vec<Event>>)> {
        let view = View {
            shown: self.recent.front()?.0.clone(),
            log: Log::default(),
        };
        Some((
            view,
            self.recent
                .iter()
                .map(|(_, events)| events.clone())
                .collect(),
        ))
    }

    fn play(&mut self, events: Vec<Event>, now: Time) {
        self.pending += events.len();
        self.playback.play(now, beats::turn(events, &self.shown));
    }

    fn take_cues(&mut self, now: Time) {
        for event in self.playback.advance(now) {
            self.pending -= 1;
            take_in(&event, &mut self.shown, &mut self.log);
        }
        self.unheard.extend_from_slice(self.playback.sounds());
    }

    fn begin_next_scene(&mut self, now: Time) {
        let _ = self.playback.cut(now);
        let events = std::mem::take(&mut self.next_scene);
        self.play(events, now);
        self.take_cues(now);
    }
}
