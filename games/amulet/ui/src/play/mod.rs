//! The screen on which the game is played.

mod camera;
mod command;
mod cursor;
mod errand;

use std::any::Any;
use std::time::Duration;

use amulet_rules::{Action, Autopilot, Cell, Class, Data, Event, World};
use stage::timeline::Inspector;
use stage::{Button, Canvas, Context, Input, Key, Next, Press, Screen, earliest};
use wallop::{Point, Time};

pub use command::Command;

use crate::art::point;
use crate::hud::{self, Layout};
use crate::map::Map;
use crate::run::Run;
use crate::screens::{self, ClassChoice, Ending, Overview, PackList, Purpose};
use camera::Camera;
use cursor::Cursor;
use errand::Errand;

/// How long the last blow stays on show before the run's last screen.
const LAST_LOOK: Duration = Duration::from_millis(900);

enum Mode {
    /// Waiting for the player. A held key goes on repeating only while `reflex` is set.
    Ready {
        reflex: bool,
    },
    Choosing(Cursor),
    Busy(Errand),
    /// The run ended, and its last screen comes at this time.
    Over(Option<Time>),
}

const READY: Mode = Mode::Ready { reflex: false };

pub struct Play {
    run: Run,
    mode: Mode,
    camera: Camera,
    tiles: bool,
    /// The cell under the mouse in the last frame.
    hovered: Option<Cell>,
}

impl Play {
    pub fn new(data: &Data, seed: u64, class: &Class, context: &Context) -> Play {
        Play::in_world(data, World::new(data, seed, class), context)
    }

    /// A run in any world, given with the events that first show it.
    pub fn in_world(data: &Data, world: (World, Vec<Event>), context: &Context) -> Play {
        let run = Run::new(data, world, context.setup, context.now);
        let mut play = Play {
            run,
            mode: READY,
            camera: Camera::new(context),
            tiles: true,
            hovered: None,
        };
        play.keep_up(context);
        play
    }

    /// Reacts to what has been shown.
    fn keep_up(&mut self, context: &Context) {
        self.run.follow(
            context.setup,
            Layout::new(context.viewport)
                .board(context.viewport)
                .space(context.viewport),
        );
        self.camera.notice_arrival(&self.run.shown, context);
        if self.run.shown.seen.outcome().is_some() && !matches!(self.mode, Mode::Over(_)) {
            self.mode = Mode::Over(Some(context.now + LAST_LOOK));
        }
    }

    fn cell_at(&self, pixel: Point, context: &Context) -> Option<Cell> {
        let (x, y) = self
            .camera
            .board(&self.run, context.viewport, context.now)
            .cell_at(pixel)?;
        Some(Cell::new(x, y))
    }

    /// A held key goes on walking or waiting until there is something to think about.
    fn repeat(&mut self, press: Press, context: &Context) -> Option<Command> {
        match &mut self.mode {
            Mode::Choosing(_) => self.press(press, context),
            Mode::Ready { reflex: true } => {
                self.run.skip(context.now);
                let seen = &self.run.shown.seen;
                Command::of_key(press).filter(|command| match command {
                    Command::Act(step @ Action::Step(_)) => {
                        command::trap_ahead(seen, *step).is_none()
                    }
                    other => *other == Command::Act(Action::Wait),
                })
            }
            _ => None,
        }
    }

    fn press(&mut self, press: Press, context: &Context) -> Option<Command> {
        let Mode::Choosing(cursor) = &mut self.mode else {
            return Command::of_key(press);
        };
        let command = cursor.press(press, &self.run.shown);
        self.camera
            .show(Some(cursor.cell), &self.run.shown, context);
        command.or(Command::of_key(press).filter(|command| *command == Command::SwitchView))
    }

