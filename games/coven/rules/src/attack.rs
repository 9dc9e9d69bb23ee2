//! What a ghost means to do. It is aimed from the ghost, so it moves when the ghost is pushed.

use grid::{Cell, Dir};
use serde::{Deserialize, Serialize};

use crate::{Battle, Terrain, Thing, steps};

const SPIT_RANGE: usize = 7;
const CHARGE_RANGE: usize = 5;
const THRUST_RANGE: usize = 3;
const SCYTHE_RANGE: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attack {
    /// The next cell, and the two beside that.
    Touch(Dir),
    /// The next cell. A wizard there is held.
    Claw(Dir),
    /// The first unit in a line. If there is none, it leaves slime.
    Spit(Dir),
    /// The cell at this offset, through any wall.
    Hex(Cell),
    /// It destroys itself, and so explodes.
    Burst,
    /// Its whole row and column, as far as walls.
    Wail,
    /// All that is within two steps.
    Scythe,
    /// The five cells round this offset.
    Doom(Cell),
    /// It runs along a line, into the first unit, wall or grave.
    Charge(Dir),
    /// The cell at this offset, which it sets on fire.
    Lob(Cell),
    /// All three cells of a line.
    Thrust(Dir),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Intent {
    pub attack: Attack,
    pub damage: i16,
}

/// The cells after `from`, without end.
pub(crate) fn ray(from: Cell, dir: Dir) -> impl Iterator<Item = Cell> {
    std::iter::successors(Some(from.step(dir)), move |cell| Some(cell.step(dir)))
}

/// A cell and the four beside it.
pub(crate) fn plus(middle: Cell) -> impl Iterator<Item = Cell> {
    [middle]
        .into_iter()
        .chain(Dir::CARDINAL.map(|dir| middle.step(dir)))
}

impl Attack {
    pub const fn name(self) -> &'static str {
        match self {
            Attack::Touch(_) => "chill",
            Attack::Claw(_) => "claw",
            Attack::Spit(_) => "spit",
            Attack::Hex(_) => "hex",
            Attack::Burst => "burst",
            Attack::Wail => "wail",
            Attack::Scythe => "scythe",
            Attack::Doom(_) => "doom",
            Attack::Charge(_) => "charge",
            Attack::Lob(_) => "firebrand",
            Attack::Thrust(_) => "thrust",
        }
    }

    /// The same attack, aimed another way and as far. One that goes all round stays as it is.
    pub fn turned(self, way: Dir) -> Attack {
        let along = |offset: Cell| {
            let far = steps(Cell::new(0, 0), offset);
            Cell::new(way.offset().x * far, way.offset().y * far)
        };
        match self {
            Attack::Touch(_) => Attack::Touch(way),
            Attack::Claw(_) => Attack::Claw(way),
            Attack::Spit(_) => Attack::Spit(way),
            Attack::Charge(_) => Attack::Charge(way),
            Attack::Thrust(_) => Attack::Thrust(way),
            Attack::Hex(offset) => Attack::Hex(along(offset)),
            Attack::Doom(offset) => Attack::Doom(along(offset)),
            Attack::Lob(offset) => Attack::Lob(along(offset)),
            Attack::Burst | Attack::Wail | Attack::Scythe => self,
        }
    }

    /// The cells that it would strike from `from`, as the battle stands.
    pub fn cells(self, battle: &Battle, from: Cell) -> Vec<Cell> {
        let ground = &battle.ground;
        let is_taken = |cell| battle.unit_at(cell).is_some();
        let lane = |dir, range, is_last: &dyn Fn(Cell) -> bool| {
            let open = ray(from, dir).take_while(|cell| !ground.at(*cell).is_solid());
            let mut line: Vec<Cell> = open.take(range).collect();
            line.truncate(
                line.iter()
                    .position(|cell| is_last(*cell))
                    .map_or(range, |last| last + 1),
            );
            line
        };
        let mut cells: Vec<Cell> = match self {
            Attack::Touch(dir) => {
                let next = from.step(dir);
                vec![next, next.step(dir.left()), next.step(dir.right())]
            }
            Attack::Claw(dir) => vec![from.step(dir)],
            Attack::Spit(dir) => lane(dir, SPIT_RANGE, &is_taken),
            Attack::Charge(dir) => {
                let lane = lane(dir, CHARGE_RANGE, &|cell| {
                    is_taken(cell) || battle.thing(cell) == Some(Thing::Grave)
                });
                lane.into_iter()
                    .take_while(|cell| battle.is_floor(*cell))
                    .collect()
            }
            Attack::Thrust(dir) => lane(dir, THRUST_RANGE, &|_| false),
            Attack::Hex(offset) | Attack::Lob(offset) => vec![from + offset],
            Attack::Burst => from.neighbours().to_vec(),
            Attack::Wail => {
                let arm = |dir| ray(from, dir).take_while(|it| ground.at(*it) != Terrain::Wall);
                Dir::CARDINAL.into_iter().flat_map(arm).collect()
            }
            Attack::Scythe => {
                let cells = ground.size().cells();
                cells
                    .filter(|it| steps(from, *it) <= SCYTHE_RANGE && ground.sees(from, *it))
                    .collect()
            }
            Attack::Doom(offset) => plus(from + offset).collect(),
        };
        cells.retain(|cell| *cell != from && !ground.at(*cell).is_solid());
        cells
    }
}
