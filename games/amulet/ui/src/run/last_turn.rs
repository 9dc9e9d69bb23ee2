//! The last turn, kept so that F12 can show it again at any moment.

use std::collections::BTreeMap;
use std::time::Duration;

use amulet_rules::{ActorId, Event};
use stage::timeline::{Lanes, Scrubbed};
use stage::{Board, Canvas, Rect};
use wallop::Clip;

use super::{Shown, Subject};
use crate::art::{self, point};
use crate::map::Map;

pub struct LastTurn {
    pub(super) before: Shown,
    pub(super) clip: Clip<Subject, Event>,
    pub(super) tiles: bool,
}

impl Scrubbed for LastTurn {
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

    fn draw(&self, canvas: &mut Canvas, view: Rect, at: Duration) {
        let mut shown = self.before.clone();
        self.clip
            .cues(at)
            .iter()
            .for_each(|event| shown.apply(event));
        let frame = self.clip.frame(at);
        let focus = point(shown.seen.player().cell)
            + frame.pose(&Subject::Creature(ActorId::PLAYER)).travel;
        let board = Board::showing(canvas.viewport(), view, 13.0, 13.0)
            .following(focus, art::extent(&shown.seen));
        Map {
            shown: &shown,
            frame,
            board,
            tiles: self.tiles,
        }
        .draw(canvas);
    }
}
