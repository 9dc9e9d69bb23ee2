//! Three puzzles of one turn, which teach the game.

use grid::Dir;

use crate::{Attack, Battle, Kind, Objective};

pub const LESSONS: u8 = 3;

/// To dodge; to push a ghost into a wall; and to make one ghost hit another.
pub(crate) fn lesson(number: u8) -> Battle {
    let mut battle = match number {
        0 => Battle::sketch("#.=...# ....... ..Pw... ....... #.r...#")
            .with_attack(Kind::White, Attack::Touch(Dir::West))
            .with_attack(Kind::Red, Attack::Spit(Dir::North)),
        1 => Battle::sketch("#.....# ...L... .P.w#.. ....... #.....#")
            .with_attack(Kind::White, Attack::Touch(Dir::North)),
        _ => Battle::sketch("#.....# .L...r. ....... ...l... #..P..#")
            .with_attack(Kind::Red, Attack::Spit(Dir::West))
            .with_attack(Kind::Lilac, Attack::Hex(crate::Cell::new(-2, -2))),
    };
    for unit in &mut battle.units {
        match unit.kind {
            Kind::PurpleWizard => (unit.points, unit.ammo) = (1, u8::from(number > 0)),
            Kind::White if number == 1 => unit.health = 2,
            _ => {}
        }
    }
    Battle {
        number: 0,
        objective: Objective::Lesson(number),
        ..battle
    }
}
