//! Being pushed or pulled into whatever is there.

use grid::Cell;

use super::effects::PowerUse;
use super::{barrels, health, movement, reactions, statuses, telegraphs};
use crate::field::Field;
use crate::slide::away;
use crate::world::State;
use crate::{
    ActorId, Area, Effect, Event, Harm, MoveKind, Slide, SlideEnd, Status, Terrain, Trigger,
};

/// Long enough to cost a monster two attacks, or the player one.
const DAZE_TURNS: u32 = 2;

/// Pushes or pulls each victim, and rolls each barrel in the area.
pub(super) fn all(
    state: &mut State,
    usage: &PowerUse,
    effect: &Effect,
    victims: &[ActorId],
    area: &Area,
) {
    let source = (usage.from, area.centre);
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
}

/// A creature collides with what is on a cell. Both are hurt and dazed.
pub(super) fn collide(state: &mut State, usage: &PowerUse, id: ActorId, against: Cell) {
    let damage = Slide::collision_damage(usage.user().and_then(|id| state.who(id)).as_ref());
    let cause = usage.cause(Harm::Collision);
    let mut parties = vec![id];
    parties.extend(state.creature_at(against).map(|body| body.id));

    state.emit_for(id, |who| Event::Slammed { who, against });
    for id in &parties {
        health::wound(state, *id, damage, &cause);
    }
    health::resolve_deaths(state, parties.clone(), &cause);
    for id in parties {
        statuses::begin(state, id, Status::Dazed, DAZE_TURNS);
    }

    barrels::light(state, against);
    if state.level.at(against) == Terrain::Brazier {
        statuses::set_alight(state, id);
    }
}
