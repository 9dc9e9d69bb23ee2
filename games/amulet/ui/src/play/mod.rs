//! The screen on which the game is played.

mod auto_move;
mod cursor;
mod hints;
mod open_screen;
mod overlay;

use std::any::Any;
use std::time::Duration;

use amulet_rules::{Action, Aim, Autopilot, Cell, Class, Data, Event, Peril, Refusal, World};
use runs::Session;
use stage::{
    Button, Canvas, Context, Input, Key, Next, PadButton, Presentable, Press, Screen, Stray,
    earliest,
};
use wallop::{Point, Time};

use crate::art::point;
use crate::command::{self, Command};
use crate::hud::{self, Card, Layout};
use crate::map::camera;
use crate::screens::{self, ClassChoice, Ending};
use crate::view::{TurnSummary, View};
use crate::{Amulet, Control};
use auto_move::AutoMove;
use cursor::Cursor;
use hints::Hints;

/// How long the last blow stays on show before the run's last screen.
const LAST_LOOK: Duration = Duration::from_millis(900);

enum Mode {
    /// Waiting for the player.
    Ready,
    Choosing(Cursor),
    Busy(AutoMove),
    /// The run ended, and its last screen comes at this time.
    Over(Option<Time>),
}

pub struct Play {
    session: Session<Amulet>,
    mode: Mode,
    /// The cell under the mouse in the last frame.
    hovered: Option<Cell>,
    hints: Hints,
    /// Whether the player has been shown the offer of the shrine that they are on.
    has_seen_offer: bool,
}

impl Play {
    pub fn new(data: &Data, seed: u64, class: &Class, context: &Context) -> Play {
        Play::in_world(data, World::new(data, seed, class), context)
    }

    /// A run in any world, given with the events that first show it.
    pub fn in_world(data: &Data, (world, opening): (World, Vec<Event>), context: &Context) -> Play {
        let view = View::opening(data, &opening);
        Play::resume(Session::begin(world.seed(), world, view, context), context)
    }

    pub fn resume(mut session: Session<Amulet>, context: &Context) -> Play {
        let presenter = &mut session.presenter;
        camera::arrive(&mut presenter.camera, &presenter.view, true, context);
        let mut play = Play {
            session,
            mode: Mode::Ready,
            hovered: None,
            hints: Hints::load(context),
            has_seen_offer: false,
        };
        play.advance_session(context);
        play
    }

    /// The screen that begins a run, from a fresh seed unless it is given one.
    pub fn choose_a_class(data: &Data, seed: Option<u64>) -> ClassChoice {
        let own = data.clone();
        let begin = move |class: &Class, context: &Context| -> Box<dyn Screen> {
            let seed = seed.unwrap_or_else(|| context.fresh_seed());
            Box::new(Play::new(&own, seed, class, context))
        };
        ClassChoice::new(data, Box::new(begin))
    }

    fn advance_session(&mut self, context: &Context) {
        self.session.advance(context);
        if self.session.is_over() && !matches!(self.mode, Mode::Over(_)) {
            self.mode = Mode::Over(Some(context.now + LAST_LOOK));
        }
    }

    fn cell_at(&self, pixel: Point, context: &Context) -> Option<Cell> {
        let board = self.session.view().board(context.viewport);
        camera::follow(board, &self.session.presenter, context.now)
            .cell_at(pixel)
            .map(|(x, y)| Cell::new(x, y))
    }

    fn refuse(&mut self, why: impl ToString, context: &Context) {
        self.session.presenter.view.log.remark(why);
        context.play("refuse");
        context.ignore(Stray::HeldKey);
    }

    /// A held key goes on walking or waiting until there is something to think about.
    fn repeat(&mut self, press: Press, context: &Context) -> Option<Command> {
        match &mut self.mode {
            Mode::Choosing(_) => self.press(press, context),
            Mode::Ready => {
                self.session.presenter.skip(context);
                let View { seen, data, .. } = self.session.view();
                Command::of_key(press, context).filter(|command| match command {
                    Command::Act(step @ Action::Step(_)) => {
                        Peril::of_action(seen, data, *step).is_none()
                    }
                    other => *other == Command::Act(Action::Wait),
                })
            }
            _ => None,
        }
    }

    fn press(&mut self, press: Press, context: &Context) -> Option<Command> {
        let Mode::Choosing(cursor) = &mut self.mode else {
            return Command::of_key(press, context);
        };
        let command = cursor.press(press, Command::of_key(press, context), self.session.view());
        camera::keep_in_view(Some(cursor.cell), &mut self.session.presenter, context);
        command
    }

