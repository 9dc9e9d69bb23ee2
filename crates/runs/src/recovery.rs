//! Finding the latest state that a run's files can give: a sound save, and then the turns
//! recorded since. Nothing here changes a file, so a run from a newer version is left as it is.

use store::Home;
use store::record::{self, Fault, Format};

use crate::folder::Files;
use crate::stored::{self, LONGEST_LINE, REPLAY, SAVE, Snapshot, Turn};
use crate::{Game, LARGEST_REPLAY};

pub(crate) struct Recovery<G: Game> {
    /// The files that were passed over on the way to the first sound one.
    pub damaged: Vec<(String, Fault)>,
    pub latest: Option<(State<G>, Journal)>,
}

pub(crate) struct State<G: Game> {
    pub world: G::World,
    pub view: G::View,
    pub seed: u64,
    pub turns: u32,
    /// Where in the replay the next turn is.
    pub at: u64,
}

/// How the replay so far stands to a state.
pub(crate) enum Journal {
    /// It ends there, or in part of one more line.
    Sound,
    /// It leads there, and then goes wrong.
    Broken(Fault),
    /// It does not lead there.
    Unrelated,
    Missing,
}

/// The files that a run can begin from, the best first. The replay's head is its first state.
pub(crate) fn starts(files: &Files) -> [(String, Format); 3] {
    [
        (files.save(), SAVE),
        (files.older_save(), SAVE),
        (files.journal(), REPLAY),
    ]
}

/// The error is a sentence for the player.
pub(crate) fn recover<G: Game>(home: &Home, files: &Files) -> Result<Recovery<G>, String> {
    let read = |name: &str, from, most| {
        home.read(name, from, most)
            .map_err(|error| error.to_string())
    };
    let newer = |name: &str| format!("{}: {}", home.locate(name), Fault::Newer);

    let opening = read(&files.journal(), 0, 64)?.unwrap_or_default();
    if REPLAY.check(record::lines(&opening).next().unwrap_or_default()) == Err(Fault::Newer) {
        return Err(newer(&files.journal()));
    }

    let mut damaged = Vec::new();
    let mut latest: Option<(State<G>, Journal)> = None;
    for (name, format) in starts(files) {
        // A save that cannot be read just now may be sound, so it is passed over and not set aside.
        let Some(bytes) = read(&name, 0, LONGEST_LINE).unwrap_or_else(|why| {
            home.complain(why);
            None
        }) else {
            continue;
        };
        let mut state = match State::<G>::read(format, &bytes) {
            Ok(state) => state,
            Err(Fault::Newer) => return Err(newer(&name)),
            Err(fault) => {
                damaged.extend(latest.is_none().then_some((name, fault)));
                continue;
            }
        };
        let journal = match read(&files.journal(), state.at.saturating_sub(1), LARGEST_REPLAY)? {
            Some(tail) => state.follow(&tail),
            None => Journal::Missing,
        };
        // A save may be left from before its replay began afresh, so a later start can get further.
        let is_settled = matches!(journal, Journal::Sound | Journal::Missing);
        if latest
            .as_ref()
            .is_none_or(|(best, _)| (state.turns, is_settled) > (best.turns, false))
        {
            latest = Some((state, journal));
        }
        if is_settled {
            break;
        }
    }
    Ok(Recovery { damaged, latest })
}

impl<G: Game> State<G> {
    fn read(format: Format, bytes: &[u8]) -> Result<State<G>, Fault> {
        let (snapshot, length) = Snapshot::read(format, bytes)?;
        let (view, world) = (snapshot.view::<G>()?, snapshot.world::<G>()?);
        if !G::agree(&world, &view) {
            return Err(Fault::damaged("what it shows is not what it holds"));
        }
        Ok(State {
            view,
            world,
            seed: snapshot.seed()?,
            turns: snapshot.turns,
            at: snapshot.replay_bytes.unwrap_or(length),
        })
    }

    /// Runs the recorded turns again, for as long as they give what they gave before. `tail`
    /// begins with the line break that ends the turn before them.
    fn follow(&mut self, tail: &[u8]) -> Journal {
        let Some(turns) = tail.strip_prefix(b"\n") else {
            return Journal::Unrelated;
        };
        match record::lines(turns).try_for_each(|line| self.take_turn(line)) {
            Err(fault) => Journal::Broken(fault),
            Ok(()) if tail.len() as u64 >= LARGEST_REPLAY => Journal::Broken(stored::too_large()),
            Ok(()) => Journal::Sound,
        }
    }

    fn take_turn(&mut self, line: &[u8]) -> Result<(), Fault> {
        if line.len() as u64 > LONGEST_LINE {
            return Err(stored::too_long());
        }
        // A last line with no end was being written when the program stopped.
        if !line.ends_with(b"\n") {
            return Ok(());
        }
        let turn: Turn<G::Action, Vec<G::Event>> = stored::open(line)?;
        let mut world = self.world.clone();
        if Some(turn.turn) != self.turns.checked_add(1)
            || G::act(&mut world, turn.action).as_ref() != Some(&turn.events)
        {
            return Err(Fault::damaged(format_args!(
                "turn {} does not play as it was recorded",
                turn.turn
            )));
        }
        G::fold(&mut self.view, &turn.events);
        self.world = world;
        self.turns = turn.turn;
        self.at += line.len() as u64;
        Ok(())
    }
}
