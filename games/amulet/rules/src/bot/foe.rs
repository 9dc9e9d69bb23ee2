//! The monsters in sight, with estimates of the damage that each deals and takes.

use super::memory::Memory;
use super::nearby::{FAR, Nearby, Steps};
use super::situation::{Situation, mean};
use crate::odds::{Attack, BlowKind};
use crate::{
    Combatant, Creature, Effect, MonsterKind, Mood, Odds, Pattern, Power, Shape, Status, Trait,
};

/// The turns without damaging a monster after which it is left alone, unless it comes close.
const PATIENCE: u32 = 25;
/// The same, for one that is running away with nothing of the player's.
const PATIENCE_WITH_COWARDS: u32 = 4;
/// After this many such turns, a monster is no longer expected to come by itself.
const STANDOFF: u32 = 8;
/// The share of a blow's damage that counts against a monster that splits when hit.
pub(super) const SPLIT_PROGRESS: f32 = 0.6;

// What a use of each sort of power is estimated to cost the player, in health.
const SUMMONS_COST: f32 = 12.0;
const SUPPORT_COST: f32 = 14.0;
const ALARM_COST: f32 = 8.0;
const OTHER_EFFECT_COST: f32 = 2.0;
/// The share of a telegraphed attack's damage that dodging it is estimated to cost.
const DODGING_COST: f32 = 0.2;
/// What a blow's poison, fire or theft is estimated to add to it.
const ON_HIT_COST: f32 = 1.5;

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
    pub power_cost: f32,
    /// The health that the player's blows take from it in an average turn.
    pub damage_taken: f32,
    /// The chance that one of them hits.
    hit_chance: f32,
    /// Whether it will come to the player, once it is hunting.
    pub comes: bool,
    /// The turns spent on it since it was last hurt.
    pub fruitless_turns: u32,
}

/// The monsters in sight that are worth a turn, the most pressing first.
pub(super) fn worth_fighting<'a>(
    situation: &Situation<'a>,
    nearby: &Nearby,
    memory: &Memory,
) -> Vec<Foe<'a>> {
    let mut foes: Vec<_> = situation
        .seen
        .foes()
        .filter_map(|body| Foe::new(situation, nearby, memory, body))
        .filter(|foe| foe.is_worth_fighting(situation, memory))
        .collect();
    foes.sort_by(|a, b| b.urgency(situation).total_cmp(&a.urgency(situation)));
    foes
}

impl<'a> Foe<'a> {
    fn new(
        situation: &Situation<'a>,
        nearby: &Nearby,
        memory: &Memory,
        body: &'a Creature,
    ) -> Option<Self> {
        let kind = situation.data.monster(&body.kind)?;
        let who = Combatant::monster(kind, body);
        let taken = Attack::blow(&who, &situation.me, BlowKind::Plain).map(Attack::odds);
        let has_on_hit = (kind.traits.iter()).any(|it| matches!(it, Trait::On(_) | Trait::Drains));
        let on_hit_cost = if has_on_hit { ON_HIT_COST } else { 0.0 };
        let pace = match (kind.has(&Trait::Slow), body.is(Status::Hasted)) {
            (true, false) => 0.5,
            (false, true) => 2.0,
            _ => 1.0,
        };

        // Estimated against a monster that is on its guard, as it will be for most of a fight.
        let hit_chance = (situation.me.accuracy - who.evasion).clamp(10, 100) as f32 / 100.0;
        let fruitless_turns = memory.fruitless_turns(body.id);
        let keeps_away = kind.has(&Trait::Skittish) || !can_follow(kind);
        Some(Self {
            who,
            kind,
            steps: nearby.steps_from(body.cell),
            blow: taken.map_or(0.0, |odds| pace * (expected(odds) + on_hit_cost)),
            worst_blow: taken.map_or(0.0, |odds| pace.max(1.0) * odds.damage.max as f32),
            power_cost: power_cost(situation, kind, body.next_power),
            damage_taken: (hit_chance * damage_per_hit(situation, &who))
                .max(situation.cantrip_damage),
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
        let power = self.kind.power(self.body().next_power);
        power.filter(|_| !self.body().is(Status::Recharging))
    }

    /// How many blows it takes to kill, with this much health.
    pub fn turns_to_kill(&self, health: f32) -> f32 {
        // The last blow wastes half its damage on average.
        (health / self.damage_taken + 0.5).max(1.0 / self.hit_chance)
    }

    /// Whether there is a short walk to it.
    pub fn is_reachable(&self, situation: &Situation) -> bool {
        self.steps.to(situation.here).is_some()
    }

    fn is_worth_fighting(&self, situation: &Situation, memory: &Memory) -> bool {
        let body = self.body();
        let is_hunting = body.mood == Mood::Hunting;
        let is_adjacent = body.cell.is_adjacent(situation.here);
        if situation.is_wary() && !(is_hunting && (is_adjacent || can_follow(self.kind))) {
            return false;
        }
        if is_adjacent || situation.is_sealed_in {
            return true;
        }
        let can_attack = self.is_reachable(situation) || (situation.is_tactical() && is_hunting);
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

    /// Its damage a turn, divided by the turns that it would take to kill.
    fn urgency(&self, situation: &Situation) -> f32 {
        let body = self.body();
        let steps = self.steps.to(situation.here).unwrap_or(FAR) as f32;
        match body.mood {
            Mood::Hunting => {
                let turns = self.turns_to_kill(body.health as f32) + 2.0 * (steps - 1.0);
                (self.blow + self.power_cost) / turns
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

/// The damage that the player's blows deal it in a turn, if they hit.
fn damage_per_hit(situation: &Situation, who: &Combatant) -> f32 {
    let mut damage = (mean(situation.hero.stats.damage) - who.defence as f32).max(1.0);
    if situation.me.pattern == Pattern::Smash {
        damage /= 2.0;
    }
    if who.has(&Trait::Splits) {
        damage *= SPLIT_PROGRESS;
    }
    damage
}

fn power_cost(situation: &Situation, kind: &MonsterKind, next: u8) -> f32 {
    use Effect::*;
    let cost = |power: &Power| {
        let share = if power.telegraphed { DODGING_COST } else { 1.0 };
        let costs = power.effects.iter().map(|effect| match effect {
            Damage(roll) | Barrels(roll) => {
                share * (mean(*roll) - situation.me.defence as f32).max(1.0)
            }
            Fire(roll) | Shock(roll) => share * mean(*roll),
            Summon { .. } => SUMMONS_COST,
            Inflict { .. } if power.shape != Shape::Ally => share * OTHER_EFFECT_COST,
            Heal(_) | Inflict { .. } => SUPPORT_COST,
            Noise(_) => ALARM_COST,
            Blow | Push(_) | Pull(_) | Life(_) | Strength(_) | Ward(_) | Feed(_) | Cure(_)
            | Leave(_) | Teleport | Swap | Steal | Sleep | Map | Identify | Perish => {
                share * OTHER_EFFECT_COST
            }
        });
        costs.sum::<f32>()
    };
    let turns = |power: &Power| 1.0 + f32::from(power.cooldown) + f32::from(power.telegraphed);
    let powers = || kind.cycle_from(next).map(|(_, power)| power);
    let round: f32 = powers().map(turns).sum();
    powers().map(cost).sum::<f32>() / round.max(1.0)
}
