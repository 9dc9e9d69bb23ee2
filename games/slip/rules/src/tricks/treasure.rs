//! Tricks with walls, treasure, exits and pits.

use super::playthrough::{Move, Playthrough, hit_in};
use super::{Trick, trick};
use crate::{Direction, Event, Kind, Tile};

fn is_treasure(kind: Kind) -> bool {
    kind == Kind::Treasure
}

fn brakes_at_a_pit(it: &Move) -> bool {
    it.hits(is_treasure) && it.is_at_a_brink()
}

fn deadly_ways(it: &Move) -> usize {
    let ways = Direction::ALL.into_iter();
    ways.filter(|way| it.could_fall(*way)).count()
}

/// The exit that is used is not the one nearest to where the exits opened.
fn leaves_by_the_far_exit(playthrough: &Playthrough) -> bool {
    let opening = playthrough
        .0
        .iter()
        .find(|it| it.has(|it| *it == Event::Opened));
    opening
        .zip(playthrough.0.last())
        .is_some_and(|(opening, last)| {
            let away = |cell| opening.to().distance_squared(cell);
            let mut cells = last.after.size().cells();
            cells.any(|cell| {
                last.after.ground(cell) == Tile::Exit && 2 * away(cell) < away(last.to())
            })
        })
}

pub(super) const VAULT: &[Trick] = &[
    trick("two-slides", |playthrough| playthrough.0.len() == 2),
    trick("over-the-exit", |playthrough| {
        playthrough.has(|it| it.passed().any(|cell| it.after.ground(cell) == Tile::Exit))
    }),
    trick("treasure-brake", |playthrough| {
        playthrough.brakes_on(|piece, _| is_treasure(piece.kind))
    }),
    trick("both-sides", |playthrough| {
        playthrough.has_later(|first, later| {
            first.after.has_wall(first.to(), first.way)
                && later.to() == first.way.from(first.to())
                && later.way == first.way.opposite()
        })
    }),
    trick("standstill", |playthrough| {
        playthrough.has(|it| it.from() == it.to() && it.hits(is_treasure))
    }),
    trick("press-on", |playthrough| {
        playthrough.count_pairs(|first, next| first.way == next.way) >= 2
    }),
    trick("underfoot", |playthrough| {
        playthrough
            .has(|it| it.has(|it| *it == Event::Opened) && it.after.ground(it.to()) == Tile::Exit)
    }),
    trick("home-again", |playthrough| {
        playthrough.has_later(|first, later| {
            let start = playthrough.0[0].from();
            first.hit().is_some() && later.to() == start && later.from() != start
        })
    }),
    trick("stepping-stones", |playthrough| {
        playthrough.0[0].before.exits_are_open()
            && playthrough.count(|it| it.hits(is_treasure)) >= 2
    }),
    trick("far-exit", leaves_by_the_far_exit),
    trick("not-yet", |playthrough| {
        playthrough.has_later(|first, later| {
            let others = Direction::ALL.into_iter().filter(|way| *way != later.way);
            let mut chances = others.filter_map(|way| hit_in(&first.before.preview(way)));
            later.hits(is_treasure) && chances.any(|chance| Some(chance) == later.hit())
        })
    }),
    trick("second-lap", |playthrough| {
        playthrough.has_later(|first, later| {
            (first.from(), first.way) == (later.from(), later.way) && first.to() != later.to()
        })
    }),
];

pub(super) const PITS: &[Trick] = &[
    trick("brink", |playthrough| playthrough.has(brakes_at_a_pit)),
    trick("exit-catches", |playthrough| {
        playthrough.has(|it| it.wins() && it.is_at_a_brink() && !it.after.has_wall(it.to(), it.way))
    }),
    trick("railing", |playthrough| {
        playthrough.count(|it| it.is_at_a_brink() && it.after.has_wall(it.to(), it.way)) >= 2
    }),
    trick("one-way-out", |playthrough| {
        playthrough.has(|it| deadly_ways(it) == 3)
    }),
    trick("between-pits", |playthrough| {
        playthrough.has(|it| {
            let is_pit = |way: Direction| it.after.ground(way.from(it.to())) == Tile::Pit;
            !it.wins() && is_pit(it.way.clockwise()) && is_pit(it.way.clockwise().opposite())
        })
    }),
    trick("burnt-bridge", |playthrough| {
        playthrough.has_later(|first, later| {
            first.from() == later.from()
                && first.from() != first.to()
                && later.could_fall(first.way)
        })
    }),
    trick("false-door", |playthrough| {
        playthrough.has_later(|first, later| {
            later.wins() && first.from() == later.from() && first.could_fall(later.way)
        })
    }),
    trick("three-brinks", |playthrough| {
        playthrough.count(brakes_at_a_pit) >= 3
    }),
    trick("grab-and-back", |playthrough| {
        let is_back = |first: &Move, next: &Move| next.way == first.way.opposite();
        playthrough.count_pairs(|first, next| first.hits(is_treasure) && is_back(first, next)) >= 3
    }),
    trick("tightrope", |playthrough| {
        !playthrough.has(|it| deadly_ways(it) == 0)
    }),
    trick("four-corners", |playthrough| {
        let size = playthrough.0[0].before.size();
        let is_corner = |it: &&Move| {
            [0, size.width - 1].contains(&it.to().x) && [0, size.height - 1].contains(&it.to().y)
        };
        let corners = playthrough.0.iter().filter(is_corner).map(Move::to);
        corners.collect::<std::collections::BTreeSet<_>>().len() == 4
    }),
    trick("third-visit", |playthrough| {
        let arrivals = |cell| playthrough.count(|it| it.to() == cell && it.from() != cell);
        playthrough.has(|it| arrivals(it.to()) >= 3)
    }),
];
