//! What a predicted result is expected to cost the player, in health.

use grid::{Cell, Dir};

use super::Fight;
use super::prediction::{FoeState, Prediction};
use crate::bot::foe::{Foe, expected};
use crate::bot::nearby::FAR;
use crate::bot::situation::{Situation, mean};
use crate::{
    Effect, Fume, Hazard, Mark, Mood, Odds, Pattern, Power, Residue, Status, Terrain, Trait,
};

/// What a turn is worth when nothing else is at stake.
const TURN: f32 = 0.25;
/// The weight of a blow next turn. It is under 1 because backing away only delays the blow.
const BLOW_NOW: f32 = 0.7;
/// What it costs to risk dying on the monsters' next turn.
const DEATH: f32 = 40.0;
// What it costs to end a turn in or beside each of these.
const FIRE: f32 = 8.0;
const GAS: f32 = 5.0;
const WEB: f32 = 4.0;
const TRAP: f32 = 7.0;
const LIVE_WATER: f32 = 2.0;
const CATCHING_FIRE: f32 = 5.0;
/// What it costs to be pushed or pulled.
const KNOCK: f32 = 2.0;

/// The price of a choice.
#[derive(Clone, Copy, Default)]
pub(super) struct Cost {
    /// The damage expected before the player acts again.
    now: f32,
    /// The most that this could be.
    pub worst_now: f32,
    /// The damage expected in the rest of the fight.
    later: f32,
    /// Time, items and risk.
    other: f32,
}

impl Cost {
    pub fn of(fight: &Fight, prediction: &Prediction) -> Self {
        let situation = fight.situation;
        let ground = prediction.hurt + of_ground(fight, prediction.cell);
        let mut cost = Self {
            now: ground,
            worst_now: prediction.hurt + status_damage(situation),
            later: 0.0,
            other: prediction.spent,
        };
        cost.add_marks(fight, prediction);

        // Harm that could be stepped out of counts for more, the less health there is to spare.
        let health = situation.me.body.health as f32;
        cost.other += cost.now.max(0.0) * cost.now / health;

        for (foe, state) in fight.foes.iter().zip(&prediction.states) {
            cost.add_foe_turn(situation, foe, state, prediction);
        }
        cost.add_rest(fight, prediction);

        if cost.worst_now >= health {
            cost.other += DEATH * (cost.now / health).min(2.0);
        }
        cost
    }

    pub fn damage(&self) -> f32 {
        self.now + self.later
    }

    pub fn total(&self) -> f32 {
        self.damage() + self.other
    }

    fn add_marks(&mut self, fight: &Fight, prediction: &Prediction) {
        let situation = fight.situation;
        let is_airborne = situation.me.is_airborne();
        for mark in situation.seen.marks() {
            if mark.area.strikes(prediction.cell, is_airborne) {
                let state = prediction
                    .foe_on(mark.by.cell)
                    .map(|foe| &prediction.states[foe]);
                let lands = state.map_or(1.0, |it| if it.is_interrupted { 0.0 } else { it.alive });
                let harm = of_mark(situation, mark);
                self.now += lands * harm;
                self.worst_now += lands.ceil() * harm * 1.2;
            }
        }
    }

    /// What one foe does on its next turn.
    fn add_foe_turn(
        &mut self,
        situation: &Situation,
        foe: &Foe,
        state: &FoeState,
        prediction: &Prediction,
    ) {
        let is_winding_up = (situation.seen.marks().iter()).any(|mark| mark.by.id == foe.body().id);
        if !state.is_hunting
            || state.alive == 0.0
            || state.dazed >= prediction.rounds
            || is_winding_up
        {
            return;
        }
        let distance = state.cell.distance(prediction.cell);
        let power = foe.ready_power().filter(|power| {
            distance >= power.closest.into()
                && state.cell.is_within(power.range.into(), prediction.cell)
        });

        if let Some(power) = power.filter(|power| !power.telegraphed)
            && let Some(odds) = Odds::of_power(situation.seen, situation.data, foe.body(), power)
        {
            self.worst_now += odds.damage.max as f32;
            self.now += state.alive * (expected(odds) - foe.power_cost).max(0.0) * (1.0 - BLOW_NOW);
        } else if reaches(foe.who.pattern, state.cell, prediction.cell) {
            let lunges = distance > 1 && foe.who.pattern == Pattern::Lunge;
            let blows = (prediction.rounds - state.dazed) * if lunges { 2.5 } else { 1.0 };
            self.now += BLOW_NOW * state.alive * blows * foe.blow;
            if power.is_none_or(|power| !power.telegraphed) {
                self.worst_now += blows * foe.worst_blow;
            }
        }
        self.now += state.alive * foe.power_cost;
    }

