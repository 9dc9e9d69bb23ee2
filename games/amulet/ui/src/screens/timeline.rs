//! A turn that has been played, kept so that it can be shown again at any moment.

use std::collections::BTreeMap;
use std::time::Duration;

use amulet_rules::{ActorId, Event};
use runs::{Game, Session};
use stage::timeline::{Lanes, Scrubbable};
use stage::{Board, Canvas, Rect};
use wallop::{Clip, Point};

use crate::Amulet;
use crate::art::{self, point};
use crate::map::Map;
use crate::view::{Log, Subject, View, arrival};

pub struct PastTurn {
    before: View,
    clip: Clip<Subject, Event>,
    tiles: bool,
}

impl PastTurn {
    pub fn last(session: &Session<Amulet>, tiles: bool) -> Option<PastTurn> {
        let (mut before, mut earlier) = session.recent_turns()?;
        let last = earlier.pop()?;
        earlier
            .iter()
            .for_each(|events| Amulet::fold(&mut before, events));
        Some(PastTurn::new(session, (before, last), tiles))
    }

    /// From its arrival on a floor, if it had one.
    pub fn new(
        session: &Session<Amulet>,
        (mut before, mut events): (View, Vec<Event>),
        tiles: bool,
    ) -> PastTurn {
        let shown = events.split_off(arrival(&events).unwrap_or(0));
        Amulet::fold(&mut before, &events);
        before.log = Log::default();
        let clip = session.presenter.clip(&before, shown);
        PastTurn {
            before,
            clip,
            tiles,
        }
    }

    pub fn length(&self) -> Duration {
        self.clip.length()
    }

    /// Between the player and those that they hurt.
    pub fn middle(&self) -> Point {
        let hurt = self
            .clip
            .cues(Duration::MAX)
            .iter()
            .filter_map(|event| match event {
                Event::Hurt { who, .. } | Event::Died { who, .. } => Some(point(who.cell)),
                _ => None,
            });
        let here = point(self.before.seen.player().cell);
        let (sum, count) = hurt.fold((here, 1.0), |(sum, count), at| (sum + at, count + 1.0));
        here.lerp(sum / count, 0.6)
    }

    /// `place` gives the board, for the point at which the player is drawn.
    pub fn draw_on(
        &self,
        canvas: &mut Canvas,
        at: Duration,
        place: impl FnOnce(Point, &View) -> Board,
    ) {
        let mut view = self.before.clone();
        self.clip
            .cues(at)
            .iter()
            .for_each(|event| view.apply(event));
        let frame = self.clip.frame(at);
        let hero =
            point(view.seen.player().cell) + frame.pose(&Subject::Creature(ActorId::PLAYER)).travel;
        Map {
            board: place(hero, &view),
            view: &view,
            frame,
            tiles: self.tiles,
        }
        .draw(canvas);
    }
}

impl Scrubbable for PastTurn {
    fn lanes(&self) -> Lanes {
        let appeared = self
            .clip
            .cues(Duration::MAX)
            .iter()
            .filter_map(|event| match event {
                Event::Appeared { creature } => Some(creature),
                _ => None,
            });
        let monsters = self.before.seen.monsters().iter().chain(appeared);
        let kinds: BTreeMap<ActorId, &str> = monsters
            .map(|monster| (monster.id, self.before.data.name(&monster.kind)))
            .collect();
        Lanes::of(&self.clip, |subject| match subject {
            Subject::Creature(id) => kinds.get(id).copied().unwrap_or("you").to_owned(),
            Subject::Thing(_) => "an item".to_owned(),
        })
    }

    fn draw(&self, canvas: &mut Canvas, place: Rect, at: Duration) {
        let board = Board::showing(canvas.viewport(), place, 13.0, 13.0);
        self.draw_on(canvas, at, |hero, view| {
            board.following(hero, art::extent(&view.seen))
        });
    }
}
