//! Plays a game turn back with feel, while the rules never wait.
