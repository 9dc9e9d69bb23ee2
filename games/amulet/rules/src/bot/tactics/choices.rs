//! Everything that is worth considering in a fight, each with where it would lead.

use grid::{Cell, Dir};

use super::Fight;
use super::cost::Cost;
use super::outlook::Outlook;
use crate::data::Category;
use crate::field::{Field, Known};
use crate::odds::{self, Stroke};
use crate::trajectory::Trajectory;
use crate::{Action, Aim, Effect, ItemKind, Mood, Pattern, Power, Role, Shape, Slide, Status};
use crate::{Swing, Terrain, Trait, Trigger, Victim};

/// The health that a gold piece's worth of an item must save for it to be used.
const THRIFT: f32 = 0.16;
/// The same, when the fight is expected to take most of the player's health.
const THRIFT_IN_DANGER: f32 = 0.04;
const DANGER_SHARE: f32 = 0.6;
/// What it costs to be without the shove or the skill for a while.
const COOLDOWN: f32 = 0.6;
/// What a vault must save. It is the way out of trouble, and so is kept for that.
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

type Offer<'a> = dyn FnMut(Action, &Outlook) + 'a;

/// Offers each choice, waiting first. `idle` is the cost of doing nothing.
pub(super) fn each(fight: &Fight, idle: &Cost, offer: &mut Offer) {
    let view = fight.view;
    let mut waiting = Outlook::new(fight);
    waiting.react(Trigger::Wait, view.here);
    offer(Action::Wait, &waiting);
    for dir in Dir::ALL {
        if let Some(outlook) = step(fight, dir) {
            offer(Action::Step(dir), &outlook);
        }
    }

    aim(fight, Aim::Shove, COOLDOWN, offer);
    aim(fight, Aim::Cast, COOLDOWN, offer);
    if is_stalking(fight) {
        return;
    }
    aim(fight, Aim::Fire, COOLDOWN / 2.0, offer);

    let is_dire = idle.damage() > DANGER_SHARE * view.me.body.health as f32;
    let thrift = if is_dire { THRIFT_IN_DANGER } else { THRIFT };
    for (slot, kind) in view.carried() {
        let price = thrift * outlay(kind);
        if price >= idle.damage() {
            continue;
        }
        match &kind.role {
            Role::Rune(_) => aim(fight, Aim::Use(slot), price, offer),
            Role::Ammo if kind.thrown.is_some() => aim(fight, Aim::Throw(slot), price, offer),
            Role::Potion(power) if power.radius > 0 => aim(fight, Aim::Throw(slot), price, offer),
            Role::Potion(power) | Role::Scroll(power) => {
                if let Some(mut outlook) = consume(fight, power) {
                    outlook.spent += price;
                    offer(Action::Use(slot), &outlook);
                }
            }
            _ => {}
        }
    }
}

/// The gold that using an item is expected to lose.
fn outlay(kind: &ItemKind) -> f32 {
    let lost = match kind.role {
        Role::Ammo => kind.breaks_percent as f32 / 100.0,
        _ => 1.0,
    };
    f32::from(kind.price) * lost
}

/// Whether everyone is asleep, and a stab would do more than a shot.
fn is_stalking(fight: &Fight) -> bool {
    fight.view.me.pattern == Pattern::Stab
        && (fight.foes.iter()).all(|foe| foe.body().mood == Mood::Asleep)
}

fn step<'a>(fight: &'a Fight<'a>, dir: Dir) -> Option<Outlook<'a>> {
    let view = fight.view;
    let (body, to) = (view.me.body, view.here.step(dir));
    if let Some(swing) = Swing::of_player(view.seen, view.data, dir) {
        let is_safe = swing.advance.is_none_or(|cell| view.is_firm(cell));
        return (is_safe && !body.is(Status::Dazed)).then(|| strike(fight, &swing));
    }

    let ground = view.seen.terrain(to)?;
    if ground != Terrain::Barrel && !view.is_firm(to) {
        return None;
    }
    let mut outlook = Outlook::new(fight);
    match ground {
        Terrain::Barrel => outlook.explode(end_of_roll(fight, to, dir)?),
        Terrain::ClosedDoor => outlook.spent -= READINESS * f32::from(is_toward_foe(fight, to)),
        _ if body.is(Status::Stuck) => outlook.spent -= READINESS,
        _ => {
            outlook.cell = to;
            if view.me.has(&Trait::Skirmisher) && !body.is(Status::Dazed) {
                let passed = (view.seen.monsters().iter())
                    .filter(|it| it.cell.is_adjacent(view.here) && it.cell.is_adjacent(to))
                    .min_by_key(|it| it.health);
                if let Some(foe) = passed.and_then(|it| outlook.foe_on(it.cell)) {
                    outlook.strike(foe, Stroke::Plain);
                }
            }
        }
    }
    Some(outlook)
}

fn is_toward_foe(fight: &Fight, cell: Cell) -> bool {
    (fight.foes.first()).is_some_and(|foe| foe.steps.to(cell) < foe.steps.to(fight.view.here))
}

