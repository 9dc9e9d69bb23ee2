//! Data files as people edit them.

mod edits;
mod manual;
mod mistakes;
mod odd;
mod rooms;
