//! Finding the latest state that a run's files can give: a sound snapshot, and then the turns
//! recorded since. Nothing here changes a file.

use store::Home;
use store::record::Fault;

use crate::mending::{Line, Lines, ReplayError};
use crate::run_files::RunFiles;
use crate::stored::{self, LARGEST_SNAPSHOT, Snapshot, StoredTurn};
use crate::{Game, LARGEST_REPLAY};

/// Room for a save's first line and checksum.
const LARGEST_SAVE: u64 = LARGEST_SNAPSHOT as u64 + 64;

/// What a run's files hold.
pub(crate) struct Contents {
    journal_name: String,
    /// A byte more than a replay may have, if it is too large.
    pub journal: Option<Vec<u8>>,
    /// By name, the latest first.
    saves: Vec<(String, Vec<u8>)>,
}

pub(crate) struct Recovery<'a, G: Game> {
    pub latest: Option<State<G>>,
    /// The saves that were passed over on the way.
    pub damaged: Vec<(String, Fault)>,
    /// A save that was used in spite of some damage.
    pub flawed: Option<(String, Fault)>,
    pub journal: Lines<'a>,
}

pub(crate) struct State<G: Game> {
    pub world: G::World,
    pub view: G::View,
    pub seed: u64,
    pub turns: u32,
    /// Why the recorded turns after these could not be played, if there are any.
    pub stopped: Option<ReplayError>,
}

impl Contents {
    /// The error is a sentence for the player.
    pub fn read(home: &Home, files: &RunFiles) -> Result<Contents, String> {
        // A save that cannot be read just now may be sound, so it is passed over and not set aside.
        let saves = [files.save(), files.older_save()].map(|name| {
            let bytes = home.folder.read(&name, 0, LARGEST_SAVE);
            Some((name, bytes.map_err(|why| home.warnings.add(why)).ok()??))
        });
        let journal = home.folder.read(&files.journal(), 0, LARGEST_REPLAY + 1);
        Ok(Contents {
            journal_name: files.journal(),
            journal: journal.map_err(|why| why.to_string())?,
            saves: saves.into_iter().flatten().collect(),
        })
    }

    /// The texts of the sound saves.
    pub fn snapshots(&self) -> impl Iterator<Item = &str> {
        (self.saves.iter()).filter_map(|(_, bytes)| Some(stored::open_save(bytes).ok()?.0))
    }

    /// The error names a file that is sound but cannot be used, and that going on would lose.
    pub fn recover<G: Game>(&self) -> Result<Recovery<'_, G>, (String, Fault)> {
        let journal = match self.journal.as_deref().map(Lines::read::<G>) {
            None => Lines::default(),
            Some(Ok(lines)) => lines,
            Some(Err(error)) if error.fault == Fault::Newer => {
                return Err((self.journal_name.clone(), error.fault));
            }
            Some(Err(error)) => Lines {
                damage: Some(error).filter(|error| error.fault != Fault::Empty),
                ..Lines::default()
            },
        };
        let snapshots = || journal.sound.iter().filter(|line| line.turn.is_none());
        let last = snapshots().next_back().map(|it| Snapshot::read(&it.json));
        if let Some(Err(Fault::Newer)) = last {
            return Err((self.journal_name.clone(), Fault::Newer));
        }
        let mut search = Search::<G> {
            lines: &journal.sound,
            latest: None,
            unusable: Vec::new(),
        };
        let (mut damaged, mut flawed) = (Vec::new(), None);
        for (name, bytes) in &self.saves {
            if search.is_settled() {
                break;
            }
            match stored::open_save(bytes) {
                Ok((json, flaw)) => match search.begin_from(name, json)? {
                    Ok(()) => flawed = flawed.or(flaw.map(|flaw| (name.clone(), flaw))),
                    Err(fault) => damaged.push((name.clone(), fault)),
                },
                Err(Fault::Newer) => return Err((name.clone(), Fault::Newer)),
                Err(fault) => damaged.push((name.clone(), fault)),
            }
        }
        for line in snapshots().rev() {
            if search.is_settled() || search.begin_from(&self.journal_name, &line.json)?.is_ok() {
                break;
            }
        }
        if let Some(first) = snapshots().next().filter(|_| !search.is_settled()) {
            search.begin_from_the_seed(&first.json);
        }

        let reached = search.latest.as_ref().map(|state| state.turns);
        if let Some((name, fault, _)) = search.unusable.into_iter().find(|it| Some(it.2) > reached)
        {
            return Err((name, fault));
        }
        // An older save is not damaged. The run has caught up with it, and the next save replaces it.
        damaged.retain(|(_, fault)| !matches!(fault, Fault::Older(_)));
        Ok(Recovery {
            latest: search.latest,
            damaged,
            flawed,
            journal,
        })
    }
}

struct Search<'a, G: Game> {
    lines: &'a [Line<'a>],
    latest: Option<State<G>>,
    /// The sound snapshots that could not be read, with their files and numbers of turns.
    unusable: Vec<(String, Fault, u32)>,
}

