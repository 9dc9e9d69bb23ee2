//! The maps of maps.txt, and how a seed varies one.

use std::sync::LazyLock;

use grid::Dice;

use crate::attack::plus;
use crate::{Battle, Kind, Objective, Place, Reach, Terrain, Thing};

const MOST_TRIES: usize = 200;

pub struct Map {
    pub place: Place,
    pub name: &'static str,
    rows: Vec<&'static str>,
}

pub fn maps() -> &'static [Map] {
    static MAPS: LazyLock<Vec<Map>> = LazyLock::new(|| {
        let (mut maps, lines) = (Vec::<Map>::new(), include_str!("maps.txt").lines());
        for line in lines.filter(|line| !line.is_empty() && !line.starts_with(';')) {
            match (line.split_once(' '), maps.last_mut()) {
                (Some((place, name)), _) => {
                    let place = Place::ALL.into_iter().find(|it| it.name() == place);
                    maps.push(Map {
                        place: place.expect("each map names a place"),
                        name,
                        rows: Vec::new(),
                    });
                }
                (None, map) => map.expect("each map has a heading").rows.push(line),
            }
        }
        maps
    });
    &MAPS
}

impl Map {
    pub(crate) fn has_a_throne(&self) -> bool {
        self.rows
            .iter()
            .any(|row| row.contains(Kind::King.letter()))
    }

    /// Its ground, lanterns and wizards, and the door, rifts or King that the objective needs.
    pub fn draw(&self, objective: Objective, dice: &mut Dice) -> Battle {
        let mut tries = std::iter::repeat_with(|| self.vary(objective, dice)).take(MOST_TRIES);
        tries
            .find(is_in_one_piece)
            .expect("each map has many ways to be in one piece")
    }

    fn vary(&self, objective: Objective, dice: &mut Dice) -> Battle {
        let own_ground = match self.place {
            Place::Yard => Thing::Grave,
            Place::Hall => Thing::Straw,
            Place::Crypt => Thing::Ice,
        };
        let (mut rows, mut wizards) = (self.rows.clone(), Kind::WIZARDS.map(Kind::letter));
        if dice.one_in(2) {
            rows.reverse();
        }
        dice.shuffle(&mut wizards);
        let text = rows.join(" ");
        let letters = text.chars().map(|letter| match letter {
            ':' => ['=', '=', own_ground.letter(), '.', '.'][dice.below(5) as usize],
            'D' if objective != Objective::Door => '.',
            'O' if objective != Objective::Rifts => '.',
            'B' => wizards[0],
            'R' => wizards[1],
            'P' => wizards[2],
            letter => letter,
        });
        let mut battle = Battle::sketch(&letters.collect::<String>());
        battle.units.sort_by_key(|unit| unit.id);
        Battle {
            place: self.place,
            objective,
            ..battle
        }
    }
}

/// Whether a wizard could walk to every open cell, with the door as a dead end.
fn is_in_one_piece(battle: &Battle) -> bool {
    let is_open = |cell| {
        battle.is_floor(cell)
            && battle.thing(cell) != Some(Thing::Grave)
            && !battle.unit_at(cell).is_some_and(|it| it.kind.is_fixed())
    };
    let reach = Reach::flood(
        battle,
        battle.wizards().take(1).map(|it| it.cell),
        u8::MAX,
        is_open,
    );
    battle
        .ground
        .size()
        .cells()
        .all(|cell| match battle.ground.at(cell) {
            Terrain::Door => plus(cell).any(|beside| reach.steps(beside).is_some()),
            Terrain::Floor | Terrain::Wall | Terrain::Cover => {
                !is_open(cell) || reach.steps(cell).is_some()
            }
        })
}
