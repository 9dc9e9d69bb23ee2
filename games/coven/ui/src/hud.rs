//! The panels round the board.

use coven_rules::{BATTLES, Forecast, Id, Kind, Mode, Objective, POINTS, Unit};
use stage::palette::{DANGER, GOLD, ICE, INK, LEAF, MIST, QUIET, WHITE};
use stage::widgets::{Bar, Line, draw_tail, heading, highlight, icon, side_panel};
use stage::words::capital;
use stage::{Area, Board, Canvas, Context, TextStyle, Viewport};

use crate::View;
use crate::controls::WIZARD_KEYS;
use crate::{ACCENT, art, field, words};
use stage::Presenter;

/// Where each part of the screen goes.
pub struct Layout {
    pub top: Area,
    pub field: Area,
    pub spells: Area,
    pub side: Area,
}

impl Layout {
    pub fn new(mut field: Area) -> Layout {
        let side = field.take_right(if field.cols >= 110 { 40 } else { 32 });
        let is_tall = field.rows >= 32;
        Layout {
            top: field.take_top(if is_tall { 2 } else { 1 }),
            spells: field.take_bottom(if is_tall { 3 } else { 1 }),
            field,
            side,
        }
    }

    /// With a row of keys below.
    pub fn above_keys(viewport: Viewport) -> Layout {
        let mut area = viewport.area();
        area.take_bottom(1);
        Layout::new(area)
    }

    /// In a small window it scrolls.
    pub fn board(&self, presenter: &Presenter<View>, context: &Context) -> Board {
        let (battle, focus) = (presenter.view.battle(), presenter.camera.focus(context.now));
        field::board(context.viewport, self.field, battle).following(focus, art::extent(battle))
    }
}

/// The objective, and how late it is.
pub fn draw_top(canvas: &mut Canvas, area: Area, presenter: &Presenter<View>) {
    canvas.fill_area(area, INK);
    let (battle, row) = (presenter.view.battle(), area.inset(2, 0).take_bottom(1));
    let (turn, midnight) = (battle.turn, battle.midnight);
    let (hour, color) = match battle.objective {
        Objective::Survive(_) => (format!(" Turn {turn}"), QUIET),
        _ if battle.midnight_damage() > 0 && row.cols < 50 => {
            (format!(" Witching: -{}", battle.midnight_damage()), DANGER)
        }
        _ if battle.midnight_damage() > 0 => (
            format!(" Witching hour: -{}", battle.midnight_damage()),
            DANGER,
        ),
        _ if row.cols < 70 => (format!(" Turn {turn}/{midnight}"), QUIET),
        _ => (
            format!(" Turn {turn}. The witching hour is turn {midnight}"),
            QUIET,
        ),
    };
    let rest = canvas.text_right(row, &hour, color);
    canvas.text(rest, &words::objective(battle), TextStyle::bold(GOLD));
}

pub struct SidePanel<'a> {
    pub presenter: &'a Presenter<View>,
    pub forecast: Option<&'a Forecast>,
    pub chosen: Option<Id>,
    /// What there is to say of what the player is pointing at.
    pub notes: Vec<Line>,
    pub tiles: bool,
}

