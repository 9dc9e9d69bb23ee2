//! Monsters' powers. A heavy one marks its cells, and a turn later strikes whoever is on them.

use grid::Cell;

use super::effects::PowerUse;
use super::{powers, reactions};
use crate::trajectory::Trajectory;
use crate::world::State;
use crate::{Actor, ActorId, Area, Event, Mark, Power, Status, Trigger};

/// A monster uses its next power, or marks the cells for it.
pub(super) fn wind_up(state: &mut State, id: ActorId, number: u8, target: Cell) {
    let data = state.data.clone();
    let Some(monster) = state.monster_mut(id) else {
        return;
    };
    let mut round = data.monsters()[monster.kind].cycle_from(number);
    let Some((_, power)) = round.next() else {
        return;
    };
    let by = monster.body.actor();
    if let Some((power, _)) = round.next() {
        monster.body.next_power = power;
        state.emit_for(id, |who| Event::Readied { who, power });
    }

    let area = Trajectory::new(state, power, by.cell, target).area;
    if power.telegraphed {
        let mark = Mark {
            by,
            power: number,
            area,
            turn: state.turn,
        };
        state.marks.push(mark.clone());
        state.emit(Event::Marked { mark });
    } else {
        use_power(state, by, power, &area);
    }
}

/// A monster's mark lands, unless the player has had no turn since it was made.
pub(super) fn release(state: &mut State, id: ActorId) {
    let turn = state.turn;
    let data = state.data.clone();
    if let Some(mark) = take(state, |mark| mark.by.id == id && mark.turn < turn, false)
        && let Some(power) = mark.power(&data)
    {
        use_power(state, mark.by, power, &mark.area);
    }
}

/// A monster that is moved, dazed, put to sleep or killed loses its attack.
pub(super) fn interrupt(state: &mut State, id: ActorId) {
    if let Some(mark) = take(state, |mark| mark.by.id == id, true) {
        let cooldown = mark.power(&state.data).map_or(0, |power| power.cooldown);
        powers::start_cooldown(state, id, Status::Recharging, cooldown);
        if state.is_players_move && state.monster(id).is_some() {
            reactions::trigger(state, ActorId::PLAYER, Trigger::Foil, Some(&mark.by));
        }
    }
}

/// A monster that is stuck loses an attack that it would have to move for.
pub(super) fn interrupt_movement(state: &mut State, id: ActorId) {
    let mark = state.marks.iter().find(|mark| mark.by.id == id);
    let power = mark.and_then(|mark| mark.power(&state.data));
    if power.is_some_and(|power| power.shape.moves_user()) {
        interrupt(state, id);
    }
}

fn take(state: &mut State, suits: impl Fn(&Mark) -> bool, foiled: bool) -> Option<Mark> {
    let mark = state.marks.remove(state.marks.iter().position(suits)?);
    let by = mark.by.id;
    state.emit(Event::Unmarked { by, foiled });
    Some(mark)
}

pub(super) fn use_power(state: &mut State, by: Actor, power: &Power, area: &Area) {
    powers::start_cooldown(state, by.id, Status::Recharging, power.cooldown);
    let usage = PowerUse::by(by, power);
    let missile = power.missile.as_ref();
    if missile.is_none_or(|item| powers::fly(state, &usage, item, area.centre)) {
        powers::land(state, &usage, area);
    }
}
