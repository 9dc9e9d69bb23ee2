//! Internal: what any game's run gets. It is recorded and saved as it is played, and can be
//! continued, watched, verified and looked up afterwards, or played by a bot.
//! docs/files.md has the formats.

mod calendar;
mod folder;
mod game;
mod history;
mod import;
mod journal;
mod ledger;
mod lists;
mod lobby;
mod mending;
mod merging;
mod migration;
mod packing;
mod recorder;
mod recovery;
mod replay;
mod resume;
mod saved;
mod stored;
mod tally;
mod trial;
mod viewer;

pub use calendar::daily_seed;
pub use game::{Game, Standing};
pub use history::{Finished, history};
pub use import::{ImportError, Imported, import};
pub use ledger::Ledger;
pub use lists::{history_screen, saved_runs_screen};
pub use lobby::{Lobby, confirm_abandoning, resume_latest, stay_unsaved};
pub use mending::ReplayError;
pub use merging::merge;
pub use migration::{Migration, Step, remove_fields, set_field};
pub use packing::LARGEST_REPLAY;
pub use recorder::{REPLAY_PART_BYTES, Recorder};
pub use replay::{Replay, Verdict, game_of};
pub use resume::{Resumed, resume};
pub use saved::saved_runs;
pub use stored::{LARGEST_SNAPSHOT, events_version};
pub use tally::Tally;
pub use trial::{Contestant, Fate, Trial, replay_of};
pub use viewer::{Theatre, Viewer};
