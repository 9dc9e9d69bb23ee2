//! Plays events back, and keeps what has been shown of them. It knows no rules, so a replay can
//! drive it as well as a run.

use std::collections::BTreeMap;

use coven_rules::{Battle, Cell, Dir, Event, Id, Seen, Side};
use stage::palette::{DANGER, GOLD};
use stage::{Context, earliest};
use wallop::transition::{Banner, BannerPose, Eased, Transition};
use wallop::{Color, Ease, Frame, Playback, Point, Space, Time};

use super::{View, beats};
use crate::art::point;
use crate::{ACCENT, words};

pub struct Show {
    pub view: View,
    playback: Playback<Id, Event>,
    /// How many events the playback has yet to hand back.
    pending: usize,
    facing: BTreeMap<Id, Dir>,
    /// The ghost that is attacking.
    pub actor: Option<Id>,
    /// Where the camera looks, if the board is too large for the window.
    focus: Eased<Point>,
    banner: Option<(Banner, &'static str, Color)>,
}

impl Show {
    pub fn new(view: View, context: &Context) -> Show {
        let first = view.seen.battle.units.first().map(|unit| point(unit.cell));
        let focus = Eased::new(first.unwrap_or_default(), 220.0, Ease::CubicOut);
        Show {
            focus: focus.comfort(context.setup.comfort()),
            view,
            playback: Playback::new(context.setup.feel.clone()),
            pending: 0,
            facing: BTreeMap::new(),
            actor: None,
            banner: None,
        }
    }

    pub fn seen(&self) -> &Seen {
        &self.view.seen
    }

    pub fn battle(&self) -> &Battle {
        &self.view.seen.battle
    }

    pub fn play(&mut self, events: &[Event], context: &Context) {
        self.skip(context);
        self.banner = None;
        if events
            .iter()
            .any(|it| matches!(it, Event::BattleBegan { .. } | Event::Undone { .. }))
        {
            self.playback.cut(context.now).for_each(drop);
        }
        self.pending += events.len();
        let turn = beats::turn(events, self.battle());
        self.playback.play(context.now, turn);
    }

    pub fn advance(&mut self, context: &Context, speed: f32, space: Space) {
        self.playback.set_space(space);
        context.attune(&mut self.playback, speed);
        let cues: Vec<Event> = self.playback.advance(context.now).collect();
        cues.iter().for_each(|event| self.take_in(event, context));
        let size = self.battle().ground.size();
        context.hear(
            self.playback.sounds(),
            Point::from((size.width, size.height)) * 0.5,
        );
    }

    /// Shows at once all that has happened.
    pub fn skip(&mut self, context: &Context) {
        let cues: Vec<Event> = self.playback.skip(context.now).collect();
        cues.iter().for_each(|event| self.take_in(event, context));
    }

    /// Whether all that has happened has been shown.
    pub fn is_caught_up(&self) -> bool {
        self.pending == 0
    }

    pub fn is_busy(&self, now: Time) -> bool {
        !self.is_caught_up() || self.playback.backlog(now) > 0
    }

    pub fn frame(&self, now: Time) -> Frame<'_, Id> {
        self.playback.frame(now)
    }

    pub fn facing(&self, id: Id) -> Option<Dir> {
        self.facing.get(&id).copied()
    }

    pub fn focus(&self, now: Time) -> Point {
        self.focus.value(now)
    }

    pub fn look_at(&mut self, cell: Cell, now: Time) {
        self.focus.go_to(now, point(cell));
    }

    pub fn banner(&self, now: Time) -> Option<(BannerPose, &'static str, Color)> {
        let (banner, text, color) = self.banner?;
        Some((banner.pose(now)?, text, color))
    }

    pub fn announce_the_battle(&mut self, context: &Context) {
        self.announce(
            words::battle_cry(self.battle().objective),
            GOLD,
            900.0,
            context,
        );
    }

    pub fn hide_banner(&mut self) {
        self.banner = None;
    }

    pub fn next_wake(&self, now: Time) -> Option<Time> {
        let banner = self.banner.and_then(|it| it.0.next_wake(now));
        earliest([
            banner,
            self.focus.next_wake(now),
            self.playback.next_wake(now),
        ])
    }

    fn announce(&mut self, text: &'static str, color: Color, ms: f32, context: &Context) {
        let banner = context.begin(|now, comfort| Banner::new(now, 130.0, ms).comfort(comfort));
        self.banner = Some((banner, text, color));
    }

    fn face(&mut self, who: Id, from: Option<Cell>, toward: Option<&Cell>, now: Time) {
        let from = from.or(self.battle().unit(who).map(|unit| unit.cell));
        if let Some((from, toward)) = from.zip(toward) {
            self.facing
                .extend(from.dir_to(*toward).map(|dir| (who, dir)));
            self.look_at(*toward, now);
        }
    }

    fn take_in(&mut self, event: &Event, context: &Context) {
        let now = context.now;
        match event {
            Event::Moved { who, path } => {
                self.face(*who, path.iter().nth_back(1).copied(), path.last(), now);
                self.actor = None;
            }
            Event::Cast { who, target, .. } => self.face(*who, None, Some(target), now),
            Event::Attacked { who, cells, .. } => {
                self.face(*who, None, cells.first(), now);
                self.actor = Some(*who);
            }
            Event::TurnBegan {
                side: Side::Ghosts, ..
            } => {
                self.announce("GHOSTS", DANGER, 220.0, context);
                context.play("toll");
            }
            Event::TurnBegan { .. } => {
                self.announce("YOUR TURN", ACCENT, 380.0, context);
                context.play("rally");
                self.actor = None;
            }
            Event::BattleEnded { is_won, .. } => {
                let (text, color, sound) = if *is_won {
                    ("VICTORY", GOLD, "dawn")
                } else {
                    ("DEFEAT", DANGER, "dirge")
                };
                self.announce(text, color, 900.0, context);
                context.play(sound);
                self.actor = None;
            }
            _ => {}
        }
        self.view.take_in(event);
        self.pending -= 1;
        if matches!(event, Event::BattleBegan { .. }) {
            self.facing.clear();
            self.announce_the_battle(context);
        }
    }
}
