//! The candidate actions in a fight, each with a prediction of its result.

use grid::{Cell, Dir};

use super::Fight;
use super::cost::Cost;
use super::estimate::Estimate;
use super::prediction::Prediction;
use crate::aim::PreparedAim;
use crate::data::Category;
use crate::field::{Field, KnownField};
use crate::odds::BlowKind;
use crate::rules::skills::FORK_STEPS;
use crate::{
    Action, Aim, Effect, ItemKind, Mood, Pattern, Power, Residue, Role, Shape, Slide, Status,
};
use crate::{Swing, Terrain, Trait, Trigger, is_lair};

/// The health that a gold piece's worth of an item must save for it to be used.
const HEALTH_PER_GOLD: f32 = 0.16;
/// The same, when the fight is expected to take most of the player's health.
const HEALTH_PER_GOLD_IN_DANGER: f32 = 0.04;
/// The share of its price that it costs to be without a missile until the fight ends.
const LENT: f32 = 0.2;
const DANGER_SHARE: f32 = 0.6;
/// What it costs to be without the shove or the skill for a while.
const COOLDOWN: f32 = 0.6;
/// The health that a leap must save. It is high, to keep the skill for escapes.
const VAULT: f32 = 3.0;
/// It thinks of vaulting out of a plain brawl only below this percentage of its health.
const VAULT_PERCENT: i32 = 50;
/// What is gained by opening a door toward a foe, or by tearing at a web.
const READINESS: f32 = 0.3;
/// The share of their turns that monsters keep against a hasted player.
const HASTE_TEMPO: f32 = 0.6;
/// Only this many of the most pressing foes are aimed at.
const MOST_TARGETS: usize = 4;
const ROLL_CELLS: usize = 6;
const SMASH: Effect = Effect::Push(2);

type Offer<'a> = dyn FnMut(Action, &Prediction) + 'a;

/// Offers each choice, waiting first. `idle` is the cost of doing nothing.
pub(super) fn each(fight: &Fight, idle: &Cost, offer: &mut Offer) {
    let situation = fight.situation;
    let mut waiting = Prediction::new(fight);
    waiting.react(Trigger::Wait, situation.here);
    offer(Action::Wait, &waiting);
    for dir in Dir::ALL {
        if let Some(prediction) = step(fight, dir) {
            offer(Action::Step(dir), &prediction);
        }
    }

    aim(fight, Aim::Shove, COOLDOWN, offer);
    aim(fight, Aim::Cast, COOLDOWN, offer);
    if is_stalking(fight) {
        return;
    }
    aim(fight, Aim::Fire, COOLDOWN / 2.0, offer);

    let is_in_danger = idle.damage() > DANGER_SHARE * situation.me.body.health as f32;
    let health_per_gold = if is_in_danger {
        HEALTH_PER_GOLD_IN_DANGER
    } else {
        HEALTH_PER_GOLD
    };
    for (slot, kind) in situation.carried() {
        let price = health_per_gold * gold_cost(kind);
        if price >= idle.damage() {
            continue;
        }
        match &kind.role {
            Role::Rune(_) => aim(fight, Aim::Use(slot), price, offer),
            Role::Ammo if kind.thrown.is_some() => aim(fight, Aim::Throw(slot), price, offer),
            Role::Potion(power) if power.radius > 0 => aim(fight, Aim::Throw(slot), price, offer),
            Role::Potion(power) | Role::Scroll(power) => {
                if let Some(mut prediction) = consume(fight, power) {
                    prediction.spent += price;
                    offer(Action::Use(slot), &prediction);
                }
            }
            _ => {}
        }
    }
}

/// The gold that using an item is expected to lose.
fn gold_cost(kind: &ItemKind) -> f32 {
    let lost = match kind.role {
        Role::Ammo => (kind.breaks_percent as f32 / 100.0).max(LENT),
        _ => 1.0,
    };
    f32::from(kind.price) * lost
}

/// Whether everyone is asleep, and a stab would do more than a shot.
fn is_stalking(fight: &Fight) -> bool {
    fight.situation.me.pattern == Pattern::Stab
        && (fight.foes.iter()).all(|foe| foe.body().mood == Mood::Asleep)
}

