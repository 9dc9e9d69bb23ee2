//! An outlook on the board, and the spells under it.

use coven_rules::{Battle, Cell, Kind, Shot, Spell, Unit};
use stage::Figure;
use stage::effects::brackets;
use stage::palette::{DANGER, DUSK, GOLD, ICE, KEY, MIST, QUIET, SKY, SLATE, WHITE};
use stage::regions::{Region, draw_region};
use stage::widgets::icon;
use stage::words::capital;
use stage::{Area, Blend, Board, Canvas, Key, Keymap, Layer, TextStyle};
use wallop::{Color, Point};

use super::preview::{Pending, Preview};
use super::selection::Selection;
use crate::art::{self, pair, point};
use crate::controls::{Control, SPELL_CONTROLS};
use crate::field::tag;

pub struct Overlay<'a> {
    pub selection: &'a Selection,
    pub preview: &'a Preview,
    pub battle: &'a Battle,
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
                (targets.iter()).for_each(|(_, shot)| self.label(canvas, shot, ICE));
            }
            Pending::Cast(_, aim) => {
                let cells = aim.cells.iter().copied().map(pair).collect();
                draw_region(canvas, &self.board, &cells, GOLD, 0.3);
                if let Some((push, unit)) = aim
                    .push
                    .and_then(|it| Some((it, self.battle.unit(it.who)?)))
                {
                    self.draw_way(canvas, unit, &[push.to], GOLD);
                    if let Some(with) = push.collides {
                        tag(
                            canvas,
                            &self.board,
                            point(push.to).lerp(point(with), 0.5),
                            "✶",
                            DANGER,
                        );
                    }
                }
                (aim.shots.iter()).for_each(|shot| self.label(canvas, shot, GOLD));
            }
            Pending::Nothing | Pending::Refused(_) => {}
        }
        let pointed_at = self
            .selection
            .cursor
            .and_then(|cell| self.battle.unit_at(cell));
        let mut attacks = self.preview.forecast.attacks.iter();
        if let Some((_, cells)) = attacks.find(|it| pointed_at.is_some_and(|unit| unit.id == it.0))
        {
            draw_region(
                canvas,
                &self.board,
                &cells.iter().copied().map(pair).collect(),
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
            .is_some_and(|it| !it.is_wizard());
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
                            .map(pair)
                            .collect(),
                        MIST.faded(0.7),
                    )
                }
                None if let Ok(reach) = battle.moves(wizard) => {
                    (reach.cells().iter().copied().map(pair).collect(), SKY)
                }
                _ => return,
            };
        draw_region(canvas, &self.board, &cells, color, 0.16);
    }

    fn mark(&self, canvas: &mut Canvas, cell: Cell, color: Color) {
        let rect = self.board.rect(point(cell));
        canvas.on_layer(Layer::Effects, |canvas| {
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

    /// Only the chance: with the damage, which the side panel gives, neighbours' labels would overlap.
    fn label(&self, canvas: &mut Canvas, shot: &Shot, color: Color) {
        let text = match shot.percent {
            // On a small screen of text, a fourth character would run into the next cell's label.
            100 if self.board.cell.x < 4.0 => "hit".to_owned(),
            percent => format!("{percent}%"),
        };
        if let Some(unit) = self.battle.unit(shot.who) {
            let place = match unit.cell.y {
                // In text it takes the place of the health, which is at the top right.
                _ if canvas.viewport().is_text() => Point::new(
                    0.5 - 0.5 * text.len() as f32 / self.board.cell.x,
                    0.5 / self.board.cell.y - 0.5,
                ),
                0 => Point::new(0.0, 0.1),
                _ => Point::new(0.0, -0.66),
            };
            let color = if unit.is_wizard() { DANGER } else { color };
            tag(canvas, &self.board, point(unit.cell) + place, &text, color);
        }
    }

    /// A line along a path, and the unit faintly at its end.
    fn draw_way(&self, canvas: &mut Canvas, unit: &Unit, path: &[Cell], color: Color) {
        let (board, dot) = (&self.board, self.board.dot());
        canvas.on_layer(Layer::Marks, |canvas| {
            for (from, to) in [&unit.cell].into_iter().chain(path).zip(path) {
                let (from, to) = (board.pixel(point(*from)), board.pixel(point(*to)));
                canvas.line(from, to, dot, color, Blend::Over);
                canvas.trim(stage::Rect::around(to, 2.0 * dot, 2.0 * dot), color);
                if canvas.viewport().is_text() {
                    canvas.large_text(to, "•", 1.0, color.into(), &[]);
                }
            }
        });
        if let Some(end) = path.last().filter(|end| **end != unit.cell) {
            let mut figure = Figure::new(
                art::portrait(unit.kind).glyph_unless(self.tiles),
                point(*end),
            );
            figure.pose.opacity = 0.55;
            figure.pose.lift = Point::new(0.0, if self.tiles { -0.125 } else { 0.0 });
            canvas.on_layer(Layer::Things, |canvas| figure.draw(canvas, board));
        }
    }

    /// A button for each of the wizard's spells, and one to end the turn.
    pub fn draw_spells(&self, canvas: &mut Canvas, area: Area, keymap: &Keymap<Control>) {
        let wizard = self.selection.wizard(self.battle);
        let spells = wizard.map_or(Kind::Rift, |it| it.kind).spells();
        let cols = (area.cols / 4).min(21);
        let mut row = area.centred(4 * cols, area.rows);
        for (spell, control) in spells.iter().zip(SPELL_CONTROLS) {
            let is_ready = wizard.is_some_and(|it| self.battle.can_cast(it, *spell).is_ok());
            let is_chosen = self.selection.spell == Some(*spell);
            let mut inside = button(canvas, row.take_left(cols), keymap.key(control), is_chosen);
            if area.rows > 1 {
                icon(
                    canvas,
                    inside.take_right(4).inset(0, -1),
                    art::spell(*spell).glyph_unless(self.tiles),
                );
            }
            let rest = canvas.text(
                inside,
                &capital(spell.name()),
                if is_ready { WHITE } else { QUIET },
            );
            canvas.text(rest, if *spell == Spell::Bolt { "" } else { " ◆" }, ICE);
        }
        let is_done = self.battle.wizards().all(|it| it.points == 0);
        let inside = button(
            canvas,
            row.take_right(cols),
            keymap.key(Control::EndTurn),
            is_done,
        );
        canvas.text(inside, "End turn", WHITE);
    }
}

/// Draws a frame and a key, and gives the rest of its middle row.
fn button(canvas: &mut Canvas, place: Area, key: Option<Key>, is_lit: bool) -> Area {
    let (viewport, is_tall) = (canvas.viewport(), place.rows > 1);
    let is_hovered = key.is_some_and(|key| canvas.hotspot(place, key));
    let rect = viewport.rect(place).part(
        0.03,
        if is_tall { 0.1 } else { 0.0 },
        0.94,
        if is_tall { 0.8 } else { 1.0 },
    );
    canvas.tint(rect, DUSK);
    let frame = if is_lit {
        KEY
    } else if is_hovered {
        WHITE
    } else {
        SLATE
    };
    canvas.outline(rect, 2.0 * viewport.hairline(), frame);
    if is_lit && viewport.is_text() {
        canvas.tint(viewport.rect(place), KEY.faded(0.3));
    }
    let name = key.map_or(String::new(), |key| format!("{key} "));
    canvas.text(
        place.inset(1 + i32::from(is_tall), place.rows / 2),
        &name,
        TextStyle::bold(KEY),
    )
}
