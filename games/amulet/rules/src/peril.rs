//! What makes a cell dangerous to enter. Monsters walk round it, and the player is asked first.

use grid::Cell;

use crate::field::{Field, KnownField};
use crate::swing::Swing;
use crate::{Action, Combatant, Data, Fume, Hazard, Preview, Seen, Status, Terrain};

/// A danger on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peril {
    Chasm,
    Fire,
    Trap,
    Web,
    Gas(Fume),
}

impl Peril {
    /// What the player knows of that would harm them on a cell.
    pub fn at(seen: &Seen, data: &Data, cell: Cell) -> Option<Self> {
        let player = Combatant::player(&seen.hero().stats, seen.player());
        Self::on(&KnownField { seen, data }, &player, cell)
    }

    /// What an action would take the player into, and where. Neither a web nor more of the gas
    /// that the player is already in counts.
    pub fn of_action(seen: &Seen, data: &Data, action: Action) -> Option<(Self, Cell)> {
        use Action::*;
        let (field, from) = (KnownField { seen, data }, seen.player().cell);

        let to = match action {
            Step(_) if seen.player().is(Status::Stuck) => return None,
            Step(dir) => match Swing::toward(&field, &field.combatant(seen.player()), dir) {
                Some(swing) => swing.advance?,
                None => from.step(dir),
            },
            Cast(_) | UseAt(..) => Preview::of(seen, data, action).lands?,
            Wait | Rest | Get | Buy | Choose(_) | Drop(_) | Use(_) | TakeOff(_) | Fire(_)
            | Throw(..) | Shove(_) | Descend => return None,
        };
        match Self::at(seen, data, to).filter(|_| to != from)? {
            Self::Web => None,
            Self::Gas(fume) if seen.fume(from) == Some(fume) => None,
            peril => Some((peril, to)),
        }
    }

    pub(crate) fn on(field: &impl Field, who: &Combatant, cell: Cell) -> Option<Self> {
        let ground = field.ground(cell);
        let fume = field.fume(cell).filter(|fume| !who.resists(fume.hazard()));
        if ground == Terrain::Chasm && !who.is_airborne() {
            Some(Self::Chasm)
        } else if fume == Some(Fume::Fire) {
            Some(Self::Fire)
        } else if field.has_trap(cell) && !who.resists(Hazard::Traps) {
            Some(Self::Trap)
        } else if ground == Terrain::Web && !who.resists(Hazard::Webs) {
            Some(Self::Web)
        } else {
            fume.map(Self::Gas)
        }
    }
}
