//! The cells that a blow strikes, by the pattern of the weapon.

use grid::{Cell, Dir};

use crate::field::{Field, KnownField};
use crate::{Combatant, Data, Pattern, Seen, Status};

/// What a step in some direction does instead of walking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Swing {
    /// Whoever is on these cells is struck, in this order.
    pub cells: Vec<Cell>,
    /// Where a lunge takes the attacker.
    pub advance: Option<Cell>,
}

impl Swing {
    /// The player's swing in a direction; none if a step that way strikes no one.
    pub fn of_player(seen: &Seen, data: &Data, dir: Dir) -> Option<Self> {
        let field = KnownField { seen, data };
        Self::toward(&field, &field.combatant(seen.player()), dir)
    }

    pub(crate) fn toward(field: &impl Field, who: &Combatant, dir: Dir) -> Option<Self> {
        use Pattern::*;
        let from = who.body.cell;
        let (near, far) = (from.step(dir), from.step(dir).step(dir));
        let standing = |cells| {
            let advance = None;
            Some(Self { cells, advance })
        };

        if field.creature_at(near).is_some() {
            return standing(match who.pattern {
                Pierce => vec![near, far],
                Cleave => {
                    let rest = from.neighbours().into_iter().filter(|cell| *cell != near);
                    std::iter::once(near).chain(rest).collect()
                }
                Plain | Stab | Smash | Lunge => vec![near],
            });
        }

        // If the attacker is dazed or cannot see the far cell, the step is a walk and not an attack
        // at range.
        let can_reach = matches!(who.pattern, Pierce | Lunge)
            && !who.body.is(Status::Dazed)
            && field.in_sight(far)
            && field.creature_at(far).is_some();
        let between = field.ground(near);
        match who.pattern {
            Pierce if can_reach && !between.is_solid() => standing(vec![near, far]),
            Lunge if can_reach && between.is_walkable() && !who.body.is(Status::Stuck) => {
                Some(Self {
                    cells: vec![far],
                    advance: Some(near),
                })
            }
            Plain | Stab | Pierce | Cleave | Smash | Lunge => None,
        }
    }
}