    /// The foes are killed one by one, and each does its harm from when it arrives until then.
    fn add_rest(&mut self, fight: &Fight, prediction: &Prediction) {
        let my_reach = match fight.situation.me.pattern {
            Pattern::Pierce | Pattern::Lunge => 1.5,
            Pattern::Plain | Pattern::Stab | Pattern::Cleave | Pattern::Smash => 1.0,
        };
        let my_reach = f32::from(fight.situation.cantrip_range).max(my_reach);
        let mut clock = prediction.rounds - 1.0;
        let mut last: Option<Cell> = None;
        let mut queue = Queue::new(fight, prediction.cell);

        for (foe, state) in fight.foes.iter().zip(&prediction.states) {
            if state.alive == 0.0 {
                continue;
            }
            let steps = steps_between(foe, state, prediction.cell) as f32;
            let comes = foe.comes && state.is_hunting;
            let mut arrives;
            if comes {
                let speed = if foe.kind.has(&Trait::Fast) { 2.0 } else { 1.0 };
                let walk = (steps - 1.0) / speed;
                arrives = if steps > 1.0 {
                    state.held + walk.max(1.0)
                } else {
                    0.0
                };
                clock = clock.max(state.alive * (walk - 1.0));
                if steps > 1.0 {
                    arrives = arrives.max(queue.next_opening());
                }
            } else {
                let steps = last.map_or(steps, |last| last.distance(state.cell) as f32);
                clock += state.alive * (steps - my_reach).max(0.0);
                arrives = clock;
            }

            let turns = foe.turns_to_kill(state.health);
            let dies = clock + turns;
            let wakes = if state.is_hunting {
                state.dazed.max(1.0)
            } else {
                clock + 1.0
            };
            let blows = foe.blow * (dies - arrives.max(wakes)).max(0.0);
            let powers = foe.power_cost * (dies - wakes).max(0.0);
            if foe.body().mood != Mood::Fleeing {
                self.later += prediction.tempo * state.alive * (blows + powers);
            }
            clock += state.alive * turns;
            last = Some(state.cell);
            if comes {
                queue.join(clock);
            }
        }
        self.other += TURN * clock;
    }
}

/// The foes that wait their turn, because only so many can stand next to the player.
struct Queue {
    places: usize,
    /// When each of the last few in it dies, the latest first.
    deaths: [f32; Dir::ALL.len()],
}

impl Queue {
    fn new(fight: &Fight, cell: Cell) -> Self {
        let places = match fight.foes {
            [first, _, ..] => {
                let steps = first.steps.to(cell);
                let faces =
                    |next: &Cell| fight.nearby.is_open(*next) && first.steps.to(*next) <= steps;
                cell.neighbours().into_iter().filter(faces).count()
            }
            _ => 1,
        };
        Self {
            places: places.max(1),
            deaths: Default::default(),
        }
    }

    fn next_opening(&self) -> f32 {
        self.deaths[self.places - 1]
    }

    fn join(&mut self, dies: f32) {
        self.deaths.rotate_right(1);
        self.deaths[0] = dies;
    }
}

