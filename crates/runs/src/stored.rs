//! The records in saves and replays.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use store::record::{self, Fault, Format};

use crate::{Game, Standing};

pub(crate) const SAVE: Format = Format {
    kind: "save",
    version: 1,
};
pub(crate) const REPLAY: Format = Format {
    kind: "replay",
    version: 1,
};

/// The most bytes in one line of any of our files.
pub(crate) const LONGEST_LINE: u64 = 1 << 20;

pub(crate) fn too_long() -> Fault {
    Fault::damaged("a line is over 1 MiB")
}

pub(crate) fn too_large() -> Fault {
    Fault::damaged("it is over 64 MiB")
}

/// A run at one moment. It is the whole of a save, and the head of a replay.
#[derive(Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub game: String,
    pub rules_version: u32,
    pub events_version: u32,
    /// As text, since many readers of JSON cannot hold 64 bits.
    pub seed: String,
    pub standing: Standing,
    /// How many turns have been recorded.
    pub turns: u32,
    /// In a save: where in the replay the next turn is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay_bytes: Option<u64>,
    /// Each is read only when it is needed, so that a replay can be watched with a world that
    /// today's rules could not read.
    pub view: Box<RawValue>,
    pub world: Box<RawValue>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Turn<Action, Events> {
    pub turn: u32,
    pub action: Action,
    pub events: Events,
}

fn raw(value: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("a game's state has only text for keys")
}

pub(crate) fn line(value: &impl Serialize) -> String {
    record::seal(raw(value).get())
}

pub(crate) fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Fault> {
    serde_json::from_str(json).map_err(Fault::damaged)
}

pub(crate) fn open<T: DeserializeOwned>(line: &[u8]) -> Result<T, Fault> {
    parse(record::open(line)?)
}

impl Snapshot {
    pub fn of<G: Game>(seed: u64, turns: u32, world: &G::World, view: &G::View) -> Snapshot {
        Snapshot {
            game: G::NAME.to_owned(),
            rules_version: G::RULES_VERSION,
            events_version: G::EVENTS_VERSION,
            seed: seed.to_string(),
            standing: G::standing(view),
            turns,
            replay_bytes: None,
            view: raw(view),
            world: raw(world),
        }
    }

    pub fn file(&self, format: Format) -> String {
        format.first_line() + &line(self)
    }

    /// Reads the first two lines of a file, and gives their length too.
    pub fn read(format: Format, bytes: &[u8]) -> Result<(Snapshot, u64), Fault> {
        let mut lines = record::lines(bytes);
        let [first, second] = [(); 2].map(|()| lines.next().unwrap_or_default());
        format.check(first)?;
        Ok((open(second)?, (first.len() + second.len()) as u64))
    }

    pub fn view<G: Game>(&self) -> Result<G::View, Fault> {
        if self.game != G::NAME {
            return Err(Fault::damaged(format_args!(
                "it is of the game `{}`",
                self.game
            )));
        }
        if self.events_version > G::EVENTS_VERSION {
            return Err(Fault::Newer);
        }
        parse(self.view.get())
    }

    pub fn world<G: Game>(&self) -> Result<G::World, Fault> {
        if self.rules_version > G::RULES_VERSION {
            return Err(Fault::Newer);
        }
        parse(self.world.get())
    }

    pub fn seed(&self) -> Result<u64, Fault> {
        self.seed
            .parse()
            .map_err(|_| Fault::damaged("its seed is not a number"))
    }
}
