//! The monsters in sight, sized up.

use super::memory::Memory;
use super::nearby::{FAR, Nearby, Steps};
use super::view::{View, mean};
use crate::odds::{Attack, Stroke};
use crate::{Combatant, Creature, Effect, MonsterKind, Mood, Odds, Pattern, Power, Status, Trait};

/// The turns without drawing blood after which a monster is left alone, unless it comes close.
const PATIENCE: u32 = 25;
/// The same, for one that is running away with nothing of the player's.
const PATIENCE_WITH_COWARDS: u32 = 4;
/// After this many such turns, a monster is no longer expected to come by itself.
const STANDOFF: u32 = 8;
/// How much of a blow is progress, when the blow also makes a second monster.
pub(super) const SPLIT_PROGRESS: f32 = 0.6;

// What a use of each sort of power is reckoned to cost the player, in health.
const SUMMONS_COST: f32 = 12.0;
const SUPPORT_COST: f32 = 14.0;
const ALARM_COST: f32 = 8.0;
const MISCHIEF_COST: f32 = 2.0;
/// The share of a telegraphed attack's damage that dodging it is reckoned to cost.
const DODGING_COST: f32 = 0.2;
/// What a blow's poison, fire or theft is reckoned to add to it.
const STING_COST: f32 = 1.5;

/// A monster, with what it is expected to deal and to take.
pub(super) struct Foe<'a> {
    pub who: Combatant<'a>,
    pub kind: &'a MonsterKind,
    pub steps: Steps,
    /// The damage that its blows deal in an average turn.
    pub blow: f32,
    /// The most that one of them can deal.
    pub worst_blow: f32,
    /// What its powers cost the player in an average turn, from wherever it is.
    pub nuisance: f32,
    /// The health that the player's blows take from it in an average turn.
    pub wear: f32,
    /// The chance that one of them hits.
    hit_chance: f32,
    /// Whether it will come to the player, once it is hunting.
    pub comes: bool,
    /// The turns spent on it since it was last hurt.
    pub fruitless_turns: u32,
}

/// The monsters in sight that are worth a turn, the most pressing first.
pub(super) fn worth_fighting<'a>(
    view: &View<'a>,
    nearby: &Nearby,
    memory: &Memory,
) -> Vec<Foe<'a>> {
    let mut foes: Vec<_> = (view.seen.monsters().iter())
        .filter_map(|body| Foe::new(view, nearby, memory, body))
        .filter(|foe| foe.is_worth_fighting(view, memory))
        .collect();
    foes.sort_by(|a, b| b.urgency(view).total_cmp(&a.urgency(view)));
    foes
}

impl<'a> Foe<'a> {
    fn new(view: &View<'a>, nearby: &Nearby, memory: &Memory, body: &'a Creature) -> Option<Self> {
        let kind = view.data.monster(&body.kind)?;
        let who = Combatant::monster(kind, body);
        let taken = Attack::blow(&who, &view.me, Stroke::Plain).map(Attack::odds);
        let stings = (kind.traits.iter()).any(|it| matches!(it, Trait::On(_) | Trait::Drains));
        let sting = if stings { STING_COST } else { 0.0 };
        let pace = match (kind.has(&Trait::Slow), body.is(Status::Hasted)) {
            (true, false) => 0.5,
            (false, true) => 2.0,
            _ => 1.0,
        };

        // Reckoned against a monster that is on its guard, as it will be for most of a fight.
        let hit_chance = (view.me.accuracy - who.evasion).clamp(10, 100) as f32 / 100.0;
        let fruitless_turns = memory.fruitless_turns(body.id);
        let keeps_away = kind.has(&Trait::Skittish) || !can_follow(kind);
        Some(Self {
            who,
            kind,
            steps: nearby.steps_from(body.cell),
            blow: taken.map_or(0.0, |odds| pace * (expected(odds) + sting)),
            worst_blow: taken.map_or(0.0, |odds| pace.max(1.0) * odds.damage.max as f32),
            nuisance: nuisance(view, kind),
            wear: hit_chance * bite(view, &who),
            hit_chance,
            comes: !keeps_away && body.mood != Mood::Fleeing && fruitless_turns < STANDOFF,
            fruitless_turns,
        })
    }