fn step<'a>(fight: &'a Fight<'a>, dir: Dir) -> Option<Prediction<'a>> {
    let situation = fight.situation;
    let (body, to) = (situation.me.body, situation.here.step(dir));
    if let Some(swing) = Swing::of_player(situation.seen, situation.data, dir) {
        let is_safe = swing.advance.is_none_or(|cell| situation.has_footing(cell));
        return (is_safe && !body.is(Status::Dazed)).then(|| strike(fight, &swing));
    }

    let ground = situation.seen.terrain(to)?;
    if ground != Terrain::Barrel && !situation.has_footing(to) {
        return None;
    }
    let mut prediction = Prediction::new(fight);
    match ground {
        Terrain::Barrel => prediction.explode(end_of_roll(fight, to, dir)?),
        Terrain::ClosedDoor => prediction.spent -= READINESS * f32::from(is_toward_foe(fight, to)),
        _ if body.is(Status::Stuck) => prediction.spent -= READINESS,
        _ => {
            prediction.cell = to;
            if situation.me.has(&Trait::Skirmisher) && !body.is(Status::Dazed) {
                let passed = (situation.seen.monsters().iter())
                    .filter(|it| it.cell.is_adjacent(situation.here) && it.cell.is_adjacent(to))
                    .min_by_key(|it| it.health);
                if let Some(foe) = passed.and_then(|it| prediction.foe_on(it.cell)) {
                    prediction.strike(foe, BlowKind::Plain);
                }
            }
        }
    }
    Some(prediction)
}

fn is_toward_foe(fight: &Fight, cell: Cell) -> bool {
    (fight.foes.first()).is_some_and(|foe| foe.steps.to(cell) < foe.steps.to(fight.situation.here))
}

fn strike<'a>(fight: &'a Fight<'a>, swing: &Swing) -> Prediction<'a> {
    let situation = fight.situation;
    let mut prediction = Prediction::new(fight);
    let mut blow_kind = BlowKind::Plain;
    if let Some(cell) = swing.advance {
        (prediction.cell, blow_kind) = (cell, BlowKind::Lunge);
    }

    for &cell in &swing.cells {
        let Some(foe) = prediction.foe_on(cell) else {
            continue;
        };
        prediction.strike(foe, blow_kind);
        if situation.me.pattern == Pattern::Smash {
            prediction.rounds = 2.0;
            let (me, who) = (Some(&situation.me), &fight.foes[foe].who);
            let slide = Slide::of_effect(&known(fight), &SMASH, me, (situation.here, cell), who);
            slide
                .into_iter()
                .for_each(|slide| prediction.push(foe, slide));
        }
    }
    prediction
}

/// Where a barrel would explode; none if it would not.
fn end_of_roll(fight: &Fight, from: Cell, dir: Dir) -> Option<Cell> {
    let field = known(fight);
    let mut end = None;
    for cell in crate::slide::ray(from, dir).take(ROLL_CELLS) {
        match field.ground(cell) {
            ground if ground.is_solid() || field.creature_at(cell).is_some() => break,
            Terrain::Water | Terrain::Chasm => return None,
            _ => end = Some(cell),
        }
    }
    end
}

fn aim(fight: &Fight, aim: Aim, price: f32, offer: &mut Offer) {
    let situation = fight.situation;
    let Ok(ready) = aim.ready(situation.data, situation.hero, situation.me.body) else {
        return;
    };
    let (power, field) = (&ready.power, known(fight));
    // Whether a pit opens in a lair depends on ground that may not have been seen.
    if power.effects.contains(&Effect::Leave(Residue::Chasm)) && is_lair(situation.seen.floor()) {
        return;
    }
    let is_an_escape = power.shape == Shape::Leap && !is_an_attack(fight);
    let is_a_cantrip = aim == Aim::Fire && ready.item.is_none();
    let hurts = power.does(|it| it.category() == Category::Damage);
    for target in targets(fight, power, hurts) {
        let estimate = Estimate::new(&field, &ready, target);
        let Some(mut estimate) = estimate.filter(|it| situation.has_footing(it.lands)) else {
            continue;
        };
        estimate
            .hits
            .retain(|hit| !is_a_cantrip || !hit.who.is_player());
        let mut prediction = Prediction::new(fight);
        prediction.spent = if is_an_escape { VAULT } else { price };
        prediction.cell = estimate.lands;
        prediction.apply_power(power, &estimate.hits);
        for &cell in &estimate.cells {
            if hurts && situation.seen.terrain(cell) == Some(Terrain::Barrel) {
                prediction.explode(cell);
            }
        }
        match aim {
            Aim::Cast => add_lessons(fight, &mut prediction, power, &estimate),
            Aim::Fire => estimate
                .hits
                .iter()
                .for_each(|hit| prediction.react(Trigger::Shot, hit.who.cell)),
            Aim::Throw(_) | Aim::Use(_) | Aim::Shove => {}
        }
        offer(aim.at(target), &prediction);
    }
}

/// Whether lessons have made a leap more than a way out.
fn is_an_attack(fight: &Fight) -> bool {
    let mut traits = fight.situation.me.traits.iter();
    traits
        .any(|it| *it == Trait::Pounces || matches!(it, Trait::On(on) if on.when == Trigger::Skill))
}

