//! Tracks what the player can see, and collects the events. Every event passes through here.

use grid::{Cell, Grid, Size, field_of_view};
use serde::{Deserialize, Serialize};

use super::{Level, Monster};
use crate::known_map::{KnownMap, Visibility};
use crate::{Actor, Event, HIDDEN_TRAP, Seen, Stack, Terrain};

/// How far the player and the monsters can see.
pub const SIGHT_RADIUS: i32 = 9;

/// Room for most turns' events, most steps' new cells and any view, so that no list has to grow.
const USUAL_EVENTS: usize = 8;
const USUAL_GAIN: usize = 32;
const WIDEST_VIEW: usize = (2 * SIGHT_RADIUS as usize + 1).pow(2);

/// What the player knows, and the events not yet handed over.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Perception {
    #[serde(rename = "chart")]
    pub known_map: KnownMap,
    /// The known map's cells in sight, as a list, so that a step need not scan the floor.
    pub view: Vec<Cell>,
    pub detected: Vec<Actor>,
    /// Empty between turns.
    #[serde(skip)]
    events: Vec<Event>,
    /// The cells in sight whose terrain has changed with no event yet. Empty between turns.
    #[serde(skip)]
    changed: Vec<Cell>,
    /// Whether the view must be worked out again. False between turns.
    #[serde(skip)]
    is_stale: bool,
}

impl Perception {
    /// That of a player who knows this much.
    pub fn knowing(seen: &Seen) -> Self {
        let cells = seen.size().cells();
        Self {
            known_map: seen.known_map.clone(),
            view: cells.filter(|cell| seen.in_sight(*cell)).collect(),
            detected: seen.detected.clone(),
            ..Self::default()
        }
    }
    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Emits an event only if its cell is in sight.
    pub fn emit_at(&mut self, cell: Cell, event: Event) {
        if self.known_map.in_sight(cell) {
            self.emit(event);
        }
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::replace(&mut self.events, Vec::with_capacity(USUAL_EVENTS))
    }

    pub fn forget_floor(&mut self, new_size: Size) {
        self.known_map = KnownMap::new(new_size);
        self.view.clear();
        self.detected.clear();
        self.changed.clear();
    }

    pub fn mark_view_stale(&mut self) {
        self.is_stale = true;
    }

    pub fn mark_changed(&mut self, cell: Cell, was: Terrain, now: Terrain) {
        let in_sight = self.known_map.in_sight(cell);
        if in_sight && was.apparent() != now.apparent() {
            self.changed.push(cell);
        }
        // An opaque cell is visible if any part of it is, so a hidden cell may become visible by
        // turning opaque.
        self.is_stale |= was.is_opaque() != now.is_opaque() && (in_sight || now.is_opaque());
    }

    /// Emits events for changed terrain, then for the view, then for traps, fire and gas.
    pub fn emit_changes(&mut self, level: &Level, eye: Cell, monsters: &[Monster]) {
        if !self.changed.is_empty() {
            let changed = self.changed.drain(..);
            let cells: Vec<_> = changed.map(|at| (at, level.at(at).apparent())).collect();
            for (cell, terrain) in &cells {
                self.known_map.note_terrain(*cell, *terrain);
            }
            self.emit(Event::TerrainChanged { cells });
        }
        if std::mem::take(&mut self.is_stale) {
            self.look(level, eye, monsters);
        }

        let is_gone =
            |known_map: &KnownMap, at| known_map.in_sight(at) && !level.traps.contains_key(&at);
        while let Some(&cell) =
            (self.known_map.traps.keys()).find(|at| is_gone(&self.known_map, **at))
        {
            self.known_map.traps.remove(&cell);
            self.emit(Event::TrapGone { cell });
        }

        for &cell in level.traps.keys() {
            if self.known_map.in_sight(cell) && !self.known_map.traps.contains_key(&cell) {
                self.known_map.note_trap(cell, &HIDDEN_TRAP.id.into());
                self.emit(Event::TrapHinted { cell });
            }
        }
        let in_sight = level
            .air
            .iter()
            .filter(|(at, _)| self.known_map.in_sight(**at));
        let air = in_sight.map(|(cell, air)| (*cell, air.fume));
        if !air.clone().eq(self.known_map.air.iter().copied()) {
            let air: Vec<_> = air.collect();
            self.known_map.air.clone_from(&air);
            self.emit(Event::AirChanged { air });
        }
    }

