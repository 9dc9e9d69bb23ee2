//! Continuing a run, and putting its files in order so that it can be recorded again.

use store::record::Fault;
use store::{Home, Lock, StoreError};

use crate::folder::Files;
use crate::recorder::Place;
use crate::recovery::{self, Journal, Recovery, State};
use crate::{Game, LARGEST_REPLAY, Recorder};

pub struct Resumed<G: Game> {
    pub world: G::World,
    pub view: G::View,
    pub recorder: Recorder<G>,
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
        .map_err(|error| error.to_string())?
        .ok_or("That run is open in another copy of Wallop. Close it there first.")?;

    let Recovery { damaged, latest } = recovery::recover::<G>(home, &files)?;
    let mut news = Vec::new();
    for (name, fault) in damaged {
        let aside = home.set_aside(&name).map_err(|error| error.to_string())?;
        news.push(kept(home, &name, &fault, &aside));
    }
    let Some((state, journal)) = latest else {
        news.push("Nothing is left of that run to continue from.".to_owned());
        return Err(news.join("\n"));
    };
    for news in news {
        home.complain(format!("{news} The save before it is used."));
    }
    go_on(home, files, lock, state, journal).map_err(|error| error.to_string())
}

fn kept(home: &Home, name: &str, fault: &Fault, aside: &str) -> String {
    let path = home.locate(name);
    format!("{path}: {fault}. It has been kept as {aside}.")
}

fn go_on<G: Game>(
    home: &Home,
    files: Files,
    lock: Lock,
    state: State<G>,
    journal: Journal,
) -> Result<Resumed<G>, StoreError> {
    let State {
        world,
        view,
        seed,
        turns,
        at,
    } = state;
    let name = files.journal();
    let report = |fault: Fault, aside: String| {
        let news = kept(home, &name, &fault, &aside);
        home.complain(format!("{news} The run goes on from turn {turns}."));
    };
    let recorder_at = |written| {
        let place = Place {
            files,
            lock,
            turns,
            written,
        };
        Recorder::at(place, home, seed, &world, &view)
    };

    let recorder = match journal {
        Journal::Sound => recorder_at(Some(at)),
        Journal::Broken(fault) if at <= LARGEST_REPLAY => {
            let mut recorder = recorder_at(Some(at));
            // The save comes first, since for a moment there will be no replay.
            recorder.saving(&world, &view)(home)?;
            report(fault, home.set_aside_all_but(&name, at)?);
            recorder
        }
        lost => {
            match lost {
                Journal::Missing => {}
                Journal::Broken(fault) => report(fault, home.set_aside(&name)?),
                _ => report(
                    Fault::damaged("it does not match its save"),
                    home.set_aside(&name)?,
                ),
            }
            let mut recorder = recorder_at(None);
            // The saves point into a replay that has gone.
            if let Err(error) = recorder.save(&world, &view) {
                home.complain(error);
            }
            recorder
        }
    };
    Ok(Resumed {
        world,
        view,
        recorder,
    })
}
