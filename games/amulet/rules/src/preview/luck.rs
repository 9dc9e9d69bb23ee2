//! What stands in for the dice in a preview, so that each way that an action can go is tried.

use grid::Dice;

use crate::{ActorId, Span};

/// The ways that one run takes, each counted from the least.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Luck {
    source: Source,
    /// Each way that was taken, and how many there were to choose from.
    taken: Vec<(u32, u32)>,
    /// The chance of each attack that could have missed.
    pub chances: Vec<(ActorId, i32)>,
}

#[derive(Clone, Debug, PartialEq)]
enum Source {
    /// These, and then the least.
    Given(Vec<u32>),
    /// Every attack hits, and rolls its most.
    Best,
    /// Mostly the least or the most, since those bound the rest.
    Random(Dice),
}

impl Luck {
    fn new(source: Source) -> Self {
        Self {
            source,
            taken: Vec::new(),
            chances: Vec::new(),
        }
    }

    /// Every attack hits, and rolls its least.
    pub fn first() -> Self {
        Self::new(Source::Given(Vec::new()))
    }

    pub fn best() -> Self {
        Self::new(Source::Best)
    }

    pub fn sample(number: u32) -> Self {
        Self::new(Source::Random(Dice::stream(0, "preview", number)))
    }

    /// The run after this one, as an odometer counts; none if this was the last.
    pub fn next(&self) -> Option<Self> {
        let place = self.taken.iter().rposition(|(way, ways)| way + 1 < *ways)?;
        let mut given: Vec<u32> = self.taken[..=place].iter().map(|it| it.0).collect();
        given[place] += 1;
        Some(Self::new(Source::Given(given)))
    }

    /// How many runs there are with the same rolls as this one had.
    pub fn ways(&self) -> u32 {
        self.taken
            .iter()
            .fold(1, |all, (_, ways)| all.saturating_mul(*ways))
    }

    pub fn roll(&mut self, span: Span) -> i32 {
        let ways = span.max.abs_diff(span.min) + 1;
        span.min + self.choose(ways, ways - 1) as i32
    }

    pub fn hits(&mut self, target: ActorId, percent: i32) -> bool {
        self.chances.push((target, percent));
        self.choose(2, 0) == 0
    }

    fn choose(&mut self, ways: u32, best: u32) -> u32 {
        let way = match &mut self.source {
            Source::Given(given) => given.get(self.taken.len()).copied().unwrap_or(0),
            Source::Best => best,
            Source::Random(dice) => [0, ways - 1, dice.below(ways)][dice.below(3) as usize],
        };
        self.taken.push((way, ways));
        way
    }
}
