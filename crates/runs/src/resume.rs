//! Continuing a run, and putting its files in order so that it can be recorded again.

use store::record::{self, Fault};
use store::{Home, Lock};

use crate::journal::Journal;
use crate::mending::{Line, Lines, ReplayError};
use crate::recovery::{Contents, Recovery, State};
use crate::run_files::RunFiles;
use crate::stored::{REPLAY, Snapshot, SnapshotSpacing};
use crate::{Game, LARGEST_REPLAY, Recorder};

pub struct Resumed<G: Game> {
    pub world: G::World,
    pub view: G::View,
    pub recorder: Recorder<G>,
}

/// Continues a run. What had to be set aside becomes a warning; the error says why it cannot be.
pub fn resume<G: Game>(home: &Home, id: &str) -> Result<Resumed<G>, String> {
    home.writes.finish();
    let files = RunFiles {
        game: G::NAME,
        id: id.to_owned(),
    };
    // This copy keeps the lock of a run that it has not yet managed to write.
    let elsewhere = "That run is open in another copy of Wallop. Close it there first.";
    let lock = home
        .folder
        .lock(&files.lock())
        .map_err(|why| why.to_string())?;
    let lock = lock.ok_or_else(|| home.writes.unsaved().unwrap_or(elsewhere.to_owned()))?;

    let contents = Contents::read(home, &files)?;
    let recovery = contents.recover::<G>().map_err(|(name, fault)| {
        let path = home.folder.locate(&name);
        match fault {
            Fault::Newer => format!("{path}: {fault}"),
            _ => format!("{path}: {fault}. The run's files are left as they are."),
        }
    })?;
    let Recovery {
        latest,
        mut damaged,
        flawed,
        journal,
    } = recovery;
    if latest.is_none() && contents.journal.is_some() {
        let cut_short = Fault::damaged("it has no sound snapshot");
        let fault = journal.damage.clone().map_or(cut_short, |it| it.fault);
        damaged.push((files.journal(), fault));
    }
    let mut warning = Vec::new();
    for (name, fault) in damaged {
        let aside = home
            .folder
            .set_aside(&name)
            .map_err(|why| why.to_string())?;
        let path = home.folder.locate(&name);
        warning.push(format!("{path}: {fault}. It has been kept as {aside}."));
    }
    let Some(state) = latest else {
        warning.push("Nothing is left of that run to continue from.".to_owned());
        return Err(warning.join("\n"));
    };
    warning.extend(flawed.map(|(name, fault)| format!("{}: {fault}.", home.folder.locate(&name))));
    for warning in &warning {
        home.warnings
            .add(format!("{warning} {}", resumption_note(&state)));
    }
    let mut resumed = resume_from(home, files, lock, state, journal, &contents)?;
    if !warning.is_empty() {
        resumed.recorder.save_later(&resumed.world, &resumed.view);
    }
    Ok(resumed)
}

fn resumption_note<G: Game>(state: &State<G>) -> String {
    let turn = G::standing(&state.view).turn;
    format!("The run goes on from turn {turn}.")
}

fn resume_from<'a, G: Game>(
    home: &Home,
    files: RunFiles,
    lock: Lock,
    state: State<G>,
    mut lines: Lines<'a>,
    contents: &'a Contents,
) -> Result<Resumed<G>, String> {
    let (name, bytes) = (files.journal(), contents.journal.as_deref());
    let bytes = bytes.unwrap_or_default();
    let too_large = (bytes.len() as u64 > LARGEST_REPLAY).then(|| ReplayError {
        line: lines.sound.last().map_or(1, |line| line.number + 1),
        fault: Fault::TooLarge("a replay can be 64 MiB at most"),
    });
    let flaw = lines.damage.clone().or(state.stopped.clone()).or(too_large);
    let mut length = bytes.len() - lines.unfinished;
    let mut has_end = bytes[..length].ends_with(b"\n");

    if let Some(flaw) = flaw {
        if let Some(stopped) = &state.stopped {
            lines.sound.retain(|line| line.number < stopped.line);
        }
        lines.bridge_gaps(contents.snapshots());
        let sealed = lines.sound.iter().map(|line| record::seal(&line.json));
        let text = REPLAY.first_line() + &sealed.collect::<String>();
        // The save comes first, since for a moment there will be no replay.
        let snapshot = Snapshot::of::<G>(state.seed, state.turns, &state.world, &state.view);
        crate::recorder::write_save(&home.folder, &files, &crate::stored::line(&snapshot))?;
        let aside = home.folder.mend(&name, text.as_bytes());
        let (path, aside) = (
            home.folder.locate(&name),
            aside.map_err(|why| why.to_string())?,
        );
        let resumption_note = resumption_note(&state);
        home.warnings.add(format!(
            "{path}:{flaw}. It has been kept as {aside}. {resumption_note}"
        ));
        (length, has_end) = (text.len(), true);
    }

    let mut journal = Journal::continued(files, lock, length as u64);
    match (length, has_end) {
        (0, _) => journal.add(&REPLAY.first_line()),
        (_, false) => journal.add("\n"),
        (_, true) => {}
    }
    let State {
        world,
        view,
        seed,
        turns,
        ..
    } = state;
    let mut recorder = Recorder::new(home, journal, seed, turns);
    match spacing_at::<G>(turns, &lines.sound) {
        Some(spacing) => recorder.spacing = spacing,
        None => recorder.add_snapshot(&world, &view),
    }
    Ok(Resumed {
        world,
        view,
        recorder,
    })
}

/// None unless the lines end in a snapshot of today's versions and every turn since.
fn spacing_at<G: Game>(turns: u32, lines: &[Line]) -> Option<SnapshotSpacing> {
    let start = lines.iter().rposition(|line| line.turn.is_none())?;
    let (snapshot, since) = (
        Snapshot::read(&lines[start].json).ok()?,
        &lines[start + 1..],
    );
    let is_unbroken = snapshot.turns.checked_add(since.len() as u32) == Some(turns);
    let mut spacing = SnapshotSpacing::after_snapshot(lines[start].json.len());
    since
        .iter()
        .for_each(|line| spacing.add_turn(line.json.len()));
    (is_unbroken && snapshot.is_current::<G>()).then_some(spacing)
}
