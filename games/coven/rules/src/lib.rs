//! Internal: the rules, campaign and bot of Coven. docs/coven.md is the rule book.
//!
//! Coven hides nothing but its dice. So the rules change a [`Battle`] only by the events that they
//! emit, and a preview is those same rules played on a copy.

mod action;
mod attack;
mod battle;
mod bot;
mod campaign;
mod coven;
mod difficulty;
mod event;
mod forecast;
mod ground;
mod lessons;
mod map;
mod odds;
mod paths;
mod road;
mod rules;
mod score;
mod seen;
mod sketch;
mod slide;
mod spell;
mod targets;
mod unit;
mod upgrade;
mod world;

pub use action::{Action, Refusal};
pub use attack::{Attack, Intent};
pub use battle::{Battle, DOOR_OPENS, Defeat, Objective, Side};
pub use bot::{BotStyle, choose};
pub use campaign::BATTLES;
pub use coven::Coven;
pub use difficulty::Difficulty;
pub use event::{Cause, Event};
pub use forecast::{Forecast, Simulation, Strike};
pub use grid::{Cell, Dir, Size};
pub use ground::{Ground, Place, Terrain, Thing, steps};
pub use lessons::LESSONS;
pub use map::{Map, maps};
pub use odds::Odds;
pub use paths::Reach;
pub use road::{Prize, Road};
pub use rules::{BLOCKED_OMEN_DAMAGE, COLLISION_DAMAGE, FIRE_DAMAGE};
pub use seen::{Mode, Phase, Seen, WizardStats};
pub use spell::{MOST_SPELLS, Spell, SpellStats};
pub use unit::{Id, Kind, POINTS, Unit};
pub use upgrade::Upgrade;
pub use world::{Start, World};

/// Goes up whenever the same seed and actions would give different events.
pub const RULES_VERSION: u32 = 2;
