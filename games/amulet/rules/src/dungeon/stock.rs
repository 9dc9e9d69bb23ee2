//! Puts the way in, the way on, loot, traps and monsters on a dug floor.

use grid::{Cell, Dice, DistanceMap, Grid};

use super::dressing::is_clearing;
use super::{Floor, Spawn};
use crate::world::Level;
use crate::{Band, Data, FLOORS, ItemKind, MonsterKind, Mood, Role, Span, Stack, Terrain, Trait};

const RANDOM_LOOT: Span = Span::new(6, 8);
/// The groups of monsters on the first floor; there is one more on every second floor.
const FIRST_GROUPS: u32 = 7;
/// No monster starts within this many steps of the player.
const PEACE: i32 = 10;
/// No trap lies within this many steps of where the player arrives.
const FIRM_GROUND: i32 = 3;

pub(super) fn stock(data: &Data, seed: u64, level: Level) -> Floor {
    let number = level.number;
    let dice = |name| Dice::stream(seed, name, number);

    let mut stocker = Stocker::new(data, level, &mut dice("places"));
    stocker.place_goal();
    stocker.place_loot(&mut dice("loot"));
    stocker.place_traps(&mut dice("traps"));
    stocker.place_monsters(&mut dice("monsters"));
    stocker.floor
}

struct Stocker<'a> {
    data: &'a Data,
    floor: Floor,
    /// The steps from the player's start.
    walk: DistanceMap,
    /// The ground that is in a room or a cavern rather than a passage, shuffled.
    places: Vec<Cell>,
    taken: Grid<bool>,
}

impl<'a> Stocker<'a> {
    fn new(data: &'a Data, level: Level, dice: &mut Dice) -> Self {
        let is_ground = |cell: &Cell| level.at(*cell).is_ground();
        let mut places: Vec<Cell> = (level.size().cells())
            .filter(|cell| {
                is_ground(cell) && cell.neighbours().into_iter().filter(is_ground).count() >= 5
            })
            .collect();
        dice.shuffle(&mut places);

        let start = places
            .iter()
            .find(|cell| is_clearing(&level.terrain, **cell));
        let start = start.or(places.first()).copied().unwrap_or_default();
        let mut taken = Grid::new(level.size(), false);
        taken[start] = true;
        Self {
            data,
            walk: DistanceMap::new(level.size(), start, |cell| level.at(cell).is_passable()),
            floor: Floor {
                level,
                start,
                spawns: Vec::new(),
            },
            places,
            taken,
        }
    }

    /// Takes a random free place that suits, if there is one.
    fn claim(&mut self, suits: impl Fn(&Self, Cell) -> bool) -> Option<Cell> {
        let mut free = self
            .places
            .iter()
            .copied()
            .filter(|cell| !self.taken[*cell]);
        let cell = free.find(|cell| suits(self, *cell))?;
        self.taken[cell] = true;
        Some(cell)
    }

    fn steps_to(&self, cell: Cell) -> i32 {
        self.walk.get(cell).unwrap_or(0)
    }

    /// Takes a place whose distance from the start, as a percentage of the
    /// farthest's, is in the span; failing that, any place.
    fn claim_at(&mut self, percent: Span) -> Cell {
        let steps = self.places.iter().map(|cell| self.steps_to(*cell));
        let farthest = steps.max().unwrap_or(0).max(1);
        self.claim(|this, cell| percent.contains(this.steps_to(cell) * 100 / farthest))
            .or_else(|| self.claim(|_, _| true))
            .unwrap_or(self.floor.start)
    }

