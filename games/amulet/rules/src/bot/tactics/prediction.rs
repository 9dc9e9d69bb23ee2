//! How a fight would stand after one action, before the monsters' turn.

use grid::Cell;

use super::Fight;
use super::estimate::Hit;
use crate::bot::foe::{SPLIT_PROGRESS, expected};
use crate::odds::{Attack, BlowKind};
use crate::{Combatant, Effect, Hazard, Mood, Odds, Peril, Power, Residue, Slide, SlideEnd, Span};
use crate::{Status, Terrain, Trait, Trigger};

/// What a barrel deals, with the burning that follows.
const BARREL: Span = Span::new(11, 16);
// What each of these is estimated to take from a monster in the end, in health.
const BURNING: f32 = 5.0;
const GAS: f32 = 6.0;
const TRAP: f32 = 4.0;
/// The share of a poison that works before the fight is over.
const POISON_SHARE: f32 = 0.6;
// The turns that each of these is estimated to cost a monster.
const DAZE_TURNS: f32 = 2.0;
const SPORE_TURNS: f32 = 4.0;
const WEB_TURNS: f32 = 4.0;
const SLEEP_TURNS: f32 = 5.0;
/// What it costs the player to be next to a monster that bursts as it dies.
const BURST: f32 = 3.0;

/// What a status that the player gives themself is worth, in health.
const BLESSING: f32 = 1.0;

/// The fight as one action would leave it.
#[derive(Clone)]
pub(super) struct Prediction<'a> {
    fight: &'a Fight<'a>,
    /// Where the player is.
    pub cell: Cell,
    /// The health that the action itself takes from the player.
    pub hurt: f32,
    /// What it uses up, as health.
    pub spent: f32,
    /// How many turns the monsters get for it.
    pub rounds: f32,
    /// The share of their later turns that the monsters keep.
    pub tempo: f32,
    /// One for each foe, in the same order.
    pub states: Vec<FoeState>,
}

/// One foe's predicted state.
#[derive(Clone, Copy)]
pub(super) struct FoeState {
    pub cell: Cell,
    /// The chance that it lives.
    pub alive: f32,
    /// Its health if it does.
    pub health: f32,
    pub is_hunting: bool,
    /// The turns for which it cannot attack.
    pub dazed: f32,
    /// The turns for which it cannot move.
    pub held: f32,
    /// Whether it has lost any attack that it had marked.
    pub is_interrupted: bool,
}

impl<'a> Prediction<'a> {
    /// After an action that does nothing.
    pub fn new(fight: &'a Fight<'a>) -> Self {
        let states = fight.foes.iter().map(|foe| {
            let body = foe.body();
            let pause = body.turns_of(Status::Pausing).min(1);
            FoeState {
                cell: body.cell,
                alive: 1.0,
                health: body.health as f32,
                is_hunting: body.mood == Mood::Hunting,
                dazed: body.turns_of(Status::Dazed).max(pause) as f32,
                held: body.turns_of(Status::Stuck).max(pause) as f32,
                is_interrupted: false,
            }
        });
        Self {
            fight,
            cell: fight.situation.here,
            hurt: 0.0,
            spent: 0.0,
            rounds: 1.0,
            tempo: 1.0,
            states: states.collect(),
        }
    }

    /// The foe that stood on a cell before the action.
    pub fn foe_on(&self, cell: Cell) -> Option<usize> {
        (self.fight.foes.iter()).position(|foe| foe.body().cell == cell)
    }

    /// The player's blow lands on a foe.
    pub fn strike(&mut self, foe: usize, blow_kind: BlowKind) {
        let who = self.who(foe);
        let Some(odds) = Attack::blow(&self.fight.situation.me, who, blow_kind).map(Attack::odds)
        else {
            return;
        };
        let before = self.states[foe].health;
        self.attack(foe, odds);
        if who.has(&Trait::Splits) {
            let state = &mut self.states[foe];
            state.health = before - (before - state.health) * SPLIT_PROGRESS;
        }
        self.react(Trigger::Hit, self.states[foe].cell);
    }

