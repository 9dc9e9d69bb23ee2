//! Tests of definitions and recordings.
