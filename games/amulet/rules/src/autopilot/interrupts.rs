//! Detects what should interrupt the autopilot: damage, monsters, and places that ask for a choice.

use super::Stop;
use super::watchlist::Watchlist;
use crate::{Creature, Data, Seen, Status, Terrain};

/// The first sight of each of these on a floor is worth a stop.
const LANDMARKS: [Terrain; 3] = [Terrain::Stall, Terrain::VaultGate, Terrain::LairGate];

/// What the player already knew, to tell it from what is new.
#[derive(Clone, Debug)]
pub(super) struct Interrupts {
    floor: u32,
    health: i32,
    poison_turns: u32,
    unseen: Vec<Terrain>,
    offers_seen: usize,
    had_amulet: bool,
    pub monsters: Watchlist,
}

impl Interrupts {
    pub fn new(seen: &Seen) -> Self {
        Self {
            floor: seen.floor(),
            health: seen.player().health,
            poison_turns: seen.player().turns_of(Status::Poisoned),
            unseen: LANDMARKS
                .into_iter()
                .filter(|landmark| seen.find(|it| it == *landmark).is_none())
                .collect(),
            offers_seen: seen.known_map.visited.len(),
            had_amulet: seen.hero().has_amulet,
            monsters: Watchlist::new(seen),
        }
    }

    /// Returns the most urgent reason to stop that has appeared since the last scan.
    pub fn scan(&mut self, seen: &Seen, data: &Data) -> Result<(), Stop> {
        if seen.floor() != self.floor {
            return Err(Stop::NewFloor);
        }
        self.scan_health(seen.player())?;
        self.monsters.scan(seen, data)?;
        if seen.known_map.visited.len() > self.offers_seen {
            return Err(Stop::AtShrine);
        }
        if seen.hero().has_amulet != self.had_amulet {
            return Err(Stop::TookAmulet);
        }
        let found = seen
            .find(|it| self.unseen.contains(&it))
            .and_then(|cell| seen.terrain(cell));
        found.map_or(Ok(()), |landmark| Err(Stop::Saw(landmark)))
    }

    /// Damage from poison that the player already had does not stop the autopilot.
    fn scan_health(&mut self, player: &Creature) -> Result<(), Stop> {
        let lost = self.health - player.health;
        let poison_turns = player.turns_of(Status::Poisoned);
        let worn_off = self.poison_turns.saturating_sub(poison_turns);
        (self.health, self.poison_turns) = (player.health, poison_turns);
        if lost > worn_off as i32 {
            Err(Stop::Hurt)
        } else {
            Ok(())
        }
    }
}
