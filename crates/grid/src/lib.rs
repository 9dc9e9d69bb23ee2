//! Internal: cells, directions, lines, sight, paths and seeded dice.