    fn click(&mut self, cell: Option<Cell>, button: Button) -> Option<Command> {
        match (&mut self.mode, button) {
            (Mode::Choosing(_), Button::Right) => Some(Command::Resume),
            (Mode::Choosing(cursor), Button::Left) => {
                cursor.move_to(cell?, &self.run.shown.seen);
                cursor
                    .confirm(&self.run.shown)
                    .filter(|_| Some(cursor.cell) == cell)
            }
            (_, Button::Left) => Some(Command::of_click(&self.run.shown, cell?).0),
            (_, Button::Right) => None,
        }
    }

    fn obey(&mut self, command: Command, context: &Context) -> Next {
        if command == Command::SwitchView {
            self.tiles = !self.tiles;
            return Next::Stay;
        }
        if !matches!(self.mode, Mode::Over(_)) {
            self.mode = READY;
        }
        self.camera.show(None, &self.run.shown, context);
        let (seen, data) = (&self.run.shown.seen, &self.run.shown.data);
        let errand = |pilot| Mode::Busy(Errand::new(pilot, context.now));
        match command {
            Command::Stairs if seen.exit() == Some(seen.player().cell) => {
                return self.obey(Command::Act(Action::Descend), context);
            }
            Command::Stairs => self.mode = errand(Autopilot::travel_to_stairs(seen)),
            Command::Explore => self.mode = errand(Autopilot::explore(seen)),
            Command::Rest => self.mode = errand(Autopilot::rest(seen)),
            Command::Travel(cell) => self.mode = errand(Autopilot::travel(seen, cell)),
            Command::Examine => self.mode = Mode::Choosing(Cursor::new(None, seen)),
            Command::Aim(aim) => match aim.range(seen, data) {
                Ok(_) => self.mode = Mode::Choosing(Cursor::new(Some(aim), seen)),
                Err(refusal) => self.run.log.remark(refusal),
            },
            Command::Act(action) if let Some(trap) = command::trap_ahead(seen, action) => {
                return Next::push(screens::confirm_trap(trap, action));
            }
            Command::Act(action) | Command::Insist(action) => {
                match self.run.act(action, context.now) {
                    Ok(upshot) => {
                        self.mode = Mode::Ready {
                            reflex: !upshot.alarming,
                        }
                    }
                    Err(refusal) => self.run.log.remark(refusal),
                }
            }
            _ => return self.open(command, context.now),
        }
        self.advance(context)
    }

    /// Obeys a command that opens or closes a screen.
    fn open(&mut self, command: Command, now: Time) -> Next {
        let shown = &self.run.shown;
        match command {
            Command::Pack(purpose) => match PackList::new(shown, purpose, self.tiles) {
                Some(list) => return Next::push(list),
                None if purpose == Purpose::Throw => {
                    self.run.log.remark("You have nothing to throw.")
                }
                None => self.run.log.remark("Your pack is empty."),
            },
            Command::Overview => return Next::push(Overview::new(shown, self.tiles)),
            Command::History => {
                return Next::push(screens::history(self.run.log.lines(false).collect()));
            }
            Command::Timeline => match self.run.last_turn(self.tiles) {
                Some(turn) => return Next::push(Inspector::new(turn, now)),
                None => self.run.log.remark("There has been no turn to show yet."),
            },
            Command::Help => return Next::push(screens::help()),
            Command::Menu => return Next::push(screens::menu(self.run.seed(), self.tiles)),
            Command::AskToLeave { quit } => return Next::push(screens::confirm_leaving(quit)),
            Command::Leave { quit: true } => return Next::Quit,
            Command::Leave { quit: false } => return Next::Pop,
            Command::NewRun => return Next::replace(ClassChoice::new(&shown.data)),
            _ => {}
        }
        Next::Stay
    }

    fn end(&mut self, context: &Context) -> Next {
        self.mode = Mode::Over(None);
        Next::push(Ending::new(&self.run, context))
    }
}

