//! Our own levels, each with its medals and a recorded run.

use grid::{Cell, Dice, Grid};
use serde::{Deserialize, Serialize};

use crate::{Level, Steering, Tile};

/// The best is the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Medal {
    Gold,
    Silver,
    Bronze,
}

impl Medal {
    pub const ALL: [Medal; 3] = [Medal::Gold, Medal::Silver, Medal::Bronze];

    pub const fn name(self) -> &'static str {
        ["gold", "silver", "bronze"][self as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Course {
    pub level: Level,
    /// A run to the goal. Other people's levels have none, and no medals.
    pub record: Option<Steering>,
    /// The most ticks that earn each, from gold.
    pub medals: Option<[u32; 3]>,
}

impl From<Level> for Course {
    fn from(level: Level) -> Course {
        Course {
            level,
            record: None,
            medals: None,
        }
    }
}

impl Course {
    pub fn ticks_for(&self, medal: Medal) -> Option<u32> {
        Some(self.medals?[medal as usize])
    }

    pub fn medal(&self, ticks: u32) -> Option<Medal> {
        let is_earned = |medal: &Medal| self.ticks_for(*medal).is_some_and(|most| ticks <= most);
        Medal::ALL.into_iter().find(is_earned)
    }
}

macro_rules! files {
    ($($number:literal)*) => { [$(include_str!(concat!("../levels/", $number, ".txt"))),*] };
}

/// The first so many are short, and have only the classic tiles.
pub const SPRINTS: usize = 20;

pub fn courses() -> Vec<Course> {
    let files = files!(
        "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15" "16"
        "17" "18" "19" "20" "21" "22" "23" "24" "25" "26" "27" "28" "29" "30" "31" "32"
    );
    let mut records = include_str!("../records.txt").lines();
    let mut medals = include_str!("../medals.txt").lines().map(|line| {
        let ticks = line.split(' ').filter_map(|word| word.parse().ok());
        ticks.collect::<Vec<u32>>().try_into().ok()
    });
    let course = |text: &str| Course {
        level: Level::read(text.as_bytes(), "").expect("the embedded levels are sound"),
        record: records.next().and_then(|line| line.parse().ok()),
        medals: medals.next().flatten(),
    };
    files.map(course).to_vec()
}

/// One of the long courses, turned over in one of three ways, with the same medals.
pub fn daily_course(date: u64) -> Course {
    let (mut dice, all) = (Dice::stream(date, "daily", 0), courses());
    let course = &all[dice.range(SPRINTS as i32, all.len() as i32 - 1) as usize];
    let (x, y, words) = [
        (-1, 1, "mirrored"),
        (1, -1, "upside down"),
        (-1, -1, "turned round"),
    ][dice.below(3) as usize];
    let (level, size) = (&course.level, course.level.size());
    let place = |at: i32, sign: i8, count: i32| if sign < 0 { count - 1 - at } else { at };
    let tiles = Grid::from_fn(size, |at| {
        match level.tile(Cell::new(
            place(at.x, x, size.width),
            place(at.y, y, size.height),
        )) {
            Tile::Arrow(across, down) => Tile::Arrow(x * across, y * down),
            Tile::Ramp(across, down) => Tile::Ramp(x * across, y * down),
            tile => tile,
        }
    });
    let rows = tiles.to_rows(|tile| tile.letter()).join("\n");
    let text = format!("{rows}\n@{}@{}, {words}@", level.seconds, level.name);
    Course {
        level: Level::try_from(text).expect("a sound level is sound when it is turned over"),
        record: None,
        medals: course.medals,
    }
}
