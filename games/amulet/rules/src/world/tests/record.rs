//! What the player should know, worked out from the truth and never from the witness.

use std::collections::{BTreeMap, BTreeSet};

use grid::{Cell, field_of_view};

use crate::chart::{Acquaintance, Chart};
use crate::world::{Level, State};
use crate::{Actor, ActorId, Creature, Event, Mood, SIGHT_RADIUS, Seen, Status, Terrain};

/// A map kept by looking at the real floor after every turn.
#[derive(Default)]
pub struct Record {
    /// The floor as it was after the last turn.
    level: Option<Level>,
    chart: Chart,
    in_sight: Vec<Creature>,
    sleepers: BTreeMap<ActorId, Actor>,
}

impl Record {
    /// Takes in a turn. The events say only what the player did, which doors opened, and
    /// which rolls to notice a trap came off.
    pub fn update(&mut self, state: &State, events: &[Event]) {
        let level = &state.level;
        let before = self.level.take().filter(|old| old.number == level.number);
        if before.is_none() {
            *self = Self {
                chart: Chart::new(level.size()),
                ..Self::default()
            };
        }

        let view = view_from(level, state.player.cell);
        if let Some(before) = &before {
            let view_before_monsters = view_from(before, state.player.cell);
            for event in events {
                self.note_deed(before, &(&view | &view_before_monsters), event);
            }
        }
        self.look_at_ground(level, &view);
        self.look_at_monsters(state, &view, events);
        self.level = Some(level.clone());
    }

    pub fn knowledge(&self, state: &State) -> Seen {
        let bodies = state.monsters.iter().map(|monster| &monster.body);
        let detected = bodies
            .filter(|body| state.player.is(Status::Detecting) && !self.chart.in_sight(body.cell));
        Seen {
            floor: state.level.number,
            style: state.level.style,
            turn: state.turn,
            chart: self.chart.clone(),
            player: state.player.clone(),
            hero: state.hero.clone(),
            monsters: self.in_sight.clone(),
            detected: detected.map(Creature::actor).collect(),
            sleepers: self.sleepers.values().cloned().collect(),
            outcome: state.outcome.clone(),
        }
    }

    fn note_deed(&mut self, level: &Level, view: &BTreeSet<Cell>, event: &Event) {
        match event {
            Event::Read { item, .. } if *item == "scroll_mapping" => {
                for cell in level.size().cells() {
                    let mut around = cell.neighbours().into_iter();
                    let is_buried = around.all(|next| level.at(next) == Terrain::Wall);
                    if !is_buried && self.chart.terrain(cell).is_none() {
                        self.chart.note_terrain(cell, level.at(cell));
                    }
                }
                self.chart.traps.clone_from(&level.traps);
            }
            Event::TrapNoticed { cell, .. } | Event::TrapSprung { cell, .. } => {
                assert!(view.contains(cell));
                self.chart.traps.insert(*cell, level.traps[cell]);
            }
            // Any part of a closed door shows it, so one may open and be out of sight.
            Event::DoorOpened { cell, .. } => {
                assert!(view.contains(cell));
                self.chart.acquaintance[*cell] = Acquaintance::Remembered;
                self.chart.note_terrain(*cell, Terrain::OpenDoor);
            }
            Event::Dropped { stack, cell } => {
                self.chart.dropped.insert((*cell, stack.item.clone()));
            }
            Event::PickedUp { stack, cell, .. } => {
                self.chart.dropped.remove(&(*cell, stack.item.clone()));
            }
            _ => {}
        }
    }

    fn look_at_ground(&mut self, level: &Level, view: &BTreeSet<Cell>) {
        for cell in level.size().cells() {
            if self.chart.in_sight(cell) {
                self.chart.acquaintance[cell] = Acquaintance::Remembered;
            }
        }
        for &cell in view {
            self.chart.acquaintance[cell] = Acquaintance::InSight;
            self.chart.note_terrain(cell, level.at(cell));
            self.chart.note_pile(cell, level.pile(cell));
        }
    }

    fn look_at_monsters(&mut self, state: &State, view: &BTreeSet<Cell>, events: &[Event]) {
        let asleep = self
            .in_sight
            .iter()
            .filter(|body| body.mood == Mood::Asleep);
        self.sleepers
            .extend(asleep.map(|body| (body.id, body.actor())));
        self.sleepers
            .retain(|_, sleeper| !view.contains(&sleeper.cell));

        // One that is up and about may come into sight and leave it within a turn.
        for event in events {
            if let Event::Appeared { creature } = event {
                self.sleepers.remove(&creature.id);
            }
        }

        let bodies = state.monsters.iter().map(|monster| &monster.body);
        self.in_sight = bodies
            .filter(|body| view.contains(&body.cell))
            .cloned()
            .collect();
    }
}

fn view_from(level: &Level, eye: Cell) -> BTreeSet<Cell> {
    let mut view = BTreeSet::new();
    let blocks = |cell| level.at(cell).is_opaque();
    field_of_view(eye, SIGHT_RADIUS, blocks, |cell| {
        view.insert(cell);
    });
    view.retain(|cell| level.size().contains(*cell));
    view
}
