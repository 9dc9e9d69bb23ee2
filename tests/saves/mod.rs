//! Saves, replays and the history: on storage that fails, on a real disk, and in the real program.

mod bad_files;
mod continuing;
mod damage;
mod endings;
mod failed_writes;
#[cfg(target_os = "linux")]
mod huge_files;
mod killed;
mod limits;
mod mending;
mod old_versions;
mod retries;
mod shapes;
mod sharing;
mod transfer;
mod verifying;
mod watching;

mod files;
mod fixtures;
mod folder;
mod player;
