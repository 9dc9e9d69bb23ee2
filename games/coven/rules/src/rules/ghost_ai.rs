//! Where each kind of ghost goes, and what it aims at from there.

use grid::{Cell, Dir};

use super::Turn;
use crate::{Attack, Battle, Event, Id, Kind, Reach, Unit, campaign, steps};

/// The weights with which a ghost scores a cell.
const A_LANTERN_STRUCK: i32 = 110;
const A_WIZARD_STRUCK: i32 = 75;
/// A blue ghost would rather hold a wizard.
const A_WIZARD_HELD: i32 = 125;
/// What another ghost is aiming at already.
const STRUCK_TWICE: i32 = 25;
const A_GHOST_STRUCK: i32 = -90;
const IN_DANGER: i32 = -120;
const A_STEP_FROM_PREY: i32 = -4;
/// It keeps a ghost from always choosing alike.
const JITTER: u32 = 45;
/// How many steps away a hex, a firebrand or a doom can land.
const LOB_RANGE: std::ops::RangeInclusive<i32> = 2..=4;

/// Moves a ghost, and gives its attack. `aims` are those of the ghosts that have moved.
pub(super) fn move_and_aim(turn: &mut Turn, id: Id, aims: &[(Id, Attack)]) -> Option<Attack> {
    let ghost = turn.unit(id)?;
    let reach = turn.battle.reach(&ghost);
    let jitters: Vec<i32> = reach
        .cells()
        .iter()
        .map(|_| turn.below(JITTER) as i32)
        .collect();

    let mut battle = turn.battle.clone();
    battle.units.retain(|unit| unit.id != id);
    let aimed = aims
        .iter()
        .filter_map(|(id, it)| Some(it.cells(&battle, battle.unit(*id)?.cell)));
    let prey = battle.units.iter().filter(|it| it.kind.is_protected());
    let marked: Vec<Cell> = aimed.flatten().collect();
    let sought = battle
        .lanterns()
        .filter(|it| marked.contains(&it.cell))
        .count();
    let scorer = MoveScorer {
        wants_a_lantern: sought < campaign::most_lanterns_sought(battle.number),
        distances: Reach::over_ground(&battle, prey.map(|it| it.cell)),
        marked,
        battle: &battle,
        ghost,
    };
    let options = reach.cells().iter().zip(jitters).map(|(cell, jitter)| {
        let (score, attack) = scorer.best_attack(*cell);
        (score + scorer.position_score(*cell) + jitter, *cell, attack)
    });
    let (_, to, attack) = options.max_by_key(|option| option.0)?;

    if let Some(path) = reach.path(to) {
        turn.emit(Event::Moved { who: id, path });
    }
    attack
}

struct MoveScorer<'a> {
    /// Without the ghost itself.
    battle: &'a Battle,
    ghost: Unit,
    distances: Reach,
    marked: Vec<Cell>,
    wants_a_lantern: bool,
}

impl MoveScorer<'_> {
    fn position_score(&self, cell: Cell) -> i32 {
        let would_burn = self.ghost.kind != Kind::Amber && self.battle.fires().any(|it| it == cell);
        A_STEP_FROM_PREY * self.distances.steps(cell).map_or(30, i32::from)
            + IN_DANGER * i32::from(would_burn || self.marked.contains(&cell))
    }

    /// The attack that it would make from a cell, if any is worth making, and its worth.
    fn best_attack(&self, from: Cell) -> (i32, Option<Attack>) {
        use Kind::*;
        let prey = self.battle.units.iter().filter(|it| it.kind.is_protected());
        let offsets = prey
            .filter(|it| LOB_RANGE.contains(&steps(from, it.cell)))
            .map(|it| it.cell - from);
        let attacks: Vec<Attack> = match self.ghost.kind {
            White => Dir::CARDINAL.map(Attack::Touch).to_vec(),
            Blue => Dir::CARDINAL.map(Attack::Claw).to_vec(),
            Red => Dir::CARDINAL.map(Attack::Spit).to_vec(),
            Grey => Dir::CARDINAL.map(Attack::Charge).to_vec(),
            Black => Dir::CARDINAL.map(Attack::Thrust).to_vec(),
            Lilac => offsets.map(Attack::Hex).collect(),
            Amber => offsets.map(Attack::Lob).collect(),
            Green => vec![Attack::Burst],
            King => match self.ghost.phase() {
                0 => offsets.map(Attack::Doom).collect(),
                1 => vec![Attack::Wail],
                _ => vec![Attack::Scythe],
            },
            BlueWizard | RedWizard | PurpleWizard | Rift | Lantern | Pillar => Vec::new(),
        };
        let scores = attacks
            .into_iter()
            .map(|it| (self.score(it, from), Some(it)));
        scores
            .max_by_key(|(score, _)| *score)
            .filter(|it| it.0 > 0)
            .unwrap_or((0, None))
    }

    /// Its best victim counts in full and the rest a little, so that few attacks have two.
    fn score(&self, attack: Attack, from: Cell) -> i32 {
        let cells = attack.cells(self.battle, from);
        let victims = cells.iter().filter_map(|cell| self.battle.unit_at(*cell));
        let worth = |unit: &Unit| match unit.kind {
            kind if kind.is_ghost() => A_GHOST_STRUCK,
            Kind::Pillar => 0,
            _ if self.marked.contains(&unit.cell) => STRUCK_TWICE,
            Kind::Lantern if self.wants_a_lantern => A_LANTERN_STRUCK,
            Kind::Lantern => 0,
            _ if self.ghost.kind == Kind::Blue => A_WIZARD_HELD,
            _ => A_WIZARD_STRUCK,
        };
        let (best, gains, losses) =
            victims
                .map(worth)
                .fold((0, 0, 0), |(best, gains, losses), worth| {
                    (worth.max(best), gains + worth.max(0), losses + worth.min(0))
                });
        best + (gains - best) / 8 + losses
    }
}
