//! What lies over the map: floating at its corners in a window, and beside it on a screen of text.

mod action_bar;
mod card;
mod minimap;
mod quick_slots;
mod side;
mod status;

use amulet_rules::Cell;
use stage::widgets::key_row;
use stage::{Board, Canvas, Context, Presenter};
use ui::{
    Align, Length, Node, Shape, board, column, layers, nothing, row, scroll, spacer, strip, text,
};
use wallop::Point;

pub use action_bar::{Pressed, actions, corner};
pub use card::Card;
pub use quick_slots::QuickSlots;

use crate::map::{Map, camera, draw_edge_signs};
use crate::view::View;

type Marks<'a> = Box<dyn Fn(&mut Canvas, &Board) + 'a>;

/// What the play screen adds to the map and the hero's state. A replay adds nothing.
pub struct Hud<'a> {
    pub presenter: &'a Presenter<View>,
    /// Draws on the map.
    pub marks: Marks<'a>,
    /// With the cell that it is about, which it keeps clear of.
    pub card: Option<(Node<'a>, Cell)>,
    /// What a finger can do with what the card is about.
    pub under_card: Vec<Node<'a>>,
    pub hint: Node<'a>,
    /// The controls for what is being chosen, or is underfoot.
    pub prompt: Vec<Node<'a>>,
    /// In groups.
    pub actions: Vec<Vec<Node<'a>>>,
    pub corner: Vec<Node<'a>>,
}

impl<'a> Hud<'a> {
    pub fn bare(presenter: &'a Presenter<View>) -> Hud<'a> {
        Hud {
            presenter,
            marks: Box::new(|_, _| {}),
            card: None,
            under_card: Vec::new(),
            hint: nothing(),
            prompt: Vec::new(),
            actions: Vec::new(),
            corner: Vec::new(),
        }
    }

    pub fn arrange(mut self, context: &'a Context) -> Node<'a> {
        let (presenter, marks) = (
            self.presenter,
            std::mem::replace(&mut self.marks, Box::new(|_, _| {})),
        );
        let map = board("The map", move |canvas, view| {
            let board = camera::follow(presenter, view, context);
            let map = Map {
                view: &presenter.view,
                frame: presenter.frame(context.now),
                board,
                tiles: context.setup.settings.tiles,
            };
            map.draw(canvas);
            draw_edge_signs(canvas, &map);
            marks(canvas, &board);
            camera::draw_arrival(canvas, &board, presenter, context.now);
        });
        match context.viewport.shape() {
            Shape::Text => self.in_text(map, context),
            Shape::Wide => layers([map, self.wide(context).padding(3.0, 3.0).safe()]),
            Shape::Tall => layers([map, self.tall(context).padding(2.0, 2.0).safe()]),
        }
    }

    /// Whether there is more to see on the far side of the screen's middle, along an axis, than on
    /// the near side. The card's own cell outweighs any monsters.
    fn is_busier_beyond(&self, axis: fn(Point) -> f32, context: &Context) -> bool {
        let seen = &self.presenter.view.seen;
        let side = |cell: Cell| {
            let from_hero = crate::art::point(cell - seen.player().cell);
            let away = axis(from_hero - self.presenter.camera.focus(context.now));
            i32::from(away > 0.5) - i32::from(away < -0.5)
        };
        let own = self.card.as_ref().map_or(0, |it| side(it.1));
        let monsters = seen.monsters().iter().map(|it| side(it.cell));
        (if own == 0 { monsters.sum() } else { own }) > 0
    }

    /// The card with its controls, or else the hint. It goes where it hides the least.
    fn take_aside(&mut self, with_hint: bool) -> Option<Node<'a>> {
        match self.card.take() {
            Some((card, _)) => {
                Some(column([card, prompt_row(std::mem::take(&mut self.under_card))]).gap(1.0))
            }
            None if with_hint => Some(std::mem::replace(&mut self.hint, nothing())),
            None => None,
        }
        .map(|it| {
            it.max_width(Length::Share(1.0))
                .min_height(Length::Dots(0.0))
        })
    }

    fn log(&self, count: usize) -> Node<'a> {
        let sentences = self.presenter.view.log.latest(count).into_iter();
        column(sentences.map(|(id, line)| text(line).id(id).edged().live())).rigid()
    }