    /// One of the player's powers lands on these victims.
    pub fn apply_power(&mut self, power: &Power, victims: &[Hit]) {
        for victim in victims {
            if victim.who.is_player() {
                self.hurt += victim.odds.map_or(0.0, expected) + BURNING;
            }
            let Some(foe) = self.foe_on(victim.who.cell) else {
                continue;
            };
            self.states[foe].is_hunting |= self.who(foe).body.mood.is_unaware();
            if let Some(odds) = victim.odds {
                self.attack(foe, odds);
            }
            if victim.odds.is_some_and(|odds| odds.hit_percent == 0) {
                continue;
            }
            for effect in power.effects.iter() {
                self.apply_side_effect(foe, effect);
            }
            if let Some(slide) = victim.slide {
                self.push(foe, slide);
            }
        }
    }

    /// A foe is pushed by the player.
    pub fn push(&mut self, foe: usize, slide: Slide) {
        let state = &mut self.states[foe];
        (state.cell, state.is_interrupted, state.held) = (slide.to, true, 0.0);
        match slide.end {
            SlideEnd::Spent | SlideEnd::Peril(Peril::Gas(_)) => {}
            SlideEnd::Collision(cell) => self.collide(foe, cell),
            SlideEnd::Water => self.daze(foe, DAZE_TURNS),
            SlideEnd::Peril(Peril::Chasm) => state.alive = 0.0,
            SlideEnd::Peril(Peril::Fire) => self.burn(foe),
            SlideEnd::Peril(Peril::Trap) => self.add_delayed_damage(foe, TRAP),
            SlideEnd::Peril(Peril::Web) => self.hold(foe, WEB_TURNS),
        }
        if self.who(foe).has(&Trait::Brittle) {
            self.states[foe].alive = 0.0;
        }
        self.react(Trigger::Push, slide.to);
    }

    /// A barrel goes off.
    pub fn explode(&mut self, centre: Cell) {
        let odds = Odds {
            hit_percent: 100,
            damage: BARREL,
        };
        for foe in 0..self.states.len() {
            if self.states[foe].cell.distance(centre) <= 1 && !self.who(foe).resists(Hazard::Fire) {
                self.attack(foe, odds);
                self.states[foe].is_interrupted = true;
            }
        }
        if self.cell.distance(centre) <= 1 && !self.fight.situation.me.resists(Hazard::Fire) {
            self.hurt += BARREL.max as f32;
        }
    }

    /// Applies the reactions of the player's boons and gear to a trigger on a cell.
    pub fn react(&mut self, when: Trigger, centre: Cell) {
        for feature in self.fight.situation.me.traits {
            let Trait::On(reaction) = feature else {
                continue;
            };
            if reaction.when != when {
                continue;
            }
            let centre = if reaction.own { self.cell } else { centre };
            if centre == self.cell && reaction.radius == 0 && when != Trigger::Wait {
                self.spent -= BLESSING;
            }
            for foe in 0..self.states.len() {
                if centre.is_within(reaction.radius.into(), self.states[foe].cell) {
                    self.apply_effects(foe, &reaction.effects);
                }
            }
        }
    }

    /// Effects of the player's that land on a foe without being aimed at it.
    pub fn apply_effects(&mut self, foe: usize, effects: &[Effect]) {
        for effect in effects {
            if let Some(attack) =
                Attack::effect(effect, Some(&self.fight.situation.me), 0, self.who(foe))
            {
                self.attack(foe, attack.odds());
            }
            self.apply_side_effect(foe, effect);
        }
    }

    fn who(&self, foe: usize) -> &'a Combatant<'a> {
        &self.fight.foes[foe].who
    }

    fn attack(&mut self, foe: usize, odds: Odds) {
        let (who, state) = (self.who(foe), &mut self.states[foe]);
        let (min, max) = (odds.damage.min as f32, odds.damage.max as f32);
        let hits = odds.hit_percent as f32 / 100.0;
        let kills = hits * ((max - state.health.ceil() + 1.0) / (max - min + 1.0)).clamp(0.0, 1.0);
        let wound = (min + max.min(state.health - 1.0)) / 2.0;

        if kills < 1.0 {
            state.health -= wound * (hits - kills) / (1.0 - kills);
        }
        state.is_hunting |= who.body.mood.is_unaware();
        if state.cell.is_adjacent(self.cell) && bursts(who) {
            self.hurt += BURST * kills * state.alive;
        }
        state.alive *= 1.0 - kills;
    }

