//! Internal: what a game is written against.
