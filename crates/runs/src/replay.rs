//! Reading a replay, and checking it against the rules.

use std::fmt::Write;
use std::ops::RangeInclusive;

use serde_json::value::RawValue;
use store::record::{self, Fault};

use crate::mending::{Line, Lines, ReplayError};
use crate::stored::{self, LARGEST_SNAPSHOT, REPLAY, Snapshot, StoredTurn, TOO_LONG};
use crate::{Game, packing};

/// A short event takes many times more memory than text, so bytes alone are no bound. A turn
/// counts as one too.
const MOST_EVENTS: usize = 1_000_000;

pub struct Replay<G: Game> {
    /// There is at least one. Between two, turns are missing or the versions change.
    pub(crate) segments: Vec<Segment<G>>,
    /// The first thing that was wrong with its file.
    flaw: Option<ReplayError>,
    /// The last turn that its file has, whether or not it can be shown.
    last_turn: u32,
}

/// A snapshot, and an unbroken series of turns after it.
pub(crate) struct Segment<G: Game> {
    pub start: Snapshot,
    line: usize,
    pub view: G::View,
    /// Actions are read only to verify, since today's rules may not know them.
    actions: Vec<Box<RawValue>>,
    pub events: Vec<Vec<G::Event>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Same { turns: usize },
    Differs { turn: u32 },
    OtherRules { recorded: u32, ours: u32 },
}

fn at(line: usize) -> impl Fn(Fault) -> ReplayError {
    move |fault| ReplayError { line, fault }
}

/// The first snapshot in a replay that is sound.
pub(crate) fn first_snapshot(bytes: &[u8]) -> Result<Snapshot, ReplayError> {
    let (text, _) = packing::unpack(bytes).map_err(at(1))?;
    REPLAY.check(&text).map_err(at(1))?;
    let mut lines = record::lines(&text).zip(1..);
    let found = lines.find_map(|(line, number)| {
        let json = record::open(line).ok();
        let json = json.filter(|json| stored::turn_number(json).is_none())?;
        Some(Snapshot::read(json).map_err(at(number)))
    });
    found.unwrap_or_else(|| Err(at(2)(no_start())))
}

fn no_start() -> Fault {
    Fault::damaged("it has no sound snapshot to begin from")
}

/// The name of the game that a replay is of.
pub fn game_of(bytes: &[u8]) -> Result<String, ReplayError> {
    Ok(first_snapshot(bytes)?.game)
}

impl<G: Game> Segment<G> {
    fn end(&self) -> u32 {
        self.start.turns.saturating_add(self.events.len() as u32)
    }
}

impl<G: Game> Replay<G> {
    /// All of a replay that can be shown. The error is for one of which nothing can.
    pub fn read(bytes: &[u8]) -> Result<Replay<G>, ReplayError> {
        Replay::read_with_saves(bytes, &[])
    }

    /// For a run in progress: after damage, it can go on from one of the run's saves.
    pub fn read_with_saves(bytes: &[u8], saves: &[Vec<u8>]) -> Result<Replay<G>, ReplayError> {
        let (text, broken) = packing::unpack(bytes).map_err(at(1))?;
        let mut lines = Lines::read::<G>(&text)?;
        let saves = saves.iter().filter_map(|it| stored::open_save(it).ok());
        lines.bridge_gaps(saves.map(|(json, _)| json));

        let last_line = lines.sound.last().map_or(1, |line| line.number);
        let mut replay = Replay {
            segments: Vec::new(),
            flaw: lines.damage.or(broken.map(at(last_line))),
            last_turn: 0,
        };
        let mut count = 0;
        for line in lines.sound {
            match replay.add_line(&line) {
                Ok(events) => count += 1 + events,
                Err(fault @ (Fault::Newer | Fault::TooLarge(_))) => {
                    return Err(at(line.number)(fault));
                }
                Err(fault) => _ = replay.flaw.get_or_insert(at(line.number)(fault)),
            }
            if count > MOST_EVENTS {
                let fault = Fault::TooLarge("a replay can have a million events at most");
                return Err(at(line.number)(fault));
            }
        }
        match replay.segments.is_empty() {
            true => Err(replay.flaw.unwrap_or(at(2)(no_start()))),
            false => Ok(replay),
        }
    }