    /// The stairs are far off. On the last floor the Amulet is, with the portal on the way back.
    fn place_goal(&mut self) {
        let (data, number) = (self.data, self.floor.level.number);
        let start = self.floor.start;
        if let Some(cell) = self.claim(|_, cell| cell.distance(start) == 2) {
            self.floor.level.terrain[cell] = Terrain::Shrine;
        }
        let exit = self.claim_at(Span::new(65, 100));
        self.floor.level.terrain[exit] = if number < FLOORS {
            Terrain::Stairs
        } else {
            Terrain::Portal
        };
        for band in data
            .bands()
            .iter()
            .filter(|band| band.floors.contains(number as i32))
        {
            let kinds: Vec<_> = band
                .members
                .iter()
                .filter_map(|id| data.monster(id))
                .collect();
            if kinds.iter().any(|kind| kind.has(&Trait::Boss)) {
                for kind in kinds {
                    self.spawn_near(kind, exit, Mood::Asleep);
                }
                if number < FLOORS {
                    self.floor.level.terrain[exit] = Terrain::SealedStairs;
                }
            }
        }
        if let Some(amulet) = data.items().iter().find(|kind| kind.role == Role::Amulet)
            && let Some(boss) = self.floor.spawns.first_mut().filter(|_| number == FLOORS)
        {
            boss.carries = Some(Stack::new(amulet.id.clone(), 1));
        }
    }

    fn place_loot(&mut self, dice: &mut Dice) {
        let (kinds, number) = (self.data.items(), self.floor.level.number);
        let weight = |kind: &ItemKind| kind.weight * u32::from(kind.floors.contains(number as i32));
        let mut loot: Vec<_> = kinds
            .iter()
            .filter(|kind| kind.always_on.contains(&number))
            .collect();
        for _ in 0..RANDOM_LOOT.roll(dice) {
            loot.extend(dice.pick_weighted(kinds, weight));
        }

        for kind in loot {
            let stack = Stack::new(kind.id.clone(), kind.count.roll(dice) as u32);
            if let Some(cell) = self.claim(|_, _| true) {
                self.floor.level.put(cell, stack);
            }
        }
    }

    /// A trap always has safe ground all round it, so it can always be walked round.
    fn place_traps(&mut self, dice: &mut Dice) {
        let number = self.floor.level.number;
        for _ in 0..1 + number / 2 {
            let place = self.claim(|this, cell| {
                let level = &this.floor.level;
                this.steps_to(cell) > FIRM_GROUND
                    && level.at(cell) != Terrain::Water
                    && is_clearing(&level.terrain, cell)
                    && level.traps.keys().all(|other| other.distance(cell) > 1)
            });
            let trap = dice.pick_weighted(self.data.traps(), |kind| {
                kind.weight * u32::from(kind.floors.contains(number as i32))
            });
            self.floor
                .level
                .traps
                .extend(place.zip(trap.map(|kind| kind.id.clone())));
        }
    }

    fn place_monsters(&mut self, dice: &mut Dice) {
        let (data, number) = (self.data, self.floor.level.number);
        let weight = |band: &Band| band.weight * u32::from(band.floors.contains(number as i32));
        for _ in 0..FIRST_GROUPS {
            let Some(band) = dice.pick_weighted(data.bands(), weight) else {
                return;
            };
            let Some(den) = self.claim(|this, cell| this.is_far_from_start(cell)) else {
                return;
            };
            let mood = if dice.percent(band.sleeps) {
                Mood::Asleep
            } else {
                Mood::Wandering
            };
            for kind in band.members.iter().filter_map(|id| data.monster(id)) {
                self.spawn_near(kind, den, mood);
            }
        }
    }

    fn is_far_from_start(&self, cell: Cell) -> bool {
        self.steps_to(cell) > PEACE
    }

    fn spawn_near(&mut self, kind: &MonsterKind, centre: Cell, mood: Mood) {
        let level = &self.floor.level;
        let near =
            DistanceMap::within(level.size(), centre, 3, |cell| level.at(cell).is_walkable());
        let place = (1..=3).find_map(|steps| {
            self.claim(|this, cell| near.get(cell) == Some(steps) && this.is_far_from_start(cell))
        });
        if let Some(cell) = place {
            self.spawn(kind, cell, mood);
        }
    }

    fn spawn(&mut self, kind: &MonsterKind, cell: Cell, mood: Mood) {
        let kind = kind.id.clone();
        self.floor.spawns.push(Spawn {
            kind,
            cell,
            mood,
            carries: None,
        });
    }
}