fn add_lessons(fight: &Fight, prediction: &mut Prediction, power: &Power, estimate: &Estimate) {
    let me = &fight.situation.me;
    if power.shape == Shape::Leap && me.has(&Trait::Pounces) {
        let passed: Vec<usize> = estimate
            .path
            .iter()
            .filter_map(|cell| prediction.foe_on(*cell))
            .collect();
        passed
            .into_iter()
            .for_each(|foe| prediction.strike(foe, BlowKind::Lunge));
    }
    let forks = me.total(|feature| match feature {
        Trait::Forks(count) => *count,
        _ => 0,
    });
    let apart = |cell: Cell| {
        estimate
            .hits
            .iter()
            .map(|hit| hit.who.cell.distance(cell))
            .min()
    };
    let near = (0..fight.foes.len()).filter(|foe| {
        apart(fight.foes[*foe].body().cell).is_some_and(|it| (1..=FORK_STEPS).contains(&it))
    });
    for foe in near.take(forks as usize) {
        prediction.apply_effects(foe, &power.effects);
    }
    for hit in &estimate.hits {
        prediction.react(Trigger::SkillHit, hit.who.cell);
    }
    prediction.react(Trigger::Skill, estimate.lands);
}

/// The foes in range, with the barrels and the water that would carry the harm to them.
fn targets(fight: &Fight, power: &Power, hurts: bool) -> Vec<Cell> {
    let situation = fight.situation;
    let in_range = |cell: &Cell| situation.here.is_within(power.range.into(), *cell);
    if power.shape == Shape::Leap {
        return landings(fight, power);
    }

    let shocks = power.does(|effect| matches!(effect, Effect::Shock(_)));
    let mut targets = Vec::new();
    let cells = fight.foes.iter().map(|foe| foe.body().cell);
    for cell in cells.filter(in_range).take(MOST_TARGETS) {
        targets.push(cell);
        let is_conduit = |next: &Cell| match situation.seen.terrain(*next) {
            Some(Terrain::Barrel) => hurts,
            Some(Terrain::Water) => shocks && fight.foes.len() > 1,
            _ => false,
        };
        targets.extend(cell.neighbours().into_iter().find(is_conduit));

        // A splash that is centred behind its victim can spare the thrower.
        if power.radius > 0 && power.shape == Shape::Lob {
            targets.extend(situation.here.dir_to(cell).map(|dir| cell.step(dir)));
        }
    }
    targets
}

/// A leap is for getting out of trouble, or at a foe that keeps its distance.
fn landings(fight: &Fight, power: &Power) -> Vec<Cell> {
    let situation = fight.situation;
    let faces_ranged_foe =
        (fight.foes.iter()).any(|foe| foe.body().mood == Mood::Hunting && !foe.comes);
    if !situation.is_exposed()
        && !faces_ranged_foe
        && !is_an_attack(fight)
        && situation.health_percent() > VAULT_PERCENT
    {
        return Vec::new();
    }
    let lanes = Dir::ALL.into_iter().flat_map(|dir| {
        let lane = crate::slide::ray(situation.here, dir);
        lane.take(power.range.into()).skip(1)
    });
    lanes.filter(|cell| fight.nearby.is_open(*cell)).collect()
}

/// A potion drunk or a scroll read; none if it would do nothing for a fight.
fn consume<'a>(fight: &'a Fight<'a>, power: &Power) -> Option<Prediction<'a>> {
    let situation = fight.situation;
    let mut prediction = Prediction::new(fight);
    if power.shape == Shape::Around {
        let ready = PreparedAim {
            power: power.clone(),
            item: None,
            bonus: 0,
        };
        prediction.apply_power(
            power,
            &Estimate::new(&known(fight), &ready, situation.here)?.hits,
        );
        return Some(prediction);
    }

    let gives = |wanted| {
        !situation.me.body.is(wanted)
            && power.does(|it| matches!(it, Effect::Inflict { status, .. } if *status == wanted))
    };
    let breathes_fire = |it: &Power| it.does(|effect| matches!(effect, Effect::Fire(_)));
    let faces_dragon = (fight.foes.iter())
        .any(|foe| foe.kind.has(&Trait::Boss) && foe.kind.all_powers().any(breathes_fire));
    prediction.tempo = HASTE_TEMPO;
    (gives(Status::Hasted) || (faces_dragon && gives(Status::Fireproof))).then_some(prediction)
}

fn known<'a>(fight: &Fight<'a>) -> KnownField<'a> {
    let (seen, data) = (fight.situation.seen, fight.situation.data);
    KnownField { seen, data }
}
