//! Making levels: change one a little at a time, and keep the changes that bring it nearer to a
//! brief. The same seed and brief always give the same level.

use grid::{Cell, Dice, Size};

use crate::{Answer, Board, Direction, Graph, Level, LevelSpec, Solver, Tile};

/// A level with more states than this takes too long to judge.
const MOST_STATES: usize = 12_000;
/// The same, where every state must be visited.
const MOST_IN_A_GRAPH: usize = 2_500;
/// After so many tries that come no nearer, a search starts afresh.
const PATIENCE: u32 = 2_500;

/// How far a level is from its brief, for each way of missing it.
const UNSOLVED: u32 = 1_000;
const EACH_MOVE: u32 = 3;
const EACH_STEP: u32 = 10;
const EACH_ABSENT: u32 = 6;
const EACH_AVOIDABLE: u32 = 5;
const TIED: u32 = 2;
const EACH_IDLE: u32 = 3;
/// One for each halving or doubling that the chance of random play needs, up to this.
const MOST_FOR_CHANCE: u32 = 8;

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
            // A step backwards is sometimes taken, and a long one seldom.
            let most = self.distance + self.dice.below(u32::MAX).leading_zeros();
            if let Some(distance) = self.distance_within(&changed, most) {
                (self.level, self.distance) = (changed, distance);
            }
            if self.distance == 0 && self.prune() {
                let mut found = self.level.clone();
                let ideas = self.brief.tricks.iter().map(|trick| trick.idea);
                found.hint = ideas.collect::<Vec<_>>().join(" ");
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
        for tile in self.brief.needed.clone() {
            level.put(self.any_cell(), tile);
        }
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

    /// How far a level is from the brief, or None if that is more than `most`. The cheapest tests
    /// come first.
    fn distance_within(&mut self, level: &Level, most: u32) -> Option<u32> {
        let within = |distance: u32| (distance <= most).then_some(distance);
        let pieces = || level.tiles().filter(|(_, tile)| tile.should_affect_par());
        if pieces().count() > self.brief.most_pieces || level.cells_of(Tile::Exit).count() > 2 {
            return within(UNSOLVED + pieces().count() as u32);
        }
        let is_absent = |tile: &&Tile| !pieces().any(|it| it.1.is_like(**tile));
        let absent = self.brief.needed.iter().filter(is_absent).count() as u32;
        within(EACH_ABSENT * absent)?;
        let Answer::Solved(solution) = self.solve(level) else {
            return within(UNSOLVED);
        };

        let (brief, moves) = (&self.brief, solution.moves.len());
        let nearest = moves.clamp(*brief.moves.start(), *brief.moves.end());
        let mut distance = EACH_ABSENT * absent
            + EACH_MOVE * moves.abs_diff(nearest) as u32
            + TIED * u32::from(brief.is_exact && !solution.is_only);
        if brief.tricks.is_empty() {
            return within(distance);
        }
        let mut is_shown = true;
        for trick in &brief.tricks {
            within(distance)?;
            let missing = trick.steps_missing(level, &solution.moves) as u32;
            distance += EACH_STEP * missing;
            is_shown &= missing == 0;
        }
        if !is_shown {
            // As much as the later tests could add, so that gaining a trick is never a step back.
            let tricks = brief.tricks.len() as u32;
            return within(distance + EACH_AVOIDABLE * tricks + MOST_FOR_CHANCE);
        }

        // A trick that depends on a piece that does not affect the par would be lost in pruning.
        for (cell, _) in pieces() {
            within(distance)?;
            let mut without = level.clone();
            without.put(cell, Tile::Floor);
            distance += EACH_IDLE * u32::from(self.solve(&without).par() == Some(moves));
        }
        within(distance)?;
        let graph = Graph::new(level, &self.brief.tricks, MOST_IN_A_GRAPH);
        self.spent += 15 * graph.as_ref().map_or(MOST_IN_A_GRAPH, Graph::states);
        let graph = graph?;
        distance = within(distance + EACH_AVOIDABLE * graph.avoidable().count() as u32)?;
        if let Some(wanted) = &self.brief.chance {
            self.spent += 20 * graph.states();
            let chance = graph.random_chance();
            let is_off = |times: &u32| {
                let factor = f64::from(1 << times);
                chance > wanted.end() * factor || chance * factor < *wanted.start()
            };
            distance += (0..MOST_FOR_CHANCE).take_while(is_off).count() as u32;
        }
        within(distance)
    }

    fn meets_the_brief(&mut self, level: &Level) -> bool {
        self.distance_within(level, 0).is_some()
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
                    false => search.meets_the_brief(without),
                };
                if without.put(cell, Tile::Floor) && is_spare(self, &without) {
                    self.level = without;
                }
            }
            for (cell, side) in before.walls() {
                let mut without = self.level.clone();
                without.set_wall(cell, side, false);
                if self.meets_the_brief(&without) {
                    self.level = without;
                }
            }
            if self.level == before {
                self.distance = self.distance_within(&before, u32::MAX).unwrap_or(UNSOLVED);
                return self.distance == 0;
            }
        }
    }
}
