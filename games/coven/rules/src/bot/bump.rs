//! The simple bot: it walks up to the nearest ghost and shoots it.

use grid::Cell;

use super::doors;
use crate::{Action, Battle, Reach, Spell, Thing, Unit, steps};

pub(super) fn choose(battle: &Battle) -> Option<Action> {
    let mut ready = battle.wizards().filter(|wizard| wizard.points > 0);
    ready.find_map(|wizard| {
        let is_food =
            |it: &&(Cell, Thing)| it.1 == Thing::Food && 2 * wizard.health <= wizard.max_health;
        let food = battle.things.iter().filter(is_food).map(|it| it.0);
        let near = food.filter(|cell| steps(wizard.cell, *cell) <= wizard.stride.into());
        let slime = battle.things.iter().filter(|it| it.1 == Thing::Slime);
        let ghosts = || battle.ghosts().map(|ghost| ghost.cell);
        (approach(battle, wizard, near))
            .or_else(|| {
                approach(
                    battle,
                    wizard,
                    doors(battle).into_iter().filter(|_| battle.is_door_open()),
                )
            })
            .or_else(|| shoot(battle, wizard, ghosts()))
            .or_else(|| approach(battle, wizard, ghosts()))
            .or_else(|| shoot(battle, wizard, slime.map(|it| it.0)))
    })
}

fn approach(
    battle: &Battle,
    wizard: &Unit,
    goals: impl IntoIterator<Item = Cell>,
) -> Option<Action> {
    let (distances, reach) = (
        Reach::over_ground(battle, goals),
        battle.moves(wizard).ok()?,
    );
    let far = |cell: &&Cell| distances.steps(**cell).unwrap_or(u8::MAX);
    let to = reach.cells().iter().min_by_key(far)?;
    (*to != wizard.cell).then_some(Action::Move(wizard.id, *to))
}

pub(super) fn shoot(
    battle: &Battle,
    wizard: &Unit,
    targets: impl Iterator<Item = Cell>,
) -> Option<Action> {
    let in_range = targets.filter(|cell| battle.aim(wizard, Spell::Bolt, *cell).is_ok());
    let nearest = in_range.min_by_key(|cell| steps(wizard.cell, *cell))?;
    Some(Action::Cast(wizard.id, Spell::Bolt, nearest))
}
