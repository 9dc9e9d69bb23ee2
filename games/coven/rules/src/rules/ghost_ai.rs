//! Where each kind of ghost goes, and what it aims at from there.

use grid::{Cell, Dir};

use super::Turn;
use crate::{Attack, Battle, Event, Id, Kind, Reach, Unit, steps};

/// The weights with which a ghost scores a cell.
const A_WIZARD_STRUCK: i32 = 100;
const A_GHOST_STRUCK: i32 = -70;
const A_WAY_OUT_BARRED: i32 = 8;
const IN_ANOTHERS_AIM: i32 = -120;
const IN_SIGHT: i32 = -200;
const A_STEP: i32 = 6;
const IN_COVER: i32 = 5;
/// A red ghost likes to be this far from the nearest wizard.
const SHOOTING_DISTANCE: i32 = 4;

/// Moves a ghost, and gives its attack. `aims` are those of the ghosts that have moved.
pub(super) fn move_and_aim(
    turn: &mut Turn,
    id: Id,
    number: u16,
    aims: &[(Id, Attack)],
) -> Option<Attack> {
    let ghost = turn.unit(id)?;
    let reach = turn.battle.reach(&ghost);
    // A white ghost drifts: its random jitter can outweigh several steps.
    let jitter = if ghost.kind == Kind::White { 28 } else { 4 };
    let jitters: Vec<i32> = reach
        .cells()
        .iter()
        .map(|_| turn.below(jitter) as i32)
        .collect();

    let mut battle = turn.battle.clone();
    let aimed = aims
        .iter()
        .filter_map(|(id, it)| Some(it.cells(&battle, battle.unit(*id)?.cell)));
    let marked: Vec<Cell> = aimed.flatten().collect();
    let is_backing_off = is_backing_off(&battle, &ghost);
    battle.units.retain(|unit| unit.id != id);
    let scorer = MoveScorer {
        distances: Reach::over_ground(&battle, battle.wizards().map(|it| it.cell)),
        battle: &battle,
        kind: ghost.kind,
        marked,
        number,
        is_backing_off,
    };
    let options = reach.cells().iter().zip(jitters).map(|(cell, jitter)| {
        let (score, attack) = scorer.best_attack(*cell);
        (score + scorer.position_score(*cell) + jitter, *cell, attack)
    });
    let (_, to, attack) = options.max_by_key(|option| option.0)?;

    if let Some(path) = reach.path(to) {
        turn.emit(Event::Moved { who: id, path });
        if ghost.kind == Kind::Red {
            turn.lay_slime(ghost.cell);
        }
    }
    if is_backing_off {
        turn.heal(id, 2);
    }
    attack
}

/// A badly hurt blue ghost backs off to mend, so long as another will fight meanwhile.
fn is_backing_off(battle: &Battle, ghost: &Unit) -> bool {
    let fights = |other: &Unit| !matches!(other.kind, Kind::Blue | Kind::Lilac | Kind::Rift);
    ghost.kind == Kind::Blue && ghost.health <= ghost.max_health / 3 && battle.ghosts().any(fights)
}

struct MoveScorer<'a> {
    /// Without the ghost itself.
    battle: &'a Battle,
    kind: Kind,
    distances: Reach,
    marked: Vec<Cell>,
    number: u16,
    is_backing_off: bool,
}

impl MoveScorer<'_> {
    fn is_seen(&self, cell: Cell) -> bool {
        (self.battle.wizards()).any(|wizard| self.battle.ground.sees(wizard.cell, cell))
    }

    fn position_score(&self, cell: Cell) -> i32 {
        use Kind::*;
        let far = self.distances.steps(cell).map_or(30, i32::from);
        let place = match self.kind {
            Lilac if self.is_seen(cell) => IN_SIGHT + A_STEP * far,
            Lilac => -A_STEP * (far - 6).abs(),
            _ if self.is_backing_off => A_STEP * far.min(7),
            Red => -A_STEP * (far - SHOOTING_DISTANCE).abs(),
            BlueWizard | RedWizard | PurpleWizard | White | Blue | Green | King | Rift => {
                -A_STEP * far
            }
        };
        let covers = |wizard: &&Unit| self.battle.ground.covers(cell, wizard.cell);
        place
            + IN_COVER * self.battle.wizards().filter(covers).count().min(1) as i32
            + IN_ANOTHERS_AIM * i32::from(self.marked.contains(&cell))
    }

    /// The attack that it would make from a cell, if any would strike a wizard, and its worth.
    fn best_attack(&self, from: Cell) -> (i32, Option<Attack>) {
        use Kind::*;
        let offsets = self.battle.wizards().map(|wizard| wizard.cell - from);
        let attacks: Vec<Attack> = match self.kind {
            White => Dir::CARDINAL.map(Attack::Touch).to_vec(),
            Blue if !self.is_backing_off => Dir::CARDINAL.map(Attack::Claw).to_vec(),
            Red => Dir::CARDINAL.map(Attack::Spit).to_vec(),
            Lilac if !self.is_seen(from) => offsets.map(Attack::Hex).collect(),
            Green => vec![Attack::Burst],
            King => match self.number % 3 {
                1 => offsets.map(Attack::Doom).collect(),
                2 => vec![Attack::Wail],
                _ => vec![Attack::Scythe],
            },
            BlueWizard | RedWizard | PurpleWizard | Lilac | Blue | Rift => Vec::new(),
        };
        let scores = attacks
            .into_iter()
            .filter_map(|it| Some((self.score(it, from)?, Some(it))));
        scores
            .max_by_key(|(score, _)| *score)
            .filter(|it| it.0 > 0)
            .unwrap_or((0, None))
    }

    fn score(&self, attack: Attack, from: Cell) -> Option<i32> {
        let cells = attack.cells(self.battle, from);
        let is_by_a_wizard = |cell| self.battle.wizards().any(|it| steps(it.cell, cell) <= 2);
        let score = |cell: &Cell| match self.battle.unit_at(*cell) {
            // A wizard who is already in another's aim has to move anyway.
            Some(unit) if unit.is_wizard() && self.marked.contains(cell) => A_WIZARD_STRUCK * 3 / 4,
            Some(unit) if unit.is_wizard() => A_WIZARD_STRUCK - i32::from(unit.health),
            Some(_) => A_GHOST_STRUCK,
            None if is_by_a_wizard(*cell) && !self.marked.contains(cell) => A_WAY_OUT_BARRED,
            None => 0,
        };
        let strikes = self
            .battle
            .wizards()
            .any(|wizard| cells.contains(&wizard.cell));
        strikes.then(|| cells.iter().map(score).sum())
    }
}
