//! Plays moves forwards and backwards, and keeps the board as it has been shown.

use std::time::Duration;

use slip_rules::{Board, Event, Piece};
use stage::Context;
use wallop::{Clip, Frame, Playback, Space, Time};

use crate::art::point;
use crate::beats;

/// A rewind begins this long after the move's last beat landed, and goes so many times as fast.
const AFTERGLOW: Duration = Duration::from_millis(160);
const REWIND_SPEED: f32 = 1.8;

/// A move being played backwards.
struct Rewind {
    clip: Clip<Piece, Event>,
    /// How many of its events are still on show.
    standing: usize,
    began: Time,
    from: Duration,
    speed: f32,
}

impl Rewind {
    fn moment(&self, now: Time) -> Duration {
        (self.from).saturating_sub(now.since(self.began).mul_f32(self.speed))
    }

    /// Takes back the events that come after a moment, or else all of them.
    fn wind(&mut self, seen: &mut Board, moment: Option<Duration>) {
        let kept = moment.map_or(0, |moment| self.clip.cues(moment).len());
        let events = self.clip.cues(self.clip.length());
        while self.standing > kept {
            self.standing -= 1;
            seen.revert(&events[self.standing]);
        }
    }
}

pub struct Show {
    pub seen: Board,
    playback: Playback<Piece, Event>,
    rewind: Option<Rewind>,
}

impl Show {
    pub fn new(board: &Board, context: &Context) -> Show {
        let mut playback = Playback::new(context.setup.feel.clone());
        context.attune(&mut playback, 1.0);
        Show {
            seen: board.clone(),
            playback,
            rewind: None,
        }
    }

    pub fn play(&mut self, events: &[Event], now: Time) {
        self.skip(now);
        self.playback.play(now, beats::turn(events, &self.seen));
    }

    /// Plays backwards the move that was shown last.
    pub fn rewind(&mut self, events: &[Event], context: &Context) {
        self.cut(context.now);
        let clip = self.playback.clip(beats::turn(events, &self.seen));
        let last = clip.beats().iter().map(|beat| beat.end).max();
        self.rewind = Some(Rewind {
            from: (last.unwrap_or_default() + AFTERGLOW).min(clip.length()),
            standing: events.len(),
            began: context.now,
            speed: REWIND_SPEED * context.setup.settings.speed as f32 / 100.0,
            clip,
        });
    }

    /// Shows another board, with each piece that was not there fading in.
    pub fn jump_to(&mut self, board: &Board, now: Time) {
        self.cut(now);
        let is_new = |(cell, piece): &(_, Piece)| self.seen.piece(*cell) != Some(*piece);
        let pieces = board.pieces().filter(is_new);
        for (cell, piece) in pieces.chain([(board.thief(), Piece::THIEF)]).take(200) {
            let beat = wallop::Beat::new("appear").at(piece, point(cell));
            self.playback.effect(now, beat);
        }
        self.seen = board.clone();
    }

    pub fn skip(&mut self, now: Time) {
        if let Some(mut rewind) = self.rewind.take() {
            rewind.wind(&mut self.seen, None);
        }
        (self.playback.skip(now)).for_each(|event| self.seen.apply(&event));
    }

    fn cut(&mut self, now: Time) {
        self.skip(now);
        self.playback.cut(now).for_each(drop);
    }

    /// Nudges the thief toward something that it cannot get past.
    pub fn refuse(&mut self, way: slip_rules::Way, now: Time) {
        let at = self.seen.thief();
        let nudge = wallop::Beat::new("bump").from(point(way.opposite().from(at)));
        let nudge = nudge.at(Piece::THIEF, point(at)).strength(0.0);
        self.playback.effect(now, nudge.sound("refuse"));
    }

    pub fn advance(&mut self, context: &Context, space: Space) {
        let now = context.now;
        self.playback.set_space(space);
        context.attune(&mut self.playback, 1.0);
        (self.playback.advance(now)).for_each(|event| self.seen.apply(&event));
        context.hear(self.playback.sounds(), point(self.seen.thief()));
        if let Some(rewind) = &mut self.rewind {
            let moment = Some(rewind.moment(now)).filter(|moment| !moment.is_zero());
            rewind.wind(&mut self.seen, moment);
            self.rewind.take_if(|_| moment.is_none());
        }
    }

    pub fn is_rewinding(&self) -> bool {
        self.rewind.is_some()
    }

    /// Whether a move is still being shown, either way.
    pub fn is_busy(&self, now: Time) -> bool {
        self.is_rewinding() || self.playback.backlog(now) > 0
    }

    pub fn frame(&self, now: Time) -> Frame<'_, Piece> {
        match &self.rewind {
            Some(rewind) => rewind.clip.frame(rewind.moment(now)),
            None => self.playback.frame(now),
        }
    }

    pub fn next_wake(&self, now: Time) -> Option<Time> {
        (self.is_rewinding().then_some(now)).or(self.playback.next_wake(now))
    }
}
