//! A battle drawn as text, for maps, lessons, tests and pictures.

use grid::{Cell, Grid, Size};

use crate::{
    Attack, Battle, Coven, Difficulty, Ground, Intent, Kind, Objective, Place, Side, Terrain,
    Thing, Unit,
};

impl Kind {
    pub const ALL: [Kind; 15] = {
        use Kind::*;
        [
            BlueWizard,
            RedWizard,
            PurpleWizard,
            White,
            Lilac,
            Blue,
            Red,
            Green,
            Grey,
            Amber,
            Black,
            King,
            Rift,
            Lantern,
            Pillar,
        ]
    };

    pub const fn letter(self) -> char {
        b"BRPwlbrgyakKOLI"[self as usize] as char
    }
}

impl Thing {
    pub const ALL: [Thing; 8] = {
        use Thing::*;
        [
            Food,
            Crystal,
            Slime,
            Omen(Kind::White),
            Grave,
            Straw,
            Fire(2),
            Ice,
        ]
    };

    pub const fn letter(self) -> char {
        match self {
            Thing::Food => '%',
            Thing::Crystal => '*',
            Thing::Slime => '~',
            Thing::Omen(_) => '?',
            Thing::Grave => 'u',
            Thing::Straw => ',',
            Thing::Fire(_) => '^',
            Thing::Ice => '_',
        }
    }
}

impl Battle {
    /// Each kind, thing and terrain is its own letter, and anything else is floor. No ghost has
    /// taken aim.
    pub fn sketch(map: &str) -> Battle {
        let rows: Vec<Vec<char>> = map
            .split_whitespace()
            .map(|row| row.chars().collect())
            .collect();
        let size = Size::new(rows.first().map_or(0, Vec::len) as i32, rows.len() as i32);
        let letter = |cell: Cell| rows[cell.y as usize].get(cell.x as usize).copied();
        let terrain = |cell| {
            letter(cell)
                .and_then(Terrain::of_letter)
                .unwrap_or(Terrain::Floor)
        };

        let (mut units, mut things, mut next_id) = (Vec::new(), Vec::new(), 3);
        for cell in size.cells() {
            let thing = Thing::ALL
                .into_iter()
                .find(|it| Some(it.letter()) == letter(cell));
            things.extend(thing.map(|thing| (cell, thing)));
            match Kind::ALL
                .into_iter()
                .find(|it| Some(it.letter()) == letter(cell))
            {
                Some(kind) if kind.is_wizard() => units.push(Unit::new(kind as u16, kind, cell)),
                Some(kind) => {
                    units.push(Unit::new(next_id, kind, cell));
                    next_id += 1;
                }
                None => {}
            }
        }
        Battle {
            number: 1,
            place: Place::Yard,
            objective: Objective::Banish,
            ground: Ground::new(Grid::from_fn(size, terrain)),
            units,
            things,
            escaped: Vec::new(),
            upgrades: [].into(),
            turn: 1,
            side: Side::Wizards,
            midnight: 20,
            reserves: 0,
            next_id,
            has_hastened: false,
            coven: Coven::default(),
            difficulty: Difficulty::default(),
            light: Difficulty::default().most_light(),
            prize: None,
            defeat: None,
            spell_bonus: 0,
        }
    }

    /// The same, with the first ghost of a kind that has no attack about to make this one.
    pub fn with_attack(mut self, kind: Kind, attack: Attack) -> Battle {
        let mut units = self.units.iter_mut();
        if let Some(ghost) = units.find(|it| it.kind == kind && it.intent.is_none()) {
            let damage = kind.damage();
            ghost.intent = Some(Intent { attack, damage });
        }
        self
    }

    /// The battle as [`Battle::sketch`] reads it, with a space between rows.
    pub fn picture(&self) -> String {
        let letter = |cell| match (self.unit_at(cell), self.thing(cell)) {
            (Some(unit), _) => unit.kind.letter(),
            (None, Some(thing)) => thing.letter(),
            (None, None) => self.ground.at(cell).letter(),
        };
        Grid::from_fn(self.ground.size(), letter)
            .to_rows(|it| *it)
            .join(" ")
    }
}