    /// All that an effect does but its damage and its push, which a preview gives.
    fn apply_side_effect(&mut self, foe: usize, effect: &Effect) {
        use Effect::*;
        use Status::*;
        let who = self.who(foe);
        let breathes = !who.resists(Hazard::Poison);
        match *effect {
            Fire(_) | Leave(Residue::Fire) => self.burn(foe),
            Inflict { status, turns } => match status {
                Burning => self.burn(foe),
                Stuck => self.hold(foe, turns.into()),
                Dazed => self.daze(foe, turns.into()),
                Poisoned if breathes => {
                    let more = u32::from(turns).saturating_sub(who.body.turns_of(status));
                    self.add_delayed_damage(foe, POISON_SHARE * more as f32);
                }
                Poisoned | Steady | Hasted | Levitating | Fireproof | Immune | Hidden | Poised
                | Braced | Detecting | Recharging | Winded | Pausing => {}
            },
            Leave(Residue::Poison) if breathes => self.add_delayed_damage(foe, GAS),
            Leave(Residue::Spores) if breathes => self.daze(foe, SPORE_TURNS),
            Leave(Residue::Web) => self.hold(foe, WEB_TURNS),
            Leave(Residue::Chasm) if self.would_fall(foe) => self.states[foe].alive = 0.0,
            Leave(Residue::Poison | Residue::Spores | Residue::Chasm) => {}
            Leave(
                Residue::Water
                | Residue::Oil
                | Residue::TallGrass
                | Residue::Grass
                | Residue::Barrel,
            ) => {}
            Sleep => {
                let state = &mut self.states[foe];
                (state.dazed, state.held, state.is_interrupted) = (SLEEP_TURNS, SLEEP_TURNS, true);
            }
            Swap => std::mem::swap(&mut self.cell, &mut self.states[foe].cell),
            Damage(_) | Barrels(_) | Blow | Shock(_) | Push(_) | Pull(_) | Heal(_) | Life(_)
            | Strength(_) | Ward(_) | Feed(_) | Cure(_) | Teleport | Steal | Noise(_) | Map
            | Identify | Perish => {}
            Summon { .. } => {}
        }
    }

    fn would_fall(&self, foe: usize) -> bool {
        let seen = self.fight.situation.seen;
        let is_soft = (seen.terrain(self.states[foe].cell)).is_some_and(Terrain::is_ground);
        is_soft && !self.who(foe).is_airborne() && !self.who(foe).has(&Trait::Boss)
    }

    fn collide(&mut self, foe: usize, against: Cell) {
        let situation = self.fight.situation;
        let damage = Slide::collision_damage(Some(&situation.me));
        let odds = Odds {
            hit_percent: 100,
            damage: Span::new(damage, damage),
        };
        for party in std::iter::once(foe).chain(self.foe_on(against)) {
            self.attack(party, odds);
            self.daze(party, DAZE_TURNS);
        }
        self.react(Trigger::Slam, self.states[foe].cell);
        match situation.seen.terrain(against) {
            Some(Terrain::Barrel) => self.explode(against),
            Some(Terrain::Brazier) => self.burn(foe),
            _ => {}
        }
    }

    /// Damage that comes too late to stop its next attack.
    fn add_delayed_damage(&mut self, foe: usize, damage: f32) {
        let state = &mut self.states[foe];
        state.health = (state.health - damage).max(1.0);
    }

    fn burn(&mut self, foe: usize) {
        let who = self.who(foe);
        if !who.resists(Hazard::Burning) && !who.body.is(Status::Burning) {
            self.add_delayed_damage(foe, BURNING);
        }
    }

    fn daze(&mut self, foe: usize, turns: f32) {
        let body = self.who(foe).body;
        if !body.is(Status::Dazed) && !body.is(Status::Steady) {
            let state = &mut self.states[foe];
            (state.dazed, state.is_interrupted) = (turns, true);
        }
    }

    fn hold(&mut self, foe: usize, turns: f32) {
        if !self.who(foe).resists(Hazard::Webs) {
            self.states[foe].held = turns;
        }
    }
}

/// Whether it harms those next to it when it dies.
fn bursts(who: &Combatant) -> bool {
    (who.traits.iter()).any(|feature| {
        matches!(feature, Trait::On(reaction) if reaction.when == Trigger::Death && reaction.radius > 0)
    })
}