    /// Emits events for monsters that left the view, then for the view, then for monsters that
    /// entered it.
    fn look(&mut self, level: &Level, eye: Cell, monsters: &[Monster]) {
        let (view, visible) = view_from(level, eye);

        let mut appeared = Vec::new();
        for Monster { body, .. } in monsters {
            match (self.known_map.in_sight(body.cell), visible[body.cell]) {
                (true, false) => self.emit(Event::Vanished { who: body.actor() }),
                (false, true) => appeared.push(Event::Appeared {
                    creature: body.clone(),
                }),
                _ => {}
            }
        }

        let piles = self.update_piles(level, &visible);
        let mut lost = std::mem::replace(&mut self.view, view);
        lost.retain(|cell| !visible[*cell]);
        for cell in &lost {
            self.known_map.visibility[*cell] = Visibility::Remembered;
        }

        let mut gained = Vec::with_capacity(USUAL_GAIN);
        for &cell in &self.view {
            if !self.known_map.in_sight(cell) {
                self.known_map.visibility[cell] = Visibility::InSight;
                let terrain = level.at(cell).apparent();
                self.known_map.note_terrain(cell, terrain);
                gained.push((cell, terrain));
            }
        }

        let walls = self.note_walls(level, &gained);
        if !gained.is_empty() || !lost.is_empty() {
            self.emit(Event::Looked {
                gained,
                lost,
                piles,
                walls,
            });
        }
        self.events.append(&mut appeared);
    }

    /// A room's walls are known with its floor, or exploring would mean a walk to every nook.
    fn note_walls(&mut self, level: &Level, gained: &[(Cell, Terrain)]) -> Vec<Cell> {
        let mut walls = Vec::new();
        for (cell, _) in gained.iter().filter(|(_, terrain)| !terrain.is_opaque()) {
            for next in cell.neighbours() {
                let is_new = self.known_map.terrain.get(next) == Some(&None);
                if is_new && level.at(next).apparent() == Terrain::Wall {
                    self.known_map.note_terrain(next, Terrain::Wall);
                    walls.push(next);
                }
            }
        }
        walls
    }

    /// Notes and returns the piles that are not as remembered, of those coming into sight. It
    /// goes through the piles, since a step uncovers more cells than a floor has of them.
    fn update_piles(&mut self, level: &Level, visible: &Grid<bool>) -> Vec<(Cell, Vec<Stack>)> {
        let known_map = &mut self.known_map;
        let gone =
            (known_map.piles.keys()).filter(|at| visible[**at] && !level.piles.contains_key(at));
        let piles: Vec<_> = (level.piles.keys().chain(gone))
            .filter(|at| visible[**at] && !known_map.in_sight(**at))
            .filter(|at| level.pile(**at) != known_map.pile(**at))
            .map(|at| (*at, level.pile(*at).to_vec()))
            .collect();
        for (cell, pile) in &piles {
            known_map.note_pile(*cell, pile);
        }
        piles
    }

    /// Emits what lies on a cell now, if it is in sight.
    pub fn emit_pile(&mut self, level: &Level, cell: Cell) {
        if self.known_map.in_sight(cell) {
            let pile = level.pile(cell).to_vec();
            self.known_map.note_pile(cell, &pile);
            self.emit(Event::PileChanged { cell, pile });
        }
    }

    /// Reveals all the terrain and traps not yet known, but for the rock behind the walls.
    pub fn map(&mut self, level: &Level) {
        let borders_open = |cell: Cell| {
            cell.neighbours()
                .iter()
                .any(|next| level.at(*next) != Terrain::Wall)
        };
        let cells: Vec<_> = (level.size().cells())
            .filter(|cell| self.known_map.terrain(*cell) != Some(level.at(*cell)))
            .filter(|cell| borders_open(*cell))
            .map(|cell| (cell, level.at(cell)))
            .collect();
        let traps: Vec<_> = (level.traps.iter())
            .filter(|(cell, trap)| self.known_map.traps.get(cell) != Some(trap))
            .map(|(cell, trap)| (*cell, trap.clone()))
            .collect();

        for (cell, terrain) in &cells {
            self.known_map.note_terrain(*cell, *terrain);
        }
        self.known_map.traps.extend(traps.iter().cloned());
        self.emit(Event::Mapped { cells, traps });
    }

    /// Emits where those of `sensed` that are out of sight are.
    pub fn detect(&mut self, sensed: &[Monster]) {
        let monsters: Vec<_> = (sensed.iter())
            .filter(|monster| !self.known_map.in_sight(monster.body.cell))
            .map(|monster| monster.body.actor())
            .collect();
        if !monsters.is_empty() || !self.detected.is_empty() {
            self.detected.clone_from(&monsters);
            self.emit(Event::Detected { monsters });
        }
    }
}

/// The cells in sight, both as a list and as a grid.
fn view_from(level: &Level, eye: Cell) -> (Vec<Cell>, Grid<bool>) {
    let mut visible = Grid::new(level.size(), false);
    let mut view = Vec::with_capacity(WIDEST_VIEW);
    let reveal = |cell| {
        if visible.get(cell) == Some(&false) {
            visible[cell] = true;
            view.push(cell);
        }
    };
    field_of_view(eye, SIGHT_RADIUS, |cell| level.at(cell).is_opaque(), reveal);
    (view, visible)
}
