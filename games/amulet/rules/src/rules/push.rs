//! Being pushed or pulled into whatever is there.

use grid::Cell;

use super::effects::PowerUse;
use super::{barrels, health, movement, pathfinding, reactions, statuses, telegraphs};
use crate::field::Field;
use crate::slide::{away, ray};
use crate::world::State;
use crate::{
    ActorId, Area, Effect, Event, Harm, MoveKind, Slide, SlideEnd, Status, Terrain, Trait, Trigger,
};

/// Long enough to cost a monster two attacks, or the player one.
const DAZE_TURNS: u32 = 2;
/// What is passed on to one who is bowled over.
const BOWL: Effect = Effect::Push(1);

/// Pushes or pulls each victim, and rolls each barrel in the area.
pub(super) fn all(
    state: &mut State,
    usage: &PowerUse,
    effect: &Effect,
    victims: &[ActorId],
    area: &Area,
) {
    let source = (usage.from, area.centre);
    let effect = &match effect {
        Effect::Push(cells) => Effect::Push(cells.saturating_add(usage.carries as u8)),
        other => other.clone(),
    };
    // The farthest go first, to make room for the rest.
    for &id in victims.iter().rev() {
        let pusher = usage.user().and_then(|id| state.who(id));
        let slide = (state.who(id).filter(|_| !state.is_over()))
            .and_then(|who| Slide::of_effect(state, effect, pusher.as_ref(), source, &who));
        if let Some(slide) = slide {
            carry_out(state, usage, id, slide);
        }
    }

    for &cell in &area.cells {
        if let (Effect::Push(_), Some(dir)) = (effect, away(usage.from, area.centre, cell)) {
            barrels::roll(state, None, cell, dir);
        }
    }
}

fn carry_out(state: &mut State, usage: &PowerUse, id: ActorId, slide: Slide) {
    telegraphs::interrupt(state, id);
    statuses::end(state, id, Status::Stuck);
    movement::relocate(state, id, slide.to, MoveKind::Knock);
    if let Some(by) = usage.user().filter(|_| usage.carries > 0) {
        follow(state, by, slide.to);
    }
    match slide.end {
        SlideEnd::Collision(cell) => collide(state, usage, id, cell),
        SlideEnd::Water => {
            let terrain = Terrain::Water;
            state.emit_for(id, |who| Event::Mired { who, terrain });
            statuses::begin(state, id, Status::Dazed, DAZE_TURNS);
        }
        SlideEnd::Spent | SlideEnd::Peril(_) => {}
    }

    if let (Some(by), Some(body)) = (usage.user().filter(|by| *by != id), state.creature(id)) {
        reactions::trigger(state, by, Trigger::Push, Some(&body.actor()));
    }
    if let Some(left) = state
        .who(id)
        .filter(|it| it.has(&Trait::Brittle))
        .map(|it| it.body.health)
    {
        health::harm(state, id, left, &usage.cause(Harm::Collision));
    }
}

/// One who carries a victim stops a step short of it, and of any peril.
fn follow(state: &mut State, id: ActorId, victim: Cell) {
    let Some((who, dir)) = state
        .who(id)
        .and_then(|who| Some((who, who.body.cell.dir_to(victim)?)))
    else {
        return;
    };
    let lane = ray(who.body.cell, dir).take(who.body.cell.distance(victim) as usize - 1);
    let is_clear =
        |cell: &Cell| pathfinding::is_free(state, &who, *cell) && !state.ground(*cell).is_solid();
    if let Some(to) = lane.take_while(is_clear).last() {
        movement::relocate(state, id, to, MoveKind::Charge);
    }
}

/// A creature collides with what is on a cell. Both are hurt and dazed.
pub(super) fn collide(state: &mut State, usage: &PowerUse, id: ActorId, against: Cell) {
    let damage = Slide::collision_damage(usage.user().and_then(|id| state.who(id)).as_ref());
    let cause = usage.cause(Harm::Collision);
    let victim = state.creature(id).map(|body| body.actor());
    let mut parties = vec![id];
    parties.extend(state.creature_at(against).map(|body| body.id));

    state.emit_for(id, |who| Event::Slammed { who, against });
    for id in &parties {
        health::wound(state, *id, damage, &cause);
    }
    health::resolve_deaths(state, parties.clone(), &cause);
    for id in &parties {
        statuses::begin(state, *id, Status::Dazed, DAZE_TURNS);
    }

    barrels::light(state, against);
    if state.level.at(against) == Terrain::Brazier {
        statuses::set_alight(state, id);
    }
    let Some((by, victim)) = usage.user().filter(|by| *by != id).zip(victim) else {
        return;
    };
    reactions::trigger(state, by, Trigger::Slam, Some(&victim));
    if let [_, other] = parties[..]
        && other != by
        && state.who(by).is_some_and(|it| it.has(&Trait::Bowls))
    {
        let onward = PowerUse {
            from: victim.cell,
            carries: 0,
            ..usage.clone()
        };
        let area = Area {
            centre: against,
            ..Area::default()
        };
        all(state, &onward, &BOWL, &[other], &area);
    }
}
