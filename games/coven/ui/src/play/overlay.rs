//! An outlook on the board.

use coven_rules::{Battle, Cell, Event, Id, Odds, Spell, Strike, Thing, Unit};
use stage::effects::brackets;
use stage::palette::{DANGER, GOLD, ICE, KEY, MIST, SKY, WHITE};
use stage::regions::{Region, draw_region};
use stage::{Blend, Board, Canvas, Figure, Layer, Look};
use wallop::{Color, Point};

use super::notes::{loss, survivor};
use super::preview::{Pending, Preview};
use super::selection::Selection;
use crate::art;
use crate::axes::Axes;
use crate::field::tag;

pub struct Overlay<'a> {
    pub selection: &'a Selection,
    pub preview: &'a Preview,
    pub battle: &'a Battle,
    pub axes: Axes,
    pub board: Board,
    pub tiles: bool,
}

impl Overlay<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(wizard) = self.selection.wizard(self.battle) else {
            return;
        };
        self.draw_range(canvas, wizard);
        self.mark(canvas, wizard.cell, KEY);
        match &self.preview.prospect {
            Pending::Move { path, targets } => {
                self.draw_way(canvas, wizard, path, WHITE);
                (targets.iter()).for_each(|(who, odds)| self.label_odds(canvas, *who, odds, ICE));
            }
            Pending::Bolt { target, odds, .. } => self.label_odds(canvas, *target, odds, GOLD),
            Pending::Cast { cells, events } => {
                let cells = cells.iter().map(|it| self.axes.pair(*it)).collect();
                draw_region(canvas, &self.board, &cells, GOLD, 0.3);
                self.draw_outcome(canvas, events);
            }
            Pending::Nothing | Pending::Refused(_) => {}
        }
        let pointed_at = self
            .selection
            .cursor
            .and_then(|cell| self.battle.unit_at(cell));
        let mut attacks = self.preview.forecast.attacks.iter();
        if let Some(Strike { cells, .. }) =
            attacks.find(|it| pointed_at.is_some_and(|unit| unit.id == it.who))
        {
            draw_region(
                canvas,
                &self.board,
                &cells.iter().copied().map(|it| self.axes.pair(it)).collect(),
                DANGER,
                0.35,
            );
        }
        if let Some(cursor) = self.selection.cursor {
            self.mark(canvas, cursor, WHITE);
        }
    }

    /// Where the wizard can move to or, with a spell in hand or a ghost under the cursor, cast at.
    fn draw_range(&self, canvas: &mut Canvas, wizard: &Unit) {
        let (battle, selection) = (self.battle, self.selection);
        let is_on_a_ghost = selection
            .cursor
            .and_then(|it| battle.unit_at(it))
            .is_some_and(|it| it.kind.is_ghost());
        let (cells, color): (Region, _) =
            match selection.spell.or(is_on_a_ghost.then_some(Spell::Bolt)) {
                Some(spell) if battle.can_cast(wizard, spell).is_ok() => {
                    let is_reached = |cell: &Cell| {
                        *cell == wizard.cell || battle.can_reach(wizard, spell, *cell).is_ok()
                    };
                    (
                        battle
                            .ground
                            .size()
                            .cells()
                            .filter(is_reached)
                            .map(|it| self.axes.pair(it))
                            .collect(),
                        MIST.faded(0.7),
                    )
                }
                None if let Ok(reach) = battle.moves(wizard) => (
                    reach
                        .cells()
                        .iter()
                        .copied()
                        .map(|it| self.axes.pair(it))
                        .collect(),
                    SKY,
                ),
                _ => return,
            };
        draw_region(canvas, &self.board, &cells, color, 0.16);
    }

    fn mark(&self, canvas: &mut Canvas, cell: Cell, color: Color) {
        let rect = self.board.rect(self.axes.point(cell));
        canvas.cursor = Some(rect.point(0.0, 0.5));
        // In a picture it goes under the bars and badges.
        let layer = match canvas.viewport().is_text() {
            true => Layer::Effects,
            false => Layer::Things,
        };
        canvas.on_layer(layer, |canvas| {
            brackets(canvas, rect, 0.75 * self.board.dot(), color);
            if canvas.viewport().is_text() {
                canvas.tint(rect, color.faded(0.35));
                let sign = if color == KEY { '›' } else { '+' };
                canvas.glyph(
                    sign,
                    stage::Rect::new(rect.x, rect.y + 1.0, 1.0, 1.0),
                    1.0,
                    color,
                );
            }
        });
    }

    /// Where each unit would end and what it would run into, what would be left, and each loss.
    fn draw_outcome(&self, canvas: &mut Canvas, events: &[Event]) {
        let mut battle = self.battle.clone();
        for event in events {
            let unit = |id: &Id| battle.unit(*id);
            match event {
                Event::Pushed { who, to }
                | Event::Dashed { who, to }
                | Event::Tossed { who, to }
                    if let Some(unit) = unit(who) =>
                {
                    self.draw_way(canvas, unit, &[*to], GOLD)
                }
                Event::Swapped { who, with }
                    if let Some((one, other)) = unit(who).zip(unit(with)) =>
                {
                    self.draw_way(canvas, one, &[other.cell], GOLD)
                }
                Event::Collided { who, with } if let Some(unit) = unit(who) => {
                    let between = self.axes.point(unit.cell).lerp(self.axes.point(*with), 0.5);
                    tag(canvas, &self.board, between, "✶", DANGER);
                }
                Event::Rose { unit } => self.draw_faintly(canvas, art::unit(unit.kind), unit.cell),
                Event::Laid {
                    cell,
                    thing: Some(thing @ (Thing::Grave | Thing::Fire(_) | Thing::Ice)),
                } => self.draw_faintly(canvas, art::thing(*thing, 0), *cell),
                _ => {}
            }
            battle.apply(event);
        }
        for unit in self.battle.units.iter().filter(|it| loss(it, &battle) > 0) {
            let text = if survivor(unit, &battle).is_some() {
                format!("-{}", loss(unit, &battle))
            } else {
                "KO".to_owned()
            };
            self.label(canvas, unit.id, &text, GOLD);
        }
    }

    /// Only the chance: with the damage, which the side panel gives, neighbours' labels would overlap.
    fn label_odds(&self, canvas: &mut Canvas, who: Id, odds: &Odds, color: Color) {
        let text = match odds.percent {
            // On a small screen of text, a fourth character would run into the next cell's label.
            100 if self.board.cell.x < 4.0 => "hit".to_owned(),
            percent => format!("{percent}%"),
        };
        self.label(canvas, who, &text, color);
    }

    fn label(&self, canvas: &mut Canvas, who: Id, text: &str, color: Color) {
        if let Some(unit) = self.battle.unit(who) {
            let place = match canvas.viewport().is_text() {
                // In text it takes the place of the health, which is at the top right.
                true => Point::new(
                    0.5 - 0.5 * text.len() as f32 / self.board.cell.x,
                    0.5 / self.board.cell.y - 0.5,
                ),
                false => Point::new(0.1, -0.62),
            };
            let color = if unit.kind.is_protected() {
                DANGER
            } else {
                color
            };
            tag(
                canvas,
                &self.board,
                self.axes.point(unit.cell) + place,
                text,
                color,
            );
        }
    }

    /// A line along a path, and the unit faintly at its end.
    fn draw_way(&self, canvas: &mut Canvas, unit: &Unit, path: &[Cell], color: Color) {
        let (board, dot) = (&self.board, self.board.dot());
        canvas.on_layer(Layer::Marks, |canvas| {
            for (from, to) in [&unit.cell].into_iter().chain(path).zip(path) {
                let (from, to) = (
                    board.pixel(self.axes.point(*from)),
                    board.pixel(self.axes.point(*to)),
                );
                canvas.line(from, to, dot, color, Blend::Over);
                canvas.trim(stage::Rect::around(to, 2.0 * dot, 2.0 * dot), color);
                if canvas.viewport().is_text() {
                    canvas.label(to, "•", 1.0, color);
                }
            }
        });
        if let Some(end) = path.last().filter(|end| **end != unit.cell) {
            self.draw_faintly(canvas, art::unit(unit.kind), *end);
        }
    }

    fn draw_faintly(&self, canvas: &mut Canvas, look: Look, cell: Cell) {
        let mut figure = Figure::new(look.glyph_unless(self.tiles), self.axes.point(cell));
        figure.pose.opacity = 0.55;
        canvas.on_layer(Layer::Things, |canvas| figure.draw(canvas, &self.board));
    }
}
