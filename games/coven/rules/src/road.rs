//! The battles that the coven can choose between, and their prizes.

use grid::Dice;
use serde::{Deserialize, Serialize};

use crate::{BATTLES, Battle, Difficulty, Kind, Objective, Place, Upgrade, campaign, maps};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prize {
    /// This much of the campaign's light comes back.
    Light(u8),
    Charm(Upgrade),
}

/// A battle, as it is known before it is chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Road {
    pub place: Place,
    /// The name of its map.
    pub map: String,
    pub objective: Objective,
    /// Those that it begins with, besides any rifts or King.
    pub ghosts: Vec<Kind>,
    pub prize: Option<Prize>,
}

const OBJECTIVES: [Objective; 4] = [
    Objective::Survive(5),
    Objective::Rifts,
    Objective::Door,
    Objective::Banish,
];

impl Road {
    /// One of the two to a battle, with no prize. The first and the last battle have only road 0.
    pub(crate) fn new(seed: u64, number: u8, fork: usize, difficulty: Difficulty) -> Road {
        let place = campaign::place_of(number);
        let mut objectives = OBJECTIVES;
        Dice::stream(seed, "objectives", 0).shuffle(&mut objectives);
        // The two roads of a battle differ from each other, and from those of the battle before.
        let turn = 2 * usize::from(number) + fork;
        let objective = match number {
            ..=1 => Objective::Banish,
            BATTLES.. => Objective::King,
            _ => objectives[turn % objectives.len()],
        };
        let suitable = maps().iter().filter(|map| {
            map.place == place && map.has_a_throne() == (objective == Objective::King)
        });
        let mut names: Vec<&str> = suitable.map(|map| map.name).collect();
        Dice::stream(seed, "maps", place as u32).shuffle(&mut names);

        let count =
            campaign::first_ghosts(number) + fork + usize::from(difficulty >= Difficulty::Thronged);
        let mut ghosts = campaign::ghosts_of(number).to_vec();
        // The newest kind is first in its list, and always comes.
        Dice::stream(seed, "ghosts", turn as u32).shuffle(&mut ghosts[1..]);
        Road {
            place,
            map: names[turn % names.len()].to_owned(),
            objective,
            ghosts: ghosts.into_iter().cycle().take(count).collect(),
            prize: None,
        }
    }

    /// How many more ghosts will rise in it, if there is an end to them.
    pub fn reserves(&self, last: &Battle) -> Option<u8> {
        (self.objective == Objective::Banish)
            .then(|| campaign::reserves_to_banish(last.number.saturating_add(1)))
    }

    /// Those that lead on from a battle: a quiet one that mends the light, and a harder one that wins a charm.
    pub(crate) fn after(seed: u64, last: &Battle) -> Vec<Road> {
        let number = last.number.saturating_add(1);
        let road = |fork, prize| Road {
            prize,
            ..Road::new(seed, number, fork, last.difficulty)
        };
        if number >= BATTLES {
            return vec![road(0, None)];
        }
        let mut charms = Upgrade::CHARMS;
        Dice::stream(seed, "prize", number.into()).shuffle(&mut charms);
        let charm = charms.into_iter().find(|it| last.could_use(*it));
        vec![
            road(0, Some(Prize::Light(1))),
            road(1, Some(charm.map_or(Prize::Light(2), Prize::Charm))),
        ]
    }
}
