//! The screen on which the game is played.

mod auto_move;
mod cursor;
mod hints;
mod open_screen;
mod overlay;
mod pointing;
mod tree;

use std::any::Any;
use std::time::Duration;

use amulet_rules::{
    Action, Autopilot, Cell, Class, Data, Event, Id, Peril, Refusal, Start, Terrain, World,
};
use runs::Session;
use stage::music::Music;
use stage::{Context, Input, Key, Next, PadButton, Press, Screen, Stray, earliest};
use ui::Node;
use wallop::{Point, Time};

use crate::command::{self, Command};
use crate::hud::{Pressed, QuickSlots};
use crate::map::camera;
use crate::progress::Progress;
use crate::screens::{self, ClassChoice, Ending, keyed_classes};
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
    shown: Option<pointing::Shown>,
    /// Where the camera was when a finger began to drag the map.
    pan_before_drag: Option<Point>,
    quick_slots: QuickSlots,
    /// Whether the first key may still choose another class.
    offers_classes: bool,
    hints: Hints,
    /// The offer underfoot that the player has been shown.
    shown_offer: Vec<Id>,
    progress: Progress,
}

impl Play {
    /// A new run, given with the events that first show it.
    pub fn new((world, opening): (World, Vec<Event>), context: &Context) -> Play {
        let view = View::opening(world.data(), &opening);
        Play::resume(Session::begin(world.seed(), world, view, context), context)
    }

    pub fn resume(mut session: Session<Amulet>, context: &Context) -> Play {
        let presenter = &mut session.presenter;
        camera::arrive(&mut presenter.camera, &presenter.view, true, context);
        let mut play = Play {
            session,
            mode: Mode::Ready,
            hovered: None,
            shown: None,
            pan_before_drag: None,
            quick_slots: QuickSlots::default(),
            offers_classes: false,
            hints: Hints::load(context),
            shown_offer: Vec::new(),
            progress: Progress::open(context),
        };
        play.advance_session(context);
        play
    }

    /// For a run that was begun as the first class, since none was named.
    pub fn offering_classes(mut self) -> Play {
        self.offers_classes = true;
        self
    }

    /// The screen that begins a run, from a fresh seed unless it is given one.
    pub fn choose_a_class(data: &Data, seed: Option<u64>, context: &Context) -> ClassChoice {
        let own = data.clone();
        let begin = move |class: &Class, start: &Start, context: &Context| -> Box<dyn Screen> {
            let seed = seed.unwrap_or_else(|| context.fresh_seed());
            Box::new(Play::new(
                World::starting(&own, seed, class, start),
                context,
            ))
        };
        // A seed is played to compare with others, who are most likely on the first step.
        ClassChoice::new(data, Box::new(begin), seed.is_none(), context)
    }

