//! What the bots do, drawn as little maps, and whole runs.

mod housekeeping;
mod obstacles;
mod runs;
mod table;
mod tricks;
