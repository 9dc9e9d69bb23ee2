//! The sound lines of a replay, with as many of its damaged turns as can be made again.
//!
//! The rules give the same events for the same action, so a turn can be played again from the
//! turns before it. It is taken only if that gives just the checksum, or just the text, that the
//! damaged line still has.

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde_json::value::RawValue;
use store::record::{self, Fault};

use crate::Game;
use crate::stored::{self, REPLAY, Snapshot, StoredTurn, Turn};

/// How many of the replay's other actions are tried for a turn whose own cannot be read.
const MOST_GUESSES: usize = 100;
/// A file with more damaged lines than this has the rest passed over without a try.
const MOST_TRIES: usize = 50;
const MOST_LINES: usize = 1_000_000;

/// Something wrong at a line of a replay.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}: {fault}")]
pub struct ReplayError {
    pub line: usize,
    pub fault: Fault,
}

pub(crate) struct Line<'a> {
    pub number: usize,
    pub json: Cow<'a, str>,
    /// None for a snapshot.
    pub turn: Option<u32>,
}

#[derive(Default)]
pub(crate) struct Lines<'a> {
    pub sound: Vec<Line<'a>>,
    /// The first damage, if there is any, mended or not.
    pub damage: Option<ReplayError>,
    /// How many bytes at the end are part of a line that was being written when the program stopped.
    pub unfinished: usize,
}

impl<'a> Lines<'a> {
    /// The error is for a file that is no replay of a version that can be read.
    pub fn read<G: Game>(text: &'a [u8]) -> Result<Lines<'a>, ReplayError> {
        let at = |line, fault| ReplayError { line, fault };
        let flaw = REPLAY.check(text).map_err(|fault| at(1, fault))?;
        let mut lines = Lines {
            damage: flaw.map(|fault| at(1, fault)),
            ..Lines::default()
        };
        let mut mender = Mender::<G>::new(text);
        let (mut number, mut end) = (1, 0);
        for (index, line) in record::lines(text).enumerate() {
            if index > MOST_LINES {
                let fault = Fault::TooLarge("a replay can have a million lines at most");
                return Err(at(number, fault));
            }
            end += line.len();
            let has_end = line.ends_with(b"\n");
            let json = match record::open(line) {
                Ok(json) => Some(Cow::from(json)),
                Err(_) if index == 0 || line.trim_ascii().is_empty() => None,
                Err(_) if !has_end && end == text.len() => {
                    lines.unfinished = line.len();
                    None
                }
                Err(fault) => {
                    lines.damage.get_or_insert(at(number, fault));
                    mender.mend(line, &lines.sound).map(Cow::from)
                }
            };
            lines.sound.extend(json.map(|json| Line {
                number,
                turn: stored::turn_number(&json),
                json,
            }));
            number += usize::from(has_end);
        }
        Ok(lines)
    }

    /// Puts the snapshots of a run's saves where turns are missing before them.
    pub fn bridge_gaps(&mut self, saves: impl Iterator<Item = &'a str>) {
        for json in saves {
            let Ok(save) = Snapshot::read(json) else {
                continue;
            };
            let next = save.turns.checked_add(1);
            let place = self.sound.iter().position(|it| it.turn == next);
            if let Some(place) = place.filter(|place| !self.is_led_up_to(*place, &save)) {
                let (number, json) = (self.sound[place].number, json.into());
                let turn = None;
                self.sound.insert(place, Line { number, json, turn });
            }
        }
    }

    /// Whether a snapshot and every turn since come before the line that follows `save`.
    fn is_led_up_to(&self, place: usize, save: &Snapshot) -> bool {
        let before = &self.sound[..place];
        let Some(start) = before.iter().rposition(|line| line.turn.is_none()) else {
            return false;
        };
        Snapshot::read(&before[start].json).is_ok_and(|last| {
            let turns = (place - start - 1) as u32;
            last.turns.checked_add(turns) == Some(save.turns)
        })
    }
}

struct Mender<'a, G: Game> {
    text: &'a [u8],
    tries: usize,
    /// The world, the number of turns and the version of the game's shapes after `lines_run` of the
    /// sound lines, if they lead to one.
    reached: Option<(G::World, u32, u32)>,
    lines_run: usize,
}

impl<'a, G: Game> Mender<'a, G> {
    fn new(text: &'a [u8]) -> Self {
        Mender {
            text,
            tries: 0,
            reached: None,
            lines_run: 0,
        }
    }

    /// The text that a damaged line had, if it was the turn after the sound ones before it.
    fn mend(&mut self, line: &[u8], before: &[Line]) -> Option<String> {
        self.tries += 1;
        if self.tries > MOST_TRIES {
            return None;
        }
        self.catch_up(before);
        let (world, turns, _) = self.reached.as_ref()?;
        let is_it = |action: &str| {
            let action: G::Action = serde_json::from_str(action).ok()?;
            let events = G::act(&mut world.clone(), action.clone()).ok()?;
            let turn = turns.checked_add(1)?;
            let json = serde_json::to_string(&Turn {
                turn,
                action,
                events,
            });
            json.ok().filter(|json| {
                record::has_seal_of(line, json.as_bytes())
                    || line.trim_ascii_end().ends_with(json.as_bytes())
            })
        };
        let mut tried = BTreeSet::new();
        let all = [line].into_iter().chain(record::lines(self.text));
        let actions = all.filter_map(action_in).filter(|it| tried.insert(*it));
        actions.take(MOST_GUESSES).find_map(is_it)
    }

    fn catch_up(&mut self, lines: &[Line]) {
        let mut fresh = &lines[std::mem::replace(&mut self.lines_run, lines.len())..];
        if let Some(place) = fresh.iter().rposition(|line| line.turn.is_none()) {
            self.reached = Snapshot::read(&fresh[place].json).ok().and_then(|start| {
                Some((start.world::<G>().ok()?, start.turns, start.events_version))
            });
            fresh = &fresh[place + 1..];
        }
        for line in fresh {
            self.reached = self.reached.take().and_then(|(mut world, turns, version)| {
                let turns = line.turn.filter(|it| Some(*it) == turns.checked_add(1))?;
                let turn = StoredTurn::read(&line.json, version).ok()?;
                G::act(&mut world, turn.action::<G>().ok()?).ok()?;
                Some((world, turns, version))
            });
        }
    }
}

/// What stands as the action in a turn's line, sound or not.
fn action_in(line: &[u8]) -> Option<&str> {
    const FIELD: &[u8] = br#""action":"#;
    let mut start = line.windows(FIELD.len()).take(64);
    let rest = &line[start.position(|bytes| bytes == FIELD)? + FIELD.len()..];
    let mut values = serde_json::Deserializer::from_slice(rest).into_iter::<&RawValue>();
    Some(values.next()?.ok()?.get())
}
