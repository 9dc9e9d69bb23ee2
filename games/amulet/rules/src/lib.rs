//! Internal: the rules, data and bot of Amulet.
