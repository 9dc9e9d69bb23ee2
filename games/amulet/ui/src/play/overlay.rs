//! What is drawn over the map to show what a choice would do.

use amulet_rules::{Action, Aim, Autopilot, Cell, Dir, Preview, SlideEnd, Swing};
use stage::effects::brackets;
use stage::palette::{CREAM, DANGER, GOLD, QUIET, SKY};
use stage::{Blend, Board, Canvas, Layer, Rect};
use wallop::{Color, Point};

use crate::art::point;
use crate::command::Command;
use crate::hud::Card;
use crate::map::edge;
use crate::view::View;

/// Marks the cell under the mouse and the way there, and gives a card if there is much to say.
pub fn draw_hover(canvas: &mut Canvas, board: &Board, view: &View, cell: Cell) -> Option<Card> {
    let is_sensed = view
        .seen
        .detected()
        .iter()
        .any(|monster| monster.cell == cell);
    if view.seen.terrain(cell).is_none() && !is_sensed {
        return None;
    }
    let (command, verb) = Command::of_click(view, cell);
    let route = if command == Command::Travel(cell) {
        Autopilot::route(&view.seen, cell)
    } else {
        Some(Vec::new())
    };
    dots(
        canvas,
        board,
        route.as_deref().unwrap_or_default(),
        CREAM.faded(0.6),
    );
    mark(
        canvas,
        board,
        cell,
        if route.is_some() { CREAM } else { QUIET },
    );
    let aim = match command {
        Command::Act(Action::Fire(_)) => Some(Aim::Fire),
        Command::Act(Action::Cast(_)) => Some(Aim::Cast),
        _ => None,
    };
    let mut preview = aim
        .and_then(|aim| aim.preview(&view.seen, &view.data, cell).ok())
        .unwrap_or_default();
    if let Command::Act(Action::Step(dir)) = command
        && let Some(swing) = Swing::of_player(&view.seen, &view.data, dir)
    {
        (preview.area, preview.lands) = (swing.cells, swing.advance);
    }
    draw_preview(canvas, board, view, &preview, CREAM);
    let odds = preview
        .victims
        .iter()
        .find(|victim| victim.who.cell == cell)
        .and_then(|victim| Some((victim.odds?, view.seen.monster_at(cell)?.health)));
    let card = Card::examining(view, cell);
    Some(if route.is_some() {
        card.with_click(verb, odds)
    } else {
        card
    })
    .filter(|card| card.is_worth_showing)
}

/// Darkens what is in sight but out of range.
pub fn draw_range(canvas: &mut Canvas, board: &Board, view: &View, range: u8) {
    let (columns, rows) = board.visible();
    let cells = rows.flat_map(|y| columns.clone().map(move |x| Cell::new(x, y)));
    let here = view.seen.player().cell;
    canvas.on_layer(Layer::Marks, |canvas| {
        for cell in cells.filter(|it| view.seen.in_sight(*it) && !here.is_within(range.into(), *it))
        {
            canvas.tint(board.rect(point(cell)), stage::palette::INK.faded(0.4));
        }
    });
}

/// The line of fire, the area with an edge round it, a box on each victim, and where each
/// who is moved ends up.
pub fn draw_preview(
    canvas: &mut Canvas,
    board: &Board,
    view: &View,
    preview: &Preview,
    color: Color,
) {
    // Cells that are not known are left unmarked, so that the marks show no hidden wall.
    let is_marked = |cell: Cell| preview.area.contains(&cell) && view.seen.terrain(cell).is_some();
    canvas.on_layer(Layer::Marks, |canvas| {
        for &cell in preview.area.iter().filter(|cell| is_marked(**cell)) {
            let rect = board.rect(point(cell));
            canvas.tint(rect, color.faded(0.25));
            for side in Dir::CARDINAL
                .into_iter()
                .filter(|side| !is_marked(cell.step(*side)))
            {
                canvas.trim(edge(rect, side, 1.0), color);
            }
            text_mark(canvas, board, cell, '+', color);
        }
        if let Some(cell) = preview.lands {
            canvas.outline(board.rect(point(cell)), board.dot(), SKY);
        }
    });
    for victim in preview.victims.iter().filter(|_| preview.problem.is_none()) {
        let cell = victim.who.cell;
        let color = if victim.who.is_player() { DANGER } else { GOLD };
        canvas.on_layer(Layer::Marks, |canvas| {
            canvas.outline(board.rect(point(cell)), board.dot(), color)
        });
        match victim.slide.map(|slide| (slide.to, slide.end)) {
            Some((to, SlideEnd::Collision(obstacle))) => {
                arrow(canvas, board, cell, point(to).lerp(point(obstacle), 0.6));
            }
            Some((to, _)) if to != cell => arrow(canvas, board, cell, point(to)),
            _ => {}
        }
    }
    let mut line = preview.path.clone();
    line.retain(|cell| view.seen.monster_at(*cell).is_none());
    dots(canvas, board, &line, color);
}

pub fn mark(canvas: &mut Canvas, board: &Board, cell: Cell, color: Color) {
    let rect = board.rect(point(cell)).inset(-board.dot(), -board.dot());
    canvas.on_layer(Layer::Effects, |canvas| {
        brackets(canvas, rect, board.dot(), color)
    });
    text_mark(canvas, board, cell, '<', color);
}

/// The way that a push would go.
fn arrow(canvas: &mut Canvas, board: &Board, from: Cell, tip: Point) {
    if canvas.viewport().is_text() {
        return text_mark(canvas, board, crate::art::cell(tip), 'x', GOLD);
    }
    let along = tip - point(from);
    let back = along * (-0.22 / along.length().max(0.1));
    let aside = Point::new(-back.y, back.x);
    let ends = [
        point(from) - back * 1.5,
        tip + back + aside,
        tip + back - aside,
    ];
    canvas.on_layer(Layer::Effects, |canvas| {
        for (dots, color) in [(3.0, stage::palette::INK), (1.5, GOLD)] {
            for end in ends {
                let width = dots * board.dot();
                canvas.line(
                    board.pixel(end),
                    board.pixel(tip),
                    width,
                    color,
                    Blend::Over,
                );
            }
        }
    });
}

fn dots(canvas: &mut Canvas, board: &Board, cells: &[Cell], color: Color) {
    for &cell in cells {
        let dot = Rect::around(
            board.pixel(point(cell)),
            3.0 * board.dot(),
            3.0 * board.dot(),
        );
        canvas.on_layer(Layer::Marks, |canvas| canvas.trim(dot, color));
        text_mark(canvas, board, cell, '*', color);
    }
}

/// On a screen of text a cell is two characters wide, and a mark goes in the second.
fn text_mark(canvas: &mut Canvas, board: &Board, cell: Cell, letter: char, color: Color) {
    if canvas.viewport().is_text() {
        let rect = board.rect(point(cell)).part(0.5, 0.0, 0.5, 1.0);
        canvas.on_layer(Layer::Effects, |canvas| {
            canvas.glyph(letter, rect, 1.0, color)
        });
    }
}
