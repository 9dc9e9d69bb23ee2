//! Tricks with goblins, hobgoblins and eyes.

use grid::Cell;

use super::playthrough::{Move, Playthrough};
use super::{Trick, trick};
use crate::{Board, Direction, Event, Kind, Piece, Tile};

fn is_goblin(kind: Kind) -> bool {
    kind == Kind::Goblin
}

fn is_guard(kind: Kind) -> bool {
    matches!(kind, Kind::Hobgoblin(_))
}

fn is_eye(kind: Kind) -> bool {
    matches!(kind, Kind::Eye(_))
}

fn has_moved(playthrough: &Playthrough, piece: Piece, at: Cell) -> bool {
    playthrough.0[0].before.piece(at) != Some(piece)
}

fn is_watched(board: &Board, cell: Cell, by: fn(Kind) -> bool) -> bool {
    board.threat_to(cell).is_some_and(|(_, it)| by(it.kind))
}

/// Whether such a piece is next to the thief, with a thin wall between.
fn is_walled_off(it: &Move, test: impl Fn(Kind, Direction) -> bool) -> bool {
    Direction::ALL.into_iter().any(|way| {
        let piece = it.after.piece(way.from(it.to()));
        !it.wins() && it.after.has_wall(it.to(), way) && piece.is_some_and(|it| test(it.kind, way))
    })
}

fn hides_behind(playthrough: &Playthrough, test: fn(Kind) -> bool) -> bool {
    playthrough.has(|it| it.shields().any(|(_, shield)| test(shield.kind)))
}

fn is_parried(event: &Event, test: fn(Kind) -> bool) -> bool {
    matches!(event, Event::Parried { whom, .. } if test(whom.kind))
}

pub(super) const GOBLINS: &[Trick] = &[
    trick("goblin-brake", |playthrough| {
        playthrough
            .brakes_on(|piece, at| is_goblin(piece.kind) && !has_moved(playthrough, piece, at))
    }),
    trick("into-the-pit", |playthrough| {
        playthrough.has(|it| it.has(|event| matches!(event, Event::Fell { .. })))
    }),
    trick("errand-boy", |playthrough| {
        playthrough.has(|it| it.goblin_hits(|kind| kind == Kind::Treasure))
    }),
    trick("moved-brake", |playthrough| {
        playthrough
            .brakes_on(|piece, at| is_goblin(piece.kind) && has_moved(playthrough, piece, at))
    }),
    trick("flees-again", |playthrough| {
        playthrough.has(|it| it.scared().windows(2).any(|pair| pair[0] == pair[1]))
    }),
    trick("trample", |playthrough| {
        playthrough.has(|it| it.goblin_hits(is_goblin))
    }),
    trick("tiptoe", |playthrough| {
        playthrough.has(|it| is_walled_off(it, |kind, _| is_goblin(kind)))
    }),
    trick("scatter", |playthrough| {
        playthrough.has(|it| it.scared().windows(2).any(|pair| pair[0] != pair[1]))
    }),
    trick("cornered", |playthrough| {
        playthrough.has(|it| it.from() == it.to() && it.hits(is_goblin))
    }),
    trick("doorman", |playthrough| {
        playthrough.has(|it| {
            it.hit()
                .is_some_and(|(_, at)| it.after.ground(at) == Tile::Exit)
        })
    }),
    trick("herd", |playthrough| {
        let scares = |goblin: &Piece| playthrough.count(|it| it.scared().contains(goblin));
        playthrough.has(|it| it.scared().iter().any(|goblin| scares(goblin) >= 3))
    }),
    trick("hands-clean", |playthrough| {
        playthrough.count(|it| it.goblin_hits(|_| true)) >= 2
    }),
];

