//! Internal: the player's files. Settings, versions and safe writes, over a [`Storage`] that the
//! platform supplies.

pub mod archive;
mod home;
mod memory;
pub mod record;
pub mod settings;
mod storage;
mod writes;

pub use home::{Home, InPlay, StoreError};
pub use memory::Memory;
pub use storage::{DRAFT_ENDING, Entry, Job, Lock, Storage};
pub use writes::Writer;
