//! Internal: the rules, campaign and bot of Coven. docs/coven.md is the rule book.
//!
//! Coven hides nothing but its dice. So the rules change a [`Battle`] only by the events that they
//! emit, and a preview is those same rules played on a copy.

mod action;
mod attack;
mod battle;
mod bot;
mod campaign;
mod event;
mod forecast;
mod ground;
mod map;
mod paths;
mod rules;
mod seen;
mod sketch;
mod spell;
mod unit;
mod upgrade;
mod world;

pub use action::{Action, Refusal};
pub use attack::{Attack, Intent};
pub use battle::{Battle, Objective, Side};
pub use bot::{BotStyle, choose};
pub use campaign::BATTLES;
pub use event::{Cause, Event};
pub use forecast::Forecast;
pub use grid::{Cell, Dir, Size};
pub use ground::{Ground, Place, Terrain, Thing, steps};
pub use paths::Reach;
pub use seen::{Mode, Phase, Seen, WizardStats};
pub use spell::{Aim, Push, Shot, Spell, SpellStats};
pub use unit::{Id, Kind, POINTS, Unit};
pub use upgrade::Upgrade;
pub use world::World;

/// Goes up whenever the same seed and actions would give different events.
pub const RULES_VERSION: u32 = 1;
