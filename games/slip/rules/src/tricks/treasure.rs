//! Tricks with walls, treasure, exits and pits.

use super::story::{Move, Story, hit_in};
use super::{Trick, trick};
use crate::{Event, Kind, Tile, Way};

fn is_treasure(kind: Kind) -> bool {
    kind == Kind::Treasure
}

fn brakes_at_a_pit(it: &Move) -> bool {
    it.hits(is_treasure) && it.is_at_a_brink()
}

fn deadly_ways(it: &Move) -> usize {
    let ways = Way::ALL.into_iter();
    ways.filter(|way| it.could_fall(*way)).count()
}

/// The exit that is used is not the one nearest to where the exits opened.
fn leaves_by_the_far_exit(story: &Story) -> bool {
    let opening = story.0.iter().find(|it| it.has(|it| *it == Event::Opened));
    opening.zip(story.0.last()).is_some_and(|(opening, last)| {
        let away = |cell| opening.to().distance_squared(cell);
        let mut cells = last.after.size().cells();
        cells.any(|cell| last.after.ground(cell) == Tile::Exit && 2 * away(cell) < away(last.to()))
    })
}

pub(super) const VAULT: &[Trick] = &[
    trick("two-slides", |story| story.0.len() == 2),
    trick("over-the-exit", |story| {
        story.has(|it| it.passed().any(|cell| it.after.ground(cell) == Tile::Exit))
    }),
    trick("treasure-brake", |story| {
        story.brakes_on(|piece, _| is_treasure(piece.kind))
    }),
    trick("both-sides", |story| {
        story.has_later(|first, later| {
            first.after.has_wall(first.to(), first.way)
                && later.to() == first.way.from(first.to())
                && later.way == first.way.opposite()
        })
    }),
    trick("standstill", |story| {
        story.has(|it| it.from() == it.to() && it.hits(is_treasure))
    }),
    trick("press-on", |story| {
        story.count_pairs(|first, next| first.way == next.way) >= 2
    }),
    trick("underfoot", |story| {
        story.has(|it| it.has(|it| *it == Event::Opened) && it.after.ground(it.to()) == Tile::Exit)
    }),
    trick("home-again", |story| {
        story.has_later(|first, later| {
            let start = story.0[0].from();
            first.hit().is_some() && later.to() == start && later.from() != start
        })
    }),
    trick("stepping-stones", |story| {
        story.0[0].before.exits_are_open() && story.count(|it| it.hits(is_treasure)) >= 2
    }),
    trick("far-exit", leaves_by_the_far_exit),
    trick("not-yet", |story| {
        story.has_later(|first, later| {
            let others = Way::ALL.into_iter().filter(|way| *way != later.way);
            let mut chances = others.filter_map(|way| hit_in(&first.before.preview(way)));
            later.hits(is_treasure) && chances.any(|chance| Some(chance) == later.hit())
        })
    }),
    trick("second-lap", |story| {
        story.has_later(|first, later| {
            (first.from(), first.way) == (later.from(), later.way) && first.to() != later.to()
        })
    }),
];

pub(super) const PITS: &[Trick] = &[
    trick("brink", |story| story.has(brakes_at_a_pit)),
    trick("exit-catches", |story| {
        story.has(|it| it.wins() && it.is_at_a_brink() && !it.after.has_wall(it.to(), it.way))
    }),
    trick("railing", |story| {
        story.count(|it| it.is_at_a_brink() && it.after.has_wall(it.to(), it.way)) >= 2
    }),
    trick("one-way-out", |story| story.has(|it| deadly_ways(it) == 3)),
    trick("between-pits", |story| {
        story.has(|it| {
            let is_pit = |way: Way| it.after.ground(way.from(it.to())) == Tile::Pit;
            !it.wins() && is_pit(it.way.clockwise()) && is_pit(it.way.clockwise().opposite())
        })
    }),
    trick("burnt-bridge", |story| {
        story.has_later(|first, later| {
            first.from() == later.from()
                && first.from() != first.to()
                && later.could_fall(first.way)
        })
    }),
    trick("false-door", |story| {
        story.has_later(|first, later| {
            later.wins() && first.from() == later.from() && first.could_fall(later.way)
        })
    }),
    trick("three-brinks", |story| story.count(brakes_at_a_pit) >= 3),
    trick("grab-and-back", |story| {
        let is_back = |first: &Move, next: &Move| next.way == first.way.opposite();
        story.count_pairs(|first, next| first.hits(is_treasure) && is_back(first, next)) >= 3
    }),
    trick("tightrope", |story| !story.has(|it| deadly_ways(it) == 0)),
    trick("four-corners", |story| {
        let size = story.0[0].before.size();
        let is_corner = |it: &&Move| {
            [0, size.width - 1].contains(&it.to().x) && [0, size.height - 1].contains(&it.to().y)
        };
        let corners = story.0.iter().filter(is_corner).map(Move::to);
        corners.collect::<std::collections::BTreeSet<_>>().len() == 4
    }),
    trick("third-visit", |story| {
        let arrivals = |cell| story.count(|it| it.to() == cell && it.from() != cell);
        story.has(|it| arrivals(it.to()) >= 3)
    }),
];