pub(super) const HOBGOBLINS: &[Trick] = &[
    // Not a real trick: it keeps a guard or an eye from being a mere obstacle.
    trick("peril", |playthrough| {
        let is_fatal =
            |it: &Move, way| matches!(it.before.preview(way).last(), Some(Event::Slain { .. }));
        let start = &playthrough.0[0].before;
        let is_blind = |(cell, piece): (Cell, Piece)| {
            piece.kind.facing().is_some() && start.threatened_by(cell).is_empty()
        };
        playthrough.has(|it| Direction::ALL.into_iter().any(|way| is_fatal(it, way)))
            && start.pieces().filter(|it| is_blind(*it)).count()
                <= usize::from(start.monsters() > 2)
    }),
    trick("backstab", |playthrough| {
        playthrough.has(|it| it.hits(|kind| kind == Kind::Hobgoblin(it.way)))
    }),
    trick("under-its-nose", |playthrough| {
        playthrough.has(|it| it.passes(is_guard))
    }),
    trick("flank", |playthrough| {
        playthrough.has(|it| it.hits(|kind| is_guard(kind) && kind.facing() != Some(it.way)))
    }),
    trick("guarded-exit", |playthrough| {
        playthrough.has(|it| it.wins() && is_watched(&it.after, it.to(), is_guard))
    }),
    trick("face-to-face", |playthrough| {
        playthrough.has(|it| is_walled_off(it, |kind, way| kind == Kind::Hobgoblin(way.opposite())))
    }),
    trick("caught-at-once", |playthrough| {
        let first = &playthrough.0[0];
        is_watched(&first.before, first.from(), is_guard)
            && playthrough.has(|it| it.to() == first.from())
    }),
    trick("its-place", |playthrough| {
        let start = &playthrough.0[0].before;
        playthrough.has(|it| !it.wins() && is_watched(start, it.to(), is_guard))
    }),
    trick("hired-blade", |playthrough| {
        playthrough.has(|it| it.goblin_hits(is_guard))
    }),
    trick("bounce", |playthrough| {
        playthrough.has(|it| it.has(|event| is_parried(event, is_guard)))
    }),
    trick("chain-of-command", |playthrough| {
        let start = &playthrough.0[0].before;
        playthrough.count(|it| it.hits(is_guard) && is_watched(start, it.to(), is_guard)) >= 2
    }),
    trick("gauntlet", |playthrough| {
        playthrough.count(|it| it.passes(is_guard)) >= 5
    }),
    trick("press-gang", |playthrough| {
        playthrough.count(|it| it.goblin_hits(is_guard)) >= 2
    }),
];

/// Whether an eye is killed that another was looking at, eye to eye.
fn breaks_a_stare(it: &Move) -> bool {
    it.hit().is_some_and(|(eye, at)| match eye.kind {
        Kind::Eye(way) => (it.before.first_along(at, way))
            .is_some_and(|(_, other)| other.kind == Kind::Eye(way.opposite())),
        _ => false,
    })
}

/// Whether the thief stops where an eye once looked across a pit.
fn stops_beyond_a_pit(start: &Board, it: &Move) -> bool {
    start.threat_to(it.to()).is_some_and(|(eye, _)| {
        let cells = start.threatened_by(eye).into_iter();
        let mut between = cells.take_while(|cell| *cell != it.to());
        !it.wins() && between.any(|cell| start.ground(cell) == Tile::Pit)
    })
}

pub(super) const EYES: &[Trick] = &[
    trick("dash", |playthrough| {
        playthrough.count(|it| it.passes(is_eye)) >= 2
    }),
    trick("blind-it", |playthrough| {
        let start = &playthrough.0[0].before;
        playthrough.has(|it| !it.wins() && is_watched(start, it.to(), is_eye))
            && playthrough.has(|it| it.hits(is_eye))
    }),
    trick("behind-treasure", |playthrough| {
        hides_behind(playthrough, |kind| kind == Kind::Treasure)
    }),
    trick("watched-exit", |playthrough| {
        playthrough.has(|it| it.wins() && is_watched(&it.after, it.to(), is_eye))
    }),
    trick("behind-a-guard", |playthrough| {
        hides_behind(playthrough, is_guard)
    }),
    trick("across-the-pit", |playthrough| {
        playthrough.has(|it| stops_beyond_a_pit(&playthrough.0[0].before, it))
    }),
    trick("screen", |playthrough| {
        playthrough.has(|it| {
            let was_watched = is_watched(&playthrough.0[0].before, it.to(), is_eye);
            was_watched && it.shields().any(|(_, shield)| is_goblin(shield.kind))
        })
    }),
    trick("cover-last", |playthrough| {
        playthrough.has_later(|first, later| {
            let taken = later.hit().map(|(piece, _)| piece);
            let mut shields = first.shields().map(|(_, shield)| shield);
            shields.any(|shield| shield.kind == Kind::Treasure && Some(shield) == taken)
        })
    }),
    trick("poke", |playthrough| {
        playthrough.has(|it| it.goblin_hits(is_eye))
    }),
    trick("stare-down", |playthrough| playthrough.has(breaks_a_stare)),
    trick("living-shield", |playthrough| {
        playthrough.has(|it| it.has(|event| is_parried(event, is_eye)))
    }),
    trick("lights-out", |playthrough| {
        playthrough.count(|it| it.hits(is_eye) || it.goblin_hits(is_eye)) >= 3
    }),
];