    fn wide(mut self, context: &Context) -> Node<'a> {
        let lines = context.viewport.lines();
        let (is_short, has_a_card) = (lines < 24.0, self.card.is_some());
        let is_left = self.is_busier_beyond(|it| it.x, context);
        let (left, right) = match self.take_aside(is_short) {
            aside if is_left => (aside.map(|it| it.align_self(Align::End)), None),
            aside => (None, aside.map(|it| it.align_self(Align::Start))),
        };
        let log = self
            .log(match lines {
                24.0.. => 4,
                12.0.. if !has_a_card => 2,
                _ => 1,
            })
            .when(lines >= 12.0 || !has_a_card && self.prompt.is_empty());
        let side = |aside: Option<Node<'a>>, log: Option<Node<'a>>| {
            let all = column([spacer()])
                .with_all(aside)
                .with(spacer())
                .with_all(log);
            all.fill().min_width(Length::Dots(0.0))
        };
        // On a short screen the log makes way for what is on its side.
        let (left, right) = match is_short && is_left && (has_a_card || lines < 12.0) {
            true => (side(left, None), side(right, Some(log))),
            false => (side(left, Some(log)), side(right, None)),
        };
        let status = status::status(self.presenter, context).rigid();
        let boss = status::boss(self.presenter, context).align_self(Align::Stretch);
        let hint = column([boss, self.hint.when(!is_short)])
            .gap(2.0)
            .align(Align::Centre)
            .fill();
        let top = row([
            status,
            hint,
            row(self.corner).gap(2.0).align(Align::Start).rigid(),
        ]);
        let hero = column([]).width(Length::Share(if is_short { 0.12 } else { 0.24 }));
        let middle = row([left, hero.rigid(), right]).align(Align::Stretch);
        let groups = self.actions.into_iter().map(|group| row(group).gap(1.0));
        let gap = if context.viewport.dots() > 480.0 {
            7.0
        } else {
            2.0
        };
        column([
            top.gap(4.0).align(Align::Start).rigid(),
            middle.fill().min_height(Length::Dots(0.0)),
            prompt_row(self.prompt),
            row(groups)
                .gap(gap)
                .wrapping()
                .justify(Align::Centre)
                .rigid(),
        ])
        .gap(2.0)
    }

    fn tall(mut self, context: &Context) -> Node<'a> {
        let has_a_card = self.card.is_some();
        let is_calm = !has_a_card && self.presenter.view.seen.foes().next().is_none();
        // In large type only the lower half has room for a card, and then none for the log.
        let is_covering = has_a_card && context.viewport.has_large_text();
        let is_above = !is_covering && (is_calm || self.is_busier_beyond(|it| it.y, context));
        let is_crowded = context.viewport.has_large_text() || has_a_card && !is_above;
        let log = self.log(if is_crowded { 1 } else { 3 }).when(!is_covering);
        let (above, below) = match self.take_aside(true) {
            aside if is_above => (aside, None),
            aside => (None, aside),
        };
        let status = status::status(self.presenter, context).fill();
        let corner = column(self.corner.into_iter().rev()).gap(1.0).rigid();
        let mut tiles: Vec<Node> = self.actions.into_iter().flatten().map(Node::fill).collect();
        let lower = tiles.split_off(tiles.len() / 2);
        let top = row([status, corner]).gap(2.0).align(Align::Start).rigid();
        let tiles = column([tiles, lower].map(|tiles| row(tiles).gap(1.0)))
            .gap(1.0)
            .rigid();
        // Each keeps to its half, and so leaves the hero in sight.
        let hero = || spacer().min_height(Length::Dots(9.0));
        let halves = [
            column([top, status::boss(self.presenter, context)])
                .with_all(above)
                .with(hero()),
            column([hero()])
                .with_all(below)
                .with_all([log, prompt_row(self.prompt), tiles]),
        ];
        column(halves.map(|it| it.gap(1.0).fill().min_height(Length::Dots(0.0))))
    }

    fn in_text(mut self, map: Node<'a>, context: &Context) -> Node<'a> {
        let viewport = context.viewport;
        let side = match self.is_busier_beyond(|it| it.x, context) {
            true => Align::Start,
            false => Align::End,
        };
        let end = match self.is_busier_beyond(|it| -it.y, context) {
            true => Align::End,
            false => Align::Start,
        };
        let card = self
            .card
            .take()
            .map(|(card, _)| column([card.align_self(side)]).justify(end).fill());
        let over = column([row([self.hint]).justify(Align::Centre).rigid()]).with_all(card);
        let rows = if viewport.lines() >= 30.0 { 4 } else { 3 };
        let lines = self.presenter.view.log.lines(true).rev().take(rows);
        let lines: Vec<Node> = lines.map(text).collect();
        let log = scroll("log", column(lines.into_iter().rev())).starting_at_end();
        let log = strip([log.height(Length::Lines(rows as f32))]).rigid();
        let left = column([
            // The side panel has its health too.
            status::boss(self.presenter, context).when(viewport.lines() >= 30.0),
            layers([map, over]).fill(),
            log,
        ])
        .fill();
        let width = Length::Letters(if viewport.letters() >= 100.0 {
            30.0
        } else {
            24.0
        });
        let side = side::side(self.presenter, !self.actions.is_empty(), context)
            .width(width)
            .rigid();
        let keys = match self.prompt.is_empty() {
            true => self
                .actions
                .into_iter()
                .flatten()
                .chain(self.corner)
                .collect(),
            false => self.prompt,
        };
        let has_keys = !keys.is_empty();
        column([
            row([left, side]).align(Align::Stretch).fill(),
            key_row(keys, viewport).when(has_keys),
        ])
        .safe()
    }
}

fn prompt_row(controls: Vec<Node>) -> Node {
    let is_there = !controls.is_empty();
    row(controls)
        .gap(2.0)
        .wrapping()
        .justify(Align::Centre)
        .rigid()
        .when(is_there)
}
