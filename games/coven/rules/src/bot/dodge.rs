//! The careful bot: it steps to safety, and bolts the nearest ghost from there.

use grid::Cell;

use super::{bump, doors};
use crate::{Action, Battle, Kind, Objective, Reach, Unit};

pub(super) fn choose(battle: &Battle) -> Option<Action> {
    let danger: Vec<Cell> = battle.forecast().danger().collect();
    let is_wanted = |ghost: &&Unit| match battle.objective {
        Objective::Rifts => ghost.kind == Kind::Rift,
        Objective::Banish
        | Objective::Survive(_)
        | Objective::Door
        | Objective::King
        | Objective::Lesson(_) => true,
    };
    let wanted = || battle.ghosts().filter(is_wanted).map(|ghost| ghost.cell);
    let exits = doors(battle);
    let distances = match exits.is_empty() {
        true => Reach::over_ground(battle, wanted()),
        false => Reach::over_ground(battle, exits.iter().copied()),
    };
    battle
        .wizards()
        .filter(|wizard| wizard.points > 0)
        .find_map(|wizard| {
            let step = || {
                let reach = battle.moves(wizard).ok()?;
                let safe = reach.cells().iter().filter(|cell| !danger.contains(cell));
                let to = *safe.min_by_key(|cell| distances.steps(**cell).unwrap_or(u8::MAX))?;
                (to != wizard.cell).then_some(Action::Move(wizard.id, to))
            };
            let must_move =
                danger.contains(&wizard.cell) || (!exits.is_empty() && battle.is_door_open());
            (must_move.then(step).flatten())
                .or_else(|| bump::shoot(battle, wizard, wanted()))
                .or_else(|| bump::shoot(battle, wizard, battle.ghosts().map(|ghost| ghost.cell)))
                .or_else(step)
        })
}
