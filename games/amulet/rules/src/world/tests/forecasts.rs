//! What the player is told beforehand, held against what then happens.

use grid::Cell;

use crate::world::State;
use crate::{Action, ActorId, Arrival, Event, Harm, MeleeOdds, MoveKind, Odds, Peril, Plan};
use crate::{Seen, Shape, Status, Swing, Trait};

pub struct Forecast {
    action: Action,
    swing: Option<Swing>,
    peril: Option<(Peril, Cell)>,
}

impl Forecast {
    pub fn new(seen: &Seen, state: &State, action: Action) -> Self {
        let swing = match action {
            Action::Step(dir) => Swing::of_player(seen, &state.data, dir),
            _ => None,
        };
        Self {
            action,
            swing,
            peril: Peril::of_action(seen, &state.data, action),
        }
    }

    /// `seen` and `state` are as they were before the turn.
    pub fn check(&self, seen: &Seen, state: &State, events: &[Event]) {
        if let Action::Step(_) = self.action {
            check_swing(self.swing.as_ref(), seen, state, events);
            self.check_peril(seen, state, events);
        }
        if self.action == Action::Wait {
            check_plans(seen, state, events);
        }
    }

    /// A step that goes into a known peril was asked about, and no other.
    fn check_peril(&self, seen: &Seen, state: &State, events: &[Event]) {
        let to = match events.first() {
            Some(Event::Moved { who, to, .. }) if who.is_player() => Some(*to),
            _ => None,
        };
        match (
            self.peril,
            to.and_then(|to| Peril::at(seen, &state.data, to)),
        ) {
            (Some((_, cell)), _) => assert_eq!(Some(cell), to),
            (None, met) => assert!(matches!(met, None | Some(Peril::Web | Peril::Gas(_)))),
        }
    }
}

fn check_swing(swing: Option<&Swing>, seen: &Seen, state: &State, events: &[Event]) {
    let first_blow = events.iter().find_map(|event| match event {
        Event::Struck { by, target, hit } if by.is_player() => Some((target, *hit)),
        _ => None,
    });
    let Some(swing) = swing else {
        let strikes_unasked = |it: &Trait| matches!(it, Trait::Skirmisher | Trait::On(_));
        let may_strike = state.hero.stats.traits.iter().any(strikes_unasked);
        return assert!(first_blow.is_none() || may_strike);
    };

    let foreseen = swing.cells.iter().find_map(|cell| seen.monster_at(*cell));
    let (foreseen, (target, hit)) = (foreseen.unwrap(), first_blow.unwrap());
    assert_eq!(target.id, foreseen.id);
    let odds = MeleeOdds::against(seen, &state.data, foreseen)
        .unwrap()
        .dealt;
    if !seen
        .hero()
        .stats
        .traits
        .iter()
        .any(|it| matches!(it, Trait::Executes(_)))
    {
        check_blow(odds, hit.then(|| first_hurt(events, target.id).unwrap()));
    }
}

fn check_blow(odds: Odds, damage: Option<i32>) {
    match damage {
        Some(damage) => assert!(odds.damage.contains(damage), "{damage} against {odds:?}"),
        None => assert!(odds.hit_percent < 100),
    }
}

/// A monster with nothing to upset its plan follows it, at the odds that were shown.
fn check_plans(seen: &Seen, state: &State, events: &[Event]) {
    let is_reaction = |it: &Trait| matches!(it, Trait::On(_));
    let ([monster], [_]) = (seen.monsters(), &state.monsters[..]) else {
        return;
    };
    let kind = state.data.monster(&monster.kind).unwrap();
    let dithers = |it: &Trait| matches!(it, Trait::Erratic(_) | Trait::Skittish | Trait::Flees(_));
    let has_fallen = |it: &Event| {
        matches!(
            it,
            Event::Arrived {
                by: Arrival::Fall,
                ..
            }
        )
    };
    if state.hero.stats.traits.iter().any(is_reaction)
        || kind.traits.iter().any(dithers)
        || seen.player().is(Status::Hasted)
        || monster.is(Status::Hasted)
        || events.iter().any(has_fallen)
    {
        return;
    }

    let id = monster.id;
    let blow = events.iter().find_map(|event| match event {
        Event::Struck { by, target, hit } if by.id == id && target.is_player() => Some(*hit),
        _ => None,
    });
    let has_marked = (events.iter()).any(|it| matches!(it, Event::Marked { .. }));
    let is_released = |it: &Event| matches!(it, Event::Unmarked { foiled: false, .. });
    let has_acted = blow.is_some() || has_marked || events.iter().any(is_released);

    match Plan::of(seen, &state.data, monster).unwrap() {
        Plan::Strike => {
            let odds = MeleeOdds::against(seen, &state.data, monster).unwrap();
            let damage = blow
                .unwrap()
                .then(|| first_hurt(events, ActorId::PLAYER).unwrap());
            check_blow(odds.taken.unwrap(), damage);
        }
        Plan::Use { power, .. } => {
            assert_eq!(has_marked, kind.power(power).unwrap().telegraphed);
        }
        Plan::Release { power } => {
            assert!(events.iter().any(is_released));
            let power = kind.power(power).unwrap();
            let odds = Odds::of_power(seen, &state.data, monster, power);
            let is_sure = seen.is_marked(seen.player().cell)
                && !matches!(power.shape, Shape::Charge | Shape::Lanes);
            if let Some(odds) = odds.filter(|_| is_sure) {
                check_blow(odds, first_hurt(events, ActorId::PLAYER));
            }
        }
        Plan::Sleep | Plan::Pause | Plan::Hold => {
            assert!(!has_acted);
            assert!(!matches!(first_move(events, id), Some((_, MoveKind::Step))));
        }
        Plan::Wander | Plan::Approach => assert!(!has_acted),
        Plan::Flee => {}
    }
}

fn first_move(events: &[Event], id: ActorId) -> Option<(Cell, MoveKind)> {
    events.iter().find_map(|event| match event {
        Event::Moved { who, to, gait, .. } if who.id == id => Some((*to, *gait)),
        _ => None,
    })
}

/// The first damage that comes of an attack.
fn first_hurt(events: &[Event], id: ActorId) -> Option<i32> {
    events.iter().find_map(|event| match event {
        Event::Hurt {
            who, damage, cause, ..
        } if who.id == id && !matches!(cause.harm, Harm::Poison | Harm::Burning) => Some(*damage),
        _ => None,
    })
}