    fn click(&mut self, cell: Option<Cell>, button: Button, context: &Context) -> Option<Command> {
        match (&mut self.mode, button) {
            (Mode::Choosing(_), Button::Right) => Some(Command::Resume),
            (Mode::Choosing(cursor), Button::Left) => {
                cursor.move_to(cell?, &self.session.view().seen);
                cursor
                    .confirm(self.session.view())
                    .filter(|_| Some(cursor.cell) == cell)
            }
            (_, Button::Left) => {
                // Blows are rained with quick clicks, but one who double-clicks a place means one step.
                if self.session.view().seen.monster_at(cell?).is_none() {
                    context.ignore(Stray::DoubleClick);
                }
                Some(Command::of_click(self.session.view(), cell?).0)
            }
            (_, Button::Right) => {
                let cell = cell.filter(|it| it.is_adjacent(self.session.view().seen.player().cell));
                Some(Command::Act(Action::Shove(cell?)))
            }
        }
    }

    fn execute(&mut self, command: Command, context: &Context) -> Next {
        if command == Command::SwitchView {
            context.change(|settings| settings.tiles ^= true);
            return Next::Stay;
        }
        if !command.is_routine() {
            context.ignore(Stray::DoubleClick);
        }
        // The run's last screen comes back as soon as another that it opened has closed.
        self.mode = if matches!(self.mode, Mode::Over(_)) {
            Mode::Over(Some(context.now))
        } else {
            Mode::Ready
        };
        camera::keep_in_view(None, &mut self.session.presenter, context);
        let View { seen, data, .. } = self.session.view();
        let auto_move = |pilot| Mode::Busy(AutoMove::new(pilot, context.now));
        match command {
            Command::Stairs if command::can_descend(seen) => {
                return self.execute(Command::Act(Action::Descend), context);
            }
            Command::Stairs => self.mode = auto_move(Autopilot::travel_to_stairs(seen)),
            Command::Explore => self.mode = auto_move(Autopilot::explore(seen)),
            Command::Rest => self.mode = auto_move(Autopilot::rest(seen)),
            Command::Travel(cell) => self.mode = auto_move(Autopilot::travel(seen, cell)),
            Command::Engage => match command::engage(self.session.view()) {
                Ok(action) => return self.execute(Command::Act(action), context),
                Err(why) => self.refuse(why, context),
            },
            Command::Examine => self.choose(None, context),
            Command::Aim(aim) => match aim.range(seen, data) {
                Ok(_) => self.choose(Some(aim), context),
                Err(refusal) => self.refuse(refusal, context),
            },
            Command::Act(Action::Get) if self.is_at_shrine() => {
                return self.execute(Command::Shrine, context);
            }
            Command::Act(action) if let Some(peril) = Peril::of_action(seen, data, action) => {
                context.ignore(Stray::Any);
                let question = screens::confirm_peril(self.session.view(), peril, action, context);
                return Next::push(question);
            }
            Command::Act(action) | Command::Insist(action) => {
                match self.session.act(action, context) {
                    Ok(()) if TurnSummary::of(self.session.last_turn()).alarming => {
                        context.ignore(Stray::HeldKey)
                    }
                    Ok(()) => {}
                    Err(refusal) => self.refuse(refusal, context),
                }
            }
            Command::NewRun => return Next::replace(Play::choose_a_class(data, None)),
            Command::Resume | Command::SwitchView => return Next::Stay,
            Command::Pack(_)
            | Command::Shrine
            | Command::Overview
            | Command::History
            | Command::Timeline
            | Command::LastTurns
            | Command::Help
            | Command::Settings
            | Command::Menu
            | Command::ToggleShake { .. }
            | Command::ToggleHints
            | Command::SaveAndLeave { .. }
            | Command::AskToAbandon
            | Command::Abandon => {
                match open_screen::open(command, &mut self.session, &mut self.hints, context) {
                    Ok(next) => return next,
                    Err(why) => self.refuse(why, context),
                }
            }
        }
        self.advance(context)
    }

    fn choose(&mut self, aim: Option<Aim>, context: &Context) {
        match Cursor::new(aim, self.session.view()) {
            Some(cursor) => self.mode = Mode::Choosing(cursor),
            None => self.refuse(Refusal::NothingThere, context),
        }
    }

    fn is_at_shrine(&self) -> bool {
        let seen = &self.session.view().seen;
        seen.shrine() == Some(seen.player().cell) && !seen.hero().offer.is_empty()
    }

    /// Between turns, brings up whatever the player should be told or asked.
    fn prompt(&mut self, context: &Context) -> Next {
        let is_at_shrine = self.is_at_shrine();
        if !std::mem::replace(&mut self.has_seen_offer, is_at_shrine) && is_at_shrine {
            context.ignore(Stray::Any);
            return self.execute(Command::Shrine, context);
        }
        self.hints.consider(self.session.view(), context);
        Next::Stay
    }

    fn end(&mut self, context: &Context) -> Next {
        self.mode = Mode::Over(None);
        context.ignore(Stray::Any);
        Next::push(Ending::new(
            self.session.view(),
            self.session.seed(),
            context,
        ))
    }
}

