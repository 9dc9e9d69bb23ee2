//! What floats along the top: the level, the clock, its coins and the score.

use marble_rules::{Seen, TICKS_A_SECOND};
use stage::palette::{DANGER, GOLD, MIST, QUIET, WHITE};
use stage::{Rect, Viewport};
use ui::{
    Align, Bar, Length, Line, Node, bar, column, figure, icons, layers, row, scroll, spacer, strip,
    text,
};

use crate::ACCENT;
use crate::art::time;

/// With so few seconds left, the clock is red.
const HURRY: u32 = 3;
/// With room for so many letters, its parts stand side by side.
const WIDE: f32 = 80.0;
/// In dots: the height of those parts, and the most that the one panel of a narrow screen has.
const HEIGHTS: (f32, f32) = (28.0, 64.0);

/// The part of the course's view that it does not cover.
pub fn clear_of_it(viewport: Viewport, view: Rect) -> Rect {
    let dots = match viewport.letters() {
        _ if viewport.is_text() => return view,
        WIDE.. => HEIGHTS.0,
        _ => HEIGHTS.1,
    };
    let foot = viewport.safe_bounds().y + (dots + 3.0) * viewport.dot();
    let share = ((foot - view.y) / view.height).clamp(0.0, 0.3);
    view.part(0.0, share, 1.0, 1.0 - share)
}

pub struct Hud<'a> {
    pub seen: &'a Seen,
    pub title: String,
    /// The next medal, and the best time.
    pub aim: String,
    pub score: u32,
    /// The best scores of all the levels together.
    pub total: Option<u32>,
    /// At the checkpoint that has just been reached. It takes the place of the time limit.
    pub split: Option<Line>,
}

impl Hud<'_> {
    /// `tiles` go at its right.
    pub fn node<'a>(&self, tiles: Vec<Node<'a>>, viewport: Viewport) -> Node<'a> {
        let seen = self.seen;
        let color = match seen.ticks_left() {
            0 => QUIET,
            left if left < HURRY * TICKS_A_SECOND => DANGER,
            _ => ACCENT,
        };
        let share = seen.ticks_left() as f32 / (seen.level.seconds * TICKS_A_SECOND).max(1) as f32;
        let clock = Line::bold(
            &time(seen.ticks),
            if color == ACCENT { WHITE } else { color },
        );
        let limit = match self.split.clone() {
            Some(split) => text(split).live(),
            None => text(Line::new(&format!("of {} s", seen.level.seconds), QUIET)).small(),
        };
        let limit = limit.one_row();
        let clock = row([text(clock).id("clock").large().one_row(), limit])
            .gap(2.0)
            .justify(Align::Centre);
        let clock = column([clock.wrapping(), bar(Bar::new(share, color), 3.0)])
            .min_width(Length::Letters(14.0));

        let level = column([
            text(Line::bold(&self.title, WHITE)),
            text(Line::new(&self.aim, QUIET)).small(),
        ]);
        let taken = Line::new(
            &format!("{}/{}", seen.taken.len(), seen.level.coins()),
            MIST,
        );
        let coins = figure("Coins", icons::named("small_coin"), taken).when(seen.level.coins() > 0);
        let total = self
            .total
            .map(|it| text(Line::new(&format!("Total {it}"), QUIET)).small());
        let score = text(Line::bold(&format!("Score {}", self.score), GOLD)).id("score");
        let score = column([score, row([coins]).with_all(total).gap(4.0).wrapping()]);

        let tiles = row(tiles).gap(1.0).align(Align::Start).rigid();
        let all = match viewport.letters() {
            _ if viewport.is_text() => {
                let parts = [level.fill(), clock, score.align(Align::End).fill()];
                return strip([row(parts).gap(4.0).align(Align::Start)]).rigid();
            }
            WIDE.. => {
                let right = row([spacer(), strip([score]), tiles])
                    .gap(2.0)
                    .align(Align::Start);
                row([row([strip([level])]).fill(), strip([clock]), right.fill()]).gap(2.0)
            }
            _ => {
                let all = row([clock, score.grow(), level]).gap(3.0).wrapping();
                let panel = strip([scroll("hud", all)]).max_height(Length::Dots(HEIGHTS.1));
                row([
                    panel.fill(),
                    tiles.across(viewport.shape() == ui::Shape::Wide),
                ])
                .gap(2.0)
            }
        };
        all.align(Align::Start).rigid()
    }
}

/// The course with `top` and `bottom` floating over it or, on a screen of text, above and below it.
/// `middle` lies over it on both.
pub fn over<'a>(
    course: Node<'a>,
    top: Node<'a>,
    middle: Node<'a>,
    bottom: Node<'a>,
    viewport: Viewport,
) -> Node<'a> {
    let middle = column([middle])
        .align(Align::Centre)
        .justify(Align::Centre)
        .min_height(Length::Dots(0.0));
    match viewport.is_text() {
        true => column([top, layers([course, middle]).fill(), bottom]).safe(),
        false => layers([
            course,
            column([top, middle.fill(), bottom])
                .gap(2.0)
                .padding(3.0, 3.0)
                .safe(),
        ]),
    }
}
