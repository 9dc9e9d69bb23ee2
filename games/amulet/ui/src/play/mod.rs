//! The screen on which the game is played.

mod camera;
mod command;
mod cursor;
mod doors;
mod errand;
mod hints;
mod overlay;

use std::any::Any;
use std::time::Duration;

use amulet_rules::{Action, Aim, Autopilot, Cell, Class, Data, Event, Peril, Refusal, World};
use runs::{Recorder, Resumed};
use stage::{
    Board, Button, Canvas, Context, Input, Key, Knob, Next, Notice, Press, Screen, Stray, earliest,
};
use wallop::{Point, Time};

pub use camera::Camera;
pub use command::{CONTROLS, Command, keymap};

use crate::art::point;
use crate::hud::{self, Card, Layout};
use crate::map::Map;
use crate::run::{Amulet, Run, Show, View};
use crate::screens::{self, Ending};
use cursor::Cursor;
use errand::Errand;
use hints::Hints;

/// How long the last blow stays on show before the run's last screen.
const LAST_LOOK: Duration = Duration::from_millis(900);

enum Mode {
    /// Waiting for the player.
    Ready,
    Choosing(Cursor),
    Busy(Errand),
    /// The run ended, and its last screen comes at this time.
    Over(Option<Time>),
}

pub struct Play {
    run: Run,
    show: Show,
    mode: Mode,
    camera: Camera,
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
        let recorder = Recorder::begin(&context.setup.home, world.seed(), &world, &view);
        Play::resume(
            Resumed {
                world,
                view,
                recorder,
            },
            context,
        )
    }

    pub fn resume(
        Resumed {
            world,
            view,
            recorder,
        }: Resumed<Amulet>,
        context: &Context,
    ) -> Play {
        let show = Show::new(
            view,
            &context.setup.feel,
            context.setup.comfort(),
            context.now,
        );
        let mut play = Play {
            run: Run::new(world, recorder),
            show,
            mode: Mode::Ready,
            camera: Camera::new(),
            hovered: None,
            hints: Hints::load(context),
            has_seen_offer: false,
        };
        play.keep_up(context);
        play
    }

    /// Reacts to what has been shown.
    fn keep_up(&mut self, context: &Context) {
        self.show
            .follow(context, 1.0, self.board(context).space(context.viewport));
        self.camera.notice_arrival(&self.show.shown, context);
        if self.show.shown.seen.outcome().is_some()
            && self.show.is_caught_up()
            && !matches!(self.mode, Mode::Over(_))
        {
            self.run.finish(&self.show);
            self.mode = Mode::Over(Some(context.now + LAST_LOOK));
        }
    }

    fn board(&self, context: &Context) -> Board {
        self.camera.board(
            Layout::new(context.viewport).board(context.viewport),
            &self.show,
            context.now,
        )
    }

    fn cell_at(&self, pixel: Point, context: &Context) -> Option<Cell> {
        self.board(context)
            .cell_at(pixel)
            .map(|(x, y)| Cell::new(x, y))
    }

    fn refuse(&mut self, why: impl ToString, context: &Context) {
        self.show.log.remark(why);
        context.play("refuse");
        context.ignore(Stray::HeldKey);
    }

    /// A held key goes on walking or waiting until there is something to think about.
    fn repeat(&mut self, press: Press, context: &Context) -> Option<Command> {
        match &mut self.mode {
            Mode::Choosing(_) => self.press(press, context),
            Mode::Ready => {
                self.show.skip(context.now);
                let (seen, data) = (&self.show.shown.seen, &self.show.shown.data);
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
        let command = cursor.press(press, Command::of_key(press, context), &self.show.shown);
        self.camera
            .show(Some(cursor.cell), &self.show.shown, context);
        command
    }

    fn click(&mut self, cell: Option<Cell>, button: Button, context: &Context) -> Option<Command> {
        match (&mut self.mode, button) {
            (Mode::Choosing(_), Button::Right) => Some(Command::Resume),
            (Mode::Choosing(cursor), Button::Left) => {
                cursor.move_to(cell?, &self.show.shown.seen);
                cursor
                    .confirm(&self.show.shown)
                    .filter(|_| Some(cursor.cell) == cell)
            }
            (_, Button::Left) => {
                // Blows are rained with quick clicks, but one who double-clicks a place means one step.
                if self.show.shown.seen.monster_at(cell?).is_none() {
                    context.ignore(Stray::DoubleClick);
                }
                Some(Command::of_click(&self.show.shown, cell?).0)
            }
            (_, Button::Right) => {
                let cell = cell.filter(|it| it.is_adjacent(self.show.shown.seen.player().cell));
                Some(Command::Act(Action::Shove(cell?)))
            }
        }
    }

    fn obey(&mut self, command: Command, context: &Context) -> Next {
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
        self.camera.show(None, &self.show.shown, context);
        let (seen, data) = (&self.show.shown.seen, &self.show.shown.data);
        let errand = |pilot| Mode::Busy(Errand::new(pilot, context.now));
        match command {
            Command::Stairs if command::can_descend(seen) => {
                return self.obey(Command::Act(Action::Descend), context);
            }
            Command::Stairs => self.mode = errand(Autopilot::travel_to_stairs(seen)),
            Command::Explore => self.mode = errand(Autopilot::explore(seen)),
            Command::Rest => self.mode = errand(Autopilot::rest(seen)),
            Command::Travel(cell) => self.mode = errand(Autopilot::travel(seen, cell)),
            Command::Engage => match command::engage(&self.show.shown) {
                Ok(action) => return self.obey(Command::Act(action), context),
                Err(why) => self.refuse(why, context),
            },
            Command::Examine => self.choose(None, context),
            Command::Aim(aim) => match aim.range(seen, data) {
                Ok(_) => self.choose(Some(aim), context),
                Err(refusal) => self.refuse(refusal, context),
            },
            Command::Act(Action::Get) if self.is_at_shrine() => {
                return self.obey(Command::Shrine, context);
            }
            Command::Act(action) if let Some(peril) = Peril::of_action(seen, data, action) => {
                context.ignore(Stray::Any);
                let question = screens::confirm_peril(&self.show.shown, peril, action, context);
                return Next::push(question);
            }
            Command::Act(action) | Command::Insist(action) => {
                match self.run.act(action, &mut self.show, context.now) {
                    Ok(upshot) if upshot.alarming => context.ignore(Stray::HeldKey),
                    Ok(_) => {}
                    Err(refusal) => self.refuse(refusal, context),
                }
            }
            _ => match doors::open(
                command,
                &mut self.run,
                &mut self.show,
                &mut self.hints,
                context,
            ) {
                Ok(next) => return next,
                Err(why) => self.refuse(why, context),
            },
        }
        self.advance(context)
    }

    fn choose(&mut self, aim: Option<Aim>, context: &Context) {
        match Cursor::new(aim, &self.show.shown) {
            Some(cursor) => self.mode = Mode::Choosing(cursor),
            None => self.refuse(Refusal::NothingThere, context),
        }
    }

    fn is_at_shrine(&self) -> bool {
        let seen = &self.show.shown.seen;
        seen.shrine() == Some(seen.player().cell) && !seen.hero().offer.is_empty()
    }

    /// Between turns, brings up whatever the player should be told or asked.
    fn prompt(&mut self, context: &Context) -> Next {
        let is_at_shrine = self.is_at_shrine();
        if !std::mem::replace(&mut self.has_seen_offer, is_at_shrine) && is_at_shrine {
            context.ignore(Stray::Any);
            return self.obey(Command::Shrine, context);
        }
        self.hints.consider(&self.show.shown, context);
        Next::Stay
    }

    fn end(&mut self, context: &Context) -> Next {
        self.mode = Mode::Over(None);
        context.ignore(Stray::Any);
        Next::push(Ending::new(&self.show, self.run.seed(), context))
    }
}

impl Screen for Play {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        let command = match input {
            Input::Press(press) if press.repeat => self.repeat(press, context),
            Input::Press(_) | Input::Click(..) => {
                // The cell is the one that the player saw under the mouse, before the skip.
                let clicked = context.mouse.and_then(|pixel| self.cell_at(pixel, context));
                let jumps = self.show.shown.jumps;
                self.show.skip(context.now);
                self.keep_up(context);
                self.camera.skip();
                match (&self.mode, input) {
                    (Mode::Over(_), _) => return self.end(context),
                    (Mode::Busy(_), _) => {
                        self.show.log.remark("You stop.");
                        Some(Command::Resume)
                    }
                    (_, Input::Press(press)) => self.press(press, context),
                    (_, Input::Click(_, button)) => self.click(
                        clicked.filter(|_| jumps == self.show.shown.jumps),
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
                    cursor.move_to(cell, &self.show.shown.seen);
                }
                None
            }
            Input::Release(_)
            | Input::Drag(_)
            | Input::Scroll(_)
            | Input::Stick(_)
            | Input::Blur => None,
        };
        command.map_or(Next::Stay, |command| self.obey(command, context))
    }

    fn answered(&mut self, answer: Box<dyn Any>, context: &Context) -> Next {
        if let Some(class) = answer.downcast_ref::<Class>() {
            *self = Play::new(
                &self.show.shown.data.clone(),
                self.run.seed(),
                class,
                context,
            );
        } else if let Some(command) = answer.downcast_ref::<Command>() {
            return self.obey(*command, context);
        }
        Next::Stay
    }

    fn advance(&mut self, context: &Context) -> Next {
        self.show.advance(context.now);
        if let Mode::Busy(errand) = &mut self.mode
            && context.on_top
            && !errand.go_on(&mut self.run, &mut self.show, context.now)
        {
            self.mode = Mode::Ready;
        }
        self.keep_up(context);
        self.hovered = context.mouse.and_then(|pixel| self.cell_at(pixel, context));
        match self.mode {
            Mode::Over(Some(due)) if due <= context.now && context.on_top => self.end(context),
            Mode::Ready if context.on_top && self.show.is_caught_up() => self.prompt(context),
            _ => Next::Stay,
        }
    }

    fn close(&mut self, context: &Context) {
        if let Err(why) = self.run.put_away(&mut self.show, context.now) {
            context.notify(Notice::Bad(why));
        }
    }

    fn pad_key(&self, knob: Knob, context: &Context) -> Option<Key> {
        match (&self.mode, knob) {
            (Mode::Ready, Knob::A) => keymap(context).key(command::underfoot(&self.show.shown)),
            (Mode::Choosing(_), Knob::X) => Some(Key::Tab),
            _ => keymap(context).pad_key(knob),
        }
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        let own = match &self.mode {
            Mode::Busy(errand) => errand.next_wake(&self.show, now),
            Mode::Over(due) => *due,
            _ => None,
        };
        earliest([own, self.show.next_wake(now), self.camera.next_wake(now)])
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (shown, now) = (&self.show.shown, context.now);
        let layout = Layout::new(context.viewport);
        let board = self.board(context);
        let map = Map {
            shown,
            frame: self.show.frame(now),
            board,
            tiles: context.setup.settings.tiles,
        };
        map.draw(canvas);
        canvas.clipped(board.view, |canvas| {
            self.camera.draw(canvas, &board, shown, now);
            let card = match &self.mode {
                Mode::Choosing(cursor) => Some((cursor.draw(canvas, &board, shown), cursor.cell)),
                Mode::Ready => {
                    let here = shown.seen.player().cell;
                    let ware = || Some((Card::item(shown, shown.seen.ware(here)?, here), here));
                    (self.hovered)
                        .and_then(|at| Some((overlay::draw_hover(canvas, &board, shown, at)?, at)))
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
                    [cell, shown.seen.player().cell].map(|cell| board.pixel(point(cell)));
                card.draw(canvas, room, &keep_clear, context.setup.settings.tiles);
            }
        });
        hud::draw_side(canvas, layout.side, &map);
        hud::draw_log(canvas, layout.log, &self.show.log);
        let keys = match &self.mode {
            _ if !context.on_top => Vec::new(),
            Mode::Ready => command::keys(shown, &keymap(context)),
            Mode::Choosing(cursor) => cursor.keys().to_vec(),
            Mode::Busy(_) => vec![(Key::Esc, "or any other key stops")],
            Mode::Over(_) => vec![(Key::Enter, "go on")],
        };
        stage::widgets::key_row(canvas, layout.keys, &keys);
    }
}
