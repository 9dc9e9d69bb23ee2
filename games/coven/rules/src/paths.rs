//! Where a unit can go: in steps up, down, left and right, round walls and units.

use grid::{Cell, Dir, Grid};

use crate::{Battle, Refusal, Thing, Unit};

/// The cells that a flood has reached, and how many steps away each is.
pub struct Reach {
    steps: Grid<Option<u8>>,
    /// The nearest first.
    cells: Vec<Cell>,
}

impl Reach {
    pub(crate) fn flood(
        battle: &Battle,
        sources: impl IntoIterator<Item = Cell>,
        most: u8,
        is_open: impl Fn(Cell) -> bool,
    ) -> Reach {
        let mut steps = Grid::new(battle.ground.size(), None);
        let mut cells: Vec<Cell> = sources.into_iter().collect();
        cells.retain(|cell| steps.size().contains(*cell));
        cells.iter().for_each(|cell| steps.set(*cell, Some(0)));
        let mut done = 0;
        while let Some(&cell) = cells.get(done) {
            let further = steps[cell].filter(|far| *far < most).map(|far| far + 1);
            for next in Dir::CARDINAL.map(|dir| cell.step(dir)) {
                if further.is_some() && steps.get(next) == Some(&None) && is_open(next) {
                    steps.set(next, further);
                    cells.push(next);
                }
            }
            done += 1;
        }
        Reach { steps, cells }
    }

    /// How far every cell is from some others, with only what cannot move in the way.
    pub(crate) fn over_ground(battle: &Battle, sources: impl IntoIterator<Item = Cell>) -> Reach {
        Reach::flood(battle, sources, 200, |cell| {
            let is_fixture = battle.unit_at(cell).is_some_and(|it| it.kind.is_fixed());
            !battle.ground.at(cell).is_solid()
                && !is_fixture
                && battle.thing(cell) != Some(Thing::Grave)
        })
    }

    pub fn steps(&self, cell: Cell) -> Option<u8> {
        *self.steps.get(cell)?
    }

    /// It begins with where the flood did.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// A shortest way to a cell that keeps straight where it can. It leaves out the start.
    pub fn path(&self, to: Cell) -> Option<Vec<Cell>> {
        let (mut path, mut heading) = (vec![to], Dir::West);
        for far in (1..self.steps(to).filter(|far| *far > 0)?).rev() {
            let (cell, mut dirs) = (
                path[path.len() - 1],
                [heading].into_iter().chain(Dir::CARDINAL),
            );
            heading = dirs.find(|dir| self.steps(cell.step(*dir)) == Some(far))?;
            path.push(cell.step(heading));
        }
        path.reverse();
        Some(path)
    }
}

impl Battle {
    /// Where a unit could get to in one move, if it were free to.
    pub fn reach(&self, unit: &Unit) -> Reach {
        Reach::flood(self, [unit.cell], unit.stride, |cell| {
            self.is_free(cell, unit.is_wizard())
        })
    }

    /// Where a wizard can get to in one move, or why they cannot move.
    pub fn moves(&self, wizard: &Unit) -> Result<Reach, Refusal> {
        match (wizard.points, self.holder(wizard)) {
            (0, _) => Err(Refusal::NoPoints),
            (_, Some(_)) => Err(Refusal::Held),
            _ => Ok(self.reach(wizard)),
        }
    }
}
