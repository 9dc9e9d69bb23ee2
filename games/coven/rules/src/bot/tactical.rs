//! Tries each wizard's next two actions, and scores the battle as the ghosts' attacks would leave
//! it. The wizard with the best pair goes first.

use super::doors;
use crate::{Action, Battle, DOOR_OPENS, Kind, Objective, Reach, Unit, steps};

/// The score for each of these.
const A_WIZARD: i32 = 700;
const A_WIZARDS_HEALTH: i32 = 55;
const A_LIGHT: i32 = 420;
const AMMO: i32 = 14;
const A_POINT_KEPT: i32 = 6;
const VICTORY: i32 = 4000;
/// Only so many of the best spells are followed up with a second action. Every move is.
const FOLLOWED: usize = 4;

pub(super) fn choose(battle: &Battle) -> Option<Action> {
    let evaluator = Evaluator::new(battle);
    let now = evaluator.score(battle.clone());
    let best_with = |points: u8| {
        let ready = battle.wizards().filter(|wizard| wizard.points == points);
        let plans = ready.filter_map(|wizard| evaluator.best_plan(battle, wizard));
        plans.max_by_key(|plan| plan.0).filter(|plan| plan.0 > now)
    };
    // A wizard who has begun goes on.
    best_with(1).or_else(|| best_with(2)).map(|plan| plan.1)
}

struct Evaluator {
    /// How far each cell is from where the wizards should be going.
    goal: Reach,
    is_leaving: bool,
}

impl Evaluator {
    fn new(battle: &Battle) -> Evaluator {
        let is_target = |ghost: &&Unit| match battle.objective {
            Objective::Rifts => ghost.kind == Kind::Rift,
            Objective::King => ghost.kind == Kind::King,
            Objective::Banish | Objective::Lesson(_) => true,
            Objective::Survive(_) | Objective::Door => false,
        };
        let (targets, doors) = (
            battle.ghosts().filter(is_target).map(|ghost| ghost.cell),
            doors(battle),
        );
        Evaluator {
            is_leaving: !doors.is_empty() && battle.turn + 1 >= DOOR_OPENS,
            goal: Reach::over_ground(battle, targets.chain(doors)),
        }
    }

    fn tried(
        &self,
        battle: &Battle,
        actions: impl IntoIterator<Item = Action>,
    ) -> Vec<(i32, Action, Battle)> {
        let tried = actions.into_iter().filter_map(|action| {
            let after = battle.after(action).ok()?;
            Some((self.score(after.clone()), action, after))
        });
        tried.collect()
    }

    /// The score that a wizard's best one or two actions lead to, and the first of them.
    fn best_plan(&self, battle: &Battle, wizard: &Unit) -> Option<(i32, Action)> {
        let mut tried = self.tried(battle, battle.options(wizard));
        tried.sort_by_key(|(score, ..)| -score);
        let mut spells = 0;
        let followed = tried.iter().map(|(score, action, after)| {
            let is_a_move = matches!(action, Action::Move(..));
            spells += usize::from(!is_a_move);
            let seconds = match after
                .unit(wizard.id)
                .filter(|it| it.points > 0 && wizard.points > 1)
            {
                Some(wizard) if is_a_move => after.casts(wizard).collect(),
                Some(wizard) if spells <= FOLLOWED => after.options(wizard),
                Some(_) | None => Vec::new(),
            };
            let ends = seconds
                .into_iter()
                .filter_map(|it| Some(self.score(after.after(it).ok()?)));
            // Of two plans that end alike, the one that begins better leaves more choice.
            (ends.fold(*score, i32::max), *score, *action)
        });
        let (score, _, action) = followed.max_by_key(|(end, first, _)| (*end, *first))?;
        Some((score, action))
    }

    fn score(&self, battle: Battle) -> i32 {
        let points: i32 = battle.wizards().map(|it| i32::from(it.points)).sum();
        let after = battle.after_attacks();
        let ghost = |ghost: &Unit| {
            let (life, health) = match ghost.kind {
                Kind::Rift => (150, 28),
                Kind::King => (0, 45),
                _ => (70, 16),
            };
            // A shield comes back as a phase ends, which must not look like a step back.
            let shields = i32::from(ghost.shield)
                + if ghost.kind == Kind::King {
                    2 * (2 - i32::from(ghost.phase()))
                } else {
                    0
                };
            life + health * i32::from(ghost.health) + 110 * shields
        };
        let wizard = |wizard: &Unit| {
            let low_health_penalty = i32::from((4 - wizard.health).max(0));
            A_WIZARD
                + A_WIZARDS_HEALTH * (i32::from(wizard.health) - low_health_penalty)
                + AMMO * i32::from(wizard.ammo)
        };
        let urgency = i32::from(after.turn);
        let position_penalty = |wizard: &Unit| {
            let far = i32::from(self.goal.steps(wizard.cell).unwrap_or(0));
            let straying: i32 = after.lanterns().map(|it| steps(it.cell, wizard.cell)).sum();
            match self.is_leaving {
                true => 8 * urgency * (far + 3),
                false => straying + (2 + 3 * urgency) * (far - 3).max(0),
            }
        };
        let outcome = after
            .outcome()
            .map_or(0, |is_won| if is_won { VICTORY } else { -VICTORY });
        after
            .wizards()
            .chain(&after.escaped)
            .map(wizard)
            .sum::<i32>()
            - after.ghosts().map(ghost).sum::<i32>()
            - after.wizards().map(position_penalty).sum::<i32>()
            + A_LIGHT * i32::from(after.light)
            + A_POINT_KEPT * points
            + outcome
    }
}