fn strike<'a>(fight: &'a Fight<'a>, swing: &Swing) -> Outlook<'a> {
    let view = fight.view;
    let mut outlook = Outlook::new(fight);
    let mut stroke = Stroke::Plain;
    if let Some(cell) = swing.advance {
        (outlook.cell, stroke) = (cell, Stroke::Lunge);
    }

    for &cell in &swing.cells {
        let Some(foe) = outlook.foe_on(cell) else {
            continue;
        };
        outlook.strike(foe, stroke);
        if view.me.pattern == Pattern::Smash {
            outlook.rounds = 2.0;
            let (me, who) = (Some(&view.me), &fight.foes[foe].who);
            let slide = Slide::of_effect(&known(fight), &SMASH, me, (view.here, cell), who);
            slide.into_iter().for_each(|slide| outlook.push(foe, slide));
        }
    }
    outlook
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
    let view = fight.view;
    let Ok(power) = aim.power(view.seen, view.data) else {
        return;
    };
    let price = if power.shape == Shape::Leap {
        VAULT
    } else {
        price
    };
    let hurts = power.does(|it| it.category() == Category::Damage);

    for target in targets(fight, &power, hurts) {
        let preview = aim.preview(view.seen, view.data, target).ok();
        let Some(preview) = preview.filter(|preview| preview.problem.is_none()) else {
            continue;
        };
        let mut outlook = Outlook::new(fight);
        outlook.spent = price;
        outlook.cell = preview.lands.unwrap_or(view.here);
        if !view.is_firm(outlook.cell) {
            continue;
        }
        outlook.unleash(&power, &preview.victims);

        let covered = match preview.area.is_empty() {
            true => &preview.path[preview.path.len().saturating_sub(1)..],
            false => &preview.area,
        };
        for &cell in covered {
            if hurts && view.seen.terrain(cell) == Some(Terrain::Barrel) {
                outlook.explode(cell);
            }
        }
        offer(aim.at(target), &outlook);
    }
}

/// The foes in range, with the barrels and the water that would carry the harm to them.
fn targets(fight: &Fight, power: &Power, hurts: bool) -> Vec<Cell> {
    let view = fight.view;
    let in_range = |cell: &Cell| view.here.is_within(power.range.into(), *cell);
    if power.shape == Shape::Leap {
        return landings(fight, power);
    }

    let shocks = power.does(|effect| matches!(effect, Effect::Shock(_)));
    let mut targets = Vec::new();
    let cells = fight.foes.iter().map(|foe| foe.body().cell);
    for cell in cells.filter(in_range).take(MOST_TARGETS) {
        targets.push(cell);
        let is_conduit = |next: &Cell| match view.seen.terrain(*next) {
            Some(Terrain::Barrel) => hurts,
            Some(Terrain::Water) => shocks && fight.foes.len() > 1,
            _ => false,
        };
        targets.extend(cell.neighbours().into_iter().find(is_conduit));

        // A splash that is centred behind its victim can spare the thrower.
        if power.radius > 0 && power.shape == Shape::Lob {
            targets.extend(view.here.dir_to(cell).map(|dir| cell.step(dir)));
        }
    }
    targets
}

/// A leap is for getting out of trouble, or at a foe that keeps its distance.
fn landings(fight: &Fight, power: &Power) -> Vec<Cell> {
    let view = fight.view;
    let is_pestered = (fight.foes.iter()).any(|foe| foe.body().mood == Mood::Hunting && !foe.comes);
    if !view.is_exposed() && !is_pestered && view.health_percent() > VAULT_PERCENT {
        return Vec::new();
    }
    let lanes = Dir::ALL.into_iter().flat_map(|dir| {
        let lane = crate::slide::ray(view.here, dir);
        lane.take(power.range.into()).skip(1)
    });
    lanes.filter(|cell| fight.nearby.is_open(*cell)).collect()
}

/// A potion drunk or a scroll read; none if it would do nothing for a fight.
fn consume<'a>(fight: &'a Fight<'a>, power: &Power) -> Option<Outlook<'a>> {
    let view = fight.view;
    let mut outlook = Outlook::new(fight);
    if power.shape == Shape::Around {
        let field = known(fight);
        let area = Trajectory::new(&field, power, view.here, view.here).area;
        let foes = fight.foes.iter();
        let victims = foes
            .filter(|foe| area.strikes(foe.body().cell, true))
            .map(|foe| {
                let source = (view.here, view.here);
                let slide =
                    |effect| Slide::of_effect(&field, effect, Some(&view.me), source, &foe.who);
                Victim {
                    who: foe.body().actor(),
                    odds: odds::of_power(power, &view.me, 0, &foe.who),
                    slide: power.effects.iter().find_map(slide),
                }
            });
        outlook.unleash(power, &victims.collect::<Vec<_>>());
        return Some(outlook);
    }

    let gives = |wanted| {
        !view.me.body.is(wanted)
            && power.does(|it| matches!(it, Effect::Inflict { status, .. } if *status == wanted))
    };
    let breathes_fire = |it: &Power| it.does(|effect| matches!(effect, Effect::Fire(_)));
    let faces_dragon = (fight.foes.iter())
        .any(|foe| foe.kind.has(&Trait::Boss) && foe.kind.powers.iter().any(breathes_fire));
    outlook.tempo = HASTE_TEMPO;
    (gives(Status::Hasted) || (faces_dragon && gives(Status::Fireproof))).then_some(outlook)
}

fn known<'a>(fight: &Fight<'a>) -> Known<'a> {
    let (seen, data) = (fight.view.seen, fight.view.data);
    Known { seen, data }
}
