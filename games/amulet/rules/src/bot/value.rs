//! What items and boons are worth to the bot.

use super::situation::{Situation, mean};
use crate::{Effect, Hazard, Id, ItemKind, Pattern, Role, Shape, Status, Trait, Trigger};

/// The value in gold of a permanent upgrade.
const PERMANENT: f32 = 200.0;
const HEALING: f32 = 110.0;
const UNKNOWN: f32 = 40.0;
/// The value of each point by which a piece of gear is better than the one in use.
const GEAR_POINT: f32 = 80.0;

/// What completing a fusion adds to the rank of a boon.
const FUSION: i32 = 6;

/// What an item is worth, in gold; nothing if the bot would never use it.
pub(super) fn of_item(situation: &Situation, kind: &ItemKind) -> f32 {
    let price = f32::from(kind.price);
    match &kind.role {
        Role::Gold | Role::Amulet | Role::Relic => PERMANENT,
        Role::Guise(_) => UNKNOWN,
        _ if kind.is_gear() => GEAR_POINT * improvement(situation, kind).max(0.0),
        Role::Ammo if kind.thrown.is_none() && situation.hero.gear.bow.is_none() => 0.0,
        Role::Ammo | Role::Rune(_) if situation.is_tactical() => price,
        _ => {
            let effects = kind.power().into_iter().flat_map(|it| it.effects.iter());
            let values = effects.map(|effect| of_effect(situation, effect, price));
            values.fold(0.0, f32::max)
        }
    }
}

fn of_effect(situation: &Situation, effect: &Effect, price: f32) -> f32 {
    use Effect::*;
    use Status::*;
    let in_a_fight = if situation.is_tactical() { price } else { 0.0 };
    match effect {
        Life(_) | Strength(_) | Ward(_) => PERMANENT,
        Heal(_) => HEALING,
        Feed(_) | Teleport => 1.5 * price,
        Identify | Map => price / 2.0,
        Noise(_) | Cure(_) => 0.0,
        Inflict { status, .. } => match status {
            Levitating | Detecting | Immune => 0.0,
            Poisoned | Burning | Stuck | Dazed | Steady | Hasted | Fireproof | Hidden | Poised
            | Braced | Recharging | Winded | Pausing => in_a_fight,
        },
        Damage(_) | Barrels(_) | Blow | Fire(_) | Shock(_) | Push(_) | Pull(_) | Leave(_)
        | Swap | Steal | Sleep | Perish => in_a_fight,
        Summon { .. } => in_a_fight,
    }
}

/// How much better a piece of gear is than what is in its place.
pub(super) fn improvement(situation: &Situation, kind: &ItemKind) -> f32 {
    let gear = &situation.hero.gear;
    let current = match kind.role {
        Role::Weapon { .. } => &gear.weapon,
        Role::Armour { .. } => &gear.armour,
        Role::Bow { .. } if situation.is_tactical() => &gear.bow,
        _ => return 0.0,
    };
    let current = current.as_ref().and_then(|id| situation.data.item(id));
    of_gear(situation, kind) - current.map_or(0.0, |current| of_gear(situation, current))
}

/// In points, each of which is about one damage a turn, dealt or spared.
fn of_gear(situation: &Situation, kind: &ItemKind) -> f32 {
    let class = situation.data.class(&situation.me.body.kind);
    let is_sneak =
        situation.is_tactical() && class.is_some_and(|it| it.traits.contains(&Trait::Ambusher));
    let is_caster =
        situation.is_tactical() && class.is_some_and(|it| it.skill.shape == Shape::Bolt);
    let is_pusher = situation.is_tactical()
        && situation
            .me
            .traits
            .iter()
            .any(|it| matches!(it, Trait::Forceful(_)));
    let extras = kind.traits.iter().map(|feature| match feature {
        Trait::Quick(_) if is_caster => 5.0,
        Trait::On(_) => 0.8,
        _ => 0.1,
    });

    let own = match &kind.role {
        Role::Weapon {
            damage,
            accuracy,
            pattern,
        } => {
            let multiplier = match pattern {
                Pattern::Plain => 1.0,
                Pattern::Stab if is_sneak => 1.4,
                Pattern::Stab => 1.05,
                Pattern::Pierce | Pattern::Lunge => 1.25,
                Pattern::Cleave => 1.15,
                Pattern::Smash if is_pusher => 0.85,
                Pattern::Smash => 0.6,
            };
            let blow = mean(*damage) + situation.hero.stats.strength as f32;
            multiplier * blow * (1.0 + *accuracy as f32 / 100.0)
        }
        Role::Armour {
            defence,
            evasion,
            noise,
        } => {
            let noise_penalty = if is_sneak { *noise as f32 / 40.0 } else { 0.0 };
            *defence as f32 + *evasion as f32 / 13.0 - noise_penalty
        }
        Role::Bow { shot, .. } => {
            0.4 + f32::from(shot.range) / 40.0 + shot.effects.len() as f32 / 5.0
        }
        _ => 0.0,
    };
    own + extras.sum::<f32>()
}