    fn advance_session(&mut self, context: &Context) {
        self.session.advance(context);
        self.quick_slots.follow(self.session.view());
        self.progress.follow(self.session.view(), context);
        if self.session.is_over() && !matches!(self.mode, Mode::Over(_)) {
            self.mode = Mode::Over(Some(context.now + LAST_LOOK));
        }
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
                    Command::Act(step @ Action::Step(dir)) => {
                        let is_a_gate = seen
                            .terrain(seen.player().cell.step(*dir))
                            .is_some_and(Terrain::is_gate);
                        !is_a_gate && Peril::of_action(seen, data, *step).is_none()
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

    /// Skips whatever is playing, and then does what `meaning` makes of some fresh input, unless that
    /// only stops a walk or ends the last look.
    fn interrupt(
        &mut self,
        context: &Context,
        meaning: impl FnOnce(&mut Play) -> Option<Command>,
    ) -> Next {
        self.offers_classes = false;
        self.session.presenter.skip(context);
        self.advance_session(context);
        self.session.presenter.camera.clear_overlays();
        let command = match self.mode {
            Mode::Over(_) => return self.end(context),
            Mode::Busy(_) => {
                self.session.presenter.view.log.remark("You stop.");
                Some(Command::Resume)
            }
            Mode::Ready | Mode::Choosing(_) => meaning(self),
        };
        command.map_or(Next::Stay, |command| self.execute(command, context))
    }

    /// The tile of what is being aimed confirms it, as its key does.
    fn meaning_of(&self, pressed: Pressed) -> Option<Command> {
        let command = match pressed {
            Pressed::Control(control) => Command::of_control(control),
            Pressed::Command(command) => command,
        };
        match (&self.mode, command) {
            (Mode::Choosing(cursor), Command::Aim(aim)) if cursor.aim == Some(aim) => {
                cursor.confirm(self.session.view())
            }
            _ => Some(command),
        }
    }

    fn change_class(&mut self, class: &Class, context: &Context) -> Next {
        let data = self.session.view().data.clone();
        let difficulty = self.session.view().seen.hero().difficulty;
        let start = Start {
            difficulty,
            ..Start::default()
        };
        *self = Play::new(
            World::starting(&data, self.session.seed(), class, &start),
            context,
        );
        context.ignore(Stray::SameKey);
        Next::Stay
    }

    fn execute(&mut self, command: Command, context: &Context) -> Next {
        match command {
            Command::SwitchView => _ = context.change(|settings| settings.tiles ^= true),
            Command::Zoom(by) => pointing::zoom(by, context),
            _ => return self.carry_out(command, context),
        }
        Next::Stay
    }

    /// Any command but those that only change how things look.
    fn carry_out(&mut self, command: Command, context: &Context) -> Next {
        let pointed = self.pointed(context);
        self.shown.take_if(|(_, occupant)| occupant.is_none());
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
            Command::Stairs if command::both_stairs(seen).is_some() => {
                return self.execute(Command::WayDown, context);
            }
            Command::DescendAt(cell) => {
                let walk = AutoMove::new(Autopilot::travel(seen, cell), context.now);
                self.mode = Mode::Busy(walk.ending_with(Action::Descend));
            }
            Command::Stairs => self.mode = auto_move(Autopilot::travel_to_stairs(seen)),
            Command::Explore => self.mode = auto_move(Autopilot::explore(seen)),
            Command::Rest => self.mode = auto_move(Autopilot::rest(seen)),
            Command::Travel(cell) => self.mode = auto_move(Autopilot::travel(seen, cell)),
            Command::Engage => match command::engage(self.session.view()) {
                Ok(action) => return self.execute(Command::Act(action), context),
                Err(why) => self.refuse(why, context),
            },
            Command::Examine(cell) => {
                self.mode = Mode::Choosing(Cursor::new(None, self.session.view()));
                if let Some(cell) = cell.or(pointed) {
                    self.show(cell, context);
                    camera::keep_in_view(Some(cell), &mut self.session.presenter, context);
                }
            }
            Command::Quick(tile) => match self.quick_slots.get(tile) {
                Some(slot) => {
                    return self.execute(Command::to_use(self.session.view(), slot), context);
                }
                None => self.refuse("There is nothing on that tile.", context),
            },
            Command::Aim(aim) => match aim.range(seen, data) {
                Ok(_) => self.mode = Mode::Choosing(Cursor::new(Some(aim), self.session.view())),
                Err(refusal) => self.refuse_to_aim(refusal, context),
            },
            Command::Act(Action::Get) if self.is_at_shrine() => {
                return self.execute(Command::Shrine, context);
            }
            Command::Act(action) if let Some(peril) = Peril::of_action(seen, data, action) => {
                context.ignore(Stray::Any);
                let question = screens::confirm_peril(self.session.view(), peril, action, context);
                return Next::push(question);
            }
            Command::Act(action @ Action::Step(dir))
                if let Some(gate) = Some(seen.player().cell.step(dir))
                    .filter(|it| seen.terrain(*it).is_some_and(Terrain::is_gate)) =>
            {
                context.ignore(Stray::Any);
                return Next::push(screens::confirm_gate(
                    self.session.view(),
                    gate,
                    action,
                    context,
                ));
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
            Command::NewRun => return Next::replace(Play::choose_a_class(data, None, context)),
            Command::Resume | Command::SwitchView | Command::Zoom(_) => return Next::Stay,
            Command::Pack(_)
            | Command::Shrine
            | Command::WayDown
            | Command::BestTurn
            | Command::Overview
            | Command::History
            | Command::Timeline
            | Command::LastTurns
            | Command::Help
            | Command::Settings
            | Command::Menu
            | Command::ToggleShake { .. }
            | Command::ToggleHints
            | Command::DismissHint
            | Command::Leave(_) => {
                match open_screen::open(command, &mut self.session, &mut self.hints, context) {
                    Ok(next) => return next,
                    Err(why) => self.refuse(why, context),
                }
            }
        }
        self.advance(context)
    }

    /// A direction that was meant for the aim must not be taken as a step.
    fn refuse_to_aim(&mut self, why: Refusal, context: &Context) {
        self.refuse(why, context);
        context.ignore(Stray::Any);
    }

    fn is_at_shrine(&self) -> bool {
        let seen = &self.session.view().seen;
        seen.has_an_offer(seen.player().cell) && !seen.hero().offer.is_empty()
    }

    /// Between turns, brings up whatever the player should be told or asked.
    fn prompt(&mut self, context: &Context) -> Next {
        let offer = &self.session.view().seen.hero().offer;
        let offer = if self.is_at_shrine() {
            offer.clone()
        } else {
            Vec::new()
        };
        if std::mem::replace(&mut self.shown_offer, offer) != self.shown_offer
            && self.is_at_shrine()
        {
            context.ignore(Stray::Any);
            return self.execute(Command::Shrine, context);
        }
        if !self.offers_classes {
            self.hints.consider(self.session.view(), context);
        }
        Next::Stay
    }

    fn end(&mut self, context: &Context) -> Next {
        self.mode = Mode::Over(None);
        context.ignore(Stray::Any);
        Next::push(Ending::new(&self.session, self.progress.news(), context))
    }
}

impl Screen for Play {
    fn tree<'a>(&'a self, context: &'a Context) -> Node<'a> {
        self.hud(context).arrange(context)
    }

    fn reads(&self, _: Key) -> bool {
        true
    }

    fn input(&mut self, input: Input, context: &Context) -> Next {
        let offered =
            keyed_classes(&self.session.view().data).find(|it| Some(it.1) == input.fresh_key());
        if let Some(class) = offered
            .filter(|_| self.offers_classes)
            .map(|it| it.0.clone())
        {
            return self.change_class(&class, context);
        }
        match input {
            Input::Press(press) if press.repeat => {
                if let Some(command) = self.repeat(press, context) {
                    return self.execute(command, context);
                }
            }
            Input::Press(press) => {
                return self.interrupt(context, |play| play.press(press, context));
            }
            Input::Click(pixel, button) => {
                // The cell is the one that the player saw under the mouse, before the skip.
                let (cell, jumps) = (self.cell_at(pixel, context), self.session.view().jumps);
                return self.interrupt(context, |play| {
                    play.click(
                        cell.filter(|_| jumps == play.session.view().jumps),
                        button,
                        context,
                    )
                });
            }
            Input::Point(Some(pixel)) | Input::LongPress(pixel) => {
                if let Some(cell) = self.cell_at(pixel, context) {
                    self.show(cell, context);
                }
            }
            Input::Drag(drag) if context.is_touch => self.drag(drag, context),
            Input::Lift => self.pan_before_drag = None,
            Input::Scroll(notches) => pointing::zoom(-notches, context),
            Input::Pinch(steps) => pointing::zoom(steps, context),
            Input::Point(None)
            | Input::Drag(_)
            | Input::Release(_)
            | Input::Stick(_)
            | Input::Blur => {}
        }
        Next::Stay
    }

    fn command(&mut self, command: Box<dyn Any>, context: &Context) -> Next {
        match (
            command.downcast_ref(),
            command.downcast_ref(),
            command.downcast_ref(),
        ) {
            (Some(class), ..) => self.change_class(class, context),
            (_, Some(pressed), _) => self.interrupt(context, |play| play.meaning_of(*pressed)),
            (.., Some(command)) => self.execute(*command, context),
            (None, None, None) => Next::Stay,
        }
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

    fn music(&self) -> Option<Music> {
        Some(crate::music::of(self.session.view()))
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
}
