//! Reading a replay, and checking it against the rules.

use std::io::{BufRead, BufReader, Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::value::RawValue;
use store::record::Fault;

use crate::Game;
use crate::stored::{self, LONGEST_LINE, REPLAY, Snapshot, Turn};

/// In bytes, both as it is stored and unpacked: about 100,000 turns of Amulet.
pub const LARGEST_REPLAY: u64 = 64 << 20;

/// A short event takes many times more memory than text, so bytes alone are no bound. A turn
/// counts as one too.
const MOST_EVENTS: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}: {fault}")]
pub struct ReplayError {
    pub line: usize,
    pub fault: Fault,
}

pub struct Replay<G: Game> {
    head: Snapshot,
    /// What was on show before its first turn.
    pub(crate) view: G::View,
    /// Actions are read only to verify, since today's rules may not know them.
    actions: Vec<Box<RawValue>>,
    pub(crate) events: Vec<Vec<G::Event>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Same { turns: usize },
    Differs { turn: u32 },
    OtherRules { recorded: u32, ours: u32 },
}

pub(crate) fn compressed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder
        .write_all(bytes)
        .and_then(|()| encoder.finish())
        .unwrap_or_else(|_| bytes.to_vec())
}

/// A replay's lines, unpacked one at a time so that no file can take much memory before it is
/// found to be wrong.
struct Lines<'a> {
    reader: Box<dyn BufRead + 'a>,
    is_packed: bool,
    line: Vec<u8>,
    number: usize,
    total: u64,
}

impl<'a> Lines<'a> {
    fn new(bytes: &'a [u8]) -> Lines<'a> {
        let is_packed = bytes.starts_with(&[0x1f, 0x8b]);
        let reader: Box<dyn BufRead> = if is_packed {
            Box::new(BufReader::new(GzDecoder::new(bytes)))
        } else {
            Box::new(bytes)
        };
        Lines {
            reader,
            is_packed,
            line: Vec::new(),
            number: 0,
            total: 0,
        }
    }

    /// Empty at the end.
    fn next(&mut self) -> Result<&[u8], Fault> {
        self.line.clear();
        self.number += 1;
        let read = (&mut self.reader)
            .take(LONGEST_LINE + 1)
            .read_until(b'\n', &mut self.line);
        self.total += read
            .map_err(|error| Fault::damaged(format_args!("it cannot be unpacked ({error})")))?
            as u64;
        if self.number > 1 && self.line.len() as u64 > LONGEST_LINE {
            Err(stored::too_long())
        } else if self.total > LARGEST_REPLAY {
            Err(stored::too_large())
        } else {
            Ok(&self.line)
        }
    }

    fn head(&mut self) -> Result<Snapshot, Fault> {
        REPLAY.check(self.next()?)?;
        stored::open(self.next()?)
    }

    fn located<T>(
        mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Fault>,
    ) -> Result<T, ReplayError> {
        read(&mut self).map_err(|fault| ReplayError {
            line: self.number,
            fault,
        })
    }
}

/// The name of the game that a replay is of.
pub fn game_of(bytes: &[u8]) -> Result<String, ReplayError> {
    Lines::new(bytes).located(|lines| Ok(lines.head()?.game))
}

impl<G: Game> Replay<G> {
    /// A replay that is not packed is of a run in progress, and may end in part of a line.
    pub fn read(bytes: &[u8]) -> Result<Replay<G>, ReplayError> {
        Lines::new(bytes).located(|lines| {
            let (head, is_packed) = (lines.head()?, lines.is_packed);
            let mut replay = Replay {
                view: head.view::<G>()?,
                head,
                actions: Vec::new(),
                events: Vec::new(),
            };
            let mut count = 0;
            loop {
                let line = lines.next()?;
                if line.is_empty() || (!is_packed && !line.ends_with(b"\n")) {
                    return Ok(replay);
                }
                let turn: Turn<Box<RawValue>, Box<[G::Event]>> = stored::open(line)?;
                if Some(turn.turn) != replay.turns().end().checked_add(1) {
                    return Err(Fault::damaged("its turns are out of order"));
                }
                count += 1 + turn.events.len();
                if count > MOST_EVENTS {
                    return Err(Fault::damaged("it has over a million events"));
                }
                replay.actions.push(turn.action);
                replay.events.push(turn.events.into_vec());
            }
        })
    }

    /// From the turn count at its start to that at its end.
    pub fn turns(&self) -> std::ops::RangeInclusive<u32> {
        self.head.turns..=self.head.turns + self.events.len() as u32
    }

    /// Runs its actions again, and compares the events.
    pub fn verify(&self) -> Result<Verdict, ReplayError> {
        if self.head.rules_version != G::RULES_VERSION {
            return Ok(Verdict::OtherRules {
                recorded: self.head.rules_version,
                ours: G::RULES_VERSION,
            });
        }
        let mut world = self
            .head
            .world::<G>()
            .map_err(|fault| ReplayError { line: 2, fault })?;
        for ((action, events), turn) in self
            .actions
            .iter()
            .zip(&self.events)
            .zip(self.turns().skip(1))
        {
            let again = stored::parse(action.get())
                .ok()
                .and_then(|action| G::act(&mut world, action));
            if again.as_ref() != Some(events) {
                return Ok(Verdict::Differs { turn });
            }
        }
        Ok(Verdict::Same {
            turns: self.events.len(),
        })
    }
}