fn steps_between(foe: &Foe, state: &FoeState, cell: Cell) -> i32 {
    let distance = state.cell.distance(cell);
    if distance <= 1 || state.cell != foe.body().cell {
        return distance;
    }
    let beside = || {
        (cell
            .neighbours()
            .into_iter()
            .filter_map(|it| foe.steps.to(it)))
        .min()
    };
    (foe.steps.to(cell)).unwrap_or_else(|| beside().map_or(FAR, |steps| steps + 1))
}

/// Whether a blow of this pattern reaches from one cell to another.
fn reaches(pattern: Pattern, from: Cell, to: Cell) -> bool {
    let offset = to - from;
    let is_in_line = offset.x % 2 == 0 && offset.y % 2 == 0;
    match from.distance(to) {
        2 => is_in_line && matches!(pattern, Pattern::Pierce | Pattern::Lunge),
        distance => distance < 2,
    }
}

/// What poison and burning take each turn, wherever the player goes.
fn status_damage(situation: &Situation) -> f32 {
    let statuses = situation.me.body.statuses.iter();
    statuses.map(|left| left.status.damage() as f32).sum()
}

fn of_ground(fight: &Fight, cell: Cell) -> f32 {
    let situation = fight.situation;
    let (seen, me) = (situation.seen, &situation.me);
    let mut cost = match seen.fume(cell) {
        Some(fume) if me.resists(fume.hazard()) => 0.0,
        Some(Fume::Fire) => FIRE,
        Some(Fume::Poison | Fume::Spores) => GAS,
        None => 0.0,
    };
    if cell != situation.here {
        cost += TRAP * f32::from(situation.is_trapped(cell))
            + WEB * f32::from(situation.is_sticky(cell));
    }

    let burning = me.body.turns_of(Status::Burning) as f32;
    match seen.terrain(cell) {
        Some(Terrain::Water) if !me.is_airborne() => {
            let shocks = |power: &Power| power.does(|effect| matches!(effect, Effect::Shock(_)));
            let is_live = (fight.foes.iter()).any(|foe| foe.kind.all_powers().any(shocks));
            cost += LIVE_WATER * f32::from(is_live);
            cost -= burning * Status::Burning.damage() as f32;
        }
        Some(ground) if ground.burns_for().is_some() && !me.resists(Hazard::Burning) => {
            let is_alight = |dir| seen.fume(cell.step(dir)) == Some(Fume::Fire);
            if burning > 0.0 || Dir::CARDINAL.into_iter().any(is_alight) {
                cost += CATCHING_FIRE;
            }
        }
        _ => {}
    }
    cost
}

fn of_mark(situation: &Situation, mark: &Mark) -> f32 {
    use Effect::*;
    let me = &situation.me;
    let harm = |effect: &Effect| match effect {
        Damage(roll) | Barrels(roll) => (mean(*roll) - me.defence as f32).max(1.0),
        Fire(roll) if !me.resists(Hazard::Fire) => mean(*roll) + CATCHING_FIRE,
        Shock(roll) if !me.resists(Hazard::Shock) => mean(*roll),
        Leave(Residue::Web) if !me.resists(Hazard::Webs) => WEB,
        Leave(Residue::Poison | Residue::Spores) if !me.resists(Hazard::Poison) => GAS,
        Leave(Residue::Web | Residue::Poison | Residue::Spores) => 0.0,
        Leave(Residue::Fire | Residue::Water | Residue::Oil) => 0.0,
        Leave(Residue::Chasm) if !me.is_airborne() => mean(crate::FALL_DAMAGE),
        Leave(Residue::TallGrass | Residue::Grass | Residue::Barrel | Residue::Chasm) => 0.0,
        Push(_) | Pull(_) => KNOCK,
        Blow | Fire(_) | Shock(_) | Heal(_) | Life(_) | Strength(_) | Ward(_) | Feed(_)
        | Cure(_) | Teleport | Swap | Steal | Sleep | Noise(_) | Map | Identify | Perish => 0.0,
        Inflict { .. } | Summon { .. } => 0.0,
    };
    (mark.power(situation.data)).map_or(0.0, |power| power.effects.iter().map(harm).sum())
}
