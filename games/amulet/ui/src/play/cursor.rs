//! Choosing a cell, to aim at or to examine.

use amulet_rules::{Action, Aim, Autopilot, Cell, Dir, Preview, Seen};
use stage::effects::brackets;
use stage::palette::{CREAM, DANGER, GOLD, ORANGE, QUIET, SKY};
use stage::{Board, Canvas, Key, Layer, Press, Rect};
use wallop::Color;

use super::command::Command;
use crate::art::point;
use crate::hud::Card;
use crate::map::edge;
use crate::run::Shown;
use crate::screens::Purpose;

pub struct Cursor {
    pub cell: Cell,
    /// None when it is only looking.
    aim: Option<Aim>,
}

impl Cursor {
    /// It starts on the nearest enemy.
    pub fn new(aim: Option<Aim>, seen: &Seen) -> Cursor {
        let nearest = seen
            .monsters_by_distance()
            .first()
            .map(|monster| monster.cell);
        Cursor {
            cell: nearest.unwrap_or(seen.player().cell),
            aim,
        }
    }

    /// Follows a key, and gives the command if the key ends the choice.
    pub fn press(
        &mut self,
        press: Press,
        meaning: Option<Command>,
        shown: &Shown,
    ) -> Option<Command> {
        // The key that began the choice ends it too.
        let is_own = match (meaning, self.aim) {
            (Some(Command::Aim(aim)), Some(own)) => aim == own,
            (Some(Command::Pack(Purpose::Throw)), Some(Aim::Throw(_))) => true,
            _ => false,
        };
        match (press.key, meaning) {
            (Key::Tab, _) => self.cycle(&shown.seen, press.shift),
            (_, Some(Command::Act(Action::Step(dir)))) => {
                self.move_to(self.cell.step(dir), &shown.seen)
            }
            _ if press.repeat => {}
            (Key::Esc, _) => return Some(Command::Resume),
            (_, Some(Command::Examine)) if self.aim.is_none() => return Some(Command::Resume),
            (_, Some(Command::SwitchView)) => return meaning,
            (key, _) if key == Key::Enter || is_own => return self.confirm(shown),
            _ => {}
        }
        None
    }

    pub fn move_to(&mut self, cell: Cell, seen: &Seen) {
        if seen.size().contains(cell) {
            self.cell = cell;
        }
    }

    /// The command for the cell chosen. There is none while the card says why it won't do.
    pub fn confirm(&self, shown: &Shown) -> Option<Command> {
        match (self.aim, self.preview(shown)) {
            (Some(aim), Some(preview)) => preview
                .problem
                .is_none()
                .then_some(Command::Act(aim.at(self.cell))),
            _ if self.cell == shown.seen.player().cell => Some(Command::Resume),
            _ => Some(Command::Travel(self.cell)),
        }
    }

    fn cycle(&mut self, seen: &Seen, backwards: bool) {
        let mut stops: Vec<Cell> = seen
            .monsters_by_distance()
            .iter()
            .map(|monster| monster.cell)
            .collect();
        if self.aim.is_none() {
            let things = seen
                .piles()
                .map(|(cell, _)| cell)
                .chain(seen.traps().map(|(cell, _)| cell))
                .chain(seen.exit());
            for cell in things.filter(|cell| seen.in_sight(*cell)) {
                stops.extend((!stops.contains(&cell)).then_some(cell));
            }
        }
        if backwards {
            stops.reverse();
        }
        let after = stops.iter().skip_while(|cell| **cell != self.cell).nth(1);
        self.cell = after.or(stops.first()).copied().unwrap_or(self.cell);
    }

    fn preview(&self, shown: &Shown) -> Option<Preview> {
        self.aim?.preview(&shown.seen, &shown.data, self.cell).ok()
    }

