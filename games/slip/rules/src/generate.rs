//! Making levels: change one a little at a time, and keep the changes that bring it nearer to a
//! brief. The same seed and brief always give the same level.

use std::ops::RangeInclusive;

use grid::{Cell, Dice, Size};

use crate::{Answer, Board, Direction, Goal, Kind, Level, Solver, Tile, Trick};

/// The most moves that [`LevelSpec::of_length`] can be asked for.
pub const LONGEST_GENERATED: usize = 60;

/// A level with more states than this takes too long to judge.
const MOST_STATES: usize = 12_000;
/// After so many tries that come no nearer, a search starts afresh.
const PATIENCE: u32 = 2_500;

/// How far a level is from its brief, for each way of missing it.
const UNSOLVED: u32 = 1_000;
const EACH_MOVE: u32 = 4;
const EACH_TRICK: u32 = 24;
const TIED: u32 = 5;
const EACH_IDLE: u32 = 2;

/// What is wanted of a level. In any that meets it, every treasure, monster and pit matters.
#[derive(Clone)]
pub struct LevelSpec {
    pub size: Size,
    pub goal: Goal,
    pub moves: RangeInclusive<usize>,
    /// What may be put down, facing any way. A tile that is listed twice is twice as likely.
    pub tiles: Vec<Tile>,
    pub has_walls: bool,
    pub most_pieces: usize,
    pub tricks: Vec<Trick>,
    /// Whether it must have only one shortest solution.
    pub is_exact: bool,
}

impl LevelSpec {
    /// Any level whose shortest solution has just so many moves.
    pub fn of_length(moves: usize, seed: u64) -> LevelSpec {
        let mut dice = Dice::stream(seed, "brief", 0);
        let monsters = [
            Kind::Goblin,
            Kind::Hobgoblin(Direction::Up),
            Kind::Eye(Direction::Up),
        ];
        let mut tiles = vec![Tile::Block, Tile::Block, Tile::Pit];
        tiles.extend([Kind::Treasure; 2].map(Tile::Piece));
        tiles.extend(monsters.map(Tile::Piece));
        let side = 5 + [6, 13, 23, 38].iter().filter(|it| moves > **it).count() as i32;
        LevelSpec {
            size: Size::new(side + dice.range(0, 1), side),
            goal: match moves > 3 && dice.one_in(4) {
                true => Goal::Clear,
                false => Goal::Loot,
            },
            moves: moves..=moves,
            tiles,
            has_walls: true,
            most_pieces: 4 + moves / 3,
            tricks: Vec::new(),
            is_exact: moves <= 20,
        }
    }
}

pub struct Search {
    brief: LevelSpec,
    dice: Dice,
    level: Level,
    distance: u32,
    /// The least distance since the search last started afresh, and the tries since that.
    nearest: u32,
    tries: u32,
    /// The effort of the present try, as [`Solver::work`] counts it.
    spent: usize,
}

impl Search {
    pub fn new(brief: LevelSpec, seed: u64) -> Search {
        let mut search = Search {
            level: Level::empty(brief.size),
            brief,
            dice: Dice::stream(seed, "level", 0),
            distance: UNSOLVED,
            nearest: UNSOLVED,
            tries: 0,
            spent: 0,
        };
        search.restart();
        search
    }

    /// The level that it is working on.
    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn finish(&mut self) -> Level {
        loop {
            if let Some(level) = self.work(usize::MAX) {
                return level;
            }
        }
    }

    /// Searches until it has a level or has spent about `effort`. Asked again, it finds another.
    pub fn work(&mut self, mut effort: usize) -> Option<Level> {
        while effort > 0 {
            let mut changed = self.level.clone();
            for _ in 0..self.dice.range(1, 2) {
                self.change(&mut changed);
            }
            let distance = self.distance_of(&changed);
            // A step backwards is sometimes taken, and a long one seldom.
            let slack = self.dice.below(u32::MAX).leading_zeros();
            if distance <= self.distance + slack {
                (self.level, self.distance) = (changed, distance);
            }
            if self.distance == 0 && self.prune() {
                let found = self.level.clone();
                self.restart();
                return Some(found);
            }

            self.tries += 1;
            if self.distance < self.nearest {
                (self.nearest, self.tries) = (self.distance, 0);
            } else if self.tries > PATIENCE {
                self.restart();
            }
            effort = effort.saturating_sub(std::mem::take(&mut self.spent).max(1));
        }
        None
    }

