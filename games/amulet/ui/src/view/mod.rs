//! What the screen shows: `Seen`, the log, and a little more that matters only to the eye.

mod beats;
mod climax;
mod log;
mod narration;
mod previews;
mod sounds;
mod summary;

use std::collections::BTreeSet;

use amulet_rules::{
    Actor, ActorId, Cell, Creature, Data, Deeds, Event, Harm, Id, Mark, MoveKind, Odds,
    ROCK_DAMAGE, Seen,
};
use ui::Matter;

pub use beats::{NOISE_COLOR, Subject, turn as beats};
pub use climax::{climax, entrance};
pub use log::{Log, Tone};
pub use summary::TurnSummary;

/// More noises than this in one turn are heard, but not drawn.
const MOST_NOISES: usize = 8;

/// A fold over the events that have been played back. It holds the data that names and draws its
/// things, so it opens whatever becomes of the built-in data.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct View {
    pub data: Data,
    /// Whether that was other than the built-in data when the run began.
    pub has_changed_data: bool,
    pub seen: Seen,
    pub log: Log,
    /// Where monsters left their bones on this floor.
    pub remains: BTreeSet<Cell>,
    #[serde(default, skip_serializing_if = "is_nothing")]
    pub deeds: Deeds,
    /// The kinds of monster that have been seen, and seen to die, since the run was opened.
    #[serde(skip)]
    pub met: BTreeSet<Id>,
    #[serde(skip)]
    pub slain: BTreeSet<Id>,
    #[serde(skip)]
    previews: previews::Cache,
    /// The attack that the log is telling of.
    #[serde(skip)]
    chain: Option<narration::Chain>,
    /// How often the player has been put somewhere new, by stairs, a fall or a teleport.
    #[serde(skip)]
    pub jumps: u32,
    /// The boss that is being fought, as it was last seen.
    #[serde(skip)]
    boss: Option<Creature>,
    /// Each noise of the last turn, and how many steps it carried.
    #[serde(skip)]
    noises: Vec<(Cell, u8)>,
    #[serde(skip)]
    is_between_turns: bool,
    /// The mark that has just been let go, until its attack is seen.
    #[serde(skip)]
    released: Option<Mark>,
    /// The boss that has made its entrance.
    #[serde(skip)]
    boss_met: Option<ActorId>,
    /// The boss that lies dead on this floor, and whether it faces left.
    #[serde(skip)]
    pub fallen: Option<(Actor, bool)>,
}

fn is_nothing(deeds: &Deeds) -> bool {
    *deeds == Deeds::default()
}

impl View {
    /// What the events that open a run show.
    pub fn opening(data: &Data, events: &[Event]) -> View {
        let mut view = View {
            data: data.clone(),
            has_changed_data: *data != Data::builtin(),
            seen: Seen::new(),
            log: Log::default(),
            remains: BTreeSet::new(),
            jumps: 0,
            boss: None,
            deeds: Deeds::default(),
            met: BTreeSet::new(),
            slain: BTreeSet::new(),
            previews: previews::Cache::default(),
            chain: None,
            noises: Vec::new(),
            is_between_turns: false,
            released: None,
            boss_met: None,
            fallen: None,
        };
        events.iter().for_each(|event| view.apply(event));
        view
    }

    pub fn turn(&self) -> u32 {
        self.seen.turn()
    }

    /// The most that the marked attacks would do to the player where they stand.
    pub fn damage_to_come(&self) -> i32 {
        let (seen, data) = (&self.seen, &self.data);
        let marks = seen
            .marks()
            .iter()
            .filter(|it| it.area.strikes(seen.player().cell, false));
        let odds = marks
            .filter_map(|it| Odds::of_power(seen, data, seen.creature(it.by.id)?, it.power(data)?));
        let rock = ROCK_DAMAGE.max * i32::from(seen.falling().contains(&seen.player().cell));
        odds.fold(rock, |sum, odds| odds.damage.max.saturating_add(sum))
    }

    /// The gesture that a creature is holding back, for a marked attack.
    pub fn wind_up(&self, id: ActorId) -> Option<&'static str> {
        let mark = self
            .seen
            .marks()
            .iter()
            .chain(&self.released)
            .find(|it| it.by.id == id)?;
        let power = mark.power(&self.data)?;
        Some(beats::gesture(power.shape, power.element(), &mark.by))
    }

    pub fn noises(&self) -> &[(Cell, u8)] {
        &self.noises[..self.noises.len().min(MOST_NOISES)]
    }

    /// The boss that is being fought, in sight or not.
    pub fn boss(&self) -> Option<&Creature> {
        let is_fought =
            |it: &&Creature| !it.mood.is_unaware() && crate::art::is_boss(&self.data, &it.kind);
        self.seen
            .monsters()
            .iter()
            .find(is_fought)
            .or(self.boss.as_ref())
    }

    /// `seen` has yet to take the event in.
    fn note_monsters(&mut self, event: &Event) {
        match event {
            Event::Appeared { creature } => _ = self.met.insert(creature.kind.clone()),
            Event::Died { who, .. } if !who.is_player() => {
                self.slain.insert(who.kind.clone());
                self.boss.take_if(|boss| boss.id == who.id);
            }
            Event::Arrived { .. } => self.boss = None,
            Event::Vanished { .. } | Event::Looked { .. } => self.boss = self.boss().cloned(),
            _ => {}
        }
    }

    pub fn apply(&mut self, event: &Event) {
        narration::narrate(event, self);
        match event {
            Event::Unmarked { by, foiled: false } => {
                self.released = self.seen.marks().iter().find(|it| it.by.id == *by).cloned();
            }
            Event::Blast { .. }
            | Event::Shot { .. }
            | Event::Moved { .. }
            | Event::TurnEnded { .. } => self.released = None,
            _ => {}
        }
        self.boss_met = climax::entrance(event, self)
            .map(|it| it.id)
            .or(self.boss_met);
        self.deeds.apply(event, &self.seen, &self.data);
        self.note_monsters(event);
        self.seen.apply(event);
        self.previews.clear();
        let is_last = matches!(event, Event::TurnEnded { .. });
        if std::mem::replace(&mut self.is_between_turns, is_last) {
            self.noises.clear();
        }
        match event {
            Event::Noise { cell, loudness } => self.noises.push((*cell, *loudness)),
            Event::Arrived { .. } => {
                self.jumps = self.jumps.wrapping_add(1);
                self.remains.clear();
                (self.boss_met, self.fallen) = (None, None);
                self.noises.clear();
            }
            Event::Moved {
                who,
                from,
                to,
                gait: MoveKind::Blink,
            } if who.is_player() && from.distance(*to) > amulet_rules::SIGHT_RADIUS => {
                self.jumps = self.jumps.wrapping_add(1);
            }
            Event::Died { who, cause, .. }
                if !who.is_player() && !matches!(cause.harm, Harm::Fall | Harm::Spent) =>
            {
                let puppet = crate::art::sheet().puppet(&who.kind);
                if crate::art::is_boss(&self.data, &who.kind) {
                    self.fallen = Some((who.clone(), self.seen.player().cell.x < who.cell.x));
                } else if puppet.is_none_or(|it| matches!(it.matter, Matter::Flesh | Matter::Bone))
                {
                    self.remains.insert(who.cell);
                }
            }
            _ => {}
        }
    }
}

/// Where among a turn's events the player arrives on a floor.
pub fn arrival(events: &[Event]) -> Option<usize> {
    (events.iter()).position(|event| matches!(event, Event::Arrived { .. }))
}