/// A rank for comparing the gifts of one offer. It is not in gold.
pub(super) fn of_gift(situation: &Situation, gift: &Id) -> i32 {
    let rank = |feature| match is_passive(feature) {
        true => of_trait(feature),
        false => of_trait(feature) * i32::from(situation.is_tactical()),
    };
    let fusions = situation
        .data
        .fusions_of(gift)
        .filter(|(_, other)| situation.hero.boons.contains(other));
    let traits = situation.data.traits_of(gift).into_iter().flatten();
    traits.map(rank).sum::<i32>() + FUSION * fusions.count() as i32
}

/// Whether it helps a bot that only attacks in melee.
fn is_passive(feature: &Trait) -> bool {
    use Trait::*;
    match feature {
        On(reaction) => match reaction.when {
            Trigger::Push
            | Trigger::Wait
            | Trigger::Dodge
            | Trigger::Slam
            | Trigger::Foil
            | Trigger::Shot
            | Trigger::Skill
            | Trigger::SkillHit => false,
            Trigger::Potion | Trigger::Fight | Trigger::Arrive => true,
            Trigger::Hit | Trigger::Struck | Trigger::Missed => true,
            Trigger::Death | Trigger::Kill => true,
        },
        Rages(_) | Regenerates(_) | Drains | Immune(_) => true,
        Ambusher | Exploits(_) | Flies | Evasive(_) | Unerring | Virulent(_) | Revives(_)
        | Executes(_) | Haggles(_) => true,
        Brittle | Bowls | Conducts(_) | Reach(_) | Forks(_) | Carries(_) | Pounces | Splashes => {
            false
        }
        Fast | Slow | Erratic(_) | Skittish | Flees(_) | Shouts | Swims | Rooted | Splits
        | Boss | Heavy | Trails(_) | Forceful(_) | Crushing(_) | Quiet(_) | Quick(_)
        | Alchemist | Skirmisher | Sweeping => false,
    }
}

fn of_trait(feature: &Trait) -> i32 {
    use Trait::*;
    match feature {
        On(reaction)
            if reaction
                .effects
                .iter()
                .any(|it| matches!(it, Effect::Heal(_))) =>
        {
            9
        }
        On(reaction) => match reaction.when {
            Trigger::Hit | Trigger::Struck | Trigger::Missed => 7,
            Trigger::Dodge
            | Trigger::Push
            | Trigger::Shot
            | Trigger::Skill
            | Trigger::SkillHit
            | Trigger::Fight => 6,
            Trigger::Kill => 5,
            Trigger::Wait
            | Trigger::Death
            | Trigger::Slam
            | Trigger::Foil
            | Trigger::Potion
            | Trigger::Arrive => 4,
        },
        Regenerates(_) | Drains | Revives(_) => 9,
        Forks(_) | Carries(_) | Pounces | Evasive(_) | Executes(_) => 7,
        Unerring | Virulent(_) | Conducts(_) | Splashes | Reach(_) => 5,
        Bowls | Haggles(_) | Brittle => 3,
        Quick(_) | Crushing(_) | Exploits(_) | Skirmisher => 7,
        Rages(_) | Flies | Immune(Hazard::Fire | Hazard::Burning) => 5,
        Forceful(_) | Sweeping | Alchemist | Ambusher => 3,
        Fast | Slow | Erratic(_) | Skittish | Flees(_) | Shouts | Swims | Rooted | Splits
        | Boss | Heavy | Trails(_) | Immune(_) | Quiet(_) => 1,
    }
}
