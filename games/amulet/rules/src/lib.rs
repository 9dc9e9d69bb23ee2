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
//! use amulet_rules::{Bot, Data, Seen, BotStyle, World};
//!
//! let data = Data::builtin();
//! let rogue = data.class("rogue").unwrap();
//! let (mut world, events) = World::new(&data, 23, rogue);
//! let mut seen = Seen::new();
//! events.iter().for_each(|event| seen.apply(event));
//!
//! for event in world.act(Bot::new(BotStyle::Tactical).choose(&seen, &data)).unwrap() {
//!     seen.apply(&event);
//! }
//! assert_eq!((seen.floor(), seen.turn()), (1, 1));
//! ```

mod action;
mod aim;
mod autopilot;
mod biome;
mod bot;
mod combatant;
mod creature;
mod data;
mod deeds;
mod difficulty;
mod dungeon;
mod earshot;
mod event;

mod field;
mod fume;
mod hero;
mod known_map;
mod mark;
mod odds;
mod pack;
mod peril;
mod plan;
mod preview;
mod residue;
mod routes;
mod rules;
mod seen;
mod sketch;
mod slide;
mod status;
mod stored;
mod swing;
mod terrain;
mod trajectory;
mod world;

pub use action::{Action, Refusal};
pub use aim::{Aim, shove};
pub use autopilot::{Autopilot, Stop, counted};
pub use biome::{Biome, FLOORS, is_lair};
pub use bot::{Bot, BotStyle};
pub use combatant::Combatant;
pub use creature::{Actor, ActorId, Creature, Mood};
pub use data::{
    Band, Boon, Class, Colour, Data, DataError, Effect, Element, Family, Feat, HIDDEN_TRAP, Hazard,
    Id, ItemKind, Kit, Look, MonsterKind, Pattern, Phase, Power, Prop, Purpose, Reaction, Residue,
    Role, Room, Shape, Span, Trait, TrapKind, Trigger, with_article,
};
pub use deeds::{Deed, Deeds};
pub use difficulty::Difficulty;
pub use earshot::{blow_loudness, earshot};
pub use event::{Arrival, Cause, Event, Harm, Healing, Impact, MoveKind, Outcome, Sound};
pub use fume::Fume;
pub use grid::{Cell, Dir, Size};
pub use hero::{Gear, GearSlot, Hero, Stats};
pub use mark::Mark;
pub use odds::{MeleeOdds, Odds};
pub use pack::{Pack, Slot, Stack};
pub use peril::Peril;
pub use plan::Plan;
pub use preview::{Likelihood, Preview, Victim};
pub use rules::barrels::barrel_blast;
pub use rules::collapse::ROCK_DAMAGE;
pub use rules::floors::FALL_DAMAGE;
pub use seen::Seen;
pub use sketch::{Sketch, SketchError};
pub use slide::{Slide, SlideEnd};
pub use status::{Status, StatusLeft};
pub use swing::Swing;
pub use terrain::Terrain;
pub use trajectory::Area;
pub use world::{SIGHT_RADIUS, Start, World};

/// Goes up whenever the same data, seed and actions would give different events.
pub const RULES_VERSION: u32 = 2;