impl Screen for Play {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        let command = match input {
            Input::Press(press) if press.repeat => self.repeat(press, context),
            Input::Press(_) | Input::Click(..) => {
                // The cell is the one that the player saw under the mouse, before the skip.
                let clicked = context.mouse.and_then(|pixel| self.cell_at(pixel, context));
                let jumps = self.run.shown.jumps;
                self.run.skip(context.now);
                self.keep_up(context);
                self.camera.skip();
                match (&self.mode, input) {
                    (Mode::Over(_), _) => return self.end(context),
                    (Mode::Busy(_), _) => {
                        self.run.log.remark("You stop.");
                        Some(Command::Resume)
                    }
                    (_, Input::Press(press)) => self.press(press, context),
                    (_, Input::Click(_, button)) => {
                        self.click(clicked.filter(|_| jumps == self.run.shown.jumps), button)
                    }
                    _ => None,
                }
            }
            Input::Point(pixel) => {
                if let (Some(cell), Mode::Choosing(cursor)) = (
                    pixel.and_then(|pixel| self.cell_at(pixel, context)),
                    &mut self.mode,
                ) {
                    cursor.move_to(cell, &self.run.shown.seen);
                }
                None
            }
            Input::Release(_) | Input::Drag(_) | Input::Scroll(_) => None,
        };
        command.map_or(Next::Stay, |command| self.obey(command, context))
    }

    fn answered(&mut self, answer: Box<dyn Any>, context: &Context) -> Next {
        if let Some(class) = answer.downcast_ref::<Class>() {
            *self = Play::new(
                &self.run.shown.data.clone(),
                self.run.seed(),
                class,
                context,
            );
        } else if let Some(input) = answer.downcast_ref::<Input>() {
            return self.input(*input, context);
        } else if let Some(command) = answer.downcast_ref::<Command>() {
            return self.obey(*command, context);
        }
        Next::Stay
    }

    fn advance(&mut self, context: &Context) -> Next {
        self.run.advance(context.now);
        if let Mode::Busy(errand) = &mut self.mode
            && context.on_top
            && !errand.go_on(&mut self.run, context.now)
        {
            self.mode = READY;
        }
        self.keep_up(context);
        self.hovered = context.mouse.and_then(|pixel| self.cell_at(pixel, context));
        match self.mode {
            Mode::Over(Some(due)) if due <= context.now && context.on_top => self.end(context),
            _ => Next::Stay,
        }
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        let own = match &self.mode {
            Mode::Busy(errand) => errand.next_wake(&self.run, now),
            Mode::Over(due) => *due,
            _ => None,
        };
        earliest([own, self.run.next_wake(now), self.camera.next_wake(now)])
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (shown, now) = (&self.run.shown, context.now);
        let layout = Layout::new(context.viewport);
        let board = self.camera.board(&self.run, context.viewport, now);
        let map = Map {
            shown,
            frame: self.run.frame(now),
            board,
            tiles: self.tiles,
        };
        map.draw(canvas);
        canvas.clipped(board.view, |canvas| {
            self.camera.draw(canvas, &board, shown, now);
            let card = match &self.mode {
                Mode::Choosing(cursor) => Some((cursor.draw(canvas, &board, shown), cursor.cell)),
                Mode::Ready { .. } => self.hovered.and_then(|cell| {
                    Some((cursor::draw_hover(canvas, &board, shown, cell)?, cell))
                }),
                _ => None,
            };
            if let Some((card, cell)) = card {
                let keep_clear =
                    [cell, shown.seen.player().cell].map(|cell| board.pixel(point(cell)));
                card.draw(canvas, layout.map, &keep_clear, self.tiles);
            }
        });
        hud::draw_side(canvas, layout.side, &map);
        hud::draw_log(canvas, layout.log, &self.run.log);
        let keys = match &self.mode {
            _ if !context.on_top => Vec::new(),
            Mode::Ready { .. } => command::keys(shown),
            Mode::Choosing(cursor) => cursor.keys().to_vec(),
            Mode::Busy(_) => vec![(Key::Esc, "or any other key stops")],
            Mode::Over(_) => vec![(Key::Enter, "go on")],
        };
        hud::draw_keys(canvas, layout.keys, &keys);
    }
}
