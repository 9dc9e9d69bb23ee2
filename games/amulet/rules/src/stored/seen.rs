//! What the player knows, as it is stored.

use grid::Size;
use serde::{Deserialize, Serialize};

use super::bounded;
use super::check::{self, Checked, require};
use crate::known_map::KnownMap;
use crate::{Actor, Biome, Creature, FLOORS, Hero, Mark, Outcome, Seen};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredSeen {
    floor: u32,
    biome: Biome,
    #[serde(deserialize_with = "bounded::tally")]
    turn: u32,
    #[serde(rename = "chart")]
    known_map: KnownMap,
    player: Creature,
    hero: Hero,
    monsters: Vec<Creature>,
    detected: Vec<Actor>,
    sleepers: Vec<Actor>,
    marks: Vec<Mark>,
    outcome: Option<Outcome>,
}

impl StoredSeen {
    fn check(&self) -> Checked {
        let size = self.known_map.terrain.size();
        let has_arrived = size != Size::default();
        require(self.floor <= FLOORS, "there is no such floor")?;
        require(
            has_arrived == (self.floor > 0),
            "a floor and its chart go together",
        )?;
        check::known_map(&self.known_map)?;

        if has_arrived {
            require(self.player.id.is_player(), "the player has a monster's id")?;
            check::health(&self.player)?;
            check::on_floor(size, "the player", [self.player.cell])?;
        }
        check::marks(&self.marks)?;
        check::monsters(size, &self.monsters)?;
        check::hidden_monsters(size, &self.detected)?;
        check::hidden_monsters(size, &self.sleepers)
    }
}

impl From<Seen> for StoredSeen {
    fn from(seen: Seen) -> Self {
        Self {
            floor: seen.floor,
            biome: seen.biome,
            turn: seen.turn,
            known_map: seen.known_map,
            player: seen.player,
            hero: seen.hero,
            monsters: seen.monsters,
            detected: seen.detected,
            sleepers: seen.sleepers,
            marks: seen.marks,
            outcome: seen.outcome,
        }
    }
}

impl TryFrom<StoredSeen> for Seen {
    type Error = String;

    fn try_from(stored: StoredSeen) -> Result<Self, String> {
        stored.check()?;
        Ok(Self {
            floor: stored.floor,
            biome: stored.biome,
            turn: stored.turn,
            known_map: stored.known_map,
            player: stored.player,
            hero: stored.hero,
            monsters: stored.monsters,
            detected: stored.detected,
            sleepers: stored.sleepers,
            marks: stored.marks,
            outcome: stored.outcome,
        })
    }
}
