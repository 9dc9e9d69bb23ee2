//! The game, which knows nothing of ratatui or of wallop.

pub const COLUMNS: i32 = 8;
pub const ROWS: i32 = 7;
pub const KINDS: usize = 5;
const MOVES: u32 = 20;

pub type Cell = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gem {
    pub id: u32,
    pub kind: usize,
    pub at: Cell,
}

/// Each gem is as it was just before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Swapped(Gem, Gem),
    /// A line of four or more clears its whole row or column, between these ends.
    Cleared {
        gems: Vec<Gem>,
        bolts: Vec<[Cell; 2]>,
        points: u32,
    },
    Fell(Vec<(Gem, Cell)>),
}

pub fn cells() -> impl Iterator<Item = Cell> {
    (0..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| (x, y)))
}

#[derive(Clone)]
pub struct Game {
    pub gems: Vec<Gem>,
    pub moves: u32,
    made: u32,
    seed: u64,
}

impl Game {
    pub fn new(seed: u64) -> Game {
        let mut game = Game {
            gems: Vec::new(),
            moves: MOVES,
            made: 0,
            seed,
        };
        game.fall();
        game.settle();
        game
    }

    pub fn is_over(&self) -> bool {
        self.moves == 0 || self.best_swap().is_none()
    }

    /// A whole turn. A swap that makes no line is swapped back, and costs nothing.
    pub fn swap(&mut self, a: Cell, b: Cell) -> Vec<Event> {
        let mut events = Vec::from_iter(self.exchange(a, b));
        if self.lines().is_empty() {
            events.extend(self.exchange(a, b));
        } else {
            self.moves -= 1;
            events.extend(self.settle());
        }
        events
    }

    /// The swap that lines up the most gems.
    pub fn best_swap(&self) -> Option<[Cell; 2]> {
        let lined_up = |[a, b]: [Cell; 2]| {
            let mut game = self.clone();
            game.exchange(a, b)
                .map_or(0, |_| game.lines().concat().len())
        };
        let swaps = cells().flat_map(|(x, y)| [[(x, y), (x + 1, y)], [(x, y), (x, y + 1)]]);
        swaps
            .max_by_key(|it| lined_up(*it))
            .filter(|it| lined_up(*it) > 0)
    }

    fn gem(&self, at: Cell) -> Option<Gem> {
        self.gems.iter().find(|it| it.at == at).copied()
    }

    fn exchange(&mut self, a: Cell, b: Cell) -> Option<Event> {
        let event = Event::Swapped(self.gem(a)?, self.gem(b)?);
        for gem in self.gems.iter_mut().filter(|it| it.at == a || it.at == b) {
            gem.at = if gem.at == a { b } else { a };
        }
        Some(event)
    }

    fn lines(&self) -> Vec<Vec<Gem>> {
        let rows = (0..ROWS).map(|y| Vec::from_iter((0..COLUMNS).filter_map(|x| self.gem((x, y)))));
        let columns =
            (0..COLUMNS).map(|x| Vec::from_iter((0..ROWS).filter_map(|y| self.gem((x, y)))));
        let runs = |all: Vec<Gem>| {
            Vec::from_iter(all.chunk_by(|a, b| a.kind == b.kind).map(<[Gem]>::to_vec))
        };
        rows.chain(columns)
            .flat_map(runs)
            .filter(|run| run.len() >= 3)
            .collect()
    }

    /// Each round of a cascade is worth more than the last.
    fn settle(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        for round in 1.. {
            let lines = self.lines();
            if lines.is_empty() {
                break;
            }
            let ends = |line: &Vec<Gem>| match (line[0].at, line[1].at) {
                ((x, _), (other, _)) if x == other => [(x, 0), (x, ROWS - 1)],
                ((_, y), _) => [(0, y), (COLUMNS - 1, y)],
            };
            let bolts: Vec<_> = lines.iter().filter(|it| it.len() > 3).map(ends).collect();
            let is_struck = |(x, y): Cell| {
                bolts
                    .iter()
                    .any(|[a, b]| (a.0..=b.0).contains(&x) && (a.1..=b.1).contains(&y))
            };
            let goes = |gem: &mut Gem| is_struck(gem.at) || lines.iter().any(|it| it.contains(gem));
            let gems: Vec<Gem> = self.gems.extract_if(.., goes).collect();
            let points = 10 * round * gems.len() as u32;
            events.extend([
                Event::Cleared {
                    gems,
                    bolts,
                    points,
                },
                self.fall(),
            ]);
        }
        events
    }

    fn fall(&mut self) -> Event {
        let mut falls = Vec::new();
        for x in 0..COLUMNS {
            let mut column: Vec<Gem> = self.gems.extract_if(.., |it| it.at.0 == x).collect();
            column.sort_by_key(|it| -it.at.1);
            for above in 1..=ROWS - column.len() as i32 {
                self.seed = self
                    .seed
                    .wrapping_mul(6_364_136_223_846_793_005)
                    .wrapping_add(1);
                self.made += 1;
                column.push(Gem {
                    id: self.made,
                    kind: (self.seed >> 33) as usize % KINDS,
                    at: (x, -above),
                });
            }
            for (gem, y) in column.into_iter().zip((0..ROWS).rev()) {
                falls.extend((gem.at.1 != y).then_some((gem, (x, y))));
                self.gems.push(Gem { at: (x, y), ..gem });
            }
        }
        Event::Fell(falls)
    }
}
