//! Internal: the player's files. Settings, versions and safe writes, over a [`Storage`] that the
//! platform supplies.

mod home;
mod memory;
pub mod record;
pub mod settings;
mod storage;

pub use home::{Home, InPlay, StoreError};
pub use memory::Memory;
pub use storage::{Entry, Job, Lock, Storage};