impl Screen for Play {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        let command = match input {
            Input::Press(press) if press.repeat => self.repeat(press, context),
            Input::Press(_) | Input::Click(..) => {
                // The cell is the one that the player saw under the mouse, before the skip.
                let clicked = context.mouse.and_then(|pixel| self.cell_at(pixel, context));
                let jumps = self.session.view().jumps;
                self.session.presenter.skip(context);
                self.advance_session(context);
                self.session.presenter.camera.clear_overlays();
                match (&self.mode, input) {
                    (Mode::Over(_), _) => return self.end(context),
                    (Mode::Busy(_), _) => {
                        self.session.presenter.view.log.remark("You stop.");
                        Some(Command::Resume)
                    }
                    (_, Input::Press(press)) => self.press(press, context),
                    (_, Input::Click(_, button)) => self.click(
                        clicked.filter(|_| jumps == self.session.view().jumps),
                        button,
                        context,
                    ),
                    _ => None,
                }
            }
            Input::Point(pixel) => {
                if let (Some(cell), Mode::Choosing(cursor)) = (
                    pixel.and_then(|pixel| self.cell_at(pixel, context)),
                    &mut self.mode,
                ) {
                    cursor.move_to(cell, &self.session.view().seen);
                }
                None
            }
            Input::Release(_)
            | Input::Drag(_)
            | Input::Scroll(_)
            | Input::Stick(_)
            | Input::Blur => None,
        };
        command.map_or(Next::Stay, |command| self.execute(command, context))
    }

    fn answered(&mut self, answer: Box<dyn Any>, context: &Context) -> Next {
        if let Some(class) = answer.downcast_ref::<Class>() {
            *self = Play::new(
                &self.session.view().data.clone(),
                self.session.seed(),
                class,
                context,
            );
        } else if let Some(command) = answer.downcast_ref::<Command>() {
            return self.execute(*command, context);
        }
        Next::Stay
    }

    fn advance(&mut self, context: &Context) -> Next {
        self.session.advance(context);
        if let Mode::Busy(auto_move) = &mut self.mode
            && context.on_top
            && !auto_move.step(&mut self.session, context)
        {
            self.mode = Mode::Ready;
        }
        self.advance_session(context);
        self.hovered = context.mouse.and_then(|pixel| self.cell_at(pixel, context));
        match self.mode {
            Mode::Over(Some(due)) if due <= context.now && context.on_top => self.end(context),
            Mode::Ready if context.on_top && self.session.presenter.is_caught_up() => {
                self.prompt(context)
            }
            _ => Next::Stay,
        }
    }

    fn close(&mut self, context: &Context) {
        self.session.save_and_close(context);
    }

    fn pad_key(&self, pad_button: PadButton, context: &Context) -> Option<Key> {
        match (&self.mode, pad_button) {
            (Mode::Ready, PadButton::A) => context
                .keymap()
                .key(command::underfoot(self.session.view())),
            (Mode::Choosing(_), PadButton::X) => Some(Key::Tab),
            _ => context.keymap::<Control>().pad_key(pad_button),
        }
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        let own = match &self.mode {
            Mode::Busy(auto_move) => auto_move.next_wake(&self.session, now),
            Mode::Over(due) => *due,
            _ => None,
        };
        earliest([own, self.session.presenter.next_wake(now)])
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (view, layout) = (self.session.view(), Layout::new(context.viewport));
        let board = hud::draw(canvas, &layout, &self.session.presenter, context);
        canvas.clipped(board.view, |canvas| {
            let card = match &self.mode {
                Mode::Choosing(cursor) => Some((cursor.draw(canvas, &board, view), cursor.cell)),
                Mode::Ready => {
                    let here = view.seen.player().cell;
                    let ware = || Some((Card::item(view, view.seen.ware(here)?, here), here));
                    (self.hovered)
                        .and_then(|at| Some((overlay::draw_hover(canvas, &board, view, at)?, at)))
                        .or_else(ware)
                }
                _ => None,
            };
            let room = match context.on_top {
                true => self.hints.draw(canvas, layout.map, context),
                false => layout.map,
            };
            if let Some((card, cell)) = card {
                let keep_clear =
                    [cell, view.seen.player().cell].map(|cell| board.pixel(point(cell)));
                card.draw(canvas, room, &keep_clear, context.setup.settings.tiles);
            }
        });
        let keys = match &self.mode {
            _ if !context.on_top => Vec::new(),
            Mode::Ready => command::keys(view, &context.keymap()),
            Mode::Choosing(cursor) => cursor.keys().to_vec(),
            Mode::Busy(_) => vec![(Key::Esc, "or any other key stops")],
            Mode::Over(_) => vec![(Key::Enter, "go on")],
        };
        stage::widgets::key_row(canvas, layout.keys, &keys);
    }
}