    fn restart(&mut self) {
        let mut level = Level::empty(self.brief.size);
        level.goal = self.brief.goal;
        for _ in 0..2 * self.brief.size.width {
            self.change(&mut level);
        }
        self.level = level;
        (self.distance, self.nearest, self.tries) = (UNSOLVED, UNSOLVED, 0);
    }

    fn any_cell(&mut self) -> Cell {
        let Size { width, height } = self.brief.size;
        let x = self.dice.range(0, width - 1);
        Cell::new(x, self.dice.range(0, height - 1))
    }

    fn change(&mut self, level: &mut Level) {
        let (cell, way) = (self.any_cell(), Direction::ALL[self.dice.below(4) as usize]);
        let things: Vec<_> = level.tiles().filter(|it| it.1 != Tile::Floor).collect();
        let (from, thing) = things[self.dice.below(things.len() as u32) as usize];
        let walls: Vec<_> = level.walls().collect();
        match self.dice.below(10) {
            0..=2 => match self.dice.pick(&self.brief.tiles) {
                Some(Tile::Piece(kind)) => _ = level.put(cell, Tile::Piece(kind.turned(way))),
                Some(tile) => _ = level.put(cell, *tile),
                None => {}
            },
            3..=5 if level.tile(cell) == Tile::Floor => {
                level.put(cell, thing);
                level.put(from, Tile::Floor);
            }
            6 if self.brief.has_walls => level.set_wall(cell, way, true),
            7 if let Some((cell, side)) = self.dice.pick(&walls) => {
                level.set_wall(*cell, *side, false)
            }
            _ => _ = level.put(from, Tile::Floor),
        }
    }

    fn solve(&mut self, level: &Level) -> Answer {
        let mut solver = Solver::new(&Board::new(level)).within_states(MOST_STATES);
        let answer = solver.finish();
        self.spent += 5 * (solver.states() + level.tiles().count());
        answer
    }

    fn distance_of(&mut self, level: &Level) -> u32 {
        let pieces = level
            .tiles()
            .filter(|(_, tile)| tile.should_affect_par())
            .count();
        if pieces > self.brief.most_pieces || level.cells_of(Tile::Exit).count() > 2 {
            return UNSOLVED + pieces as u32;
        }
        let Answer::Solved(solution) = self.solve(level) else {
            return UNSOLVED;
        };
        let (brief, moves) = (&self.brief, solution.moves.len());
        let nearest = moves.clamp(*brief.moves.start(), *brief.moves.end());
        let shown = match brief.tricks.as_slice() {
            [] => 0,
            tricks => Trick::shown(tricks.iter().copied(), level, &solution.moves).len(),
        };
        let distance = EACH_MOVE * moves.abs_diff(nearest) as u32
            + EACH_TRICK * (brief.tricks.len() - shown) as u32
            + TIED * u32::from(brief.is_exact && !solution.is_only);
        if brief.tricks.is_empty() {
            return distance;
        }

        // A trick that depends on a piece that does not affect the par would be lost in pruning.
        let is_near = distance < EACH_TRICK;
        let pieces = level.tiles().filter(|(_, tile)| tile.should_affect_par());
        let idle = pieces.filter(|(cell, _)| {
            let mut without = level.clone();
            is_near && without.put(*cell, Tile::Floor) && self.solve(&without).par() == Some(moves)
        });
        distance + (EACH_IDLE * idle.count() as u32).min(EACH_TRICK - 1)
    }

    /// Removes every tile and wall that makes no difference, and returns whether it still meets the
    /// brief.
    fn prune(&mut self) -> bool {
        let par = self.solve(&self.level.clone()).par();
        loop {
            let before = self.level.clone();
            for (cell, tile) in before.tiles().filter(|(_, tile)| *tile != Tile::Floor) {
                let mut without = self.level.clone();
                let is_spare = |search: &mut Search, without: &Level| match tile.should_affect_par()
                {
                    true => search.solve(without).par() == par,
                    false => search.distance_of(without) == 0,
                };
                if without.put(cell, Tile::Floor) && is_spare(self, &without) {
                    self.level = without;
                }
            }
            for (cell, side) in before.walls() {
                let mut without = self.level.clone();
                without.set_wall(cell, side, false);
                if self.distance_of(&without) == 0 {
                    self.level = without;
                }
            }
            if self.level == before {
                self.distance = self.distance_of(&before);
                return self.distance == 0;
            }
        }
    }
}
