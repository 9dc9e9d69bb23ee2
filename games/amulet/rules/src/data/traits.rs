//! What sets a creature apart, whether it comes from its kind, its gear or a boon.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Effect, Residue};
use crate::stored::is_default;

/// A rule that holds for one creature.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Trait {
    /// A monster that takes two steps a turn when hunting or fleeing.
    Fast,
    /// A monster that pauses after each thing that it does.
    Slow,
    /// A monster that moves at random on this percentage of its turns.
    Erratic(u8),
    /// A monster that keeps its distance.
    Skittish,
    /// A monster that runs when below this percentage of its health.
    Flees(u8),
    /// A monster that makes a loud noise on noticing the player.
    Shouts,
    /// A monster that never leaves the water of its own will.
    Swims,
    /// A monster that never moves of its own will.
    Rooted,
    /// A monster that divides when a blow leaves it alive.
    Splits,
    /// A monster that guards the way on from its floor.
    Boss,
    /// Is out of the reach of chasms, water and traps.
    Flies,
    /// Is pushed one cell at most.
    Heavy,
    /// Deals this much more at half its health or less.
    Rages(u8),
    /// Heals this much a turn, unless burning or poisoned.
    Regenerates(u8),
    /// Heals by the damage that its blows deal.
    Drains,
    /// Leaves something on each cell that it steps off.
    Trails(Residue),
    Immune(Hazard),
    /// Pushes this many cells farther.
    Forceful(u8),
    /// The collisions that it causes deal this much more.
    Crushing(u8),
    /// Deals this percentage more to the burning, poisoned, stuck or dazed.
    Exploits(u8),
    /// Deals double to the unaware.
    Ambusher,
    /// Adds to the player's stealth.
    Quiet(u8),
    /// Takes this percentage off every cooldown.
    Quick(u8),
    /// The player knows every potion, and their splashes reach a cell farther when thrown.
    Alchemist,
    /// The player strikes half a blow at a monster by stepping from one cell beside it to another.
    Skirmisher,
    /// The player's shove pushes everyone within reach.
    Sweeping,
    /// A monster that dies of being pushed.
    Brittle,
    /// Adds to the player's evasion.
    Evasive(u8),
    /// Its blows and missiles cannot miss.
    Unerring,
    /// Whoever it pushes into another sends that one flying too.
    Bowls,
    /// Its lightning deals this much more to those who stand in water.
    Conducts(u8),
    /// Poison takes this much more from monsters each turn.
    Virulent(u8),
    /// The player survives one death, with this much health.
    Revives(u8),
    /// The player's damage kills a monster that it leaves with this percentage of its health or less.
    Executes(u8),
    /// Stalls ask the player this percentage less.
    Haggles(u8),
    /// The player's skill reaches this many cells farther.
    Reach(u8),
    /// The player's skill jumps on to this many more monsters.
    Forks(u8),
    /// The player's charge drives its victim this many cells farther, and follows it.
    Carries(u8),
    /// The player's leap is a sure, double blow at each monster that it passes over.
    Pounces,
    /// The player's cantrip spreads a cell farther.
    Splashes,
    On(Reaction),
}

/// Something that a creature can be immune to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hazard {
    Fire,
    Shock,
    /// Poison, and gas of any kind.
    Poison,
    Webs,
    Traps,
    Missiles,
    /// Barrels, burning gas, and its own powers.
    Explosions,
    /// Catching fire. Whoever is proof against fire is against this too.
    Burning,
    /// Being pushed or pulled.
    Pushes,
}

/// Effects that follow from something that a creature does or suffers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reaction {
    pub when: Trigger,
    /// Whether they fall on the creature itself rather than on the other party, if there is one.
    #[serde(default)]
    pub own: bool,
    /// How far they spread. Spreading, they spare the creature itself.
    #[serde(default)]
    pub radius: u8,
    /// Whether they also cover the way from the creature to the other party.
    #[serde(default, skip_serializing_if = "is_default")]
    pub path: bool,
    pub effects: Arc<[Effect]>,
}

/// What sets off a [`Reaction`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    /// Its blow hits.
    Hit,
    /// A blow hits it.
    Struck,
    /// A blow misses it.
    Missed,
    /// It pushes another.
    Push,
    /// It dies. The player lives to react only by reviving.
    Death,
    /// The player kills a monster.
    Kill,
    /// The player waits.
    Wait,
    /// The player steps off a marked cell to a safe one.
    Dodge,
    /// One that it has pushed collides with something.
    Slam,
    /// The player foils a marked attack.
    Foil,
    /// The player's missile or cantrip hits.
    Shot,
    /// The player has used their skill.
    Skill,
    /// The player's skill strikes a monster.
    SkillHit,
    /// The player drinks or throws a potion.
    Potion,
    /// A fight begins.
    Fight,
    /// The player comes to a floor.
    Arrive,
}

/// The cells that a blow strikes, and what else it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    #[default]
    Plain,
    /// Triple damage to the unaware and the dazed.
    Stab,
    /// Two cells in a line, and so from a step away.
    Pierce,
    /// Everyone within reach.
    Cleave,
    /// Pushes, and takes two turns.
    Smash,
    /// A step toward someone two cells off is also a sure, double blow.
    Lunge,
}
