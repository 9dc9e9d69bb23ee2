//! Kinds of monster.

use serde::{Deserialize, Serialize};

use super::{Colour, Id, Look, Span, Spell};

/// A kind of monster.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MonsterKind {
    pub id: Id,
    pub name: String,
    pub description: String,
    pub glyph: char,
    pub colour: Colour,
    pub health: i32,
    /// The damage of its blow, before the target's defence.
    pub damage: Span,
    /// The percentage of blows that hit a target with no evasion.
    pub accuracy: i32,
    /// Taken off an attacker's accuracy.
    #[serde(default)]
    pub evasion: i32,
    /// Taken off the damage that it is dealt.
    #[serde(default)]
    pub defence: i32,
    /// The percentage chance each turn to notice the player while asleep; doubled awake.
    #[serde(default = "usual_alertness")]
    pub alertness: i32,
    /// The percentage chance that it is found asleep.
    #[serde(default = "usual_sleepiness")]
    pub sleeps: i32,
    /// The floors on which it lives.
    pub floors: Span,
    /// How common it is on those floors.
    pub weight: u32,
    /// How many are found together.
    #[serde(default = "Span::one")]
    pub group: Span,
    #[serde(default)]
    pub traits: Vec<Trait>,
}

/// Something that sets a kind of monster apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Trait {
    /// Takes two steps a turn when hunting or fleeing.
    Fast,
    /// Acts every other turn.
    Slow,
    /// Sometimes moves at random instead of acting.
    Erratic { percent: i32 },
    /// Sometimes backs away from a player who is next to it.
    Skittish,
    /// Runs away while its health is low.
    Flees { below_percent: i32 },
    /// Makes a loud noise on noticing the player.
    Shouts,
    /// Its blows poison.
    Poisons { turns: u32 },
    /// Takes half damage from missiles, and cannot be poisoned.
    Bony,
    /// Deals more damage at half its health or less.
    Rages { bonus: i32 },
    /// Heals every turn.
    Regenerates { health: i32 },
    /// Heals by the damage that its blows deal.
    Drains,
    /// Has a few missiles to shoot.
    Shoots {
        item: Id,
        damage: Span,
        range: i32,
        shots: u32,
    },
    /// Casts a bolt along a line.
    Lightning(Spell),
    /// Breathes a cone of fire.
    Breathes(Spell),
    /// One sleeps beside the Amulet.
    Guardian,
}

impl MonsterKind {
    /// Its name and appearance.
    pub fn look(&self) -> Look<'_> {
        Look {
            id: &self.id,
            name: &self.name,
            description: &self.description,
            glyph: self.glyph,
            colour: self.colour,
        }
    }

    /// Whether it has exactly this trait.
    pub fn has(&self, wanted: &Trait) -> bool {
        self.traits.contains(wanted)
    }
}

fn usual_alertness() -> i32 {
    25
}

fn usual_sleepiness() -> i32 {
    65
}
