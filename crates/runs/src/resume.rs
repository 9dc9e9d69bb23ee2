//! Continuing a run: the newest save that is sound, and then the turns recorded since.

use store::Home;
use store::record::{self, Fault, Format};

use crate::folder::Files;
use crate::recorder::Place;
use crate::stored::{self, LONGEST_LINE, REPLAY, SAVE, Snapshot, Turn};
use crate::{Game, LARGEST_REPLAY, Recorder, Standing};

pub struct Resumed<G: Game> {
    pub world: G::World,
    pub view: G::View,
    pub recorder: Recorder<G>,
}

/// The ids of the runs that can be continued, the last played first.
pub fn saved_runs<G: Game>(home: &Home) -> Vec<String> {
    home.finish();
    let entries = home
        .list(&Files::saves(G::NAME))
        .map_err(|error| home.complain(error))
        .unwrap_or_default();
    let mut ids: Vec<String> = Vec::new();
    for entry in entries {
        let id = [".replay", ".save", ".save.old"]
            .iter()
            .find_map(|ending| entry.name.strip_suffix(ending));
        ids.extend(
            id.filter(|id| !ids.iter().any(|known| known == id))
                .map(str::to_owned),
        );
    }
    ids
}

/// The files that a run can begin from, the best first. The replay's head is its first state.
fn starts(files: &Files) -> [(String, Format); 3] {
    [
        (files.save(), SAVE),
        (files.older_save(), SAVE),
        (files.journal(), REPLAY),
    ]
}

/// How a run stood when it was last saved.
pub(crate) fn standing(home: &Home, files: &Files) -> Option<Standing> {
    starts(files).iter().find_map(|(name, format)| {
        let bytes = home.read(name, 0, LONGEST_LINE).ok()??;
        Some(Snapshot::read(*format, &bytes).ok()?.0.standing)
    })
}

/// A state, and where in the replay the turn after it is.
struct Start<G: Game> {
    world: G::World,
    view: G::View,
    seed: u64,
    turns: u32,
    at: u64,
}

impl<G: Game> Start<G> {
    fn read(format: Format, bytes: &[u8]) -> Result<Start<G>, Fault> {
        let (snapshot, length) = Snapshot::read(format, bytes)?;
        let (view, world) = (snapshot.view::<G>()?, snapshot.world::<G>()?);
        if !G::agree(&world, &view) {
            return Err(Fault::damaged("what it shows is not what it holds"));
        }
        Ok(Start {
            view,
            world,
            seed: snapshot.seed()?,
            turns: snapshot.turns,
            at: snapshot.replay_bytes.unwrap_or(length),
        })
    }

    /// Runs the recorded turns again, for as long as they give what they gave before. `tail`
    /// begins with the line break that ends the turn before them.
    fn catch_up(&mut self, tail: &[u8]) -> Result<(), Fault> {
        let tail = tail
            .strip_prefix(b"\n")
            .ok_or_else(|| Fault::damaged("it does not match its save"))?;
        // A last line with no end was being written when the program stopped.
        for line in record::lines(tail).filter(|line| line.ends_with(b"\n")) {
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
            (self.world, self.turns, self.at) = (world, turn.turn, self.at + line.len() as u64);
        }
        Ok(())
    }
}

/// Continues a run. What had to be set aside becomes a complaint; the error says why it cannot be.
pub fn resume<G: Game>(home: &Home, id: &str) -> Result<Resumed<G>, String> {
    home.finish();
    let files = Files {
        game: G::NAME,
        id: id.to_owned(),
    };
    let lock = home
        .lock(&files.lock())
        .map_err(|error| error.to_string())?;
    let lock = lock.ok_or("That run is open in another copy of Wallop. Close it there first.")?;

    let mut damaged = Vec::new();
    let start = first_sound::<G>(home, &files, &mut damaged)?;
    let set_aside = |name: &str, fault: &Fault| {
        let aside = home.set_aside(name).map_err(|error| error.to_string())?;
        Ok::<_, String>(format!(
            "{}: {fault}. It has been kept as {aside}.",
            home.locate(name)
        ))
    };
    let news = damaged
        .iter()
        .map(|(name, fault)| set_aside(name, fault))
        .collect::<Result<Vec<_>, _>>()?;
    let Some(mut start) = start else {
        return Err([
            news,
            vec!["Nothing is left of that run to continue from.".to_owned()],
        ]
        .concat()
        .join("\n"));
    };
    news.iter()
        .for_each(|news| home.complain(format!("{news} The save before it is used.")));

    let tail = home
        .read(&files.journal(), start.at.saturating_sub(1), LARGEST_REPLAY)
        .map_err(|error| error.to_string())?;
    let written = match tail.map(|tail| start.catch_up(&tail)) {
        Some(Ok(())) => home
            .truncate(&files.journal(), start.at)
            .map(|()| Some(start.at))
            .map_err(|error| error.to_string())?,
        Some(Err(fault)) => {
            home.complain(format!(
                "{} The run goes on from turn {}.",
                set_aside(&files.journal(), &fault)?,
                start.turns
            ));
            None
        }
        None => None,
    };
    let Start {
        world,
        view,
        seed,
        turns,
        ..
    } = start;
    let mut recorder = Recorder::at(
        Place {
            files,
            lock,
            turns,
            written,
        },
        home,
        seed,
        &world,
        &view,
    );
    if written.is_none() {
        // The saves point into a replay that has gone.
        recorder
            .save(&world, &view)
            .unwrap_or_else(|error| home.complain(error));
    }
    Ok(Resumed {
        world,
        view,
        recorder,
    })
}

/// Changes nothing, so that a run from a newer version is left as it is.
fn first_sound<G: Game>(
    home: &Home,
    files: &Files,
    damaged: &mut Vec<(String, Fault)>,
) -> Result<Option<Start<G>>, String> {
    let first_line = home
        .read(&files.journal(), 0, 64)
        .map_err(|error| error.to_string())?
        .unwrap_or_default();
    if REPLAY.check(record::lines(&first_line).next().unwrap_or_default()) == Err(Fault::Newer) {
        return Err(format!(
            "{}: {}",
            home.locate(&files.journal()),
            Fault::Newer
        ));
    }
    for (name, format) in starts(files) {
        let Some(bytes) = home
            .read(&name, 0, LONGEST_LINE)
            .map_err(|error| error.to_string())?
        else {
            continue;
        };
        match Start::read(format, &bytes) {
            Ok(start) => return Ok(Some(start)),
            Err(Fault::Newer) => return Err(format!("{}: {}", home.locate(&name), Fault::Newer)),
            Err(fault) => damaged.push((name, fault)),
        }
    }
    Ok(None)
}