    /// Gives the number of events that the line adds.
    fn add_line(&mut self, line: &Line) -> Result<usize, Fault> {
        if line.json.len() > LARGEST_SNAPSHOT {
            return Err(TOO_LONG);
        }
        let Some(number) = line.turn else {
            return self.begin_segment(line).map(|()| 0);
        };
        self.last_turn = self.last_turn.max(number);
        let last = self.segments.last_mut();
        let segment = last.filter(|it| it.end().checked_add(1) == Some(number));
        let segment = segment.ok_or_else(|| Fault::damaged("a turn is missing before this one"))?;
        let turn = StoredTurn::read(&line.json, segment.start.events_version)?;
        let mut events = turn.events::<G>()?;
        events.shrink_to_fit();
        let count = events.len();
        segment.actions.push(turn.stored_action().to_owned());
        segment.events.push(events);
        Ok(count)
    }

    fn begin_segment(&mut self, line: &Line) -> Result<(), Fault> {
        let start = Snapshot::read(&line.json)?;
        let versions = |it: &Snapshot| (it.rules_version, it.events_version);
        match self.segments.last() {
            Some(last) if last.end() > start.turns => {
                return Err(Fault::damaged("its turns are out of order"));
            }
            Some(last)
                if last.end() == start.turns && versions(&last.start) == versions(&start) =>
            {
                return Ok(());
            }
            Some(last) if last.end() < start.turns => {
                let fault = Fault::damaged("turns are missing before this line");
                self.flaw.get_or_insert(at(line.number)(fault));
            }
            _ => {}
        }
        self.segments.push(Segment {
            view: start.view::<G>()?,
            line: line.number,
            start,
            actions: Vec::new(),
            events: Vec::new(),
        });
        Ok(())
    }

    /// From the turn count at its start to that at its end.
    pub fn turns(&self) -> RangeInclusive<u32> {
        let first = self.segments.first().map_or(0, |it| it.start.turns);
        let played = self.segments.iter().rfind(|it| !it.events.is_empty());
        first..=played.map_or(first, Segment::end)
    }

    /// The events of a turn, and what was on show before it.
    pub fn into_turn(self, number: u32) -> Option<(G::View, Vec<G::Event>)> {
        let mut segments = self.segments.into_iter();
        let mut segment = segments.find(|it| it.start.turns < number && number <= it.end())?;
        segment
            .events
            .truncate((number - segment.start.turns) as usize);
        let last = segment.events.pop()?;
        segment
            .events
            .iter()
            .for_each(|events| G::fold(&mut segment.view, events));
        Some((segment.view, last))
    }

    /// The turns that cannot be shown.
    pub fn missing(&self) -> Vec<RangeInclusive<u32>> {
        let resumptions = self.segments.iter().map(|it| it.start.turns);
        let first = (self.flaw.as_ref()).map_or(*self.turns().start(), |_| 0);
        let ends = [first]
            .into_iter()
            .chain(self.segments.iter().map(Segment::end));
        let gaps = ends.zip(resumptions.chain([self.last_turn]));
        let gaps = gaps.filter(|(end, next)| end < next);
        gaps.map(|(end, next)| end + 1..=next).collect()
    }

    /// What to tell the player, if its file is not sound.
    pub fn warning(&self, file: &str) -> Option<String> {
        let mut warning = format!("{file}:{}.", self.flaw.as_ref()?);
        let missing = self.missing();
        for gap in &missing {
            let _ = match (gap.start(), gap.end()) {
                (first, last) if first == last => write!(warning, " Turn {first} is left out."),
                (first, last) => write!(warning, " Turns {first} to {last} are left out."),
            };
        }
        if missing.is_empty() {
            let _ = write!(
                warning,
                " It plays whole up to turn {}.",
                self.turns().end()
            );
        }
        Some(warning)
    }

    /// Runs its actions again, and compares the events. A file that is not sound is an error.
    pub fn verify(&self) -> Result<Verdict, ReplayError> {
        if let Some(flaw) = &self.flaw {
            return Err(flaw.clone());
        }
        let mut versions = self.segments.iter().map(|it| it.start.rules_version);
        if let Some(recorded) = versions.find(|it| *it != G::RULES_VERSION) {
            let ours = G::RULES_VERSION;
            return Ok(Verdict::OtherRules { recorded, ours });
        }
        let first = &self.segments[0];
        let mut world = first.start.world::<G>().map_err(at(first.line))?;
        let mut turn = first.start.turns;
        for segment in &self.segments {
            let version = segment.start.events_version;
            for (action, events) in segment.actions.iter().zip(&segment.events) {
                turn += 1;
                let action = stored::read_part::<G, _>(action.get(), version, |it| it.action);
                let again = action
                    .ok()
                    .and_then(|action| G::act(&mut world, action).ok());
                if again.as_ref() != Some(events) {
                    return Ok(Verdict::Differs { turn });
                }
            }
        }
        Ok(Verdict::Same {
            turns: (turn - first.start.turns) as usize,
        })
    }
}
