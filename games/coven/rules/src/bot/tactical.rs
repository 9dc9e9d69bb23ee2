//! Tries each wizard's next two actions, and scores the battle as the ghosts' attacks would leave
//! it.

use grid::Cell;

use super::doors;
use crate::{Action, Battle, Kind, Objective, Reach, Spell, Thing, Unit, steps};

/// The score for each of these.
const A_WIZARD: i32 = 900;
const A_WIZARDS_HEALTH: i32 = 70;
const AMMO: i32 = 28;
const VICTORY: i32 = 4000;
/// Only so many first actions are followed up with a second.
const FOLLOWED: usize = 14;

pub(super) fn choose(battle: &Battle) -> Option<Action> {
    let evaluator = Evaluator::new(battle);
    let now = evaluator.score(battle);
    // A wizard who has already acted goes first. A held wizard goes last, since the others may free
    // them.
    let mut ready: Vec<&Unit> = battle
        .wizards()
        .filter(|wizard| wizard.points > 0)
        .collect();
    ready.sort_by_key(|it| {
        (
            battle.holder(it).is_some(),
            it.points,
            std::cmp::Reverse(it.id),
        )
    });
    ready.into_iter().find_map(|wizard| {
        let (score, action) = evaluator.best(battle, wizard, true)?;
        (score > now).then_some(action)
    })
}

fn actions(battle: &Battle, wizard: &Unit) -> Vec<Action> {
    let mut actions = Vec::new();
    if let Ok(reach) = battle.moves(wizard) {
        actions.extend(
            reach
                .cells()
                .iter()
                .skip(1)
                .map(|to| Action::Move(wizard.id, *to)),
        );
    }
    let spells = wizard.kind.spells().iter().copied();
    for spell in spells.filter(|spell| battle.can_cast(wizard, *spell).is_ok()) {
        let mut targets: Vec<Cell> = battle.units.iter().map(|unit| unit.cell).collect();
        let slime = battle
            .things
            .iter()
            .filter(|it| it.1 == Thing::Slime)
            .map(|it| it.0);
        let is_between = |cell: &Cell| {
            battle
                .ghosts()
                .filter(|it| it.cell.is_adjacent(*cell))
                .count()
                > 1
        };
        match spell {
            Spell::Bolt => targets.extend(slime.filter(|cell| steps(wizard.cell, *cell) == 1)),
            Spell::Burst => targets.extend(battle.ground.size().cells().filter(is_between)),
            Spell::Pierce | Spell::Push | Spell::Pull => {}
        }
        targets.retain(|cell| battle.can_reach(wizard, spell, *cell).is_ok());
        actions.extend(
            targets
                .into_iter()
                .map(|cell| Action::Cast(wizard.id, spell, cell)),
        );
    }
    actions
}

struct Evaluator {
    /// How far each cell is from where the wizards should be going.
    goal: Reach,
}

impl Evaluator {
    fn new(battle: &Battle) -> Evaluator {
        let is_target = |ghost: &&Unit| match battle.objective {
            Objective::Rifts => ghost.kind == Kind::Rift,
            Objective::King => ghost.kind == Kind::King,
            Objective::Banish => ghost.kind != Kind::Lilac,
            Objective::Survive(_) | Objective::Door => false,
        };
        let targets = battle.ghosts().filter(is_target).map(|ghost| ghost.cell);
        let goal = Reach::over_ground(battle, targets.chain(doors(battle)));
        Evaluator { goal }
    }

    /// A wizard's best next action, and what it leads to.
    fn best(&self, battle: &Battle, wizard: &Unit, looks_ahead: bool) -> Option<(i32, Action)> {
        let tried = actions(battle, wizard).into_iter().filter_map(|action| {
            let (after, _) = battle.simulate(action).ok()?;
            Some((self.score(&after), action, after))
        });
        let mut tried: Vec<_> = tried.collect();
        tried.sort_by_key(|(score, ..)| -score);
        let followed = tried.iter().take(FOLLOWED).map(|(score, action, after)| {
            let next = after
                .unit(wizard.id)
                .filter(|it| looks_ahead && it.points > 0);
            let best = next.and_then(|wizard| self.best(after, wizard, false));
            // Of two plans that end alike, the one that begins better leaves more choice.
            (
                best.map_or(*score, |best| best.0.max(*score)),
                *score,
                *action,
            )
        });
        let (score, _, action) = followed.max_by_key(|(end, first, _)| (*end, *first))?;
        Some((score, action))
    }

    fn score(&self, battle: &Battle) -> i32 {
        let after = battle.forecast().after;
        let is_siege = matches!(battle.objective, Objective::Survive(_) | Objective::Door);
        let ghost = |ghost: &Unit| {
            let (life, health) = match (ghost.kind, is_siege) {
                (Kind::Rift, _) => (150, 30),
                (Kind::King, _) => (0, 26),
                (Kind::Blue, _) => (80, 20),
                (_, true) => (45, 14),
                _ => (55, 20),
            };
            life + health * i32::from(ghost.health)
        };
        let wizard = |wizard: &Unit| {
            let low_health_penalty = i32::from((4 - wizard.health).max(0));
            A_WIZARD
                + A_WIZARDS_HEALTH * (i32::from(wizard.health) - low_health_penalty)
                + AMMO * i32::from(wizard.ammo)
        };
        let position_penalty = |wizard: &Unit| {
            let far = i32::from(self.goal.steps(wizard.cell).unwrap_or(0));
            let threats = after
                .ghosts()
                .filter(|it| it.kind == Kind::Blue && steps(it.cell, wizard.cell) <= 6);
            let urgency = i32::from(battle.turn);
            4 * threats.count() as i32
                + match battle.objective {
                    Objective::Door => (8 + 5 * urgency) * (far + 3),
                    Objective::Banish
                    | Objective::Survive(_)
                    | Objective::Rifts
                    | Objective::King => (2 + 3 * urgency) * (far - 3).max(0),
                }
        };
        after
            .wizards()
            .chain(&after.escaped)
            .map(wizard)
            .sum::<i32>()
            - after.ghosts().map(ghost).sum::<i32>()
            - after.wizards().map(position_penalty).sum::<i32>()
            + VICTORY * i32::from(after.outcome() == Some(true) && after.wizards().next().is_some())
    }
}
