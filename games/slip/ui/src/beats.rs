//! How each event looks and sounds. A consequence always waits for its cause.

use slip_rules::{Board, Cell, Direction, Event, Kind, Piece, Stop, Tile};
use stage::palette::{CREAM, DANGER, GOLD, LEAF, MIST, SKY, TAN, TEAL};
use stage::{Climax, remains};
use wallop::Turn;

use crate::art::{self, point};

type Beat = wallop::Beat<Piece, Event>;

/// Long enough to follow a chain of several links.
const BUDGET_MS: f32 = 1100.0;
/// The pause in which the player sees where they have stopped, before the blow falls.
const DREAD_MS: f32 = 140.0;

/// The turn for a move that was made on `board`.
pub fn turn(events: &[Event], board: &Board) -> Turn<Piece, Event> {
    let mut turn = Turn::new();
    turn.budget_ms(BUDGET_MS);
    for event in events {
        match *event {
            Event::Slid {
                who,
                from,
                to,
                way,
                stop,
            } => {
                let slide = Beat::new("glide").by(who, point(from)).to(point(to));
                let slide = if who == Piece::THIEF {
                    slide
                } else {
                    slide.sound("knock")
                };
                turn.play(slide.cue(*event));
                if stop == Stop::Wall {
                    let bump = against(Beat::new("bump"), who, to, way).color(MIST);
                    turn.then()
                        .play(bump.strength(from.distance(to) as f32 / 6.0));
                }
            }
            Event::Struck { by, whom, at, way } => {
                let from = way.opposite().from(at);
                // Only a blow from a standstill needs a wind-up.
                let has_slid = events
                    .iter()
                    .any(|it| matches!(it, Event::Slid { to, .. } if *to == from));
                let (blow, look) = (
                    Beat::new(if has_slid { "charge" } else { "strike" }),
                    art::piece(whom),
                );
                let blow = match (by.kind, whom.kind) {
                    (Kind::Thief, Kind::Treasure) => blow.and("pickup").sound("loot").color(GOLD),
                    (_, Kind::Treasure) => blow.and("death").and("slam").sound("loot").color(GOLD),
                    _ => blow.and("death").and("slam").color(look.color),
                };
                turn.play(blow.by(by, point(from)).at(whom, point(at)).cue(*event));
                turn.together(remains::of_a_death(look, [from, at].map(point)));
                if has_slid {
                    turn.play(against(Beat::new("bump"), by, from, way).strength(0.0));
                }
            }
            Event::Shoved { by, whom, at, way } => {
                let from = way.opposite().from(at);
                let has_slid =
                    (events.iter()).any(|it| matches!(it, Event::Slid { to, .. } if *to == from));
                let push = Beat::new(if has_slid { "charge" } else { "shove" });
                let push = push.and("bump").color(TAN).sound("shove").strength(0.4);
                turn.play(push.by(by, point(from)).at(whom, point(at)).cue(*event));
            }
            Event::Parried { by, whom, at, way } if whom.kind == Kind::Crate => {
                let thud = against(Beat::new("bump"), by, way.opposite().from(at), way);
                turn.play(thud.color(TAN).sound("shove").cue(*event));
            }
            Event::Filled { who, at } => {
                let drop = against(Beat::new("slam"), who, at, Direction::Down);
                turn.play(drop.color(TAN).sound("fill").cue(*event));
                turn.play(Beat::new("ripple").to(point(at)).color(TAN));
            }
            Event::GatesMoved { are_open } => {
                let mut after = board.clone();
                events.iter().for_each(|it| after.apply(it));
                let sound = if are_open { "gate_open" } else { "gate_shut" };
                let stir = |gate| {
                    Beat::new("open")
                        .and("ripple")
                        .to(point(gate))
                        .color(SKY)
                        .sound(sound)
                };
                turn.together(after.free_gates().take(8).map(stir))
                    .cue(*event);
            }
            Event::Parried { by, at, way, .. } => {
                let clang = against(Beat::new("slam"), by, way.opposite().from(at), way);
                turn.play(clang.sound("clang").cue(*event));
            }
            Event::Scared { who, at } => {
                let start = Beat::new("alert").at(who, point(at)).text("!").color(LEAF);
                turn.play(start.sound("squeak").cue(*event)).wait_ms(90.0);
            }
            Event::Fell { who, at } => {
                turn.play(Beat::new("plunge").at(who, point(at)).cue(*event));
                if who == Piece::THIEF {
                    turn.play(Beat::new("quake").to(point(at)).sound("caught"));
                }
            }
            Event::Opened => {
                let exits = board
                    .size()
                    .cells()
                    .filter(|it| board.ground(*it) == Tile::Exit);
                let glow = |exit| {
                    Beat::new("magic")
                        .to(point(exit))
                        .color(TEAL)
                        .sound("unlock")
                };
                turn.together(exits.take(8).map(glow)).cue(*event);
            }
            Event::Escaped { at } => {
                let gone = Beat::new("vanish").at(Piece::THIEF, point(at)).color(CREAM);
                turn.play(
                    Beat::new("magic")
                        .to(point(at))
                        .color(TEAL)
                        .sound("getaway"),
                );
                turn.play(gone.cue(*event));
            }
            Event::Slain { by, from, at } => slay(&mut turn, by, from, at, *event),
        }
        turn.then();
    }
    turn
}

/// The last of several monsters that one scare has been the end of.
pub fn climax(events: &[Event]) -> Option<Climax> {
    let ends = events
        .iter()
        .enumerate()
        .filter_map(|(place, event)| match *event {
            Event::Struck { by, whom, at, .. }
                if by != Piece::THIEF && whom.kind != Kind::Treasure =>
            {
                Some((place, at))
            }
            Event::Fell { who, at } if who != Piece::THIEF => Some((place, at)),
            _ => None,
        });
    let (event, at) = ends.skip(1).last()?;
    Some(Climax {
        event,
        at: point(at),
        sound: "chain",
    })
}

/// A beat on a piece that has run into something.
pub fn against(beat: Beat, who: Piece, at: Cell, way: Direction) -> Beat {
    beat.from(point(way.opposite().from(at))).at(who, point(at))
}

fn slay(turn: &mut Turn<Piece, Event>, by: Piece, from: Cell, at: Cell, event: Event) {
    let notice = Beat::new("alert").at(by, point(from)).text("!");
    turn.play(notice.color(DANGER)).wait_ms(DREAD_MS);
    let blow = match by.kind {
        Kind::Eye(way) => {
            let gaze = std::iter::successors(Some(from), |it| (*it != at).then(|| way.from(*it)));
            let glare = turn.add(Beat::new("cast").by(by, point(from)).to(point(at)));
            Beat::new("bolt")
                .from(point(from))
                .over(gaze.skip(1).map(point))
                .after(glare)
        }
        _ => Beat::new("strike").by(by, point(from)),
    };
    let blow = blow.and("hurt").and("quake").color(DANGER);
    turn.play(blow.at(Piece::THIEF, point(at)).cue(event));
    turn.then()
        .play(Beat::new("appear").to(point(at)).sound("caught"));
}
