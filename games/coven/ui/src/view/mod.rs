//! What the screen shows: `Seen`, a recap, and a little more that matters only to the eye.

mod attacks;
mod banners;
mod beats;
mod climax;
mod narration;

use coven_rules::{Battle, Cell, Event, Id, Seen, Side};
use serde::{Deserialize, Serialize};

use crate::axes::Axes;

pub use attacks::gesture;
pub use banners::{announce, announce_the_battle};
pub use beats::turn as beats;
pub use climax::climax;

#[derive(Clone, Serialize, Deserialize)]
pub struct View {
    pub(crate) seen: Seen,
    /// What has happened since the ghosts' last turn began, a sentence to each action.
    pub(crate) recap: Vec<String>,
    #[serde(skip)]
    pub(crate) axes: Axes,
    /// The ghost that is attacking.
    #[serde(skip)]
    pub(crate) attacker: Option<Id>,
}

impl View {
    pub fn new(seen: Seen) -> View {
        View {
            seen,
            recap: Vec::new(),
            axes: Axes::default(),
            attacker: None,
        }
    }

    pub fn seen(&self) -> &Seen {
        &self.seen
    }

    pub fn battle(&self) -> &Battle {
        &self.seen.battle
    }

    pub(crate) fn apply(&mut self, event: &Event) {
        narration::narrate(event, &self.seen.battle, &mut self.recap);
        self.seen.apply(event);
    }

    /// Notes who is attacking, and gives the cell where they act.
    pub(crate) fn follow_actor(&mut self, event: &Event) -> Option<Cell> {
        match event {
            Event::Attacked { who, .. } => self.attacker = Some(*who),
            Event::Moved { .. }
            | Event::LessonEnded { .. }
            | Event::BattleEnded { .. }
            | Event::TurnBegan {
                side: Side::Wizards,
                ..
            } => self.attacker = None,
            _ => {}
        }
        match event {
            Event::Moved { path, .. } => path.last().copied(),
            Event::Cast { target, .. } => Some(*target),
            Event::Attacked { cells, .. } => cells.first().copied(),
            _ => None,
        }
    }
}
