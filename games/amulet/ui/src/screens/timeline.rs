//! The last turn, kept so that F12 can show it again at any moment.

use std::collections::BTreeMap;
use std::time::Duration;

use amulet_rules::{ActorId, Event};
use runs::{Game, Session};
use stage::timeline::{Lanes, Scrubbable};
use stage::{Board, Canvas, Rect};
use wallop::Clip;

use crate::Amulet;
use crate::art::{self, point};
use crate::map::Map;
use crate::view::{Log, Subject, View, arrival};

pub struct LastTurn {
    before: View,
    clip: Clip<Subject, Event>,
    tiles: bool,
}

impl LastTurn {
    /// From its arrival on this floor, if it had one.
    pub fn of(session: &Session<Amulet>, tiles: bool) -> Option<LastTurn> {
        let (mut before, mut earlier) = session.recent_turns()?;
        let mut last = earlier.pop()?;
        let shown = last.split_off(arrival(&last).unwrap_or(0));
        for events in earlier.iter().chain([&last]) {
            Amulet::fold(&mut before, events);
        }
        before.log = Log::default();
        let clip = session.presenter.clip(&before, shown);
        Some(LastTurn {
            before,
            clip,
            tiles,
        })
    }
}

impl Scrubbable for LastTurn {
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
        let mut view = self.before.clone();
        self.clip
            .cues(at)
            .iter()
            .for_each(|event| view.apply(event));
        let frame = self.clip.frame(at);
        let focus =
            point(view.seen.player().cell) + frame.pose(&Subject::Creature(ActorId::PLAYER)).travel;
        let board = Board::showing(canvas.viewport(), place, 13.0, 13.0)
            .following(focus, art::extent(&view.seen));
        Map {
            view: &view,
            frame,
            board,
            tiles: self.tiles,
        }
        .draw(canvas);
    }
}
