//! What each spell can be cast at, and the cells that it touches.

use grid::{Cell, Dir};

use crate::attack::{plus, ray};
use crate::{Action, Battle, Kind, Refusal, Spell, Thing, Unit, Upgrade, steps};

/// The one of the four ways that leads most directly from one cell to another.
pub(crate) fn straight_way(from: Cell, to: Cell) -> Dir {
    match to - from {
        Cell { x, y } if x.abs() >= y.abs() && x < 0 => Dir::West,
        Cell { x, y } if x.abs() >= y.abs() => Dir::East,
        Cell { y, .. } if y < 0 => Dir::North,
        Cell { .. } => Dir::South,
    }
}

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    holds.then_some(()).ok_or(otherwise)
}

impl Battle {
    /// Why a spell cannot reach a cell, whoever is there.
    pub fn can_reach(&self, wizard: &Unit, spell: Spell, target: Cell) -> Result<(), Refusal> {
        let Cell { x, y } = target - wizard.cell;
        let is_straight = x == 0 || y == 0;
        require(
            steps(wizard.cell, target) <= self.figures(spell).range,
            Refusal::TooFar,
        )?;
        require(
            target != wizard.cell || spell == Spell::Veil,
            Refusal::NoTarget,
        )?;
        require(!self.ground.at(target).is_solid(), Refusal::NoTarget)?;
        require(
            spell != Spell::Pierce || is_straight || x.abs() == y.abs(),
            Refusal::NotInLine,
        )?;
        require(spell != Spell::Rush || is_straight, Refusal::NotStraight)?;
        require(self.ground.sees(wizard.cell, target), Refusal::OutOfSight)
    }

    /// The cells that a spell would touch, whether or not the wizard can pay for it.
    pub fn aim(&self, wizard: &Unit, spell: Spell, target: Cell) -> Result<Vec<Cell>, Refusal> {
        self.can_reach(wizard, spell, target)?;
        self.suits(wizard, spell, target)?;
        let way = straight_way(wizard.cell, target);
        let mut cells: Vec<Cell> = match spell {
            Spell::Pierce | Spell::Rush => {
                let line = ray(wizard.cell, wizard.cell.dir_to(target).unwrap_or(way));
                line.take(wizard.cell.distance(target) as usize).collect()
            }
            Spell::Burst if self.has(Upgrade::Wildfire) => {
                [target].into_iter().chain(target.neighbours()).collect()
            }
            Spell::Burst => plus(target).collect(),
            Spell::Kindle | Spell::Gust => {
                vec![target, target.step(way.left()), target.step(way.right())]
            }
            Spell::Chain => self.chain(target),
            Spell::Toss => vec![target, wizard.cell.step(way.opposite())],
            Spell::Bolt
            | Spell::Freeze
            | Spell::Turn
            | Spell::Wall
            | Spell::Dig
            | Spell::Push
            | Spell::Pull
            | Spell::Swap
            | Spell::Veil => vec![target],
        };
        cells.retain(|cell| !self.ground.at(*cell).is_solid());
        Ok(cells)
    }

    /// Every move and spell that a wizard could make now.
    pub fn options(&self, wizard: &Unit) -> Vec<Action> {
        let moves = self
            .moves(wizard)
            .map_or(Vec::new(), |reach| reach.cells()[1..].to_vec());
        let moves = moves.into_iter().map(|to| Action::Move(wizard.id, to));
        moves.chain(self.casts(wizard)).collect()
    }

    /// The spells among those, but for any that would touch no one and leave nothing.
    pub fn casts<'a>(&'a self, wizard: &'a Unit) -> impl Iterator<Item = Action> + 'a {
        let spells = self
            .spells(wizard.kind)
            .filter(|spell| self.can_cast(wizard, *spell).is_ok());
        spells.flat_map(move |spell| {
            let is_near = |cell: Cell, most| {
                self.units.iter().any(|it| {
                    !it.kind.is_fixed() && it.id != wizard.id && steps(it.cell, cell) <= most
                })
            };
            let matters = move |cell: &Cell| match spell {
                Spell::Burst | Spell::Kindle | Spell::Gust => {
                    self.unit_at(*cell).is_some() || is_near(*cell, 1)
                }
                Spell::Wall | Spell::Dig | Spell::Rush | Spell::Bolt => true,
                Spell::Pierce
                | Spell::Chain
                | Spell::Freeze
                | Spell::Turn
                | Spell::Push
                | Spell::Pull
                | Spell::Swap
                | Spell::Toss
                | Spell::Veil => self.unit_at(*cell).is_some(),
            };
            let cells = self
                .ground
                .size()
                .cells()
                .filter(move |cell| steps(wizard.cell, *cell) <= self.figures(spell).range);
            cells
                .filter(matters)
                .filter(move |cell| {
                    self.suits(wizard, spell, *cell).is_ok()
                        && self.can_reach(wizard, spell, *cell).is_ok()
                })
                .map(move |cell| Action::Cast(wizard.id, spell, cell))
        })
    }

