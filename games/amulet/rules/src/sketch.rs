//! Worlds drawn as text, for tests.

use std::collections::BTreeMap;

use grid::{Cell, Grid, Size};

use crate::dungeon::{Floor, Spawn};
use crate::world::{Air, Level, State};
use crate::{Data, Difficulty, Event, FLOORS, Fume, Id, Mood, Pack, Stack, Terrain, World};

/// How long fire or gas in a sketch lasts. Gas as thin as this drifts, but does not swell.
const AIR_TURNS: u8 = 5;

/// A little floor drawn as text, from which to build a [`World`].
///
/// Without a legend, `@` is the player, `^` a hidden dart trap, and every other
/// character the terrain, hunting monster or single item that has that glyph.
/// Blank lines and the spaces around a row are ignored; beyond the edge is wall.
/// Every potion and scroll is known, unless the sketch is [`unknown`](Sketch::unknown).
///
/// ```
/// use amulet_rules::{Action, Cell, Data, Mood, Sketch};
///
/// let (mut world, events) = Sketch::new("
///         @...g
///         .!..R")
///     .class("rogue")
///     .monster('R', "rat", Mood::Asleep)
///     .item('!', "potion_haste", 2)
///     .build(&Data::builtin())?;
/// assert!(world.act(Action::Fire(Cell::new(4, 0))).is_ok());
/// # Ok::<(), amulet_rules::SketchError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sketch {
    rows: Vec<Vec<char>>,
    legend: BTreeMap<char, Meaning>,
    class: Id,
    seed: u64,
    floor: u32,
    health: Option<i32>,
    gear: Option<Vec<Id>>,
    pack: Option<Vec<Stack>>,
    boons: Vec<Id>,
    gold: u32,
    is_known: bool,
    difficulty: Difficulty,
}

/// Why a sketch cannot be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SketchError {
    #[error("the map must have exactly one `@`")]
    Player,
    #[error("`{0}` is neither in the legend nor anything's glyph")]
    UnknownGlyph(char),
    #[error("the data has no {what} `{id}`")]
    UnknownId { what: &'static str, id: Id },
    #[error("the pack has only {} slots", Pack::SLOTS)]
    PackFull,
    #[error("the last floor can have no stairs")]
    NothingBelow,
}

#[derive(Clone, Debug)]
enum Meaning {
    Terrain(Terrain),
    Monster(Id, Mood),
    Item(Stack),
    Trap(Id),
    Fume(Fume),
    Ware(Stack),
}

impl Sketch {
    /// A sketch of the first floor, with a fighter and seed 0.
    pub fn new(map: &str) -> Self {
        let rows = map.lines().map(str::trim).filter(|row| !row.is_empty());
        Self {
            rows: rows.map(|row| row.chars().collect()).collect(),
            legend: BTreeMap::from([('^', Meaning::Trap("trap_dart".into()))]),
            class: "fighter".into(),
            seed: 0,
            floor: 1,
            health: None,
            gear: None,
            pack: None,
            boons: Vec::new(),
            gold: 0,
            is_known: true,
            difficulty: Difficulty::FIRST,
        }
    }

    /// Sets the player's class.
    pub fn class(mut self, id: &str) -> Self {
        self.class = id.into();
        self
    }

    /// Sets the seed of the dice, and of the floors below.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// Sets the floor's number.
    pub fn floor(mut self, number: u32) -> Self {
        self.floor = number.clamp(1, FLOORS);
        self
    }

    /// Sets the player's health, raising the maximum if it is more than that.
    pub fn health(mut self, health: i32) -> Self {
        self.health = Some(health.max(1));
        self
    }

    /// Replaces what the class wields and wears.
    pub fn gear(mut self, items: &[&str]) -> Self {
        self.gear = Some(items.iter().map(|item| Id::from(*item)).collect());
        self
    }

    /// Replaces the class's pack with these items and counts, from slot `a` on.
    pub fn pack(mut self, stacks: &[(&str, u32)]) -> Self {
        let stacks = stacks.iter().filter(|(_, count)| *count > 0);
        self.pack = Some(
            stacks
                .map(|(item, count)| Stack::new(*item, *count))
                .collect(),
        );
        self
    }

    /// Makes a character stand for a monster.
    pub fn monster(self, glyph: char, kind: &str, mood: Mood) -> Self {
        self.define(glyph, Meaning::Monster(kind.into(), mood))
    }

    /// Makes a character stand for some items.
    pub fn item(self, glyph: char, item: &str, count: u32) -> Self {
        self.define(glyph, Meaning::Item(Stack::new(item, count.max(1))))
    }

    /// Makes a character stand for a hidden trap.
    pub fn trap(self, glyph: char, trap: &str) -> Self {
        self.define(glyph, Meaning::Trap(trap.into()))
    }

    /// Makes a character stand for fire or gas over bare floor.
    pub fn fume(self, glyph: char, fume: Fume) -> Self {
        self.define(glyph, Meaning::Fume(fume))
    }

    /// Makes a character stand for a stall that offers one item.
    pub fn ware(self, glyph: char, item: &str) -> Self {
        self.define(glyph, Meaning::Ware(Stack::new(item, 1)))
    }

    /// Sets the step of difficulty.
    pub fn difficulty(mut self, difficulty: Difficulty) -> Self {
        self.difficulty = difficulty;
        self
    }

