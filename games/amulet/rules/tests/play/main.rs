//! The rules as a player meets them, mostly drawn as little maps.

mod autopilot;
mod damage;
mod data;
mod fighting;
mod game;
mod items;
mod monsters;
mod runs;
mod shooting;
mod storage;
mod walking;
