//! Data files as people edit them.

mod edge_cases;
mod edits;
mod manual;
mod mistakes;
mod rooms;
mod words;
