//! The kinds of tile, and their letters.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Void,
    Floor,
    Start,
    Goal,
    /// Floor, with a coin on it.
    Coin,
    /// With the way that it points.
    Arrow(i8, i8),
    Wall,
    Rough,
    Smooth,
    /// With the way that it rises.
    Ramp(i8, i8),
    /// Where a moving platform begins. It is void while that is away.
    Platform,
    /// Void that a platform runs along: across the level, or down it.
    TrackAcross,
    TrackDown,
    Crumbling,
    /// Floor, with a round post on it.
    Bumper,
    Checkpoint,
    /// A goal that is only floor until every coin has been taken.
    LockedGoal,
}

/// The first twelve are those of the classic format.
const LETTERS: [(char, Tile); 23] = [
    ('.', Tile::Void),
    ('_', Tile::Floor),
    ('S', Tile::Start),
    ('E', Tile::Goal),
    ('o', Tile::Coin),
    ('<', Tile::Arrow(-1, 0)),
    ('>', Tile::Arrow(1, 0)),
    ('^', Tile::Arrow(0, -1)),
    ('v', Tile::Arrow(0, 1)),
    ('#', Tile::Wall),
    ('~', Tile::Rough),
    ('=', Tile::Smooth),
    ('L', Tile::Ramp(-1, 0)),
    ('R', Tile::Ramp(1, 0)),
    ('U', Tile::Ramp(0, -1)),
    ('D', Tile::Ramp(0, 1)),
    ('M', Tile::Platform),
    ('-', Tile::TrackAcross),
    ('|', Tile::TrackDown),
    ('%', Tile::Crumbling),
    ('*', Tile::Bumper),
    ('C', Tile::Checkpoint),
    ('G', Tile::LockedGoal),
];

impl Tile {
    pub fn letter(self) -> char {
        let found = LETTERS.iter().find(|it| it.1 == self);
        found.map_or('_', |it| it.0)
    }

    /// In either case.
    pub(crate) fn of_letter(letter: char) -> Option<Tile> {
        let mut letters = LETTERS.iter();
        letters.find_map(|it| it.0.eq_ignore_ascii_case(&letter).then_some(it.1))
    }

    /// All of them, with a space between each two.
    pub(crate) fn letters() -> String {
        LETTERS.map(|it| it.0.to_string()).join(" ")
    }

    /// Whether there is nothing there, unless a moving platform is.
    pub fn is_a_drop(self) -> bool {
        matches!(
            self,
            Tile::Void | Tile::Platform | Tile::TrackAcross | Tile::TrackDown
        )
    }

    pub fn is_a_goal(self) -> bool {
        matches!(self, Tile::Goal | Tile::LockedGoal)
    }
}
