//! Every state that a level can reach, and every move between them. It answers what holds of all
//! solutions, where the solver knows only the shortest.

use super::key::Layout;
use super::states::{Link, States};
use crate::random_play::MOVES;
use crate::tricks::Move;
use crate::{Board, Direction, Level, Status, Trick};

#[derive(Clone, Copy, PartialEq)]
enum Target {
    NoMove,
    Death,
    Win,
    State(u32),
}

#[derive(Clone, Copy)]
struct Edge {
    target: Target,
    /// A bit for each step of the graph's tricks that this move would be.
    steps: u32,
}

pub struct Graph {
    /// The first is the start.
    edges: Vec<[Edge; 4]>,
    tricks: Vec<Trick>,
}

impl Graph {
    /// None if there are more than `most` states. The tricks may have 32 steps in all.
    pub fn new(level: &Level, tricks: &[Trick], most: usize) -> Option<Graph> {
        let start = Board::new(level);
        let layout = Layout::new(&start);
        let (mut before, mut after) = (start.clone(), start.clone());
        let (mut here, mut there) = (layout.key(&start), layout.key(&start));
        let (mut states, mut edges, mut events) = (States::new(layout.width()), vec![], vec![]);
        let link = Link {
            parent: 0,
            way: Direction::Up,
            is_tied: false,
        };
        states.add(&here, link);

        while edges.len() < states.len() {
            if states.len() > most {
                return None;
            }
            let key = states.key(edges.len());
            layout.change(&mut before, &here, key);
            layout.change(&mut after, &here, key);
            here.copy_from_slice(key);
            edges.push(Direction::ALL.map(|way| {
                after.play_into(way, &mut events);
                let target = match after.fate() {
                    _ if events.is_empty() => Target::NoMove,
                    Status::Won => Target::Win,
                    Status::Fell | Status::Slain(_) => Target::Death,
                    Status::Playing => {
                        there.copy_from_slice(&here);
                        layout.follow(&mut there, &events);
                        let known = states.add(&there, link);
                        Target::State(known.unwrap_or(states.len() - 1) as u32)
                    }
                };
                let made = Move {
                    start: &start,
                    before: &before,
                    after: &after,
                    way,
                    events: &events,
                };
                let is_survived = matches!(target, Target::Win | Target::State(_));
                let tests = tricks.iter().flat_map(|trick| trick.steps).zip(0..);
                let passed = tests.filter(|(test, _)| is_survived && test(&made));
                let steps = passed.map(|(_, bit): (_, u32)| 1 << bit).sum();
                events.iter().rev().for_each(|event| after.revert(event));
                Edge { target, steps }
            }));
        }
        let tricks = tricks.to_vec();
        Some(Graph { edges, tricks })
    }

    pub fn states(&self) -> usize {
        self.edges.len()
    }

    /// Those of its tricks that some solution, however long, does without.
    pub fn avoidable(&self) -> impl Iterator<Item = Trick> {
        let firsts = self.tricks.iter().scan(0, |bit, trick| {
            Some((std::mem::replace(bit, *bit + trick.steps.len()), *trick))
        });
        firsts
            .filter_map(|(first, trick)| self.can_avoid(first, trick.steps.len()).then_some(trick))
    }

    /// Whether it can be won before all of so many steps have been taken, in their order.
    fn can_avoid(&self, first_bit: usize, steps: usize) -> bool {
        let mut is_met = vec![false; self.states() * steps];
        let mut waiting = vec![(0, 0)];
        while let Some((state, taken)) = waiting.pop() {
            if std::mem::replace(&mut is_met[state * steps + taken], true) {
                continue;
            }
            for edge in self.edges[state] {
                let taken = taken + (edge.steps >> (first_bit + taken) & 1) as usize;
                match edge.target {
                    Target::Win if taken < steps => return true,
                    Target::State(next) if taken < steps => waiting.push((next as usize, taken)),
                    Target::Win | Target::State(_) | Target::NoMove | Target::Death => {}
                }
            }
        }
        false
    }

    /// The exact chance that [`random_wins`](crate::random_wins) is a sample of.
    pub fn random_chance(&self) -> f64 {
        // Below this a share is dropped, which saves most of the work.
        const NEGLIGIBLE: f64 = 1e-12;
        let (mut shares, mut next) = (vec![0.0; self.states()], vec![0.0; self.states()]);
        let mut won = 0.0;
        shares[0] = 1.0;
        for _ in 0..MOVES {
            for (state, edges) in self.edges.iter().enumerate() {
                let share: f64 = std::mem::take(&mut shares[state]);
                if share < NEGLIGIBLE {
                    continue;
                }
                let moves = edges.iter().filter(|it| it.target != Target::NoMove);
                let share = share / moves.count().max(1) as f64;
                for edge in edges {
                    match edge.target {
                        Target::NoMove => {}
                        Target::Death => next[state] += share,
                        Target::Win => won += share,
                        Target::State(to) => next[to as usize] += share,
                    }
                }
            }
            std::mem::swap(&mut shares, &mut next);
        }
        won
    }
}
