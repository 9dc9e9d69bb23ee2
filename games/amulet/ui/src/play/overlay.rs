//! What is drawn over the map to show what a choice would do.

use std::sync::Arc;

use amulet_rules::{Action, Aim, Autopilot, Cell, Dir, Odds, Preview, Terrain};
use stage::effects::brackets;
use stage::palette::{CREAM, DANGER, GOLD, ORANGE, QUIET, SKY};
use stage::{Board, Canvas, Layer, Rect};
use wallop::{Color, Point};

use crate::art::point;
use crate::command::Command;
use crate::hud::Card;
use crate::map::edge;
use crate::view::View;

/// What a click on a cell would do.
pub struct Hover {
    pub cell: Cell,
    pub command: Command,
    /// None if there is no way there.
    pub verb: Option<&'static str>,
    route: Vec<Cell>,
    aim: Option<Aim>,
    preview: Arc<Preview>,
}

impl Hover {
    /// None where the player knows of nothing.
    pub fn new(view: &View, cell: Cell) -> Option<Hover> {
        let seen = &view.seen;
        if seen.terrain(cell).is_none() && seen.detected().iter().all(|it| it.cell != cell) {
            return None;
        }
        let (command, verb) = Command::of_click(view, cell);
        let route = match command {
            Command::Travel(goal) => Autopilot::route(seen, goal),
            _ => Some(Vec::new()),
        };
        let aim = match command {
            Command::Act(Action::Fire(_)) => Some(Aim::Fire),
            Command::Act(Action::Cast(_)) => Some(Aim::Cast),
            _ => None,
        };
        let preview = match (aim, command) {
            (Some(aim), _) => view.preview(aim, cell),
            (None, Command::Act(Action::Step(dir))) => view.preview_blow(dir),
            (None, _) => None,
        };
        Some(Hover {
            cell,
            command,
            verb: route.as_ref().map(|_| verb),
            route: route.unwrap_or_default(),
            aim,
            preview: preview.unwrap_or_default(),
        })
    }

    /// Marks the cell and the way there.
    pub fn draw(&self, canvas: &mut Canvas, board: &Board, view: &View) {
        dots(canvas, board, &self.route, CREAM.faded(0.6));
        mark(
            canvas,
            board,
            self.cell,
            if self.verb.is_some() { CREAM } else { QUIET },
        );
        draw_preview(canvas, board, view, &self.preview, CREAM);
    }

    /// What is there, and all that aiming at it would say.
    pub fn card(&self, view: &View, is_touch: bool) -> Card {
        let (mut card, monster) = (
            Card::examining(view, self.cell),
            view.seen.monster_at(self.cell),
        );
        let victim = monster.and_then(|it| self.preview.victim(it.id));
        if let Some((monster, victim)) = monster.zip(victim) {
            card = card.losing(victim.damage.max, monster.max_health);
        }
        if let Some(verb) = self.verb {
            // A blow's odds are on the card already.
            let shot = victim.filter(|it| self.aim.is_some() && it.damage.min > 0);
            let odds = shot.map(|it| Odds {
                hit_percent: it.hit_percent,
                damage: it.damage,
            });
            card = card.with_click(verb, odds.zip(monster.map(|it| it.health)), is_touch);
        }
        match victim {
            Some(_) => card.with_outcome(view, &self.preview, Some(self.cell)),
            None => self.with_a_shot_at_a_barrel(card, view),
        }
    }

    /// A click only walks to a barrel, but what shooting it would do is worth knowing first.
    fn with_a_shot_at_a_barrel(&self, card: Card, view: &View) -> Card {
        let shot = |aim: Aim| {
            Some((
                aim,
                view.preview(aim, self.cell)
                    .filter(|it| it.explosions.contains(&self.cell))?,
            ))
        };
        let is_a_barrel = view.seen.terrain(self.cell) == Some(Terrain::Barrel);
        let Some((aim, preview)) = is_a_barrel
            .then(|| shot(Aim::Fire).or_else(|| shot(Aim::Cast)))
            .flatten()
        else {
            return card;
        };
        let power = aim.power(&view.seen, &view.data).unwrap_or_default();
        let name = if power.name.is_empty() {
            "Fire"
        } else {
            &power.name
        };
        let card = card
            .all_in_detail()
            .say(&format!("If you aim {name} at it:"), QUIET);
        card.with_outcome(view, &preview, None)
    }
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
        for &cell in &preview.explosions {
            canvas.tint(board.rect(point(cell)), ORANGE.faded(0.3));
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
        let to = victim.thrown_to.first().copied().unwrap_or(cell);
        match victim.collides_with.first() {
            Some(obstacle) => arrow(canvas, board, cell, point(to).lerp(point(*obstacle), 0.6)),
            None if to != cell => arrow(canvas, board, cell, point(to)),
            None => {}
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
    let start = point(from) + along * (0.33 / along.length().max(0.1));
    canvas.on_layer(Layer::Effects, |canvas| {
        stage::effects::arrow(canvas, board, [start, tip], GOLD)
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
