//! What is said of each kind of tile, on the first level that has it and in the help.

use marble_rules::{Level, Tile};

pub struct Lesson {
    pub name: &'static str,
    pub words: &'static str,
    is_about: fn(Tile) -> bool,
}

pub const LESSONS: [Lesson; 6] = [
    Lesson {
        name: "Ramps",
        words: "The faster you take one, the further you fly.",
        is_about: |tile| matches!(tile, Tile::Ramp(..)),
    },
    Lesson {
        name: "Flags",
        words: "After a fall you come back to the last, and the clock runs on.",
        is_about: |tile| tile == Tile::Checkpoint,
    },
    Lesson {
        name: "Bumpers",
        words: "They throw the ball back, hard.",
        is_about: |tile| tile == Tile::Bumper,
    },
    Lesson {
        name: "Cracked tiles",
        words: "They fall soon after you touch them. Keep rolling.",
        is_about: |tile| tile == Tile::Crumbling,
    },
    Lesson {
        name: "Platforms",
        words: "They wait a second at each end. Roll on, and stop.",
        is_about: |tile| tile == Tile::Platform,
    },
    Lesson {
        name: "A locked goal",
        words: "It opens for every coin, taken in any order.",
        is_about: |tile| tile == Tile::LockedGoal,
    },
];

impl Lesson {
    pub fn is_in(&self, level: &Level) -> bool {
        level
            .size()
            .cells()
            .any(|cell| (self.is_about)(level.tile(cell)))
    }
}
