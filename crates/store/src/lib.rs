//! Internal: the player's files. Settings, versions and safe writes, over a [`Storage`] that the
//! platform supplies.

pub mod archive;
mod current_run;
mod folder;
mod home;
mod memory;
pub mod record;
pub mod settings;
mod storage;
mod warnings;
mod worker;
mod writes;

pub use current_run::{CurrentRun, RunInfo};
pub use folder::{Folder, StoreError};
pub use home::Home;
pub use memory::Memory;
pub use storage::{DRAFT_ENDING, Entry, Lock, Storage};
pub use warnings::Warnings;
pub use worker::{Immediate, Job, Worker};
pub use writes::{WriteQueue, Writer};
