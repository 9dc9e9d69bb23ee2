//! What a turn led to, for deciding whether to go on without asking.

use amulet_rules::{Event, Mood};

#[derive(Clone, Copy, Debug, Default)]
pub struct TurnSummary {
    /// Something came into view or began that the player should stop and think about.
    pub alarming: bool,
    /// Somebody attacked.
    pub violent: bool,
}

impl TurnSummary {
    pub fn of(events: &[Event]) -> TurnSummary {
        let mut summary = TurnSummary::default();
        for event in events {
            summary.violent |= matches!(event, Event::Marked { .. });
            match event {
                Event::Appeared { .. }
                | Event::MoodChanged {
                    now: Mood::Hunting, ..
                }
                | Event::Marked { .. }
                | Event::Offered { .. }
                | Event::Kindled { .. }
                | Event::TrapHinted { .. }
                | Event::Sealed { .. }
                | Event::CollapseBegan
                | Event::Arrived { .. } => summary.alarming = true,
                Event::Trembled { cells } => summary.alarming |= !cells.is_empty(),
                Event::Hurt { who, .. } => summary.alarming |= who.is_player(),
                Event::Struck { .. }
                | Event::Shot { .. }
                | Event::Blast { .. }
                | Event::Slammed { .. }
                | Event::TrapSprung { .. } => summary.violent = true,
                _ => {}
            }
        }
        summary
    }
}
