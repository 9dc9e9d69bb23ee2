//! A player who presses keys at random.

use grid::{Cell, Dice, Dir};

use crate::{Action, GearSlot, Seen, Slot};

pub fn any_action(seen: &Seen, dice: &mut Dice) -> Action {
    let slot = *dice.pick(&Slot::all().collect::<Vec<_>>()).unwrap();
    let dir = *dice.pick(&Dir::ALL).unwrap();
    let here = seen.player().cell;
    let anywhere = here + Cell::new(dice.range(-5, 5), dice.range(-5, 5));
    let monster = dice.pick(seen.monsters()).filter(|_| !dice.one_in(3));
    let cell = monster.map_or(anywhere, |monster| monster.cell);

    match dice.below(24) {
        0 => Action::Wait,
        1 => *dice
            .pick(&[
                Action::Wait,
                Action::Wait,
                Action::Rest,
                Action::TakeOff(GearSlot::Bow),
            ])
            .unwrap(),
        2 => *(dice.pick(&[Action::Get, Action::Buy, Action::Descend])).unwrap(),
        3 => Action::Choose(dice.below(4) as u8),
        4 => Action::Drop(slot),
        5 | 6 => Action::Use(slot),
        7..=9 => Action::UseAt(slot, cell),
        10 => Action::Fire(cell),
        11 | 12 => Action::Throw(slot, cell),
        13 | 14 => Action::Cast(cell),
        15 | 16 => Action::Shove(here.step(here.dir_to(cell).unwrap_or(dir))),
        17..=19 => Action::Step(here.dir_to(cell).unwrap_or(dir)),
        _ => Action::Step(dir),
    }
}
