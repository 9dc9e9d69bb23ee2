//! Internal: the rules, data and bot of Amulet.
//!
//! A [`World`] takes an [`Action`] and returns the [`Event`]s that the player can
//! perceive. [`Seen`] folds those into what the player knows, and everything else
//! (screens, [`Aim`] previews, the [`Autopilot`], the [`Bot`]) reads only that.
//!
//! [`World`], [`Seen`], [`Event`], [`Action`] and [`Data`] can be stored with serde. Files
//! depend on the names of their fields and variants. Reading one checks it.
//!
//! ```
//! use amulet_rules::{Bot, Data, Seen, World};
//!
//! let data = Data::builtin();
//! let rogue = data.class("rogue").unwrap();
//! let (mut world, events) = World::new(&data, 23, rogue);
//! let mut seen = Seen::new();
//! events.iter().for_each(|event| seen.apply(event));
//!
//! for event in world.act(Bot::choose(&seen, &data)).unwrap() {
//!     seen.apply(&event);
//! }
//! assert_eq!((seen.floor(), seen.turn()), (1, 1));
//! ```

mod action;
mod aim;
mod autopilot;
mod bot;
mod chart;
mod creature;
mod data;
mod dungeon;
mod event;
mod hero;
mod odds;
mod pack;
mod routes;
mod rules;
mod seen;
mod sketch;
mod stored;
mod terrain;
mod trajectory;
mod world;

pub use action::{Action, Refusal};
pub use aim::{Aim, Preview};
pub use autopilot::{Autopilot, Stop};
pub use bot::Bot;
pub use creature::{Actor, ActorId, Creature, Mood, Status, StatusLeft};
pub use data::{
    Class, Colour, Data, DataError, Id, ItemKind, Look, MonsterKind, Potion, Role, Scroll, Span,
    Spell, Thrown, Trait, with_article,
};
pub use dungeon::{FLOORS, FloorStyle};
pub use event::{Arrival, BlastKind, Cause, Event, Healing, Impact, Outcome, Sound};
pub use grid::{Cell, Dir, Size};
pub use hero::{Gear, Hero, Stats};
pub use odds::{MeleeOdds, Odds};
pub use pack::{Pack, Slot, Stack};
pub use seen::Seen;
pub use sketch::{Sketch, SketchError};
pub use terrain::{Terrain, Trap};
pub use world::{SIGHT_RADIUS, World};

/// Goes up whenever the same data, seed and actions would give different events.
pub const RULES_VERSION: u32 = 1;
