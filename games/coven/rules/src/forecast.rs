//! What would happen, by playing the rules on a copy of the battle.

use grid::Cell;

use crate::rules::{self, Randomness, Turn};
use crate::{Action, Attack, Battle, Cause, Event, Id, Refusal, Unit};

/// An attack that would be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strike {
    pub who: Id,
    pub from: Cell,
    pub attack: Attack,
    pub cells: Vec<Cell>,
}

/// All that the ghosts' turn would do before they move, if the wizards' turn ended now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// In their order. On a turn that would be lost, those that the defeat would cut off come last.
    pub attacks: Vec<Strike>,
    /// The cells that explosions and fires would reach.
    pub blasts: Vec<Cell>,
    pub wounds: Vec<(Id, i16, Cause)>,
    pub after: Battle,
}

/// What a move or a spell would do. If it needs dice, they fall as they do on average.
pub struct Simulation {
    pub after: Battle,
    pub events: Vec<Event>,
    pub is_certain: bool,
}

impl Forecast {
    pub fn damage(&self, to: Id) -> i16 {
        let wounds = self.wounds.iter().filter(|wound| wound.0 == to);
        wounds.fold(0, |sum, wound| wound.1.saturating_add(sum))
    }

    /// Every cell that it would hurt to be on.
    pub fn danger(&self) -> impl Iterator<Item = Cell> {
        let attacked = self.attacks.iter().flat_map(|strike| &strike.cells);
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
        let (mut attacks, mut wounds) = (Vec::new(), Vec::new());
        let mut blasts: Vec<Cell> = self.fires().collect();
        for event in turn.events {
            match event {
                Event::Attacked { who, attack, cells } => {
                    attacks.extend(self.unit(who).map(|it| Strike {
                        who,
                        from: it.cell,
                        attack,
                        cells,
                    }))
                }
                Event::Exploded { cells, .. } => blasts.extend(cells),
                Event::Hurt {
                    who, damage, cause, ..
                } => wounds.push((who, damage, cause)),
                _ => {}
            }
        }
        // The ghosts stop at a defeat, but the player must know what the rest mean to do.
        if self.outcome().is_none() && after.outcome() == Some(false) {
            let waiting = after.ghosts().filter_map(|ghost| {
                let attack = ghost.intent?.attack;
                let has_struck = attacks.iter().any(|it: &Strike| it.who == ghost.id);
                (!has_struck).then(|| Strike {
                    who: ghost.id,
                    from: ghost.cell,
                    attack,
                    cells: attack.cells(&after, ghost.cell),
                })
            });
            let waiting: Vec<Strike> = waiting.collect();
            attacks.extend(waiting);
        }
        Forecast {
            attacks,
            blasts,
            wounds,
            after,
        }
    }

    /// The same battle as [`Forecast::after`], for a search that needs no more.
    pub fn after_attacks(mut self) -> Battle {
        if self.outcome().is_none() {
            rules::ghosts_strike(&mut Turn::unrecorded(&mut self));
        }
        self
    }

    /// The same battle as [`Simulation::after`], for a search that needs no more.
    pub fn after(&self, action: Action) -> Result<Battle, Refusal> {
        let mut battle = self.clone();
        rules::act(&mut Turn::unrecorded(&mut battle), action)?;
        Ok(battle)
    }

    pub fn simulate(&self, action: Action) -> Result<Simulation, Refusal> {
        let mut after = self.clone();
        let mut turn = Turn::new(&mut after, Randomness::Average);
        rules::act(&mut turn, action)?;
        let (events, is_certain) = (turn.events, !turn.has_rolled);
        Ok(Simulation {
            after,
            events,
            is_certain,
        })
    }

    /// The battle if a ghost were destroyed now, with any explosion that follows.
    pub fn without(&self, ghost: &Unit) -> Battle {
        let mut battle = self.clone();
        let mut turn = Turn::unrecorded(&mut battle);
        turn.destroy(*ghost);
        turn.destroy_dead();
        battle
    }

    /// The health that wizards and lanterns have lost since `earlier`.
    pub fn harm_since(&self, earlier: &Battle) -> i16 {
        let left = |id| {
            self.units
                .iter()
                .chain(&self.escaped)
                .find(|it| it.id == id)
                .map_or(0, |it| it.health)
        };
        let protected = earlier.units.iter().filter(|it| it.kind.is_protected());
        protected.map(|it| (it.health - left(it.id)).max(0)).sum()
    }
}