impl<G: Game> Search<'_, G> {
    fn is_settled(&self) -> bool {
        (self.latest.as_ref()).is_some_and(|state| state.stopped.is_none())
    }

    /// The outer error is for a snapshot that is newer, and the inner for any other fault.
    fn begin_from(&mut self, file: &str, json: &str) -> Result<Result<(), Fault>, (String, Fault)> {
        let mut turns = 0;
        let state = Snapshot::read(json).and_then(|snapshot| {
            turns = snapshot.turns;
            let world = |_: &_, _| snapshot.world::<G>();
            self.follow(&snapshot, world)
        });
        match state {
            Ok(state) => self.offer(state),
            Err(Fault::Newer) => return Err((file.to_owned(), Fault::Newer)),
            Err(fault @ (Fault::Older(_) | Fault::Misshapen(_) | Fault::TooLarge(_))) => {
                self.unusable.push((file.to_owned(), fault.clone(), turns));
                return Ok(Err(fault));
            }
            Err(fault @ (Fault::Empty | Fault::Foreign(_) | Fault::Damaged(_))) => {
                return Ok(Err(fault));
            }
        }
        Ok(Ok(()))
    }

    /// With no world that can be read, the rules may still give the same run from its beginning.
    fn begin_from_the_seed(&mut self, json: &str) {
        let afresh = |view: &_, seed| G::first_world(seed, view).ok_or(Fault::Empty);
        let state = Snapshot::read(json).and_then(|first| self.follow(&first, afresh));
        if let Some(state) = state.ok().filter(|state| state.stopped.is_none()) {
            self.offer(state);
        }
    }

    fn offer(&mut self, state: State<G>) {
        if (self.latest.as_ref()).is_none_or(|latest| state.turns > latest.turns) {
            self.latest = Some(state);
        }
    }

    /// Runs the turns recorded since a snapshot again, for as long as they give what they gave before.
    fn follow(
        &self,
        start: &Snapshot,
        world: impl FnOnce(&G::View, u64) -> Result<G::World, Fault>,
    ) -> Result<State<G>, Fault> {
        let (view, seed) = (start.view::<G>()?, start.seed()?);
        let world = world(&view, seed)?;
        if !G::is_consistent(&world, &view) {
            return Err(Fault::unreadable(
                false,
                "what it shows is not what it holds",
            ));
        }
        let mut state = State {
            world,
            view,
            seed,
            turns: start.turns,
            stopped: None,
        };
        let taken = |line: &Line| line.turn.is_some_and(|turn| turn <= start.turns);
        let next = self.lines.iter().rposition(taken).map_or(0, |it| it + 1);
        // A new version adds a snapshot to the replay before it writes a save or a turn.
        let mut version = start.events_version;
        let mut is_older = start.rules_version < G::RULES_VERSION;
        let mut lines = &self.lines[next..];
        while let [line, rest @ ..] = lines {
            let outcome = match line.turn {
                Some(_) => state.take_turn(line, version),
                None => Snapshot::read(&line.json).and_then(|snapshot| {
                    version = snapshot.events_version;
                    state.expect(snapshot.turns.max(state.turns).checked_add(1))
                }),
            };
            match outcome {
                Ok(()) => lines = rest,
                Err(Fault::Newer) => return Err(Fault::Newer),
                Err(_)
                    if std::mem::take(&mut is_older)
                        && let used @ 1.. = state.catch_up(lines, version) =>
                {
                    lines = &lines[used..];
                }
                Err(fault) => {
                    let line = line.number;
                    state.stopped = Some(ReplayError { line, fault });
                    break;
                }
            }
        }
        Ok(state)
    }
}

impl<G: Game> State<G> {
    fn expect(&self, turn: Option<u32>) -> Result<(), Fault> {
        match turn.is_some() && turn == self.turns.checked_add(1) {
            true => Ok(()),
            false => Err(Fault::damaged("a turn is missing before this line")),
        }
    }

    /// Takes in the turns that older rules played, and these would not, as they were recorded, and
    /// gives how many lines that used. It uses none unless the game can bring its world up to them.
    fn catch_up(&mut self, lines: &[Line], version: u32) -> usize {
        let (mut world, mut view, mut all) = (self.world.clone(), self.view.clone(), Vec::new());
        let (mut turns, mut used) = (self.turns, 0);
        for line in lines {
            if line.turn.is_none() {
                match Snapshot::read(&line.json) {
                    Ok(it) if it.rules_version < G::RULES_VERSION && it.turns <= turns => {}
                    // The run has been taken up by these rules before, and goes on from there.
                    Ok(it)
                        if it.turns == turns
                            && turns > self.turns
                            && let Ok(later) = State::of(&it) =>
                    {
                        *self = later;
                        return used;
                    }
                    Ok(_) | Err(_) => break,
                }
            } else {
                let events = StoredTurn::read(&line.json, version).and_then(|it| it.events::<G>());
                let Some(events) = events.ok().filter(|_| line.turn == turns.checked_add(1)) else {
                    break;
                };
                G::fold(&mut view, &events);
                all.extend(events);
                turns += 1;
            }
            used += 1;
        }
        if turns == self.turns
            || !G::catch_up(&mut world, &mut view, &all)
            || !G::is_consistent(&world, &view)
        {
            return 0;
        }
        (self.world, self.view, self.turns) = (world, view, turns);
        used
    }

    fn of(snapshot: &Snapshot) -> Result<Self, Fault> {
        let (world, view) = (snapshot.world::<G>()?, snapshot.view::<G>()?);
        Ok(State {
            world,
            view,
            seed: snapshot.seed()?,
            turns: snapshot.turns,
            stopped: None,
        })
    }

    fn take_turn(&mut self, line: &Line, version: u32) -> Result<(), Fault> {
        self.expect(line.turn)?;
        let turn = StoredTurn::read(&line.json, version)?;
        let (mut world, events) = (self.world.clone(), turn.events::<G>()?);
        if G::act(&mut world, turn.action::<G>()?).ok().as_ref() != Some(&events) {
            return Err(Fault::unreadable(
                false,
                "a turn does not play as it was recorded",
            ));
        }
        G::fold(&mut self.view, &events);
        (self.world, self.turns) = (world, self.turns + 1);
        Ok(())
    }
}
