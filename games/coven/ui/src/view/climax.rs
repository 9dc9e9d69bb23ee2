//! The moments that earn the camera: the King's arrival, his end, and a kill by a chain.

use coven_rules::{Event, Kind, Unit};
use stage::Climax;

use super::View;

pub fn climax(events: &[Event], view: &View) -> Option<Climax> {
    let (mut battle, mut links, mut kills, mut chain) = (view.battle().clone(), 0, 0, None);
    for (place, event) in events.iter().enumerate() {
        let climax = |unit: &Unit, sound| {
            Some(Climax {
                event: place,
                at: view.axes.point(unit.cell),
                sound,
            })
        };
        match event {
            Event::BattleBegan { battle } => {
                return climax(battle.ghosts().find(|it| it.kind == Kind::King)?, "loom");
            }
            Event::Cast { .. } | Event::Attacked { .. } => (links, kills) = (0, 0),
            Event::Collided { .. } | Event::Exploded { .. } => links += 1,
            Event::Destroyed { who } | Event::Buried { who, .. }
                if let Some(unit) = battle.unit(*who).filter(|it| it.kind.is_ghost()) =>
            {
                kills += 1;
                if unit.kind == Kind::King {
                    return climax(unit, "topple");
                } else if links > 0 && links + kills >= 3 {
                    chain = chain.or(climax(unit, "chain"));
                }
            }
            _ => {}
        }
        battle.apply(event);
    }
    chain
}
