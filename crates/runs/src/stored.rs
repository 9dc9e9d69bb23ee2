//! The records in saves and replays.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use store::record::{self, Fault, Format};

use crate::migration::{self, Migration, Step, remove_fields};
use crate::{Game, RunStatus};

/// For a snapshot's own fields. Its view and world are the game's to migrate.
const STEPS: [Step; 1] = [|snapshot| remove_fields(snapshot, "", &["replay_bytes"])];
const VERSION: u32 = migration::latest(STEPS.len());

pub(crate) const SAVE: Format = Format {
    kind: "save",
    version: VERSION,
};
pub(crate) const REPLAY: Format = Format {
    kind: "replay",
    version: VERSION,
};

/// The most bytes in a snapshot, and so in any line. A game must keep its state under this.
pub const LARGEST_SNAPSHOT: usize = 20 << 20;
pub(crate) const TOO_LONG: Fault = Fault::TooLarge("a line can be 20 MiB at most");

/// A run at one moment. It is the whole of a save. A replay begins with one, and has more here and
/// there; the turns after each are of its versions.
#[derive(Serialize, Deserialize)]
pub(crate) struct Snapshot {
    #[serde(skip_deserializing)]
    version: u32,
    pub game: String,
    pub rules_version: u32,
    pub events_version: u32,
    /// As text, since many readers of JSON cannot hold 64 bits.
    pub seed: String,
    pub standing: RunStatus,
    /// How many turns have been recorded.
    pub turns: u32,
    /// Each is read only when it is needed, so that a replay can be watched with a world that
    /// today's rules could not read.
    view: Box<RawValue>,
    world: Box<RawValue>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Turn<Action, Events> {
    pub turn: u32,
    pub action: Action,
    pub events: Events,
}

/// A turn as it was stored, with the version of the game's shapes that it is in.
pub(crate) struct StoredTurn<'a> {
    turn: Turn<&'a RawValue, &'a RawValue>,
    version: u32,
}

fn raw(value: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("a game's state has only text for keys")
}

pub(crate) fn line(value: &impl Serialize) -> String {
    record::seal(raw(value).get())
}

/// The version of a game's stored shapes.
pub fn events_version<G: Game>() -> u32 {
    migration::latest(G::MIGRATIONS.len())
}

pub(crate) fn read_part<G: Game, T: DeserializeOwned>(
    json: &str,
    version: u32,
    part: fn(&Migration) -> Step,
) -> Result<T, Fault> {
    migration::read(json, version, G::MIGRATIONS.iter().map(part))
}

/// The number of the turn that a sound line holds, or None if it holds something else.
pub(crate) fn turn_number(json: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Numbered {
        turn: u32,
        #[serde(rename = "events")]
        _events: IgnoredAny,
    }
    // Continuing looks at every line, so those that are as we write them are not parsed.
    if json.starts_with(r#"{"version":"#) {
        return None;
    }
    let number = json.strip_prefix(r#"{"turn":"#);
    let number = number.and_then(|rest| rest.split_once(',')?.0.parse().ok());
    number.or_else(|| Some(serde_json::from_str::<Numbered>(json).ok()?.turn))
}

impl<'a> StoredTurn<'a> {
    pub fn read(json: &'a str, version: u32) -> Result<StoredTurn<'a>, Fault> {
        let turn = serde_json::from_str(json).map_err(Fault::damaged)?;
        Ok(StoredTurn { turn, version })
    }

    pub fn stored_action(&self) -> &'a RawValue {
        self.turn.action
    }

    pub fn action<G: Game>(&self) -> Result<G::Action, Fault> {
        read_part::<G, _>(self.turn.action.get(), self.version, |it| it.action)
    }

    pub fn events<G: Game>(&self) -> Result<Vec<G::Event>, Fault> {
        read_part::<G, _>(self.turn.events.get(), self.version, |it| it.events)
    }
}

impl Snapshot {
    pub fn of<G: Game>(seed: u64, turns: u32, world: &G::World, view: &G::View) -> Snapshot {
        Snapshot {
            version: VERSION,
            game: G::NAME.to_owned(),
            rules_version: G::RULES_VERSION,
            events_version: events_version::<G>(),
            seed: seed.to_string(),
            standing: G::standing(view),
            turns,
            view: raw(view),
            world: raw(world),
        }
    }

    /// From a sound line.
    pub fn read(json: &str) -> Result<Snapshot, Fault> {
        if json.len() > LARGEST_SNAPSHOT {
            return Err(TOO_LONG);
        }
        let version = migration::version_of(json)?;
        let snapshot = migration::read(json, version, STEPS.into_iter())?;
        Ok(Snapshot {
            version,
            ..snapshot
        })
    }

    /// Whether today's turns can follow it.
    pub fn is_current<G: Game>(&self) -> bool {
        (self.version, self.rules_version, self.events_version)
            == (VERSION, G::RULES_VERSION, events_version::<G>())
    }

    pub fn view<G: Game>(&self) -> Result<G::View, Fault> {
        if self.game != G::NAME {
            let whose = format_args!("it is of the game `{}`", self.game);
            return Err(Fault::unreadable(false, whose));
        }
        read_part::<G, _>(self.view.get(), self.events_version, |it| it.view)
    }

    pub fn world<G: Game>(&self) -> Result<G::World, Fault> {
        if self.rules_version > G::RULES_VERSION {
            return Err(Fault::Newer);
        }
        let world = read_part::<G, _>(self.world.get(), self.events_version, |it| it.world);
        world.map_err(|fault| match fault {
            Fault::Misshapen(why) if self.rules_version < G::RULES_VERSION => Fault::Older(why),
            other => other,
        })
    }

    pub fn seed(&self) -> Result<u64, Fault> {
        let seed = self.seed.parse();
        seed.map_err(|_| Fault::unreadable(false, "its seed is not a number"))
    }
}

/// The text of the snapshot in a save, and any fault that did it no harm.
pub(crate) fn open_save(bytes: &[u8]) -> Result<(&str, Option<Fault>), Fault> {
    let flaw = SAVE.check(bytes)?;
    let lines = || record::lines(bytes).take(4);
    match lines().find_map(|line| record::open(line).ok()) {
        Some(json) => Ok((json, flaw)),
        None => record::open(lines().nth(1).unwrap_or_default()).map(|json| (json, flaw)),
    }
}

/// Decides when a replay gets another snapshot, from which it can go on after damage.
#[derive(Clone, Copy, Default)]
pub(crate) struct SnapshotSpacing {
    /// The bytes of the last snapshot, and of the turns since.
    snapshot: usize,
    turns: usize,
}

impl SnapshotSpacing {
    /// The bytes of turns between two snapshots: so many times a snapshot's, and at least so many.
    const TIMES: usize = 2;
    const LEAST: usize = 64 << 10;

    pub fn after_snapshot(length: usize) -> SnapshotSpacing {
        SnapshotSpacing {
            snapshot: length,
            turns: 0,
        }
    }

    pub fn add_turn(&mut self, length: usize) {
        self.turns += length;
    }

    pub fn is_due(self) -> bool {
        self.turns >= SnapshotSpacing::LEAST.max(SnapshotSpacing::TIMES * self.snapshot)
    }
}