    /// Gives the player these boons and relics.
    pub fn boons(mut self, boons: &[&str]) -> Self {
        self.boons = boons.iter().map(|boon| Id::from(*boon)).collect();
        self
    }

    /// Gives the player this much gold.
    pub fn gold(mut self, gold: u32) -> Self {
        self.gold = gold;
        self
    }

    /// Leaves the potions and scrolls that are not in the pack unknown, as in a real run.
    pub fn unknown(mut self) -> Self {
        self.is_known = false;
        self
    }

    /// Makes a character stand for a terrain.
    pub fn terrain(self, glyph: char, terrain: Terrain) -> Self {
        self.define(glyph, Meaning::Terrain(terrain))
    }

    /// Builds the world, and returns the events that show it, as [`World::new`] does.
    pub fn build(&self, data: &Data) -> Result<(World, Vec<Event>), SketchError> {
        Ok(World::begin(self.state(data)?, self.draw(data)?))
    }

    fn define(mut self, glyph: char, meaning: Meaning) -> Self {
        self.legend.insert(glyph, meaning);
        self
    }

    fn state(&self, data: &Data) -> Result<State, SketchError> {
        let mut class = known(data.class(&self.class), "class", &self.class)?.clone();
        class.gear = self.gear.clone().unwrap_or(class.gear);
        class.pack = self.pack.clone().unwrap_or(class.pack);
        for id in &class.gear {
            known(data.item(id).filter(|kind| kind.is_gear()), "gear", id)?;
        }
        for Stack { item, .. } in &class.pack {
            known(data.item(item), "item", item)?;
        }
        if class.pack.len() > Pack::SLOTS {
            return Err(SketchError::PackFull);
        }

        let mut state = State::new(data, self.seed, &class);
        for boon in &self.boons {
            known(data.traits_of(boon), "boon", boon)?;
        }
        (state.hero.boons, state.hero.gold) = (self.boons.clone(), self.gold);
        state.hero.stats = state.hero.stats_with(data, &class, &state.hero.gear);
        state.hero.difficulty = self.difficulty;
        if self.is_known {
            let items = std::mem::take(&mut state.guises).into_values();
            state.hero.known.extend(items);
        }
        state.player.health = self.health.unwrap_or(class.health);
        state.player.max_health = class.health.max(state.player.health);
        Ok(state)
    }

    fn draw(&self, data: &Data) -> Result<Floor, SketchError> {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let size = Size::new(width as i32, self.rows.len() as i32);
        let mut level = Level::new(self.floor, Grid::new(size, Terrain::Wall));
        let (mut starts, mut spawns) = (Vec::new(), Vec::new());

        for (row, y) in self.rows.iter().zip(0..) {
            for (&glyph, x) in row.iter().zip(0..) {
                let cell = Cell::new(x, y);
                level.terrain[cell] = Terrain::Floor;
                if glyph == '@' {
                    starts.push(cell);
                    continue;
                }
                match self.meaning(data, glyph)? {
                    Meaning::Terrain(
                        Terrain::Stairs
                        | Terrain::SealedStairs
                        | Terrain::RedStairs
                        | Terrain::GildedStairs,
                    ) if self.floor == FLOORS => {
                        return Err(SketchError::NothingBelow);
                    }
                    Meaning::Terrain(terrain) => level.terrain[cell] = terrain,
                    Meaning::Monster(kind, mood) => {
                        known(data.monster(&kind), "monster", &kind)?;
                        let carries = None;
                        spawns.push(Spawn {
                            kind,
                            cell,
                            mood,
                            carries,
                        });
                    }
                    Meaning::Item(stack) => {
                        known(data.item(&stack.item), "item", &stack.item)?;
                        level.put(cell, stack);
                    }
                    Meaning::Trap(trap) => {
                        known(data.trap(&trap), "trap", &trap)?;
                        level.traps.insert(cell, trap);
                    }
                    Meaning::Fume(fume) => {
                        let turns = AIR_TURNS;
                        level.air.insert(cell, Air { fume, turns });
                    }
                    Meaning::Ware(stack) => {
                        known(data.item(&stack.item), "item", &stack.item)?;
                        level.terrain[cell] = Terrain::Stall;
                        level.put(cell, stack);
                    }
                }
            }
        }

        match starts[..] {
            [start] => Ok(Floor {
                level,
                start,
                spawns,
            }),
            _ => Err(SketchError::Player),
        }
    }

    fn meaning(&self, data: &Data, glyph: char) -> Result<Meaning, SketchError> {
        let terrain = Terrain::ALL
            .iter()
            .copied()
            .find(|terrain| terrain.look().glyph == glyph);
        let monster = data.monsters().iter().find(|kind| kind.glyph == glyph);
        let item = data.items().iter().find(|kind| kind.glyph == glyph);

        (self.legend.get(&glyph).cloned())
            .or(terrain.map(Meaning::Terrain))
            .or(monster.map(|kind| Meaning::Monster(kind.id.clone(), Mood::Hunting)))
            .or(item.map(|kind| Meaning::Item(Stack::new(kind.id.clone(), 1))))
            .ok_or(SketchError::UnknownGlyph(glyph))
    }
}

fn known<T>(found: Option<T>, what: &'static str, id: &Id) -> Result<T, SketchError> {
    found.ok_or_else(|| SketchError::UnknownId {
        what,
        id: id.clone(),
    })
}