    pub fn keys(&self) -> [(Key, &'static str); 3] {
        let verb = match self.aim {
            None => "go there",
            Some(Aim::Fire) => "fire",
            Some(Aim::Throw(_)) => "throw",
            Some(Aim::Cast) => "cast",
            Some(Aim::Use(_)) => "read",
        };
        [(Key::Enter, verb), (Key::Tab, "next"), (Key::Esc, "cancel")]
    }

    /// Draws its marks on the map, and gives the card that goes with them.
    pub fn draw(&self, canvas: &mut Canvas, board: &Board, shown: &Shown) -> Card {
        let (Some(aim), Some(preview)) = (self.aim, self.preview(shown)) else {
            mark(canvas, board, self.cell, GOLD);
            return Card::examining(shown, self.cell);
        };
        let color = match aim {
            _ if preview.problem.is_some() => QUIET,
            _ if preview.catches_player => DANGER,
            Aim::Cast => SKY,
            Aim::Use(_) => ORANGE,
            Aim::Fire | Aim::Throw(_) => CREAM,
        };
        draw_preview(canvas, board, shown, &preview, color);
        mark(
            canvas,
            board,
            self.cell,
            if preview.problem.is_some() {
                QUIET
            } else {
                GOLD
            },
        );

        let held = |slot| {
            shown
                .seen
                .hero()
                .pack
                .get(slot)
                .map_or("", |stack| shown.data.name(&stack.item))
        };
        let title = match aim {
            Aim::Fire => "Fire your bow".to_owned(),
            Aim::Cast => "Cast lightning".to_owned(),
            Aim::Throw(slot) => format!("Throw the {}", held(slot)),
            Aim::Use(slot) => format!("Read the {}", held(slot)),
        };
        Card::aiming(shown, &title, &preview)
    }
}

/// Marks the cell under the mouse and the way there, and gives a card if there is much to say.
pub fn draw_hover(canvas: &mut Canvas, board: &Board, shown: &Shown, cell: Cell) -> Option<Card> {
    let is_sensed = shown
        .seen
        .detected()
        .iter()
        .any(|monster| monster.cell == cell);
    if shown.seen.terrain(cell).is_none() && !is_sensed {
        return None;
    }
    let (command, verb) = Command::of_click(shown, cell);
    let route = if command == Command::Travel(cell) {
        Autopilot::route(&shown.seen, cell)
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
    let preview = aim
        .and_then(|aim| aim.preview(&shown.seen, &shown.data, cell).ok())
        .unwrap_or_default();
    draw_preview(canvas, board, shown, &preview, CREAM);
    let odds = preview
        .victims
        .iter()
        .find(|(victim, _)| victim.cell == cell)
        .map(|(_, odds)| *odds);
    let card = Card::examining(shown, cell);
    Some(if route.is_some() {
        card.with_click(verb, odds)
    } else {
        card
    })
    .filter(|card| card.is_worth_showing)
}

/// The line of fire, the area with an edge round it, and a box on each victim.
fn draw_preview(
    canvas: &mut Canvas,
    board: &Board,
    shown: &Shown,
    preview: &Preview,
    color: Color,
) {
    // Cells that are not known are left unmarked, so that the marks show no hidden wall.
    let is_marked = |cell: Cell| preview.area.contains(&cell) && shown.seen.terrain(cell).is_some();
    canvas.on_layer(Layer::Marks, |canvas| {
        for &cell in preview.area.iter().filter(|cell| is_marked(**cell)) {
            let rect = board.rect(point(cell));
            canvas.trim(rect, color.faded(0.25));
            for side in Dir::CARDINAL
                .into_iter()
                .filter(|side| !is_marked(cell.step(*side)))
            {
                canvas.trim(edge(rect, side, 1.0), color);
            }
            text_mark(canvas, board, cell, '+', color);
        }
        for (victim, _) in preview.victims.iter().filter(|_| preview.problem.is_none()) {
            canvas.outline(board.rect(point(victim.cell)), board.dot(), DANGER);
        }
    });
    let mut line = preview.path.clone();
    line.retain(|cell| shown.seen.monster_at(*cell).is_none());
    dots(canvas, board, &line, color);
}

fn mark(canvas: &mut Canvas, board: &Board, cell: Cell, color: Color) {
    let rect = board.rect(point(cell)).inset(-board.dot(), -board.dot());
    canvas.on_layer(Layer::Effects, |canvas| {
        brackets(canvas, rect, board.dot(), color)
    });
    text_mark(canvas, board, cell, '<', color);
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
