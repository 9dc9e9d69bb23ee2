//! What an aimed action would do to those that it strikes first. A [`Preview`](crate::Preview) is
//! exact, and a hundred times too slow for a search over every target on every turn.

use grid::Cell;

use crate::aim::{self, PreparedAim};
use crate::field::{Field, KnownField};
use crate::trajectory::Trajectory;
use crate::{Actor, Effect, Odds, Shape, Slide, Terrain, Trait, odds};

pub(super) struct Estimate {
    /// Where the player ends up.
    pub lands: Cell,
    /// The cells that it flies over, and those that it strikes.
    pub path: Vec<Cell>,
    pub cells: Vec<Cell>,
    pub hits: Vec<Hit>,
}

pub(super) struct Hit {
    pub who: Actor,
    /// None if it would take no damage.
    pub odds: Option<Odds>,
    /// Where it would be pushed, if no one else were.
    pub slide: Option<Slide>,
}

impl Estimate {
    /// None if it would be refused.
    pub fn new(field: &KnownField, ready: &PreparedAim, target: Cell) -> Option<Self> {
        let (power, player) = (&ready.power, field.combatant(field.player()));
        let Trajectory { path, mut area } = ready.aim_at(field, target).ok()?;
        let mut lands = if power.shape == Shape::Leap {
            area.centre
        } else {
            player.body.cell
        };
        if power.shape == Shape::Charge {
            let (run, struck) = aim::charge(field, &player, &area);
            (lands, area) = (run.to, struck);
        }
        let conducts = player.total(|feature| match feature {
            Trait::Conducts(more) if power.does(|it| matches!(it, Effect::Shock(_))) => *more,
            _ => 0,
        });
        let hits = area.victims(field).into_iter().map(|body| {
            let victim = field.combatant(body);
            let slide = |effect| {
                Slide::of_effect(field, effect, Some(&player), (lands, area.centre), &victim)
            };
            let bonus =
                ready.bonus + conducts * i32::from(field.ground(body.cell) == Terrain::Water);
            Hit {
                who: body.actor(),
                odds: odds::of_power(power, &player, bonus, &victim),
                slide: power.effects.iter().find_map(slide),
            }
        });
        Some(Self {
            hits: hits.collect(),
            lands,
            path,
            cells: area.cells,
        })
    }
}
