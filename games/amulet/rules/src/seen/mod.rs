//! What the player knows: a fold over events.

mod fold;

use grid::{Cell, Size};
use serde::{Deserialize, Serialize};

use crate::known_map::{KnownMap, Visibility};
use crate::stored::StoredSeen;
use crate::{Actor, ActorId, Biome, Creature, Fume, Hero, Id, Mark, Mood, Outcome, Stack, Terrain};

const POINTS_A_FLOOR: u32 = 100;
const POINTS_FOR_A_WIN: u32 = 2000;
/// For a win, on each step of difficulty past the first.
const POINTS_A_STEP: u32 = 500;

/// Everything that the player knows, and nothing else.
///
/// It makes sense after every single event, not only at the end of a turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredSeen", into = "StoredSeen")]
pub struct Seen {
    pub(crate) floor: u32,
    pub(crate) biome: Biome,
    pub(crate) turn: u32,
    pub(crate) known_map: KnownMap,
    pub(crate) player: Creature,
    pub(crate) hero: Hero,
    pub(crate) monsters: Vec<Creature>,
    pub(crate) detected: Vec<Actor>,
    pub(crate) sleepers: Vec<Actor>,
    pub(crate) marks: Vec<Mark>,
    pub(crate) outcome: Option<Outcome>,
}

impl Seen {
    /// Knows nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The floor's number, from 1.
    pub fn floor(&self) -> u32 {
        self.floor
    }

    /// The part of the dungeon that the floor is in.
    pub fn biome(&self) -> Biome {
        self.biome
    }

    /// The floor's extent.
    pub fn size(&self) -> Size {
        self.known_map.terrain.size()
    }

    /// How many actions the player has taken.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// The terrain at a cell as it was last seen or mapped.
    pub fn terrain(&self, cell: Cell) -> Option<Terrain> {
        self.known_map.terrain(cell)
    }

    /// Whether a cell is in sight now.
    pub fn in_sight(&self, cell: Cell) -> bool {
        self.known_map.in_sight(cell)
    }

    /// Whether a cell has ever been in sight, rather than only mapped.
    pub fn is_explored(&self, cell: Cell) -> bool {
        let known = self.known_map.visibility.get(cell);
        known.is_some_and(|known| *known != Visibility::Unseen)
    }

    /// The stairs or the portal, once known.
    pub fn exit(&self) -> Option<Cell> {
        self.known_map.exit
    }

    /// The items last seen on a cell, the newest last.
    pub fn pile(&self, cell: Cell) -> &[Stack] {
        self.known_map.pile(cell)
    }

    /// Every cell known to have items on it.
    pub fn piles(&self) -> impl Iterator<Item = (Cell, &[Stack])> {
        let piles = self.known_map.piles.iter();
        piles.map(|(cell, pile)| (*cell, pile.as_slice()))
    }

    /// Whether this item lies on this cell because the player dropped it.
    pub fn was_dropped(&self, cell: Cell, item: &Id) -> bool {
        self.known_map.dropped.contains(&(cell, item.clone()))
    }

    /// The known trap on a cell.
    pub fn trap(&self, cell: Cell) -> Option<&Id> {
        self.known_map.traps.get(&cell)
    }

    /// Every known trap.
    pub fn traps(&self) -> impl Iterator<Item = (Cell, &Id)> {
        self.known_map
            .traps
            .iter()
            .map(|(cell, trap)| (*cell, trap))
    }

    /// The fire or gas on a cell in sight.
    pub fn fume(&self, cell: Cell) -> Option<Fume> {
        self.known_map.fume(cell)
    }

    /// All the fire and gas in sight.
    pub fn air(&self) -> &[(Cell, Fume)] {
        &self.known_map.air
    }

    /// The heavy attacks that are about to land.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Where the roof or the floor is about to give way.
    pub fn falling(&self) -> &[Cell] {
        &self.known_map.falling
    }

    /// Whether a heavy attack, or the collapse, would strike the player on this cell.
    pub fn is_marked(&self, cell: Cell) -> bool {
        let is_airborne = || crate::Combatant::player(&self.hero.stats, &self.player).is_airborne();
        let mut marks = self.marks.iter();
        marks.any(|mark| mark.area.strikes(cell, is_airborne())) || self.falling().contains(&cell)
    }

    /// Whether a cell is known to have a shrine or a chest with something to give.
    pub fn has_an_offer(&self, cell: Cell) -> bool {
        self.terrain(cell).is_some_and(Terrain::makes_an_offer)
    }

    /// Whether the player has seen what a shrine or a chest offers.
    pub fn has_visited(&self, cell: Cell) -> bool {
        self.known_map.visited.contains(&cell)
    }

    /// The first cell that is known to have a terrain of some sort.
    pub fn find(&self, suits: impl Fn(Terrain) -> bool) -> Option<Cell> {
        self.known_map.find(suits)
    }

    /// What the stall on a cell offers.
    pub fn ware(&self, cell: Cell) -> Option<&Stack> {
        let is_stall = self.terrain(cell) == Some(Terrain::Stall);
        self.pile(cell).first().filter(|_| is_stall)
    }

    /// The player's class, place, health and statuses.
    pub fn player(&self) -> &Creature {
        &self.player
    }

    /// The player's numbers and belongings.
    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    /// The monsters in sight, in order of id.
    pub fn monsters(&self) -> &[Creature] {
        &self.monsters
    }

    /// The monsters in sight that are not waiting behind a gate.
    pub fn foes(&self) -> impl Iterator<Item = &Creature> {
        self.monsters.iter().filter(|it| it.mood != Mood::Dormant)
    }

    /// The monsters in sight, nearest first.
    pub fn monsters_by_distance(&self) -> Vec<&Creature> {
        let mut monsters: Vec<_> = self.monsters.iter().collect();
        monsters.sort_by_key(|monster| monster.cell.distance_squared(self.player.cell));
        monsters
    }

    /// The monster in sight on a cell.
    pub fn monster_at(&self, cell: Cell) -> Option<&Creature> {
        self.monsters.iter().find(|monster| monster.cell == cell)
    }

    /// The player, or a monster in sight.
    pub fn creature(&self, id: ActorId) -> Option<&Creature> {
        let mut everyone = std::iter::once(&self.player).chain(&self.monsters);
        everyone.find(|creature| creature.id == id)
    }

    /// The monsters that are sensed but out of sight.
    pub fn detected(&self) -> &[Actor] {
        &self.detected
    }

    /// The monsters on this floor that went out of sight asleep, where they lay, in
    /// order of id. They may have woken since.
    pub fn sleepers(&self) -> &[Actor] {
        &self.sleepers
    }

    /// How the run ended, once it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The gold, kept or spent, and points for each floor reached and a win. Kills count for nothing.
    pub fn score_parts(&self) -> [u32; 3] {
        let prize = if self.outcome == Some(Outcome::Won) {
            POINTS_FOR_A_WIN + POINTS_A_STEP * u32::from(self.hero.difficulty.step() - 1)
        } else {
            0
        };
        [
            self.hero.gold.saturating_add(self.hero.spent),
            POINTS_A_FLOOR * self.floor,
            prize,
        ]
    }

    pub fn score(&self) -> u32 {
        self.score_parts().into_iter().fold(0, u32::saturating_add)
    }
}
