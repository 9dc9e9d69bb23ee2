//! What would happen, by playing the rules on a copy of the battle.

use grid::Cell;

use crate::rules::{self, Randomness, Turn};
use crate::{Action, Battle, Cause, Event, Id, Refusal};

/// All that the ghosts' turn would do before they move, if the wizards' turn ended now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// Each ghost that would attack, in order, and the cells that it would strike.
    pub attacks: Vec<(Id, Vec<Cell>)>,
    /// The cells that explosions would reach.
    pub blasts: Vec<Cell>,
    pub wounds: Vec<(Id, i16, Cause)>,
    pub after: Battle,
}

impl Forecast {
    pub fn damage(&self, to: Id) -> i16 {
        let wounds = self.wounds.iter().filter(|wound| wound.0 == to);
        wounds.fold(0, |sum, wound| wound.1.saturating_add(sum))
    }

    /// Every cell that it would hurt to be on.
    pub fn danger(&self) -> impl Iterator<Item = Cell> {
        let attacked = self.attacks.iter().flat_map(|(_, cells)| cells);
        attacked.chain(&self.blasts).copied()
    }
}

impl Battle {
    pub fn forecast(&self) -> Forecast {
        let mut after = self.clone();
        let mut turn = Turn::new(&mut after, Randomness::Average);
        if self.outcome().is_none() {
            rules::ghosts_strike(&mut turn);
        }
        let (mut attacks, mut blasts, mut wounds) = (Vec::new(), Vec::new(), Vec::new());
        for event in turn.events {
            match event {
                Event::Attacked { who, cells, .. } => attacks.push((who, cells)),
                Event::Exploded { cells, .. } => blasts.extend(cells),
                Event::Hurt {
                    who, damage, cause, ..
                } => wounds.push((who, damage, cause)),
                _ => {}
            }
        }
        Forecast {
            attacks,
            blasts,
            wounds,
            after,
        }
    }

    /// The battle after a move or a spell, and whether that is certain. If it needs dice, they
    /// fall as they do on average.
    pub fn simulate(&self, action: Action) -> Result<(Battle, bool), Refusal> {
        let mut battle = self.clone();
        let mut turn = Turn::new(&mut battle, Randomness::Average);
        rules::act(&mut turn, action)?;
        let is_certain = !turn.has_rolled;
        Ok((battle, is_certain))
    }
}
