//! Reinforcements: an omen marks a cell a turn before its ghost spawns there.

use grid::Cell;

use super::Turn;
use crate::{Cause, Event, Kind, Objective, Terrain, Thing, campaign, steps};

/// No more omens are placed while there are this many ghosts.
const MOST_GHOSTS: usize = 9;
const BLOCKED_SPAWN_DAMAGE: i16 = 2;

/// Each omen's ghost rises, unless someone is standing there, who is hurt instead.
pub(super) fn spawn_ghosts(turn: &mut Turn) {
    for (cell, thing) in turn.battle.things.clone() {
        let Thing::Omen(kind) = thing else { continue };
        turn.lay(cell, None);
        match turn.battle.unit_at(cell) {
            Some(unit) => turn.hurt(unit.id, BLOCKED_SPAWN_DAMAGE, Cause::Omen),
            None => turn.emit(Event::Rose {
                unit: campaign::ghost(turn.battle.next_id, kind, cell, turn.battle.number),
            }),
        }
    }
}

/// `number` is that of the wizards' turn in which they will be on show.
pub(super) fn place_omens(turn: &mut Turn, number: u16) {
    let battle = &*turn.battle;
    let rifts = battle.ghosts().filter(|ghost| ghost.kind == Kind::Rift);
    let rifts: Vec<Cell> = rifts.map(|rift| rift.cell).collect();
    let room = MOST_GHOSTS.saturating_sub(battle.ghosts().count() - rifts.len());
    let count = campaign::omens_in_turn(battle, number, rifts.len());
    for _ in 0..count.min(room).min(usize::from(battle.reserves)) {
        let battle = &*turn.battle;
        let suits = |cell: &Cell| {
            let nearest = battle
                .wizards()
                .map(|it| steps(it.cell, *cell))
                .min()
                .unwrap_or(0);
            let is_bare =
                battle.ground.at(*cell) == Terrain::Floor && battle.thing(*cell).is_none();
            let is_placed = match battle.objective {
                Objective::Rifts => rifts.iter().any(|rift| steps(*rift, *cell) <= 2),
                Objective::Door => (3..=7).contains(&nearest) && cell.x >= 5,
                Objective::Banish | Objective::Survive(_) | Objective::King => {
                    (3..=6).contains(&nearest)
                }
            };
            is_bare && is_placed && battle.unit_at(*cell).is_none()
        };
        let cells: Vec<Cell> = battle.ground.size().cells().filter(suits).collect();
        let (kinds, reserves) = (campaign::reinforcements(battle.number), battle.reserves - 1);
        let kind = kinds[turn.below(kinds.len() as u32) as usize];
        if let Some(cell) = cells.get(turn.below(cells.len() as u32) as usize) {
            turn.lay(*cell, Some(Thing::Omen(kind)));
        }
        turn.emit(Event::Foretold { reserves });
    }
}