    /// Why what is on a cell is no target for a spell.
    fn suits(&self, wizard: &Unit, spell: Spell, target: Cell) -> Result<(), Refusal> {
        let unit = self.unit_at(target).ok_or(Refusal::NoTarget);
        let ghost = unit.and_then(|it| require(it.kind.is_ghost(), Refusal::NoTarget).map(|()| it));
        let unshielded = ghost
            .and_then(|it| require(!it.is_proof_against_spells(), Refusal::Shielded).map(|()| it));
        let movable = unit.and_then(|it| require(!it.kind.is_fixed(), Refusal::Fixed).map(|()| it));
        let way = straight_way(wizard.cell, target);
        match spell {
            Spell::Bolt if unit.is_err() => {
                require(self.thing(target) == Some(Thing::Slime), Refusal::NoTarget)
            }
            Spell::Bolt => unshielded.map(drop),
            Spell::Pierce | Spell::Burst | Spell::Kindle | Spell::Gust => Ok(()),
            Spell::Chain => ghost.map(drop),
            Spell::Freeze => require(unshielded?.intent.is_some(), Refusal::NoTarget),
            Spell::Turn => {
                let attack = ghost?.intent.ok_or(Refusal::NoTarget)?.attack;
                require(attack.turned(way) != attack, Refusal::NoTarget)
            }
            Spell::Wall => require(
                self.is_free(target, false) && self.is_floor(target),
                Refusal::NoRoom,
            ),
            Spell::Dig => require(self.is_bare(target) && unit.is_err(), Refusal::NoRoom),
            Spell::Rush => {
                let mut before =
                    ray(wizard.cell, way).take((steps(wizard.cell, target) - 1).max(0) as usize);
                require(before.all(|cell| self.is_free(cell, true)), Refusal::NoRoom)?;
                require(unit.is_ok() || self.is_free(target, true), Refusal::NoRoom)
            }
            Spell::Push | Spell::Pull => {
                let (unit, away) = (
                    movable?,
                    wizard.cell.dir_to(target).ok_or(Refusal::NoTarget)?,
                );
                let dir = if spell == Spell::Push {
                    away
                } else {
                    away.opposite()
                };
                let slide = self.slide(unit, dir, 1, Some(wizard.cell));
                require(
                    slide.to != target || slide.collides.is_some(),
                    Refusal::NoRoom,
                )
            }
            Spell::Swap => movable.and(require(
                self.thing(target) != Some(Thing::Slime),
                Refusal::NoRoom,
            )),
            Spell::Toss => {
                let (unit, to) = (movable?, wizard.cell.step(way.opposite()));
                require(
                    self.is_free(to, unit.is_wizard()) || self.would_bury(unit, to),
                    Refusal::NoRoom,
                )
            }
            Spell::Veil => require(
                unit?.kind.is_protected() && unit?.shield == 0,
                Refusal::NoTarget,
            ),
        }
    }

    /// The first ghost's cell, and that of each ghost or pillar within two steps of one before it.
    fn chain(&self, first: Cell) -> Vec<Cell> {
        let (mut cells, mut done) = (vec![first], 0);
        while let Some(&cell) = cells.get(done) {
            let conductors = self
                .units
                .iter()
                .filter(|it| it.kind.is_ghost() || it.kind == Kind::Pillar);
            let near = conductors
                .map(|it| it.cell)
                .filter(|it| steps(cell, *it) <= 2);
            let fresh: Vec<Cell> = near.filter(|it| !cells.contains(it)).collect();
            cells.extend(fresh);
            done += 1;
        }
        cells
    }
}