    pub fn body(&self) -> &'a Creature {
        self.who.body
    }

    /// The power that it could use on its next turn.
    pub fn ready_power(&self) -> Option<&'a Power> {
        let power = self.kind.powers.get(usize::from(self.body().next_power));
        power.filter(|_| !self.body().is(Status::Recharging))
    }

    /// How many blows it takes to kill, with this much health.
    pub fn turns_to_kill(&self, health: f32) -> f32 {
        // The half is what the last blow wastes.
        (health / self.wear + 0.5).max(1.0 / self.hit_chance)
    }

    /// Whether there is a short walk to it.
    pub fn is_reachable(&self, view: &View) -> bool {
        self.steps.to(view.here).is_some()
    }

    fn is_worth_fighting(&self, view: &View, memory: &Memory) -> bool {
        let body = self.body();
        let is_hunting = body.mood == Mood::Hunting;
        let is_adjacent = body.cell.is_adjacent(view.here);
        if view.is_wary() && !(is_hunting && (is_adjacent || can_follow(self.kind))) {
            return false;
        }
        if is_adjacent {
            return true;
        }
        let can_attack = self.is_reachable(view) || (view.is_tactical() && is_hunting);
        if self.kind.has(&Trait::Boss) {
            return can_attack && is_hunting;
        }
        let is_coward = body.mood == Mood::Fleeing
            && (self.kind.traits.iter()).any(|it| matches!(it, Trait::Flees(_)));
        let patience = match is_coward {
            true => PATIENCE_WITH_COWARDS,
            false => PATIENCE,
        };
        can_attack && self.fruitless_turns < patience && !memory.has_overstayed()
    }

    /// The harm that killing it would end, for each turn that this would take.
    fn urgency(&self, view: &View) -> f32 {
        let body = self.body();
        let steps = self.steps.to(view.here).unwrap_or(FAR) as f32;
        match body.mood {
            Mood::Hunting => {
                let turns = self.turns_to_kill(body.health as f32) + 2.0 * (steps - 1.0);
                (self.blow + self.nuisance) / turns
            }
            _ => -steps,
        }
    }
}

/// Whether it can go wherever the player does.
pub(super) fn can_follow(kind: &MonsterKind) -> bool {
    !kind.has(&Trait::Rooted) && !kind.has(&Trait::Swims)
}

pub(super) fn expected(odds: Odds) -> f32 {
    mean(odds.damage) * odds.hit_percent as f32 / 100.0
}

/// The progress that a turn of the player's blows makes, if they hit.
fn bite(view: &View, who: &Combatant) -> f32 {
    let mut damage = (mean(view.hero.stats.damage) - who.defence as f32).max(1.0);
    if view.me.pattern == Pattern::Smash {
        damage /= 2.0;
    }
    if who.has(&Trait::Splits) {
        damage *= SPLIT_PROGRESS;
    }
    damage
}

fn nuisance(view: &View, kind: &MonsterKind) -> f32 {
    use Effect::*;
    let cost = |power: &Power| {
        let share = if power.telegraphed { DODGING_COST } else { 1.0 };
        let costs = power.effects.iter().map(|effect| match effect {
            Damage(roll) => share * (mean(*roll) - view.me.defence as f32).max(1.0),
            Fire(roll) | Shock(roll) => share * mean(*roll),
            Summon { .. } => SUMMONS_COST,
            Heal(_) | Inflict { .. } => SUPPORT_COST,
            Noise(_) => ALARM_COST,
            Blow | Push(_) | Pull(_) | Life(_) | Strength(_) | Ward(_) | Feed(_) | Cure(_)
            | Leave(_) | Teleport | Swap | Steal | Sleep | Map | Identify | Perish => {
                share * MISCHIEF_COST
            }
        });
        costs.sum::<f32>()
    };
    let turns = |power: &Power| 1.0 + f32::from(power.cooldown) + f32::from(power.telegraphed);
    let round: f32 = kind.powers.iter().map(turns).sum();
    kind.powers.iter().map(cost).sum::<f32>() / round.max(1.0)
}