impl SidePanel<'_> {
    pub fn draw(&self, canvas: &mut Canvas, side: Area) {
        let mut area = side_panel(canvas, side);
        let (seen, gap) = (&self.presenter.view.seen, i32::from(area.rows >= 28));
        let title = match seen.mode {
            Mode::Campaign => format!("Battle {} of {BATTLES}", seen.battle.number),
            Mode::Skirmish => "Skirmish".to_owned(),
        };
        let mut row = area.take_top(1 + gap).take_top(1);
        for upgrade in seen.battle.upgrades.iter().rev() {
            icon(
                canvas,
                row.take_right(2),
                art::upgrade(*upgrade).glyph_unless(self.tiles),
            );
        }
        canvas.text(row, &title, TextStyle::bold(ACCENT));
        for (kind, id) in Kind::WIZARDS.into_iter().zip(0..) {
            self.draw_wizard(canvas, area.take_top(2 + gap).take_top(2), kind, id);
        }

        area.take_top(1 - gap);
        let rows = |lines: &[Line]| {
            lines
                .iter()
                .map(|it| it.wrapped(area.cols).len() as i32)
                .sum::<i32>()
        };
        let mut notes = area.take_top(rows(&self.notes) + i32::from(!self.notes.is_empty()));
        self.notes
            .iter()
            .for_each(|line| line.draw(canvas, &mut notes));
        let recap = self
            .presenter
            .view
            .recap
            .iter()
            .map(|line| match line.ends_with(':') {
                true if self.presenter.is_caught_up() => {
                    Line::new(&format!("{line} no one"), QUIET)
                }
                _ if line.contains("wizard -") => Line::new(line, DANGER),
                _ => Line::new(line, MIST),
            });
        let recap: Vec<Line> = recap.collect();
        let needed = recap
            .iter()
            .map(|it| it.wrapped(area.cols).len() as i32)
            .sum::<i32>();
        if needed > 0 && area.rows > 1 {
            let mut area = area.take_bottom((needed + 1).min(area.rows));
            heading(canvas, area.take_top(1), "Recap", QUIET);
            draw_tail(canvas, area, recap.into_iter());
        }
    }

    fn draw_wizard(&self, canvas: &mut Canvas, place: Area, kind: Kind, id: Id) {
        let (battle, mut area) = (self.presenter.view.battle(), place);
        if self.chosen == Some(id) {
            highlight(canvas, place, true);
        }
        icon(
            canvas,
            area.take_left(5).take_left(4),
            art::portrait(kind).glyph_unless(self.tiles),
        );
        let name = capital(kind.name().split(' ').next().unwrap_or_default());
        let Some(wizard) = battle.unit(id) else {
            let is_safe = battle.escaped.iter().any(|unit| unit.id == id);
            canvas.text(area.take_top(1), &name, QUIET);
            let (fate, color) = if is_safe {
                ("Through the door", LEAF)
            } else {
                ("Fallen", DANGER)
            };
            canvas.text(area, fate, color);
            return;
        };
        canvas.hotspot(place, WIZARD_KEYS[usize::from(id)]);
        let pips = |full: u8, most: u8, [on, off]: [char; 2]| -> String {
            (0..most.min(9))
                .map(|pip| if pip < full { on } else { off })
                .collect()
        };
        let mut row = canvas.text_right(
            area.take_top(1),
            &pips(wizard.points, POINTS, ['●', '○']),
            GOLD,
        );
        row.take_right(1);
        row = canvas.text_right(row, &pips(wizard.ammo, wizard.max_ammo, ['◆', '◇']), ICE);
        let rest = canvas.text(row, &name, TextStyle::bold(art::color(kind)));
        match battle.holder(wizard) {
            Some(_) => canvas.text(rest, " held", TextStyle::bold(DANGER)),
            None => canvas.text(rest, if wizard.is_weakened { " weak" } else { "" }, QUIET),
        };
        self.draw_health(canvas, area, wizard);
    }

    fn draw_health(&self, canvas: &mut Canvas, mut row: Area, wizard: &Unit) {
        let coming = self
            .forecast
            .map_or(0, |forecast| forecast.damage(wizard.id));
        let mut figures = row.take_right(10);
        if coming > 0 {
            figures = canvas.text_right(figures, &format!(" -{coming}"), TextStyle::bold(DANGER));
        }
        canvas.text_right(
            figures,
            &format!("{}/{}", wizard.health, wizard.max_health),
            WHITE,
        );
        let share = |health: i16| f32::from(health.max(0)) / f32::from(wizard.max_health.max(1));
        let (kept, all) = (
            share(wizard.health.saturating_sub(coming)),
            share(wizard.health),
        );
        let mut lane = canvas.viewport().rect(row);
        if !canvas.viewport().is_text() {
            lane = lane.part(0.0, 0.2, 1.0, 0.55);
        }
        Bar {
            share: kept,
            draining: 0.0,
            color: LEAF,
        }
        .draw(canvas, lane);
        canvas.trim(lane.part(kept, 0.0, all - kept, 1.0), DANGER);
    }
}
